"""Reading a large file."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

RARELY = 1000
"""Lesser searches for garbage between full ones. Python's own number is ten."""


@contextmanager
def fewer_collections() -> Iterator[None]:
    """It makes a million objects and no cycles, and Python's full searches for those would double the time.

    The lesser ones go on, or the first one afterwards would have everything to walk at once.
    """
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], RARELY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
