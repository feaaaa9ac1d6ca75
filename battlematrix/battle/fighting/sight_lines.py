"""Range, sight and cover between pieces, base by base."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from battlematrix.battle.arguing.effect_model import Adjustment, Target
from battlematrix.battle.board import Board, bases_of, owners_of
from battlematrix.battle.pieces import Piece, Stand, Unit, box_of, box_of_points, near
from battlematrix.battle.words import because, spaced
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover
from battlematrix.content.scenario import Feature
from battlematrix.geometry.bases import Base, crossings, gaps
from battlematrix.geometry.paths import first_within, point_along

TROOPS = "troops"
_TOUCHING = 0.1


class SightLine(NamedTuple):
    """The line from one base to another. Indexes count a piece's bases, and a counter has only one."""

    viewer: Piece
    viewer_index: int
    target: Piece
    target_index: int
    start: Point
    end: Point
    range: float
    cover: Cover
    blocked_by: str | None
    blocked_at: Point | None
    causes: tuple[str, ...] = ()
    """Arguments behind the terrain that gives its cover, or that blocks it."""
    observer: Piece | None = None
    """For indirect fire: the friend who sees its end."""

    @property
    def clear(self) -> bool:
        return self.blocked_by is None


def lines_between(board: Board, viewers: Sequence[Piece], targets: Sequence[Piece]) -> list[SightLine]:
    """The lines between every pair of bases, clear or blocked."""
    return _lines(board, viewers, targets, math.inf, blocked_too=True)


def clear_lines(
    board: Board, viewers: Sequence[Piece], targets: Sequence[Piece], within: float = math.inf
) -> list[SightLine]:
    """The lines between bases that are in sight of each other, and no further apart than `within`."""
    if viewers and within < math.inf:
        targets = near(targets, box_of(viewers), within)
        viewers = near(viewers, box_of(targets), within) if targets else ()
    return [line for line in _lines(board, viewers, targets, within, blocked_too=False) if line.clear]


def _lines(
    board: Board, viewers: Sequence[Piece], targets: Sequence[Piece], within: float, blocked_too: bool
) -> list[SightLine]:
    """Works out the lines for many pairs of bases, in one query of the terrain."""
    if not viewers or not targets:
        return []
    ours, theirs = bases_of(viewers), bases_of(targets)
    ranges = gaps(ours, theirs)
    pairs = np.argwhere(ranges <= within).tolist()
    starts, ends = [base.centre for base in ours], [base.centre for base in theirs]
    answers = board.terrain.sight_along([(starts[i], ends[j]) for i, j in pairs])
    from_piece, to_piece = _indexed(viewers), _indexed(targets)
    aloft = {target.id for target in targets if board.flies(target)}
    lines = []
    for (i, j), (sight, n) in zip(pairs, answers, strict=True):
        if (visible := sight.visible[n]) or blocked_too:
            cover: Cover = "none" if to_piece[j][0].id in aloft else sight.cover(n)
            (viewer, own), (target, their), apart = from_piece[i], to_piece[j], float(ranges[i, j])
            by, at = (None, None) if visible else (sight.blocked_by(n), sight.blocked_at(n))
            lines.append(SightLine(viewer, own, target, their, starts[i], ends[j], apart, cover, by, at))
    if board.effects:
        lines = [_under_effects(board, line) for line in lines]
    return _masked_by_troops(board, lines) if lines and board.rules.troops_block_sight else lines


def sight_limit(
    board: Board, viewer: Piece, start: Point, end: Point, stand: Stand | None = None
) -> Adjustment | None:
    """The tightest limit on a line. One over an area, such as a bank of fog, works both in and out."""
    limits = (
        each
        for force in board.effects
        for each in force.adjustments
        if each.how == "cap" and each.what == "sight"
        if (target := force.effect.target).but(area=()).covers(viewer, stand=stand)
        if target.holds(start) or target.holds(end)
    )
    return min(limits, key=lambda each: each.by, default=None)


def _under_effects(board: Board, line: SightLine) -> SightLine:
    stand = line.viewer.stands[line.viewer_index] if isinstance(line.viewer, Unit) else None
    limit = sight_limit(board, line.viewer, line.start, line.end, stand)
    if line.clear and limit and line.range > limit.by:
        # The limit runs from the edge of the base, as range does.
        span = math.dist(line.start, line.end)
        seen = ((span - line.range) / 2 + limit.by) / span
        stop = point_along((line.start, line.end), seen)
        return line._replace(cover="none", blocked_by=limit.name, blocked_at=stop)
    if not board.field.argued_features:
        return line
    if line.blocked_by and line.blocked_at:
        kind, place = line.blocked_by, line.blocked_at
        causes = _arguments_behind(
            board, lambda f: f.kind == kind and _is_by(board, f, place, _TOUCHING), ("sight", "height")
        )
        # "Blocked by smoke (Smoke)" would say nothing more.
        named = because(cause for cause in causes if cause.lower() != spaced(kind))
        return line._replace(blocked_by=kind + named, causes=causes)
    if line.cover == "none":
        return line

    def shelters(feature: Feature) -> bool:
        reach = 0 if feature.area else board.rules.distances.behind_cover
        cover = feature.cover or board.rules.terrain[feature.kind].cover
        return cover == line.cover and _is_by(board, feature, line.end, reach)

    return line._replace(causes=_arguments_behind(board, shelters, ("cover",)))


def _arguments_behind(
    board: Board, matters: Callable[[Feature], bool], keys: Sequence[str]
) -> tuple[str, ...]:
    """The arguments that made or changed a feature that matters, or changed these rules for its kind."""
    changes = board.field.argued_features
    names = (name for feature, key, name in changes if key in (None, *keys) and matters(feature))
    return tuple(dict.fromkeys(names))


def _is_by(board: Board, feature: Feature, place: Point, reach: float) -> bool:
    left, top, right, bottom = box_of_points(feature.area) if feature.area else (*place, *place)
    if max(left - place[0], place[0] - right, top - place[1], place[1] - bottom) > reach + _TOUCHING:
        return False
    if feature.area and Target(area=feature.area).holds(place):
        return True
    outline = feature.line or (*feature.area, feature.area[0])
    width = (feature.width or board.rules.terrain[feature.kind].width or 0) if feature.line else 0
    spot = Base(*place, 0, 0, 0, round=True)
    return first_within(spot, outline, [spot], reach + width / 2) is not None


def _indexed(pieces: Sequence[Piece]) -> list[tuple[Piece, int]]:
    return [(piece, index) for piece in pieces for index in range(len(piece.bases))]


def _masked_by_troops(board: Board, lines: list[SightLine]) -> list[SightLine]:
    """A third unit's stand blocks a line that passes over it, unless either end is on higher ground."""
    grounded = [unit for unit in board.units if not board.flies(unit)]
    bases, owners = bases_of(grounded), owners_of(grounded)
    starts, ends = [line.start for line in lines], [line.end for line in lines]
    level_at = board.terrain.level_at
    highest_end = np.maximum(level_at(starts), level_at(ends))
    high_enough = level_at([base.centre for base in bases]) >= highest_end[:, None]
    crossed = crossings(starts, ends, bases) & high_enough
    for n, k in np.argwhere(crossed).tolist():
        line = lines[n]
        if line.clear and owners[k].id not in (line.viewer.id, line.target.id):
            lines[n] = line._replace(cover="none", blocked_by=TROOPS, blocked_at=bases[k].centre)
    return lines


def seen_anyway(board: Board, line: SightLine) -> SightLine:
    """A blocked line finds no cover, so its target is given that of the ground that it stands on."""
    if line.clear or board.flies(line.target):
        return line
    return line._replace(cover=board.terrain.shelter(line.end)[0], causes=())
