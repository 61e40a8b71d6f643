import { isSingleNight } from "./format.js";

/** @import { League } from "../client/shapes.js" */

const HOUR = 3_600_000;
// A night that runs past midnight is still that night.
const DAY_TURNS_AT = 5 * HOUR;
const NIGHT_GOES_COLD_AFTER = 6 * HOUR;
const WINNER_STAYS_UP = 6 * HOUR;

/** Making one takes longer than drawing a table's screen. @type {Record<string, Intl.DateTimeFormat>} */
const calendars = {};

/** The league's date, as "2027-01-11". @param {string} timeZone @param {number} now */
export function leagueDate(timeZone, now) {
  if (!calendars[timeZone]) calendars[timeZone] = new Intl.DateTimeFormat("sv", { timeZone });
  return calendars[timeZone].format(now - DAY_TURNS_AT);
}

/** Whether the server's current week has been played in lately. @param {League} league @param {number} now */
function isUnderWay(league, now) {
  const activeAt = league.weeks.find((week) => week.number === league.current_week)?.active_at;
  return Boolean(activeAt && now - Date.parse(activeAt) <= NIGHT_GOES_COLD_AFTER);
}

/**
 * The number of the week being played, or the next to be. It needs no server, so a phone last online a week ago gets it right.
 * @param {League} league @param {number} now in milliseconds
 */
export function tonight(league, now) {
  if (isUnderWay(league, now)) return league.current_week;
  const today = leagueDate(league.timezone, now);
  const come = league.weeks.filter((week) => week.status === "open" && week.date <= today);
  return Math.max(league.current_week, ...come.map((week) => week.number));
}

/** Whether a week is dated today, or the organizer is running it now whatever its date. @param {League} league @param {number} number @param {number} now */
export function isTonight(league, number, now) {
  const week = league.weeks.find((week) => week.number === number);
  if (week?.date === leagueDate(league.timezone, now)) return true;
  return Boolean(week?.begun) && number === league.current_week && isUnderWay(league, now);
}

/** The number of a week closed so lately that people still want to see who won. @param {League} league @param {number} now */
const lastClosed = (league, now) =>
  league.weeks.filter(({ closed_at }) => closed_at && now - Date.parse(closed_at) < WINNER_STAYS_UP).pop()
    ?.number;

/** The week that the room is looking at: tonight's, or until that begins, one just closed. @param {League} league @param {number} now */
export function weekOnShow(league, now) {
  const number = tonight(league, now);
  const begun = league.weeks.some((week) => week.number === number && week.begun);
  return begun ? number : Math.min(number, lastClosed(league, now) ?? number);
}

/** @param {{number: number, playoff: boolean}} week */
export const weekName = (week) => (week.playoff ? "Playoff night" : `Week ${week.number}`);

/** As `weekName`, but a single night has no number. @param {League} league @param {{number: number, playoff: boolean}} week */
export const nightName = (league, week) => (isSingleNight(league.rules) ? "The night" : weekName(week));
