"""The light map: a soft picture multiplied over flat ground, for patchiness, slopes, deep water and shadows."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from battlematrix.drawing.colour_mixing import WHITE, Colour, shade
from battlematrix.drawing.terrain.detail_scatter import luck, noise
from battlematrix.drawing.terrain.feature_shapes import FeatureShape, Layers
from battlematrix.drawing.terrain.inch_canvas import InchCanvas

Field = NDArray[np.float32]

AWAY = np.array([0.62, 0.78])
"""The way that shadows fall."""

_STEP = 8
"""Canvas pixels between samples."""
_LEVEL = 0.76
"""Light on level ground. Multiplying can only darken, so this leaves room for sunlit slopes."""
_SLOPE = 0.5
"""Inches: about a third of the width of a hill's side."""
_PATCHES = (
    (47, 0.06, 0.06),
    (11, 0.11, 0.1),
    (4.3, 0.08, 0.08),
    (1.5, 0.07, 0.04),
    (0.53, 0.07, 0),
    (0.17, 0.07, 0),
)
"""Unevenness: inches across, and how much it changes brightness and warmth."""
_SHADOWS = {
    "woods": (0, 0.22),
    "bridge": (0, 0.38),
    "hedge": (0.22, 0.2),
    "wall": (0.14, 0.13),
    "high-wall": (0.28, 0.55),
    "building": (0, 0.62),
}
"""Inches: how much fatter than its outline each thing is, and how far its shadow runs."""
_GRAIN = 256


def unlit(colour: Colour) -> Colour:
    """The paint that comes out as `colour` on level ground."""
    return shade(colour, 1 / _LEVEL)


class LightMap:
    def __init__(self, canvas: InchCanvas, patchiness: float = 1) -> None:
        self._canvas = canvas
        self._scale = canvas.scale / _STEP
        self._corner = canvas.corner[0] // _STEP, canvas.corner[1] // _STEP
        self._size = canvas.surface.width // _STEP + 3, canvas.surface.height // _STEP + 3
        xs, ys = ((np.arange(self._size[i]) + self._corner[i]) / self._scale for i in (0, 1))
        self._bright: Field = np.ones(self._size, dtype=np.float32)
        self._warm: Field = np.zeros(self._size, dtype=np.float32)
        for seed, (wavelength, bright, warm) in enumerate(_PATCHES):
            if wavelength * self._scale >= 1.2:
                self._bright += noise(xs, ys, wavelength, seed) * (bright * patchiness)
                if warm:
                    self._warm += noise(xs, ys, wavelength * 1.2, seed + 10) * (warm * patchiness)

    def raise_hills(self, hills: Sequence[FeatureShape]) -> None:
        """Shade their sides. The slopes are kept within the outlines, where the rules put the high ground."""
        if not hills or self._scale < 0.5:
            return
        radius = max(1, round(_SLOPE * self._scale))
        margin = 3 * radius + 2
        sheet = self._sheet(margin)
        for hill in hills:
            height = int(np.clip(hill.feature.level * 32, 0, 255))
            sheet.fill((height, height, height), hill)
        heights = _blurred(_blurred(_worn(_read(sheet), radius * 0.9), radius), radius // 3)
        east, south = np.array(np.gradient(heights))[:, margin:-margin, margin:-margin]
        steep = (2 * radius + 1) * 255 / 32
        sun = np.clip((east * float(AWAY[0]) + south * float(AWAY[1])) * steep, -1.3, 1.1)
        self._bright *= 1 + sun * 0.3 - np.minimum(np.hypot(east, south) * steep, 1) * 0.07
        self._warm += sun * 0.05

    def deepen(self, waters: Sequence[FeatureShape], shallows: Sequence[FeatureShape]) -> None:
        if not waters or self._scale < 1:
            return
        radius = max(1, round(0.4 * self._scale))
        sheet = self._sheet(radius)
        for shapes, paint in ((waters, WHITE), (shallows, (0, 0, 0))):
            for shape in shapes:
                sheet.fill(paint, shape)
        depth = _blurred(_read(sheet), radius)[radius:-radius, radius:-radius]
        depth = np.maximum(depth * 2 - 1, 0)
        self._bright += (0.78 - self._bright) * depth * 0.85
        self._warm += (-0.13 - self._warm) * depth

    def sink(self, hollows: Sequence[FeatureShape], outlets: Sequence[FeatureShape] = ()) -> None:
        """The shadow that a hollow's sunward bank throws into it. No bank stands where an outlet joins."""
        if not hollows or self._scale < 1:
            return
        radius = round(0.08 * self._scale)
        margin = radius + 1
        sheet = self._sheet(margin)
        for shape in hollows:
            sheet.fill(WHITE, shape)
        for shape in (*hollows, *outlets):
            sheet.fill((0, 0, 0), shape, shift=AWAY * 0.55)
        dark = _blurred(_read(sheet), radius)[margin:-margin, margin:-margin]
        self._bright *= 1 - dark * 0.45
        self._warm -= dark * 0.05

    def cast(self, layers: Layers, without: str = "") -> None:
        """The shadows of everything that stands up, except for one look."""
        things = [
            (shape, *cast) for look, cast in _SHADOWS.items() if look != without for shape in layers[look]
        ]
        if not things or self._scale < 1:
            return
        radius = round(0.06 * self._scale)
        margin = radius + 1
        sheet = self._sheet(margin)
        for shape, grow, length in things:
            # A tall thing's shadow is swept from its foot, in steps too small to show through the blur.
            steps = min(8, 1 + int(length * self._scale)) if length > 0.4 else 1
            for step in range(1, steps + 1):
                sheet.fill(WHITE, shape, grow, AWAY * length * step / steps)
        dark = _blurred(_read(sheet), radius)[margin:-margin, margin:-margin]
        self._bright *= 1 - dark * 0.42
        self._warm -= dark * 0.07

    def shine(self) -> None:
        bright = self._bright * (255 * _LEVEL)
        channels = np.stack([bright * (1 + self._warm), bright, bright * (1 - self._warm * 0.5)], axis=2)
        small = pygame.Surface(self._size, 0, 32)
        pygame.surfarray.blit_array(small, np.clip(channels, 0, 255).astype(np.uint8))
        # Enlarging spreads the gaps between samples over the new size, so each gap gets exactly one step.
        large = pygame.transform.smoothscale(small, [(count - 1) * _STEP for count in self._size])
        x, y = self._canvas.corner
        self._canvas.surface.blit(large, (-(x % _STEP), -(y % _STEP)), special_flags=pygame.BLEND_RGB_MULT)

    def _sheet(self, margin: int) -> InchCanvas:
        """A black canvas with two pixels each way for every sample, and a margin of samples for blurring."""
        surface = pygame.Surface([2 * (count + 2 * margin) for count in self._size], 0, 32)
        x, y = (2 * (start - margin) - 1 for start in self._corner)
        return InchCanvas(surface, (x, y), 2 * self._scale)


def roughen(canvas: InchCanvas) -> None:
    """A fine grain, like flock, that moves with the table."""
    width, height = canvas.surface.size
    for x in range(-(canvas.corner[0] % _GRAIN), width, _GRAIN):
        for y in range(-(canvas.corner[1] % _GRAIN), height, _GRAIN):
            canvas.surface.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_MULT)


@cache
def _grain() -> pygame.Surface:
    cells = np.arange(_GRAIN)
    specks = luck(cells[:, None], cells[None, :], 0)[..., 0]
    specks = (2 * specks + np.roll(specks, 1, axis=0) + np.roll(specks, 1, axis=1)) / 4
    tile = pygame.Surface((_GRAIN, _GRAIN), 0, 32)
    pygame.surfarray.blit_array(tile, np.dstack([255 - specks * 30] * 3).astype(np.uint8))
    return tile


def _read(sheet: InchCanvas) -> Field:
    red = pygame.surfarray.pixels_red(sheet.surface)
    total = red[::2, ::2].astype(np.float32) + red[1::2, ::2] + red[::2, 1::2] + red[1::2, 1::2]
    return np.asarray(total / (4 * 255), dtype=np.float32)


def _blurred(field: Field, radius: int) -> Field:
    """A box blur. The outermost `radius` samples are left as they were."""
    for _ in range(2 if radius else 0):
        sums = np.cumsum(field, axis=0)
        sums = np.concatenate([np.zeros_like(sums[:1]), sums])
        field[radius:-radius] = (sums[2 * radius + 1 :] - sums[: -2 * radius - 1]) / (2 * radius + 1)
        field = field.T
    return field


def _worn(field: Field, radius: float) -> Field:
    """High ground cut back by about `radius` samples all round."""
    straight, slanting = max(1, round(radius * 0.42)), round(radius * 0.29)
    for x, y in ((straight, 0), (0, straight), (slanting, slanting), (slanting, -slanting)):
        either = np.minimum(np.roll(field, (x, y), axis=(0, 1)), np.roll(field, (-x, -y), axis=(0, 1)))
        field = np.minimum(field, either)
    return field
