"""Numbers, lengths and rates as people type them. Each ValueError here is fit to show a player."""

import math
import re

from battlematrix.content import limits
from battlematrix.content.word_parsing import quoted

_INCHES_IN = {
    **dict.fromkeys(("", '"', "in", "ins", "inch", "inches"), 1),
    **dict.fromkeys(("'", "ft", "foot", "feet"), 12),
    "mm": 1 / 25.4,
    "cm": 1 / 2.54,
    "m": 1 / 0.0254,
}
# What word processors and phones put in place of plain quotes, minus signs and spaces.
_PLAIN = str.maketrans("″”“′’‘−–\xa0\u202f\u2009", "\"\"\"'''--   ")
_PLAIN |= {full_width: full_width - 0xFEE0 for full_width in range(0xFF01, 0xFF5F)}
_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_NUMBER = re.compile(rf"[-+]?{_DECIMAL}")
_BARE = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})?")
_NOT_FINITE = re.compile(r"[-+]?\.?(?:inf|infinity|nan|∞)")
_LENGTH = re.compile(rf"([-+]?{_DECIMAL}) *([a-z\"']*)")
_FRACTION = re.compile(r"(?:([0-9]+) +)?([0-9]+)/([1-9][0-9]*) *(?:\"|in|ins|inch|inches)?")
_FEET_AND_INCHES = re.compile(rf"([0-9]+) *(?:'|ft|foot|feet) *({_DECIMAL}) *(?:\"|in|ins|inch|inches)?")
_DICE = re.compile(r"([0-9]*) *d *([0-9]+) *(?:([-+]) *([0-9.].*))?")
_LONGEST = 60


def parse_number(text: str) -> float:
    return _number(text, _plain(text))


def parse_whole_number(text: str) -> int:
    number = parse_number(text)
    if not number.is_integer():
        raise ValueError(f"{quoted(text)} is not a whole number.")
    return int(number)


def parse_length(text: str) -> float:
    """Inches, from `6`, `6"`, `6ft`, `180cm`, `40mm`, `3/4in`, `4ft 6in` and the like."""
    if _BARE.fullmatch(text):  # Nearly all are, and a map may have 400,000.
        return float(text)
    plain = _plain(text)
    if (match := _LENGTH.fullmatch(plain)) and match[2] in _INCHES_IN:
        inches = float(match[1]) * _INCHES_IN[match[2]]
    elif match := _FEET_AND_INCHES.fullmatch(plain):
        inches = int(match[1]) * 12 + float(match[2])
    elif match := _FRACTION.fullmatch(plain):
        inches = int(match[1] or 0) + int(match[2]) / int(match[3])
    else:
        raise _not_a("length", text, "Write inches, or a length such as 6ft, 180cm or 40mm.")
    # Rounded, so that 180cm and 1800mm are the same edge of the table.
    return round(_finite(text, inches), 9)


def parse_degrees(text: str) -> float:
    return _number(text, re.sub(r" *(?:°|º|deg|degrees)$", "", _plain(text))) % 360


def parse_percentage(text: str) -> str:
    """The name of a morale row: a whole percentage, without its sign."""
    digits = _plain(text).removesuffix("%").rstrip()
    if not re.fullmatch(r"[0-9]+", digits) or int(digits) > 100:
        raise ValueError(f"{quoted(text)} is not a whole percentage from 0 to 100.")
    return str(int(digits))


def parse_break_point(text: str) -> int | None:
    """A percentage of losses, or None for `none`."""
    if _plain(text) in ("none", "null", "off", "no", "false"):
        return None
    if percent := int(parse_percentage(text)):
        return percent
    raise ValueError("a unit cannot break with no losses. Write none, or a percentage such as 50.")


def parse_rate(text: str) -> dict[str, float]:
    """The fields of a `Rate`, from `6`, `15cm`, `4d6` or `1d6+2`."""
    match = _DICE.fullmatch(_plain(text))
    try:
        plus = parse_length(match[4] or "0") if match else parse_length(text)
    except ValueError:
        raise _not_a("rate", text, "Write inches or dice, such as 6, 1d6+2 or 4d6.") from None
    dice = int(match[1] or 1) if match else 0
    if match and match[2] != "6":
        raise ValueError(f"{quoted(text)} cannot be rolled: every die in the game is a d6.")
    if match and match[3] == "-":
        plus = -plus
    if dice > limits.DICE or abs(plus) > limits.INCHES:
        raise ValueError(
            f"{quoted(text)} is over the limit of {limits.DICE} dice or {limits.INCHES:,} inches."
        )
    if 6 * dice + plus < 0:
        raise ValueError(f"{quoted(text)} is less than nothing.")
    return {"dice": dice, "plus": plus}


def parse_fixed_rate(text: str) -> dict[str, float]:
    rate = parse_rate(text)
    if rate["dice"]:
        raise ValueError(f"{quoted(text)} has dice, and a fixed rate is a length, such as 6.")
    return rate


def _plain(text: str) -> str:
    text = text.strip()
    if len(text) > _LONGEST:
        raise ValueError(f"{quoted(text)} is too long to be a number.")
    if not text.isascii():
        text = text.translate(_PLAIN)
    return text.lower().replace("''", '"')


def _number(text: str, plain: str) -> float:
    if not _NUMBER.fullmatch(plain):
        raise _not_a("number", text)
    return _finite(text, float(plain))


def _finite(text: str, number: float) -> float:
    if not math.isfinite(number):
        raise ValueError(f"{quoted(text)} is not a finite number.")
    return number


def _not_a(thing: str, text: str, advice: str = "") -> ValueError:
    if _NOT_FINITE.fullmatch(_plain(text)):
        return ValueError(f"{quoted(text)} is not a finite number.")
    if re.search(r"[0-9],[0-9]", text):
        advice = "Write decimals with a point, as in 1.5, and thousands without a comma."
    return ValueError(f"{quoted(text)} is not a {thing}. {advice}".strip())
