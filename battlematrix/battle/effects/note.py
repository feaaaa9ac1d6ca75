"""Puts a fact on record, to be cited later."""

from battlematrix.battle.effects import Change, EffectKind


class Note(EffectKind):
    title, order, subject = "Put on record", 14, "nothing"
    text_caption = "What is so"

    def words(self, effect: Change) -> str:
        return f"On record: {effect.value}" if effect.value else "On record"
