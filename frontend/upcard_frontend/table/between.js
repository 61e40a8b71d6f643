// The screens between games: the bye, the playoffs' waits and the end of the night.

import { h, html } from "../client/html.js";
import { drawsCards, rotates } from "../league/format.js";
import { countdown, dayName, secondsUntil } from "../league/times.js";
import { nightName, weekName } from "../league/tonight.js";
import { useState } from "../vendor/hooks.js";
import { actionButton, FaceCard } from "./face-card.js";
import { OurGames } from "./our-games.js";
import { isStillIn, partnership } from "./phone/night.js";
import { open } from "./phone/open-sheet.js";
import { goTo, onward } from "./phone/position.js";
import { whereNext } from "./phone/seats.js";
import { PickSeats } from "./pick-seats.js";

/** @import { Night, Turn } from "./phone/shapes.js" */

/** @param {string} eyebrow @param {string} title @param {string} text @param {...unknown} actions */
const announce = (eyebrow, title, text, ...actions) =>
  h(
    FaceCard,
    { suit: "D", label: eyebrow },
    html`<p class="eyebrow">${eyebrow}</p><h2>${title}</h2><p>${text}</p>`,
    html`${actions}`,
  );

/** @param {{night: Night, turn: Turn, isPlayable: boolean}} props */
export function Between({ night, turn, isPlayable }) {
  const [picking, setPicking] = useState(false);
  if (picking && !turn.card && isPlayable)
    return h(PickSeats, { night, turn, onCancel: () => setPicking(false) });

  function body() {
    if (!isPlayable) return nightOver(night);
    if (turn.card) return bye(night, turn);
    if (isStillIn(night))
      return (night.playoff ? playoffWait : seatWait)(night, turn, () => setPicking(true));
    const who = rotates(night.rules) ? "You have" : "Your team has";
    return announce(
      nightName(night.league, night),
      `${who} withdrawn`,
      "To play tonight, see the organizer.",
    );
  }
  return html`<div class="between announcement">${body()}</div>`;
}

/** @param {Night} night @param {Turn} turn */
function bye(night, turn) {
  const { card, round } = turn;
  const left = round?.deadline ? secondsUntil(round.deadline, night.now) : 0;
  const wait = left ? ` The others have ${countdown(left)} left.` : "";
  const byJoker = drawsCards(night.rules);
  const isRefused = card?.answer?.problem || card?.refused;
  return announce(
    byJoker ? "The joker" : "Sitting out",
    isRefused ? "You’ve claimed the bye" : "You have the bye",
    isRefused ? "The organizer has been asked about it." : `Sit this one out. It counts as a win.${wait}`,
    actionButton(onward(night, turn)),
    actionButton(
      card?.version
        ? { label: byJoker ? "We didn’t draw the joker" : "That was a mistake", run: () => open("fix") }
        : null,
      "quiet",
    ),
  );
}

/** @param {Night} night @param {Turn} turn @param {() => void} onPick */
function seatWait(night, { number }, onPick) {
  const last = night.turns[number - 2];
  return announce(
    `Game ${number}`,
    "Waiting for the seating",
    `${last ? whereNext(night, last) : ""} Your table appears here by itself.`,
    actionButton({ label: "No signal, or seated by hand? Pick your table", run: onPick }, "quiet"),
  );
}

/** @param {Night} night @param {Turn} turn @param {() => void} onPick */
function playoffWait(night, { number }, onPick) {
  const { team, week } = night;
  const bracket = week?.bracket;
  const pick = actionButton({ label: "No signal? Pick your opponent", run: onPick }, "quiet");
  if (!bracket?.seeds.length)
    return announce("Playoffs", "Waiting for the bracket", "Your game appears here by itself.", pick);
  if (!bracket.seeds.includes(team)) {
    return announce(
      "Playoffs",
      "You’re not in the bracket",
      "If you’ve just arrived, ask the organizer to seed you in.",
    );
  }
  if (bracket.champion === team)
    return announce("Playoffs", "You’re the champions", "Nobody is left to play.");

  const ours = bracket.rounds.map(({ matches }) => matches.find(({ a, b }) => a === team || b === team));
  const match = ours[number - 1];
  if (ours.some((earlier) => earlier?.game?.status === "final" && earlier.winner !== team)) {
    return announce("Playoffs", "Your run is over", "Thanks for a good season.");
  }
  if (match?.winner === team)
    return announce("Playoffs", "You go straight through", "There’s no game for you in this round.");
  const rested = ours[0]?.state === "rest" && number === 2 ? "Your seed rests in the first round. " : "";
  const seed = `Seed ${bracket.seeds.indexOf(team) + 1}`;
  return announce(seed, "Waiting for your opponent", `${rested}Your game appears here by itself.`, pick);
}

/** @param {Night} night */
function nightOver(night) {
  const { league, number, week } = night;
  const coming = league.weeks.find((later) => later.number > number && later.status === "open");
  const next = coming && {
    label: `${weekName(coming)} is on ${dayName(coming.date)}`,
    run: () => goTo({ week: coming.number, round: 1 }),
  };
  const listed = league.weeks[number - 1];
  if (listed.status === "cancelled") {
    return announce(
      nightName(league, listed),
      "This night is canceled",
      "It gives nobody a win or a loss.",
      actionButton(next, ""),
    );
  }
  const winner = night.playoff ? week?.bracket?.champion : week?.winner?.team;
  const ourPrizes = week?.side_prizes.filter(({ teams }) => teams.includes(night.team)) ?? [];
  const title = winner
    ? `${partnership(night, [winner]).name} ${rotates(night.rules) ? "wins" : "win"} the ${night.playoff ? "playoffs" : "night"}`
    : "That’s the night";
  return announce(
    `${nightName(league, listed)} is over`,
    title,
    (!night.playoff && week?.winner?.reason) || "",
    ...ourPrizes.map(({ prize }) => html`<p><strong>You win: ${prize}</strong></p>`),
    h(OurGames, { night }),
    actionButton(next, "quiet"),
  );
}
