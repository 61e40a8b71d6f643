"""The owner's view of the address for phones, on a laptop with several."""

import ifaddr
import pytest

from tests.support.install import Install
from upcard.access.address import find_machine_address
from upcard.hosting.startup import opened

ADDRESS = "/api/v1/address"
WIFI, CABLE = "http://192.168.1.20:8000", "http://10.0.0.5:8000"


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    ips = {"eth0": "10.0.0.5", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    with Install(tmp_path, listening=("0.0.0.0", 8000)) as install:
        restart(install)
        yield install


def restart(laptop):
    with opened(laptop.settings):
        find_machine_address(*laptop.settings.listening)


def test_the_owner_picks_another_network_and_it_stays_picked(laptop):
    offered = laptop.api.get(ADDRESS)
    assert [(each["address"], each["kind"]) for each in offered["networks"]] == [
        (WIFI, "wifi"),
        (CABLE, "wired"),
    ]
    assert offered["in_use"] == WIFI

    laptop.api.refused(422, "PUT", f"{ADDRESS}/machine", {"address": "http://10.9.9.9:8000"})
    laptop.api.put(f"{ADDRESS}/machine", {"address": CABLE})
    restart(laptop)
    assert laptop.league().issue_pass()["url"].startswith(CABLE)
    assert laptop.api.get("/api/v1/session")["moved"] is None


def test_the_first_phone_is_noticed_and_the_laptops_own_browser_is_not(laptop):
    def visit(caller, make):
        environment = {"REMOTE_ADDR": caller, "HTTP_USER_AGENT": make}
        laptop.app.test_client().get("/table", base_url=WIFI, environ_overrides=environment)
        return laptop.api.get(ADDRESS)["first_phone"]

    assert visit("192.168.1.20", "Windows") is None
    assert visit("192.168.1.77", "iPhone") == "iPhone"
    assert laptop.api.put(f"{ADDRESS}/machine", {"address": CABLE})["first_phone"] is None
