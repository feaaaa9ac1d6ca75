"""The interface of a style of ground: countryside, desert or playroom."""

from collections.abc import Mapping
from typing import Protocol

from battlematrix.drawing.terrain.feature_shapes import FeatureShape
from battlematrix.drawing.terrain.inch_canvas import InchCanvas

Layers = Mapping[str, list[FeatureShape]]
"""The features in view, by look."""

_SHADOWS = {
    "woods": (0, 0.22),
    "bridge": (0, 0.38),
    "hedge": (0.22, 0.2),
    "wall": (0.14, 0.13),
    "high-wall": (0.28, 0.55),
    "building": (0, 0.62),
}
"""Inches: how much fatter than its outline each thing is, and how far its shadow runs."""


class GroundStyle(Protocol):
    """Paints the ground in four passes, in this order."""

    def paint_flat(self, canvas: InchCanvas, layers: Layers) -> None: ...

    def paint_light(self, canvas: InchCanvas, layers: Layers) -> None: ...

    def paint_built(self, canvas: InchCanvas, layers: Layers) -> None: ...

    def paint_sprites(self, canvas: InchCanvas, layers: Layers) -> None: ...


def shadows(layers: Layers, *without: str) -> list[tuple[FeatureShape, float, float]]:
    return [
        (shape, *cast) for look, cast in _SHADOWS.items() if look not in without for shape in layers[look]
    ]


def clearings(layers: Layers) -> list[FeatureShape]:
    """The features on which no tree is drawn."""
    bare = ("road", "water", "ford", "bridge", "trench", "building", "wall", "high-wall")
    return [shape for look in bare for shape in layers[look]]
