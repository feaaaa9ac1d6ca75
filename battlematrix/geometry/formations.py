"""Putting stands on the table: in line, in column, or wherever there is room."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import DECIMALS, EPSILON, Floats
from battlematrix.geometry.base_arrays import footprints
from battlematrix.geometry.bases import Base, axes, overlaps
from battlematrix.geometry.free_space import FreeSpace, lattice, moved, shifted
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.terrain import Terrain
from battlematrix.progress import in_progress

Formed = Literal["line", "column"]


def formation_places(
    formation: Formed, count: int, centre: Point, facing: float, size: tuple[float, float]
) -> list[Base]:
    """Abutting stands about a centre: a line from left to right, or a column from front to back."""
    right, back = axes(facing)
    (dx, dy), pitch = (right, size[0]) if formation == "line" else (back, size[1])
    stand = Base(0.0, 0.0, float(facing), float(size[0]), float(size[1]))
    offsets = ((i - (count - 1) / 2) * pitch for i in range(count))
    return [moved(stand, (centre[0] + dx * offset, centre[1] + dy * offset)) for offset in offsets]


def fit(
    wanted: Sequence[Base],
    going: Going,
    friends: Sequence[Base],
    enemies: Sequence[Base],
    origins: Sequence[Point] | None = None,
) -> list[Base]:
    """Each base where it is if that is legal, and otherwise in the nearest legal place.

    A base only goes where it could walk from its origin, which by default is the place where it is wanted.
    With no room there it overlaps friends, then enemies, and at worst it stands on its origin.
    """
    origins = origins or [base.centre for base in wanted]
    taken, foes = footprints([*friends, *enemies]), footprints(enemies)
    spaces = {origin: _space_around(origin, going, taken) for origin in set(origins)}
    # Those that can stay are settled first, so that no displaced stand pushes another out.
    places = _staying(wanted, FreeSpace(going, taken), [spaces[origin] for origin in origins])
    # Room only runs out, so what has failed for one base is not tried for the next of its shape.
    failed: dict[tuple[float, ...], int] = {}
    for i in in_progress([i for i in range(len(wanted)) if i not in places], "Finding room"):
        space = spaces[origins[i]].with_bases(list(places.values()))
        fallbacks, key = _fallbacks(space, foes, wanted[i]), (*wanted[i][2:], *origins[i])
        found = None
        while found is None and failed.setdefault(key, 0) < len(fallbacks):
            looser, base = fallbacks[failed[key]]
            found = looser.nearest(base)
            failed[key] += found is None
        places[i] = found or moved(wanted[i], space.origin or origins[i])
    return [places[i] for i in range(len(wanted))]


def _space_around(origin: Point, going: Going, taken: Floats) -> FreeSpace:
    """An origin on closed ground moves to its edge. With no way out, troops may stand on that ground."""
    origin = going.table.nearest(origin)
    while (way := going.way_out(origin)) is None:
        going = going.ignoring(going.closed_at(origin))
    return FreeSpace(going, taken, origin=way[-1])


def _staying(wanted: Sequence[Base], anywhere: FreeSpace, spaces: Sequence[FreeSpace]) -> dict[int, Base]:
    legal = anywhere.allows(footprints(wanted))
    for i, (base, space) in enumerate(zip(wanted, spaces, strict=True)):
        if legal[i] and space.origin is not None and space.origin != base.centre:
            legal[i] = space.going.adjoins(space.origin, base.centre)
    clashes = overlaps(wanted, wanted)
    for i in range(len(wanted)):
        legal[i] &= not (clashes[i, :i] & legal[:i]).any()
    return {i: base for i, base in enumerate(wanted) if legal[i]}


def _fallbacks(space: FreeSpace, enemies: Floats, base: Base) -> list[tuple[FreeSpace, Base]]:
    """The space, then versions of it with fewer and fewer conditions, each with the base to try there."""
    # Stands that must overlap keep off each other's centres if they can, so that each can be seen and picked.
    centres = space.taken.copy()
    centres[4:] = 0
    crowded = [
        replace(space, taken=each) for each in (np.hstack([centres, enemies]), enemies, footprints([]))
    ]
    turned = base._replace(facing=(base.facing + 90) % 360)
    fallbacks = [(each, base) for each in (space, replace(space, round_corners=True), *crowded)]
    return fallbacks + [(each, turned) for each in (space, *crowded)]


def lay_out(
    terrain: Terrain,
    going: Going,
    count: int,
    size: tuple[float, float],
    centre: Point,
    facing: float,
    formation: Formed,
    friends: Sequence[Base],
    enemies: Sequence[Base],
) -> tuple[list[Base], Literal["line", "column", "loose"]]:
    """Revealed troops about their counter, keeping its cover if they can, and the formation they end in."""
    cover = terrain.cover_map.area_around(centre)
    space = replace(_space_around(centre, going, footprints([*friends, *enemies])), cover=cover)
    wanted = formation_places(formation, count, centre, facing, size)
    legal = space.allows(footprints(wanted))
    if legal.all():
        return wanted, formation

    other: Formed = "column" if formation == "line" else "line"
    reformed = formation_places(other, count, centre, facing, size)
    if cover is not None and space.allows(footprints(reformed)).all():
        return reformed, other
    shift = terrain.rules.distances.shift
    for name, stands in (formation, wanted), (other, reformed):
        if places := _shifted_whole(stands, space, _shifts(stands, space, friends, shift)):
            return places, name

    middle = moved(wanted[0], centre)
    if cover is None:
        places = [base for base, stays in zip(wanted, legal, strict=True) if stays]
    else:
        places = _cluster(middle, count, space)
    places += _cluster(middle, count - len(places), replace(space, cover=None).with_bases(places))
    if left := count - len(places):
        places += fit([middle] * left, going, [*friends, *places], enemies, [centre] * left)
    return places, formation if count == 1 else "loose"


def _shifts(stands: Sequence[Base], space: FreeSpace, friends: Sequence[Base], shift: float) -> Floats:
    """Offsets to try for a whole formation: the smallest first, and backwards before forwards."""
    steps = 8
    small = lattice(steps) * (shift / steps)
    first, last = stands[0], stands[-1]
    right, back = np.abs(np.array(axes(first.facing)) @ np.subtract(last.centre, first.centre)).tolist()
    block = Base(
        (first.x + last.x) / 2, (first.y + last.y) / 2, first.facing, first.width + right, first.depth + back
    )
    # To fall in behind or beside friends from the same counter may take more than a small shift.
    beside = replace(space, taken=footprints(friends)).abutting(block)
    beside = beside[(beside == 0).any(axis=1) & (np.hypot(*beside.T) <= 2 * shift)]
    offsets = np.concatenate([beside, small[np.hypot(*small.T) <= shift + EPSILON]])
    return offsets[np.lexsort((-offsets[:, 1].round(2), np.hypot(*offsets.T).round(2)))]


def _shifted_whole(stands: Sequence[Base], space: FreeSpace, offsets: Floats) -> list[Base]:
    """The formation at the first offset that is legal for every stand, or else nothing."""
    while len(offsets):
        step = np.array(axes(stands[0].facing)).T @ offsets[0]
        trial = [moved(stand, step + stand.centre) for stand in stands]
        misfits = np.flatnonzero(~space.allows(footprints(trial)))
        if not len(misfits):
            return trial
        # A stand that spoils one offset spoils most, so it weeds out the rest cheaply.
        worst = stands[misfits[np.abs(2 * misfits - len(stands) + 1).argmax()]]
        offsets = offsets[1:][space.allows_at(worst, shifted(worst, offsets[1:]))]
    return []


def _cluster(middle: Base, count: int, space: FreeSpace) -> list[Base]:
    """Up to so many stands in ranks and files, as near to the middle as is legal."""
    if not count:
        return []
    # Places are half a base apart, so there are four ways to dress the ranks and files.
    cells = lattice(min(count + 4, 16 + 2 * math.isqrt(count)))
    centres = shifted(middle, cells * (middle.width / 2, middle.depth / 2))
    if space.cover is not None:
        held = shapely.intersects_xy(space.cover, centres[:, 0], centres[:, 1])
        cells, centres = cells[held], centres[held]
    distances = np.hypot(*(centres - middle.centre).T).round(DECIMALS - 1)
    nearest = np.argsort(distances, kind="stable")[: 12 * count + 80]
    nearest = nearest[space.allows_at(middle, centres[nearest])]
    places = [(int(file), int(rank)) for file, rank in cells[nearest].tolist()]

    ways = [_spaced(places, count, dressing) for dressing in ((0, 0), (1, 0), (0, 1), (1, 1))]
    best = min(ways, key=lambda way: (-len(way), distances[nearest[way]].sum().round(DECIMALS)))
    return [moved(middle, centre) for centre in centres[nearest[best]]]


def _spaced(places: Sequence[tuple[int, int]], count: int, dressing: tuple[int, int]) -> list[int]:
    """The first of some half-base places that do not overlap, those in one set of ranks and files first."""
    chosen: list[int] = []
    covered: set[tuple[int, int]] = set()
    for i in sorted(range(len(places)), key=lambda i: (places[i][0] % 2, places[i][1] % 2) != dressing):
        if len(chosen) == count:
            break
        if places[i] not in covered:
            file, rank = places[i]
            chosen.append(i)
            covered.update((file + right, rank + back) for right in (-1, 0, 1) for back in (-1, 0, 1))
    return chosen
