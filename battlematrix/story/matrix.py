"""The public state of a story, and the parts that it is made of. It holds no secret."""

from dataclasses import dataclass, field
from typing import Literal

from battlematrix.content.story import Area, Barrier, Relationship, Role, Spot
from battlematrix.content.story_rules import Closing, StoryRules
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Argue, Change, Move, Word

Step = Literal[
    "opening",
    "place",
    "open",
    "initiative",
    "argue",
    "counter",
    "plea",
    "calls",
    "weigh",
    "second-chance",
    "fight",
    "respond",
    "parties",
    "consent",
    "battle",
    "over",
]
Hearing = Literal["turn", "initiative", "aside", "response", "conflict", "speed-up"] | Closing
"""What the arguments on the floor are for. An aside is bought with a coin, and uses up nobody's go."""

REFEREE = Role(id=UMPIRE, name="Referee", colour="#ffd35c")
NOBODY = Role(id="", name="Nobody", colour="#8a919b")


@dataclass(frozen=True)
class Troop:
    """One unit of a force: its stands now, and at full strength."""

    name: str
    stands: int
    full: int


@dataclass(frozen=True)
class Figure:
    """One of the cast, as things stand."""

    id: str
    name: str
    description: str = ""
    controller: str = ""
    area: str = ""
    place: str = ""
    party: str = ""
    office: str = ""
    suspect: bool = False
    relationships: tuple[Relationship, ...] = ()
    treasures: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    advantages: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    troops: tuple[Troop, ...] = ()
    dead: bool = False
    following: str = ""
    crossed: tuple[str, ...] = ()
    """A barrier's id for each of its layers."""
    arrived: int = 0
    """How long the chronicle was when it came to its area."""

    @property
    def stands(self) -> int:
        return sum(troop.stands for troop in self.troops)


@dataclass(frozen=True)
class Fact:
    """Something that is true in the story, from its file, an argument or a battle."""

    number: int
    text: str
    by: str = ""
    argument: int = 0
    kind: str = ""
    topic: str = ""
    about: str = ""
    attempt: int = 0
    """If it is the outcome of a conflict that went its opener's way: the argument that opened it."""

    @property
    def arguments(self) -> tuple[int, ...]:
        """The numbers of the arguments that came true with it."""
        return tuple(filter(None, (self.attempt, self.argument)))


@dataclass(frozen=True)
class Argument:
    """An argument on the floor, with all that has been said and decided about it."""

    number: int
    by: str
    said: Argue
    """The action that made it, without its secret truth."""
    action: str
    words: str
    """All that becomes true if it succeeds."""
    deeds: tuple[Change, ...]
    """The changes that come of the action itself, which a `yes, but` keeps."""
    changes: tuple[Change, ...]
    group: int
    """Arguments with the same group are rivals."""
    referee: str = ""
    rating: str = ""
    conflict: bool = False
    concerns: str = ""
    """The player whose character it is about, if that player has a say."""
    calls: tuple[tuple[str, Word], ...] = ()
    ballots: tuple[tuple[str, str], ...] = ()
    plea: str = ""
    thrown_out: bool = False

    @property
    def awaits_rating(self) -> bool:
        return bool(self.referee) and not self.rating and not self.thrown_out

    def called(self, word: Word) -> list[str]:
        """The seats that have made this call on it."""
        return [seat for seat, said in self.calls if said == word]


@dataclass(frozen=True)
class Dispute:
    """A conflict that has been opened. Its opening argument is an attempt, whose changes need its maker to win."""

    argument: int
    by: str
    against: str
    words: str
    changes: tuple[Change, ...]
    referee: str = UMPIRE
    kind: str = ""
    """With `topic` and `about`, as in the attempt. Empty in format 1, where the attempt is already a fact."""
    topic: str = ""
    about: str = ""


@dataclass(frozen=True)
class Proposal:
    """A move or an ending that is waiting for other players' consent."""

    by: str
    move: Move | None
    """None proposes the ending."""
    one_will_do: bool
    """One other player's consent is enough. Otherwise all who are asked must give it."""
    cost: int = 0


@dataclass(frozen=True)
class Pause:
    """The step to return to after a proposal or a battle."""

    step: Step
    waiting: tuple[str, ...]


@dataclass(frozen=True)
class Stage:
    """Where play stands: the step, the seats that it waits for, and what that step must remember."""

    step: Step = "opening"
    waiting: tuple[str, ...] = ()
    turn: int = 0
    active: str = ""
    """Whose go it is, or who has the initiative."""
    hearing: Hearing = "turn"
    point: str = ""
    """What everyone is arguing about."""
    order: tuple[str, ...] = ()
    """Of the parties to a conflict, or of picking cards."""
    passes: int = 0
    stake: int = 0
    """The coins paid for the initiative."""
    option: str = ""
    """The player who holds the first option on the next initiative."""
    free_encounter: str = ""
    proposal: Proposal | None = None
    paused: Pause | None = None
    disputes: tuple[Dispute, ...] = ()
    battlefield: str = ""
    calling_off: tuple[tuple[str, int], ...] = ()
    """Each seat that has offered to call the battle off, and how many steps the battle had then seen."""
    fought: tuple[str, ...] = ()
    """The areas that have seen a battle this turn."""
    ending: tuple[Closing, ...] | None = None
    """The parts still to come, once the ending has begun."""
    free: bool = False
    """The ending's arguments cost nothing."""

    @property
    def holds_first_option(self) -> bool:
        """Whether play is waiting for `option` to use a first option."""
        return self.step == "open" and bool(self.option)


@dataclass(frozen=True)
class Entrant:
    """One argument in a rolled contest, with its need and odds in words."""

    by: str
    words: str
    needs: str
    odds: str
    attempt: bool = False
    """Its success only opens a conflict, or lets another player buy one."""


@dataclass(frozen=True)
class Throw:
    """One entrant's roll in one round of a contest."""

    entrant: int
    round: int
    faces: tuple[int, ...]
    """More than one only for a long shot."""
    success: bool
    token: bool = False
    """A failure token paid for it."""


@dataclass(frozen=True)
class Contest:
    """The dice of one argument or one group of rivals, and which of them won."""

    entrants: tuple[Entrant, ...]
    throws: tuple[Throw, ...]
    winner: int | None
    drawn: bool = False
    unsettled: bool = False
    """It is a conflict, whose parties now argue again."""


@dataclass(frozen=True)
class ChronicleLine:
    """One line of a story's log. Only people read its `text`."""

    turn: int
    text: str
    kind: Literal["heading", "said", "dice", "fact", "change", "note"] = "note"
    by: str = ""
    contest: Contest | None = None
    coins: tuple[tuple[str, int], ...] = ()
    """Each seat whose coins changed, and by how many."""


@dataclass(frozen=True)
class Matrix:
    """All that is public in a story at one moment."""

    name: str
    opener: str
    rules: StoryRules
    players: tuple[Role, ...]
    """Without their briefings."""
    oldest: str
    areas: tuple[Area, ...]
    """Without their tables. `battlefields` says which have one."""
    battlefields: tuple[str, ...]
    map: str
    river: tuple[Spot, ...]
    picture: str
    questions: tuple[str, ...]
    plot: tuple[str, ...]
    turns: int | None
    conditions: tuple[str, ...]
    """The weather, problems and advantages that tell in a battle."""
    cast: dict[str, Figure]
    barriers: dict[str, Barrier]
    weather: str
    facts: tuple[Fact, ...]
    floor: tuple[Argument, ...] = ()
    arguments_made: int = 0
    stage: Stage = field(default_factory=Stage)
    coins: dict[str, int] = field(default_factory=dict)
    story_coins: dict[str, int] = field(default_factory=dict)
    issued: int = 0
    spent: int = 0
    tokens: tuple[str, ...] = ()
    chronicle: tuple[ChronicleLine, ...] = ()
    winner: str = ""
    loser: str = ""

    @property
    def over(self) -> bool:
        return self.stage.step == "over"

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.players)

    @property
    def living(self) -> list[Figure]:
        return [figure for figure in self.cast.values() if not figure.dead]

    def player(self, seat: str) -> Role:
        return next((each for each in (*self.players, REFEREE) if each.id == seat), NOBODY)

    def name_of(self, seat: str) -> str:
        return self.player(seat).name

    def others(self, seat: str) -> tuple[str, ...]:
        """The other players, clockwise from the seat's left."""
        seats = self.seats
        place = seats.index(seat) if seat in seats else len(seats)
        return (*seats[place + 1 :], *seats[:place])

    def area(self, area_id: str) -> Area:
        return next(area for area in self.areas if area.id == area_id)

    def argument(self, number: int) -> Argument:
        """The argument on the floor that has this number."""
        return {each.number: each for each in self.floor}[number]

    def fact_of(self, argument: int) -> Fact | None:
        """The fact with which an argument came true, if it did."""
        return next((fact for fact in self.facts if argument in fact.arguments), None)

    def only_attempts(self, argument: Argument) -> bool:
        """Whether its success opens a conflict, or lets another player buy one, instead of making a fact."""
        return argument.conflict or (argument.said.fight and any(map(self.can_pay, self.others(argument.by))))

    def can_pay(self, seat: str, cost: int = 1) -> bool:
        return not self.rules.coins or self.coins.get(seat, 0) >= cost
