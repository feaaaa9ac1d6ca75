"""What a seat can do in a story. Each is made by filling in a form."""

from dataclasses import dataclass
from typing import Literal

from battlematrix.content.story_rules import ArgumentKind
from battlematrix.engine.procedure import Frozen

ChangeKind = Literal[
    "character",
    "description",
    "death",
    "relationship",
    "treasure",
    "problem",
    "advantage",
    "loss",
    "position",
    "follow",
    "controller",
    "barrier",
    "lift",
    "leave",
    "cross",
    "weather",
    "strength",
]
Manner = Literal["", "yes-and", "yes-but", "no-actually"]
Word = Literal["weak", "strong", "object", "like", "stupid", "vote"]


@dataclass(frozen=True)
class Change:
    """What an argument does to the matrix if it succeeds."""

    kind: ChangeKind
    who: str = ""
    other: str = ""
    """Another character, an area, a barrier or a player."""
    text: str = ""
    amount: int = 0


class Action(Frozen):
    """Something that a seat does. Saved games store it by its class's name, which therefore cannot change."""


class Begin(Action):
    """The host has read out the opener."""


class Pass(Action):
    """Declines whatever the seat is being asked for."""


class Argue(Action):
    """Makes an argument of any kind. Its form says which of the fields are used."""

    text: str = ""
    kind: ArgumentKind = "argument"
    result: str = ""
    reasons: tuple[str, ...] = ()
    cites: tuple[int, ...] = ()
    """Facts of the matrix, by number."""
    cards: tuple[int, ...] = ()
    """Places in the pack: the action, the result, then three reasons."""
    reversed: tuple[int, ...] = ()
    """Which of those five are upside down, counted from 0."""
    changes: tuple[Change, ...] = ()
    truth: str = ""
    """What really happens. It goes no further than its maker and the referee."""
    topic: str = ""
    """A question, a part of the plot, a problem, a job, an outcome or what a clue shows."""
    about: str = ""
    to: str = ""
    """An area, a barrier, another character or a player."""
    amount: int = 0
    answers: int = 0
    manner: Manner = ""
    referee: str = ""
    fight: bool = False
    peace: bool = False
    wins_over: bool = False
    claim: bool = False
    """An aftermath that claims the victory."""
    secretly: bool = False
    """The changes are part of the truth, and come about when it is revealed."""


class Move(Action):
    """Moves a character for nothing, with no argument."""

    who: str = ""
    to: str = ""
    place: str = ""


class Bid(Action):
    """Takes the initiative, or steals it."""


class Buy(Action):
    """Pays a coin for a conflict, a speed-up or a second chance."""

    what: Literal["conflict", "speed-up", "second-chance"]
    referee: str = ""
    text: str = ""
    dice: tuple[int, ...] | None = None
    """For a second chance, as in `Roll`."""


class Plead(Action):
    """Makes the defence in a trial."""

    text: str = ""


class Rate(Action):
    """Gives an argument its strength, as its referee or as a juror."""

    argument: int
    rating: str


class Call(Action):
    """Calls an argument weak, strong or stupid, votes for it, or says what its subject's owner thinks of it."""

    argument: int
    word: Word


class Link(Action):
    """The referee says that two arguments cannot both be true."""

    argument: int
    other: int = 0
    """With none, the argument stands alone again."""


class Mark(Action):
    """Says that an argument starts a conflict, or that it does not after all."""

    argument: int


class Amend(Action):
    """The referee rewords an argument."""

    argument: int
    text: str = ""


class Allow(Action):
    """Lets the maker of an argument that was thrown out make another."""

    argument: int


class Roll(Action):
    """Rolls for all the arguments on the floor."""

    dice: tuple[int, ...] | None = None
    """The faces of real dice, in the order thrown. With too few, it is refused by `DieWanted`."""


class Rank(Action):
    """The referee puts the parties to a conflict in order."""

    parties: tuple[str, ...] = ()
    """The strongest first."""


class CallEnd(Action):
    """Proposes the ending, or as the referee begins it."""

    at_once: bool = False
    """With no closing arguments."""


class Consent(Action):
    """Answers another player's proposal of a move or of the ending."""

    yes: bool


class Reveal(Action):
    """Makes the secret truth behind a fact public."""

    argument: int


class Fight(Action):
    """Starts a battle between the forces in an area."""

    area: str


class CallOff(Action):
    """The battle does not take place after all. One that has begun needs this from both sides."""

    played: int = 0
    """How many public steps the battle has seen. `StoryGame.act` fills it in."""


@dataclass(frozen=True)
class Survivors:
    """What is left of one force after a battle."""

    force: str
    stands: tuple[int, ...]
    """For each of its units."""
    statuses: tuple[str, ...] = ()


class BringBack(Action):
    """The end of a battle. `StoryGame.bring_back` makes it, and it has no form."""

    result: str
    forces: tuple[Survivors, ...]


def rolls(action: object) -> bool:
    """Whether the action throws dice."""
    return isinstance(action, Roll) or (isinstance(action, Buy) and action.what == "second-chance")
