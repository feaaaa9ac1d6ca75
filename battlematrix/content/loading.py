"""Loading a bundled name or a path. Each function gives a model, or raises `BadFile` with every problem."""

from contextlib import suppress
from pathlib import Path
from typing import cast

from battlematrix.content import bundled_files
from battlematrix.content.files.army_file import read_army
from battlematrix.content.files.file_effect_checks import check_rule_changes
from battlematrix.content.files.ruleset_file import read_ruleset, vocabularies
from battlematrix.content.files.scenario_file import read_scenario
from battlematrix.content.files.story_file import check_story, check_story_rules, read_story, read_story_rules
from battlematrix.content.files.trait_checks import check_traits
from battlematrix.content.reader.file_lookup import (
    ARMY,
    KINDS,
    RULESET,
    SCENARIO,
    STORY,
    STORY_RULES,
    Document,
    FileKind,
    open_document,
)
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Army, Scenario
from battlematrix.content.story import Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.disk.gc_tuning import fewer_collections
from battlematrix.errors import BadFile


def load_scenario(source: str | Path) -> Scenario:
    """Loads a scenario with its armies and rules, and fills every default."""
    return cast(Scenario, _load(source, (SCENARIO,)))


def load_army(source: str | Path) -> Army:
    return cast(Army, _load(source, (ARMY,)))


def load_ruleset(source: str | Path) -> Ruleset:
    return cast(Ruleset, _load(source, (RULESET,)))


def load_rules_of(source: str | Path) -> Ruleset:
    """A ruleset, or the one that a scenario is played under."""
    loaded = cast(Ruleset | Scenario, _load(source, (RULESET, SCENARIO)))
    return loaded.rules if isinstance(loaded, Scenario) else loaded


def load_story(source: str | Path) -> Story:
    return cast(Story, _load(source, (STORY,)))


def load_playable(source: str | Path) -> Scenario | Story:
    return cast(Scenario | Story, _load(source, (SCENARIO, STORY)))


def load_any(source: str | Path) -> Scenario | Army | Ruleset | Story | StoryRules:
    """Loads a file of any kind, telling which from its keys."""
    return cast(Scenario | Army | Ruleset | Story | StoryRules, _load(source, KINDS))


def encoding_notes(source: str | Path) -> list[str]:
    """A note for the file, and for each that it names, if it is not in UTF-8. Detection may have misread it."""
    return list(dict.fromkeys(_read_again(source).encoding_notes))


def texts_beyond_ascii(source: str | Path) -> list[tuple[Location, str]]:
    """Those in the file, and in each that it names."""
    return _read_again(source).beyond_ascii


def _read_again(source: str | Path) -> ProblemList:
    problems = ProblemList()
    if Path(source).parent not in bundled_files.FOLDERS:
        with suppress(BadFile), fewer_collections():
            if document := open_document(str(source), KINDS, problems):
                _read(document)
    return problems


def _load(source: str | Path, kinds: tuple[FileKind, ...]) -> object:
    with fewer_collections():
        return _finished(source, kinds, ProblemList())


def _finished(source: str | Path, kinds: tuple[FileKind, ...], problems: ProblemList) -> object:
    document = open_document(str(source), kinds, problems)
    draft = _read(document) if document else None
    if draft:
        draft.check_complete()
    problems.raise_any()
    assert document and draft, "nothing is left unread without a problem"
    model = document.kind.model.model_validate(draft.plain())
    if isinstance(model, Ruleset):
        check_rule_changes(draft, model)
    elif isinstance(model, Scenario):
        for owner in (draft, draft.get("rules"), *draft.parts("sides")):
            check_rule_changes(owner, model.rules)
    elif isinstance(model, Story):
        check_story(draft, model)
    elif isinstance(model, StoryRules):
        check_story_rules(draft, model)
    problems.raise_any()
    return model


def _read(document: Document) -> RawRecord | None:
    if document.kind is SCENARIO:
        return read_scenario(document)
    if document.kind is ARMY:
        return read_army(document)
    if document.kind is STORY:
        return read_story(document, _finished)
    if document.kind is STORY_RULES:
        return read_story_rules(document)
    rules = read_ruleset(document)
    document.draft.problems.check_mentions(vocabularies(rules))
    check_traits(document.draft.problems, rules)
    return rules
