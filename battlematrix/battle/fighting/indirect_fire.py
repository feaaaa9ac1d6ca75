"""Indirect fire: the lines along which a weapon may fire because friendly troops see their end."""

from dataclasses import replace

from battlematrix.battle.board import Board
from battlematrix.battle.fighting.needs import band_at
from battlematrix.battle.fighting.sight_lines import SightLine, clear_lines, seen_anyway
from battlematrix.battle.fighting.spotting_chances import eyes
from battlematrix.battle.pieces import Counter, Piece, Unit


def observers_of(board: Board, side: str, targets: list[Piece]) -> dict[tuple[str, int], Piece]:
    """Who sees each base, by its piece's id and its index. Troops in the open are named before hidden ones."""
    lines = clear_lines(board, eyes(board, side), targets)
    lines.sort(key=lambda line: (isinstance(line.viewer, Counter), line.range), reverse=True)
    return {(line.target.id, line.target_index): line.viewer for line in lines}


def with_indirect_lines(board: Board, unit: Unit, lines: list[SightLine]) -> list[SightLine]:
    """Opens the blocked lines whose ends are observed. Nobody fights a melee through a wall.

    The target has the cover of the ground that it stands on, so no need tells where the observer is.
    """
    if not board.rules.weapons[unit.weapon].indirect:
        return lines
    unseen = {line.target.id: line.target for line in lines if not line.clear}
    observers = observers_of(board, unit.side, list(unseen.values()))

    def opened(line: SightLine) -> SightLine:
        observer = observers.get((line.target.id, line.target_index))
        if line.clear or observer is None or band_at(board.rules, line.range) == "melee":
            return line
        return replace(seen_anyway(board, line), blocked_by=None, blocked_at=None, observer=observer)

    return [opened(line) for line in lines]
