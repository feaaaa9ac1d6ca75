"""The adviser gives a strength and says why. It reads effects and the public table, never the prose."""

import math
from collections.abc import Sequence

from battlematrix.arguments.strength_ladder import strength_at
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.advice import Advice, Factor, Size
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.board import Board
from battlematrix.battle.moving.contact import has_group, has_leader
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.triggers.size import size_with
from battlematrix.battle.view import Argued
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.timing import Timing

_AVERAGE_UNDER = 1.5
"""Times `average_size`, so that it lies midway between one doubling and the next."""


def size_under(rules: Ruleset, steps: int) -> float:
    """A claim must be smaller than this to be so many steps above average."""
    return _AVERAGE_UNDER * rules.adviser.average_size / 2.0**steps


def steps_for_size(rules: Ruleset, stands: float) -> int:
    doublings = math.floor(math.log2(max(stands, 0.001) / size_under(rules, 0))) + 1
    return min(-doublings, prices.MOST_FOR_SMALLNESS)


def most_help(rules: Ruleset) -> int:
    """The most steps that circumstances and a citation can add to an event together."""
    steps = rules.adviser
    facts = (steps.disordered, steps.half_lost, steps.isolated, steps.in_cover, steps.has_leader, steps.cited)
    return max(prices.MOST_FOR_CIRCUMSTANCES, *facts)


def advise_on_event(
    forecast: Forecast, effects: Sequence[Effect], cited: Argued | None, timing: Timing | None = None
) -> Advice:
    """`forecast` is a wary one, for the side that argues."""
    rules, size = forecast.rules, size_with(forecast, effects, timing)
    by_size = Factor("Its size", steps_for_size(rules, size.stands) if effects else 0)
    if strength_at(by_size.by) == "stupid":  # Or a helpful step would double the largest claim.
        return _advice([by_size], size)
    steps = _least_favourable(forecast, effects, size)
    steps += _citation(rules, cited, [each.piece for each in size.prices if each.stands])
    if (excess := _total(steps) - most_help(rules)) > 0:
        steps.append(Factor(f"Circumstances help by {most_help(rules)} at most", -excess))
    return _advice([by_size, *steps], size)


def advise_on_save(board: Board, unit: Unit, cited: Argued | None) -> Advice:
    return _advice([*_circumstances(board, unit.side, unit), *_citation(board.rules, cited, [unit.id])])


def advise_on_victory(rules: Ruleset, own: int, best_other: int) -> Advice:
    steps, far = rules.adviser, abs(own - best_other) >= max(2, min(own, best_other))
    if own > best_other:
        step = (
            Factor("Far ahead on points", steps.far_ahead) if far else Factor("Ahead on points", steps.ahead)
        )
    else:
        step = (
            Factor("Far behind on points", steps.far_behind)
            if far
            else Factor("Behind on points", steps.behind)
        )
    return _advice([step] if own != best_other else [])


def is_general(effect: Effect) -> bool:
    """Whether it is like the weather: it hinders or helps everyone, and is about no one unit."""
    return bool(effect.adjustments) and effect.target == Target()


def _least_favourable(forecast: Forecast, effects: Sequence[Effect], size: Size) -> list[Factor]:
    """Of all the pieces that it pays for, so that no piece can be added or left out for the sake of its steps."""
    about: set[tuple[str, bool]] = set()
    found: list[list[Factor]] = []
    for price in size.prices:
        effect = effects[price.effect]
        rallies = any(each.what == "disordered" and each.off for each in effect.adjustments)
        piece_id = None if is_general(effect) else price.piece
        if price.stands:
            about |= {(each, rallies) for each in ([piece_id] if piece_id else effect.target.pieces)}
        if price.stands and not piece_id:
            found.append([])
    for piece_id, rallies in sorted(about):
        piece = forecast.board.piece(piece_id)
        steps = _circumstances(forecast.board, forecast.side, piece, counting_disorder=not rallies)
        # Otherwise any bonus would come cheap to a gun that stays in cover beside its leader.
        helped = rallies or piece.side != forecast.side
        found.append([step for step in steps if helped or step.by < 0])
    return min(found, key=_total, default=[])


def _circumstances(board: Board, side: str, piece: Piece, counting_disorder: bool = True) -> list[Factor]:
    steps, sign = board.rules.adviser, -1 if piece.side == side else 1
    sheltered = sum(board.terrain.shelter(base.centre)[0] != "none" for base in piece.bases)
    facts = [("in cover", steps.in_cover, 2 * sheltered >= len(piece.bases) and not board.flies(piece))]
    if isinstance(piece, Unit):
        facts += [
            ("Disordered", steps.disordered, counting_disorder and is_disordered(board, piece, piece)),
            ("half lost", steps.half_lost, 2 * piece.casualties >= piece.strength),
            ("isolated", steps.isolated, not has_group(board, piece, piece)),
            ("leader near", steps.has_leader, has_leader(board, piece, piece)),
        ]
    return [Factor(f"{piece.name}: {fact}", sign * by) for fact, by, holds in facts if holds]


def _citation(rules: Ruleset, cited: Argued | None, pieces: Sequence[str | None]) -> list[Factor]:
    """It must be about the same troops, or have been spent on words alone. Or every success would help the next."""
    bears = cited is not None and (cited.about is None or set(pieces) <= set(cited.about))
    return [Factor("It cites an argument that succeeded", rules.adviser.cited)] * bears


def _total(steps: Sequence[Factor]) -> int:
    return sum(step.by for step in steps)


def _advice(steps: Sequence[Factor], size: Size | None = None) -> Advice:
    return Advice(tuple(step for step in steps if step.by), size)
