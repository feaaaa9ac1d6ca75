"""Everything that can go wrong through no fault of the program. Each message is fit to show a player."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

ProblemKind = Literal["", "off-table", "partly-off-table", "crossed-outline"]


class BattleMatrixError(Exception):
    """The base of all the errors here."""


@dataclass(frozen=True)
class Problem:
    """One thing wrong with a file."""

    file: str
    line: int | None
    message: str
    kind: ProblemKind = ""
    """Set for those that the editor treats specially."""
    at: tuple[float, float] | None = None
    """Where an outline crosses itself."""

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.message}"


class BadFile(BattleMatrixError):
    """A file is missing, unreadable or wrong. `problems` lists all that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class NewerGame(BadFile):
    """A later release saved the game. Nothing is wrong with the file."""


class DamagedGame(BadFile):
    """A saved game is damaged part of the way through. The steps before the damage can be recovered."""


class GameInUse(BattleMatrixError):
    """The saved game is being played somewhere else."""


class SaveFailed(BattleMatrixError):
    """The game's file cannot be written. The step was not taken."""


class NoDisplay(BattleMatrixError):
    """There is no screen to open a window on."""


class CannotListen(BattleMatrixError):
    """The address or port for phones cannot be had."""


class BadPhoto(BattleMatrixError):
    """A photograph of the table cannot be read."""


class UnknownSeat(BattleMatrixError):
    """The game has no seat of that name."""


class Refused(BattleMatrixError):
    """The rules do not allow the action. Nothing has changed."""


class StaleAction(Refused):
    """The action quoted the number of an older view."""
