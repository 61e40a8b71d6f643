"""The shape of what the organizer is told. Everyone can read it, so it holds nothing private."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from upcard.storage.models import Game, Week


@dataclass(frozen=True)
class Choice:
    """One way to settle a notice, as a request that is ready to send."""

    label: str
    method: str
    path: str
    body: dict[str, Any] = field(default_factory=dict)
    previews: bool = False


@dataclass(frozen=True)
class Notice:
    key: str  # its kind, then whatever makes it new: a dismissed key stays dismissed
    message: str
    round: int | None = None
    game: int | None = None
    teams: tuple[int, ...] = ()
    blocks_close: bool = False
    choices: tuple[Choice, ...] = ()

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


def week_path(week: Week) -> str:
    return f"/api/v1/leagues/{week.league.slug}/weeks/{week.number}"


def dismissal(week: Week, key: str, label: str) -> Choice:
    return Choice(label, "POST", f"{week_path(week)}/dismissals", {"key": key})


def reopening(week: Week) -> Choice:
    return Choice("Reopen the night", "POST", f"{week_path(week)}/reopen")


def game_title(game: Game, names: Mapping[int, str]) -> str:
    return f"{names[game.team_a]} v {names[game.team_b]} (round {game.round.number}, table {game.table})"
