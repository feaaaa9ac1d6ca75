"""The buttons that take a turn from step to step."""

from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.actions import Action
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.words import count
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.ui.console.arguing.stepping_up import argue_buttons
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.turn.gunner import Gunner
from battlematrix.ui.console.turn.selection import Selection
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text

# The action, its label, and its key when it is not the default.
_STEPS: list[tuple[type[Action], str, str]] = [
    (actions.Spot, "Spot", "S"),
    (actions.FinishMoving, "Finish moving", "N"),
    (actions.FinishArranging, "Done", ""),
    (actions.EndTurn, "End turn", "X"),
]


def step_buttons(desk: Desk, selection: Selection, gunner: Gunner, keys: dict[str, Command]) -> list[Item]:
    """Also adds their keys to `keys`."""
    prompt, turn = selection.prompt, desk.view.turn
    unspotted = turn is not None and not turn.spotted
    main, others = [], []
    for action, label, key in _STEPS:
        if not desk.sitting.may(action):
            continue
        press: Command = partial(desk.act, action())
        if key:
            keys[key] = press
        if action.__name__ != prompt.actions[0]:
            if action is not actions.Spot or not unspotted:
                others.append(Button("Spot again" if action is actions.Spot else label, press, key))
        elif action is actions.EndTurn:
            main.append(Button(label, partial(_end_turn, desk, gunner), "Enter", primary=True))
        else:
            also = " and spot" if action is actions.FinishMoving and unspotted else ""
            main.append(Button(f"{label}{also}", press, "Enter", primary=True))
    if prompt.task == "shoot" and (ready := len(gunner.best)):
        others.append(Button(f"Fire all ({ready})", gunner.propose, "F"))
    if desk.sitting.may(actions.RollMovement):
        ours = selection.ours or list(filter(selection.obeys, desk.view.pieces))
        if unrolled := tuple(piece.id for piece in ours if must_roll(desk.view.rules, piece)):
            label = "Roll to move" if selection.ours else "Roll to move all"
            others.append(Button(label, partial(desk.act, actions.RollMovement(pieces=unrolled)), "D"))
    others += argue_buttons(desk, lambda: next((piece.id for piece in selection.pieces), None))
    return [Row(main), Row(others)]


def _end_turn(desk: Desk, gunner: Gunner) -> None:
    """One Enter too many must not throw away a whole turn's shooting, so a second Enter does not confirm."""
    end, app, sitting = partial(desk.act, actions.EndTurn()), desk.app, desk.sitting
    prompt = sitting.prompt
    unfired = prompt and prompt.task == "shoot" and not desk.view.has_fired(prompt.side)
    # Asked whatever is under the counters, or the asking would tell.
    if not unfired or not (gunner.best or sitting.counters_unseen):
        end()
        return
    buttons, words = [Button("Go back", app.dismiss, "Enter", primary=True)], []
    if gunner.best:
        words.append(f"{count(len(gunner.best), 'unit').capitalize()} could fire.")
        buttons.append(Button("Fire all", then(app, gunner.propose), "F"))
    if sitting.counters_unseen:
        words.append("To see whether your counters can fire, have the others look away.")
        buttons.append(Button("Show my secrets", then(app, sitting.show_secrets), "Space"))
    buttons.append(Button("End the turn", then(app, end), "X"))
    items: list[Item] = [Text(" ".join(words), theme.TEXT, 14), Row(buttons)]
    app.ask(lambda: Card("Nobody has fired yet", items, {"Esc": app.dismiss}), 520)
