"""What spans the weeks: the league itself, its standings, playoffs and corrections."""
