"""A panel: what a tool asks, as a title over remarks, buttons, text boxes, cards and tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from battlematrix.content.ruleset import Ruleset
from battlematrix.remarks import Remark

Command = Callable[[], object]


@dataclass(frozen=True)
class Button:
    label: str
    press: Command
    key: str = ""
    """Its shortcut, where there is a keyboard."""
    primary: bool = False
    enabled: bool = True
    on: bool = False
    """A choice that is in force."""
    meaning: str = ""
    """What tells it from every other button, past and to come, if its label and the panel's title do not."""
    camera: bool = False
    """On a phone it also opens the camera, which a browser allows only at a press."""


@dataclass(frozen=True)
class Row:
    """Buttons side by side, running on to further lines as need be."""

    buttons: Sequence[Button]
    caption: str = ""


@dataclass(frozen=True)
class TextField:
    label: str
    text: str
    enter: Callable[[str], object]
    """Gets the whole text after each change."""
    most: int = 60
    key: str = ""
    blank: str = ""
    """What is used if nothing is typed."""
    numeric: bool = False
    focused: bool = False
    """Where there is a keyboard, it has that as soon as it appears."""
    lines: int = 1
    """Its height in a form."""
    command_line: bool = False
    """It has the keyboard for as long as it is shown, and passes on Enter, Esc and other keys that edit nothing."""


@dataclass(frozen=True)
class Choice:
    """A button the width of the panel, with lines under its label and a figure beside it."""

    button: Button
    lines: Sequence[Remark] = ()
    figure: str = ""


@dataclass(frozen=True, eq=False)
class Focus:
    """A request that a text field take the keyboard. Each is met once, as soon as its field is shown."""

    label: str
    opened_by: str = ""
    """The key that led to it, whose letter must not be typed."""


@dataclass(frozen=True)
class Options:
    """One to be picked from several. Its key steps through them."""

    caption: str
    labels: Mapping[Any, str]
    """By value."""
    now: object
    pick: Callable[[Any], object]
    key: str = ""
    folded: bool = False
    """Only the one that is picked is on show."""


@dataclass(frozen=True)
class RuleChoice:
    """One setting of the rules to be picked, and a new value for it."""

    rules: Ruleset
    path: str
    value: str
    pick: Callable[[str, str], object]


@dataclass(frozen=True)
class HandCard:
    key: str
    toggle: Command | None = None
    caption: str = ""
    """Set if it has been picked."""
    recast: Command | None = None
    """What a press on its caption does."""


@dataclass(frozen=True)
class Hand:
    rules: Ruleset
    cards: Sequence[HandCard]


@dataclass(frozen=True)
class KeyedDice:
    """Real dice, as far as their faces have been keyed in."""

    faces: Sequence[int]
    count: int
    needs: Sequence[int] = ()
    """What each die needs, where they differ."""


@dataclass(frozen=True)
class Grid:
    """A table to read. Each row begins with its name."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Heading:
    """A name over the remarks that follow."""

    text: str
    colour: str = ""
    note: str = ""


@dataclass(frozen=True)
class Search:
    """A box that hides the remarks without its words."""


Item = Remark | Row | TextField | Choice | Options | RuleChoice | Hand | KeyedDice | Grid | Heading | Search


@dataclass(frozen=True)
class Panel:
    title: str
    items: Sequence[Item] = ()
    main: Button | None = None
    """The usual answer. It is on Enter, unless it has a key of its own."""
    others: Sequence[Button] = ()
    """With `main`, these stay in reach however long the items are."""
    tall: bool = False
    """It has more need of the screen than the map has."""
    keys: Mapping[str, Command] = field(default_factory=dict)
    """Shortcuts that have no button. They come before a button's own key."""
    advice: str = ""
    """What pointing and dragging do just now."""
    risky: bool = False
    """Its main button is hard to take back, and the last of the others is the way out."""
    form: bool = False
    """Its text fields have captions, Tab goes from one to the next, and any letter starts typing."""
    focus: Focus | None = None
    changeable: bool = False
    """Its remarks come and go as the pointer moves, so it is given room for more."""


def back_button(press: Command, label: str = "Back") -> Button:
    return Button(label, press, "Esc")


def digit_key(number: int) -> str:
    """The key for the entry of that number in a list, while the digits last."""
    return str(number % 10) if number <= 10 else ""
