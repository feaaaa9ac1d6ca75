"""Things dropped on a playroom floor and worth fighting for. A feature's name says which it is."""

from collections.abc import Callable

import numpy as np

from battlematrix.drawing.colour_mixing import IVORY, WHITE, mix, shade
from battlematrix.drawing.terrain import scatter
from battlematrix.drawing.terrain.feature_shapes import FeatureShape, right_of
from battlematrix.drawing.terrain.inch_canvas import InchCanvas
from battlematrix.drawing.terrain.lighting import AWAY

_DOUGH = (232, 184, 112)
_CHOCOLATE = (84, 50, 34)
_GLASS = (176, 222, 226)
_WOOL = (236, 132, 160)


def _biscuit(canvas: InchCanvas, shape: FeatureShape) -> None:
    canvas.fill(_DOUGH, shape)
    canvas.stroke(shade(_DOUGH, 0.88), shape.points, 0.4)
    points, luck = scatter.within(shape, canvas.view, 0.55, 0.22, jitter=0.7)
    canvas.discs(_CHOCOLATE, points, 0.08 + luck[:, 0] * 0.07)


def _marble(canvas: InchCanvas, shape: FeatureShape) -> None:
    middle, radius = shape.points[:-1].mean(axis=0), shape.extent / 2
    canvas.fill(shade(_GLASS, 0.7), shape)
    canvas.fill(_GLASS, shape, shift=-AWAY * radius * 0.25)
    steps = np.linspace(-1, 1, 17)
    spine = np.stack([steps, np.sin(steps * np.pi) * 0.3], axis=1) * radius * 0.9 + middle
    for colour, side in (((240, 140, 50), 0.32), ((140, 90, 180), -0.32)):
        canvas.polygon(
            colour, np.concatenate([spine, (spine + np.outer(1 - steps**2, [0, side * radius]))[::-1]])
        )
    canvas.discs(mix(_GLASS, WHITE, 0.9), middle[None] - AWAY * radius * 0.6, radius * 0.17)


def _sock(canvas: InchCanvas, shape: FeatureShape) -> None:
    canvas.fill(IVORY, shape)
    canvas.bars(_WOOL, *scatter.rows_across(shape, canvas.view, 0.6, right_of(shape.axis)), 0.3)


_PAINTERS: dict[str, Callable[[InchCanvas, FeatureShape], None]] = {
    "biscuit": _biscuit,
    "marble": _marble,
    "sock": _sock,
}


def paint_treasure(canvas: InchCanvas, shape: FeatureShape) -> None:
    if (word := treasure_in(shape)) is None:
        return
    canvas.fill(_CHOCOLATE, shape, shift=AWAY * 0.1)
    if canvas.shows_detail(shape):
        with canvas.inside(shape):
            _PAINTERS[word](canvas, shape)
        canvas.stroke(_CHOCOLATE, shape.points, canvas.weight(0.05))


def treasure_in(shape: FeatureShape) -> str | None:
    return next((word for word in shape.feature.name.casefold().split() if word in _PAINTERS), None)
