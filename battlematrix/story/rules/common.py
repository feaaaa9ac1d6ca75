"""Helpers for all the rules: moving the stage on, writing the chronicle, paying coins and adding facts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from battlematrix.battle.words import count
from battlematrix.engine.procedure import Procedure
from battlematrix.story.matrix import ChronicleLine, Fact, Hearing, Step
from battlematrix.story.state_and_events import Established, Paid, Staged, StoryState, Told
from battlematrix.story.words import HEARINGS


def record(
    state: StoryState, text: str, kind: Any = "note", by: str = "", coins: Mapping[str, int] | None = None
) -> Told:
    """The event that adds a line to the chronicle. `coins` are those that it tells of, gained or lost by seat."""
    changed = tuple((seat, change) for seat, change in (coins or {}).items() if change)
    return Told(ChronicleLine(state.stage.turn, text, kind, by, coins=changed))


def set_stage(state: StoryState, **changes: Any) -> Staged:
    """The event that changes some of the stage's fields."""
    return Staged(replace(state.stage, **changes))


def ask(state: StoryState, step: Step, seats: tuple[str, ...], **changes: Any) -> Staged:
    """The event that moves to a step and waits for these seats."""
    return set_stage(state, step=step, waiting=seats, **changes)


def stop_waiting_for(state: StoryState, seat: str) -> Staged:
    return set_stage(state, waiting=tuple(each for each in state.stage.waiting if each != seat))


def ask_for_arguments(
    state: StoryState, hearing: Hearing, seats: tuple[str, ...], point: str = ""
) -> Procedure[None]:
    """Asks several seats at once for an argument each."""
    yield ask(state, "argue", seats, hearing=hearing, point=point)
    yield record(state, HEARINGS[hearing] + f": {point}" * bool(point), "heading")


def pay(
    state: StoryState, seat: str, cost: int, text: str, kind: Any = "note", story: bool = False
) -> Procedure[None]:
    """Takes the coins and records why. A negative cost is a refund."""
    if cost:
        yield Paid(seat, cost, story)
    yield record(state, text, kind, seat, {seat: -cost})


def for_coins(cost: int, story: bool = False) -> str:
    return f" for {count(cost, 'story coin' if story else 'coin')}" * bool(cost)


def add_fact(state: StoryState, text: str, by: str = "", **details: Any) -> Procedure[None]:
    fact = Fact(len(state.matrix.facts) + 1, text, by, **details)
    yield Established(fact)
    yield record(state, f"{fact.number}. {text}", "fact", by)


def with_coins(state: StoryState, seats: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the seats that can pay a coin."""
    return tuple(seat for seat in seats if state.matrix.can_pay(seat))
