"""Bare Flask: the most that this machine's gunicorn and disk allow."""

import sqlite3

from flask import Flask, request

# The least that a page can do and still store a hand before showing it.
TABLE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<p class="points">0</p><button>+1 Made</button><button>+1 Made</button>
<script>
const opening = indexedDB.open("bare"), points = document.querySelector(".points");
opening.onupgradeneeded = () => opening.result.createObjectStore("cards");
addEventListener("click", () => {
    const writing = opening.result.transaction("cards", "readwrite", { durability: "strict" });
    writing.objectStore("cards").put(points.textContent, 1);
    writing.oncomplete = () => points.textContent++;
});
</script>"""


def create(path):
    app = Flask(__name__)
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        """
        PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        CREATE TABLE cards (id INTEGER PRIMARY KEY, body BLOB);
        """
    )

    @app.get("/healthz")
    def empty():
        return ""

    @app.get("/table")
    def table():
        return TABLE_PAGE

    @app.put("/insert")
    def insert():
        return {"stored": database.execute("INSERT INTO cards (body) VALUES (?)", [request.data]).lastrowid}

    return app
