"""Makes troops change sides."""

from dataclasses import replace
from functools import partial

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_checks import one_of
from battlematrix.battle.arguing.effect_model import Effect, InForce
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import Change, EffectKind, Row
from battlematrix.battle.pieces import Piece, Unit, player_of, troops_of
from battlematrix.battle.rules.common import changed, tell
from battlematrix.battle.rules.effect_undo import change_absent_unit, fresh, set_each, state_after
from battlematrix.battle.rules.new_counters import passes_for
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, side_of


class Control(EffectKind):
    title, order = "Change sides", 11
    changes_pieces, whole_units, theme = True, True, "nerve"
    needs = (("what",),)

    def vocabulary(self, what: str) -> Vocabulary:
        return "side"

    def words(self, effect: Change) -> str:
        return "changes sides"

    def words_in(self, view: View, effect: Effect) -> str:
        return f"over to {view.side(effect.what).name}"

    def new(self, view: View, side: str) -> Effect:
        return Effect(kind=self.name, what=view.sides[0].id if side == UMPIRE else side)

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        return [Row("what", "Over to", {each.id: each.name for each in view.sides})]

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        one_of(effect.what, [each.id for each in view.sides], "Choose the side that they go over to.")
        return effect

    def owner(self, view: View, effect: Effect) -> str | None:
        return effect.what

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        return set_each(battle, force, lambda piece: player_of(piece) or piece.side, _hand_over)

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        for piece_id in battle.now_called(record.piece):
            seat = state_after(battle, effect, piece_id, record)
            if piece := battle.truth.find(piece_id):
                yield from _hand_over(battle, piece, seat)
            else:
                yield from change_absent_unit(battle, piece_id, partial(_serving, battle, seat=seat))

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """One side loses them, and another has them."""
        share = min(prices.AWAY * effect.lasts, 1) if effect.lasts else 1
        return 2 * share * sum(forecast.most_stands(force) for force in forces if force.side != effect.what)

    def on_table(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        gone = [force._replace(real=0) for force in forces if force.side != effect.what]
        return self.gain(forecast, effect, forces) + forecast.ground_won(gone)

    def takes_whole(self, effect: Effect, force: Force) -> bool:
        return force.side != effect.what

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        turned = [force for force in forces if force.side != effect.what]
        stands = sum((forecast.sign(effect.what) - forecast.sign(f.side)) * f.stands * f.real for f in turned)
        gone = (force._replace(real=0) for force in turned)
        return stands * min((effect.lasts or 4) / 4, 1) + forecast.ground_won(gone)


def _hand_over(battle: Battle, piece: Piece, seat: str) -> Procedure[None]:
    side, turncoat = side_of(seat), side_of(seat) != piece.side
    if seat == piece.side:
        return
    units = tuple(_serving(battle, fresh(unit) if turncoat else unit, seat) for unit in troops_of(piece))
    if isinstance(piece, Unit):
        yield changed(units[0])
    else:
        player = units[0].player if units else side
        secret = replace(piece.known, player=player, units=units, passes_for=passes_for(battle, side))
        if turncoat:
            piece, secret = replace(piece, die=None), replace(secret, dice=(), spent=0)
        yield changed(replace(piece, side=side, secret=secret))
    if turncoat:
        text = f"{piece.name} now fights for {battle.side(side).name}."
        yield tell(TABLE, text, side=side, places=(piece.centre,))


def _serving(battle: Battle, unit: Unit, seat: str) -> Unit:
    return replace(unit, side=side_of(seat), player=battle.players(seat)[0])
