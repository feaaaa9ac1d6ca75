"""The adviser suggests a strength and says why. It reads effects and the public table, never the prose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from battlematrix.arguments.ladder import strength_at
from battlematrix.battle.arguing.adjustments import is_disordered
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.board import Board
from battlematrix.battle.fighting.morale_support import has_group, has_leader
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.content.ruleset import Ruleset


@dataclass(frozen=True)
class Factor:
    why: str
    by: int


@dataclass(frozen=True)
class Advice:
    steps: tuple[Factor, ...] = ()

    @property
    def strength(self) -> str:
        return strength_at(sum(step.by for step in self.steps))


def advise_on_event(board: Board, side: str, effects: Sequence[Effect], cited: bool) -> Advice:
    """`board` is the table's, so that everyone gets the same advice."""
    steps = board.rules.adviser
    found: list[Factor] = []
    pieces = {piece.id: piece for effect in effects for piece in _touched(board, effect)}
    scope = scope_of(board, effects)
    if scope == 0 and len(pieces) == 1:
        # Being Disordered is no argument against a rally.
        rallies = any(each.what == "disordered" for effect in effects for each in effect.adjustments)
        found += _about(board, side, next(iter(pieces.values())), counting_disorder=not rallies)
    elif scope:
        found.append(
            Factor("It covers several units", steps.several_units)
            if scope == 1
            else Factor("It covers an army", steps.army)
        )
    if any(_is_drastic(board.rules, effect) for effect in effects):
        found.append(Factor("It is drastic", steps.drastic))
    elif None in (lasts := [effect.lasts for effect in effects if effect.is_worse_for_lasting]):
        found.append(Factor("It is permanent", steps.drastic))
    elif any(each and each >= steps.drastic_turns for each in lasts):
        found.append(Factor("It lasts a long time", steps.drastic))
    return _advice(board.rules, found, cited)


def advise_on_save(board: Board, unit: Unit, cited: bool) -> Advice:
    return _advice(board.rules, list(_about(board, unit.side, unit)), cited)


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
    return _advice(rules, [step] if own != best_other else [], False)


def scope_of(board: Board, effects: Sequence[Effect]) -> int:
    """0 for one unit or none, 1 for several, 2 for an army."""
    touched: set[str] = set()
    scope = 0
    for effect in effects:
        target = effect.target
        touched |= {piece.id for piece in _touched(board, effect)}
        if effect.subject == "rules":
            scope = 2
        elif effect.subject == "troops" and not target.pieces and not target.area:
            scope = max(scope, 1 if target.type else 2)
    return max(scope, int(len(touched) > 1))


def _touched(board: Board, effect: Effect) -> list[Piece]:
    if effect.subject != "troops":
        return [piece for piece in board.pieces if piece.id in effect.target.pieces]
    return [piece for piece in board.pieces if effect.target.covers(piece)]


def _about(board: Board, side: str, piece: Piece, counting_disorder: bool = True) -> Iterator[Factor]:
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
    return (Factor(f"{piece.name}: {fact}", sign * by) for fact, by, holds in facts if holds)


def _is_drastic(rules: Ruleset, effect: Effect) -> bool:
    large = any(
        each.is_to_a_roll and abs(each.by) >= rules.adviser.drastic_modifier for each in effect.adjustments
    )
    return large or effect.kind in rules.adviser.drastic_effects


def _advice(rules: Ruleset, steps: list[Factor], cited: bool) -> Advice:
    if cited:
        steps.append(Factor("It cites an argument that succeeded", rules.adviser.cited))
    return Advice(tuple(step for step in steps if step.by))
