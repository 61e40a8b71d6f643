import { h, render } from "../client/html.js";
import { follow } from "../client/live.js";
import { interceptLinks, path } from "../client/router.js";
import { Site } from "./site.js";

const slug = path.value.split("/")[2];
interceptLinks(`/l/${slug}`);
render(h(Site, { live: follow(slug) }), /** @type {HTMLElement} */ (document.getElementById("app")));
