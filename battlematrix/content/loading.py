"""The way in: a bundled name or a path gives a finished model, or `BadFile` with every problem."""

from pathlib import Path
from typing import cast

from battlematrix.content.files.army import read_army
from battlematrix.content.files.effects import check_rule_changes
from battlematrix.content.files.ruleset import read_ruleset, vocabularies
from battlematrix.content.files.scenario import read_scenario
from battlematrix.content.files.story import check_story, check_story_rules, read_story, read_story_rules
from battlematrix.content.reader.draft import Draft
from battlematrix.content.reader.findings import Findings
from battlematrix.content.reader.sources import (
    ARMY,
    KINDS,
    RULESET,
    SCENARIO,
    STORY,
    STORY_RULES,
    Document,
    Kind,
    open_document,
)
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Army, Scenario
from battlematrix.content.story import Story
from battlematrix.content.story_rules import StoryRules
from battlematrix.disk.bulk import in_bulk


def load_scenario(source: str | Path) -> Scenario:
    """Complete in itself: its armies and rules are read in and every default is filled."""
    return cast(Scenario, _load(source, (SCENARIO,)))


def load_army(source: str | Path) -> Army:
    return cast(Army, _load(source, (ARMY,)))


def load_ruleset(source: str | Path) -> Ruleset:
    return cast(Ruleset, _load(source, (RULESET,)))


def load_story(source: str | Path) -> Story:
    return cast(Story, _load(source, (STORY,)))


def load_playable(source: str | Path) -> Scenario | Story:
    return cast(Scenario | Story, _load(source, (SCENARIO, STORY)))


def load_any(source: str | Path) -> Scenario | Army | Ruleset | Story | StoryRules:
    """Whichever kind the file's keys show it to be."""
    return cast(Scenario | Army | Ruleset | Story | StoryRules, _load(source, KINDS))


def _load(source: str | Path, kinds: tuple[Kind, ...]) -> object:
    with in_bulk():
        return _finished(source, kinds, Findings())


def _finished(source: str | Path, kinds: tuple[Kind, ...], findings: Findings) -> object:
    document = open_document(str(source), kinds, findings)
    draft = _read(document, findings) if document else None
    if draft:
        draft.check_complete(findings)
    findings.raise_any()
    assert document and draft, "nothing is left unread without a problem"
    model = document.kind.model.model_validate(draft.plain())
    if isinstance(model, Ruleset):
        check_rule_changes(draft, model, findings)
    elif isinstance(model, Scenario):
        check_rule_changes(draft.get("rules"), model.rules, findings)
    elif isinstance(model, Story):
        check_story(draft, model, findings)
    elif isinstance(model, StoryRules):
        check_story_rules(draft, model, findings)
    findings.raise_any()
    return model


def _read(document: Document, findings: Findings) -> Draft | None:
    if document.kind is SCENARIO:
        return read_scenario(document, findings)
    if document.kind is ARMY:
        return read_army(document, findings)
    if document.kind is STORY:
        return read_story(document, findings, _finished)
    if document.kind is STORY_RULES:
        return read_story_rules(document, findings)
    rules = read_ruleset(document, findings)
    findings.check_mentions(vocabularies(rules))
    return rules
