"""The console's way of drawing a view, sent through a beam."""

from collections.abc import Sequence

import pygame

from battlematrix.battle.arguing.adjustments import is_prone
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.pieces.sprites import draw_objective
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.sketch import FOG, Sketch, Tag
from battlematrix.drawing.theme import Colour
from battlematrix.geometry.bases import corners
from battlematrix.ui.projector.beam import Beam

_BOLDER = 1.5


class Cast(Sketch):
    puts_off = True

    def __init__(self, beam: Beam, view: View, overlay: bool, names_turned: bool) -> None:
        super().__init__(beam.kit, Camera.fixed(view.field.table, beam.frame, beam.density), view)
        self.beam = beam
        self._overlay, self._names_turned = overlay, names_turned

    @property
    def surface(self) -> pygame.Surface:
        return self.beam.surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self.beam.surface = surface

    def piece(self, piece: Piece, alpha: int = 255) -> None:
        around = self.around(piece)
        self.taken.append(around)
        if self._overlay and isinstance(piece, Unit):
            self._outline_unit(piece, self.view.side(piece.side).colour if alpha == 255 else theme.FAINT)
            return
        place = around.inflate([2 * self.kit.px(6)] * 2)
        (x, y), turn = self.camera.pixel(piece.centre), 0
        if isinstance(piece, Counter):
            turn = self._turn_for(piece.side)
        # A sprite is centred between pixels, which on the plan is half a pixel short.
        off_centre = pygame.Vector2(x + 0.5, y + 0.5) - pygame.FRect(place).center

        def paint(kit: Canvas) -> None:
            whole, fine = kit.surface.get_rect(), round(kit.scale / self.kit.scale)
            origin = (off_centre.rotate(turn) - (x, y)) * fine + pygame.FRect(whole).center
            plan = Camera.fixed(self.camera.table, whole, self.camera.scale * fine, (origin.x, origin.y))
            Sketch(kit, plan, self.view).piece(piece)

        prone = isinstance(piece, Unit) and is_prone(self.view, piece)
        looks = (piece.side, piece.label, piece.centre) if isinstance(piece, Counter) else piece
        self.beam.stamp((looks, prone), place, paint, turn, alpha)

    def around(self, piece: Piece) -> pygame.Rect:
        """With room for a footprint."""
        return super().around(piece).inflate([2 * round(self.camera.scale * 0.2)] * 2)

    def flag(self, point: Point, size: float, colour: str | None) -> None:
        def paint(kit: Canvas) -> None:
            whole = kit.surface.get_rect()
            draw_objective(kit.surface, whole.center, size * whole.width / place.width, colour)

        place = self.box([point]).inflate([2 * round(size * 1.2)] * 2)
        self.beam.stamp(("flag", colour), place, paint)

    def knob(self, point: Point, colour: Colour = theme.GOLD, radius: float = 5) -> None:
        self.beam.disc(self.camera.pixel(point), radius, colour)
        self.taken.append(self.box([point]).inflate([2 * self.kit.px(radius)] * 2))

    def keep_clear(self, start: Point, end: Point) -> None:
        """Of labels."""
        way = pygame.Vector2(end) - start
        steps = int(way.length() * self.camera.scale / self.kit.px(8)) + 1
        self.taken += [
            self.box([(start[0] + way.x * n / steps, start[1] + way.y * n / steps)]) for n in range(steps)
        ]

    def wash(self, area: Sequence[Point], colour: Colour, alpha: int, outside: bool = False) -> None:
        """So faint a tint cannot be seen on a cloth in a lit room."""

    def fog(self, area: Sequence[Point]) -> None:
        self.beam.tint(list(map(self.camera.pixel, area)), *FOG)

    def label_size(self, tag: Tag) -> tuple[int, int]:
        width, height = self.beam.pill_size(tag.text, tag.size, self._turn_for(tag.side))
        return (width, 2 * height) if self._both_ways(tag) else (width, height)

    def label(self, tag: Tag, place: pygame.Rect) -> pygame.Rect:
        style = (tag.size, tag.colour, tag.fill)
        if self._both_ways(tag):
            self.beam.pill(tag.text, (place.centerx, place.top + place.height / 4), *style, turn=180)
            self.beam.pill(tag.text, (place.centerx, place.bottom - place.height / 4), *style)
        else:
            self.beam.pill(tag.text, place.center, *style, turn=self._turn_for(tag.side))
        return place

    def tie(self, start: Pixel, end: Pixel) -> None:
        self.beam.strokes([(start, end)], theme.FAINT, 0.5)

    def _outline_unit(self, unit: Unit, colour: Colour) -> None:
        """A picture of a stand would only paint the real one. The thick edge is its front."""
        for stand, base in zip(unit.stands, unit.bases, strict=True):
            rim = corners(base)
            self.path([*rim, rim[0]], colour, 1.5)
            self.path(rim[:2], colour, 3)
            if stand.hits and self.camera.frame.collidepoint(centre := self.camera.pixel(stand.centre)):
                self.beam.pill(str(stand.hits), centre, 8, fill=(170, 20, 30))

    def _turn_for(self, side: str | None) -> int:
        """So that it is upright for someone standing behind that side's troops."""
        return -round(self.view.side(side).facing / 90) * 90 % 360 if side and self._names_turned else 0

    def _both_ways(self, tag: Tag) -> bool:
        """A measurement concerns both sides of the table."""
        return tag.urgent and self._names_turned

    def _strokes(self, strokes: Sequence[tuple[Pixel, Pixel]], colour: Colour, width: float) -> None:
        self.beam.strokes(strokes, colour, width * _BOLDER)
