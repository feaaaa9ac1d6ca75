"""Numbers of men and stands, as people type them in a spreadsheet."""

import re
import unicodedata
from fractions import Fraction

_ABOUT = re.compile(r"^(?:c\.?|ca\.?|approx\.?|about|[~≈'+])\s*|\s*(?:[*?+]|\[\w+\])$")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?(?!\d|e[-+]?\d)")
_PLAIN = re.compile(r"\d{1,12}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?(?!\d)")
_DATE = re.compile(r"\d+([-/.])\d+\1\d+|\d+:\d\d")


def parse_count(text: str) -> tuple[Fraction, str] | None:
    """The number that a cell starts with, and whatever follows it. `1.200` and `1,200` are both 1200."""
    plain = _ABOUT.sub("", unicodedata.normalize("NFKC", text).casefold())
    if match := _GROUPED.match(plain):
        number = Fraction(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
    elif (match := _PLAIN.match(plain)) and not _DATE.match(plain):
        number = Fraction(match[0].replace(",", "."))
    else:
        return None
    return number, plain[match.end() :].strip()
