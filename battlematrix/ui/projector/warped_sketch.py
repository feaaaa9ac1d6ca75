"""A `Sketch` for the projector: the console's own drawing calls, warped onto the real table."""

from collections.abc import Sequence

import pygame

from battlematrix.battle.arguing.effects_in_force import is_prone
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.pieces.sprites import draw_objective
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.shape_drawing import Patches, Sketch, Tag, Wash
from battlematrix.drawing.theme import Colour
from battlematrix.geometry.bases import corners
from battlematrix.ui.projector.warped_canvas import WarpedCanvas

_BOLDER = 1.5


class WarpedSketch(Sketch):
    def __init__(self, warped: WarpedCanvas, view: View, overlay: bool, names_turned: bool) -> None:
        super().__init__(warped.canvas, Camera.fixed(view.field.table, warped.frame, warped.density), view)
        self.warped = warped
        self._overlay, self._names_turned = overlay, names_turned

    @property
    def surface(self) -> pygame.Surface:
        return self.warped.surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self.warped.surface = surface

    def piece(self, piece: Piece, alpha: int = 255) -> None:
        around = self.around(piece)
        self.taken.append(around)
        if self._overlay and isinstance(piece, Unit):
            self._outline_unit(piece, self.view.side(piece.side).colour if alpha == 255 else theme.FAINT)
            return
        place = around.inflate([2 * self.canvas.px(6)] * 2)
        (x, y), turn = self.camera.pixel(piece.centre), 0
        if isinstance(piece, Counter):
            turn = self.turn_for(piece.side)
        # A sprite is centred between pixels, which on the plan is half a pixel short.
        off_centre = pygame.Vector2(x + 0.5, y + 0.5) - pygame.FRect(place).center

        def paint(canvas: Canvas) -> None:
            whole, fine = canvas.surface.get_rect(), round(canvas.scale / self.canvas.scale)
            origin = (off_centre.rotate(turn) - (x, y)) * fine + pygame.FRect(whole).center
            plan = Camera.fixed(self.camera.table, whole, self.camera.scale * fine, (origin.x, origin.y))
            Sketch(canvas, plan, self.view).piece(piece)

        prone = isinstance(piece, Unit) and is_prone(self.view, piece)
        looks = (piece.side, piece.label, piece.centre) if isinstance(piece, Counter) else piece
        self.warped.stamp((looks, prone), place, paint, turn, alpha)

    def around(self, piece: Piece) -> pygame.Rect:
        """The rectangle round a piece, with room for its footprint."""
        return super().around(piece).inflate([2 * round(self.camera.scale * 0.2)] * 2)

    def parts(self, piece: Piece) -> list[pygame.Rect]:
        return [self.around(piece)]

    def flag(self, point: Point, size: float, colour: str | None) -> None:
        def paint(canvas: Canvas) -> None:
            whole = canvas.surface.get_rect()
            draw_objective(canvas.surface, whole.center, size * whole.width / place.width, colour)

        place = self.box([point]).inflate([2 * round(size * 1.2)] * 2)
        self.warped.stamp(("flag", colour), place, paint)

    def knob(self, point: Point, colour: Colour = theme.GOLD, radius: float = 5) -> None:
        self.warped.disc(self.camera.pixel(point), radius, colour)
        self.taken.append(self.box([point]).inflate([2 * self.canvas.px(radius)] * 2))

    def keep_clear(self, start: Point, end: Point) -> None:
        """Keeps labels off a line."""
        way = pygame.Vector2(end) - start
        steps = int(way.length() * self.camera.scale / self.canvas.px(8)) + 1
        self.taken += [
            self.box([(start[0] + way.x * n / steps, start[1] + way.y * n / steps)]) for n in range(steps)
        ]

    def wash(self, area: Sequence[Point], colour: Colour, alpha: int, outside: bool = False) -> None:
        """Tints an area, unless the tint is too faint to see on a cloth in a lit room."""

    def veil(self, area: Sequence[Point], wash: Wash, patches: Patches = ()) -> None:
        self.warped.tint(
            [(list(map(self.camera.pixel, each)), paint) for each, paint in ((area, wash), *patches)]
        )

    def label_size(self, tag: Tag) -> tuple[int, int]:
        width, height = self.warped.pill_size(tag.text, tag.size, self.turn_for(tag.side))
        return (width, 2 * height) if self._both_ways(tag) else (width, height)

    def label(self, tag: Tag, place: pygame.Rect) -> pygame.Rect:
        style = (tag.size, tag.colour, tag.fill)
        if self._both_ways(tag):
            self.warped.pill(tag.text, (place.centerx, place.top + place.height / 4), *style, turn=180)
            self.warped.pill(tag.text, (place.centerx, place.bottom - place.height / 4), *style)
        else:
            self.warped.pill(tag.text, place.center, *style, turn=self.turn_for(tag.side))
        return place

    def tie(self, start: Pixel, end: Pixel) -> None:
        self.warped.strokes([(start, end)], theme.FAINT, 0.5)

    def _outline_unit(self, unit: Unit, colour: Colour) -> None:
        """Outlines a unit, since a picture would only fall on the real stand. The thick edge is its front."""
        for stand, base in zip(unit.stands, unit.bases, strict=True):
            rim = corners(base)
            self.path([*rim, rim[0]], colour, 1.5)
            self.path(rim[:2], colour, 3)
            if stand.hits and self.camera.frame.collidepoint(centre := self.camera.pixel(stand.centre)):
                self.warped.pill(str(stand.hits), centre, 8, fill=(170, 20, 30))

    def turn_for(self, side: str | None) -> int:
        """The angle at which text is upright for someone standing behind a side's troops."""
        return -round(self.view.side(side).facing / 90) * 90 % 360 if side and self._names_turned else 0

    def _both_ways(self, tag: Tag) -> bool:
        """Whether a label is shown to both sides of the table, as a measurement is."""
        return tag.urgent and self._names_turned

    def _strokes(self, strokes: Sequence[tuple[Pixel, Pixel]], colour: Colour, width: float) -> None:
        self.warped.strokes(strokes, colour, width * _BOLDER)
