"""Words as people type them: keywords in any case, names, and the word that was probably meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from battlematrix.content import limits

_JOINS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_BREAKS = re.compile(r" *[\t-\r\x85\u2028\u2029]\s*")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
NOT = "not "
_LONGEST_QUOTE = 60
_LONGEST_LISTING = 20


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """The one spelling of a keyword: `High Wall` and `high_wall` are both `high-wall`."""
    return _JOINS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold())


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence to follow a complaint about `word`: the choice probably meant, or else all of them."""
    choices = list(choices)
    if meant := nearest(word, choices):
        return f"Did you mean {quoted(meant)}?"
    if not choices:
        return ""
    if len(choices) > _LONGEST_LISTING:
        choices[_LONGEST_LISTING:] = ["others"]
    return f"Choose from {listing(choices)}."


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    spellings = {keyword(choice): choice for choice in choices}
    matches = difflib.get_close_matches(keyword(word[: limits.NAME_LETTERS]), spellings, 1, likeness)
    return spellings[matches[0]] if matches else None


def listing(words: Iterable[str], last_joint: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def quoted(text: str) -> str:
    """Typed text, made short and safe enough to repeat in a message."""
    more = "..." if len(text) > _LONGEST_QUOTE else ""
    return f"'{_one_line(text[:_LONGEST_QUOTE])}{more}'"


def parse_name(text: str) -> str:
    if len(text) > limits.NAME_LETTERS:
        raise ValueError(f"{quoted(text)} is longer than the limit of {limits.NAME_LETTERS} characters.")
    # Accents are joined to their letters, as fonts draw them best, and as other files will spell them.
    if name := unicodedata.normalize("NFC", _one_line(text)).replace("\xa0", " "):
        return name
    raise ValueError("it is blank.")


def as_name(text: object, longest: int = limits.NAME_LETTERS) -> str:
    """Any text, cleaned up for use as a name. Blank if nothing is left of it."""
    try:
        return parse_name(str(text or "")[:longest])
    except ValueError:
        return ""


def parse_keyword(text: str) -> str:
    return keyword(parse_name(text))


def parse_trait(text: str) -> str:
    word = parse_keyword(text)
    if word == "not" or word.startswith("not-"):
        raise ValueError(f"{quoted(text)} cannot be a trait, since rows use 'not' for troops that lack one.")
    if "," in word:
        raise ValueError(f"{quoted(text)} cannot be a trait, since it has a comma in it.")
    return word


def parse_fit(text: str) -> str:
    """A trait, a troop type or a weapon, or `not` one."""
    word = parse_keyword(text)
    return NOT + parse_trait(word[len(NOT) :]) if word.startswith("not-") else parse_trait(word)


def parse_prose(text: str) -> str:
    return unicodedata.normalize("NFC", _CONTROLS.sub("", text)).replace("\t", " ").strip()


def parse_yes_or_no(text: str) -> bool:
    answer = _YES_OR_NO.get(keyword(text))
    if answer is None:
        raise ValueError(f"{quoted(text)} is neither true nor false.")
    return answer


def parse_colour(text: str) -> str:
    if match := re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower()):
        return f"#{match[1]}"
    raise ValueError(f'{quoted(text)} is not a colour. Write one such as "#e8643c", in quotes.')


def _one_line(text: str) -> str:
    return _CONTROLS.sub("", _BREAKS.sub(" ", text)).strip()
