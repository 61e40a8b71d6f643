"""A league as its open pages have it, and what each must be told to be up to date.

Reading a large week takes as long as fifty hands. So this worker's own hands are applied to the last reading.
"""

import secrets
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock

from upcard.actions.leagues import reading
from upcard.actions.night.scorecards import StoredHand

from .bodies import as_json
from .deltas import delta
from .views import View
from .views.after_a_hand import week_after_a_hand
from .views.for_a_team import teams_in, week_for_a_team
from .views.games import game_view
from .views.leagues import league_view
from .views.weeks import week_view

Audience = int | None  # a team's phones, or None for the pages that show the whole room

EDITIONS_OF_THE_ROOM, EDITIONS_OF_A_TEAM = 8, 50  # kept, for pages that come back to catch up from
HANDS_KEPT = 200  # between readings


@dataclass(eq=False)
class Edition:
    """What one audience is shown, from a revision on."""

    revision: int
    shown: View
    id: str = field(default_factory=lambda: secrets.token_urlsafe(6))
    _told: dict[str | None, bytes] = field(default_factory=dict)

    def since(self, earlier: "Edition | None") -> bytes:
        """The JSON that brings a page here from an earlier edition, or from nothing."""
        key = earlier.id if earlier else None
        if key not in self._told:
            change = delta(earlier and earlier.shown, self.shown)
            self._told[key] = as_json({"id": self.id, "revision": self.revision, "change": change})
        return self._told[key]

    @cached_property
    def whole(self) -> bytes:
        """The JSON of the first release's stream."""
        parts = {name: {**part, "revision": self.revision} for name, part in self.shown.items()}
        return as_json({"revision": self.revision, **parts})


class Feed:
    def __init__(self, slug: str) -> None:
        self.slug, self.revision = slug, -1
        self._league: View = {}
        self._week: View = {}
        self._hands: dict[int, StoredHand] = {}  # by the revision that each came after
        self._editions: dict[Audience, deque[Edition]] = defaultdict(deque)
        self._up_to_date: set[Audience] = set()
        self._catching_up = Lock()

    def note(self, hand: StoredHand) -> None:
        if len(self._hands) < HANDS_KEPT:
            self._hands[hand.follows] = hand

    def catch_up(self, revision: int) -> None:
        with self._catching_up:
            self._apply_hands()
            if self.revision < revision:
                self._read(revision)
                self._apply_hands()

    def edition(self, audience: Audience) -> Edition:
        editions = self._editions[audience]
        if audience not in self._up_to_date:
            week = self._week if audience is None else week_for_a_team(self._week, audience)
            shown = {"league": self._league, "week": week}
            if not editions or editions[-1].shown != shown:
                editions.append(Edition(self.revision, shown))
            if len(editions) > (EDITIONS_OF_THE_ROOM if audience is None else EDITIONS_OF_A_TEAM):
                editions.popleft()
            self._up_to_date.add(audience)
        return editions[-1]

    def earlier(self, audience: Audience, edition_id: str | None) -> Edition | None:
        return next((each for each in self._editions.get(audience, ()) if each.id == edition_id), None)

    def audience(self, team: int | None) -> Audience:
        """All ids that are no team's share one, so that made-up ones cannot fill the memory."""
        return team if team is None or any(each["id"] == team for each in self._league["teams"]) else 0

    def _apply_hands(self) -> None:
        while (hand := self._hands.get(self.revision)) and (week := self._week_after(hand)):
            del self._hands[self.revision]
            self._week, self.revision = week, hand.revision
            self._up_to_date -= {None, *teams_in(game_view(hand.game))}

    def _week_after(self, hand: StoredHand) -> View | None:
        return week_after_a_hand(self._week, hand.game) if self._is_tonights(hand) else None

    def _is_tonights(self, hand: StoredHand) -> bool:
        return bool(hand.game.setting.week == self._week["number"])

    def _read(self, at_least: int) -> None:
        with reading(self.slug) as league:
            revision = max(league.revision, at_least)
            # Pages read much else again when the league's revision changes, so tonight's hands leave it be.
            listed = self._league
            if not self._only_hands_until(revision):
                listed = league_view(league) | {"revision": revision}
            week = week_view(league.current_week)
        del week["revision"]  # an edition's own stands for it
        if listed["teams"] == self._league.get("teams"):
            listed["teams"] = self._league["teams"]  # so that each audience need not compare them again
        self._league, self._week, self.revision = listed, week, revision
        self._hands = {follows: hand for follows, hand in self._hands.items() if follows >= revision}
        self._up_to_date.clear()

    def _only_hands_until(self, revision: int) -> bool:
        reached = self.revision
        while reached < revision and (hand := self._hands.get(reached)) and self._is_tonights(hand):
            reached = hand.revision
        return reached == revision
