"""Taking in a scorecard. A repeated, late or reordered one is harmless: the highest version stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from upcard.access.actors import current_actor
from upcard.actions.settling import settle
from upcard.basics import limits
from upcard.basics.refusals import Conflict, Forbidden, Invalid, NotFound
from upcard.basics.times import now
from upcard.state.judged_game import HeldScorecard, JudgedGame, Setting
from upcard.state.lookups import no_such_league
from upcard.state.night import Night
from upcard.state.unplaced import obstacle
from upcard.storage import card_store as store
from upcard.storage.database import db, transaction
from upcard.storage.models import League, Scorecard, Week
from upcard.storage.models.scorecards import pair_key
from upcard.storage.prepared import Record
from upcard.storage.revisions import changed, next_revision
from upcard_engine.bracket import rounds_needed

# Phones only need to know that a week is in play, so most taps skip this write.
ACTIVITY_PRECISION = timedelta(minutes=10)


@dataclass(frozen=True)
class Receipt:
    stored: int
    table: JudgedGame | None = None
    problem: Literal["pairing_clash", "week_closed"] | None = None
    detail: str | None = None


class Address(NamedTuple):
    """How a card finds its game."""

    week_id: int
    round: int
    pair: str


@contextmanager
def receiving(slug: str, key: str, contents: dict[str, Any], device: str) -> Iterator[Receipt]:
    """Store a version of a card. It is durable once the block ends, and must not be acknowledged before."""
    with transaction():
        yield deliver(slug, key, contents, device)
    changed.send(slug)


def deliver(slug: str, key: str, contents: dict[str, Any], device: str) -> Receipt:
    """The same, inside a transaction that has already begun."""
    league = store.LOCK_LEAGUE.first(slug=slug)
    if league is None:
        raise no_such_league()
    return Delivery(league, key, contents).accept(device)


class Delivery:
    """One version of one card, with the rows that it touches. The league must be locked."""

    def __init__(self, league: Record, key: str, contents: dict[str, Any]) -> None:
        self.league, self.key, self.contents, self.now = league, key, contents, now()
        self.teams: tuple[int, int | None] = (contents["teams"]["a"], contents["teams"]["b"])
        pair = pair_key(*self.teams)
        seat = store.SEAT.first(league=league.id, week=contents["week"], round=contents["round"], pair=pair)
        if seat is None:
            raise NotFound(f"This league has no week {contents['week']}.")
        self.seat = seat
        self.address = Address(seat.week_id, contents["round"], pair)
        nearby = store.NEARBY_CARDS.run(league=league.id, key=key, **self.address._asdict())
        self.held = next((card for card in nearby if card.key == key), None)
        self.here = [card for card in nearby if (card.week_id, card.round, card.pair) == self.address]

    def accept(self, device: str) -> Receipt:
        self._check()
        held, version = self.held, self.contents["version"]
        if held and version <= held.version:
            self._keep_for_history(held, device)
            at_its_game = self._has_game and held in self.here
            return Receipt(held.version, self._table()) if at_its_game else self._look_up(held.id)

        moved = held is not None and held not in self.here
        card_id = self._store(moved)
        self._add_version(card_id, device)
        if not self._has_game:
            self._note_change(None)
            settle(self._league())
            return self._look_up(card_id)

        before = self._table()
        mine = HeldScorecard(self.key, self.contents, self.now)
        after = replace(before, cards=[*(card for card in before.cards if card.key != self.key), mine])
        self._note_overturn(before, after)
        self._note_change(after.played.deadline)
        # Only the bracket and card draws hang on a result.
        hangs_on_results = self.seat.playoff or self.seat.card_draws or self.league.card_draws
        if moved or (hangs_on_results and before.result != after.result):
            settle(self._league())
        return self._look_up(card_id) if moved else Receipt(version, after)

    @property
    def _has_game(self) -> bool:
        return self.seat.id is not None and not self.seat.set_aside

    def _league(self) -> League:
        """The slow way in, for the few cards that touch more than their game."""
        db.session.flush()
        db.session.expire_all()  # the store writes behind the ORM's back
        return db.session.get_one(League, self.league.id)

    def _check(self) -> None:
        held, team = self.held, current_actor().team
        if team is not None and (team not in self.teams or (held and team not in (held.team_a, held.team_b))):
            raise Forbidden("This pass keeps score only for its own team's games.", code="wrong_team")
        if not self._has_game:
            self._check_address()
        if held not in self.here and len(self.here) >= limits.CARDS_IN_A_GAME:
            raise Invalid(f"A game can have at most {limits.CARDS_IN_A_GAME} cards.", code="too_many_cards")

    def _check_address(self) -> None:
        league = self._league()
        league.check_teams(team for team in self.teams if team is not None)
        week, round_ = league.week(self.contents["week"]), self.contents["round"]
        # An early playoff card may name a round of a bracket that is yet to be seeded.
        if round_ > max(week.round_count, rounds_needed(len(league.teams)) if week.playoff else 0):
            raise NotFound(f"Week {week.number} has no round {round_}.")

    def _keep_for_history(self, held: Record, device: str) -> None:
        known = store.VERSION.first(card=held.id, version=self.contents["version"])
        if known is None:
            store.UPDATE_CARD.run(row=held.id, versions_held=self._one_more_version())
            self._add_version(held.id, device)
        elif known.contents != self.contents:
            raise Conflict(
                f"Version {self.contents['version']} of this card was already sent with other contents.",
                code="version_conflict",
                fields={"stored": held.version},
            )

    def _add_version(self, card_id: int, device: str) -> None:
        contents, version = self.contents, self.contents["version"]
        store.ADD_VERSION.run(
            card_id=card_id, version=version, contents=contents, received_at=self.now, device=device
        )

    def _one_more_version(self) -> int:
        versions: int = self.held.versions_held + 1 if self.held else 1
        if versions > limits.VERSIONS_OF_A_CARD:
            most = limits.VERSIONS_OF_A_CARD
            raise Invalid(f"A card can have at most {most} versions.", code="too_many_versions")
        return versions

    def _store(self, moved: bool) -> int:
        columns = {
            "version": self.contents["version"],
            "versions_held": self._one_more_version(),
            "contents": self.contents,
            "received_at": self.now,
        }
        # Only what changed is written: each indexed column costs the commit another page.
        if self.held is None or moved:
            columns |= dict(
                self.address._asdict(), team_a=self.teams[0], team_b=self.teams[1], filed_at=self.now
            )
        if self.held is None:
            return int(store.ADD_CARD.run(league_id=self.league.id, key=self.key, **columns)[0].id)
        store.UPDATE_CARD.run(row=self.held.id, **columns)
        return int(self.held.id)

    def _table(self) -> JudgedGame:
        seat, contents = self.seat, self.contents
        closed = seat.status != "open"
        setting = Setting(contents["week"], contents["round"], seat.rules, closed, seat.clock, self.now)
        return JudgedGame(seat, setting, [HeldScorecard(c.key, c.contents, c.received_at) for c in self.here])

    def _note_overturn(self, before: JudgedGame, after: JudgedGame) -> None:
        """The organizer is told when a second phone changes a finished game's winner."""
        others = [card for card in before.cards if card.key != self.key]
        if not others or before.winner in (None, after.winner):
            return
        if any(replace(before, cards=[other]).winner == before.winner for other in others):
            store.UPDATE_GAME.run(row=self.seat.id, overturned=before.result)

    def _note_change(self, deadline: datetime | None) -> None:
        league, active_at = self.league, self.seat.active_at
        columns: dict[str, Any] = {"revision": next_revision(league.revision, self.now)}
        if deadline and deadline > self.now and (league.next_deadline or deadline) >= deadline:
            columns["next_deadline"] = deadline
        store.UPDATE_LEAGUE.run(row=league.id, **columns)
        if active_at is None or self.now - active_at > ACTIVITY_PRECISION:
            store.UPDATE_WEEK.run(row=self.seat.week_id, active_at=self.now)

    def _look_up(self, card_id: int) -> Receipt:
        """Where the card's latest version stands, wherever that is."""
        card = db.session.get_one(Scorecard, card_id)
        week = db.session.get_one(Week, card.week_id)
        round_ = week.round_to_read(card.round)
        if card.team_b is None and round_.bye == card.team_a:
            return Receipt(card.version)
        if game := round_.game_of(card.pair):
            return Receipt(card.version, Night(week).judged(game))
        if clash := obstacle(week, card):
            return Receipt(card.version, None, "pairing_clash", clash)
        if week.status == "open":
            return Receipt(card.version, None, "pairing_clash", "The organizer has put this card aside.")
        return Receipt(card.version, None, "week_closed", f"Week {week.number} is {week.status}.")
