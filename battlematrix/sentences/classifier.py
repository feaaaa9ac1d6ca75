"""Learns from the library's phrases which event a sentence means: kernel ridge regression on the model's vectors.

The fit to the bundled phrases takes seconds, so it is kept in a file beside the model. A ruleset's few phrases
are fitted afresh, to what that leaves unexplained. Nothing that a player types is kept.
"""

import hashlib
import io
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.home_folder import home
from battlematrix.sentences.sentence_model import Progress, SentenceModel, Vectors

_FILE = "library.npz"
_SHARPNESS, _BY_WORDS, _RIDGE = 3, 0.3, 0.6

Arrays = dict[str, Vectors]


class Classifier:
    def __init__(
        self,
        model: SentenceModel,
        texts: Sequence[str],
        labels: NDArray[np.int_],
        bundled: int,
        word_likeness: Callable[[str], Vectors],
        progress: Progress,
    ) -> None:
        """`labels` number the texts' events, and the first so many texts are `bundled`."""
        self._model = model
        wanted = np.eye(labels.max() + 1, dtype=np.float32)[labels]
        fitted = _kept_fit(model, texts[:bundled], labels[:bundled], word_likeness, progress)
        self._middle, self._stretch = fitted["middle"], fitted["stretch"]
        self._vectors = _unit((fitted["vectors"] - self._middle) @ self._stretch)
        self._weights = np.zeros_like(wanted)
        self._weights[:bundled, : fitted["weights"].shape[1]] = fitted["weights"]
        if own := texts[bundled:]:
            self._vectors = np.concatenate((self._vectors, self._embedded(own)))
            kernel = _kernel(
                self._vectors[bundled:] @ self._vectors.T, np.array(list(map(word_likeness, own)))
            )
            unexplained = wanted[bundled:] - kernel @ self._weights
            self._weights[bundled:] = _solved(kernel[:, bundled:], unexplained)

    def _embedded(self, texts: Sequence[str]) -> Vectors:
        # Not @, whose threads cost more than such small products do when the computer is busy.
        return _unit(np.einsum("ij,jk", self._model.vectors(texts) - self._middle, self._stretch))

    def scores(self, wordings: Sequence[str], by_words: Vectors) -> tuple[Vectors, Vectors]:
        """For each event, about 1 if it is surely meant and 0 if not; and the likeness to each text."""
        likes = _kernel(
            np.einsum("ij,j", self._vectors, _unit(self._embedded(wordings).mean(axis=0))), by_words
        )
        return np.einsum("i,ij", likes, self._weights), likes


def _kept_fit(
    model: SentenceModel,
    texts: Sequence[str],
    labels: NDArray[np.int_],
    word_likeness: Callable[[str], Vectors],
    progress: Progress,
) -> Arrays:
    made_from = repr((texts, labels.tolist(), _SHARPNESS, _BY_WORDS, _RIDGE, model.size))
    digest, paths = hashlib.sha256(made_from.encode()).hexdigest(), (model.folder / _FILE, home() / _FILE)
    known: Arrays = {}
    for path in paths:
        with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile), np.load(path) as file:
            if file["digest"] == digest:
                return dict(file)
            if file["size"] == model.size:
                known |= zip(file["texts"].tolist(), file["vectors"], strict=True)
    if new := [each for each in texts if each not in known]:
        known |= zip(new, model.vectors(new, progress), strict=True)
    by_words = np.array([word_likeness(each)[: len(texts)] for each in texts])
    fitted = _fit(np.array([known[each] for each in texts]), labels, by_words)
    np.savez(data := io.BytesIO(), allow_pickle=False, digest=digest, size=model.size, texts=texts, **fitted)
    # The model's folder may be one that cannot be written to.
    for path in paths:
        with suppress(OSError):
            write_whole(path, data.getvalue(), overwrite=True, synced=False)
            break
    return fitted


def _fit(vectors: Vectors, labels: NDArray[np.int_], by_words: Vectors) -> Arrays:
    """First it shrinks the directions in which one event's phrases differ, since those do not tell events apart."""
    wanted = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    within = vectors - (wanted.T @ vectors / wanted.sum(axis=0)[:, None])[labels]
    spreads, axes = np.linalg.eigh(within.T @ within)
    middle, stretch = vectors.mean(axis=0), axes / np.sqrt(spreads + 3 * spreads.mean())
    moved = _unit((vectors - middle) @ stretch)
    weights = _solved(_kernel(moved @ moved.T, by_words), wanted)
    return {"vectors": vectors, "middle": middle, "stretch": stretch, "weights": weights}


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit


def _kernel(by_meaning: Vectors, by_words: Vectors) -> Vectors:
    """It overwrites `by_meaning`, which for the whole library is large."""
    by_meaning -= 1
    by_meaning *= _SHARPNESS
    np.exp(by_meaning, out=by_meaning)
    by_meaning += _BY_WORDS * by_words
    return by_meaning


def _solved(kernel: Vectors, wanted: Vectors) -> Vectors:
    """It overwrites `kernel`."""
    np.fill_diagonal(kernel, kernel.diagonal() + _RIDGE)
    return np.linalg.solve(kernel, wanted).astype(np.float32)
