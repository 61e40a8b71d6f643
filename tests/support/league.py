"""A league to play with, through the API. Teams go by name: `league.night().beats(1, "A", "B")`."""

import secrets
from datetime import timedelta
from zoneinfo import ZoneInfo

ZONE = "America/Detroit"
SMALL_HOURS = timedelta(hours=5)  # to a phone, they still belong to the night before
HANDS = {1: {"result": "made"}, 2: {"result": "march"}, 4: {"result": "march", "alone": True}}


def delete_leagues(owner):
    """Empty a shared install. Each league left would be settled again whenever its clock is turned back."""
    for league in owner.get("/api/v1/leagues")["leagues"]:
        owner.delete(f"/api/v1/leagues/{league['slug']}?force=true")


def players_of(team):
    return [f"{team} One", f"{team} Two"]


class League:
    def __init__(self, api, clock, teams="ABCD", name="Test League", first_night=None, **rules):
        """`teams` are names, or a mapping of names to players. The first night is tonight, unless given."""
        self.api, self.clock = api, clock
        first_night = first_night or (clock() - SMALL_HOURS).astimezone(ZoneInfo(ZONE)).date().isoformat()
        body = {"name": name, "first_night": first_night, "timezone": ZONE, "rules": rules}
        self.slug = api.post("/api/v1/leagues", body)["slug"]
        self.path = f"/api/v1/leagues/{self.slug}"
        self.ids = {}
        if teams and isinstance(teams, str):
            self._sign_up(teams)
        else:
            for team in teams:
                self.add_team(team, teams[team] if isinstance(teams, dict) else None)

    def _sign_up(self, letters):
        """In one list, which is quicker than a request for each. An X in a list is a blank."""
        rows = [("Team", "Player 1", "Player 2"), *((letter, *players_of(letter)) for letter in letters)]
        self.api.post(f"{self.path}/signups", "\n".join(map(",".join, rows)).encode())
        self.ids = {team["name"]: team["id"] for team in self.api.get(f"{self.path}/teams")["teams"]}
        assert list(self.ids) == list(letters)

    def add_team(self, name, players=None):
        body = {"name": name, "players": players or players_of(name)}
        self.ids[name] = self.api.post(f"{self.path}/teams", body)["id"]
        return self.ids[name]

    def name(self, team_id):
        return next((name for name, each in self.ids.items() if each == team_id), None)

    def issue_pass(self, team=None):
        """{token, code, url}"""
        return self.api.post(f"{self.path}/passes", {"team": self.ids[team]} if team else {})

    def night(self, number=1):
        return Night(self, number)

    def standings(self):
        return self.api.get(f"{self.path}/standings")

    def rule(self, game, a=None, b=None, **ruling):
        return self.api.put(f"/api/v1/games/{game['id']}/ruling", ruling or {"score": {"a": a, "b": b}})


class Night:
    def __init__(self, league, number):
        self.league, self.api, self.ids = league, league.api, league.ids
        self.path = f"{league.path}/weeks/{number}"

    def read(self):
        return self.api.get(self.path)

    def round(self, number):
        return self.read()["rounds"][number - 1]

    def game(self, round_, team):
        """The game that `team` has in a round, with its lines."""
        games = self.round(round_)["games"]
        (game,) = (game for game in games if self.ids[team] in game["teams"].values())
        return self.api.get(f"/api/v1/games/{game['id']}")

    def check_in(self, teams):
        return self.api.put(f"{self.path}/attendance", {"teams": [self.ids[team] for team in teams]})

    def draw(self, round_, *pairs, bye=None, **options):
        """With no pairs and no bye, the app draws."""
        if pairs:
            options["pairs"] = [[self.ids[a], self.ids[b]] for a, b in pairs]
        if bye:
            options["bye"] = self.ids[bye]
        return self.api.post(f"{self.path}/rounds/{round_}/draw", options)

    def clock(self, round_, action, **options):
        return self.api.post(f"{self.path}/rounds/{round_}/clock", {"action": action, **options})

    def card(self, round_, a, b, api=None):
        """A phone's card, not yet sent. With `b` None it claims the bye."""
        teams = {"a": self.ids[a], "b": b and self.ids[b]}
        return Card(api or self.api, self.league.clock, f"{self.path}/rounds/{round_}", teams)

    def beats(self, round_, winner, loser, points=10, against=5):
        """A paper score, typed at the table. Gives the game."""
        return self.card(round_, winner, loser).types(points, against).send(done=True)["game"]

    def close(self, **accepting):
        return self.api.post(f"{self.path}/close", accepting)

    def notices(self):
        return [notice["kind"] for notice in self.read()["needs_attention"]]

    def choose(self, kind, label):
        """Press the button of a notice, by the start of its label."""
        notices = (notice for notice in self.read()["needs_attention"] if notice["kind"] == kind)
        choice = next(c for notice in notices for c in notice["choices"] if c["label"].startswith(label))
        return self.api.ok(choice["method"], choice["path"], choice["body"])


class Card:
    def __init__(self, api, clock, round_path, teams):
        self.api, self.clock, self.round_path = api, clock, round_path
        self.id = secrets.token_urlsafe(16)
        self.body = {"version": 0, "teams": teams, "seen": {}, "lines": [], "struck": []}

    @property
    def path(self):
        return f"{self.round_path}/scorecards/{self.id}"

    def add(self, **line):
        self.body["lines"].append({"at": self.clock().isoformat(), **line})
        return self

    def taps(self, hands):
        """`"a1 b2 a4"`: a point to side a, a march by b, a lone march by a."""
        for side, points in hands.split():
            self.add(kind="hand", maker=side, **HANDS[int(points)])
        return self

    def types(self, a, b):
        return self.add(kind="score", a=a, b=b)

    def undo(self):
        self.body["struck"].append(self.body["lines"].pop())
        return self

    def adopt(self, game):
        """Take over the server's copy. The card must list the teams as the game does."""
        self.body.update(lines=list(game["lines"]), struck=list(game["struck"]), seen=game["seen"])
        return self

    def next_version(self, **fields):
        self.body.update(fields, version=self.body["version"] + 1)
        return self.body

    def send(self, **fields):
        return self.api.put(self.path, self.next_version(**fields))
