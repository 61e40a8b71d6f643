/** @import { League } from "./shapes.js" */

const HOUR = 3_600_000;
// A night that runs past midnight is still that night.
const DAY_TURNS_AT = 5 * HOUR;
const NIGHT_GOES_COLD_AFTER = 6 * HOUR;

/** The league's date, as "2027-01-11". @param {string} timeZone @param {number} now */
export const leagueDate = (timeZone, now) =>
  new Date(now - DAY_TURNS_AT).toLocaleDateString("sv", { timeZone });

/**
 * The number of the week being played. It needs no server, so a phone last online a week ago gets it right.
 * @param {League} league @param {number} now in milliseconds
 */
export function tonight(league, now) {
  const activeAt = league.weeks.find((week) => week.number === league.current_week)?.active_at;
  if (activeAt && now - Date.parse(activeAt) <= NIGHT_GOES_COLD_AFTER) return league.current_week;
  const today = leagueDate(league.timezone, now);
  const come = league.weeks.filter((week) => week.status === "open" && week.date <= today);
  return Math.max(league.current_week, ...come.map((week) => week.number));
}

/** @param {{number: number, playoff: boolean}} week */
export const weekName = (week) => (week.playoff ? "Playoff night" : `Week ${week.number}`);
