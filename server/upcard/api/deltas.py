"""What turns one JSON value into another. client/deltas.js applies it.

A delta is `[value]`, which replaces; or an object of deltas, by key or by place in a list. A list's may also
have `splices`, each `[start, count, *items]`, which are made first and in order.
"""

from difflib import SequenceMatcher
from typing import Any

IDENTIFYING = ("id", "team", "key", "number")


def delta(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: delta(old[key], value) for key, value in new.items() if _differs(old[key], value)}
    if isinstance(old, list) and isinstance(new, list):
        return _list_delta(old, new)
    return [new]


def _list_delta(old: list[Any], new: list[Any]) -> dict[Any, Any]:
    """Items are matched by who they are, so a team that climbs the standings does not resend the rest."""
    changes: dict[Any, Any] = {}
    matcher = SequenceMatcher(None, list(map(_identity, old)), list(map(_identity, new)), autojunk=False)
    for kind, old_start, old_stop, start, stop in matcher.get_opcodes():
        if kind != "equal":
            changes.setdefault("splices", []).append([start, old_stop - old_start, *new[start:stop]])
            continue
        for place, before in enumerate(old[old_start:old_stop], start):
            if _differs(before, new[place]):
                changes[place] = delta(before, new[place])
    return changes


def _differs(old: Any, new: Any) -> bool:
    return old is not new and old != new


def _identity(item: Any) -> object:
    if isinstance(item, dict):
        return next((str(item[key]) for key in IDENTIFYING if key in item), None)
    return None if isinstance(item, list | tuple) else item
