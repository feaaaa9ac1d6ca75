"""A campaign's battle: joining it, calling it off, and taking back its result."""

from dataclasses import replace

from battlematrix.battle.words import count
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.story.actions import BringBack, CallOff, Fight
from battlematrix.story.area_map import armies_in, commanders
from battlematrix.story.rules.common import add_fact, interrupt, record, resume, set_stage
from battlematrix.story.rules.matrix_changes import without
from battlematrix.story.state import FigureChanged, StoryState


def fight(state: StoryState, seat: str, action: Fight, cost: int) -> Procedure[None]:
    matrix = state.matrix
    seats = (*matrix.seats, *[UMPIRE] * (matrix.rules.referee == "fixed"))
    yield interrupt(state, "battle", seats, battlefield=action.area)
    yield record(state, f"Battle is joined at {matrix.area(action.area).name}", "heading", seat)


def call_off(state: StoryState, seat: str, action: CallOff, cost: int) -> Procedure[None]:
    """Calls the battle off. Once it has begun this is only an offer, which lapses if the battle is played on."""
    matrix, name = state.matrix, state.matrix.name_of(seat)
    if not action.played:
        yield record(state, f"{name} called the battle off.", by=seat)
        yield resume(state, battlefield="", calling_off=())
        return
    # Anyone else may speak for a side that nobody plays.
    first, second = (side or set(matrix.stage.waiting) for side in commanders(matrix))
    offers = {each for each, played in matrix.stage.calling_off if played == action.played} | {seat}
    if offers & first and offers & second and len(offers) >= min(2, len(first | second)):
        yield record(state, f"{name} agreed, and the battle was called off.", by=seat)
        yield resume(state, battlefield="", calling_off=())
    else:
        waiting = tuple(sorted(matrix.stage.waiting, key=offers.__contains__))
        standing = tuple((each, action.played) for each in sorted(offers))
        yield set_stage(state, waiting=waiting, calling_off=standing)
        text = f"{name} offered to call the battle off. It has begun, so both sides must."
        yield record(state, text, by=seat)


def bring_back(state: StoryState, action: BringBack) -> Procedure[None]:
    matrix, stage = state.matrix, state.stage
    if stage.step != "battle":
        raise Refused("The story is not waiting for a battle.")
    present = {force.id: force for army in armies_in(matrix, stage.battlefield).values() for force in army}
    yield from add_fact(state, action.result, kind="battle")
    for report in action.forces:
        force = present.pop(report.force, None)
        if force is None or len(report.stands) != len(force.troops) or min(report.stands) < 0:
            raise Refused("Those are not the forces that met here.")
        troops = tuple(
            replace(t, stands=min(t.stands, n)) for t, n in zip(force.troops, report.stands, strict=True)
        )
        # Disorder goes to the table as a status, so it is the table that says whether it lasts.
        problems = without(force.problems, "disordered")
        for status in report.statuses:
            problems = (*without(problems, status), status)
        after = replace(force, troops=troops, problems=problems)
        yield FigureChanged(replace(after, dead=not after.stands))
        left = f"has {after.stands} left" if after.stands else "is no more"
        words = f"{force.name} lost {count(force.stands - after.stands, 'stand')} and {left}."
        yield record(state, " ".join([words, *(f"{status}." for status in report.statuses)]), "change")
    yield resume(state, battlefield="", calling_off=(), fought=(*stage.fought, stage.battlefield))
