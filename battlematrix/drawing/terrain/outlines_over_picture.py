"""Terrain outlined over a table's own background picture, so that the picture still shows."""

import pygame
from PIL import Image

from battlematrix.content.scenario import Table
from battlematrix.drawing.colour_mixing import INK, IVORY, Colour, mix
from battlematrix.drawing.terrain.feature_shapes import Layers
from battlematrix.drawing.terrain.inch_canvas import InchCanvas

_TINTS: dict[str, Colour] = {
    **dict.fromkeys(("woods", "hedge"), (66, 150, 78)),
    **dict.fromkeys(("water", "ford", "marsh"), (58, 146, 160)),
    **dict.fromkeys(("road", "bridge", "trench"), (140, 118, 84)),
    **dict.fromkeys(("hill", "crops"), (140, 140, 58)),
    **dict.fromkeys(("fire", "minefield"), (214, 72, 36)),
}
_BUILT = (150, 150, 156)
_WASH = 70


def tint_of(look: str) -> Colour:
    return _TINTS.get(look, _BUILT)


def paint_picture(canvas: InchCanvas, picture: Image.Image, table: Table) -> None:
    across, down = picture.width / table.width, picture.height / table.depth
    left, top, right, bottom = canvas.view
    # The table's last pixel may be rounded up past the picture's edge.
    box = (left * across, top * down, min(right * across, picture.width), min(bottom * down, picture.height))
    part = picture.resize(canvas.surface.size, Image.Resampling.BILINEAR, box, reducing_gap=2)
    canvas.surface.blit(pygame.image.frombytes(part.tobytes(), part.size, "RGB"))


def paint_tracing(canvas: InchCanvas, layers: Layers) -> None:
    """On a clear canvas: a wash inside each feature, and a light line with a dark rim round it."""
    traced = [
        (tint_of(look), shape) for look, shapes in layers.items() if look != "smoke" for shape in shapes
    ]
    traced.sort(key=lambda each: -each[1].area)
    for tint, shape in traced:
        if shape.closed or shape.width:
            canvas.fill((*tint, 2 * _WASH if shape.width else _WASH), shape)  # type: ignore[arg-type]
    edges = [(tint, shape) for tint, shape in traced if not shape.width]
    weight = min(canvas.weight(0.05, 2), 5 / canvas.zoom)
    for _, shape in edges:
        canvas.stroke(INK, shape.points, 2 * weight)
    for tint, shape in edges:
        canvas.stroke(mix(tint, IVORY, 0.45), shape.points, weight)
