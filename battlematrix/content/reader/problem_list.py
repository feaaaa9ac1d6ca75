"""The problems found so far, kept so that all of them can be reported at once, and how much has been read."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NoReturn

from battlematrix.content import limits
from battlematrix.content.base_model import Point
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.word_parsing import quoted, suggestion
from battlematrix.errors import BadFile, Problem, ProblemKind


@dataclass(slots=True)
class Location:
    file: str
    line: int | None


class ProblemList:
    def __init__(self) -> None:
        self.values = self.letters = 0
        self._problems: dict[Problem, None] = {}
        self.encoding_notes: list[str] = []
        self.beyond_ascii: list[tuple[Location, str]] = []
        """Each text that a font may lack characters for."""
        self._reports = 0
        self._mentions: dict[tuple[Vocabulary, str], list[Location]] = {}

    def add(self, place: Location, message: str, kind: ProblemKind = "", at: Point | None = None) -> None:
        self._problems[Problem(place.file, place.line, message.strip(), kind, at)] = None
        # Each use of an alias finds the same problem again, which takes time though it is listed once.
        self._reports += 1
        if len(self._problems) >= limits.PROBLEMS or self._reports >= 10 * limits.PROBLEMS:
            message = "Reading stopped here: there are too many problems to list them all."
            self.stop(Location(place.file, None), message)

    def stop(self, place: Location, message: str) -> NoReturn:
        """Give up at a problem that makes reading on pointless or slow."""
        raise BadFile([*self._in_order(), Problem(place.file, place.line, message)])

    def count_read(self, place: Location, values: int, letters: int) -> None:
        """Counts towards the limits on all the files together, since one may name a hundred others."""
        self.values += values
        self.letters += letters
        if self.values > limits.ALL_VALUES or self.letters > limits.ALL_LETTERS:
            limit = f"{limits.ALL_VALUES:,} values or {limits.ALL_LETTERS // 10**6} MB"
            self.stop(place, f"This takes the files that are read together over the limit of {limit}.")

    def mention(self, vocabulary: Vocabulary, word: str, place: Location) -> None:
        """Note a word that can be checked only when the rest has been read."""
        self._mentions.setdefault((vocabulary, word), []).append(place)

    def mentioned(self, vocabulary: Vocabulary) -> dict[str, list[Location]]:
        return {word: places for (of, word), places in self._mentions.items() if of == vocabulary and places}

    def forget(self, vocabulary: Vocabulary, word: str, in_file: Callable[[str], bool]) -> None:
        """Leaves a word unchecked where those files mention it."""
        places = self._mentions.get((vocabulary, word), [])
        places[:] = [place for place in places if not in_file(place.file)]

    def check_mentions(self, known: Mapping[Vocabulary, Collection[str]]) -> None:
        for (vocabulary, word), places in self._mentions.items():
            if vocabulary in known and word not in known[vocabulary]:
                message = f"{quoted(word)} is not a {vocabulary}. {suggestion(word, known[vocabulary])}"
                for place in places:
                    self.add(place, message)

    def raise_unknown(self, known: Mapping[Vocabulary, Collection[str]]) -> None:
        """Raises for the words that are not known, and for no other problem."""
        unknown = ProblemList()
        unknown._mentions = self._mentions
        unknown.check_mentions(known)
        unknown.raise_any()

    def raise_any(self) -> None:
        if self._problems:
            raise BadFile(self._in_order())

    def _in_order(self) -> list[Problem]:
        files = list(dict.fromkeys(problem.file for problem in self._problems))
        return sorted(self._problems, key=lambda problem: (files.index(problem.file), problem.line or 0))
