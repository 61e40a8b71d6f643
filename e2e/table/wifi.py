"""A pub's Wi-Fi: a loopback proxy between one phone and the server, which can be made to misbehave."""

import contextlib
import socket
import threading
from functools import cache

LOGIN_PAGE = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n<h1>Log in to the Wi-Fi</h1>"
)


class Wifi:
    """`mode` is "works", "dead", "hangs", "login page" or "loses answers"."""

    def __init__(self, server_port):
        self.server_port, self.mode = server_port, "works"
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.sockets = []
        self.answering = threading.Lock()  # hold it to delay what the server says
        self.card_met = threading.Event()  # set when a scorecard has run into the present mode
        threading.Thread(target=self._accept, daemon=True).start()

    def become(self, mode):
        """Every open connection is cut, the live stream included."""
        self.mode = mode
        self.card_met.clear()
        while self.sockets:
            _cut(self.sockets.pop())

    def close(self):
        self.become("dead")
        _cut(self.listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                phone = self.listener.accept()[0]
                self.sockets.append(phone)
                threading.Thread(target=self._carry_requests, args=(phone,), daemon=True).start()

    def _carry_requests(self, phone):
        server = None
        with contextlib.suppress(OSError):
            while self.mode != "dead" and (data := phone.recv(65536)):
                if b"/scorecards/" in data:
                    self.card_met.set()
                if self.mode == "login page":
                    phone.sendall(LOGIN_PAGE)
                    phone.shutdown(socket.SHUT_WR)
                elif self.mode != "hangs":
                    server = server or self._connect(phone)
                    server.sendall(data)
        _cut(phone, server)

    def _connect(self, phone):
        server = socket.create_connection(("127.0.0.1", self.server_port))
        for end in (phone, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=self._carry_answers, args=(server, phone), daemon=True).start()
        return server

    def _carry_answers(self, server, phone):
        with contextlib.suppress(OSError):
            while (data := server.recv(65536)) and self.mode == "works":
                with self.answering:
                    phone.sendall(data)
        _cut(phone, server)


def wifi_of(page, server_port):
    """A browser keeps its Wi-Fi from test to test, since its cache goes by the port."""
    wifi = _wifi_of(page.context, server_port)
    wifi.become("works")
    return wifi


@cache
def _wifi_of(_context, server_port):
    return Wifi(server_port)


def _cut(*sockets):
    for each in filter(None, sockets):
        with contextlib.suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
