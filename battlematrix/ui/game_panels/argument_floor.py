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
    kit: Canvas, rect: pygame.Rect, view: StoryView, chosen: int, pick: Callable[[int], object]
) -> None:
    """Scrolled so that the chosen argument shows."""
    if not view.floor and rect.height > kit.px(60):
        kit.panel(rect)
        words = "" if view.over else "Arguments come here, with their odds."
        kit.text(words, rect.center, 13, theme.FAINT, anchor="center", within=rect.width)
    notes = standings(view)
    blocks, y, shift = [], 0, 0
    for argument in in_order(view):
        lines = _lines(kit, view, argument, rect.width - kit.px(30))
        y += kit.px(19) * bool(notes[argument.number][1])
        height = kit.px(32) + len(lines) * kit.line_height(12)
        blocks.append((argument, lines, pygame.Rect(rect.left, rect.top + y, rect.width, height)))
        y += height + kit.px(5)
        shift = max(0, y - rect.height) if argument.number == chosen else shift
    outer = kit.surface.get_clip()
    kit.surface.set_clip(rect)
    for argument, lines, box in blocks:
        box.y -= shift
        needs, heading = notes[argument.number]
        if heading:
            kit.text(heading, (box.left, box.top - kit.px(17)), 11, theme.GOLD, bold=True, within=box.width)
        if sum(each.group == argument.group and not each.thrown_out for each in view.floor) > 1:
            kit.surface.fill(theme.GOLD, (box.left, box.top, kit.px(3), box.height + kit.px(5)))
            box = pygame.Rect(box.left + kit.px(7), box.top, box.width - kit.px(7), box.height)
        kit.panel(box, theme.RAISED if argument.number == chosen else theme.PANEL)
        kit.zone(box, argument.words, partial(pick, argument.number))
        player = view.player(argument.by)
        top, left = box.top + kit.px(7), box.left + kit.px(10)
        right = kit.text(needs, (box.right - kit.px(10), top), 12, theme.GOLD, anchor="topright")
        kit.text(
            player.name,
            (left, top),
            12,
            theme.lighter(player.colour),
            bold=True,
            within=right.left - left - 6,
        )
        for place, (line, colour) in enumerate(lines):
            kit.lines((line,), (left, top + kit.px(18) + place * kit.line_height(12)), 12, colour)
    kit.surface.set_clip(outer)


def _lines(kit: Canvas, view: StoryView, argument: Argument, width: int) -> list[tuple[str, theme.Colour]]:
    said = about_argument(view, argument)
    return [(line, INKS[each.tone]) for each in said for line in kit.wrap(each.text, width, 12)]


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

    def draw(self, kit: Canvas, rect: pygame.Rect, matrix: Matrix) -> None:
        contest, shown, settled = self.contests[0], self.shown(kit.now), self.settled(kit.now)
        kit.moving |= not settled
        kit.veil(rect, 215)
        tall = min(kit.px(92), (rect.height - kit.px(64)) // len(contest.entrants))
        top = rect.centery - (tall * len(contest.entrants) + kit.px(44)) // 2
        die, middle = min(kit.px(54), tall - kit.px(10)), rect.left + rect.width * 0.52
        room = max(1, int(rect.right - middle - kit.px(16)) // (die + kit.px(6)))
        # A column is a round, with a place to spare for a token's re-roll.
        columns = sorted({(each.round, each.token) for each in contest.throws[: shown + 1]})[-room:]
        for place, entrant in enumerate(contest.entrants):
            row = pygame.Rect(
                rect.left + kit.px(14), top + place * tall, rect.width - kit.px(28), tall - kit.px(5)
            )
            won, player = settled and contest.winner == place, matrix.player(entrant.by)
            kit.panel(row, theme.GOLD if won else theme.PANEL)
            kit.panel(row.inflate(-kit.px(4), -kit.px(4)), theme.PANEL, 7)
            left, width = row.left + kit.px(12), middle - row.left - kit.px(24)
            heading = f"{player.name} · wins on {entrant.needs} · {entrant.odds}"
            kit.text(
                heading,
                (left, row.top + kit.px(7)),
                13,
                theme.lighter(player.colour),
                bold=True,
                within=width,
            )
            lines = kit.wrap(entrant.words, width, 13)[
                : max(0, (row.height - kit.px(28)) // kit.line_height(13))
            ]
            kit.lines(
                lines, (left, row.top + kit.px(26)), 13, theme.FAINT if settled and not won else theme.TEXT
            )
            for number, throw in enumerate(contest.throws[: shown + 1]):
                if throw.entrant == place and (column := (throw.round, throw.token)) in columns:
                    spot = pygame.Rect(middle + columns.index(column) * (die + kit.px(6)), 0, die, die)
                    face = int(kit.now * 14) * 5 % 6 + 1 if number == shown else throw.faces[-1]
                    draw_die(
                        kit.surface,
                        spot.move_to(centery=row.centery),
                        face,
                        lit=throw.success or number == shown,
                    )
        if settled:
            at = (rect.centerx, top + tall * len(contest.entrants) + kit.px(20))
            kit.text(
                verdict(matrix, contest), at, 20, theme.GOLD, bold=True, anchor="center", within=rect.width
            )
