"""What a `.battle` file means: its header, and its lines as steps."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar, get_args

from pydantic import ValidationError

from battlematrix.content.base_model import Model
from battlematrix.disk.formats import NewerFormat, format_of, upgraded
from battlematrix.disk.gc_tuning import fewer_collections
from battlematrix.engine.journal import Reading, read_journal
from battlematrix.engine.match import BrokenStep, Match, Rulebook
from battlematrix.engine.steps import StepCodec
from battlematrix.errors import BadFile, NewerGame, Problem
from battlematrix.progress import in_progress

FORMAT = format_of("game")


class GameHeader(Model):
    """The first line. Each kind of game narrows `game` to its own name, and adds all that it is played with."""

    codec: ClassVar[StepCodec]

    format: int
    game: str
    seed: int
    upgraded_from: str = ""
    """The `fingerprint` that the file had in an older format."""

    def rulebook(self) -> Rulebook[Any]:
        raise NotImplementedError

    def flaw(self) -> str | None:
        """The key of a value that no game can be played with, or None if all are sound."""
        return None


Head = TypeVar("Head", bound=GameHeader)


def holds_a_story(path: Path) -> bool:
    try:
        return read_journal(path, header_only=True).header.get("game") == "story"
    except BadFile:
        return False


def fingerprint(path: Path) -> str:
    """Ties the files that are kept beside a game to that game. It outlasts an upgrade. Raises OSError."""
    with path.open("rb") as file:
        first_line = file.readline().strip()
    if found := re.search(rb'"upgraded_from": ?"(\w+)"', first_line[:1000]):
        return found[1].decode()
    return hashlib.sha256(first_line).hexdigest()


@dataclass(frozen=True)
class Saved(Generic[Head]):
    header: Head
    match: Match[Any]
    """The game, with every step up to any damaged line."""
    torn: int | None
    damage: Problem | None
    last_check: str | None


@fewer_collections()
def read_steps(path: Path, kind: type[Head]) -> Saved[Head]:
    reading = read_journal(path)
    header = _header(path, reading, kind)
    damaged, version = reading.damaged, reading.header["format"]
    if version != header.format:
        header = header.model_copy(update={"upgraded_from": fingerprint(path)})
    steps = []
    for line, record in in_progress(reading.records, "Checking the game"):
        try:
            steps.append(kind.codec.load(upgraded("game", version, record)))
            record.clear()  # Freeing them all at the end would be a long pause.
        except (KeyError, TypeError, ValueError):
            damaged = line
            break
    while True:
        try:
            match = Match(header.rulebook(), header.seed, steps)
            match.check_sound()
        except BrokenStep as broken:
            damaged = reading.records[broken.index][0]
            del steps[broken.index :]
        else:
            break
    cause = (
        "This line has been changed or damaged, or one before it is missing. "
        "The game up to here can be played on in a new file."
    )
    damage = Problem(str(path), damaged, cause) if damaged else None
    # A file of an older format is written afresh before it takes a step of today's.
    last_check = reading.last_check if version == header.format else None
    return Saved(header, match, reading.torn, damage, last_check)


def _header(path: Path, reading: Reading, kind: type[Head]) -> Head:
    def bad(cause: str, error: type[BadFile] = BadFile) -> BadFile:
        return error([Problem(str(path), 1, cause)])

    version = reading.header.get("format")
    try:
        values = upgraded("game", version, dict(reading.header)) | {"format": format_of("game")}
    except (KeyError, TypeError, ValueError):
        raise bad("This is not a saved game, or it is damaged at `format`.") from None
    except NewerFormat:
        cause = f"This game was saved by a newer Battle Matrix (format {version})."
        raise bad(f"{cause} Update the program to open it.", NewerGame) from None
    (wanted,), found = get_args(kind.model_fields["game"].annotation), reading.header.get("game")
    if found != wanted and found in ("battle", "story"):
        raise bad(f"This is a saved {found}, and a {wanted} is needed here.")
    try:
        header = kind.model_validate(values)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise bad(f"This is not a saved game, or it is damaged at `{where}`.") from None
    if not reading.header_intact:
        cause = "This line has been changed or damaged since the game was saved. Put it back, or use a copy."
        raise bad(cause)
    if where_flawed := header.flaw():
        raise bad(f"This saved game is damaged at `{where_flawed}`.")
    return header
