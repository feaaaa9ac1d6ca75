"""Troops fire a volley at once, out of turn. Set off by the enemy's move, that is overwatch."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlematrix.battle.arguing import prices
from battlematrix.battle.board import Board
from battlematrix.battle.effects import (
    Battle,
    Change,
    Effect,
    EffectKind,
    Force,
    Forecast,
    InForce,
    UndoRecord,
    View,
)
from battlematrix.battle.effects.attack import worth_of_losses
from battlematrix.battle.fighting.volley_planning import Volley, volleys_open_to
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.rules.common import audience_of, tell, troops_changed
from battlematrix.battle.rules.effect_undo import units_under
from battlematrix.battle.rules.shooting import fire_as_planned
from battlematrix.battle.view_builder import board_for
from battlematrix.content.timing import When
from battlematrix.engine.procedure import Procedure


class Fire(EffectKind):
    """Its target is the firer, who shoots at the enemy nearest to `at`, or with no `at`, at its best target."""

    title, order, theme = "Fire a volley now", 15, "fire"
    its_troops = "the troops who fire"
    needs = (("unit", "side", "area"),)
    changes_pieces, whole_units, may_name_a_place, helps, may_last = True, True, True, True, False

    def words(self, effect: Change) -> str:
        return "a volley out of turn"

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        return effect.target.reaches_beyond_counters_of(side, battle.truth.pieces)

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        if effect.at or not pieces or self.falls_on_those_who_set_it_off(effect):
            return super().aimed(view, effect, when, pieces)
        return [effect.but(at=view.field.table.nearest(pieces[0].bases[0].centre))]

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        for _, firer in units_under(battle, force.effect):
            # An earlier volley may have brought this unit into the open.
            for unit_id in battle.now_called(firer.id):
                yield from _fire(battle, force.effect, unit_id)
        return []

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """As an extra volley in its turn. An enemy's counter that is made to fire gives itself away."""
        own, weapons = (force for force in forces if force.side == forecast.side), forecast.rules.weapons
        volleys = sum(prices.VOLLEY * max(weapons[force.weapon].dice, 1) * force.stands for force in own)
        found = sum(force.side != forecast.side and isinstance(force.piece, Counter) for force in forces)
        return volleys + prices.REVEALED * found

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if not forecast.wary and effect.at is None:
            # A bot tries it on many units, so it goes by the quick estimate.
            shots = (shot for shot in forecast.shots_by(forces) if shot.share == 1)
            return sum(
                forecast.sign(s.firer.side) * min(s.kills(forecast.rules), s.target.stands) for s in shots
            )
        total = 0.0
        for force in forces:
            if isinstance(unit := force.piece, Unit) and (
                volley := _volley(forecast.board, effect, unit, unit)
            ):
                victim = next(each for each in forecast.forces if each.piece.id == volley.target.id)
                total += worth_of_losses(forecast, victim, volley)
        return total

    def shortfalls(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        yield from super().shortfalls(forecast, effect)
        units = [force.piece for force in forecast.falls_on(effect) if isinstance(force.piece, Unit)]
        if units and not any(_volley(forecast.board, effect, unit, unit) for unit in units):
            yield "They have no shot as things stand."

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        return isinstance(piece, Counter) or view.rules.weapons[piece.weapon].dice > 0


def _fire(battle: Battle, effect: Effect, unit_id: str) -> Procedure[None]:
    """It neither needs nor uses up the unit's own volley."""
    if not any(unit.id == unit_id for piece in battle.truth.pieces for unit in troops_of(piece)):
        return
    unit, piece = battle.truth.troops(unit_id)
    yield troops_changed(piece, _with_fired(unit, {}))
    board = board_for(battle, unit.side)
    if volley := _volley(board, effect, *board.troops(unit_id)):
        yield from fire_as_planned(battle, unit.side, volley)
    else:
        yield tell(audience_of(piece), f"{unit.name} had no shot.", "note", unit.side)
    for each in battle.now_called(unit_id):
        after, piece = battle.truth.troops(each)
        yield troops_changed(piece, _with_fired(after, {stand.number: stand.fired for stand in unit.stands}))


def _with_fired(unit: Unit, fired: dict[int, int]) -> Unit:
    return replace(unit, stands=tuple(replace(each, fired=fired.get(each.number, 0)) for each in unit.stands))


def _volley(board: Board, effect: Effect, unit: Unit, source: Piece) -> Volley | None:
    loaded = _with_fired(unit, {})
    volleys = volleys_open_to(board, loaded, loaded if source is unit else source)
    if (at := effect.at) and volleys:
        enemies = board.enemies(unit.side)
        nearest = min(enemies, key=lambda piece: min(math.dist(base.centre, at) for base in piece.bases))
        volleys = [each for each in volleys if each.target.id == nearest.id]
    return next(iter(volleys), None)
