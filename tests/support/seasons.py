"""Playing whole nights at a stroke, and reading what comes of them."""

import csv
import io


def play(league, week, order=None, close=True):
    """Two rounds between four teams, which finish in order: 2–0, 1–1 with 17 points, 1–1 with 13, 0–2."""
    first, second, third, fourth = order or league.ids
    night = league.night(week)
    night.beats(1, first, second, 10, 7)
    night.beats(1, third, fourth, 10, 1)
    night.beats(2, first, third, 10, 3)
    night.beats(2, second, fourth, 10, 2)
    if close:
        night.close()
    return night


def winner(night):
    won = night.read()["winner"]
    return won and night.league.name(won["team"])


def records(league):
    return {row["name"]: (row["wins"], row["losses"]) for row in league.standings()["standings"]}


def csv_rows(league, name):
    answer = league.api.holding(None).call("GET", f"{league.path}/{name}.csv")
    assert answer.status == 200
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"), newline="")))


def calendar(league):
    return [(week["date"], week["status"]) for week in league.api.get(league.path)["weeks"]]


def logged(league):
    """Newest first."""
    return [entry["what"] for entry in league.api.get(f"{league.path}/activity")["activity"]]
