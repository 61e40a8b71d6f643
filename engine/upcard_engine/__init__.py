"""The rules of a euchre league: pure, typed, standard library only."""
