"""The bundled typeface."""

import io
from functools import cache, lru_cache

import pygame

from battlematrix.content import bundled_files


def font(size: int, bold: bool = False) -> pygame.font.Font:
    try:
        (face := _font(max(1, size), bold)).size("")
    except pygame.error:
        # A font dies with pygame.quit(), and stays dead when pygame is started again.
        _font.cache_clear()
        return _font(max(1, size), bold)
    return face


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    # From memory, since each size would otherwise hold a file open, and a Mac allows only 256.
    return pygame.font.Font(io.BytesIO(_file(bold)), size)


@cache
def _file(bold: bool) -> bytes:
    return (bundled_files.DATA / "assets" / "fonts" / f"DejaVuSans{'-Bold' * bold}.ttf").read_bytes()
