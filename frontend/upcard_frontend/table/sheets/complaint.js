import { leaguePath, Refusal, request } from "../../client/api.js";
import { h, html } from "../../client/html.js";
import { randomId } from "../../client/random-id.js";
import { Field } from "../../kit/field.js";
import { Notice } from "../../kit/notice.js";
import { opponentsOf } from "../../league/sides.js";
import { teamsIn } from "../../league/teams.js";
import { useState } from "../../vendor/hooks.js";
import { pass } from "../phone/passes.js";

/** @import { Night, Turn } from "../phone/shapes.js" */

// Kept for as long as the page is open, but never stored: the phone is passed round the table.
let draft = { id: randomId(), text: "" };

/** A private word about table talk or cheating. @param {{night: Night, turn: Turn}} props */
export function Complaint({ night: { league, team, number }, turn }) {
  const others = teamsIn(league, number).filter(({ id }) => id !== team);
  const [about, setAbout] = useState((turn.card && opponentsOf(turn.card, team)[0]) ?? others[0]?.id);
  const [text, setText] = useState(draft.text);
  const [error, setError] = useState("");
  const [sent, setSent] = useState(false);
  draft.text = sent ? "" : text;

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (!text.trim()) return setError("Say what happened.");
    try {
      const body = { id: draft.id, about, week: number, text: text.trim() };
      await request("POST", `${leaguePath(league.slug)}/complaints`, { body, token: pass.value?.token });
      draft = { id: randomId(), text: "" };
      setSent(true);
    } catch (failure) {
      setError(
        failure instanceof Refusal
          ? failure.message
          : "It hasn’t been sent: there’s no signal. Try again, or have a quiet word.",
      );
    }
  }

  if (sent) return h(Notice, { tone: "good", title: "Sent" }, "Only the organizer can read it.");
  const options = others.map(({ id, name }) => ({ value: id, label: name }));
  return html`<form class="stack" onSubmit=${send}>
    <p class="muted">For table talk or cheating. Only the organizer sees it.</p>
    ${h(Field, { label: "About", options, value: about, onInput: (id) => setAbout(Number(id)) })}
    ${h(Field, { label: "What happened?", rows: 3, value: text, onInput: setText, error, maxlength: 500 })}
    <button class="button primary big">Send it privately</button>
  </form>`;
}
