from tests.support.seasons import play


def prizes(league):
    return league.api.get(f"{league.path}/prizes")["prizes"]


def owed(league):
    return [(prize["recipient"], prize["text"]) for prize in prizes(league) if not prize["handed_at"]]


def handover(league, recipient, kind=None):
    (key,) = (p["key"] for p in prizes(league) if p["recipient"] == recipient and kind in (None, p["kind"]))
    return f"{league.path}/prizes/{key}/handover"


def test_closing_owes_the_team_its_prize_and_a_pint_to_each_who_played(league, night):
    seat = league.api.get(league.path)["teams"][0]["players"][1]["id"]
    league.api.put(f"{night.path}/substitutes/{seat}", {"name": "Sub"})
    play(league, 1, close=False)
    assert owed(league) == []

    night.close()

    assert owed(league) == [("A", "A six-pack"), ("A One", "A pint"), ("Sub", "A pint")]
    assert league.standings()["weekly_winners"][0]["players"] == ["A One", "Sub"]


def test_a_prize_is_ticked_off_once_and_can_be_unticked(league, clock):
    play(league, 1)
    path = handover(league, "A One")
    league.api.put(path, {})
    clock.advance(hours=1)
    league.api.put(path, {})
    assert [prize["handed_at"] for prize in prizes(league)] == [None, "2027-01-12T00:00:00Z", None]

    league.api.delete(path)

    assert len(owed(league)) == 3


def test_the_leagues_prize_is_owed_at_the_end_and_an_empty_text_is_no_prize(new_league):
    league = new_league(regular_weeks=2, weekly_prize="", player_prize="", league_prize="A keg")
    play(league, 1)
    assert owed(league) == []

    play(league, 2)

    assert owed(league) == [("A", "A keg")]


def test_a_correction_first_names_the_prizes_already_handed_out(new_league):
    league = new_league(regular_weeks=1, league_prize="A keg")
    game = play(league, 1).game(1, "A")
    for path in (handover(league, "A", "team"), handover(league, "A Two"), handover(league, "A", "league")):
        league.api.put(path, {})
    ruling = f"/api/v1/games/{game['id']}/ruling?preview=true"

    assert league.api.put(ruling, {"score": {"a": 10, "b": 6}})["changes"] == []
    assert [
        line for line in league.api.put(ruling, {"score": {"a": 7, "b": 10}})["changes"] if "handed" in line
    ] == [
        "The prize for week 1 has already been handed out, to A (A six-pack) and A Two (A pint).",
        "The prize for the league has already been handed out, to A (A keg).",
    ]


def test_after_a_correction_the_new_winner_is_owed_and_the_old_handover_is_remembered(league):
    game = play(league, 1).game(1, "A")
    never_handed = handover(league, "A One")
    league.api.put(handover(league, "A"), {})

    league.rule(game, 7, 10)

    stands = [(prize["recipient"], prize["stands"]) for prize in prizes(league)]
    assert stands == [("B", True), ("B One", True), ("B Two", True), ("A", False)]
    league.api.refused(404, "PUT", never_handed)


def test_reopening_names_a_prize_only_if_a_late_card_would_take_it_away(league, night):
    card = night.card(1, "A", "B").types(10, 2)
    card.send()
    night.beats(1, "C", "D")
    night.close()
    league.api.put(handover(league, "A"), {})
    assert league.api.post(f"{night.path}/reopen?preview=true")["changes"] == []

    card.types(10, 9).send()

    changes = league.api.post(f"{night.path}/reopen?preview=true")["changes"]
    assert changes[0] == "The leader of week 1 would be C, instead of A."
    assert changes[-1] == "The prize for week 1 has already been handed out, to A (A six-pack)."


def test_a_substitute_named_after_the_pint_was_handed_over_is_owed_one(league, night):
    seat = league.api.get(league.path)["teams"][0]["players"][1]["id"]
    substitute = f"{night.path}/substitutes/{seat}"
    play(league, 1)
    league.api.put(handover(league, "A Two"), {})

    assert league.api.put(f"{substitute}?preview=true", {"name": "Sub"})["changes"] == [
        "The prize for week 1 has already been handed out, to A Two (A pint)."
    ]
    league.api.put(substitute, {"name": "Sub"})
    assert ("Sub", "A pint") in owed(league)
    assert [each["recipient"] for each in prizes(league) if not each["stands"]] == ["A Two"]

    league.api.delete(substitute)
    assert owed(league) == [("A", "A six-pack"), ("A One", "A pint")]
    assert all(each["stands"] for each in prizes(league))
