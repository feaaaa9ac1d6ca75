"""What a press, a drag and a release do, in inches, whether by the mouse or a finger on the projected table."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from battlematrix.content.base_model import Point
from battlematrix.content.editable_outlines import Shape
from battlematrix.geometry.bases import axes, holds
from battlematrix.geometry.polylines import distance_to, smoothed
from battlematrix.ui.editor.editor_state import PAGE_OF, EditorState, Pen
from battlematrix.ui.editor.selectable_items import Selectable, is_public

_STRAIGHT = 1.2
"""A stroke no longer than this many times its span is straight, and marks two corners of a box."""
_TURN_STEP = 5
_LEAST_SCALE = 0.1


@dataclass(frozen=True)
class Handle:
    job: str
    """`corner`, `side`, `turn` or `size`."""
    at: Point
    number: int = 0


@dataclass
class _Drag:
    stroke: list[Point]
    reshape: Callable[[Point], Shape] | None = None
    dragging: bool = False


@dataclass
class Gestures:
    """Turns presses and drags into selections and edits."""

    state: EditorState
    reach: float = 0.5
    """Inches by which a press may miss, or move without becoming a drag."""
    keeps_pen: bool = False
    """Whether the pen stays selected after use, as on the projected table, where the palette is out of reach."""
    _grip: _Drag | None = field(default=None, init=False)

    @property
    def busy(self) -> bool:
        return self._grip is not None

    @property
    def held(self) -> Shape | None:
        """The selected item's shape, as the drag would leave it."""
        grip, picked = self._grip, self.state.picked
        if grip and grip.dragging and grip.reshape and picked:
            return self.state.kept_on(picked, grip.reshape(grip.stroke[-1]))
        return None

    @property
    def stroke(self) -> Shape | None:
        """The shape that the pen is drawing."""
        grip, pen = self._grip, self.state.pen
        if not (grip and grip.dragging and pen and pen.figure != "spot") or self.state.corners:
            return None
        return _boxed(pen, grip.stroke) or Shape("line", tuple(grip.stroke))

    def handles(self, shape: Shape) -> list[Handle]:
        if shape.figure == "spot":
            picked = self.state.picked
            if shape.facing is None or picked is None:
                return []
            (x, y), (dx, dy) = shape.centre, axes(shape.facing)[1]
            bases = self.state.preview.piece(picked, shape).bases
            ranks = len(bases) if picked.within(self.state.scenario).formation == "column" else 1
            ahead = max(base.depth for base in bases) * ranks / 2 + 3 * self.reach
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
            handles = [each for each in handles if (each.job, each.number) == ("corner", self.state.corner)]
        if self.state.picked and self.state.picked.sort == "terrain":
            off, on_table = 2.5 * self.reach, self.state.camera.on_table
            over = top - off if top > off else bottom + off
            handles.append(Handle("turn", on_table(((left + right) / 2, over))))
            handles.append(Handle("size", on_table((right + off * 0.7, bottom + off * 0.7))))
        return handles

    def press(self, point: Point) -> bool:
        """Starts a drag or a stroke. False if there was nothing to take hold of."""
        state = self.state
        state.cursor = state.near_table(point)
        self._grip = _Drag([state.cursor if state.pen else point])
        if state.probing:
            state.eye = state.camera.on_table(point)
        elif not state.pen:
            self._grip.reshape = self._take_handle(point) or self._take_item(point)
        return bool(state.pen or state.probing or self._grip.reshape)

    def move(self, point: Point) -> None:
        self.state.cursor = self.state.near_table(point)
        if grip := self._grip:
            grip.stroke.append(self.state.cursor)
            grip.dragging |= math.dist(grip.stroke[0], point) > self.reach * (1 if self.state.pen else 0.5)

    def release(self, point: Point) -> None:
        self.move(point)
        state, held, grip, self._grip = self.state, self.held, self._grip, None
        if held:
            state.reshape(held)
        elif grip and (pen := state.pen):
            if not grip.dragging or state.corners or pen.figure == "spot":
                self.mark(state.cursor)
            elif shape := _boxed(pen, grip.stroke):
                left, top, right, bottom = shape.box
                if min(right - left, bottom - top) > self.reach / 2:
                    self._put(shape)
            elif points := smoothed(grip.stroke, pen.figure == "area", self.reach / 3):
                self._put(Shape(pen.figure, tuple(points)))

    def let_go(self) -> bool:
        """Cancels the drag. False if there was none."""
        held, self._grip = self._grip, None
        return held is not None

    def mark(self, point: Point) -> None:
        """Adds a corner. One on the last corner, or on the first of an area, finishes the shape."""
        pen, corners = self.state.pen, self.state.corners
        if pen is None:
            return
        ends = [*corners[-1:], *corners[: pen.figure == "area"]]
        if pen.figure == "spot":
            self._put(Shape("spot", (self.state.on_table(point),)))
        elif any(math.dist(point, end) < self.reach for end in ends):
            self.finish()
        else:
            corners.append(point)

    def finish(self) -> None:
        """Finishes the shape. With no corners, it puts down a ready-made one."""
        pen, corners = self.state.pen, self.state.corners
        if pen is None:
            return
        if pen.figure == "spot":
            self.mark(self.state.cursor)
        elif len(corners) >= (3 if pen.figure == "area" else 2):
            self._put(Shape(pen.figure, tuple(corners)))
        elif len(corners) < 2 and pen.ready_made:
            place = self.state.camera.on_table(corners[0] if corners else self.state.cursor)
            self._put(pen.ready_made.at(place))

    def _put(self, shape: Shape) -> None:
        state, pen = self.state, self.state.pen
        state.put_pen_down()
        if pen:
            pen.put(shape)
            if self.keeps_pen and state.picked and state.picked.sort == "terrain":
                state.take_pen(pen)

    def _take_handle(self, point: Point) -> Callable[[Point], Shape] | None:
        state, shape = self.state, self.state.shape
        if not shape:
            return None
        handle = min(self.handles(shape), key=lambda each: math.dist(each.at, point), default=None)
        if not handle or math.dist(handle.at, point) >= self.reach:
            return None
        x, y = shape.centre
        state.corner = handle.number if handle.job == "corner" else None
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

    def _take_item(self, point: Point) -> Callable[[Point], Shape] | None:
        state = self.state
        state.pick(self._item_at(point))
        shape = state.shape
        return (lambda to: shape.shifted(to[0] - point[0], to[1] - point[1])) if shape else None

    def _item_at(self, point: Point) -> Selectable | None:
        """The item at a point, small ones first. Other areas are picked only on their own page, before terrain."""
        preview, found = self.state.preview, []
        for item, shape in preview.shapes.items():
            left, top, right, bottom = shape.box
            size = (right - left) * (bottom - top) if shape.figure == "area" else 0
            if self.keeps_pen and not is_public(item, preview.scenario):
                continue  # The projected table does not show it.
            if piece := preview.pieces.get(item):
                if any(holds(base, point, self.reach / 2) for base in piece.bases):
                    found.append((0, math.dist(point, shape.centre), item))
            elif shape.figure == "spot":
                if distance_to([(left, top), (left, top - 2 * self.reach)], False, point) < self.reach * 1.3:
                    found.append((0, math.dist(point, shape.centre), item))
            elif item.sort == "terrain" or self.state.page == PAGE_OF.get(item.sort, "Armies"):
                margin = self.reach / 2 + self._half_width(item, shape)
                x, y = point
                boxed = left - margin <= x <= right + margin and top - margin <= y <= bottom + margin
                if boxed and distance_to(shape.points, shape.figure == "area", point) <= margin:
                    # A bridge is small, and lies on a road and a river.
                    found.append((1 + (item.sort == "terrain"), size or 60 * margin**2, item))
        return min(found)[2] if found else None

    def _half_width(self, item: Selectable, shape: Shape) -> float:
        if shape.figure == "area" or item.sort != "terrain":
            return 0
        feature = item.within(self.state.scenario)
        return float(feature.width or self.state.scenario.rules.terrain[feature.kind].width) / 2


def _boxed(pen: Pen, stroke: list[Point]) -> Shape | None:
    length = sum(math.dist(*step) for step in pairwise(stroke))
    if pen.figure == "area" and pen.ready_made and length <= _STRAIGHT * math.dist(stroke[0], stroke[-1]):
        return pen.ready_made.filling(stroke[0], stroke[-1])
    return None
