"""What a correction would change, found by making it and throwing it away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from upcard.leagues import changing
from upcard.night.notices import game_title
from upcard.storage.models import League
from upcard.wording import listed
from upcard_engine import Standings

from .season import Season
from .settling import settle

Change = Callable[[League], object]
SEEDS_NAMED = 6


@dataclass(frozen=True)
class Outcome:
    """All that hangs on a league's results."""

    holders: dict[str, str]  # who holds each title
    weekly_winners: dict[int, int | None]
    prize_winner: int | None
    seeding: list[int]
    playoff_games: dict[int, str]  # those with a card or a ruling

    @classmethod
    def of(cls, league: League) -> "Outcome":
        season, names = Season(league), league.names

        def top(standings: Standings) -> str:
            if standings.level_for_prize:
                level = listed(sorted(names[team] for team in standings.level_for_prize), "or")
                return f"{level}, by a card draw"
            return names[standings.winner.team] if standings.winner else "nobody"

        holders, weekly_winners, playoff_games = {}, {}, {}
        for night in season.regular_nights:
            week, winner = night.week, night.standings.winner
            weekly_winners[week.number] = winner.team if winner else None
            holders[f"The {'leader' if week.status == 'open' else 'winner'} of week {week.number}"] = top(
                night.standings
            )
        holders["The season winner" if season.finished else "The season's leader"] = top(season.standings)
        if league.playoff_week and season.bracket:
            champion, night = season.bracket.champion, season.night(league.playoff_week)
            holders["The playoff champion"] = names[champion] if champion else "nobody yet"
            played = (game for game in night.games if game.ruling or night.cards_of(game))
            playoff_games = {game.id: game_title(game, names) for game in played}
        prize = season.prize_winner
        holders["The winner of the league's prize"] = names[prize] if prize else "nobody yet"
        seeding = season.seeding if season.finished or league.seeds else []
        return cls(holders, weekly_winners, prize, seeding, playoff_games)


def what_would_change(slug: str, change: Change) -> list[str]:
    with changing(slug, keep=False) as league:
        before = Outcome.of(league)
        change(league)
        settle(league)
        return list(_differences(league, before, Outcome.of(league)))


def _differences(league: League, before: Outcome, after: Outcome) -> Iterator[str]:
    for title, holder in after.holders.items():
        if before.holders.get(title, holder) != holder:
            yield f"{title} would be {holder}, instead of {before.holders[title]}."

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
        if game_id not in after.playoff_games:
            yield f"{title} would be set aside: its score would count for nobody."
