"""Setting triggers, finding those whose moment has come, and firing them."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import chain, count

from battlematrix.battle.arguing.effect_checks import checked_effect
from battlematrix.battle.arguing.effect_model import Effect, InForce
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.rules.common import tell
from battlematrix.battle.rules.effect_lifecycle import enlarge_effect, start_effect
from battlematrix.battle.rules.effect_undo import is_away
from battlematrix.battle.rules.revealing import reveal
from battlematrix.battle.rules.secret_effects import exposure_words
from battlematrix.battle.rules.setting_off import already_met, record_met, try_chance
from battlematrix.battle.state import Battle
from battlematrix.battle.triggers.armed import Armed, trigger_in_file
from battlematrix.battle.triggers.causes import alone_at, pieces_inside, sets_off
from battlematrix.battle.triggers.events import TriggerDisarmed, TriggerFired, TriggerSet
from battlematrix.battle.triggers.words import trigger_words
from battlematrix.battle.view_builder import view_for
from battlematrix.battle.words import some_of
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.progress import in_progress

Present = dict[str, list[Piece]]
"""Whatever meets a trigger's `when` just now, by id, each with the troops that would set it off."""


def set_scenario_triggers(battle: Battle) -> Procedure[None]:
    """Before deployment, so that a side knows of its own mines."""
    for trigger in battle.scenario.triggers:
        yield TriggerSet(_with_id_and_round(battle, trigger_in_file(trigger)))


def ignore_what_is_already_so(battle: Battle, triggers: Sequence[Armed]) -> Procedure[None]:
    """What is already so when a trigger is set, or when the battle begins, does not set it off."""
    inside = pieces_inside(battle.truth, triggers)
    for armed in triggers:
        yield from record_met(battle, armed, set(_present(battle, armed, inside)))


def set_trigger(battle: Battle, wanted: Armed) -> Procedure[None]:
    """For an argument that is won, or a ruling."""
    effects = tuple(_with_current_ids(battle, effect) for effect in wanted.effects)
    yield TriggerSet(armed := _with_id_and_round(battle, replace(wanted, effects=effects)))
    yield from ignore_what_is_already_so(battle, [armed])
    words = trigger_words(view_for(battle, armed.audience), armed)
    text = f"The umpire set “{armed.name}”. {words}" if armed.side == UMPIRE else words
    yield tell(armed.audience, text, "effect", armed.side, headline=text)


def fire_triggers(battle: Battle, round_begins: bool = False) -> Procedure[None]:
    """Fires all that are due, and those that they set off. Each has one go in a chain, so every chain ends."""
    spent: set[str] = set()
    while battle.triggers:
        inside = pieces_inside(battle.truth, list(battle.triggers.values()))
        due = {}
        for armed in list(battle.triggers.values()):
            if firings := (yield from _set_off_by(battle, armed, inside, armed.id in spent)):
                # Further down a chain it fires once for all, or new troops could multiply without end.
                due[armed.id] = [list(chain(*firings))] if spent else firings
        if not due:
            return
        spent.update(due)
        for trigger, firings in in_progress(list(due.items()), "Working out what follows"):
            for pieces in firings:
                if trigger in battle.triggers:
                    yield from fire_trigger(battle, battle.triggers[trigger], pieces, round_begins)


def fire_trigger(
    battle: Battle, armed: Armed, pieces: Sequence[Piece], round_begins: bool = False
) -> Procedure[None]:
    """`pieces` set it off, and any that are hidden are revealed."""
    yield TriggerFired(armed.id)
    ids = [piece.id for piece in pieces]
    pieces = _on_the_table(battle, ids)
    by = f", set off by {some_of([piece.name for piece in pieces])}" if pieces else ""
    text = f"{f'Round {battle.round}. ' * round_begins}{armed.name}{by}!"
    if armed.audience != TABLE and armed.side != UMPIRE:
        text = f"{exposure_words(battle, armed.side)} {text}"
    places = tuple(each.centre for each in pieces)
    yield tell(TABLE, text, "effect", armed.side, headline=text, places=places, kind="trigger-fired")
    for piece in pieces:
        if isinstance(piece, Counter):
            yield from reveal(battle, piece)
    # The list is read afresh, as those who were revealed have new ids.
    fired = replace(battle.triggers[armed.id], audience=TABLE, fired=armed.fired + 1)
    due = battle.round + (armed.when.after or 1) if armed.due else None
    if armed.repeat and (due or 0) <= battle.last_round:
        yield TriggerSet(replace(fired, due=due))
    else:
        yield TriggerDisarmed(armed.id)
    goes_on = False
    for place, effect in enumerate(fired.effects, 1):
        force = InForce(f"{armed.id}-{place}", armed.argument, armed.name, armed.side, effect, armed.audience)
        goes_on |= yield from _bring_about(battle, fired, force, _on_the_table(battle, ids), round_begins)
    if not goes_on and armed.id in battle.triggers:
        yield TriggerDisarmed(armed.id)


def _with_id_and_round(battle: Battle, armed: Armed) -> Armed:
    """The id tells nothing of how many other triggers there are."""
    # As JSON, because a reopened game has 0 where it had 0.0.
    parts = [each.model_dump_json(exclude_defaults=True) for each in (armed.when, *armed.effects)]
    moment = len(battle.logs[TABLE]) if battle.round else 0
    facts = (armed.name, armed.side, armed.audience, armed.chance, armed.repeat, parts, moment)
    stem = blake2b(repr(facts).encode(), digest_size=5).hexdigest()
    unused = next(each for n in count() if (each := f"t{stem}{n or ''}") not in battle.triggers)
    return replace(armed, id=unused, due=armed.when.first_round(battle.round) or None)


def _present(battle: Battle, armed: Armed, inside: dict[str, list[Piece]]) -> Present:
    when = armed.when
    if when.enters is not None:
        return {piece.id: [piece] for piece in inside.get(armed.id, ())}
    if when.holds is not None:
        board = battle.truth
        fit = [piece for piece in _holding(battle, armed) if sets_off(board, when, piece)]
        return {fit[0].side: [piece for piece in fit if isinstance(piece, Unit)] or fit} if fit else {}
    named = (each for each in battle.appeared.values() if each.name == (when.lost or when.revealed))
    ids = [unit.id for unit in named if when.side in (None, unit.side)] if not when.is_timed else []
    if when.revealed is not None:
        return {each: _on_the_table(battle, [each]) for each in ids}
    gone = (each for each in ids if each not in battle.units and each not in battle.renamed)
    return {each: [] for each in gone if not is_away(battle, each)}


def _holding(battle: Battle, armed: Armed) -> list[Piece]:
    goals = (each for each in battle.scenario.objectives if each.name == armed.when.holds)
    return next(filter(None, (alone_at(battle.truth, goal.at) for goal in goals)), [])


def _set_off_by(
    battle: Battle, armed: Armed, inside: dict[str, list[Piece]], spent: bool
) -> Procedure[list[list[Piece]]]:
    """One list of troops for each time that it is to fire now. One that is `spent` only takes note of them."""
    if armed.due is not None:
        if spent or armed.due > battle.round:
            return []
        if (yield from try_chance(battle, armed)):
            return [[]]
        due = battle.round + ((armed.repeat and armed.when.after) or 1)
        yield TriggerSet(replace(armed, due=due)) if due <= battle.last_round else TriggerDisarmed(armed.id)
        return []
    met = already_met(battle, armed) if armed.when.enters is not None else set(battle.met.get(armed.id, ()))
    if armed.when.holds is not None and (holders := _holding(battle, armed)):
        met &= {holders[0].side}
    present = _present(battle, armed, inside)
    yield from record_met(battle, armed, met | set(present))
    halted = [_on_the_table(battle, [piece]) for trigger, piece in battle.set_off if trigger == armed.id]
    if spent:
        yield from [TriggerFired(armed.id)] * bool(halted)
        return []
    for pieces in (pieces for key, pieces in present.items() if key not in met):
        if (armed.repeat or not halted) and (yield from try_chance(battle, armed, next(iter(pieces), None))):
            halted.append(pieces)
    return halted


def _bring_about(
    battle: Battle, armed: Armed, force: InForce, pieces: Sequence[Piece], round_begins: bool
) -> Procedure[bool]:
    """Starts one of a trigger's effects. False if there is no point in firing it again."""
    kind, effect = kind_of(force.effect), _with_current_ids(battle, force.effect)
    built_up = kind.built_up(effect, armed.fired) if armed.repeat else None
    if built_up and armed.fired > 1:
        for each in _begun_by(battle, force):
            yield from enlarge_effect(battle, each, built_up)
        return _outlasts_the_wait(battle, armed, force)
    effect, named = built_up or effect, effect.target.pieces
    if effect.unit:
        board = battle.truth
        named = tuple(p.id for p in board.pieces if any(unit.name == effect.unit for unit in troops_of(p)))
    present = tuple(piece.id for piece in _on_the_table(battle, named))
    if (effect.unit or named) and not present:
        # Whether hidden troops are still there is their own side's secret.
        yield tell(UMPIRE, f"{armed.name}: one effect was left out, as its troops are not there.", "effect")
        return bool(effect.unit) or any(is_away(battle, each) for each in named)
    effect = effect.but(unit="", target=effect.target.but(pieces=present))
    for number, aimed in enumerate(kind.aimed(view_for(battle, UMPIRE), effect, armed.when, pieces)):
        owner = kind.secret_of(battle, aimed)
        audience = owner if owner and (armed.side == UMPIRE or owner == force.audience) else TABLE
        try:
            aimed = checked_effect(view_for(battle, UMPIRE), armed.side, aimed, secret=True)
        except Refused as refusal:
            yield tell(audience, f"One effect was left out. {refusal}", "effect", armed.side)
            continue
        wanted = replace(force, id=f"{force.id}-{armed.fired}-{number}", effect=aimed, audience=audience)
        yield from start_effect(battle, wanted, by_trigger=True, round_begins=round_begins)
    return not built_up or _outlasts_the_wait(battle, armed, force)


def _begun_by(battle: Battle, force: InForce) -> list[InForce]:
    return [each for each in battle.effects.values() if each.id.startswith(f"{force.id}-")]


def _outlasts_the_wait(battle: Battle, armed: Armed, force: InForce) -> bool:
    """Whether what builds up will still be in force when its trigger can next fire."""
    soonest = battle.round + ((armed.when.after or 1) if armed.due else 0)
    return any((each.until or soonest) >= soonest for each in _begun_by(battle, force))


def _with_current_ids(battle: Battle, effect: Effect) -> Effect:
    """With the ids that its troops now have. A dummy that was revealed keeps its own, and is not found."""
    pieces = tuple(new for old in effect.target.pieces for new in battle.now_called(old) or [old])
    return effect.but(target=effect.target.but(pieces=pieces))


def _on_the_table(battle: Battle, ids: Sequence[str]) -> list[Piece]:
    now = dict.fromkeys(new for old in ids for new in battle.now_called(old))
    return [piece for each in now if (piece := battle.units.get(each) or battle.counters.get(each))]
