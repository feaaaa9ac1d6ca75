"""A story's map, with its areas, barriers and figures."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product

import pygame

from battlematrix.content.story import Barrier
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.sprite_pen import SpritePen
from battlematrix.drawing.story_background import links_of, paint, spot_in
from battlematrix.geometry.paths import between
from battlematrix.story.area_map import meetings, site_of
from battlematrix.story.descriptions import tag_of
from battlematrix.story.matrix import Figure, Matrix

_BARRED = (122, 32, 28)
_STRETCH = 1.25
_NUDGES = sorted(product(range(-8, 9), repeat=2), key=lambda nudge: math.hypot(*nudge))


class StoryMap:
    def __init__(self) -> None:
        self._painted: pygame.Surface | None = None
        self._fitted: pygame.Surface | None = None

    def ground(self, matrix: Matrix, size: tuple[int, int]) -> pygame.Surface:
        """The background at this size. Painting is slow, so a small change of size stretches the last picture."""
        if self._fitted is None or self._fitted.size != size:
            if self._painted is None or self._painted.width * _STRETCH < size[0]:
                self._painted = paint(matrix, size)
            self._fitted = pygame.transform.smoothscale(self._painted, size)
        return self._fitted

    def draw(self, canvas: Canvas, rect: pygame.Rect, matrix: Matrix, pick: Callable[[str], object]) -> None:
        canvas.surface.blit(self.ground(matrix, rect.size), rect)
        draw_markers(canvas, rect, matrix, pick)


def draw_markers(canvas: Canvas, rect: pygame.Rect, matrix: Matrix, pick: Callable[[str], object]) -> None:
    """Draws the names of the areas, the barriers and the living."""
    outer = canvas.surface.get_clip()
    canvas.surface.set_clip(rect)
    centres = {area.id: spot_in(rect, area.at) for area in matrix.areas}
    for a, b in links_of(matrix) if matrix.picture else ():
        pygame.draw.aaline(canvas.surface, theme.INK, centres[a], centres[b], canvas.px(2))
    standing = [barrier for barrier in matrix.barriers.values() if barrier.layers]
    taken: list[pygame.Rect] = []
    fights = meetings(matrix)
    for area in matrix.areas:
        x, y = centres[area.id]
        here = [figure for figure in matrix.living if figure.area == area.id]
        guards = [b for b in standing if b.kind == "defence" and site_of(matrix, b) == area.id]
        y -= canvas.px(9) * (min(len(here), 4) + len(guards))
        fill = theme.GOLD if area.id in fights else theme.TEXT
        taken.append(canvas.pill(area.name + " ⚔" * (area.id in fights), (x, y), 12, theme.INK, fill))
        y = taken[-1].bottom + canvas.px(10)
        for guard in guards:
            taken.append(canvas.pill(_label(guard), (x, y), 9, theme.TEXT, _BARRED))
            y += taken[-1].height + canvas.px(4)
        for place, figure in enumerate(here):
            across = len(here) > 4
            aside, down = across * canvas.px(46) * (place % 2 * 2 - 1), place // (1 + across)
            at = (x + aside, y + canvas.px(19) * down)
            tag = _draw_figure(canvas, matrix, figure, at, canvas.px(64 if across else 170))
            canvas.zone(tag, figure.name, partial(pick, figure.id))
            taken.append(tag)
    for barrier in standing:
        if barrier.between:
            middle = between(centres[barrier.between[0]], centres[barrier.between[1]], 0.5)
            spot = _clear_spot(canvas, canvas.pill_size(_label(barrier), 9), middle, taken)
            taken.append(canvas.pill(_label(barrier), spot, 9, theme.TEXT, _BARRED))
    canvas.surface.set_clip(outer)


def _label(barrier: Barrier) -> str:
    return f"{'✕' * barrier.layers} {barrier.name}"


def _clear_spot(canvas: Canvas, size: tuple[int, int], middle: Pixel, taken: list[pygame.Rect]) -> Pixel:
    """A place for a label near the middle of a path, where it covers no other label, or else covers least."""
    best, least = (0, 0), math.inf
    for across, down in _NUDGES:
        at = pygame.Vector2(across, down) * canvas.px(6) + middle
        box = pygame.Rect((0, 0), size).move_to(center=at).clamp(canvas.surface.get_clip())
        room = box.inflate(canvas.px(4), canvas.px(4))
        covered = sum(math.prod(room.clip(taken[each]).size) for each in room.collidelistall(taken))
        if covered < least:
            best, least = box.center, covered
        if not covered:
            break
    return best


def _draw_figure(canvas: Canvas, matrix: Matrix, figure: Figure, at: Pixel, most: int) -> pygame.Rect:
    words = tag_of(figure)
    width = min(canvas.width_of(words, 10, True), most)
    tag = pygame.Rect(0, 0, width + canvas.px(26), canvas.px(17)).move_to(center=at)
    tag.clamp_ip(canvas.surface.get_clip())
    canvas.panel(tag, theme.INK, 8)
    colour = matrix.player(figure.controller).colour
    draw_pawn(canvas, (tag.left + canvas.px(10), tag.centery), colour, bool(figure.troops))
    canvas.text(words, (tag.left + canvas.px(20), tag.centery), 10, bold=True, anchor="midleft", within=width)
    return tag


def draw_pawn(canvas: Canvas, at: Pixel, colour: str, flag: bool = False) -> None:
    pen, paint = SpritePen(canvas.px(8)), pygame.Color(colour)
    pen.place(unit=canvas.px(7))
    ink = (paint.r, paint.g, paint.b)
    if flag:
        pen.box(theme.TEXT, -0.7, -0.9, -0.55, 0.95)
        pen.polygon(ink, [(-0.55, -0.9), (0.9, -0.9), (0.55, -0.35), (0.9, 0.2), (-0.55, 0.2)])
    else:
        pen.polygon(ink, [(-0.7, 0.9), (-0.2, -0.3), (0.2, -0.3), (0.7, 0.9)])
        pen.disc(ink, (0, -0.5), 0.42)
    sprite = pen.finish()
    canvas.surface.blit(sprite, sprite.get_rect(center=at))


def story_picture(matrix: Matrix, size: tuple[int, int] = (1600, 900)) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size), scale=size[0] / 800)
    StoryMap().draw(canvas, canvas.surface.get_rect(), matrix, str)
    return canvas.surface
