import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";
import { open } from "../phone/open-sheet.js";
import { nameTeams } from "../phone/quick.js";

/** @import { Side } from "../../client/shapes.js" */
/** @import { GameAtTable } from "../phone/shapes.js" */

/** A quick game's teams. "Ann & Bo" names the players too. @param {{table: GameAtTable}} props */
export function TeamNames({ table: { teams } }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function save(event) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    /** @param {Side} side */
    function named(side) {
      const name = String(form.get(side)).trim() || teams[side].name;
      const players = name.split(/\s*&\s*|\s+and\s+/);
      return { name, players: players.length === 2 ? players : [] };
    }
    nameTeams({ a: named("a"), b: named("b") });
    open(null);
  }

  return html`<form class="stack" onSubmit=${save}>
    ${h(Field, { label: "On the left", name: "a", placeholder: teams.a.name, maxlength: 60, autofocus: true })}
    ${h(Field, { label: "On the right", name: "b", placeholder: teams.b.name, maxlength: 60, hint: "Such as Ann & Bo" })}
    <button class="button primary big">Save the names</button>
  </form>`;
}
