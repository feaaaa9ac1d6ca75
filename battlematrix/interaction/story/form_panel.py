"""The panel for filling in any of a story's forms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battlematrix.errors import Refused
from battlematrix.interaction.panels import (
    Button,
    Focus,
    Item,
    Options,
    Panel,
    Row,
    TextField,
    back_button,
)
from battlematrix.interaction.story.drafts import AddedChange, FormDraft, form_id
from battlematrix.interaction.story.session import StorySession
from battlematrix.interaction.story.shared_session import SharedSession
from battlematrix.remarks import Remark
from battlematrix.story.actions import Change
from battlematrix.story.forms.form import MOST_LETTERS, Field, Form
from battlematrix.story.forms.matrix_changes import change_forms, check_changes
from battlematrix.story.words import change_words

_FIELD_KEYS = (*"1234567890", *(f"Ctrl+{digit}" for digit in "123456789"))
"""No letters, since in a form a letter is always typed."""
_LIST_KEYS = "123456789QWERTYUIOPASDFGJKLZXCVBNM"
_FEW, _SHORT = 9, 26
"""So many choices, of so many letters, fit as buttons side by side."""
_ONE_LINE = 100
_NTH = ("First", "Second", "Third")


def priced(form: Form) -> str:
    """A form's label, with a dot for each coin that it costs."""
    return form.label + (f" {'●' * form.cost}" if 0 < form.cost < 4 else f" ● {form.cost}" * bool(form.cost))


class FormPanel:
    """It lasts for one drawing. A phone picks from drop-down lists, and a keyboard from a panel of keyed buttons."""

    def __init__(
        self, session: StorySession, form: Form, draft: FormDraft, parent: FormDraft | None = None
    ) -> None:
        """The form of a change has the draft of its argument as `parent`."""
        self._session, self._form, self._draft, self._parent = session, form, draft, parent
        self._action = draft.action(form)
        self._keys = iter(_FIELD_KEYS)
        self._shows_secrets = session.solo or session.private
        draft.private |= session.private and not session.solo

    def panel(self) -> Panel:
        session, form, draft = self._session, self._form, self._draft
        for kind in change_forms(session.own_view) if draft.adding else ():
            if (change := draft.adding.get(form_id(kind))) and (self._shows_secrets or not change.private):
                return FormPanel(session, kind, change, draft).panel()
        for field in form.fields:
            if session.listing and session.listing[0] == field.name:
                return self._change_list() if field.kind == "changes" else self._choice_list(field)
        shown = [f for f in form.fields if self._shows_secrets or not f.private or f.kind == "text"]
        rows = [item for each in shown for item in self._rows(each, next(self._keys))]
        hidden = "Whatever was written behind the curtain is still part of it."
        items: list[Item] = [
            Remark(session.view.stage.point, "gold"),
            Remark(form.hint or "Are you sure?" * (not form.fields)),
            *rows,
            Remark(hidden * (draft.private and not self._shows_secrets), "secret"),
        ]
        if self._parent:
            main, back = Button("Add it", self._add_change), back_button(self._parent.adding.clear)
        else:
            items.append(Row([Button("Drop this draft", session.drop_draft, "Ctrl+D")] * draft.begun))
            main, back = self._send_button(), back_button(session.put_aside)
        name = session.view.name_of(session.seat)
        title = form.label if session.handheld else f"{name}: {form.label[0].lower()}{form.label[1:]}"
        return Panel(title, items, main, [back], tall=len(rows) > 2, form=True, focus=session.focus)

    def _send_button(self) -> Button:
        form = self._form
        chosen = [getattr(self._action, each.name) for each in form.fields if each.kind == "one"]
        label = priced(form if form.fields else replace(form, label="Yes"))
        return Button(label, self._send, meaning=f"{self._session.meaning_of(form)} send {chosen}")

    def _rows(self, field: Field, key: str) -> Iterator[Item]:
        session, value = self._session, getattr(self._action, field.name)
        if field.private and not self._shows_secrets:
            yield Row([Button("Add a secret truth, behind the curtain", partial(self._confide, field), key)])
        elif field.kind in ("text", "lines"):
            yield from self._boxes(field, key)
        elif field.kind == "flag":
            toggle = partial(self._draft.flags.update, {field.name: not value})
            yield Row([Button(field.label, toggle, key, on=value)])
        elif field.kind == "changes":
            yield from self._changes(field, key)
        elif session.handheld:
            yield from self._drop_down(field)
        else:
            labels, show = self._labels(field), partial(self._list, field)
            words = ", ".join(labels[each] for each in self._picked(field)) or "none"
            if field.name == "topic" and len(words) > _SHORT + 8:
                yield from (Remark(words, "gold"), Row([Button("Choose another", show, key)], field.label))
            elif len(field.label) > 14:
                yield from (Remark(field.label), Row([Button(words, show, key)]))
            else:
                yield Row([Button(words, show, key)], field.label)

    def _boxes(self, field: Field, key: str) -> Iterator[Item]:
        handheld, lines = self._session.handheld, self._draft.texts.get(field.name, {})
        short = field.kind == "lines" or isinstance(self._action, Change)
        most = _ONE_LINE if short and handheld else MOST_LETTERS
        if field.kind == "lines":
            for line, nth in enumerate(_NTH[: field.most]):
                write, key = partial(self._write, field, line), next(self._keys) if line else key
                yield TextField(f"{nth} {field.label.lower()}", lines.get(line, ""), write, most, key)
        else:
            label = field.label + ", for you and the referee alone" * (field.private and handheld)
            text, tall = getattr(self._action, field.name), 3 if field.name in ("text", "truth") else 1
            yield TextField(label, text, partial(self._write, field, 0), most, key, lines=tall)

    def _changes(self, field: Field, key: str) -> Iterator[Item]:
        session, changes = self._session, self._draft.changes
        shown = self._shown_changes(self._draft)
        room = len(shown) < field.most
        if session.handheld:
            kinds = {form_id(each): each for each in change_forms(session.view)}
            labels = {"": "Add a change…"} | {name: each.label for name, each in kinds.items()}

            def begin(name: str) -> None:
                if name:
                    self._begin_change(kinds[name])

            yield from [Options("If it succeeds", labels, "", begin, folded=True)] * room
            yield Row([Button(f"{each.words} ✕", partial(changes.remove, each)) for each in shown])
        else:
            yield from (Remark(f"→ {each.words}", "gold") for each in shown)
            drop = [Button("Drop the last", partial(changes.remove, each), "Del") for each in shown[-1:]]
            add = Button("Add a change to the matrix", partial(self._list, field), key, enabled=room)
            yield Row([add, *drop])

    def _shown_changes(self, draft: FormDraft) -> list[AddedChange]:
        return [each for each in draft.changes if self._shows_secrets or not each.private]

    def _drop_down(self, field: Field) -> Iterator[Item]:
        labels, picked, choose = self._labels(field), self._picked(field), partial(self._choose, field)
        if field.kind == "one":
            options = labels if field.least else {"": "None", **labels}
            yield Options(field.label, options, next(iter(picked), ""), choose, folded=True)
        elif len(labels) <= _FEW and all(len(label) <= _SHORT for label in labels.values()):
            yield Row([self._choice(field, each) for each in labels], field.label)
        else:
            rest = {value: label for value, label in labels.items() if value not in picked}
            if room := bool(rest) and len(picked) < field.most:
                yield Options(field.label, {"": "Add one…", **rest}, "", choose, folded=True)
            yield Row([self._choice(field, each) for each in picked], field.label * (not room))

    def _choice_list(self, field: Field) -> Panel:
        labels, close = self._labels(field), partial(self._list, None)
        short = all(len(label) <= _SHORT for label in labels.values())
        page, first = len(_LIST_KEYS) if short else _FEW, (self._session.listing or ("", 0))[1]
        keyed = zip([*labels][first : first + page], _LIST_KEYS, strict=False)
        buttons = [self._choice(field, value, key) for value, key in keyed]
        others = [Button("Clear", partial(self._draft.chosen.update, {field.name: []}), "Del")]
        if len(labels) > page:
            following = first + page if first + page < len(labels) else 0
            others.append(Button("More", partial(self._list, field, following), "→"))
        rows = [Row(buttons)] if short else [Row([each]) for each in buttons]
        return Panel(field.label, rows, Button("Done", close), others, keys={"Esc": close})

    def _change_list(self) -> Panel:
        kinds = zip(change_forms(self._session.own_view), _LIST_KEYS, strict=False)
        buttons = [Button(form.label, partial(self._begin_change, form, key), key) for form, key in kinds]
        back = back_button(partial(self._list, None))
        return Panel("What changes, if it succeeds?", [Row(buttons)], others=[back])

    def _choice(self, field: Field, value: int | str, key: str = "") -> Button:
        picked, several = self._picked(field), field.kind == "some"
        on = value in picked
        place = f"({picked.index(value) + 1}) " if on and several and field.least else ""
        room = on or not several or len(picked) < field.most
        label = place + self._labels(field)[value]
        return Button(label, partial(self._choose, field, value), key, enabled=room, on=on)

    def _labels(self, field: Field) -> dict[int | str, str]:
        return {choice.value: choice.label for choice in field.choices_for(self._action)}

    def _picked(self, field: Field) -> list[int | str]:
        value = getattr(self._action, field.name)
        return list(value) if field.kind == "some" else [value] * bool(value)

    def _list(self, field: Field | None, first: int = 0) -> None:
        self._session.listing, self._session.complaint = (field.name, first) if field else None, ""

    def _write(self, field: Field, line: int, text: str) -> None:
        self._draft.texts.setdefault(field.name, {})[line] = text

    def _choose(self, field: Field, value: int | str) -> None:
        picked = self._picked(field)
        if field.kind == "one":
            self._draft.chosen[field.name] = [value]
            self._list(None)
        else:
            others = [each for each in picked if each != value]
            self._draft.chosen[field.name] = others if value in picked else [*others, value]

    def _confide(self, field: Field) -> None:
        assert isinstance(self._session, SharedSession), "only a shared screen hides a field"
        self._session.focus = Focus(field.label)
        self._session.ask_to_show_secrets()

    def _begin_change(self, form: Form, key: str = "") -> None:
        self._draft.adding = {form_id(form): FormDraft()}
        self._list(None)
        self._session.focus_on_first_box(form, key)

    def _add_change(self) -> None:
        def add() -> None:
            assert parent, "only a change is added to another form"
            (change,) = check_changes(view, (self._form.checked(self._action),))
            if any(each.change == change for each in self._shown_changes(parent)):
                raise Refused("The argument has that change already.")
            parent.changes.append(AddedChange(change, change_words(view, change), self._draft.private))
            parent.adding.clear()

        parent, view = self._parent, self._session.own_view
        self._action = self._draft.action(self._form)
        if not self._goes_to_a_blank_box():
            self._session.attempt(add)

    def _send(self) -> None:
        if not self._goes_to_a_blank_box():
            self._session.send(self._form, self._draft)

    def _goes_to_a_blank_box(self) -> bool:
        """With a keyboard, a box that must be filled in takes the caret, in place of a refusal."""
        action = self._draft.action(self._form)
        for field in () if self._session.handheld else self._form.fields:
            if field.kind == "text" and field.least and not getattr(action, field.name).strip():
                self._session.focus = Focus(field.label)
                return True
        return False
