"""The night's "needs you" list. It is derived, so a notice goes as soon as its cause does."""

from collections.abc import Iterator

from upcard.basics.wording import listed
from upcard.storage.models import Round, Week
from upcard_engine.draws import Room

from .clash_notices import clash_notices
from .disk import full_disk_notice
from .drawing import movement_notices
from .game_notices import GameNotices
from .move_notices import move_notices
from .night import Night
from .notices import Choice, Notice, dismissal
from .week_names import round_name

OPPONENTS_OFFERED = 4


def night_notices(night: Night) -> list[Notice]:
    week = night.week
    if week.status == "cancelled":
        return []
    notices = [*filter(None, [full_disk_notice()]), *_clock_jumps(week)]
    notices += [notice for game in night.games for notice in GameNotices(night, game)]
    notices += [*clash_notices(night), *move_notices(night)]
    for round_ in week.every_round:
        if not _still_sitting_down(night, round_):
            notices += unaccounted_notices(night, round_)
        if _ran_out_unheard(night, round_):
            notices.append(silent_round_notice(night, round_))
        notices += _set_aside(night, round_)
    notices += movement_notices(night)
    notices += [*_second_byes(week), *_not_checked_in(week)]
    played_out = all(round_.begun for round_ in week.every_round) and all(map(night.result, night.games))
    if (played_out or week.status == "closed") and not any(notice.blocks_close for notice in notices):
        notices += high_card_notices(night)
    return [notice for notice in notices if notice.blocks_close or notice.key not in week.dismissed]


def unaccounted_notices(night: Night, round_: Round) -> Iterator[Notice]:
    week, teams = night.week, night.unaccounted(round_)
    names, rotating = week.league.names, week.rules.rotating
    for team in teams:
        # One name does not make a table of four.
        opponents = [] if rotating else [other for other in (*teams, *round_.byes) if other != team]
        choices = [
            Choice(f"Played {names[other]}", "change_seating", {"action": "pair", "teams": [team, other]})
            for other in opponents[:OPPONENTS_OFFERED]
        ]
        if rotating or not round_.byes:
            choices.append(
                Choice("Had the bye", "change_seating", {"action": "bye", "team": team, "force": True})
            )
        choices.append(Choice("Was absent", "change_seating", {"action": "absent", "team": team}))
        message = f"{names[team]} was here for game {round_.number}, but has no opponent and no bye."
        key = f"unaccounted:{round_.number}:{team}"
        yield Notice(key, message, round_.number, None, (team,), True, tuple(choices))


def _still_sitting_down(night: Night, round_: Round) -> bool:
    """Whether the tables are seating themselves, in which case a team with no game is no news."""
    later = any(each.begun for each in night.week.rounds if each.number > round_.number)
    in_play = not round_.games or any(night.judged(game).status == "playing" for game in round_.games)
    return in_play and not (round_.drawn or later)


def _ran_out_unheard(night: Night, round_: Round) -> bool:
    clock = round_.clock
    return night.week.status == "open" and clock is not None and not (clock.left(night.now) or round_.games)


def silent_round_notice(night: Night, round_: Round) -> Notice:
    """A round that may have been played unheard, with real cards and no network. Closing would lose it."""
    choices: tuple[Choice, ...] = ()
    if round_.drawn:
        choices = (Choice("It was not played", "draw", {"pairs": [], "redraw": True}),)
    elif not round_.games:
        choices = (Choice("It was not played", "run_clock", {"action": "reset"}),)
    sign = "its clock was started" if round_.clock else "it was drawn"
    message = f"{round_name(night.week, round_.number)}: {sign}, and no table has sent a score."
    return Notice(f"silent_round:{round_.number}", message, round_.number, choices=choices)


def _set_aside(night: Night, round_: Round) -> Iterator[Notice]:
    week = night.week
    for game in (game for game in round_.all_games if game.set_aside):
        judged, teams = night.judged(game), game.sides.members
        # After a redraw its scorecards speak for it, as clashes.
        unheard = week.playoff or not set(teams).isdisjoint(round_.absent)
        if game.ruling or (unheard and judged.has_lines):
            key = f"set_aside:{game.id}"
            cause = "the bracket changed" if week.playoff else "the draw changed"
            what = f"{game.title} was set aside at {judged.score}"
            message = f"{what}, because {cause}. It counts for nobody."
            choices = (dismissal(key, "Understood"),)
            yield Notice(key, message, round_.number, game.id, teams, False, choices)


def _second_byes(week: Week) -> Iterator[Notice]:
    if week.status != "open":
        return
    room = Room(week.rules, week.attendance, [round_.seating for round_ in week.rounds])
    for team, count in room.too_many_byes().items():
        key, name = f"second_bye:{team}:{count}", week.league.team(team).name
        choices = (dismissal(key, "Understood"),)
        yield Notice(key, f"{name} has had {count} byes tonight.", teams=(team,), choices=choices)


def _not_checked_in(week: Week) -> Iterator[Notice]:
    """Teams that joined after check-in. Until someone says that they are here, each draw leaves them out."""
    if week.roll is None or week.status != "open" or week.playoff:
        return
    for team in sorted(set(week.members).difference(week.roll)):
        choices = (
            Choice("Check them in", "check_in", {"arrived": [team]}),
            Choice("Not here tonight", "check_in", {"left": [team]}),
        )
        message = f"{week.league.team(team).name} joined after check-in, and is not in the draw."
        yield Notice(f"not_checked_in:{team}", message, teams=(team,), choices=choices)


def high_card_notices(night: Night) -> Iterator[Notice]:
    names = night.week.league.names
    if tied := night.standings.level_for_prize:
        message = f"{listed(sorted(names[team] for team in tied))} are tied for the prize. High card wins."
        choices = (Choice("Let Upcard draw the cards", "draw_high_card"),)
        yield Notice("level", message, teams=tuple(sorted(tied)), blocks_close=True, choices=choices)


def clock_jump_key(number: int) -> str:
    return f"clock_jump:{number}"


def _clock_jumps(week: Week) -> Iterator[Notice]:
    for number, jump in enumerate(week.clock_jumps, 1):
        if week.status == "open" and (jump.clocks or jump.games):
            key, minutes = clock_jump_key(number), round(jump.size.total_seconds() / 60)
            way, effect = "forward", "cuts games short"
            if minutes < 0:
                way, effect = "back", "gives games extra time"
            message = f"The clock on Upcard's computer jumped {way} {abs(minutes)} minutes, which {effect}."
            repair = Choice("Put the game clocks right", "repair_clocks", {"jump": number}, previews=True)
            yield Notice(key, message, choices=(repair, dismissal(key, "Leave them as they are")))
