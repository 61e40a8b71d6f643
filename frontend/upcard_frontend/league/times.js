// Times and dates, as people read them.

/** Whole seconds left, never below 0. @param {string} deadline @param {number} now */
export const secondsUntil = (deadline, now) => Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000));

/** "12:40" @param {number} seconds */
export function countdown(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** "just now", "3 min ago" @param {string | number} then @param {number} now */
export function ago(then, now) {
  const minutes = Math.floor((now - new Date(then).getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 90) return `${minutes} min ago`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} hours ago` : `${Math.round(hours / 24)} days ago`;
}

/** "7:05 PM" @param {string | number} time @param {string} [timeZone] the league's; this device's by default */
export const timeOfDay = (time, timeZone) =>
  new Date(time).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit", timeZone });

/** "Mon, Jan 11" for "2027-01-11", whatever zone this device is in. @param {string} date */
export const dayName = (date) =>
  new Date(date).toLocaleDateString(undefined, {
    weekday: "short",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });

/** "Mon, Jan 11, 7:00 PM", or just the day of a night with no start time. @param {{date: string, start_time?: string | null}} night */
export const nightTime = ({ date, start_time }) =>
  start_time ? `${dayName(date)}, ${timeOfDay(`${date}T${start_time}Z`, "UTC")}` : dayName(date);
