from upcard.access.actors import Who, current_actor
from upcard.actions.night.scorecards import receiving
from upcard.basics.times import now, stamp

from .addresses import ROUND
from .browsers import device_name
from .routing import route
from .schemas.games import ReceiptSchema
from .schemas.scorecards import SCORECARD_ID, ScorecardSchema
from .views import View
from .views.games import game_lines_view, place_view


@route("PUT", f"{ROUND}/scorecards/<card>", Who.SCORER, body=ScorecardSchema, answer=ReceiptSchema)
def send_scorecard(slug: str, week: int, round: int, card: str, body: View) -> View:
    """Send a whole scorecard. Only `stored` in the answer means that it is safe."""
    with receiving(slug, SCORECARD_ID(card), {**body, "week": week, "round": round}, device()) as receipt:
        return {
            "stored": receipt.stored,
            "game": receipt.game and game_lines_view(receipt.game),
            "problem": receipt.problem,
            "detail": receipt.detail,
            "hold": receipt.hold,
            "moved_to": receipt.moved_to and place_view(receipt.moved_to),
            "now": stamp(now()),
        }


def device() -> str:
    """Enough to tell two phones apart in a game's history."""
    return ", ".join(filter(None, [current_actor().name, device_name()]))
