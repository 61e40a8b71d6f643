import { leaguePath } from "../../client/api.js";
import { h } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { entrantWords, isSingleNight } from "../../league/format.js";
import { opponentsOf, sideOf, together } from "../../league/sides.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { sendPreviewed } from "../sending.js";
import { comingWeek, weekOptions } from "./roster.js";

/** @param {import("./roster.js").TeamProps & {onClose: () => void}} props */
export function WithdrawSheet({ league, live, team, onClose }) {
  const weeks = league.weeks.filter(
    ({ status, number }) => status === "open" || number === team.was_withdrawn_week,
  );
  const [week, setWeek] = useState(team.was_withdrawn_week ?? comingWeek(league));
  const [forfeit, setForfeit] = useState(false);
  const night = live.weekNumbered(week).value;
  const game = night?.rounds
    .flatMap((round) => round.games)
    .filter((each) => each.status !== "final" && sideOf(each, team.id))
    .pop();
  const opponent = game && together(league, opponentsOf(game, team.id));

  const save = () =>
    sendPreviewed("PUT", `${leaguePath(league.slug)}/teams/${team.id}/withdrawal`, {
      week,
      forfeit: forfeit && Boolean(game),
    });

  const otherwise =
    game?.status === "waiting" && !night?.playoff
      ? {
          label: "Take it out of the draw",
          hint: `You then give ${opponent} the bye or another opponent.`,
        }
      : { label: "Let the table finish it", hint: "Its score counts as usual." };
  const options = [
    { value: false, ...otherwise },
    { value: true, label: "Forfeit it", hint: `The win goes to ${opponent}.` },
  ];

  return h(
    FormSheet,
    {
      title: `Withdraw ${team.name}`,
      action: `Withdraw the ${entrantWords(league.rules).one}`,
      save,
      onClose,
      live,
    },
    !isSingleNight(league.rules) &&
      h(Field, {
        label: "From",
        hint: "They are left out of every draw from then on. You can bring them back.",
        options: weekOptions(weeks),
        value: week,
        onInput: (picked) => setWeek(Number(picked)),
      }),
    game &&
      h(Choices, {
        legend: `Their game against ${opponent} is not finished`,
        options,
        value: forfeit,
        onChange: setForfeit,
        stacked: true,
      }),
  );
}
