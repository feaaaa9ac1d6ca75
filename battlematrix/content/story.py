"""A story, complete in itself: its rules, armies, tables and picture are read in and every default is filled."""

from typing import Annotated, Literal

from pydantic import Field

from battlematrix.content import limits
from battlematrix.content.argument_rules import Changes
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import AtMost, Colour, Example, Prose, Within
from battlematrix.content.scenario import Army, Scenario
from battlematrix.content.story_rules import BarrierKind, StoryRules, Word

_Percent = Annotated[float, Within(0, 100)]
Spot = Annotated[
    tuple[_Percent, _Percent], Example("hundredths of the map across and down, such as [20, 65]")
]
Look = Literal["open", "town", "house", "fields", "woods", "hill", "marsh", "lake", "fort"]

COLOURS = ("#e8643c", "#3d9be9", "#58b368", "#c58af0", "#f0c04a", "#4cc9c0", "#f08aa8", "#b9a488")


class Role(Model):
    """A place at the table. Players are listed clockwise from the youngest."""

    id: Word
    name: str
    colour: Colour
    briefing: Prose = ""
    """For this player and the referee alone."""


class Area(Model):
    id: Word
    name: str
    at: Spot
    look: Look = "open"
    description: Prose = ""
    next_to: tuple[Word, ...] = ()
    places: tuple[str, ...] = ()
    table: Scenario | None = None
    """Where a meeting here is fought out. The side that was here first takes its first side's zone."""


class Relationship(Model):
    to: Word
    how: str


class Character(Model):
    id: Word
    name: str
    description: Prose = ""
    controller: Word = ""
    area: Word = ""
    place: str = ""
    party: str = ""
    """Characters of different parties are enemies."""
    office: str = ""
    suspect: bool = False
    secret: Prose = ""
    """For its controller and the referee alone."""
    relationships: tuple[Relationship, ...] = ()
    treasures: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    advantages: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    army: Army | None = None


class Barrier(Model):
    name: str
    kind: BarrierKind = "movement"
    between: Annotated[tuple[Word, Word], Example("two areas, such as [hall, garden]")] | None = None
    around: Word = ""
    """An area, a place, a character or a treasure."""
    layers: Annotated[int, Within(1, 9)] = 1
    passes: tuple[Word, ...] = ()
    """The characters and offices that have leave."""


class Story(Model):
    name: str
    rules: StoryRules
    opener: Prose
    cast: Annotated[tuple[Character, ...], AtMost(limits.CAST, "characters")]
    players: Annotated[tuple[Role, ...], AtMost(limits.STORY_PLAYERS, "players")] = ()
    oldest: Word = ""
    areas: Annotated[tuple[Area, ...], AtMost(limits.AREAS, "areas")] = ()
    barriers: Annotated[tuple[Barrier, ...], AtMost(limits.CAST, "barriers")] = ()
    facts: tuple[Prose, ...] = ()
    questions: tuple[Prose, ...] = ()
    """The last is the final question."""
    plot: tuple[Prose, ...] = ()
    """The last part is the climax."""
    turns: Annotated[int, Within(1, 1000)] | None = None
    weather: str = ""
    conditions: dict[str, Changes] = Field(default_factory=dict)
    """What a kind of weather, or a force's problem or advantage, does in a battle."""
    map: Literal["land", "snow", "island", "plan"] = "land"
    river: tuple[Spot, ...] = ()
    picture: str = ""
    """A JPEG in base64, drawn in place of the map. A story file gives a path."""
