"""The computer as judge: of an argument, by the adviser alone, and of an offer to end the battle."""

from battlematrix.battle.actions import Judge
from battlematrix.battle.log import stands_lost
from battlematrix.battle.moving.contact import reaches_objective
from battlematrix.battle.view import Case, View
from battlematrix.battle.words import spaced, stands_worth


def would_refuse(view: View, case: Case) -> bool:
    """What is stupid; and what is very weak, where that would not lengthen the odds."""
    moves_the_odds = case.rated or view.rules.card_rating == "adviser"
    return case.advice.strength == "stupid" or (case.advice.may_be_stopped and not moves_the_odds)


def would_end(table: View, side: str) -> bool:
    """If it is not behind, or has lost more than it has left. It goes by what everyone sees, so tells nothing."""
    lost = {each.id: stands_lost(table.log, each.id).total() for each in table.sides}
    points = {each: (sum(lost.values()) - own) * table.rules.points_per_stand for each, own in lost.items()}
    for objective in table.objectives:
        near = {each.side for each in table.pieces if reaches_objective(table, each, objective.at)}
        if len(near) == 1 and objective.scores_for(*near):
            points[near.pop()] += objective.points
    left = sum(len(unit.stands) for unit in table.units if unit.side == side)
    # Until half-way, or while the battle goes on without it, it may have reserves to wait for.
    beaten = lost[side] > left > 0 and not table.has_counters(side) and 2 * table.round > table.rounds
    return points[side] == max(points.values()) or beaten


def verdict_on(view: View, case: Case) -> Judge:
    size = case.advice.size
    if size is None or not case.refusable or not would_refuse(view, case):
        return Judge()
    too_big = (
        f"It is worth {stands_worth(size.stands)}, and the adviser finds it {spaced(case.advice.strength)}."
    )
    return Judge(refuse=True, reason=size.stupid[0] if size.stupid else too_big)
