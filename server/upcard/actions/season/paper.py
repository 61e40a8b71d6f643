"""Entering a whole night from its paper score sheet."""

from collections.abc import Iterator, Mapping, Sequence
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
from upcard.storage.database import db
from upcard.storage.models import Game, Round, Week
from upcard_engine import Result, RuleError, Ruling, Score, Seating, Side, Sides
from upcard_engine.reasons import counted
from upcard_engine.score import opponent


class PaperGame(NamedTuple):
    sides: Sides
    score: Score
    winner: Side | None = None  # of the unscored hand that broke a tie
    loners: Mapping[int, int] | None = None

    def facing(self, game: Game) -> "PaperGame":
        """With its sides in the order that the game has them."""
        if not game.sides.opposes(self.sides):
            return self
        return PaperGame(game.sides, self.score.flipped(), self.winner and opponent(self.winner), self.loners)

    def agrees_with(self, result: Result) -> bool:
        return self.score == result.score and self.winner in (None, result.winner)

    def rule(self, round_: Round, note: str = "") -> None:
        """Make this the result of its sides' game, which must have been seated."""
        db.session.flush()
        (game,) = (game for game in round_.games if game.pair == self.sides.key)
        facing = self.facing(game)
        rule_score(game, facing.score, note, facing.winner, facing.loners)


class PaperRound(NamedTuple):
    games: Sequence[PaperGame] = ()
    byes: Sequence[int] = ()

    @property
    def entrants(self) -> list[int]:
        return [*(member for game in self.games for member in game.sides.members), *self.byes]

    def entry_for(self, game: Game) -> PaperGame | None:
        return next((each.facing(game) for each in self.games if each.sides.key == game.pair), None)


def enter_from_paper(week: Week, sheet: Sequence[PaperRound]) -> None:
    """Make the week match the sheet, and close it. A team with no seat in a round was absent from it.

    If it cannot close, as with teams tied for the prize, the scores are still kept.
    """
    if len(sheet) > week.round_count:
        raise Invalid(
            f"{week.name.capitalize()} has only {counted(week.round_count, 'game')}.",
            code="too_many_rounds",
        )
    for number, each in enumerate(sheet, 1):
        _check(week, number, each)
    teams = {team for each in sheet for team in each.entrants}
    if not teams:
        raise Invalid("The sheet has no games. If the night was off, cancel it instead.", code="empty_sheet")
    under_way = [other for other in week.league.weeks if other.begun]
    check_in(week, teams)
    for number, written in zip_longest(range(1, week.round_count + 1), sheet):
        if written and written.entrants:
            _enter_round(week.round(number), written)
        elif week.round_to_read(number).begun:
            record_draw(week.round(number), Seating(), redraw=True)
    for round_ in week.rounds:  # or, if the week stays open, their scorecards would seat them again
        put_aside(round_, week.league.names.keys() - round_.seating.seated)
    for other in under_way:  # typing up an old night does not call the room back to it
        other.begun = True
    record(week.league, f"Entered {week.name} from paper.")
    close(week)


def overruled(week: Week, sheet: Sequence[PaperRound]) -> Iterator[str]:
    """The finished games that the sheet disagrees with. Phones may have sent them in the meantime."""
    night, rounds = Night(week), dict(enumerate(sheet, 1))
    for game in night.games:
        result, entry = night.result(game), rounds.get(game.round.number, PaperRound()).entry_for(game)
        if result and not (entry and entry.agrees_with(result)):
            fate = f"would become {entry.score}" if entry else "is not on the sheet, so it would be set aside"
            yield f"{game.title} ended {result.score}, and {fate}."


def _check(week: Week, number: int, written: PaperRound) -> None:
    """Refuse a round that cannot be right, and say where on the sheet to look."""
    names, seated = week.league.names, set()
    places = [(f"table {table}", game.sides.members, game) for table, game in enumerate(written.games, 1)]
    for place, members, game in [*places, ("the bye", written.byes, None)]:
        where = f"Game {number}, {place}"
        for member in members:
            if member not in names:
                raise Invalid(f"{where}: that is nobody in {week.league.name}.", code="unknown_team")
            if member in seated:
                raise Invalid(f"{where}: {names[member]} already has a seat in this game.")
            seated.add(member)
        try:
            if game:
                Ruling.of_score(game.score, week.game_rules, game.winner)
        except RuleError as error:
            raise Invalid(f"{where}: {error}") from None


def _enter_round(round_: Round, written: PaperRound) -> None:
    """Seat and score a round. A game that ended as the sheet says keeps its hands, or its forfeit."""
    seating = Seating(tables=(game.sides for game in written.games), byes=written.byes)
    record_draw(round_, seating, redraw=True, force=True)  # the sheet says what happened, even a second bye
    db.session.flush()
    for game in round_.games:
        entry, result = written.entry_for(game), judged_now(game).result
        if entry and (entry.loners or not (result and entry.agrees_with(result))):
            entry.rule(round_, "From the paper sheet.")
    round_.present, round_.absent = sorted(seating.seated), []
