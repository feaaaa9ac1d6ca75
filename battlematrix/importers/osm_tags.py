"""What OpenStreetMap's tags are on a wargames table."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_AREAS = {
    "natural": {"wood": "woods", "scrub": "crops", "water": "water", "wetland": "marsh"},
    "landuse": {"forest": "woods", "orchard": "woods", "farmland": "crops", "vineyard": "crops", "reservoir": "water"},
    "waterway": {"riverbank": "water"},
}  # fmt: skip
_BARRIERS = {
    "hedge": "hedge",
    "fence": "hedge",
    "wall": "wall",
    "retaining_wall": "wall",
    "city_wall": "high-wall",
}
# Usual widths in metres.
_RIVERS = {"river": 15, "canal": 12}
_ROADS = {
    **dict.fromkeys(("motorway", "trunk"), 14),
    **dict.fromkeys(("primary", "secondary"), 10),
    **dict.fromkeys(("tertiary", "unclassified", "residential", "living_street", "pedestrian", "road"), 8),
    **dict.fromkeys(("service", "track", "busway", "raceway", "ford"), 5),
    **dict.fromkeys(("path", "footway", "bridleway", "cycleway", "steps"), 2),
}
_MAIN_KEYS = (
    "building",
    "waterway",
    "highway",
    "railway",
    "barrier",
    "natural",
    "landuse",
    "leisure",
    "amenity",
)
_MINOR_KEYS = ("route", "boundary", "power", "man_made", "place", "tourism", "historic", "relation")
_GATES = ("gate", "entrance", "sally_port")

COAST, GATE = "coast", "gate"
"""The two roles that are not kinds of terrain."""


class Role(NamedTuple):
    """What a tagged shape is on the table."""

    kind: str
    is_area: bool
    metres: float = 0
    """The width of a road or a river."""
    assumed: str = ""
    """What had to be assumed, in words for the notes."""


def roles_of(tags: Mapping[str, str]) -> Iterator[Role]:
    """There may be several, as for a wood with a fence round it, or a road on a bridge."""

    def tag(key: str) -> str:
        value = tags.get(key, "").lower()
        return "" if value == "no" else value

    road = _ROADS.get(tag("highway").removesuffix("_link"))
    if tag("tunnel") not in ("", "building_passage") or tag("location") == "underground":
        if road:
            yield Role("road", False, _width(tags) or road, "Tunnels laid on the surface as roads")
        return
    if tag("building"):
        yield Role("building", True)
        return
    if tag("natural") == "coastline":
        yield Role(COAST, False)
    if tag("barrier") in _GATES or tag("historic") == "city_gate":
        yield Role(GATE, False)
    area = next((kinds[tag(key)] for key, kinds in _AREAS.items() if tag(key) in kinds), None)
    if area and not (area == "water" and {tag("water"), tag("waterway")} & {"ditch", "drain"}):
        yield Role(area, True)
    elif metres := _RIVERS.get(tag("waterway")):
        assumed = f"Stretches of {tag('waterway')} with no width in metres, taken as {metres} m wide"
        yield Role("water", False, _width(tags) or metres, "" if _width(tags) else assumed)
    if road:
        yield Role("road", tag("area") == "yes", _width(tags) or road)
    if road and tag("bridge"):
        yield Role("bridge", tag("area") == "yes", _width(tags) or road)
    elif tag("highway") == "ford" or (tag("ford") and (road or not tag("waterway"))):
        yield Role("ford", tag("area") == "yes", _width(tags) or road or _ROADS["track"])
    if barrier := _BARRIERS.get(tag("barrier")):
        yield Role(barrier, False)


def described(tags: Mapping[str, str]) -> str:
    """A feature's main tag, for the list of what was left out."""
    key = next((key for key in (*_MAIN_KEYS, *_MINOR_KEYS) if key in tags), None)
    return f"{key}={tags[key]}" if key else "with no tag for terrain"


def _width(tags: Mapping[str, str]) -> float:
    match = re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?) ?m?", tags.get("width", ""))
    return float(match[1].replace(",", ".")) if match else 0
