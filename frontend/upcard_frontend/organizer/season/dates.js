const DAY = 24 * 60 * 60 * 1000;

/** @param {string} date such as "2027-01-11" @param {number} weeks */
export const weeksAfter = (date, weeks) =>
  new Date(Date.parse(date) + weeks * 7 * DAY).toISOString().slice(0, 10);
