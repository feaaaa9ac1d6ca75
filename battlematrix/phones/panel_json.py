"""Panels as JSON for the page, and what each of their controls does when the page names it."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from battlematrix.battle.words import plus
from battlematrix.content.rule_settings import settings_of
from battlematrix.content.ruleset import Ruleset
from battlematrix.interaction.panels import (
    Button,
    Choice,
    Command,
    Grid,
    Hand,
    HandCard,
    Heading,
    Item,
    KeyedDice,
    Options,
    Panel,
    Row,
    RuleChoice,
    Search,
    TextField,
)
from battlematrix.phones.pictures import CardFace, Subject
from battlematrix.remarks import Remark

Json = dict[str, Any]

_MOST_BUTTONS = 4
"""More options than this become a list, to leave the map its room."""


class Controls:
    def __init__(self, offer: Callable[[Subject], str]) -> None:
        self.presses: dict[str, Command] = {}
        self.entries: dict[str, Callable[[str], object]] = {}
        self._offer = offer
        self._title = ""

    def as_json(self, panel: Panel) -> Json:
        self._title = panel.title
        if panel.risky and panel.main:
            # Only the way back is under the thumb, so that one tap too many does no harm.
            *others, back = panel.others
            panel = replace(panel, items=[*panel.items, Row([panel.main, *others])], main=back, others=())
        items = [*panel.items, Remark(panel.advice)]
        return {
            "title": panel.title,
            "main": self._button(panel.main) if panel.main else None,
            "others": [*map(self._button, panel.others)],
            "items": [each for item in items for each in self._item(item)],
            "tall": panel.tall,
        }

    def buttons(self, buttons: list[Button]) -> list[Json]:
        self._title = ""
        return [*map(self._button, buttons)]

    def _item(self, item: Item) -> Iterator[Json]:
        match item:
            case Remark() if item.text:
                yield {"is": "remark", **vars(item)}
            case Row() if item.buttons:
                yield {"is": "row", "caption": item.caption, "buttons": [*map(self._button, item.buttons)]}
            case TextField():
                box = self._entry(item.label, item.text, lambda text: item.enter(text[: item.most]))
                yield box | {
                    "most": item.most,
                    "numeric": item.numeric,
                    "blank": item.blank,
                    "command": item.command_line,
                }
            case Choice():
                lines = [vars(each) for each in item.lines if each.text]
                yield {
                    "is": "choice",
                    "buttons": [self._button(item.button)],
                    "lines": lines,
                    "figure": item.figure,
                }
            case Options():
                yield from self._options(item)
            case RuleChoice():
                for part in _rule_items(item):
                    yield from self._item(part)
            case KeyedDice():
                blanks = [f"({plus(need)})" for need in item.needs] or ["–"] * item.count
                faces = " ".join([*map(str, item.faces), *blanks[len(item.faces) :]])
                yield from self._item(Remark(faces, "gold", big=True))
            case Grid() | Heading() | Search():
                yield {"is": type(item).__name__.lower(), **vars(item)}
            case Hand() if item.cards:
                yield {"is": "hand", "cards": [self._card(item.rules, card) for card in item.cards]}

    def _options(self, item: Options) -> Iterator[Json]:
        labels = item.labels.items()
        if len(labels) <= _MOST_BUTTONS and not item.folded:
            buttons = [
                Button(label, partial(item.pick, value), on=value == item.now) for value, label in labels
            ]
            yield from self._item(Row(buttons, item.caption))
            return
        values = {str(value): value for value in item.labels}
        box = self._entry(
            item.caption, str(item.now), lambda text: text in values and item.pick(values[text])
        )
        yield box | {"options": [(str(value), label) for value, label in labels]}

    def _entry(self, label: str, text: str, enter: Callable[[str], object]) -> Json:
        self.entries[name := self._name(label)] = enter
        return {"is": "entry", "id": name, "label": label, "text": text, "options": None}

    def _button(self, button: Button) -> Json:
        name = self._press(button.label, button.press if button.enabled else None, button.meaning)
        return {"label": button.label, "id": name, "on": button.on} | (
            {"camera": True} if button.camera else {}
        )

    def _card(self, rules: Ruleset, card: HandCard) -> Json:
        kind = rules.cards[card.key]
        return {
            "name": f"{kind.name} ({kind.points})",
            "picture": self._offer(CardFace(card.key, kind.name, kind.points)),
            "id": self._press(card.key, card.toggle),
            "caption": card.caption,
            "recast": self._press(f"{card.key} caption", card.recast if card.caption else None),
        }

    def _press(self, label: str, press: Command | None, meaning: str = "") -> str | None:
        if press is None:
            return None
        self.presses[name := self._name(label, meaning)] = press
        return name

    def _name(self, label: str, meaning: str = "") -> str:
        """From its words and not its place, so that a late tap cannot land on whatever came next."""
        words = meaning or f"{self._title}/{label}"
        name = f"{zlib.crc32(words.encode(errors='replace')):x}"
        while name in self.presses or name in self.entries:
            name += "+"
        return name


def _rule_items(choice: RuleChoice) -> Iterator[Item]:
    settings = settings_of(choice.rules)
    titles = {path: setting.title for path, setting in settings.items()}
    yield Options(
        "The rule", titles, choice.path, lambda path: choice.pick(path, settings[path].text), folded=True
    )
    if setting := settings.get(choice.path):
        label, become = f"Now {setting.text}. It becomes", partial(choice.pick, setting.path)
        options = {each: each for each in setting.choices}
        yield (
            Options(label, options, choice.value, become, folded=True)
            if options
            else TextField(label, choice.value, become)
        )
