"""Turns the mention of a place into one place on the table."""

import math
from itertools import pairwise
from typing import NamedTuple

from battlematrix.battle.arguing.ready_made import circle, distance_from
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.outline_checks import centre
from battlematrix.content.scenario import Feature
from battlematrix.geometry.bases import corners
from battlematrix.geometry.bounding_boxes import bounds
from battlematrix.geometry.paths import between
from battlematrix.geometry.polylines import distance_to
from battlematrix.sentences.names import Mention

_STREET = 5
"""Buildings whose middles are this many inches apart are in one village."""


class Place(NamedTuple):
    at: Point
    area: tuple[Point, ...]
    feature: str = ""

    def gap(self, view: View, point: Point) -> float:
        feature = view.field.feature(self.feature)
        return distance_from(feature, point) if feature else distance_to(self.area, True, point)


def place_of(view: View, mention: Mention, near: Point) -> Place | None:
    """Of several that fit, the one at an objective of that name, or else the nearest."""
    features = {key: feature for key in mention.features if (feature := view.field.feature(key))}
    reach, near = view.rules.distances.objective, mention.at or near
    if mention.sort == "village" and not mention.at and len(features) > 1:
        return _village(list(features.values()), near)
    if not features:
        return Place(mention.at, circle(mention.at, reach)) if mention.at else None
    key = min(features, key=lambda each: distance_from(features[each], near))
    if area := features[key].area:
        return Place(_on_table(view, centre(area)), area, key)
    points = (between(*ends, n / 8) for ends in pairwise(features[key].line) for n in range(9))
    at = _on_table(view, min(points, key=lambda each: math.dist(each, near)))
    return Place(at, circle(at, reach), key)


def _on_table(view: View, point: Point) -> Point:
    x, y = view.field.table.nearest(point)
    return round(x, 2), round(y, 2)


def _village(buildings: list[Feature], near: Point) -> Place:
    """The box round the most buildings that stand together."""
    boxes = [bounds(each.area or each.line) for each in buildings[:200]]
    groups = [
        [n for n, other in enumerate(boxes) if math.dist(box[:2], other[:2]) <= _STREET + box.width / 2]
        for box in boxes
    ]
    group = min(groups, key=lambda each: (-len(each), math.dist(boxes[each[0]][:2], near)))
    box = bounds(point for n in group for point in corners(boxes[n]))
    return Place(
        (round(box.x, 2), round(box.y, 2)), tuple((round(x, 2), round(y, 2)) for x, y in corners(box))
    )
