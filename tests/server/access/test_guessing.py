from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.support.signing_in import PASSWORD, browser
from upcard.app import create_app

REDEEM, SESSION = "/api/v1/passes/redeem", "/api/v1/session"
WRONG_CODE, WRONG_PASSWORD = {"code": "AAAA-AAAA"}, {"password": "a guess"}


def tries_until_stopped(attempt):
    return next(tries for tries in count() if attempt(tries) == 429 or tries > 300)


def from_address(app, address, path, body, make="Safari"):
    headers, environment = {"User-Agent": make}, {"REMOTE_ADDR": address}
    return app.test_client().post(path, json=body, headers=headers, environ_base=environment).status_code


@pytest.fixture
def right_code(league):
    return {"code": league.issue_pass("A")["code"]}


def test_a_joker_is_stopped_and_an_identical_phone_in_the_same_pub_is_not(stranger, right_code):
    joker = browser(stranger)
    assert [joker.call("POST", REDEEM, WRONG_CODE).status for _ in range(50)] == [404] * 10 + [429] * 40
    joker.refused(429, "POST", REDEEM, right_code)
    assert browser(stranger).call("POST", REDEEM, right_code).status == 200


def test_a_script_that_keeps_no_cookie_is_stopped_and_the_pubs_phones_are_not(stranger, right_code):
    assert tries_until_stopped(lambda _: stranger.call("POST", REDEEM, WRONG_CODE).status) == 40
    assert browser(stranger).call("POST", REDEEM, right_code).status == 200


def test_guesses_sent_all_at_once_get_no_more_tries(stranger):
    headers = {"Cookie": "upcard_browser=one"}
    with ThreadPoolExecutor(6) as racers:
        statuses = list(
            racers.map(lambda _: stranger.call("POST", REDEEM, WRONG_CODE, headers).status, range(18))
        )
    assert set(statuses) == {404, 429}
    assert statuses.count(404) <= 10


def test_right_codes_are_never_counted(stranger, right_code):
    phone = browser(stranger)
    assert {phone.call("POST", REDEEM, right_code).status for _ in range(12)} == {200}


def test_a_disguise_runs_out_at_the_address_and_harms_no_one_signed_in(app, owners_browser, right_code):
    def disguised(n):
        return from_address(app, f"2001:db8::{n + 1:x}", SESSION, WRONG_PASSWORD, f"Browser {n}")

    assert tries_until_stopped(disguised) == 60
    assert from_address(app, "2001:db8::ffff", REDEEM, right_code) == 200
    assert from_address(app, "192.0.2.7", SESSION, {"password": PASSWORD}) == 200
    assert owners_browser.get(SESSION)["signed_in"]


def test_the_refusal_says_how_long_to_wait(stranger, owners_browser, clock):
    guesser = browser(stranger)
    assert tries_until_stopped(lambda _: guesser.call("POST", SESSION, WRONG_PASSWORD).status) == 10
    clock.advance(minutes=3)
    answer = guesser.call("POST", SESSION, {"password": PASSWORD})
    assert answer.json["error"]["message"] == "Too many wrong tries. Try again in 7 minutes."
    assert answer.headers["Retry-After"] == "420"
    clock.advance(minutes=7)
    assert guesser.post(SESSION, {"password": PASSWORD})["signed_in"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/api/v1/setup", {"secret": "a guess", "password": PASSWORD}),
        ("PUT", "/api/v1/password", {"current": "a guess", "password": PASSWORD}),
        ("POST", "/api/v1/invitations/accept", {"secret": "a guess", "name": "Sam", "password": PASSWORD}),
    ],
)
def test_every_other_way_of_trying_a_password_is_limited(owners_browser, method, path, body):
    assert tries_until_stopped(lambda _: owners_browser.call(method, path, body).status) == 10


def test_two_servers_on_one_database_count_together(app, clock):
    servers = [app, create_app(app.extensions["upcard.settings"], clock)]
    assert (
        tries_until_stopped(lambda n: from_address(servers[n % 2], "192.0.2.7", SESSION, WRONG_PASSWORD))
        == 20
    )
