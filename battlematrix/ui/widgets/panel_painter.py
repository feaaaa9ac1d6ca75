"""Turns a tool's panel into a card for the window."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from string import ascii_uppercase

import pygame

from battlematrix.battle.words import plus
from battlematrix.content.ruleset import Ruleset
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die
from battlematrix.interaction import panels
from battlematrix.interaction.panels import Button, Command, Panel, Row
from battlematrix.remarks import Remark
from battlematrix.ui.widgets.card_hand import hand_picture
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text, heading, item_of
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

PickRule = Callable[[Ruleset, Callable[[str, str], object]], object]

_DIE, _DICE_IN_A_ROW = 37, 8
_ONE_LINE = 200


class _BoundBox(TextBox):
    """It hands every change to its field at once, so the draft holds the text."""

    field: panels.TextField

    def type(self, text: str) -> None:
        super().type(text)
        self._report()

    def take_key(self, name: str) -> bool:
        taken = super().take_key(name)
        self._report()
        return taken

    def _report(self) -> None:
        if self.text != self.field.text:
            self.field.enter(self.text)


class PanelPainter:
    """It keeps the caret of each text box from frame to frame, so each place on screen needs its own painter."""

    def __init__(self, pick_rule: PickRule | None = None, dialog: bool = False) -> None:
        """A dialog is wide, and has its buttons at the foot."""
        self._pick_rule, self._dialog = pick_rule, dialog
        self._boxes: dict[tuple[str, str], _BoundBox] = {}
        self._form = False
        self._focused: panels.Focus | None = None

    def card(self, panel: Panel) -> Card:
        main = [replace(panel.main, key=panel.main.key or "Enter", primary=True)] if panel.main else []
        answers, keys = Row([*main, *panel.others]), dict[str, Command]()
        fields = {(panel.title, item.label) for item in panel.items if isinstance(item, panels.TextField)}
        self._boxes = {name: box for name, box in self._boxes.items() if name in fields}
        self._form = panel.form
        items = self.items(panel.items, keys, panel.title)
        if panel.form:
            keys |= self._link_boxes(panel)
        items = [*items, answers] if self._dialog else [answers, *items]
        return Card(panel.title, items, keys | dict(panel.keys), panel.changeable)

    def items(self, items: Iterable[panels.Item], keys: dict[str, Command], title: str = "") -> list[Item]:
        """Also adds their keys to `keys`."""
        return [row for item in items for row in self._rows(item, keys, title)]

    def _link_boxes(self, panel: Panel) -> dict[str, Command]:
        """Sets a form's Tab order and focus. Returns the keys that start typing in its first empty box."""
        boxes = [self._boxes[panel.title, e.label] for e in panel.items if isinstance(e, panels.TextField)]
        for box, following in pairwise(boxes):
            box.following = following
        focus = panel.focus
        if focus and focus is not self._focused and (panel.title, focus.label) in self._boxes:
            self._focused = focus
            self._boxes[panel.title, focus.label].start(focus.opened_by)
        first = min(boxes, key=lambda box: bool(box.text), default=None)
        return dict.fromkeys(ascii_uppercase, first.start) if first else {}

    def _rows(self, item: panels.Item, keys: dict[str, Command], title: str) -> list[Item]:
        match item:
            case Remark():
                return [item_of(item)]
            case Row() | panels.Choice():
                return [item]
            case panels.TextField():
                return [self._text_box(item, title)]
            case panels.Options():
                return self._options(item, keys)
            case panels.RuleChoice() if self._pick_rule:
                choose = partial(self._pick_rule, item.rules, item.pick)
                return [Row([Button("Choose the rule", choose, "W")])]
            case panels.Hand() if item.cards:
                return [hand_picture(item)]
            case panels.KeyedDice():
                return [Picture(_DIE * math.ceil(item.count / _DICE_IN_A_ROW), partial(_draw_dice, item))]
            case panels.Heading():
                return [heading(item.text, item.colour or theme.GOLD), Text(item.note)]
        return []

    def _text_box(self, field: panels.TextField, title: str) -> Picture:
        fresh = (title, field.label) not in self._boxes
        box = self._boxes.setdefault((title, field.label), _BoundBox(most=field.most))
        box.field, box.text = field, field.text
        if self._form:
            box.following = None
            return captioned_box(field.label, field.key, box, lines=field.lines)
        box.command_line = field.command_line
        if (fresh and field.focused) or (field.command_line and not (box.active or box.left_by_tab)):
            box.start(field.key)
        lines = 2 if field.most > _ONE_LINE or field.focused else 1
        return box.item(field.blank or field.label, field.key, lines + field.command_line)

    def _options(self, options: panels.Options, keys: dict[str, Command]) -> list[Item]:
        step = partial(options.pick, next_of(options.labels, options.now))
        if options.folded:
            label = f"{options.caption}: {options.labels.get(options.now, '')}"
            return [Row([Button(label, step, options.key)])]
        keys |= {options.key: step} if options.key else {}
        caption = f"{options.caption} ({options.key})" if options.key else options.caption
        buttons = [
            Button(label, partial(options.pick, value), on=value == options.now)
            for value, label in options.labels.items()
        ]
        return [Row(buttons, caption)] if self._dialog else [Text(caption, theme.FAINT, 11), Row(buttons)]


def _draw_dice(dice: panels.KeyedDice, canvas: Canvas, rect: pygame.Rect) -> None:
    """Those still to come are blank, or show their needs."""
    for index in range(dice.count):
        down, across = divmod(index, _DICE_IN_A_ROW)
        place = pygame.Rect(rect.left + canvas.px(_DIE) * across, rect.top + canvas.px(_DIE) * down, 0, 0)
        place.size = (canvas.px(_DIE - 4), canvas.px(_DIE - 4))
        if index < len(dice.faces):
            draw_die(canvas.surface, place, dice.faces[index])
            continue
        canvas.panel(place, theme.GOLD if index == len(dice.faces) else theme.RAISED, 7)
        canvas.panel(place.inflate(-2 * canvas.px(2), -2 * canvas.px(2)), theme.INK, 5)
        if dice.needs:
            canvas.text(plus(dice.needs[index]), place.center, 12, theme.DIM, anchor="center")
