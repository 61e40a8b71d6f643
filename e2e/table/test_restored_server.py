import shutil

from e2e.table.conftest import Pub


def test_phones_send_tonights_cards_again_to_a_server_restored_from_before_them(
    fresh_server, phone, tmp_path
):
    pub, data = Pub(fresh_server, phone), fresh_server.settings.data_dir
    pub.night.draw(1, "AB", "CD")
    ours = pub.seat("A")
    ours.taps("A4")
    ours.has_sent()
    ours.is_ready()
    fresh_server.stop()
    shutil.copytree(data, tmp_path / "backup")
    fresh_server.start()

    ours.comes_online()
    ours.taps("A4 A2")
    ours.presses("Next game", "C")
    ours.taps("A1")
    ours.has_sent()
    # C's phone enters a hand and dies, so that only A's phone still holds it.
    pub.night.card(2, "A", "C").adopt(pub.game(round_=2)).taps("b2").send()
    ours.shows(1, 2)

    fresh_server.stop()
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "backup", data)
    ours.goes_offline()
    fresh_server.start()
    assert pub.result() == ("playing", 4, 0)

    def holds_both_hands(response):
        return "/rounds/2/scorecards/" in response.url and len(response.json()["game"]["lines"]) == 2

    with ours.page.expect_response(holds_both_hands):
        ours.comes_online()
    ours.has_sent()
    assert (pub.result(), pub.result(round_=2)) == (("final", 10, 0), ("playing", 1, 2))
    pub.close()
