import re

from playwright.sync_api import expect

from e2e.access.screen import press
from tests.support.api import Api
from tests.support.signing_in import signed_in
from upcard.access.address import note_machine_address
from upcard.hosting.startup import opened


def test_a_lost_pass_is_replaced_and_no_request_has_a_pass_in_its_url(server, phone, accessible):
    league = server.league()
    lost, table, requested = league.issue_pass("A"), phone(), []
    table.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    with table.expect_response("**/api/v1/pass"):
        table.goto(lost["url"])

    page = signed_in(phone(), server)
    page.goto(f"{server.url}/organizer/{league.slug}/passes")
    page.get_by_role("button", name=lost["code"]).click()
    expect(page.get_by_alt_text("QR code of the pass")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Replace it")
    press(page, "Replace")
    expect(page.get_by_role("dialog").get_by_text(lost["code"])).to_have_count(0)
    (new,) = league.api.get(f"{league.path}/passes")["passes"]
    expect(page.get_by_role("dialog").get_by_text(new["code"])).to_be_visible()
    press(page, "Revoke it")
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Make a pass for A", exact=True)).to_be_visible()
    accessible(page)

    assert [url for url in requested if lost["token"] in url] == []
    assert lost["token"] not in server.log.read_text()


def test_the_owner_sees_a_changed_address_revokes_a_token_and_restores_a_backup(
    fresh_server, laptop, accessible
):
    server = fresh_server
    with opened(server.settings):
        note_machine_address("http://192.168.1.20:8000")
        note_machine_address("http://192.168.1.57:8000")
    page = signed_in(laptop(), server)
    page.goto(f"{server.url}/organizer/-/install")
    expect(page.get_by_text("Passes and QR codes lead to http://192.168.1.57:8000.")).to_be_visible()
    accessible(page)
    press(page, "Keep the new address")
    expect(page.get_by_text("This computer’s address has changed")).to_have_count(0)

    page.get_by_label("Public address").fill("https://euchre.example.org")
    press(page, "Save address")
    expect(page.get_by_text("Passes and QR codes lead to https://euchre.example.org.")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")

    page.get_by_label("Name for a new token").fill("Website")
    press(page, "Make a token")
    script = Api.at(server.url).holding(page.get_by_label("Token", exact=True).input_value())
    assert script.get("/api/v1/session")["owner"]
    press(page, "Close")
    press(page, "Revoke Website")
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Revoke Website")).to_have_count(0)
    script.refused(401, "GET", "/api/v1/leagues")

    server.league("", name="Since the Backup")
    chooser = page.get_by_label("Restore a backup")
    chooser.set_input_files({"name": "menu.txt", "mimeType": "text/plain", "buffer": b"Wings"})
    expect(page.get_by_role("alert").get_by_text("That file is not an Upcard backup.")).to_be_visible()
    chooser.set_input_files(download.value.path())
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("has.*No leagues.*replaces.*Since the Backup")
    )
    accessible(page)
    assert len(server.api.get("/api/v1/leagues")["leagues"]) == 1
    press(page, "Replace everything")
    expect(page.get_by_text("The backup is restored")).to_be_visible()
    assert server.api.get("/api/v1/leagues")["leagues"] == []
