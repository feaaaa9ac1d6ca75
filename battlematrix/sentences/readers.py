"""Gets readers ready in the background, so that no screen waits for the model or for an index."""

import atexit
import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future
from threading import Event, Thread
from typing import TypeVar

from battlematrix.battle.arguing.library import library
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.ruleset import Ruleset
from battlematrix.progress import wait_for, watched_by
from battlematrix.sentences import sentence_model
from battlematrix.sentences.ranking import INDEXING
from battlematrix.sentences.reader import Reader
from battlematrix.sentences.sentence_model import NoModel, Progress, SentenceModel

Result = TypeVar("Result")
_SECONDS_TO_STOP = 2
_WORK, _REST = 0.001, 0.003
"""Seconds. Python runs one thread at a time, so a job that never rested would halve the window's pace."""


class Job(Future[Result]):
    """Work in a thread of its own. It stops at its next report of progress if it is told to, or the program ends."""

    def __init__(self, work: Callable[[Progress], Result]) -> None:
        super().__init__()
        self.share, self._stopping = 0.0, Event()
        self._rest_at, self._awaited = 0.0, False
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        atexit.register(self._finish)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def wait(self, doing: str) -> Result:
        """Its result. It takes no more rests, and its progress is reported meanwhile."""
        self._awaited = True
        return wait_for(self, doing)

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            with watched_by(lambda doing, share: self._report(share)):
                self.set_result(work(self._report))
        except Exception as error:
            self.set_exception(error)
        atexit.unregister(self._finish)

    def _report(self, share: float) -> None:
        if self._stopping.is_set():
            raise CancelledError
        self.share = share
        if not self._awaited and time.perf_counter() >= self._rest_at:
            time.sleep(_REST)
            self._rest_at = time.perf_counter() + _WORK

    def _finish(self) -> None:
        self.stop()
        self._thread.join(_SECONDS_TO_STOP)


class Readers:
    """One by words and one by meaning, for the library of the battle being played."""

    def __init__(self) -> None:
        self._rules: Ruleset | None = None
        self._events: Mapping[str, ReadyMade] = {}
        self._by_words: Job[Reader] | None = None
        self._by_meaning: Job[Reader] | None = None

    def forget_model(self) -> None:
        """After another has been put in its place."""
        if self._by_meaning:
            self._by_meaning.stop()
        self._by_meaning = None

    @property
    def model_fault(self) -> str:
        """Why the model that is there cannot be used."""
        job = self._by_meaning
        return str(job.exception()) if job and job.done() and isinstance(job.exception(), NoModel) else ""

    @property
    def is_loading(self) -> bool:
        return self._by_meaning is not None and not self._by_meaning.done()

    def best(self, rules: Ruleset, wait: bool = False) -> Reader | None:
        """The best that is ready, having begun on any that is not. With `wait`, at least the one by words."""
        self._follow(rules)
        if not self._by_meaning and sentence_model.is_present():
            self._by_meaning = Job(lambda progress: _prepared(rules, progress, True))
        if self._by_meaning and self._by_meaning.done() and not self.model_fault:
            return self._by_meaning.result()
        self._by_words = self._by_words or Job(lambda progress: _prepared(rules, progress, False))
        return self._by_words.wait(INDEXING) if wait or self._by_words.done() else None

    def _follow(self, rules: Ruleset) -> None:
        if rules is not self._rules and (events := library(rules)) != self._events:
            self.forget_model()
            self._events, self._by_words = events, None
        self._rules = rules


def _prepared(rules: Ruleset, progress: Progress, by_meaning: bool) -> Reader:
    reader = Reader(SentenceModel() if by_meaning else None)
    reader.prepare(rules, progress)
    return reader


READERS = Readers()
"""Every screen shares these. One thread draws them all."""
