import { h, render } from "../client/html.js";
import { follow } from "../client/live.js";
import { interceptLinks, path } from "../client/router.js";
import { PrintKit } from "./print-kit.js";

const slug = path.value.split("/")[2];
interceptLinks(`/print/${slug}`);
render(h(PrintKit, { live: follow(slug) }), /** @type {HTMLElement} */ (document.getElementById("app")));
