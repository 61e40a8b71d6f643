"""Teams and players: signing up, pairing, standing in and leaving."""
