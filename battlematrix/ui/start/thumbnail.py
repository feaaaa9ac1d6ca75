"""A scenario's picture on the start screen: the middle of its table, filling the top of a card."""

import hashlib
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame

from battlematrix.content.scenario import Scenario
from battlematrix.disk.atomic_write import write_whole
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.table.camera import Camera
from battlematrix.engine.seats import TABLE
from battlematrix.release import VERSION
from battlematrix.ui.settings import cache_folder

_STRETCH = 1.2
"""A picture is stretched by up to this much before it is painted again, since painting is slow."""
_LONGEST = 2400
_SEAL = hashlib.sha256().digest_size


class Thumbnail:
    def __init__(self, source: Path, scenario: Scenario) -> None:
        self._source, self._scenario = source, scenario
        self._painting: Iterator[pygame.Surface | None] | None = None
        self._budget = FrameBudget()
        self._table: pygame.Surface | None = None
        self._cropped: pygame.Surface | None = None

    def draw(self, canvas: Canvas, frame: pygame.Rect) -> None:
        table = self._scenario.table
        scale = max(frame.width / table.width, frame.height / table.depth)
        scale = min(scale, _LONGEST / max(table.width, table.depth))
        if not self._painting and (self._table is None or self._table.width * _STRETCH < table.width * scale):
            whole = pygame.Rect(0, 0, max(60, table.width * scale), max(60, table.depth * scale))
            self._painting = self._paint(Camera.fixed(table, whole, scale))
        if self._painting and canvas.budget.has_time():
            self._budget = canvas.budget.renewed()
            if picture := next(self._painting):
                self._table, self._painting, self._cropped = picture, None, None
            else:
                canvas.moving = True
        if self._table:
            if self._cropped is None or self._cropped.size != frame.size:
                self._cropped = _cropped(self._table, frame.size, canvas.px(9))
            canvas.surface.blit(self._cropped, frame)

    def _paint(self, camera: Camera) -> Iterator[pygame.Surface | None]:
        """Yields None in each frame until the picture is finished. With no time limit, the disk cache is not used."""
        size = camera.frame.size
        kept = None if self._budget.unlimited else ThumbnailCache(self._source, self._scenario, size)
        if kept and (picture := kept.fetch()):
            yield picture
            return
        # Only now, since they bring in most of the game.
        from battlematrix.battle.game import Game
        from battlematrix.drawing.snapshot import draw_troops
        from battlematrix.drawing.table.ground_cache import GroundCache

        view = Game.new(self._scenario, seed=0).view(TABLE)
        backdrop = GroundCache(view.field)
        if kept:
            yield None
        while True:
            canvas = Canvas(pygame.Surface(size))
            canvas.scale, canvas.budget = max(size) / 1280, self._budget
            backdrop.draw(canvas, camera)
            if not canvas.budget.ran_out:
                break
            yield None
        draw_troops(canvas, camera, view, marked=False)
        if kept:
            yield None
            kept.keep(canvas.surface)
        yield canvas.surface


def _cropped(table: pygame.Surface, size: tuple[int, int], corner: int) -> pygame.Surface:
    middle = pygame.Rect((0, 0), size).fit(table.get_rect())
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(pygame.transform.smoothscale(table.subsurface(middle), size))
    mask = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(mask, "white", mask.get_rect(height=size[1] + corner), border_radius=corner)
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    return picture


class ThumbnailCache:
    """A scenario's thumbnail on disk: raw pixels, with a checksum that fails on damage or a changed scenario."""

    def __init__(self, source: Path, scenario: Scenario, size: tuple[int, int]) -> None:
        self._file = cache_folder() / f"{zlib.crc32(os.fsencode(source)):08x}.pixels"
        self._of, self._size = f"{VERSION} {size} {scenario.model_dump_json()}".encode(errors="replace"), size

    def fetch(self) -> pygame.Surface | None:
        with suppress(OSError):
            data = self._file.read_bytes()
            if data[:_SEAL] == self._seal(pixels := data[_SEAL:]):
                picture = pygame.Surface(self._size)
                picture.blit(pygame.image.frombytes(pixels, self._size, "RGB"))
                return picture
        return None

    def keep(self, picture: pygame.Surface) -> None:
        pixels = pygame.image.tobytes(picture, "RGB")
        with suppress(OSError):
            write_whole(self._file, self._seal(pixels) + pixels, overwrite=True)

    def _seal(self, pixels: bytes) -> bytes:
        return hashlib.sha256(self._of + pixels).digest()
