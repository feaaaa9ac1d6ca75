"""Buttons for the orders that are given without dragging."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from battlematrix.battle import actions
from battlematrix.battle.moving.pace import limbering_share
from battlematrix.battle.pieces import Counter, lies_down, troops_of
from battlematrix.battle.previews.moves import TURN
from battlematrix.drawing.canvas import Button
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.turn.selection import Selection
from battlematrix.ui.dialogs.common import confirm


def wheel_buttons(wheel: Callable[[float], object]) -> list[Button]:
    return [Button("Left ↺", partial(wheel, -TURN), "Q"), Button("Right ↻", partial(wheel, TURN), "E")]


def formation_buttons(form: Callable[[Literal["line", "column"]], object]) -> list[Button]:
    return [Button("Line", partial(form, "line"), "L"), Button("Column", partial(form, "column"), "C")]


def order_buttons(desk: Desk, selection: Selection) -> list[Button]:
    """Whichever the selection could take now."""
    ours, rules, may = selection.ours, desk.view.rules, desk.sitting.may
    buttons = []
    able = [
        piece
        for piece in ours
        if not piece.moving and all(rules.troops[unit.type].goes_prone for unit in troops_of(piece))
    ]
    if able and may(actions.GoProne):
        down = not all(map(lies_down, able))
        order = actions.GoProne(pieces=tuple(piece.id for piece in able), prone=down)
        buttons.append(Button("Go prone" if down else "Stand up", partial(desk.act, order), "P"))
    guns = [unit for piece in ours for unit in troops_of(piece) if limbering_share(rules, unit)]
    if guns and may(actions.Limber):
        limber = actions.Limber(pieces=tuple(piece.id for piece in ours), limbered=not guns[0].limbered)
        buttons.append(Button("Limber up" if limber.limbered else "Unlimber", partial(desk.act, limber), "G"))
    if len(ours) == 1 and isinstance(ours[0], Counter) and may(actions.Reveal):
        buttons.append(Button("Reveal", partial(_reveal, desk, ours[0]), "R"))
    if len(firers := selection.firers) > 1 and (firer := selection.firer):
        following = firers[(firers.index(firer) + 1) % len(firers)].id
        buttons.append(
            Button(f"Firing: {firer.name}", partial(setattr, selection, "chosen_firer", following), "U")
        )
    return buttons


def _reveal(desk: Desk, counter: Counter) -> None:
    troops = "Its troops go on the table, and only an argument can hide them again."
    order = partial(desk.act, actions.Reveal(counter=counter.id))
    confirm(
        desk.app,
        f"Reveal {counter.name}?",
        troops if counter.units else "The dummy is removed.",
        "Reveal",
        order,
    )
