"""The buttons and keys that are there whatever is being asked."""

from functools import partial

from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.interaction.battle.ruler import Ruler
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.console.menu import (
    show_briefing,
    show_effects,
    show_menu,
    show_rules_in_force,
    toggle_shading,
)
from battlematrix.ui.console.positions_dialog import show_placements
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.help import show_help
from battlematrix.ui.widgets.key_names import ARROWS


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
    """Those that have no button on the screen."""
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
    canvas.keys |= {
        key: partial(camera.pan, -dx * canvas.px(60), -dy * canvas.px(60)) for key, (dx, dy) in ARROWS.items()
    }


def _curtain_buttons(session: SharedSession) -> list[Button]:
    view, buttons = session.view, []
    if view.umpired and session.is_here(UMPIRE) and not session.umpiring and session.awaited != UMPIRE:
        buttons.append(Button("Umpire", session.call_umpire, "Ctrl+U"))
    if session.curtain or (session.solo and session.shown):
        return buttons
    if session.umpiring or (session.shown and not view.score):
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
