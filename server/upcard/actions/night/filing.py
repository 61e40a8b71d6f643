"""Writing down one version of a scorecard. What it means for its game is the business of scorecards.py."""

from datetime import datetime
from typing import Any, NamedTuple

from upcard.access.actors import Who, current_actor
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Invalid
from upcard.state.moves import Place
from upcard.storage import scorecard_store as store
from upcard.storage.scorecard_json import side_columns
from upcard.storage.scorecard_store import Record


class Address(NamedTuple):
    """How a scorecard finds its game."""

    week_id: int
    round: int
    pair: str


class Filing:
    def __init__(
        self, league: Record, week_id: int, key: str, contents: dict[str, Any], now: datetime
    ) -> None:
        self.league, self.key, self.contents, self.now = league, key, contents, now
        self.place = place = Place.of(contents)
        self.address = Address(week_id, place.round, place.pair)
        nearby = store.run(store.NEARBY_SCORECARDS, league=league.id, key=key, **self.address._asdict()).all()
        self.held = next((scorecard for scorecard in nearby if scorecard.key == key), None)
        self.here = [
            scorecard
            for scorecard in nearby
            if (scorecard.week_id, scorecard.round, scorecard.pair) == self.address
        ]
        self.arrives = all(scorecard.key != key for scorecard in self.here)

    def keep_for_history(self, held: Record, device: str) -> None:
        known = store.run(store.VERSION, scorecard=held.id, version=self.contents["version"]).first()
        if known is None:
            store.run(store.UPDATE_SCORECARD, row=held.id, versions_held=self._one_more_version())
            self._add_version(held.id, device)
        elif known.contents != self.contents:
            raise Conflict(
                f"Version {self.contents['version']} of this scorecard was sent with other contents.",
                code="version_conflict",
                fields={"stored": held.version},
            )

    def _add_version(self, card_id: int, device: str) -> None:
        sent = {"version": self.contents["version"], "contents": self.contents, "received_at": self.now}
        store.run(store.ADD_VERSION, card_id=card_id, device=device, **sent)

    def _one_more_version(self) -> int:
        versions: int = self.held.versions_held + 1 if self.held else 1
        if versions > limits.SCORECARD_VERSIONS:
            most = limits.SCORECARD_VERSIONS
            raise Invalid(f"A scorecard can have at most {most} versions.", code="too_many_versions")
        return versions

    def store_latest(self, device: str) -> int:
        """Make this the scorecard's latest version, and give its row's id."""
        columns = {
            "version": self.contents["version"],
            "versions_held": self._one_more_version(),
            "contents": self.contents,
            "received_at": self.now,
            **self.keeper(),
        }
        # Only what changed is written: each indexed column costs the commit another page.
        if self.arrives:
            columns |= {**self.address._asdict(), **side_columns(self.place.sides), "filed_at": self.now}
        if self.held is None:
            added = store.run(store.ADD_SCORECARD, league_id=self.league.id, key=self.key, **columns)
            card_id: int = added.inserted_primary_key.id
        else:
            card_id = self.held.id
            store.run(store.UPDATE_SCORECARD, row=card_id, **columns)
        self._add_version(card_id, device)
        return card_id

    def keeper(self) -> dict[str, Any]:
        """Whose phone this is. A team's pass says so, and one with the room's pass may."""
        actor = current_actor()
        team = actor.team or self.contents.get("kept_by")
        if team in self.place.sides.members:
            return {"kept_by": team, "by_organizer": False}
        return {"kept_by": None, "by_organizer": actor.role != Who.SCORER}
