"""Ground that arguments have changed, painted in patches over the scenario's own."""

import pygame

from battlematrix.battle.board import Field
from battlematrix.content.scenario import Feature
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.terrain.ground_painter import GroundPainter

_REACH = 1.5
"""Inches beyond its outline in which a feature shows."""
_KEPT = 48


class GroundPatches:
    """Repaints only round changed features. Repainting the whole table would be too slow for a replay."""

    def __init__(self, base: Field) -> None:
        self._base = dict(zip(base.feature_ids, base.features, strict=True))
        self._painted: dict[object, pygame.Surface] = {}

    def draw(self, surface: pygame.Surface, camera: Camera, field: Field) -> None:
        now = dict(zip(field.feature_ids, field.features, strict=True))
        changed = [each for name, each in now.items() if each is not self._base.get(name)]
        changed += [each for name, each in self._base.items() if name not in now]
        boxes = [(each, _box(camera, field, each)) for each in changed]
        for feature, box in boxes:
            if not box:
                continue
            origin = (camera.origin[0] - box.left, camera.origin[1] - box.top)
            neighbours = tuple(each for each, other in boxes if other.colliderect(box))
            key = (feature, neighbours, box.size, origin, camera.scale)
            if key not in self._painted:
                painter = GroundPainter(field.table, field.features, field.rules.terrain)
                self._painted = dict(list(self._painted.items())[-_KEPT:])
                self._painted[key] = painter.paint(box.size, origin, camera.scale, credited=False)
            surface.blit(self._painted[key], box)


def _box(camera: Camera, field: Field, feature: Feature) -> pygame.Rect:
    kind = field.rules.terrain.get(feature.kind)
    width = feature.width or (kind.width if kind else 0)
    xs, ys = zip(*map(camera.pixel, feature.area or feature.line), strict=True)
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    margin = (2 * _REACH + width) * camera.scale
    return box.inflate(margin, margin).clip(camera.table_rect)
