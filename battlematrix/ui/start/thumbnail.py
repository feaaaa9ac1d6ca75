"""A scenario's picture on the start screen: the middle of its table, filling the top of a card."""

import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from battlematrix.content.scenario import Scenario
from battlematrix.disk.atomic_write import write_whole
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.pausable_work import PausableWork
from battlematrix.drawing.table.camera import Camera
from battlematrix.progress import importing, may_pause
from battlematrix.release import VERSION
from battlematrix.ui.settings import cache_folder

_STRETCH = 1.2
"""A picture is stretched by up to this much before it is painted again, since painting is slow."""
_LONGEST = 2400
_SEAL = hashlib.sha256().digest_size


class Thumbnail:
    def __init__(self, source: Path, scenario: Scenario) -> None:
        self._source, self._scenario = source, scenario
        self._to_paint: Camera | None = None
        self._painting: PausableWork[pygame.Surface] | None = None
        self._table: pygame.Surface | None = None
        self._cropped: pygame.Surface | None = None

    def prepare(self, keep: bool = True) -> None:
        """Begins on a picture that was not in the cache."""
        if (camera := self._to_paint) is None:
            return
        with importing("Getting ready"):
            from battlematrix.ui.start.thumbnail_painting import paint

        cache = ThumbnailCache(self._source, self._scenario, camera.frame.size) if keep else None
        work = partial(paint, self._scenario, camera)
        self._to_paint, self._painting = None, PausableWork(partial(cache.made_by, work) if cache else work)

    def draw(self, canvas: Canvas, frame: pygame.Rect) -> None:
        """With no time limit, the disk cache is not used."""
        table, budget = self._scenario.table, canvas.budget
        scale = max(frame.width / table.width, frame.height / table.depth)
        scale = min(scale, _LONGEST / max(table.width, table.depth))
        too_small = self._table is None or self._table.width * _STRETCH < table.width * scale
        if too_small and not (self._painting or self._to_paint) and budget.has_time():
            whole = pygame.Rect(0, 0, max(60, table.width * scale), max(60, table.depth * scale))
            if not budget.unlimited and (
                kept := ThumbnailCache(self._source, self._scenario, whole.size).fetch()
            ):
                self._table, self._cropped = kept, None
            else:
                self._to_paint = Camera.fixed(table, whole, scale)
        if budget.unlimited:
            self.prepare(keep=False)
        if self._painting and (picture := self._painting.go_on(budget)):
            self._table, self._painting, self._cropped = picture, None, None
        canvas.moving |= self._to_paint is not None
        if self._table:
            if self._cropped is None or self._cropped.size != frame.size:
                self._cropped = _cropped(self._table, frame.size, canvas.px(9))
            canvas.surface.blit(self._cropped, frame)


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

    def made_by(self, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        """A new picture, which is kept."""
        picture = paint()
        may_pause()
        self.keep(picture)
        may_pause()
        return picture

    def keep(self, picture: pygame.Surface) -> None:
        pixels = pygame.image.tobytes(picture, "RGB")
        with suppress(OSError):
            write_whole(self._file, self._seal(pixels) + pixels, overwrite=True)

    def _seal(self, pixels: bytes) -> bytes:
        return hashlib.sha256(self._of + pixels).digest()
