"""Lays OpenStreetMap data on the table, north up and unstretched."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import as_name
from battlematrix.geometry import areas_from_lines, clipping
from battlematrix.geometry.arrays import Floats
from battlematrix.importers import map_extent
from battlematrix.importers.geodata import GeoData, Projection, Shape
from battlematrix.importers.map_common import USUAL_TABLE, Choices, Tabletop, scale_to_fit
from battlematrix.importers.osm_crossings import SMALLER, Mark, open_crossings
from battlematrix.importers.osm_tags import COAST, GATE, Role, described, roles_of

CREDIT = "© OpenStreetMap contributors, ODbL 1.0 (openstreetmap.org/copyright)"

_NARROWEST = {"water": 0.5, "road": 0.15, "bridge": 0.3, "ford": 0.3}
"""Inches, so that each can be seen at any ground scale."""
_OFF_THE_TABLE = "off the table or too small"


class _Feature(NamedTuple):
    role: Role
    name: str
    shape: Shape


class OsmMap:
    """A map from GeoJSON, `.osm` or `.osm.pbf`. Its shapes are kept in metres east and south."""

    noun = "an OpenStreetMap map"
    takes: tuple[str, ...] = ("table", "metres_per_inch")

    def __init__(self, data: GeoData) -> None:
        self._left_out: Counter[str] = Counter()
        self._notes = list(data.notes)
        features = list(self._without_repeats(list(self._with_roles(data))))
        if all(feature.shape.form == "point" for feature in features):
            raise Unreadable(
                "There is nothing here to put on a table: no building, wood, field, water, road or hedge with "
                "OpenStreetMap's tags and a shape."
            )
        project = Projection(data.crs, [ring for feature in features for ring in feature.shape.rings])
        if project.assumes_metres:
            self._notes.append(f"The coordinates (EPSG:{data.crs}) were taken to be metres.")
        self._features = _moved(features, project)
        bounds = None if data.bounds is None else map_extent.box_of([project(data.bounds)])
        self._ground = self._ground_within(bounds)

    def lay_out(self, choices: Choices) -> Tabletop:
        table, (low, high) = choices.table or USUAL_TABLE, self._ground
        width, depth = (high - low).tolist()
        if max(width, depth) < 1:
            raise Unreadable("Everything in this map is within a metre of one spot.")
        metres = choices.metres_per_inch
        scale = 1 / metres if metres else scale_to_fit((width, depth), table)
        # Where the map is larger than the table, the table goes as near the houses as it can.
        half = np.minimum(np.divide(table, 2 * scale), (high - low) / 2)
        houses = [shape.rings[0][0] for role, _, shape in self._features if role.kind == "building"]
        centre = np.clip(np.median(houses, axis=0) if houses else (low + high) / 2, low + half, high - half)
        placed = _moved(self._features, lambda ring: (ring - centre) * scale + np.divide(table, 2))
        tabletop = Tabletop(table, credit=CREDIT, metres_per_inch=1 / scale, left_out=self._left_out.copy())
        tabletop.notes += [
            f"Ground scale: 1″ is {_figure(1 / scale)} m (1:{1 / scale / 0.0254:,.0f}). "
            f"The map is {width:,.0f} × {depth:,.0f} m, with north at the top.",
            *self._notes,
        ]
        tabletop.note_trimming((width * scale, depth * scale))
        marks = _add_terrain(tabletop, placed, scale)
        _add_sea(tabletop, [shape.rings[0] for role, _, shape in placed if role.kind == COAST])
        open_crossings(tabletop, marks, scale)
        tabletop.terrain.sort(key=lambda feature: str(feature["kind"]))
        return tabletop

    def _with_roles(self, data: GeoData) -> Iterator[_Feature]:
        """Each shape in each role that its tags give it. The rest are counted as left out."""
        for tags, shapes in data.features:
            roles = list(roles_of(tags))
            if not roles:
                self._left_out[as_name(described(tags))] += 1
            for role in roles:
                forms = {"point"} if role.kind == GATE else {"line", "area"}
                if role.kind == "ford":
                    forms.add("point")
                elif role.is_area and any(shape.form == "part of an area" for shape in shapes):
                    forms = {"area", "part of an area"}
                elif not role.is_area and all(shape.form != "line" for shape in shapes):
                    forms.add("part of an area")
                usable = [shape for shape in shapes if shape.form in forms]
                if not usable:
                    why = "with only a point" if shapes else "with a shape that is missing or damaged"
                    self._left_out[as_name(described(tags)) if role.kind == GATE else why] += 1
                yield from (_Feature(role, as_name(tags.get("name")), shape) for shape in usable)

    def _without_repeats(self, features: list[_Feature]) -> Iterator[_Feature]:
        """Each in the form that its role needs. Exporters write a closed way as an area, a line, or both."""
        seen: set[tuple[str, frozenset[Point]]] = set()
        corners: dict[str, set[Point]] = defaultdict(set)
        for feature in sorted(features, key=lambda feature: not _has_right_form(feature)):
            kind, rings = feature.role.kind, feature.shape.rings
            points = frozenset((x, y) for ring in rings for x, y in ring.tolist())
            is_right = _has_right_form(feature)
            # A closed way that shares most of its corners with a neighbour is no repeat of it.
            shared = 1 if feature.role.is_area and areas_from_lines.is_closed(rings[0]) else 0.51
            repeats = not is_right and len(points & corners[kind]) >= shared * len(points)
            if repeats or (kind, points) in seen:
                self._left_out["written twice"] += 1
            elif is_right:
                corners[kind] |= points
                yield feature
            elif not feature.role.is_area:
                yield from (feature._replace(shape=Shape("line", [line])) for line in _edges(feature))
            elif (rings[0][0] == rings[0][-1]).all():
                yield feature._replace(shape=Shape("area", rings))
            else:
                self._left_out["outlines that do not close"] += 1
            seen.add((kind, points))

    def _ground_within(self, bounds: Floats | None) -> Floats:
        """The box that is fitted to the table."""
        shapes = [shape for _, _, shape in self._features if shape.form != "point" and len(shape.rings)]
        if bounds is not None:
            if map_extent.fits(bounds, shapes):
                self._notes.append("The table is fitted to the file's bounds.")
                return bounds
            self._notes.append("The file's bounds do not match its features, and were ignored.")
        bulk, whole = map_extent.bulk_of(shapes), map_extent.box_of([shape.rings[0] for shape in shapes])
        if (bulk != whole).any():
            width, depth = whole[1] - whole[0]
            self._notes.append(
                f"The file covers {width:,.0f} × {depth:,.0f} m, and the table is fitted to where most of its "
                "features are. Give more metres to the inch to see more."
            )
        return bulk


def _moved(features: list[_Feature], move: Callable[[Floats], Floats]) -> list[_Feature]:
    return [f._replace(shape=Shape(f.shape.form, [*map(move, f.shape.rings)])) for f in features]


def _has_right_form(feature: _Feature) -> bool:
    return feature.role.is_area == (feature.shape.form in ("area", "part of an area"))


def _edges(feature: _Feature) -> Iterator[Floats]:
    """An area's rings as lines. A coastline that is written as an area is an island."""
    for number, ring in enumerate(feature.shape.rings):
        if feature.shape.form != "area":
            yield ring
        elif feature.role.kind == COAST:
            yield areas_from_lines.island_shore(ring)[:: -1 if number else 1]
        else:
            yield np.vstack([ring, ring[:1]])


def _add_terrain(tabletop: Tabletop, placed: list[_Feature], scale: float) -> list[Mark]:
    """Adds all but the sea and the crossings, and returns the bridges, fords and gates that are on the table."""
    table, marks = tabletop.table, []
    settled = [shape.rings[0] for role, _, shape in placed if role.kind in ("building", "road")]
    houses_and_roads = np.vstack([np.empty((0, 2)), *settled])
    assumed: Counter[str] = Counter()
    near = [feature for feature in placed if feature.role.kind != COAST and _is_near(table, feature.shape)]
    if len(near) > 4 * limits.FEATURES:
        raise Unreadable(f"The map is over the limit of {limits.FEATURES:,} features. {SMALLER}")
    if far := sum(role.kind != COAST for role, _, _ in placed) - len(near):
        tabletop.left_out[_OFF_THE_TABLE] = far
    for role, name, shape in near:
        width: float = 0
        if role.metres and not role.is_area:
            width = round(max(role.metres * scale, _NARROWEST[role.kind]), 2)
        if shape.form == "point":
            marks.append(Mark(role.kind, name, [(x, y) for x, y in shape.rings[0].tolist()], width))
            continue
        pieces = _on_table(table, role, shape, houses_and_roads)
        if not pieces:
            partial = shape.form == "part of an area"
            tabletop.left_out["areas with too little of their outline" if partial else _OFF_THE_TABLE] += 1
            continue
        assumed.update(_assumptions(role, shape, scale))
        for piece in pieces:
            if role.kind in ("bridge", "ford") and not role.is_area:
                marks.append(Mark(role.kind, name, piece, width))
            else:
                form = {"area": piece} if role.is_area else {"width": width or None, "line": piece}
                tabletop.add({"kind": role.kind, "name": name or None, **form}, SMALLER)
    tabletop.notes += [f"{what}: {number:,}." for what, number in assumed.items()]
    return marks


def _is_near(table: Point, shape: Shape) -> bool:
    low, high = map_extent.box_of(shape.rings)
    return bool((high >= 0).all() and (low <= table).all())


def _on_table(table: Point, role: Role, shape: Shape, houses_and_roads: Floats) -> list[clipping.Outline]:
    if not role.is_area:
        return clipping.lines_on(table, shape.rings[0])
    if role.kind == "building":
        return clipping.building_on(table, shape.rings[0])
    areas = [shape.rings]
    if shape.form == "part of an area":
        edges = [ring for ring in shape.rings if not areas_from_lines.is_closed(ring)]
        _check_pieces(edges)
        holes = [ring for ring in shape.rings if areas_from_lines.is_closed(ring)]
        areas = areas_from_lines.inside_of(table, edges, holes, houses_and_roads)
    return [piece for rings in areas for piece in clipping.areas_on(table, rings)]


def _assumptions(role: Role, shape: Shape, scale: float) -> Iterator[str]:
    if role.assumed:
        yield role.assumed
    if shape.form == "part of an area":
        yield f"Areas of {role.kind} with part of their outline missing, completed by a guess that you should check"
    if role.kind == "building" and len(shape.rings) > 1:
        yield "Buildings whose courtyards were filled"
    if role.kind == "water" and not role.is_area and role.metres * scale < _NARROWEST["water"]:
        yield "Stretches of water widened to ½″"


def _add_sea(tabletop: Tabletop, coasts: list[Floats]) -> None:
    if not coasts:
        return
    _check_pieces(
        [
            line
            for line in areas_from_lines.joined(coasts, directed=True)
            if not areas_from_lines.is_closed(line)
        ]
    )
    seas, completed = areas_from_lines.sea_on(tabletop.table, coasts)
    for rings in seas:
        for area in clipping.areas_on(tabletop.table, rings):
            tabletop.add({"kind": "water", "area": area}, SMALLER)
    if not seas:
        tabletop.left_out["coastlines that bound no sea on the table"] += 1
    elif completed:
        tabletop.notes.append("The coastline stops short, and was carried on in a straight line.")


def _check_pieces(lines: list[Floats]) -> None:
    if len(lines) > limits.ITEMS:
        raise Unreadable(f"An outline or a coast is over the limit of {limits.ITEMS} loose pieces. {SMALLER}")


def _figure(metres: float) -> str:
    return f"{metres:,.0f}" if metres >= 100 else f"{metres:.3g}"
