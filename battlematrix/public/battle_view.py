"""The public view of a battle. docs/python.md says what each field means."""

from types import SimpleNamespace
from typing import Any

from battlematrix.arguments.cards import Played
from battlematrix.battle import view as inner
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.content.base_model import Point
from battlematrix.content.timing import When
from battlematrix.public.view_fields import Part, plain, taken


class Table(Part):
    width: float
    depth: float


class Feature(Part):
    id: str
    kind: str
    name: str
    area: tuple[Point, ...]
    line: tuple[Point, ...]
    level: float


class Objective(Part):
    name: str
    at: Point
    points: int
    side: str | None
    secret: bool


class Side(Part):
    id: str
    name: str
    colour: str
    zone: tuple[Point, ...]
    seats: tuple[str, ...]
    players: tuple[str, ...]


class Stand(Part):
    number: int
    hits: int
    fired: int


class Troops(Part):
    """A unit that has no place of its own: under a counter, or still to be deployed."""

    id: str
    side: str
    player: str
    name: str
    type: str
    weapon: str
    traits: tuple[str, ...]
    leader: bool
    base: tuple[float, float]
    disordered: bool
    limbered: bool
    stands: tuple[Stand, ...]


class PlacedStand(Stand):
    centre: Point
    facing: float


class Unit(Troops):
    stands: tuple[PlacedStand, ...]
    centre: Point
    facing: float
    formation: str
    moving: bool
    prone: bool


class Counter(Part):
    id: str
    side: str
    label: str
    centre: Point
    width: float
    moving: bool
    player: str | None = taken(lambda counter: counter.secret and counter.secret.player)
    prone: bool | None = taken(lambda counter: counter.secret and counter.secret.prone)
    units: tuple[Troops, ...] | None = taken(lambda counter: counter.secret and counter.secret.units)


class Reserve(Part):
    side: str
    units: tuple[Troops, ...]
    dummies: int
    area: tuple[Point, ...]


class Due(Part):
    side: str
    unit: Troops | None
    hidden: bool
    round: int = taken("arrival.round")
    chance: int | None = taken("arrival.chance")
    at: Point | None = taken("arrival.at")
    area: tuple[Point, ...] = taken("arrival.area")


class Turn(Part):
    side: str
    step: str
    proposed: tuple[str, Point] | None
    proposals: tuple[tuple[str, Point], ...]


class Prompt(Part):
    player: str
    side: str
    task: str
    text: str
    actions: tuple[str, ...]
    dice: int
    each: tuple[int, ...]
    unit: str
    stands: tuple[int, ...]


class Case(Part):
    player: str
    occasion: str
    name: str
    text: str
    effects: tuple[Effect, ...]
    when: When | None = taken(lambda case: case.timing and case.timing.when)
    chance: int | None = taken(lambda case: case.timing and case.timing.chance)
    repeat: bool = taken(lambda case: bool(case.timing and case.timing.repeat))
    secret: bool
    advice: str = taken("advice.strength")
    strength: str | None
    refusable: bool
    cards: tuple[Played, ...]
    need: int | None


class Argued(Part):
    number: int
    player: str
    name: str
    won: bool
    secret: bool


class InForce(Part):
    id: str
    name: str
    side: str
    effect: Effect
    secret: bool = taken(lambda each: each.audience != "table")
    until: int | None


class Trigger(Part):
    id: str
    name: str
    side: str
    when: When
    effects: tuple[Effect, ...]
    chance: int | None
    repeat: bool
    due: int | None
    secret: bool = taken(lambda each: each.audience != "table")


class LogLine(Part):
    text: str
    topic: str
    side: str | None
    secret: bool
    dice: tuple[int, ...] = taken(lambda line: [die.face for die in line.dice])


class Score(Part):
    side: str
    points: int
    stands: int
    awarded: int
    objectives: tuple[int, ...]


class Result(Part):
    winner: str | None
    why: str
    by_argument: bool
    scores: tuple[Score, ...]


def _features(view: inner.View) -> list[SimpleNamespace]:
    pairs = zip(view.field.feature_ids, view.field.features, strict=True)
    return [SimpleNamespace(id=key, **vars(feature)) for key, feature in pairs]


class View(Part):
    """What one seat may know of a battle, at one moment."""

    seat: str
    number: int
    name: str
    round: int
    over: bool
    asked: tuple[Prompt, ...]
    can_undo: bool
    briefing: str
    briefings: dict[str, str]
    log: tuple[LogLine, ...]

    prompt: Prompt | None
    rounds: int
    turn: Turn | None
    sides: tuple[Side, ...]
    table: Table = taken("field.table")
    terrain: tuple[Feature, ...] = taken(_features)
    objectives: tuple[Objective, ...]
    units: tuple[Unit, ...]
    counters: tuple[Counter, ...]
    reserves: tuple[Reserve, ...]
    due: tuple[Due, ...]
    own_arguments: dict[str, Any] = taken(lambda view: plain(view.own_arguments))
    hands: dict[str, tuple[str, ...]]
    hand_sizes: dict[str, int]
    pack: int | None
    may_argue: tuple[str, ...]
    case: Case | None
    arguments: tuple[Argued, ...]
    citable: tuple[int, ...] = taken(lambda view: [each.number for each in view.citable(view.seat)])
    effects: tuple[InForce, ...]
    triggers: tuple[Trigger, ...]
    offers_to_end: tuple[str, ...]
    lenient: bool
    asking_leniency: tuple[str, ...]
    score: Result | None
    result: Result | None
    rules: dict[str, Any] = taken(lambda view: plain(view.rules))

    def as_json(self) -> dict[str, Any]:
        """Every field, as dictionaries, lists, strings and numbers."""
        return dict(plain(self))
