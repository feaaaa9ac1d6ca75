"""The secret token in each seat's link. Tokens are kept beside the saved game, so that links outlast a restart."""

import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from battlematrix.battle.game import Game
from battlematrix.disk.atomic_write import cause_of
from battlematrix.disk.formats import NewerFormat, Record, read_record, write_record
from battlematrix.engine.game_file import fingerprint
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.story.game import StoryGame

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_TEMPORARY = "These links will last only until the game is closed."


def seats_of(game: Game | StoryGame, bots: Collection[str] = ()) -> list[str]:
    """The seats that get a link: each person, and the table. A side of one player goes by the side's id."""
    if isinstance(game, StoryGame):
        story = game.view(TABLE)
        return [*story.seats, *[UMPIRE] * (story.rules.referee == "fixed"), TABLE]
    view = game.view(TABLE)
    sides = [side for side in view.sides if side.id not in bots]
    players = [seat for side in sides for seat in (side.seats if len(side.seats) > 1 else [side.id])]
    return [*players, *[UMPIRE] * view.umpired, TABLE]


def names_of(game: Game | StoryGame, bots: Collection[str] = ()) -> dict[str, str]:
    view = game.view(TABLE)
    return {seat: "The table" if seat == TABLE else view.name_of(seat) for seat in seats_of(game, bots)}


def file_beside(saved_game: Path) -> Path:
    return saved_game.with_name(f"{saved_game.name}.links")


class Links:
    def __init__(self, game: Game | StoryGame, seats: list[str], fresh: bool = False) -> None:
        self._game, self._path = game, game.path
        self.trouble = ""
        """Why the links are not those of last time, or will not be those of next time."""
        self._failed_at: int | None = None
        kept: Record = {}
        try:
            kept = _read(game.path) if game.path and not fresh else {}
        except NewerFormat:
            pass  # `keep` says so.
        except (OSError, ValueError):
            self.trouble = "The file of this game's links could not be read, so everyone has a new link."
        self.tokens = {seat: _own_or_new(kept.get("seats", {}), seat) for seat in seats}
        self.port = port if isinstance(port := kept.get("port"), int) and 0 < port < 2**16 else None
        """The port that the server last listened on."""

    def seat_of(self, token: str) -> str | None:
        given = token.encode(errors="replace")
        found = [seat for seat, own in self.tokens.items() if secrets.compare_digest(own.encode(), given)]
        return found[0] if found else None

    def replace(self, seat: str) -> None:
        self.tokens = self.tokens | {seat: _new_token()}
        self.keep()

    def follow_the_game(self) -> None:
        """Writes the links again if the game has moved to another file, or if a full disk has since taken a step."""
        moved = self._game.path not in (None, self._path)
        if moved or self._failed_at not in (None, self._game.number(TABLE)):
            self.keep()

    def pass_to(self, game: StoryGame) -> None:
        """Moves the links to the same story, opened again after a battle."""
        self._game = game

    def keep(self) -> None:
        """Writes the links to their file. If that fails, they work until the game is closed."""
        if (path := self._game.path or self._path) is None:
            return
        self._path, file = path, file_beside(path)
        old: Record = {}
        try:
            with suppress(OSError, ValueError):
                old = _read(path)
            if (new := {"game": fingerprint(path), "port": self.port, "seats": self.tokens}) != old:
                write_record("links", file, new, private=True)
        except NewerFormat:
            self.trouble = f"{_TEMPORARY} {file.name} belongs to a newer Battle Matrix, and is left as it is."
        except OSError as error:
            self.trouble = f"{_TEMPORARY} Cannot write {file}: {cause_of(error)}."
            self._failed_at = self._game.number(TABLE)
            if any(self.tokens.get(seat, token) != token for seat, token in old.get("seats", {}).items()):
                with suppress(OSError):
                    file.unlink()  # A link that was replaced must not come back.
        else:
            if self._failed_at is not None:
                self.trouble, self._failed_at = "", None


def _own_or_new(kept: Record, seat: str) -> str:
    """A token that two seats share would show one of them the other's secrets."""
    token = kept.get(seat)
    is_own = [*kept.values()].count(token) == 1
    return token if is_own and isinstance(token, str) and _TOKEN.fullmatch(token) else _new_token()


def _new_token() -> str:
    return secrets.token_urlsafe(16)


def _read(saved_game: Path) -> Record:
    """The stored links, which are empty if there is no file or another game left it. Raises as `read_record` does."""
    try:
        kept = read_record("links", file_beside(saved_game))
    except FileNotFoundError:
        return {}
    if not isinstance(kept.get("seats"), dict):
        raise ValueError("no seats")
    return kept if kept.get("game") == fingerprint(saved_game) else {}
