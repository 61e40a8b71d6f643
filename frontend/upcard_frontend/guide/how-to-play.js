import { h, html } from "../client/html.js";
import { PlayingCard } from "../kit/playing-card.js";
import { PointsTable } from "../kit/points-table.js";
import { houseRules } from "../league/house-rules.js";
import { highestFirst } from "../league/tricks.js";

/** @param {{rules: import("../client/shapes.js").Rules, leagueName?: string}} props */
export function HowToPlay({ rules, leagueName }) {
  return html`<h1>How to play</h1>
    <p>
      Two teams of two, partners opposite, and 24 cards: nine to ace. One team names trump, and must then take
      three of the five tricks.
    </p>
    <ol class="steps stack">
      <li class="card stack tight">
        <h2>Deal</h2>
        <p>The first player dealt a black jack deals first. After each hand, the deal moves left.</p>
        <p>
          Offer the cut to your right, or the other team may call a misdeal. Deal five each, in twos and threes,
          from your left. Turn up the top card of the four left over: that is the <b>upcard</b>.
        </p>
      </li>
      <li class="card stack tight">
        <h2>Name trump</h2>
        <p>
          From the dealer’s left, pass or <b>order it up</b>. If it is ordered, its suit is trump, and the dealer
          takes it and discards.
        </p>
        <p>
          If all four pass, go around again: name any other suit, or pass.${" "}
          ${rules.stick_the_dealer ? "The dealer may not pass twice." : "If all pass again, throw the hand in."}
        </p>
        <p>The caller’s team are the <b>makers</b>. The caller may <b>go alone</b>, and their partner sits out.</p>
      </li>
      <li class="card stack tight">
        <h2>Mind the bowers</h2>
        <p>
          The jack of trump is the highest card, the <b>right bower</b>. Next is the other jack of its color,
          the <b>left bower</b>, which is trump and no longer its printed suit. With hearts as trump:
        </p>
        <ol class="ranked">${highestFirst("H", "H").map((card) => html`<li>${h(PlayingCard, { card })}</li>`)}</ol>
        <a class="button" href="/guide/cards${location.search}">See the order for any trump</a>
      </li>
      <li class="card stack tight">
        <h2>Play five tricks</h2>
        <p>
          The player left of the dealer leads. Follow suit if you can: failing to is a <b>renege</b>. If you
          can’t, play anything.
        </p>
        <p>
          The highest trump takes the trick, or else the highest card of the suit led. Whoever takes it leads
          next. Sure winners may be laid down together.
        </p>
      </li>
      <li class="card stack tight">
        <h2>Score</h2>
        ${h(PointsTable, { rules })}
      </li>
    </ol>
    <section class="card baize stack house-rules">
      <div class="stack tight">
        <h2>${leagueName ? "House rules" : "The usual rules"}</h2>
        <p class="muted">${leagueName ?? "Scan your team pass, and your own league’s rules appear here."}</p>
      </div>
      ${houseRules(rules).map(
        ({ title, sentences }) => html`<div class="stack tight">
          <h3 class="eyebrow">${title}</h3>
          <ul class="stack tight">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>
        </div>`,
      )}
    </section>`;
}
