"""Someone with a phone, who means well and does not check.

A player notices their own slips, and answers a question truthfully from one reading of it. Unless asked,
they never compare the phone's total with the real one, so nothing but Upcard keeps a result right.

Whatever takes time is a generator. It yields between reading the screen and pressing, which is where the
other phones at the table get in.
"""

import re

from .phone import A_MOMENT, KEYS
from .truth import ABSENT, added

TRIES = 4
MINE_IS_RIGHT = "Same hand, but mine is right"
HOLD_BACK = "Same hand:|Already undone|Leave it|Cancel|Change it|OK"


def hold_back(screen):
    return next(answer for answer in screen.answers if re.match(HOLD_BACK, answer))


def go_ahead(screen):
    """The answer that does what the player set out to do, if there still is one."""
    others = (answer for answer in screen.answers if answer not in (hold_back(screen), MINE_IS_RIGHT))
    return next(others, hold_back(screen))


class Player:
    def __init__(self, phone, chance, tally):
        self.phone, self.chance, self.tally = phone, chance, tally
        self.game = None
        self.scores_every_hand = False
        self.reads_the_score = False  # before their next tap, since the last one did not go as usual

    def happens(self, probability):
        return self.chance.random() < probability

    # Finding the game

    def sits_down(self, game, round_):
        """Goes to a round, and says who is at the table if the phone asks. Gives whether it is ready."""
        self.game, self.reads_the_score = game, False
        screen = self._puts_news_away(self.phone.look())
        if screen.round != round_:
            self.phone.presses(re.escape(screen.buttons[0]), f"Game {round_}")
            screen = self._puts_news_away(self.phone.look())
        ours, theirs = game.sides_for(self.phone.team)
        if screen.button("No signal"):
            partner = ours.replace(self.phone.team, "")
            self.phone.presses("No signal")
            self._picks(partner, *self.chance.sample(theirs, len(theirs)))
        elif screen.button("We drew the joker"):
            self._picks(ABSENT if self.happens(0.05) else theirs)
            self.moves_the_game(round_)
        return self.phone.read().score == game.score

    def _picks(self, *entrants):
        """Until another phone's pick puts the game on the screen."""
        for entrant in entrants:
            self.phone.pub.wait(1)
            if not (screen := self.phone.read()).teams:
                self.phone.press(screen.button(entrant))

    def moves_the_game(self, round_):
        screen = self._puts_news_away(self.phone.look())
        _ours, theirs = self.game.sides_for(self.phone.team)
        if not screen.button("More") or (screen.round == round_ and theirs in screen.names):
            return
        # At any step the phone may follow another's move, which closes the sheet.
        if self._presses_if_still_there("More") and self._presses_if_still_there("Wrong"):
            if self.phone.read().button("Move|Save"):
                self.phone.fills(Game=f"Game {round_}", **({"Opponent": theirs} if len(theirs) == 1 else {}))
            self._presses_if_still_there("Move|Save")
            self._insists()

    def _presses_if_still_there(self, start):
        self.phone.pub.wait(A_MOMENT)
        if name := self.phone.read().button(start):
            self.phone.press(name)
        return bool(name)

    # A hand

    def enters(self, hand, before):
        """Taps the key for a hand that has just been played, at the score `before`."""
        after = added(before, hand)
        for attempt in range(TRIES):
            screen = self._finds_the_keys(after, before)
            checks = self.reads_the_score or not self.scores_every_hand
            if screen.score == after and (checks or attempt or self.happens(0.5)):
                break
            if not screen.key(hand):
                yield
            elif checks and screen.score != before:
                if not self.scores_every_hand or self.types(after, "Set the score"):
                    break
            elif (yield from self._presses(screen.key(hand))):
                yield from self._says_which_hand(after, before)
                break
        else:
            self.reads_the_score = True
            return
        self.reads_the_score = False

    def mis_taps(self, wrong, before, after):
        """Gives the wrong score, if the tap was taken."""
        screen = self._finds_the_keys(after, before)
        if screen.score not in (before, after) or not screen.key(wrong):
            return None
        if not (yield from self._presses(screen.key(wrong))):
            return None
        self._insists()  # if asked: the two hands differ, so this one looks new
        return self.phone.read().score

    def undoes(self, wrong_score):
        """Takes back a wrong hand, if this phone shows it."""
        for _ in range(TRIES):
            screen = self.phone.look()
            is_wrong = screen.score == wrong_score
            if screen.answers:
                self._counts_a_question(needless=is_wrong)
                yield from self._presses(go_ahead(screen) if is_wrong else hold_back(screen))
            elif is_wrong and screen.button("Undo"):
                yield from self._presses("Undo")
            else:
                return

    def undoes_a_tiebreak(self):
        """A wrong key leaves a tied score as it is, but the phone names a winner."""
        if "Game over" in self._puts_news_away(self.phone.look()).text:
            self.phone.presses("Undo")
            self._insists()

    def changes_the_last_hand(self, wrong_score, hand):
        """From the list of hands, instead of undoing it."""
        screen = self.phone.look()
        if screen.score != wrong_score or screen.answers or not screen.button("Hands"):
            return
        self.phone.presses("Hands")
        self.phone.pub.wait(A_MOMENT)
        if (listed := self.phone.read()).score != wrong_score:
            self._puts_news_away(listed)  # another phone has put it right meanwhile
            return
        self.phone.press(listed.buttons[-2])
        self.phone.pub.wait(1)
        yield from self._presses(f"{screen.names[hand[:-1]]} {KEYS[hand[-1]]}")
        self._puts_news_away(self.phone.look())

    def taps_if_it_can(self, hand):
        if key := self._puts_news_away(self.phone.look()).key(hand):
            self.phone.press(key)

    def breaks_the_tie(self, hand):
        """With a hand that scores nothing. Once another phone's entry of it has come, there are no keys."""
        score = self.game.score
        screen = self._finds_the_keys(score, score)
        if screen.score == score and screen.key(hand):
            self.phone.press(screen.key(hand))
            self._insists()

    def _says_which_hand(self, after, before):
        for _ in range(TRIES):
            self.phone.pub.wait(1)
            screen = self.phone.read()
            if not screen.answers:
                return
            self._counts_a_question(needless=screen.score == before)
            if screen.score == before:
                yield from self._presses(go_ahead(screen))
            elif screen.score == after:
                yield from self._presses(hold_back(screen))
            else:
                self.phone.press(screen.button(MINE_IS_RIGHT) or hold_back(screen))
                if self.phone.read().score != after:
                    self.types(after, "Set the score")

    def _presses(self, name):
        """With no second look, though news may arrive as the finger comes down."""
        yield
        if self.happens(0.6):
            self.phone.hears()
            self.phone.pub.wait(self.chance.uniform(0.05, 0.45))
        return self.phone.press(name)

    # The end of the game

    def finishes(self, score):
        """Confirms a game that has ended on time, reading the score that the phone asks about."""
        screen = self._finds_the_keys(score, score, plays_on=False)
        if confirm := screen.button("Confirm"):
            if screen.score == score:
                self.phone.press(confirm)
                self._insists()
            else:
                self._counts_a_question(needless=False)
                self.types(score, "Type the final score")

    def types(self, score, into):
        screen = self._puts_news_away(self.phone.look())
        if set(screen.names) != set(score) or not screen.button("More"):
            return False
        self.phone.presses("More", into)
        self.phone.fills(**{screen.names[side]: points for side, points in score.items()})
        if "Hands played" in self.phone.read().text:
            self.phone.fills(**{"Hands played": len(self.game.hands)})
        self.phone.presses("Set the score|Save the final score")
        self._insists()
        return True

    # Whatever is in the way

    def _finds_the_keys(self, after, before, plays_on=True):
        screen = self._puts_news_away(self.phone.look())
        if screen.button("Settle it later"):
            screen = self._settles_a_dispute(screen, after, before)
        keep_scoring = screen.button("Time was added|Keep playing")
        if keep_scoring and plays_on and screen.score != after:
            self.phone.press(keep_scoring)
            screen = self.phone.look()
        return screen

    def _settles_a_dispute(self, screen, *right_scores):
        self._counts_a_question(needless=False)
        self.reads_the_score = True
        ours, theirs = self.game.sides_for(self.phone.team)
        figures = [f"{score[ours]}–{score[theirs]}" for score in right_scores]
        right = next(filter(None, map(screen.button, figures)), None)
        self.phone.press(right or screen.button("Settle it later"))
        return self.phone.look()

    def _insists(self):
        """Goes ahead with what they were doing, if asked."""
        for _ in range(TRIES):
            if not (screen := self.phone.read()).answers:
                return
            self._counts_a_question(needless=True)
            self.phone.presses(re.escape(go_ahead(screen)))

    def _puts_news_away(self, screen):
        """Closes whatever was left open, choosing what changes nothing."""
        for _ in range(TRIES):
            button = hold_back(screen) if screen.answers else screen.button("OK|Close")
            if not button:
                break
            self.phone.press(button)
            screen = self.phone.look()
        return screen

    def _counts_a_question(self, needless):
        self.tally["table asked"] += 1
        self.tally["table asked needlessly"] += needless
