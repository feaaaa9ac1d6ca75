"""The bars along the top: the turn and its steps, the buttons and keys that are always there, and the umpire's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from battlematrix.battle.view import View
from battlematrix.battle.words import stage
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.interaction.battle.ruler import Ruler
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.interaction.battle.umpire_dialogs import umpire_buttons
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.console.menu import (
    show_briefing,
    show_effects,
    show_menu,
    show_placements,
    show_rules_in_force,
    toggle_shading,
)
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.help import show_help
from battlematrix.ui.game_panels.battle_layout import seats_to_look_through
from battlematrix.ui.widgets.button_bars import draw_bar
from battlematrix.ui.widgets.key_names import ARROWS, next_of
from battlematrix.ui.widgets.panel_layout import draw_row

_STEPS = ("spot", "move", "shoot", "argue")
_FOR_THE_TURN = 570

BAR_HEIGHT = 36
_UMPIRE_FILL = (44, 37, 62)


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
    side, step_width = view.side((view.case or turn).side), canvas.px(64)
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


def bar_buttons(session: WindowSession, ruler: Ruler, hint: Button, undo: Command) -> list[Button]:
    return [
        *_curtain_buttons(session),
        *[hint] * bool(session.solo and session.shown),
        *[Button("Fit", session.camera.fit, "Z")] * session.camera.zoomed,
        Button("Undo", undo, "Ctrl+Z", enabled=session.can_undo),
        Button("Ruler", ruler.toggle, "M", on=ruler.out),
        Button("Briefing", partial(show_briefing, session), "B"),
        _projector_button(session),
        Button("Help", partial(show_help, session.app), "?"),
        Button("Menu", partial(show_menu, session), "Esc"),
    ]


def bind_keys(canvas: Canvas, session: WindowSession) -> None:
    """Binds the keys that have no button on the screen."""
    camera = session.camera
    canvas.keys |= {
        "V": partial(toggle_shading, session),
        "J": partial(show_effects, session),
        "F2": partial(show_rules_in_force, session),
        "F3": partial(show_placements, session),
        "F4": session.invite_phones,
        "+": lambda: camera.zoom(1, session.app.mouse if session.pointer.hover else camera.frame.center),
        "-": lambda: camera.zoom(-1, session.app.mouse if session.pointer.hover else camera.frame.center),
    }
    for key, (dx, dy) in ARROWS.items():
        canvas.keys[key] = partial(camera.pan, -dx * canvas.px(60), -dy * canvas.px(60))


def can_hide_secrets(session: SharedSession) -> bool:
    if session.curtain or (session.solo and session.shown):
        return False
    return session.umpiring or bool(session.shown and not session.view.score)


def _curtain_buttons(session: SharedSession) -> list[Button]:
    view, buttons = session.view, []
    if view.umpired and session.is_here(UMPIRE) and not session.umpiring and session.awaited != UMPIRE:
        buttons.append(Button("Umpire", session.call_umpire, "Ctrl+U"))
    if session.curtain or (session.solo and session.shown):
        return buttons
    if can_hide_secrets(session):
        buttons.append(Button("Hide secrets", session.hide_secrets, "H"))
    elif _has_the_computer(session):
        buttons.append(Button("Show my secrets", session.show_secrets, "Space", on=True))
    elif session.floor and not view.score:
        buttons.append(Button("Behind the curtain", session.drop_curtain, "I"))
    return buttons


def _has_the_computer(session: SharedSession) -> bool:
    """False for a player who has only leant over to roll, arrange or argue in someone else's turn."""
    turn, judging = session.view.turn, session.prompt is not None and session.prompt.task == "judge"
    return turn is not None and side_of(session.acting or TABLE) == turn.side and not judging


def _projector_button(session: WindowSession) -> Button:
    projector = session.app.projector
    if projector.table.window and projector.table.dark:
        return Button("Light the table", projector.toggle_dark, "F6", on=True)
    return Button("Projector", projector.call_up, "F5")


def draw_umpire_bar(canvas: Canvas, bar: pygame.Rect, session: SharedSession) -> None:
    """Whose view is on screen, and the umpire's buttons."""
    right = draw_bar(canvas, bar, umpire_buttons(session), _UMPIRE_FILL)
    gap, place = canvas.px(4), pygame.Rect(0, 0, 0, canvas.px(26)).move_to(centery=bar.centery)
    name = canvas.text("Eyes", (canvas.px(16), bar.centery), 13, theme.SECRET, bold=True, anchor="midleft")
    key = canvas.text("Ctrl+E", (name.right + canvas.px(7), bar.centery), 11, theme.DIM, anchor="midleft")
    left, eyes = key.right + 2 * gap, _eyes(session)
    width = min(sum(canvas.button_width(each) + canvas.px(14) for each in eyes), right - left - 2 * gap)
    draw_row(canvas, Row(eyes), place.move_to(left=left, width=width))
    canvas.keys |= {"Ctrl+E": partial(_next_eyes, session), "Ctrl+U": eyes[0].press}


def _eyes(session: SharedSession) -> list[Button]:
    """The one that is lit is the view on screen, which is a player's own while the umpire argues for them."""
    view, eyes = session.view, session.floor or session.eyes
    buttons = [
        Button(label, partial(session.look_through, seat), on=eyes == seat)
        for seat, label in ((UMPIRE, "Umpire"), (TABLE, "Table"))
    ]
    for side in view.sides:
        seats = seats_to_look_through(side)
        following = next_of(seats, eyes)
        name = view.name_of(eyes) if eyes in seats else side.name
        buttons.append(Button(name, partial(session.look_through, following), on=side_of(eyes) == side.id))
    return buttons


def _next_eyes(session: SharedSession) -> None:
    seats = [UMPIRE, TABLE, *(seat for side in session.view.sides for seat in seats_to_look_through(side))]
    session.look_through(next_of(seats, session.eyes))
