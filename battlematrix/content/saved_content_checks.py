"""Checking that the scenario or story inside a saved game can be played.

It asks only for what the rules cannot do without: numbers in range, whole tables, and names that lead somewhere.
A file's other checks do not apply, since set-up and campaigns make what no file would, and since a check that is
added later must not shut anyone out of an old game.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from battlematrix.content import limits
from battlematrix.content.base_model import Model
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.number_parsing import parse_percentage
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Either, Fixed, Form, Many, Named, Record, Single
from battlematrix.content.ruleset import BUILT_IN_TERRAIN, Rate
from battlematrix.content.scenario import Scenario
from battlematrix.content.story import Story
from battlematrix.content.word_parsing import parse_colour
from battlematrix.progress import in_progress

_Known = Mapping[Vocabulary, Collection[str]]


def first_invalid_field(content: Scenario | Story) -> str | None:
    """The path of the first invalid field, such as `scenario.sides.0.units.2.weapon`, or None."""
    flaw = next(_flaws(record_of(type(content)), content, {}), None)
    return flaw and type(content).__name__.lower() + flaw


def _flaws(form: Form, value: Any, known: _Known) -> Iterator[str]:
    if isinstance(form, Either):
        form = next((one for one in form.forms if isinstance(one, Single) != isinstance(value, tuple)), form)
    if isinstance(value, Scenario):
        known = _words_of(value)
        yield from _in_a_scenario(value)
    elif isinstance(value, Story):
        yield from _in_a_story(value)

    if isinstance(value, Rate):
        if not (0 <= value.dice <= limits.DICE and abs(value.plus) <= limits.INCHES):
            yield ""
    elif isinstance(value, Model | dict | tuple):
        if isinstance(form, Record) and isinstance(value, dict) and value.keys() != form.fields.keys():
            yield ""
            return
        parts = _parts(form, value)
        are_records = isinstance(form, Many) and isinstance(form.item, Record)
        for key, inner, part in in_progress(parts, "Checking the game") if are_records else parts:
            for flaw in _flaws(inner, part, known):
                yield f".{key}{flaw}"
    elif isinstance(form, Single) and value is not None and not _suits(form, value, known):
        yield ""


def _parts(form: Form, value: Any) -> list[tuple[object, Form, Any]]:
    if isinstance(value, Model):
        fields = record_of(type(value)).fields
        usual = type(value).model_fields
        return [(key, fields[key], part) for key, part in vars(value).items() if part != usual[key].default]
    if isinstance(form, Record):
        return [(key, form.fields[key], part) for key, part in value.items()]
    if isinstance(form, Named):
        return [
            each for key, part in value.items() for each in ((key, form.name, key), (key, form.item, part))
        ]
    if isinstance(form, Many):
        return [(place, form.item, part) for place, part in enumerate(value)]
    return [*zip(range(len(value)), form.parts, value, strict=True)] if isinstance(form, Fixed) else []


def _suits(form: Single, value: Any, known: _Known) -> bool:
    if form.within:
        return bool(form.within.least <= value <= form.within.most)
    if form.vocabulary and form.vocabulary in known:
        return value in known[form.vocabulary]
    try:
        return form.parse not in (parse_colour, parse_percentage) or bool(form.parse(value) == value)
    except ValueError:
        return False


def _words_of(scenario: Scenario) -> _Known:
    return {
        "troop type": scenario.rules.troops,
        "weapon": scenario.rules.weapons,
        "kind of terrain": scenario.rules.terrain,
        "built-in kind of terrain": BUILT_IN_TERRAIN,
        "side": [side.id for side in scenario.sides],
    }


def _in_a_scenario(scenario: Scenario) -> Iterator[str]:
    ids = [side.id for side in scenario.sides]
    if not limits.FEWEST_SIDES <= len(ids) <= limits.MOST_SIDES or not _are_seats(ids) or "." in "".join(ids):
        yield ".sides"
    for place, side in enumerate(scenario.sides):
        if len(set(side.deploy)) < 3:
            yield f".sides.{place}.deploy"
    for place, feature in enumerate(scenario.terrain):
        if len(set(feature.area)) < 3 if feature.area else len(set(feature.line)) < 2:
            yield f".terrain.{place}"
    if "0" not in scenario.rules.matrices.morale:
        yield ".rules.matrices.morale"


def _in_a_story(story: Story) -> Iterator[str]:
    players, areas, cast = ([each.id for each in parts] for parts in (story.players, story.areas, story.cast))
    if len(players) < 2 or not _are_seats(players) or story.oldest not in players:
        yield ".players"
    if story.rules.clashes() or (story.rules.topics != "none" and not getattr(story, story.rules.topics)):
        yield ".rules"
    if not {other for area in story.areas for other in area.next_to} <= set(areas):
        yield ".areas"
    for place, each in enumerate(story.cast):
        strangers = {relationship.to for relationship in each.relationships} - set(cast)
        if strangers or each.controller not in ("", *players) or each.area not in ("", *areas):
            yield f".cast.{place}"
    for place, barrier in enumerate(story.barriers):
        ends = barrier.between or ("",) * (barrier.kind == "movement")
        is_personal = barrier.kind in ("anonymity", "mental")
        if not set(ends) <= set(areas) or (is_personal and barrier.around not in cast):
            yield f".barriers.{place}"


def _are_seats(ids: list[str]) -> bool:
    return len(set(ids) - {"", "table", "umpire"}) == len(ids)
