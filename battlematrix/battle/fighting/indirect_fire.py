"""Indirect fire: the lines along which a weapon may fire because friendly troops see their end."""

from battlematrix.battle.board import Board
from battlematrix.battle.fighting.needs import band_at
from battlematrix.battle.fighting.sight_lines import SightLine, clear_lines
from battlematrix.battle.fighting.spotting_chances import eyes
from battlematrix.battle.pieces import Counter, Piece, Unit


def observers_of(board: Board, side: str, targets: list[Piece]) -> dict[tuple[str, int], Piece]:
    """Who sees each base, by its piece's id and its index. Troops in the open are named before hidden ones."""
    lines = clear_lines(board, eyes(board, side), targets)
    lines.sort(key=lambda line: (isinstance(line.viewer, Counter), line.range), reverse=True)
    return {(line.target.id, line.target_index): line.viewer for line in lines}


def from_above(board: Board, line: SightLine) -> SightLine:
    """A blocked line, opened. Only the ground under its end gives cover, so no need tells where an observer is."""
    if line.clear:
        return line
    cover = "none" if board.flies(line.target) else board.terrain.cover_at([line.end])[0]
    return line._replace(cover=cover, blocked_by=None, blocked_at=None, causes=())


def with_indirect_lines(board: Board, unit: Unit, lines: list[SightLine]) -> list[SightLine]:
    """Opens the blocked lines whose ends are observed. Nobody fights a melee through a wall."""
    if not board.rules.weapons[unit.weapon].indirect:
        return lines
    unseen = {line.target.id: line.target for line in lines if not line.clear}
    observers = observers_of(board, unit.side, list(unseen.values()))

    def opened(line: SightLine) -> SightLine:
        observer = observers.get((line.target.id, line.target_index))
        if line.clear or observer is None or band_at(board.rules, line.range) == "melee":
            return line
        return from_above(board, line)._replace(observer=observer)

    return [opened(line) for line in lines]
