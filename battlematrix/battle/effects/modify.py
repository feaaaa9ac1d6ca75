"""Adds to a roll, a move or a range."""

from battlematrix.battle.effects import Adjustment, Change, Effect, EffectKind, View
from battlematrix.battle.words import signed
from battlematrix.errors import Refused

_WORDS = {
    "hit": "to hit",
    "be-hit": "to be hit",
    "duck": "to duck",
    "morale": "to morale",
    "spot": "to spot",
    "be-spotted": "to be spotted",
    "move": "movement",
    "range": "range",
}
_IN_INCHES = ("move", "range")


class Modify(EffectKind):
    title, order, as_condition = "Change a roll or rate", 1, "modify"
    whats, needs = tuple(_WORDS), (("by",),)
    start = {"what": "hit", "by": -1, "lasts": 1}

    def words(self, effect: Change) -> str:
        return f"{signed(effect.by)}{'″' * (effect.what in _IN_INCHES)} {_WORDS[effect.what]}"

    def choices(self, view: View) -> dict[str, str]:
        return {each: _WORDS[each] for each in super().choices(view)}

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if not (by := effect.by if effect.what in _IN_INCHES else round(effect.by)):
            raise Refused("Say by how much.")
        return effect.but(by=by)

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("add", effect.what, effect.by)]
