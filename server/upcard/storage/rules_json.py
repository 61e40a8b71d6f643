"""A league's rules as they are sent and stored. Rules stored before a key existed take its default."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from upcard_engine import Rules, SidePrize


def read_rules(stored: Mapping[str, Any]) -> Rules:
    prizes = tuple(map(read_side_prize, stored.get("side_prizes", ())))
    return Rules(**{**stored, "side_prizes": prizes})


def write_rules(rules: Rules) -> dict[str, Any]:
    return {**asdict(rules), "side_prizes": [write_side_prize(prize) for prize in rules.side_prizes]}


def read_side_prize(prize: Mapping[str, Any]) -> SidePrize:
    return SidePrize(prize["for"], prize["prize"], prize.get("place"))


def write_side_prize(prize: SidePrize) -> dict[str, Any]:
    place = {} if prize.place is None else {"place": prize.place}
    return {"for": prize.for_, **place, "prize": prize.prize}
