"""What is written on counters, on screen and on paper. Each side has an alphabet of its own."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase

_ALPHABETS = (ascii_uppercase.replace("I", "").replace("O", ""), None, "αβγδεζηθλμξπστφψω", ascii_lowercase)


def labels(side: int) -> Iterator[str]:
    """A side's labels in order, given the side's index in the scenario."""
    alphabet = _ALPHABETS[side]
    for length in count(1):
        yield from map("".join, product(alphabet, repeat=length)) if alphabet else (str(length),)
