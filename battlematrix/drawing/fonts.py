"""The bundled typeface, with installed ones for the characters that it lacks."""

import io
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame
from pygame.typing import ColorLike

from battlematrix.content import bundled_files
from battlematrix.drawing.typesetting import is_plain

if TYPE_CHECKING:
    from battlematrix.drawing.shaped_text import ShapedLine


class Font:
    """One size and weight. It measures and draws a line in any script, with the calls of pygame's own."""

    def __init__(self, size: int, bold: bool) -> None:
        pygame.font.init()
        # From memory, since each size would otherwise hold a file open, and a Mac allows only 256.
        self._plain, self._bold = pygame.Font(io.BytesIO(_file(bold)), size), bold

    def size(self, text: str) -> tuple[int, int]:
        return self._plain.size(text) if is_plain(text) else (self._shaped(text).width, self.get_height())

    def get_height(self) -> int:
        return self._plain.get_height()

    def render(
        self, text: str, smooth: bool, colour: ColorLike, fill: ColorLike | None = None
    ) -> pygame.Surface:
        if is_plain(text):
            return self._plain.render(text, smooth, colour, fill)
        return self._shaped(text).render(colour, fill)

    def edges(self, text: str) -> list[tuple[float, float]]:
        """The x at which each character begins, and at which it ends. Right to left, it begins on its right."""
        if is_plain(text):
            return list(pairwise(self._plain.size(text[:n])[0] for n in range(len(text) + 1)))
        return self._shaped(text).edges()

    def _shaped(self, text: str) -> "ShapedLine":
        from battlematrix.drawing.shaped_text import ShapedLine

        return ShapedLine(text, self._plain, self._bold)


def font(size: int, bold: bool = False) -> Font:
    try:
        (face := _font(max(1, size), bold)).size("")
    except pygame.error:
        # A font dies with pygame.quit(), and stays dead when pygame is started again.
        _font.cache_clear()
        return _font(max(1, size), bold)
    return face


_font = lru_cache(maxsize=64)(Font)


@cache
def _file(bold: bool) -> bytes:
    return (bundled_files.DATA / "assets" / "fonts" / f"DejaVuSans{'-Bold' * bold}.ttf").read_bytes()
