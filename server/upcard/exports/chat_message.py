"""A night's news, ready to paste into the group chat."""

from collections.abc import Iterator

from upcard.api.views.standings import rows_view, winner_view
from upcard.state.season import Season
from upcard.state.week_names import day_name, week_name
from upcard.storage.models import Week
from upcard_engine.reasons import counted

TOP_OF_THE_TABLE = 5


def chat_message(season: Season, public_page: str) -> str:
    """About the latest closed night, or before any, just the first date."""
    league = season.league
    week = next((week for week in reversed(league.weeks) if week.status == "closed"), None)
    paragraphs = [
        [f"{league.name}: {week_name(week)}, {day_name(week.date)}" if week else league.name],
        list(_winner(season, week)) if week else [],
        list(_table(season)) if week else [],
        [*_next_night(season, week), f"All the results: {public_page}"],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _winner(season: Season, week: Week) -> Iterator[str]:
    league = season.league

    def with_players(team: int) -> str:
        name, players = league.names[team], " & ".join(league.team(team).lineup(week.number))
        return name if players in ("", name) else f"{name} ({players})"

    if week.playoff:
        champion = season.bracket and season.bracket.champion
        yield (
            f"🏆 Playoff champion: {with_players(champion)}" if champion else "The playoffs have no champion."
        )
    elif winner := winner_view(season.night(week).standings, league.names, over=True):
        yield f"🏆 Winner: {with_players(winner['team'])}"
        yield winner["reason"]
    elif season.night(week).standings.level_for_prize:
        yield "The top teams are level, so a card draw will decide the winner."
    if season.finished and (winner := winner_view(season.standings, league.names, over=True)):
        yield f"🏆 Season winner: {league.names[winner['team']]}"
        yield winner["reason"]


def _table(season: Season) -> Iterator[str]:
    yield "Final table:" if season.finished else "Top of the table:"
    # By rank, so that the cut never falls between level teams.
    for row in rows_view(season.standings, season.league.names):
        if row["rank"] <= TOP_OF_THE_TABLE:
            note = "" if row["eligible"] else " (not eligible)"
            figures = f"{row['wins']}–{row['losses']}, {counted(row['points_for'], 'point')}"
            yield f"{row['rank']}. {row['name']}: {figures}{note}"


def _next_night(season: Season, last: Week | None) -> Iterator[str]:
    ahead = [
        week
        for week in season.league.weeks
        if week.status == "open" and (not last or week.number > last.number)
    ]
    if ahead:
        yield f"Next: {week_name(ahead[0])}, {day_name(ahead[0].date)}."
