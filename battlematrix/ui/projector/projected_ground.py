"""The projected ground, painted in full or only outlined. It is cached until the terrain or the framing changes."""

from itertools import pairwise

import pygame

from battlematrix.battle.board import Field
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Feature
from battlematrix.drawing import theme
from battlematrix.drawing.homography import Box, corners_of
from battlematrix.drawing.table.ground_cache import PendingSlices, Viewport
from battlematrix.drawing.terrain.ground_painter import GroundPainter, paint_credit
from battlematrix.drawing.terrain.outlines_over_picture import tint_of
from battlematrix.geometry.polylines import outlines_of
from battlematrix.ui.projector.warped_canvas import WarpedCanvas


class ProjectedGround:
    def __init__(self, warped: WarpedCanvas, shown: Box) -> None:
        self.warped, self._shown = warped, shown
        self.ready = False
        """All of it has been painted once."""
        self._picture = pygame.Surface(warped.surface.size, 0, 32)
        self._field: Field | None = None

    def draw(self, field: Field) -> None:
        raise NotImplementedError

    def _warp(self, sheet: pygame.Surface, corner: tuple[int, int]) -> None:
        """Adds a picture whose top left is at this pixel of the plan."""
        density = self.warped.density
        # The painter counts from the corners of pixels.
        x, y = ((each + 0.5) / density for each in corner)
        homography = self.warped.homography.after(1 / density, (x, y))
        self._picture.blit(*homography.warp(sheet, self._picture.get_rect()))


class PaintedGround(ProjectedGround):
    """The console's own ground, painted and warped a slice at a time."""

    def __init__(self, warped: WarpedCanvas, shown: Box) -> None:
        super().__init__(warped, shown)
        self._plan = warped.on_plan(shown)
        self._slices = PendingSlices(
            Viewport(self._plan.size, (-self._plan.left, -self._plan.top), warped.density)
        )
        self._painter: GroundPainter | None = None

    def draw(self, field: Field) -> None:
        warped, whole = self.warped, self._slices.whole
        if self._painter is None or field is not self._field:
            before, self._field = self._painter, field
            self._painter = GroundPainter(field.table, field.features, field.rules.terrain)
            self._slices.spoil(self._painter.differences(before) if before else ())
        for place, picture in self._slices.paint(self._painter, warped.canvas.budget):
            wider = picture.get_rect(center=place.center)
            if field.table.credit:
                paint_credit(picture, field.table.credit, whole.move(-wider.left, -wider.top))
            # Slices overlap a little, so that no seam opens between them.
            part = place.inflate(4, 4).clip(whole)
            sheet = pygame.Surface(part.size, pygame.SRCALPHA)
            sheet.blit(picture, (wider.left - part.left, wider.top - part.top))
            self._warp(sheet, part.move(self._plan.topleft).topleft)
        self.ready |= not self._slices.left
        warped.surface.blit(self._picture)


class OutlinedGround(ProjectedGround):
    """Only the outlines of terrain, dimmer than the troops, to stand the model terrain in.

    Hazards such as fire are painted too, since they come and go in play.
    """

    def draw(self, field: Field) -> None:
        warped = self.warped
        if field is self._field:
            warped.surface.blit(self._picture)
            return
        warped.surface.fill("black")
        bounds = pygame.FRect(warped.on_plan(self._shown))
        for feature in field.features:
            kind = field.rules.terrain.get(feature.kind)
            colour = tint_of((kind and kind.look) or feature.kind)
            for outline in _outlines(feature, kind.width if kind else 0):
                inside = (bounds.clipline(*side) for side in pairwise(map(warped.at, outline)))
                warped.strokes([side for side in inside if side], colour, 1.6)
        rim = corners_of(self._shown)
        warped.strokes(list(pairwise(map(warped.at, (*rim, rim[0])))), theme.DIM, 1.2)
        self._picture.blit(warped.surface)
        painter = GroundPainter(field.table, field.features, field.rules.terrain)
        if boxes := [warped.on_plan(box) for box in painter.hazard_boxes()]:
            if place := boxes[0].unionall(boxes).clip(bounds):
                self._warp(painter.paint_hazards(place.size, place.topleft, warped.density), place.topleft)
            warped.surface.blit(self._picture)
        self._field, self.ready = field, True


def _outlines(feature: Feature, usual_width: float) -> list[list[Point]]:
    if feature.area:
        return [[*feature.area, feature.area[0]]]
    return outlines_of(feature.line, usual_width if feature.width is None else feature.width)
