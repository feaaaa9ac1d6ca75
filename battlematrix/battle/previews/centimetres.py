"""Showing lengths in centimetres. The game's own text is all in inches."""

import re
from collections.abc import Callable, Iterable

_INCHES = r"(\d+(?:\.\d+)?)″"


def in_centimetres(names: Iterable[str]) -> Callable[[str], str]:
    """A converter of text that leaves alone the given names, such as `3″ mortars`."""
    kept = sorted((name for name in names if "″" in name), key=len, reverse=True)
    pattern = re.compile("|".join([*map(re.escape, kept), _INCHES]))

    def convert(found: re.Match[str]) -> str:
        return f"{round(float(found[1]) * 2.54, 1):g}\u00a0cm" if found[1] else found[0]

    return lambda text: pattern.sub(convert, text)
