"""Backups. One is a SQLite database file, whichever database it was made from."""
