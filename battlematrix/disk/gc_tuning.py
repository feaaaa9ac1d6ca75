"""Fewer garbage collections while a large file is read, or the window is open."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MINOR_COLLECTIONS = 1000
"""Minor collections between full ones. Python's default is ten."""


def put_off_full_collections() -> None:
    """Makes automatic full collections rare, so that they happen only if the window is never idle."""
    gc.set_threshold(*gc.get_threshold()[:2], _MINOR_COLLECTIONS)


@contextmanager
def fewer_collections() -> Iterator[None]:
    """Reading a long game makes a million objects and no cycles. Full collections would double the time.

    Minor collections continue, or the first one afterwards would have to scan everything.
    """
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], _MINOR_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
