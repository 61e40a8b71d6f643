"""Live streams. One watcher in each worker notices a league's new revision, and wakes those whom it concerns.

The database is the only link between workers and servers. A stream holds no connection to it.
"""

import errno
import logging
from collections.abc import Callable, Iterator
from threading import Event, Thread

from flask import Flask
from gevent import Timeout

from upcard.actions.leagues import catch_up, current_revision
from upcard.actions.night.scorecards import StoredHand
from upcard.basics import limits
from upcard.basics.pacing import paced
from upcard.basics.refusals import Unavailable
from upcard.basics.times import Clock, stamp
from upcard.storage.errors import DatabaseError
from upcard.storage.revisions import changed, read_revisions

from .feed import Audience, Edition, Feed

POLL_SECONDS = 0.05
HEARTBEAT_SECONDS = 15
STALL_SECONDS = 30
IDLE_FEEDS = 16  # kept for pages that poll, or that will be back

log = logging.getLogger(__name__)

Telling = Callable[[Edition, Edition | None], bytes]


class Channel:
    """One audience's latest edition. A slow viewer skips to it."""

    def __init__(self, edition: Edition) -> None:
        self.edition, self.viewers, self.open = edition, 0, True
        self.next_change = Event()

    def send(self, edition: Edition) -> None:
        if edition is not self.edition:
            self.edition = edition
            self._wake_viewers()

    def close(self) -> None:
        self.open = False
        self._wake_viewers()

    def _wake_viewers(self) -> None:
        awaited, self.next_change = self.next_change, Event()
        awaited.set()


class Live:
    def __init__(self, app: Flask, clock: Clock) -> None:
        self._app, self._clock = app, clock
        self.feeds: dict[str, Feed] = {}
        self._channels: dict[str, dict[Audience, Channel]] = {}
        self._viewers = 0
        self._wake = Event()
        self._watcher: Thread | None = None
        self._closed = False
        changed.connect(self._on_change)

    def change(self, slug: str, team: int | None, since: str | None) -> bytes:
        """What a stream would begin with."""
        feed = self._current_feed(slug)
        audience = feed.audience(team)
        return self._stamped(feed.edition(audience).since(feed.earlier(audience, since)))

    def changes(self, slug: str, team: int | None, since: str | None) -> Iterator[bytes]:
        self._check_room()
        feed = self._current_feed(slug)
        audience = feed.audience(team)
        return self._follow(feed, audience, feed.earlier(audience, since), Edition.since)

    def stream(self, slug: str) -> Iterator[bytes]:
        """The whole league and week, each time."""
        self._check_room()
        return self._follow(self._current_feed(slug), None, None, lambda edition, _earlier: edition.whole)

    def close(self) -> None:
        """End every stream, so that a shutdown need not wait for them."""
        self._closed = True
        self._hang_up(list(self._channels))

    def _check_room(self) -> None:
        if self._closed or self._viewers >= limits.OPEN_STREAMS:
            message = "No more live streams can be opened just now. Poll instead."
            raise Unavailable(message, code="too_many_streams")

    def _current_feed(self, slug: str) -> Feed:
        held = self.feeds[slug].revision if slug in self.feeds else 0
        revision = current_revision(slug)
        if revision < held:  # it is of a deleted league that had this address, when the clock was ahead
            self.feeds.pop(slug, None)
        feed = self.feeds.pop(slug) if slug in self.feeds else Feed(slug)
        self.feeds[slug] = feed  # last, as the most recently used
        for oldest in [each for each in self.feeds if each not in self._channels][:-IDLE_FEEDS]:
            del self.feeds[oldest]
        feed.catch_up(revision)
        return feed

    def _follow(self, feed: Feed, audience: Audience, had: Edition | None, tell: Telling) -> Iterator[bytes]:
        self.feeds.setdefault(feed.slug, feed)
        channels = self._channels.setdefault(feed.slug, {})
        channel = channels.setdefault(audience, Channel(feed.edition(audience)))
        channel.send(feed.edition(audience))
        channel.viewers += 1
        self._viewers += 1
        if self._watcher is None:
            self._watcher = Thread(target=self._watch, daemon=True)
            self._watcher.start()
        try:
            for event in self._events(channel, had, tell):
                # The server writes while this is suspended, so a reader that has stalled is dropped.
                with Timeout(STALL_SECONDS, BrokenPipeError(errno.EPIPE, "The viewer stopped reading")):
                    yield event
        finally:
            self._viewers -= 1
            channel.viewers -= 1
            if not channel.viewers:
                del channels[audience]
            if not channels and self._channels.get(feed.slug) is channels:
                del self._channels[feed.slug]

    def _events(self, channel: Channel, had: Edition | None, tell: Telling) -> Iterator[bytes]:
        has_spoken = False
        while channel.open and not self._closed:
            change = channel.next_change
            if channel.edition is not had or not has_spoken:
                earlier, had, has_spoken = had, channel.edition, True
                yield b"data: %s\n\n" % self._stamped(tell(had, earlier))
                # Each viewer's event is its own copy, and gunicorn holds on to the last thing yielded.
                yield b""
            elif not change.wait(HEARTBEAT_SECONDS):
                yield f'event: ping\ndata: {{"now":"{stamp(self._clock())}"}}\n\n'.encode()

    def _stamped(self, body: bytes) -> bytes:
        return b'{"now":"%s",%s' % (f"{stamp(self._clock())}".encode(), body[1:])

    def _on_change(self, slug: str, hand: StoredHand | None = None) -> None:
        if hand and slug in self.feeds:
            self.feeds[slug].note(hand)
        if slug in self._channels:
            self._wake.set()

    def _watch(self) -> None:
        while self._channels and not self._closed:
            self._wake.wait(POLL_SECONDS)
            self._wake.clear()
            try:
                with self._app.app_context():
                    self._poll()
            except Exception as error:
                # Viewers must not take silence for "no change". They reconnect by themselves.
                log.warning("Live updates stopped: %r", error, exc_info=not isinstance(error, DatabaseError))
                self._hang_up(list(self._channels))
        self._watcher = None

    def _poll(self) -> None:
        watched = set(self._channels)
        for revision in read_revisions(watched):
            watched.remove(revision.slug)
            number = catch_up(revision)
            if feed := self.feeds.get(revision.slug):
                feed.catch_up(number)
                for audience, channel in paced(list(self._channels.get(revision.slug, {}).items())):
                    channel.send(feed.edition(audience))
        self._hang_up(list(watched))  # these leagues have been deleted

    def _hang_up(self, slugs: list[str]) -> None:
        for slug in slugs:
            for channel in list(self._channels.pop(slug, {}).values()):
                channel.close()
