"""All that changes a league. Each action runs inside `changing`."""
