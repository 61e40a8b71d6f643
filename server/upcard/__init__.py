"""The Upcard server: storage, use cases, the JSON API and the command line."""
