"""A night and its rounds."""

from upcard.basics.times import stamp
from upcard.state.autopilot import next_step
from upcard.state.closing import doubts, obstacles
from upcard.state.explanations import stakes_of_night
from upcard.state.night import Night
from upcard.state.night_notices import night_notices
from upcard.state.playoffs import seeds_changed, walkovers
from upcard.state.prize_notices import withdrawn_winners
from upcard.state.room import Countdown, countdowns, current_round
from upcard.state.season import Season
from upcard.state.stop_notices import stop_notices
from upcard.state.week_names import round_name
from upcard.storage.models import Round, Week
from upcard.storage.rules_json import write_rules
from upcard_engine.draw import deck_for

from . import View
from .games import game_view, move_view
from .notices import notice_view
from .playoffs import playoffs_view
from .standings import card_draws_view, rows_view, side_prizes_view, winner_view


def week_view(week: Week) -> View:
    season, names = Season(week.league), week.league.names
    night = season.night(week)
    notices = stop_notices(week) + night_notices(night)
    notices += [*seeds_changed(season), *walkovers(night)] if week.playoff else []
    current, step = current_round(night), next_step(night)
    return {
        "number": week.number,
        "date": week.date.isoformat(),
        "status": week.status,
        "playoff": week.playoff,
        "rules": write_rules(week.rules),
        "revision": week.league.revision,
        "closed_at": stamp(week.closed_at),
        "current_round": current.number if current else None,
        "clocks": [_countdown_view(countdown) for countdown in countdowns(night)],
        "autopilot": week.autopilot_since is not None,
        "next_step": step and {"action": step.action, "round": step.round.number, "at": stamp(step.at)},
        "members": week.members,
        "attendance": week.attendance,
        "checked_in": week.checked_in is not None,
        "deck": deck_for(len(week.attendance))._asdict(),
        "had_bye": list(dict.fromkeys(team for round_ in week.rounds for team in round_.byes)),
        "rounds": [round_view(night, round_) for round_ in week.every_round],
        "standings": rows_view(night.standings, week, stakes_of_night(night)),
        "winner": winner_view(night.standings, names, over=week.status == "closed"),
        "side_prizes": side_prizes_view(night),
        "level": sorted(night.standings.level_for_prize),
        "card_draws": card_draws_view(week.card_draws),
        "bracket": playoffs_view(season) if week.playoff and week.league.seeds else None,
        "needs_attention": [notice_view(week, notice) for notice in notices],
    }


def closing_view(week: Week) -> View:
    season = Season(week.league)
    night = season.night(week)
    return {
        "obstacles": [notice_view(week, notice) for notice in obstacles(night)],
        "doubts": [
            notice_view(week, notice) for notice in (*doubts(night), *withdrawn_winners(season, week))
        ],
        "winner": winner_view(night.standings, week.league.names, over=week.status == "closed"),
        "champion": season.bracket.champion if week.playoff and season.bracket else None,
    }


def _countdown_view(countdown: Countdown) -> View:
    game, left = countdown.game, countdown.left_at_pause
    return {
        "round": countdown.round.number,
        "game": game.id if game else None,
        "table": game.table if game else None,
        "deadline": stamp(countdown.deadline),
        "paused": left is not None,
        "seconds_left": None if left is None else left.total_seconds(),
    }


def round_view(night: Night, round_: Round) -> View:
    clock, seated = round_.clock, round_.seating.seated
    return {
        "number": round_.number,
        "name": round_name(night.week, round_.number),
        "drawn": round_.drawn,
        "games": [game_view(night.judged(game)) for game in round_.games],
        "set_aside": [game_view(night.judged(game)) for game in round_.all_games if game.set_aside],
        "moves": [move_view(moved) for moved in night.moves if moved.origin.round == round_.number],
        "byes": round_.byes,
        "bye": round_.bye,
        "deadline": stamp(clock.deadline) if clock else None,
        "present": round_.present,
        "absent": [team for team in round_.absent if team not in seated],
        "unaccounted": night.unaccounted(round_),
        "draw": round_.draw,
        "clock": clock
        and {
            "started_at": stamp(clock.started_at),
            "paused": clock.paused_at is not None,
            "seconds_left": clock.left(night.now).total_seconds() if clock.paused_at else None,
            "break_ends_at": stamp(clock.break_ends_at(night.week.rules)),
        },
    }
