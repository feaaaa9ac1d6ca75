"""Checks on where a scenario puts things: units, dummies, zones, secret deployments and terrain."""

import math

from battlematrix.content import limits, outline_checks
from battlematrix.content.base_model import Point
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.yaml_tree import Sequence
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import listing, quoted, suggestion

_ROUNDING = 1e-6

_TIDY = {"area": outline_checks.tidy_area, "line": outline_checks.tidy_line}
_NEEDS = {"area": "an 'area'", "line": "a 'line'", "area-or-line": "an 'area' or a 'line'"}


def check_at(what: str, record: RawRecord, table: Table | None) -> None:
    if table and (at := record.get("at")) and not _fits(at, 0, 0, table):
        record.report(_point_off(what, at, table), "at", kind="off-table")


def check_side(side: RawRecord, table: Table) -> None:
    for unit in side.parts("units"):
        if unit.get("at"):
            _check_unit(unit, side, table)
    if isinstance(dummies := side.get("dummies"), tuple):
        typed = side.entries["dummies"].value
        for point, place in zip(dummies, typed.items if isinstance(typed, Sequence) else (), strict=True):
            if not _fits(point, 0, 0, table):
                side.problems.add(place, _point_off("The dummy", point, table), "off-table")
    check_corners(side, "deploy", table)


def check_corners(record: RawRecord, key: str, table: Table) -> None:
    if outside := [corner for corner in record.get(key) or () if not _fits(corner, 0, 0, table)]:
        record.report(_point_off(f"{key}: the corner", outside[0], table), key, kind="partly-off-table")


def _off_the_table(table: Table) -> str:
    return f"off the table, which is {table.width:g} by {table.depth:g} inches"


def _point_off(what: str, point: Point, table: Table) -> str:
    return f"{what} at [{point[0]:g}, {point[1]:g}] is {_off_the_table(table)}."


def _check_unit(unit: RawRecord, side: RawRecord, table: Table) -> None:
    at, name = unit.get("at"), quoted(unit.get("name"))
    check_at(name, unit, table)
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
        size = f"{round(across, 2):g} by {round(down, 2):g}, centred on [{at[0]:g}, {at[1]:g}]"
        message = f"{name} is partly {_off_the_table(table)}: in {formation} it takes up {size}."
        unit.report(message, "at", kind="partly-off-table")


def _fits(centre: Point, across: float, down: float, table: Table) -> bool:
    spare_across = (table.width - across) / 2 - abs(centre[0] - table.width / 2)
    spare_down = (table.depth - down) / 2 - abs(centre[1] - table.depth / 2)
    return min(spare_across, spare_down) >= -_ROUNDING


def check_deployments(side: RawRecord, table: Table | None) -> None:
    """A side's secret deployments must differ only in what the other sides cannot see."""
    deployments = side.parts("deployments")
    if sum(len(each.parts("posts")) for each in deployments) > limits.STANDS:
        side.reject("deployments", f"this is over the limit of {limits.STANDS:,} posts.")
        return
    units: dict[str, list[RawRecord]] = {}
    for unit in side.parts("units"):
        units.setdefault(unit.get("name"), []).append(unit)
    posted = [_check_posts(each, units, table) for each in deployments]
    everyone = set[str]().union(*posted)
    for deployment, names in zip(deployments, posted, strict=True):
        if deployment.get("posts") is not None and (missing := sorted(everyone - names)):
            left_out = listing(map(quoted, missing))
            deployment.reject("posts", f"this leaves out {left_out}. Every deployment needs the same units.")


def _check_posts(deployment: RawRecord, units: dict[str, list[RawRecord]], table: Table | None) -> set[str]:
    """Returns the names of the units that it places."""
    names: set[str] = set()
    taken: set[Point] = set()
    for post in deployment.parts("posts"):
        name, at = post.get("unit"), post.get("at")
        if name is None:
            continue
        if cause := _why_not(name, units, names):
            post.reject("unit", f"{quoted(name)} {cause}")
            continue
        names.add(name)
        check_at(quoted(name), post, table)
        if at and not units[name][0].get("leader"):
            if at in taken:
                post.reject("at", "another unit is posted here. Only leaders may share a place.")
            taken.add(at)
    return names


def _why_not(name: str, units: dict[str, list[RawRecord]], posted: set[str]) -> str:
    if name not in units:
        return f"is not one of this side's units. {suggestion(name, units)}"
    unit, *namesakes = units[name]
    if namesakes:
        return "is the name of several units. Give each its own."
    if name in posted:
        return "is posted twice in this deployment."
    if unit.get("at"):
        return "has an 'at' of its own. Take that away, or leave it out of the deployments."
    if unit.get("arrives"):
        return "arrives later, so it cannot be posted at the start."
    if unit.get("hidden") is False:
        return "is never hidden, so it would show which deployment was drawn."
    return ""


def check_feature(feature: RawRecord, kind: RawRecord | None, table: Table | None) -> None:
    """`kind` and `table` are None when they could not be read, and what depends on them is passed over."""
    title = kind.title if kind else "This piece of terrain"
    shape = (kind.get("shape", "area") if kind else None) or "area-or-line"
    drawn = [key for key in _TIDY if key in feature.entries]
    if len(drawn) > 1:
        feature.report(f"{title} has both an 'area' and a 'line'. Give one.", *drawn)
    elif not drawn:
        if not _TIDY.keys() & feature.values.keys():  # Not if it is there but misspelt.
            feature.report(f"{title} needs {_NEEDS[shape]}.")
    elif shape not in (drawn[0], "area-or-line"):
        feature.report(f"{title} needs {_NEEDS[shape]}, not {_NEEDS[drawn[0]]}.", *drawn)
    else:
        if feature.get("width") and (drawn == ["area"] or shape == "line"):
            message = "width: only terrain that may be an area has one, when drawn as a line, such as a road."
            feature.report(message, "width")
        width = feature.get("width") or (kind and kind.get("width")) or 0
        check_outline(feature, drawn[0], width, title, table)
    if kind and feature.get("level") and kind.get("sight", "clear") not in ("ground", None):
        feature.reject("level", f"only high ground has one, and {title} is not. Did you mean 'height'?")


def check_outline(feature: RawRecord, key: str, width: float, title: str, table: Table | None) -> None:
    if feature.get(key) is None:
        return
    shape = "line" if key == "line" else "area"
    try:
        points = feature.values[key] = _TIDY[shape](feature.get(key))
    except outline_checks.BadOutline as error:
        feature.reject(key, str(error), error.kind, error.at)
        return
    if table and not outline_checks.reaches_table(points, table, shape == "area", width):
        feature.report(f"{title} is wholly {_off_the_table(table)}.", key, kind="off-table")
