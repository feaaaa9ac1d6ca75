"""What a finger or the mouse does on the table: it moves troops, proposes a counter's move, or measures."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

import pygame

from battlematrix.battle.actions import Action, Move, Propose, RollMovement
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.previews.proposals import waiting
from battlematrix.battle.view import View
from battlematrix.battle.words import inches
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.table.scene import draw_ruler
from battlematrix.geometry.bases import axes, holds
from battlematrix.ui.console.turn.marching import Draft
from battlematrix.ui.projector.warped_sketch import WarpedSketch

FINGER = 0.45
"""Inches of cloth by which a touch may miss, or stray without being a drag."""
_WHEEL_STEP = 5


@dataclass
class _Grip:
    start: Point
    to: Point
    piece: str | None = None
    """With none, it is measuring."""
    wheeling: bool = False
    dragging: bool = False
    draft: Draft | None = None


class Hands:
    """Everything is planned from the table's view, so no preview or refusal can depend on a secret."""

    def __init__(self, view: View, act: Callable[[str, Action], object], bots: frozenset[str]) -> None:
        self.view = view
        self.scale = 1.0
        """Inches of cloth to an inch of the table."""
        self.ruler: tuple[Point, Point] | None = None
        self._act, self._bots = act, bots
        self._grips: dict[Hashable, _Grip] = {}
        self._chosen: str | None = None
        self._refusal: tuple[str, Point] | None = None

    @property
    def lifted(self) -> list[str]:
        return [grip.piece for grip in self._grips.values() if grip.piece and grip.dragging]

    def follow(self, view: View) -> None:
        before, self.view, self._refusal = self.view, view, None
        if (view.round, view.turn and view.turn.side) != (before.round, before.turn and before.turn.side):
            self.clear()
        for hand, grip in list(self._grips.items()):
            grip.draft = None
            if grip.piece and _places(view.find(grip.piece)) != _places(before.find(grip.piece)):
                del self._grips[hand]

    def clear(self) -> None:
        self._grips, self.ruler, self._chosen, self._refusal = {}, None, None, None

    def forget(self, hand: Hashable) -> bool:
        return self._grips.pop(hand, None) is not None

    def press(self, hand: Hashable, point: Point) -> None:
        self._refusal, knob, piece = None, self._knob(), self._piece_at(point)
        if knob and math.dist(knob, point) < 1.3 * FINGER / self.scale:
            self._grips[hand] = _Grip(point, point, self._chosen, wheeling=True)
        else:
            movable = piece and self._may_move(piece) and piece.id not in self.lifted
            self._grips[hand] = _Grip(point, point, piece.id if piece and movable else None)

    def move(self, hand: Hashable, point: Point) -> bool:
        """False if that hand holds nothing."""
        if (grip := self._grips.get(hand)) is None:
            return False
        grip.to = point
        if not grip.dragging and math.dist(grip.start, point) > FINGER / 2 / self.scale:
            grip.dragging = True
            piece = self.view.find(grip.piece or "")
            # As at the console, picking a piece up rolls its dice.
            if (
                piece
                and must_roll(self.view.rules, piece)
                and self._may_move(piece)
                and not _arranging(piece)
            ):
                self._act(piece.side, RollMovement(pieces=(piece.id,)))
        if grip.dragging and grip.piece is None:
            self.ruler = (self._on_table(grip.start), self._on_table(point))
        return grip.dragging

    def release(self, hand: Hashable, point: Point) -> None:
        self.move(hand, point)
        if (grip := self._grips.pop(hand, None)) is None:
            return
        piece = self.view.find(grip.piece or "")
        self._chosen = grip.piece
        if not grip.dragging or piece:
            self.ruler = None
        if not grip.dragging or piece is None or not self._may_move(piece):
            return
        if isinstance(piece, Counter):
            self._act(piece.side, Propose(counter=piece.id, to=self._carried(piece, grip)))
        elif (reach := self._draft(piece, grip).shown).courses:
            self._act(piece.side, reach.move)
        else:
            self._refusal = (reach.short_because, self._on_table(point))

    def draw(self, sketch: WarpedSketch) -> None:
        view = self.view
        for counter, to in waiting(view):
            if counter.id not in self.lifted:
                _draw_proposal(sketch, counter, to, " · to be confirmed")
        for grip in self._grips.values():
            piece = view.find(grip.piece or "") if grip.dragging else None
            if isinstance(piece, Counter):
                _draw_proposal(sketch, piece, self._carried(piece, grip))
            elif piece and self._may_move(piece):
                self._draft(piece, grip).draw(sketch)
        if (knob := self._knob()) and not self.lifted:
            sketch.path([self._front(0), knob], width=1)
            sketch.knob(knob, radius=6)
        if self.ruler:
            draw_ruler(sketch, *self.ruler)
            sketch.keep_clear(*self.ruler)
        if self._refusal:
            sketch.tag(*self._refusal, theme.WARNING)

    def _may_move(self, piece: Piece) -> bool:
        wanted = (Propose if isinstance(piece, Counter) else Move).__name__
        return piece.side not in self._bots and any(
            prompt.side == piece.side
            and wanted in prompt.actions
            and _arranging(piece) == (prompt.task == "arrange")
            for prompt in self.view.asked
        )

    def _piece_at(self, point: Point) -> Piece | None:
        near = [
            (not holds(base, point), math.dist(base.centre, point), index)
            for index, piece in enumerate(self.view.pieces)
            for base in piece.bases
            if holds(base, point, FINGER / self.scale)
        ]
        return self.view.pieces[min(near)[2]] if near else None

    def _draft(self, piece: Piece, grip: _Grip) -> Draft:
        draft = grip.draft = grip.draft or Draft(self.view, piece.side, [piece])
        draft.may_overreach = True
        if grip.wheeling:
            (x, y), start, to = draft.start, grip.start, grip.to
            swing = math.atan2(to[0] - x, y - to[1]) - math.atan2(start[0] - x, y - start[1])
            draft.turn = round(math.degrees(swing) / _WHEEL_STEP) * _WHEEL_STEP % 360
        else:
            draft.to = self._carried(piece, grip)
        return draft

    def _carried(self, piece: Piece, grip: _Grip) -> Point:
        x, y = piece.centre
        return self._on_table(
            (round(x + grip.to[0] - grip.start[0], 3), round(y + grip.to[1] - grip.start[1], 3))
        )

    def _on_table(self, point: Point) -> Point:
        table = self.view.field.table
        return (min(max(point[0], 0), table.width), min(max(point[1], 0), table.depth))

    def _knob(self) -> Point | None:
        """The handle by which the unit that was last touched is wheeled."""
        unit = self.view.find(self._chosen or "")
        return self._front(1.6 / self.scale) if isinstance(unit, Unit) and self._may_move(unit) else None

    def _front(self, beyond: float) -> Point:
        piece = self.view.piece(self._chosen or "")
        (x, y), (dx, dy) = piece.centre, axes(piece.bases[0].facing)[1]
        ahead = max((x - base.x) * dx + (y - base.y) * dy + base.depth / 2 for base in piece.bases) + beyond
        return (x - dx * ahead, y - dy * ahead)


def _arranging(piece: Piece) -> bool:
    return isinstance(piece, Unit) and piece.arranging


def _places(piece: Piece | None) -> object:
    return piece and piece.bases


def _draw_proposal(sketch: WarpedSketch, counter: Counter, to: Point, note: str = "") -> None:
    """Only the distance as the crow flies: a route or a limit would tell what the counter holds."""
    there = replace(counter, x=to[0], y=to[1])
    rim = pygame.Vector2(counter.centre).move_towards(to, counter.width / 2)
    sketch.dashes([(rim.x, rim.y), to], theme.TEXT, 2)
    sketch.keep_clear(counter.centre, to)
    sketch.piece(there, 190)
    sketch.outline(there.bases, theme.TEXT)
    sketch.tag(f"{inches(math.dist(counter.centre, to))}{note}", there, theme.TEXT)
