"""Scores a sentence against the ways of saying each event: by meaning if there is a model, and by words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import yaml
from rapidfuzz import fuzz, process

from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.bundled_files import DATA
from battlematrix.content.reader.yaml_tree import LOADER
from battlematrix.sentences.sentence_model import Progress, SentenceModel, Vectors
from battlematrix.sentences.tokens import stem, tokens_of, word_set

TROOPS = "the troops"
"""Stands for any troops, so that their names do not sway the meaning."""
CHATTER = ""
"""The key of talk that is no argument."""

_SLOT = re.compile(r"TARGET|OTHER|^[Ww]e\b")
_LIKENESS = 80
_BY_WORDS, _BY_CENTRE = 0.25, 0.3
"""With a model, the shares of a score that come from shared words, and from the middle of an event's phrases."""
_NEAREST = (0.6, 0.25, 0.15)
"""The weights of an event's nearest phrases."""
_RIDGE, _PAIR = 1.0, 0.5


class Match(NamedTuple):
    score: float
    target_leads: bool
    """Whether, in the nearest way of saying it that begins with troops, they are those that it falls on."""


@cache
def _chatter() -> list[str]:
    phrases: list[str] = yaml.load((DATA / "assets" / "chatter.yaml").read_bytes(), LOADER)
    return phrases


class Index:
    def __init__(
        self,
        events: Mapping[str, ReadyMade],
        model: SentenceModel | None,
        progress: Progress = lambda share: None,
    ) -> None:
        ways = {key: (each.name, each.says, *each.said_as) for key, each in events.items()} | {
            CHATTER: _chatter()
        }
        phrases = [phrase for each in ways.values() for phrase in each]
        texts = [_SLOT.sub(TROOPS, phrase).replace("troops's", "troops'").lower() for phrase in phrases]
        self._keys, self._model = list(ways), model
        # A row for each event, holding the numbers of its phrases, filled out with -1.
        sizes = [len(each) for each in ways.values()]
        self._rows = np.full((len(sizes), max(*sizes, 3)), -1)
        self._rows[np.arange(self._rows.shape[1]) < np.array(sizes)[:, None]] = np.arange(len(phrases))
        self._leads = np.array([bool(_SLOT.match(each)) for each in phrases] + [False])
        self._target_leads = np.array([each.startswith("TARGET") for each in phrases] + [False])
        self._words = sorted({token.text for text in texts for token in tokens_of(text)})
        self._stems = set(map(stem, self._words))
        self._index_words(texts, np.repeat(np.arange(len(sizes)), sizes).tolist())
        if model:
            self._index_meanings(model.kept_vectors(texts, progress), sizes)

    def _index_words(self, texts: list[str], events: Sequence[int]) -> None:
        """A term weighs more for being in few events."""
        terms = [_terms(text) for text in texts]
        spread = Counter(
            term for term, _ in {(term, e) for each, e in zip(terms, events, strict=True) for term in each}
        )
        self._rarest = math.log(1 + len(self._keys))
        self._weights = {term: math.log((1 + len(self._keys)) / count) for term, count in spread.items()}
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for number, each in enumerate(terms):
            for term, weight in self._weighed(each).items():
                self._postings[term][number] = weight

    def _weighed(self, terms: set[str]) -> dict[str, float]:
        weights = {
            term: self._weights.get(term, self._rarest * (" " not in term)) * (_PAIR if " " in term else 1)
            for term in terms
        }
        length = math.hypot(*weights.values()) or 1
        return {term: weight / length for term, weight in weights.items()}

    def _index_meanings(self, vectors: Vectors, sizes: list[int]) -> None:
        """Stretches the directions that tell events apart, by shrinking those in which one event's phrases vary."""
        self._middle = vectors.mean(axis=0)
        groups = np.split(vectors, np.cumsum(sizes)[:-1])
        within = np.concatenate([each - each.mean(axis=0) for each in groups[:-1]])
        spreads, axes = np.linalg.eigh(within.T @ within)
        self._stretch = axes / np.sqrt(spreads + _RIDGE * spreads.mean())
        self._vectors = self._stretched(vectors)
        centres = np.array([each.mean(axis=0) for each in np.split(self._vectors, np.cumsum(sizes)[:-1])])
        self._centres = centres / np.linalg.norm(centres, axis=1, keepdims=True)

    def _stretched(self, vectors: Vectors) -> Vectors:
        moved: Vectors = (vectors - self._middle) @ self._stretch
        moved /= np.linalg.norm(moved, axis=1, keepdims=True)
        return moved

    def is_word(self, word: str) -> bool:
        """Whether the library uses it."""
        return stem(word) in self._stems

    def is_english(self, word: str) -> bool:
        return self.is_word(word) or bool(self._model and self._model.knows(word))

    def corrected(self, word: str) -> str:
        """The library's word that it is a misspelling of, or else itself."""
        if len(word) < 4 or not word.isalpha() or self.is_english(word):
            return word
        near = process.extract(word, self._words, scorer=fuzz.ratio, score_cutoff=_LIKENESS)
        swapped = [each for each in self._words if each[0] == word[0] and sorted(each) == sorted(word)]
        return next(iter((*swapped, *(each for each, _, _ in near if each[0] == word[0]))), word)

    def matches(self, wordings: Sequence[str]) -> dict[str, Match]:
        """By key, for one thing that is worded in one or more ways."""
        likes = np.zeros(len(self._leads))
        for wording in wordings:
            for term, weight in self._weighed(_terms(wording)).items():
                for number, other in self._postings.get(term, {}).items():
                    likes[number] += weight * other / len(wordings)
        if self._model:
            vector = self._stretched(self._model.vectors(wordings)).mean(axis=0)
            vector /= np.linalg.norm(vector)
            likes[:-1] = _BY_WORDS * likes[:-1] + (1 - _BY_WORDS) * (self._vectors @ vector)
        by_event = likes[self._rows]
        scores = -np.sort(-by_event, axis=1)[:, : len(_NEAREST)] @ _NEAREST
        if self._model:
            scores[:-1] = (1 - _BY_CENTRE) * scores[:-1] + _BY_CENTRE * (self._centres @ vector)[:-1]
        nearest = np.where(self._leads[self._rows], by_event, -1).argmax(axis=1)
        leads = self._target_leads[self._rows[np.arange(len(nearest)), nearest]]
        return dict(zip(self._keys, map(Match, scores.tolist(), leads.tolist()), strict=True))


def _terms(text: str) -> set[str]:
    """Its words and pairs of words."""
    tokens = [each for each in tokens_of(text) if not each.is_mark and each.text not in ("the", "a", "an")]
    stems = ["not" if each.text in word_set("negations") else stem(each.text) for each in tokens]
    return {*stems, *map(" ".join, pairwise(stems))}
