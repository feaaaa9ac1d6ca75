"""The parts of a ruleset that arguments use: cards, the adviser's steps and ready-made arguments."""

from typing import Annotated, Literal

from battlematrix.content import limits
from battlematrix.content.base_model import Model
from battlematrix.content.effect_kinds import KindName
from battlematrix.content.field_annotations import (
    KEYWORD,
    AtMost,
    Length,
    Position,
    Prose,
    WeaponName,
    Within,
)
from battlematrix.content.timing import ReadyWhen

STRENGTHS = ("very-strong", "strong", "average", "weak", "very-weak", "stupid")

Steps = Annotated[int, Within(-5, 5)]
Theme = Literal["fire", "shelter", "movement", "nerve", "sight", "ground", "numbers"]
"""The kinds of claim that a card may suit."""
Group = Literal[
    "weather", "ground", "supply", "nerve", "orders", "intelligence", "engineering", "fire", "accident"
]
_Keywords = tuple[Annotated[str, KEYWORD], ...]


class CardKind(Model):
    name: str
    points: Annotated[int, Within(0, 6)]
    copies: Annotated[int, Within(0, 100)]
    suits: tuple[Theme, ...] = ()


class Adviser(Model):
    """Steps up the ladder. Those about the target are for an argument against it, and reverse for one in its favour."""

    disordered: Steps
    half_lost: Steps
    isolated: Steps
    in_cover: Steps
    has_leader: Steps
    cited: Steps
    ahead: Steps
    far_ahead: Steps
    behind: Steps
    far_behind: Steps
    average_size: Annotated[float, Within(0.1, 100)] = 1
    """In stands: an unexpected event of about this size is average."""


class Change(Model):
    """An effect, all but where it falls. docs/arguments.md says what `what` and `by` mean for each kind."""

    kind: KindName
    what: Annotated[str, KEYWORD] = ""
    by: Annotated[float, Within(-1000, 1000)] = 0
    off: bool = False
    """For a status: take it away."""
    value: str = ""
    """A rule's new value, a note's words, or the name of new troops or of a status."""
    lasts: Annotated[int, Within(1, 1000)] | None = None
    """The target's turns, or rounds. None: until cancelled, or for good."""
    weapon: WeaponName = ""
    """Of new troops, or of an attack."""
    drift: Position | None = None
    """Inches that terrain moves, across the table and down it."""


Changes = Annotated[tuple[Change, ...], AtMost(limits.EFFECTS, "effects")]


class ReadyMade(Model):
    name: str
    says: Prose
    about: Literal["friend", "enemy", "place", "own-zone", "everyone"]
    effects: Changes
    radius: Length = 3
    """Of the area round a place."""
    only_if_disordered: bool = False
    when: ReadyWhen | None = None
    chance: Annotated[int, Within(1, 6)] | None = None
    repeat: bool = False
    group: Group | None = None
    said_as: tuple[Prose, ...] = ()
    """Ways in which a player might say it. `TARGET` is whom it falls on, and `OTHER` any other troops."""
    troops: _Keywords = ()
    """Whom it suits: any of these troop types, symbols, weapons or traits, or a `leader`."""
    needs: _Keywords = ()
    """The same words, for troops that must have been seen on some side. It is how an event keeps to its period."""
    terrain: _Keywords = ()
    """Kinds of terrain, one of which it happens in or to."""
    opposite: Annotated[str, KEYWORD] = ""
    """The key of the event that is meant by saying that this one does not happen."""


class OwnArgument(ReadyMade):
    """A ready-made argument that a scenario gives to one side, such as an off-table battery."""

    strength: Literal["very-strong", "strong", "average", "weak", "very-weak"] = "average"
    """Nobody rates it, and cards do not help it."""
    uses: Annotated[int, Within(0, 100)] = 1
    """How often it may be rolled for, win or lose."""
