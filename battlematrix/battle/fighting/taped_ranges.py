"""A taped range and a cover judged by eye, compared with what the program measures."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlematrix.battle.board import Board
from battlematrix.battle.fighting.needs import band_at
from battlematrix.battle.fighting.sight_lines import SightLine, seen_anyway
from battlematrix.battle.words import inches, inches_up
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.geometry.cover import COVERS

TOLERANCE = 2
"""Inches by which a tape may differ from the measured range in a strict game."""


@dataclass(frozen=True)
class Tape:
    given: float
    measured: float
    """Between the nearest stands."""
    far_off: bool
    changes_melee: bool
    """One of the two ranges is a melee, and the other is not."""

    @classmethod
    def of(cls, rules: Ruleset, given: float, lines: Sequence[SightLine]) -> "Tape":
        measured = min(line.range for line in [each for each in lines if each.clear] or lines)
        far_off = round(abs(given - measured), 2) > TOLERANCE
        return cls(given, measured, far_off, _is_melee(rules, given) != _is_melee(rules, measured))

    @property
    def needs_leniency(self) -> bool:
        return self.far_off or self.changes_melee

    @property
    def refusal(self) -> str:
        what = f"more than {inches(TOLERANCE)} from that" if self.far_off else "that starts or ends a melee"
        return f"The range measures {inches_up(self.measured)}. A taped range {what} needs lenient play."

    def range_of(self, rules: Ruleset, line: SightLine) -> float:
        """A tape that suits the nearest stands brings the others no more than the tolerance closer."""
        if self.needs_leniency:
            return self.given
        taped = max(self.given, line.range - TOLERANCE)
        return line.range if _is_melee(rules, taped) and not _is_melee(rules, line.range) else taped


def as_judged(board: Board, line: SightLine, tape: Tape | None, cover: Cover | None) -> SightLine:
    if tape:
        line = line._replace(range=tape.range_of(board.rules, line))
    return line._replace(cover=cover, causes=()) if cover else seen_anyway(board, line)


def tape_words(tape: Tape, changed_a_shot: bool, hidden: bool) -> str:
    """How a taped range differs, if that matters. It omits a hidden firer's ranges, which would locate it."""
    if not (tape.needs_leniency or changed_a_shot):
        return ""
    if not hidden:
        return f"{inches(tape.given, 2)} by tape but measured at {inches_up(tape.measured)}"
    if tape.far_off:
        way = "shorter" if tape.given < tape.measured else "longer"
        return f"a taped range more than {inches(TOLERANCE)} {way} than the measured one"
    return "a taped range that gives other odds than the measured one"


def cover_words(given: Cover, computed: Sequence[Cover], hidden: bool) -> str:
    """How a cover by eye differs. It omits the computed cover from a hidden firer, which would locate it."""
    others = [cover for cover in COVERS if cover in computed and cover != given]
    if not others:
        return ""
    if not hidden:
        return f"{named(given)} by eye but computed as {' or '.join(map(named, others))}"
    less = COVERS.index(given) < COVERS.index(others[-1])
    return f"{'less' if less else 'more'} cover by eye than the computed one"


def named(cover: Cover) -> str:
    return f"{'no' if cover == 'none' else cover} cover"


def _is_melee(rules: Ruleset, distance: float) -> bool:
    return band_at(rules, distance) == "melee"
