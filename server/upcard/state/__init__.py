"""All that reads a league: a judged game, a night, a season, notices. It never writes."""
