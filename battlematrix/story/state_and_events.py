"""A story's whole state, the events that change it, and each seat's view of it."""

from dataclasses import dataclass, field, replace
from typing import Any

from battlematrix.content.story import Barrier, Story
from battlematrix.engine.procedure import Event
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.matrix import Argument, ChronicleLine, Fact, Figure, Matrix, Stage
from battlematrix.story.view import StoryView, Truth


@dataclass
class StoryState:
    """The story's file, the public matrix, and the secret truths by argument. Only the rules see it."""

    story: Story
    matrix: Matrix
    truths: dict[int, Truth] = field(default_factory=dict)

    @property
    def stage(self) -> Stage:
        return self.matrix.stage

    def change(self, **values: Any) -> None:
        """Replaces some of the matrix's fields."""
        self.matrix = replace(self.matrix, **values)


def view_for(state: StoryState, seat: str, number: int = 0, can_undo: bool = False) -> StoryView:
    """The matrix, and the secrets that the seat may know. Nothing else lets a secret out of the state."""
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
    """One change to the state. Saved games store it by its class's name, which therefore cannot change."""


class Staged(StoryEvent):
    """Play moves to another step, or waits for other seats."""

    stage: Stage

    def apply(self, state: StoryState) -> None:
        state.change(stage=self.stage)


class Told(StoryEvent):
    """A line is added to the chronicle."""

    line: ChronicleLine

    def apply(self, state: StoryState) -> None:
        state.change(chronicle=(*state.matrix.chronicle, self.line))


class Floored(StoryEvent):
    """An argument is made, or something about it changes."""

    argument: Argument

    def apply(self, state: StoryState) -> None:
        floor = {each.number: each for each in (*state.matrix.floor, self.argument)}
        made = max(state.matrix.arguments_made, self.argument.number)
        state.change(floor=tuple(floor.values()), arguments_made=made)


class Cleared(StoryEvent):
    """Arguments leave the floor."""

    arguments: tuple[int, ...]

    def apply(self, state: StoryState) -> None:
        state.change(floor=tuple(each for each in state.matrix.floor if each.number not in self.arguments))


class Confided(StoryEvent):
    """An argument's secret truth is stored, changed or made public."""

    truth: Truth

    def apply(self, state: StoryState) -> None:
        state.truths = {**state.truths, self.truth.argument: self.truth}


class Paid(StoryEvent):
    """A seat spends coins. A negative number is a refund."""

    seat: str
    coins: int
    story: bool = False

    def apply(self, state: StoryState) -> None:
        _add_coins(state, self.seat, -self.coins, self.story)
        state.change(spent=state.matrix.spent + self.coins)


class Issued(StoryEvent):
    """A seat is given new coins."""

    seat: str
    coins: int
    story: bool = False

    def apply(self, state: StoryState) -> None:
        _add_coins(state, self.seat, self.coins, self.story)
        state.change(issued=state.matrix.issued + self.coins)


class TokenChanged(StoryEvent):
    """A seat takes or spends a failure token."""

    seat: str
    held: bool

    def apply(self, state: StoryState) -> None:
        others = tuple(seat for seat in state.matrix.tokens if seat != self.seat)
        state.change(tokens=(*others, self.seat) if self.held else others)


class Established(StoryEvent):
    """A fact is added to the matrix."""

    fact: Fact

    def apply(self, state: StoryState) -> None:
        state.change(facts=(*state.matrix.facts, self.fact))


class FigureChanged(StoryEvent):
    """One of the cast is added or changed."""

    figure: Figure

    def apply(self, state: StoryState) -> None:
        state.change(cast={**state.matrix.cast, self.figure.id: self.figure})


class BarrierChanged(StoryEvent):
    """A barrier is added or changed."""

    id: str
    barrier: Barrier

    def apply(self, state: StoryState) -> None:
        state.change(barriers={**state.matrix.barriers, self.id: self.barrier})


class WeatherChanged(StoryEvent):
    weather: str

    def apply(self, state: StoryState) -> None:
        state.change(weather=self.weather)


class Judged(StoryEvent):
    """The story's winner or loser is settled."""

    winner: str
    loser: str

    def apply(self, state: StoryState) -> None:
        state.change(winner=self.winner, loser=self.loser)


def _add_coins(state: StoryState, seat: str, coins: int, story: bool) -> None:
    name = "story_coins" if story else "coins"
    purses = getattr(state.matrix, name)
    state.change(**{name: {**purses, seat: purses.get(seat, 0) + coins}})
