"""Reads a sign-up list into entries: `reader.read_list` is the way in.

It knows neither Flask nor the database. Where it is unsure it says so, and a person decides.
"""
