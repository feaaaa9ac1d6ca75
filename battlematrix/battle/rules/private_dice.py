"""Real dice for hidden troops, keyed in on a private screen.

The side is asked whenever such a roll could happen, whatever is under its counter, and nobody else is told for
how many dice. So the question gives nothing away.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.rules.common import ask
from battlematrix.battle.rules.dice import check_faces, secret_stream
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Prompt
from battlematrix.battle.words import dice_count
from battlematrix.engine.procedure import Chance, Procedure
from battlematrix.errors import Refused

Result = TypeVar("Result")


def with_private_dice(
    battle: Battle,
    side: str,
    rolls: Procedure[Result],
    count: int,
    occasion: str,
    purpose: str,
    needs: Sequence[Need] = (),
) -> Procedure[Result]:
    """Runs `rolls`, whose secret dice are the side's own if it throws them. Any beyond those are the program's.

    Everyone reads `occasion`, which completes "Red: roll in secret …". Only the side reads the rest.
    """
    if battle.dice[side] != "typed-secret":
        return (yield from rolls)
    faces = yield from _call_for_dice(battle, side, max(count, 1), occasion, purpose, needs)
    reply: object = None
    while True:
        try:
            wanted = rolls.send(reply)
        except StopIteration as done:
            result: Result = done.value
            return result
        if isinstance(wanted, Chance) and (wanted.stream, wanted.sides) == (secret_stream(side), FACES):
            own, faces = faces[: wanted.count], faces[wanted.count :]
            reply = (*own, *(yield replace(wanted, count=wanted.count - len(own))))
        else:
            reply = yield wanted


def _call_for_dice(
    battle: Battle, side: str, count: int, occasion: str, purpose: str, needs: Sequence[Need]
) -> Procedure[tuple[int, ...]]:
    """Gives no faces if the side leaves it to the program. Others see a call for no dice."""
    name, player = battle.side(side).name, battle.players(side)[0]
    public = Prompt(player, side, "roll", f"{name}: roll in secret {occasion}", ("Roll",))
    own = replace(
        public,
        text=f"{name}: in secret, roll {dice_count(count)} {purpose}",
        dice=count,
        needs=tuple(dict.fromkeys(needs)),
    )
    _, roll = yield from ask(battle, public, private=own)
    if roll.successes:
        raise Refused("This roll needs the faces of its dice.")
    check_faces(roll.faces, count)
    return tuple(roll.faces)
