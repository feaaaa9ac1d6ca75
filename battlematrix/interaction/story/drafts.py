"""What a seat has begun and not yet sent, as plain data that is kept beside the saved game."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any

from battlematrix.story.actions import Argue, Change, Plead
from battlematrix.story.forms.form import Field, Form
from battlematrix.story.view import StoryView

_SENT_KEPT = 20
"""How many of a seat's sent forms an undo can give back."""


@dataclass
class AddedChange:
    change: Change
    words: str
    private: bool = False
    """It was added behind the curtain of a shared screen."""


@dataclass
class FormDraft:
    """A form as far as it has been filled in. Its dicts are by the names of the form's fields."""

    texts: dict[str, dict[int, str]] = field(default_factory=dict)
    """By line, within each field."""
    chosen: dict[str, list[int | str]] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)
    changes: list[AddedChange] = field(default_factory=list)
    adding: dict[str, "FormDraft"] = field(default_factory=dict)
    """The change that is being filled in, if any, by the `form_id` of its form."""
    private: bool = False
    """It has been open behind the curtain of a shared screen."""

    @property
    def begun(self) -> bool:
        typed = any(text.strip() for lines in self.texts.values() for text in lines.values())
        return any((typed, self.chosen, any(self.flags.values()), self.changes, self.private))

    def action(self, form: Form) -> Any:
        """The form's action with these values. A choice that is no longer on offer is left out."""
        values: dict[str, Any] = {}
        for each in form.fields:
            values[each.name] = self._value(each, form.filled(**values), getattr(form.action, each.name))
        return form.filled(**values)

    def _value(self, asked: Field, so_far: Any, default: Any) -> Any:
        lines = self.texts.get(asked.name, {})
        match asked.kind:
            case "text":
                return lines.get(0, default)
            case "lines":
                return tuple(text for _, text in sorted(lines.items()) if text.strip())
            case "flag":
                return self.flags.get(asked.name, default)
            case "changes":
                return tuple(dict.fromkeys(each.change for each in self.changes))
        offered = [choice.value for choice in asked.choices_for(so_far)]
        chosen = self.chosen.get(asked.name, default if asked.kind == "some" else [default])
        kept = tuple(each for each in chosen if each in offered)
        return kept if asked.kind == "some" else next(iter(kept), type(default)())


@dataclass
class DiceDraft:
    """A roll of real dice, as far as it has been keyed in, and the argument that the next die is for."""

    number: int
    """That of the view which it was begun in. Any step ends it."""
    faces: tuple[int, ...]
    by: str
    words: str
    wins_on: str


@dataclass
class StoryDrafts:
    """All of one seat's drafts at one kind of screen."""

    forms: dict[str, FormDraft] = field(default_factory=dict)
    """By `question_id`."""
    open: str = ""
    """The question whose form is on screen."""
    sent: dict[int, tuple[str, FormDraft]] = field(default_factory=dict)
    """Each with its question, by the number that its action quoted."""
    dice: DiceDraft | None = None

    def put_aside(self) -> None:
        """Closes the open form. What it holds comes back when it is next opened."""
        self.forms = {question: draft for question, draft in self.forms.items() if draft.begun}
        self.open = ""

    def mark_sent(self, number: int) -> None:
        """Closes the open form, and keeps what it held in case its action is undone."""
        if (draft := self.forms.pop(self.open, None)) and draft.begun:
            self.sent = dict([*self.sent.items(), (number, (self.open, draft))][-_SENT_KEPT:])
        self.open = ""

    def give_back(self, number: int) -> None:
        """Makes a sent form a draft again."""
        question, draft = self.sent.pop(number)
        self.forms[question] = draft


def form_id(form: Form) -> str:
    """What tells a form from the others on offer: its action's fixed values, and the fields that it requires."""
    asked = {each.name for each in form.fields}
    names = (each.name for each in dataclasses.fields(form.action) if each.name not in asked)
    fixed = [f"{name}={value}" for name in names if (value := getattr(form.action, name))]
    required = [f"{each.name}:{each.kind}" for each in form.fields if each.least]
    return " ".join((type(form.action).__name__, *fixed, *required))


def question_id(view: StoryView, form: Form) -> str:
    """What a draft answers: a form, and the hearing, conflict or argument that it is filled in for."""
    stage, action = view.stage, form.action
    replies = isinstance(action, Plead) or (
        isinstance(action, Argue) and action.kind in ("counter", "response")
    )
    argument = view.floor[0].number if replies and view.floor else 0
    conflict = stage.disputes[0].argument if stage.disputes else 0
    return f"{form_id(form)} / {stage.hearing} {conflict} {argument} {stage.point}"
