import htm from "../vendor/htm.js";
import { h, render } from "../vendor/preact.js";

/** Markup for DOM elements. Components go through `h(Component, props)`, where tsc checks their props. */
export const html = /** @type {(markup: TemplateStringsArray, ...values: unknown[]) => VNode} */ (
  htm.bind(h)
);

/** @typedef {import("../vendor/preact.js").VNode<any>} VNode */
/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */

export { h, render };
