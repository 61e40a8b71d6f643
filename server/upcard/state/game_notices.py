"""What the organizer is told about one game."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from upcard.basics.wording import listed
from upcard.storage.models import Game
from upcard_engine import Score, score_lines
from upcard_engine.game import challenge, score_with_late_hands

from .judged_game import JudgedGame
from .night import Night
from .notices import REOPENING, Choice, Notice, dismissal, game_title


class GameNotices:
    def __init__(self, night: Night, game: Game, names: Mapping[int, str]) -> None:
        self.night, self.game, self.names, self.table = night, game, names, night.judged(game)

    def __iter__(self) -> Iterator[Notice]:
        if self.table.locked:
            notices = [self._no_result(), self._late_card(), self._card_moved()]
        else:
            notices = [self._disputed(), self._time_up(), self._overturned()]
        return filter(None, [*notices, self._late_hands(), self._unsure_time()])

    def _disputed(self) -> Notice | None:
        if self.table.status != "disputed":
            return None
        versions = {scored.score: scored.card for scored in reversed(self.table.played.live)}
        choices = [
            Choice(
                f"{self._reads(score)} is right", "pick_scorecard", {"card": card.id, "version": card.version}
            )
            for score, card in versions.items()
        ]
        message = f"the cards disagree, {listed(map(str, versions), 'or')}. Which is right?"
        return self._notice("disputed", message, *choices, blocks_close=True)

    def _time_up(self) -> Notice | None:
        """Tables confirm within a minute or two, so this waits until the game is holding something up."""
        week, round_ = self.night.week, self.game.round
        if self.table.status != "time_up":
            return None
        if not (week.playoff or any(later.begun for later in week.rounds if later.number > round_.number)):
            return None
        score = self.table.score
        accept = Choice(f"Accept {score}", "accept_score", {"score": score._asdict()})
        waits = " The bracket is waiting for it." if week.playoff else ""
        message = f"time ran out at {score}, and the table has not confirmed it.{waits}"
        return self._notice("time_up", message, accept, blocks_close=True)

    def _overturned(self) -> Notice | None:
        was, table = self.game.overturned, self.table
        if (
            was is None
            or not table.cards
            or table.status == "disputed"
            or table.winner == table.team(was.winner)
        ):
            return None
        message = f"it had ended {was.score}, and a second phone has changed that to {table.score}."
        return self._keep_or_rule(f"winner_changed:{was.score}:{table.winner}", message, was.score)

    def _late_hands(self) -> Notice | None:
        table = self.table
        score = None if self.game.ruling else score_with_late_hands(table.played, table.setting.rules)
        if score is None:
            return None
        message = f"hands entered after time do not count. With them it would be {score}, not {table.score}."
        return self._keep_or_rule(f"late_hands:{score}", message, score)

    def _unsure_time(self) -> Notice | None:
        official = self.table.played.official
        if official is None or not unsure_cards(self.night, self.game):
            return None
        score = score_lines(official.card.lines, self.table.setting.rules).score
        message = "the phone's clock was changed, so ask the table which hands came before time."
        return self._keep_or_rule("unsure_time", message, score, blocks_close=True)

    def _late_card(self) -> Notice | None:
        table, ruling, score = self.table, self.game.ruling, late_score(self.game, self.table)
        if score is None:
            return None
        when = "your ruling" if ruling else "the night closed"
        leader = table.team(score.leader)
        effect = "The winner would be the same."
        if leader != table.winner:
            effect = f"It would make {self.names[leader]} the winner." if leader else "It has no winner."
        message = f"a card that came after {when} says {score}, not {table.score}. {effect}"
        notice = self._keep_or_rule(f"late_card:{score}:{table.score}", message, score)
        if not (ruling and ruling.forfeit and score != table.score):
            return notice
        body = {"forfeit": ruling.forfeit}
        again = Choice(f"Keep the forfeit, at {score}", "rule", body, previews=True)
        return replace(notice, choices=(again, *notice.choices))

    def _card_moved(self) -> Notice | None:
        """The result stays here while the card's hands count elsewhere, so they could count twice."""
        week, moved = self.night.week, self.game.reviewed.keys() - self.table.seen.keys()
        if not moved:
            return None
        key = f"card_moved:{len(moved)}"
        lift = Choice("Lift the ruling", "lift_ruling", previews=True)
        keep = dismissal(_key(key, self.game), f"Keep {self.table.score}")
        message = f"its card now names another game, and {self.table.score} still counts here."
        return self._notice(key, message, lift if week.status == "open" else REOPENING, keep)

    def _no_result(self) -> Notice | None:
        if self.table.result:
            return None
        message = "a correction added this game after the night closed, and it has no result."
        return self._notice("no_result", message, REOPENING, blocks_close=True)

    def _keep_or_rule(self, key: str, message: str, score: Score, blocks_close: bool = False) -> Notice:
        keep = dismissal(_key(key, self.game), f"Keep {self.table.score}")
        rule = Choice(f"Make it {self._reads(score)}", "rule", {"score": score._asdict()}, previews=True)
        choices = (rule, keep) if score.leader and score != self.table.score else (keep,)
        return self._notice(key, message, *choices, blocks_close=blocks_close)

    def _notice(self, key: str, message: str, *choices: Choice, blocks_close: bool = False) -> Notice:
        game, teams = self.game, (self.game.team_a, self.game.team_b)
        sentence = f"{game_title(game, self.names)}: {message}"
        return Notice(_key(key, game), sentence, game.round.number, game.id, teams, blocks_close, choices)

    def _reads(self, score: Score) -> str:
        leader = self.table.team(score.leader)
        return f"{max(score)}–{min(score)} to {self.names[leader]}" if leader else str(score)


def unsure_cards(night: Night, game: Game) -> bool:
    """Whether a deadline hangs on hands whose phone could not tell the time, with nobody yet asked."""
    table = night.judged(game)
    if table.locked or not any(card.contents.get("clock_unsure") for card in table.cards):
        return False
    return table.played.deadline is not None and _key("unsure_time", game) not in night.week.dismissed


def _key(key: str, game: Game) -> str:
    return f"{key}:{game.id}"


def late_score(game: Game, table: JudgedGame) -> Score | None:
    """What cards say that came after the ruling or the close, if they disagree with its result."""
    newcomers = [key for key, version in table.seen.items() if version > game.reviewed.get(key, 0)]
    return challenge(table.played, table.result, newcomers) if table.result else None
