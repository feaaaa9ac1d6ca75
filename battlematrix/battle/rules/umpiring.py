"""The umpire's overrides. Each is logged for the seats that may know of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from battlematrix.battle.actions import (
    NAME_LETTERS,
    Action,
    Decline,
    Decree,
    Disarm,
    Discard,
    EndTurn,
    FinishArranging,
    FinishDeploying,
    FinishMoving,
    FireTrigger,
    Note,
    PickPair,
    Put,
    Remove,
    RuleOn,
    Skip,
)
from battlematrix.battle.arguing.cases import MOST_LETTERS, checked_effects
from battlematrix.battle.arguing.effect_checks import one_line
from battlematrix.battle.arguing.effect_model import Effect, InForce
from battlematrix.battle.effects import kind_of
from battlematrix.battle.events import PairPicked, TurnChanged
from battlematrix.battle.fighting.spotting_chances import look_between
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.standing_room import put_down
from battlematrix.battle.rules import card_hands, deployment, revealing, rounds, turn
from battlematrix.battle.rules.common import changed, tell
from battlematrix.battle.rules.dice import rule_on
from battlematrix.battle.rules.effect_lifecycle import start_effect
from battlematrix.battle.rules.effect_undo import send_away
from battlematrix.battle.rules.prompts import prompts
from battlematrix.battle.rules.triggering import fire_trigger, set_trigger
from battlematrix.battle.state import Battle
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.causes import pieces_inside
from battlematrix.battle.triggers.checks import checked_timing
from battlematrix.battle.triggers.events import TriggerDisarmed
from battlematrix.battle.view_builder import view_for
from battlematrix.content.timing import When
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused


def _decree(battle: Battle, action: Decree) -> Procedure[None]:
    if not action.effects:
        raise Refused("Say what changes.")
    view = view_for(battle, UMPIRE)
    timing = checked_timing(view, action)
    if action.secret_to not in (None, UMPIRE if timing else None):
        _check_side(battle, action.secret_to)
    name = one_line(action.name)[:NAME_LETTERS] or "Umpire's ruling"
    effects = checked_effects(view, UMPIRE, action.effects, secret=True)
    if timing and timing.when:
        audience = action.secret_to or _whose_secret(battle, timing.when, effects)
        held = (timing.when, effects, timing.chance, timing.repeat)
        yield from set_trigger(battle, Armed("", name, UMPIRE, audience, *held))
        return
    for effect in effects:
        audience = kind_of(effect).secret_of(battle, effect) or action.secret_to or TABLE
        # Its id tells nothing of how many rulings the seats that see it have not been told of.
        ids = (f"u{len(battle.logs[TABLE])}-{audience}-{number}" for number in count(1))
        unused = next(each for each in ids if each not in battle.effects)
        yield from start_effect(battle, InForce(unused, 0, name, UMPIRE, effect, audience))


def _whose_secret(battle: Battle, when: When, effects: Sequence[Effect]) -> str:
    """A trigger that tells of a side's secrets is known only to that side, or with several, to the umpire."""
    name = when.lost or when.revealed
    sides = {each.side for each in battle.counters.values() if any(unit.name == name for unit in each.units)}
    sides |= {side for effect in effects if (side := kind_of(effect).secret_of(battle, effect))}
    sides |= {
        each.side
        for each in battle.scenario.objectives
        if each.secret and each.side and each.name == when.holds
    }
    return UMPIRE if len(sides) > 1 else next(iter(sides), TABLE)


def _fire_trigger(battle: Battle, action: FireTrigger) -> Procedure[None]:
    armed, board = _armed(battle, action.trigger), battle.truth
    pieces = [board.piece(each) for each in dict.fromkeys(action.pieces)]
    pieces = pieces or pieces_inside(board, [armed]).get(armed.id, [])
    aimless = any(kind_of(effect).falls_on_those_who_set_it_off(effect) for effect in armed.effects)
    if armed.when.has_troops and aimless and not pieces:
        raise Refused("Pick the troops who set it off.")
    yield tell(TABLE, f"The umpire fired “{armed.name}”.", side=UMPIRE)
    yield from fire_trigger(battle, armed, pieces)


def _disarm(battle: Battle, action: Disarm) -> Procedure[None]:
    armed = _armed(battle, action.trigger)
    yield TriggerDisarmed(armed.id)
    text = f"The umpire disarmed “{armed.name}”."
    yield tell(armed.audience, text, "effect", UMPIRE, headline=text)


def _armed(battle: Battle, trigger: str) -> Armed:
    if trigger not in battle.triggers:
        raise Refused("There is no such trigger.")
    return battle.triggers[trigger]


def _put(battle: Battle, action: Put) -> Procedure[None]:
    before, after = battle.truth.piece(action.order.piece), put_down(battle.truth, action.order)
    start, end = (positions.centre_of(positions.movers(piece, action.order)) for piece in (before, after))
    yield changed(after)
    text = f"The umpire moved {after.name}."
    yield tell(TABLE, text, "move", after.side, headline=text, places=(end,), tracks=((start, end),))


def _remove(battle: Battle, action: Remove) -> Procedure[None]:
    yield from send_away(battle, battle.truth.piece(action.piece).id, "was taken off by the umpire")


def _pick_pair(battle: Battle, action: PickPair) -> Procedure[None]:
    if battle.turn is None:
        raise Refused("It is nobody's turn to spot.")
    look = look_between(battle.truth, battle.turn.side, action.pair) if action.pair else None
    if action.pair and look is None:
        raise Refused(f"Pick real troops of {battle.name_of(battle.turn.side)}, and an enemy's counter.")
    yield PairPicked(action.pair)
    yield tell(UMPIRE, f"The next spotting roll is {f'for {look.words}' if look else 'left to the program'}.")


def _skip(battle: Battle, action: Skip) -> Procedure[None]:
    asked = prompts(battle)
    step, procedure, answer = _SKIPS[asked[0].task]
    yield tell(TABLE, f"The umpire skipped {step}.", side=UMPIRE)
    # The players of a side share its spotting roll, its deployment and its turn.
    for seat in dict.fromkeys(prompt.side for prompt in asked):
        yield from procedure(battle, seat, answer)


def _lose_the_spotting_roll(battle: Battle, seat: str, action: None) -> Procedure[None]:
    yield TurnChanged(replace(battle.current, step="move", spotted=True))


def _note(battle: Battle, action: Note) -> Procedure[None]:
    if action.to != TABLE:
        _check_side(battle, action.to)
    if not (words := one_line(action.text)) or len(words) > MOST_LETTERS:
        raise Refused(f"A note has from 1 to {MOST_LETTERS} letters.")
    whom = "everyone" if action.to == TABLE else battle.name_of(action.to)
    text = f"The umpire, to {whom}: “{words}”"
    yield tell(action.to, text, "note", UMPIRE, headline=text, kind="umpires-note")


def _check_side(battle: Battle, side: str) -> None:
    if all(each.id != side for each in battle.banners):
        raise Refused("There is no such side.")


_SKIPS: dict[str, tuple[str, Callable[[Battle, str, Any], Procedure[None]], Action | None]] = {
    "deploy": ("the rest of deployment", deployment.finish_deploying, FinishDeploying()),
    "cards": ("the discarding", card_hands.discard, Discard()),
    "spot": ("the spotting roll", _lose_the_spotting_roll, None),
    "move": ("the rest of the movement", turn.finish_moving, FinishMoving()),
    "arrange": ("the arranging", revealing.finish_arranging, FinishArranging()),
    "shoot": ("the rest of the turn", turn.end_turn, EndTurn()),
    "argued": ("the rest of the turn", turn.end_turn, EndTurn()),
    "last-call": ("the last call", rounds.pass_at_last_call, Decline()),
}

OVERRIDES: dict[type, Callable[[Battle, Any], Procedure[None]]] = {
    Decree: _decree,
    FireTrigger: _fire_trigger,
    Disarm: _disarm,
    Put: _put,
    Remove: _remove,
    RuleOn: rule_on,
    PickPair: _pick_pair,
    Skip: _skip,
    Note: _note,
}
