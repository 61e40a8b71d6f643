import pytest


class Roster:
    """A league's people through the API, by name."""

    def __init__(self, league):
        self.league, self.api, self.path = league, league.api, league.path

    def read(self):
        return self.api.get(f"{self.path}/roster")

    def teams(self):
        return {team["name"]: [each["name"] for each in team["players"]] for team in self.read()["teams"]}

    def singles(self):
        return [single["name"] for single in self.read()["singles"]]

    def player(self, name):
        roster = self.read()
        everyone = roster["singles"] + [player for team in roster["teams"] for player in team["players"]]
        return next(player for player in everyone if player["name"] == name)

    def player_path(self, name):
        return f"{self.path}/players/{self.player(name)['id']}"

    def team_path(self, name):
        return f"{self.path}/teams/{next(t['id'] for t in self.read()['teams'] if t['name'] == name)}"

    def add_singles(self, *names):
        return [self.api.post(f"{self.path}/singles", {"name": name})["id"] for name in names]

    def imports(self, text, query=""):
        return self.api.post(f"{self.path}/signups{query}", text.encode())

    def records(self):
        return {row["name"]: (row["wins"], row["losses"]) for row in self.league.standings()["standings"]}


@pytest.fixture
def roster(league):
    """Of teams A, B, C and D, whose players are "A One", "A Two" and so on."""
    return Roster(league)


@pytest.fixture
def empty(new_league):
    return Roster(new_league(""))


@pytest.fixture
def first_week_played(night):
    """Two rounds, closed: A won both, B and C one each."""
    night.beats(1, "A", "B")
    night.beats(1, "C", "D", against=7)
    night.beats(2, "A", "C")
    night.beats(2, "B", "D")
    night.close()
