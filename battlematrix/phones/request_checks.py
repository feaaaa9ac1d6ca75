"""Checks and limits on every request. No refusal says anything of the game."""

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

BURST, REQUESTS_A_SECOND = 300, 60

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
