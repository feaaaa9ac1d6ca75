"""A monkey clicks, drags, types, wheels, drops files, resizes and fills the disk, in every part of the window.

Each seed picks one kind of opening, and plays 60 deeds from each of six such openings. A fault is any exception, a
dialog with no Esc, or a game whose file differs from what was on screen. The monkey is in tests/window/monkey.
Its reach is counted against the source: every class of screen, dialog, tool and page, and every line that makes a card
or a panel. Papers are not really made, and most photographs are given as if they had been read.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tests.window.monkey import census
from tests.window.monkey.openings import OPENINGS
from tests.window.monkey.play import rampage

COUNT = 6 * len(OPENINGS)


def trial(seed, folder):
    # Painting the ground is most of the cost, and differs little from seed to seed.
    return rampage(seed, folder, painted=seed % 4 == 0, hurried=seed % 8 == 4)


def summary(totals):
    places = census.places()
    counts = {name: total for name, total in totals.items() if name not in places}
    for kind in "class", "card", "panel":
        every = [place for place in places if place.startswith(kind)]
        counts[f"places reached, of {len(every)} by {kind}"] = sum(bool(totals[place]) for place in every)
    return counts | {f"not reached: {place}": 0 for place in places if not totals[place]}
