"""The form of each file, worked out from the annotations of its model."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from battlematrix.content import limits
from battlematrix.content.argument_rules import Adviser
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import (
    KEYWORD,
    AtMost,
    Base,
    Example,
    Keys,
    OneOf,
    OneOrMore,
    Within,
    Written,
)
from battlematrix.content.number_parsing import parse_number, parse_whole_number
from battlematrix.content.reader.value_readers import (
    Either,
    Fixed,
    Form,
    Many,
    Named,
    Record,
    Single,
    Unread,
    Words,
)
from battlematrix.content.reader.yaml_tree import Node
from battlematrix.content.rows import Row
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import (
    Army,
    Condition,
    Deployment,
    Feature,
    Hint,
    Objective,
    Post,
    Scenario,
    Side,
    Table,
    UnitEntry,
)
from battlematrix.content.story import Area, Barrier, Character, Role, Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.content.triggers import Trigger, TriggerEffect
from battlematrix.content.word_parsing import (
    keyword,
    listing,
    parse_name,
    parse_yes_or_no,
    quoted,
    suggestion,
)
from battlematrix.disk.upgrade_to_2 import RETIRED_ADVISER_KEYS

Marker = TypeVar("Marker")

Source = Annotated[str, Written(str.strip, "a bundled name or a file")]

_Format = Annotated[int, Within(1)]
_Picture = Annotated[str, Written(str.strip, "a picture file")]
REMOVABLE = ("troops", "weapons", "terrain", "ready_made", "rows")
_Keywords = Annotated[tuple[Annotated[str, KEYWORD], ...], OneOrMore()]
_RowNames = Annotated[tuple[str, ...], Example("a list of the names of rows")]
_Without = Annotated[object, Keys(dict.fromkeys(REMOVABLE, _Keywords) | {"rows": _RowNames})]

# Keys that a file has and the finished model has not, or has in another form.
_FILE_KEYS: dict[type[Model], dict[str, object]] = {
    Scenario: {"format": _Format, "rules": Node},
    Table: {"picture": _Picture},
    Side: {"army": Source, "base": Base},
    Army: {"format": _Format, "rules": Node, "base": Base},
    Ruleset: {"format": _Format, "base": Source, "without": _Without},
    Story: {"format": _Format, "rules": Node, "picture": _Picture},
    StoryRules: {"format": _Format, "base": Source},
    Area: {"table": Source},
    Character: {"army": Source},
}
# Any other mapping is called by its key.
_TITLES: dict[type[Model], str] = {
    Scenario: "the scenario",
    Army: "the army",
    Ruleset: "the ruleset",
    Row: "this row",
    Trigger: "this trigger",
    TriggerEffect: "this effect",
    Side: "this side",
    UnitEntry: "this unit",
    Deployment: "this deployment",
    Post: "this post",
    Feature: "this piece of terrain",
    Objective: "this objective",
    Hint: "this hint",
    Condition: "this condition",
    Story: "the story",
    StoryRules: "the ruleset",
    Role: "this player",
    Area: "this area",
    Character: "this character",
    Barrier: "this barrier",
}
_PLAIN: dict[object, Written] = {
    bool: Written(parse_yes_or_no, "true or false"),
    int: Written(parse_whole_number, "a whole number"),
    float: Written(parse_number, "a number"),
    str: Written(parse_name, "a name"),
}


@cache
def record_of(model: type[Model]) -> Record:
    hints = get_type_hints(model, include_extras=True)
    annotations = {name: hints[name] for name in model.model_fields} | _FILE_KEYS.get(model, {})
    required = [name for name, field in model.model_fields.items() if field.is_required()]
    fields = {name: _form_of(annotation) for name, annotation in annotations.items()}
    return Record(fields, required, _TITLES.get(model, ""), RETIRED_ADVISER_KEYS if model is Adviser else ())


def _form_of(annotation: Any) -> Form:
    markers: list[object] = []
    if get_origin(annotation) is Annotated:
        annotation, *markers = get_args(annotation)
    origin, arguments = get_origin(annotation), get_args(annotation)
    example = _find(Example, markers)

    if annotation == Node:
        return Unread()
    if keys := _find(Keys, markers):
        return Record({key: _form_of(value) for key, value in keys.annotations.items()}, keys.annotations)
    if _find(Written, markers) or annotation in _PLAIN:
        return _single(annotation, markers)
    if origin is Literal:
        return Single(listing(arguments, "or"), _choice(arguments), choices=arguments)
    if origin in (Union, UnionType):
        return Either([_form_of(one) for one in arguments if one is not NoneType], NoneType in arguments)
    if origin is tuple and arguments[-1] is ...:
        what = example.text if example else "a list, with '- ' before each item"
        many = Words if _find(OneOrMore, markers) else Many
        return many(what, _form_of(arguments[0]), _find(AtMost, markers) or AtMost(limits.ITEMS, "items"))
    if origin is tuple:
        what = example.text if example else f"a list of {len(arguments)}"
        return Fixed(what, [_form_of(part) for part in arguments])
    if origin is dict:
        name = Annotated[str, KEYWORD] if arguments[0] is str else arguments[0]
        return Named(_form_of(name), _form_of(arguments[1]))
    return record_of(annotation)


def _single(annotation: object, markers: list[object]) -> Single:
    if one_of := _find(OneOf, markers):
        word = _find(Written, markers) or Written(KEYWORD.parse, f"a {one_of.vocabulary}")
        return Single(word.what, word.parse, vocabulary=one_of.vocabulary)
    written = _find(Written, markers) or _PLAIN[annotation]
    within = _find(Within, markers)
    if within is None and annotation in (int, float):
        within = Within(-limits.NUMBER)
    choices = ("true", "false") if annotation is bool else ()
    return Single(written.what, written.parse, within, may_be_blank=written.may_be_blank, choices=choices)


def _choice(choices: tuple[str, ...]) -> Callable[[str], str]:
    spellings = {keyword(choice): choice for choice in choices}

    def parse(text: str) -> str:
        if keyword(text) not in spellings:
            raise ValueError(f"{quoted(text)} is not one of the choices. {suggestion(text, choices)}")
        return spellings[keyword(text)]

    return parse


def _find(kind: type[Marker], markers: list[object]) -> Marker | None:
    return next((marker for marker in reversed(markers) if isinstance(marker, kind)), None)
