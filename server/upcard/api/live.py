"""Live updates. One watcher in each worker notices a league's new revision and builds its event once.

The database is the only link between workers and servers. A stream holds no connection to it.
"""

import logging
from collections.abc import Iterator
from threading import Event, Thread

from flask import Flask

from upcard.actions.leagues import catch_up, current_revision
from upcard.actions.night.clock_jumps import watch_the_clock
from upcard.basics import limits
from upcard.basics.refusals import Unavailable
from upcard.basics.times import Clock, now, stamp
from upcard.storage.errors import DatabaseError
from upcard.storage.models import League
from upcard.storage.revisions import changed, read_revisions

from .views import View
from .views.leagues import league_view
from .views.published import published
from .views.weeks import week_view

POLL_SECONDS = 0.05
HEARTBEAT_SECONDS = 15

log = logging.getLogger(__name__)


class Channel:
    """One league's latest event. A slow viewer skips to it: each event holds the whole state."""

    def __init__(self, revision: int, event: bytes) -> None:
        self.revision, self.event = revision, event
        self.viewers = 0
        self.next_change = Event()
        self.open = True

    def send(self, revision: int, event: bytes) -> None:
        self.revision, self.event = revision, event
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
        self._channels: dict[str, Channel] = {}
        self._wake = Event()
        self._watcher: Thread | None = None
        self._closed = False
        changed.connect(self._on_change)

    def stream(self, slug: str) -> Iterator[bytes]:
        if self._closed or sum(each.viewers for each in self._channels.values()) >= limits.OPEN_STREAMS:
            raise Unavailable(
                "No more live streams can be opened just now. Poll instead.", code="too_many_streams"
            )
        return self._follow(slug, *_event(slug, current_revision(slug)))

    def close(self) -> None:
        """End every stream, so that a shutdown need not wait for them."""
        self._closed = True
        for channel in list(self._channels.values()):
            channel.close()

    def _follow(self, slug: str, revision: int, first: bytes) -> Iterator[bytes]:
        channel = self._channels.setdefault(slug, Channel(revision, first))
        channel.viewers += 1
        if self._watcher is None:
            self._watcher = Thread(target=self._watch, daemon=True)
            self._watcher.start()
        try:
            yield first
            # Each viewer's first event is its own copy, and gunicorn holds on to the last thing yielded.
            yield (first := b"")
            while channel.open and not self._closed:
                change = channel.next_change
                if channel.revision > revision:
                    revision = channel.revision
                    yield channel.event
                elif not change.wait(HEARTBEAT_SECONDS):
                    yield f'event: ping\ndata: {{"now":"{stamp(self._clock())}"}}\n\n'.encode()
        finally:
            channel.viewers -= 1
            if not channel.viewers and self._channels.get(slug) is channel:
                del self._channels[slug]

    def _on_change(self, slug: str) -> None:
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
                for slug in list(self._channels):
                    self._channels.pop(slug).close()
        self._watcher = None

    def _poll(self) -> None:
        watch_the_clock()
        watched = dict(self._channels)
        for revision in read_revisions(list(watched)):
            channel = watched.pop(revision.slug)
            if (number := catch_up(revision)) > channel.revision:
                channel.send(*_event(revision.slug, number))
        for channel in watched.values():  # these leagues have been deleted
            channel.close()


def _event(slug: str, revision: int) -> tuple[int, bytes]:
    update = published(slug, revision, "event", _update)
    return update.revision, b'data: {"now":"%s",%s\n\n' % (stamp(now()).encode(), update.body[1:])


def _update(league: League) -> View:
    return {
        "revision": league.revision,
        "league": league_view(league),
        "week": week_view(league.current_week),
    }
