"""One week as it stands now. It reads lazily and remembers, so make a new one after a change."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from upcard.basics.times import now
from upcard.storage.columns import PastGame
from upcard.storage.models import DrawnCards, Game, League, Round, Scorecard, Week
from upcard_engine import CardDraw, Record, Result, RoundResults, Score, SidePrize, Standings, night_records
from upcard_engine.records import bye_records
from upcard_engine.side_prizes import side_prize_winners
from upcard_engine.verdicts import locked_result

from .judged_game import HeldScorecard, JudgedGame, Setting
from .moves import MovedGame, moved_games


class Night:
    def __init__(self, week: Week) -> None:
        self.week = week
        self.now = now()
        self._judged: dict[int, JudgedGame] = {}

    def judged(self, game: Game) -> JudgedGame:
        if game.id not in self._judged:
            week, round_ = self.week, game.round
            closed = week.status != "open"
            setting = Setting(week.number, round_.number, week.game_rules, closed, round_.clock, self.now)
            scorecards = [HeldScorecard.of(scorecard) for scorecard in self.all_scorecards_of(game)]
            self._judged[game.id] = JudgedGame(game, setting, scorecards)
        return self._judged[game.id]

    @cached_property
    def games(self) -> list[Game]:
        return [game for round_ in self.week.every_round for game in round_.games]

    @cached_property
    def judged_games(self) -> list[JudgedGame]:
        return [self.judged(game) for game in self.games]

    @cached_property
    def moves(self) -> list[MovedGame]:
        return moved_games(self.week)

    def scorecards_of(self, game: Game) -> list[Scorecard]:
        return [scorecard for scorecard in self.all_scorecards_of(game) if scorecard.hold is None]

    def all_scorecards_of(self, game: Game) -> list[Scorecard]:
        """Also those that name the game but do not count."""
        return self._scorecards.get((game.round.number, game.pair), [])

    def result(self, game: Game) -> Result | None:
        if self.week.status == "open":
            return self.judged(game).result
        # A closed week's results are stored, so the season is added up without reading its scorecards.
        return locked_result(self.week.rules, game.ruling, game.fixed)

    def unfinished(self, round_: Round) -> list[Game]:
        return [game for game in round_.games if self.result(game) is None]

    def heard_from(self, game: Game) -> bool:
        return bool(game.ruling or self.judged(game).scorecards)

    @cached_property
    def records(self) -> dict[int, Record]:
        week = self.week
        if week.status == "cancelled":
            return {}
        closed = week.status == "closed" and not week.playoff
        came = {team for round_ in week.rounds for team in round_.present or ()}.union(week.attendance)
        listed = [team for team in week.members if closed or team in came]
        return by_name(week.league, night_records(listed, self._results, week.rules, closed))

    @cached_property
    def bye_scores(self) -> dict[int, Score]:
        """What one bye is worth to each team that has any."""
        worth = bye_records(self._results, self.week.rules)
        return {team: Score(record.points_for, record.points_against) for team, record in worth.items()}

    @property
    def disqualified(self) -> set[int]:
        """Those who cannot win it, with any that have withdrawn and given up their prizes."""
        league, number = self.week.league, self.week.number
        gone = {team.id for team in league.teams if team.gives_up_prizes and not team.plays_in(number)}
        return gone | {each.team_id for each in league.disqualifications if each.covers(number)}

    @cached_property
    def standings(self) -> Standings:
        week = self.week
        # The playoff night has a champion, not a weekly winner.
        absent = {team for team, record in self.records.items() if week.playoff or not record.played}
        return Standings(
            self.records, standing_draws(week.card_draws), self.disqualified, absent, week.rules.rank_by
        )

    @cached_property
    def side_prizes(self) -> list[tuple[SidePrize, list[int]]]:
        """Each one with those who win it as things stand. A playoff night has none."""
        prizes = () if self.week.playoff else self.week.rules.side_prizes
        return [(prize, side_prize_winners(prize, self.standings)) for prize in prizes]

    def unaccounted(self, round_: Round) -> list[int]:
        """Teams that were present and have neither a game nor the bye."""
        if self.week.status != "open" or not round_.begun:
            return []
        explained = round_.seating.seated.union(
            round_.absent, *(past.sides.members for past in round_.past_games)
        )
        return sorted(set(round_.present or ()).intersection(self.week.members) - explained)

    @cached_property
    def _results(self) -> list[RoundResults]:
        return [self._results_of(round_) for round_ in self.week.rounds]

    def _results_of(self, round_: Round) -> RoundResults:
        results = {game: self.result(game) for game in round_.games}
        loners = {
            by: count for game in round_.games if results[game] for by, count in self.loners(game).items()
        }
        games = {game.sides: result for game, result in results.items()}
        for past in past_games(round_):
            games[past.sides] = past.result
            loners |= past.loners
        return RoundResults(games, byes=round_.byes, loners=loners)

    def loners(self, game: Game) -> dict[int, int]:
        if self.week.status == "closed" and game.loners is not None:  # stored, as its result is
            return {int(by): count for by, count in game.loners.items()}
        return self.judged(game).loners

    @cached_property
    def _scorecards(self) -> dict[tuple[int, str], list[Scorecard]]:
        scorecards = defaultdict(list)
        for scorecard in self.week.all_scorecards:
            scorecards[scorecard.round, scorecard.pair].append(scorecard)
        return scorecards


def past_games(round_: Round) -> list[PastGame]:
    """Those of removed teams, unless the others in them have since been given another seat in the round."""
    return [past for past in round_.past_games if round_.seating.seated.isdisjoint(past.sides.members)]


def judged_now(game: Game) -> JudgedGame:
    return Night(game.round.week).judged(game)


def by_name(league: League, records: dict[int, Record]) -> dict[int, Record]:
    """Those still in the league, by name, which only says how teams that share a rank are listed."""
    names = league.names
    return {
        team: records[team]
        for team in sorted(records.keys() & names, key=lambda team: (names[team].casefold(), team))
    }


def standing_draws(recorded: Iterable[DrawnCards]) -> list[CardDraw]:
    return [read_draw(draw) for draw in recorded if not draw["void"]]


def read_draw(draw: DrawnCards) -> CardDraw:
    return CardDraw(frozenset(draw["level"]), {card["team"]: card["rank"] for card in draw["cards"]})
