"""YAML as a tree in which every value is still the text that was typed, and knows its line.

The tree is built from the parser's events, not by `yaml.compose`, which recurses in C and so can be crashed
by deep nesting. That also lets the limits stop a file the moment it passes one.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from battlematrix.content import limits
from battlematrix.content.reader import hash_in_names
from battlematrix.content.reader.problem_list import FileLine, ProblemList
from battlematrix.content.reader.yaml_errors import TOO_DEEP, explain
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import keyword, quoted
from battlematrix.progress import report

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(?:str|int|float|bool|null|seq|map|merge)")


@dataclass(slots=True)
class Scalar:
    file: str
    line: int
    text: str


@dataclass(slots=True)
class Sequence:
    file: str
    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    file: str
    line: int
    entries: dict[str, "Entry"] = field(default_factory=dict)
    """By each key's one spelling."""


Node = Scalar | Sequence | Mapping


class Entry(NamedTuple):
    key: Scalar
    value: Node


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip().lower() in ("", "~", "null")


def compose(text: str, file: str, problems: ProblemList) -> Node:
    """The one document in `text`. Raises Unreadable when there is none to go on with."""
    composer = _Composer(file, problems)
    parser = LOADER(hash_in_names.protect(text))
    try:
        while (event := parser.get_event()) is not None:
            composer.take(event)
            if isinstance(event, yaml.MappingEndEvent) and event.end_mark:
                report("Reading the file", min(1, event.end_mark.index / len(text)))
    except yaml.MarkedYAMLError as error:
        raise explain(error, text) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Unreadable("This cannot be read as YAML.") from None
    finally:
        parser.dispose()
    problems.count_read(FileLine(file), composer.values, composer.letters)
    documents = [document for document in composer.documents if not is_blank(document)]
    if not documents:
        raise Unreadable("The file is empty.")
    if len(documents) > 1:
        problems.add(documents[1], "A second document starts here. A file holds one: remove the '---' line.")
    return documents[0]


class _Anchored(NamedTuple):
    """A node, and what each alias of it costs."""

    node: Node
    values: int
    letters: int
    levels: int


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    anchor: str | None
    line: int
    values_before: int
    letters_before: int
    levels: int = 0
    children: list[Node] = field(default_factory=list)


class _Composer:
    def __init__(self, file: str, problems: ProblemList) -> None:
        self.file = file
        self.problems = problems
        self.documents: list[Node] = []
        self.open = [_Open(None, 1, 0, 0, children=self.documents)]
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.letters = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            self._scalar(event)
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            line = event.start_mark.line + 1
            if event.tag:
                self._check_tag(event.tag, line)
            self._check_nesting(1, line)
            self.open.append(_Open(event.anchor, line, self.values, self.letters))
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            self._close(kind is yaml.MappingEndEvent)
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor, event.start_mark.line + 1)

    def _scalar(self, event: Any) -> None:
        node = Scalar(self.file, event.start_mark.line + 1, hash_in_names.restore(event.value))
        if event.tag:
            self._check_tag(event.tag, node.line)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(node.text), 0)
        self._count(1, len(node.text), node.line)
        self.open[-1].children.append(node)

    def _close(self, is_mapping: bool) -> None:
        done = self.open.pop()
        node = self._mapping(done) if is_mapping else Sequence(self.file, done.line, done.children)
        # A point counts as its two numbers, or the limit on points could never be reached.
        if is_mapping or done.levels or len(done.children) != 2:
            self._count(1, 0, done.line)
        if done.anchor:
            values, letters = self.values - done.values_before, self.letters - done.letters_before
            self.anchors[done.anchor] = _Anchored(node, values, letters, done.levels + 1)
        self._attach(node, done.levels + 1)

    def _alias(self, name: str, line: int) -> None:
        anchored = self.anchors.get(name)
        if anchored is None:
            inside_itself = any(parent.anchor == name for parent in self.open)
            cause = (
                "is inside itself, so its nesting never ends" if inside_itself else "has no anchor above it"
            )
            raise Unreadable(f"The alias {quoted('*' + name)} {cause}.", line)
        self._check_nesting(anchored.levels, line)
        self._count(anchored.values, anchored.letters, line)
        self._attach(anchored.node, anchored.levels)

    def _attach(self, node: Node, levels: int) -> None:
        parent = self.open[-1]
        parent.children.append(node)
        parent.levels = max(parent.levels, levels)

    def _mapping(self, done: _Open) -> Mapping:
        entries: dict[str, Entry] = {}
        for key, value in zip(done.children[::2], done.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.add(key, "A key is a word, and this is a list or a mapping.")
            elif earlier := entries.get(word := keyword(key.text)):
                message = f"The key {quoted(key.text)} is repeated: it is already on line {earlier.key.line}."
                self.problems.add(key, message)
            else:
                entries[word] = Entry(key, value)
        if merge := entries.pop("<<", None):
            for source in merge.value.items if isinstance(merge.value, Sequence) else [merge.value]:
                if isinstance(source, Mapping):
                    for word, entry in source.entries.items():
                        entries.setdefault(word, entry)
                else:
                    self.problems.add(merge.key, "'<<' merges a mapping, or a list of mappings.")
        return Mapping(self.file, done.line, entries)

    def _check_tag(self, tag: str, line: int) -> None:
        if not _PLAIN_TAG.fullmatch(tag):
            tag = quoted(tag.replace("tag:yaml.org,2002:", "!!"))
            message = f"The tag {tag} has no meaning here. Put quotes round text that starts with '!'."
            self.problems.add(FileLine(self.file, line), message)

    def _check_nesting(self, levels: int, line: int) -> None:
        if len(self.open) - 1 + levels > limits.NESTING:
            raise Unreadable(TOO_DEEP, line)

    def _count(self, values: int, letters: int, line: int) -> None:
        self.values += values
        self.letters += letters
        if self.values > limits.VALUES:
            limit = f"{limits.VALUES:,} values"
        elif self.letters > limits.FILE_BYTES:
            limit = f"{limits.FILE_BYTES // 10**6} MB of YAML"
        else:
            return
        raise Unreadable(f"The file is over the limit of {limit}, once aliases are expanded.", line)
