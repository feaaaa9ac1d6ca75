"""The ways in which a game's dice may be rolled."""

from typing import Literal

DiceMode = Literal["automatic", "click", "typed", "typed-secret"]
DICE_MODES: dict[DiceMode, str] = {
    "automatic": "Automatic",
    "click": "Each side clicks",
    "typed": "Real dice, keyed in",
    "typed-secret": "Real, for hidden troops too",
}
REAL_DICE: tuple[DiceMode, ...] = ("typed", "typed-secret")
