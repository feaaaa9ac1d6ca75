"""What a piece can see and reach, and what a ruler reads."""

import math
from collections.abc import Sequence

import numpy as np

from battlematrix.battle.board import Board, Field
from battlematrix.battle.fighting.needs import band_at
from battlematrix.battle.fighting.sight_lines import sight_limit
from battlematrix.battle.fighting.volley_planning import reach
from battlematrix.battle.pieces import Piece, troops_of
from battlematrix.battle.words import inches, inches_up, spaced
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Flags, Floats
from battlematrix.geometry.bases import Base, corners
from battlematrix.geometry.viewshed import Viewshed

_TURNS = np.linspace(0, math.tau, 121)
_WAYS = np.stack([np.sin(_TURNS), -np.cos(_TURNS)], axis=1)


def eyes_of(piece: Piece, most: int) -> list[Point]:
    centres = [base.centre for base in piece.bases]
    if len(centres) <= most:
        return centres
    return [centres[i] for i in np.linspace(0, len(centres) - 1, most).round().astype(int)]


def furthest_seen(board: Board, piece: Piece) -> float:
    fog = sight_limit(board, piece, piece.centre, piece.centre)
    return fog.by + piece.bases[0].depth if fog else math.inf


def dead_ground(field: Field, eyes: list[Point], furthest: float, step: float) -> Flags:
    """Which squares of `step` inches no eye sees, by column and then row."""
    columns, rows = (math.ceil(side / step) for side in (field.table.width, field.table.depth))
    seen = Viewshed.joined(field.terrain.seen_from(eye, furthest) for eye in eyes)
    return ~seen.grid((step / 2, step / 2), step, columns, rows).T


def ranges_of(board: Board, piece: Piece) -> list[tuple[str, float]]:
    """The range bands that get a ring, with captions."""
    limits = board.rules.distances
    rings = {limits.short: "short", limits.medium: "medium", limits.long: "long"}
    for unit in troops_of(piece):
        rings.setdefault(reach(board, unit, piece), "reach")
    if fog := sight_limit(board, piece, piece.centre, piece.centre):
        rings = {**{at: name for at, name in rings.items() if at < fog.by}, fog.by: fog.name}
    return [(f"{name} {inches(at)}", at) for at, name in rings.items() if at > limits.melee]


def ring_round(bases: Sequence[Base], distance: float) -> Floats:
    """Its corners, clockwise from the top. It is measured from the bases' edge, as range is."""
    first = bases[0]
    hull = np.array([first.centre] if first.round else [point for base in bases for point in corners(base)])
    edge = hull[(_WAYS @ hull.T).argmax(axis=1)]
    ring: Floats = edge + _WAYS * (distance + first.round * first.width / 2)
    return ring


def measured(board: Board, start: Point, end: Point) -> tuple[str, Point | None]:
    """Distance, band and sight in words, and where the line is blocked."""
    distance, sight = math.dist(start, end), board.terrain.sight([start], [end])
    if stop := sight.blocked_at(0):
        seen = f"blocked by {spaced(sight.blocked_by(0) or '')}"
    else:
        seen = "in sight" if sight.cover(0) == "none" else f"in sight, {sight.cover(0)} cover"
    return f"{inches_up(distance)} · {band_at(board.rules, distance)} · {seen}", stop
