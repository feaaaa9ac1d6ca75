"""Whether a battle that has been read from a file names only what exists."""

from battlematrix.arguments.cards import JOKER
from battlematrix.battle.pieces import Secret
from battlematrix.battle.state import Battle
from battlematrix.battle.view import Reserve


def is_sound(battle: Battle) -> bool:
    """Checks only what the rules look up, since a false alarm would lock players out of their game."""
    if any(counter.secret is None for counter in battle.counters.values()):
        return False
    rules, sides = battle.base.rules, {side.id for side in battle.banners}
    seats = sides | {seat for side in battle.banners for seat in side.seats}
    counters, reserves = battle.counters.values(), battle.reserves.values()
    holders: list[Secret | Reserve] = [*(counter.known for counter in counters), *reserves]
    units = [*battle.units.values(), *(unit for holder in holders for unit in holder.units)]
    types = {unit.type for unit in units}.union(*(holder.passes_for for holder in holders))
    named = {unit.side for unit in units} | {counter.side for counter in counters} | {*battle.order}
    cards = {*(battle.pack or ()), *battle.discards}.union(*battle.hands.values())
    return (
        types <= rules.troops.keys()
        and all(unit.stands and unit.weapon in rules.weapons and unit.player in seats for unit in units)
        and all(counter.known.player in seats for counter in counters)
        and named | ({battle.turn.side} if battle.turn else set()) <= sides
        and cards <= {JOKER, *rules.cards}
        and (battle.stage != "deploy" or bool(battle.round) or battle.reserves.keys() == sides)
    )
