"""The arguments on the floor, with their links and odds, and a contest being played out die by die."""

from collections.abc import Callable
from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die
from battlematrix.drawing.theme import INKS
from battlematrix.story.descriptions import about_argument, in_order, standings, verdict
from battlematrix.story.matrix import Argument, Contest, Matrix
from battlematrix.story.view import StoryView

_PACE = 0.8


def draw_floor(
    canvas: Canvas, rect: pygame.Rect, view: StoryView, chosen: int, pick: Callable[[int], object]
) -> None:
    """Scrolled so that the chosen argument shows."""
    if not view.floor and rect.height > canvas.px(60):
        canvas.panel(rect)
        words = "" if view.over else "Arguments come here, with their odds."
        canvas.text(words, rect.center, 13, theme.FAINT, anchor="center", within=rect.width)
    notes = standings(view)
    blocks, y, shift = [], 0, 0
    for argument in in_order(view):
        lines = _lines(canvas, view, argument, rect.width - canvas.px(30))
        y += canvas.px(19) * bool(notes[argument.number][1])
        height = canvas.px(32) + len(lines) * canvas.line_height(12)
        blocks.append((argument, lines, pygame.Rect(rect.left, rect.top + y, rect.width, height)))
        y += height + canvas.px(5)
        shift = max(0, y - rect.height) if argument.number == chosen else shift
    outer = canvas.surface.get_clip()
    canvas.surface.set_clip(rect)
    for argument, lines, box in blocks:
        box.y -= shift
        needs, heading = notes[argument.number]
        if heading:
            at = (box.left, box.top - canvas.px(17))
            canvas.text(heading, at, 11, theme.GOLD, bold=True, within=box.width)
        if sum(each.group == argument.group and not each.thrown_out for each in view.floor) > 1:
            canvas.surface.fill(theme.GOLD, (box.left, box.top, canvas.px(3), box.height + canvas.px(5)))
            box = pygame.Rect(box.left + canvas.px(7), box.top, box.width - canvas.px(7), box.height)
        canvas.panel(box, theme.RAISED if argument.number == chosen else theme.PANEL)
        canvas.zone(box, argument.words, partial(pick, argument.number))
        player = view.player(argument.by)
        top, left = box.top + canvas.px(7), box.left + canvas.px(10)
        right = canvas.text(needs, (box.right - canvas.px(10), top), 12, theme.GOLD, anchor="topright")
        ink = theme.lighter(player.colour)
        canvas.text(player.name, (left, top), 12, ink, bold=True, within=right.left - left - 6)
        for place, (line, colour) in enumerate(lines):
            canvas.lines((line,), (left, top + canvas.px(18) + place * canvas.line_height(12)), 12, colour)
    canvas.surface.set_clip(outer)


def _lines(canvas: Canvas, view: StoryView, argument: Argument, width: int) -> list[tuple[str, theme.Colour]]:
    said = about_argument(view, argument)
    return [(line, INKS[each.tone]) for each in said for line in canvas.wrap(each.text, width, 12)]


class DiceShow:
    """The dice of one roll fall one at a time. It changes nothing, and can be hurried or skipped."""

    def __init__(self, contests: list[Contest], now: float, seen: bool = False) -> None:
        """Real dice have been `seen` already."""
        self.contests, self._since, self._seen = contests, now, seen

    def shown(self, now: float) -> int:
        throws = len(self.contests[0].throws)
        return throws if self._seen else min(int((now - self._since) / _PACE), throws)

    def settled(self, now: float) -> bool:
        return self.shown(now) == len(self.contests[0].throws)

    def hurry(self, now: float) -> None:
        if self.settled(now):
            self.contests, self._since = self.contests[1:], now
        else:
            self._since = now - (self.shown(now) + 1.01) * _PACE

    def draw(self, canvas: Canvas, rect: pygame.Rect, matrix: Matrix) -> None:
        contest, shown, settled = self.contests[0], self.shown(canvas.now), self.settled(canvas.now)
        canvas.moving |= not settled
        canvas.veil(rect, 215)
        tall = min(canvas.px(92), (rect.height - canvas.px(64)) // len(contest.entrants))
        top = rect.centery - (tall * len(contest.entrants) + canvas.px(44)) // 2
        die, middle = min(canvas.px(54), tall - canvas.px(10)), rect.left + rect.width * 0.52
        room = max(1, int(rect.right - middle - canvas.px(16)) // (die + canvas.px(6)))
        # A column is a round, with a place to spare for a token's re-roll.
        columns = sorted({(each.round, each.token) for each in contest.throws[: shown + 1]})[-room:]
        for place, entrant in enumerate(contest.entrants):
            row = pygame.Rect(
                rect.left + canvas.px(14), top + place * tall, rect.width - canvas.px(28), tall - canvas.px(5)
            )
            won, player = settled and contest.winner == place, matrix.player(entrant.by)
            canvas.panel(row, theme.GOLD if won else theme.PANEL)
            canvas.panel(row.inflate(-canvas.px(4), -canvas.px(4)), theme.PANEL, 7)
            left, width = row.left + canvas.px(12), middle - row.left - canvas.px(24)
            heading = f"{player.name} · wins on {entrant.needs} · {entrant.odds}"
            ink = theme.lighter(player.colour)
            canvas.text(heading, (left, row.top + canvas.px(7)), 13, ink, bold=True, within=width)
            most = max(0, (row.height - canvas.px(28)) // canvas.line_height(13))
            ink = theme.FAINT if settled and not won else theme.TEXT
            canvas.lines(
                canvas.wrap(entrant.words, width, 13, most=most), (left, row.top + canvas.px(26)), 13, ink
            )
            for number, throw in enumerate(contest.throws[: shown + 1]):
                if throw.entrant == place and (column := (throw.round, throw.token)) in columns:
                    spot = pygame.Rect(middle + columns.index(column) * (die + canvas.px(6)), 0, die, die)
                    face = int(canvas.now * 14) * 5 % 6 + 1 if number == shown else throw.faces[-1]
                    spot.centery = row.centery
                    draw_die(canvas.surface, spot, face, lit=throw.success or number == shown)
        if settled:
            at = (rect.centerx, top + tall * len(contest.entrants) + canvas.px(20))
            words = verdict(matrix, contest)
            canvas.text(words, at, 20, theme.GOLD, bold=True, anchor="center", within=rect.width)
