// Draws a night's winner and the standings on a canvas, for a group chat or the bar's wall.

import { record, signed } from "../league/figures.js";
import { markOn } from "../league/teams.js";
import { SUITS } from "./suit.js";

/** @import { Row } from "../client/shapes.js" */
/**
 * @typedef {object} Results
 * @property {string} league
 * @property {string} night
 * @property {string} title
 * @property {string} winner
 * @property {string[]} details a line each, under the winner
 * @property {string} caption of the standings
 * @property {string} entrant the heading over the names
 * @property {Row[]} rows
 */

const WIDTH = 1080;
const MARGIN = 56;
const ROW = 54;
const MOST_IN_ONE_COLUMN = 20;
// An iPhone draws nothing on a canvas of more than 16 million pixels.
const MOST_ROWS = 500;

/** @param {string} name of a custom property in base.css */
const look = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * Writes one line, smaller if it is too long for `width`.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y
 * @param {{size: number, color: string, width?: number, align?: CanvasTextAlign, face?: string, weight?: number}} style
 */
function write(
  pen,
  text,
  x,
  y,
  { size, color, width = WIDTH - 2 * MARGIN, align = "center", face = "sans", weight = 700 },
) {
  const font = (/** @type {number} */ pixels) => `${weight} ${pixels}px ${look(face)}`;
  Object.assign(pen, { font: font(size), fillStyle: look(color), textAlign: align, textBaseline: "middle" });
  pen.font = font(size * Math.max(0.5, Math.min(1, width / pen.measureText(text).width)));
  pen.fillText(text, x, y, width);
}

/** @param {CanvasRenderingContext2D} pen @param {number} y */
function pips(pen, y) {
  pen.fillStyle = look("gold");
  Object.values(SUITS).forEach(({ path }, place) => {
    pen.setTransform(1.5, 0, 0, 1.5, WIDTH / 2 + (place - 2) * 52 + 8, y);
    pen.fill(new Path2D(path));
  });
  pen.resetTransform();
}

/** @param {CanvasRenderingContext2D} pen @param {Results} results @param {Row[]} rows @param {{x: number, y: number, width: number}} box */
function column(pen, { entrant }, rows, { x, y, width }) {
  const size = width > WIDTH / 2 ? 32 : 22;
  const right = x + width - size * 0.6;
  /** @param {string[]} cells @param {number} place @param {string} color */
  function line([rank, name, ...figures], place, color) {
    const middle = y + ROW * (place + 0.5);
    write(pen, rank, x + size * 1.3, middle, { size, color, weight: 400, width: size * 2 });
    write(pen, name, x + size * 2.6, middle, { size, color, align: "left", width: width - size * 13 });
    figures.forEach((figure, order) => {
      const style = { size, color, weight: order ? 400 : 700, width: size * (order ? 2.6 : 4) };
      write(pen, figure, right - size * 2.9 * (2 - order), middle, { ...style, align: "right" });
    });
  }

  pen.fillStyle = look("stock");
  pen.fillRect(x, y, width, ROW * (rows.length + 1));
  line(["", entrant, "Record", "Pts", "+/−"], 0, "suit-red");
  rows.forEach((row, place) => {
    pen.fillStyle = place % 2 ? "#0000" : "#0000000d";
    pen.fillRect(x, y + ROW * (place + 1), width, ROW);
    const rank = `${row.tied ? "=" : ""}${row.rank}`;
    const name = markOn(row) ? `${row.name} (${markOn(row)})` : row.name;
    line([rank, name, record(row), String(row.points_for), signed(row.plus_minus)], place + 1, "suit-black");
  });
}

/** @param {Results} results */
export function drawResults(results) {
  const rows = results.rows.slice(0, MOST_ROWS);
  const half = rows.length > MOST_IN_ONE_COLUMN ? Math.ceil(rows.length / 2) : rows.length;
  const columns = [rows.slice(0, half), rows.slice(half)].filter(({ length }) => length);
  const top = 520 + 46 * results.details.length;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: top + ROW * (half + 1) + MARGIN,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: look("baize"), strokeStyle: look("gold"), lineWidth: 3 });
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.strokeRect(20, 20, WIDTH - 40, canvas.height - 40);

  const middle = WIDTH / 2;
  write(pen, results.league, middle, 92, { size: 52, color: "stock", face: "display" });
  write(pen, results.night, middle, 150, { size: 30, color: "stock", weight: 400 });
  pips(pen, 196);
  write(pen, results.title.toUpperCase(), middle, 282, { size: 30, color: "gold" });
  write(pen, results.winner, middle, 358, { size: 92, color: "gold", face: "display" });
  results.details.forEach((detail, place) => {
    write(pen, detail, middle, 440 + 46 * place, { size: 32, color: "stock", weight: 400 });
  });
  const caption = results.caption + (rows.length < results.rows.length ? `: the top ${MOST_ROWS}` : "");
  write(pen, caption.toUpperCase(), middle, top - 34, { size: 26, color: "gold" });

  const gutter = 16;
  const width = (WIDTH - 2 * MARGIN + gutter) / columns.length - gutter;
  columns.forEach((some, place) => {
    column(pen, results, some, { x: MARGIN + place * (width + gutter), y: top, width });
  });
  return canvas;
}
