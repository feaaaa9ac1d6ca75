"""Finding a place for a label, where it covers nothing and leaves no doubt about what it names."""

import math
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from pygame import Rect

Line = tuple[tuple[int, int], tuple[int, int]]
_WAYS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_ROWS = 4
"""How many of its own heights a label may stand off."""


class Place(NamedTuple):
    rect: Rect
    tie: Line | None = None
    """From the label to its subject, unless the label touches that and is near nothing else."""


class LabelSpace:
    """The free room in a frame, in pixels. `things` are the pieces and whatever else a label must not cover."""

    def __init__(self, frame: Rect, things: list[Rect], gap: int, crowded: bool = False) -> None:
        """Where it is `crowded`, labels stay close, since long ties would hide the table."""
        self._frame, self._things, self._gap, self._crowded = frame, things, gap, crowded
        self._labels: list[Rect] = []
        self._ties: list[Line] = []

    def add(self, place: Place) -> None:
        self._labels.append(place.rect.inflate(2, 2))
        if place.tie:
            self._ties.append(place.tie)

    def find(self, size: tuple[int, int], around: Rect, parts: Sequence[Rect] = ()) -> Place | None:
        """The best free place by a subject. `parts` are what it is made of, if it does not fill `around`."""
        rows = 1 if self._crowded else _ROWS
        reach = around.inflate(2 * (size[0] + (rows + 1) * size[1]), 2 * (rows + 2) * size[1])
        things, labels = (
            [rects[i] for i in reach.collidelistall(rects)] for rects in (self._things, self._labels)
        )
        others = [each for each in things if not (each in parts if parts else around.contains(each))]
        parts = [part for part in parts if part.colliderect(self._frame)] or [around]
        boxes = [around, parts[len(parts) // 2], parts[0], parts[-1]] if len(parts) > 1 else [around]
        taken, touch, doubt = things + labels, 2 * self._gap + 4, size[1] + 2 * self._gap
        ties = [tie for tie in self._ties if reach.clipline(tie)]

        def free(rects: Iterator[Rect]) -> Iterator[Rect]:
            for rect in rects:
                rect.clamp_ip(self._frame)
                if rect.collidelist(taken) < 0 and not any(map(rect.clipline, ties)):
                    yield rect

        def alone(rect: Rect) -> bool:
            return rect.inflate(doubt, doubt).collidelist(others) < 0

        for rect in free(_beside(boxes, size, self._gap)):
            if rect.inflate(touch, touch).collidelist(parts) >= 0 and alone(rect):
                return Place(rect)
        # Beside another piece is second best, and with the tie across one is the last resort.
        beside_another = across_another = None
        for row in range(rows):
            for rect in free(_off(boxes[:2], size, size[1] // 2 + row * size[1])):
                tie = _tie(rect, parts)
                if any(map(Rect.clipline, labels, repeat(tie))):
                    continue
                if any(map(Rect.clipline, others, repeat(tie))):
                    across_another = across_another or Place(rect, tie)
                elif alone(rect):
                    return Place(rect, tie)
                else:
                    beside_another = beside_another or Place(rect, tie)
            if beside_another:
                break
        return beside_another or across_another

    def force(self, size: tuple[int, int], around: Rect, parts: Sequence[Rect] = ()) -> Place:
        """A place for a label that must be shown. It covers pieces sooner than other labels."""
        if place := self.find(size, around, parts):
            return place
        rows = (_off([around], size, size[1] // 2 + row * size[1]) for row in range(_ROWS))
        rects = [rect.clamp(self._frame) for row in rows for rect in row]
        rect = next((rect for rect in rects if rect.collidelist(self._labels) < 0), rects[0])
        return Place(rect, _tie(rect, parts or [around]))


def _beside(boxes: Sequence[Rect], size: tuple[int, int], gap: int) -> Iterator[Rect]:
    """Below, above and to either side of each box; then below and above, level with either end."""
    label = Rect((0, 0), size)
    for box in boxes:
        near = box.inflate(2 * gap, 2 * gap)
        yield label.move_to(midtop=near.midbottom)
        yield label.move_to(midbottom=near.midtop)
        yield label.move_to(midleft=near.midright)
        yield label.move_to(midright=near.midleft)
        yield label.move_to(topleft=near.bottomleft)
        yield label.move_to(topright=near.bottomright)
        yield label.move_to(bottomleft=near.topleft)
        yield label.move_to(bottomright=near.topright)


def _off(boxes: Sequence[Rect], size: tuple[int, int], gap: int) -> Iterator[Rect]:
    """The places beside each box and off its corners."""
    label = Rect((0, 0), size)
    for box in boxes:
        across, down = (box.width + size[0]) // 2, (box.height + size[1]) // 2
        for x, y in _WAYS:
            out = gap * 2 // 3 if x and y else gap
            yield label.move_to(center=(box.centerx + x * (across + out), box.centery + y * (down + out)))
            if not x:
                for shift in (size[0] // 3, -size[0] // 3):
                    yield label.move_to(center=(box.centerx + shift, box.centery + y * (down + out)))


def _tie(label: Rect, parts: Sequence[Rect]) -> Line:
    """From inside the label to the edge of the nearest part."""
    part = min(parts, key=lambda part: math.dist(part.center, label.center))
    start = _nearest(label.inflate(1 - min(label.size), 1 - min(label.size)), part.center)
    # A round piece does not reach the corners of its rectangle.
    at_corner = not (part.left <= start[0] < part.right or part.top <= start[1] < part.bottom)
    inner = min(part.size) // 3 if at_corner else 0
    return start, _nearest(part.inflate(-inner, -inner), start)


def _nearest(rect: Rect, point: tuple[int, int]) -> tuple[int, int]:
    return Rect(point, (1, 1)).clamp(rect).topleft
