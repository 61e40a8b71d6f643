"""Previews: what a change would do, found by making it and throwing it away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from upcard.state.outcome import Outcome, differences, overturned
from upcard.storage.database import db
from upcard.storage.models import League

from .leagues import changing, reading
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
    showing: Callable[[League], dict[str, Any]] | None = None  # more of them, from the league as it would be
    at_risk: list[int] = field(default_factory=list)  # games that chance may spare in the preview alone

    def forcing(self, force: bool) -> bool:
        """Whether to go past a warning. A preview always does, to tell what lies beyond it."""
        return force or self.preview

    @contextmanager
    def making(self, fits_in_memory: Callable[[League], bool] | None = None) -> Iterator[League]:
        """As `changing`. A preview keeps nothing, and leaves the block by raising `Previewed`.

        The lock holds up every table. So a slow change may say when it needs neither new rows nor settling,
        and its preview then works on a snapshot.
        """
        if not self.preview:
            with changing(self.slug) as league:
                yield league
            return
        if fits_in_memory:
            with reading(self.slug) as league, db.session.no_autoflush:
                if fits_in_memory(league):
                    before = Outcome.of(league)
                    yield league
                    raise self._previewed(league, before)
        with changing(self.slug, keep=False) as league:
            before = Outcome.of(league)
            yield league
            settle(league)
            raise self._previewed(league, before)

    def _previewed(self, league: League, before: Outcome) -> Previewed:
        after = Outcome.of(league)
        changes = [*self.effects, *differences(league, before, after)]
        overturns = list(overturned(league, before, after, self.at_risk))
        shown = self.showing(league) if self.showing else {}
        return Previewed({**self.findings, **shown, "changes": changes, "overturns": overturns})
