"""Applying an argument's changes to the cast, the map and the weather."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from battlematrix.content.story import Barrier, Relationship
from battlematrix.content.word_parsing import keyword
from battlematrix.engine.procedure import Procedure
from battlematrix.story.actions import Change
from battlematrix.story.area_map import barrier_in_the_way, layers_left, reachable_areas, site_of
from battlematrix.story.matrix import Figure, Troop
from battlematrix.story.new_game import mental_barrier
from battlematrix.story.rules.common import record
from battlematrix.story.state_and_events import (
    BarrierChanged,
    Confided,
    FigureChanged,
    StoryState,
    WeatherChanged,
)
from battlematrix.story.view import Truth
from battlematrix.story.words import change_words, name_for, sentence

_HELD = {"treasure": "treasures", "problem": "problems", "advantage": "advantages"}


def apply_changes(state: StoryState, changes: Iterable[Change]) -> Procedure[None]:
    """Applies and records each change. One to a figure that has since died is left out."""
    for change in changes:
        if change.who and state.matrix.cast[change.who].dead:
            continue
        yield record(state, change_words(state.matrix, change), "change")
        if change.who:
            yield from _change_a_figure(state, state.matrix.cast[change.who], change)
        elif change.kind == "weather":
            yield WeatherChanged(change.text)
        elif change.kind == "character":
            yield from _introduce(state, change)
        else:
            yield _change_a_barrier(state, change)


def reveal_truth(state: StoryState, truth: Truth) -> Procedure[None]:
    """Makes the secret truth behind a fact public, and applies its secret changes."""
    fact = state.matrix.fact_of(truth.argument)
    assert fact, "only what came true has a truth to reveal"
    yield Confided(replace(truth, public=True))
    text = f"The truth behind fact {fact.number} came out: {sentence(truth.text)}"
    yield record(state, text, "fact", truth.by)
    yield from apply_changes(state, truth.changes)


def relocate(state: StoryState, figure: Figure, area: str, place: str = "") -> Procedure[None]:
    """Moves a figure, and whoever is following it unless a barrier stops them."""
    matrix, leaves = state.matrix, area != figure.area
    # A movement barrier has to be crossed afresh on the way back.
    crossed = tuple(key for key in figure.crossed if not (leaves and matrix.barriers[key].between))
    arrived = len(matrix.chronicle) if leaves else figure.arrived
    yield FigureChanged(replace(figure, area=area, place=place, crossed=crossed, arrived=arrived))
    for follower in matrix.living if leaves else ():
        now = state.matrix.cast[follower.id]
        was_behind = now.following == figure.id and now.area == figure.area
        if was_behind and area in reachable_areas(state.matrix, now):
            yield record(state, f"{now.name} follows.", "change")
            yield from relocate(state, now, area)


def _change_a_figure(state: StoryState, figure: Figure, change: Change) -> Procedure[None]:
    kind, other, text = change.kind, change.other, change.text
    values: dict[str, Any] = {}
    if kind == "position":
        yield from relocate(state, figure, other)
    elif kind == "cross":
        yield from _cross(state, replace(figure, crossed=(*figure.crossed, other)), other)
    elif kind == "leave":
        barrier = state.matrix.barriers[other]
        yield BarrierChanged(other, barrier.model_copy(update={"passes": (*barrier.passes, figure.id)}))
    elif kind in _HELD:
        for holder in state.matrix.cast.values() if kind == "treasure" else ():
            if (kept := without(holder.treasures, text)) != holder.treasures:
                yield FigureChanged(replace(holder, treasures=kept))
        values = {_HELD[kind]: (*without(getattr(figure, _HELD[kind]), text), text)}
    elif kind == "loss":
        values = {name: without(getattr(figure, name), text) for name in _HELD.values()}
    elif kind == "relationship":
        kept_up = (each for each in figure.relationships if each.to != other)
        values = {"relationships": (*kept_up, Relationship(to=other, how=text))}
    elif kind == "strength":
        troops = _with_stands_added(figure.troops, change.amount)
        values = {"troops": troops, "dead": not any(troop.stands for troop in troops)}
    elif kind == "controller":
        parties = [each.party for each in state.matrix.living if each.controller == other]
        values = {"controller": other, "party": parties[0] if parties else figure.party}
    elif kind == "description":
        values = {"description": text}
    else:
        values = {"dead": True} if kind == "death" else {"following": other}
    if values:
        yield FigureChanged(replace(figure, **values))


def without(texts: tuple[str, ...], text: str) -> tuple[str, ...]:
    """The texts less one, ignoring case and spacing."""
    return tuple(each for each in texts if keyword(each) != keyword(text))


def _cross(state: StoryState, figure: Figure, barrier_id: str) -> Procedure[None]:
    """Records a layer crossed. After the last, the figure goes through."""
    yield FigureChanged(figure)
    matrix, barrier = state.matrix, state.matrix.barriers[barrier_id]
    if layers_left(matrix, figure, barrier_id) or barrier.kind not in ("movement", "defence"):
        return
    beyond = next((end for end in barrier.between or (barrier.around,) if end != figure.area), "")
    if beyond in reachable_areas(matrix, figure):
        yield from apply_changes(state, [Change("position", figure.id, beyond)])
    elif figure.area and figure.area == site_of(matrix, barrier):
        places = matrix.area(figure.area).places
        place = next((each for each in places if keyword(each) == barrier.around), "")
        if place and not barrier_in_the_way(matrix, figure, "defence", barrier.around):
            yield from relocate(state, figure, figure.area, place)


def _with_stands_added(troops: tuple[Troop, ...], amount: int) -> tuple[Troop, ...]:
    """Adds stands to the unit that has lost most, or with a negative amount takes them from the largest."""
    stands = [troop.stands for troop in troops]
    for _ in range(abs(amount)):
        if amount > 0:
            stands[max(range(len(troops)), key=lambda n: (troops[n].full - stands[n], troops[n].full))] += 1
        elif any(stands):
            stands[stands.index(max(stands))] -= 1
    return tuple(
        Troop(troop.name, left, max(troop.full, left)) for troop, left in zip(troops, stands, strict=True)
    )


def _introduce(state: StoryState, change: Change) -> Procedure[None]:
    matrix = state.matrix
    unused = next(name for n in count(len(matrix.cast) + 1) if (name := f"character-{n}") not in matrix.cast)
    mystery = any(each.suspect for each in matrix.cast.values())
    figure = Figure(unused, change.text, area=change.other, suspect=mystery)
    yield FigureChanged(figure)
    if matrix.rules.mental_barriers:
        yield BarrierChanged(f"b{len(matrix.barriers) + 1}", mental_barrier(figure))


def _change_a_barrier(state: StoryState, change: Change) -> BarrierChanged:
    """A new barrier where there is one of its kind already is another layer of that one."""
    barriers, key = state.matrix.barriers, change.other
    if change.text:
        site = change.other.split()
        alike = (
            k for k, b in barriers.items() if (b.kind, set(b.between or [b.around])) == (change.text, {*site})
        )
        if not (key := next(alike, "")):
            where = {"between": site} if change.text == "movement" else {"around": site[0]}
            name = f"{change.text.capitalize()}: {name_for(state.matrix, change.other)}"
            new = Barrier.model_validate({"name": name, "kind": change.text, **where})
            return BarrierChanged(f"b{len(barriers) + 1}", new)
    layers = max(barriers[key].layers + (1 if change.kind == "barrier" else -1), 0)
    return BarrierChanged(key, barriers[key].model_copy(update={"layers": layers}))
