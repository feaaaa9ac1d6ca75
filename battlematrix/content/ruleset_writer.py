"""Writing a ruleset as the nearest preset and what differs from it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from battlematrix.content import bundled_files, limits
from battlematrix.content.base_model import Model
from battlematrix.content.loading import load_ruleset
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Form, Many, Named, Record
from battlematrix.content.rule_settings import parts_of, text_of
from battlematrix.content.ruleset import Rate, Ruleset
from battlematrix.content.yaml_writer import Dumper
from battlematrix.disk.atomic_write import write_whole


@cache
def presets() -> dict[str, Ruleset]:
    return {name: load_ruleset(path) for name, path in bundled_files.bundled("rulesets").items()}


def save_ruleset(rules: Ruleset, path: Path, overwrite: bool = False) -> None:
    """Writes the file atomically. Raises FileExistsError, or another OSError."""
    write_whole(path, ruleset_text(rules).encode(), overwrite)


def ruleset_text(rules: Ruleset) -> str:
    form = record_of(Ruleset)
    # Nothing can be taken out of a base, so rules that lack something of every preset are written in full.
    texts = [
        _dump({"base": name} | _changes(form, rules.but(name=base.name), base))
        for name, base in presets().items()
        if _has_all(form, rules, base)
    ]
    whole = {key: _whole(*part) for key, part in parts_of(form, rules).items() if key != "name"}
    body = min(texts, key=lambda text: text.count(": "), default="") or _dump(whole)
    return _dump({"format": limits.FORMAT, "name": rules.name}) + body


def _has_all(form: Form, value: Any, base: Any) -> bool:
    parts = parts_of(form, value)
    return all(key in parts and _has_all(*parts[key], old) for key, (_, old) in parts_of(form, base).items())


def _changes(form: Form, value: Any, base: Any) -> Any:
    if not isinstance(form, Record | Named):
        return _whole(form, value)
    before = {key: old for key, (_, old) in parts_of(form, base).items()}
    return {
        _key(key): _changes(inner, new, before[key]) if key in before else _whole(inner, new)
        for key, (inner, new) in parts_of(form, value).items()
        if key not in before or new != before[key]
    }


def _whole(form: Form | None, value: Any) -> Any:
    if isinstance(form, Record | Named):
        parts = parts_of(form, value)
        return {_key(key): _whole(*part) for key, part in parts.items() if not _goes_unsaid(value, key)}
    if isinstance(value, tuple):
        return [_whole(form.item if isinstance(form, Many) else None, item) for item in value]
    if isinstance(value, Rate):
        value = text_of(value) if value.dice else value.plus
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return "none" if value is None and form and "none" in form.what else value


def _goes_unsaid(whole: object, key: str) -> bool:
    """Whether a value is left out. Defaults are, except a shape: terrain without one may look like a misspelling."""
    if not isinstance(whole, Model) or key == "shape":
        return False
    return bool(getattr(whole, key) == type(whole).model_fields[key].default)


def _key(key: str) -> str | int:
    """Morale rows read better without quotes."""
    return int(key) if re.fullmatch(r"0|[1-9][0-9]*", key) else key


def _dump(mapping: dict[str, Any]) -> str:
    """The innermost mappings each take one line, as in the presets."""
    return "".join(
        yaml.dump(
            {key: value},
            Dumper=Dumper,
            default_flow_style=None if isinstance(value, dict | list) else False,
            allow_unicode=True,
            sort_keys=False,
            width=1000,
        )
        for key, value in mapping.items()
    )
