"""Where real figures are to be put down and taken off, worked out from how the table's view has changed."""

from dataclasses import dataclass
from itertools import pairwise

from battlematrix.battle.pieces import middle
from battlematrix.battle.previews.route_taken import route_taken
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.geometry.bases import Base, corners
from battlematrix.geometry.paths import cut, length
from battlematrix.ui.projector.warped_sketch import WarpedSketch

_HANDLING = 20.0
"""Seconds for which a mark stays at the least, since the computer's turn can begin at once."""
_HALO = 0.2
"""Inches by which a footprint shows round the figure standing on it."""
_CROSS = (255, 226, 64)

_Stand = tuple[str, int]
"""A piece's id and the number of one of its stands."""


@dataclass(frozen=True)
class FigureMark:
    side: str
    base: Base
    off: bool
    """The figure is to come off."""
    came_from: Point | None
    turn: tuple[int, str]
    since: float


class FigureMarks:
    """A turn's marks stay lit until a later turn has marks of its own, or the next round is over."""

    def __init__(self) -> None:
        self.marks: dict[_Stand, FigureMark] = {}
        self._standing: dict[_Stand, tuple[str, Base]] = {}
        self._turn = self._last_handled = (0, "")

    def follow(self, view: View, now: float) -> None:
        turn = self._turn = (view.round, view.turn.side if view.turn else "")
        standing = {(each.id, 0): (each.side, each.bases[0]) for each in view.counters}
        for unit in view.units:
            standing |= {
                (unit.id, s.number): (unit.side, b) for s, b in zip(unit.stands, unit.bases, strict=True)
            }
        for stand in {**self._standing, **standing}:
            before, after, earlier = self._standing.get(stand), standing.get(stand), self.marks.get(stand)
            if before == after:
                continue
            side, base = after or self._standing[stand]
            came_from = before[1].centre if before and after else None
            if came_from and earlier and earlier.turn == turn:
                came_from = earlier.came_from
            # A counter is only light, so there is nothing to handle, and just its way is shown.
            if base.round and not came_from:
                self.marks.pop(stand, None)
                continue
            self.marks[stand] = FigureMark(side, base, after is None, came_from, turn, now)
            self._last_handled = self._last_handled if base.round else turn
        self._standing = standing

    def expire(self, now: float) -> bool:
        """Removes the marks whose time is up. True if there were any."""
        kept = {
            stand: mark
            for stand, mark in self.marks.items()
            if mark.turn == self._turn
            or (mark.turn == self._last_handled and not mark.base.round and self._turn[0] <= mark.turn[0] + 1)
            or now - mark.since < _HANDLING
        }
        changed, self.marks = len(kept) < len(self.marks), kept
        return changed

    def light_all(self, view: View, now: float) -> None:
        """Marks every figure's place, for when the picture has moved under them."""
        crosses = {stand: mark for stand, mark in self.marks.items() if mark.off}
        self.marks, self._standing = crosses, {}
        self.follow(view, now)

    def draw_footprints(self, sketch: WarpedSketch) -> None:
        """Draws where figures go, with one arrow for each piece that has moved."""
        ways: dict[tuple[str, str], list[tuple[Point, Point]]] = {}
        for (piece, _), mark in self.marks.items():
            if mark.came_from:
                ways.setdefault((piece, mark.side), []).append((mark.came_from, mark.base.centre))
        for (_, side), steps in ways.items():
            start, end = middle([step[0] for step in steps]), middle([step[1] for step in steps])
            if (span := length(route := route_taken(sketch.view, start, end))) > 1.2:
                route = cut(route, 1 - 0.9 / span)
                sketch.arrow(route[0], route[-1], sketch.view.side(side).colour, route[1:-1])
                for leg in pairwise(route):
                    sketch.keep_clear(*leg)
        bases = [mark.base for mark in self.marks.values() if not mark.off and not mark.base.round]
        lit = (base._replace(width=base.width + 2 * _HALO, depth=base.depth + 2 * _HALO) for base in bases)
        sketch.warped.patches([list(map(sketch.camera.pixel, corners(base))) for base in lit], "white")

    def draw_crosses(self, sketch: WarpedSketch) -> None:
        for base in [mark.base for mark in self.marks.values() if mark.off]:
            sketch.outline([base], theme.FAINT, 1)
            a, b, c, d = corners(base._replace(width=base.width + _HALO, depth=base.depth + _HALO))
            pixel = sketch.camera.pixel
            sketch.warped.strokes([(pixel(a), pixel(c)), (pixel(b), pixel(d))], _CROSS, 4)
            sketch.taken.append(sketch.box([a, b, c, d]))
