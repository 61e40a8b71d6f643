"""Typing people in asks what an import asks: are they here already?"""

import pytest


@pytest.mark.parametrize(
    ("route", "body", "doubt"),
    [
        ("teams", {"players": ["bea fox", "Al Roy"]}, "Already on the roster as “Al Roy & Bea Fox”."),
        ("teams", {"players": ["Al Roy", "Cy"]}, "Al Roy is already in “Al Roy & Bea Fox”."),
        ("singles", {"name": "Bea"}, "Bea Fox is already in “Al Roy & Bea Fox”, and may be this Bea."),
    ],
)
def test_someone_who_may_be_here_is_added_only_on_the_organizers_word(empty, route, body, doubt):
    empty.api.post(f"{empty.path}/teams", {"players": ["Al Roy", "Bea Fox"], "ask": True})
    before = empty.read()
    error = empty.api.refused(409, "POST", f"{empty.path}/{route}", body | {"ask": True})
    assert (error["code"], error["message"], empty.read()) == ("doubt", doubt, before)

    empty.api.post(f"{empty.path}/{route}", body)
    assert len(empty.read()[route]) == len(before[route]) + 1


@pytest.mark.parametrize("ask", [False, True])
def test_a_single_who_joins_a_team_leaves_the_pool(empty, ask):
    empty.api.post(f"{empty.path}/singles", {"name": "Al Roy", "contact": "al@example.org"})
    empty.api.post(f"{empty.path}/teams", {"name": "Aces", "players": ["al roy", "Bea"], "ask": ask})
    assert (empty.teams(), empty.singles()) == ({"Aces": ["Al Roy", "Bea"]}, [])
    assert empty.player("Al Roy")["contact"] == "al@example.org"


def test_where_partners_rotate_players_join_one_at_a_time(new_league):
    league = new_league("", partners="rotating")
    assert league.api.post(f"{league.path}/teams", {"players": ["Al Roy"]})["name"] == "Al Roy"
    league.api.refused(422, "POST", f"{league.path}/teams", {"players": ["Bea", "Cy"]})
    league.api.refused(409, "POST", f"{league.path}/singles", {"name": "Bea"})
