"""Counters that were dragged in public, and wait for their owner to confirm the move in private."""

import math
from collections.abc import Callable, Iterator, Mapping

from battlematrix.battle.actions import Action, Move, Order, RollMovement
from battlematrix.battle.board import commands
from battlematrix.battle.moving.counter_pace import usual_reach
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.pieces import Counter
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point


def waiting(view: View, player: str | None = None) -> list[tuple[Counter, Point]]:
    """The unconfirmed moves, oldest first. With `player`, only those of that player's counters."""
    return [
        (counter, to)
        for name, to in (view.turn.proposals if view.turn else ())
        if isinstance(counter := view.find(name), Counter) and (player is None or commands(player, counter))
    ]


def confirm_all(look: Callable[[], View], player: str, changed: Mapping[str, Point]) -> Iterator[Action]:
    """The actions that move every waiting counter, each by itself. Take each before asking for the next.

    `look` gives the player's view as it now is, and `changed` the places that were altered in private.
    A counter that cannot move goes on waiting, as do the rest if the game stops to ask something.
    """
    view = look()
    if unrolled := tuple(each.id for each, _ in waiting(view, player) if must_roll(view.rules, each)):
        yield RollMovement(pieces=unrolled)
    tried: set[str] = set()
    while _may_move(view := look(), player):
        untried = ((each, to) for each, to in waiting(view, player) if each.id not in tried)
        left = [(each, changed.get(each.id, to)) for each, to in untried]
        if not left:
            return
        # One that is bound for another's place lets that one go first.
        counter, to = min(left, key=lambda move: any(_blocks(other, *move) for other, _ in left))
        tried.add(counter.id)
        if (reach := usual_reach(view, player, [Order(piece=counter.id, to=to)])).courses:
            yield reach.move


def _may_move(view: View, player: str) -> bool:
    own = (prompt for prompt in view.asked if player in (prompt.player, prompt.side))
    return any(Move.__name__ in prompt.actions and prompt.task != "arrange" for prompt in own)


def _blocks(other: Counter, counter: Counter, to: Point) -> bool:
    return other is not counter and math.dist(other.centre, to) < counter.width
