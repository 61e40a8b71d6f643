"""The API's contract: what requests may hold, and what answers do."""
