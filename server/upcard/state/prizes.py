"""The prize ledger: what the results say is owed, beside what has been handed over."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from upcard.storage.models import League, Seat
from upcard.storage.models.prizes import PrizeKind

from .explanations import side_prize_name
from .night import Night
from .season import Season
from .week_names import week_numbered

# In the key of a player's prize that was handed to someone who, it turns out, did not play that night.
MISDIRECTED = "-was-"


@dataclass(frozen=True)
class Prize:
    key: str
    kind: PrizeKind
    week: int | None  # None for the league's prize
    team: int
    recipient: str
    text: str
    handed_at: datetime | None = None
    stands: bool = True  # False once it has gone to a team that is no longer the winner
    won_for: str | None = None  # of a side prize, such as "2nd place"

    def occasion(self, league: League) -> str:
        return week_numbered(league, self.week) if self.week else "the league"


def ledger(season: Season) -> list[Prize]:
    prizes = {prize.key: prize for prize in (*_won(season), *handed_over(season))}
    return sorted(prizes.values(), key=lambda prize: (prize.week is None, prize.week, not prize.stands))


def handed_over(season: Season) -> list[Prize]:
    prizes, handovers = [], season.league.handovers
    weeks = {each.week for each in handovers if each.kind == "side"}
    nights = (night for night in season.regular_nights if night.week.number in weeks)
    side_prizes = {prize.key: prize.won_for for night in nights for prize in _side_prizes(night)}
    for h in handovers:
        if h.kind == "side":
            stands = h.key in side_prizes
        else:
            stands = h.team_id == _ahead(season, h.week) and MISDIRECTED not in h.key
        won_for = side_prizes.get(h.key)
        prizes.append(Prize(h.key, h.kind, h.week, h.team_id, h.recipient, h.text, h.at, stands, won_for))
    return prizes


def player_key(week: int, seat: Seat) -> str:
    return f"week-{week}-player-{seat.id}"


def why_passed_down(season: Season) -> str | None:
    """Why the league's prize is not with the team that came first, if it is not."""
    names, first, winner = season.league.names, season.prize_passed_from, season.prize_winner
    if first is None:
        return None
    fate = f"goes to {names[winner]}" if winner else "passes down"
    return f"{names[first]} is not eligible, so the prize {fate}."


def _won(season: Season) -> Iterator[Prize]:
    """What the results say is owed. A prize with no text is one that the league does not give."""
    league = season.league
    for night in season.closed_nights:
        if night.standings.winner is None:  # the places below hang on its high card too
            continue
        week, rules, team = night.week.number, night.week.rules, league.team(night.standings.winner.team)
        if rules.weekly_prize:
            yield Prize(f"week-{week}-team-{team.id}", "team", week, team.id, team.name, rules.weekly_prize)
        for seat in team.players if rules.player_prize else ():
            yield Prize(
                player_key(week, seat), "player", week, team.id, seat.name_in(week), rules.player_prize
            )
        yield from _side_prizes(night)
    if league.rules.league_prize and not season.league.is_single_night and (winner := season.prize_winner):
        yield Prize(
            f"league-team-{winner}", "league", None, winner, league.names[winner], league.rules.league_prize
        )


def _side_prizes(night: Night) -> Iterator[Prize]:
    week, names = night.week.number, night.week.league.names
    for number, (prize, teams) in enumerate(night.side_prizes, 1):
        for team in teams if prize.prize else ():
            key = f"week-{week}-side-{number}-team-{team}"
            yield Prize(key, "side", week, team, names[team], prize.prize, won_for=side_prize_name(prize))


def _ahead(season: Season, week: int | None) -> int | None:
    """Who is in line for a prize. Reopening a week takes nothing away while the same team leads."""
    if week is None and season.league.rules.league_prize_goes_to == "playoffs":
        return season.prize_winner
    nights = {night.week.number: night for night in season.regular_nights}
    if week is not None and week not in nights:
        return None
    winner = (season.standings if week is None else nights[week].standings).winner
    return winner.team if winner else None
