"""A loopback proxy that is as slow as bad Wi-Fi. A browser's own throttling leaves out its service worker."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

BYTES_A_SECOND = 1_000_000 / 8
ROUND_TRIP = 0.150


class Direction:
    """Every connection shares its bandwidth."""

    free_at = 0.0

    async def carry(self, reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while data := await reader.read(1460):
                self.free_at = max(self.free_at, time.monotonic()) + len(data) / BYTES_A_SECOND
                loop.call_at(self.free_at + ROUND_TRIP / 2, writer.write, data)
        loop.call_at(max(self.free_at, time.monotonic()) + ROUND_TRIP, writer.close)


@contextmanager
def slow_link(server_port):
    """Gives the port. Afterwards the link is dead."""
    up, down, loop = Direction(), Direction(), asyncio.new_event_loop()
    writers = []

    async def connect(from_phone, to_phone):
        await asyncio.sleep(ROUND_TRIP)  # the handshake
        from_server, to_server = await asyncio.open_connection("127.0.0.1", server_port)
        writers.extend([to_phone, to_server])
        await asyncio.gather(up.carry(from_phone, to_server), down.carry(from_server, to_phone))

    async def cut():
        listener.close()
        for writer in writers:
            writer.close()
        await asyncio.sleep(2 * ROUND_TRIP)

    threading.Thread(target=loop.run_forever, daemon=True).start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(connect, "127.0.0.1", 0), loop).result()
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        asyncio.run_coroutine_threadsafe(cut(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
