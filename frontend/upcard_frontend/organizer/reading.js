import { leaguePath } from "../client/api.js";
import { serverNow } from "../client/clock.js";
import { h } from "../client/html.js";
import { useReading } from "../client/reading.js";
import { recall, remember } from "../client/remembered.js";
import { Notice } from "../kit/notice.js";
import { awaiting } from "../kit/states.js";
import { useEffect, useRef } from "../vendor/hooks.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

/** A screen is shown only once its league is known. @param {Live} live */
export const leagueOf = (live) => /** @type {League} */ (live.league.value);

/**
 * Reads something of the league's, and again after every change or lost connection. Show `meanwhile` until there is an answer.
 * @param {Live} live @param {string} resource such as "prizes"
 * @param {{keepAs?: string}} [options]
 */
export function useResource(live, resource, options) {
  const { slug, revision } = leagueOf(live);
  const { answer, error, retry } = useReading(`${leaguePath(slug)}/${resource}`, {
    ...options,
    revision: `${revision} ${live.unreachable.value}`,
  });
  return { answer, error, meanwhile: awaiting(error, retry) };
}

/** Says how old what is shown is. @param {League} league @param {number | null} heardAt @param {string} [more] */
export function lastHeard({ timezone: timeZone }, heardAt, more = "") {
  const when =
    heardAt &&
    new Date(heardAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short", timeZone });
  return h(
    Notice,
    { tone: "warn", title: "No connection" },
    `This is as of ${when || "the last visit"}. ${more}`,
  );
}

/** The season's standings, which this device keeps for when the server is away. `stale` then gives their date. @param {Live} live */
export function useStandings(live) {
  const league = leagueOf(live);
  const keepAs = `standings.${league.slug}`;
  const { answer, error, meanwhile } = useResource(live, "standings", { keepAs });
  const kept = useRef(answer);
  useEffect(() => {
    if (answer !== kept.current) remember(`${keepAs}.at`, serverNow());
  }, [answer]);
  return { answer, meanwhile, stale: Boolean(answer && error) && lastHeard(league, recall(`${keepAs}.at`)) };
}
