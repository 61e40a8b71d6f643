import pytest


@pytest.fixture
def night(new_league):
    """A and C are tied for the week and for the season."""
    night = new_league(playoffs=False).night()
    night.beats(1, "A", "B")
    night.beats(1, "C", "D")
    return night


@pytest.fixture(params=["week", "season"])
def path(request, night):
    return f"{night.path if request.param == 'week' else night.league.path}/card-draws"


def draws(night, path, **ranks):
    cards = [{"team": night.ids[team], "rank": rank} for team, rank in ranks.items()]
    winner = night.api.post(path, {"cards": cards})["winner"]
    return winner and night.league.name(winner["team"])


def test_a_mistyped_card_is_taken_back_and_typed_again(night, path, owner):
    assert draws(night, path, A="K", C="9") == "A"
    (change,) = owner.delete(f"{path}/1?preview=true")["changes"]
    assert change.endswith("would be A or C, by high card, instead of A.")
    assert owner.delete(f"{path}/1")["winner"] is None
    assert draws(night, path, A="9", C="K") == "C"
    # The first answer may have been lost: taking it back again leaves the right cards alone.
    assert [(each["number"], each["void"]) for each in owner.delete(f"{path}/1")["card_draws"]] == [
        (1, True),
        (2, False),
    ]


def test_a_second_draw_goes_with_the_equal_cards_that_called_for_it(night, path, owner):
    assert draws(night, path, A="K", C="K") is None
    draws(night, path, A="2", C="3")
    assert owner.delete(f"{path}/1")["winner"] is None
    owner.refused(404, "DELETE", f"{path}/3")
