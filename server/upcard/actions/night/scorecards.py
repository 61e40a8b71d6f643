"""Taking in a scorecard. A repeated, late or reordered one is harmless: the highest version stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from upcard.access.actors import current_actor
from upcard.actions.settling import settle
from upcard.basics import limits
from upcard.basics.refusals import Forbidden, Invalid, NotFound
from upcard.basics.times import now
from upcard.state.judged_game import HeldScorecard, JudgedGame, Setting
from upcard.state.lookups import no_such_league
from upcard.state.moves import Place
from upcard.state.receipts import Receipt, receipt_for
from upcard.state.unplaced import check_room_for
from upcard.storage import scorecard_store as store
from upcard.storage.database import db, transaction
from upcard.storage.models import League, Scorecard
from upcard.storage.revisions import changed, next_revision
from upcard.storage.scorecard_json import read_sides
from upcard.storage.scorecard_store import Record
from upcard_engine.bracket import rounds_needed
from upcard_engine.endings import game_rules

from . import moving
from .filing import Filing

# Phones only need to know that a week is in play, so most taps skip this write.
ACTIVITY_PRECISION = timedelta(minutes=10)


class StoredHand(NamedTuple):
    """A version of a scorecard that changed the rows of its own game, and no others."""

    follows: int  # the league's revision before it
    revision: int
    game: JudgedGame


@contextmanager
def receiving(slug: str, key: str, contents: dict[str, Any], device: str) -> Iterator[Receipt]:
    """Store a scorecard's version. It is durable once the block ends, and must not be acknowledged before."""
    with transaction():
        delivery = _delivery(slug, key, contents)
        yield delivery.accept(device)
    changed.send(slug, hand=delivery.hand)


def deliver(slug: str, key: str, contents: dict[str, Any], device: str) -> Receipt:
    """The same, inside a transaction that has already begun."""
    return _delivery(slug, key, contents).accept(device)


def _delivery(slug: str, key: str, contents: dict[str, Any]) -> "Delivery":
    league = store.run(store.LOCK_LEAGUE, slug=slug).first()
    if league is None:
        raise no_such_league()
    return Delivery(league, key, contents)


class Delivery:
    """One version of one scorecard, with the rows that it touches. The league must be locked."""

    def __init__(self, league: Record, key: str, contents: dict[str, Any]) -> None:
        self.league, self.key, self.contents, self.now = league, key, contents, now()
        self.place = place = Place.of(contents)
        self.seat = store.run(
            store.SEAT, league=league.id, week=place.week, round=place.round, pair=place.pair
        ).first()
        if self.seat is None:
            raise NotFound(f"This league has no week {place.week}.")
        self.filing = Filing(league, self.seat.week_id, key, contents, self.now)
        self.held, self.here, self.arrives = self.filing.held, self.filing.here, self.filing.arrives
        self.hand: StoredHand | None = None

    def accept(self, device: str) -> Receipt:
        self._check()
        held, version = self.held, self.contents["version"]
        if held and version <= held.version:
            self.filing.keep_for_history(held, device)
            counts_here = self._has_game and not self.arrives and held.hold is None
            return Receipt(held.version, self._judged()) if counts_here else self._look_up(held.id)

        card_id = self.filing.store_latest(device)
        origin = self._origin(card_id)
        if origin or not self._has_game or self._may_be_held_back:
            return self._accept_unusual(card_id, origin)

        before, after = self._before_and_after()
        self._note_overturn(before, after)
        self._note_change(after.deadline)
        # Only the bracket, high-card draws and the autopilot hang on a result.
        week = self.seat
        hangs_on_results = week.playoff or week.card_draws or week.autopilot_since or self.league.card_draws
        if hangs_on_results and before.result != after.result:
            settle(self._league())
        elif not self._wakes_the_week:
            self.hand = StoredHand(self.league.revision, self._revision, after)
        return Receipt(version, after)

    def _accept_unusual(self, card_id: int, origin: Place | None) -> Receipt:
        """A scorecard that may make a game, leave one, or count in none."""
        self._note_change(None)
        league = self._league()
        scorecard, week = db.session.get_one(Scorecard, card_id), league.week(self.place.week)
        earlier = self.held.contents if self.held else None
        if origin:
            moving.move(league, scorecard, origin, earlier["seen"] if earlier else {})
        else:
            moving.stay(week, scorecard, earlier)
        if self.contents.get("withdrawn"):
            scorecard.hold = "withdrawn"
        if self._has_game and scorecard.hold is None:
            self._note_overturn(*self._before_and_after())
        settle(self._league())
        if self.arrives:
            check_room_for(week, scorecard)
        return self._look_up(card_id)

    def _origin(self, card_id: int) -> Place | None:
        """The game that this version moves the scorecard from, if it does."""
        contents = self.contents
        if self.held:
            return Place.of(self.held.contents) if self.arrives else None
        if "moved_from" in contents:
            origin = Place.of(contents["moved_from"])
            allowed = current_actor().team in (None, *origin.sides.members)
            return origin if allowed and not origin.is_(self.place) else None
        if len(contents["lines"]) > 1 and not contents["seen"]:
            return moving.copied_from(self.league.id, db.session.get_one(Scorecard, card_id))
        return None

    @property
    def _may_be_held_back(self) -> bool:
        left = ((move["round"], read_sides(move).key) for move in self.seat.moves)
        a_game_left = (self.place.round, self.place.pair) in left
        return bool(a_game_left or self.contents.get("withdrawn") or (self.held and self.held.hold))

    @property
    def _has_game(self) -> bool:
        return self.seat.id is not None and not self.seat.set_aside

    def _league(self) -> League:
        """The slow way in, for the few scorecards that touch more than their game."""
        db.session.flush()
        db.session.expire_all()  # the store writes behind the ORM's back
        return db.session.get_one(League, self.league.id)

    def _check(self) -> None:
        team, named = current_actor().team, [self.contents, *([self.held.contents] if self.held else [])]
        if team is not None and any(team not in read_sides(each).members for each in named):
            raise Forbidden("This pass keeps score only for games that you play in.", code="wrong_team")
        if not self._has_game:
            self._check_address()
        if self.arrives and len(self.here) >= limits.SCORECARDS_IN_A_GAME:
            raise Invalid(
                f"A game can have at most {limits.SCORECARDS_IN_A_GAME} scorecards.", code="too_many_cards"
            )

    def _check_address(self) -> None:
        league = self._league()
        league.check_teams(self.place.sides.members)
        week, round_ = league.week(self.contents["week"]), self.contents["round"]
        # An early playoff scorecard may name a round of a bracket that is yet to be seeded.
        if round_ > max(week.round_count, rounds_needed(len(league.teams)) if week.playoff else 0):
            raise NotFound(f"{week.name.capitalize()} has no game {round_}.")

    def _judged(self) -> JudgedGame:
        """The game as it was before this version."""
        seat, place = self.seat, self.place
        rules = game_rules(seat.rules, seat.playoff)
        setting = Setting(place.week, place.round, rules, seat.status != "open", seat.clock, self.now)
        return JudgedGame(seat, setting, [HeldScorecard.of(scorecard) for scorecard in self.here])

    def _before_and_after(self) -> tuple[JudgedGame, JudgedGame]:
        before = self._judged()
        others = [scorecard for scorecard in before.all_scorecards if scorecard.key != self.key]
        mine = HeldScorecard(self.key, self.contents, self.now, **self.filing.keeper())
        return before, replace(before, all_scorecards=[*others, mine])

    def _note_overturn(self, before: JudgedGame, after: JudgedGame) -> None:
        """The organizer is told when a second phone changes a finished game's winner."""
        others = [scorecard for scorecard in before.scorecards if scorecard.key != self.key]
        if not others or before.result is None or _same_winner(before, after):
            return
        if any(_same_winner(before, replace(before, all_scorecards=[other])) for other in others):
            store.run(store.UPDATE_GAME, row=self.seat.id, overturned=before.result)

    @property
    def _revision(self) -> int:
        return next_revision(self.league.revision, self.now)

    @property
    def _wakes_the_week(self) -> bool:
        return self.seat.active_at is None or self.now - self.seat.active_at > ACTIVITY_PRECISION

    def _note_change(self, deadline: datetime | None) -> None:
        league = self.league
        columns: dict[str, Any] = {"revision": self._revision}
        if deadline and deadline > self.now and (league.next_deadline or deadline) >= deadline:
            columns["next_deadline"] = deadline
        store.run(store.UPDATE_LEAGUE, row=league.id, **columns)
        if self._wakes_the_week:
            store.run(store.UPDATE_WEEK, row=self.seat.week_id, active_at=self.now)

    def _look_up(self, card_id: int) -> Receipt:
        return receipt_for(db.session.get_one(Scorecard, card_id))


def _same_winner(x: JudgedGame, y: JudgedGame) -> bool:
    return x.result is not None and y.result is not None and x.result.winner == y.result.winner
