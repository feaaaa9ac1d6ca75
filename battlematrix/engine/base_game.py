"""The base class of battles and stories: opening, saving and closing a game's file."""

import os
import secrets
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Generic, Self

from battlematrix.engine.drafts import Drafts
from battlematrix.engine.game_file import Head, Saved, read_steps
from battlematrix.engine.journal import Journal
from battlematrix.engine.match import Match
from battlematrix.engine.past_states import Recording
from battlematrix.engine.procedure import State
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import (
    BadFile,
    BattleMatrixError,
    DamagedGame,
    GameInUse,
    Problem,
    Refused,
    SaveFailed,
    UnknownSeat,
)
from battlematrix.progress import in_progress


class BaseGame(Generic[Head, State]):
    _kind: type[Head]

    def __init__(self, header: Head, match: Match[State]) -> None:
        self.notices: list[str] = []
        """Messages about anything that was repaired when the file was opened."""
        self._header = header
        self._match = match
        self._seats = header.rulebook().seats(match.state)
        self._journal: Journal | None = None
        self._file: Path | None = None
        """The file that it was read from or last saved to, even after closing."""
        self._why_closed = ""

    @classmethod
    def open(cls, path: str | Path, *, read_only: bool = False) -> Self:
        """Resumes a saved game. One opened only for reading takes no lock, and no action."""
        path = _existing(path)
        with ExitStack() as on_failure:
            journal = None if read_only else Journal(path)
            if journal:
                on_failure.callback(journal.close)
            saved = read_steps(path, cls._kind)
            if saved.damage:
                raise DamagedGame([saved.damage])
            game = cls._from(path, saved, journal)
            on_failure.pop_all()
        game._why_closed = "This game is open only for reading." if read_only else ""
        return game

    @classmethod
    def recover(cls, path: str | Path) -> Self:
        """A copy in memory of a saved game, up to any damage. `save_as` gives it a new file."""
        path = _existing(path)
        return cls._from(path, read_steps(path, cls._kind), None)

    @classmethod
    def copy_of(cls, path: str | Path) -> Self:
        """A saved game in memory, to go on in another file. Raises `Refused` as `branch` does.

        If it could have gone on in its own file, the copy is a branch.
        """
        saved = read_steps(path := _existing(path), cls._kind)
        game = cls._from(path, saved, None)
        if saved.damage or saved.torn or game._is_over():
            return game
        try:
            return game._branch(UMPIRE, -1, True, "a copy")
        except Refused as refusal:
            if isinstance(refusal.__cause__, SaveFailed):
                return game
            raise

    @classmethod
    def _from(cls, path: Path, saved: Saved[Head], journal: Journal | None) -> Self:
        game = cls(saved.header, saved.match)
        game._file = path
        if saved.damage:
            line = saved.damage.line
            game.notices.append(f"{path.name} is damaged at line {line}. This is the game before that.")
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

    def undos(self, seat: str) -> int:
        """How often something has been taken back, as far as the seat knows."""
        return self._match.undos[seat]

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
        self._why_closed = ""
        if old:
            old.close()

    def record_look(self, seat: str) -> None:
        """Call it before a replay shows a seat's secrets. If it raises `Refused`, they must not be shown."""
        if self._seat(seat) != TABLE and not self._is_over():
            name = "everyone" if seat == UMPIRE else self._header.rulebook().name_of(self._match.state, seat)
            self._announce(f"Someone looked at the secrets of {name} in a replay.")

    def branch(self, seat: str, moment: int, fresh_dice: bool = True) -> Self:
        """A new game in memory, from a moment of the seat's history. Raises `Refused` as `record_look` does.

        A game that is not over always gives fresh dice and a fresh pack, and both logs tell of the branch.
        With fresh dice, an action that was half done starts again.
        """
        return self._branch(seat, moment, fresh_dice or not self._is_over(), "a replay")

    def _branch(self, seat: str, moment: int, fresh: bool, source: str) -> Self:
        header = self._header.model_copy(update={"seed": secrets.randbits(52)} if fresh else {})
        rulebook = header.rulebook()
        steps = Recording(rulebook, self._match.steps).steps_to(seat, moment, whole_actions=fresh)
        match = Match(rulebook, header.seed, rulebook.reshuffled(steps, header.seed) if fresh else steps)
        match.carry_on()
        if not self._is_over():
            self._announce(
                f"Someone played on from {source} of this game, in a branch that shows its secrets."
            )
            match.announce(
                "This is a branch of an unfinished game. It has fresh dice, and any pack is reshuffled."
            )
        return type(self)(header, match)

    def close(self) -> None:
        """Closes and unlocks the file. Every step is already saved."""
        self.save_drafts()
        self._why_closed = "This game has been closed."
        if self._journal:
            self._journal.close()
            self._journal = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _keep_in(self, journal: Journal, last_check: str | None = None) -> None:
        codec = self._header.codec
        if last_check is None:
            parts = in_progress([None, *self._match.steps], "Saving the game")
            journal.write(
                codec.dump(step) if step else self._header.model_dump(mode="json") for step in parts
            )
        else:
            journal.resume(last_check)

        self._journal, self._file = journal, journal.path
        self._match.keep = lambda step: journal.append(codec.dump(step))

    def _is_over(self) -> bool:
        return self._header.rulebook().is_over(self._match.state)

    def _announce(self, text: str) -> None:
        """Adds a public log line to the game's file, reopening that if this is a copy or has been closed."""
        why = "Its secrets can be shown only if its log records that."
        try:
            if self._journal or self._file is None:
                self._match.announce(text)
                return
            with self.open(self._file) as game:
                if not game._is_over():
                    game._match.announce(text)
        except GameInUse:
            raise Refused(f"This game is being played elsewhere. {why} Close it there first.") from None
        except BattleMatrixError as error:
            raise Refused(f"This game is not over. {why} {error}") from error

    def _seat(self, seat: str) -> str:
        if seat not in self._seats:
            raise UnknownSeat(f"There is no seat called {seat!r}. This game has {', '.join(self._seats)}.")
        return seat

    def _check_open(self) -> None:
        if self._why_closed:
            raise Refused(self._why_closed)


def _check_unused(path: Path, force: bool) -> None:
    if not force and os.path.lexists(path):
        raise SaveFailed(f"{path} already exists.")


def _existing(path: str | Path) -> Path:
    if not os.access(path, os.F_OK) or not Path(path).is_file():
        raise BadFile([Problem(str(path), None, "There is no such file.")])
    return Path(path)
