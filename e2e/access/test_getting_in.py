"""From a new install to a co-organizer who has come and gone, as people do it."""

import re

from playwright.sync_api import expect

from e2e.access.screen import heading, press
from tests.support.server import Server
from tests.support.signing_in import PASSWORD, secret_of


def test_the_owner_sets_up_invites_a_co_organizer_and_removes_them(fresh_server, laptop, phone, accessible):
    server, owner, sam = fresh_server, laptop(), phone()
    link = re.search(r"http\S+#setup=\S+", server.log.read_text())[0]
    requested = []
    for page in (owner, sam):
        page.on("request", lambda request: requested.append(request.url.partition("#")[0]))

    owner.goto(link)
    owner.get_by_label("Your name").fill("Olive")
    owner.get_by_label("Password").fill(PASSWORD)
    accessible(owner)
    press(owner, "Save and sign in")
    expect(owner).to_have_url(f"{server.url}/organizer/-/new")

    league = server.league(name="Monday Night Euchre")
    owner.goto(f"{server.url}/organizer/{league.slug}/organizers")
    owner.get_by_label("Their name").fill("Sam")
    press(owner, "Make a link")
    invitation = owner.get_by_label("Link", exact=True).input_value()
    accessible(owner)
    press(owner, "Close")

    sam.goto(invitation)
    expect(heading(sam, "Help run Monday Night Euchre")).to_be_visible()
    sam.get_by_label("Password").fill("never trump your partner")
    press(sam, "Accept and sign in")
    expect(sam).to_have_url(f"{server.url}/organizer/{league.slug}")

    sam.goto(f"{server.url}/organizer/-/account")
    press(sam, "Sign out")
    expect(heading(sam, "Sign in")).to_be_visible()
    sam.goto(f"{server.url}/organizer/{league.slug}/passes")
    expect(sam.get_by_label("Your name")).to_have_value("Sam")
    sam.get_by_label("Password").fill("wrong")
    press(sam, "Sign in")
    expect(sam.get_by_text("That name and password do not match.")).to_be_visible()
    accessible(sam)
    sam.get_by_label("Password").fill("never trump your partner")
    press(sam, "Sign in")
    expect(heading(sam, "Passes")).to_be_visible()

    other = server.league(name="Not Sam's")
    sam.goto(f"{server.url}/organizer/{other.slug}")
    expect(sam.get_by_text("You are not an organizer of this league")).to_be_visible()
    sam.go_back()
    expect(heading(sam, "Passes")).to_be_visible()

    press(owner, "Remove Sam")
    press(owner, "Remove")
    expect(owner.get_by_role("dialog", name="Make new passes?")).to_contain_text("Sam could see every pass")
    press(owner, "Keep the old ones")
    expect(owner.get_by_text("Just you so far")).to_be_visible()
    press(sam, "Make a pass for A")
    expect(heading(sam, "Sign in")).to_be_visible()

    assert [url for url in requested if secret_of(link) in url or secret_of(invitation) in url] == []
    assert PASSWORD not in server.log.read_text()


def test_with_no_terminal_the_owner_sets_up_and_is_warned_of_the_disk(tmp_path, request, phone, accessible):
    server = Server(tmp_path, UPCARD_SETUP_CODE="from-the-settings-page", DYNO="web.1").start()
    request.addfinalizer(server.stop)
    page = phone()
    page.goto(f"{server.url}/organizer")
    page.get_by_label("Set-up code").fill("from-the-settings-page")
    page.get_by_label("Password").fill(PASSWORD)
    accessible(page)
    press(page, "Save and sign in")
    expect(page.get_by_text("This host will wipe your leagues")).to_be_visible()

    page.goto(f"{server.url}/organizer/-/account")
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("order it up!")
    accessible(page)
    press(page, "Change password")
    expect(page.get_by_text("Password changed")).to_be_visible()

    server.stop()
    server.start()
    page.reload()
    press(page, "Sign out")
    page.get_by_label("Owner’s password").fill("order it up!")
    page.keyboard.press("Enter")
    expect(heading(page, "Your leagues")).to_be_visible()
