"""A ruleset as single settings, read, changed and stepped by path. The models' annotations say what there is."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from battlematrix.content.base_model import Model
from battlematrix.content.number_parsing import parse_fixed_rate, parse_length, parse_whole_number
from battlematrix.content.reader.problem_list import ProblemList
from battlematrix.content.reader.schema import record_of
from battlematrix.content.reader.value_readers import Either, Form, Named, Record, Single
from battlematrix.content.reader.yaml_tree import Node, Scalar, Sequence
from battlematrix.content.rows import BANDS
from battlematrix.content.ruleset import Rate, Ruleset
from battlematrix.content.setting_titles import title_of
from battlematrix.content.word_parsing import keyword, nearest, quoted
from battlematrix.errors import BadFile

Keys = tuple[str, ...]

# What things are called and how they are drawn is no rule, and units have their weapons from their armies.
_NOT_SETTINGS = ("name", "ready_made", "symbol", "look", "shape", "weapon")

_PERCENT_STEP = 10


@dataclass(frozen=True)
class Setting:
    path: str
    """Such as `hits` or `matrices.hit.open.short`."""
    title: str
    text: str
    """Its value as a file would write it."""
    choices: tuple[str, ...]
    """For a switch. Empty for a number."""


def settings_of(rules: Ruleset) -> dict[str, Setting]:
    """Every matrix cell, switch and number that can be changed, by path."""
    settings = (_setting(rules, *leaf) for leaf in _leaves((), record_of(Ruleset), rules))
    return {setting.path: setting for setting in settings}


def setting_at(rules: Ruleset, path: str) -> Setting:
    return _setting(rules, *leaf_at(rules, path))


def with_setting(rules: Ruleset, path: str, text: str, strict: bool = True) -> Ruleset:
    """The rules with one setting changed. Raises a ValueError that is fit to show a player.

    Without `strict`, range bands may be out of order: two changes in force may end in either order.
    """
    keys, form, old = leaf_at(rules, path)
    title = title_of(rules, keys)
    value = _read(rules, form, title, text)
    changed: Ruleset = _replaced(rules, keys, Rate(**value) if isinstance(old, Rate) else value)
    if keys[0] == "terrain":
        kind = changed.terrain[keys[1]]
        if keys[2] == "sight" and kind.sight not in _choices(rules, keys, form):
            raise ValueError(f"{title}: a line is clear or blocks, and cannot be {kind.sight}.")
        if keys[2] == "width" and not kind.width:
            raise ValueError(f"{title}: it may be drawn as a line, so it needs a width.")
    if strict and keys[0] == "distances" and keys[1] in BANDS:
        _check_bands(changed)
    return changed


def differences(old: Ruleset, new: Ruleset) -> list[str]:
    """The paths of the settings that both have, with different values."""
    before = {keys: value for keys, _, value in _leaves((), record_of(Ruleset), old)}
    after = _leaves((), record_of(Ruleset), new)
    return [".".join(keys) for keys, _, value in after if before.get(keys, value) != value]


def _check_bands(rules: Ruleset) -> None:
    for nearer, further in pairwise(BANDS):
        near, far = getattr(rules.distances, nearer), getattr(rules.distances, further)
        if near > far:
            band = f"{nearer.capitalize()} range ({near:g})"
            raise ValueError(f"{band} cannot be longer than {further} range ({far:g}).")


def text_of(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Rate):
        if not value.dice:
            return text_of(value.plus)
        plus = ("+" if value.plus > 0 else "") + text_of(value.plus) if value.plus else ""
        return f"{value.dice}d6{plus}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(text_of, value))}]"
    return repr(value + 0).removesuffix(".0") if isinstance(value, float) else str(value)


def parts_of(form: Form, value: Any) -> dict[str, tuple[Form, Any]]:
    """What is inside a mapping: the form and the value at each key."""
    if not isinstance(form, Record | Named):
        return {}
    values = vars(value) if isinstance(value, Model) else value
    return {key: (form.fields[key] if isinstance(form, Record) else form.item, values[key]) for key in values}


def _open_parts(form: Form, value: Any) -> dict[str, tuple[Form, Any]]:
    """The parts that are settings, or have settings inside."""
    parts = parts_of(form, value)
    if not isinstance(value, Model):
        return parts
    if getattr(value, "shape", "area-or-line") != "area-or-line":
        del parts["width"]
    return {
        key: part
        for key, part in parts.items()
        if key not in _NOT_SETTINGS and isinstance(part[0], Single | Either | Record | Named)
    }


def _leaves(keys: Keys, form: Form, value: Any) -> Iterator[tuple[Keys, Form, Any]]:
    if isinstance(form, Single | Either):
        yield keys, form, value
    for key, part in _open_parts(form, value).items():
        yield from _leaves((*keys, key), *part)


def leaf_at(rules: Ruleset, path: str) -> tuple[Keys, Form, Any]:
    """A setting's keys, reader and value. A path cannot just be split: a weapon's name may have a dot in it."""
    spelt = ".".join(keyword(key) for key in path.split("."))
    if found := _follow(spelt + ".", (), record_of(Ruleset), rules):
        return found
    paths = [".".join(keys) for keys, _, _ in _leaves((), record_of(Ruleset), rules)]
    within = (other for other in paths if f".{keyword(other)}".endswith(f".{spelt}"))
    meant = next(within, None) or nearest(path, paths)
    advice = f"Did you mean {quoted(meant)}?" if meant else "Name one such as 'matrices.hit.open.short'."
    raise ValueError(f"There is no rule called {quoted(path)}. {advice}")


def _follow(rest: str, keys: Keys, form: Form, value: Any) -> tuple[Keys, Form, Any] | None:
    if not rest:
        return (keys, form, value) if isinstance(form, Single | Either) else None
    for key, part in _open_parts(form, value).items():
        # Keys are keywords already, but for the underscores in the models' own.
        start = key.replace("_", "-") + "."
        if rest.startswith(start) and (found := _follow(rest[len(start) :], (*keys, key), *part)):
            return found
    return None


def _setting(rules: Ruleset, keys: Keys, form: Form, value: Any) -> Setting:
    return Setting(".".join(keys), title_of(rules, keys), text_of(value), _choices(rules, keys, form))


def _choices(rules: Ruleset, keys: Keys, form: Form) -> tuple[str, ...]:
    if isinstance(form, Either):
        form = form.forms[0]
    if not isinstance(form, Single):
        return ()
    if keys[0] == "terrain" and keys[2] == "sight" and rules.terrain[keys[1]].shape == "line":
        return ("clear", "blocks")
    return form.choices


def _read(rules: Ruleset, form: Form, title: str, text: str) -> Any:
    """Parses a value with the file reader, so that the two cannot disagree."""
    node: Node = Scalar("", 1, text)
    if isinstance(form, Either) and text.strip().startswith("["):
        items = text.strip().removeprefix("[").removesuffix("]").split(",")
        node = Sequence("", 1, [Scalar("", 1, item) for item in items if item.strip()])
    problems = ProblemList()
    try:
        value = form.read(node, title, node, problems)
        problems.check_mentions({"troop type": rules.troops})
        problems.raise_any()
    except BadFile as error:
        raise ValueError(error.problems[0].message) from None
    return value


def _replaced(whole: Any, keys: Keys, value: object) -> Any:
    if not keys:
        return value
    if isinstance(whole, Model):
        return whole.but(**{keys[0]: _replaced(getattr(whole, keys[0]), keys[1:], value)})
    return whole | {keys[0]: _replaced(whole[keys[0]], keys[1:], value)}


def next_value(rules: Ruleset, path: str, direction: int) -> str:
    """The value for a + or − button, as text. Choices wrap round. `with_setting` reports one out of range."""
    setting = setting_at(rules, path)
    if choices := setting.choices:
        place = choices.index(setting.text) if setting.text in choices else -1
        return choices[(place + direction) % len(choices)]
    _, form, value = leaf_at(rules, path)
    if path == "break_point":
        percent = min(100, (value or 0) + direction * _PERCENT_STEP)
        return text_of(percent if percent > 0 else None)
    if isinstance(value, Rate):
        return text_of(Rate(dice=value.dice, plus=_next(value.plus, direction, 1)))
    if isinstance(value, int) and isinstance(form, Single) and form.parse is parse_whole_number:
        return text_of(value + direction)
    if not isinstance(form, Single):
        # A height: below the lowest comes having no top at all.
        height = _next(value or 0, direction, 0.5)
        return text_of(height if height > 0 else None)
    towards = value + direction * 0.001
    return text_of(_next(value, direction, 0.1 if towards < 0.5 else 0.5 if towards < 3 else 1))


def with_more_dice(rules: Ruleset, path: str, more: int) -> str | None:
    """The setting with more or fewer dice, as text. None if it has no dice, or none to lose."""
    _, _, value = leaf_at(rules, path)
    if not isinstance(value, Rate) or is_length(rules, path) or value.dice + more < 0:
        return None
    dice = value.dice + more
    return text_of(Rate(dice=dice, plus=value.plus if dice else max(value.plus, 0)))


def is_length(rules: Ruleset, path: str) -> bool:
    _, form, _ = leaf_at(rules, path)
    return isinstance(form, Single) and form.parse in (parse_length, parse_fixed_rate)


def _next(value: float, direction: int, step: float) -> float:
    """The nearest multiple of `step` beyond the value."""
    steps = round(direction * value / step, 6) // 1 + 1
    return round(direction * steps * step, 6)
