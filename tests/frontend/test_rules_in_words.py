"""The sentences that the guide, the rule sheet and set-up make of a league's rules."""

import pytest

from upcard.storage.rules_json import write_rules
from upcard_engine import Rules

ONE_NIGHT = {"regular_weeks": 1, "playoffs": False}
PROGRESSIVE = ONE_NIGHT | {
    "partners": "rotating",
    "hands_per_game": 8,
    "game_minutes": None,
    "seating": "losers_move",
    "ties": "unscored_hand",
    "rank_by": "points",
    "weekly_prize": "A ham",
    "side_prizes": [
        {"for": "place", "place": 2, "prize": "A pie"},
        {"for": "most_loners", "prize": "A hat!"},
    ],
    "house_notes": "No phones at the table.\n\nCoffee is free.",
}


@pytest.fixture
def said(javascript):
    return lambda module, name, **rules: javascript.call(module, name, write_rules(Rules()) | rules)


@pytest.fixture
def sheet(said):
    def sections(**rules):
        found = said("league/house-rules.js", "houseRules", **rules)
        return {section["title"]: section["sentences"] for section in found}

    return sections


def test_a_format_is_read_back(said):
    assert said("league/format-words.js", "formatInWords") == (
        "5 weeks for teams of two, then playoffs: 4 games to 10 or 25 minutes, each night. "
        "Teams draw cards for opponents before each game. The most wins takes the night."
    )
    assert said("league/format-words.js", "formatInWords", **PROGRESSIVE) == (
        "One night with rotating partners: 4 games of 8 hands. "
        "After each game the losers move to the next table, and partners split. "
        "The most points takes the night."
    )


def test_a_progressive_night_has_no_target_joker_or_season(sheet):
    sections = sheet(**PROGRESSIVE)
    assert list(sections) == ["A hand", "A game", "A night", "House notes"]
    assert sections["A game"] == [
        "A game is 8 hands, and most points wins. A renege counts as a hand, and a misdeal does not.",
        "There is no clock.",
        "If the score is tied at the end, one more hand decides it, and adds no points.",
    ]
    assert sections["A night"][2].startswith("Sitting out is a bye: a win, scored 0–0. No player has")
    assert sections["A night"][-4:] == [
        "Most points takes the night. Ties go to wins, then plus/minus, then a high card.",
        "The night’s winner gets: A ham.",
        "2nd place gets: A pie.",
        "Most loners gets: A hat!",
    ]
    assert sections["House notes"] == ["No phones at the table.", "Coffee is free."]


def test_a_season_tells_of_standing_ties_average_byes_and_best_nights(sheet):
    sections = sheet(ties="stand", bye_scores_average=True, best_weeks=3)
    assert sections["A game"][-2:] == [
        "If the score is tied at time, the tie stands, and counts as half a win.",
        "A tied playoff game plays on.",
    ]
    assert "worth your average score that night" in sections["A night"][1]
    assert "Only your best 3 nights will count." in sections["The season"]


def test_rules_remembered_by_the_first_release_take_the_new_defaults(javascript):
    rules = write_rules(Rules())
    released = dict(list(rules.items())[:20])
    assert javascript.call("client/released.js", "completeLeague", {"rules": released}) == {"rules": rules}
