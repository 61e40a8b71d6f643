import pytest

from tests.support.signing_in import PASSWORD, browser, co_organizer, secret_of

ACCEPT, SESSION = "/api/v1/invitations/accept", "/api/v1/session"


def invite(league, name="Sam"):
    return league.api.post(f"{league.path}/invitations", {"name": name})


def accepting(invitation, name="Sam", password=PASSWORD):
    return {"secret": secret_of(invitation["url"]), "name": name, "password": password}


def leagues_of(api):
    return [each["name"] for each in api.get("/api/v1/leagues")["leagues"]]


def remove_everyone(league):
    for each in league.api.get(f"{league.path}/organizers")["organizers"]:
        league.api.delete(f"{league.path}/organizers/{each['id']}")


def test_the_link_says_what_it_is_for_and_works_once(stranger, league):
    invitation = invite(league)
    opened = stranger.post("/api/v1/invitations/open", {"secret": secret_of(invitation["url"])})
    assert opened == {"name": "Sam", "league": "Test League", "slug": league.slug}
    stranger.post(ACCEPT, accepting(invitation))
    stranger.refused(401, "POST", ACCEPT, accepting(invitation, "Someone else"))


def test_a_cancelled_or_old_invitation_does_not_work(stranger, league, clock):
    cancelled, old = invite(league), invite(league)
    league.api.delete(f"{league.path}/invitations/{cancelled['id']}")
    stranger.refused(401, "POST", ACCEPT, accepting(cancelled))
    clock.advance(days=7)
    stranger.refused(401, "POST", ACCEPT, accepting(old))
    assert league.api.get(f"{league.path}/organizers") == {"organizers": [], "invitations": []}


def test_a_co_organizer_signs_in_again_later_to_that_league_alone(stranger, league, new_league):
    new_league(name="Other")
    co_organizer(league, "Zoë")
    phone = browser(stranger)
    assert not phone.post(SESSION, {"name": "ZOË", "password": PASSWORD})["owner"]
    assert leagues_of(phone) == ["Test League"]


def test_their_name_stays_on_what_they_did(league, night):
    game = night.beats(1, "A", "B")
    co_organizer(league).put(f"/api/v1/games/{game['id']}/ruling", {"score": {"a": 10, "b": 7}})
    remove_everyone(league)
    assert [each["who"] for each in league.api.get(f"/api/v1/games/{game['id']}/history")["activity"]] == [
        "Sam"
    ]


def test_removal_takes_effect_at_once_and_frees_the_name(stranger, league):
    sam = co_organizer(league)
    remove_everyone(league)
    sam.refused(401, "GET", f"{league.path}/passes")
    stranger.refused(401, "POST", SESSION, {"name": "Sam", "password": PASSWORD})
    assert leagues_of(co_organizer(league, password="a new password")) == ["Test League"]


def test_one_sign_in_serves_two_leagues_and_loses_them_one_at_a_time(league, new_league):
    sam = co_organizer(league)
    co_organizer(new_league(name="Other"))
    assert leagues_of(sam) == ["Other", "Test League"]
    remove_everyone(league)
    assert leagues_of(sam) == ["Other"]
    sam.refused(403, "GET", f"{league.path}/passes")


@pytest.mark.parametrize("name", ["sam", "Olive", "The Owner", "Upcard"])
def test_an_invitation_cannot_take_over_a_name(stranger, owners_browser, league, new_league, name):
    co_organizer(league, "Sam", "known only to Sam")
    invitation = invite(new_league(name="Other"))
    assert stranger.refused(409, "POST", ACCEPT, accepting(invitation, name))["code"] == "name_taken"
    assert stranger.post(ACCEPT, accepting(invitation, "Sam B"))["name"] == "Sam B"
