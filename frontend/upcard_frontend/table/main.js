import { isUnsent } from "../cards/card.js";
import { cards, loaded, storeFailed } from "../cards/store.js";
import { h, render } from "../client/html.js";
import { isKept } from "./later.js";
import { LeagueTable } from "./league-table.js";
import { sheet } from "./phone/open-sheet.js";
import { watchPasses } from "./phone/passes.js";
import { followTheNight } from "./phone/position.js";
import { question } from "./phone/questions.js";
import { inPlay } from "./table-screen.js";

const heldInMemory = () => storeFailed.value && cards.value.some(isUnsent);
const busy = () => inPlay.value || sheet.value !== null || question.value !== null || heldInMemory();

async function start() {
  const app = import("../app/register.js").catch(() => null);
  const isQuick = location.pathname.startsWith("/quick");
  const screen = isQuick ? (await import("./quick-game.js")).QuickGame : LeagueTable;
  await loaded;
  if (!isQuick) {
    watchPasses();
    followTheNight();
  }
  render(h(screen, null), /** @type {HTMLElement} */ (document.getElementById("app")));
  (await app)?.startApp({ busy, onTableKept: () => (isKept.value = true) });
}
start();
