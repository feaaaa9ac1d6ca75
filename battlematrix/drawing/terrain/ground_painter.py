"""Painting the table and its terrain, at any scale and offset."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import pygame

from battlematrix.content.picture_encoding import picture_from_base64
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.drawing.colour_mixing import INK, IVORY, mix, shade
from battlematrix.drawing.fonts import font
from battlematrix.drawing.terrain import (
    countryside,
    desert,
    foliage,
    hazards,
    outlines_over_picture,
    playroom,
)
from battlematrix.drawing.terrain.feature_shapes import Box, FeatureShape, Layers, grown
from battlematrix.drawing.terrain.inch_canvas import FINE, InchCanvas
from battlematrix.drawing.theme import BACKDROP

_WOOD = (112, 78, 48)
_LOOKS = {
    *("hill", "crops", "woods", "marsh", "road", "water", "ford", "trench"),
    *("bridge", "hedge", "wall", "high-wall", "building", "smoke", *hazards.LOOKS),
}
_STYLES = {"grass": countryside, "sand": desert, "floor": playroom}
"""Each has `paint_ground` and `paint_sprites`."""
_INFLUENCE = 2.5
"""Inches beyond its outline that a feature's shadow, or the blur of its slopes, can reach."""


class GroundPainter:
    def __init__(self, table: Table, features: Sequence[Feature], kinds: Mapping[str, TerrainKind]) -> None:
        self._table = table
        shapes = [FeatureShape(f, kinds.get(f.kind, TerrainKind())) for f in features if f.area or f.line]
        # Low hills under high ones and large things under small, whatever the order in the file.
        self._shapes = sorted(shapes, key=lambda shape: (shape.feature.level, -shape.area, shape.seed))
        self._boxes = np.array([shape.box for shape in self._shapes]).reshape(-1, 4)

    def differences(self, other: "GroundPainter") -> list[Box]:
        """The parts of the table that the other would paint differently."""
        ours, theirs = ({shape.feature: shape for shape in painter._shapes} for painter in (self, other))
        return [
            grown(shape.box, _INFLUENCE)
            for these, those in ((ours, theirs), (theirs, ours))
            for key, shape in these.items()
            if key not in those or those[key].kind != shape.kind
        ]

    def paint(
        self, size: tuple[int, int], origin: tuple[float, float], scale: float, credited: bool = True
    ) -> pygame.Surface:
        """A picture with the table's top left at the pixel nearest `origin`, and `scale` pixels an inch."""
        picture = pygame.Surface(size, 0, 32)
        picture.fill(BACKDROP)
        extent = round(self._table.width * scale), round(self._table.depth * scale)
        table = pygame.Rect((math.floor(origin[0] + 0.5), math.floor(origin[1] + 0.5)), extent)
        _paint_edge(picture, table, scale)
        seen = table.clip(picture.get_rect())
        if seen:
            picture.blit(self._terrain(seen.size, (seen.x - table.x, seen.y - table.y), scale), seen)
            if credited and self._table.credit:
                paint_credit(picture, self._table.credit, seen)
        return picture

    def paint_whole(self, pixels: int, credited: bool = True) -> tuple[pygame.Surface, float]:
        """The whole table, `pixels` along its longer side, and its scale."""
        width, depth = self._table.width, self._table.depth
        scale = pixels / max(width, depth)
        size = (max(1, round(width * scale)), max(1, round(depth * scale)))
        return self.paint(size, (0, 0), scale, credited), scale

    def paint_hazards(self, size: tuple[int, int], corner: tuple[int, int], scale: float) -> pygame.Surface:
        """Only those, on a clear picture whose top left is `corner` pixels from the table's."""
        canvas = InchCanvas(pygame.Surface(size, pygame.SRCALPHA), corner, scale)
        hazards.paint_hazards(canvas, self._layers(grown(canvas.view, _INFLUENCE)))
        return canvas.surface

    def hazard_boxes(self) -> list[Box]:
        return [grown(shape.box, _INFLUENCE) for shape in self._shapes if _look(shape) in hazards.LOOKS]

    def _terrain(self, size: tuple[int, int], corner: tuple[int, int], scale: float) -> pygame.Surface:
        photo = picture_from_base64(self._table.picture) if self._table.picture else None
        large = pygame.Surface((size[0] * FINE, size[1] * FINE), pygame.SRCALPHA if photo else 0, 32)
        canvas = InchCanvas(large, (corner[0] * FINE, corner[1] * FINE), scale * FINE, FINE)
        layers = self._layers(grown(canvas.view, _INFLUENCE + 16 / scale))
        if photo:
            outlines_over_picture.paint_tracing(canvas, layers)
            canvas = InchCanvas(pygame.Surface(size, 0, 32), corner, scale)
            outlines_over_picture.paint_picture(canvas, photo, self._table)
            canvas.surface.blit(pygame.transform.smoothscale(large, size))
            hazards.paint_hazards(canvas, layers)
            foliage.paint_smoke(canvas, layers["smoke"])
            return canvas.surface

        style = _STYLES[self._table.ground]
        style.paint_ground(canvas, layers)

        # Sprites are smooth already, so they go on after the shrinking.
        canvas = InchCanvas(pygame.transform.smoothscale(large, size), corner, scale)
        style.paint_sprites(canvas, layers)
        hazards.paint_hazards(canvas, layers)
        return canvas.surface

    def _layers(self, view: Box) -> Layers:
        near = ((self._boxes[:, :2] <= view[2:]) & (self._boxes[:, 2:] >= view[:2])).all(axis=1)
        layers = defaultdict(list)
        for index in np.flatnonzero(near).tolist():
            layers[_look(self._shapes[index])].append(self._shapes[index])
        return layers


def paint_credit(surface: pygame.Surface, credit: str, seen: pygame.Rect) -> None:
    """Writes the map's credit in the corner of whatever part of the table is in view."""
    size = round(min(max(seen.width / 95, 9), 28))
    words = font(size).render(f" {credit} ", True, IVORY, INK)
    if words.width > seen.width:
        words = pygame.transform.smoothscale(words.convert(surface), (seen.width, words.height))
    words.set_alpha(190)
    surface.blit(words, words.get_rect(bottomright=seen.bottomright))


def _look(shape: FeatureShape) -> str:
    look = shape.kind.look or shape.feature.kind
    if look in _LOOKS:
        return look
    return "hill" if shape.kind.sight == "ground" else "plain"


def _paint_edge(picture: pygame.Surface, table: pygame.Rect, scale: float) -> None:
    """A wooden moulding, in rings from the outside in."""
    if table.contains(picture.get_rect()):
        return
    width = round(min(max(scale * 0.4, 2), 28))
    for out in range(width, 0, -1):
        tone = 0.5 if out == 1 else 1.18 - 0.5 * abs(out / width - 0.45) + 0.035 * (out * out % 5 - 2)
        colour = mix(shade(_WOOD, tone), BACKDROP, 0.4 if out == width else 0)
        ring = table.inflate(2 * out, 2 * out)
        for strip, light in (
            ((ring.left, ring.top, ring.width, 1), 1.08),
            ((ring.left, ring.top, 1, ring.height), 1.0),
            ((ring.right - 1, ring.top, 1, ring.height), 0.86),
            ((ring.left, ring.bottom - 1, ring.width, 1), 0.8),
        ):
            picture.fill(shade(colour, light), picture.get_rect().clip(strip))
