"""Finding where a scenario or a ruleset names its troop types, weapons, kinds of terrain, sides and traits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battlematrix.content.base_model import Model
from battlematrix.content.effect_kinds import NAMES, kind_named
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.reader.value_readers import Either, Fixed, Form, Many, Named, Record, Single
from battlematrix.content.word_parsing import NOT

SECTIONS: dict[Vocabulary, str] = {"troop type": "troops", "weapon": "weapons", "kind of terrain": "terrain"}
"""The part of a ruleset that defines each vocabulary."""


class Mention(NamedTuple):
    vocabulary: Vocabulary
    word: str
    owner: str
    """The name of the nearest thing round it that has one."""


def mentions(form: Form, value: Any, owner: str = "") -> Iterator[Mention]:
    """`value` is a model, or the dicts and lists that one is made from."""
    value = vars(value) if isinstance(value, Model) else value
    if isinstance(form, Either):
        for each in form.forms:
            yield from mentions(each, value, owner)
    elif isinstance(form, Single) and form.vocabulary and value and isinstance(value, str):
        yield Mention(form.vocabulary, value.removeprefix(NOT), owner)
    elif isinstance(form, Many) and isinstance(value, list | tuple) and not isinstance(form.item, Fixed):
        for item in value:
            yield from mentions(form.item, item, owner)
    elif isinstance(form, Named) and isinstance(value, dict):
        for name, item in value.items():
            yield from mentions(form.item, item, name)
    elif isinstance(form, Record) and isinstance(value, dict):
        owner = value.get("name") or owner
        for key in value.keys() & form.fields.keys():
            yield from mentions(form.fields[key], value[key], owner)
        is_effect = value.get("kind") in NAMES and value.get("what")
        if is_effect and (vocabulary := kind_named(value["kind"]).vocabulary(value["what"])):
            yield Mention(vocabulary, value["what"], owner)


def users_of(form: Form, value: Any, section: str, name: str) -> list[str]:
    """The names of whatever uses one troop type, weapon or kind of terrain."""
    found = (each for each in mentions(form, value) if each.word == name)
    return sorted({each.owner for each in found if SECTIONS.get(each.vocabulary) == section})
