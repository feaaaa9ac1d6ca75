"""Drawing lines, areas, pieces and labels over the table, with positions in inches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import pygame

from battlematrix.battle.arguing.effects_in_force import is_prone
from battlematrix.battle.pieces import Counter, Piece, Unit, box_of_points
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.pieces.sprites import draw_counter, draw_objective, draw_stand
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.label_places import Place
from battlematrix.drawing.theme import Colour
from battlematrix.geometry.bases import Base, blocks, corners

Wash = tuple[int, int, int, int]
"""A colour and its alpha."""
Patches = Sequence[tuple[Sequence[Point], Wash]]
_TINY = 12


@dataclass(frozen=True)
class Tag:
    """A short label. It goes beside `around` (pixels), wherever there is room."""

    text: str
    around: pygame.Rect
    colour: Colour = theme.TEXT
    fill: Colour = theme.INK
    size: int = 10
    urgent: bool = False
    """It is placed first, and shown even where there is no room."""
    side: str | None = None
    """Whose piece it names."""
    quiet: bool = False
    """It is shown only while the pointer is on its piece."""
    short: str = ""
    """Stands in for the text, where that has no room."""
    parts: Sequence[pygame.Rect] = ()
    """What it names, where that does not fill `around`."""


@dataclass(frozen=True)
class Settled:
    """What a cached layer has on the table, and where its labels go while nothing is in their way."""

    taken: list[pygame.Rect] = field(default_factory=list)
    labels: list[tuple[Tag, Place]] = field(default_factory=list)
    left_out: list[Tag] = field(default_factory=list)


class Sketch:
    def __init__(self, canvas: Canvas, camera: Camera, view: View) -> None:
        self.canvas, self.camera, self.view = canvas, camera, view
        self.tags: list[Tag] = []
        self.taken: list[pygame.Rect] = []
        """Where labels should not go."""
        self.settled = Settled()
        self._measured: dict[int, tuple[Unit, list[pygame.Rect]]] = {}

    @property
    def surface(self) -> pygame.Surface:
        return self.canvas.surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self.canvas.surface = surface

    def path(self, points: Sequence[Point], colour: Colour = theme.GOLD, width: float = 2) -> None:
        """Edged in black, so that it reads on any ground."""
        self._strokes(list(pairwise(map(self.camera.pixel, points))), colour, width)

    def dashes(self, points: Sequence[Point], colour: Colour, width: float = 1.5) -> None:
        step, strokes = self.canvas.px(11), []
        for one, other in pairwise(map(self.camera.pixel, points)):
            if seen := self.camera.frame.clipline(one, other):
                start, end = map(pygame.Vector2, seen)
                span = start.distance_to(end)
                for along in range(0, int(span), step):
                    head = start.lerp(end, along / span)
                    tail = start.lerp(end, min(1, (along + step * 0.55) / span))
                    strokes.append(((head.x, head.y), (tail.x, tail.y)))
        self._strokes(strokes, colour, width)

    def arrow(self, start: Point, end: Point, colour: Colour, via: Sequence[Point] = ()) -> None:
        if behind := [point for point in (start, *via) if math.dist(point, end) > 0.3]:
            back = (pygame.Vector2(behind[-1]) - end).normalize() * self.canvas.px(8) / self.camera.scale
            left, right = ((end[0] + barb.x, end[1] + barb.y) for barb in map(back.rotate, (28, -28)))
            self.dashes([start, *via, end], colour)
            self.path([left, end, right], colour, 1.5)

    def ring(self, centre: Point, radius: float, colour: Colour = theme.GOLD, width: float = 2) -> None:
        sides = min(180, max(24, int(radius * self.camera.scale / 2)))
        turns = (math.tau * n / sides for n in range(sides + 1))
        points = [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in turns]
        self.path(points, colour, width)

    def cross(self, point: Point, colour: Colour = theme.WARNING) -> None:
        (x, y), arm = self.camera.pixel(point), self.canvas.px(6)
        self._strokes([((x - arm, y - rise), (x + arm, y + rise)) for rise in (arm, -arm)], colour, 2.5)

    def knob(self, point: Point, colour: Colour = theme.GOLD, radius: float = 5) -> None:
        centre, size = self.camera.pixel(point), self.canvas.px(radius)
        rim = pygame.draw.aacircle(self.canvas.surface, theme.INK, centre, size + self.canvas.px(1.5))
        self.canvas.touched.append(rim)
        pygame.draw.aacircle(self.canvas.surface, colour, centre, size)
        self.taken.append(self.box([point]).inflate(2 * size, 2 * size))

    def outline(self, bases: Sequence[Base], colour: Colour = theme.GOLD, width: float = 1.5) -> None:
        margin = self.canvas.px(2) / self.camera.scale
        tiny = self.canvas.px(_TINY) / self.camera.scale
        if len(bases) > 1 and all(not base.round and max(base.width, base.depth) < tiny for base in bases):
            # A line round each would hide the stands themselves.
            bases = [
                each._replace(width=each.width + 2 * margin, depth=each.depth + margin)
                for each in blocks(bases)
            ]
        for base in bases:
            if base.round:
                self.ring(base.centre, base.width / 2 + margin, colour, width)
            else:
                points = corners(base._replace(width=base.width + margin, depth=base.depth + 2 * margin))
                self.path([*points, points[0]], colour, width)

    def wash(self, area: Sequence[Point], colour: Colour, alpha: int, outside: bool = False) -> None:
        """Tints an area, or with `outside` the rest of the table."""
        within = self.camera.table_rect if outside else self.box(area)
        red, green, blue, _ = pygame.Color(colour)
        inner, outer = (red, green, blue, alpha * (not outside)), (red, green, blue, alpha * outside)
        tint(self.surface, [(list(map(self.camera.pixel, area)), inner)], within, outer)
        self.canvas.touched.append(within)

    def veil(self, area: Sequence[Point], wash: Wash, patches: Patches = ()) -> None:
        """Fog or darkness over an area. Each of the patches has a wash of its own instead."""
        rims = [(list(map(self.camera.pixel, each)), paint) for each, paint in ((area, wash), *patches)]
        tint(self.surface, rims, self.box(area))

    def piece(self, piece: Piece, alpha: int = 255) -> None:
        side = self.view.side(piece.side)
        index, scale, surface = self.view.sides.index(side), self.camera.scale, self.canvas.surface
        if not self.camera.frame.colliderect(box := self.around(piece)):
            return
        # With room for its shadow and the mark on its front.
        self.canvas.touched.append(box.inflate([max(piece.bases[0][3:5]) * scale / 2 + 12] * 2))
        if isinstance(piece, Counter):
            centre, radius = self.camera.pixel(piece.centre), piece.width / 2 * scale
            draw_counter(surface, centre, radius, side.colour, index, piece.label, alpha=alpha)
            self.taken.append(box)
        else:
            self._stands(piece, side.colour, index, alpha)

    def tag(self, text: str, beside: Piece | Point, colour: Colour = theme.GOLD) -> None:
        room = self.canvas.px(14)
        around = self.box([beside]).inflate(room, room) if isinstance(beside, tuple) else self.around(beside)
        parts = () if isinstance(beside, tuple) else self.parts(beside)
        self.tags.append(Tag(text, around, colour, size=11, urgent=True, parts=parts))

    def flag(self, point: Point, size: float, colour: str | None) -> None:
        draw_objective(self.canvas.surface, self.camera.pixel(point), size, colour)

    def label_size(self, tag: Tag) -> tuple[int, int]:
        return self.canvas.pill_size(tag.text, tag.size)

    def label(self, tag: Tag, place: pygame.Rect) -> pygame.Rect:
        return self.canvas.pill(tag.text, place.center, tag.size, tag.colour, tag.fill)

    def tie(self, start: Pixel, end: Pixel) -> None:
        """A line from a label, with a dot on what it names."""
        px, surface = self.canvas.px, self.surface
        line = pygame.draw.line(surface, theme.INK, start, end, px(3))
        self.canvas.touched.append(
            line.union(pygame.draw.circle(surface, theme.INK, end, px(3))).inflate(2, 2)
        )
        pygame.draw.aaline(surface, theme.TEXT, start, end)
        pygame.draw.circle(surface, theme.TEXT, end, px(2))

    def parts(self, piece: Piece) -> list[pygame.Rect]:
        """The rectangles that drawing a piece adds to `taken`."""
        return [self.around(piece)] if isinstance(piece, Counter) else self._boxes(piece)

    def around(self, piece: Piece) -> pygame.Rect:
        if isinstance(piece, Counter):
            size = piece.width * self.camera.scale
            return self.box([piece.centre]).inflate(size, size)
        boxes = self._boxes(piece)
        return boxes[0].unionall(boxes)

    def box(self, points: Sequence[Point]) -> pygame.Rect:
        left, top, right, bottom = box_of_points(map(self.camera.pixel, points))
        return pygame.Rect(left, top, right - left + 1, bottom - top + 1)

    def _boxes(self, unit: Unit) -> list[pygame.Rect]:
        """The rectangle round each stand."""
        if known := self._measured.get(id(unit)):
            return known[1]
        (left, top), scale = self.camera.origin, self.camera.scale
        width, depth, boxes = unit.base[0] * scale, unit.base[1] * scale, []
        for stand in unit.stands:
            turn = math.radians(stand.facing)
            cos, sin = abs(math.cos(turn)), abs(math.sin(turn))
            across, down = width * cos + depth * sin, width * sin + depth * cos
            x, y = left + stand.x * scale - across / 2, top + stand.y * scale - down / 2
            boxes.append(pygame.Rect(x, y, across + 1, down + 1))
        self._measured[id(unit)] = (unit, boxes)
        return boxes

    def _stands(self, unit: Unit, colour: str, side: int, alpha: int) -> None:
        scale, symbol = self.camera.scale, self.view.rules.symbol_of(unit.type, unit.weapon)
        prone = is_prone(self.view, unit)
        # Machine guns are drawn as their troop type is, so a dot tells them from rifles.
        heavy = self.view.rules.weapons[unit.weapon].heavy
        dotted = heavy and symbol in ("infantry", "cavalry") and not unit.leader
        size = (unit.base[0] * scale, unit.base[1] * scale)
        self.taken += self._boxes(unit)
        for stand in unit.stands:
            centre = self.camera.pixel(stand.centre)
            look = (size, stand.facing, colour, side, symbol)
            draw_stand(self.surface, centre, *look, leader=unit.leader, prone=prone, alpha=alpha)
            for shade, share in ((theme.INK, 0.3), (theme.TEXT, 0.19)) if dotted and alpha == 255 else ():
                radius = min(min(size) * share, self.canvas.px(24 * share))
                pygame.draw.aacircle(self.surface, shade, centre, radius)
        for stand in unit.stands:
            if stand.hits and self.camera.frame.collidepoint(centre := self.camera.pixel(stand.centre)):
                self.canvas.pill(str(stand.hits), centre, 8, theme.TEXT, (170, 20, 30))

    def _strokes(self, strokes: Sequence[tuple[Pixel, Pixel]], colour: Colour, width: float) -> None:
        surface, thickness = self.canvas.surface, self.canvas.px(width)
        edges, cores = (
            [pygame.draw.aaline(surface, shade, start, end, thickness + extra) for start, end in strokes]
            for shade, extra in ((theme.INK, self.canvas.px(2)), (colour, 0))
        )
        self.canvas.touched += map(pygame.Rect.union, edges, cores)


def tint(surface: pygame.Surface, patches: Patches, within: pygame.Rect, rest: Wash = (0, 0, 0, 0)) -> None:
    """Tints patches, and the `rest` of the rectangle `within`. A later patch replaces an earlier one."""
    if within := within.clip(surface.get_clip()):
        sheet = pygame.Surface(within.size, pygame.SRCALPHA)
        if rest[3]:
            sheet.fill(rest)
        for area, wash in patches:
            pygame.draw.polygon(sheet, wash, [(x - within.left, y - within.top) for x, y in area])
        surface.blit(sheet, within)
