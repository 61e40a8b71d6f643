import { h, html } from "../client/html.js";
import { SUITS, Suit } from "../kit/suit.js";

/** The sheets, which scroll sideways on a narrow screen. @param {string} kind @param {unknown[]} sheets */
export const papers = (kind, sheets) =>
  html`<div class="papers" role="group" aria-label="Preview" tabindex="0">
    ${sheets.map((sheet) => html`<div class="paper ${kind}">${sheet}</div>`)}
  </div>`;

export const pips = () =>
  html`<span class="pips">${Object.keys(SUITS).map((suit) => h(Suit, { suit }))}</span>`;

/** @param {string} league @param {string} title */
export const letterhead = (league, title) =>
  html`<div class="letterhead">${pips()}<h2>${league}</h2><p class="eyebrow">${title}</p></div>`;
