"""Making an argument: it is paid for and put on the floor, and rivals may answer it before it is rated."""

from dataclasses import replace

from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Argue, Change, Reveal
from battlematrix.story.area_map import layers_left
from battlematrix.story.forms import forms_for
from battlematrix.story.matrix import Argument, Hearing, Matrix
from battlematrix.story.odds import ALL_RIVALS
from battlematrix.story.rules.common import (
    ask,
    for_coins,
    pay,
    record,
    set_stage,
    stop_waiting_for,
    with_coins,
)
from battlematrix.story.rules.judging import ask_for_calls, ask_for_ratings
from battlematrix.story.rules.matrix_changes import reveal_truth
from battlematrix.story.rules.results import close_the_conflict
from battlematrix.story.rules.turn_order import advance, begin_the_ending
from battlematrix.story.state_and_events import Cleared, Confided, Floored, StoryState, view_for
from battlematrix.story.view import Truth
from battlematrix.story.words import MANNERS, action_words, change_words, reason_words, sentence


def argue(state: StoryState, seat: str, said: Argue, cost: int) -> Procedure[None]:
    matrix, stage = state.matrix, state.stage
    hidden = said.changes if said.secretly else ()
    public = replace(said, truth="", secretly=False, changes=() if hidden else said.changes)
    argument = _argument(matrix, seat, public)
    if stage.hearing == "conflict":
        yield Cleared(tuple(each.number for each in matrix.floor if each.by == seat))
    yield Floored(argument)
    if said.truth or hidden:
        truth = " → ".join([said.truth, *(change_words(matrix, change) for change in hidden)]).strip()
        yield Confided(Truth(argument.number, seat, truth, changes=hidden))
    yield from pay(state, seat, cost, _said_words(matrix, argument, cost), "said", story=said.kind == "story")
    if stage.step == "weigh":
        yield from ask_for_ratings(state)
    elif stage.step in ("argue", "counter"):
        if not _has_more_to_argue(state, seat):
            yield from has_spoken(state, seat)
    else:
        yield from _open_a_hearing(state, argument)


def has_spoken(state: StoryState, seat: str) -> Procedure[None]:
    """The seat has argued or passed. After the last one, the floor is judged."""
    yield stop_waiting_for(state, seat)
    stage = state.stage
    if stage.waiting:
        return
    if stage.hearing == "turn" and stage.order:
        yield ask(state, "argue", stage.order[:1], order=stage.order[1:])
    elif state.matrix.floor:
        yield from ask_for_calls(state)
    elif stage.hearing == "turn" and not stage.fought:
        yield from begin_the_ending(state, "Everyone has passed.", free=True)
    else:
        yield record(state, "Nobody argued.")
        if stage.hearing == "conflict":
            yield from close_the_conflict(state, "")
        yield from advance(state, same_go=stage.hearing == "speed-up")


def reveal(state: StoryState, seat: str, action: Reveal, cost: int) -> Procedure[None]:
    yield from reveal_truth(state, state.truths[action.argument])


def _said_words(matrix: Matrix, argument: Argument, cost: int) -> str:
    said, name = argument.said, matrix.name_of(argument.by)
    verb = "countered" if said.kind == "counter" else "argued"
    lead = f"{name} {verb}{for_coins(cost, said.kind == 'story')}"
    if said.kind == "argument" and said.topic:
        lead += f", on “{said.topic}”"
    elif said.kind == "trial":
        lead += f", in a trial of {matrix.name_of(said.to)}"
    elif said.claim:
        lead += ", and claimed the victory"
    return f"{lead}: {argument.words} {reason_words(matrix, said)}".strip()


def _has_more_to_argue(state: StoryState, seat: str) -> bool:
    if state.matrix.rules.arguments_each == 1 or state.stage.hearing != "turn":
        return False
    return any(isinstance(form.action, Argue) for form in forms_for(view_for(state, seat)))


def _open_a_hearing(state: StoryState, argument: Argument) -> Procedure[None]:
    """After the first argument on an empty floor, asks for a plea, counters or ratings."""
    matrix, stage, said = state.matrix, state.stage, argument.said
    hearing: Hearing = "aside" if said.kind in ("trouble", "trial", "story", "event", "encounter") else "turn"
    if stage.step != "open":
        hearing = "initiative" if stage.step == "initiative" else "response"
    used_it = said.kind == "encounter" and stage.free_encounter == argument.by
    yield set_stage(
        state,
        hearing=hearing,
        passes=0,
        point=said.topic if said.kind == "argument" else "",
        option=stage.option if hearing == "response" else "",
        free_encounter="" if used_it else stage.free_encounter,
    )
    rivals = with_coins(state, matrix.others(argument.by))
    if said.kind == "trial":
        yield ask(state, "plea", (said.to,))
    elif rivals and said.kind in matrix.rules.open_to_counters:
        yield ask(state, "counter", rivals)
    else:
        yield from ask_for_calls(state)


def _argument(matrix: Matrix, seat: str, said: Argue) -> Argument:
    rules, stage, number = matrix.rules, matrix.stage, matrix.arguments_made + 1
    action, deeds = action_words(matrix, said), _deeds(matrix, seat, said)
    changes, group = said.changes, number
    own = words = f"{action} {sentence(said.result)}".strip()
    if said.answers:
        first = matrix.argument(said.answers)
        group, said = first.group, replace(said, topic=first.said.topic)
        if said.manner:
            words = f"{MANNERS[said.manner]}: {own}"
        if said.manner in ("yes-and", "yes-but"):
            adds = said.manner == "yes-and"
            action, deeds, said = first.action, first.deeds, replace(said, fight=first.said.fight)
            words = f"{first.words if adds else action} {words}"
            changes = (*first.changes, *changes) if adds else changes
    if stage.hearing in ALL_RIVALS or said.claim:
        rivals = (each for each in matrix.floor if stage.hearing in ALL_RIVALS or each.said.claim)
        group = next((each.group for each in rivals), number)
    referee = stage.disputes[0].referee if stage.hearing == "conflict" else said.referee or UMPIRE
    rated = rules.rating == "ladder" and not rules.always_usual and said.kind != "trial"
    guarded = said.kind == "cross" and matrix.barriers[said.to].kind != "movement"
    return Argument(
        *(number, seat, said, action, words, deeds, changes, group),
        referee=referee if rated else "",
        conflict=rules.conflicts == "marked" and (guarded or said.kind == "arrest"),
        concerns=_concerned(matrix, seat, said, (*deeds, *changes)),
    )


def _deeds(matrix: Matrix, seat: str, said: Argue) -> tuple[Change, ...]:
    """The changes that follow from the kind of argument, such as a move's new position."""
    if said.kind == "move":
        return (Change("position", said.about, said.to),)
    if said.kind == "cross":
        layers = min(said.amount or 1, layers_left(matrix, matrix.cast[said.about], said.to))
        return (Change("cross", said.about, said.to),) * layers
    if said.kind == "arrest":
        return (Change("problem", said.about, text="Under arrest"),)
    if said.kind == "trouble":
        return (Change("loss", said.about, text=said.topic),)
    if said.kind != "encounter":
        return ()
    outcome = next(each for each in matrix.rules.outcomes if each.name == said.topic)
    return (
        *(Change("problem", said.about, text=problem) for problem in outcome.we),
        *(Change("problem", said.to, text=problem) for problem in outcome.they),
        *[Change("controller", said.to, seat)] * said.wins_over,
        *[Change("death", said.to)] * outcome.fatal,
    )


def _concerned(matrix: Matrix, seat: str, said: Argue, changes: tuple[Change, ...]) -> str:
    """The other player who has a say because it is about their character, or ""."""
    rules = matrix.rules
    subjects = [each.who for each in changes if rules.owners_resist and each.kind == "position"]
    if rules.owners_rate and said.kind != "trial":
        subjects += [said.about, *(each.who for each in changes)]
    owners = (matrix.cast[who].controller for who in subjects if who)
    return next((owner for owner in owners if owner not in ("", seat)), "")
