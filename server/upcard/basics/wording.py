"""Pieces of the sentences that people read."""

from collections.abc import Iterable


def listed(words: Iterable[str], joint: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last
