"""The forms that a value can take in a file. Each reads a node, or reports why not and gives None."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from battlematrix.content import limits
from battlematrix.content.field_annotations import AtMost, Vocabulary, Within
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.reader.raw_record import RawRecord
from battlematrix.content.reader.yaml_tree import Entry, Mapping, Node, Scalar, Sequence, is_blank
from battlematrix.content.word_parsing import keyword, listing, nearest, quoted, suggestion
from battlematrix.progress import in_progress

CHECKING = "Checking the file"


class Form:
    what: str
    """Completes "should be ..."."""
    takes: type | tuple[type, ...] = (Scalar, Sequence, Mapping)
    blank_is_empty = False

    def read(self, node: Node, key: str, place: Location, problems: ProblemList) -> Any:
        """`place` is the line of the key, or of the item in a list."""
        if self.blank_is_empty and is_blank(node):
            node = (Sequence if self.takes is Sequence else Mapping)(node.file, node.line)
        if isinstance(node, self.takes):
            return self._read(node, key, place, problems)
        return self._refuse(node, key, place, problems)

    def _read(self, node: Any, key: str, place: Location, problems: ProblemList) -> Any:
        return node

    def _refuse(self, node: Node, key: str, place: Location, problems: ProblemList) -> None:
        if isinstance(node, Scalar):
            found = quoted(node.text) if node.text.strip() else "blank"
        else:
            found = f"a list of {len(node.items)}" if isinstance(node, Sequence) else "a mapping of keys"
        problems.add(place, f"{key}: this should be {self.what}, not {found}.")


class Unread(Form):
    """The node itself, for a key whose meaning another module decides."""

    what = "anything"


@dataclass
class Single(Form):
    what: str
    parse: Callable[[str], Any]
    within: Within | None = None
    vocabulary: Vocabulary | None = None
    may_be_blank: bool = False
    choices: tuple[str, ...] = ()
    """Every value, where there are only a few."""
    takes = Scalar

    def _read(self, node: Scalar, key: str, place: Location, problems: ProblemList) -> Any:
        if not node.text.strip() and not self.may_be_blank:
            return self._refuse(node, key, place, problems)
        try:
            value = self.parse(node.text)
            if self.within and not self.within.least <= value <= self.within.most:
                raise ValueError(f"{quoted(node.text)} is {_outside(value, self.within)}.")
        except ValueError as error:
            problems.add(node, f"{key}: {error}")
            return None
        if self.vocabulary:
            problems.mention(self.vocabulary, value, node)
        return value


def _outside(value: float, within: Within) -> str:
    if value < within.least:
        return f"too small: the least is {within.least:,}"
    if within.limit:
        return f"over the limit of {within.most:,} {within.limit}"
    return f"too large: the most is {within.most:,}"


@dataclass
class Fixed(Form):
    """A list of so many values, such as a point."""

    what: str
    parts: list[Form]
    takes = Sequence

    def _read(self, node: Sequence, key: str, place: Location, problems: ProblemList) -> Any:
        if len(node.items) != len(self.parts):
            return self._refuse(node, key, place, problems)
        parts = zip(self.parts, node.items, strict=True)
        values = tuple([part.read(item, key, item, problems) for part, item in parts])
        return None if None in values else values


@dataclass
class Many(Form):
    """A list of mappings keeps its good ones, for their own checks. Any other list is all or nothing."""

    what: str
    item: Form
    limit: AtMost
    takes = Sequence
    blank_is_empty = True

    def _read(self, node: Sequence, key: str, place: Location, problems: ProblemList) -> Any:
        if (number := len(node.items)) > self.limit.most:
            limit = f"{self.limit.most:,} {self.limit.noun}"
            problems.add(place, f"{key}: {number:,} is over the limit of {limit}.")
            return None
        if isinstance(self.item, Record):
            return [self.item.read(item, key, item, problems) for item in in_progress(node.items, CHECKING)]
        values = [self.item.read(item, key, item, problems) for item in node.items]
        return None if None in values else tuple(values)


class Words(Many):
    """A list of words. Without brackets, commas part them."""

    def read(self, node: Node, key: str, place: Location, problems: ProblemList) -> Any:
        if isinstance(node, Scalar) and not is_blank(node):
            words: list[Node] = [
                Scalar(node.file, node.line, word) for word in node.text.split(",") if word.strip()
            ]
            node = Sequence(node.file, node.line, words)
        read = super().read(node, key, place, problems)
        return read and tuple(dict.fromkeys(read))


class Either(Form):
    """One of several forms, told apart by whether a value, a list or a mapping is given."""

    def __init__(self, forms: list[Form], may_be_none: bool) -> None:
        self.forms = forms
        self.may_be_none = may_be_none
        self.what = listing((form.what for form in forms), "or")

    def read(self, node: Node, key: str, place: Location, problems: ProblemList) -> Any:
        blank = is_blank(node)
        if self.may_be_none and (blank or self._says_none(node)):
            return None
        for form in self.forms:
            if isinstance(form, Many) if blank else isinstance(node, form.takes):
                return form.read(node, key, place, problems)
        return self._refuse(node, key, place, problems)

    def _says_none(self, node: Node) -> bool:
        """Only in place of a number: as a word, `none` may be one of the choices."""
        numeric = all(isinstance(form, Single) and form.within for form in self.forms)
        return numeric and isinstance(node, Scalar) and keyword(node.text) == "none"


@dataclass(eq=False)
class Record(Form):
    """A mapping whose keys are known. What is missing is found later, after defaults and overrides."""

    fields: dict[str, Form]
    required: Collection[str]
    title: str = ""
    retired: Collection[str] = ()
    """Keys that old files may have. They are ignored."""
    takes = Mapping

    def __post_init__(self) -> None:
        self.what = f"a mapping with keys such as {listing(list(self.fields)[:2])}"
        self._spellings = {keyword(name): name for name in self.fields}

    def _read(self, node: Mapping, key: str, place: Location, problems: ProblemList) -> RawRecord:
        draft = RawRecord(self.title or quoted(key), place, problems, self.required)
        for word, entry in node.entries.items():
            if name := self._spellings.get(word):
                draft.values[name] = self.fields[name].read(entry.value, name, entry.key, problems)
                draft.entries[name] = entry
            elif word not in map(keyword, self.retired):
                self._unknown(entry, draft, problems)
        return draft

    def _unknown(self, entry: Entry, draft: RawRecord, problems: ProblemList) -> None:
        typed, colon, _ = entry.key.text.partition(":")
        advice = "Put a space after the colon." if colon else suggestion(typed, self.fields)
        problems.add(entry.key, f"Unknown key {quoted(entry.key.text)} in {draft.title}. {advice}")
        # One slip is one problem: the key that was meant is not reported missing as well.
        if meant := nearest(typed, self.fields):
            draft.values.setdefault(meant, None)


@dataclass
class Named(Form):
    """A mapping whose keys the writer chooses, such as the weapons of a ruleset."""

    name: Form
    item: Form
    what = "a mapping of names"
    takes = Mapping
    blank_is_empty = True

    def _read(self, node: Mapping, key: str, place: Location, problems: ProblemList) -> RawRecord:
        if len(node.entries) > limits.ITEMS:
            problems.stop(place, f"{key}: this is over the limit of {limits.ITEMS} entries.")
        draft = RawRecord(quoted(key), place, problems)
        for entry in in_progress(list(node.entries.values()), CHECKING):
            name = self.name.read(entry.key, key, entry.key, problems)
            if earlier := draft.entries.get(name):
                message = f"The key {quoted(name)} is repeated: it is already on line {earlier.key.line}."
                problems.add(entry.key, message)
            elif name is not None:
                draft.values[name] = self.item.read(entry.value, name, entry.key, problems)
                draft.entries[name] = entry
        return draft
