"""Long work says how far it has got, so that a window can show a bar, or pause it and draw a frame."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Watcher = Callable[[str, float], None]
"""Is told what is being done, and the share of it that is finished."""

_Thing = TypeVar("_Thing")
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_pause: ContextVar[Callable[[], None] | None] = ContextVar("pause", default=None)


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def paused_by(pause: Callable[[], None]) -> Iterator[None]:
    """`pause` is called at each report of progress and each `may_pause`."""
    token = _pause.set(pause)
    try:
        with watched_by(lambda doing, share: pause()):
            yield
    finally:
        _pause.reset(token)


def may_pause() -> None:
    """For work that cannot tell how far it has got, such as painting."""
    if pause := _pause.get():
        pause()


def in_progress(things: Sequence[_Thing], doing: str) -> Iterable[_Thing]:
    """For a loop that is long in a big game. Anyone may see the screen, so `doing` tells no secret."""
    watcher = _watcher.get()
    return _reported(things, doing, watcher) if watcher and len(things) > 1 else things


def report(doing: str, share: float) -> None:
    if watcher := _watcher.get():
        watcher(doing, share)


def wait_for(future: "Future[_Thing]", doing: str) -> _Thing:
    """The result of another thread's work, which cannot tell how long it will take."""
    left = 1.0
    while not future.done():
        with suppress(TimeoutError):
            future.exception(0.004)
        report(doing, 1 - (left := left * 0.95))
    return future.result()


@contextmanager
def importing(doing: str) -> Iterator[None]:
    """For a large part of the program that is loaded on first use."""
    sys.meta_path.insert(0, herald := _Herald(doing))
    try:
        yield
    finally:
        # A new list, since another thread may be going through the old one.
        sys.meta_path = [finder for finder in sys.meta_path if finder is not herald]


class _Herald:
    """Python asks it for each module. It finds none, and cannot know how many are to come."""

    def __init__(self, doing: str) -> None:
        self._doing, self._left = doing, 1.0

    def find_spec(self, *module: object) -> None:
        self._left *= 0.98
        # A module that was left half loaded would fail whatever else asked for it.
        if not _pause.get():
            report(self._doing, 1 - self._left)


def _reported(things: Sequence[_Thing], doing: str, watcher: Watcher) -> Iterator[_Thing]:
    for done, thing in enumerate(things):
        watcher(doing, done / len(things))
        yield thing
