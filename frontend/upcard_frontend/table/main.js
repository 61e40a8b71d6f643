import { startApp } from "../app/register.js";
import { isUnsent } from "../cards/card.js";
import { cards, loaded, storeFailed } from "../cards/store.js";
import { h, render } from "../client/html.js";
import { LeagueTable } from "./league-table.js";
import { sheet } from "./sheets.js";
import { inPlay } from "./table-screen.js";

const screen = location.pathname.startsWith("/quick")
  ? (await import("./quick-game.js")).QuickGame
  : LeagueTable;
await loaded;
render(h(screen, null), /** @type {HTMLElement} */ (document.getElementById("app")));

const heldInMemory = () => storeFailed.value && cards.value.some(isUnsent);
startApp({ busy: () => inPlay.value || sheet.value !== null || heldInMemory() });
