"""Seeded seasons through the API, with every table checked against a ledger that knows no engine."""

import csv
import io
from random import Random

import pytest

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
FIGURES = ("wins", "losses", "byes", "points_for", "points_against")
WEEKS, ROUNDS = 5, 3


class Ledger:
    def __init__(self, cap, bye_points):
        self.most, self.bye_points = 10 if cap else 99, bye_points
        self.seats = {}  # (week, round, team): its figures
        self.left_in = {}

    def game(self, week, round_, a, b, score, winner):
        for team, mine, theirs in ((a, *score), (b, *score[::-1])):
            points = min(mine, self.most), min(theirs, self.most)
            self.seats[week, round_, team] = (team == winner, team != winner, 0, *points)

    def bye(self, week, round_, team):
        self.seats[week, round_, team] = (1, 0, 1, self.bye_points, 0)

    def table(self, teams, weeks):
        totals = {}
        for team in teams:
            rounds = [(w, r) for w in weeks if w < self.left_in.get(team, 99) for r in range(1, ROUNDS + 1)]
            if seats := [self.seats.get((*round_, team), (0, 1, 0, 0, 0)) for round_ in rounds]:
                totals[team] = tuple(map(sum, zip(*seats, strict=True)))
        return totals


def merit(figures):
    return figures[0], figures[3], figures[3] - figures[4]


def leaders(table):
    return [team for team in table if merit(table[team]) == max(map(merit, table.values()))]


def check(rows, table):
    assert {row["team"]: tuple(row[figure] for figure in FIGURES) for row in rows} == table
    merits = [merit(table[row["team"]]) for row in rows]
    assert merits == sorted(merits, reverse=True)
    for row, mine in zip(rows, merits, strict=True):
        assert merits.index(mine) < row["rank"] <= merits.index(mine) + merits.count(mine)


class Season:
    def __init__(self, new_league, seed):
        self.rng = Random(seed)
        cap, bye_points = seed % 2 == 1, (0, 10, 5)[seed % 3]
        rules = {"cap_points_at_target": cap, "bye_points_for": bye_points, "games_per_night": ROUNDS}
        self.league = new_league("ABCDEFGHI"[: 6 + seed], **rules)
        self.api, self.ledger = self.league.api, Ledger(cap, bye_points)
        self.games, self.cards, self.subs = [], {}, {}

    @property
    def teams(self):
        return list(self.league.ids.values())

    def here(self):
        staying = [team for team in self.teams if team not in self.ledger.left_in]
        return self.rng.sample(staying, len(staying) - self.rng.randint(0, 2))

    def play_night(self, week):
        night, rng = self.league.night(week), self.rng
        for team in rng.sample(self.api.get(f"{self.league.path}/teams")["teams"][:-1], 2):
            if team["id"] not in self.ledger.left_in:
                self.subs[week, team["id"]] = name = f"Sub {week}-{team['id']}"
                self.api.put(f"{night.path}/substitutes/{team['players'][0]['id']}", {"name": name})
        for round_ in range(1, ROUNDS + 1):
            # Someone comes or goes before the last round. The test draws, so that the seed decides all.
            if round_ != 2:
                self.api.put(f"{night.path}/attendance", {"teams": (here := self.here())})
            rng.shuffle(here)
            bye = here[-1] if len(here) % 2 else None
            draw = {"pairs": list(zip(here[::2], here[1::2], strict=False)), "bye": bye, "force": True}
            for game in self.api.post(f"{night.path}/rounds/{round_}/draw", draw)["games"]:
                self.games.append(game)
                self.tap_in(game)
            if bye:
                self.ledger.bye(week, round_, bye)

    def tap_in(self, game):
        a, b = game["teams"].values()
        card = self.league.night(game["week"]).card(game["round"], self.league.name(a), self.league.name(b))
        score = {"a": 0, "b": 0}
        while max(score.values()) < 10:
            side, points = self.rng.choice("ab"), self.rng.choice([1, 1, 1, 2, 2, 4])
            card.taps(f"{side}{points}")
            score[side] += points
        card.send()
        winner = a if score["a"] > score["b"] else b
        self.ledger.game(game["week"], game["round"], a, b, tuple(score.values()), winner)
        return winner

    def correct_a_game(self):
        game = self.rng.choice(self.games)
        a, b = game["teams"].values()
        score = self.rng.sample(range(13), 2)
        self.league.rule(game, *score)
        winner = a if score[0] > score[1] else b
        if self.rng.random() < 0.4:
            self.league.rule(game, forfeit="a")
            winner = b
        self.ledger.game(game["week"], game["round"], a, b, score, winner)

    def draw_cards(self, path, teams):
        """Everyone draws a different card. Gives the teams, highest card first."""
        teams = self.rng.sample(teams, len(teams))
        cards = [{"team": team, "rank": rank} for team, rank in zip(teams, RANKS[::-1], strict=False)]
        self.api.post(f"{path}/card-draws", {"cards": cards})
        return teams

    def weekly_winner(self, week):
        """Draws cards if the top is level and no draw between just these teams stands."""
        night, top = self.league.night(week), leaders(self.ledger.table(self.teams, [week]))
        if set(self.cards.get(week, ())) != set(top):
            assert len(top) == 1 or night.read()["winner"] is None
            self.cards[week] = top if len(top) == 1 else self.draw_cards(night.path, top)
        return self.cards[week][0]

    def check_every_table(self, weeks):
        for week in weeks:
            winner, read = self.weekly_winner(week), self.league.night(week).read()
            check(read["standings"], self.ledger.table(self.teams, [week]))
            assert read["winner"]["team"] == winner
        check(self.league.standings()["standings"], self.ledger.table(self.teams, weeks))

    def check_the_csv(self):
        text = self.api.call("GET", f"{self.league.path}/weekly-winners.csv").content.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(text)))
        winners = [self.weekly_winner(week) for week in range(1, WEEKS + 1)]
        assert [row["team"] for row in rows] == list(map(self.league.name, winners))
        for week, (row, team) in enumerate(zip(rows, winners, strict=True), 1):
            assert self.subs.get((week, team), f"{row['team']} One") in row["players"]

    def seed(self):
        table, seeds = self.ledger.table(self.teams, range(1, WEEKS + 1)), []
        here = self.here()
        for level in sorted({merit(table[team]) for team in here}, reverse=True):
            teams = [team for team in here if merit(table[team]) == level]
            if len(teams) > 1:
                self.api.refused(409, "POST", f"{self.league.path}/playoffs", {"teams": here})
                teams = self.draw_cards(self.league.path, teams)
            seeds += teams
        assert self.api.post(f"{self.league.path}/playoffs", {"teams": here})["seeds"] == seeds
        return seeds

    def play_off(self, seeds):
        """Fold the field in half each round: a winner takes over the better seed's place."""
        places = seeds + [None] * (2 ** (len(seeds) - 1).bit_length() - len(seeds))
        round_ = 0
        while len(places) > 1:
            round_ += 1
            pairs = list(zip(places[: len(places) // 2], places[::-1], strict=False))
            listed = self.league.night(WEEKS + 1).round(round_)["games"]
            games = {frozenset(game["teams"].values()): game for game in listed}
            assert set(games) == {frozenset(pair) for pair in pairs if pair[1]}
            places = [self.tap_in(games[frozenset((a, b))]) if b else a for a, b in pairs]
        return places[0]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.matrix) for seed in (1, 2, 3))])
def test_every_table_of_a_season_matches_the_ledger(new_league, seed):
    season = Season(new_league, seed)
    league, api = season.league, season.api
    for week in range(1, WEEKS + 1):
        if week == 3:
            league.add_team("Late")
        if week == 4:
            api.put(f"{league.path}/teams/{league.ids['B']}/withdrawal", {"week": week})
            season.ledger.left_in[league.ids["B"]] = week
        season.play_night(week)
        season.weekly_winner(week)
        league.night(week).close()
        season.correct_a_game()
        season.check_every_table(range(1, week + 1))
    season.check_the_csv()

    champion = season.play_off(season.seed())
    assert api.get(f"{league.path}/playoffs")["champion"] == champion
    league.night(WEEKS + 1).close()
    season.check_every_table(range(1, WEEKS + 1))
    (winner,) = leaders(season.ledger.table(season.teams, range(1, WEEKS + 1)))
    assert league.standings()["winner"]["team"] == winner
