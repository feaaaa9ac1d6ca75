"""Stops troops moving, shooting or spotting."""

from battlematrix.battle.effects import Adjustment, Change, EffectKind


class Forbid(EffectKind):
    title, order, as_condition = "Forbid", 3, "forbid"
    whats = ("move", "shoot", "spot")
    start = {"what": "move", "lasts": 1}

    def words(self, effect: Change) -> str:
        return f"cannot {effect.what}"

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("ban", effect.what)]
