"""Free moves and calls for the end, and the consent that some of them need."""

from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import CallEnd, Consent, Move
from battlematrix.story.matrix import Proposal
from battlematrix.story.rules.common import for_coins, interrupt, pay, record, resume, stop_waiting_for
from battlematrix.story.rules.matrix_changes import relocate
from battlematrix.story.rules.turn_order import begin_the_ending
from battlematrix.story.state import StoryState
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
    yield resume(state, proposal=None)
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
    yield interrupt(state, "consent", asked, proposal=proposal)
    yield record(state, asking(state.matrix), by=proposal.by)


def _make(state: StoryState, seat: str, action: Move) -> Procedure[None]:
    figure = state.matrix.cast[action.who]
    yield record(state, move_words(state.matrix, action), "change", seat)
    yield from relocate(state, figure, action.to or figure.area, action.place)
