"""A host of troops in the middle of a drag. Their ways take too long to find in every frame."""

import math
from functools import cached_property

from battlematrix.battle.moving.common_pace import usual_inches_left
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.view import View
from battlematrix.battle.words import inches
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.turn.marching import Draft

HOST = 72
"""Bases, beyond which a drag is shown roughly until it pauses."""
PAUSE = 0.25
_AS_SHOWN = 0.1


class Haul:
    """They are shown sliding as one, in a straight line, no further than the slowest can go."""

    def __init__(self, view: View, draft: Draft) -> None:
        self._view, self.draft = view, draft
        self.moved_at = -math.inf

    @property
    def shift(self) -> Point:
        (x, y), (to_x, to_y) = self.draft.start, self.draft.to
        share = min(1, self._pace / (math.hypot(to_x - x, to_y - y) or 1))
        return ((to_x - x) * share, (to_y - y) * share)

    @property
    def is_true(self) -> bool:
        """Whether the real move puts every base where this shows it, and runs into nobody."""
        courses, (dx, dy) = self.draft.shown.courses, self.shift
        return len(courses) == len(self.draft.pieces) and all(
            not course.met and math.dist(end.centre, (start.x + dx, start.y + dy)) < _AS_SHOWN
            for course in courses
            for start, end in zip(course.before.bases, course.ends, strict=True)
        )

    def draw(self, sketch: Sketch) -> None:
        camera, shift, start = sketch.camera, self.shift, self.draft.start
        slid = Camera.fixed(camera.table, camera.frame, camera.scale, camera.pixel(shift))
        ghosts = Sketch(sketch.canvas, slid, sketch.view)
        for piece in self.draft.pieces:
            ghosts.piece(piece)
        end = (start[0] + shift[0], start[1] + shift[1])
        sketch.dashes([start, end], theme.GOLD)
        sketch.tag(f"about {inches(math.hypot(*shift))}", end)

    @cached_property
    def _pace(self) -> float:
        view, pieces = self._view, self.draft.pieces
        return min(0 if must_roll(view.rules, piece) else usual_inches_left(view, piece) for piece in pieces)
