"""From sending a hand to its event having reached each viewer."""

import asyncio
import resource
import time

import psutil

from tests.benchmarks.load import PATIENCE_SECONDS, request, send_in_turn

WRITES = 20
REST_SECONDS = 0.2
END_OF_EVENT = b"\n\n\r\n"  # and of its chunk


class Viewer(asyncio.Protocol):
    def expect_event(self):
        self.arrived, self.begun, self.tail = asyncio.get_running_loop().create_future(), False, b""
        return self.arrived

    def data_received(self, data):
        self.begun = self.begun or b'"revision"' in self.tail + data[:1000]  # a ping has none
        self.tail = (self.tail + data[-16:])[-16:]
        if self.begun and self.tail.endswith(END_OF_EVENT) and not self.arrived.done():
            self.arrived.set_result(time.perf_counter())


def watch(week, viewers):
    """Every delay in milliseconds, and the most megabytes resident in all of the server's processes."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * viewers), hard))
    return asyncio.run(asyncio.wait_for(_watch(week, viewers), PATIENCE_SECONDS))


async def _watch(week, count):
    port, delays, megabytes = week.server.port, [], 0
    joined = [await _join(port, week.league) for _ in range(count)]
    for _ in range(WRITES):
        await asyncio.sleep(REST_SECONDS)
        events, hand = [viewer.expect_event() for _, viewer in joined], week.next_hand()
        sent = time.perf_counter()
        await send_in_turn(port, [hand])
        delays += [1000 * (arrived - sent) for arrived in await asyncio.gather(*events)]
        megabytes = max(megabytes, _resident(week.server))
    for transport, _ in joined:
        transport.abort()
    return delays, megabytes


async def _join(port, league):
    transport, viewer = await asyncio.get_running_loop().create_connection(Viewer, "127.0.0.1", port)
    first = viewer.expect_event()
    transport.write(request("GET", f"{league.path}/changes/events"))
    await first
    return transport, viewer


def _resident(server):
    """The worker is forked from the master, and the pages that they share count once."""
    master = psutil.Process(server.process.pid)
    (worker,) = master.children()
    return (worker.memory_info().rss + master.memory_full_info().uss) / 1e6
