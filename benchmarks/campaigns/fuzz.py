"""Changed files for every reader. Each must be clearly refused, or else be fit for use.

The seeds take the readers in turn (`tests/fuzz`). A sound file has its bytes changed, or its values, or is
given values that are odd but legal. A saved game's line may also be forged: changed, and given a checksum that fits.
A refusal must name a file and a cause. Whatever is accepted starts a game, which takes twenty random steps, gives
every seat's view, and is sometimes drawn or saved and reopened. A scenario must come through the editor unchanged,
and an import must pass `check`. Opening checks that a saved game's names exist, and not that its steps obey the rules.

Where the system has such caps, a seed has `SECONDS` of CPU and `BYTES` of address space.
"""

import os
import signal
from contextlib import suppress
from pathlib import Path
from random import Random

# Each of its threads would reserve address space.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.fuzz import readers
from tests.fuzz.club_readers import CLUB_READERS

READERS = readers.READERS | CLUB_READERS
COUNT = 200 * len(READERS)
SECONDS = 10
BYTES = 2 * 10**9


class OutOfTime(BaseException):
    """Not an Exception, which a reader might take for damage."""


def cap(seconds: float) -> None:
    def stop(*_: object) -> None:
        raise OutOfTime(f"{seconds} s of CPU")

    if hasattr(signal, "setitimer"):
        import resource

        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        with suppress(ValueError):  # macOS has no such cap.
            resource.setrlimit(resource.RLIMIT_AS, (BYTES, resource.getrlimit(resource.RLIMIT_AS)[1]))


def trial(seed: int, folder: Path) -> dict[str, int]:
    reader = list(READERS)[seed % len(READERS)]
    cap(SECONDS)
    try:
        return {f"{reader}: {readers.feed(READERS[reader], folder, Random(seed))}": 1}
    finally:
        cap(0)
