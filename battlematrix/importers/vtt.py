"""Universal VTT, as Dungeondraft and Dungeon Alchemist export it: walls and doors in squares, and a picture."""

import base64
import math
from typing import Any

import numpy as np
from PIL.Image import Image

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.picture_encoding import open_picture
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import parse_yes_or_no
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.clipping import lines_on
from battlematrix.importers.map_common import Choices, Tabletop, centred_picture, checked_table, scale_to_fit

_CLOSING_GAP = 0.1
"""Squares. An object's ring that ends this near its start was meant to close."""
_FAR = 10**7
_SMALLER = "Export a smaller part of it."


class VttMap:
    noun = "a Universal VTT map"
    takes: tuple[str, ...] = ("table", "inches_per_square")

    def __init__(self, export: dict[str, Any]) -> None:
        resolution = export.get("resolution")
        if not isinstance(resolution, dict) or "map_size" not in resolution:
            raise Unreadable("resolution: 'map_size' is missing, so the map's size is not known.")
        self._size = _point(resolution["map_size"], "map_size")
        if min(self._size) <= 0:
            raise Unreadable("map_size: the map has no width or no depth.")
        self._origin = _point(resolution.get("map_origin") or {"x": 0, "y": 0}, "map_origin")
        self._walls = [("", line) for line in _lines(export, "line_of_sight")]
        self._walls += [("", _closed(ring)) for ring in _lines(export, "objects_line_of_sight")]
        self._open_doors = 0
        for number, portal in enumerate(_list(export.get("portals"), "portals"), 1):
            where = f"portals, item {number}"
            if not isinstance(portal, dict) or "bounds" not in portal:
                raise Unreadable(f"{where}: 'bounds' is missing.")
            if _is_closed(portal, where):
                self._walls.append(("Door", _line(portal["bounds"], where)))
            else:
                self._open_doors += 1
        self._lights = len(export["lights"]) if isinstance(export.get("lights"), list) else 0
        self._picture = _picture(export.get("image"))

    def lay_out(self, choices: Choices) -> Tabletop:
        scale = choices.inches_per_square or (scale_to_fit(self._size, choices.table) if choices.table else 1)
        size = (self._size[0] * scale, self._size[1] * scale)
        table = choices.table or checked_table(size, "Change the inches to a square.")
        tabletop = Tabletop(table, self._picture and centred_picture(self._picture, size, table))
        # An export of part of a map lists the walls of all of it, and those must not show in a margin.
        kept = (min(size[0], table[0]), min(size[1], table[1]))
        trimmed, margin = np.subtract(size, kept) / 2, np.subtract(table, kept) / 2
        for name, wall in self._walls:
            wall = (wall - self._origin) * scale - trimmed
            near = len(wall) and (wall.max(axis=0) >= 0).all() and (wall.min(axis=0) <= kept).all()
            lines = lines_on(kept, wall) if near else []
            if not lines:
                tabletop.left_out["walls off the table or of no length"] += 1
            for line in lines:
                placed = [(x, y) for x, y in np.round(np.add(line, margin), 3).tolist()]
                tabletop.add({"kind": "high-wall", "name": name or None, "line": placed}, _SMALLER)
        if self._open_doors:
            tabletop.left_out["open doors and windows"] = self._open_doors
        tabletop.notes.append(f"A square is {scale:.3g}″.")
        tabletop.note_trimming(size)
        if self._picture and abs(self._picture.width / size[0] * size[1] / self._picture.height - 1) > 0.02:
            tabletop.notes.append(
                "The picture is not the shape of the map's grid, and was stretched to fit it."
            )
        if self._lights:
            tabletop.left_out["lights"] = self._lights
        if not tabletop.terrain:
            tabletop.notes.append("The map has no walls. Trace its terrain in the editor.")
        return tabletop


def _is_closed(portal: dict[str, Any], where: str) -> bool:
    try:
        return portal.get("closed") is None or parse_yes_or_no(str(portal["closed"]))
    except ValueError as error:
        raise Unreadable(f"{where}: closed: {error}") from None


def _closed(ring: Floats) -> Floats:
    nearly_closed = len(ring) > 2 and math.dist(ring[0], ring[-1]) <= _CLOSING_GAP
    return np.vstack([ring, ring[:1]]) if nearly_closed else ring


def _lines(export: dict[str, Any], key: str) -> list[Floats]:
    lines = _list(export.get(key), key)
    if sum(len(line) for line in lines if isinstance(line, list)) > 5 * limits.POINTS:
        raise Unreadable(f"{key}: the map is far over the limit of {limits.POINTS:,} points.")
    return [_line(line, f"{key}, item {number}") for number, line in enumerate(lines, 1)]


def _line(points: object, where: str) -> Floats:
    return np.array([_point(point, where) for point in _list(points, where)]).reshape(-1, 2)


def _list(value: object, where: str) -> list[Any]:
    if value and not isinstance(value, list):
        raise Unreadable(f"{where}: this should be a list.")
    return value if isinstance(value, list) else []


def _point(point: Any, where: str) -> Point:
    try:
        x, y = float(point["x"]), float(point["y"])
        if abs(x) < _FAR and abs(y) < _FAR:
            return x, y
    except (KeyError, TypeError, ValueError, OverflowError):
        pass
    raise Unreadable(f"{where}: a point needs an 'x' and a 'y' that are finite numbers of squares.")


def _picture(text: object) -> Image | None:
    if not text or (isinstance(text, str) and text.isspace()):
        return None
    try:
        # Some exporters write a data URL, and some leave off the padding.
        return open_picture(base64.b64decode(str(text).rpartition(",")[2] + "==")).image
    except ValueError:
        raise Unreadable("image: the picture is damaged or cut short.") from None
    except Unreadable as error:
        raise Unreadable(f"image: {error}") from None
