"""Puts a fact on record, to be cited later."""

from battlematrix.battle.effects import Change, EffectKind, Idea


class Note(EffectKind):
    title, order, subject = "Put on record", 14, "nothing"
    text_caption = "What is so"
    ideas = (
        Idea("The commander of the {} has lunched too well.", "enemy-side", value="A drowsy commander"),
        Idea("A letter from home cheers the {}.", "own-side", value="Good news from home"),
    )

    def words(self, effect: Change) -> str:
        return f"On record: {effect.value}" if effect.value else "On record"
