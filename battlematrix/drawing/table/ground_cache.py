"""The ground, painted a slice at a time and kept between frames."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from battlematrix.battle.board import Field
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.pausable_work import PausableWork
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.terrain.feature_shapes import Box
from battlematrix.drawing.terrain.ground_painter import GroundPainter, paint_credit

_SLICE = 256
_FRINGE = 4
"""Pixels painted round a slice and thrown away, since lines are rounded differently at a picture's edge."""
_SETTLE = 0.15
_ROUGH = 160
"""The length in pixels of the blank table that is shown until the ground is painted."""


class Viewport(NamedTuple):
    size: tuple[int, int]
    origin: tuple[int, int]
    """The pixel of the table's top left corner."""
    scale: float


class PendingSlices:
    """The slices of a viewport that are still to be painted, from the middle outwards."""

    def __init__(self, shot: Viewport) -> None:
        self.shot = shot
        self.whole = pygame.Rect((0, 0), shot.size)
        self.left = self._all()
        self._in_hand: tuple[object, PausableWork[pygame.Surface]] | None = None

    def spoil(self, boxes: Iterable[Box]) -> None:
        """Marks for repainting the slices that touch these parts of the table."""
        (x, y), scale = self.shot.origin, self.shot.scale
        spoilt = [
            pygame.FRect(x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale)
            for left, top, right, bottom in boxes
        ]
        self.left = [
            each for each in self._all() if each in self.left or pygame.FRect(each).collidelist(spoilt) >= 0
        ]

    def paint(
        self, painter: GroundPainter, budget: FrameBudget
    ) -> Iterator[tuple[pygame.Rect, pygame.Surface]]:
        """Paints slices while there is time. Yields each one's rectangle, and its picture with a fringe all round."""
        if budget.unlimited and self.left:
            self.left = [self.left[0].unionall(self.left)]
        (x, y), scale = self.shot.origin, self.shot.scale
        while self.left:
            wider = self.left[0].inflate(2 * _FRINGE, 2 * _FRINGE)
            if self._in_hand is None or self._in_hand[0] != (painter, wider):
                origin = (x - wider.left, y - wider.top)
                work = PausableWork(partial(painter.paint, wider.size, origin, scale, credited=False))
                self._in_hand = ((painter, wider), work)
            if (picture := self._in_hand[1].go_on(budget)) is None:
                return
            self._in_hand = None
            yield self.left.pop(0), picture

    def _all(self) -> list[pygame.Rect]:
        """Every slice. They are aligned to the table and not to the window, so that panning reuses them."""
        columns, rows = (
            range(-(-start % _SLICE), side, _SLICE)
            for start, side in zip(self.shot.origin, self.shot.size, strict=True)
        )
        slices = [pygame.Rect(x, y, _SLICE, _SLICE).clip(self.whole) for x in columns for y in rows]
        return sorted(slices, key=lambda each: math.dist(each.center, self.whole.center))


class GroundImage(PendingSlices):
    def __init__(self, shot: Viewport) -> None:
        super().__init__(shot)
        self.surface = pygame.Surface(shot.size, 0, 32)

    def take_over(self, other: "GroundImage") -> None:
        """Skips the slices that another image finished at the same scale, and that were copied here."""
        if other.shot.scale == self.shot.scale:
            back = (other.shot.origin[0] - self.shot.origin[0], other.shot.origin[1] - self.shot.origin[1])
            self.left = [
                each
                for each in self.left
                if not other.whole.contains(there := each.move(back)) or there.collidelist(other.left) >= 0
            ]

    def go_on(self, painter: GroundPainter, budget: FrameBudget) -> None:
        for place, picture in self.paint(painter, budget):
            self.surface.blit(picture, place, place.move_to(center=picture.get_rect().center))


class GroundCache:
    """Painting is too slow for one frame, so it is done in slices, over earlier pictures stretched to fit."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self._painter = GroundPainter(field.table, field.features, field.rules.terrain)
        self._whole: GroundImage | None = None
        self._closer: GroundImage | None = None
        self._wanted: tuple[Viewport | None, float] = (None, 0)

    def follow(self, field: Field) -> None:
        """Takes new terrain, and repaints only what changed. The old picture holds no secret, so it shows meanwhile."""
        if field is self.field:
            return
        before, self._painter = self._painter, GroundPainter(field.table, field.features, field.rules.terrain)
        if field.table != self.field.table:
            self._whole = self._closer = None
        self.field = field
        changed = self._painter.differences(before)
        for painting in self._kept:
            painting.spoil(changed)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        frame, (x, y) = camera.frame, camera.origin
        shot = Viewport(frame.size, (x - frame.left, y - frame.top), camera.scale)
        if shot != self._wanted[0]:
            self._wanted = (shot, canvas.now)
        painting = next((each for each in self._kept if each.shot == shot), None)
        if painting is None and (not self._kept or canvas.now - self._wanted[1] >= _SETTLE):
            painting = self._begin(shot, camera.zoomed)
        if painting:
            painting.go_on(self._painter, canvas.budget)
            canvas.surface.blit(painting.surface, frame)
        else:
            canvas.fill(frame, theme.BACKDROP)
            self._stand_in(canvas.surface, (x, y), shot.scale, smooth=False)
            canvas.moving = True
        if self.field.table.credit:
            paint_credit(canvas.surface, self.field.table.credit, camera.table_rect)

    @property
    def _kept(self) -> list[GroundImage]:
        return [each for each in (self._whole, self._closer) if each]

    def _begin(self, shot: Viewport, zoomed: bool) -> GroundImage:
        painting = GroundImage(shot)
        painting.surface.fill(theme.BACKDROP)
        self._stand_in(painting.surface, shot.origin, shot.scale, smooth=True)
        if self._closer:
            painting.take_over(self._closer)
        self._whole, self._closer = (self._whole, painting) if zoomed else (painting, None)
        return painting

    def _stand_in(self, surface: pygame.Surface, origin: tuple[int, int], scale: float, smooth: bool) -> None:
        pictures = [(each.surface, each.shot.origin, each.shot.scale) for each in self._kept]
        if not pictures:
            blank, rough = GroundPainter(self.field.table, (), {}).paint_whole(_ROUGH, credited=False)
            pictures = [(blank, (0, 0), rough)]
        stretched: list[tuple[pygame.Surface, tuple[float, float], float]] = []
        for picture, (left, top), was in pictures:
            stretch = scale / was
            at = (origin[0] - left * stretch, origin[1] - top * stretch)
            if pygame.FRect(at, (picture.width * stretch, picture.height * stretch)).contains(
                surface.get_clip()
            ):
                stretched.clear()  # It hides those under it.
            stretched.append((picture, at, stretch))
        for picture, at, stretch in stretched:
            blit_stretched(surface, picture, at, stretch, smooth)


def blit_stretched(
    surface: pygame.Surface,
    picture: pygame.Surface,
    at: tuple[float, float],
    stretch: float,
    smooth: bool = True,
) -> None:
    """Draws a picture enlarged, scaling only the part that will be seen. It is much quicker if not `smooth`."""
    if stretch == 1:
        surface.blit(picture, (round(at[0]), round(at[1])))
        return
    clip = surface.get_clip()
    seen = pygame.Rect((clip.left - at[0]) / stretch, (clip.top - at[1]) / stretch, 0, 0)
    seen.size = (int(clip.width / stretch) + 3, int(clip.height / stretch) + 3)
    seen = seen.clip(picture.get_rect())
    if seen.width and seen.height:
        size = (round(seen.width * stretch), round(seen.height * stretch))
        scaled = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(
            picture.subsurface(seen), size
        )
        surface.blit(scaled, (round(at[0] + seen.left * stretch), round(at[1] + seen.top * stretch)))
