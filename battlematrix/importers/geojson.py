"""Reads GeoJSON into tagged shapes.

Tags may be flat, under `tags` or in GDAL's `other_tags`. Coordinates are longitude and latitude, unless a `crs`
member names Web Mercator or another projection, which is taken to be in metres.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from battlematrix.content.text_files import Unreadable
from battlematrix.geometry.arrays import Floats
from battlematrix.importers.geodata import GeoData, Shape

TYPES = ("FeatureCollection", "Feature")

_OTHER_TAG = re.compile(r'"([^"]+)"=>"((?:[^"\\]|\\.)*)"')
_FAR = 10**9
_DAMAGE = (KeyError, TypeError, ValueError, IndexError, OverflowError, AttributeError, RecursionError)


def read_geojson(root: dict[str, Any]) -> GeoData:
    """A feature whose geometry is missing or damaged has no shapes. Raises Unreadable."""
    features = [root] if root.get("type") == "Feature" else root.get("features")
    if not isinstance(features, list):
        raise Unreadable("features: this should be a list.")
    crs = root.get("crs")
    codes = re.findall(r"\d+", str(crs.get("properties") if isinstance(crs, dict) else crs or ""))
    data = GeoData(crs=codes[-1] if codes else "")
    damaged = []
    for number, feature in enumerate((each if isinstance(each, dict) else {} for each in features), 1):
        try:
            shapes = list(_shapes(feature.get("geometry")))
        except _DAMAGE:
            shapes = []
            damaged += [str(number)] if feature.get("geometry") else []
        data.features.append((_tags(feature.get("properties")), shapes))
    if damaged:
        listed = ", ".join(damaged[:10]) + " and more" * (len(damaged) > 10)
        data.notes.append(f"Left out for damaged coordinates, by place in the file: feature {listed}.")
    if box := root.get("bbox"):
        try:
            data.bounds = _ring([box[: len(box) // 2], box[len(box) // 2 :]])
        except _DAMAGE:
            data.notes.append("The file's bbox is not a list of numbers, and was ignored.")
    return data


def _tags(properties: Any) -> dict[str, str]:
    if not isinstance(properties, dict):
        return {}
    nested = properties.get("tags")
    # GDAL packs the tags that it has no column for into one string.
    packed = dict(_OTHER_TAG.findall(str(properties.get("other_tags") or "")))
    return {
        key.strip().lower(): ("yes" if value else "no") if isinstance(value, bool) else str(value).strip()
        for tags in (packed, properties, nested if isinstance(nested, dict) else {})
        for key, value in tags.items()
        if isinstance(value, str | int | float) and str(value).strip()
    }


def _shapes(geometry: Any) -> Iterator[Shape]:
    kind = geometry["type"].strip().lower()
    if kind == "geometrycollection":
        for part in geometry["geometries"]:
            yield from _shapes(part)
        return
    for part in geometry["coordinates"] if kind.startswith("multi") else [geometry["coordinates"]]:
        if kind.endswith("polygon") and part and part[0]:
            yield Shape("area", [_ring(ring) for ring in part if ring])
        elif kind.endswith("linestring") and len(part) > 1:
            yield Shape("line", [_ring(part)])
        elif kind.endswith("point"):
            yield Shape("point", [_ring([part])])


def _ring(positions: Any) -> Floats:
    ring = np.array([(position[0], position[1]) for position in positions], dtype=float)
    if ring.ndim != 2 or not (np.abs(ring) < _FAR).all():
        raise ValueError("not a position")
    return ring
