"""Adds bridges, fords and gateways to an imported map, so that troops can follow all its roads.

A road over water gets a bridge or a ford, marked or not, and a causeway is widened. A road that only runs along a
bank opens nothing.
"""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable
from battlematrix.geometry import clipping
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.road_openings import (
    Crossings,
    Strip,
    areas_met,
    lines_outside,
    reaching,
    strip_outlines,
)
from battlematrix.importers.map_common import Tabletop
from battlematrix.importers.osm_tags import GATE

SMALLER = "Export a smaller area, or give fewer metres to the inch to take only its middle."

CROSSING_WIDTH = 2.2
"""Inches. A crossing must take a vehicle's base, however narrow it is in life."""
_RAMP_INCHES, _RAMP_METRES = 3, 15
"""How far a bridge may be made longer to reach a bank: the greater of the two."""


class Mark(NamedTuple):
    """A bridge, a ford or a gate that the map shows, as a line or a point on the table."""

    kind: str
    name: str
    line: clipping.Outline
    width: float


def open_crossings(tabletop: Tabletop, marks: list[Mark], scale: float) -> None:
    """`scale` is in inches to the metre. Raises Unreadable."""
    counts: Counter[str] = Counter()
    _cross_water(tabletop, [mark for mark in marks if mark.kind != GATE], scale, counts)
    _cross_walls(tabletop, [mark for mark in marks if mark.kind == GATE], counts)
    tabletop.notes += [f"{what}: {number:,}." for what, number in counts.items()]


def _cross_water(tabletop: Tabletop, marks: list[Mark], scale: float, counts: Counter[str]) -> None:
    crossings = _crossings(tabletop, "water", marks)
    found = list(crossings.find(max(_RAMP_INCHES, _RAMP_METRES * scale)))
    causeways = []
    for outlines, number, is_causeway in found:
        if is_causeway:
            causeways += outlines
            counts[f"Causeways widened to {CROSSING_WIDTH}″, to take a vehicle"] += 1
        elif number is None:
            _add(tabletop, "bridge", "", outlines)
            counts["Bridges added where a road crosses water with none marked"] += 1
        else:
            _add(tabletop, marks[number].kind, marks[number].name, outlines)
            counts[f"Bridges and fords made at least {CROSSING_WIDTH}″ wide, to take a vehicle"] += 1
    if causeways:
        _cut_from_water(tabletop, causeways)
    used = {crossing.mark for crossing in found}
    for number, mark in enumerate(marks):
        if len(mark.line) > 1 and not crossings.touches(mark.line):
            _add(tabletop, mark.kind, mark.name, strip_outlines(mark.line, mark.width))
        elif len(mark.line) == 1 and number not in used:
            tabletop.left_out["fords where no road crosses a river"] += 1


def _cut_from_water(tabletop: Tabletop, dry: list[Floats]) -> None:
    waters = tabletop.remove("water")
    for water, met in zip(waters, areas_met([each.get("area", []) for each in waters], dry), strict=True):
        if not met:
            tabletop.add(water, SMALLER)
            continue
        for area in clipping.areas_on(tabletop.table, [np.array(water["area"]), *met]):
            tabletop.add(water | {"area": area}, SMALLER)


def _cross_walls(tabletop: Tabletop, gates: list[Mark], counts: Counter[str]) -> None:
    """A wall is cut, since no kind of terrain opens one."""
    crossings = _crossings(tabletop, "high-wall", gates)
    found = list(crossings.find(_RAMP_INCHES))
    openings, used = [crossing.outlines for crossing in found], {crossing.mark for crossing in found}
    for number, gate in enumerate(gates):
        if not crossings.touches(gate.line):
            tabletop.left_out["gates in no high wall"] += 1
        elif number not in used:
            openings.append(strip_outlines(gate.line, CROSSING_WIDTH))
    if not openings:
        return
    counts[f"Gaps at least {CROSSING_WIDTH}″ wide made in high walls, for gates and roads"] = len(openings)
    walls = tabletop.remove("high-wall")
    bridges = [each["area"] for each in tabletop.terrain if each["kind"] in ("bridge", "ford")]
    areas = list(
        reaching([outline for outlines in openings for outline in outlines], bridges, CROSSING_WIDTH)
    )
    for wall, stretches in zip(walls, lines_outside([wall["line"] for wall in walls], areas), strict=True):
        for line in (line for stretch in stretches for line in clipping.lines_on(tabletop.table, stretch)):
            tabletop.add(wall | {"line": line}, SMALLER)


def _crossings(tabletop: Tabletop, kind: str, marks: list[Mark]) -> Crossings:
    def strips(features: list[dict[str, Any]]) -> list[Strip]:
        return [Strip(each["line"], each.get("width", 0)) for each in features if "line" in each]

    obstacles, roads = ([each for each in tabletop.terrain if each["kind"] == one] for one in (kind, "road"))
    # A ford may be a line with no road of its own.
    drawn = {tuple(map(tuple, road.line)) for road in strips(roads)}
    crossings = Crossings(
        tabletop.table,
        [each["area"] for each in obstacles if "area" in each],
        strips(obstacles),
        strips(roads)
        + [Strip(line, width) for _, _, line, width in marks if line[1:] and tuple(line) not in drawn],
        [mark.line for mark in marks],
        CROSSING_WIDTH,
    )
    if crossings.more_than(limits.CROSSINGS):
        raise Unreadable(f"The map is over the limit of {limits.CROSSINGS:,} crossings. {SMALLER}")
    return crossings


def _add(tabletop: Tabletop, kind: str, name: str, outlines: list[Floats]) -> None:
    for outline in outlines:
        for area in clipping.areas_on(tabletop.table, [outline]):
            tabletop.add({"kind": kind, "name": name or None, "area": area}, SMALLER)
