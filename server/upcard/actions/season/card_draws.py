"""Recording the high-card draws that part tied teams, for a week's prize, the season's or a seed."""

from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom

from upcard.actions.activity import record
from upcard.basics.refusals import Conflict, Invalid, NotFound
from upcard.basics.wording import listed
from upcard.state.night import Night
from upcard.state.season import Season
from upcard.storage.models import League, Week
from upcard_engine import Standings
from upcard_engine.card_draws import Level, deal_cards

Cards = Mapping[int, str]


def draw_for_week(week: Week, cards: Cards | None) -> None:
    def pending() -> tuple[Standings, list[Level]]:
        standings = Night(week).standings
        return standings, list(filter(None, [standings.level_for_prize]))

    _draw(week.league, week, week.name, pending, cards)


def draw_for_season(league: League, cards: Cards | None) -> None:
    def pending() -> tuple[Standings, list[Level]]:
        season = Season(league)
        # Real cards may part any tied teams: who will be at the playoffs may not be known yet.
        everyone = season.standings.level_for_seeds(league.names) if cards else []
        return season.standings, season.tied + everyone

    _draw(league, league, "the season", pending, cards)


def take_back(holder: League | Week, number: int) -> None:
    """Void a draw that was mistyped, and the later ones of the same teams, which hung on it."""
    league, title = (holder.league, holder.name) if isinstance(holder, Week) else (holder, "the season")
    if not 1 <= number <= len(holder.card_draws):
        raise NotFound("There is no such high-card draw.")
    earlier, (mistake, *later) = holder.card_draws[: number - 1], holder.card_draws[number - 1 :]
    if mistake["void"]:
        return
    teams = {card["team"] for card in mistake["cards"]}
    holder.card_draws = earlier + [
        {**draw, "void": True} if any(card["team"] in teams for card in draw["cards"]) else draw
        for draw in (mistake, *later)
    ]
    who = listed(sorted(league.team(team).name for team in teams))
    record(league, f"Took back the high-card draw of {who} for {title}.")


def _draw(
    league: League,
    holder: League | Week,
    title: str,
    pending: Callable[[], tuple[Standings, list[Level]]],
    cards: Cards | None,
) -> None:
    """Record `cards`; with none, the app draws until nobody is tied."""
    league.check_teams(cards or ())
    names = league.names
    standings, groups = pending()
    if not groups:
        raise Conflict("Nobody is tied, so there is nothing to draw for.", code="not_level")
    while groups:
        for drawn in _split(cards, groups, names) if cards else _deal(groups):
            holder.card_draws = [
                *holder.card_draws,
                {
                    "level": sorted(standings.level_with(min(drawn))),
                    "cards": [{"team": team, "rank": rank} for team, rank in drawn.items()],
                    "by_app": cards is None,
                    "void": False,
                },
            ]
            shown = ", ".join(f"{names[team]} {rank}" for team, rank in drawn.items())
            record(league, f"High card for {title}: {shown}.")
        groups = [] if cards else pending()[1]


def _deal(groups: Sequence[Level]) -> list[Cards]:
    """A group inside another waits: the larger one's cards will part it too."""
    whole = [group for group in groups if not any(group < other for other in groups)]
    apart = [group for n, group in enumerate(whole) if all(group.isdisjoint(other) for other in whole[:n])]
    return [deal_cards(group, SystemRandom()) for group in apart]


def _split(cards: Cards, groups: Sequence[Level], names: Mapping[int, str]) -> list[Cards]:
    """The cards, one part for each tied group. Every team of a group draws, and no other."""
    left, parts = dict(cards), []
    for group in sorted(groups, key=len, reverse=True):
        if group <= left.keys():
            parts.append({team: left.pop(team) for team in cards if team in group})
    if left:
        wanted = next((group for group in groups if not group.isdisjoint(left)), groups[0])
        who = listed(sorted(names[team] for team in wanted))
        raise Invalid(f"{who} are tied: each of them draws one card, and nobody else.", code="wrong_teams")
    return list(parts)
