"""The phone's own storage: shared by tabs, dying in the background, or not there at all."""

import pytest

from e2e.table.phone import Phone

pytestmark = pytest.mark.needs_a_browser

FULL_DISK = """
    window.diskIsFull = true;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...card) {
        if (diskIsFull) throw new DOMException("The disk is full.", "QuotaExceededError");
        return put.apply(this, card);
    };
"""
PRIVATE_MODE = """
    const forbid = () => { throw new DOMException("Not here.", "SecurityError") };
    indexedDB.open = forbid;
    Storage.prototype.setItem = forbid;
"""
NOTE_CONNECTIONS = """
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...options) {
        window.connection = this;
        return transaction.apply(this, options);
    };
"""


@pytest.mark.parametrize("plain_http", [False, True], ids=["secure", "plain http"])
def test_taps_made_in_turn_in_two_tabs_all_survive(drawn, plain_http):
    first = drawn.seat("A", plain_http=plain_http)
    assert first.page.evaluate("isSecureContext") is not plain_http
    second = Phone(first.page.context.new_page(), first.url)
    # This tab hears nothing from the other, like one that was frozen in the background.
    second.page.add_init_script("delete window.BroadcastChannel")
    second.page.goto(f"{first.url}/table")
    second.is_ready()
    first.goes_offline()

    for tab, hand in ((first, "A1"), (second, "B1"), (first, "A2"), (second, "B4")):
        tab.page.bring_to_front()
        tab.taps(hand)
    second.shows(3, 5)
    first.comes_online()
    first.is_locked_for(seconds=0)
    first.shows(3, 5)
    first.has_sent()
    game = drawn.game()
    assert (len(game["lines"]), len(game["seen"])) == (4, 1)


@pytest.mark.parametrize("fault", [FULL_DISK, PRIVATE_MODE], ids=["full disk", "private mode"])
def test_a_phone_that_cannot_store_says_so_at_once_and_still_sends(drawn, fault):
    phone = drawn.phone()
    phone.page.add_init_script(fault)
    phone.scans(drawn.league.issue_pass("A"))
    phone.says("This phone can’t store hands")

    phone.goes_offline()
    phone.taps("A1 B2")
    phone.state_is("Needs a look")
    phone.comes_online()
    phone.has_sent()
    assert drawn.result() == ("playing", 1, 2)


def test_hands_held_in_memory_are_stored_once_there_is_room(drawn):
    phone = drawn.seat("A", plain_http=True)
    phone.goes_offline()
    phone.taps("A1")
    phone.page.evaluate(f"() => {{ {FULL_DISK} }}")
    phone.taps("A2")
    phone.says("This phone can’t store hands")
    phone.page.evaluate("diskIsFull = false")
    phone.taps("B1")
    phone.state_is("Saved on this phone")

    phone.reopens()
    phone.shows(3, 1)


def test_a_phone_that_has_forgotten_its_last_versions_overwrites_none_of_them(drawn):
    phone = drawn.seat("A", plain_http=True)
    phone.taps("A1")
    phone.has_sent()
    phone.page.evaluate(f"() => {{ {FULL_DISK} }}")
    phone.taps("A2")
    phone.has_sent()
    phone.goes_offline()
    phone.reopens()

    phone.taps("B4")
    phone.comes_online()
    phone.says("Which scorecard is right?")
    assert sorted(tuple(version["score"].values()) for version in drawn.game()["versions"]) == [
        (1, 4),
        (3, 0),
    ]


def test_a_connection_that_died_in_the_background_is_opened_again(drawn):
    phone = drawn.phone()
    phone.page.add_init_script(NOTE_CONNECTIONS)
    phone.scans(drawn.league.issue_pass("A")).taps("A1")
    phone.goes_offline()
    phone.page.evaluate("connection.close()")
    phone.taps("A2")
    phone.shows(3, 0)
    phone.state_is("Saved on this phone")
