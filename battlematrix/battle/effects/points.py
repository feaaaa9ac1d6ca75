"""Adds to a side's score. Only a scenario or the umpire may."""

from collections.abc import Sequence

from battlematrix.battle.arguing.effect_checks import one_of
from battlematrix.battle.effects import (
    Battle,
    Change,
    Effect,
    EffectKind,
    InForce,
    Row,
    Target,
    UndoRecord,
    View,
)
from battlematrix.battle.pieces import Piece
from battlematrix.battle.triggers.events import PointsAwarded
from battlematrix.battle.words import signed
from battlematrix.content.timing import When
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused


class Points(EffectKind):
    title, order, subject = "Award points", 17, "score"
    start, needs = {"by": 1}, (("by",), ("side", "when.enters", "when.holds", "when.revealed"))
    changes_pieces, may_last, may_be_argued = True, False, False

    def words(self, effect: Change) -> str:
        return f"{signed(round(effect.by))} {'point' if abs(round(effect.by)) == 1 else 'points'}"

    def words_in(self, view: View, effect: Effect) -> str:
        side = effect.target.side
        return f"{self.words(effect)} to {view.side(side).name if side else 'the side that sets it off'}"

    def new(self, view: View, side: str) -> Effect:
        return super().new(view, side).but(target=Target(side=view.sides[0].id))

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        return [Row("side", "For", {each.id: each.name for each in view.sides})]

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        one_of(side, [UMPIRE], "Points are won on the table. Only a scenario or the umpire can award them.")
        one_of(effect.target.side, [each.id for each in view.sides], "Say which side the points are for.")
        if not round(effect.by):
            raise Refused("Say how many.")
        return effect.but(by=round(effect.by), target=Target(side=effect.target.side))

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        return [effect.but(target=Target(side=effect.target.side or (pieces[0].side if pieces else None)))]

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        yield PointsAwarded(force.effect.target.side or "", round(force.effect.by))
        return []
