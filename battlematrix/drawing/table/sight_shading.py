"""What a selected piece can see: dead ground shaded, and its ranges ringed."""

from itertools import product
from typing import NamedTuple

import numpy as np
import pygame

from battlematrix.battle.board import Field
from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.sight_and_range import eyes_of, furthest_seen, range_rings
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.shape_drawing import Sketch, Tag
from battlematrix.geometry.terrain import Terrain
from battlematrix.geometry.viewshed import Viewshed

_EYES, _FLANKS = 6, 2
_PAUSE = 0.2
_WORK = 1200
"""The limit on viewpoints times features in one frame. More than that is spread over several frames."""

_SHADES = [pygame.Color("white").lerp((140, 142, 158), quarters / 4) for quarters in range(5)]
"""What the ground is multiplied by, which is quicker than laying a dark sheet over it."""


class _Look(NamedTuple):
    terrain: Terrain
    eyes: list[Point]
    furthest: float


class SightShading:
    def __init__(self) -> None:
        self._piece = ""
        self._wanted: _Look | None = None
        self._since = 0.0
        self._so_far: list[Viewshed] = []
        self._shown: _Look | None = None
        self._seen: Viewshed | None = None
        self._layer: tuple[object, pygame.Surface] | None = None
        self._shaded: tuple[Field, pygame.Surface] | None = None

    def draw(self, sketch: Sketch, piece: Piece, in_motion: bool = False) -> None:
        """Call it straight after drawing the ground. During a drag, it is recalculated only when the drag pauses."""
        canvas = sketch.canvas
        ground_is_painted = not (canvas.moving or canvas.budget.ran_out)
        if piece.id != self._piece:
            self._piece, self._wanted, self._shown, self._seen = piece.id, None, None, None
        # A piece that is picked up is shaded at once from its flanks, and from every eye when it pauses.
        eyes = eyes_of(piece, _FLANKS if in_motion and not self._shown else _EYES)
        look = _Look(sketch.view.terrain, eyes, furthest_seen(sketch.view, piece))
        if look != self._wanted:
            self._wanted, self._since, self._so_far = look, canvas.now, []
        waiting = in_motion and self._shown and canvas.now - self._since < _PAUSE
        if look != self._shown and not waiting and canvas.budget.has_time():
            self._work_on(look, canvas.budget.unlimited)
        canvas.moving |= look != self._shown
        if self._seen is not None:
            self._lay_on(sketch, self._seen, ground_is_painted)

    def _lay_on(self, sketch: Sketch, seen: Viewshed, keep: bool) -> None:
        """Darkens the dead ground. Once the ground is fully painted the result is cached, since a copy is quicker."""
        camera, surface, field = sketch.camera, sketch.surface, sketch.view.field
        shot = (rect := camera.table_rect, camera.origin, camera.scale)
        if self._layer is None or self._layer[0] != shot:
            self._layer, self._shaded = (shot, _painted(seen, camera)), None
        if self._shaded and self._shaded[0] is field:
            surface.blit(self._shaded[1], rect)
            return
        surface.blit(self._layer[1], rect, special_flags=pygame.BLEND_RGB_MULT)
        if keep and surface.get_rect().contains(rect):
            self._shaded = (field, surface.subsurface(rect).copy())

    def _work_on(self, look: _Look, all_at_once: bool) -> None:
        at_once = _EYES if all_at_once else max(_FLANKS, _WORK // max(1, len(look.terrain.features)))
        eyes = look.eyes[len(self._so_far) :][:at_once]
        self._so_far += [look.terrain.seen_from(eye, look.furthest) for eye in eyes]
        if len(self._so_far) == len(look.eyes):
            self._shown, self._seen, self._layer = look, Viewshed.joined(self._so_far), None


def _painted(seen: Viewshed, camera: Camera) -> pygame.Surface:
    """The shading as a picture. A pixel is darker for each of its corners out of sight, which smooths edges."""
    rect = camera.table_rect
    first = camera.point((rect.left + 0.01, rect.top + 0.01))
    unseen = (~seen.grid(first, 1 / camera.scale, rect.width + 1, rect.height + 1)).view(np.uint8)
    pairs = unseen[:-1] + unseen[1:]
    if not rect:
        return pygame.Surface((0, 0))
    quarters = pygame.image.frombuffer((pairs[:, :-1] + pairs[:, 1:]).tobytes(), rect.size, "P")
    quarters.set_palette(_SHADES)
    layer = pygame.Surface(rect.size, 0, 32)
    layer.blit(quarters)
    return layer


def draw_ranges(sketch: Sketch, piece: Piece) -> None:
    surface, camera = sketch.canvas.surface, sketch.camera
    for caption, ring in range_rings(sketch.view, piece):
        points = ring * camera.scale + camera.origin
        pixels = points.tolist()
        surface.set_clip(table := camera.table_rect)
        # A smooth line is one pixel wide, so a big window gets several side by side.
        for shift in product(range(max(1, int(sketch.canvas.scale))), repeat=2):
            pygame.draw.aalines(surface, theme.TEXT, True, (points + shift).tolist())
        surface.set_clip(camera.frame)
        if spot := next(filter(table.collidepoint, pixels[12:] + pixels[:12]), None):
            sketch.tags.append(Tag(caption, pygame.Rect(spot, (1, 1)), theme.DIM, size=9))
