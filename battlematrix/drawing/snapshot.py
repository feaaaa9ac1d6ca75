"""A still picture of a view, for the start screen and for `show`. It needs no display."""

import pygame
from PIL import Image

from battlematrix.battle.view import View
from battlematrix.content.picture_encoding import encode
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.drawing.table.piece_labels import draw_tags
from battlematrix.drawing.table.scene import draw_scene, draw_zone
from battlematrix.drawing.table.shape_drawing import Sketch

_LONG_SIDE = 1600


def picture_of(view: View, size: tuple[int, int]) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size), scale=max(size) / 1280)
    camera = Camera(view.field.table, canvas.surface.get_rect())
    GroundCache(view.field).draw(canvas, camera)
    draw_troops(canvas, camera, view)
    return canvas.surface


def draw_troops(canvas: Canvas, camera: Camera, view: View, marked: bool = True) -> None:
    """Draws the pieces and objectives and, if `marked`, their names and the deployment zones."""
    sketch = Sketch(canvas, camera, view)
    for side in view.sides if marked and view.round == 0 else ():
        draw_zone(sketch, side.id)
    draw_scene(sketch)
    if marked:
        draw_tags(sketch)


def png_of(view: View) -> bytes:
    table = view.field.table
    scale = _LONG_SIDE / max(table.width, table.depth)
    picture = picture_of(view, (max(200, round(table.width * scale)), max(200, round(table.depth * scale))))
    return as_png(picture)


def as_png(picture: pygame.Surface) -> bytes:
    # SDL's own writer takes four times as long.
    return encode(as_picture(picture), "PNG", compress_level=2)


def as_picture(surface: pygame.Surface) -> Image.Image:
    if surface.get_flags() & pygame.SRCALPHA:
        return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
