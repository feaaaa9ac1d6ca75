"""YAML as a tree in which every value is still the text that was typed, and knows its line.

The tree is built from the parser's events, not by `yaml.compose`, which recurses in C and so can be crashed
by deep nesting. That also lets the limits stop a file the moment it passes one.
"""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from battlematrix.content import limits
from battlematrix.content.reader import yaml_comment_guard
from battlematrix.content.reader.problem_list import Location, ProblemList
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import keyword, quoted
from battlematrix.progress import report

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(?:str|int|float|bool|null|seq|map|merge)")

TOO_DEEP = f"This is deeper than the limit of {limits.NESTING} levels of nesting."

_QUOTE_IT = "Put quotes round text that"
_STOPPED = "Reading stopped here, so there may be other problems."
_LINE_UP = "Check that it lines up with the lines round it"

# The parser's words (they differ between the C and the Python parser), ours, and whether the fault
# is where the construct began rather than where the parser gave up.
_CAUSES = (
    (r"quoted scalar.*(end of stream|document)", "A quote is opened here and never closed.", True),
    (r"escape|hexdecimal", "A backslash between double quotes is an escape. Use single quotes.", False),
    (r"flow sequence", "The '[' here lacks its ']', or a comma between two of its items.", True),
    (r"flow mapping", "The '{' here lacks its '}', or a comma between two of its keys.", True),
    (r"simple key", "A key needs a colon and a space after it.", True),
    (
        r"mapping values are not allowed",
        f"A colon is out of place. {_QUOTE_IT} contains ': ', or check the indentation here and the "
        "colon on the line above.",
        False,
    ),
    (r"start any token|alias|anchor|a tag|block scalar", f"{_QUOTE_IT} starts with a symbol.", False),
    (r"block (mapping|collection|sequence)", f"{_LINE_UP}, and that nothing follows a closing quote.", False),
    (r"document start", f"{_LINE_UP}.", False),
)


@dataclass(slots=True)
class Scalar(Location):
    text: str


@dataclass(slots=True)
class Sequence(Location):
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping(Location):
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
    parser = LOADER(yaml_comment_guard.protect(text))
    try:
        while (event := parser.get_event()) is not None:
            composer.take(event)
            if isinstance(event, yaml.MappingEndEvent) and event.end_mark:
                report("Reading the file", min(1, event.end_mark.index / len(text)))
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Unreadable("This cannot be read as YAML.") from None
    finally:
        parser.dispose()
    problems.count_read(Location(file, None), composer.values, composer.letters)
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
        node = Scalar(self.file, event.start_mark.line + 1, yaml_comment_guard.restore(event.value))
        if event.tag:
            self._check_tag(event.tag, node.line)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, 1, len(node.text), 0)
        if not node.text.isascii():
            self.problems.beyond_ascii.append((node, node.text))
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
            cause = "has no anchor above it"
            if any(parent.anchor == name for parent in self.open):
                cause = "is inside itself, so its nesting never ends"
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

    def _check_tag(self, tag: str, line: int | None) -> None:
        if not _PLAIN_TAG.fullmatch(tag):
            tag = quoted(tag.replace("tag:yaml.org,2002:", "!!"))
            message = f"The tag {tag} has no meaning here. Put quotes round text that starts with '!'."
            self.problems.add(Location(self.file, line), message)

    def _check_nesting(self, levels: int, line: int) -> None:
        if len(self.open) - 1 + levels > limits.NESTING:
            raise Unreadable(TOO_DEEP, line)

    def _count(self, values: int, letters: int, line: int | None) -> None:
        self.values += values
        self.letters += letters
        if self.values > limits.VALUES:
            limit = f"{limits.VALUES:,} values"
        elif self.letters > limits.FILE_BYTES:
            limit = f"{limits.FILE_BYTES // 10**6} MB of YAML"
        else:
            return
        raise Unreadable(f"The file is over the limit of {limit}, once aliases are expanded.", line)


def _explain(error: yaml.MarkedYAMLError, text: str) -> Unreadable:
    """What the parser's complaint means, for someone who typed the file by hand."""
    lines = text.rstrip("\n").split("\n")
    stopped = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else stopped
    if re.match(r"[ -]*\t", lines[stopped - 1]) or "'\\t'" in str(error.problem):
        cause = "This line is indented with a tab. YAML allows only spaces there."
        return Unreadable(f"{cause} {_STOPPED}", stopped)
    complaint = " ".join(filter(None, (error.context, error.problem)))
    if "nesting" in complaint:  # The parser looks ahead, and can reach its own limit before we see ours.
        return Unreadable(TOO_DEEP, stopped)
    for pattern, cause, at_beginning in _CAUSES:
        if re.search(pattern, complaint):
            line = began if at_beginning else stopped
            return Unreadable(f"This is not valid YAML. {cause} {_STOPPED}", line)
    return Unreadable(f"This is not valid YAML: {complaint}. {_STOPPED}", stopped)
