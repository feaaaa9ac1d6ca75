"""Bases and closed ground as plain shapely shapes, with no help from the program's own geometry."""

from shapely import LineString, Point, Polygon, affinity, box, get_parts, union_all

from battlematrix.battle.pieces import Unit, troops_of

SLACK = 0.02
"""Inches forgiven, for places that are rounded and ranges that are read to 0.01″."""


def shapes_of(piece):
    if not isinstance(piece, Unit):
        return [Point(piece.x, piece.y).buffer(piece.width / 2, quad_segs=32)]
    width, depth = piece.base
    flat = box(-width / 2, -depth / 2, width / 2, depth / 2)
    return [affinity.translate(affinity.rotate(flat, s.facing), s.x, s.y) for s in piece.stands]


def table_of(field):
    return box(0, 0, field.table.width, field.table.depth)


def closed_to(field, piece):
    rules = field.rules
    types = {unit.type for unit in troops_of(piece)}
    walkers = {name for name in types if not rules.troops[name].flies}
    closed = []
    for feature in () if types and not walkers else field.features:
        barred = rules.terrain[feature.kind].impassable if feature.impassable is None else feature.impassable
        if barred is True or (barred and walkers.intersection(barred)):
            over = [each for each in field.features if feature.kind in rules.terrain[each.kind].opens]
            closed.append(_shape(rules, feature) - union_all([_shape(rules, each) for each in over]))
    return union_all(closed)


def region_round(field, piece, point):
    """All the open ground that can be walked to from a point, or None if that is not plainly open."""
    regions = get_parts(table_of(field) - closed_to(field, piece).buffer(0.001))
    return next((region for region in regions if region.contains(Point(point))), None)


def _shape(rules, feature):
    if feature.area:
        return Polygon(feature.area)
    width = feature.width or rules.terrain[feature.kind].width
    # A little narrow, since the program draws a strip's round ends with few corners.
    return LineString(feature.line).buffer(0.98 * width / 2) if width else LineString(feature.line)
