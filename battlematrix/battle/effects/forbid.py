"""Stops troops moving, shooting or spotting."""

from battlematrix.battle.effects import Adjustment, Change, EffectKind, Idea


class Forbid(EffectKind):
    title, order, as_condition = "Forbid", 3, "forbid"
    whats = ("move", "shoot", "spot")
    start = {"what": "move", "lasts": 1}
    ideas = (
        Idea("The order to advance never reaches {}.", "enemy", "move", lasts=1),
        Idea("The wrong ammunition is sent to {}.", "enemy", "shoot", lasts=1, key="hold-fire"),
        Idea("The lookouts of the {} are dozing.", "enemy-side", "spot", lasts=1),
    )

    def words(self, effect: Change) -> str:
        return f"cannot {effect.what}"

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("ban", effect.what)]
