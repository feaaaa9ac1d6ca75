"""The buttons of a turn: those that take it from step to step, and the orders that need no dragging."""

from dataclasses import replace
from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.allowed_orders import limber_order, movement_roll, posture_order
from battlematrix.battle.pieces import Counter
from battlematrix.battle.words import count
from battlematrix.interaction.battle.argue_buttons import argue_buttons
from battlematrix.interaction.battle.fire_all import fires_at_will
from battlematrix.interaction.battle.firing import Gunner
from battlematrix.interaction.battle.moving import Mover
from battlematrix.interaction.battle.selection import Selection
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.panels import Button, Command, Item, Options, Panel, Row
from battlematrix.remarks import Remark


def step_buttons(
    session: Session, selection: Selection, gunner: Gunner
) -> tuple[Button, list[Button], dict[str, Command]]:
    """The usual step, the other buttons, and keys that work whether or not their button is shown."""
    assert session.prompt
    view, usual = session.view, session.prompt.actions[0]
    unspotted = view.turn is not None and not view.turn.spotted and view.has_spotting
    finish = "Finish moving and spot" if unspotted and usual == "FinishMoving" else "Finish moving"
    every = {
        actions.Spot: session.button("Spot" if unspotted else "Spot again", actions.Spot(), "S"),
        actions.FinishMoving: session.button(finish, actions.FinishMoving(), "N"),
        actions.FinishArranging: session.button("Done", actions.FinishArranging()),
        actions.EndTurn: Button("End turn", partial(_end_turn, session, gunner), "X"),
    }
    steps = {action.__name__: button for action, button in every.items() if session.may(action)}
    keys = {button.key: button.press for button in steps.values() if button.key}
    if "EndTurn" in steps:
        # The key is never pressed by mistake, so it asks nothing.
        keys["X"] = partial(session.act, actions.EndTurn())
    main = replace(steps.pop(usual), key="")
    # Finishing takes the spotting roll.
    others = [button for name, button in steps.items() if not (name == "Spot" and unspotted)]
    if session.handheld and selection.pieces:
        others = []
    elif fires_at_will(session) and (ready := len(gunner.best)):
        others.append(Button(f"Fire all ({ready})", gunner.offer_all, "F"))
    pieces = selection.ours or selection.all_ours
    if session.public:
        # A counter's die is public, so it can be rolled here.
        theirs = [each for each in view.pieces if each.side == session.side]
        pieces = [each for each in theirs if each in selection.pieces] or theirs
    if session.may(actions.RollMovement) and (roll := movement_roll(view, pieces)):
        chosen = pieces[0] in selection.pieces
        others.append(session.button("Roll to move" if chosen else "Roll to move all", roll, "D"))
    return main, others + argue_buttons(session, next((piece.id for piece in selection.pieces), None)), keys


def order_items(session: Session, selection: Selection, mover: Mover, gunner: Gunner) -> list[Item]:
    """Whichever the selection could take now."""
    ours, view, may = selection.ours, session.view, session.may
    buttons = mover.drill_buttons() if may(actions.Move) else []
    if may(actions.GoProne) and (posture := posture_order(view, ours)):
        buttons.append(session.button("Go prone" if posture.prone else "Stand up", posture, "P"))
    if may(actions.Limber) and (limber := limber_order(view, ours)):
        buttons.append(session.button("Limber up" if limber.limbered else "Unlimber", limber, "G"))
    if len(ours) == 1 and isinstance(ours[0], Counter) and may(actions.Reveal):
        buttons.append(Button("Reveal", partial(_reveal, session, ours[0]), "R"))
    items: list[Item] = []
    if len(firers := selection.firers) > 1 and (firer := selection.firer):
        names = {unit.id: unit.name for unit in firers}
        choose = partial(setattr, selection.draft, "firer")
        items.append(Options("Firing", names, firer.id, choose, "U", folded=not session.handheld))
    if fires_at_will(session) and gunner.choices:
        if session.handheld:
            items.append(Row(gunner.target_buttons(), "Fire at"))
        else:
            buttons.append(Button("Pick a target", gunner.next_target, "T"))
    return [*items, Row(buttons)]


def _reveal(session: Session, counter: Counter) -> None:
    troops = "Its troops go on the table, and only an argument can hide them again."
    order = partial(session.act, actions.Reveal(counter=counter.id))
    warning = troops if counter.units else "The dummy is removed."
    session.confirm(f"Reveal {counter.name}?", warning, "Reveal", order)


def _end_turn(session: Session, gunner: Gunner) -> None:
    """One press too many must not throw away a turn's movement or shooting, so a second press does not confirm."""
    view, end = session.view, partial(session.act, actions.EndTurn())
    unmoved = session.may(actions.FinishMoving) and view.turn is not None and not view.turn.moved
    unfired = session.may(actions.Fire) and not view.has_fired(session.side)
    words, buttons = ["Ending the turn gives up all of its movement."] * unmoved, []
    if unfired and gunner.best:
        words.append(f"{count(len(gunner.best), 'unit').capitalize()} could fire.")
        buttons.append(session.answer("Fire all", gunner.offer_all, "F"))
    # This is asked whatever is under the counters, or the asking would tell.
    if unfired and session.counters_unseen and session.public:
        words.append("Counters fire from a private screen.")
    elif unfired and session.counters_unseen:
        words.append("To see whether your counters can fire, have the others look away.")
        buttons.append(session.answer("Show my secrets", session.show_secrets, "Space"))
    if not words:
        end()
        return
    title = "Nothing has moved yet" if unmoved else "Nobody has fired yet"
    back, others = Button("Go back", session.dismiss), [*buttons, session.answer("End the turn", end, "X")]
    session.ask(lambda: Panel(title, [Remark(" ".join(words), "plain")], back, others))
