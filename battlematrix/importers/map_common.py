"""What all map importers share: the user's options, the table that results, and sizing."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from PIL import Image

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.number_parsing import parse_length, parse_number
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import quoted

USUAL_TABLE = (72.0, 48.0)

_MARGIN = (58, 62, 56)


class Measure(NamedTuple):
    """Two pixels of a picture, and the inches between them."""

    start: Point
    end: Point
    inches: float


@dataclass(frozen=True)
class Choices:
    """The user's options for a map. Each is None unless it was given."""

    table: Point | None = None
    inches_per_square: float | None = None
    metres_per_inch: float | None = None
    scale: Measure | None = None
    corners: tuple[Point, ...] | None = None
    """The pixels of the table's corners, its top left first."""


@dataclass
class Tabletop:
    """An imported map laid out on a table, with notes on what was assumed and counts of what was left out."""

    table: Point
    picture: Image.Image | None = None
    credit: str = ""
    metres_per_inch: float | None = None
    terrain: list[dict[str, Any]] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    _points: int = 0

    def add(self, feature: dict[str, Any], advice: str) -> None:
        """Adds terrain. Raises Unreadable, with `advice`, as soon as a limit is passed."""
        shape = "area" if "area" in feature else "line"
        given = {key: value for key, value in feature.items() if value is not None}
        self.terrain.append(given | {shape: [list(point) for point in feature[shape]]})
        self._points += len(feature[shape])
        if len(self.terrain) > limits.FEATURES:
            raise Unreadable(f"The map is over the limit of {limits.FEATURES:,} features. {advice}")
        if self._points > limits.POINTS:
            raise Unreadable(f"The map is over the limit of {limits.POINTS:,} points. {advice}")

    def remove(self, kind: str) -> list[dict[str, Any]]:
        """Takes off all the terrain of one kind, and returns it."""
        removed = [feature for feature in self.terrain if feature["kind"] == kind]
        self.terrain = [feature for feature in self.terrain if feature["kind"] != kind]
        self._points -= sum(len(feature.get("area") or feature["line"]) for feature in removed)
        return removed

    def note_trimming(self, size: Point) -> None:
        """Says so if a map of this size, in inches, is larger than the table."""
        if size[0] > self.table[0] + 0.02 or size[1] > self.table[1] + 0.02:
            self.notes.append(f"At this scale the map is {size[0]:,.1f}″ × {size[1]:,.1f}″, and was trimmed.")


class MapSource(Protocol):
    """A file that has been read. It can be laid out again and again as the choices change."""

    noun: str
    """What to call this kind of map in a message."""
    takes: tuple[str, ...]
    """The fields of `Choices` that apply to it."""

    def lay_out(self, choices: Choices) -> Tabletop:
        """Raises Unreadable."""


def parse_table(text: str) -> Point:
    """From `72x48`, `6ft x 4ft` or `180x120cm`. Raises ValueError."""
    sides = [side.strip() for side in text.lower().replace("×", "x").replace("*", "x").split("x")]
    if len(sides) != 2 or not all(sides):
        raise ValueError(f"{quoted(text)} is not a width and a depth, such as 72x48 or 180x120cm.")
    unit = sides[1].lstrip("0123456789. ") if sides[0][-1].isdigit() else ""
    width, depth = parse_length(sides[0] + (unit if len(unit.split()) == 1 else "")), parse_length(sides[1])
    try:
        return checked_table((width, depth))
    except Unreadable as error:
        raise ValueError(str(error)) from None


def parse_size(text: str) -> float:
    """A length in inches. Raises ValueError."""
    return _positive(text, parse_length(text))


def parse_ground_scale(text: str) -> float:
    """Metres to the inch. Raises ValueError."""
    return _positive(text, parse_number(text.strip().removesuffix("m")))


def _positive(text: str, number: float) -> float:
    if not 0.01 <= number <= limits.INCHES:
        raise ValueError(f"{quoted(text)} is not between 0.01 and {limits.INCHES:,}.")
    return number


def checked_table(size: Point, advice: str = "") -> Point:
    """The size, rounded. Raises Unreadable if no table may be that size."""
    width, depth = round(size[0], 2), round(size[1], 2)
    if not (width <= limits.TABLE_INCHES and depth <= limits.TABLE_INCHES):
        fault = f"over the limit of {limits.TABLE_INCHES:,}″ each way"
    elif min(width, depth) < 1:
        fault = "under 1″ across"
    else:
        return width, depth
    raise Unreadable(f"A table of {width:,g}″ × {depth:,g}″ is {fault}. {advice}".strip())


def scale_to_fit(size: Point, table: Point) -> float:
    """The largest scale at which all of something is on the table."""
    return min(table[0] / max(size[0], 1e-9), table[1] / max(size[1], 1e-9))


def centred_picture(picture: Image.Image, size: Point, table: Point) -> Image.Image:
    """A picture of `size` inches in the middle of the table, with margins or trimmed, and never stretched."""
    if abs(size[0] - table[0]) < 0.02 and abs(size[1] - table[1]) < 0.02:
        return picture
    density = min(picture.width / size[0], limits.PICTURE_PIXELS / max(table))
    across, down = picture.width / size[0], picture.height / size[1]
    width, depth = min(size[0], table[0]), min(size[1], table[1])
    left, top = (size[0] - width) / 2 * across, (size[1] - depth) / 2 * down
    box = (left, top, picture.width - left, picture.height - top)
    part = picture.resize(size_in_pixels((width, depth), density), Image.Resampling.LANCZOS, box)
    whole = Image.new("RGB", size_in_pixels(table, density), _MARGIN)
    whole.paste(part, ((whole.width - part.width) // 2, (whole.height - part.height) // 2))
    return whole


def size_in_pixels(size: Point, density: float) -> tuple[int, int]:
    return max(1, round(size[0] * density)), max(1, round(size[1] * density))
