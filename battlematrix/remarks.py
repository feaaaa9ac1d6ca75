"""A line about a piece, a move or an argument, for any screen to show in its own way."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "dim", "faint", "gold", "warning", "secret"]


@dataclass(frozen=True)
class Remark:
    text: str
    tone: Tone = "dim"
    figure: str = ""
    """With one, the text is its name, and the tone is the figure's."""
    big: bool = False
    colour: str = ""
    """A side's, in place of the tone."""


def fact(name: str, figure: str, tone: Tone = "plain", big: bool = False) -> Remark:
    return Remark(name, tone, figure, big)
