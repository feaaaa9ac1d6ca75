"""What every new counter needs, whether it is deployed or comes of an argument."""

from dataclasses import replace

from battlematrix.battle.board import gap_needed
from battlematrix.battle.pieces import Counter, Piece, Unit, labels
from battlematrix.battle.state import Battle
from battlematrix.geometry.passable_ground import Going


def labelled(battle: Battle, counter: Counter) -> Counter:
    """The counter with its own label or else its side's next free one, and the matching id."""
    place = battle.banners.index(battle.side(counter.side))
    taken = {*battle.labelled.get(counter.side, ())}
    taken |= {each.label for each in battle.counters.values() if each.side == counter.side}
    label = counter.label or next(each for each in labels(place) if each not in taken)
    return replace(counter, id=f"{counter.side}-counter-{label}", label=label)


def passes_for(battle: Battle, side_id: str) -> tuple[str, ...]:
    """The troop types whose pace a side's dummies may keep."""
    troops = battle.rules.troops
    side = next(side for side in battle.scenario.sides if side.id == side_id)
    on_foot = [name for name, each in troops.items() if not each.flies] or list(troops)
    types = {entry.type for entry in side.units if not entry.arrives or entry.arrives.round <= battle.round}
    return tuple(name for name in on_foot if name in types) or (on_foot[0],)


def going_for_anyone(battle: Battle) -> Going:
    """Terrain rules that suit any troops, so that where the program puts a counter tells nothing of it."""
    return battle.ground.terrain.going(frozenset(battle.rules.troops))


def going_for(battle: Battle, piece: Piece) -> Going:
    """Terrain rules for a forced move. Where a counter ends must not tell what it holds.

    So it needs gaps as wide as any troops in the scenario do, unless it already stands in a narrower one.
    """
    if isinstance(piece, Unit):
        return battle.truth.going(piece)
    rules = battle.rules
    kinds = {
        (each.type, each.base) for side in battle.scenario.sides for each in side.units if not each.arrives
    }
    kinds |= {(kind[0], kind[2]) for arrived in battle.hidden_troops.values() for kind in arrived}
    kinds |= {(name, rules.stand_base) for name in rules.troops}
    widths = sorted({gap_needed(rules, *kind) for kind in kinds}, reverse=True)
    goings = (battle.ground.terrain.going(frozenset(rules.troops), width) for width in widths)
    return next((going for going in goings if going.open_at(piece.centre)), going_for_anyone(battle))
