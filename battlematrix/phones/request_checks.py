"""Checks and limits on every connection and request. No refusal says anything of the game."""

import asyncio
import ipaddress
import socket
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 200
MOST_FROM_ONE_ADDRESS = 80
BURST, REQUESTS_A_SECOND = 300, 60
PATIENCE = 15.0
"""Seconds for which a connection may send no request, or read nothing that it is sent."""

_LEAST_UPLOAD = 100_000
"""Bytes in that time, which show that a photograph is still on its way."""
_ALLOWANCES_KEPT = 1000
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_CROWDED = b"Too many connections. Close some pages and try again."


class RequestChecks:
    """Middleware that refuses other hosts, other sites and floods, and adds the security headers."""

    def __init__(self, app: ASGIApp, host: str, seat_of: Callable[[str], str | None]) -> None:
        self._app, self._seat_of = app, seat_of
        own = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), own, f"{own}.local"}
        self._allowances: dict[Hashable, tuple[float, float]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = {b"cache-control": b"no-store"} | dict(message["headers"]) | dict(_HEADERS)
                message = {**message, "headers": list(headers.items())}
            await send(message)

        # A request that is cut short by the server's closing is no fault to report.
        with suppress(asyncio.CancelledError):
            await (self._refusal(scope) or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_ours(host):
            return PlainTextResponse("This server does not go by that name. Use its address.", 400)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Requests from other sites are refused.", 403)
        # By seat as well as address, so that nobody can use up, or watch, another's allowance.
        seat = self._seat_of(scope["path"].lstrip("/").partition("/")[0])
        if not self._may_ask((seat, scope["client"] and scope["client"][0])):
            return PlainTextResponse("Too many requests. Wait a moment.", 429, {"retry-after": "1"})
        return None

    def _is_ours(self, host: str) -> bool:
        """True for this computer's names and any bare address. A hostile site would need a name of its own."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or bool(ipaddress.ip_address(name)))
        except ValueError:
            return False

    def _may_ask(self, asker: Hashable) -> bool:
        now = time.monotonic()
        left, then = self._allowances.pop(asker, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._allowances[asker] = (left - (left >= 1), now)
        if len(self._allowances) > _ALLOWANCES_KEPT:
            del self._allowances[next(iter(self._allowances))]
        return left >= 1


class LimitedConnection(H11Protocol):
    """Limits connections, and drops those that neither ask nor read."""

    _deadline: asyncio.TimerHandle | None = None
    _received = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [
            each.client and each.client[0] for each in self.connections if isinstance(each, LimitedConnection)
        ]
        own = addresses.count(self.client and self.client[0])
        if len(addresses) > MOST_CONNECTIONS or own > MOST_FROM_ONE_ADDRESS:
            head = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain\r\n"
            transport.write(head + b"content-length: %d\r\n\r\n%s" % (len(_CROWDED), _CROWDED))
            transport.close()
        else:
            self._watch()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._deadline:
            self._deadline.cancel()

    def _watch(self, stalled: bool = False) -> None:
        """Drops a connection that is found stalled twice running."""
        uploading, self._received = self._received > _LEAST_UPLOAD, 0
        idle = self.cycle is None or self.cycle.response_complete or (self.cycle.more_body and not uploading)
        now_stalled = (idle and self.timeout_keep_alive_task is None) or self.flow.write_paused
        if stalled and now_stalled:
            self.transport.abort()
        else:
            self._deadline = self.loop.call_later(PATIENCE, self._watch, now_stalled)
