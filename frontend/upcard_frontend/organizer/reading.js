import { leaguePath } from "../client/api.js";
import { useReading } from "../client/reading.js";
import { awaiting } from "../kit/states.js";

/** @import { Live } from "../client/live.js" */
/** @import { League } from "../client/shapes.js" */

/** A screen is shown only once its league is known. @param {Live} live */
export const leagueOf = (live) => /** @type {League} */ (live.league.value);

/**
 * Reads something of the league's, and again after every change or lost connection. Show `meanwhile` until there is an answer.
 * @param {Live} live @param {string} resource such as "prizes"
 */
export function useResource(live, resource) {
  const { slug, revision } = leagueOf(live);
  const { answer, error, retry } = useReading(`${leaguePath(slug)}/${resource}`, {
    revision: `${revision} ${live.unreachable.value}`,
  });
  return { answer, error, meanwhile: awaiting(error, retry) };
}
