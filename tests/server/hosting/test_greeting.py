import ifaddr
import pytest

from upcard.access.address import accept_move, set_public_address
from upcard.basics.settings import Settings
from upcard.hosting.greeting import greet
from upcard.hosting.startup import opened

QR_CORNER = "█ ▄▄▄▄▄ █"


@pytest.fixture
def start(tmp_path, capsys, monkeypatch):
    """What the console says on a machine with these interfaces."""

    def console(host="0.0.0.0", environment=(), **interfaces):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **interfaces}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        with opened(Settings.from_environment({"UPCARD_DATA_DIR": str(tmp_path), **dict(environment)})):
            greet(host, 8000)
        return "".join(capsys.readouterr())

    return console


def test_the_first_run_has_a_set_up_link_and_says_how_to_let_phones_in(start):
    said = start("127.0.0.1", wlan0="192.168.1.20")
    assert "http://127.0.0.1:8000/organizer/-/gate#setup=" in said
    assert "--host 0.0.0.0" in said
    assert QR_CORNER not in said


def test_phones_get_the_wifi_address_and_its_qr_code(start):
    said = start(docker0="172.17.0.1", eth0="169.254.3.3", wlan0="192.168.1.20")
    assert "Phones use http://192.168.1.20:8000\n" in said
    assert QR_CORNER in said
    assert "WARNING" not in said


@pytest.mark.parametrize(
    "others",
    [
        {"lo": "10.255.255.254", "lxdbr0": "10.45.1.1", "mybridge": "10.0.3.1", "eth0": "10.1.1.9"},
        {"bridge100": "192.168.64.1", "utun3": "10.8.0.2"},
        {
            "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
            "VirtualBox Host-Only Ethernet Adapter": "10.0.2.5",
        },
        {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "TAP-Windows Adapter V9": "10.8.0.6"},
    ],
)
@pytest.mark.parametrize("wifi", ["wlp3s0", "en0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_the_wifi_comes_before_whatever_else_the_laptop_has(start, wifi, others):
    said = start(**others, **{wifi: "192.168.1.20"})
    assert "Phones use http://192.168.1.20:8000\n" in said
    assert "10.255.255.254" not in said


def test_a_laptop_on_no_network_is_told_and_does_not_settle_on_a_bridge(start):
    assert "WARNING: This computer is on no network" in start(docker0="172.17.0.1")
    assert "WARNING" not in start(docker0="172.17.0.1", wlan0="192.168.1.20")


def test_a_laptop_with_port_set_is_no_host():
    assert not Settings.from_environment({"PORT": "5000"}).is_behind_a_proxy


def test_a_changed_address_is_warned_of_until_it_is_accepted(start, tmp_path):
    start(wlan0="192.168.1.20")
    assert "WARNING" not in start(eth0="10.0.0.5", wlan0="192.168.1.20")
    for _ in range(2):
        assert "changed from http://192.168.1.20:8000 to http://192.168.1.31:8000" in start(
            wlan0="192.168.1.31"
        )
    with opened(Settings(tmp_path)):
        accept_move()
    assert "WARNING" not in start(wlan0="192.168.1.31")


def test_the_public_address_is_the_one_handed_out(start, tmp_path):
    with opened(Settings(tmp_path)):
        set_public_address("https://euchre.example")
    assert "Phones use https://euchre.example\n" in start(wlan0="192.168.1.20")


def test_a_procfile_host_is_warned_off_sqlite_and_its_log_gets_no_secret(start):
    said = start(environment={"DYNO": "web.1", "UPCARD_SETUP_CODE": "twelve letters"}, eth0="10.1.2.3")
    assert "WARNING: Your league will be LOST" in said
    assert "UPCARD_SETUP_CODE" in said
    assert [each for each in ("twelve letters", "#setup=", "10.1.2.3") if each in said] == []


@pytest.mark.parametrize(
    ("environment", "temporary"),
    [
        ({}, False),
        ({"PORT": "5000"}, False),
        ({"PORT": "5000", "UPCARD_SETUP_CODE": "twelve letters"}, True),
        ({"PORT": "5000", "RENDER": "true"}, True),
        ({"PORT": "5000", "RENDER": "true", "UPCARD_DATA_DIR": "/mnt/disk"}, False),
        ({"DYNO": "web.1", "UPCARD_DATA_DIR": "/app/data"}, True),
        ({"DYNO": "web.1", "DATABASE_URL": "postgres://127.0.0.1/upcard"}, False),
    ],
)
def test_which_disks_are_taken_to_be_temporary(environment, temporary):
    assert Settings.from_environment(environment).disk_is_temporary is temporary
