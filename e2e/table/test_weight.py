import re


def test_all_that_the_table_loads_before_its_first_hand_is_under_75_kb(server):
    """With gzip, which is all that a browser accepts on plain http. The shell names each file it needs."""

    def sent_bytes(path):
        return int(
            server.api.call("GET", path, headers={"Accept-Encoding": "gzip"}).headers["Content-Length"]
        )

    files = re.findall(r'"(/static/[^"]+)"', server.api.call("GET", "/table").content.decode())
    assert any(path.endswith("table/pad.js") for path in files)
    assert [path for path in files if re.search("/(organizer|board|public|sheets)/", path)] == []
    assert sum(map(sent_bytes, ["/table", *files])) < 75_000
