"""Cards, counters and maps, as images for printed kits, reports and phones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame
from PIL import Image

from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import contents
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.cards.faces import draw_card_back, draw_card_face
from battlematrix.drawing.colour_mixing import IVORY, Colour
from battlematrix.drawing.pieces.sprites import draw_counter
from battlematrix.drawing.snapshot import as_picture
from battlematrix.drawing.story_map import StoryMap, draw_markers
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.grid import draw_grid
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.ground_patches import GroundPatches
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.scene import draw_scene, draw_zone, mark
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.story.matrix import Matrix

_CROWDED = 100
"""Pieces on a small map. Their names would hide them, so only what is hidden is marked."""


Size = tuple[int, int]


@dataclass(frozen=True)
class MapOptions:
    size: Size
    text: float
    """The size of labels, in pixels."""
    grid: bool = False
    brief: bool = False
    """For small maps that are to be compared: bare names, and whatever is hidden stands out."""
    marks: Sequence[LogLine] = ()
    zoom: float = 1
    shift: tuple[float, float] = (0, 0)
    """Across and down, from 0 to 1 of the way that the zoom allows."""


def map_size(view: View, longest: int) -> Size:
    table = view.field.table
    width, depth = table.width + 1.2, table.depth + 1.2
    scale = longest / max(width, depth)
    return (max(longest // 6, round(width * scale)), max(longest // 6, round(depth * scale)))


def card_face(key: str, name: str, points: int | None, size: Size, backdrop: Colour = IVORY) -> Image.Image:
    card = _sheet(size, backdrop)
    draw_card_face(card, card.get_rect(), key, name, points)
    return as_picture(card)


def card_back(size: Size) -> Image.Image:
    card = _sheet(size, IVORY)
    # Without its outline, which would mark any card whose back is printed a little askew.
    whole = card.get_rect().inflate(-size[0] // 25, -size[0] // 25)
    card.set_clip(whole.inflate(-size[0] // 16, -size[0] // 16))
    draw_card_back(card, whole)
    return as_picture(card)


def counter(colour: str, side: int, pixels: int) -> Image.Image:
    """An unlabelled counter that fills a square."""
    sheet = _sheet((pixels, pixels), (255, 255, 255))
    middle = (pixels / 2, pixels / 2)
    draw_counter(sheet, middle, pixels / 2, colour, side, "")
    # Its shadow would be cut off.
    pygame.draw.circle(sheet, "white", middle, pixels, pixels // 2 - 1)
    return as_picture(sheet)


class BattleMaps:
    """Maps of one table: its ground as in `view`, and transparent layers of pieces to lay over that."""

    def __init__(self, view: View) -> None:
        self._field = view.field
        self._patches = GroundPatches(view.field)

    def ground(self, size: Size) -> Image.Image:
        canvas = Canvas(pygame.Surface(size))
        GroundCache(self._field).draw(canvas, Camera(self._field.table, canvas.surface.get_rect()))
        return as_picture(canvas.surface)

    def pieces(self, view: View, framing: MapOptions) -> Image.Image:
        canvas = Canvas(pygame.Surface(framing.size, pygame.SRCALPHA), scale=framing.text / Tag.size)
        (width, height), spare = framing.size, framing.zoom - 1
        corner = (-framing.shift[0] * spare * width, -framing.shift[1] * spare * height)
        frame = pygame.Rect(corner, (width * framing.zoom, height * framing.zoom))
        sketch = Sketch(canvas, Camera(view.field.table, frame), view)
        self._patches.draw(canvas.surface, sketch.camera, view.field)
        for side in view.sides if view.round == 0 else ():
            draw_zone(sketch, side.id)
        if framing.grid:
            draw_grid(sketch)
        for line in framing.marks:
            mark(sketch, line)
        draw_scene(sketch)
        if framing.brief:
            tags = [replace(_brief_tag(sketch, piece), parts=sketch.parts(piece)) for piece in view.pieces]
            if len(tags) > _CROWDED:
                hidden = [tag for tag in tags if tag.urgent]
                tags = [replace(tag, text="?" if tag.text == "?" else "•", size=6) for tag in hidden]
            sketch.tags = sorted(tags, key=lambda tag: tag.colour == theme.DIM)
        draw_tags(sketch)
        return as_picture(canvas.surface)


def story_ground(matrix: Matrix, size: Size) -> Image.Image:
    return as_picture(StoryMap().ground(matrix, size)).convert("RGB")


def story_figures(matrix: Matrix, size: Size) -> Image.Image:
    """A transparent layer with the names of the areas, the barriers and the living."""
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale=size[0] / 720)
    draw_markers(canvas, canvas.surface.get_rect(), matrix, str)
    return as_picture(canvas.surface)


def _brief_tag(sketch: Sketch, piece: Piece) -> Tag:
    around = sketch.around(piece)
    if isinstance(piece, Unit):
        if is_disordered(sketch.view, piece, piece):
            return Tag(piece.name, around, theme.INK, theme.WARNING, 9)
        return Tag(piece.name, around, size=9)
    if piece.secret is None:
        return Tag("?", around, theme.INK, theme.GOLD, urgent=True)
    if piece.units:
        return Tag(contents(piece), around, theme.INK, theme.SECRET, urgent=True)
    return Tag("dummy", around, theme.DIM, size=8)


def _sheet(size: Size, colour: Colour) -> pygame.Surface:
    sheet = pygame.Surface(size)
    sheet.fill(colour)
    return sheet
