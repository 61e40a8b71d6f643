"""A good body for each route that takes one, with as many of its fields as can go together."""

from tests.support.signing_in import PASSWORD

AT = "2027-01-12T00:05:00Z"


def good_bodies(names):
    """By the route, as it is written in the permissions table."""
    a, b, c, d = (names[team] for team in "ABCD")
    lines = [
        {"kind": "hand", "at": AT, "maker": "a", "result": "march", "alone": True},
        {"kind": "score", "at": AT, "a": 7, "b": 6},
    ]
    card = {"version": 2, "teams": {"a": a, "b": b}, "seen": {names["clashing"]: 1}, "started_at": AT}
    rules = {"games_per_night": 2, "weekly_prize": "A six-pack"}
    dated = {"name": "Spring", "first_night": "2027-03-01"}
    paper = {"games": [{"a": a, "b": b, "points_a": 10, "points_b": 3}], "bye": c}
    return {
        "POST /api/v1/session": {"name": "Sam", "password": PASSWORD},
        "POST /api/v1/setup": {"secret": names["console_secret"], "name": "Olive", "password": PASSWORD},
        "PUT /api/v1/password": {"current": PASSWORD, "password": "order it up!"},
        "POST /api/v1/tokens": {"name": "Website"},
        "PUT /api/v1/address/machine": {"address": "http://192.0.2.7:8000"},
        "PUT /api/v1/backup": b"not a backup",
        "PUT /api/v1/address": {"public_address": "https://euchre.example.org"},
        "POST /api/v1/passes/redeem": {"code": names["code"]},
        "POST /api/v1/invitations/open": {"secret": names["invitation_secret"]},
        "POST /api/v1/invitations/accept": {
            "secret": names["invitation_secret"],
            "name": "Jo",
            "password": PASSWORD,
        },
        "POST /api/v1/leagues": {**dated, "timezone": "UTC", "rules": rules},
        "PATCH {L}": {"name": "Renamed", "timezone": "UTC", "rules": rules, "apply_to_weeks": [2]},
        "POST {L}/next-season": {**dated, "teams": [a, b], "singles": [names["single"]]},
        "POST {L}/invitations": {"name": "Lee"},
        "POST {L}/passes": {"team": a},
        "POST {L}/teams": {"name": "F", "players": ["Fay", "Flo"]},
        "PATCH {L}/teams/{A}": {"name": "Aces"},
        "PUT {L}/teams/{A}/withdrawal": {"week": 4, "forfeit": True},
        "PUT {L}/teams/{E}/withdrawal/prizes": {"pass_down": True},
        "POST {L}/signups": b"Team,Player 1,Player 2\nJokers,Gil,Hal\n",
        "POST {L}/singles": {"name": "Ed", "contact": "ed@example.org"},
        "POST {L}/singles/pairs": {"pairs": [[names["single"], names["other_single"]]]},
        "PATCH {L}/players/{player}": {"name": "Al", "contact": "al@example.org"},
        "POST {L}/players/{player}/replacement": {"name": "Ida", "contact": "ida@example.org", "week": 4},
        "PUT {W}/substitutes/{player}": {"name": "Jan"},
        "POST {L}/complaints": {"id": "a-key", "about": b, "week": 2, "text": "Slow play"},
        "POST {L}/warnings": {"team": d},
        "POST {L}/disqualifications": {"team": b, "week": 2, "season": True},
        "POST {L}/card-draws": {"cards": [{"team": a, "rank": "K"}, {"team": b, "rank": "9"}]},
        "POST {L}/playoffs": {"teams": [a, b], "size": 2, "force": True},
        "POST {L}/weeks/4/move": {"date": "2027-02-02", "later_weeks_follow": True},
        "POST {L}/weeks/4/cancel": {"force": True},
        "PUT {L}/weeks/4/paper": {"rounds": [paper]},
        "POST {L}/weeks/4/rounds/1/draw": {"pairs": [[a, b]], "bye": c, "redraw": True, "force": True},
        "POST {L}/weeks/4/rounds/1/seating": {"action": "pair", "teams": [a, b], "score": {"a": 10, "b": 2}},
        "POST {W}/rounds/1/clock": {"action": "add", "minutes": 5, "game": names["game"]},
        "PUT {W}/rounds/1/scorecards/{card}": {**card, "lines": lines, "struck": lines[:1], "done": True},
        "POST {W}/scorecards/{clashing}/use": {"game": names["game"]},
        "PUT {W}/attendance": {"teams": [a, b, c, d]},
        "PUT {W}/autopilot": {"on": True},
        "PATCH {W}/attendance": {"arrived": [a], "left": [d], "from_round": 1},
        "POST {W}/card-draws": {"cards": [{"team": a, "rank": "K"}, {"team": b, "rank": "9"}]},
        "POST {W}/clock-repairs": {"jump": 1},
        "POST {W}/dismissals": {"key": names["notice"]},
        "POST {W}/close": {"accept_time_up": True, "accept_absences": True},
        "PUT {G}/ruling": {"score": {"a": 10, "b": 4}, "note": "From the paper card"},
        "POST {G}/accept": {"score": {"a": 2, "b": 0}},
        "POST {G}/pick": {"card": names["card"], "version": 1},
    }
