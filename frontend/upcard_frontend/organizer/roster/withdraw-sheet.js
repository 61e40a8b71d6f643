import { leaguePath } from "../../client/api.js";
import { h } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { sendPreviewed } from "../night/sending.js";
import { FormSheet } from "./form-sheet.js";
import { comingWeek, weekOptions } from "./roster.js";

/** @param {import("./leaving.js").TeamProps & {onClose: () => void}} props */
export function WithdrawSheet({ league, live, team, onClose }) {
  const weeks = league.weeks.filter(
    ({ status, number }) => status === "open" || number === team.was_withdrawn_week,
  );
  const [week, setWeek] = useState(team.was_withdrawn_week ?? comingWeek(league));
  const [forfeit, setForfeit] = useState(false);
  const night = live.weekNumbered(week).value;
  const game = night?.rounds
    .flatMap((round) => round.games)
    .filter(({ teams, status }) => status !== "final" && [teams.a, teams.b].includes(team.id))
    .pop();
  const opponent =
    game && league.teams.find(({ id }) => id !== team.id && [game.teams.a, game.teams.b].includes(id));

  const save = () =>
    sendPreviewed("PUT", `${leaguePath(league.slug)}/teams/${team.id}/withdrawal`, {
      week,
      forfeit: forfeit && Boolean(game),
    });

  const otherwise =
    game?.status === "waiting" && !night?.playoff
      ? {
          label: "Take it out of the draw",
          hint: `You then give ${opponent?.name} the bye or another opponent.`,
        }
      : { label: "Let the table finish it", hint: "Its score counts as usual." };
  const options = [
    { value: false, ...otherwise },
    { value: true, label: "Forfeit it", hint: `${opponent?.name} wins.` },
  ];

  return h(
    FormSheet,
    { title: `Withdraw ${team.name}`, action: "Withdraw the team", save, onClose, live },
    h(Field, {
      label: "From",
      hint: "It is left out of every draw from then on. You can bring it back.",
      options: weekOptions(weeks),
      value: week,
      onInput: (picked) => setWeek(Number(picked)),
    }),
    game &&
      h(Choices, {
        legend: `Its game against ${opponent?.name} is not finished`,
        options,
        value: forfeit,
        onChange: setForfeit,
        stacked: true,
      }),
  );
}
