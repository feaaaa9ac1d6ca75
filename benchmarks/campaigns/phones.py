"""Nonsense from phones, over real connections to a server of its own on 127.0.0.1.

A seed is a random battle, or one time in three a story with random switches, saved to a file and with a page listening
on every seat. Of its requests, eight in ten are sound gestures with wild values and sometimes a stale number, one is
a spoilt gesture, and one has an odd path or header (`tests/phones/nonsense.py`). Each must be taken or refused with no
fault logged, and a refusal must change nothing. No page may be sent a name, a briefing or another's typing that its
view does not hold. The game must then reopen as it was.
Every odd seed is a club's battle, whose pages also say sentences and send photographs (`tests/phones/club_siege.py`).
A request has `SECONDS` of CPU, and the process `MEGABYTES`.

Each seed also puts every wild text into its share of the boxes for effects and rules (`tests/phones/sweep.py`).
"""

import sys

from tests.phones.club_siege import ClubSiege
from tests.phones.siege import Siege
from tests.phones.sweep import sweep

COUNT = 60
REQUESTS = 400
SECONDS = 2
MEGABYTES = 500


def trial(seed, folder):
    siege = (ClubSiege(seed // 2, folder) if seed % 2 else Siege(seed // 2, folder)).run(REQUESTS)
    (folder := folder / "sweep").mkdir()
    siege.tally += sweep(folder, seed % COUNT, COUNT)
    assert siege.slowest < SECONDS, f"a request took {siege.slowest:.1f} s"
    if sys.platform == "linux":
        import resource

        assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < MEGABYTES * 1024
    return siege.tally
