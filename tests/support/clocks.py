"""Clocks that tests move, so that none waits for a game's."""

from datetime import UTC, datetime, timedelta


class StoppedClock:
    """Stands still between moves. It starts at 19:00 on the first night, in Detroit."""

    START = datetime(2027, 1, 12, 0, 0, tzinfo=UTC)

    def __init__(self):
        self.time = self.START

    def __call__(self):
        return self.time

    def advance(self, **time):
        self.time += timedelta(**time)


class ShiftedClock:
    """The real time plus a shift that is kept in a file, where a server's workers can read it."""

    def __init__(self, path):
        self.path = path

    @property
    def shift(self):
        return timedelta(seconds=float(self.path.read_text()) if self.path.exists() else 0)

    def __call__(self):
        return datetime.now(UTC) + self.shift

    def advance(self, **time):
        fresh = self.path.with_suffix(".new")
        fresh.write_text(str((self.shift + timedelta(**time)).total_seconds()))
        fresh.replace(self.path)

    def set(self, time):
        self.advance(seconds=(time - self()).total_seconds())
