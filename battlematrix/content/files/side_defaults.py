"""What a side is called, what colour it is and where it starts, when the scenario does not say."""

import re

from battlematrix.content import outline_checks
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.scenario import Table
from battlematrix.content.word_parsing import keyword, quoted

# In the order that sides take them. They stay apart under the common kinds of colour blindness.
_COLOURS = {"red": "#e8643c", "blue": "#3d9be9", "green": "#009e73", "yellow": "#f0e442"}
_OTHER_SEATS = ("table", "umpire", "both")
_DOWN, _UP, _RIGHT, _LEFT = _STRIP_FACINGS = (180, 0, 90, 270)


def identify(sides: list[RawRecord]) -> None:
    taken: set[str] = set()
    for side in sides:
        if side.get("id"):
            _check_id(side, taken)
            taken.add(side.get("id"))
    for position, side in enumerate(sides):
        if side.get("id") is None:
            from_name = keyword(re.sub(r"[^\w\s-]", "", side.get("name") or "")).strip("-")
            choices = (from_name, list(_COLOURS)[position], *_COLOURS)
            side.values["id"] = next(one for one in choices if one not in ("", *taken, *_OTHER_SEATS))
            taken.add(side.get("id"))
        side.fill("name", side.get("id").replace("-", " ").capitalize())


def colour(sides: list[RawRecord]) -> None:
    for side in sides:
        side.fill("colour", _COLOURS.get(side.get("id")))
    palette = list(_COLOURS.values())
    for position, side in enumerate(sides):
        if side.get("colour") is None:
            taken = [other.get("colour") for other in sides]
            side.values["colour"] = next(one for one in (palette[position], *palette) if one not in taken)


def give_zone(side: RawRecord, position: int, table: Table | None) -> None:
    """Settle where the side deploys, and which way it faces."""
    if "deploy" not in side.values:
        side.values["deploy"] = edge_zone(position, table) if table else None
    elif side.get("deploy") is not None:
        try:
            side.values["deploy"] = outline_checks.tidy_area(side.get("deploy"))
        except outline_checks.BadOutline as error:
            side.reject("deploy", str(error), error.kind, error.at)
            side.values["deploy"] = None
    if "deploy" not in side.entries:
        side.fill("facing", _STRIP_FACINGS[position])
    else:
        zone = side.get("deploy")
        side.fill("facing", _facing_inwards(zone, position, table) if zone and table else None)


def check_players(side: RawRecord) -> None:
    """A unit's `player` beyond the side's number wraps round, so that one army serves any number of them."""
    names = side.get("players")
    if isinstance(names, tuple) and len(set(names)) < len(names):
        side.reject("players", "each needs a name of their own.")


def _check_id(side: RawRecord, taken: set[str]) -> None:
    word = side.get("id")
    if word in taken:
        side.reject("id", f"{quoted(word)} belongs to an earlier side. Each side needs its own.")
    elif word in _OTHER_SEATS:
        side.reject("id", f"{quoted(word)} is reserved: table, umpire and both cannot be sides.")
    elif "." in word:
        side.reject("id", f"{quoted(word)} has a dot, which is kept for the players of a side, as in red.2.")


def edge_zone(position: int, table: Table) -> outline_checks.Outline:
    """The quarter of the table along its top, bottom, left or right edge, for positions 0 to 3."""
    width, depth = table.width, table.depth
    left, top, right, bottom = (
        (0, 0, width, depth / 4),
        (0, depth * 3 / 4, width, depth),
        (0, 0, width / 4, depth),
        (width * 3 / 4, 0, width, depth),
    )[position]
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _facing_inwards(zone: outline_checks.Outline, position: int, table: Table) -> float:
    x, y = outline_checks.centre(zone)
    across, down = round(table.width / 2 - x, 6), round(table.depth / 2 - y, 6)
    if across == down == 0:
        return _STRIP_FACINGS[position]
    if abs(across) > abs(down):
        return _RIGHT if across > 0 else _LEFT
    return _DOWN if down > 0 else _UP
