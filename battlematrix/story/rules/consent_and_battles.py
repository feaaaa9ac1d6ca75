"""What pauses play and then returns to it: a move or an ending that needs consent, and a campaign's battle."""

from dataclasses import replace
from typing import Any

from battlematrix.battle.words import count
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.story.actions import BringBack, CallEnd, CallOff, Consent, Fight, Move
from battlematrix.story.area_map import armies_in, commanders
from battlematrix.story.matrix import Pause, Proposal, Step
from battlematrix.story.rules.common import add_fact, ask, for_coins, pay, record, set_stage, stop_waiting_for
from battlematrix.story.rules.matrix_changes import relocate, without
from battlematrix.story.rules.turn_order import begin_the_ending
from battlematrix.story.state_and_events import FigureChanged, Staged, StoryState
from battlematrix.story.words import asking, move_words


def move(state: StoryState, seat: str, action: Move, cost: int) -> Procedure[None]:
    owner, stage = state.matrix.cast[action.who].controller, state.stage
    if seat in (owner, UMPIRE) or stage.step == "place":
        yield from _make(state, seat, action)
    else:
        asked = (owner,) if owner else state.matrix.others(seat)
        yield from _propose(state, asked, Proposal(seat, action, one_will_do=False))


def call_the_end(state: StoryState, seat: str, action: CallEnd, cost: int) -> Procedure[None]:
    if seat == UMPIRE:
        yield from begin_the_ending(state, "The referee called the end.", at_once=action.at_once)
    else:
        one_will_do = state.matrix.rules.ends != "agreement"
        proposal = Proposal(seat, None, one_will_do, cost)
        yield from _propose(state, state.matrix.others(seat), proposal)


def consent(state: StoryState, seat: str, action: Consent, cost: int) -> Procedure[None]:
    proposal, name = state.stage.proposal, state.matrix.name_of(seat)
    assert proposal, "consent is asked only for a proposal"
    yield stop_waiting_for(state, seat)
    if action.yes != proposal.one_will_do and state.stage.waiting:
        return
    yield _resume(state, proposal=None)
    if not action.yes:
        yield record(state, "Nobody agreed." if proposal.one_will_do else f"{name} refused.", by=seat)
    elif proposal.move:
        yield from _make(state, proposal.by, proposal.move)
    else:
        yield record(state, f"{name if proposal.one_will_do else 'Everyone'} agreed.", by=seat)
        asks = state.matrix.rules.ends == "final-question"
        deed = "asked the final question" if asks else "called the end"
        text = f"{state.matrix.name_of(proposal.by)} {deed}{for_coins(proposal.cost)}."
        yield from pay(state, proposal.by, proposal.cost, text)
        yield from begin_the_ending(state)


def _propose(state: StoryState, asked: tuple[str, ...], proposal: Proposal) -> Procedure[None]:
    yield _interrupt(state, "consent", asked, proposal=proposal)
    yield record(state, asking(state.matrix), by=proposal.by)


def _make(state: StoryState, seat: str, action: Move) -> Procedure[None]:
    figure = state.matrix.cast[action.who]
    yield record(state, move_words(state.matrix, action), "change", seat)
    yield from relocate(state, figure, action.to or figure.area, action.place)


def fight(state: StoryState, seat: str, action: Fight, cost: int) -> Procedure[None]:
    matrix = state.matrix
    seats = (*matrix.seats, *[UMPIRE] * (matrix.rules.referee == "fixed"))
    yield _interrupt(state, "battle", seats, battlefield=action.area)
    yield record(state, f"Battle is joined at {matrix.area(action.area).name}", "heading", seat)


def call_off(state: StoryState, seat: str, action: CallOff, cost: int) -> Procedure[None]:
    """Calls the battle off. Once it has begun this is only an offer, which lapses if the battle is played on."""
    matrix, name = state.matrix, state.matrix.name_of(seat)
    if not action.played:
        yield record(state, f"{name} called the battle off.", by=seat)
        yield _resume(state, battlefield="", calling_off=())
        return
    # Anyone else may speak for a side that nobody plays.
    first, second = (side or set(matrix.stage.waiting) for side in commanders(matrix))
    offers = {each for each, played in matrix.stage.calling_off if played == action.played} | {seat}
    if offers & first and offers & second and len(offers) >= min(2, len(first | second)):
        yield record(state, f"{name} agreed, and the battle was called off.", by=seat)
        yield _resume(state, battlefield="", calling_off=())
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
    yield _resume(state, battlefield="", calling_off=(), fought=(*stage.fought, stage.battlefield))


def _interrupt(state: StoryState, step: Step, seats: tuple[str, ...], **changes: Any) -> Staged:
    """Moves to another step, and remembers the present one for `_resume`."""
    return ask(state, step, seats, paused=Pause(state.stage.step, state.stage.waiting), **changes)


def _resume(state: StoryState, **changes: Any) -> Staged:
    """Returns to the step that was interrupted."""
    pause = state.stage.paused
    assert pause, "only an interrupted step is resumed"
    return ask(state, pause.step, pause.waiting, paused=None, **changes)
