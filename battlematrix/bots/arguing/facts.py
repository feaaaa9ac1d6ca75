"""What the public table says for a piece or against it, as reasons in an argument."""

import math
from collections.abc import Iterator

from battlematrix.battle.arguing.adjustments import is_disordered
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.view import View
from battlematrix.battle.words import count, inches, spaced
from battlematrix.bots.arguing.phrases import Theme
from battlematrix.geometry.bases import gaps

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

Fact = tuple[str, tuple[Theme, ...]]
"""A reason, and the arguments that it bears on."""


class Facts:
    def __init__(self, view: View, piece: Piece) -> None:
        self._view, self._board = view, view.public()
        self._piece = shown = self._board.piece(piece.id)
        self._limits = view.rules.distances
        others = [
            (float(gaps(shown.bases, each.bases).min()), each)
            for each in self._board.pieces
            if each.id != shown.id
        ]
        others.sort(key=lambda each: each[0])
        self._friends = [(apart, each) for apart, each in others if each.side == shown.side]
        self._enemies = [(apart, each) for apart, each in others if each.side != shown.side]
        _, self._shelter = view.terrain.shelter(shown.centre)

    @property
    def in_melee(self) -> bool:
        return any(apart <= self._limits.melee for apart, _ in self._enemies[:1])

    def on(self, theme: Theme, friendly: bool) -> list[str]:
        """The strongest first."""
        return [text for text, themes in (self._for() if friendly else self._against()) if theme in themes]

    def _for(self) -> Iterator[Fact]:
        piece, limits = self._piece, self._limits
        if self._shelter:
            # A sunken road gives cover, but "the shelter of the road" would be nonsense.
            named = self._view.rules.terrain[self._shelter].cover != "none"
            cover = (
                f"they have the shelter of the {spaced(self._shelter)}" if named else "they are in good cover"
            )
            yield cover, ("safety", "nerve")
        if isinstance(piece, Unit) and piece.prone:
            yield "they are lying low", ("safety",)
        friends = [(apart, each) for apart, each in self._friends if isinstance(each, Unit)]
        for leader in [each for apart, each in friends if each.leader and apart <= limits.leader][:1]:
            yield f"they are under the eye of {leader.name}", ("nerve", "fire", "march", "work", "safety")
        for objective in [o for o in self._view.objectives if math.dist(o.at, piece.centre) <= limits.medium][
            :1
        ]:
            near = math.dist(objective.at, piece.centre) <= 2 * limits.objective
            name = within(objective.name)
            yield (
                (f"they know how much hangs on {name}", ("nerve", "work"))
                if near
                else (f"they are nearly at {name}", ("march",))
            )
        for friend in [each for apart, each in friends if not each.leader and apart <= limits.group][:1]:
            yield f"they have {friend.name} close by", ("nerve", "work")
        if not piece.moving:
            yield "they have had time to settle", ("fire", "work", "safety")
        if isinstance(piece, Unit) and not piece.casualties:
            yield "they have had no losses so far", ("nerve", "march", "fire")
        for apart, enemy in self._enemies[:1]:
            if apart > limits.medium:
                yield "the enemy is a long way off", ("nerve", "march", "work", "safety")
            elif isinstance(enemy, Unit) and apart > limits.melee:
                yield f"they have {enemy.name} only {inches(apart, 0)} away", ("fire",)

    def _against(self) -> Iterator[Fact]:
        piece, limits = self._piece, self._limits
        if isinstance(piece, Unit):
            if is_disordered(self._board, piece, piece):
                yield "they are already in disorder", ("nerve", "fire", "march", "safety")
            if (lost := piece.strength - len(piece.stands)) > 0:
                yield (
                    f"they have lost {counted(lost, 'stand')} out of {counted(piece.strength)}",
                    ("nerve", "fire", "march"),
                )
        for apart, enemy in [each for each in self._enemies if isinstance(each[1], Unit)][:1]:
            if apart <= limits.melee:
                yield f"they have {enemy.name} on top of them", ("nerve", "fire", "march")
            elif apart <= limits.medium:
                yield f"they have {enemy.name} only {inches(apart, 0)} away", ("nerve", "march", "safety")
        if not any(apart <= limits.group for apart, _ in self._friends):
            yield "they have no friends near", ("nerve", "march", "fire")
        if not self._shelter:
            yield "they are out in the open", ("nerve", "safety")
        if piece.moving:
            yield "they have only just moved", ("fire", "safety")


def counted(number: int, thing: str = "") -> str:
    words = count(number, thing) if thing else str(number)
    return words.replace(str(number), _NUMBERS[number], 1) if 0 < number < len(_NUMBERS) else words


def within(name: str) -> str:
    """A name such as "The bridge", in the middle of a sentence."""
    return f"the {name[4:]}" if name.startswith("The ") else name
