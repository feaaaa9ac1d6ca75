"""What a seat may ask to do. The rules carry an action out or refuse it."""

from typing import Literal

from battlematrix.arguments.cards import Played
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.content.base_model import Model, Point
from battlematrix.content.ruleset import Cover
from battlematrix.content.timing import Timing

DUMMY = "dummy"

RollName = Literal["spot", "hit", "duck", "morale", "argument"]
NAME_LETTERS = 28
"""The longest name that a decree may have."""


class Action(Model):
    """The base of all actions."""


class PieceOrder(Model):
    """An action that the side's own secret effects may forbid."""

    in_public: bool = False
    """Everyone would see it refused. So a secret effect that forbids it comes out instead."""


class Placement(Model):
    piece: str
    """A unit's id, a counter's, or "dummy" for a new dummy."""
    at: Point
    """A place on one of the side's own counters puts the troops under that counter."""
    hidden: bool = True
    facing: float | None = None
    formation: Literal["line", "column"] | None = None
    label: str = ""
    """What is printed on the real counter. Without it, a new counter is labelled by lot."""


class Deploy(Action):
    placements: tuple[Placement, ...]


class Recall(Action):
    """Takes a unit or a counter off the table again, during deployment."""

    piece: str


class FinishDeploying(Action):
    """Any troops still waiting are placed at random. Dummies still waiting are left out."""


class Spot(Action):
    """Takes the turn's spotting roll."""


class RollMovement(Action):
    """Rolls the movement dice of those pieces that have not rolled this turn."""

    pieces: tuple[str, ...]


class Order(Model):
    """One piece's part in a move. What is left as None does not change."""

    piece: str
    to: Point | None = None
    """Where its centre ends."""
    via: tuple[Point, ...] = ()
    facing: float | None = None
    formation: Literal["line", "column"] | None = None
    stand: int | None = None
    """Moves only the stand of this number, leaving its unit loose."""


class Move(Action, PieceOrder):
    """Moves pieces together, or arranges troops that have just been revealed."""

    orders: tuple[Order, ...]
    anyway: bool = False
    """In a lenient game, it stands even if it is too long."""
    continues: bool = False
    """A player's undo takes it back together with the step before it."""


class Propose(Action):
    """Drags a counter in public, checking no secret. Its owner then moves it in private, or drops this."""

    counter: str
    to: Point | None = None
    """None drops the proposal."""


class GoProne(Action, PieceOrder):
    pieces: tuple[str, ...]
    prone: bool = True


class Limber(Action, PieceOrder):
    """Where the rules charge for it. Guns also limber when they move, and unlimber when they fire."""

    pieces: tuple[str, ...]
    limbered: bool = True


class Reveal(Action):
    counter: str


class FinishArranging(Action):
    """Leaves newly revealed troops as they now stand."""


class FinishMoving(Action):
    """Goes on to shooting, after the spotting roll if that is unused."""


class Fire(Action, PieceOrder):
    unit: str
    target: str
    aim: tuple[tuple[int, int], ...] = ()
    """Pairs of a firing stand's number and its target stand's. Other stands spread their fire."""
    range: float | None = None
    """As measured with a tape, in place of the computed one. More than 2″ from that needs a lenient game."""
    cover: Cover | None = None
    anyway: bool = False
    """In a lenient game, stands fire even if out of range or sight."""


class Roll(Action):
    """Answers a call for dice: with the faces of real ones, or with none to let the program roll."""

    faces: tuple[int, ...] = ()
    successes: tuple[int, ...] = ()
    """In place of faces: how many succeeded at each different need, in the order of the prompt's `each`."""


class PickLosses(Action):
    """The numbers of the stands that are to fall. With none, those that were hit do."""

    stands: tuple[int, ...] = ()


class Argue(Action, Timing):
    """An unexpected event; or, in answer to a prompt, a save or a closing argument."""

    text: str = ""
    effects: tuple[Effect, ...] = ()
    ready_made: str | None = None
    """In place of effects. It is `about` a piece, or `at` a place."""
    about: str | None = None
    at: Point | None = None
    cards: tuple[Played, ...] = ()
    points: int = 0
    """What the cards played are worth, where they are real ones."""
    cites: int | None = None
    """The number of an earlier argument that succeeded."""
    secret: bool = False
    advised: bool = False
    """Takes the adviser's rating in place of an opponent's, where that is allowed."""
    name: str = ""
    """What its effects go by, in place of its first words."""


class Judge(Action):
    """Lets an argument go ahead, at the adviser's strength unless another is given; or refuses it."""

    strength: str | None = None
    effects: tuple[Effect, ...] | None = None
    """Effects to replace the argument's own."""
    refuse: bool = False
    reason: str = ""


class Proceed(Action):
    """Goes on to the roll, now that the argument has been rated or amended."""


class Withdraw(Action):
    """Takes an argument back before its roll. Nothing is spent."""


class Decline(Action):
    """Makes no save, closing argument or argument at the last call."""

    for_round: bool = False
    """No more saves are offered this round."""


class Discard(Action):
    """Throws away these cards, or none, before hands are refilled."""

    cards: tuple[str, ...] = ()


class TakeInitiative(Action):
    first: bool = True
    """False chooses to go last."""


class EndTurn(Action):
    """Passes the turn on, after the spotting roll if that is unused."""


class AgreeToEnd(Action):
    """The battle ends early when every side has agreed in one turn, or when the umpire says so."""


class PlayWith(Action):
    """Changes how the seat's side rolls (the umpire: every side), or whether the whole game is lenient.

    Lenient play begins when the umpire, or every side in one turn, has asked for it. Any side may refuse or end it.
    """

    dice: DiceMode | None = None
    lenient: bool | None = None


class LastRound(Action):
    """Says that the real pack has run out, or that its Joker has been drawn."""


# Only the umpire may take the rest. They need no turn, die or consent.


class Decree(Action, Timing):
    """Brings effects about, or with a `when` sets a trigger, as an argument that has been won does."""

    effects: tuple[Effect, ...]
    name: str = ""
    secret_to: str | None = None
    """The one side that is told, or for a trigger `umpire`. A counter's secrets go to its side alone anyway."""


class FireTrigger(Action):
    """Fires an armed trigger now, with no roll."""

    trigger: str
    pieces: tuple[str, ...] = ()
    """The troops that are taken to have set it off."""


class Disarm(Action):
    trigger: str


class Put(Action):
    """Stands a piece anywhere that there is room for it. That is no move, and makes no contact."""

    order: Order


class Remove(Action):
    """Takes a unit or a counter off the table. Nobody scores for it."""

    piece: str


class RuleOn(Action):
    """Sets the need or the result of the next roll of a kind. With neither, it is left to the rules again."""

    roll: RollName
    need: int | None = None
    successes: int | None = None


class PickPair(Action):
    """Chooses who looks at which counter in this turn's next spotting roll. With none, the program does."""

    pair: tuple[str, str] | None = None


class Skip(Action):
    """Passes over the step that is being waited for."""


class Note(Action):
    text: str
    to: str = "table"
    """A side, or `table` for everyone."""
