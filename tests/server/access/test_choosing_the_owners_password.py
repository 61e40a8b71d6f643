from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.signing_in import PASSWORD, browser, co_organizer, secret_of

SESSION, SETUP = "/api/v1/session", "/api/v1/setup"
NEW_PASSWORD = "turn it down for next"
CODE = "from-the-settings-page"


def choosing(secret, password=PASSWORD):
    return {"secret": secret, "password": password}


def test_a_new_install_has_no_password_that_works(stranger):
    assert stranger.get(SESSION)["needs_setup"]
    stranger.refused(401, "POST", SESSION, {"password": "admin"})
    stranger.refused(401, "POST", SETUP, choosing("a guess at the link"))


def test_the_consoles_link_makes_the_owner_and_signs_them_in(stranger, console_secret):
    laptop = browser(stranger)
    laptop.post(SETUP, choosing(console_secret()))
    session = laptop.get(SESSION)
    assert (session["owner"], session["name"], session["needs_setup"]) == (True, "The owner", False)


def test_either_of_two_servers_links_works_and_spends_both(stranger, console_secret):
    first, second = console_secret(), console_secret()
    stranger.post(SETUP, choosing(first))
    stranger.refused(401, "POST", SETUP, choosing(first))
    stranger.refused(401, "POST", SETUP, choosing(second))


def test_of_several_who_race_with_one_link_only_one_gets_in(stranger, console_secret):
    body = choosing(console_secret())
    with ThreadPoolExecutor(4) as racers:
        statuses = racers.map(lambda _: stranger.call("POST", SETUP, body).status, range(4))
    assert sorted(statuses) == [200, 401, 401, 401]


def test_a_link_lapses_after_a_week(stranger, console_secret, clock):
    secret = console_secret()
    clock.advance(days=7)
    stranger.refused(401, "POST", SETUP, choosing(secret))


def test_a_link_dies_when_the_owners_password_changes(owners_browser, stranger, league, console_secret):
    secrets = console_secret(), console_secret()
    change = {"current": PASSWORD, "password": NEW_PASSWORD}
    co_organizer(league).put("/api/v1/password", change)
    with_a_link_to_spare = stranger.call("POST", SETUP, choosing(secrets[0]) | {"name": "Sam"})
    assert with_a_link_to_spare.status == 409  # the link is good; only the name is taken
    owners_browser.put("/api/v1/password", change)
    stranger.refused(401, "POST", SETUP, choosing(secrets[1]))


def test_a_short_password_does_not_spend_the_link(stranger, console_secret):
    secret = console_secret()
    assert "10 to 200" in stranger.refused(422, "POST", SETUP, choosing(secret, "euchre"))["message"]
    assert stranger.post(SETUP, choosing(secret))["owner"]


def test_an_invitation_cannot_make_an_owner(stranger, league):
    invitation = league.api.post(f"{league.path}/invitations", {"name": "Sam"})
    stranger.refused(401, "POST", SETUP, choosing(secret_of(invitation["url"])))


def test_the_owner_cannot_take_a_co_organizers_name(stranger, league, console_secret):
    co_organizer(league, "Sam")
    stranger.refused(409, "POST", SETUP, choosing(console_secret()) | {"name": "sam"})


def test_a_reset_replaces_the_password_and_signs_out_old_browsers(owners_browser, stranger, console_secret):
    assert stranger.post(SETUP, choosing(console_secret(), NEW_PASSWORD))["name"] == "Olive"
    assert not owners_browser.get(SESSION)["signed_in"]
    stranger.refused(401, "POST", SESSION, {"password": PASSWORD})
    assert stranger.post(SESSION, {"password": NEW_PASSWORD})["owner"]


def test_with_no_terminal_each_new_setup_code_works_once(stranger, restart_with):
    restart_with(setup_code=CODE)
    stranger.post(SETUP, choosing(CODE))
    assert "has been used" in stranger.refused(401, "POST", SETUP, choosing(CODE, NEW_PASSWORD))["message"]
    restart_with(setup_code=f"{CODE}-again")
    stranger.post(SETUP, choosing(f"{CODE}-again", NEW_PASSWORD))
    assert stranger.post(SESSION, {"password": NEW_PASSWORD})["owner"]


def test_using_a_link_spends_the_setup_code_too(stranger, restart_with, console_secret):
    restart_with(setup_code=CODE)
    stranger.post(SETUP, choosing(console_secret()))
    stranger.refused(401, "POST", SETUP, choosing(CODE))


@pytest.mark.parametrize("code", ["two  spaces inside it", "de\u0301ja\u0300 vu, decomposed"])
def test_a_setup_code_works_however_it_is_spelled(stranger, restart_with, code):
    restart_with(setup_code=code)
    assert stranger.post(SETUP, choosing(code))["owner"]


def test_a_short_setup_code_is_never_accepted(stranger, restart_with):
    restart_with(setup_code="euchre")
    assert "at least 12" in stranger.refused(401, "POST", SETUP, choosing("euchre"))["message"]
