"""A league's season as it stands now. It reads lazily and remembers, so make a new one after a change."""

from functools import cached_property

from upcard.storage.models import League, Week
from upcard_engine import Bracket, Standings, play_out, season_records
from upcard_engine.card_draws import Level
from upcard_engine.ranking import nights_dropped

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
    def closed_nights(self) -> list[Night]:
        """The regular ones, each of which has a weekly winner."""
        return [night for night in self.regular_nights if night.week.status == "closed"]

    @property
    def finished(self) -> bool:
        return all(night.week.status != "open" for night in self.regular_nights)

    @cached_property
    def dropped(self) -> dict[int, list[int]]:
        """Each entrant's weeks that are not among its best."""
        rules, nights = self.league.rules, self.regular_nights if self.league.rules.best_weeks else []
        return {
            team: nights_dropped(
                {night.week.number: night.records[team] for night in nights if team in night.records},
                rules.best_weeks,
                rules.rank_by,
            )
            for team in self.league.names
        }

    @cached_property
    def standings(self) -> Standings:
        league = self.league
        counted = (
            {
                team: record
                for team, record in night.records.items()
                if night.week.number not in self.dropped[team]
            }
            for night in self.regular_nights
        )
        records = by_name(league, season_records(league.names, counted))
        disqualified = {each.team_id for each in league.disqualifications if each.season}
        disqualified |= {team.id for team in league.teams if team.gives_up_prizes}
        return Standings(
            records, standing_draws(league.card_draws), disqualified, rank_by=league.rules.rank_by
        )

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
    def tied_for_seeds(self) -> list[Level]:
        return self.standings.level_for_seeds(*self.playoff_field)

    @property
    def seeding(self) -> list[int]:
        """The seeds that the standings give now. They mean nothing while any are tied."""
        field, size = self.playoff_field
        return [team for step in self.standings.order(field) for team in sorted(step)][:size]

    @property
    def tied(self) -> list[Level]:
        """The groups that must draw for high card, for the season's winner or for seeds."""
        groups = filter(None, [self.standings.level_for_prize, *self.tied_for_seeds])
        return list(dict.fromkeys(groups))

    @cached_property
    def bracket(self) -> Bracket | None:
        week = self.league.playoff_week
        if week is None or week.status == "cancelled" or not self.league.seeds:
            return None
        night = self.night(week)
        # Games set aside count too: they come back if the bracket pairs their teams again.
        games = [night.judged(game) for round_ in week.rounds for game in round_.all_games]
        winners = {
            (judged.setting.round, frozenset((judged.game.team_a, judged.game.team_b))): judged.winner
            for judged in games
            if judged.result
        }
        return play_out(self.league.seeds, winners)

    @property
    def prize_winner(self) -> int | None:
        """Who has won the league's prize, once that is settled."""
        if week := self._prize_night:
            return self.bracket.prize_winner(self.night(week).disqualified) if self.bracket else None
        winner = self.standings.winner
        return winner.team if winner and self.finished else None

    @property
    def prize_passed_from(self) -> int | None:
        """The team that came first, if it is disqualified from the league's prize."""
        if week := self._prize_night:
            champion = self.bracket.champion if self.bracket else None
            return champion if champion in self.night(week).disqualified else None
        passed_over = self.standings.passed_over
        return passed_over[0] if passed_over and self.finished else None

    @property
    def _prize_night(self) -> Week | None:
        """The playoff night, if that is where the league's prize is won."""
        return self.league.playoff_week if self.league.rules.league_prize_goes_to == "playoffs" else None
