"""Places in words, for people who stand figures on a real table with a tape."""

import math
from string import ascii_uppercase

from battlematrix.battle.log import LogLine
from battlematrix.battle.view import View
from battlematrix.battle.words import inches, possessive, spaced
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Feature

SQUARE = 12
EDGES = ("bottom", "left", "top", "right")
"""Each is behind a side that faces a quarter turn further round than the last."""


def column_name(column: int) -> str:
    return ascii_uppercase[column % 26] * (column // 26 + 1)


def square_of(view: View, point: Point) -> str:
    table = view.field.table
    column, row = (
        min(max(int(along // SQUARE), 0), math.ceil(side / SQUARE) - 1)
        for along, side in zip(point, (table.width, table.depth), strict=True)
    )
    return f"{column_name(column)}{row + 1}"


def owned_edges(view: View) -> dict[str, str]:
    """The edges that just one side has at its back, with names such as "Red's"."""
    behind = [EDGES[round(side.facing / 90) % 4] for side in view.sides]
    pairs = zip(behind, view.sides, strict=True)
    return {edge: possessive(side.name) for edge, side in pairs if behind.count(edge) == 1}


def edge_names(view: View) -> dict[str, str]:
    return {edge: f"the {edge}" for edge in EDGES} | owned_edges(view)


def whereabouts(view: View, point: Point) -> str:
    """A place, measured to the half inch: "14″ from the left edge, 9″ from Red’s (B3)"."""
    table, names, (x, y) = view.field.table, edge_names(view), point
    across, side = min((x, "left"), (table.width - x, "right"))
    up, end = min((y, "top"), (table.depth - y, "bottom"))
    first, second = (inches(round(each * 2) / 2) for each in (across, up))
    # "From Red’s" is clear, but "from the British" would be taken for their troops.
    last = names[end] if names[end] == f"the {end}" or "’" in names[end][-2:] else f"{names[end]} edge"
    return f"{first} from {names[side]} edge, {second} from {last} ({square_of(view, point)})"


def heading(view: View, facing: float) -> str:
    """A facing in words, as the table edge that it most nearly points to."""
    return f"facing {edge_names(view)[EDGES[(round(facing / 90) + 2) % 4]]} edge"


def describe_feature(view: View, feature: Feature) -> tuple[str, str]:
    """A piece of terrain with its size, and where its middle is."""
    xs, ys = zip(*(feature.area or feature.line), strict=True)
    size = " × ".join(inches(max(round(max(each) - min(each)), 1)) for each in (xs, ys))
    middle = ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
    return f"{feature.name or spaced(feature.kind).capitalize()}, {size}", whereabouts(view, middle)


def placed(view: View, line: LogLine) -> str:
    """A line of the log, with where to stand whatever it moved or put on the table."""
    if line.topic not in ("move", "reveal") or len(line.places) != 1:
        return line.text
    return f"{line.text} At {whereabouts(view, line.places[0])}."
