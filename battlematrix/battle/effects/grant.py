"""Gives troops one more move, volley or spotting roll in each turn."""

from battlematrix.battle.effects import Adjustment, Change, EffectKind

_WORDS = {"move": "move", "shoot": "volley", "spot": "spotting roll"}


class Grant(EffectKind):
    title, order, helps = "Grant an extra go", 4, True
    whats = tuple(_WORDS)
    start = {"what": "move", "lasts": 1}

    def words(self, effect: Change) -> str:
        return f"an extra {_WORDS[effect.what]}"

    def adjustments(self, effect: Change) -> list[Adjustment]:
        return [Adjustment("extra", effect.what)]
