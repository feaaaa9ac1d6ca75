"""Checks that random play reached the cases that a test is about."""

from collections import Counter


def unreached(floors, play, seeds, spare=20):
    """The counts still under their floors after `seeds`, and as many of `spare` more as are needed."""
    tally = sum(map(play, seeds), Counter())
    for seed in range(max(seeds) + 1, max(seeds) + 1 + spare):
        if tally >= Counter(floors):
            break
        tally += play(seed)
    return {name: tally[name] for name, floor in floors.items() if tally[name] < floor}
