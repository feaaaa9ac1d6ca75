"""The web server, in a thread of its own. Nothing listens until one is made."""

import asyncio
import errno
import os
import socket
from contextlib import suppress
from threading import Thread

import uvicorn

from battlematrix.errors import CannotListen
from battlematrix.phones.connection_limits import LimitedLoop
from battlematrix.phones.event_stream import EventStream
from battlematrix.phones.host import Host
from battlematrix.phones.invitations import addresses_of
from battlematrix.phones.messages import Frame
from battlematrix.phones.pictures import PicturePainter
from battlematrix.phones.request_checks import RequestChecks
from battlematrix.phones.routes import Routes
from battlematrix.progress import in_progress

USUAL_PORT = 8642

_CLOSING_SECONDS = 0.25
"""Seconds that pages have to take what was sent, when the server stops."""


class _IdleUvicorn(uvicorn.Server):
    """A uvicorn server that sleeps until it is stopped. The standard one wakes ten times a second."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._stopped = asyncio.Event()

    def stop(self) -> None:
        self.should_exit = self.force_exit = True
        self._stopped.set()

    async def main_loop(self) -> None:
        await self._stopped.wait()


class Server:
    def __init__(self, host: Host, address: str, port: int | None = None) -> None:
        """With no `port`, it takes the game's last one, or the usual one, or any that is free."""
        self.host, self._address = host, address
        self._socket = _listen(address, [host.links.port or USUAL_PORT, 0] if port is None else [port])
        self.port: int = self._socket.getsockname()[1]
        self.moved = host.links.port not in (None, self.port)
        """Whether the game's old links name another port."""
        host.links.port = self.port
        host.links.keep()
        self._streams = {seat: EventStream() for seat in host.links.tokens}
        self._painter = PicturePainter()
        app = RequestChecks(Routes(host, self._streams, self._painter).app, address, host.links.seat_of)
        self._loop = LimitedLoop()
        # The access log would hold tokens, and a date header would make twin games' bytes differ.
        self._uvicorn = _IdleUvicorn(
            uvicorn.Config(
                self._loop.watching(app),
                http="h11",
                ws="none",
                lifespan="off",
                interface="asgi3",
                log_config=None,
                log_level="error",
                access_log=False,
                proxy_headers=False,
                server_header=False,
                date_header=False,
            )
        )
        host.publish = self._publish
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def addresses(self) -> list[str]:
        return addresses_of(self._address)

    def link(self, seat: str, address: str | None = None) -> str:
        address = address or self.addresses()[0]
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{self.host.links.tokens[seat]}"

    def is_in_touch(self, seat: str) -> bool:
        return self._streams[seat].readers > 0

    def arrivals(self, seat: str) -> int:
        """How many times a page has opened on the seat."""
        return self._streams[seat].arrivals

    def replace_link(self, seat: str) -> None:
        """Gives the seat a new link. Whoever has the old one is cut off at once."""
        self.host.links.replace(seat)
        self._loop.call_soon_threadsafe(self._streams[seat].hang_up)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._hang_up)
            for _ in in_progress(range(250), "Closing the phones' pages"):
                self._thread.join(0.02)
                if not self._thread.is_alive():
                    break

    def _publish(self, seat: str, frame: Frame) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._streams[seat].publish, frame)

    def _hang_up(self) -> None:
        self._uvicorn.stop()
        for stream in self._streams.values():
            stream.hang_up()
        self._loop.call_later(_CLOSING_SECONDS, self._drop_connections)

    def _drop_connections(self) -> None:
        """From Python 3.12, uvicorn cannot stop while a connection is left."""
        for connection in list(self._loop.connections):
            connection.transport.abort()
        self._loop.call_later(_CLOSING_SECONDS, self._drop_connections)

    def _run(self) -> None:
        async def serve() -> None:
            await self._uvicorn.serve([self._socket])
            self._drop_connections()
            await asyncio.sleep(0)

        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(serve())
        finally:
            self._painter.close()
            self._socket.close()


def _listen(address: str, ports: list[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((address, port), family=family)
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None) or 0
            if number == errno.EADDRINUSE:
                why = "Another program is using that port."
            elif number <= 0 or number == errno.EADDRNOTAVAIL:
                why = "That is not an address of this computer."
            else:
                why = f"{os.strerror(number)}."
        else:
            # Its connections take this over. Without it, small frames wait for each other.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotListen(f"Cannot listen on {address}, port {ports[0]}. {why}")
