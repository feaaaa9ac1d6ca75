"""What a press, a drag and a release do, in inches, whether by the mouse or a finger on the projected table."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from battlematrix.content.model import Point
from battlematrix.content.shapes import Shape
from battlematrix.geometry.bases import axes, holds
from battlematrix.geometry.outlines import distance_to, smoothed
from battlematrix.ui.editor.editor_state import Bench, Pen
from battlematrix.ui.editor.selectable_items import Thing

_STRAIGHT = 1.2
"""A stroke no longer than this, for its span, marks two corners of a box."""
_TURN_STEP = 5
_LEAST_SCALE = 0.1


@dataclass(frozen=True)
class Handle:
    job: str
    """`corner`, `side`, `turn` or `size`."""
    at: Point
    number: int = 0


@dataclass
class _Grip:
    stroke: list[Point]
    reshape: Callable[[Point], Shape] | None = None
    dragging: bool = False


@dataclass
class Hand:
    bench: Bench
    reach: float = 0.5
    """Inches by which it may miss, or stray without dragging."""
    keeps_pen: bool = False
    """At the real table, where the palette is out of reach."""
    _grip: _Grip | None = field(default=None, init=False)

    @property
    def busy(self) -> bool:
        return self._grip is not None

    @property
    def held(self) -> Shape | None:
        """What is picked, as the drag would leave it."""
        grip, picked = self._grip, self.bench.picked
        if grip and grip.dragging and grip.reshape and picked:
            return self.bench.kept_on(picked, grip.reshape(grip.stroke[-1]))
        return None

    @property
    def stroke(self) -> Shape | None:
        """What the pen is making of a drag."""
        grip, pen = self._grip, self.bench.pen
        if not (grip and grip.dragging and pen and pen.figure != "spot") or self.bench.corners:
            return None
        return _boxed(pen, grip.stroke) or Shape("line", tuple(grip.stroke))

    def handles(self, shape: Shape) -> list[Handle]:
        if shape.figure == "spot":
            picked = self.bench.picked
            if shape.facing is None or picked is None:
                return []
            (x, y), (dx, dy) = shape.centre, axes(shape.facing)[1]
            bases = self.bench.model.piece(picked, shape).bases
            ahead = max(base.depth for base in bases) * (len(bases) if _is_column(self.bench) else 1) / 2
            ahead += 3 * self.reach
            return [Handle("turn", (x - dx * ahead, y - dy * ahead))]
        handles = [Handle("corner", point, number) for number, point in enumerate(shape.points)]
        handles += [
            Handle("side", ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), number)
            for number, (a, b) in enumerate(pairwise(shape.edge))
            if math.dist(a, b) > 4 * self.reach
        ]
        left, top, right, bottom = shape.box
        if max(right - left, bottom - top) < 3 * self.reach:
            # Until it is zoomed in on, they would leave nothing to drag it by.
            handles = [each for each in handles if (each.job, each.number) == ("corner", self.bench.corner)]
        if self.bench.picked and self.bench.picked.sort == "terrain":
            off, on_table = 2.5 * self.reach, self.bench.camera.on_table
            over = top - off if top > off else bottom + off
            handles.append(Handle("turn", on_table(((left + right) / 2, over))))
            handles.append(Handle("size", on_table((right + off * 0.7, bottom + off * 0.7))))
        return handles

    def press(self, point: Point) -> bool:
        """False if it took hold of nothing."""
        bench = self.bench
        bench.cursor = bench.near_table(point)
        self._grip = _Grip([bench.cursor if bench.pen else point])
        if bench.probing:
            bench.eye = bench.camera.on_table(point)
        elif not bench.pen:
            self._grip.reshape = self._take_handle(point) or self._take_thing(point)
        return bool(bench.pen or bench.probing or self._grip.reshape)

    def move(self, point: Point) -> None:
        self.bench.cursor = self.bench.near_table(point)
        if grip := self._grip:
            grip.stroke.append(self.bench.cursor)
            grip.dragging |= math.dist(grip.stroke[0], point) > self.reach * (1 if self.bench.pen else 0.5)

    def release(self, point: Point) -> None:
        self.move(point)
        bench, held, grip, self._grip = self.bench, self.held, self._grip, None
        if held:
            bench.reshape(held)
        elif grip and (pen := bench.pen):
            if not grip.dragging or bench.corners or pen.figure == "spot":
                self.mark(bench.cursor)
            elif shape := _boxed(pen, grip.stroke):
                left, top, right, bottom = shape.box
                if min(right - left, bottom - top) > self.reach / 2:
                    self._put(shape)
            elif points := smoothed(grip.stroke, pen.figure == "area", self.reach / 3):
                self._put(Shape(pen.figure, tuple(points)))

    def let_go(self) -> bool:
        """False if it held nothing."""
        held, self._grip = self._grip, None
        return held is not None

    def mark(self, point: Point) -> None:
        """A corner. One on the last, or on the first of an area, finishes."""
        pen, corners = self.bench.pen, self.bench.corners
        if pen is None:
            return
        ends = [*corners[-1:], *corners[: pen.figure == "area"]]
        if pen.figure == "spot":
            self._put(Shape("spot", (self.bench.on_table(point),)))
        elif any(math.dist(point, end) < self.reach for end in ends):
            self.finish()
        else:
            corners.append(point)

    def finish(self) -> None:
        """With nothing drawn, it drops a ready-made piece."""
        pen, corners = self.bench.pen, self.bench.corners
        if pen is None:
            return
        if pen.figure == "spot":
            self.mark(self.bench.cursor)
        elif len(corners) >= (3 if pen.figure == "area" else 2):
            self._put(Shape(pen.figure, tuple(corners)))
        elif len(corners) < 2 and pen.ready_made:
            self._put(
                pen.ready_made.at(self.bench.camera.on_table(corners[0] if corners else self.bench.cursor))
            )

    def _put(self, shape: Shape) -> None:
        bench, pen = self.bench, self.bench.pen
        bench.put_pen_down()
        if pen:
            pen.put(shape)
            if self.keeps_pen and bench.picked and bench.picked.sort == "terrain":
                bench.take_pen(pen)

    def _take_handle(self, point: Point) -> Callable[[Point], Shape] | None:
        bench, shape = self.bench, self.bench.shape
        near = (
            [each for each in self.handles(shape) if math.dist(each.at, point) < self.reach] if shape else []
        )
        if not shape or not near:
            return None
        handle, (x, y) = min(near, key=lambda each: math.dist(each.at, point)), shape.centre
        bench.corner = handle.number if handle.job == "corner" else None
        if handle.job == "corner":
            return lambda to: shape.with_corner(handle.number, to)
        if handle.job == "side":
            return lambda to: shape.split(handle.number).with_corner(handle.number + 1, to)
        if handle.job == "size":
            span = max(math.dist(point, (x, y)), self.reach)
            return lambda to: shape.scaled(max(_LEAST_SCALE, math.dist(to, (x, y)) / span))

        def turned(to: Point) -> Shape:
            swing = math.atan2(to[1] - y, to[0] - x) - math.atan2(point[1] - y, point[0] - x)
            return shape.turned(round(math.degrees(swing) / _TURN_STEP) * _TURN_STEP)

        return turned

    def _take_thing(self, point: Point) -> Callable[[Point], Shape] | None:
        bench = self.bench
        bench.pick(self._thing_at(point))
        shape = bench.shape
        return (lambda to: shape.shifted(to[0] - point[0], to[1] - point[1])) if shape else None

    def _thing_at(self, point: Point) -> Thing | None:
        """Small things before large. A zone is picked only on its own page, where it comes before terrain."""
        model, found = self.bench.model, []
        for thing, shape in model.shapes.items():
            left, top, right, bottom = shape.box
            size = (right - left) * (bottom - top) if shape.figure == "area" else 0
            if piece := model.pieces.get(thing):
                # The projected table shows no troops.
                if not self.keeps_pen and any(holds(base, point, self.reach / 2) for base in piece.bases):
                    found.append((0, math.dist(point, shape.centre), thing))
            elif shape.figure == "spot":
                if distance_to([(left, top), (left, top - 2 * self.reach)], False, point) < self.reach * 1.3:
                    found.append((0, math.dist(point, shape.centre), thing))
            elif thing.sort == "terrain" or self.bench.page == "Zones":
                margin = self.reach / 2 + self._half_width(thing, shape)
                boxed = (
                    left - margin <= point[0] <= right + margin
                    and top - margin <= point[1] <= bottom + margin
                )
                if boxed and distance_to(shape.points, shape.figure == "area", point) <= margin:
                    # A bridge is small, and lies on a road and a river.
                    found.append((1 + (thing.sort == "terrain"), size or 60 * margin**2, thing))
        return min(found)[2] if found else None

    def _half_width(self, thing: Thing, shape: Shape) -> float:
        if shape.figure == "area":
            return 0
        feature = thing.within(self.bench.scenario)
        return float(feature.width or self.bench.scenario.rules.terrain[feature.kind].width) / 2


def _boxed(pen: Pen, stroke: list[Point]) -> Shape | None:
    length = sum(math.dist(*step) for step in pairwise(stroke))
    if pen.figure == "area" and pen.ready_made and length <= _STRAIGHT * math.dist(stroke[0], stroke[-1]):
        return pen.ready_made.filling(stroke[0], stroke[-1])
    return None


def _is_column(bench: Bench) -> bool:
    return bool(bench.picked and bench.picked.within(bench.scenario).formation == "column")
