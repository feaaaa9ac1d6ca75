"""A scenario, complete in itself: its armies and rules are read in and every default is filled."""

from typing import Annotated, Literal

from battlematrix.content import limits
from battlematrix.content.argument_rules import Changes, OwnArgument
from battlematrix.content.base_model import Model, Point
from battlematrix.content.field_annotations import (
    KEYWORD,
    LENGTH,
    AtMost,
    Base,
    Colour,
    Count,
    Degrees,
    Impassable,
    KindName,
    Position,
    Positions,
    Positive,
    Prose,
    SideId,
    Size,
    Traits,
    TroopName,
    WeaponName,
    Within,
)
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.triggers import Trigger

Moment = Literal[
    "deploy",
    "spot",
    "move",
    "moved",
    "shoot",
    "target",
    "fired",
    "arrange",
    "disordered",
    "argue",
    "save",
    "judge",
    "last-call",
    "cards",
    "close",
]
Stance = Literal["attack", "defend", "delay"]
_Edge = Annotated[float, LENGTH, Within(1, limits.TABLE_INCHES, "inches for a table")]
_Player = Annotated[int, Within(1, limits.PLAYERS, "players a side")]
_Names = Annotated[tuple[str, ...], AtMost(limits.PLAYERS, "players a side")]
_DummiesAt = Annotated[Positions, AtMost(limits.DUMMIES, "dummies a side")]


class Table(Model):
    width: _Edge
    depth: _Edge
    ground: Literal["grass", "sand", "floor"] = "grass"
    """How the table and its terrain are drawn. It changes no rule."""
    picture: str = ""
    """A JPEG in base64, stretched over the table in place of its ground. A scenario file gives a path."""
    credit: str = ""
    """Whose map it is. It is written on the table's corner."""

    def nearest(self, point: Point) -> Point:
        """The nearest point that is on the table."""
        return (min(max(point[0], 0), self.width), min(max(point[1], 0), self.depth))


class Feature(Model):
    """A piece of terrain. It has an `area` or a `line`; what it leaves as None comes from its kind."""

    kind: KindName
    name: str = ""
    area: Positions = ()
    line: Positions = ()
    width: Size | None = None
    level: Positive = 1
    cover: Cover | None = None
    height: Positive | None = None
    impassable: Impassable | None = None
    move_cost: Positive | None = None
    look: Literal["usual", "orchard", "wadi", "biscuit", "marble", "sock"] | None = None
    """A special picture for woods, for a trench on sand, or for crops on a floor."""


class Objective(Model):
    name: str
    at: Position
    points: Count = 1
    side: SideId | None = None
    """The only side that can score it. Any other can still deny it."""
    secret: bool = False
    """Known only to its side, until the end."""

    def scores_for(self, side: str) -> bool:
        return self.side in (None, side)


class Arrival(Model):
    """When and where reserves come on. With neither `at` nor `area`, their owner chooses in the side's zone."""

    round: Annotated[int, Within(1)]
    chance: Annotated[int, Within(1, 6)] | None = None
    """The need of a secret roll, tried as each round begins."""
    at: Position | None = None
    area: Positions = ()


class UnitEntry(Model):
    name: str
    type: TroopName
    weapon: WeaponName
    base: Base
    stands: Annotated[int, Within(1, limits.STANDS, "stands")] = 1
    leader: bool = False
    traits: Traits = ()
    at: Position | None = None
    facing: Degrees | None = None
    """Degrees clockwise from the top of the table. None: the side's own facing."""
    formation: Literal["line", "column"] = "line"
    hidden: bool | None = None
    """None: in the open if it has an `at`, and otherwise as its player chooses."""
    player: _Player | None = None
    """Which of the side's players commands it. None: units are dealt out in turn."""
    arrives: Arrival | None = None


_Units = Annotated[tuple[UnitEntry, ...], AtMost(limits.STANDS, "stands")]


class Army(Model):
    name: str
    units: _Units


class Post(Model):
    unit: str
    at: Position


class Deployment(Model):
    """One way to hide a side's troops. Every place that another way uses holds a dummy."""

    posts: Annotated[tuple[Post, ...], AtMost(limits.STANDS, "posts")]


class Side(Model):
    id: Annotated[str, KEYWORD]
    name: str
    colour: Colour
    deploy: Positions
    facing: Degrees
    briefing: Prose = ""
    units: _Units = ()
    dummies: _DummiesAt | Annotated[int, Within(0, limits.DUMMIES, "dummies a side")] = 0
    players: _Names | _Player = 1
    """Their names, or how many."""
    stance: Stance | None = None
    deployments: tuple[Deployment, ...] = ()
    """One is drawn in secret."""
    dummies_arrive: Annotated[tuple[Arrival, ...], AtMost(limits.DUMMIES, "dummies a side")] = ()
    ready_made: dict[str, OwnArgument] = {}  # noqa: RUF012  Pydantic copies it.

    @property
    def player_names(self) -> tuple[str, ...]:
        if isinstance(self.players, tuple):
            return self.players or (self.name,)
        if self.players > 1:
            return tuple(f"{self.name} {n}" for n in range(1, self.players + 1))
        return (self.name,)


class Hint(Model):
    """Advice for a player. The first one whose conditions all hold is shown."""

    text: Prose
    when: Moment
    round: Count | None = None
    side: SideId | None = None
    at: Position | None = None


class Condition(Model):
    """Weather, or the state of an army: effects that are in force from the first round."""

    name: str
    effects: Changes
    side: SideId | None = None


class Scenario(Model):
    name: str
    table: Table
    rules: Ruleset
    sides: tuple[Side, ...]
    rounds: Annotated[int, Within(1)] = 10
    first: SideId | None = None
    briefing: Prose = ""
    terrain: Annotated[tuple[Feature, ...], AtMost(limits.FEATURES, "features")] = ()
    objectives: tuple[Objective, ...] = ()
    hints: tuple[Hint, ...] = ()
    conditions: Annotated[tuple[Condition, ...], AtMost(limits.CONDITIONS, "conditions")] = ()
    triggers: Annotated[tuple[Trigger, ...], AtMost(limits.TRIGGERS, "triggers")] = ()
