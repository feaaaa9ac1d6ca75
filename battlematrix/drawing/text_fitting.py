"""Fitting text into a small space."""

import re

import pygame

from battlematrix.drawing.colour_mixing import Colour
from battlematrix.drawing.fonts import font
from battlematrix.drawing.typesetting import printed
from battlematrix.drawing.typesetting.line_breaks import shortened, words_of

_SQUEEZE = 0.72
"""The typeface is wide, and reads better narrowed this far than made smaller."""
_LEADING = 1.02
_TAILS = 0.15
"""Room for the letters that hang below the last line."""
_SMALLEST = 6


def fitted_text(text: str, colour: Colour, room: tuple[int, int], size: int) -> pygame.Surface:
    """Renders bold, centred text no larger than `room`: narrowed, then wrapped or shrunk, and at last cut short."""
    width, height = max(1, room[0]), max(1, room[1])
    text = " ".join(printed(" ".join(text.split())).split())
    lines, size = _fitted(text, width, height, max(1, size))
    pitch = round(size * _LEADING)
    picture = pygame.Surface((width, height), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for number, line in enumerate(lines):
        words = font(size, bold=True).render(line, True, colour)
        if words.width > width:
            words = pygame.transform.smoothscale(words, (width, words.height))
        middle = height / 2 + (number - (len(lines) - 1) / 2) * pitch
        picture.blit(words, ((width - words.width) // 2, int(middle - words.height / 2)))
    return picture


def _fitted(text: str, width: int, height: int, largest: int) -> tuple[list[str], int]:
    smallest = min(largest, max(_SMALLEST, largest // 2))
    for size in range(largest, smallest - 1, -1):
        lines = _wrapped(text, size, width)
        rows = max(1, int((height - size * _TAILS) / round(size * _LEADING)))
        if len(lines) <= rows and all(_fits(line, size, width) for line in lines):
            return lines, size
    lines = [*lines[: rows - 1], " ".join(lines[rows - 1 :])]
    return [_cut(line, smallest, width) for line in lines], smallest


def _wrapped(text: str, size: int, width: int) -> list[str]:
    lines = [""]
    for word in (word for part in re.split(r"(?<=[/-])", text) for word in words_of(part)):
        if lines[-1] and not _fits((lines[-1] + word).strip(), size, width):
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines]


def _cut(line: str, size: int, width: int) -> str:
    return shortened(line, width / _SQUEEZE, lambda text: font(size, bold=True).size(text)[0])


def _fits(line: str, size: int, width: int) -> bool:
    return font(size, bold=True).size(line)[0] * _SQUEEZE <= width
