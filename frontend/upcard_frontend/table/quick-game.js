import { tickingNow } from "../client/clock.js";
import { h } from "../client/html.js";
import { open } from "./phone/open-sheet.js";
import { newGame, quickTable } from "./phone/quick.js";
import { TableScreen } from "./table-screen.js";

export function QuickGame() {
  const table = quickTable(tickingNow());
  const naming = {
    text: "No league, no signal needed.",
    action: { label: "Name the teams", run: () => open("names") },
  };
  return h(TableScreen, {
    key: table.card.key,
    table,
    title: "Quick game",
    subtitle: `First to ${table.rules.target}`,
    next: { label: "New game", run: () => newGame(table) },
    aside: table.card.lines.length ? null : naming,
  });
}
