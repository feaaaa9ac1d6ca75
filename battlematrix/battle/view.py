"""What a seat sees. Screens, bots and commands get this and nothing else."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal

from battlematrix.arguments.cards import Played
from battlematrix.battle.actions import RollName, RuleOn
from battlematrix.battle.arguing.advice import Advice, Factor
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.board import Board
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import TroopKind
from battlematrix.battle.reserves import Due, Reserve
from battlematrix.battle.triggers.armed import Armed
from battlematrix.content.argument_rules import OwnArgument, ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Hint, Objective, Side, Stance
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import UMPIRE, player_seat, side_of

TurnStep = Literal["spot", "move", "shoot", "argue"]
Stage = Literal["deploy", "cards", "turn", "last-call", "closing"]
Task = Literal[
    "deploy",
    "spot",
    "move",
    "shoot",
    "argued",
    "arrange",
    "roll",
    "save",
    "losses",
    "judge",
    "confirm",
    "last-call",
    "cards",
    "initiative",
    "close",
]
Occasion = Literal["event", "save", "closing"]


@dataclass(frozen=True)
class Prompt:
    """A question to one player. It holds no secret, so every seat sees who is asked what."""

    player: str
    side: str
    """Both are `umpire` when the umpire is asked."""
    task: Task
    text: str
    actions: tuple[str, ...]
    """The names of the actions that may answer it, the default first."""
    dice: int = 0
    needs: tuple[Need, ...] = ()
    each: tuple[int, ...] = ()
    """What each die needs. Empty where that is a secret, or there is no need."""
    unit: str = ""
    """For a save or a choice of losses: the unit, and the numbers of the stands that were hit."""
    stands: tuple[int, ...] = ()
    roll: RollName | None = None
    pieces: tuple[str, ...] = ()
    """For dice: the kind of roll, and the pieces that it is about, a firer first."""
    job: str = ""
    """The text without the player's name."""


@dataclass(frozen=True)
class Banner:
    """A side's public details: its name, colour, deployment zone and players."""

    id: str
    name: str
    colour: str
    zone: tuple[Point, ...]
    facing: float
    players: tuple[str, ...]
    """Their names."""

    @classmethod
    def of(cls, side: Side) -> "Banner":
        return cls(side.id, side.name, side.colour, side.deploy, side.facing, side.player_names)

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(player_seat(self.id, number) for number in range(1, len(self.players) + 1))

    def name_of(self, seat: str) -> str:
        """The name of the side itself, or of one of its players."""
        return self.name if seat == self.id else self.players[self.seats.index(seat)]


UMPIRES_BANNER = Banner(UMPIRE, "Umpire", "#ffd35c", (), 0, ())
"""Lets the umpire own an effect, as a side does."""


def banner_among(banners: tuple[Banner, ...], side_id: str) -> Banner:
    for banner in (*banners, UMPIRES_BANNER):
        if banner.id == side_id:
            return banner
    raise KeyError(side_id)


@dataclass(frozen=True)
class Turn:
    side: str
    step: TurnStep = "spot"
    spotted: bool = False
    moved: bool = False
    extra_looks: int = 0
    """Spotting rolls taken beyond the first."""
    dice: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Movement dice by troop type, where they are rolled that way."""
    argued_by: str = ""
    """The player who has made the turn's one rated argument."""
    proposed: tuple[str, Point] | None = None
    """The latest counter to have been dragged in public, and where to."""
    proposed_before: tuple[tuple[str, Point], ...] = ()

    @property
    def proposals(self) -> tuple[tuple[str, Point], ...]:
        """The counters' moves that wait to be confirmed, the oldest first."""
        return (*self.proposed_before, self.proposed) if self.proposed else ()

    def with_proposals(self, proposals: Sequence[tuple[str, Point]]) -> "Turn":
        return replace(
            self, proposed=proposals[-1] if proposals else None, proposed_before=tuple(proposals[:-1])
        )


@dataclass(frozen=True)
class Score:
    side: str
    objectives: tuple[int, ...]
    """The objectives that it holds, as indexes into the view's list."""
    stands: int
    """Enemy stands destroyed or marked."""
    points: int
    awarded: int = 0
    """The part of its points that the scenario or the umpire gave."""


@dataclass(frozen=True)
class Result:
    why: str
    scores: tuple[Score, ...]
    winner: str | None
    by_argument: bool = False


@dataclass(frozen=True)
class Case:
    """An argument that has yet to be rolled. Only its maker knows its cards, and so its need, until then."""

    player: str
    occasion: Occasion
    text: str
    name: str
    effects: tuple[Effect, ...]
    advice: Advice
    rated: bool
    secret: bool
    judge: str | None = None
    refusable: bool = False
    cited: "Argued | None" = None
    strength: str | None = None
    cards: tuple[Played, ...] = ()
    points: int = 0
    """What its cards are worth."""
    need: int | None = None
    own: str | None = None
    """The key of the side's own ready-made argument, if it is one. Its strength is fixed."""
    sums: tuple[Factor, ...] = ()
    """What is added to the die of a card argument."""
    timing: Timing | None = None
    """None: its effects come at once."""

    @property
    def side(self) -> str:
        return side_of(self.player)


@dataclass(frozen=True)
class Argued:
    """An unexpected event that was rolled for."""

    number: int
    player: str
    name: str
    won: bool
    secret: bool
    lapses: bool
    """It holds only while one of its effects is in force."""
    cites: int | None = None
    about: tuple[str, ...] | None = None
    """The pieces that it was priced for. None if it had no size, and so may be cited for anything."""
    own: str | None = None
    """The key of the side's own ready-made argument, if it was one."""


@dataclass(frozen=True)
class View(Board):
    seat: str
    number: int
    """An action must quote this, so that a stale or doubled one is refused."""
    name: str
    briefing: str
    briefings: dict[str, str]
    """By side: those that this seat may read."""
    stances: dict[str, Stance]
    """By side: those that the scenario gives and this seat may know."""
    sides: tuple[Banner, ...]
    objectives: tuple[Objective, ...]
    """Until the end, another side's secret ones are left out."""
    round: int
    """0 during deployment."""
    rounds: int
    stage: Stage
    order: tuple[str, ...]
    turn: Turn | None
    dice: dict[str, DiceMode]
    """By side."""
    asking_leniency: tuple[str, ...]
    """The sides that have asked for lenient play, or agreed to it, in this turn."""
    real_cards: tuple[str, ...]
    """The sides that hold cards of their own, and are dealt none."""
    rulings: tuple[RuleOn, ...]
    """Only the umpire has these, and the pair picked for the next spotting roll."""
    spotting_pair: tuple[str, str] | None
    prompt: Prompt | None
    asked: tuple[Prompt, ...]
    """Everyone who is being waited for."""
    can_undo: bool
    reserves: tuple[Reserve, ...]
    due: tuple[Due, ...]
    """What has yet to arrive, of the sides whose secrets this seat may know."""
    own_arguments: dict[str, dict[str, OwnArgument]]
    """By side, where this seat may know. The `uses` of each are those that are left."""
    log: tuple[LogLine, ...]
    hints: tuple[Hint, ...]
    umpired: bool
    may_argue: tuple[str, ...]
    """The players who could make an unexpected event now."""
    case: Case | None
    """The argument that is waiting to be judged or rolled."""
    arguments: tuple[Argued, ...]
    arguments_made: int
    hands: dict[str, tuple[str, ...]]
    """By player: those that this seat may see."""
    hand_sizes: dict[str, int]
    pack: int | None
    """How many cards are left in the pack."""
    offers_to_end: tuple[str, ...]
    """The sides that have offered, in this turn, to end the battle."""
    score: Result | None
    """Set when the fighting stops. Closing arguments may yet give another winner."""
    over: bool
    result: Result | None
    hidden_troops: dict[str, tuple[TroopKind, ...]] = dataclasses.field(default_factory=dict)
    """By side, where this seat may know: the troops that set the common pace of its counters."""
    fielded: frozenset[tuple[str, str, str]] = frozenset()
    """The side, type and weapon of all troops that have been in the open."""
    became: dict[str, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    """By the id of a piece that has been revealed or hidden: the pieces that it now is."""
    traits_shown: frozenset[tuple[str, str]] = frozenset()
    """Their own traits, each with its side."""
    triggers: tuple[Armed, ...] = ()
    """Those that are armed, and that this seat knows of."""

    def side(self, side_id: str) -> Banner:
        return banner_among(self.sides, side_id)

    def name_of(self, seat: str) -> str:
        """The name of a player, a side or the umpire."""
        return self.side(side_of(seat)).name_of(seat)

    @property
    def round_and_side(self) -> tuple[int, str | None]:
        """The round, and the side whose turn it is."""
        return (self.round, self.turn.side if self.turn else None)

    def has_counters(self, side_id: str) -> bool:
        return any(counter.side == side_id for counter in self.counters)

    def has_fired(self, side_id: str) -> bool:
        """Whether the side has fired this turn. It reads the log, which reports fire from under a counter too."""
        this_turn = takewhile(lambda line: line.topic != "turn", reversed(self.log))
        return any(line.topic == "fire" and line.side == side_id for line in this_turn)

    def ruling_on(self, roll: RollName) -> RuleOn | None:
        return next((each for each in self.rulings if each.roll == roll), None)

    def citable(self, player: str) -> list[Argued]:
        """Those that succeeded and still hold. A side may cite each only once."""
        holding = {each.argument for each in self.effects} | {each.argument for each in self.triggers}
        used = {each.cites for each in self.arguments if side_of(each.player) == side_of(player)}
        held = (each for each in self.arguments if each.won and (each.number in holding or not each.lapses))
        return [each for each in held if each.number not in used]

    def ready_made(self, side_id: str) -> dict[str, ReadyMade]:
        """The side's own ready-made arguments, used up or not, and then everyone's."""
        own = self.own_arguments.get(side_id, {})
        return {**own, **self.rules.ready_made, **own}

    def reserve(self, side_id: str) -> Reserve:
        return next((each for each in self.reserves if each.side == side_id), Reserve(side_id))
