"""Showing what has just happened: marks on the table, and an announcement that fades."""

from collections.abc import Sequence
from itertools import takewhile

import pygame

from battlematrix.battle.log import LogLine
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.cards.faces import draw_card_face
from battlematrix.drawing.table.scene import mark
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.ui.game_panels.matrix_panel import draw_dice

_LINGER = 4.0
_FADE = 0.4
_BURST = 0.45
_MOST = 6


class RecentEvents:
    """It follows the log of whatever view is on screen, so it can say nothing that the view does not."""

    def __init__(self) -> None:
        self.lines: Sequence[LogLine] = ()
        self._since = 0.0

    def follow(self, before: View, after: View, now: float) -> None:
        """When the seat has changed, its log is matched by the public lines, which every log has."""
        seen = sum(not line.secret for line in before.log)
        fresh = []
        for index, line in enumerate(after.log):
            if index >= len(before.log) if before.seat == after.seat else seen <= 0 and not line.secret:
                fresh.append(line)
            seen -= not line.secret
        self.lines, self._since = fresh, now

    def skip(self) -> None:
        self.lines = ()

    def expire(self, now: float) -> bool:
        """True when there is fading to draw."""
        fading = bool(self.lines) and now - self._since > _LINGER - _FADE
        if now - self._since > _LINGER:
            self.skip()
        return fading

    def draw_marks(self, sketch: Sketch, moves: bool) -> None:
        """Arrows go under the pieces, and everything else over them."""
        age = sketch.canvas.now - self._since
        sketch.canvas.moving |= bool(self.lines) and age < _BURST
        for line in self.lines:
            if (line.topic == "move") == moves:
                mark(sketch, line, min(age / _BURST, 1))

    def draw_announcement(self, sketch: Sketch) -> None:
        """At the top of the table, or at its foot if it would hide the troops that a question is about."""
        canvas, frame, rules = sketch.canvas, sketch.camera.frame, sketch.view.rules
        lines = [line for line in self.lines if line.headline]
        # A firer who has the details of a hidden volley does not need the enemy's version too.
        if any(line.secret and line.topic == "fire" for line in lines):
            lines = [line for line in lines if line.secret or line.topic != "fire"]
        if not (lines := lines[-_MOST:]):
            return
        row, pad = canvas.px(27), canvas.px(12)
        dice = min(max(len(line.dice) for line in lines) * row, frame.width // 3)
        words = min(
            max(canvas.width_of(line.headline, 14, True) for line in lines), frame.width - dice - 5 * pad
        )
        rows = [
            (line, text, line.dice if place == 0 else ())
            for line in lines
            for place, text in enumerate(canvas.wrap(line.headline, words, 14, True, most=2))
        ]
        board = Canvas(
            pygame.Surface((dice + words + (3 if dice else 2) * pad, len(rows) * row + pad), pygame.SRCALPHA)
        )
        board.scale, board.say = canvas.scale, canvas.say
        board.panel(board.surface.get_rect(), theme.INK)
        for index, (line, text, rolled) in enumerate(rows):
            y = pad // 2 + index * row
            colour = theme.SECRET if line.secret else theme.WARNING if line.topic == "loss" else theme.TEXT
            board.text(text, (pad, y + row / 2), 14, colour, bold=True, anchor="midleft", within=words)
            draw_dice(board, rolled, pygame.Rect(words + 2 * pad, y + canvas.px(2), dice, row - canvas.px(4)))
        left = (_LINGER - (canvas.now - self._since)) / _FADE
        board.surface.set_alpha(round(232 * min(max(left, 0), 1)))
        canvas.moving |= left < 1
        place = board.surface.get_rect(midtop=(frame.centerx, frame.top + canvas.px(10)))
        if low := place.inflate(0, 2 * row).collidelist(_asked_about(sketch)) >= 0:
            place.bottom = frame.bottom - canvas.px(10)
        canvas.surface.blit(board.surface, place)
        canvas.touched.append(frame)
        cards = [card for line in self.lines for card in line.cards][-_MOST:] if left > 0.5 else []
        top = place.top - canvas.px(116) if low else place.bottom + canvas.px(8)
        for index, card in enumerate(cards):
            face = pygame.Rect(0, top, canvas.px(84), canvas.px(108))
            face.centerx = frame.centerx + round((index - (len(cards) - 1) / 2) * canvas.px(92))
            kind = rules.cards.get(card)
            draw_card_face(
                canvas.surface, face, card, kind.name if kind else "Joker", kind.points if kind else 0
            )


def _asked_about(sketch: Sketch) -> list[pygame.Rect]:
    """Where the troops are that someone is to arrange, save or take losses from."""
    named = {each for prompt in sketch.view.asked for each in (prompt.unit, *prompt.pieces)}
    return [sketch.around(unit) for unit in sketch.view.units if unit.id in named or unit.arranging]


def draw_recap(sketch: Sketch, side: str | None) -> None:
    """What the others moved and whom they killed since `side` last played, for a player who looked away."""
    own_turns = 0
    for line in reversed(sketch.view.log):
        own_turns += line.topic == "turn" and line.side == side
        if own_turns > 1:
            break
        if (line.topic == "move" and line.side != side) or (line.topic == "loss" and line.side == side):
            mark(sketch, line)


def draw_moves_this_turn(sketch: Sketch) -> None:
    """So that nothing of the computer's turn is missed by looking away."""
    for line in takewhile(lambda line: line.topic != "turn", reversed(sketch.view.log)):
        if line.topic == "move":
            mark(sketch, line)
