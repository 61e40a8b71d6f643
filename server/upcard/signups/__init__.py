"""Reads a sign-up list: bytes -> rows -> columns' meanings -> entries -> teams, singles and skipped rows.

Pure: it knows neither Flask nor the database. `reader.read_signups` is the way in.
"""
