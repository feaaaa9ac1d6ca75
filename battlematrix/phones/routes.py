"""The server's URLs and their handlers. Everything about the game lies under a seat's link."""

import asyncio
import json
import logging
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from battlematrix.engine.seats import TABLE
from battlematrix.errors import BadPhoto
from battlematrix.phones.event_stream import EventStream
from battlematrix.phones.host import Host
from battlematrix.phones.messages import GESTURES
from battlematrix.phones.pictures import PicturePainter
from battlematrix.photo import jobs
from battlematrix.public.game import json_of

Answer = TypeVar("Answer")

MOST_BYTES = 4096
MOST_READERS = 24
"""The most browsers that may have one seat's page open."""

_PAGE = Path(__file__).with_name("page")
# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_NOT_HERE = "There is nothing here. Ask the host for your seat's link."
_TOO_LONG = f"A request may hold up to {MOST_BYTES} bytes."
_HANG_UP = {"connection": "close"}
_PATIENCE = 10


class Routes:
    def __init__(self, host: Host, streams: Mapping[str, EventStream], painter: PicturePainter) -> None:
        self._host, self._streams, self._painter = host, streams, painter
        self._sending_photos: set[str] = set()
        self._files = {
            path.name: (path.read_bytes(), _TYPES[path.suffix])
            for path in _PAGE.iterdir()
            if path.suffix in _TYPES
        }
        routes = [
            Route("/page/{name}", self._file),
            Route("/{token}", self._page),
            Route("/{token}/", self._page),
            Route("/{token}/view", self._view),
            Route("/{token}/frames", self._frames),
            Route("/{token}/gesture", self._gesture, methods=["POST"]),
            Route("/{token}/photo", self._photo, methods=["POST"]),
            Route("/{token}/pictures/{name}", self._picture),
        ]
        self.app = Starlette(routes=routes, exception_handlers={404: _not_here, 405: _not_here})
        self.app.router.redirect_slashes = False

    async def _file(self, request: Request) -> Response:
        if (file := self._files.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        return Response(file[0], media_type=file[1])

    async def _page(self, request: Request) -> Response:
        self._seat(request)
        return Response(self._files["index.html"][0], media_type="text/html")

    async def _view(self, request: Request) -> Response:
        view = await _answer(self._host.view(self._seat(request)))
        return Response(json.dumps(json_of(view)), media_type="application/json")

    async def _frames(self, request: Request) -> Response:
        stream = self._streams[self._seat(request)]
        await _answer(self._host.join(self._seat(request)))
        # Again, in case the link was replaced meanwhile.
        self._seat(request)
        if stream.readers >= MOST_READERS:
            raise HTTPException(503, "Too many pages are open on this seat. Close some.")
        if request.method == "HEAD":
            return Response()
        return StreamingResponse(stream.events(), media_type="text/event-stream")

    async def _gesture(self, request: Request) -> Response:
        if self._seat(request) == TABLE:
            raise HTTPException(403, "The table only watches.")
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            raise HTTPException(415, "Send JSON.")
        try:
            gesture = GESTURES.validate_json(await _body(request, MOST_BYTES, _TOO_LONG))
        except ValidationError:
            raise HTTPException(400, "That is not something that the page sends.") from None
        return JSONResponse({"serial": await _answer(self._host.take(self._seat(request), gesture))})

    async def _photo(self, request: Request) -> Response:
        if (seat := self._seat(request)) == TABLE:
            raise HTTPException(403, "The table only watches.", _HANG_UP)
        if seat in self._sending_photos:
            raise HTTPException(429, "The last picture is still being read.", _HANG_UP)
        self._sending_photos.add(seat)
        try:
            photo = await _body(request, jobs.MOST_BYTES, jobs.TOO_BIG)
            reading = await _answer(self._host.send_photo(self._seat(request), photo))
            # Its failure is for the seat's page to report.
            with suppress(Exception):
                await asyncio.wrap_future(reading)
            complaint = await _answer(self._host.receive_photo(seat, reading))
        finally:
            self._sending_photos.remove(seat)
        return JSONResponse({"complaint": complaint})

    async def _picture(self, request: Request) -> Response:
        name = request.path_params["name"]
        if (subject := self._host.picture(self._seat(request), name)) is None:
            raise HTTPException(404)
        try:
            # Only the server's closing cancels this, and then the picture must not report to a closed loop.
            picture = await asyncio.wrap_future(self._painter.paint(name, subject))
        except Exception as error:
            if not isinstance(error, BrokenExecutor | OSError):
                logging.getLogger(__name__).exception("A phone's picture could not be painted.")
            raise HTTPException(503, "The picture could not be painted.") from None
        return Response(picture, headers={"cache-control": "private, max-age=86400"}, media_type="image/jpeg")

    def _seat(self, request: Request) -> str:
        if (seat := self._host.links.seat_of(request.path_params["token"])) is None:
            raise HTTPException(404)
        return seat


async def _not_here(request: Request, error: Exception) -> Response:
    return PlainTextResponse(_NOT_HERE, 404)


async def _answer(future: Future[Answer]) -> Answer:
    try:
        return await asyncio.wait_for(asyncio.wrap_future(future), _PATIENCE)
    except BadPhoto as refusal:
        raise HTTPException(409, str(refusal)) from None
    except TimeoutError:
        raise HTTPException(503, "The computer is busy. Try again.") from None
    except Exception:
        logging.getLogger(__name__).exception("A phone's request failed.")
        raise HTTPException(503, "Something went wrong. Nothing that was played is lost.") from None


async def _body(request: Request, most: int, too_long: str) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise HTTPException(413, too_long, _HANG_UP)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, too_long, _HANG_UP)
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)
