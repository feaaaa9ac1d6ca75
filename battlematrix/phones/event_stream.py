"""A seat's frames on their way to its browsers, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator

from battlematrix.phones.messages import Frame, as_text

PULSE = 4.0
"""Seconds between heartbeats, by which a page knows that it is still connected."""

_NOTHING = Frame(0, {}, ())


class EventStream:
    """One seat's stream. It holds only the latest frame, so a slow browser skips some and holds nobody up."""

    def __init__(self) -> None:
        self.readers = self.arrivals = 0
        self._frame = _NOTHING
        self._published = asyncio.Event()
        self._generation = 0

    def publish(self, frame: Frame) -> None:
        self._frame = frame
        self._published.set()
        self._published = asyncio.Event()

    def hang_up(self) -> None:
        self._generation += 1
        self.publish(self._frame)

    def events(self) -> AsyncIterator[bytes]:
        return self._events(self._generation)

    async def _events(self, generation: int) -> AsyncIterator[bytes]:
        sent = _NOTHING
        self.readers += 1
        self.arrivals += 1
        try:
            while generation == self._generation:
                if self._frame is not sent:
                    before, sent = sent, self._frame
                    yield changes(before, sent)
                    continue
                try:
                    async with asyncio.timeout(PULSE):
                        await self._published.wait()
                except TimeoutError:
                    yield b"event: pulse\ndata:\n\n"
        finally:
            self.readers -= 1


def changes(old: Frame, new: Frame) -> bytes:
    parts = [f'"serial":{new.serial}']
    parts += [f'"{name}":{part}' for name, part in new.parts.items() if part != old.parts.get(name)]
    pieces = [f"{as_text(name)}:{text}" for name, text in new.pieces.items() if text != old.pieces.get(name)]
    pieces += [f"{as_text(name)}:null" for name in old.pieces if name not in new.pieces]
    if pieces:
        parts.append(f'"pieces":{{{",".join(pieces)}}}')
    if new.log != old.log or old is _NOTHING:
        pairs = enumerate(zip(old.log, new.log, strict=False))
        kept = next((index for index, (was, now) in pairs if was != now), min(len(old.log), len(new.log)))
        parts.append(f'"log":{{"kept":{kept},"lines":[{",".join(new.log[kept:])}]}}')
    return f"data: {{{','.join(parts)}}}\n\n".encode(errors="replace")
