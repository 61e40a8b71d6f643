def test_by_hand(empty):
    al, _, cy = empty.add_singles("Al", "Bea", "Cy")
    empty.api.post(f"{empty.path}/singles/pairs", {"pairs": [[cy, al]]})
    assert (empty.teams(), empty.singles()) == ({"Al & Cy": ["Al", "Cy"]}, ["Bea"])


def test_at_random_everyone_is_paired_once_but_the_odd_one_out(empty):
    names = ["Al", "Bea", "Cy", "Di", "Ed"]
    empty.add_singles(*names)
    assert len(empty.api.post(f"{empty.path}/singles/pairs")["teams"]) == 2
    assert sorted([*(name for team in empty.teams().values() for name in team), *empty.singles()]) == names
    assert empty.api.refused(409, "POST", f"{empty.path}/singles/pairs", {})["code"] == "too_few_singles"


def test_nobody_is_paired_twice_or_taken_from_a_team(roster):
    al, bea, cy = roster.add_singles("Al", "Bea", "Cy")
    path = f"{roster.path}/singles/pairs"
    roster.api.refused(422, "POST", path, {"pairs": [[al, al]]})
    roster.api.refused(422, "POST", path, {"pairs": [[al, bea], [bea, cy]]})
    roster.api.refused(422, "POST", path, {"pairs": []})
    roster.api.refused(404, "POST", path, {"pairs": [[al, bea], [cy, roster.player("A One")["id"]]]})
    assert roster.singles() == ["Al", "Bea", "Cy"]


def test_a_single_is_added_once_and_can_be_removed(roster):
    (al,) = roster.add_singles("Al")
    roster.api.refused(409, "POST", f"{roster.path}/singles", {"name": "al"})
    roster.api.refused(404, "DELETE", f"{roster.path}/singles/{roster.player('A One')['id']}")
    roster.api.delete(f"{roster.path}/singles/{al}")
    assert roster.singles() == []
