"""Any map: telling which kind a file is, and writing it as a scenario."""

import os
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from battlematrix.content import limits
from battlematrix.content.picture_encoding import as_jpeg
from battlematrix.content.text_files import ENCODINGS, Unreadable, decode, detect_encoding, read_large
from battlematrix.content.yaml_writer import yaml_text
from battlematrix.disk.atomic_write import write_whole
from battlematrix.importers import geojson
from battlematrix.importers.file_kinds import PICTURE_START, kind_of, read_json, reading
from battlematrix.importers.map_common import MapSource, Tabletop
from battlematrix.importers.osm import OsmMap
from battlematrix.importers.osm_file import read_osm_pbf, read_osm_xml
from battlematrix.importers.photos import Photo
from battlematrix.importers.vtt import VttMap

_WANTED = "A map is a PNG, JPEG or WebP picture, a Universal VTT file, GeoJSON, .osm or .osm.pbf."
_OSM_XML = re.compile(rb"(<[?!][^>]*>\s*)*<osm[\s>]")
_MOST_LISTED = 12


def open_map(path: Path) -> MapSource:
    """Reads a map of any kind, which is told by its content and not by its name. Raises BadFile."""
    with reading(path):
        data = read_large(path)
        if re.match(PICTURE_START, data, re.DOTALL):
            return Photo(data)
        if data[6:15] == b"OSMHeader":
            return OsmMap(read_osm_pbf(data))
        start = _start_of(data)
        if not (start.startswith(b"{") or _OSM_XML.match(start)):
            kind, advice = kind_of(data)
            raise Unreadable(f"This is {kind or 'not a map'}. {advice or _WANTED}")
        encoding = detect_encoding(data)
        text = decode(data, encoding)
        if start.startswith(b"<"):
            geodata = read_osm_xml(text)
        elif (root := read_json(text)).get("type") in geojson.TYPES or "features" in root:
            geodata = geojson.read_geojson(root)
        elif {"resolution", "line_of_sight", "portals"} & root.keys():
            return VttMap(root)
        elif "elements" in root:
            raise Unreadable("This is Overpass's own JSON. Export the map as GeoJSON or OSM XML instead.")
        else:
            raise Unreadable(f"This JSON is not a map. {_WANTED}")
        if (name := ENCODINGS.get(encoding, encoding)) != ENCODINGS["utf-8"]:
            geodata.notes.append(f"The file was read as {name}. If names look wrong, save it as UTF-8.")
        return OsmMap(geodata)


def scenario_of(tabletop: Tabletop, name: str, picture: str | None = None) -> dict[str, Any]:
    """The map as the content of a scenario file, with two empty sides."""
    width, depth = tabletop.table
    return {
        "format": limits.FORMAT,
        "name": name,
        "table": {"width": width, "depth": depth, "picture": picture, "credit": tabletop.credit or None},
        "terrain": tabletop.terrain or None,
        "sides": [{"id": "red"}, {"id": "blue"}],
    }


def picture_beside(scenario: Path) -> Path:
    """Where a scenario's picture goes. The suffix keeps it from replacing the original photograph."""
    return scenario.parent / f"{scenario.stem.strip()}-table.jpg"


def save_map(tabletop: Tabletop, name: str, path: Path, overwrite: bool = False) -> None:
    """Writes the scenario and its picture, or neither. Raises OSError, or Unreadable if it is too large."""
    beside = picture_beside(path)
    scenario = scenario_of(tabletop, name, beside.name if tabletop.picture else None)
    text = yaml_text(scenario, "\n".join(tabletop.notes)).encode()
    if len(text) > limits.FILE_BYTES:
        raise Unreadable(f"The scenario would be over the limit of {limits.FILE_BYTES // 10**6} MB of YAML.")
    if not tabletop.picture:
        write_whole(path, text, overwrite)
        return
    old = beside.read_bytes() if overwrite and os.path.lexists(beside) else None
    write_whole(beside, as_jpeg(tabletop.picture), overwrite)
    try:
        write_whole(path, text, overwrite)
    except BaseException:
        with suppress(OSError):
            beside.unlink() if old is None else write_whole(beside, old, True)
        raise


def terrain_counts(tabletop: Tabletop) -> dict[str, int]:
    return dict(Counter(feature["kind"] for feature in tabletop.terrain).most_common())


def summary(tabletop: Tabletop) -> list[str]:
    """What to tell the user about an import, a sentence a line."""
    width, depth = tabletop.table
    picture = ", with a picture" if tabletop.picture else ""
    lines = [f"The table is {width:g}″ × {depth:g}″{picture}.", *tabletop.notes]
    if tabletop.terrain:
        counts = (f"{kind} {number:,}" for kind, number in terrain_counts(tabletop).items())
        lines.append(f"Terrain: {', '.join(counts)}.")
    if tabletop.left_out:
        commonest = tabletop.left_out.most_common()
        listed = [f"{what} ({number:,})" for what, number in commonest[:_MOST_LISTED]]
        if rest := sum(number for _, number in commonest[_MOST_LISTED:]):
            listed.append(f"others ({rest:,})")
        lines.append(f"Left out: {', '.join(listed)}.")
    return [*lines, f"Map data {tabletop.credit}."] if tabletop.credit else lines


def _start_of(data: bytes) -> bytes:
    """The first characters of a text in any encoding, as far as they are ASCII."""
    return data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
