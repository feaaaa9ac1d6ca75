"""The form for one effect."""

from collections.abc import Callable
from functools import partial

from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.previews.effects import Choice, EffectDraft
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.errors import Refused
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.text_box import TextBox

# The key that steps through each choice. Any other is on O.
_KEYS = {"what": "W", "weapon": "G", "aim": "T", "type": "Y", "side": "U", "lasts": "L"}


class EffectForm:
    def __init__(self, desk: Desk, draft: EffectDraft, done: Callable[[Effect | None], object]) -> None:
        self.draft, self._desk, self._done = draft, desk, done
        self._name = TextBox(done=draft.name)
        if draft.is_only_words and not draft.effect.value:
            self._name.start("N")

    def card(self) -> Card:
        draft, view = self.draft, self._desk.view
        draft.view = view
        try:
            ready: Effect | None = draft.finished()
            verdict = Text(described(view, draft.finished()), theme.GOLD)
        except Refused as refusal:
            ready, verdict = None, Text(str(refusal), theme.WARNING)
        buttons = [
            Button("Done", partial(self._done, ready), "Enter", True, ready is not None),
            Button("Cancel", partial(self._done, None), "Esc"),
        ]
        keys: dict[str, Command] = {"Del": draft.drop_corner} if draft.drawing else {}
        items: list[Item] = [Row(buttons), verdict]
        items += [item for choice in draft.details() for item in _rows(choice, keys)]
        if draft.invitation:
            if not self._name.active:
                self._name.text = draft.effect.value
            items.append(self._name.item(draft.invitation, "N", 2 if draft.is_only_words else 1))
        if draft.picks_rule:
            choose = partial(self._desk.app.navigator.pick_rule, view.rules, draft.change_rule)
            items.append(Row([Button("Choose the rule", choose, "W")]))
        if draft.has_amount:
            less, more = partial(draft.step, -1), partial(draft.step, 1)
            items += [
                Text(draft.amount, theme.TEXT),
                Row([Button("Less", less, "-"), Button("More", more, "+")]),
            ]
        items += [item for choice in draft.scope() for item in _rows(choice, keys)]
        return Card(draft.title, items, keys)

    def advice(self) -> str:
        return self.draft.advice("click") + " Del takes the last one back." * self.draft.drawing

    def click(self, point: Point) -> None:
        point = self._desk.camera.on_table(point)
        self.draft.point_at(point, self._desk.piece_at(point))

    def grab(self, start: Point) -> Drag | None:
        def stretch(to: Point) -> None:
            self.draft.stretch(*map(self._desk.camera.on_table, (start, to)))

        return Drag(stretch, stretch) if self.draft.drawing else None


def _rows(choice: Choice, keys: dict[str, Command]) -> list[Item]:
    """Also adds its key to `keys`."""
    key, values = _KEYS.get(choice.name, "O"), list(choice.options)
    following = values[(values.index(choice.now) + 1) % len(values) if choice.now in values else 0]
    keys[key] = partial(choice.pick, following)
    if choice.name == "weapon":
        return [Row([Button(f"{choice.caption}: {choice.options[choice.now]}", keys[key], key)])]
    buttons = [
        Button(label, partial(choice.pick, value), on=value == choice.now)
        for value, label in choice.options.items()
    ]
    return [Text(f"{choice.caption} ({key})", theme.FAINT, 11), Row(buttons)]
