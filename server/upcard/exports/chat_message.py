"""A night's news, ready to paste into the group chat."""

from collections.abc import Iterator

from upcard.basics.wording import listed
from upcard.state.explanations import side_prize_name, why_it_won
from upcard.state.night import Night
from upcard.state.prizes import why_passed_down
from upcard.state.season import Season
from upcard.state.week_names import day_name, entrant_word
from upcard.storage.models import Week
from upcard_engine.reasons import counted


def chat_message(season: Season, public_page: str | None) -> str:
    """About the latest closed night, or before any, just the first date."""
    league = season.league
    week = next((week for week in reversed(league.weeks) if week.status == "closed"), None)
    paragraphs = [[league.name]]
    if week:
        paragraphs = [
            [f"{league.name}: {_when(season, week)}"],
            [*_night_winner(season, week), *_season_winner(season)],
            list(side_prize_lines(season.night(week))),
            list(_standings(season)),
        ]
    link = [f"All the results: {public_page}"] if public_page else []
    paragraphs.append([*_next_night(season, week), *link])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def side_prize_lines(night: Night) -> Iterator[str]:
    names = night.week.league.names
    for prize, teams in night.side_prizes:
        if teams:
            what = f" ({prize.prize})" if prize.prize else ""
            yield f"{side_prize_name(prize).capitalize()}{what}: {listed(names[team] for team in teams)}"


def _when(season: Season, week: Week) -> str:
    return day_name(week.date) if season.league.is_single_night else f"{week.name}, {day_name(week.date)}"


def _night_winner(season: Season, week: Week) -> Iterator[str]:
    league, standings = season.league, season.night(week).standings

    def with_players(team: int) -> str:
        name, players = league.team(team).name, " & ".join(league.team(team).lineup(week.number))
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
        yield f"The top {entrant_word(week.rules)}s are tied, so high card will decide the winner."


def _season_winner(season: Season) -> Iterator[str]:
    names, standings = season.league.names, season.standings
    if season.finished and standings.winner and not season.league.is_single_night:
        yield f"🏆 Season winner: {names[standings.winner.team]}\n{why_it_won(standings, names)}"
        yield from _prize_passing_down(season, "season")


def _prize_passing_down(season: Season, won_by: str) -> Iterator[str]:
    rules = season.league.rules
    if rules.league_prize and rules.league_prize_goes_to == won_by and (why := why_passed_down(season)):
        yield why


def _standings(season: Season) -> Iterator[str]:
    league, standings = season.league, season.standings
    title = "Final season standings" if season.finished else "Season standings"
    if season.league.is_single_night:
        title, standings = "Standings", season.regular_nights[0].standings
    has_ties = any(record.ties for record in standings.records.values())
    best = f", best {counted(league.rules.best_weeks, 'week')}" if league.rules.best_weeks else ""
    yield f"{title} (won–lost{'–tied' if has_ties else ''}{best}):"

    names = league.names
    notes = dict.fromkeys(standings.barred, " (not eligible)")
    notes |= dict.fromkeys(names.keys() - league.current_week.members, " (withdrawn)")
    for place in standings.places:
        record = standings.records[place.team]
        games = f"{record.wins}–{record.losses}" + (f"–{record.ties}" if has_ties else "")
        points = counted(record.points_for, "point")
        figures = f"{points}, {games}" if standings.rank_by == "points" else f"{games}, {points}"
        yield f"{place.rank}. {names[place.team]}: {figures}{notes.get(place.team, '')}"


def _next_night(season: Season, last: Week | None) -> Iterator[str]:
    ahead = [
        week
        for week in season.league.weeks
        if week.status == "open" and (not last or week.number > last.number)
    ]
    if ahead:
        starts = ahead[0].starts
        hour = (
            f" at {starts.hour % 12 or 12}:{starts:%M} {'am' if starts.hour < 12 else 'pm'}" if starts else ""
        )
        yield f"Next: {_when(season, ahead[0])}{hour}."
