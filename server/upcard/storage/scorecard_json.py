"""A scorecard as it is sent and stored, and as the engine reads it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from upcard.basics.times import stamp
from upcard_engine import Hand, Line, Misdeal, Renege, Score, Scorecard, ScoreLine, Sides


def read_sides(named: Mapping[str, Any]) -> Sides:
    """From anything with `teams` and perhaps `partners`."""
    teams, partners = named["teams"], named.get("partners") or {}
    return Sides.of(teams["a"], teams["b"], partners.get("a"), partners.get("b"))


def side_columns(sides: Sides) -> dict[str, int | None]:
    (team_a, partner_a), (team_b, partner_b) = ((*side, None, None)[:2] for side in sides)
    return {"team_a": team_a, "team_b": team_b, "partner_a": partner_a, "partner_b": partner_b}


def write_sides(sides: Sides) -> dict[str, Any]:
    a, b, partner_a, partner_b = side_columns(sides).values()
    return {"teams": {"a": a, "b": b}, "partners": {"a": partner_a, "b": partner_b} if partner_a else None}


def read_scorecard(key: str, contents: Mapping[str, Any]) -> Scorecard:
    sides = read_sides(contents)
    return Scorecard(
        key,
        contents["version"],
        tuple(read_line(line, sides) for line in contents["lines"]),
        tuple(read_line(line, sides) for line in contents["struck"]),
        contents["seen"],
        read_start(contents),
        contents["done"],
    )


def read_start(contents: Mapping[str, Any]) -> datetime | None:
    started_at = contents.get("started_at")
    return datetime.fromisoformat(started_at) if started_at else None


def read_line(line: Mapping[str, Any], sides: Sides) -> Line:
    at = datetime.fromisoformat(line["at"])
    match line["kind"]:
        case "hand":
            maker, alone, by = line["maker"], "alone" in line, line.get("alone_by")
            alone_by = by if alone and by in sides.on(maker) else None
            return Hand(at, maker, line["result"], alone, "defended_alone" in line, alone_by)
        case "renege":
            return Renege(at, line["by"], "against_loner" in line)
        case "score":
            return ScoreLine(at, Score(line["a"], line["b"]), line.get("hands"), line.get("winner"))
    return Misdeal(at)


def write_line(line: Line) -> dict[str, Any]:
    """A line as JSON. What is false or unknown is left out, so one line has one spelling."""
    at = stamp(line.at)
    match line:
        case Hand():
            flags = _given(alone=line.alone, defended_alone=line.defended_alone, alone_by=line.alone_by)
            return {"kind": "hand", "at": at, "maker": line.maker, "result": line.result, **flags}
        case Renege():
            return {"kind": "renege", "at": at, "by": line.by, **_given(against_loner=line.against_loner)}
        case ScoreLine():
            more = _given(hands=line.hands, winner=line.winner)
            return {"kind": "score", "at": at, **line.score._asdict(), **more}
    return {"kind": "misdeal", "at": at}


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None and value is not False}
