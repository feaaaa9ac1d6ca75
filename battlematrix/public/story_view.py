"""The public view of a story. docs/python.md says what each field means."""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from battlematrix.public.view_fields import Part, plain, taken
from battlematrix.story import view as inner
from battlematrix.story.forms import form as inner_form
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.matrix_changes import change_forms
from battlematrix.story.words import asking


@dataclass(frozen=True)
class Filled:
    """A story's action, or one of an argument's changes. What is inside is not public."""

    _inner: object


@dataclass(frozen=True)
class BringBack:
    """Inside a `Filled`, it stands for the real action, which the game makes from the battle's file."""


class FieldChoice(Part):
    value: str | int
    label: str
    when: str


class Field(Part):
    name: str
    label: str
    kind: str
    least: int
    most: int
    choices: tuple[FieldChoice, ...]
    after: str


class Form(Part):
    kind: str = taken(lambda form: type(form.action).__name__)
    label: str
    hint: str
    cost: int
    argument: int
    private: bool
    fields: tuple[Field, ...]

    def filled(self, **values: object) -> Filled:
        """The action, with a value for any of the `fields`. A choice that is needed and left out is the first."""
        if unknown := values.keys() - {field.name for field in self.fields}:
            raise TypeError(f"this form has no field called {min(unknown)!r}")
        return Filled(self._inner.filled(**{name: _unwrapped(each) for name, each in values.items()}))


def _unwrapped(value: object) -> object:
    if isinstance(value, tuple | list):
        return tuple(map(_unwrapped, value))
    return value._inner if isinstance(value, Filled) else value


class Asked(Part):
    player: str
    text: str


class Player(Part):
    id: str
    name: str
    colour: str


class Area(Part):
    id: str
    name: str
    description: str
    at: tuple[float, float]
    next_to: tuple[str, ...]
    places: tuple[str, ...]


class Barrier(Part):
    name: str
    kind: str
    between: tuple[str, str] | None
    around: str
    layers: int


class Relationship(Part):
    to: str
    how: str


class Character(Part):
    name: str
    description: str
    controller: str
    party: str
    area: str
    place: str
    dead: bool
    stands: int
    treasures: tuple[str, ...]
    problems: tuple[str, ...]
    advantages: tuple[str, ...]
    relationships: tuple[Relationship, ...]


class Fact(Part):
    number: int
    text: str
    by: str


class Argument(Part):
    number: int
    by: str
    text: str = taken("words")
    rating: str


class Truth(Part):
    argument: int
    by: str
    text: str
    public: bool


class ChronicleLine(Part):
    text: str
    by: str


def _asked(view: inner.StoryView) -> list[SimpleNamespace]:
    return [SimpleNamespace(player=seat, text=asking(view)) for seat in view.asked]


def _forms(view: inner.StoryView) -> list[inner_form.Form]:
    forms = forms_for(view)
    if view.stage.step == "battle" and view.seat in view.asked:
        return [inner_form.Form("Bring back the battle's result", BringBack()), *forms]
    return forms


def _changes(view: inner.StoryView) -> list[inner_form.Form]:
    wanted = any(field.kind == "changes" for form in forms_for(view) for field in form.fields)
    return change_forms(view) if wanted else []


class StoryView(Part):
    """What one seat may know of a story, at one moment."""

    seat: str
    number: int
    name: str
    round: int
    over: bool
    asked: tuple[Asked, ...] = taken(_asked)
    can_undo: bool
    briefing: str = taken("opener")
    briefings: dict[str, str]
    log: tuple[ChronicleLine, ...] = taken("chronicle")

    forms: tuple[Form, ...] = taken(_forms)
    changes: tuple[Form, ...] = taken(_changes)
    players: tuple[Player, ...]
    cast: dict[str, Character]
    areas: tuple[Area, ...]
    barriers: dict[str, Barrier]
    weather: str
    facts: tuple[Fact, ...]
    floor: tuple[Argument, ...]
    coins: dict[str, int]
    secrets: dict[str, str]
    truths: tuple[Truth, ...]
    winner: str | None = taken(lambda view: view.winner or None)

    def __init__(self, inner: object, battle: Path | None = None) -> None:
        super().__init__(inner)
        vars(self)["_battle"] = battle

    @property
    def battle(self) -> Path | None:
        """The saved game of the battle that the story is waiting for. A path is no part of the JSON."""
        battle: Path | None = vars(self)["_battle"]
        return battle

    def as_json(self) -> dict[str, Any]:
        """Every field, as dictionaries, lists, strings and numbers."""
        return dict(plain(self))
