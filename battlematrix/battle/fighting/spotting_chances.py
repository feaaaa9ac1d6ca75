"""Who could spot which counter, and at what need. It takes a board with every secret on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from battlematrix.battle.arguing.effects_in_force import adjustments_to, is_prone, modified
from battlematrix.battle.board import Board
from battlematrix.battle.fighting import needs
from battlematrix.battle.fighting.club_rows import NO_WORDS, fitting
from battlematrix.battle.fighting.needs import Need, Posture
from battlematrix.battle.fighting.sight_lines import SightLine, clear_lines, lines_between, seen_anyway
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.pieces import Counter, Piece, troops_of
from battlematrix.battle.words import inches_up, plus, reason
from battlematrix.progress import in_progress

_AT_A_TIME = 20


@dataclass(frozen=True)
class Look:
    line: SightLine
    need: Need

    @property
    def pair(self) -> tuple[str, str]:
        return (self.line.viewer.id, self.line.target.id)

    @property
    def rank(self) -> tuple[int, float]:
        """The lowest need is best, and then the shortest range."""
        return (self.need.value, self.line.range)

    @property
    def words(self) -> str:
        line, why = self.line, f"{reason(self.need)}, {plus(self.need.value)}"
        return f"{line.viewer.name} to {line.target.name} at {inches_up(line.range)}, {why}"


def looks_round(board: Board, side: str) -> list[Look]:
    """For a turn's spotting roll: each pair that is in sight, the best first."""
    targets = [counter for counter in board.counters if counter.side != side]
    ours, able = board.friends(side), {piece.id for piece in eyes(board, side)}
    lines = []
    # Dummies are counted too, or the progress shown would tell how many there are.
    for first in in_progress(range(0, len(ours), _AT_A_TIME), "Spotting"):
        viewers = [piece for piece in ours[first : first + _AT_A_TIME] if piece.id in able]
        lines += clear_lines(board, viewers, targets, board.rules.distances.long)
    return _ranked(board, lines, firing=False)


def looks_at_firer(board: Board, side: str, firer: Counter) -> list[Look]:
    lines = clear_lines(board, eyes(board, side), [firer])
    return _ranked(board, lines, board.rules.firing_counts_as_moving)


def look_between(board: Board, side: str, pair: Sequence[str]) -> Look | None:
    """For a pair that the umpire picks, who may see more on the table than the program does."""
    viewer, target = map(board.find, pair)
    if not (viewer and viewer in eyes(board, side) and isinstance(target, Counter) and target.side != side):
        return None
    lines = lines_between(board, [viewer], [target])
    seen = [line for line in lines if line.clear] or [seen_anyway(board, line) for line in lines]
    return _ranked(board, seen, firing=False)[0]


def eyes(board: Board, side: str) -> list[Piece]:
    return [p for p in board.friends(side) if troops_of(p) and not adjustments_to(board, "ban", "spot", p)]


def _ranked(board: Board, lines: Iterable[SightLine], firing: bool) -> list[Look]:
    best: dict[tuple[str, str], Look] = {}
    looks = (Look(line, _need(board, line, firing)) for line in lines)
    for look in sorted(looks, key=lambda each: each.rank):
        best.setdefault(look.pair, look)
    return list(best.values())


def posture_of(board: Board, piece: Piece, firing: bool) -> Posture:
    """Its row in the spotting matrix. `firing` is for a piece whose fire counts as moving."""
    return "moving" if firing or piece.moving else "prone" if is_prone(board, piece) else "still"


def _need(board: Board, line: SightLine, firing: bool) -> Need:
    target, rules = line.target, board.rules
    posture = posture_of(board, target, firing)
    band = needs.band_at(rules, line.range)
    need = needs.to_spot(rules, band, posture, line.cover)
    modifiers = adjustments_to(board, "add", "spot", line.viewer)
    modifiers += adjustments_to(board, "add", "be-spotted", target)
    if not rules.rows:
        return modified(board, need, modifiers, line.causes)
    # The best eyes count, and the troops who are easiest to see. A dummy is as troops with no traits.
    spotters = [words_of(board, unit, line.viewer, firing=True) for unit in troops_of(line.viewer)]
    hidden = [words_of(board, unit, target) for unit in troops_of(target)] or [NO_WORDS]
    pairs = (fitting(rules, spotter, each) for spotter in spotters for each in hidden)
    return min(
        (modified(board, need, modifiers, line.causes, rows, band) for rows in pairs), key=lambda a: a.value
    )
