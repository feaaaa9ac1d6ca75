"""Whose go it is under each of the three orders of play, and the parts of the ending."""

from battlematrix.battle.words import count, listed
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Begin, Bid
from battlematrix.story.rules.common import (
    ask,
    ask_for_arguments,
    for_coins,
    pay,
    record,
    set_stage,
    stop_waiting_for,
    with_coins,
)
from battlematrix.story.rules.matrix_changes import reveal_truth
from battlematrix.story.state_and_events import Issued, StoryState
from battlematrix.story.words import stage_of


def open_the_story(state: StoryState) -> Procedure[None]:
    """Gives out the coins, and waits for the host to read the opener."""
    matrix, rules = state.matrix, state.matrix.rules
    for coins, story in ((rules.coins, False), (rules.story_coins, True)):
        if coins:
            yield from (Issued(seat, coins, story) for seat in matrix.seats)
            text = f"Each player was given {count(coins, 'story coin' if story else 'coin')}."
            yield record(state, text, coins=dict.fromkeys(matrix.seats, coins))
    hosts = {"referee": (UMPIRE,), "oldest": (matrix.oldest,), "anyone": matrix.seats}
    yield ask(state, "opening", hosts[rules.host])


def begin(state: StoryState, seat: str, action: Begin, cost: int) -> Procedure[None]:
    matrix = state.matrix
    yield record(state, f"{matrix.name_of(seat)} opened the story.", by=seat)
    if matrix.rules.place_unowned and matrix.areas and any(not each.controller for each in matrix.living):
        yield ask(state, "place", matrix.seats[:1])
    else:
        yield from advance(state)


def advance(state: StoryState, same_go: bool = False) -> Procedure[None]:
    """Once the floor is empty, goes on to the next conflict, the next part of the ending or the next turn."""
    matrix, stage, rules = state.matrix, state.stage, state.matrix.rules
    if stage.disputes:
        dispute = stage.disputes[0]
        yield ask(state, "parties", (dispute.referee,), hearing="conflict", point=dispute.words)
    elif stage.ending is not None:
        yield from _next_closing(state)
    elif rules.coins and matrix.spent == matrix.issued:
        yield from begin_the_ending(state, "Nobody has a coin.", free=True)
    elif rules.ends == "coins" and 100 * matrix.spent >= rules.spent_to_end * matrix.issued:
        yield from begin_the_ending(state, f"{matrix.spent} of the {matrix.issued} coins are spent.")
    elif matrix.turns and stage.turn >= matrix.turns and not same_go:
        yield from begin_the_ending(state, "That was the last turn.")
    elif rules.order == "together":
        yield from _all_together(state)
    elif rules.order == "clockwise":
        yield from _clockwise(state, same_go)
    else:
        yield from _whoever_pays(state)


def _new_turn(state: StoryState, active: str = "") -> Procedure[None]:
    turn = state.stage.turn + 1
    yield set_stage(state, turn=turn, active=active, hearing="turn", point="", fought=(), order=())
    whose = f": {state.matrix.name_of(active)}" * bool(active)
    yield record(state, stage_of(state.matrix) + whose, "heading", active)


def _all_together(state: StoryState) -> Procedure[None]:
    yield from _new_turn(state)
    seats = state.matrix.seats
    if state.matrix.rules.use_cards:
        order = yield from _roll_for_order(state, seats)
        yield record(state, f"Cards are picked by {listed(map(state.matrix.name_of, order))}, in that order.")
        yield ask(state, "argue", order[:1], order=order[1:])
    else:
        yield ask(state, "argue", seats)


def _roll_for_order(state: StoryState, seats: tuple[str, ...]) -> Procedure[tuple[str, ...]]:
    """The seats by a die roll, highest first. Those who tie roll again among themselves."""
    if len(seats) == 1:
        return seats
    rolls = dict(zip(seats, (yield Chance("order", len(seats))), strict=True))
    said = ", ".join(f"{state.matrix.name_of(seat)} {face}" for seat, face in rolls.items())
    yield record(state, f"For the cards: {said}.", "dice")
    order: tuple[str, ...] = ()
    for face in sorted(set(rolls.values()), reverse=True):
        order += yield from _roll_for_order(state, tuple(seat for seat in seats if rolls[seat] == face))
    return order


def _clockwise(state: StoryState, same_go: bool) -> Procedure[None]:
    """Gives the go to the next player who has a coin."""
    matrix, active = state.matrix, state.stage.active
    able = with_coins(state, (*matrix.others(active), active) if active else matrix.seats)
    if not able or state.stage.passes >= len(able):
        yield from begin_the_ending(state, "Everyone has passed.", free=True)
        return
    if not (same_go and active in able):
        yield from _new_turn(state, able[0])
    yield ask(state, "open", (state.stage.active,), hearing="turn", point="")


def _whoever_pays(state: StoryState) -> Procedure[None]:
    """Waits for the holder of the first option, or else for anyone to lay a coin."""
    matrix, stage = state.matrix, state.stage
    able = tuple(
        seat
        for seat in matrix.seats
        if matrix.can_pay(seat) or matrix.story_coins.get(seat) or seat == stage.free_encounter
    )
    option = stage.option if matrix.rules.first_option and stage.option in able else ""
    yield ask(state, "open", (option,) if option else able, option=option, hearing="turn", point="", stake=0)


def bid(state: StoryState, seat: str, action: Bid, cost: int) -> Procedure[None]:
    stage, name = state.stage, state.matrix.name_of
    if stage.step == "initiative":
        outbid = name(stage.active)
        text = f"{name(seat)} stole the initiative from {outbid}{for_coins(cost)}."
        yield from pay(state, seat, cost, text)
        yield from pay(state, stage.active, -stage.stake, f"{outbid} took back {count(stage.stake, 'coin')}.")
    else:
        yield from _new_turn(state, seat)
        yield from pay(state, seat, cost, f"{name(seat)} took the initiative{for_coins(cost)}.")
    free = seat if state.matrix.rules.free_encounter else ""
    yield ask(state, "initiative", (seat,), active=seat, stake=cost, option="", free_encounter=free)


def end_first_option(state: StoryState, ran_out: bool) -> Procedure[None]:
    holder = state.stage.option
    name = state.matrix.name_of(holder)
    text = f"The first option of {name} ran out." if ran_out else f"{name} gave up the first option."
    yield record(state, text, by=holder)
    yield set_stage(state, option="")
    yield from advance(state)


def pass_the_go(state: StoryState, seat: str) -> Procedure[None]:
    if state.stage.option:
        yield from end_first_option(state, ran_out=False)
        return
    yield record(state, f"{state.matrix.name_of(seat)} passed.", by=seat)
    if state.matrix.rules.order == "clockwise":
        yield set_stage(state, passes=state.stage.passes + 1)
        yield from advance(state)
        return
    yield stop_waiting_for(state, seat)
    if not state.stage.waiting:
        yield from begin_the_ending(state, "Everyone has passed.", free=True)


def begin_the_ending(
    state: StoryState, why: str = "", free: bool = False, at_once: bool = False
) -> Procedure[None]:
    ending = () if at_once else state.matrix.rules.ending
    yield set_stage(state, ending=ending, free=free, option="", order=())
    if why:
        yield record(state, why)
    yield from _next_closing(state)


def _next_closing(state: StoryState) -> Procedure[None]:
    """Asks for the next part of the ending. After the last, applies any secret changes and ends the story."""
    matrix = state.matrix
    while state.stage.ending:
        part = state.stage.ending[0]
        yield set_stage(state, ending=state.stage.ending[1:])
        paid = part in matrix.rules.paid_ending and not state.stage.free
        if seats := with_coins(state, matrix.seats) if paid else matrix.seats:
            point = matrix.questions[-1] if part == "final" and matrix.questions else ""
            yield from ask_for_arguments(state, part, seats, point)
            return
    for truth in state.truths.values():
        if truth.changes and not truth.public and matrix.fact_of(truth.argument):
            yield from reveal_truth(state, truth)
    yield ask(state, "over", (), point="")
    yield record(state, stage_of(state.matrix), "heading", matrix.winner)
