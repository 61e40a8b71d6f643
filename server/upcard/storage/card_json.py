"""A scorecard as it is sent and stored, and as the engine reads it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from upcard.basics.times import stamp
from upcard_engine import Hand, Line, Misdeal, Renege, Score, Scorecard, ScoreLine


def read_card(key: str, contents: Mapping[str, Any]) -> Scorecard:
    started_at = contents.get("started_at")
    return Scorecard(
        key,
        contents["version"],
        tuple(map(read_line, contents["lines"])),
        tuple(map(read_line, contents["struck"])),
        contents["seen"],
        datetime.fromisoformat(started_at) if started_at else None,
        contents["done"],
    )


def read_line(line: Mapping[str, Any]) -> Line:
    at = datetime.fromisoformat(line["at"])
    match line["kind"]:
        case "hand":
            return Hand(
                at,
                line["maker"],
                line["result"],
                "alone" in line,
                "defended_alone" in line,
                line.get("alone_by"),
            )
        case "renege":
            return Renege(at, line["by"], "against_loner" in line)
        case "score":
            return ScoreLine(at, Score(line["a"], line["b"]), line.get("hands"), line.get("winner"))
    return Misdeal(at)


def write_line(line: Line) -> dict[str, Any]:
    """What is false or unknown is left out, so one line has one spelling."""
    at = stamp(line.at)
    match line:
        case Hand():
            flags = _given(alone=line.alone, defended_alone=line.defended_alone, alone_by=line.alone_by)
            return {"kind": "hand", "at": at, "maker": line.maker, "result": line.result, **flags}
        case Renege():
            return {"kind": "renege", "at": at, "by": line.by, **_given(against_loner=line.against_loner)}
        case ScoreLine():
            return {
                "kind": "score",
                "at": at,
                **line.score._asdict(),
                **_given(hands=line.hands, winner=line.winner),
            }
    return {"kind": "misdeal", "at": at}


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None and value is not False}
