"""Why one team stands above another, in a sentence."""

from collections.abc import Mapping

from .ranking import CHAINS, Figure, RankBy, figure_of
from .records import Record
from .score import TeamId
from .standings import Margin

RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def reason(
    margin: Margin,
    records: Mapping[TeamId, Record],
    names: Mapping[TeamId, str],
    verb: str = "won",
    rank_by: RankBy = "wins",
) -> str:
    """`verb` reads before "on": "won" once it is over, "ahead" until then."""
    mine, chain = records[margin.team], CHAINS[rank_by]
    if margin.rival is None:
        return f"{_with_its_noun(chain[0], mine)}, and nobody else in the running has a result."
    theirs, rival = records[margin.rival], names[margin.rival]
    if margin.decided_by == "card_draw":
        equal, decider = chain, "high card"
        ours, others = (RANK_NAMES.get(rank, rank) for rank in margin.cards or ())
    else:
        equal, decider = chain[: chain.index(margin.decided_by)], margin.decided_by.replace("_", "/")
        ours, others = _written(margin.decided_by, mine), _written(margin.decided_by, theirs)
    if not equal:
        return f"Most {decider}: {ours}, to {others} for {rival}."
    *first, last = (_with_its_noun(figure, mine) for figure in equal)
    tied_on = f"{', '.join(first)} and {last}" if first else last
    return f"Tied with {rival} on {tied_on}; {verb} on {decider}, {ours} to {others}."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _written(figure: Figure, record: Record) -> str:
    value = figure_of(record, figure)
    if figure == "plus_minus":
        return f"{value:+}" if value else "0"
    return f"{int(value) or ''}½" if value % 1 else str(int(value))


def _with_its_noun(figure: Figure, record: Record) -> str:
    number = _written(figure, record)
    if figure == "plus_minus":
        return number
    return f"{number} {figure.removesuffix('s') if number in ('1', '½') else figure}"
