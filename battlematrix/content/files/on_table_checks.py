"""Checks that what a scenario puts on the table is on the table."""

import math

from battlematrix.content.base_model import Point
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import quoted
from battlematrix.errors import ProblemKind

_ROUNDING = 1e-6


def off_the_table(table: Table) -> str:
    return f"off the table, which is {table.width:g} by {table.depth:g} inches"


def check_point(
    what: str,
    point: Point | None,
    place: Location,
    table: Table,
    problems: ProblemList,
    kind: ProblemKind = "off-table",
) -> None:
    if point and not _fits(point, 0, 0, table):
        problems.add(place, f"{what} at [{point[0]:g}, {point[1]:g}] is {off_the_table(table)}.", kind)


def check_side(side: RawRecord, table: Table, problems: ProblemList) -> None:
    for unit in side.parts("units"):
        if unit.get("at"):
            _check_unit(unit, side, table, problems)
    if isinstance(dummies := side.get("dummies"), tuple):
        for point, place in zip(dummies, side.where_each("dummies"), strict=True):
            check_point("The dummy", point, place, table, problems)
    outside = [corner for corner in side.get("deploy") or () if not _fits(corner, 0, 0, table)]
    if outside:
        check_point(
            "deploy: the corner", outside[0], side.where("deploy"), table, problems, "partly-off-table"
        )


def _check_unit(unit: RawRecord, side: RawRecord, table: Table, problems: ProblemList) -> None:
    at, name, place = unit.get("at"), quoted(unit.get("name")), unit.where("at")
    check_point(name, at, place, table, problems)
    facing = unit.get("facing")
    if facing is None:
        facing = side.get("facing")
    base, stands, formation = unit.get("base"), unit.get("stands", 1), unit.get("formation", "line")
    if unit.get("hidden") or not _fits(at, 0, 0, table) or None in (facing, base, stands, formation):
        return
    front, depth = (base[0] * stands, base[1]) if formation == "line" else (base[0], base[1] * stands)
    cos, sin = abs(math.cos(math.radians(facing))), abs(math.sin(math.radians(facing)))
    across, down = front * cos + depth * sin, front * sin + depth * cos
    if not _fits(at, across, down, table):
        problems.add(
            place,
            f"{name} is partly {off_the_table(table)}: in {formation} it takes up "
            f"{round(across, 2):g} by {round(down, 2):g}, centred on [{at[0]:g}, {at[1]:g}].",
            "partly-off-table",
        )


def _fits(centre: Point, across: float, down: float, table: Table) -> bool:
    spare_across = (table.width - across) / 2 - abs(centre[0] - table.width / 2)
    spare_down = (table.depth - down) / 2 - abs(centre[1] - table.depth / 2)
    return min(spare_across, spare_down) >= -_ROUNDING
