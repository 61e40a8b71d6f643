"""Running one night: the draw, the clock, scorecards, rulings and closing."""
