import pytest

from upcard.access.address import note_machine_address
from upcard.api.views.passes import qr_svg

ADDRESS = "/api/v1/address"
OLD, NEW, PUBLIC = "http://192.168.1.20:8000", "http://192.168.1.57:8000", "https://euchre.example.org"


@pytest.fixture
def start_at(app):
    def start(address):
        with app.app_context():
            return note_machine_address(address)

    return start


def moved(api):
    return api.get("/api/v1/session")["moved"]


def test_the_public_address_goes_into_passes_invitations_and_the_leagues_code(owner, league):
    owner.put(ADDRESS, {"public_address": " HTTPS://Euchre.example.org/ "})
    assert league.issue_pass()["url"].startswith(f"{PUBLIC}/table#")
    assert owner.post(f"{league.path}/invitations", {"name": "Sam"})["url"].startswith(f"{PUBLIC}/organizer/")
    assert owner.call("GET", f"{league.path}/qr.svg").content.decode() == qr_svg(f"{PUBLIC}/l/{league.slug}")
    assert owner.put(ADDRESS, {"public_address": None})["in_use"] == "http://localhost"


@pytest.mark.parametrize(
    "address",
    [
        "example.org",
        "javascript:alert(1)",
        f"{PUBLIC}/league",
        f"{PUBLIC}:99999",
        "http://[:::]",
        "http://a@b",
    ],
)
def test_what_is_not_an_address_is_refused(owner, address):
    assert "public_address" in owner.refused(422, "PUT", ADDRESS, {"public_address": address})["fields"]


def test_passes_made_at_localhost_hold_the_address_that_phones_can_reach(league, start_at):
    start_at(OLD)
    assert league.issue_pass()["url"].startswith(f"{OLD}/table#")


def test_a_changed_address_is_pointed_out_until_the_owner_accepts_it(owner, stranger, start_at):
    assert [start_at(each) for each in (OLD, None, OLD, NEW, NEW)] == [None, None, None, OLD, OLD]
    assert (moved(owner), moved(stranger)) == ({"was": OLD, "now": NEW}, None)
    owner.post(f"{ADDRESS}/accept")
    assert (moved(owner), start_at(NEW)) == (None, None)


def test_getting_the_old_address_back_ends_the_warning(owner, start_at):
    for address in (OLD, NEW, OLD):
        start_at(address)
    assert moved(owner) is None


@pytest.mark.parametrize(("public", "warned", "in_use"), [(PUBLIC, None, PUBLIC), (OLD, OLD, NEW)])
def test_a_public_address_hides_a_move_unless_it_is_the_one_lost(owner, start_at, public, warned, in_use):
    start_at(OLD)
    owner.put(ADDRESS, {"public_address": public})
    assert start_at(NEW) == warned
    assert owner.post(f"{ADDRESS}/accept")["in_use"] == in_use
