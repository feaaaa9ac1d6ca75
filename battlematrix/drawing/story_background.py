"""What lies under a story's map: its own picture, a floor plan, or country painted from its areas."""

import math
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pygame

from battlematrix.content.base_model import Point
from battlematrix.content.loading import load_ruleset
from battlematrix.content.picture_encoding import picture_from_base64
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.drawing.homography import corners_of
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.geometry.island import Island
from battlematrix.geometry.paths import between
from battlematrix.story.matrix import Matrix

_INCHES = 52
_PATCHES = {"woods": "woods", "hill": "hill", "marsh": "marsh", "lake": "water", "fields": "crops"}
_HOUSES = {"town": 6, "fort": 3, "house": 2, "fields": 2}
_RUGS = ((112, 44, 46), (44, 70, 98), (58, 84, 66), (92, 60, 92))
_WALL, _BOARDS, _GLASS = (38, 28, 24), (132, 96, 62), (86, 122, 92)


def links_of(matrix: Matrix) -> list[tuple[str, str]]:
    return sorted({(min(a.id, b), max(a.id, b)) for a in matrix.areas for b in a.next_to if b != a.id})


def spot_in(rect: pygame.Rect, at: Point) -> Point:
    return (rect.left + rect.width * at[0] / 100, rect.top + rect.height * at[1] / 100)


def paint(matrix: Matrix, size: tuple[int, int]) -> pygame.Surface:
    if matrix.picture and (image := picture_from_base64(matrix.picture)):
        return pygame.transform.smoothscale(pygame.image.frombytes(image.tobytes(), image.size, "RGB"), size)
    if matrix.map == "plan":
        return _plan(matrix, size)
    table = Table(width=_INCHES, depth=_INCHES * size[1] / size[0])
    picture = GroundPainter(table, _scenery(matrix, table), _kinds()).paint(size, (0, 0), size[0] / _INCHES)
    if matrix.map == "snow":
        colours = pygame.surfarray.array3d(picture).astype(np.float32)
        light = np.clip(colours.mean(axis=2, keepdims=True) * 2.05, 0, 255) * (0.95, 0.98, 1.04)
        pygame.surfarray.blit_array(picture, np.clip(0.84 * light + 0.16 * colours, 0, 255).astype(np.uint8))
    return picture


@cache
def _kinds() -> dict[str, TerrainKind]:
    return load_ruleset("battle-matrix").terrain


def _scenery(matrix: Matrix, table: Table) -> list[Feature]:
    chance = Random(matrix.name)

    def inches(at: Point) -> Point:
        return (table.width * at[0] / 100, table.depth * at[1] / 100)

    def patch(kind: str, at: Point, size: float, level: int = 1) -> Feature:
        turns = [(step * math.pi / 7, size * chance.uniform(0.88, 1.12)) for step in range(14)]
        area = tuple((at[0] + 1.4 * far * math.cos(way), at[1] + far * math.sin(way)) for way, far in turns)
        return Feature(kind=kind, area=area, level=level)

    centres = {area.id: inches(area.at) for area in matrix.areas}
    features = [Feature(kind="road", line=(centres[a], centres[b]), width=0.6) for a, b in links_of(matrix)]
    island = None
    if matrix.map == "island" and centres:
        island = Island([patch("water", at, 5.2).area for at in centres.values()])
        features += [Feature(kind="water", area=sea) for sea in island.seas()]
    if len(matrix.river) > 1:
        bends = [inches(at) for at in matrix.river]
        for _ in range(2):
            cuts = [between(a, b, share) for a, b in pairwise(bends) for share in (0.25, 0.75)]
            bends = [bends[0], *cuts, bends[-1]]
        features.append(Feature(kind="water", line=tuple(bends), width=1.8))
    for area in matrix.areas:
        x, y = centres[area.id]
        if area.look in _PATCHES:
            features.append(patch(_PATCHES[area.look], (x, y), 3.9))
        if area.look == "hill":
            features.append(patch("hill", (x, y), 2.4, level=2))
        elif area.look == "fort":
            features.append(patch("hill", (x, y), 4))
        for number in range(_HOUSES.get(area.look, 0)):
            left = x + (-2.4, 0.4, -4.6, 2.8, -5, 3)[number]
            top = y - (3.3, 3.6, 2.2, 2.4, -0.8, -0.6)[number]
            right, bottom = left + chance.uniform(1.5, 2.1), top + chance.uniform(1.2, 1.6)
            features.append(Feature(kind="building", area=corners_of((left, top, right, bottom))))
    for _ in range(16):
        at = inches((chance.uniform(0, 100), chance.uniform(0, 100)))
        clear = all(math.dist(at, taken) > 7 for taken in (*centres.values(), *map(inches, matrix.river)))
        if clear and (island is None or island.holds(at, 2.5)):
            features.append(patch("woods", at, chance.uniform(0.9, 1.6)))
    return features


def _plan(matrix: Matrix, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size)
    picture.fill((28, 38, 54))
    frame, unit = picture.get_rect(), max(2, size[0] // 130)
    centres = {area.id: spot_in(frame, area.at) for area in matrix.areas}
    apart = [
        max(abs(a.at[0] - b.at[0]), abs(a.at[1] - b.at[1]) / 1.4) for a in matrix.areas for b in matrix.areas
    ]
    share = 0.0086 * min(min(filter(None, apart), default=32), 32)
    for colour, width in ((_WALL, 7), (_BOARDS, 5)):
        for a, b in links_of(matrix):
            pygame.draw.line(picture, colour, centres[a], centres[b], width * unit)
    for area in matrix.areas:
        room = pygame.Rect(0, 0, size[0] * share, size[1] * share * 1.4).move_to(center=centres[area.id])
        pygame.draw.rect(picture, _WALL, room.inflate(2 * unit, 2 * unit), border_radius=2 * unit)
        chance, wood = Random(area.id), pygame.Color(_GLASS if area.look == "woods" else _BOARDS)
        picture.fill(wood.lerp(_WALL, 0.3), room)
        for top in range(room.top, room.bottom, 2 * unit):
            for left in range(room.left - chance.randrange(24 * unit), room.right, 26 * unit):
                board = wood.lerp(_WALL, chance.uniform(0, 0.15))
                picture.fill(board, pygame.Rect(left, top, 26 * unit - 1, 2 * unit - 1).clip(room))
        # Not by what is left of `chance`, which depends on the size of the picture.
        rug = pygame.Color(Random(area.id).choice(_RUGS))
        for shrink, paint in ((0.3, rug), (0.36, rug.lerp("wheat", 0.45)), (0.39, rug)):
            edge = room.height * shrink
            pygame.draw.rect(picture, paint, room.inflate(-edge, -edge), border_radius=unit)
    return picture
