import { h, html } from "../client/html.js";
import { StandingsTable } from "../kit/standings-table.js";
import { fitted } from "./fitted.js";
import { panel, usePages } from "./paging.js";

/** @import { Row, Rules } from "../client/shapes.js" */

const ROWS_A_PAGE = 16;

/** @param {{title: string, rules: Rules, rows: Row[], winner?: number | null | undefined}} props */
export function Standings({ title, rules, rows, winner }) {
  const { shown, size, marker } = usePages(rows, ROWS_A_PAGE);
  const table = h(StandingsTable, {
    rows: shown,
    rules,
    caption: title,
    winner,
    reasons: false,
    label: fitted,
  });
  return panel("board-standings", title, marker, html`<div style=${{ "--rows": size }}>${table}</div>`);
}
