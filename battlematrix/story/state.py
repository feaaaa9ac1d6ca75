"""A story's whole state, the events that change it, and the one way out for its secrets."""

from dataclasses import dataclass, field, replace
from typing import Any

from battlematrix.content.story import Barrier, Story
from battlematrix.engine.procedure import Event
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.matrix import Argument, ChronicleLine, Fact, Figure, Matrix, Stage
from battlematrix.story.view import StoryView, Truth


@dataclass
class StoryState:
    story: Story
    matrix: Matrix
    truths: dict[int, Truth] = field(default_factory=dict)

    @property
    def stage(self) -> Stage:
        return self.matrix.stage

    def change(self, **values: Any) -> None:
        self.matrix = replace(self.matrix, **values)


def view_for(state: StoryState, seat: str, number: int = 0, can_undo: bool = False) -> StoryView:
    matrix, story = state.matrix, state.story

    def knows(keeper: str) -> bool:
        return seat in (keeper, UMPIRE) or matrix.over

    return StoryView(
        **vars(matrix),
        seat=seat,
        number=number,
        can_undo=can_undo,
        briefings={each.id: each.briefing for each in story.players if each.briefing and knows(each.id)},
        secrets={
            each.id: each.secret
            for each in story.cast
            if each.secret and knows(matrix.cast[each.id].controller)
        },
        truths=tuple(truth for truth in state.truths.values() if truth.public or knows(truth.by)),
    )


class StoryEvent(Event[StoryState]):
    pass


@dataclass(frozen=True)
class Staged(StoryEvent):
    stage: Stage

    def apply(self, state: StoryState) -> None:
        state.change(stage=self.stage)


@dataclass(frozen=True)
class Told(StoryEvent):
    line: ChronicleLine

    def apply(self, state: StoryState) -> None:
        state.change(chronicle=(*state.matrix.chronicle, self.line))


@dataclass(frozen=True)
class Floored(StoryEvent):
    """An argument is made, or something about it changes."""

    argument: Argument

    def apply(self, state: StoryState) -> None:
        floor = {each.number: each for each in (*state.matrix.floor, self.argument)}
        made = max(state.matrix.arguments_made, self.argument.number)
        state.change(floor=tuple(floor.values()), arguments_made=made)


@dataclass(frozen=True)
class Cleared(StoryEvent):
    arguments: tuple[int, ...]

    def apply(self, state: StoryState) -> None:
        state.change(floor=tuple(each for each in state.matrix.floor if each.number not in self.arguments))


@dataclass(frozen=True)
class Confided(StoryEvent):
    truth: Truth

    def apply(self, state: StoryState) -> None:
        state.truths = {**state.truths, self.truth.argument: self.truth}


@dataclass(frozen=True)
class Paid(StoryEvent):
    """Less than nothing is a refund."""

    seat: str
    coins: int
    story: bool = False

    def apply(self, state: StoryState) -> None:
        _add_coins(state, self.seat, -self.coins, self.story)
        state.change(spent=state.matrix.spent + self.coins)


@dataclass(frozen=True)
class Issued(StoryEvent):
    seat: str
    coins: int
    story: bool = False

    def apply(self, state: StoryState) -> None:
        _add_coins(state, self.seat, self.coins, self.story)
        state.change(issued=state.matrix.issued + self.coins)


@dataclass(frozen=True)
class TokenChanged(StoryEvent):
    seat: str
    held: bool

    def apply(self, state: StoryState) -> None:
        others = tuple(seat for seat in state.matrix.tokens if seat != self.seat)
        state.change(tokens=(*others, self.seat) if self.held else others)


@dataclass(frozen=True)
class Established(StoryEvent):
    fact: Fact

    def apply(self, state: StoryState) -> None:
        state.change(facts=(*state.matrix.facts, self.fact))


@dataclass(frozen=True)
class FigureChanged(StoryEvent):
    figure: Figure

    def apply(self, state: StoryState) -> None:
        state.change(cast={**state.matrix.cast, self.figure.id: self.figure})


@dataclass(frozen=True)
class BarrierChanged(StoryEvent):
    id: str
    barrier: Barrier

    def apply(self, state: StoryState) -> None:
        state.change(barriers={**state.matrix.barriers, self.id: self.barrier})


@dataclass(frozen=True)
class WeatherChanged(StoryEvent):
    weather: str

    def apply(self, state: StoryState) -> None:
        state.change(weather=self.weather)


@dataclass(frozen=True)
class Judged(StoryEvent):
    winner: str
    loser: str

    def apply(self, state: StoryState) -> None:
        state.change(winner=self.winner, loser=self.loser)


def _add_coins(state: StoryState, seat: str, coins: int, story: bool) -> None:
    name = "story_coins" if story else "coins"
    purses = getattr(state.matrix, name)
    state.change(**{name: {**purses, seat: purses.get(seat, 0) + coins}})
