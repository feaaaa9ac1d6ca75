"""A server on loopback, and the bytes that pass to and from it. The test's own thread owns the game."""

import json
import re
import select
import socket
import time
from typing import NamedTuple

from battlematrix.phones.host import Host
from battlematrix.phones.links import Links, seats_of
from battlematrix.phones.server import Server

PATIENCE = 120
"""Seconds after which a test that is waiting has hung. No test waits for it to pass."""


class Reply(NamedTuple):
    raw: bytes

    @property
    def status(self):
        return int(self.raw.split()[1])

    @property
    def headers(self):
        lines = self.raw.partition(b"\r\n\r\n")[0].decode().split("\r\n")[1:]
        return dict(line.split(": ", 1) for line in lines)

    @property
    def body(self):
        return self.raw.partition(b"\r\n\r\n")[2]


class Wire:
    def __init__(self, server, meanwhile=None):
        self.server = server
        self.meanwhile = meanwhile or (lambda: server.host.attend(time.monotonic()))
        self._sockets = []

    @classmethod
    def hosting(cls, game, port=0):
        return cls(Server(Host(game, Links(game, seats_of(game)), lambda: None), "127.0.0.1", port))

    def close(self):
        for each in self._sockets:
            each.close()
        self.server.close()

    def path(self, seat, rest=""):
        return f"/{self.server.host.links.tokens[seat]}{rest}"

    def connect(self):
        self._sockets.append(socket.create_connection(("127.0.0.1", self.server.port)))
        return self._sockets[-1]

    def ask(self, path, body=None, **headers):
        """Sends a request, and gives its connection."""
        posted = {} if body is None else {"content-type": "application/json", "content-length": len(body)}
        headers = {"host": f"127.0.0.1:{self.server.port}", "connection": "close", **posted, **headers}
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1"]
        lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
        connection = self.connect()
        connection.sendall("\r\n".join([*lines, "", ""]).encode() + (body or b""))
        return connection

    def read(self, connection, enough=lambda raw: False, raw=b""):
        """Until the server hangs up, or there is enough."""
        deadline = time.monotonic() + PATIENCE
        while not enough(raw):
            assert time.monotonic() < deadline, f"still waiting after {raw[-200:]}"
            self.meanwhile()
            if select.select([connection], [], [], 0.001)[0]:
                try:
                    more = connection.recv(1 << 20)
                except ConnectionError:
                    more = b""
                if not more:
                    break
                raw += more
        return raw

    def fetch(self, path, body=None, **headers):
        with self.ask(path, body, **headers) as connection:
            return Reply(self.read(connection))

    def gesture(self, seat, /, **gesture):
        return self.fetch(self.path(seat, "/gesture"), json.dumps(gesture).encode())


def _not_json(word):
    raise AssertionError(f"no browser can read {word}")


class Reader:
    """A page's stream of frames."""

    def __init__(self, wire, seat):
        self.wire, self.seat = wire, seat
        self.connection = wire.ask(wire.path(seat, "/frames"))
        self.raw, self.frame, self.log = b"", {"serial": 0, "state": {"number": -1}}, []
        self.pieces, self._taken = {}, 0
        self.until(lambda: self.frame["serial"])

    def until(self, done):
        def enough(raw):
            for found in re.compile(rb"data: (\{.*)\n\n\r\n").finditer(raw, self._taken):
                self._taken = found.end()
                self.frame |= (changes := json.loads(found[1], parse_constant=_not_json))
                self.pieces = {
                    name: each for name, each in (self.pieces | changes.get("pieces", {})).items() if each
                }
                if log := changes.get("log"):
                    self.log[log["kept"] :] = log["lines"]
            return done()

        self.raw = self.wire.read(self.connection, enough, self.raw)
        assert done(), "the server hung up"

    def reach(self, number):
        self.until(lambda: self.frame["state"]["number"] == number)

    def send(self, **gesture):
        reply = self.wire.gesture(self.seat, **{"number": self.frame["state"]["number"], **gesture})
        self.until(lambda: self.frame["serial"] >= json.loads(reply.body)["serial"])
        return reply

    def press_main(self):
        return self.send(do="press", id=self.frame["play"]["main"]["id"])
