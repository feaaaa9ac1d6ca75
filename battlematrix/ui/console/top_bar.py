"""The bar along the top: the round, whose turn it is, its steps, and the buttons that are always there."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button
from battlematrix.ui.widgets.button_bars import draw_bar

_STEPS = ("spot", "move", "shoot", "argue")
_FOR_THE_TURN = 570


def draw_top_bar(canvas: Canvas, bar: pygame.Rect, view: View, buttons: Sequence[Button], step: str) -> None:
    """`step` is lit, if it is given, and otherwise the step that the turn has reached."""
    canvas.keys |= {button.key: button.press for button in buttons if button.key and button.enabled}
    buttons = list(buttons)
    # Where room is short, the last buttons stop showing their keys, which still work.
    for place in reversed(range(len(buttons))):
        if sum(map(canvas.button_width, buttons)) > bar.width - canvas.px(_FOR_THE_TURN):
            buttons[place] = replace(buttons[place], key="")
    right = draw_bar(canvas, bar, buttons)
    title = canvas.text(stage(view), (canvas.px(16), bar.centery), 16, bold=True, anchor="midleft")
    left = title.right + canvas.px(14)
    turn = view.turn
    if turn is None:
        return
    side, step_width = view.side(turn.side), canvas.px(64)
    room = right - left - len(_STEPS) * step_width - canvas.px(46)
    pill = pygame.Rect(0, 0, min(canvas.width_of(side.name, 13, True), room) + canvas.px(26), canvas.px(26))
    pill.midleft = (left, bar.centery)
    canvas.panel(pill, side.colour, 13)
    canvas.text(
        side.name, pill.center, 13, theme.text_on(side.colour), bold=True, anchor="center", within=room
    )
    x = pill.right + canvas.px(14)
    unused = {"spot": not view.has_spotting, "argue": view.rules.events == "none"}
    for each in (each for each in _STEPS if not unused.get(each)):
        rect = pygame.Rect(x, pill.top, step_width, pill.height)
        done = turn.spotted if each == "spot" else _STEPS.index(each) < _STEPS.index(turn.step)
        if lit := each == (step or turn.step):
            canvas.panel(rect, theme.GOLD, 13)
        ink = theme.INK if lit else theme.FAINT if done else theme.DIM
        canvas.text(each.capitalize(), rect.center, 14, ink, bold=lit, anchor="center")
        x += step_width
