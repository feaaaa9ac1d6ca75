"""A mapping that has been read, but not yet given its defaults, checked as a whole and frozen."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from battlematrix.content.base_model import Point
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.yaml_tree import Entry
from battlematrix.content.word_parsing import listing, quoted
from battlematrix.errors import ProblemKind


@dataclass
class RawRecord:
    """A value of None was left blank or is already reported as wrong, so checks pass over it."""

    title: str
    place: Location
    problems: ProblemList
    required: Collection[str] = ()
    values: dict[str, Any] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    """Where each value was typed, the one to take effect last coming last."""

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def parts(self, key: str) -> list["RawRecord"]:
        """The readable mappings in the list, or the mapping of names, at `key`."""
        value = self.get(key) or ()
        parts = value.values.values() if isinstance(value, RawRecord) else value
        return [part for part in parts if part is not None]

    def fill(self, key: str, default: Any) -> None:
        if self.get(key) is None:
            self.values[key] = default

    def where(self, *keys: str) -> Location:
        """The line of whichever of these keys was given last."""
        given = [entry.key for key, entry in self.entries.items() if key in keys]
        return given[-1] if given else self.place

    def report(self, message: str, *keys: str, kind: ProblemKind = "") -> None:
        """Adds a problem at the line of these keys, or else at the mapping's own."""
        self.problems.add(self.where(*keys), message, kind)

    def reject(self, key: str, cause: str, kind: ProblemKind = "", at: Point | None = None) -> None:
        """Adds a problem with one value, at its line and under its key."""
        self.problems.add(self.where(key), f"{key}: {cause}", kind, at)

    def override(self, changes: "RawRecord") -> None:
        """Mappings are changed key by key, to any depth. Anything else is replaced."""
        self.place = changes.place
        for key, value in changes.values.items():
            if isinstance(value, RawRecord) and isinstance(self.get(key), RawRecord):
                self.values[key].override(value)
            else:
                self.values[key] = value
        for key, entry in changes.entries.items():
            self.entries.pop(key, None)
            self.entries[key] = entry

    def missing(self) -> list[str]:
        return [key for key in self.required if key not in self.values]

    def check_complete(self) -> None:
        if missing := self.missing():
            verb = "is" if len(missing) == 1 else "are"
            self.report(f"{listing(map(quoted, missing))} {verb} missing from {self.title}.")
        for value in self.values.values():
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, RawRecord):
                    part.check_complete()

    def plain(self) -> dict[str, Any]:
        """The values as a model takes them."""
        return {key: _plain(value) for key, value in self.values.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.plain() if isinstance(value, RawRecord) else value
