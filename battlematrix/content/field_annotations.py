"""Annotations that say how a model's field is written in a file. Only `reader.schema` acts on them.

To add a key to a file, add a field to its model. A plain `bool`, `int`, `float`, `Literal`, tuple, dict or
model needs no marker.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from battlematrix.content import limits
from battlematrix.content.number_parsing import parse_degrees, parse_length
from battlematrix.content.word_parsing import (
    parse_colour,
    parse_keyword,
    parse_name,
    parse_prose,
    parse_trait,
)

Vocabulary = Literal[
    "troop type",
    "weapon",
    "kind of terrain",
    "built-in kind of terrain",
    "side",
    "trait given",
    "trait asked for",
    "unit",
    "feature",
    "known objective",
]


@dataclass(frozen=True)
class Written:
    """A single value, which `parse` reads or refuses with a ValueError."""

    parse: Callable[[str], object]
    what: str
    may_be_blank: bool = False


@dataclass(frozen=True)
class Within:
    """The least and the most that a number may be."""

    least: float
    most: float = limits.NUMBER
    limit: str = ""
    """What to call the most, when it is one of the published limits."""


@dataclass(frozen=True)
class AtMost:
    """How many items a list may have, where that is not `limits.ITEMS`."""

    most: int
    noun: str


@dataclass(frozen=True)
class OneOrMore:
    """A list of words, which may also be written without brackets: `elite`, or `elite, armoured`."""


@dataclass(frozen=True)
class OneOf:
    """A keyword whose choices depend on the ruleset or the scenario."""

    vocabulary: Vocabulary


@dataclass(frozen=True, eq=False)
class Keys:
    """A dict that has exactly these keys, each with its own annotation."""

    annotations: Mapping[str, object]


@dataclass(frozen=True)
class Example:
    """How a pair or a list looks, for the message when something else is given."""

    text: str


LENGTH = Written(parse_length, "a length")
KEYWORD = Written(parse_keyword, "a word")

Prose = Annotated[str, Written(parse_prose, "text", may_be_blank=True)]
Colour = Annotated[str, Written(parse_colour, 'a colour in quotes, such as "#e8643c"')]
Degrees = Annotated[float, Written(parse_degrees, "a number of degrees")]
Count = Annotated[int, Within(0)]
Positive = Annotated[float, Within(0.01)]

Length = Annotated[float, LENGTH, Within(0, limits.INCHES)]
Size = Annotated[float, LENGTH, Within(0.01, limits.INCHES)]
Coordinate = Annotated[float, LENGTH, Within(-limits.INCHES, limits.INCHES)]
Position = Annotated[tuple[Coordinate, Coordinate], Example("a point, such as [20, 6]")]
_POINTS = Example("a list of points, such as [[0, 0], [9, 0], [9, 6]]")
Positions = Annotated[tuple[Position, ...], _POINTS, AtMost(limits.POINTS, "points")]
Across = Annotated[float, LENGTH, Within(0.01, limits.BASE_INCHES, "inches for a base")]
Base = Annotated[tuple[Across, Across], Example("a width and a depth, such as [40mm, 20mm]")]

TroopName = Annotated[str, OneOf("troop type")]
WeaponName = Annotated[str, OneOf("weapon")]
KindName = Annotated[str, OneOf("kind of terrain")]
SideId = Annotated[str, OneOf("side")]
UnitName = Annotated[str, Written(parse_name, "a unit's name"), OneOf("unit")]
FeatureName = Annotated[str, Written(parse_name, "a feature's name"), OneOf("feature")]
ObjectiveName = Annotated[str, Written(parse_name, "an objective's name"), OneOf("known objective")]
_Trait = Annotated[str, Written(parse_trait, "a trait"), OneOf("trait given")]
Traits = Annotated[
    tuple[_Trait, ...],
    OneOrMore(),
    AtMost(limits.TRAITS, "traits"),
    Example("a list of words, such as [elite]"),
]
Impassable = bool | Annotated[tuple[TroopName, ...], Example("a list of troop types")]
