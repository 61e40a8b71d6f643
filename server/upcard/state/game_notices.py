"""What the organizer is told about one game."""

from collections.abc import Iterator
from dataclasses import replace

from upcard.basics.wording import listed
from upcard.storage.models import Game
from upcard_engine import Score, Side, is_possible, score_lines
from upcard_engine.endings import can_end_at
from upcard_engine.game import challenge, score_with_late_hands, uncounted_hands
from upcard_engine.reasons import counted
from upcard_engine.scorecards import ScoredCard

from .judged_game import JudgedGame
from .night import Night
from .notices import REOPENING, Choice, Notice, dismissal

SEVERAL_HANDS = 2  # one hand begun just before time is nothing unusual


class GameNotices:
    def __init__(self, night: Night, game: Game) -> None:
        self.night, self.game, self.judged = night, game, night.judged(game)
        self.score, self.rules = self.judged.score, night.week.game_rules

    def __iter__(self) -> Iterator[Notice]:
        if self.judged.locked:
            notices = [self._no_result(), self._late_scorecard(), self._scorecard_moved()]
        else:
            notices = [self._disputed(), self._time_up(), self._overturned()]
        if self.game.ruling is None:
            notices += [self._unlikely_score(), self._late_hands(), self._unsure_time()]
        return filter(None, notices)

    def _disputed(self) -> Notice | None:
        if self.judged.status != "disputed":
            return None
        versions = {self._reads(scored): scored for scored in reversed(self.judged.played.live)}
        choices = [_pick(reads, each) for reads, each in versions.items()]
        scores_differ = len({each.score for each in versions.values()}) == len(versions)
        claims = (
            f"{each.score if scores_differ else reads}{self._whose(each.card.id)}"
            for reads, each in versions.items()
        )
        message = f"the scorecards disagree, {listed(claims, 'or')}. Which is right?"
        return self._notice("disputed", message, *choices, blocks_close=True)

    def _time_up(self) -> Notice | None:
        """An unconfirmed score, once it holds something up: most tables confirm within a minute or two."""
        week, round_, score = self.night.week, self.game.round, self.score
        if self.judged.status != "time_up":
            return None
        if not (week.playoff or any(later.begun for later in week.rounds if later.number > round_.number)):
            return None
        waits = " The bracket is waiting for it." if week.playoff else ""
        message = f"time ran out at {score}, and the table has not confirmed it.{waits}"
        return self._notice("time_up", message, acceptance(score), blocks_close=True)

    def _overturned(self) -> Notice | None:
        was, judged = self.game.overturned, self.judged
        if was is None or not judged.scorecards or judged.status == "disputed":
            return None
        if judged.winner == judged.team(was.winner):
            return None
        message = f"it had ended {was.score}, and a second phone has changed that to {self.score}."
        return self._keep_or_rule(f"winner_changed:{was.score}:{judged.winner}", message, was.score)

    def _unlikely_score(self) -> Notice | None:
        status, hands = self.judged.status, self.rules.hands_per_game
        if status == "disputed" or is_possible(self.score, self.rules, final=status == "final"):
            return None
        game = f"of {counted(hands, 'hand')}" if hands else f"to {self.rules.target}"
        message = f"{self.score} was typed in, which a game {game} cannot come to. Is it right?"
        return self._keep_or_rule(f"unlikely_score:{self.score}", message, self.score)

    def _late_hands(self) -> Notice | None:
        played = self.judged.played
        if played.official is None:
            return None
        if score := score_with_late_hands(played, self.rules):
            message = (
                f"hands entered after time do not count. With them it would be {score}, not {self.score}."
            )
            return self._keep_or_rule(f"late_hands:{score}", message, score)
        hands = uncounted_hands(played, self.rules)
        if hands < SEVERAL_HANDS:
            return None
        score = score_lines(played.official.card.lines, self.rules).score
        message = f"{hands} hands were entered after the game ended at {self.score}, and do not count."
        if score != self.score:
            message += f" With them it would be {score}."
        return self._keep_or_rule(f"late_hands:{score}", message, score)

    def _unsure_time(self) -> Notice | None:
        official = self.judged.played.official
        if official is None or not unsure_scorecards(self.night, self.game):
            return None
        score = score_lines(official.card.lines, self.rules).score
        message = "the phone's clock was changed, so ask the table which hands came before time."
        return self._keep_or_rule("unsure_time", message, score, blocks_close=True)

    def _late_scorecard(self) -> Notice | None:
        judged, ruling, score = self.judged, self.game.ruling, late_score(self.game, self.judged)
        if score is None:
            return None
        when = "your ruling" if ruling else "the night closed"
        leader = judged.played.leader if score == judged.played.score else score.leader
        effect = "The winner would be the same."
        if judged.team(leader) != judged.winner:
            who = leader and self.night.week.league.side_name(self.game.sides.on(leader))
            effect = f"It would make {who} the winner." if who else "It has no winner."
        message = f"a scorecard that came after {when} says {score}, not {self.score}. {effect}"
        notice = self._keep_or_rule(f"late_card:{score}:{self.score}", message, score)
        if not (ruling and ruling.forfeit and score != self.score):
            return notice
        body: dict[str, object] = {"forfeit": ruling.forfeit, "replaces": _ruling_shown(judged)}
        if ruling.excused and ruling.forfeit != "both":
            (body["left"],) = set(self.game.sides.on(ruling.forfeit)) - {ruling.excused}
        again = Choice(f"Keep the forfeit, at {score}", "rule", body, previews=True)
        return replace(notice, choices=(again, *notice.choices))

    def _scorecard_moved(self) -> Notice | None:
        """A locked result whose scorecard has gone elsewhere, so that its hands could count twice."""
        week, gone = self.night.week, self.game.reviewed.keys() - self.judged.seen.keys()
        if not gone:
            return None
        key = f"card_moved:{len(gone)}"
        lift = Choice("Lift the ruling", "lift_ruling", previews=True)
        keep = dismissal(_key(key, self.game), f"Keep {self.score}")
        message = (
            f"its scorecard was moved to another game or taken back, and {self.score} still counts here."
        )
        return self._notice(key, message, lift if week.status == "open" else REOPENING, keep)

    def _no_result(self) -> Notice | None:
        if self.judged.result:
            return None
        message = "a correction added this game after the night closed, and it has no result."
        return self._notice("no_result", message, REOPENING, blocks_close=True)

    def _keep_or_rule(self, key: str, message: str, score: Score, blocks_close: bool = False) -> Notice:
        keep = dismissal(_key(key, self.game), f"Keep {self.score}")
        rule = overruling("it", score, self.game, self.judged)
        choices = (rule, keep) if can_end_at(score, self.rules) and score != self.score else (keep,)
        return self._notice(key, message, *choices, blocks_close=blocks_close)

    def _notice(self, key: str, message: str, *choices: Choice, blocks_close: bool = False) -> Notice:
        game, teams = self.game, self.game.sides.members
        sentence = f"{game.title}: {message}"
        return Notice(_key(key, game), sentence, game.round.number, game.id, teams, blocks_close, choices)

    def _reads(self, scored: ScoredCard) -> str:
        """All that can set one side of a dispute apart from another."""
        score, hands = in_words(scored.score, self.game, scored.tally.leader), scored.tally.hands
        return f"{score} after {counted(hands, 'hand')}" if self.rules.hands_per_game and hands else score

    def _whose(self, key: str) -> str:
        scorecard, names = self.judged.scorecard(key), self.night.week.league.names
        if scorecard.kept_by and scorecard.kept_by in names:
            return f" on {names[scorecard.kept_by]}’s phone"
        return " from an organizer" if scorecard.by_organizer else ""


def in_words(score: Score, game: Game, winner: Side | None = None) -> str:
    """Such as "10–7 to Bower Hour". `winner` is needed only if the score is equal."""
    side = score.leader or winner
    if side is None:
        return str(score)
    return f"{max(score)}–{min(score)} to {game.round.week.league.side_name(game.sides.on(side))}"


def _pick(reads: str, scored: ScoredCard) -> Choice:
    which = {"card": scored.card.id, "version": scored.card.version}
    return Choice(f"{reads} is right", "pick_scorecard", which)


def acceptance(score: Score) -> Choice:
    return Choice(f"Accept {score}", "accept_score", {"score": score._asdict()})


def overruling(what: str, score: Score, game: Game, judged: JudgedGame) -> Choice:
    arguments = {"score": score._asdict(), "replaces": _ruling_shown(judged)}
    return Choice(f"Make {what} {in_words(score, game)}", "rule", arguments, previews=True)


def _ruling_shown(judged: JudgedGame) -> dict[str, object] | None:
    """The ruling that a choice would replace, so that it cannot overwrite one made meanwhile."""
    ruling = judged.game.ruling
    return {"score": judged.score._asdict(), "forfeit": ruling.forfeit} if ruling else None


def unsure_scorecards(night: Night, game: Game) -> bool:
    """Whether a deadline hangs on hands whose phone could not tell the time, with nobody yet asked."""
    judged = night.judged(game)
    if judged.locked or not any(scorecard.contents.get("clock_unsure") for scorecard in judged.scorecards):
        return False
    return judged.deadline is not None and _key("unsure_time", game) not in night.week.dismissed


def late_score(game: Game, judged: JudgedGame) -> Score | None:
    """What scorecards say that came after the ruling or the close, if they disagree with its result."""
    newcomers = [key for key, version in judged.seen.items() if version > game.reviewed.get(key, 0)]
    return challenge(judged.played, judged.result, newcomers) if judged.result and newcomers else None


def _key(key: str, game: Game) -> str:
    return f"{key}:{game.id}"
