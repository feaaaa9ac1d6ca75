"""News of what has just happened, shown briefly with its dice along both long edges of the table."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import takewhile

import pygame

from battlematrix.battle.log import LogLine
from battlematrix.battle.view import Prompt, View
from battlematrix.battle.words import listed, plus
from battlematrix.content.setting_titles import capital
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.engine.seats import UMPIRE
from battlematrix.ui.projector.edge_places import OWN_PIECE, EdgePlaces, Place, long_edges
from battlematrix.ui.projector.warped_sketch import WarpedSketch

_LINGER, _FADE = 7.0, 0.4
_IN_THE_WAY = 3.5
"""Seconds for which an announcement of the usual length stays if it has to cover pieces."""
_USUAL, _MOST = 3, 5
"""Lines. There are more than usual only when they all come at once."""
_WORDS, _DIE, _PAD = 16, 30, 6
_SMALLEST = 0.72
_ASKED_ALOUD = ("roll", "save", "losses", "arrange", "initiative", "last-call", "close")


@dataclass(frozen=True)
class _Row:
    line: LogLine
    words: tuple[str, ...]
    height: int


class Announcements:
    def __init__(self) -> None:
        self.lines: list[LogLine] = []
        self._shots: list[LogLine] = []
        self._since, self._linger = 0.0, _LINGER
        self._places: dict[int, Place] = {}

    def follow(self, before: View, after: View, now: float) -> None:
        pairs = zip(before.log, after.log, strict=False)
        known = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        fresh = after.log[known:]
        if known < len(before.log):
            self.clear()
        said = [line for line in fresh if _is_news(line)]
        asked = [each for each in after.asked if each.task in _ASKED_ALOUD and each not in before.asked]
        said += [LogLine(_called(each)) for each in asked[:1]]
        if said:
            earlier = [] if any(line.topic == "turn" for line in fresh) else self._shots
            self._shots = [line for line in fresh if line.topic == "fire"] or earlier
            self._show(said, now)

    def say(self, text: str, now: float) -> None:
        self._show([LogLine(text)], now)

    def clear(self) -> None:
        self.lines, self._shots, self._places = [], [], {}

    def fading(self, now: float) -> bool:
        """True when there is a change to draw."""
        if self.lines and now - self._since >= self._linger:
            self.clear()
            return True
        return bool(self.lines) and now - self._since > self._linger - _FADE

    def draw_shots(self, sketch: Sketch) -> None:
        for line in self._shots:
            for track in line.tracks:
                sketch.path(track, theme.GOLD, 1)

    def draw(self, sketch: WarpedSketch, places: EdgePlaces, now: float) -> None:
        if not self.lines:
            return
        warped, canvas, frame = sketch.warped, copy(sketch.canvas), sketch.warped.frame
        # On a small table, two announcements of full size would cover half the ground.
        shrink = min(max(min(frame.size) / canvas.px(720), _SMALLEST), 1)
        canvas.scale *= shrink
        colours = {side.id: side.colour for side in sketch.view.sides}
        lines, pad = tuple(self.lines), canvas.px(_PAD)
        room = min(max(max(frame.size) - 2 * pad, 0), canvas.px(860))
        dice = min(max(len(line.dice) for line in lines) * canvas.px(_DIE + 3), room * 2 // 5)
        longest = max(canvas.width_of(line.headline or line.text, _WORDS, True) for line in lines)
        words = min(longest + longest // 16, max(room - dice - 6 * pad, canvas.px(120)))
        rows = [_row(canvas, line, words) for line in lines]
        size = (words + dice + (6 if dice else 5) * pad, sum(row.height for row in rows) + 2 * pad)

        def paint(board: Canvas) -> None:
            fine = board.surface.width // size[0]
            board.scale *= shrink
            board.panel(board.surface.get_rect(), theme.INK)
            y = pad * fine
            for row in rows:
                line, place = row.line, pygame.Rect(3 * pad * fine, y, words * fine, row.height * fine)
                if line.side in colours:
                    bar = pygame.Rect(pad * fine, y, pad * fine, place.height).inflate(0, -pad * fine)
                    board.panel(bar, colours[line.side], 2)
                top = place.centery - len(row.words) * board.line_height(_WORDS) / 2
                ink = theme.GOLD if line.topic in ("loss", "turn") else theme.TEXT
                board.lines(row.words, (place.left, top + board.px(1)), _WORDS, ink, bold=True)
                _draw_dice(board, line, pygame.Rect(place.right + pad * fine, y, dice * fine, place.height))
                y = place.bottom

        alpha = min((self._linger - (now - self._since)) / _FADE, 1)
        for turn in long_edges(frame):
            self._places[turn] = places.take([size], turn, OWN_PIECE, self._places.get(turn))
            place = self._places[turn].rect
            if places.covers_pieces(place):
                self._linger = _IN_THE_WAY * max(len(lines) / _USUAL, 1)
            key = (tuple((row.words, row.line.dice, row.line.side) for row in rows), words)
            warped.stamp(key, place, paint, turn, round(236 * max(alpha, 0)))

    def _show(self, lines: Sequence[LogLine], now: float) -> None:
        """Adds lines. Those from a moment ago stay, since they are unread. Losses are dropped last, after dice."""
        kept = [*(self.lines if now - self._since < 2 else ()), *lines][-max(len(lines), _USUAL) :]
        while len(kept) > _MOST:
            kept.remove(min(kept[:-2], key=lambda line: (line.topic == "loss", bool(line.dice))))
        self.lines, self._since, self._linger = kept, now, _LINGER


def _called(prompt: Prompt) -> str:
    if prompt.task == "last-call":
        return "Last call for this round's arguments"
    needs = f", needing {listed(map(plus, dict.fromkeys(prompt.each)))}" if prompt.each else ""
    return capital(prompt.text) + needs


def _is_news(line: LogLine) -> bool:
    return bool(line.headline or line.dice) or line.topic in ("turn", "argument") or line.side == UMPIRE


def _row(canvas: Canvas, line: LogLine, width: int) -> _Row:
    words = canvas.wrap(line.headline or line.text, width - width // 32, _WORDS, True, most=2)
    height = max(len(words) * canvas.line_height(_WORDS), canvas.px(_DIE + 3) if line.dice else 0)
    return _Row(line, words, height + canvas.px(2))


def _draw_dice(canvas: Canvas, line: LogLine, rect: pygame.Rect) -> None:
    """Draws dice, in two rows if that lets them be larger. A die that failed is grey."""
    count = len(line.dice)
    if not count:
        return
    across = count if rect.width / count >= rect.height / 2 else (count + 1) // 2
    down = -(-count // across)
    step = min(rect.width / across, rect.height / down, canvas.px(_DIE + 3))
    for index, die in enumerate(line.dice):
        left = rect.left + index % across * step
        top = rect.centery + (index // across - down / 2) * step + step * 0.05
        place = pygame.Rect(left, top, step * 0.9, step * 0.9)
        draw_die(canvas.surface, place, die.face, lit=die.need is None or die.succeeded)
