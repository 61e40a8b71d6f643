import pytest
from flask import Flask

from upcard.pages import blueprint

SMALL_FRONTEND = {
    "kit/base.css": "body {}",
    "kit/a-widget.css": ".widget {}",
    "app/service-worker.js": "work();",
    "table/table.css": ".table {}",
    "table/main.js": """
        /** @import { Game } from "../client/shapes.js" */
        import {
          html,
        } from "../client/html.js";
        import "./keys.js";
        const more = () => import("./more.js");
    """,
    "table/keys.js": 'export { html } from "../client/html.js";',
    "table/more.js": "",
    "client/html.js": 'var a=1;import{h as b}from"../vendor/preact.js";export{b as html};',
    "client/shapes.js": "",
    "vendor/preact.js": "export const h = 1;",
    "vendor/preact.d.ts": "",
    "organizer/night/night.css": ".night {}",
    "organizer/main.js": 'import "../public/chart.js";',
    "public/main.js": "",
    "public/chart.js": "",
    "board/main.js": "",
    "__init__.py": "",
}


@pytest.fixture
def serve(tmp_path_factory):
    """A client of the pages alone, over a small front end with any files changed."""

    def client(changed=None):
        folder = tmp_path_factory.mktemp("frontend")
        for name, text in {**SMALL_FRONTEND, **(changed or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        app = Flask(__name__, static_folder=None)
        app.config["FRONTEND_FOLDER"] = folder
        app.register_blueprint(blueprint)
        return app.test_client()

    return client
