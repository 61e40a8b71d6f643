// Keeps this phone's cards and the server's games in step, in both directions.

import { adopt, knows, mayAdopt } from "../cards/adopt.js";
import { isUnsent } from "../cards/card.js";
import { cards, change } from "../cards/store.js";
import { startSending } from "../cards/sync.js";
import { measure, request } from "../client/api.js";
import { isMeasured, serverNow } from "../client/clock.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { checkPass, pass, tokenFor } from "./passes.js";

/** @import { Card } from "../cards/shapes.js" */
/** @import { Live } from "../client/live.js" */
/** @import { Game, GameDetail } from "../client/shapes.js" */
/** @import { Night, Table } from "./shapes.js" */

const RECENT = 8 * 86_400_000;

export const sending = startSending("table", tokenFor);

/** @param {Live} live @param {Night} night */
export function useKeepingUp(live, night) {
  const connected = live.connected.value;
  const heardAt = live.heardAt.value;
  const own = cards.value.filter(
    (card) => card.keeper === "table" && card.league === night.league.slug && !card.putAside,
  );
  const token = pass.value?.token;

  // The server may have come back from an older backup, so every connection begins with the recent cards.
  useEffect(() => {
    if (!connected) return;
    sending.sendNow();
    sending.sendAgain(own.filter((card) => !isUnsent(card) && serverNow() - card.writtenAt < RECENT));
  }, [connected, token]);

  // A card that the week does not show has been lost, or has a problem that may now be over.
  useEffect(() => {
    const isMissing = (/** @type {Card} */ card) => {
      const round = night.week?.rounds[card.round - 1];
      const held = card.teams.b
        ? round?.games.some(({ seen }) => seen[card.id] >= card.version)
        : round?.bye === card.teams.a;
      return card.week === night.number && !isUnsent(card) && (!held || card.answer?.problem);
    };
    if (connected) sending.sendAgain(own.filter(isMissing));
  }, [night.week]);

  const calledEarly = night.turns.some(
    ({ game, stage }) => stage?.phase === "playing" && ["time_up", "tiebreak"].includes(game?.status ?? ""),
  );
  const clockInDoubt = !isMeasured() || calledEarly;
  useEffect(() => {
    if (connected && clockInDoubt) measure();
  }, [heardAt, clockInDoubt]);

  const turnedAway = own.findLast((card) => card.refused?.status === 401)?.refused?.token;
  useEffect(() => {
    if (turnedAway) checkPass(turnedAway);
  }, [turnedAway]);
}

/**
 * Takes in what other phones have entered, when that is safe. Gives the game with its lines, once it has them.
 * @param {Table} table @param {unknown} retry any change to this tries a failed read again
 */
export function useOtherPhones({ card, game, rules, stage }, retry) {
  const [fetched, setFetched] = useState(/** @type {GameDetail | null} */ (null));
  const isCurrent = (/** @type {Game | null | undefined} */ held) =>
    held &&
    game &&
    held.id === game.id &&
    held.status === game.status &&
    knows(held, { ...card, seen: game.seen, version: 0 });
  const detail = [card.answer?.game, fetched].find(isCurrent) ?? null;
  const adoptable = game !== null && mayAdopt(card, game);
  const wanted = !detail && (adoptable || stage.disputed);

  useEffect(() => {
    if (wanted)
      request("GET", `/api/v1/games/${game?.id}`).then(
        (read) => read?.seen && setFetched(read),
        () => {},
      );
  }, [wanted, game, retry]);

  useEffect(() => {
    if (adoptable && detail) change(card, (latest) => adopt(latest, detail, rules));
  }, [adoptable, detail]);

  return detail;
}
