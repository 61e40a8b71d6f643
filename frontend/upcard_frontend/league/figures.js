/** A plus/minus with its sign: +13, 0, −4. @param {number} figure */
export const signed = (figure) => (figure > 0 ? `+${figure}` : String(figure).replace("-", "−"));

/** Wins and losses, and ties if there are any: 3–1, or 2–1–1. @param {{wins: number, losses: number, ties?: number}} row */
export const record = ({ wins, losses, ties }) => `${wins}–${losses}${ties ? `–${ties}` : ""}`;

/** @param {{wins: number, losses: number, ties?: number}} row */
export const hasPlayed = ({ wins, losses, ties = 0 }) => wins + losses + ties > 0;

/** "1 hand", "2 hands". @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

const PLACES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** 1st, 2nd, 11th. @param {number} rank */
export const ordinal = (rank) => `${rank}${ENDINGS[PLACES.select(rank)] ?? "th"}`;

/** "7–5", the larger first. @param {{a: number, b: number}} score */
export const margin = ({ a, b }) => `${Math.max(a, b)}–${Math.min(a, b)}`;
