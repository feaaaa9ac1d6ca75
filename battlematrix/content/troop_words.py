"""What the words in an army list's cell mean, from `assets/troop-words.yaml` and from the user."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import yaml

from battlematrix.content.bundled_files import DATA, DEFAULT_RULES
from battlematrix.content.reader.yaml_tree import LOADER
from battlematrix.content.ruleset_writer import presets
from battlematrix.content.word_parsing import keyword, quoted, suggestion

_WORD = re.compile(r"[^\W\d_]+(?:'s\b)?|\d+|[✓✔☑√✅☐]")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|ere?|eme|e|x)\b")
_GERMAN_ENDINGS = ("e", "n", "en", "er")
_LONGEST_PHRASE = 5
_SHORTEST_PART = 3
_MOST_LETTERS = 200


@dataclass(frozen=True)
class Term:
    """The meaning of a word or phrase. The data file describes each field."""

    type: str = ""
    rank: int = 0
    firm: bool = False
    weapon: str = ""
    usual: str = ""
    as_gun: str = ""
    vague: bool = False
    period: str = ""
    doubt: bool = False
    role: str = ""
    alone: bool = False


class Reading(NamedTuple):
    """The terms that were found in a cell, and the words that were not."""

    terms: tuple[Term, ...]
    unknown: tuple[str, ...]

    def has(self, role: str) -> bool:
        return any(term.role == role for term in self.terms)

    @property
    def type(self) -> str:
        return max(self.terms, key=lambda term: (bool(term.type), term.rank), default=Term()).type

    @property
    def clear(self) -> bool:
        """Whether every word is known, and none is doubtful."""
        return not self.unknown and not any(term.doubt for term in self.terms)

    @property
    def has_rival_types(self) -> bool:
        top = max((term.rank for term in self.terms), default=0)
        return len({term.type for term in self.terms if term.type and (term.firm or term.rank == top)}) > 1

    def weapons(self, troop_type: str) -> list[str]:
        """The weapons that the cell gives such troops, likeliest first."""
        has_gun = troop_type in ("artillery", "vehicle")
        named = [
            (troop_type == "artillery" and term.as_gun) or term.weapon for term in self.terms if term.weapon
        ]
        modern = [term.as_gun for term in self.terms if troop_type == "artillery"]
        usual = [term.usual for term in self.terms if term.type == troop_type]
        borrowed = [term.usual for term in self.terms if not has_gun]
        found = next(filter(any, (named, modern, usual, borrowed)), [])
        return sorted(dict.fromkeys(filter(None, found)), key=lambda weapon: weapon == "hand-to-hand")


class Vocabulary:
    def __init__(self, meanings: Mapping[str, str] | None = None) -> None:
        """`meanings` are the user's, by word or phrase. Raises ValueError for one that means nothing."""
        self._numbers = {word.casefold(): text for word, text in (meanings or {}).items() if text.isdecimal()}
        self._own = {_key(word): _parse_meaning(text) for word, text in (meanings or {}).items()}
        self._terms = _bundled_terms() | self._own
        self._forms = _bundled_forms() | _forms(self._own)
        self._readings: dict[str, Reading] = {}
        self._compound = cache(self._split_compound)

    def number_for(self, text: str) -> str:
        """The number that the user says a cell means, or else the cell itself."""
        return self._numbers.get(text.casefold(), text)

    def is_defined_by_user(self, text: str) -> bool:
        return bool(self._own) and _key(text) in self._own

    def read(self, text: str) -> Reading:
        if text not in self._readings:
            self._readings[text] = self._read(text)
        return self._readings[text]

    def _read(self, text: str) -> Reading:
        if whole := self._terms.get(_key(text)):
            return Reading((whole,), ())
        words, terms, unknown = _words(text), list[Term](), list[str]()
        singulars = list(map(_singular, words))
        while words:
            for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
                if term := self._forms.get("".join(singulars[:length])):
                    terms.append(term)
                    break
            else:
                parts = self._compound(words[0])
                terms += parts
                unknown += [] if parts or words[0].isdecimal() else [words[0]]
            del words[:length], singulars[:length]
        return Reading(_without_attached_troops(tuple(terms)), tuple(unknown))

    def _split_compound(self, word: str) -> list[Term]:
        """A word such as Panzerabwehrkanone as its known parts, or else nothing."""
        if not 2 * _SHORTEST_PART + 1 < len(word) < 40:
            return []
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            if first := self._forms.get(_singular(word[:cut])):
                last = self._forms.get(_singular(word[cut:]))
                if rest := [last] if last else self._compound(word[cut:]):
                    return [first, *rest]
        return []


def _without_attached_troops(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """`Rifles with mortars` are infantry, with a note. `Infantry with muskets` keep all their words."""
    cut = next((place for place, term in enumerate(terms) if term.role == "with"), len(terms))
    main, attached = Reading(terms[:cut], ()), Reading(terms[cut:], ())
    if main.type in ("infantry", "cavalry") and attached.type in ("artillery", "vehicle", "aircraft"):
        return (*main.terms, Term(doubt=True))
    return terms


def is_blank(text: str) -> bool:
    return text.casefold() in ("", "-", "--", "–", "—", "n/a", "na", "null", "nan")


def _parse_meaning(text: str) -> Term:
    """`cavalry bow`, `leader`, `skip` and the like, as a term that outranks the bundled ones."""
    rules = presets()[DEFAULT_RULES]
    choices = {
        **dict.fromkeys(rules.troops, "type"),
        **dict.fromkeys(rules.weapons, "weapon"),
        **dict.fromkeys(("leader", "skip", "yes", "no"), "role"),
    }
    rest, fields = keyword(text.replace(",", " ")), dict[str, str]()
    if rest == "ignore" or rest.isdecimal():
        return Term()
    while word := next((each for each in choices if f"{rest}-".startswith(f"{each}-")), None):
        if choices[word] in fields:
            raise ValueError(f"{quoted(text)} has more than one {choices[word]}.")
        fields[choices[word]], rest = word, rest[len(word) + 1 :]
    if rest or not fields:
        raise ValueError(f"{quoted(text)} is not a meaning. {suggestion(rest, [*choices, 'ignore'])}")
    rank = 9 if "type" in fields else 0
    return Term(fields.get("type", ""), rank, weapon=fields.get("weapon", ""), role=fields.get("role", ""))


@cache
def _bundled_terms() -> dict[str, Term]:
    return dict(bundled_entries())


@cache
def _bundled_forms() -> dict[str, Term]:
    return _forms(_bundled_terms())


def _forms(terms: Mapping[str, Term]) -> dict[str, Term]:
    """The terms that may be part of a cell, also under their German endings."""
    plain = {key: term for key, term in terms.items() if not term.alone}
    stems = {re.sub("y$", "ie", key): term for key, term in plain.items() if len(key) > _SHORTEST_PART}
    return {stem + ending: term for stem, term in stems.items() for ending in _GERMAN_ENDINGS} | plain


def bundled_entries() -> Iterable[tuple[str, Term]]:
    for group in yaml.load((DATA / "assets" / "troop-words.yaml").read_bytes(), LOADER):
        phrases = group.pop("words").split(",")
        yield from ((_key(phrase), Term(**group)) for phrase in phrases)


def fold(text: str) -> str:
    """In lower case and without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l").replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str) -> list[str]:
    return _WORD.findall(_ORDINAL.sub("", fold(text[:_MOST_LETTERS]).replace("&", " and ")))


def _key(text: str) -> str:
    """The one spelling of a phrase: `Machine-Guns` and `machine gun` are both `machinegun`."""
    return "".join(map(_singular, _words(text))) or text.strip()


@lru_cache(maxsize=10_000)
def _singular(word: str) -> str:
    if len(word) <= _SHORTEST_PART:
        return word
    return re.sub(r"(?<![s'])s$", "", re.sub(r"ies?$", "y", re.sub(r"men$", "man", word)))
