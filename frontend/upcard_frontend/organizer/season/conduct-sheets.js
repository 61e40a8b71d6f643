import { leaguePath, request } from "../../client/api.js";
import { serverNow } from "../../client/clock.js";
import { h, html } from "../../client/html.js";
import { randomId } from "../../client/random-id.js";
import { Choices } from "../../kit/choices.js";
import { Field } from "../../kit/field.js";
import { Sheet } from "../../kit/sheet.js";
import { entrantWords, isSingleNight } from "../../league/format.js";
import { byName } from "../../league/teams.js";
import { tonight, weekName } from "../../league/tonight.js";
import { useState } from "../../vendor/hooks.js";
import { leagueOf } from "../reading.js";
import { sendPreviewed } from "../sending.js";
import { useWriting } from "../writing.js";

/** @typedef {{live: import("../../client/live.js").Live, team?: number, onClose: () => void}} SheetProps */

/** What both sheets ask first, and how both send. @param {SheetProps} props */
function useTeamAndWeek({ live, team: given, onClose }) {
  const league = leagueOf(live);
  const [team, setTeam] = useState(given ?? 0);
  const [week, setWeek] = useState(() => tonight(league, serverNow()));
  const { write, busy, problem } = useWriting(live);
  const words = entrantWords(league.rules);
  const teams = [
    { value: "", label: `Choose a ${words.one}` },
    ...byName(league.teams).map(({ id, name }) => ({ value: id, label: name })),
  ];
  const weeks = league.weeks.map((each) => ({ value: each.number, label: weekName(each) }));

  /** @param {string} action @param {unknown} fields @param {(path: string) => Promise<unknown>} send */
  const form = (action, fields, send) => html`<form
    class="stack"
    onSubmit=${async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (await write(() => send(leaguePath(league.slug)))) onClose();
    }}
  >
    ${h(Field, { label: words.One, options: teams, value: team || "", required: true, onInput: (id) => setTeam(Number(id)) })}
    ${weeks.length > 1 && h(Field, { label: "Night", options: weeks, value: week, onInput: (number) => setWeek(Number(number)) })}
    ${fields}${problem}
    <button class="button primary big" disabled=${busy}>${action}</button>
  </form>`;
  return { team, week, form };
}

const SPANS = [
  { value: false, label: "That night only" },
  { value: true, label: "The season", hint: "That night, every later one, and the league’s prize" },
];

/** @param {SheetProps} props */
export function Disqualifying(props) {
  const { team, week, form } = useTeamAndWeek(props);
  const [season, setSeason] = useState(false);
  const hint =
    "They keep playing and their results stand, but the prize passes down. Others see only “not eligible”.";
  const { rules } = leagueOf(props.live);
  const fields = isSingleNight(rules)
    ? html`<p>${hint}</p>`
    : h(Choices, {
        legend: "For how long?",
        hint,
        options: SPANS,
        value: season,
        onChange: setSeason,
        stacked: true,
      });
  const send = (/** @type {string} */ path) =>
    sendPreviewed("POST", `${path}/disqualifications`, { team, week, season });
  return h(
    Sheet,
    { title: `Disqualify a ${entrantWords(rules).one}`, onClose: props.onClose },
    form("Disqualify", fields, send),
  );
}

/** For a complaint made in person. @param {SheetProps} props */
export function NotingComplaint(props) {
  const { team, week, form } = useTeamAndWeek(props);
  const [id] = useState(randomId);
  const [text, setText] = useState("");
  const fields = h(Field, {
    label: "What happened?",
    rows: 3,
    value: text,
    onInput: setText,
    required: true,
  });
  const send = (/** @type {string} */ path) =>
    request("POST", `${path}/complaints`, { body: { id, about: team, week, text } });
  return h(Sheet, { title: "Note a complaint", onClose: props.onClose }, form("Note it", fields, send));
}
