"""What a selected piece can see: its dead ground is shaded."""

from typing import NamedTuple

import numpy as np
import pygame

from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.sight_and_range import eyes_of, furthest_seen
from battlematrix.content.base_model import Point
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.geometry.terrain import Terrain
from battlematrix.geometry.viewshed import Viewshed

_EYES, _FLANKS = 6, 2
_PAUSE = 0.2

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
        self._camera: object = None
        self._so_far: list[Viewshed] = []
        self.shown: _Look | None = None
        """What the shade was worked out from."""
        self._seen: Viewshed | None = None
        self._layer: tuple[object, pygame.Surface] | None = None

    def follow(self, sketch: Sketch, piece: Piece, in_motion: bool = False, wait: bool = False) -> None:
        """Works out what a piece sees, unless told to `wait`. In a drag, it does so again only at a pause."""
        canvas = sketch.canvas
        if piece.id != self._piece:
            self._piece, self._wanted, self.shown, self._seen = piece.id, None, None, None
        # A piece that is picked up is shaded at once from its flanks, and from every eye when it pauses.
        eyes = eyes_of(piece, _FLANKS if in_motion and not self.shown else _EYES)
        look = _Look(sketch.view.terrain, eyes, furthest_seen(sketch.view, piece))
        if not self.shown and in_motion and self._wanted and len(self._wanted.eyes) <= _FLANKS:
            # The first shade may take several frames, and would never catch up.
            look = self._wanted
        if look != self._wanted:
            self._wanted, self._since, self._so_far = look, canvas.now, []
        waiting = wait or bool(in_motion and self.shown and canvas.now - self._since < _PAUSE)
        # A frame that pans or zooms has enough to do.
        before, self._camera = self._camera, (sketch.camera.origin, sketch.camera.scale)
        waiting |= before not in (None, self._camera) and not canvas.budget.unlimited
        while look != self.shown and not waiting and canvas.budget.has_time():
            if eyes := look.eyes[len(self._so_far) :]:
                self._so_far.append(look.terrain.seen_from(eyes[0], look.furthest))
            # A pick-up paints the table anyway, and to wait for the next frame would paint it twice.
            if not eyes or (len(eyes) == 1 and in_motion and not self.shown):
                self.shown, self._seen, self._layer = look, Viewshed.joined(self._so_far), None
        canvas.moving |= look != self.shown

    def draw(self, sketch: Sketch) -> None:
        """Darkens the dead ground. Call it straight after drawing the ground."""
        if self._seen is None:
            return
        camera = sketch.camera
        shot = (rect := camera.table_rect, camera.origin, camera.scale)
        if self._layer is None or self._layer[0] != shot:
            self._layer = (shot, _painted(self._seen, camera))
        sketch.surface.blit(self._layer[1], rect, special_flags=pygame.BLEND_RGB_MULT)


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
