"""Makes troops Disordered or prone, gives them a label, or takes one of these away."""

from dataclasses import replace
from typing import Any

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_checks import one_line
from battlematrix.battle.arguing.effect_model import BUILT_IN_STATUSES, Effect, InForce
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import Adjustment, Change, EffectKind, Row
from battlematrix.battle.events import EffectBegan, EffectEnded
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.rules.common import changed, troops_changed
from battlematrix.battle.rules.effect_undo import units_under
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import spaced
from battlematrix.content.word_parsing import keyword
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused


class Status(EffectKind):
    title, order, as_condition = "Give a status", 5, "give a status"
    start = {"what": "disordered"}
    text_caption, needs_what, whole_units = "Or name one", True, True

    def words(self, effect: Change) -> str:
        status = effect.value or ("Disordered" if effect.what == "disordered" else spaced(effect.what))
        return f"no longer {status}" if effect.off else status

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        return [
            Row("what", "Status", {each: each.capitalize() for each in BUILT_IN_STATUSES}),
            Row("off", "Give or end", {False: "Give it", True: "End it"}),
        ]

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, Any]:
        return {"what": {"value": ""}, "value": {"what": "" if effect.value else "disordered"}}.get(field, {})

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if not (status := keyword(one_line(effect.what or effect.value))):
            raise Refused("Name the status.")
        return effect.but(what=status)

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("mark", effect.what, off=effect.off, label=effect.value)]

    def lingers(self, effect: Change) -> bool:
        return effect.what not in BUILT_IN_STATUSES

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        return not effect.stays_in_force and effect.target.reaches_beyond_counters_of(
            side, battle.truth.pieces
        )

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        """Sets Disordered or prone for good, which outranks any that was given for a while."""
        effect = force.effect
        settled = {piece.id for piece in battle.truth.public().pieces if effect.target.covers(piece)}
        for piece_id, unit in units_under(battle, effect):
            piece = battle.truth.piece(piece_id)
            if effect.what == "disordered":
                yield troops_changed(piece, replace(unit, disordered=not effect.off))
            elif isinstance(piece, Unit):
                yield changed(replace(piece, prone=not effect.off))
            else:
                yield changed(replace(piece, secret=replace(piece.known, prone=not effect.off)))
        for other in list(battle.effects.values()):
            same = (other.effect.kind, other.effect.what) == (effect.kind, effect.what)
            if same and force.audience in (TABLE, other.audience):
                yield from _spare(battle, other, settled)
        return []

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if effect.what == "prone":
            return sum(
                prices.PIP * f.stands * forecast.plain_turns(f.side, effect.lasts or 1) for f in forces
            )
        return prices.DISORDER * sum(force.stands for force in forces) * (effect.what == "disordered")

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if effect.what == "prone":
            shots, prone = forecast.shots_at(forces), not effect.off
            return forecast.fire(
                effect.lasts or 1, shots, lambda shot: shot._replace(prone=prone).kills(forecast.rules)
            )
        if effect.what != "disordered" or (
            forecast.view.round == forecast.view.rounds and not forecast.view.turn
        ):
            return 0
        stands = sum(forecast.sign(f.side) * f.stands * f.real for f in forces if f.disordered == effect.off)
        return stands * prices.DISORDER * (1 if effect.off else -1)

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        if not isinstance(piece, Unit):
            return not effect.off
        if effect.what == "prone":
            return view.rules.troops[piece.type].goes_prone and not piece.prone
        return effect.what != "disordered" or piece.disordered == effect.off


def _spare(battle: Battle, force: InForce, spared: set[str]) -> Procedure[None]:
    """Narrows an effect to the other pieces that it falls on, and ends it if there are none."""
    target = force.effect.target
    covered = target.pieces or [piece.id for piece in battle.truth.pieces if target.may_cover(piece)]
    if spared.isdisjoint(covered):
        return
    if rest := tuple(piece for piece in covered if piece not in spared):
        yield EffectBegan(replace(force, effect=force.effect.but(target=target.but(pieces=rest))))
    else:
        yield EffectEnded(force.id)
