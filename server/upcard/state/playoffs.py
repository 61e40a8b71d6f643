"""How the playoffs stand."""

from collections.abc import Iterator

from upcard.basics.refusals import NotFound
from upcard.basics.wording import listed
from upcard.storage.models import League, Week
from upcard_engine.bracket import rounds_needed
from upcard_engine.reasons import counted

from .night import Night
from .notices import Choice, Notice, dismissal
from .season import Season


def playoff_week(league: League) -> Week:
    if league.playoff_week is None:
        raise NotFound(f"{league.name} has no playoffs.", code="no_playoffs")
    return league.playoff_week


def started(season: Season) -> bool:
    night = season.night(playoff_week(season.league))
    return any(
        judged.has_lines or (judged.game.ruling and not judged.game.ruling.forfeit)
        for judged in night.judged_games
    )


def warnings(season: Season) -> Iterator[str]:
    week = playoff_week(season.league)
    teams = len(season.league.seeds or season.seeding)
    needed, usual = rounds_needed(teams), week.rules.games_per_night
    if teams and needed > usual:
        yield (
            f"{teams} teams need {needed} rounds, and a night has {counted(usual, 'game')}. "
            f"The top {2**usual} would fit."
        )
    still_open = [str(night.week.number) for night in season.regular_nights if night.week.status == "open"]
    if still_open:
        weeks = f"Week {still_open[0]} is" if len(still_open) == 1 else f"Weeks {listed(still_open)} are"
        yield f"{weeks} still open, so the seeds could change."


def seeds_changed(season: Season) -> list[Notice]:
    """That the seeds no longer follow from the standings. A correction never reseeds by itself."""
    league, week = season.league, playoff_week(season.league)
    if not league.seeds or week.status != "open":
        return []
    if season.seeding == league.seeds and not season.tied_for_seeds:
        return []
    key = f"seeds_changed:{hash(tuple(season.seeding))}"
    remedy = "Seed the playoffs again to follow it."
    if started(season):
        remedy = "Play has begun, so the bracket stands."
    message = f"The seeds no longer match the standings, or who is here. {remedy}"
    notice = Notice(key, message, choices=(dismissal(key, "Keep the bracket"),))
    return [] if key in week.dismissed else [notice]


def walkovers(night: Night) -> Iterator[Notice]:
    """Games that would wait forever, since the bracket goes on pairing a team that has withdrawn."""
    week, members = night.week, set(night.week.members)
    for game in night.games if week.playoff and week.status == "open" else ():
        gone = [side for side, team in (("a", game.team_a), ("b", game.team_b)) if team not in members]
        if gone and night.judged(game).status == "waiting":
            names, teams = week.league.names, (game.team_a, game.team_b)
            who = listed(names[team] for team in teams if team not in members)
            staying = next((names[team] for team in teams if team in members), None)
            label = f"Give {staying} the walkover" if staying else "Both forfeit"
            choice = Choice(label, "rule", {"forfeit": gone[0] if staying else "both"}, previews=True)
            message = f"{game.title} cannot be played, because {who} withdrew."
            yield Notice(f"walkover:{game.id}", message, game.round.number, game.id, teams, choices=(choice,))
