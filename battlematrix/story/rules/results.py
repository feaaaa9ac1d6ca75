"""After the dice: what has become true, and what that opens."""

from dataclasses import replace

from battlematrix.battle.words import count
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Change
from battlematrix.story.matrix import Argument, Dispute
from battlematrix.story.rules.changes import apply_changes
from battlematrix.story.rules.common import add_fact, ask, record, set_stage, with_coins
from battlematrix.story.rules.turn_order import advance
from battlematrix.story.state import Cleared, Confided, Issued, Judged, StoryState, TokenChanged


def conclude(state: StoryState, winners: list[Argument]) -> Procedure[None]:
    matrix, rules, hearing = state.matrix, state.matrix.rules, state.stage.hearing
    yield Cleared(tuple(each.number for each in matrix.floor))
    for argument in matrix.floor:
        if rules.failure_tokens and argument not in winners and argument.by not in state.matrix.tokens:
            yield TokenChanged(argument.by, held=True)
            yield record(state, f"{matrix.name_of(argument.by)} took a failure token.", by=argument.by)
    for argument in winners:
        yield from _comes_true(state, argument)
    if hearing == "conflict":
        yield from close_the_conflict(state, winners[0].by if winners else "")
    elif hearing == "loose-ends":
        yield set_stage(state, ending=(hearing, *(state.stage.ending or ())))
    elif hearing == "initiative" and winners:
        yield set_stage(state, option=state.stage.active)
    for argument in winners:
        others = matrix.others(argument.by)
        if argument.said.fight and state.stage.disputes:
            yield ask(state, "fight", with_coins(state, others))
            return
        respondents = others if rules.free_responses else with_coins(state, others)
        if (
            respondents
            and hearing in ("initiative", "response")
            and argument.said.kind in rules.open_to_responses
        ):
            yield ask(state, "respond", respondents, point=argument.words)
            return
    yield from advance(state, same_go=hearing in ("aside", "speed-up"))


def let_the_fight_stand(state: StoryState) -> Procedure[None]:
    yield from close_the_conflict(state, state.stage.disputes[0].by)
    yield from advance(state)


def buy_a_conflict(state: StoryState, seat: str, referee: str) -> Procedure[None]:
    yield set_stage(
        state, disputes=(replace(state.stage.disputes[0], against=seat, referee=referee or UMPIRE),)
    )
    yield from advance(state)


def _comes_true(state: StoryState, argument: Argument) -> Procedure[None]:
    matrix, said, hearing = state.matrix, argument.said, state.stage.hearing
    topic = state.stage.point if hearing in ("final", "speed-up") else said.topic
    details = {"argument": argument.number, "kind": said.kind, "topic": topic, "about": said.about}
    yield from add_fact(state, argument.words, argument.by, **details)
    if argument.conflict or (said.fight and with_coins(state, matrix.others(argument.by))):
        yield set_stage(state, disputes=(*state.stage.disputes, *_disputes(state, argument)))
        return
    yield from apply_changes(state, (*argument.deeds, *argument.changes))
    if said.kind == "coins":
        yield Issued(argument.by, said.amount)
        yield record(
            state, f"{matrix.name_of(argument.by)} took {count(said.amount, 'coin')}.", by=argument.by
        )
    if hearing == "victory" or said.claim:
        yield Judged(said.to or argument.by, matrix.loser)
    elif hearing == "defeat":
        yield Judged(matrix.winner, said.to)


def _disputes(state: StoryState, argument: Argument) -> list[Dispute]:
    """One for each layer of a barrier. The argument's other changes wait for the last."""
    matrix, said = state.matrix, argument.said
    crossing = said.kind == "cross"
    targets = [matrix.barriers[said.to].around if crossing else said.about]
    targets += [who for change in argument.changes for who in (change.who, change.other)]
    owners = (matrix.cast[who].controller for who in targets if who in matrix.cast)
    against = next((owner for owner in owners if owner not in ("", argument.by)), UMPIRE)
    parts: list[tuple[Change, ...]] = [(deed,) for deed in argument.deeds] if crossing else [argument.deeds]
    parts[-1] += argument.changes
    layer = " Layer {} of {}." * (len(parts) > 1)
    return [
        Dispute(
            argument.number, argument.by, against, argument.words + layer.format(number, len(parts)), part
        )
        for number, part in enumerate(parts, 1)
    ]


def close_the_conflict(state: StoryState, winner: str) -> Procedure[None]:
    dispute, *later = state.stage.disputes
    if winner == dispute.by:
        yield from apply_changes(state, dispute.changes)
    else:
        later = [each for each in later if each.argument != dispute.argument]
        if truth := state.truths.get(dispute.argument):
            yield Confided(replace(truth, changes=()))
    yield set_stage(state, disputes=tuple(later), order=())
