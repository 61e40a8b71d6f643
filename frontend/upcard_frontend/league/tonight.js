/** @import { League } from "../client/shapes.js" */

const HOUR = 3_600_000;
// A night that runs past midnight is still that night.
const DAY_TURNS_AT = 5 * HOUR;
const NIGHT_GOES_COLD_AFTER = 6 * HOUR;
const WINNER_STAYS_UP = 6 * HOUR;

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

/** Tonight's week. One that has just closed stays up, so that the room sees who won. @param {League} league @param {number} now */
export function weekOnShow(league, now) {
  const number = tonight(league, now);
  if (league.weeks.some((week) => week.number === number && week.begun)) return number;
  const justClosed = league.weeks.filter(
    (week) => week.number < number && week.closed_at && now - Date.parse(week.closed_at) < WINNER_STAYS_UP,
  );
  return justClosed.at(-1)?.number ?? number;
}

/** @param {{number: number, playoff: boolean}} week */
export const weekName = (week) => (week.playoff ? "Playoff night" : `Week ${week.number}`);
