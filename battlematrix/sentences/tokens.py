"""A sentence as a list of words, each in one spelling."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import yaml

from battlematrix.content.bundled_files import DATA
from battlematrix.content.reader.yaml_tree import LOADER
from battlematrix.content.troop_words import fold

_TOKEN = re.compile(
    r"(?P<number>(?:(?<!\S)[+-])?\d{1,6}(?:\.\d+)?)(?P<ordinal>(?:st|nd|rd|th|ere?|eme|e)\b)?"
    r"|(?P<word>[^\W\d_]+(?:'(?:t|ll|re|ve|m|d)\b)?)(?P<owns>'s\b|(?<=s)')?"
    r"|(?P<mark>[,;.:?!\"])"
)
_CONTRACTION = re.compile(r"\b(ca|wo|do|does|did|is|are|was|were|has|have|could|would|dare)nt\b")
_SIGNS = str.maketrans({"″": '"', "”": '"', "’": "'", "−": "-", "&": " and ", "—": ",", "–": "-", "\n": ";"})
_ENDINGS = re.compile(r"(?<=\w{3})(?:ing|ed|ly|e)$")


@dataclass(frozen=True)
class Token:
    text: str
    key: str
    """What names are compared by: a noun's singular, or a number's digits."""
    number: float | None = None
    ordinal: bool = False
    owns: bool = False
    """It ends in 's."""

    @property
    def is_mark(self) -> bool:
        return self.number is None and not self.text[0].isalpha()


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[Token, ...]:
    text = _CONTRACTION.sub(r"\1n't", fold(text.translate(_SIGNS)).replace(" - ", ", "))
    tokens = []
    for match in _TOKEN.finditer(re.sub(r"\b(plus|minus) (?=\d)", lambda m: "+-"[m[1] == "minus"], text)):
        word = match["word"] or match[0]
        number = float(match["number"]) if match["number"] else _number_words().get(word)
        key = singular(word) if number is None else f"{number:g}"
        tokens.append(
            Token(
                word, key, number, bool(match["ordinal"]) or word in word_set("ordinals"), bool(match["owns"])
            )
        )
    return tuple(tokens)


@cache
def _number_words() -> dict[str, int]:
    counted = {
        word: n for name in ("numbers", "ordinals") for n, word in enumerate(_word_file()[name].split(), 1)
    }
    units = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
    roman = {word: n for n in range(2, 40) if len(word := "x" * (n // 10) + units[n % 10]) > 1}
    tens = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
    return counted | roman | tens | {"couple": 2, "dozen": 12}


def singular(word: str) -> str:
    if len(word) <= 2 or word.endswith(("ss", "us")) or word in ("his", "its", "has", "was", "this"):
        return word
    return re.sub(
        r"(?<=[cs]h)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", re.sub(r"(?<=\w\w)men$", "man", word))
    )


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Crude, but the same for `stop`, `stops`, `stopped` and `stopping`."""
    return re.sub(r"(\w)\1$", r"\1", _ENDINGS.sub("", singular(word)))


@cache
def _word_file() -> dict[str, Any]:
    words: dict[str, Any] = yaml.load((DATA / "assets" / "sentence-words.yaml").read_bytes(), LOADER)
    return words


@cache
def word_set(name: str) -> frozenset[str]:
    """A list in `assets/sentence-words.yaml`."""
    return frozenset(_word_file()[name].split())


@cache
def word_table(name: str) -> dict[tuple[str, ...], str]:
    """A table in that file: the keys of each phrase, with what it means."""
    return {
        tuple(token.key for token in tokens_of(phrase)): meaning
        for meaning, phrases in _word_file()[name].items()
        for phrase in phrases.split(",")
    }
