"""Reads OpenStreetMap's own XML and PBF into tagged shapes.

osmium parses both. Areas are put together afterwards, since its own assembler needs ids in order and
every member of a relation, and exports have neither.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.text_files import Unreadable
from battlematrix.geometry.areas_from_lines import is_closed, joined, with_holes
from battlematrix.geometry.arrays import Floats
from battlematrix.importers.geodata import GeoData, Shape

_SMALLER = "Export a smaller area, such as one village."
_TOO_MUCH = f"The map is over the limit of {limits.OSM_ITEMS:,} nodes, tags and references. {_SMALLER}"
_MEMBER_WITH_POINTS = re.compile(r"<member(\s[^<>]*)(?<!/)>((?:\s*<nd\b[^<>]*>)*\s*)</member>")
_DELETED = re.compile(r"""<(node|way|relation)\s(?=[^<>]*\baction=["']delete["'])[^<>]*?(/?)>""")


def read_osm_xml(text: str) -> GeoData:
    """Raises Unreadable."""
    if text.count("<") - text.count("</") > limits.OSM_ITEMS:
        raise Unreadable(_TOO_MUCH)
    if "</osm>" not in text and not re.search(r"<osm\b[^<>]*/>", text):
        raise Unreadable("The file is cut short. Export or copy it again.", text.rstrip().count("\n") + 1)
    if remark := re.search(r"<remark>\s*runtime error", text):
        cause = "Overpass stopped with an error, so the map is not whole."
        raise Unreadable(f"{cause} {_SMALLER}", text.count("\n", 0, remark.start()) + 1)
    # JOSM writes bounds for each download, and osmium gives only the first.
    head = re.split(r"<(?:node|way|relation)\b", text, maxsplit=1)[0]
    boxes = re.findall(r"<bounds\b[^<>]*", head)[: limits.ITEMS]
    try:
        data = _Elements(_as_plain_osm(text).encode(errors="replace"), "osm").shapes()
        corners = [_bounds(f'<osm version="0.6">{box.rstrip("/")}/></osm>'.encode(), "osm") for box in boxes]
    except _errors() as error:
        raise _xml_error(text, error) from None
    if found := [each for each in corners if each is not None]:
        data.bounds = np.array([np.vstack(found).min(axis=0), np.vstack(found).max(axis=0)])
    return data


def read_osm_pbf(packed: bytes) -> GeoData:
    """Raises Unreadable."""
    try:
        unpacked = 0
        for size in _block_sizes(packed):
            if (unpacked := unpacked + size) > limits.PBF_BYTES:
                limit = f"{limits.PBF_BYTES // 10**6} MB of PBF, unpacked"
                raise Unreadable(f"The map is over the limit of {limit}. {_SMALLER}")
        data = _Elements(packed, "pbf").shapes()
        data.bounds = _bounds(packed, "pbf")
    except _errors():
        raise Unreadable("The PBF file is damaged or cut short. Export or copy it again.") from None
    return data


class _Elements:
    """A file's nodes, ways and relations, which may come in any order and more than once."""

    def __init__(self, content: bytes, form: str) -> None:
        import osmium

        self._places: dict[int, Point] = {}
        self._ways: dict[int, list[tuple[int, Point | None]]] = {}
        self._relations: dict[int, list[tuple[int, str]]] = {}
        self._tags: dict[tuple[str, int], dict[str, str]] = {}
        items, kinds = 0, osmium.osm.NODE | osmium.osm.WAY | osmium.osm.RELATION
        element: Any
        # From memory, since osmium cannot open every path that Python can.
        for element in osmium.FileProcessor(osmium.io.FileBuffer(content, form), kinds):
            kind, tag_count = element.type_str(), len(element.tags)
            parts = () if kind == "n" else element.nodes if kind == "w" else element.members
            if (items := items + 1 + tag_count + len(parts)) > limits.OSM_ITEMS:
                raise Unreadable(_TOO_MUCH)
            if element.deleted:
                self._tags.pop((kind, element.id), None)
                continue
            if tag_count:
                self._tags[kind, element.id] = {tag.k.strip().lower(): tag.v.strip() for tag in element.tags}
            if kind == "w":
                self._ways.setdefault(element.id, [])
                if len(parts):
                    self._ways[element.id] = [(node.ref, _place(node.location)) for node in parts]
            elif kind == "r":
                self._relations[element.id] = [(part.ref, part.role) for part in parts if part.type == "w"]
            elif place := _place(element.location):
                self._places[element.id] = place
        self._points_used = 0

    def shapes(self) -> GeoData:
        data, broken = GeoData(), 0
        for (kind, number), tags in self._tags.items():
            if kind == "n":
                place = self._places.get(number)
                shapes = [Shape("point", [np.array([place])])] if place else []
            elif kind == "r":
                shapes = self._areas(number) if tags.get("type") in ("multipolygon", "boundary") else []
            else:
                way, lines = self._ways[number], self._lines(number)
                shapes = [Shape("line", [line]) for line in lines]
                if lines and sum(map(len, lines)) < len(way):
                    broken += 1
                    shapes += [Shape("part of an area", joined(lines))] if way[0][0] == way[-1][0] else []
            if shapes or kind != "r" or tags.get("type") == "multipolygon":
                data.features.append((tags, shapes))
            else:
                data.features.append(({"relation": tags.get("type", "other")}, []))
        if broken:
            data.notes.append(
                f"Ways with nodes that the file lacks, drawn as far as they are known: {broken:,}."
            )
        return data

    def _lines(self, way: int) -> list[Floats]:
        """The stretches of a way between any nodes that are missing."""
        places = [place or self._places.get(node) for node, place in self._ways.get(way, ())]
        self._points_used += len(places)
        if self._points_used > 2 * limits.OSM_ITEMS:
            raise Unreadable(_TOO_MUCH)
        runs = (list(run) for known, run in groupby(places, bool) if known)
        return [np.array(run) for run in runs if len(run) > 1]

    def _areas(self, relation: int) -> list[Shape]:
        members = dict(self._relations[relation])
        outers = joined([line for way in members if members[way] != "inner" for line in self._lines(way)])
        inners = joined([line for way in members if members[way] == "inner" for line in self._lines(way)])
        holes = [np.vstack([ring, ring[:1]]) for ring in inners if len(ring) > 2]
        shapes = [Shape("area", rings) for rings in with_holes([*filter(is_closed, outers)], holes)]
        edges = [line for line in outers if not is_closed(line)]
        return [*shapes, Shape("part of an area", edges + holes)] if edges else shapes


def _errors() -> tuple[type[Exception], ...]:
    import osmium

    return RuntimeError, ValueError, LookupError, OverflowError, osmium.InvalidLocationError


def _place(location: Any) -> Point | None:
    return (location.lon, location.lat) if location.valid() else None


def _bounds(content: bytes, form: str) -> Floats | None:
    import osmium

    box = osmium.FileProcessor(osmium.io.FileBuffer(content, form)).header.box()
    return np.array([_place(box.bottom_left), _place(box.top_right)]) if box.valid() else None


def _as_plain_osm(text: str) -> str:
    """Without what Overpass and JOSM add and osmium does not know. Lines keep their numbers."""
    ways = []

    def move_points(member: re.Match[str]) -> str:
        if ref := re.search(r"""\bref=(["']-?\d+["'])""", member[1]):
            ways.append(f"<way id={ref[1]}>{' '.join(member[2].split())}</way>")
        return f"<member{member[1]}/>" + "\n" * member[2].count("\n")

    text = re.sub(r"\A(\s*)<\?xml[^<>]*>", r"\1", text)
    text = _DELETED.sub(r'<\1 id="0" visible="false"\2>', re.sub(r"<center\b[^<>]*/>", "", text))
    body, end, _ = _MEMBER_WITH_POINTS.sub(move_points, text).partition("</osm>")
    return body + "".join(ways) + end


def _xml_error(text: str, error: Exception) -> Unreadable:
    """osmium gives a line only for bad XML. For a bad value it quotes the value, which is then looked for."""
    cause = " ".join(str(error).split())[:200]
    if place := re.match(r"XML parsing error at line (\d+), column \d+: (.*)", cause):
        return Unreadable(f"The XML is damaged: {place[2]}.", int(place[1]))
    value = re.search(r"'(.+)'", cause)
    found = value and re.search(rf"""\b(?:lat|lon|id|ref)=["'][-\d.]*{re.escape(value[1])}["']""", text)
    line = text.count("\n", 0, found.start()) + 1 if found else None
    return Unreadable(f"This is not sound OpenStreetMap XML: {cause.rstrip('.')}.", line)


def _block_sizes(packed: bytes) -> Iterator[int]:
    """How large each block of a PBF file says it is when unpacked. osmium holds a block to that size."""
    at = 0
    while at < len(packed):
        start = at + 4 + int.from_bytes(packed[at : at + 4])
        at = start + _numbers(packed, at + 4, start)[3]
        yield max(at - start, _numbers(packed, start, at).get(2, 0), 100)


def _numbers(packed: bytes, at: int, end: int) -> dict[int, int]:
    """The whole-number fields of a block's header or body, which are short protobuf messages."""
    found: dict[int, int] = {}
    for _ in range(8):
        if at >= end:
            return found
        key, at = _varint(packed, at)
        found[key >> 3], at = _varint(packed, at)
        at += found.pop(key >> 3) if key & 7 else 0
    raise ValueError("too many fields")


def _varint(packed: bytes, at: int) -> tuple[int, int]:
    number = 0
    for n in range(10):
        number |= (packed[at + n] & 127) << 7 * n
        if packed[at + n] < 128:
            return number, at + n + 1
    raise ValueError("too long a number")
