import pytest

from tests.support.signing_in import PASSWORD, browser, co_organizer

SESSION, LEAGUES = "/api/v1/session", "/api/v1/leagues"
NEW_LEAGUE = {"name": "Mondays", "first_night": "2027-01-11", "timezone": "UTC"}

pytestmark = pytest.mark.usefixtures("owners_browser")


def sign_in_cookie(stranger, **headers):
    answer = stranger.call("POST", SESSION, {"password": PASSWORD}, {"X-Upcard": "1", **headers})
    return next(each for each in answer.headers.getlist("Set-Cookie") if each.startswith("upcard_sign_in="))


@pytest.mark.parametrize("name", [None, "Olive", " olive "])
def test_the_owner_signs_in_with_or_without_a_name(stranger, name):
    phone = browser(stranger)
    phone.post(SESSION, {"name": name, "password": PASSWORD})
    assert phone.post(LEAGUES, NEW_LEAGUE)["name"] == "Mondays"


def test_an_unknown_name_is_refused_in_the_same_words_as_a_wrong_password(stranger):
    unknown = stranger.refused(401, "POST", SESSION, {"name": "Nobody", "password": PASSWORD})
    assert unknown == stranger.refused(401, "POST", SESSION, {"name": "Olive", "password": "wrong"})


def test_scripts_and_other_sites_cannot_have_the_cookie(stranger):
    assert sign_in_cookie(stranger).endswith("; HttpOnly; Path=/; SameSite=Lax")
    assert "Secure" not in sign_in_cookie(stranger)
    assert "; Secure;" in sign_in_cookie(stranger, Origin="https://euchre.example.org")


def test_signing_out_ends_that_sign_in_on_the_server_and_no_other(stranger, owners_browser):
    copied = {"Cookie": sign_in_cookie(stranger).partition(";")[0], "X-Upcard": "1"}
    assert stranger.call("GET", LEAGUES, headers=copied).status == 200
    stranger.call("DELETE", SESSION, headers=copied)
    assert stranger.call("GET", LEAGUES, headers=copied).status == 401
    assert owners_browser.get(SESSION)["signed_in"]


def test_a_sign_in_lasts_six_months(owners_browser, clock):
    clock.advance(days=179)
    assert owners_browser.get(SESSION)["signed_in"]
    clock.advance(days=1)
    owners_browser.refused(401, "GET", LEAGUES)


def test_a_pass_is_not_a_sign_in(stranger, league):
    assert not stranger.holding(league.issue_pass()["token"]).get(SESSION)["signed_in"]


@pytest.mark.parametrize("origin", [{}, {"Origin": "http://evil.example"}, {"Origin": "null"}])
def test_a_form_on_another_site_cannot_write_with_the_cookie(stranger, owner, origin):
    headers = {"Cookie": sign_in_cookie(stranger).partition(";")[0], **origin}
    answer = stranger.call("POST", LEAGUES, NEW_LEAGUE, headers)
    assert (answer.status, answer.json["error"]["code"]) == (403, "cross_site")
    assert owner.get(LEAGUES) == {"leagues": []}


def test_another_site_cannot_sign_a_browser_in_or_ask_leave_to_send_the_header(stranger):
    origin = {"Origin": "http://evil.example"}
    assert stranger.call("POST", SESSION, {"password": PASSWORD}, origin).status == 403
    asking = origin | {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-upcard"}
    assert "Access-Control-Allow-Origin" not in stranger.call("OPTIONS", LEAGUES, headers=asking).headers


def test_changing_the_password_signs_out_every_other_browser(stranger, owners_browser):
    phone = browser(stranger)
    phone.post(SESSION, {"password": PASSWORD})
    owners_browser.refused(403, "PUT", "/api/v1/password", {"current": "wrong", "password": "order it up!"})
    owners_browser.put("/api/v1/password", {"current": PASSWORD, "password": "order it up!"})
    assert [each.get(SESSION)["signed_in"] for each in (owners_browser, phone)] == [True, False]
    stranger.refused(401, "POST", SESSION, {"password": PASSWORD})
    assert phone.post(SESSION, {"password": "order it up!"})["owner"]


def test_a_co_organizer_changes_only_their_own_password(stranger, league):
    co_organizer(league).put("/api/v1/password", {"current": PASSWORD, "password": "order it up!"})
    assert stranger.post(SESSION, {"name": "Sam", "password": "order it up!"})["name"] == "Sam"
    assert stranger.post(SESSION, {"password": PASSWORD})["name"] == "Olive"


def test_only_organizers_hear_that_the_disk_will_be_wiped(app, stranger, owners_browser, restart_with):
    restart_with(on_procfile_host=True, database_url=None)
    assert [each.get(SESSION)["disk_is_temporary"] for each in (owners_browser, stranger)] == [True, False]
