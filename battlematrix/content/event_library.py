"""The library of events: ready-made arguments that come with the program, and are in no ruleset or saved game."""

from collections.abc import Mapping
from functools import cache
from typing import get_args

from battlematrix.content.argument_rules import Group, ReadyMade
from battlematrix.content.bundled_files import DATA
from battlematrix.content.field_annotations import KEYWORD
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Named, Single
from battlematrix.content.reader.yaml_tree import compose
from battlematrix.progress import in_progress

_DESCRIPTION = ("group", "troops", "terrain", "needs", "opposite")


@cache
def bundled_events() -> dict[str, ReadyMade]:
    """Each group is a file, with the form of a ruleset's `ready_made`."""
    form, events = Named(Single(KEYWORD.what, KEYWORD.parse), record_of(ReadyMade)), dict[str, ReadyMade]()
    for group in in_progress(get_args(Group), "Reading the events"):
        path, problems = DATA / "assets" / "events" / f"{group}.yaml", ProblemList()
        root = compose(path.read_text(encoding="utf-8"), str(path), problems)
        read = form.read(root, group, root, problems)
        problems.raise_any()
        events |= {key: ReadyMade(group=group, **fields) for key, fields in read.plain().items()}
    return events


def with_bundled(own: Mapping[str, ReadyMade]) -> dict[str, ReadyMade]:
    """One with the key of a bundled event replaces it, but keeps its ways of being said and its description."""
    events = dict(bundled_events())
    for key, event in own.items():
        if old := events.get(key):
            kept = {name: getattr(event, name) or getattr(old, name) for name in _DESCRIPTION}
            event = event.but(said_as=(*old.said_as, *event.said_as), **kept)
        events[key] = event
    return events
