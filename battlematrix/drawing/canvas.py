"""The surface of one frame, with text, panels and buttons. Buttons that are drawn also take the clicks and keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.fonts import font
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.image_cache import cache_images
from battlematrix.drawing.theme import Colour
from battlematrix.drawing.typesetting import is_plain
from battlematrix.drawing.typesetting.line_breaks import shortened, wrapped
from battlematrix.interaction.panels import Button, Command

Pixel = tuple[float, float]

_PILL_LETTERS = 56
_SMALL_PANEL = 25_000
"""Pixels, up to which a panel is copied from a cached picture."""


class TextInput(Protocol):
    """A box that takes the keyboard while it is being typed in."""

    active: bool
    replaces: bool
    command_line: bool

    def type(self, text: str) -> None: ...

    def compose(self, text: str) -> None: ...

    def take_key(self, name: str) -> bool: ...

    def point(self, pixel: Pixel, selecting: bool = False, doubled: bool = False) -> None: ...

    def finish(self) -> None: ...


@dataclass(frozen=True)
class Zone:
    """A rectangle that takes clicks in this frame."""

    rect: pygame.Rect
    label: str
    press: Command
    box: TextInput | None = None
    """The text box that it is, if any."""
    grab: Callable[[Pixel], Callable[[Pixel], object]] | None = None
    """For one that is dragged. It is given the press, and returns what follows the pointer."""


class Canvas:
    """One frame. Sizes of text and arguments of `px` are for a 1280×720 window, and grow with it."""

    px: Callable[[float], int]

    def __init__(
        self,
        surface: pygame.Surface,
        mouse: Pixel = (-1, -1),
        now: float = 0,
        scale: float = 0,
        density: float = 1,
    ) -> None:
        self.surface = surface
        self.mouse = mouse
        self.now = now
        self.density = density
        """The window's pixels to a point."""
        fit = min(surface.width / 1280, surface.height / 720) / density
        self.scale = scale or density * min(fit, 1 + (fit - 1) * 0.8)
        self.say: Callable[[str], str] = str
        self.zones: list[Zone] = []
        self.keys: dict[str, Command] = {}
        self.typing: TextInput | None = None
        """The text box that has the keyboard."""
        self.moving = False
        """Something drawn is animated, so another frame is wanted soon."""
        self.budget = FrameBudget()
        self.touched: list[pygame.Rect] = []
        """What has been drawn over a table's `Underlay`, and must be wiped off for the next frame."""

    @property
    def scale(self) -> float:
        return self._scale

    @scale.setter
    def scale(self, scale: float) -> None:
        self._scale, self.px = scale, _in_pixels(scale)

    def width_of(self, text: str, size: int = 14, bold: bool = False) -> int:
        return _width(self.say(text), self.px(size), bold)

    def line_height(self, size: int = 14) -> int:
        return self.px(size * 1.32)

    def text(
        self,
        text: str,
        at: Pixel,
        size: int = 14,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        anchor: str = "topleft",
        within: float | None = None,
    ) -> pygame.Rect:
        """One line, cut short with an ellipsis if wider than `within`."""
        limit = None if within is None else int(within)
        picture = _rendered(self.say(text), self.px(size), bold, colour, limit)
        rect = picture.get_rect(**{anchor: (round(at[0]), round(at[1]))})
        self.surface.blit(picture, rect)
        return rect

    def wrap(
        self, text: str, width: float, size: int = 14, bold: bool = False, most: int | None = None
    ) -> tuple[str, ...]:
        """Text that needs more than `most` lines is cut, and ends in an ellipsis."""
        lines = _wrapped(self.say(text), self.px(size), bold, int(width))
        if most is None or len(lines) <= most:
            return lines
        kept = lines[:most]
        return (*kept[:-1], *(f"{last.rpartition(' ')[0] or last[:-1]}…" for last in kept[-1:]))

    def lines(
        self,
        lines: tuple[str, ...],
        at: Pixel,
        size: int = 14,
        colour: Colour = theme.TEXT,
        bold: bool = False,
    ) -> int:
        """Draws what `wrap` gave, and returns the y below it."""
        y = round(at[1])
        for line in lines:
            self.surface.blit(_rendered(line, self.px(size), bold, colour, None), (at[0], y))
            y += self.line_height(size)
        return y

    def panel(self, rect: pygame.Rect, colour: Colour = theme.PANEL, radius: float = 9) -> None:
        corner = min(self.px(radius), rect.width // 2, rect.height // 2)
        if corner < 1:
            return
        if rect.width * rect.height <= _SMALL_PANEL:
            self.surface.blit(_capsule(rect.size, corner, colour), rect)
        else:
            _draw_rounded(self, rect, corner, colour)

    def fill(self, rect: pygame.Rect, colour: Colour) -> None:
        if rect:
            # pygame fills a polygon five times as fast as SDL fills a rectangle.
            left, top, right, bottom = rect.left, rect.top, rect.right - 1, rect.bottom - 1
            pygame.draw.polygon(
                self.surface, colour, [(left, top), (right, top), (right, bottom), (left, bottom)]
            )

    def pill_size(self, text: str, size: int = 11) -> tuple[int, int]:
        width = min(self.width_of(text, size, True), self.px(size * _PILL_LETTERS))
        return width + self.px(size), self.px(size * 1.6)

    def pill(
        self, text: str, centre: Pixel, size: int = 11, colour: Colour = theme.TEXT, fill: Colour = theme.INK
    ) -> pygame.Rect:
        words = _rendered(self.say(text), self.px(size), True, colour, self.px(size * _PILL_LETTERS))
        picture = _pill(words, self.px(size), self.px(size * 1.6), fill, not self.surface.get_masks()[3])
        rect = picture.get_rect(center=(round(centre[0]), round(centre[1]))).clamp(self.surface.get_clip())
        self.touched.append(self.surface.blit(picture, rect))
        return rect

    def button_width(self, button: Button) -> int:
        return _button_width(self.say(button.label), button.key, button.primary, self._scale)

    def button(self, rect: pygame.Rect, button: Button, fill: Colour = theme.RAISED) -> None:
        hovered = button.enabled and rect.collidepoint(self.mouse)
        ink: Colour = theme.TEXT if button.enabled else theme.FAINT
        faint: Colour = theme.DIM if button.enabled else theme.FAINT
        if button.enabled and button.primary:
            fill, ink, faint = theme.BRIGHT_GOLD if hovered else theme.GOLD, theme.INK, (92, 74, 24)
        elif button.on:
            fill, ink, faint = theme.TEXT, theme.INK, theme.RAISED
        elif hovered:
            fill = theme.HOVERED
        self.panel(rect, fill, 7)
        size = 14 if button.primary else 13
        key = self.width_of(button.key, 11) + self.px(7) if button.key else 0
        room = min(self.width_of(button.label, size, button.primary), rect.width - key - self.px(12))
        at = (rect.centerx - (room + key) / 2, rect.centery)
        label = self.text(button.label, at, size, ink, bold=button.primary, anchor="midleft", within=room)
        if button.key:
            at = (label.right + self.px(7), rect.centery + self.px(1))
            self.text(button.key, at, 11, faint, anchor="midleft")
        if button.enabled:
            self.zone(rect, button.label, button.press, button.key)

    def zone(self, rect: pygame.Rect, label: str, press: Command, key: str = "") -> None:
        self.zones.append(Zone(rect.clip(self.surface.get_clip()), label, press))
        if key:
            self.keys[key] = press

    def veil(self, rect: pygame.Rect, alpha: int = 170) -> None:
        self.touched.append(self.surface.fill((255 - alpha,) * 3, rect, special_flags=pygame.BLEND_RGB_MULT))


@lru_cache(maxsize=8)
def _in_pixels(scale: float) -> Callable[[float], int]:
    """A function that scales sizes to pixels. It is cached, since a frame calls it a thousand times."""
    return lru_cache(maxsize=512)(lambda size: max(1, round(size * scale)))


@lru_cache(maxsize=1024)
def _button_width(label: str, key: str, primary: bool, scale: float) -> int:
    px = _in_pixels(scale)
    for_key = _width(key, px(11), False) + px(7) if key else 0
    return _width(label, px(14 if primary else 13), primary) + for_key + px(20)


@lru_cache(maxsize=4096)
def _width(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(text)[0]


@cache_images(1_000_000)
def _capsule(size: tuple[int, int], corner: int, colour: Colour) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale=1)
    _draw_rounded(canvas, canvas.surface.get_rect(), min(corner, size[0] // 2, size[1] // 2), colour)
    return canvas.surface


@lru_cache(maxsize=256)
def _pill(words: pygame.Surface, margin: int, height: int, fill: Colour, packed: bool) -> pygame.Surface:
    """A packed picture is quicker to copy, but its edges are right only on an opaque surface."""
    picture = _capsule((words.width + margin, height), margin, fill).copy()
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    picture.set_alpha(255, pygame.RLEACCEL * packed)
    return picture


def _draw_rounded(canvas: Canvas, rect: pygame.Rect, corner: int, colour: Colour) -> None:
    disc, ends = _disc(corner, colour), rect.inflate(-2 * corner, 0).move_to(height=corner)
    for y, v in ((rect.top, 0), (rect.bottom - corner, corner)):
        canvas.fill(ends.move_to(top=y), colour)
        for x, u in ((rect.left, 0), (rect.right - corner, corner)):
            canvas.surface.blit(disc, (x, y), (u, v, corner, corner))
    canvas.fill(rect.inflate(0, -2 * corner), colour)


@cache_images(5_000_000)
def _rendered(text: str, size: int, bold: bool, colour: Colour, within: int | None) -> pygame.Surface:
    face = font(size, bold)
    if within is not None:
        text = shortened(text, within, lambda part: _width(part, size, bold))
    # SDL refuses to render text that has no width.
    if not _width(text, size, bold):
        return pygame.Surface((0, face.get_height()))
    return face.render(text, True, colour)


@lru_cache(maxsize=2048)
def _wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        if not is_plain(paragraph):
            lines += wrapped(paragraph, width, lambda word: _width(word, size, bold))
            continue
        line = ""
        for word in paragraph.split(" "):
            if line and _width(f"{line} {word}", size, bold) <= width:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and _width(line, size, bold) > width:
                cut = next(n for n in range(2, len(line) + 1) if _width(line[:n], size, bold) > width) - 1
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def _disc(radius: int, colour: Colour) -> pygame.Surface:
    large = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.circle(large, colour, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))
