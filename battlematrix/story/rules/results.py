"""After the dice: the facts and changes that come of the winning arguments, and the conflicts that they open."""

from collections.abc import Mapping
from dataclasses import replace

from battlematrix.battle.words import count
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Change
from battlematrix.story.matrix import Argument, Dispute
from battlematrix.story.rules.common import add_fact, ask, record, set_stage, with_coins
from battlematrix.story.rules.matrix_changes import apply_changes
from battlematrix.story.rules.turn_order import advance
from battlematrix.story.state_and_events import Cleared, Confided, Issued, Judged, StoryState, TokenChanged
from battlematrix.story.words import sentence


def conclude(state: StoryState, winners: list[Argument]) -> Procedure[None]:
    """Clears the floor, applies the winners, and asks for whatever comes next."""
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
        may_respond = hearing in ("initiative", "response") and argument.said.kind in rules.open_to_responses
        if respondents and may_respond:
            yield ask(state, "respond", respondents, point=argument.words)
            return
    yield from advance(state, same_go=hearing in ("aside", "speed-up"))


def let_the_fight_stand(state: StoryState) -> Procedure[None]:
    """Nobody has bought a conflict, so the attempt is what happens."""
    dispute = state.stage.disputes[0]
    if dispute.kind:
        details = {"argument": dispute.argument, "kind": dispute.kind, "about": dispute.about}
        yield from _add_answer(state, dispute.words, dispute.by, dispute.topic, details)
    yield from close_the_conflict(state, dispute.by)
    yield from advance(state)


def buy_a_conflict(state: StoryState, seat: str, referee: str) -> Procedure[None]:
    dispute = replace(state.stage.disputes[0], against=seat, referee=referee or UMPIRE)
    yield set_stage(state, disputes=(dispute,))
    yield from advance(state)


def _comes_true(state: StoryState, argument: Argument) -> Procedure[None]:
    matrix, said, hearing = state.matrix, argument.said, state.stage.hearing
    name = matrix.name_of(argument.by)
    if matrix.only_attempts(argument):
        yield record(state, f"An attempt by {name}, not yet a fact: {argument.words}", by=argument.by)
        yield set_stage(state, disputes=(*state.stage.disputes, *_disputes(state, argument)))
        return
    topic = state.stage.point if hearing in ("final", "speed-up") else said.topic
    details: dict[str, object] = {"argument": argument.number, "kind": said.kind, "about": said.about}
    if hearing == "conflict":
        # The outcome takes the attempt's place: as a plan or a clue if it won, and on its topic either way.
        dispute, *later = state.stage.disputes
        settled = dispute.kind and all(each.argument != dispute.argument for each in later)
        if settled and argument.by == dispute.by:
            topic = dispute.topic
            details |= {"attempt": dispute.argument, "kind": dispute.kind, "about": dispute.about}
        elif dispute.kind in ("argument", "counter"):
            topic = dispute.topic
    yield from _add_answer(state, argument.words, argument.by, topic, details)
    yield from apply_changes(state, (*argument.deeds, *argument.changes))
    if said.kind == "coins":
        yield Issued(argument.by, said.amount)
        text = f"{name} took {count(said.amount, 'coin')}."
        yield record(state, text, by=argument.by, coins={argument.by: said.amount})
    if said.claim:
        yield record(state, f"{name} made good the claim of victory.", by=argument.by)
    if hearing == "victory" or said.claim:
        yield Judged(said.to or argument.by, matrix.loser)
    elif hearing == "defeat":
        yield Judged(matrix.winner, said.to)


def _add_answer(
    state: StoryState, words: str, by: str, topic: str, details: Mapping[str, object]
) -> Procedure[None]:
    """Adds a fact. One that answers a question begins with that question."""
    matrix = state.matrix
    asked = topic not in matrix.plot and topic in (*matrix.questions, state.stage.point)
    text = f"{sentence(topic)} {words}" if topic and asked else words
    yield from add_fact(state, text, by, topic=topic, **details)


def _disputes(state: StoryState, argument: Argument) -> list[Dispute]:
    """The conflicts that an argument opens: one for each layer of a barrier. Its other changes wait for the last."""
    matrix, said = state.matrix, argument.said
    crossing = said.kind == "cross"
    targets = [matrix.barriers[said.to].around if crossing else said.about]
    targets += [who for change in argument.changes for who in (change.who, change.other)]
    owners = (matrix.cast[who].controller for who in targets if who in matrix.cast)
    against = next((owner for owner in owners if owner not in ("", argument.by)), UMPIRE)
    parts: list[tuple[Change, ...]] = [(deed,) for deed in argument.deeds] if crossing else [argument.deeds]
    parts[-1] += argument.changes
    layer = " Layer {} of {}." * (len(parts) > 1)
    attempt = Dispute(
        argument.number, argument.by, against, "", (), UMPIRE, said.kind, said.topic, said.about
    )
    return [
        replace(attempt, words=argument.words + layer.format(number, len(parts)), changes=part)
        for number, part in enumerate(parts, 1)
    ]


def close_the_conflict(state: StoryState, winner: str) -> Procedure[None]:
    """Applies the attempt's changes if its maker is the `winner`, and otherwise drops the attempt."""
    dispute, *later = state.stage.disputes
    if winner == dispute.by:
        yield from apply_changes(state, dispute.changes)
    else:
        yield record(state, f"The attempt by {state.matrix.name_of(dispute.by)} failed.", by=dispute.by)
        later = [each for each in later if each.argument != dispute.argument]
        if truth := state.truths.get(dispute.argument):
            yield Confided(replace(truth, changes=()))
    yield set_stage(state, disputes=tuple(later), order=())
