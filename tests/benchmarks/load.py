"""A client that costs little beside the server: ready-made bytes on kept-alive connections."""

import asyncio
import re
import time

CONNECTIONS = 8
PATIENCE_SECONDS = 120


def request(method, path, headers=None, body=b""):
    fields = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", "Content-Length": len(body), **(headers or {})}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


async def send_in_turn(port, requests, status=200):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for each in requests:
        writer.write(each)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
        body = await reader.readexactly(int(length[1])) if length and status != 304 else b""
        assert head.startswith(b"HTTP/1.1 %d" % status), head + body
    writer.close()


def rate(server, requests, status=200, connections=CONNECTIONS):
    """Requests a second."""

    async def send():
        started = time.perf_counter()
        shares = [requests[first::connections] for first in range(connections)]
        await asyncio.gather(*(send_in_turn(server.port, share, status) for share in shares))
        return len(requests) / (time.perf_counter() - started)

    return asyncio.run(asyncio.wait_for(send(), PATIENCE_SECONDS))
