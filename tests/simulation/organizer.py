"""Runs the room through the API, and knows when the horn really goes."""

from datetime import timedelta

from .audit import sides_of
from .truth import ABSENT


class Organizer:
    GAMES = 4

    def __init__(self, pub, league, rules):
        self.pub, self.chance, self.league, self.night = pub, pub.chance, league, league.night()
        self.game_length = timedelta(minutes=rules["game_minutes"])
        self.rotates = rules["partners"] == "rotating"
        self.uses_real_cards = self.happens(0.4)
        self.tables, self.paper_scores = {}, []
        self.horn, self.added = None, {}
        self.present = [entrant for entrant in league.ids if entrant != ABSENT]
        self.night.check_in(self.present)

    def happens(self, probability):
        return self.chance.random() < probability

    def horn_for(self, game):
        """None while no clock is running."""
        return self.horn and self.horn + self.added.get(game.sides, timedelta())

    def horn_has_gone(self, game):
        return self.horn is not None and self.pub.clock() >= self.horn_for(game)

    def is_handed_a_paper_score(self, game):
        self.paper_scores.append(game)

    def draws(self, round_):
        """Gives each table's two sides. A draw with real cards is known only to the tables."""
        if round_ not in self.tables:
            self.tables[round_] = tables = self._deal_seats()
            self.pub.note(f"Game {round_} is drawn: {tables}")
            if not self.uses_real_cards:
                self.night.draw(round_, tables=[self._written(sides) for sides in tables])
        return self.tables[round_]

    def _deal_seats(self):
        """Those with phones are dealt out first, so that each table has two or three."""
        owners = {phone.team for phone in self.pub.phones}
        order = sorted(
            self.chance.sample(self.present, len(self.present)), key=lambda each: each not in owners
        )
        tables = [self.chance.sample(seats, len(seats)) for seats in (order[::2], order[1::2])]
        return [("".join(sorted(seats[::2])), "".join(sorted(seats[1::2]))) for seats in tables]

    def _written(self, sides):
        a, b = ([self.league.ids[entrant] for entrant in side] for side in sides)
        return {"teams": {"a": a[0], "b": b[0]}} | (
            {"partners": {"a": a[1], "b": b[1]}} if self.rotates else {}
        )

    def starts(self, round_):
        self.horn, self.added = None, {}
        if not self.uses_real_cards or self.happens(0.5):
            self._clock(round_, "start")
            self.horn = self.pub.clock() + self.game_length

    def watches(self, round_, games):
        """Yields the seconds until they next do anything. All of it is before the horn."""
        yield self._a_while()
        if self.horn and self.happens(0.2):
            self._clock(round_, "pause")
            left, self.horn = self.horn - self.pub.clock(), None
            yield self.chance.uniform(30, 240)
            self._clock(round_, "resume")
            self.horn = self.pub.clock() + left
        yield self._a_while()
        if round_ < self.GAMES and self.happens(0.4):
            self.draws(round_ + 1)
        if self.horn and self.happens(0.25):
            self._adds_time(round_, self.chance.choice(games))
        if self.happens(0.1):
            self._rules_on_the_wrong_game(self.chance.choice(games))

    def corrects(self, game):
        """Enters the real score, as the table tells it."""
        if not game.tied and (held := self._find(game)):
            self.pub.note(f"the organizer rules {game}")
            self.league.rule(held, *(game.score[side] for side in sides_of(self.league, held)))

    def _a_while(self):
        return self.chance.uniform(0.05, 0.4) * self.game_length.total_seconds()

    def _adds_time(self, round_, game):
        minutes = self.chance.randint(1, 5)
        if (held := self._find(game)) and self.happens(0.5):
            self._clock(round_, "add", minutes=minutes, game=held["id"])
            self.added[game.sides] = timedelta(minutes=minutes)
        else:
            self._clock(round_, "add", minutes=minutes)
            self.horn += timedelta(minutes=minutes)

    def _rules_on_the_wrong_game(self, game):
        if held := self._find(game):
            self.pub.note(f"the organizer rules on {game.sides} by mistake, and lifts it")
            self.league.rule(held, 10, 3)
            self.chance.choice(self.pub.phones).look()
            self.league.api.delete(f"/api/v1/games/{held['id']}/ruling")

    def _clock(self, round_, action, **options):
        self.pub.note(f"the clock: {action} {options or ''}")
        self.night.clock(round_, action, **options)

    def _find(self, game):
        games = self.night.round(game.round)["games"]
        return next((held for held in games if set(sides_of(self.league, held)) == set(game.sides)), None)
