"""Writing a ruleset as the nearest preset and what differs from it."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from battlematrix.content import bundled_files, limits
from battlematrix.content.base_model import Model
from battlematrix.content.files.row_checks import MATRIX_SWITCHES
from battlematrix.content.loading import load_ruleset
from battlematrix.content.reader.schema import REMOVABLE, record_of
from battlematrix.content.reader.value_readers import Either, Form, Many, Named, Record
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
    # Cards and morale rows cannot be taken out of a base, so rules that lack some of each preset's are written in full.
    texts = [
        _dump({"base": name} | _against(rules.but(name=base.name), base))
        for name, base in presets().items()
        if base.cards.keys() <= rules.cards.keys()
        and base.matrices.morale.keys() <= rules.matrices.morale.keys()
    ]
    whole = {key: value for key, value in as_written(rules).items() if key != "name"}
    body = min(texts, key=lambda text: text.count(": ") + text.count(", "), default="") or _dump(whole)
    return _dump({"format": limits.FORMAT, "name": rules.name}) + body


def as_written(model: Model) -> dict[str, Any]:
    """A ruleset, or one part of it, as the dicts and lists of a file."""
    return dict(_whole(record_of(type(model)), model))


def _against(rules: Ruleset, base: Ruleset) -> dict[str, Any]:
    """What a file must say to turn the base into these rules."""
    without = {
        section: [name for name in getattr(base, section) if name not in getattr(rules, section)]
        for section in REMOVABLE
        if section != "rows"
    }
    names = [(row.matrix, row.name) for row in rules.rows]
    without["rows"] = sorted({row.name for row in base.rows if (row.matrix, row.name) not in names})
    kept = [row for row in base.rows if row.name not in without["rows"]]
    # A file's rows go before those of its base, and replace their namesakes.
    own = next(
        count
        for count in range(len(names) + 1)
        if list(rules.rows[count:]) == [row for row in kept if (row.matrix, row.name) not in names[:count]]
    )
    changes = _changes(record_of(Ruleset), rules.but(rows=rules.rows[:own]), base.but(rows=()))
    # Rows of a matrix that is off are taken for a slip, unless their own file turns it off.
    switches = (MATRIX_SWITCHES.get(row.matrix, "") for row in rules.rows[:own])
    changes |= {switch: False for switch in switches if not getattr(rules, switch, True)}
    without = {section: gone for section, gone in without.items() if gone}
    return ({"without": without} if without else {}) | {key: new for key, new in changes.items() if new != {}}


def _changes(form: Form, value: Any, base: Any) -> Any:
    form = _mapping_form(form, value)
    if not isinstance(form, Record | Named) or base is None:
        return _whole(form, value)
    before = {key: old for key, (_, old) in parts_of(form, base).items()}
    return {
        _key(key): _changes(inner, new, before[key]) if key in before else _whole(inner, new)
        for key, (inner, new) in parts_of(form, value).items()
        if key not in before or new != before[key]
    }


def _mapping_form(form: Any, value: object) -> Any:
    """The form of a mapping that may be left out. Any other form is unchanged."""
    return form.forms[0] if isinstance(form, Either) and isinstance(value, Model) else form


def _whole(form: Form | None, value: Any) -> Any:
    form = _mapping_form(form, value)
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
