"""A club's own rows in the matrices, and the words that say whom they fit."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from battlematrix.content import limits
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import AtMost, Example, OneOf, OneOrMore, Within, Written
from battlematrix.content.word_parsing import NOT, parse_fit

MatrixName = Literal["spot", "hit", "duck", "morale"]
Need = Annotated[int, Within(1, 7)]
BANDS = ("melee", "short", "medium", "long")
SUPPORTS = ("isolated", "group", "cover", "leader")

_Fit = Annotated[str, Written(parse_fit, "a trait, a troop type or a weapon"), OneOf("trait asked for")]
Fits = Annotated[
    tuple[_Fit, ...],
    OneOrMore(),
    AtMost(limits.TRAITS, "words"),
    Example("a trait, a troop type or a weapon, 'not' one, or a list of them"),
]
"""Words that must all hold, each spelt `elite` or `not elite`. None at all fits everyone."""


class Row(Model):
    """It gives needs, which replace the printed cell, or `by`, which is added to the die."""

    matrix: MatrixName
    name: str
    firer: Fits = ()
    """In the spot matrix, the spotter."""
    target: Fits = ()
    """In the duck and morale matrices too, it is whoever is shot at."""
    melee: Need | None = None
    short: Need | None = None
    medium: Need | None = None
    long: Need | None = None
    isolated: Need | None = None
    group: Need | None = None
    cover: Need | None = None
    leader: Need | None = None
    by: Annotated[int, Within(-6, 6)] = 0

    def need(self, column: str) -> int | None:
        """Its need at a range, or for morale with a support. A short need covers melee, unless that is given."""
        need: int | None = getattr(self, column)
        return self.short if need is None and column == "melee" else need


def columns_of(matrix: MatrixName) -> tuple[str, ...]:
    return SUPPORTS if matrix == "morale" else BANDS


def asked_for(rows: Iterable[Row]) -> list[str]:
    """The traits, troop types and weapons that rows name."""
    return list(dict.fromkeys(word.removeprefix(NOT) for row in rows for word in (*row.firer, *row.target)))


def fits(asked: Iterable[str], words: Collection[str]) -> bool:
    """Whether troops fit, given their traits, troop type and weapon."""
    return all((each.removeprefix(NOT) in words) != each.startswith(NOT) for each in asked)
