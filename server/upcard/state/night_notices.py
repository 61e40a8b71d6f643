"""The night's "needs you" list. It is derived, so a notice goes as soon as its cause does."""

from collections.abc import Iterator, Mapping

from upcard.basics.wording import listed
from upcard.storage.models import Round, Scorecard

from .game_notices import GameNotices
from .night import Night, byes
from .notices import REOPENING, Choice, Notice, dismissal, game_title
from .unplaced import claim, clash_key, obstacle, own_score, unplaced

Names = Mapping[int, str]
OPPONENTS_OFFERED = 4


def needs_attention(night: Night) -> list[Notice]:
    week, names = night.week, night.week.league.names
    if week.status == "cancelled":
        return []
    notices = [notice for game in night.games for notice in GameNotices(night, game, names)]
    notices += _clashes(night, names)
    for round_ in week.every_round:
        notices += _unaccounted(night, round_, names)
        notices += _silent_round(night, round_)
        notices += _set_aside(night, round_, names)
    notices += _second_byes(night, names)
    if not any(notice.blocks_close for notice in notices):
        notices += _level(night, names)
    return [notice for notice in notices if notice.blocks_close or notice.key not in week.dismissed]


def _clashes(night: Night, names: Names) -> Iterator[Notice]:
    week = night.week
    set_aside = {(each.number, game.pair) for each in week.rounds for game in each.all_games}
    for card in unplaced(week):
        if week.playoff and (card.round, card.pair) in set_aside:
            continue  # its game has a notice of its own
        says = f"{names[card.team_a]} drew the joker"
        if card.team_b is not None:
            says = f"{names[card.team_a]} v {names[card.team_b]}, {own_score(week, card, card.team_a)}"
        why = obstacle(week, card) or "It came after the night closed."
        choices = (*_remedies(night, card, names), dismissal(clash_key(card), "Dismiss this card"))
        message = f"A card for round {card.round} says {says}. {why}"
        yield Notice(
            clash_key(card), message, card.round, None, tuple(sorted(claim(card).seated)), False, choices
        )


def _remedies(night: Night, card: Scorecard, names: Names) -> Iterator[Choice]:
    week = night.week
    closed = week.status == "closed"
    has_winner = own_score(week, card, card.team_a).leader is not None
    if closed and (obstacle(week, card) or not (has_winner or card.team_b is None)):
        yield REOPENING
    elif not week.playoff and card.round <= week.round_count:
        seats = f"give {names[card.team_a]} the bye"
        if card.team_b is not None:
            seats = f"{names[card.team_a]} played {names[card.team_b]}"
        yield Choice(f"The card is right: {seats}", "seat_scorecard", previews=closed, scorecard=card.key)
    for game in night.games if has_winner else ():
        shared = claim(card).seated & {game.team_a, game.team_b}
        if game.round.number == card.round and shared and night.judged(game).status != "final":
            label = f"The draw is right: use this score for {names[game.team_a]} v {names[game.team_b]}"
            yield Choice(label, "use_scorecard", {"game": game.id}, previews=True, scorecard=card.key)


def _unaccounted(night: Night, round_: Round, names: Names) -> Iterator[Notice]:
    teams = night.unaccounted(round_)
    if not teams or _still_sitting_down(night, round_):
        return
    for team in teams:
        others = [other for other in teams if other != team] + ([round_.bye] if round_.bye else [])
        choices = [
            Choice(f"Played {names[other]}", "change_seating", {"action": "pair", "teams": [team, other]})
            for other in others[:OPPONENTS_OFFERED]
        ]
        if round_.bye is None:
            choices.append(
                Choice("Had the bye", "change_seating", {"action": "bye", "team": team, "force": True})
            )
        choices.append(Choice("Was absent", "change_seating", {"action": "absent", "team": team}))
        message = f"{names[team]} was here for round {round_.number}, but has neither a game nor the bye."
        yield Notice(
            f"unaccounted:{round_.number}:{team}", message, round_.number, None, (team,), True, tuple(choices)
        )


def _still_sitting_down(night: Night, round_: Round) -> bool:
    """While the tables' own cards are making the draw, most teams have no game yet, and that is no news."""
    later = any(each.begun for each in night.week.rounds if each.number > round_.number)
    in_play = not round_.games or any(night.judged(game).status == "playing" for game in round_.games)
    return in_play and not (round_.drawn or later)


def _silent_round(night: Night, round_: Round) -> Iterator[Notice]:
    """With real cards and no network, a whole round can be played unheard. Closing would leave it out."""
    week, clock = night.week, round_.clock
    if week.status == "open" and clock and not clock.left(night.now) and not round_.games:
        message = f"Round {round_.number}'s time has run out, and no table has sent a score."
        choices = (Choice("It was not played", "run_clock", {"action": "reset"}),)
        yield Notice(f"silent_round:{round_.number}", message, round_.number, choices=choices)


def _set_aside(night: Night, round_: Round, names: Names) -> Iterator[Notice]:
    week = night.week
    for game in (game for game in round_.all_games if game.set_aside):
        table, teams = night.judged(game), (game.team_a, game.team_b)
        # After a redraw its cards speak for it, as clashes.
        unheard = week.playoff or not set(teams).isdisjoint(round_.absent)
        if game.ruling or (unheard and table.has_lines):
            key = f"set_aside:{game.id}"
            cause = "the bracket changed" if week.playoff else "the draw changed"
            what = f"{game_title(game, names)} was set aside at {table.score}"
            message = f"{what}, because {cause}. It counts for nobody."
            choices = (dismissal(key, "Understood"),)
            yield Notice(key, message, round_.number, game.id, teams, False, choices)


def _second_byes(night: Night, names: Names) -> Iterator[Notice]:
    for team, count in byes(night.week).items():
        if count > 1 and night.week.status == "open":
            key = f"second_bye:{team}:{count}"
            choices = (dismissal(key, "Understood"),)
            yield Notice(key, f"{names[team]} has had {count} byes tonight.", teams=(team,), choices=choices)


def _level(night: Night, names: Names) -> Iterator[Notice]:
    week, level = night.week, night.standings.level_for_prize
    played_out = all(round_.begun for round_ in week.every_round) and all(map(night.result, night.games))
    if level and (played_out or week.status == "closed"):
        message = (
            f"{listed(sorted(names[team] for team in level))} are level for the prize. Each draws a card."
        )
        choices = (Choice("Let Upcard draw the cards", "draw_high_card"),)
        yield Notice("level", message, teams=tuple(sorted(level)), blocks_close=True, choices=choices)
