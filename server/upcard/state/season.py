"""A league's season as it stands now. It reads lazily and remembers, so make a new one after a change."""

from functools import cached_property

from upcard.storage.models import League, Week
from upcard_engine import Bracket, Standings, play_out, season_records
from upcard_engine.card_draws import Level

from .night import Night, by_name, standing_draws


class Season:
    def __init__(self, league: League) -> None:
        self.league = league
        self._nights = {week.number: Night(week) for week in league.weeks}

    def night(self, week: Week) -> Night:
        return self._nights[week.number]

    @property
    def regular_nights(self) -> list[Night]:
        return [night for night in self._nights.values() if not night.week.playoff]

    @property
    def finished(self) -> bool:
        return all(night.week.status != "open" for night in self.regular_nights)

    @cached_property
    def standings(self) -> Standings:
        league = self.league
        records = season_records(league.names, (night.records for night in self.regular_nights))
        barred = {ban.team_id for ban in league.disqualifications if ban.season}
        return Standings(by_name(league, records), standing_draws(league.card_draws), barred)

    @property
    def playoff_field(self) -> tuple[list[int], int | None]:
        """Who may be seeded, and how many of them at most."""
        week, asked = self.league.playoff_week, self.league.playoff_field
        if week is None:
            return [], None
        if asked is None or asked["teams"] is None:
            return week.attendance, asked["size"] if asked else None
        return [team for team in asked["teams"] if team in self.standings.records], asked["size"]

    @property
    def level_for_seeds(self) -> list[Level]:
        return self.standings.level_for_seeds(*self.playoff_field)

    @property
    def seeding(self) -> list[int]:
        """The seeds that the standings give now. They mean nothing while any are level."""
        field, size = self.playoff_field
        return [team for step in self.standings.order(field) for team in sorted(step)][:size]

    @property
    def level(self) -> list[Level]:
        """The groups that must draw cards, for the season's winner or for seeds."""
        groups = filter(None, [self.standings.level_for_prize, *self.level_for_seeds])
        return list(dict.fromkeys(groups))

    @cached_property
    def bracket(self) -> Bracket | None:
        week = self.league.playoff_week
        if week is None or week.status == "cancelled" or not self.league.seeds:
            return None
        night = self.night(week)
        # Games set aside count too: they come back if the bracket pairs their teams again.
        tables = [night.judged(game) for round_ in week.rounds for game in round_.all_games]
        winners = {
            (table.setting.round, frozenset((table.game.team_a, table.game.team_b))): table.winner
            for table in tables
            if table.result
        }
        return play_out(self.league.seeds, winners)

    @property
    def prize_winner(self) -> int | None:
        """Who has won the league's prize, once that is settled."""
        week = self.league.playoff_week
        if self.league.rules.league_prize_goes_to == "season" or week is None:
            winner = self.standings.winner
            return winner.team if winner and self.finished else None
        barred = {ban.team_id for ban in self.league.disqualifications if ban.covers(week.number)}
        return self.bracket.prize_winner(barred) if self.bracket else None
