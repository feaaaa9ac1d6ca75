"""Bots thinking in another process, so that the window stays live. It is sent views and nothing else."""

import io
import pickle
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from battlematrix.battle.actions import Action
from battlematrix.battle.board import Field
from battlematrix.battle.view import View
from battlematrix.bots.levels import Bot, make_bot
from battlematrix.bots.workers import Workers

_MOST_DEATHS = 3
"""In a row. After that it thinks in this process, since a slow window is better than no opponent."""
_PATIENCE = 60.0
"""Seconds, after which a process is taken to have hung."""
_PAGE = 200
"""Lines of the log that are packed together."""

_parcels: dict[object, tuple[tuple[object, ...], bytes]] = {}
_awake: dict[str, tuple[bytes, Bot]] = {}
"""By side. What was worked out about the ground is kept from one thought to the next."""


@dataclass(frozen=True)
class Thought:
    action: Action
    memory: bytes
    """The bot as it is afterwards. A thought that is not acted on is dropped with it, and leaves no trace."""


class Thinking:
    """One question that has been put to a bot."""

    def __init__(self, view: View, future: Future[Thought]) -> None:
        self.view, self.future = view, future
        self.began = time.monotonic()


class Thinker:
    def __init__(self, wake: Callable[[], object], seed: int, apart: bool = True) -> None:
        """`wake` is called, from another thread, when there is an answer."""
        self._wake, self._seed = wake, seed
        self._deaths = 0 if apart else _MOST_DEATHS
        self._workers: Workers | None = None

    def warm_up(self) -> None:
        """Starts the process now, so that the first answer is no slower than the rest."""
        if self._deaths < _MOST_DEATHS and self._workers is None:
            with suppress(OSError, NotImplementedError):
                self._workers = Workers(1)
                self._workers.submit(_packed, None)

    def ask(self, level: str, view: View, memory: bytes | None) -> Thinking:
        job = (level, self._seed, _packed(view), memory)
        while self._deaths < _MOST_DEATHS:
            try:
                self._workers = self._workers or Workers(1)
                future = self._workers.submit(_think, *job)
            except (BrokenExecutor, OSError, NotImplementedError):
                self._bury()
                continue
            future.add_done_callback(lambda _: self._wake())
            return Thinking(view, future)
        future = Future()
        try:
            future.set_result(_think(*job))
        except Exception as error:
            future.set_exception(error)
        return Thinking(view, future)

    def answer(self, thinking: Thinking) -> Thought | None:
        """None while it thinks. Raises what the bot raised, or `BrokenExecutor` if it should be asked again."""
        future = thinking.future
        if not future.done():
            if time.monotonic() - thinking.began < _PATIENCE:
                return None
            self.close()
            raise TimeoutError("The bot did not answer.")
        if future.cancelled():
            raise BrokenExecutor
        # A dead process is noticed, and replaced, at the next question.
        thought = future.result()
        self._deaths = 0 if self._workers else self._deaths
        return thought

    def close(self) -> None:
        _parcels.clear()
        if self._workers:
            self._workers.stop()
            self._workers = None

    def _bury(self) -> None:
        self._deaths += 1
        with suppress(OSError):
            self.close()


def _think(level: str, seed: int, packed: bytes, memory: bytes | None) -> Thought:
    view: View = pickle.loads(packed)
    side = view.prompt.side if view.prompt else view.seat
    last, bot = _awake.pop(side, (b"", None))
    if bot is None or last != memory:
        bot = make_bot(level, side, seed) if memory is None else pickle.loads(memory)
    thought = Thought(bot.choose(view), _packed(bot))
    _awake[side] = (thought.memory, bot)
    return thought


class _Packer(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """Most of a view is the ground and the log, which are packed once and not for every thought."""
        if isinstance(thing, Field):
            # Without its geometry, which is large.
            parts = tuple(getattr(thing, each.name) for each in fields(Field))
            return _known_field, (_parcel("field", parts),)
        if isinstance(thing, View) and len(log := thing.log) > _PAGE:
            pages = [_parcel((thing.seat, at), log[at : at + _PAGE]) for at in range(0, len(log), _PAGE)]
            return _with_log, (replace(thing, log=()), pages)
        return NotImplemented


def _packed(thing: object) -> bytes:
    _Packer(file := io.BytesIO()).dump(thing)
    return file.getvalue()


def _parcel(name: object, things: tuple[object, ...]) -> bytes:
    if name not in _parcels or _parcels[name][0] != things:
        _parcels[name] = (things, pickle.dumps(things))
    return _parcels[name][1]


@lru_cache(maxsize=4)
def _known_field(parcel: bytes) -> Field:
    return Field(*pickle.loads(parcel))


def _with_log(view: View, pages: list[bytes]) -> View:
    return replace(view, log=tuple(line for page in pages for line in _opened(page)))


_opened = lru_cache(maxsize=256)(pickle.loads)
