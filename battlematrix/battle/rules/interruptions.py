"""The umpire may rule at any moment. What cannot safely happen then is postponed."""

from dataclasses import replace
from typing import Any

from battlematrix.battle.actions import Action, Decree, Disarm, FireTrigger, Note, Skip
from battlematrix.battle.rules.common import Asking, tell
from battlematrix.battle.rules.ending import sides_with_troops
from battlematrix.battle.rules.postponed_rulings import RulingsPostponed, rename_in_rulings
from battlematrix.battle.rules.rounds import carry_on
from battlematrix.battle.rules.umpiring import OVERRIDES
from battlematrix.battle.state import Battle
from battlematrix.engine.procedure import Answer, Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused


def override(battle: Battle, seat: str, action: Action) -> Procedure[None]:
    """Between two actions."""
    if seat != UMPIRE:
        raise Refused("Only the umpire can do that.")
    if battle.round or isinstance(action, Note | Skip | Disarm):
        yield from OVERRIDES[type(action)](battle, action)
    elif isinstance(action, Decree | FireTrigger):
        yield from _now_or_later(battle, action)
    else:
        raise Refused("That must wait until the battle begins. Until then, deploy for the side.")


def interruptible(battle: Battle, procedure: Procedure[None]) -> Procedure[None]:
    """Runs a procedure. If the umpire rules while it asks a question, the question is asked again."""
    reply: Any = None
    while True:
        try:
            wanted = procedure.send(reply)
        except StopIteration:
            return
        reply = yield wanted
        while isinstance(wanted, Asking) and _interrupts(reply) and not battle.score:
            yield from _now_or_later(battle, reply.action)
            reply = yield replace(wanted, repeated=True)


def carry_out_postponed(battle: Battle) -> Procedure[None]:
    while battle.postponed and battle.round and not battle.score:
        yield from rename_in_rulings(battle, battle.now_called)
        ruling, had_troops = battle.postponed[0], sides_with_troops(battle)
        yield RulingsPostponed(battle.postponed[1:])
        try:
            _check(battle, ruling)
        except Refused as refusal:
            text = f"A ruling that was waiting has been dropped. {refusal}"
            yield tell(UMPIRE, text, side=UMPIRE, headline=text)
        else:
            yield from OVERRIDES[type(ruling)](battle, ruling)
            yield from carry_on(battle, had_troops)


def _interrupts(answer: Answer) -> bool:
    return answer.seat == UMPIRE and isinstance(answer.action, Decree | FireTrigger | Note)


def _now_or_later(battle: Battle, action: Decree | FireTrigger | Note) -> Procedure[None]:
    if isinstance(action, Note) or _only_sets_a_trigger(battle, action):
        yield from OVERRIDES[type(action)](battle, action)
        return
    _check(battle, action)
    yield RulingsPostponed((*battle.postponed, action))
    text = f"That ruling waits until {'this action is over' if battle.round else 'the battle begins'}."
    yield tell(UMPIRE, text, side=UMPIRE, headline=text)


def _only_sets_a_trigger(battle: Battle, action: Decree | FireTrigger) -> bool:
    """In deployment one that names pieces must wait, as they are still secret and their ids will change."""
    if not isinstance(action, Decree) or action.when is None:
        return False
    names_troops = (
        action.when.lost or action.when.revealed or any(each.target.pieces for each in action.effects)
    )
    return bool(battle.round or not names_troops)


def _check(battle: Battle, ruling: Decree | FireTrigger) -> None:
    """Raises `Refused` and changes nothing, since a ruling is checked before its first event."""
    next(OVERRIDES[type(ruling)](battle, ruling), None)
