import { h, html } from "../../client/html.js";
import { drawsCards } from "../../league/format.js";
import { FormSheet } from "../form-sheet.js";
import { useTeamPicks } from "../night/team-pick.js";
import { saveOnDevice, withoutASeat } from "./outbox.js";

/** Takes a round's bye with no server. @param {{night: import("../night/night.js").Night, round: number, onClose: () => void}} props */
export function ByeSheet({ night, round, onClose }) {
  const free = withoutASeat(night, night.week.rounds[round - 1]);
  const question = drawsCards(night.week.rules) ? "Who drew the joker?" : "Who sits out?";
  const { picked, fields } = useTeamPicks(night, [question], free);
  const save = async () =>
    picked !== null && saveOnDevice(night, round, { teams: { a: picked[0], b: null } });
  return h(
    FormSheet,
    { title: `Game ${round}: the bye`, action: "Save on this device", save, onClose },
    html`${fields}`,
  );
}
