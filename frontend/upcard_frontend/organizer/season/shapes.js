// For tsc alone: no page loads this file.

/**
 * What the night screen gives its widgets.
 * @typedef {{slug: string, live: import("../../client/live.js").Live, week: {number: number}}} WidgetProps
 */

export {};
