"""A game, briefly or line by line."""

from upcard.basics.times import stamp
from upcard.state.history import activity_of, versions_of
from upcard.state.judged_game import HeldScorecard, JudgedGame
from upcard.state.night import Night
from upcard.storage.card_json import write_line
from upcard.storage.models import Activity, Game
from upcard_engine import score_lines
from upcard_engine.scorecards import ScoredCard

from . import View


def game_view(table: JudgedGame) -> View:
    game, setting, result = table.game, table.setting, table.result
    return {
        "id": game.id,
        "week": setting.week,
        "round": setting.round,
        "table": game.table,
        "teams": {"a": game.team_a, "b": game.team_b},
        "score": table.score._asdict(),
        "status": table.status,
        "winner": table.winner,
        "ended_by": result.ended_by if result else None,
        "deadline": stamp(table.played.deadline),
        "seen": table.seen,
        "room_clock": setting.clock is not None,
        "paused": bool(setting.clock and setting.clock.paused_at),
        "locked": table.locked,
        "ruling": {"forfeit": game.ruling.forfeit} if game.ruling else None,
        "heard_at": stamp(max((card.received_at for card in table.cards), default=None)),
        "set_aside": game.set_aside,
    }


def game_lines_view(table: JudgedGame) -> View:
    played = table.played
    official = _card_view(played.official) if played.official else {"lines": [], "struck": []}
    return {
        **game_view(table),
        "lines": official["lines"],
        "struck": official["struck"],
        "done": played.done,
        "versions": [_card_view(scored) for scored in played.live] if played.status == "disputed" else [],
    }


def history_view(game: Game) -> View:
    """Every version of the game's cards, and all that organizers did to it, oldest first."""
    night = Night(game.round.week)
    table, keys = night.judged(game), {card.id: card.key for card in night.cards_of(game)}
    cards = []
    for sent in versions_of(keys):
        # An early version may have named the wrong opponent, so go by the team that it had right.
        teams = sent.contents["teams"]
        swapped = teams["a"] == game.team_b or teams["b"] == game.team_a
        card = HeldScorecard(keys[sent.card_id], sent.contents, sent.received_at).facing(
            teams["b" if swapped else "a"]
        )
        scored = ScoredCard(card, score_lines(card.lines, table.setting.rules, table.played.deadline))
        cards.append({**_card_view(scored), "received_at": stamp(sent.received_at), "device": sent.device})
    return {"cards": cards, "activity": [activity_view(entry) for entry in activity_of(game)]}


def activity_view(entry: Activity) -> View:
    return {"at": stamp(entry.at), "who": entry.who, "what": entry.what}


def _card_view(scored: ScoredCard) -> View:
    card = scored.card
    lines = zip(card.lines, scored.tally.counted, strict=True)
    return {
        "card": card.id,
        "version": card.version,
        "score": scored.score._asdict(),
        "lines": [{**write_line(line), "counted": counted} for line, counted in lines],
        "struck": [write_line(line) for line in card.struck],
        "done": card.done,
    }
