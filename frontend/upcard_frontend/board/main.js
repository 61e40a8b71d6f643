import { h, render } from "../client/html.js";
import { follow } from "../client/live.js";
import { path } from "../client/router.js";
import { Board } from "./board.js";

/** A browser drops the lock whenever the tab is hidden, and has none on plain http. */
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

const live = follow(path.value.split("/")[2]);
render(h(Board, { live }), /** @type {HTMLElement} */ (document.getElementById("app")));
