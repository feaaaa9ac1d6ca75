"""A form, as data: any front end can draw one, a bot can fill one in, and the rules check an action against it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from battlematrix.battle.arguing.effect_checks import one_line
from battlematrix.errors import Refused

MOST_LETTERS = 400


@dataclass(frozen=True)
class FieldChoice:
    """One value that a field offers."""

    value: str | int
    label: str
    when: str = ""
    """It is on offer only while the field's `after` has this value."""


@dataclass(frozen=True)
class Field:
    """One thing that a form asks for."""

    name: str
    """The attribute of the action that it fills."""
    label: str
    kind: Literal["text", "lines", "one", "some", "flag", "changes"] = "text"
    choices: tuple[FieldChoice, ...] = ()
    least: int = 0
    """How many must be given. `some` keeps the order in which they were picked."""
    most: int = 1
    after: str = ""
    private: bool = False
    in_a_letter: str = ""
    """How a letter asks for it, if not by its label."""

    def choices_for(self, action: Any) -> list[FieldChoice]:
        """The choices that are on offer, given the rest of the action so far."""
        earlier = getattr(action, self.after) if self.after else ""
        return [choice for choice in self.choices if choice.when in ("", earlier)]


@dataclass(frozen=True)
class Form:
    """One thing that a seat may do: an action, and the fields that complete it."""

    label: str
    action: Any
    """With whatever is fixed, and the defaults of its fields."""
    fields: tuple[Field, ...] = ()
    cost: int = 0
    hint: str = ""
    usual: bool = False
    """The thing most often done here."""
    on: bool = False
    private: bool = False
    """That it is on offer at all is a secret."""

    @property
    def argument(self) -> int:
        """The argument on the floor that it is about, if any."""
        return 0 if self.private else int(getattr(self.action, "argument", 0))

    def filled(self, **values: Any) -> Any:
        """The action with these values. A required choice that is left out is the first on offer."""
        action = replace(self.action, **values)
        for field in self.fields:
            if field.kind == "one" and field.least and not getattr(action, field.name):
                choices = field.choices_for(action)
                action = replace(action, **{field.name: choices[0].value}) if choices else action
        return action

    def is_for(self, action: object) -> bool:
        """Whether the action differs from this form's only in the fields that the form asks for."""
        template: Any = self.action
        open_names = {field.name for field in self.fields}
        return type(action) is type(self.action) and all(
            getattr(action, each.name) == getattr(self.action, each.name)
            for each in fields(template)
            if each.name not in open_names
        )

    def checked(self, action: Any) -> Any:
        """The action with its blanks filled and its text tidied, or `Refused` with what is wrong."""
        given = {field.name: getattr(action, field.name) for field in self.fields}
        action = self.filled(**{name: value for name, value in given.items() if value})
        return replace(action, **{field.name: _checked(field, action) for field in self.fields})


def choice_field(
    name: str,
    label: str,
    choices: Iterable[FieldChoice],
    after: str = "",
    needed: bool = True,
    in_a_letter: str = "",
) -> Field:
    """A field that takes one of its choices."""
    return Field(name, label, "one", tuple(choices), int(needed), after=after, in_a_letter=in_a_letter)


def usable_forms(forms: Iterable[Form]) -> list[Form]:
    """The forms less their fields that have no choices, and less the forms that require such a field."""
    kept = []
    for form in forms:
        empty = [field for field in form.fields if field.kind in ("one", "some") and not field.choices]
        if not any(field.least for field in empty):
            others = tuple(field for field in form.fields if field not in empty)
            kept.append(replace(form, fields=others) if empty else form)
    return kept


def match_form(forms: Sequence[Form], action: object, otherwise: str) -> tuple[Form, Any]:
    """The first form that the action fits, and the action as it is then to be taken."""
    refusal = None
    for form in forms:
        if form.is_for(action):
            try:
                return form, form.checked(action)
            except Refused as error:
                refusal = refusal or error
    raise refusal or Refused(otherwise)


def _checked(field: Field, action: Any) -> Any:
    value = getattr(action, field.name)
    if field.kind == "flag":
        return bool(value)
    single = field.kind in ("text", "one")
    if not single and not isinstance(value, tuple | list):
        raise Refused(f"{field.label}: give a list.")
    given = ([value] if value else []) if single else list(value)
    if field.kind in ("text", "lines"):
        if not all(isinstance(text, str) and len(text) <= MOST_LETTERS for text in given):
            raise Refused(f"{field.label}: write at most {MOST_LETTERS} letters.")
        given = list(filter(None, map(one_line, given)))
    elif field.kind != "changes":
        offered = [choice.value for choice in field.choices_for(action)]
        if any(each not in offered or given.count(each) > 1 for each in given):
            raise Refused(f"{field.label}: that is not one of the choices.")
        given = [offered[offered.index(each)] for each in given]
    if not field.least <= len(given) <= field.most:
        span = " to ".join(dict.fromkeys(map(str, (field.least, field.most))))
        wanted = "a few words are needed" if field.kind == "text" else f"choose {span}"
        raise Refused(f"{field.label}: {wanted}.")
    if not single:
        return tuple(given)
    return next(iter(given), "" if field.kind == "text" else value)
