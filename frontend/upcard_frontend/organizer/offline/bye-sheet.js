import { h } from "../../client/html.js";
import { useTeamPick } from "../night/team-pick.js";
import { FormSheet } from "../roster/form-sheet.js";
import { saveOnDevice, withoutASeat } from "./outbox.js";

/** Takes a round's bye with no server. @param {{night: import("../night/night.js").Night, round: number, onClose: () => void}} props */
export function ByeSheet({ night, round, onClose }) {
  const free = withoutASeat(night, night.week.rounds[round - 1]);
  const { team, field } = useTeamPick("Who drew the joker?", free, night.name);
  const save = async () => team !== undefined && saveOnDevice(night, round, { a: team, b: null });
  return h(
    FormSheet,
    { title: `Game ${round}: the bye`, action: "Save on this device", save, onClose },
    field,
  );
}
