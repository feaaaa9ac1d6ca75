"""Adds to a roll, a move or a range."""

from battlematrix.battle.effects import Adjustment, Change, Effect, EffectKind, Idea, View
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
    ideas = (
        Idea("The range is found at last by {}.", "friend", "hit", by=1, lasts=2, key="find-the-range"),
        Idea("The sun is in the eyes of {}.", "enemy", "hit", by=-1, lasts=1),
        Idea("Rain soaks everyone's cartridges.", "everyone", "hit", by=-1, lasts=1),
        Idea("The skyline shows up {}.", "enemy", "be-hit", by=1, lasts=1, key="exposed"),
        Idea("A fold in the ground shelters {}.", "friend", "duck", by=1, lasts=2),
        Idea("A rumour of defeat runs through the {}.", "enemy-side", "morale", by=-1, lasts=2),
        Idea("A local guide joins {}.", "friend", "spot", by=1),
        Idea("Sunlight glints on something at {}.", "enemy", "be-spotted", by=2, lasts=1),
        Idea("A good track opens before {}.", "friend", "move", by=2, lasts=2),
        Idea("Damp powder spoils the shots of {}.", "enemy", "range", by=-3, lasts=2),
    )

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
