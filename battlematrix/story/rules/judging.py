"""Judging the arguments on the floor: pleas, calls, votes, ratings, links and the parties to a conflict."""

from dataclasses import replace

from battlematrix.battle.words import listed
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import UMPIRE
from battlematrix.story.actions import Allow, Amend, Call, Link, Mark, Plead, Rank, Rate
from battlematrix.story.odds import usual_rating
from battlematrix.story.rules.common import ask, ask_for_arguments, record, set_stage, stop_waiting_for
from battlematrix.story.state_and_events import Cleared, Floored, StoryState
from battlematrix.story.words import sentence, titled

_CALLED = {
    "weak": "called it weak",
    "strong": "called it strong",
    "object": "objected",
    "like": "liked it",
    "stupid": "called it stupid",
    "vote": "voted for it",
}


def ask_for_calls(state: StoryState) -> Procedure[None]:
    """Asks for calls and votes if the rules have any, and otherwise goes on to the ratings."""
    matrix = state.matrix
    owners = {each.concerns for each in matrix.floor if not each.calls}
    seats = tuple(seat for seat in matrix.seats if seat in owners or matrix.rules.rating != "ladder")
    if seats:
        yield ask(state, "calls", seats)
    else:
        yield from ask_for_ratings(state)


def has_called(state: StoryState, seat: str) -> Procedure[None]:
    """The seat has no more calls to make. After the last one, the ratings begin."""
    yield stop_waiting_for(state, seat)
    if not state.stage.waiting:
        yield from ask_for_ratings(state)


def ask_for_ratings(state: StoryState) -> Procedure[None]:
    """Asks the referees who have yet to rate, and after them whoever rolls."""
    yield from _replace_rival_referees(state)
    matrix, first = state.matrix, state.matrix.floor[0]
    referees = [each.referee for each in matrix.floor if each.awaits_rating]
    if first.said.kind == "trial":
        rollers: tuple[str, ...] = (matrix.oldest,)
    elif matrix.rules.referee == "fixed":
        rollers = (UMPIRE,)
    else:
        rollers = matrix.seats if matrix.rules.order == "together" else (first.by,)
    yield ask(state, "weigh", tuple(dict.fromkeys(referees)) or rollers)


def _replace_rival_referees(state: StoryState) -> Procedure[None]:
    """No player rates a rival of their own argument. The next who has none does, or it has the usual rating."""
    matrix, name = state.matrix, state.matrix.name_of
    for argument in matrix.floor:
        rivals = {each.by for each in matrix.floor if each.group == argument.group}
        if argument.referee not in rivals - {UMPIRE}:
            continue
        neutral = next((seat for seat in matrix.others(argument.referee) if seat not in rivals), "")
        rating = "" if neutral else usual_rating(matrix, argument)
        yield Floored(replace(argument, referee=neutral, rating=rating))
        instead = (
            f"{name(neutral)} rates it" if neutral else f"It has the usual rating: {titled(rating).lower()}"
        )
        barred = f"{name(argument.referee)} is a rival, and cannot rate the argument of {name(argument.by)}"
        yield record(state, f"{barred}. {instead}.")


def plead(state: StoryState, seat: str, action: Plead, cost: int) -> Procedure[None]:
    matrix, case = state.matrix, state.matrix.floor[0]
    yield Floored(replace(case, plea=action.text))
    yield record(state, f"{matrix.name_of(seat)} pleaded: {sentence(action.text)}", "said", seat)
    yield ask(state, "calls", tuple(each for each in matrix.seats if each not in (seat, case.by)))


def rate(state: StoryState, seat: str, action: Rate, cost: int) -> Procedure[None]:
    matrix, argument = state.matrix, state.matrix.argument(action.argument)
    if argument.said.kind != "trial":
        yield Floored(replace(argument, rating=action.rating))
        yield from ask_for_ratings(state)
        return
    ballots = (*argument.ballots, (seat, action.rating))
    strongest_first = sorted((rating for _, rating in ballots), key=matrix.rules.ladder.__getitem__)
    # Of two in the middle, the later is the weaker.
    yield Floored(replace(argument, ballots=ballots, rating=strongest_first[len(ballots) // 2]))
    yield record(state, f"{matrix.name_of(seat)} voted: {titled(action.rating).lower()}.", by=seat)
    yield from has_called(state, seat)


def make_a_call(state: StoryState, seat: str, action: Call, cost: int) -> Procedure[None]:
    matrix, rules, word = state.matrix, state.matrix.rules, action.word
    argument = matrix.argument(action.argument)
    argument = replace(argument, calls=(*argument.calls, (seat, word)))
    whose = f"On the argument of {matrix.name_of(argument.by)}"
    yield record(state, f"{whose}, {matrix.name_of(seat)} {_CALLED[word]}.", by=seat)
    if word == "stupid" and (seat == UMPIRE or set(argument.called(word)) >= set(matrix.others(argument.by))):
        argument = replace(argument, thrown_out=True)
        yield record(state, "It was thrown out.")
    if rules.owners_rate:
        argument = replace(argument, referee="", rating=rules.liked if word == "like" else rules.disliked)
    yield Floored(argument)
    if word == "strong":
        # Those who had finished must have their chance to object.
        waiting = tuple(each for each in matrix.seats if each != seat or each in state.stage.waiting)
        yield set_stage(state, waiting=waiting)
    elif rules.rating == "ladder" and all(a.calls for a in state.matrix.floor if a.concerns == seat):
        yield from has_called(state, seat)


def link(state: StoryState, seat: str, action: Link, cost: int) -> Procedure[None]:
    floor, argument = state.matrix.floor, state.matrix.argument(action.argument)
    chain = [each for each in floor if each.group == argument.group]
    if action.other:
        group = state.matrix.argument(action.other).group
        yield from (Floored(replace(each, group=group)) for each in chain)
        return
    # A group goes by the number of one of its own, so that no two can share one.
    rest = [each for each in chain if each is not argument]
    yield from (Floored(replace(each, group=rest[0].number)) for each in rest)
    yield Floored(replace(argument, group=argument.number))


def mark(state: StoryState, seat: str, action: Mark, cost: int) -> Procedure[None]:
    argument = state.matrix.argument(action.argument)
    yield Floored(replace(argument, conflict=not argument.conflict))


def amend(state: StoryState, seat: str, action: Amend, cost: int) -> Procedure[None]:
    argument, words = state.matrix.argument(action.argument), sentence(action.text)
    yield Floored(replace(argument, action=words, words=words))
    maker = state.matrix.name_of(argument.by)
    yield record(state, f"The referee amended the argument of {maker}: {words}", "said", seat)


def allow(state: StoryState, seat: str, action: Allow, cost: int) -> Procedure[None]:
    by = state.matrix.argument(action.argument).by
    yield Cleared((action.argument,))
    yield record(state, f"The referee allowed {state.matrix.name_of(by)} another argument.", by=seat)
    yield ask(state, "argue", (by,))


def rank(state: StoryState, seat: str, action: Rank, cost: int) -> Procedure[None]:
    yield set_stage(state, order=action.parties)
    yield from ask_for_arguments(state, "conflict", action.parties, state.stage.point)
    yield record(state, f"Strongest first: {listed(map(state.matrix.name_of, action.parties))}.", by=seat)
