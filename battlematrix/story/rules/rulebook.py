"""The story rules as the engine sees them: an action must fit one of its seat's forms, and then has a procedure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from battlematrix.content.story import Story
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.engine.steps import Step, StepCodec
from battlematrix.errors import Refused
from battlematrix.story import actions
from battlematrix.story.forms import check_action
from battlematrix.story.new_game import first_matrix
from battlematrix.story.rules import arguing, consent_and_battles, judging, results, rolling, turn_order
from battlematrix.story.rules.common import (
    ask_for_arguments,
    for_coins,
    pay,
    record,
    set_stage,
    stop_waiting_for,
)
from battlematrix.story.state_and_events import Confided, Floored, StoryEvent, StoryState, Told, view_for

CODEC = StepCodec(actions.Action.__subclasses__(), StoryEvent.__subclasses__())

_UNASKED: dict[str, Any] = {"dice": None, "played": 0}
_LINES_QUOTED = 3


class StoryRulebook:
    """The engine's `Rulebook` for one story."""

    def __init__(self, story: Story) -> None:
        self._blank = StoryState(story, first_matrix(story))

    def blank(self) -> StoryState:
        return self.copy(self._blank)

    def copy(self, state: StoryState) -> StoryState:
        return replace(state)

    def procedure(self, state: StoryState, seat: str, action: actions.Action | None) -> Procedure[None]:
        if action is None:
            yield from turn_order.open_the_story(state)
        elif state.matrix.over:
            raise Refused("The story is over.")
        elif seat == TABLE:
            raise Refused("The table only watches.")
        elif isinstance(action, actions.BringBack):
            yield from consent_and_battles.bring_back(state, action)
        elif seat == UMPIRE and isinstance(action, actions.Pass) and state.stage.holds_first_option:
            yield from turn_order.end_first_option(state, ran_out=True)
        else:
            # No form asks for real dice, or for how far a battle has got.
            unasked = {name: getattr(action, name) for name in _UNASKED if hasattr(action, name)}
            blank = replace(action, **{name: _UNASKED[name] for name in unasked})
            form, fitting = check_action(view_for(state, seat), blank)
            fitting = replace(fitting, **unasked)
            yield from _PROCEDURES[type(action)](state, seat, fitting, form.cost)

    def seats(self, state: StoryState) -> tuple[str, ...]:
        return (TABLE, UMPIRE, *state.matrix.seats)

    def witnesses(self, before: StoryState, after: StoryState, seat: str) -> tuple[str, ...]:
        """Everyone, since even an argument with a secret truth is made in public."""
        return self.seats(after)

    def secrets(self, state: StoryState) -> set[str]:
        """Counts every fact as hiding a truth until one is revealed, so that what can be undone gives nothing away."""
        told = {truth.argument for truth in state.truths.values() if truth.public}
        untold = {str(each) for fact in state.matrix.facts for each in fact.arguments if each not in told}
        return set() if state.matrix.over else {"the story's own", *untold}

    def is_asked(self, state: StoryState, seat: str) -> bool:
        return seat != TABLE

    def is_sound(self, state: StoryState) -> bool:
        matrix, waiting = state.matrix, state.stage.waiting
        seats, areas = {UMPIRE, *matrix.seats}, {"", *(area.id for area in matrix.areas)}
        return (
            bool(waiting or state.stage.step in ("over", "battle"))
            and {*waiting, *(argument.by for argument in matrix.floor)} <= seats
            and all(each.area in areas and each.controller in {"", *seats} for each in matrix.cast.values())
        )

    def rewound(self, state: StoryState, undone: Sequence[object]) -> list[StoryEvent]:
        return [record(state, f"The last action was taken back. It was: {' '.join(undone_lines(undone))}")]

    def announced(self, state: StoryState, text: str) -> StoryEvent:
        return record(state, text)

    def is_over(self, state: StoryState) -> bool:
        return state.matrix.over

    def name_of(self, state: StoryState, seat: str) -> str:
        return state.matrix.name_of(seat)

    def reshuffled(self, steps: Sequence[Step], seed: int) -> Sequence[Step]:
        """A story's cards lie face up."""
        return steps


def undone_lines(events: Sequence[object]) -> list[str]:
    """Says what the events of one action did, in public words. A truth that is hidden again is not repeated."""
    if any(isinstance(event, Confided) and event.truth.public for event in events):
        return ["The telling of a secret."]
    if lines := [event.line.text for event in events if isinstance(event, Told)]:
        return lines[:_LINES_QUOTED] + ["…"] * (len(lines) > _LINES_QUOTED)
    judged = [f"A ruling on “{event.argument.words}”" for event in events if isinstance(event, Floored)]
    return judged[:1] or ["A pass, or another step that the chronicle does not tell of."]


def _pass(state: StoryState, seat: str, action: actions.Pass, cost: int) -> Procedure[None]:
    step = state.stage.step
    if step == "open":
        yield from turn_order.pass_the_go(state, seat)
    elif step in ("argue", "counter"):
        yield from arguing.has_spoken(state, seat)
    elif step == "calls":
        yield from judging.has_called(state, seat)
    else:
        if step == "initiative":
            yield record(state, f"{state.matrix.name_of(seat)} gave up the initiative.", by=seat)
        yield stop_waiting_for(state, seat)
        if state.stage.waiting:
            return
        if step == "second-chance":
            yield from results.conclude(state, [])
        elif step == "fight":
            yield from results.let_the_fight_stand(state)
        else:
            yield from turn_order.advance(state)


def _buy(state: StoryState, seat: str, action: actions.Buy, cost: int) -> Procedure[None]:
    bought = action.what.replace("second-", "second ")
    yield from pay(state, seat, cost, f"{state.matrix.name_of(seat)} called for a {bought}{for_coins(cost)}.")
    if action.what == "conflict":
        yield from results.buy_a_conflict(state, seat, action.referee)
    elif action.what == "speed-up":
        yield set_stage(state, passes=0)
        yield from ask_for_arguments(state, "speed-up", state.matrix.seats, action.text)
    else:
        yield from rolling.roll_again(state, action.dice)


_PROCEDURES: dict[type, Callable[[StoryState, str, Any, int], Procedure[None]]] = {
    actions.Begin: turn_order.begin,
    actions.Pass: _pass,
    actions.Bid: turn_order.bid,
    actions.Buy: _buy,
    actions.Argue: arguing.argue,
    actions.Reveal: arguing.reveal,
    actions.Move: consent_and_battles.move,
    actions.CallEnd: consent_and_battles.call_the_end,
    actions.Consent: consent_and_battles.consent,
    actions.Plead: judging.plead,
    actions.Rate: judging.rate,
    actions.Call: judging.make_a_call,
    actions.Link: judging.link,
    actions.Mark: judging.mark,
    actions.Amend: judging.amend,
    actions.Allow: judging.allow,
    actions.Rank: judging.rank,
    actions.Roll: rolling.roll,
    actions.Fight: consent_and_battles.fight,
    actions.CallOff: consent_and_battles.call_off,
}
