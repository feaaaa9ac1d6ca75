"""Which way each character of a line runs, by Unicode's bidirectional algorithm."""

import re
from itertools import accumulate, groupby
from unicodedata import bidirectional

from battlematrix.drawing.typesetting import MARKS

# The program's own lines run left to right, even if they begin with a name that does not. Such a line
# shows itself by a separator or a word in small Latin letters.
_SEPARATOR = "[·→←]"
_OWN_LINE = re.compile(rf"{_SEPARATOR}|\b[a-z]{{2,}}\b")
# What must not be swept into the name before it: a separator, or the figure in "NAME: 3 stands".
_AFTER_A_NAME = re.compile(rf"{_SEPARATOR}|[,:;](?= [+−]?[0-9][\W\d]*[A-Za-z])")


def is_right_to_left(line: str) -> bool:
    if line.startswith(tuple(MARKS)):
        return line[0] == MARKS[1]
    first = next((kind for kind in map(bidirectional, line) if kind in ("L", "R", "AL")), "L")
    return first != "L" and not _OWN_LINE.search(line)


def levels_of(line: str) -> list[int]:
    """Each character's embedding level. Odd levels run right to left."""
    if not any(kind in ("R", "AL", "AN") for kind in map(bidirectional, line)):
        return [0] * len(line)
    from bidi import get_display

    backwards = is_right_to_left(line)
    line = line if backwards else _AFTER_A_NAME.sub(MARKS[0], line)
    # The library gives levels only in this report, which has one for each byte.
    report = str(get_display(line, base_dir="R" if backwards else "L", debug=True))
    levels = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels: [")[2])
    starts = accumulate((len(letter.encode()) for letter in line[:-1]), initial=0)
    return [int(levels[start]) for start in starts]


def visual_order(levels: list[int]) -> list[int]:
    """The indexes of runs that have these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = (list(run) for _, run in groupby(order, lambda n: levels[n] >= level))  # noqa: B023
        order = [n for run in stretches for n in (run[::-1] if levels[run[0]] >= level else run)]
    return order
