"""Which tag the paper kit prints on the counter with each label."""

from battlematrix.battle.pieces import labels
from battlematrix.photo.tags import COUNTER_TAGS


def printed_labels(side: int) -> dict[int, str]:
    """By tag, given the side's index in the scenario."""
    return dict(zip(COUNTER_TAGS[side], labels(side), strict=False))


def tag_name(tag: int) -> str:
    """What is printed beside a tag: a counter's label, or else the tag's number."""
    sides = (side for side, tags in enumerate(COUNTER_TAGS) if tag in tags)
    return next((printed_labels(side)[tag] for side in sides), str(tag))
