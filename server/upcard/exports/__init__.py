"""Results to take away: spreadsheets, a calendar and a message. Nothing in them is private."""
