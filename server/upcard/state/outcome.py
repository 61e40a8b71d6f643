"""All that hangs on a league's results, and how two such outcomes differ."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from upcard.basics.wording import listed
from upcard.storage.models import League
from upcard_engine import SidePrize, Standings

from .explanations import side_prize_name
from .night import Night
from .prizes import Prize, handed_over
from .season import Season

SEEDS_NAMED = 6


class Honor(NamedTuple):
    title: str
    holders: tuple[str, ...]  # several while they are tied

    def instead_of(self, was: "Honor") -> str:
        if len(self.holders) > 1:
            news = f"{self.title} would be {listed(self.holders, 'or')}, by high card"
        else:
            news = f"{self.title} would be {self.holders[0] if self.holders else 'nobody yet'}"
        if len(was.holders) > 1:
            return f"{news}. As it stands, {listed(was.holders)} are tied."
        return f"{news}, instead of {was.holders[0]}." if was.holders else f"{news}."


class Played(NamedTuple):
    week: int
    title: str
    score: str  # with its winner, once it has one
    final: bool


@dataclass(frozen=True)
class Outcome:
    honors: dict[str, Honor]
    side_prizes: dict[str, tuple[str, ...]]  # by what they are for: who shares each
    misplaced: list[Prize]  # handed to a team that is not the winner
    seeding: list[int]
    playoff_week: int | None  # its row's id
    playoff_games: dict[int, str]  # those with a scorecard or a ruling
    games: dict[int, Played]  # of open nights: those with a hand or a ruling
    unsettled: set[str]  # the keys of honors and side prizes, and "seeds", that play or a tie leaves open

    @classmethod
    def of(cls, league: League) -> "Outcome":
        season, names = Season(league), league.names

        def named(*teams: int | None) -> tuple[str, ...]:
            return tuple(sorted(names[team] for team in teams if team))

        def top(standings: Standings) -> tuple[str, ...]:
            return named(standings.winner.team) if standings.winner else named(*standings.level_for_prize)

        # Keyed apart from their titles, which change when a week closes or reopens.
        honors, playoff_games = {}, {}
        for night in season.regular_nights:
            number, role = night.week.number, "leader" if night.week.status == "open" else "winner"
            honors[f"week {number}"] = Honor(f"The {role} of {night.week.name}", top(night.standings))
        side_prizes = {
            _side_prize_key(prize, night): named(*teams)
            for night in season.closed_nights
            for prize, teams in night.side_prizes
        }
        if not league.is_single_night:
            title = "The season winner" if season.finished else "The season's leader"
            honors["season"] = Honor(title, top(season.standings))
        week = league.playoff_week
        if week and season.bracket:
            champion, night = season.bracket.champion, season.night(week)
            honors["playoffs"] = Honor("The playoff champion", named(champion))
            played = (game for game in night.games if game.ruling or night.scorecards_of(game))
            playoff_games = {game.id: game.title for game in played}
        if not league.is_single_night:
            honors["prize"] = Honor("The winner of the league's prize", named(season.prize_winner))
        misplaced = [prize for prize in handed_over(season) if not prize.stands]
        seeding = season.seeding if season.finished or league.seeds else []
        begun = (each for each in league.weeks if each.status == "open" and each.active_at)
        games = {key: game for each in begun for key, game in _played(season.night(each))}
        playoff_week, unsettled = week.id if week else None, set(_unsettled(season))
        return cls(honors, side_prizes, misplaced, seeding, playoff_week, playoff_games, games, unsettled)

    def decided(self) -> "Outcome":
        """Without whatever has no winner yet."""
        honors = {key: honor for key, honor in self.honors.items() if len(honor.holders) == 1}
        return replace(
            self,
            honors={key: honor for key, honor in honors.items() if key not in self.unsettled},
            side_prizes={key: who for key, who in self.side_prizes.items() if key not in self.unsettled},
            seeding=[] if "seeds" in self.unsettled else self.seeding,
        )


def _side_prize_key(prize: SidePrize, night: Night) -> str:
    return f"{side_prize_name(prize)} in {night.week.name}"


def _unsettled(season: Season) -> Iterator[str]:
    for night in season.regular_nights:
        if night.week.status == "open" or night.standings.level_for_prize:
            yield f"week {night.week.number}"
            yield from (_side_prize_key(prize, night) for prize in night.week.rules.side_prizes)
    if not season.finished:
        yield "season"
    if (season.finished or season.league.seeds) and season.tied:
        yield "seeds"


def _played(night: Night) -> Iterator[tuple[int, Played]]:
    league = night.week.league
    for game in night.games:
        judged = night.judged(game)
        if judged.result or judged.has_lines:
            winner = judged.result and judged.result.winner
            to = f" to {league.side_name(game.sides.on(winner))}" if winner else ""
            yield game.id, Played(night.week.number, game.title, f"{judged.score}{to}", bool(judged.result))


def overturned(league: League, before: Outcome, after: Outcome, at_risk: Collection[int]) -> Iterator[str]:
    """What was played or decided, and would not stand. Games `at_risk` may be lost, whatever `after` says."""
    still_open = {week.number for week in league.weeks if week.status == "open"}
    for key, was in before.games.items():
        if was.week not in still_open:
            continue
        now = None if key in at_risk else after.games.get(key)
        if now is None and key not in before.playoff_games:  # of which `differences` tells
            yield f"{was.title} would be set aside at {was.score}, unless the same sides are seated again."
        elif now and was.final and not now.final:
            yield f"{was.title} would no longer be final at {was.score}."
        elif now and was.final and now.score != was.score:
            yield f"{was.title} would be {now.score}, instead of {was.score}."
    yield from differences(league, before.decided(), after)


def differences(league: League, before: Outcome, after: Outcome) -> Iterator[str]:
    for key, honor in after.honors.items():
        if (was := before.honors.get(key)) and was.holders != honor.holders:
            yield honor.instead_of(was)
    for what, holders in after.side_prizes.items():
        if holders != (held := before.side_prizes.get(what, holders)):
            now, then = (listed(names or ["nobody"]) for names in (holders, held))
            yield f"The prize for {what} would go to {now}, instead of {then}."

    lost = [prize for prize in after.misplaced if prize not in before.misplaced]
    for occasion in dict.fromkeys(prize.occasion(league) for prize in lost):
        given = listed(
            f"{prize.recipient} ({prize.text})" for prize in lost if prize.occasion(league) == occasion
        )
        yield f"The prize for {occasion} has already been handed out, to {given}."

    names = league.names
    moves = [
        f"{names[team]} to {seed}"
        for seed, team in enumerate(after.seeding, 1)
        if before.seeding and before.seeding[seed - 1 : seed] != [team]
    ]
    if moves:
        more = [f"{len(moves) - SEEDS_NAMED} more"] if len(moves) > SEEDS_NAMED else []
        stays = " The bracket stays as it is until you seed again." if league.seeds else ""
        yield f"The seeds would change: {listed(moves[:SEEDS_NAMED] + more)}.{stays}"

    for game_id, title in before.playoff_games.items():
        if game_id not in after.playoff_games and before.playoff_week == after.playoff_week:
            yield f"{title} would be set aside: its score would count for nobody."
