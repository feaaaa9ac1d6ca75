"""The log. Only the rows on screen are laid out, so its length costs nothing."""

import math
from functools import partial
from typing import Protocol

import pygame

from battlematrix.battle.log import LogLine
from battlematrix.battle.previews.place_descriptions import placed
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.table.camera import Camera
from battlematrix.engine.seats import UMPIRE
from battlematrix.ui.app import App

_SIZE = 12


class Reader(Protocol):
    """The console's session, or the replay."""

    app: App
    camera: Camera

    @property
    def view(self) -> View: ...


class LogPanel:
    def __init__(self, session: Reader) -> None:
        self._session = session
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.picked: LogLine | None = None
        self._place = 0
        self._back = 0
        """How many of the latest lines are scrolled out of sight."""
        self._first = 0

    def view_changed(self) -> None:
        self.picked, self._back = None, 0

    def scroll(self, notches: float) -> None:
        if notches < 0 or self._first > 0:
            self._back = min(max(self._back + round(notches), 0), max(len(_lines(self._session.view)) - 1, 0))

    def draw(self, canvas: Canvas, rect: pygame.Rect) -> None:
        self.rect, view = rect, self._session.view
        lines = _lines(view)
        canvas.panel(rect)
        canvas.keys |= {"PgUp": partial(self._step, -1), "PgDn": partial(self._step, 1)}
        inner = rect.inflate(-2 * canvas.px(14), -2 * canvas.px(8))
        rows, height, gap = [], 0, canvas.px(5)
        for index in range(len(lines) - 1 - self._back, -1, -1):
            line = lines[index]
            # Taking back a whole turn says so once for each action.
            if index and line.side == UMPIRE and line == lines[index - 1]:
                continue
            text = placed(view, line) if self._session.app.settings.beside_table else line.text
            text = f"(secret) {text}" if line.secret else text
            wrapped = canvas.wrap(text, inner.width - canvas.px(4), _SIZE, line.topic == "turn")
            rows.append((index, wrapped))
            height += len(wrapped) * canvas.line_height(_SIZE) + gap
            if height > inner.height:
                break
        self._first = rows[-1][0] + (height > inner.height) if rows else 0
        canvas.surface.set_clip(pygame.Rect(rect.left, inner.top, rect.width, inner.height))
        y = min(inner.top, inner.bottom - height + gap)
        for index, wrapped in reversed(rows):
            line = lines[index]
            row = pygame.Rect(rect.left + canvas.px(6), y - gap // 2, rect.width - canvas.px(12), gap)
            row.height += len(wrapped) * canvas.line_height(_SIZE)
            # A line that would be cut through by the top of the panel is left out whole.
            above = max(0, math.ceil((inner.top - y) / canvas.line_height(_SIZE)))
            cut = above * canvas.line_height(_SIZE)
            if line is self.picked or (row.collidepoint(canvas.mouse) and rect.collidepoint(canvas.mouse)):
                canvas.panel(row, theme.RAISED, 4)
            colour = view.side(line.side).colour if line.side else theme.DIM
            if line.topic != "turn" and above < len(wrapped):
                corner = (row.left + canvas.px(2), y + cut + gap // 2)
                pygame.draw.rect(canvas.surface, colour, (corner, (canvas.px(2), row.height - cut - 2 * gap)))
                colour = _ink_for(line)
            at = (inner.left + canvas.px(2), y + cut)
            canvas.lines(wrapped[above:], at, _SIZE, colour, line.topic == "turn")
            y += len(wrapped) * canvas.line_height(_SIZE) + gap
            canvas.zone(row, line.text, partial(self._pick, index, line))
        canvas.surface.set_clip(None)

    def _pick(self, index: int, line: LogLine) -> None:
        self.picked, self._place = None if line is self.picked else line, index
        if self.picked and (spots := [*line.places, *(track[-1] for track in line.tracks)]):
            self._session.camera.bring_into_view(spots[0])

    def _step(self, step: int) -> None:
        lines = _lines(self._session.view)
        index = (self._place if self.picked else len(lines)) + step
        if 0 <= index < len(lines):
            self._pick(index, lines[index])
            if not self._first <= index < len(lines) - self._back:
                self._back = len(lines) - 1 - index


def _ink_for(line: LogLine) -> theme.Colour:
    if line.secret:
        return theme.SECRET
    return theme.TEXT if line.headline or line.topic == "argument" else theme.DIM


def _lines(view: View) -> tuple[LogLine, ...]:
    """The briefings come first, as they did."""
    briefings = [
        LogLine(text, side=side, secret=not view.score) for side, text in view.briefings.items() if text
    ]
    return (*([LogLine(view.briefing)] if view.briefing else []), *briefings, *view.log)
