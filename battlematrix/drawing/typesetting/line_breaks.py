"""Wrapping and shortening text in any script, given a way to measure it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator

from battlematrix.drawing.typesetting import MARKS, is_plain
from battlematrix.drawing.typesetting.direction import is_right_to_left

Measure = Callable[[str], float]

_IDEOGRAPH = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_OPENING = "(\\[“‘（「『【《〈〔［"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ\u3099\u309a\ufe00-\ufe0f"
_CLOSING = f" ,.:;!?)\\]”’…、。，．：；！？）」』】》〉〕］・ー々{_SMALL_KANA}"
_BREAK = f"(?<=[ \u200b])|(?:(?<={_IDEOGRAPH})|(?={_IDEOGRAPH}))(?<![{_OPENING}])(?![{_CLOSING}])"
_LONG = 128
_LEADING_VOWELS = "เแโใไເແໂໃໄ"
_TRAILING_VOWELS = "ะาำະາຳ"


def words_of(text: str) -> list[str]:
    """The pieces between which a line may end. Each keeps its space. Chinese and Japanese need none."""
    return [word for word in re.split("(?<= )" if is_plain(text) else _BREAK, text) if word]


def wrapped(paragraph: str, width: float, measure: Measure, indent: float = 0) -> list[str]:
    """Its lines. One that would run the other way by itself begins with a mark of the paragraph's direction."""
    lines, used = [""], indent
    for word in words_of(paragraph):
        parts = [word] if measure(word.rstrip(" ")) <= width else _letters(word)
        for part in parts:
            if (lines[-1] or used) and part != " " and used + measure(part.rstrip(" ")) > width:
                lines.append("")
                used = 0
            lines[-1] += part
            used += measure(part)
    backwards = is_right_to_left(paragraph)
    return [MARKS[backwards] * (is_right_to_left(line) != backwards) + line.rstrip(" ") for line in lines]


def shortened(text: str, width: float, measure: Measure) -> str:
    """As much of it as fits, with an ellipsis if that is not all."""
    # Measuring is slow, and only the start of a long text can matter.
    enough = _LONG
    while enough < len(text) and measure(text[:enough]) <= width:
        enough *= 2
    if enough >= len(text) and measure(text) <= width:
        return text
    # What is cut off may be what gave the line its direction.
    mark = "" if is_plain(text) else MARKS[is_right_to_left(text)]
    fits = bisect_right(range(1, min(enough, len(text))), width, key=lambda n: measure(f"{mark}{text[:n]}…"))
    while fits and is_joined(text, fits):
        fits -= 1
    return f"{mark}{text[:fits].rstrip()}…"


def is_joined(text: str, place: int) -> bool:
    """Whether the characters on each side of a place make one letter or syllable, and must not be parted."""
    if not 0 < place < len(text):
        return False
    before, after = text[place - 1], text[place]
    virama = unicodedata.combining(before) == 9 and after.isalpha()
    vowel = before in _LEADING_VOWELS or after in _TRAILING_VOWELS
    return unicodedata.category(after)[0] == "M" or "\u200d" in (before, after) or virama or vowel


def _letters(word: str) -> Iterator[str]:
    start = 0
    for end in range(1, len(word) + 1):
        if not is_joined(word, end):
            yield word[start:end]
            start = end
