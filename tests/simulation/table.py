"""Four people play a game, and two or three phones keep its score."""

from datetime import timedelta

from .truth import added

WIFI = {"good": 6, "flaky": 2, "dead": 2, "login page": 1}


class Table:
    def __init__(self, pub, game, players, organizer):
        self.pub, self.chance, self.game, self.organizer = pub, pub.chance, game, organizer
        self.everyone, self.players = players, []

    def happens(self, probability):
        return self.chance.random() < probability

    def plays(self):
        """Yields the seconds until it next does anything."""
        misfiled = self._sit_down()
        on_paper = not misfiled and self.game.rules["ties"] != "unscored_hand" and self.happens(0.08)
        while not self._is_over():
            yield self.chance.uniform(60, 260)
            if self._is_over():
                break  # the horn went during the hand
            self._wifi_changes()
            before, hand = self.game.score, self.game.any_hand(self.chance)
            self.pub.note(f"really: {hand}, at {self.game}")
            if self._time_or_hands_are_up() and self.game.rules["ties"] == "unscored_hand":
                self._break_the_tie(hand)
                break
            self.game.hands.append(hand)
            if misfiled and self.happens(0.1):
                misfiled = self._move_the_game()
            if not on_paper:
                self._score(hand, before)
        if misfiled:
            self._move_the_game()
        yield from self._finish(on_paper)

    def _time_or_hands_are_up(self):
        return self.game.is_played_out or self.organizer.horn_has_gone(self.game)

    def _is_over(self):
        return self._time_or_hands_are_up() and self.game.has_a_result

    def _break_the_tie(self, hand):
        self.game.unscored_hand = hand
        for player in self.players:
            if player.scores_every_hand:
                player.breaks_the_tie(hand)

    def _sit_down(self):
        """Gives whether they have opened the wrong game."""
        slip = self.organizer.uses_real_cards and self.happens(0.2)
        round_ = self.game.round + (slip and self.game.round < self.organizer.GAMES)
        for player in self.chance.sample(self.everyone, len(self.everyone)):
            if player.sits_down(self.game, round_):
                player.scores_every_hand = not self.players or self.happens(0.5)
                self.players.append(player)
        if not self.players:
            self.organizer.is_handed_a_paper_score(self.game)
        return round_ != self.game.round

    def _move_the_game(self):
        """One player does. The others may think of it too, or leave their phones as they are."""
        for place, player in enumerate(self.players):
            if place == 0 or self.happens(0.3):
                player.moves_the_game(self.game.round)

    def _wifi_changes(self):
        for player in self.everyone:
            if self.happens(0.15):
                player.phone.has_wifi(*self.chance.choices(list(WIFI), list(WIFI.values())))
            if self.happens(0.005):
                player.phone.opens()

    def _score(self, hand, before):
        tapping = [player for player in self.players if player.scores_every_hand or self.happens(0.1)]
        scripts = {player: player.enters(hand, before) for player in tapping}
        if tapping and self.happens(0.15):
            clumsy = self.chance.choice(tapping)
            scripts[clumsy] = self._mis_tap(clumsy, before, scripts, then=scripts[clumsy])
        self._all_at_once(scripts)
        self._all_at_once({each: each.enters(hand, before) for each in tapping if each.reads_the_score})
        if tapping and self.happens(0.04):
            # A phone is put down on its keys.
            clumsy, scripts = self.chance.choice(tapping), {}
            scripts[clumsy] = self._mis_tap(clumsy, self.game.score, scripts)
            self._all_at_once(scripts)

    def _mis_tap(self, clumsy, before, scripts, then=()):
        """A wrong key, which whoever sees it may undo. `then` is what the player goes on to do."""
        wrong = self.game.any_hand(self.chance)
        while added(before, wrong) == self.game.score:
            wrong = self.game.any_hand(self.chance)
        wrong_score = yield from clumsy.mis_taps(wrong, before, self.game.score)
        if wrong_score and wrong_score not in (before, self.game.score):
            for other in self.players:
                if other not in scripts and self.happens(0.7):
                    scripts[other] = other.undoes(wrong_score)
            yield
            if wrong_score == added(before, wrong) and then and self.happens(0.2):
                yield from clumsy.changes_the_last_hand(wrong_score, self.game.hands[-1])
                clumsy.reads_the_score = True
            yield from clumsy.undoes(wrong_score)
        elif wrong_score == self.game.score and self._time_or_hands_are_up() and not self.game.has_a_result:
            clumsy.undoes_a_tiebreak()
        yield from then

    def _all_at_once(self, scripts):
        """Lets each player take a step in any order, until all have finished. Others may join in."""
        while scripts:
            player = self.chance.choice(list(scripts))
            if next(scripts[player], "finished") == "finished":
                del scripts[player]
            self.pub.wait(self.chance.uniform(0, 1))

    def _finish(self, on_paper):
        keepers = [player for player in self.players if player.scores_every_hand]
        if on_paper:
            for player in keepers:
                player.types(self.game.score, "Type the final score")
        elif keepers and not self.game.is_played_out:
            if self.happens(0.15):
                yield from self._play_out_the_dealt_hand(keepers[0])
            for player in keepers:
                player.finishes(self.game.score)

    def _play_out_the_dealt_hand(self, player):
        """The rules do not count it, but it is tapped anyway."""
        too_late = self.organizer.horn_for(self.game) + timedelta(seconds=75)
        yield max(0, (too_late - self.pub.clock()).total_seconds())
        hand = self.game.any_hand(self.chance)
        self.pub.note(f"too late to count: {hand}")
        player.taps_if_it_can(hand)
