"""Starting and ending effects. What each does is left to its kind."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_lowercase

from battlematrix.battle.arguing.effect_model import CONDITION, Effect, InForce, Target
from battlematrix.battle.arguing.effect_words import what_it_does
from battlematrix.battle.board import Field
from battlematrix.battle.effects import kind_of
from battlematrix.battle.events import DeedDone, DeedUndone, EffectBegan, EffectEnded
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import middle
from battlematrix.battle.rules.common import changed, tell
from battlematrix.battle.rules.effect_undo import is_away
from battlematrix.battle.rules.new_counters import going_for
from battlematrix.battle.rules.secret_effects import exposure_words
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Case
from battlematrix.battle.view_builder import view_for
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.progress import in_progress


def start_effects(battle: Battle, case: Case, number: int) -> Procedure[None]:
    for letter, effect in zip(ascii_lowercase, case.effects, strict=False):
        audience = case.side if case.secret else TABLE
        force = InForce(f"{number}{letter}", number, case.name, case.side, effect, audience)
        yield from start_effect(battle, force)


def impose_conditions(battle: Battle) -> Procedure[None]:
    for number, condition in enumerate(battle.scenario.conditions, 1):
        for place, change in enumerate(condition.effects, 1):
            effect = Effect(**change.model_dump(), target=Target(side=condition.side))
            force = InForce(f"{CONDITION}{number}-{place}", 0, condition.name, UMPIRE, effect, TABLE)
            yield from start_effect(battle, force)


def start_effect(
    battle: Battle, wanted: InForce, by_trigger: bool = False, round_begins: bool = False
) -> Procedure[None]:
    """One that can no longer apply is skipped, and the log says why. As a round begins, that round counts."""
    effect, side, kind = wanted.effect, wanted.side, kind_of(wanted.effect)
    audience = TABLE if kind.shows_at_once(battle, wanted.audience, effect) else wanted.audience
    pieces = tuple(
        new for old in effect.target.pieces for new in battle.now_called(old) if battle.truth.find(new)
    )
    if (effect.target.pieces and not pieces) or kind.is_obsolete(battle, effect):
        yield tell(audience, "One effect was left out: what it was aimed at is gone.", "effect", side)
        return
    effect = effect.but(target=effect.target.but(pieces=pieces))
    view, ground = view_for(battle, audience), battle.ground
    owner = kind.owner(view, effect)
    first = battle.round if round_begins else _first_round(battle, effect, owner)
    until = None if effect.lasts is None else first + effect.lasts - 1
    force = replace(wanted, effect=effect, audience=audience, until=until, owner=owner)
    text = f"{what_it_does(view, effect)}."
    if by_trigger or wanted.id.startswith(CONDITION):
        text = f"{wanted.name}{'.' if by_trigger else ':'} {text}"
    elif side == UMPIRE:
        text = f"The umpire ruled. {text}"
    elif audience != wanted.audience:
        text = f"{exposure_words(battle, side)} {text}"
    yield tell(audience, text, "effect", side, headline=text, places=_places(battle, effect))
    if effect.stays_in_force:
        yield EffectBegan(force)
    else:
        yield from kind.do(battle, force)
    yield from _settle(battle, ground)


def enlarge_effect(battle: Battle, force: InForce, larger: Effect) -> Procedure[None]:
    """Gives an effect in force new amounts. It ends when it would have."""
    ground, effect = battle.ground, force.effect.but(by=larger.by, drift=larger.drift)
    yield EffectBegan(replace(force, effect=effect))
    text = f"{force.name}. {what_it_does(view_for(battle, force.audience), effect, so_far=True)} in all."
    yield tell(force.audience, text, "effect", force.side, headline=text, places=_places(battle, effect))
    yield from _settle(battle, ground)


def end_effects(battle: Battle, due: Callable[[InForce], bool]) -> Procedure[bool]:
    """Ends effects, and returns whether there were any."""
    ending, ground = [each for each in battle.effects.values() if due(each)], battle.ground
    for force in reversed(ending):
        yield from end_effect(battle, force)
    if ending:
        yield from _settle(battle, ground)
    return bool(ending)


def drop_pointless_effects(battle: Battle) -> Procedure[None]:
    """Ends the effects whose troops have all gone for good, or which are about an effect that has ended."""
    for force in list(battle.effects.values()):
        effect, pieces, kind = force.effect, force.effect.target.pieces, kind_of(force.effect)
        gone = pieces and not any(battle.truth.find(each) or is_away(battle, each) for each in pieces)
        pointless = gone and kind.subject == "troops" and not kind.changes_pieces
        if pointless or kind.is_obsolete(battle, effect):
            yield EffectEnded(force.id)


def end_effect(battle: Battle, force: InForce) -> Procedure[None]:
    words = what_it_does(view_for(battle, force.audience), force.effect)
    yield EffectEnded(force.id)
    text = f"“{force.name}” has ended ({words})."
    yield tell(force.audience, text, "effect", force.side, headline=f"Ended: {words}.")
    yield from _undo(battle, force)


def _undo(battle: Battle, force: InForce) -> Procedure[None]:
    if (records := battle.undo_records.get(force.id)) is not None:
        yield DeedUndone(force.id)
        for record in reversed(records):
            yield from kind_of(force.effect).undo(battle, force.effect, record)


def _settle(battle: Battle, ground: Field) -> Procedure[None]:
    """Brings the pieces into line with what is now in force. `ground` is as it was before."""
    in_force = {each.id for each in battle.in_force}
    for effect_id in list(battle.effects):
        # Read afresh, as one effect may rename the pieces that the next is aimed at.
        force = battle.effects[effect_id]
        if force.id not in in_force:
            yield from _undo(battle, force)
        elif kind_of(force.effect).changes_pieces and force.id not in battle.undo_records:
            yield DeedDone(force.id, tuple((yield from kind_of(force.effect).do(battle, force))))
    if ground is not battle.ground:
        yield from _clear_closed_ground(battle, ground)


def _clear_closed_ground(battle: Battle, before: Field) -> Procedure[None]:
    # A counter is judged as a dummy would be, or its moving would tell what it holds.
    now = battle.truth.public()
    then = replace(now, field=before)
    for shown in in_progress(now.pieces, "Changing the ground"):
        then_clear = then.going(shown).clear(shown.bases)
        if (then_clear & ~now.going(shown).clear(shown.bases)).any():
            piece = battle.truth.piece(shown.id)
            yield changed(moved := fitted(battle.truth, piece, going_for(battle, piece)))
            how = "had to leave" if moved.bases != piece.bases else "is stranded on"
            text = f"{piece.name} {how} ground that is now closed."
            yield tell(TABLE, text, "move", piece.side, tracks=((piece.centre, moved.centre),))


def _first_round(battle: Battle, effect: Effect, owner: str | None) -> int:
    """The round of the first turn that counts: the target's next, or for a grant, this one if it can be used."""
    turn = battle.turn
    if turn is None:
        return battle.round + 1
    extras = {each.what for each in effect.adjustments if each.how == "extra"}
    still_open = ("spot", "move") if extras == {"move"} else ("spot", "move", "shoot")
    if extras and owner == turn.side and turn.step in still_open:
        return battle.round
    to_come = owner is not None and battle.order.index(owner) > battle.order.index(turn.side)
    return battle.round + (not to_come)


def _places(battle: Battle, effect: Effect) -> tuple[Point, ...]:
    outline = effect.target.area or effect.line
    places = [battle.truth.piece(piece).centre for piece in effect.target.pieces]
    return tuple(places or ([effect.at] if effect.at else [middle(list(outline))] if outline else []))
