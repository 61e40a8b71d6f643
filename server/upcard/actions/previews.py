"""Previews: what a change would do, found by making it and throwing it away."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from upcard.state.outcome import Outcome, differences
from upcard.storage.models import League

from .leagues import changing
from .settling import settle


class Previewed(Exception):
    """Ends a preview, so that nothing meant to follow the real change can run."""

    def __init__(self, findings: dict[str, Any]) -> None:
        self.findings = findings


@dataclass
class Change:
    """A change to a league, which is either made or only previewed."""

    slug: str
    preview: bool
    effects: list[str] = field(default_factory=list)  # a preview tells these before the winners and seeds
    findings: dict[str, Any] = field(default_factory=dict)  # whatever else a preview has to report

    @contextmanager
    def making(self) -> Iterator[League]:
        """As `changing`. A preview keeps nothing, and leaves the block by raising `Previewed`."""
        if not self.preview:
            with changing(self.slug) as league:
                yield league
            return
        with changing(self.slug, keep=False) as league:
            before = Outcome.of(league)
            yield league
            settle(league)
            changes = [*self.effects, *differences(league, before, Outcome.of(league))]
        raise Previewed({**self.findings, "changes": changes})
