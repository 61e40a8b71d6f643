"""A notice, with each of its choices as a request that is ready to send."""

from upcard.api.addresses import API
from upcard.state.notices import Action, Choice, Notice
from upcard.storage.models import Week

from . import View

REQUESTS: dict[Action, tuple[str, str]] = {
    "rule": ("PUT", "{game}/ruling"),
    "lift_ruling": ("DELETE", "{game}/ruling"),
    "accept_score": ("POST", "{game}/accept"),
    "pick_scorecard": ("POST", "{game}/pick"),
    "seat_scorecard": ("POST", "{week}/scorecards/{scorecard}/seat"),
    "use_scorecard": ("POST", "{week}/scorecards/{scorecard}/use"),
    "put_aside": ("POST", "{game}/put-aside"),
    "check_in": ("PATCH", "{week}/attendance"),
    "change_seating": ("POST", "{week}/rounds/{round}/seating"),
    "draw": ("POST", "{week}/rounds/{round}/draw"),
    "run_clock": ("POST", "{week}/rounds/{round}/clock"),
    "repair_clocks": ("POST", "{week}/clock-repairs"),
    "draw_high_card": ("POST", "{week}/card-draws"),
    "dismiss": ("POST", "{week}/dismissals"),
    "reopen": ("POST", "{week}/reopen"),
    "decide_prizes": ("PUT", "{league}/teams/{teams[0]}/withdrawal/prizes"),
    "change_settings": ("PATCH", "{league}"),
}
WITHOUT_A_PREVIEW: set[Action] = {"check_in", "dismiss"}


def notice_view(week: Week, notice: Notice) -> View:
    return {
        "kind": notice.kind,
        "key": notice.key,
        "message": notice.message,
        "round": notice.round,
        "game": notice.game,
        "teams": notice.teams,
        "blocks_close": notice.blocks_close,
        "choices": [_choice_view(week, notice, choice) for choice in notice.choices],
    }


def _choice_view(week: Week, notice: Notice, choice: Choice) -> View:
    method, template = REQUESTS[choice.action]
    path = template.format(
        league=f"{API}/leagues/{week.league.slug}",
        teams=notice.teams,
        week=f"{API}/leagues/{week.league.slug}/weeks/{week.number}",
        round=notice.round,
        game=f"{API}/games/{choice.game or notice.game}",
        scorecard=choice.scorecard,
    )
    return {
        "label": choice.label,
        "method": method,
        "path": path,
        "body": choice.arguments,
        "previews": choice.previews,
        "has_preview": choice.action not in WITHOUT_A_PREVIEW,
    }
