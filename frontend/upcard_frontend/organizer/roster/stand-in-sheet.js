import { leaguePath, weekPath } from "../../client/api.js";
import { h } from "../../client/html.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { useState } from "../../vendor/hooks.js";
import { FormSheet } from "../form-sheet.js";
import { sendPreviewed } from "../sending.js";
import { comingWeek, weekOptions } from "./roster.js";

/** @import { RosterPlayer } from "../../client/shapes.js" */

const ANYWAY = { title: "Is this right?", action: "Save it anyway" };

/**
 * Who takes a player's seat, for one night or for good. Anyone in the singles pool is offered first.
 * @param {{league: import("../../client/shapes.js").League, live: import("../../client/live.js").Live,
 *   player: RosterPlayer, singles: RosterPlayer[], forGood: boolean, onClose: () => void}} props
 */
export function StandInSheet({ league, live, player, singles, forGood, onClose }) {
  const [week, setWeek] = useState(comingWeek(league));
  const [singleId, setSingleId] = useState(singles[0]?.id ?? null);
  const [name, setName] = useState("");
  const [contact, setContact] = useState("");
  const single = singles.find(({ id }) => id === singleId);

  function save() {
    if (!forGood) {
      const body = { name: single?.name ?? name };
      return sendPreviewed("PUT", `${weekPath(league.slug, week)}/substitutes/${player.id}`, body, ANYWAY);
    }
    const body = single ? { week, single: single.id } : { week, name, contact };
    return sendPreviewed("POST", `${leaguePath(league.slug)}/players/${player.id}/replacement`, body, ANYWAY);
  }

  const words = forGood
    ? {
        title: `Replace ${player.name}`,
        action: "Replace for good",
        when: "From",
        hint: "Earlier weeks keep who played them.",
      }
    : {
        title: `A substitute for ${player.name}`,
        action: "Save the substitute",
        when: "Night",
        hint: "The result is the team’s. Any pint is the substitute’s.",
      };
  const options = [
    ...singles.map(({ id, name }) => ({ value: id, label: name, hint: "Waiting for a partner" })),
    { value: null, label: "Someone else" },
  ];

  return h(
    FormSheet,
    { title: words.title, action: words.action, save, onClose, live },
    h(Field, {
      label: words.when,
      hint: words.hint,
      options: weekOptions(league.weeks.filter(({ status }) => status !== "cancelled")),
      value: week,
      onInput: (picked) => setWeek(Number(picked)),
    }),
    singles.length > 0 &&
      h(Choices, { legend: "Who", options, value: single?.id ?? null, onChange: setSingleId, stacked: true }),
    !single &&
      h(Field, { label: "Name", value: name, onInput: setName, required: true, autocapitalize: "words" }),
    !single &&
      forGood &&
      h(Field, {
        label: "Email or phone",
        value: contact,
        onInput: setContact,
        hint: "Only organizers see this.",
      }),
  );
}
