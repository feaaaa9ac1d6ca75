"""A volley's range as a tape gives it, and its cover as the players see it."""

from functools import partial
from typing import get_args

from battlematrix.content.ruleset import Cover
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.ui.widgets.card_layout import Fact, Item, Row

_MOST_DIGITS = 5


class Tape:
    def __init__(self, centimetres: bool) -> None:
        self.cover: Cover | None = None
        self.typed = ""
        self._centimetres = centimetres

    @property
    def range(self) -> float | None:
        if not self.typed.strip("."):
            return None
        return float(self.typed) / (2.54 if self._centimetres else 1)

    def keys(self) -> dict[str, Command]:
        keys: dict[str, Command] = {letter: partial(self.key, letter) for letter in "0123456789.,"}
        covers: list[Cover | None] = [None, *get_args(Cover)]
        following = covers[(covers.index(self.cover) + 1) % len(covers)]
        return keys | {"Del": self._correct, "C": partial(setattr, self, "cover", following)}

    def items(self) -> list[Item]:
        unit = "\u00a0cm" if self._centimetres else "″"
        shown = f"{self.typed}{unit}" if self.typed else "type it"
        covers = [
            Button(cover.capitalize(), partial(self._see, cover), on=cover == self.cover)
            for cover in get_args(Cover)
        ]
        return [
            Fact("Range by tape", shown, theme.GOLD if self.typed else theme.FAINT),
            Row(covers, "Cover (C)"),
        ]

    def key(self, letter: str) -> None:
        letter = letter.replace(",", ".")
        if len(self.typed) < _MOST_DIGITS and not (letter == "." and "." in self.typed):
            self.typed += letter

    def _correct(self) -> None:
        self.typed = self.typed[:-1]

    def _see(self, cover: Cover) -> None:
        self.cover = None if cover == self.cover else cover
