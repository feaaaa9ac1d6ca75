"""The next value of a rule setting, up or down, for the + and − buttons."""

from battlematrix.content.number_parsing import parse_fixed_rate, parse_length, parse_whole_number
from battlematrix.content.reader.value_readers import Single
from battlematrix.content.rule_settings import leaf_at, setting_at, text_of
from battlematrix.content.ruleset import Rate, Ruleset

_PERCENT = 10


def next_value(rules: Ruleset, path: str, direction: int) -> str:
    """The next value, as text. Choices wrap round. A number may leave its range, which `with_setting` reports."""
    setting = setting_at(rules, path)
    if choices := setting.choices:
        place = choices.index(setting.text) if setting.text in choices else -1
        return choices[(place + direction) % len(choices)]
    _, form, value = leaf_at(rules, path)
    if path == "break_point":
        percent = min(100, (value or 0) + direction * _PERCENT)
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
