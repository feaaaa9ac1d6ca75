"""Choosing a target, or choosing not to fire."""

import math
from collections import defaultdict

from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import best_morale, fitting, under_rows
from battlematrix.battle.fighting.sight_lines import clear_lines
from battlematrix.battle.fighting.spotting_chances import posture_of
from battlematrix.battle.fighting.volley_planning import Volley, rows_between
from battlematrix.battle.moving.contact import has_group, has_leader
from battlematrix.battle.pieces import Counter, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap

_OBJECTIVE_SHARE = 0.5
"""The share of an objective's points that clearing one piece off it is taken to be worth."""
_URGENT_TURNS = 3
_RETURN_FIRE_FACTOR = 1.5
_MOST_LOSSES = 6


def worth_of(view: View, enemy_map: EnemyMap, volley: Volley) -> float:
    """Stands killed, the more so if they are dangerous, of a unit that is already hurt, or on an objective."""
    target = volley.target
    foe = next((foe for foe in enemy_map.foes if foe.piece.id == target.id), None)
    if foe is None:
        return 0
    unharmed: defaultdict[int, float] = defaultdict(lambda: 1.0)
    for shot in volley.shots:
        miss = 1 - float(shot.hit.chance) * (1 - float(shot.duck.chance))
        unharmed[shot.line.target_index if isinstance(target, Unit) else shot.stand] *= miss**shot.dice
    if isinstance(target, Unit) and view.rules.hits == "mark":
        return sum(1 - chance for index, chance in unharmed.items() if not target.stands[index].hits) + 1e-6
    kills = sum(1 - chance for chance in unharmed.values())
    reach = view.rules.distances.objective + 1
    held = sum(o.points for o in view.objectives if any(math.dist(o.at, at) <= reach for at in foe.places))
    urgency = _OBJECTIVE_SHARE * min(_URGENT_TURNS / (enemy_map.turns_after + 1), 1.5)
    # Finishing off one unit beats scratching several.
    hurt = target.casualties / target.strength if isinstance(target, Unit) else 0
    worth = (
        foe.real * kills * (enemy_map.worth_of_foe(foe) * (1 + hurt) + (0.3 + held * urgency) / foe.stands)
    )
    return worth + (
        _shock(view, enemy_map, volley, target, kills) * enemy_map.weights.shock
        if isinstance(target, Unit)
        else 0
    )


def _shock(view: View, enemy_map: EnemyMap, volley: Volley, unit: Unit, kills: float) -> float:
    """The stands that a volley can expect to leave Disordered."""
    rules = view.rules
    if not rules.morale or is_disordered(view, unit, unit):
        return 0
    if unit.id not in enemy_map.supports:
        enemy_map.supports[unit.id] = has_group(view, unit, unit), has_leader(view, unit, unit)
    group, leader = enemy_map.supports[unit.id]
    applies: dict[needs.Support, bool] = {
        "isolated": True,
        "group": group,
        "cover": 2 * sum(shot.line.cover != "none" for shot in volley.shots) >= len(volley.shots),
        "leader": leader,
    }
    supports, shaken = [support for support in applies if applies[support]], 0.0
    rows = rows_between(view, volley.unit, volley.source, unit, unit)

    def holds(row: int, columns: list[needs.Support]) -> float:
        need, column = best_morale(rules, row, columns, rows)
        return float(under_rows(rules, need, column, rows).chance)

    for lost in range(min(len(unit.stands), _MOST_LOSSES)):
        row = needs.morale_row(rules, 100 * (unit.casualties + lost) / unit.strength)
        if unit.morale_row is None or row > unit.morale_row:
            likely = math.exp(-kills) * kills**lost / math.factorial(lost)
            fails = 1 - holds(row, supports)
            shaken += likely * fails * (len(unit.stands) - lost)
    if unit.morale_row is None:
        # Its first check is bound to come, so only a worse one than it would get in cover is a gain.
        shaken -= (1 - holds(needs.morale_row(rules, 0), ["cover"])) * len(unit.stands)
    return max(shaken, 0)


def cost_of_firing(view: View, enemy_map: EnemyMap, volley: Volley) -> float:
    """Hidden troops who fire may be spotted, and then be fired at."""
    counter = volley.source
    if not isinstance(counter, Counter) or not enemy_map.enemy_turns:
        return 0
    foes = {foe.piece.id: foe for foe in enemy_map.foes if foe.piece.side == volley.target.side}
    posture = posture_of(view, counter, view.rules.firing_counts_as_moving)
    rules, ours, chances = view.rules, enemy_map.words(view, volley.unit, counter), []
    for line in clear_lines(view, [foe.piece for foe in foes.values()], [counter]):
        foe, band = foes[line.viewer.id], needs.band_at(rules, line.range)
        need = under_rows(
            rules, needs.to_spot(rules, band, posture, line.cover), band, fitting(rules, foe.as_firer, ours)
        )
        chances.append(foe.real * float(need.chance))
    stands = sum(len(unit.stands) for unit in troops_of(counter))
    return max(chances, default=0) * enemy_map.concealment(stands) * _RETURN_FIRE_FACTOR
