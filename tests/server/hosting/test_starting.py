"""`upcard start`, as a person meets it."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import ifaddr
import pytest

from tests.support.api import Api
from tests.support.league import League
from tests.support.ports import free_port
from tests.support.server import eventually
from tests.support.signing_in import PASSWORD, browser, secret_of
from tests.support.starting import Laptop
from upcard.basics.times import system_clock
from upcard.hosting import starting


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path) as laptop:
        yield laptop


def test_from_the_first_start_to_the_next_week(laptop):
    first = laptop.start()
    first.says("Let phones in?")
    first.types("n")
    first.says("Only this computer can reach it")
    assert laptop.page(1).startswith(f"{laptop.url}/organizer/-/gate#setup=")
    owner = browser(Api.at(laptop.url))
    owner.post("/api/v1/setup", {"secret": secret_of(laptop.page(1)), "password": PASSWORD})
    assert owner.get("/api/v1/address")["can_let_phones_in"]
    league = League(owner, system_clock, "")

    second = laptop.start()
    assert second.process.wait() == 0
    assert "already running" in second.text
    assert laptop.page(2) == f"{laptop.url}/organizer/{league.slug}"

    assert first.close() == 0
    eventually(lambda: starting._who_is_on(laptop.port) == "nobody")

    next_week = laptop.start()
    next_week.says("Type forgot")
    assert "Let phones in?" not in next_week.text
    assert laptop.page(3) == laptop.page(2)
    next_week.types("Forgot")
    reset = {"secret": secret_of(laptop.page(4)), "password": "one that I will remember"}
    assert owner.post("/api/v1/setup", reset)["owner"]

    owner.post("/api/v1/address/phones")
    eventually(lambda: next_week.text.count("Upcard is running") == 2, lambda: next_week.text)
    assert not owner.get("/api/v1/address")["can_let_phones_in"]
    assert "Traceback" not in first.text + next_week.text


def test_the_window_follows_the_laptop_from_home_to_the_pub_and_back(install, monkeypatch, capsys):
    window = starting.Window(install.settings, "0.0.0.0", 8000)

    def joins(*ips):
        wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(ip, 24, "wlan0") for ip in ips])
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
        window.follow_the_network()
        return "".join(capsys.readouterr())

    assert "Phones use http://10.0.0.5:8000" in joins("10.0.0.5")
    at_the_pub = joins("192.168.1.20")
    assert "Phones use http://192.168.1.20:8000" in at_the_pub
    assert "WARNING" not in at_the_pub  # nothing had been printed
    assert install.league().issue_pass()["url"].startswith("http://192.168.1.20:8000/")
    assert joins() == joins("192.168.1.20") == ""
    assert "changed from http://192.168.1.20:8000 to http://10.0.0.5:8000" in joins("10.0.0.5")


def test_a_port_that_another_program_has_is_passed_over(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as another:
        Thread(target=another.handle_request).start()
        monkeypatch.setattr(starting, "PORTS", [another.server_port, free := free_port()])
        assert starting._first_usable_port() == free
