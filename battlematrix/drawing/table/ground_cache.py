"""The painted ground, kept between frames."""

import pygame

from battlematrix.battle.board import Field
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_slices import GroundImage, Viewport
from battlematrix.drawing.terrain.ground_painter import GroundPainter, paint_credit

_SETTLE = 0.15
_ROUGH = 160
"""The length in pixels of the blank table that is shown until the ground is painted."""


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
        for painting in self._kept:
            painting.spoil(self._painter.differences(before))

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
            self._stand_in(canvas.surface, (x, y), shot.scale)
            canvas.moving = True
        if self.field.table.credit:
            paint_credit(canvas.surface, self.field.table.credit, camera.table_rect)

    @property
    def _kept(self) -> list[GroundImage]:
        return [each for each in (self._whole, self._closer) if each]

    def _begin(self, shot: Viewport, zoomed: bool) -> GroundImage:
        painting = GroundImage(shot)
        painting.surface.fill(theme.BACKDROP)
        self._stand_in(painting.surface, shot.origin, shot.scale)
        if self._closer:
            painting.take_over(self._closer)
        self._whole, self._closer = (self._whole, painting) if zoomed else (painting, None)
        return painting

    def _stand_in(self, surface: pygame.Surface, origin: tuple[int, int], scale: float) -> None:
        pictures = [(each.surface, each.shot.origin, each.shot.scale) for each in self._kept]
        for picture, (left, top), was in pictures or [self._bare_table()]:
            stretch = scale / was
            blit_stretched(surface, picture, (origin[0] - left * stretch, origin[1] - top * stretch), stretch)

    def _bare_table(self) -> tuple[pygame.Surface, tuple[int, int], float]:
        table = self.field.table
        scale = _ROUGH / max(table.width, table.depth)
        size = (max(1, round(table.width * scale)), max(1, round(table.depth * scale)))
        return GroundPainter(table, (), {}).paint(size, (0, 0), scale, credited=False), (0, 0), scale


def blit_stretched(
    surface: pygame.Surface, picture: pygame.Surface, at: tuple[float, float], stretch: float
) -> None:
    """Draws a picture enlarged, scaling only the part that will be seen."""
    if stretch == 1:
        surface.blit(picture, (round(at[0]), round(at[1])))
        return
    clip = surface.get_clip()
    seen = pygame.Rect((clip.left - at[0]) / stretch, (clip.top - at[1]) / stretch, 0, 0)
    seen.size = (int(clip.width / stretch) + 3, int(clip.height / stretch) + 3)
    seen = seen.clip(picture.get_rect())
    if seen.width and seen.height:
        size = (round(seen.width * stretch), round(seen.height * stretch))
        scaled = pygame.transform.smoothscale(picture.subsurface(seen), size)
        surface.blit(scaled, (round(at[0] + seen.left * stretch), round(at[1] + seen.top * stretch)))
