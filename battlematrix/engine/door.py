"""What every game's door has: opening, keeping and closing its file."""

import os
from contextlib import ExitStack
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Generic, Self

from battlematrix.disk.bulk import in_bulk
from battlematrix.engine.drafts import Drafts
from battlematrix.engine.journal import Journal
from battlematrix.engine.match import Match
from battlematrix.engine.procedure import State
from battlematrix.engine.saved import Head, Saved, read_steps
from battlematrix.engine.steps import Step
from battlematrix.errors import BadFile, DamagedGame, Problem, Refused, SaveFailed, UnknownSeat
from battlematrix.progress import in_progress


class Door(Generic[Head, State]):
    _kind: type[Head]

    def __init__(self, header: Head, match: Match[State]) -> None:
        self.notices: list[str] = []
        """What had to be mended when the file was opened."""
        self._header = header
        self._match = match
        self._seats = header.rulebook().seats(match.state)
        self._journal: Journal | None = None
        self._shut = ""

    @classmethod
    def open(cls, path: str | Path, *, read_only: bool = False) -> Self:
        """Resumes a saved game. One opened only for reading takes no lock, and no action."""
        path = _existing(path)
        with ExitStack() as on_failure:
            journal = None if read_only else Journal(path)
            if journal:
                on_failure.callback(journal.close)
            saved = cls._read(path)
            if saved.damage:
                raise DamagedGame([saved.damage])
            game = cls._from(path, saved, journal)
            on_failure.pop_all()
        game._shut = "This game is open only for reading." if read_only else ""
        return game

    @classmethod
    def recover(cls, path: str | Path) -> Self:
        """A copy in memory of a saved game, up to any damage. `save_as` gives it a new file."""
        path = _existing(path)
        return cls._from(path, cls._read(path), None)

    @classmethod
    def _read(cls, path: Path) -> Saved[Head]:
        with in_bulk():
            return read_steps(path, cls._kind)

    @classmethod
    def _from(cls, path: Path, saved: Saved[Head], journal: Journal | None) -> Self:
        game = cls(saved.header, saved.match)
        if saved.damage:
            game.notices.append(
                f"{path.name} is damaged at line {saved.damage.line}. This is the game before that."
            )
        if saved.torn:
            game.notices.append(f"Line {saved.torn} of {path.name} was cut short, so its step was left out.")
        if journal:
            game._keep_in(journal, saved.last_check)
        if not saved.match.carry_on():
            game.notices.append("The last action was half done and no longer fits, so it starts again.")
        return game

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @cached_property
    def drafts(self) -> Drafts:
        """Every seat's half-made orders, shared by all the screens on this game."""
        return Drafts(self.path)

    def save_drafts(self, now: float | None = None) -> None:
        """A front end calls this often, with the time."""
        if self.path and "drafts" in vars(self):
            self.drafts.save(self.path, now)

    def number(self, seat: str) -> int:
        """The `number` of the seat's view, which changes when the view does. It costs far less to ask."""
        return self._match.number(self._seat(seat))

    def save_as(self, path: str | Path, *, force: bool = False) -> None:
        """Writes the whole game to another file, and goes on in that one."""
        path = Path(path)
        if self._journal and self._journal.is_at(path):
            _check_unused(path, force)
            self._keep_in(self._journal)
            return
        with ExitStack() as on_failure:
            on_failure.callback((journal := Journal(path)).close)
            _check_unused(path, force)
            old = self._journal
            self._keep_in(journal)
            on_failure.pop_all()
        self._shut = ""
        if old:
            old.close()

    def close(self) -> None:
        """Lets go of the file. Every step is in it already."""
        self.save_drafts()
        self._shut = "This game has been closed."
        if self._journal:
            self._journal.close()
            self._journal = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _keep_in(self, journal: Journal, last_check: str | None = None) -> None:
        if last_check is None:
            steps = map(self._header.codec.dump, in_progress(self._match.steps, "Saving the game"))
            journal.write(chain([self._header.model_dump(mode="json")], steps))
        else:
            journal.resume(last_check)

        codec = self._header.codec

        def keep(step: Step) -> None:
            journal.append(codec.dump(step))

        self._journal, self._match.keep = journal, keep

    def _seat(self, seat: str) -> str:
        if seat not in self._seats:
            raise UnknownSeat(f"There is no seat called {seat!r}. This game has {', '.join(self._seats)}.")
        return seat

    def _check_open(self) -> None:
        if self._shut:
            raise Refused(self._shut)


def _check_unused(path: Path, force: bool) -> None:
    if not force and os.path.lexists(path):
        raise SaveFailed(f"{path} already exists.")


def _existing(path: str | Path) -> Path:
    if not os.access(path, os.F_OK) or not Path(path).is_file():
        raise BadFile([Problem(str(path), None, "There is no such file.")])
    return Path(path)
