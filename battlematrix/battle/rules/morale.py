"""Morale, checked after a volley."""

from dataclasses import replace
from fractions import Fraction

from battlematrix.battle.arguing.effects_in_force import adjustments_to, is_disordered, modified
from battlematrix.battle.board import Board
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import best_morale
from battlematrix.battle.fighting.indirect_fire import from_above
from battlematrix.battle.fighting.needs import Need, Support
from battlematrix.battle.fighting.sight_lines import lines_between
from battlematrix.battle.fighting.volley_planning import Volley, rows_between
from battlematrix.battle.moving.contact import has_group, has_leader
from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.battle.rules.common import troops_changed
from battlematrix.battle.rules.secret_effects import reveal_effects
from battlematrix.battle.rules.target_rolls import TargetRoll
from battlematrix.battle.state import Battle
from battlematrix.battle.words import reason
from battlematrix.engine.procedure import Procedure


def check_morale(battle: Battle, unit_id: str, volley: Volley) -> Procedure[None]:
    piece = battle.truth.find(volley.target.id)
    unit = next((unit for unit in troops_of(piece) if unit.id == unit_id), None) if piece else None
    if piece is None or unit is None:
        return
    row = needs.morale_row(battle.rules, Fraction(100 * unit.casualties, unit.strength))
    if unit.morale_row is not None and row <= unit.morale_row:
        return
    supports = _supports(battle, unit, piece, volley)

    def need_on(board: Board) -> Need | None:
        if is_disordered(board, unit, piece):
            return None
        rows = rows_between(board, volley.unit, volley.source, unit, piece)
        need, column = best_morale(board.rules, row, supports, rows)
        return modified(
            board, need, adjustments_to(board, "add", "morale", piece, unit.type), (), rows, column
        )

    check = TargetRoll(battle, volley, piece, unit, "morale")
    if check.is_public:
        yield from reveal_effects(battle, battle.truth, need_on)
    if (need := need_on(battle.truth)) is None:
        yield troops_changed(piece, replace(unit, morale_row=row))
        return
    rolled = yield from check.roll([need], f"for the morale of {unit.name}")
    (need,), (steady,) = rolled.needs, rolled.made
    yield troops_changed(piece, replace(unit, morale_row=row, disordered=not steady))
    gist = f"{unit.name} {'held steady' if steady else 'became Disordered'}"
    sums = f"{reason(need)}, {rolled.story(need)}"
    yield from check.report(rolled, "morale", gist, sums, kind="" if steady else "disordered")


def _supports(battle: Battle, unit: Unit, piece: Piece, volley: Volley) -> list[Support]:
    """The columns of the morale matrix that apply to the unit."""
    board = battle.truth
    supports: list[Support] = []
    if has_leader(board, unit, piece):
        supports.append("leader")
    if has_group(board, unit, piece):
        supports.append("group")
    supports.append("isolated")
    if not board.flies(unit) and _mostly_covered(battle, piece, volley):
        # Of equal columns the first is named. Cover from a hidden firer hints where he is, so then it goes last.
        place = len(supports) if volley.source is not volley.unit else int("leader" in supports)
        supports.insert(place, "cover")
    return supports


def _mostly_covered(battle: Battle, piece: Piece, volley: Volley) -> bool:
    """Each base is judged from the nearest that fired. One that it could not fire at counts as covered."""
    if volley.order.cover:
        return volley.order.cover != "none"
    fired = {shot.line.viewer_index for shot in volley.shots}
    lines = sorted(lines_between(battle.truth, [volley.source], [piece]), key=lambda line: -line.range)
    if any(shot.line.observer for shot in volley.shots):
        lines = [from_above(battle.truth, line) for line in lines]
    nearest = {line.target_index: line for line in lines if line.viewer_index in fired}
    covered = sum(line.cover != "none" or not line.clear for line in nearest.values())
    return 2 * covered >= len(nearest)
