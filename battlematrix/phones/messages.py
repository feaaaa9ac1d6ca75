"""The messages between a browser and the game: gestures come in, and frames go out."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from battlematrix.content.base_model import Point

_Inches = Annotated[float, Field(ge=-10_000, le=10_000)]


class _Gesture(BaseModel):
    """Something that a player did on the page. It names no seat: that follows from the link."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    number: int
    """That of the view on screen when the finger came down."""


class Press(_Gesture):
    do: Literal["press"]
    id: str


class Enter(_Gesture):
    do: Literal["enter"]
    id: str
    text: str


class Tap(_Gesture):
    do: Literal["tap"]
    at: tuple[_Inches, _Inches]
    slack: Annotated[float, Field(ge=0, le=1000)] = 0
    """Inches by which a finger may miss a base."""


class Drag(_Gesture):
    do: Literal["drag"]
    at: tuple[_Inches, _Inches]
    to: tuple[_Inches, _Inches]
    slack: Annotated[float, Field(ge=0, le=1000)] = 0
    done: bool = True


Gesture = Press | Enter | Tap | Drag
GESTURES: TypeAdapter[Gesture] = TypeAdapter(Annotated[Gesture, Field(discriminator="do")])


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
