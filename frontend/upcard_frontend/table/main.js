import { startApp } from "../app/register.js";
import { isUnsent } from "../cards/card.js";
import { cards, loaded, storeFailed } from "../cards/store.js";
import { h, render } from "../client/html.js";
import { LeagueTable } from "./league-table.js";
import { keepUp } from "./phone/keep-up.js";
import { sheet } from "./phone/open-sheet.js";
import { question } from "./phone/questions.js";
import { inPlay } from "./table-screen.js";

const heldInMemory = () => storeFailed.value && cards.value.some(isUnsent);

async function start() {
  const isQuick = location.pathname.startsWith("/quick");
  const screen = isQuick ? (await import("./quick-game.js")).QuickGame : LeagueTable;
  await loaded;
  if (!isQuick) keepUp();
  render(h(screen, null), /** @type {HTMLElement} */ (document.getElementById("app")));
  startApp({ busy: () => inPlay.value || sheet.value !== null || question.value !== null || heldInMemory() });
}
start();
