"""Writing a scenario or an army as tidy YAML, from dicts and lists that have the file's own keys."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from yaml.emitter import ScalarAnalysis

from battlematrix.disk.atomic_write import write_whole
from battlematrix.progress import in_progress, report

_FIRST = ("format", "id", "kind", "name", "type")
_LAST = (
    *(
        "terrain",
        "objectives",
        "triggers",
        "sides",
        "hints",
        "units",
        "dummies",
        "dummies_arrive",
        "deployments",
    ),
    *("effects", "area", "line"),
)
_LONG = ("terrain", "units")
_SAVING = "Saving"
_TEXT = (
    "name",
    "briefing",
    "text",
    "unit",
    "players",
    "says",
    "value",
    "feature",
    "holds",
    "lost",
    "revealed",
)
"""Under these keys `No` and `1914` are words, and are quoted so that any reader of YAML sees that."""
_TAG = "tag:yaml.org,2002:"
_PLACES = 4
_BARE = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_UNSEEN = re.compile(r"[\x85\xa0\u200b\u2028\u2029]|```")
"""What `read_text` tidies away or refuses, unless it is written as an escape or in a quoted line."""
_NO_FOLDING = 10**8
_PROSE_WIDTH = 100
_RESOLVE: Any = yaml.resolver.Resolver().resolve


def save_yaml(document: Mapping[str, Any], path: Path, overwrite: bool = False, comment: str = "") -> None:
    """Writes the file atomically. Raises FileExistsError, or another OSError."""
    write_whole(path, yaml_text(document, comment).encode(), overwrite)


def yaml_text(document: Mapping[str, Any], comment: str = "") -> str:
    """A feature or a unit takes one line. Keys set to None are left out, and `comment` heads the file."""
    root = _node(document, "")
    root.flow_style = False
    heading = "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
    return heading + str(yaml.serialize(root, Dumper=Dumper, allow_unicode=True, width=_NO_FOLDING))


class _Verbatim(str):
    """YAML that is ready to write."""


class Dumper(yaml.SafeDumper):
    """Indents a list under its key, and writes text so that it is read back unchanged."""

    def represent_data(self, data: Any) -> Any:
        is_unseen = isinstance(data, str) and _UNSEEN.search(data)
        return _escaped(data) if is_unseen else super().represent_data(data)

    def serialize_node(self, node: Any, parent: Any, index: Any) -> None:
        if isinstance(parent, yaml.SequenceNode) and not parent.flow_style:
            report(_SAVING, index / len(parent.value))
        super().serialize_node(node, parent, index)

    def analyze_scalar(self, scalar: str) -> Any:
        if isinstance(scalar, _Verbatim):
            return ScalarAnalysis(scalar, False, False, True, True, False, False, False)
        return super().analyze_scalar(scalar)

    def write_folded(self, text: str) -> None:
        width, self.best_width = self.best_width, _PROSE_WIDTH
        super().write_folded(text)
        self.best_width = width

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _node(value: Any, key: str) -> Any:
    if isinstance(value, Mapping):
        keys = sorted((name for name in value if value[name] is not None), key=_rank)
        pairs = [(_scalar(name, ""), _node(value[name], name)) for name in keys]
        one_line = key != "sides" and all(_fits_a_line(inner, key == "units") for _, inner in pairs)
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=one_line)
    if isinstance(value, list | tuple):
        if key in ("area", "line") and (points := _plain_points(value)):
            return yaml.ScalarNode(_TAG + "str", _Verbatim(points))
        items = [_node(item, key) for item in (in_progress(value, _SAVING) if key in _LONG else value)]
        one_line = not any(isinstance(item, yaml.MappingNode) for item in items)
        return yaml.SequenceNode(_TAG + "seq", items, flow_style=one_line)
    return _scalar(value, key)


def _plain_points(points: Any) -> str:
    """Points as YAML, or blank unless all are bare numbers. PyYAML would take twenty seconds over a large map."""
    if not all(isinstance(point, list | tuple) and len(point) == 2 for point in points):
        return ""
    typed = [(as_typed(x), as_typed(y)) for x, y in points]
    if not all(_BARE.fullmatch(x) and _BARE.fullmatch(y) for x, y in typed):
        return ""
    return f"[{', '.join(f'[{x}, {y}]' for x, y in typed)}]"


def _rank(key: str) -> int:
    """The sort key of a mapping's keys: identity first, long lists last, and the rest in their order."""
    if key in _FIRST:
        return _FIRST.index(key) - len(_FIRST)
    return 1 + _LAST.index(key) if key in _LAST else 0


def _fits_a_line(node: Any, may_be_mapping: bool) -> bool:
    if isinstance(node, yaml.ScalarNode):
        return node.style is None
    return (may_be_mapping or isinstance(node, yaml.SequenceNode)) and bool(node.flow_style)


def _scalar(value: object, key: str) -> yaml.ScalarNode:
    text = as_typed(value)
    if _UNSEEN.search(text):
        return _escaped(text)
    if key in ("briefing", "text") and len(text) > _PROSE_WIDTH and text == " ".join(text.split()):
        return yaml.ScalarNode(_TAG + "str", text, style=">")
    if isinstance(value, str) and key in _TEXT and not (key == "players" and text.isdigit()):
        return yaml.ScalarNode(_TAG + "str", text, style="|" if "\n" in text else None)
    tag = _RESOLVE(yaml.ScalarNode, text, (True, False))
    plain = text and tag.removeprefix(_TAG) in ("int", "float", "bool", "null")
    return yaml.ScalarNode(tag if plain else _TAG + "str", text)


def _escaped(text: str) -> yaml.ScalarNode:
    written = yaml.safe_dump(text, default_style='"', width=_NO_FOLDING)
    return yaml.ScalarNode(_TAG + "str", _Verbatim(written.rstrip("\n")))


def as_typed(value: object) -> str:
    """A single value, as it stands in a file."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, _PLACES) + 0.0:.{_PLACES}f}".rstrip("0").rstrip(".")
    return str(value)
