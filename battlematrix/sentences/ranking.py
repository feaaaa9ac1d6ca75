"""Scores a sentence against the ways of saying each event: by its meaning if there is a model, or else by its words."""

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

from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.effects import kind_of
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.bundled_files import DATA
from battlematrix.content.event_library import bundled_events
from battlematrix.content.reader.yaml_tree import LOADER
from battlematrix.progress import in_progress
from battlematrix.sentences.classifier import Classifier
from battlematrix.sentences.sentence_model import Progress, SentenceModel, Vectors
from battlematrix.sentences.tokens import stem, word_set

TROOPS = "the troops"
"""Stands for any troops, so that their names do not sway the meaning."""
CHATTER = ""
"""The key of talk that is no argument."""
INDEXING = "Getting ready to read"

_SLOT = re.compile(r"TARGET|OTHER|^[Ww]e\b")
_WORD = re.compile(r"[^\W_]+(?:'t)?")
_LIKENESS = 80
_PAIR = 0.5
"""The weight of two words together, beside that of one."""
_NEAREST = (0.6, 0.25, 0.15)
"""Without a model: the weights of an event's nearest phrases."""
_SHARED = 0.35
"""With one: how much of an event's score also counts for others that do the same."""


class Match(NamedTuple):
    score: float
    target_leads: bool
    """Whether, in the nearest way of saying it that begins with troops, they are those that it falls on."""


def _phrases(events: Mapping[str, ReadyMade]) -> list[tuple[str, str]]:
    return [(key, phrase) for key, each in events.items() for phrase in (each.name, each.says, *each.said_as)]


@cache
def _bundled_phrases() -> list[tuple[str, str]]:
    chatter = yaml.load((DATA / "assets" / "chatter.yaml").read_bytes(), LOADER)
    return list(dict.fromkeys((*_phrases(bundled_events()), *((CHATTER, each) for each in chatter))))


class WordIndex:
    """Compares texts by the words that they share. A word weighs more for being in few of the bundled events."""

    def __init__(self, texts: Sequence[str], keys: Sequence[str]) -> None:
        terms = list(map(_terms, in_progress(texts, INDEXING)))
        spread = Counter(
            term for term, _ in {(term, key) for each, key in zip(terms, keys, strict=False) for term in each}
        )
        self._rarest = math.log(1 + len(set(keys)))
        self._weights = {term: self._rarest - math.log(count) for term, count in spread.items()}
        self._size = len(texts)
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for number, each in enumerate(in_progress(terms, INDEXING)):
            for term, weight in self._weighed(each).items():
                self._postings[term][number] = weight

    def _weighed(self, terms: list[str]) -> dict[str, float]:
        weights = {
            term: _PAIR * self._weights.get(term, 0) if " " in term else self._weights.get(term, self._rarest)
            for term in terms
        }
        length = math.hypot(*weights.values()) or 1
        return {term: weight / length for term, weight in weights.items()}

    def __contains__(self, word: str) -> bool:
        return stem(word) in self._postings

    def likeness(self, text: str) -> Vectors:
        """To each text, from 0 to 1."""
        likes = np.zeros(self._size, np.float32)
        for term, weight in self._weighed(_terms(text)).items():
            if found := self._postings.get(term):
                likes[np.fromiter(found, int)] += weight * np.fromiter(found.values(), np.float32)
        return likes


def _terms(text: str) -> list[str]:
    """Its words and pairs of words."""
    negations = word_set("negations")
    words = [word for word in _WORD.findall(text) if word not in ("the", "a", "an", "s")]
    stems = ["not" if word in negations else stem(word) for word in words]
    return [*stems, *map(" ".join, pairwise(stems))]


class Index:
    def __init__(
        self, events: Mapping[str, ReadyMade], model: SentenceModel | None, progress: Progress
    ) -> None:
        bundled = _bundled_phrases()
        keys, phrases = zip(*dict.fromkeys((*bundled, *_phrases(events))), strict=True)
        texts = [_SLOT.sub(TROOPS, each).replace("troops's", "troops'").lower() for each in phrases]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self._keys, self._labels = list(numbers), np.array([numbers[key] for key in keys])
        self._wanted, self._model = {*events, CHATTER}, model
        self._leads = np.array([bool(_SLOT.match(each)) for each in phrases])
        self._target_leads = np.array([each.startswith("TARGET") for each in phrases])
        self._words = WordIndex(texts, keys[: len(bundled)])
        self._spellings = sorted(set(_WORD.findall(" ".join(texts))))
        self._alike = _alike([events.get(key) for key in self._keys])
        self._classifier = model and Classifier(
            model, texts, self._labels, len(bundled), self._words.likeness, progress
        )
        self._members = [np.flatnonzero(self._labels == number) for number in numbers.values()]

    def is_common(self, word: str) -> bool:
        return word in self._words

    def is_english(self, word: str) -> bool:
        return word in self._words or bool(self._model and self._model.knows(word))

    def corrected(self, word: str) -> str:
        """The library's word that it is a misspelling of, or else itself."""
        if len(word) < 4 or not word.isalpha() or self.is_english(word):
            return word
        near = process.extract(
            word, self._spellings, scorer=fuzz.ratio, score_cutoff=_LIKENESS - 10, limit=10
        )
        likely = (each for each, like, _ in near if like >= _LIKENESS or sorted(each) == sorted(word))
        return next((each for each in likely if each[0] == word[0] and abs(len(each) - len(word)) < 2), word)

    def matches(self, wordings: Sequence[str]) -> dict[str, Match]:
        """By key, for one thing that is worded in one or more ways."""
        likes = np.mean([self._words.likeness(each) for each in wordings], axis=0)
        if self._classifier:
            scores, likes = self._classifier.scores(wordings, likes)
            scores = scores + _SHARED * (self._alike @ scores)
        else:
            nearest = (np.sort(likes[each])[::-1][: len(_NEAREST)] for each in self._members)
            scores = np.array([np.average(each, weights=_NEAREST[: len(each)]) for each in nearest])
        leading = np.where(self._leads, likes, -1)
        return {
            key: Match(float(score), bool(self._target_leads[each[leading[each].argmax()]]))
            for key, score, each in zip(self._keys, scores, self._members, strict=True)
            if key in self._wanted
        }


def _alike(events: Sequence[ReadyMade | None]) -> Vectors:
    """For each pair, how far they have the same effects, from 0 to 1."""
    does = [{direction_of(each) for each in event.effects} if event else set() for event in events]
    kinds = list(dict.fromkeys(kind for each in does for kind in each))
    rows = np.array([[kind in each for kind in kinds] for each in does], np.float32)
    rows /= np.sqrt(np.maximum(rows.sum(axis=1, keepdims=True), 1))
    alike: Vectors = rows @ rows.T
    np.fill_diagonal(alike, 1)
    return alike


def direction_of(change: Change) -> tuple[object, ...]:
    """The same for effects that push the same way, such as a slower move and none."""
    for each in kind_of(change).adjustments(change):
        more = {"add": each.by > 0, "extra": True, "mark": not each.off}.get(each.how, False)
        return kind_of(change).theme_of(Effect(kind=change.kind, what=change.what)), more != (
            each.what in ("disordered", "be-hit")
        )
    return change.kind, change.what, change.by > 0
