"""The buttons and keys that are there whatever is being asked."""

from functools import partial

from battlematrix.drawing.canvas import Button, Canvas, Command
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.menu import (
    show_briefing,
    show_effects,
    show_menu,
    show_rules_in_force,
    toggle_shading,
)
from battlematrix.ui.console.placements import show_placements
from battlematrix.ui.console.projecting import projector_button
from battlematrix.ui.console.ruler import Ruler
from battlematrix.ui.console.sitting import Sitting
from battlematrix.ui.dialogs.help import show_help
from battlematrix.ui.widgets.key_names import ARROWS


def bar_buttons(desk: Desk, ruler: Ruler, hint: Button, undo: Command) -> list[Button]:
    sitting = desk.sitting
    return [
        *_curtain_buttons(sitting),
        *[hint] * bool(sitting.solo and sitting.shown),
        *[Button("Fit", desk.camera.fit, "Z")] * desk.camera.zoomed,
        Button("Undo", undo, "Ctrl+Z", enabled=sitting.can_undo),
        Button("Ruler", ruler.toggle, "M", on=ruler.out),
        Button("Briefing", partial(show_briefing, desk), "B"),
        projector_button(desk),
        Button("Help", partial(show_help, desk.app), "?"),
        Button("Menu", partial(show_menu, desk), "Esc"),
    ]


def bind_keys(kit: Canvas, desk: Desk) -> None:
    """Those that have no button on the screen."""
    camera = desk.camera
    kit.keys |= {
        "V": partial(toggle_shading, desk),
        "J": partial(show_effects, desk),
        "F2": partial(show_rules_in_force, desk),
        "F3": partial(show_placements, desk),
        "F4": desk.invite_phones,
        "+": lambda: camera.zoom(1, desk.app.mouse if desk.pointer else camera.frame.center),
        "-": lambda: camera.zoom(-1, desk.app.mouse if desk.pointer else camera.frame.center),
    }
    kit.keys |= {
        key: partial(camera.pan, -dx * kit.px(60), -dy * kit.px(60)) for key, (dx, dy) in ARROWS.items()
    }


def _curtain_buttons(sitting: Sitting) -> list[Button]:
    view, buttons = sitting.view, []
    if view.umpired and sitting.is_here(UMPIRE) and not sitting.umpiring and sitting.awaited != UMPIRE:
        buttons.append(Button("Umpire", sitting.call_umpire, "Ctrl+U"))
    if sitting.curtain or (sitting.solo and sitting.shown):
        return buttons
    if sitting.umpiring or (sitting.shown and not view.score):
        buttons.append(Button("Hide secrets", sitting.hide_secrets, "H"))
    elif _has_the_computer(sitting):
        buttons.append(Button("Show my secrets", sitting.show_secrets, "Space", on=True))
    elif sitting.floor and not view.score:
        buttons.append(Button("Behind the curtain", sitting.drop_curtain, "I"))
    return buttons


def _has_the_computer(sitting: Sitting) -> bool:
    """False for a player who has only leant over to roll, arrange or argue in someone else's turn."""
    turn, judging = sitting.view.turn, sitting.prompt is not None and sitting.prompt.task == "judge"
    return turn is not None and side_of(sitting.seat or TABLE) == turn.side and not judging
