"""Limits on connections: how many there may be, and how long one may neither ask nor read.

They stand between asyncio and the web server, and use only asyncio's protocols and ASGI.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_CONNECTIONS = 200
MOST_FROM_ONE_ADDRESS = 80
PATIENCE = 15.0
"""Seconds for which a connection may send no request, or read nothing that it is sent."""

_LEAST_UPLOAD = 100_000
"""Bytes in that time, which show that a photograph is still on its way."""
_CROWDED = b"Too many connections. Close some pages and try again."


class LimitedLoop(asyncio.SelectorEventLoop):
    """An event loop that limits the connections to any server in it.

    It is a selector loop because Windows' usual one stops listening if a phone drops out while being accepted.
    """

    def __init__(self) -> None:
        super().__init__()
        self.connections: set[_Connection] = set()

    async def create_server(self, protocol_factory: Callable[[], Any], *args: Any, **options: Any) -> Any:
        return await super().create_server(
            lambda: _Connection(protocol_factory(), self.connections), *args, **options
        )

    def watching(self, app: ASGIApp) -> ASGIApp:
        """Wraps an application, so that each connection knows whether it has a request in hand."""

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            ends = (scope["client"], scope["server"])
            if connection := next((each for each in self.connections if each.ends == ends), None):
                await connection.answer(app, scope, receive, send)
            else:  # The phone has gone already.
                await app(scope, receive, send)

        return watched


class _Connection(asyncio.Protocol):
    """Passes everything on to the web server's own protocol, unless the connection is one too many."""

    transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, connections: set["_Connection"]) -> None:
        self._http, self._connections = http, connections
        self._deadline: asyncio.TimerHandle | None = None
        self._requests = 0
        self._body_to_come = False
        self._received, self._answered = 0, False
        """Since the last check."""
        self.write_paused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        self.ends = tuple(tuple(transport.get_extra_info(end) or ())[:2] for end in ("peername", "sockname"))
        self._connections.add(self)
        own = sum(each.ends[0][:1] == self.ends[0][:1] for each in self._connections)
        if len(self._connections) > MOST_CONNECTIONS or own > MOST_FROM_ONE_ADDRESS:
            self._http = asyncio.Protocol()
            head = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain\r\n"
            transport.write(head + b"content-length: %d\r\n\r\n%s" % (len(_CROWDED), _CROWDED))
            transport.close()
        else:
            self._http.connection_made(transport)
            self._watch()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self.write_paused = True
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self.write_paused = False
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        if self._deadline:
            self._deadline.cancel()
        self._http.connection_lost(exc)

    async def answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_body() -> Message:
            message = await receive()
            self._body_to_come &= message.get("more_body", False)
            return message

        headers = Headers(scope=scope)
        self._body_to_come = "transfer-encoding" in headers or headers.get("content-length", "0") != "0"
        self._requests += 1
        try:
            await app(scope, receive_body, send)
        finally:
            self._requests -= 1
            self._answered = True

    def _watch(self, stalled: bool = False) -> None:
        """Drops a connection that is found stalled twice running."""
        working = self._requests and (not self._body_to_come or self._received > _LEAST_UPLOAD)
        now_stalled = not (working or self._answered) or self.write_paused
        self._received, self._answered = 0, False
        if stalled and now_stalled:
            self.transport.abort()
        else:
            self._deadline = asyncio.get_running_loop().call_later(PATIENCE, self._watch, now_stalled)
