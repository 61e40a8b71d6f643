"""Runs the room through the API, and knows when the horn really goes."""

from datetime import timedelta

from .truth import TEAMS


class Organizer:
    GAMES = 4

    def __init__(self, pub, league, minutes):
        self.pub, self.chance, self.league, self.night = pub, pub.chance, league, league.night()
        self.game_length = timedelta(minutes=minutes)
        self.uses_real_cards = self.happens(0.4)
        self.pairs, self.paper_scores = {}, []
        self.horn, self.added = None, {}
        self.night.check_in(TEAMS)

    def happens(self, probability):
        return self.chance.random() < probability

    def horn_for(self, game):
        """None while no clock is running."""
        return self.horn and self.horn + self.added.get(game.teams, timedelta())

    def horn_has_gone(self, game):
        return self.horn is not None and self.pub.clock() >= self.horn_for(game)

    def is_handed_a_paper_score(self, game):
        self.paper_scores.append(game)

    def draws(self, round_):
        """Gives the pairs. A draw with real cards is known only to the tables."""
        if round_ not in self.pairs:
            a, b, c, d = self.chance.sample(TEAMS, 4)
            self.pairs[round_] = [a + b, c + d]
            self.pub.note(f"Game {round_} is drawn: {self.pairs[round_]}")
            if not self.uses_real_cards:
                self.night.draw(round_, *self.pairs[round_])
        return self.pairs[round_]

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
        if held := self._find(game):
            self.pub.note(f"the organizer rules {game}")
            sides = {side: game.score[self.league.name(team)] for side, team in held["teams"].items()}
            self.league.rule(held, **sides)

    def _a_while(self):
        return self.chance.uniform(0.05, 0.4) * self.game_length.total_seconds()

    def _adds_time(self, round_, game):
        minutes = self.chance.randint(1, 5)
        if (held := self._find(game)) and self.happens(0.5):
            self._clock(round_, "add", minutes=minutes, game=held["id"])
            self.added[game.teams] = timedelta(minutes=minutes)
        else:
            self._clock(round_, "add", minutes=minutes)
            self.horn += timedelta(minutes=minutes)

    def _rules_on_the_wrong_game(self, game):
        if held := self._find(game):
            self.pub.note(f"the organizer rules on {game.teams} by mistake, and lifts it")
            self.league.rule(held, 10, 3)
            self.chance.choice(self.pub.phones).look()
            self.league.api.delete(f"/api/v1/games/{held['id']}/ruling")

    def _clock(self, round_, action, **options):
        self.pub.note(f"the clock: {action} {options or ''}")
        self.night.clock(round_, action, **options)

    def _find(self, game):
        teams = {self.league.ids[team] for team in game.teams}
        games = self.night.round(game.round)["games"]
        return next((held for held in games if set(held["teams"].values()) == teams), None)
