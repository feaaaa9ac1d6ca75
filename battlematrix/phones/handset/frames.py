"""What a handset makes for its page."""

import json
from dataclasses import dataclass, field

from battlematrix.content.base_model import Point


@dataclass(frozen=True)
class Frame:
    """Each part, line of the log and piece is JSON, so that a browser can be sent only what it lacks."""

    serial: int
    parts: dict[str, str]
    log: tuple[str, ...]
    pieces: dict[str, str] = field(default_factory=dict)
    """By id."""


def spot(point: Point) -> list[float]:
    return [round(point[0], 2), round(point[1], 2)]


def as_text(part: object) -> str:
    return json.dumps(part, ensure_ascii=False, separators=(",", ":"))
