"""One-line captions of saved games. They are cached on disk, since a long game is slow to read."""

import json
import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from battlematrix.battle.words import stage
from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import printable
from battlematrix.engine.seats import TABLE
from battlematrix.errors import BadFile, DamagedGame, NewerGame
from battlematrix.ui.settings import cache_folder, games_folder

if TYPE_CHECKING:
    from battlematrix.battle.view import View


class Caption(NamedTuple):
    words: str
    over: bool
    """There is nothing that this program could continue."""
    damaged: bool = False
    """The words are of the game before the damage."""


def caption_of(path: Path) -> Caption | None:
    """A saved game's caption, or None if it cannot be read."""
    stamp = _stamp(path)
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(_note_on(path).read_bytes()):
            case [noted, str(words), bool(over), bool(damaged)] if noted == stamp and words.isprintable():
                return Caption(words, over, damaged)
    from battlematrix.story.game import game_class_for
    from battlematrix.story.view import StoryView
    from battlematrix.story.words import stage_of

    try:
        try:
            view, damaged = game_class_for(path).open(path, read_only=True).view(TABLE), False
        except DamagedGame:
            view, damaged = game_class_for(path).recover(path).view(TABLE), True
    except NewerGame:
        return Caption(f"{path.stem} · saved by a newer Battle Matrix", over=True)
    except BadFile:
        return None
    if isinstance(view, StoryView):
        return Caption(f"{view.name} · {stage_of(view)}", bool(view.over), damaged)
    return _noted(path, stamp, view, damaged)


def note_caption(path: Path, view: "View") -> None:
    """Caches the caption of a battle that is being closed, from the table's view."""
    _noted(path, _stamp(path), view)


def _noted(path: Path, stamp: list[int], view: "View", damaged: bool = False) -> Caption:
    caption = Caption(f"{view.name} · {stage(view)}", bool(view.over), damaged)
    with suppress(OSError):
        if stamp:
            write_whole(_note_on(path), json.dumps([stamp, *caption]).encode(), overwrite=True)
    return caption


def _note_on(path: Path) -> Path:
    return cache_folder() / f"{zlib.crc32(os.fsencode(os.path.realpath(path))):08x}.json"


def _stamp(path: Path) -> list[int]:
    """Numbers that change whenever the file does."""
    try:
        facts = path.stat()
    except OSError:
        return []
    return [facts.st_size, facts.st_mtime_ns, facts.st_ino]


@dataclass(frozen=True)
class SavedGame:
    path: Path
    when: datetime

    @cached_property
    def caption(self) -> Caption | None:
        return caption_of(self.path)

    @cached_property
    def whereabouts(self) -> str:
        return printable(self.path.name if self.path.parent == games_folder() else str(self.path))

    def __str__(self) -> str:
        what = self.caption.words if self.caption else "An unreadable file"
        what += ", then damaged" if self.caption and self.caption.damaged else ""
        return f"{what} · {self.when.day} {self.when:%b %Y, %H:%M}"
