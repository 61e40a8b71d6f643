"""Bare Flask: the most that this machine's gunicorn and disk allow."""

import sqlite3

from flask import Flask, request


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

    @app.put("/insert")
    def insert():
        return {"stored": database.execute("INSERT INTO cards (body) VALUES (?)", [request.data]).lastrowid}

    return app
