from playwright.sync_api import expect

from e2e.access.screen import press
from tests.support.signing_in import signed_in

WIFI, CABLE = "http://192.168.1.20:8000", "http://10.0.0.5:8000"
NETWORKS = [
    {"address": WIFI, "kind": "wifi", "name": "wlan0"},
    {"address": CABLE, "kind": "wired", "name": "eth0"},
]


def test_the_owner_lets_phones_in_picks_a_network_and_sees_the_first_arrive(server, laptop, accessible):
    """A test's server has only loopback, so the answers about its networks are the test's own."""
    address = server.api.get("/api/v1/address") | {"can_let_phones_in": True}

    def answer(route):
        if route.request.url.endswith("/phones"):
            address.update(can_let_phones_in=False, networks=NETWORKS, in_use=WIFI)
        elif route.request.url.endswith("/machine"):
            address.update(in_use=route.request.post_data_json["address"])
        route.fulfill(json=address)

    page = signed_in(laptop(), server)
    page.route("**/api/v1/address{,/*}", answer)
    page.goto(f"{server.url}/organizer/-/install")
    press(page, "Let phones in")
    expect(page.get_by_text("No phone has got through yet.")).to_be_visible()
    expect(page.get_by_text("Passes work only on this network.")).to_be_visible()
    page.get_by_text("If a phone can’t get through").click()
    accessible(page)
    press(page, f"Use {CABLE}")
    expect(page.get_by_text(f"Passes and QR codes lead to {CABLE}.")).to_be_visible()
    address.update(first_phone="iPhone")
    expect(page.get_by_text("A phone has got through (iPhone).")).to_be_visible()
