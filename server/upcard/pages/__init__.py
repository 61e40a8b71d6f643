"""Serves the front end: its HTML shells, static files and service worker. Needs no database."""

from .routes import blueprint

__all__ = ["blueprint"]
