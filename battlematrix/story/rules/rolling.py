"""The dice: each contest on the floor is played out, and recorded throw by throw."""

from collections.abc import Sequence
from functools import partial

from battlematrix.arguments.contests import Resolver, contest
from battlematrix.arguments.strength_ladder import FACES
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.errors import Refused
from battlematrix.story.actions import Roll
from battlematrix.story.matrix import Argument, ChronicleLine, Contest, Entrant, Matrix, Throw
from battlematrix.story.odds import (
    LONG_SHOT,
    DieWanted,
    WinningFaces,
    chance_words,
    contests_of,
    odds_of,
    winning_faces,
    with_tokens,
)
from battlematrix.story.rules.common import ask, with_coins
from battlematrix.story.rules.results import conclude
from battlematrix.story.state_and_events import StoryState, TokenChanged, Told


class _Dice:
    """The program's dice, or the real ones that were keyed in."""

    def __init__(self, real: tuple[int, ...] | None) -> None:
        if not all(type(face) is int and 1 <= face <= FACES for face in real or ()):
            raise Refused(f"A die shows 1 to {FACES}.")
        self._left = None if real is None else list(real)

    def throw(self, argument: Argument, winning: WinningFaces) -> Procedure[tuple[tuple[int, ...], bool]]:
        """One argument's faces, which are several only for a long shot, and whether it succeeded."""
        faces: tuple[int, ...] = ()
        while not faces or (faces[-1] == winning.long_shot and len(faces) < LONG_SHOT):
            if self._left == []:
                raise DieWanted(argument, winning)
            faces += (self._left.pop(0),) if self._left else (yield Chance("public"))
        if winning.long_shot:
            return faces, bool(winning.faces) != (faces.count(winning.long_shot) == LONG_SHOT)
        return faces, faces[0] in winning.faces

    def check_empty(self) -> None:
        if self._left:
            raise Refused("That is more dice than were needed.")


def roll(state: StoryState, seat: str, action: Roll, cost: int) -> Procedure[None]:
    contests = contests_of(state.matrix)
    winners, source = [], _Dice(action.dice)
    for resolver, group in contests:
        winners += yield from _play_out(state, resolver, group, source)
    source.check_empty()
    if not winners and state.stage.hearing == "conflict" and contests:
        yield ask(state, "argue", state.stage.order)
        return
    if not winners and len(contests) == 1 and state.matrix.rules.second_chance != "none":
        entrants = tuple(dict.fromkeys(each.by for each in contests[0][1]))
        if len(entrants) > 1 and (buyers := with_coins(state, entrants)):
            yield ask(state, "second-chance", buyers)
            return
    yield from conclude(state, winners)


def roll_again(state: StoryState, dice: tuple[int, ...] | None) -> Procedure[None]:
    """Rolls the contest again, for a second chance that has been bought."""
    resolver: Resolver = "restart" if state.matrix.rules.second_chance == "restart" else "lapse"
    source = _Dice(dice)
    winners = yield from _play_out(state, resolver, contests_of(state.matrix)[0][1], source)
    source.check_empty()
    yield from conclude(state, winners)


def _play_out(
    state: StoryState, resolver: Resolver, group: list[Argument], source: _Dice
) -> Procedure[list[Argument]]:
    """Rolls and records one contest. Gives its winner, or an empty list."""
    matrix = state.matrix
    weights = [winning_faces(matrix, argument) for argument in group]
    odds = odds_of(matrix, resolver, group).chances
    throws: list[Throw] = []

    def one_round(entrants: Sequence[int]) -> Procedure[list[bool]]:
        last = throws[-1] if throws else None
        goes_on = last and resolver == "conflict" and entrants[0] > last.entrant
        number = (last.round if last else 0) + (not goes_on)
        successes = []
        for entrant in entrants:
            throw = partial(source.throw, group[entrant], weights[entrant])
            throws.append(Throw(entrant, number, *(yield from throw())))
            if not throws[-1].success and group[entrant].by in state.matrix.tokens:
                yield TokenChanged(group[entrant].by, held=False)
                throws.append(Throw(entrant, number, *(yield from throw()), token=True))
            successes.append(throws[-1].success)
        return successes

    chances = [winning.chance for winning in weights]
    outcome = yield from contest(chances, resolver, one_round, with_tokens(matrix, group), pauses=True)
    entrants = tuple(
        Entrant(each.by, each.words, str(winning), chance_words(chance), matrix.only_attempts(each))
        for each, winning, chance in zip(group, weights, odds, strict=True)
    )
    result = Contest(entrants, tuple(throws), outcome.winner, outcome.drawn, outcome.unsettled)
    by = "" if outcome.winner is None else group[outcome.winner].by
    yield Told(ChronicleLine(state.stage.turn, _contest_words(matrix, result, weights), "dice", by, result))
    return [] if outcome.winner is None else [group[outcome.winner]]


def _contest_words(matrix: Matrix, result: Contest, needs: list[WinningFaces]) -> str:
    names = [matrix.name_of(entrant.by) for entrant in result.entrants]
    rolled = []
    for place, (name, need) in enumerate(zip(names, needs, strict=True)):
        throws = [each for each in result.throws if each.entrant == place]
        if faces := ", ".join(str(face) for each in throws for face in each.faces):
            needed = "anything but six 1s" if need.long_shot and need.faces else need
            token = ", with a failure token" * any(each.token for each in throws)
            rolled.append(f"{name} needed {needed} and rolled {faces}{token}.")
    if result.drawn:
        rolled.append("The dice could not settle it, so one draw with the exact odds did.")
    if result.unsettled:
        verdict = "The conflict goes on."
    elif result.winner is None:
        verdict = "It did not happen." if len(names) == 1 else "Nothing came of it."
    elif len(names) > 1:
        verdict = f"{names[result.winner]} prevailed."
    elif not rolled:
        verdict = f"{names[0]} was unopposed."
    else:
        verdict = "The attempt was made." if result.entrants[0].attempt else "It happened."
    return " ".join([*rolled, verdict])
