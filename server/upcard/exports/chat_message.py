"""A night's news, ready to paste into the group chat."""

from collections.abc import Iterator

from upcard.state.explanations import why_it_won
from upcard.state.prizes import why_passed_down
from upcard.state.season import Season
from upcard.state.week_names import day_name, week_name
from upcard.storage.models import Week
from upcard_engine.reasons import counted

RANKS_LISTED = 5


def chat_message(season: Season, public_page: str) -> str:
    """About the latest closed night, or before any, just the first date."""
    league = season.league
    week = next((week for week in reversed(league.weeks) if week.status == "closed"), None)
    paragraphs = [
        [f"{league.name}: {week_name(week)}, {day_name(week.date)}" if week else league.name],
        [*_night_winner(season, week), *_season_winner(season)] if week else [],
        list(_standings(season)) if week else [],
        [*_next_night(season, week), f"All the results: {public_page}"],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _night_winner(season: Season, week: Week) -> Iterator[str]:
    league, standings = season.league, season.night(week).standings

    def with_players(team: int) -> str:
        name, players = league.names[team], " & ".join(league.team(team).lineup(week.number))
        return name if players in ("", name) else f"{name} ({players})"

    if week.playoff:
        champion = season.bracket and season.bracket.champion
        yield (
            f"🏆 Playoff champion: {with_players(champion)}" if champion else "The playoffs have no champion."
        )
        yield from _prize_passing_down(season, "playoffs")
    elif standings.winner:
        yield f"🏆 Winner: {with_players(standings.winner.team)}\n{why_it_won(standings, league.names)}"
    elif standings.level_for_prize:
        yield "The top teams are tied, so high card will decide the winner."


def _season_winner(season: Season) -> Iterator[str]:
    names, standings = season.league.names, season.standings
    if season.finished and standings.winner:
        yield f"🏆 Season winner: {names[standings.winner.team]}\n{why_it_won(standings, names)}"
        yield from _prize_passing_down(season, "season")


def _prize_passing_down(season: Season, won_by: str) -> Iterator[str]:
    rules = season.league.rules
    if rules.league_prize and rules.league_prize_goes_to == won_by and (why := why_passed_down(season)):
        yield why


def _standings(season: Season) -> Iterator[str]:
    yield "Final season standings:" if season.finished else "Season standings:"
    names, standings = season.league.names, season.standings
    for place in standings.places:
        if place.rank <= RANKS_LISTED:  # by rank, so that the cut never falls between tied teams
            record, note = (
                standings.records[place.team],
                " (not eligible)" if place.team in standings.barred else "",
            )
            figures = f"{record.wins}–{record.losses}, {counted(record.points_for, 'point')}"
            yield f"{place.rank}. {names[place.team]}: {figures}{note}"


def _next_night(season: Season, last: Week | None) -> Iterator[str]:
    ahead = [
        week
        for week in season.league.weeks
        if week.status == "open" and (not last or week.number > last.number)
    ]
    if ahead:
        yield f"Next: {week_name(ahead[0])}, {day_name(ahead[0].date)}."
