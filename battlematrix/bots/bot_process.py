"""Runs bots in another process, so that the window and the phones stay live. It is sent views and nothing else."""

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

_MOST_CRASHES = 3
"""In a row. After that it thinks in this process, since a slow window is better than no opponent."""
_TIMEOUT = 60.0
"""Seconds, after which a process is taken to have hung."""
_PAGE = 200
"""Lines of the log that are packed together."""

_pickles: dict[object, tuple[tuple[object, ...], bytes]] = {}
_live_bots: dict[str, tuple[bytes, Bot]] = {}
"""By side. What was worked out about the ground is kept from one decision to the next."""


@dataclass(frozen=True)
class Decision:
    action: Action
    memory: bytes
    """The bot as it is afterwards. A decision that is not acted on is dropped with it, and leaves no trace."""


class Request:
    """One question that has been put to a bot."""

    def __init__(self, view: View, future: Future[Decision]) -> None:
        self.view, self.future = view, future
        self.began = time.monotonic()


class BotProcess:
    def __init__(self, wake: Callable[[], object], seed: int, apart: bool = True) -> None:
        """`wake` is called, from another thread, when there is an answer."""
        self._wake, self._seed = wake, seed
        self._crashes = 0 if apart else _MOST_CRASHES
        self._workers: Workers | None = None

    def warm_up(self) -> None:
        """Starts the process now, so that the first answer is no slower than the rest."""
        if self._crashes < _MOST_CRASHES and self._workers is None:
            with suppress(OSError, NotImplementedError):
                self._workers = Workers(1)
                self._workers.submit(_packed, None)

    def ask(self, level: str, view: View, memory: bytes | None) -> Request:
        job = (level, self._seed, _packed(view), memory)
        while self._crashes < _MOST_CRASHES:
            try:
                self._workers = self._workers or Workers(1)
                future = self._workers.submit(_decide, *job)
            except (BrokenExecutor, OSError, NotImplementedError):
                self._count_a_crash()
                continue
            future.add_done_callback(lambda _: self._wake())
            return Request(view, future)
        future = Future()
        try:
            future.set_result(_decide(*job))
        except Exception as error:
            future.set_exception(error)
        return Request(view, future)

    def answer(self, request: Request) -> Decision | None:
        """None while it thinks. Raises what the bot raised, or `BrokenExecutor` if it should be asked again."""
        future = request.future
        if not future.done():
            if time.monotonic() - request.began < _TIMEOUT:
                return None
            self.close()
            raise TimeoutError("The bot did not answer.")
        if future.cancelled():
            raise BrokenExecutor
        # A dead process is noticed, and replaced, at the next question.
        decision = future.result()
        self._crashes = 0 if self._workers else self._crashes
        return decision

    def close(self) -> None:
        _pickles.clear()
        if self._workers:
            self._workers.stop()
            self._workers = None

    def _count_a_crash(self) -> None:
        self._crashes += 1
        with suppress(OSError):
            self.close()


def _decide(level: str, seed: int, packed: bytes, memory: bytes | None) -> Decision:
    view: View = pickle.loads(packed)
    side = view.prompt.side if view.prompt else view.seat
    last, bot = _live_bots.pop(side, (b"", None))
    if bot is None or last != memory:
        bot = make_bot(level, side, seed) if memory is None else pickle.loads(memory)
    decision = Decision(bot.choose(view), _packed(bot))
    _live_bots[side] = (decision.memory, bot)
    return decision


class _Packer(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """Most of a view is the ground and the log, which are packed once and not for every decision."""
        if isinstance(thing, Field):
            # Without its geometry, which is large.
            parts = tuple(getattr(thing, each.name) for each in fields(Field))
            return _known_field, (_pickled_once("field", parts),)
        if isinstance(thing, View) and len(log := thing.log) > _PAGE:
            pages = [
                _pickled_once((thing.seat, at), log[at : at + _PAGE]) for at in range(0, len(log), _PAGE)
            ]
            return _with_log, (replace(thing, log=()), pages)
        return NotImplemented


def _packed(thing: object) -> bytes:
    _Packer(file := io.BytesIO()).dump(thing)
    return file.getvalue()


def _pickled_once(name: object, things: tuple[object, ...]) -> bytes:
    if name not in _pickles or _pickles[name][0] != things:
        _pickles[name] = (things, pickle.dumps(things))
    return _pickles[name][1]


@lru_cache(maxsize=4)
def _known_field(pickled: bytes) -> Field:
    return Field(*pickle.loads(pickled))


def _with_log(view: View, pages: list[bytes]) -> View:
    return replace(view, log=tuple(line for page in pages for line in _opened(page)))


_opened = lru_cache(maxsize=256)(pickle.loads)
