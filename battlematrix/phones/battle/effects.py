"""The effects of an argument or a decree, and the form for each."""

from collections.abc import Callable, Sequence
from functools import partial

from battlematrix.battle.arguing.cases import MOST_EFFECTS
from battlematrix.battle.arguing.effect_words import described
from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.previews.effects import KINDS, Choice, EffectDraft
from battlematrix.battle.previews.pieces import Pointed
from battlematrix.battle.previews.remarks import Remark
from battlematrix.content.changes import settings_of
from battlematrix.content.limits import NAME_LETTERS
from battlematrix.content.model import Point
from battlematrix.errors import Refused
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.seat import Seat
from battlematrix.phones.handset.sheets import Button, Entry, Item, Row, Sheet

_MOST_BUTTONS = 4
"""A choice with more options than this becomes a list, to leave the map its room."""


class EffectList:
    def __init__(
        self, seat: Seat, side: str, secret: Callable[[], bool], effects: Sequence[Effect] = ()
    ) -> None:
        self.effects = list(effects)
        self._seat, self._side, self._secret = seat, side, secret
        self._adding = False
        self._draft: EffectDraft | None = None
        self._index = 0

    def sheet(self) -> Sheet | None:
        """While an effect is being chosen or filled in, that takes the whole sheet."""
        if self._draft:
            return self._form(self._draft)
        if not self._adding:
            return None
        kinds = [Button(KINDS[kind][0], partial(self._edit, len(self.effects), kind)) for kind in KINDS]
        return Sheet("What changes?", [Row(kinds)], others=[Button("Back", self._close)], tall=True)

    def items(self) -> list[Item]:
        items: list[Item] = []
        for index, effect in enumerate(self.effects):
            change = Button("Change", partial(self._edit, index, effect))
            remove = Button("Remove", partial(self.effects.pop, index))
            try:
                words = Remark(f"• {described(self._seat.view, effect)}", "plain")
            except Refused:
                words = Remark("• What this fell on has left the table.", "warning")
            items += [words, Row([change, remove])]
        if not self.effects:
            items.append(Remark("With no effect, nothing on the table changes."))
        return [*items, Row([Button("Add an effect", self.add, len(self.effects) < MOST_EFFECTS)])]

    def add(self) -> None:
        self._adding = True

    def tap(self, point: Point, pointed: Pointed | None) -> bool:
        """Whether an effect was waiting for it."""
        if self._draft:
            self._draft.point_at(self._on_table(point), pointed)
        return self._draft is not None

    def drag(self, start: Point, end: Point) -> None:
        if self._draft and self._draft.drawing:
            self._draft.stretch(self._on_table(start), self._on_table(end))

    def mark(self, marks: Marks) -> None:
        for effect in self.effects:
            marks.effect(effect, "plain" if self._draft else "gold")
        if self._draft:
            marks.drawing = self._draft.drawing
            if self._draft.on_the_table:
                marks.effect(self._draft.effect)

    def _form(self, draft: EffectDraft) -> Sheet:
        draft.view = view = self._seat.view
        try:
            ready = draft.finished()
            verdict = Remark(described(view, ready), "gold")
        except Refused as refusal:
            ready, verdict = None, Remark(str(refusal), "warning")
        items: list[Item] = [verdict, *map(_chooser, draft.details())]
        if draft.invitation:
            items.append(Entry(draft.invitation, draft.effect.value, draft.name, NAME_LETTERS))
        if draft.picks_rule:
            items += self._rule_items(draft)
        if draft.has_amount:
            items.append(
                Row([Button("− Less", partial(draft.step, -1)), Button("+ More", partial(draft.step, 1))])
            )
        items += [*map(_chooser, draft.scope()), Remark(draft.advice("tap"))]
        others = [Button("Cancel", self._close)]
        if draft.drawing and (draft.effect.line or draft.effect.target.area):
            others.append(Button("Drop a corner", draft.drop_corner))
        return Sheet(
            draft.title, items, Button("Done", partial(self._keep, ready), ready is not None), others
        )

    def _rule_items(self, draft: EffectDraft) -> list[Item]:
        settings = settings_of(self._seat.view.rules)

        def choose(path: str) -> None:
            draft.change_rule(path, settings[path].text)

        titles = {path: setting.title for path, setting in settings.items()}
        items: list[Item] = [Entry("The rule", draft.effect.what, choose, options=titles)]
        if setting := settings.get(draft.effect.what):
            options = {each: each for each in setting.choices} or None
            become = partial(draft.change_rule, setting.path)
            items.append(
                Entry(f"Now {setting.text}. It becomes", draft.effect.value, become, options=options)
            )
        return items

    def _edit(self, index: int, begun: Effect | str) -> None:
        self._index, self._draft = index, EffectDraft(self._seat.view, self._side, self._secret(), begun)

    def _keep(self, effect: Effect | None) -> None:
        if effect:
            self.effects[self._index : self._index + 1] = [effect]
        self._close()

    def _close(self) -> None:
        self._draft, self._adding = None, False

    def _on_table(self, point: Point) -> Point:
        table = self._seat.view.field.table
        return (min(max(point[0], 0), table.width), min(max(point[1], 0), table.depth))


def _chooser(choice: Choice) -> Item:
    if len(choice.options) <= _MOST_BUTTONS:
        buttons = [
            Button(label, partial(choice.pick, value), on=value == choice.now)
            for value, label in choice.options.items()
        ]
        return Row(buttons, choice.caption)
    values = {str(value): value for value in choice.options}
    labels = {str(value): label for value, label in choice.options.items()}
    caption = choice.caption or choice.name.capitalize()
    return Entry(caption, str(choice.now), lambda text: choice.pick(values[text]), options=labels)
