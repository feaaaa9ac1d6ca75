"""Grounds and cards, as JPEG files for phones."""

from collections.abc import Mapping, Sequence

import pygame

from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.content.table_picture import encode
from battlematrix.drawing import story_background, theme
from battlematrix.drawing.cards.faces import draw_card_face
from battlematrix.drawing.snapshot import as_picture
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.story.matrix import Matrix

_CARD = (250, 320)


def ground_jpeg(
    table: Table, features: Sequence[Feature], kinds: Mapping[str, TerrainKind], pixels: int
) -> bytes:
    """`pixels` is the length of the longer side."""
    scale = pixels / max(table.width, table.depth)
    size = (max(1, round(table.width * scale)), max(1, round(table.depth * scale)))
    return _jpeg(GroundPainter(table, features, kinds).paint(size, (0, 0), scale))


def story_ground_jpeg(matrix: Matrix, size: tuple[int, int]) -> bytes:
    return _jpeg(story_background.paint(matrix, size))


def card_jpeg(key: str, name: str, points: int) -> bytes:
    picture = pygame.Surface(_CARD)
    picture.fill(theme.PANEL)
    draw_card_face(picture, picture.get_rect(), key, name, points)
    return _jpeg(picture)


def _jpeg(picture: pygame.Surface) -> bytes:
    return encode(as_picture(picture).convert("RGB"), "JPEG", quality=82)
