"""Entering a whole night from its paper score sheet."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from upcard.actions.activity import record
from upcard.actions.night.attendance import check_in
from upcard.actions.night.closing import close
from upcard.actions.night.draws import record_draw
from upcard.actions.night.placing import put_aside
from upcard.actions.night.rulings import rule_score
from upcard.basics.refusals import Invalid
from upcard.state.night import Night, judged_now
from upcard.state.notices import game_title
from upcard.storage.database import db
from upcard.storage.models import Game, Round, Week
from upcard_engine import RuleError, Score, Seating
from upcard_engine.reasons import counted
from upcard_engine.seating import Pair


class PaperRound(NamedTuple):
    games: Sequence[tuple[Pair, Score]] = ()
    bye: int | None = None

    def score_of(self, game: Game) -> Score | None:
        """With its sides as the game has them."""
        scores = dict(self.games) | {(b, a): score.flipped() for (a, b), score in self.games}
        return scores.get((game.team_a, game.team_b))


def enter_from_paper(week: Week, sheet: Sequence[PaperRound]) -> None:
    """Make the week match the sheet, and close it. A team with no seat in a round was absent from it.

    If it cannot close, as with teams tied for the prize, the scores are still kept.
    """
    if len(sheet) > week.round_count:
        raise Invalid(
            f"Week {week.number} has only {counted(week.round_count, 'game')}.", code="too_many_rounds"
        )
    teams = {team for each in sheet for pair, _ in each.games for team in pair}
    teams |= {each.bye for each in sheet if each.bye is not None}
    if not teams:
        raise Invalid("The sheet has no games. If the night was off, cancel it instead.", code="empty_sheet")
    under_way = [other for other in week.league.weeks if other.begun]
    check_in(week, teams)
    for number, written in zip_longest(range(1, week.round_count + 1), sheet):
        if written and (written.games or written.bye):
            _enter_round(week.round(number), written)
        elif week.round_to_read(number).begun:
            record_draw(week.round(number), Seating(), redraw=True)
    for round_ in week.rounds:  # or, if the week stays open, their scorecards would seat them again
        put_aside(round_, week.league.names.keys() - round_.seating.seated)
    for other in under_way:  # typing up an old night does not call the room back to it
        other.begun = True
    record(week.league, f"Entered week {week.number} from paper.")
    close(week)


def overruled(week: Week, sheet: Sequence[PaperRound]) -> Iterator[str]:
    """The finished games that the sheet disagrees with. Phones may have sent them in the meantime."""
    night, rounds = Night(week), dict(enumerate(sheet, 1))
    for game in night.games:
        result, score = night.result(game), rounds.get(game.round.number, PaperRound()).score_of(game)
        if result and score != result.score:
            fate = f"would become {score}" if score else "is not on the sheet, so it would be set aside"
            yield f"{game_title(game, week.league.names)} ended {result.score}, and {fate}."


def _enter_round(round_: Round, written: PaperRound) -> None:
    try:
        seating = Seating(tuple(pair for pair, _ in written.games), written.bye)
        # The sheet says what happened, even if that was a second bye.
        record_draw(round_, seating, redraw=True, force=True)
        db.session.flush()
        _rule_scores(round_, written)
    except RuleError as error:
        raise Invalid(f"Game {round_.number}: {error}") from None
    round_.present, round_.absent = sorted(seating.seated), []


def _rule_scores(round_: Round, written: PaperRound) -> None:
    """A game that already ended with the sheet's score keeps its hands, or its forfeit."""
    for game in round_.games:
        score, result = written.score_of(game), judged_now(game).result
        if score and (result is None or result.score != score):
            rule_score(game, score, "From the paper sheet.")
