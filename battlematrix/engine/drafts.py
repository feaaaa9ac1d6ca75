"""Orders that players have begun and not yet sent. They are kept in a file beside the saved game."""

import math
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from battlematrix.disk.formats import NewerFormat, Record, read_record, write_record
from battlematrix.engine.game_file import fingerprint
from battlematrix.engine.steps import adapter_for

Draft = TypeVar("Draft")

_QUESTIONS_KEPT = 3
"""How many drafts are kept for each owner and kind, so that an undo finds an earlier one again."""
_SECONDS_BETWEEN_SAVES = 0.25
_key = lru_cache(maxsize=64)(repr)
"""A question's key. It is cached, since a frame looks for some fifty drafts."""


def drafts_file(saved_game: Path) -> Path:
    return saved_game.with_name(f"{saved_game.name}.drafts")


class Drafts:
    """A draft is a dataclass whose fields all have defaults. It belongs to one owner and answers one question."""

    def __init__(self, saved_game: Path | None) -> None:
        self._drafts: dict[str, dict[str, Any]] = {}
        """By owner and kind, and then by question. One that was read from the file is a dict until it is used."""
        self._saved: tuple[Path | None, Record] = (saved_game, {})
        self._saved_at = -math.inf
        self._may_write = True
        if saved_game:
            self._read(saved_game)

    def find(self, owner: str, kind: type[Draft], question: Hashable) -> Draft | None:
        if not (by_question := self._drafts.get(_slot(owner, kind))):
            return None
        if isinstance(by_question.get(key := _key(question)), dict):
            try:
                by_question[key] = adapter_for(cast(Any, kind)).validate_python(by_question[key])
            except ValueError:
                del by_question[key]
        return by_question.get(key)

    def get(self, owner: str, kind: type[Draft], question: Hashable) -> Draft:
        """The owner's draft for a question, or a new one. Changes made to it in place are saved."""
        return self.find(owner, kind, question) or self.put(owner, kind(), question)

    def put(self, owner: str, draft: Draft, question: Hashable) -> Draft:
        slot, key = _slot(owner, type(draft)), _key(question)
        others = [each for each in self._drafts.get(slot, {}).items() if each[0] != key and _plain(each[1])]
        self._drafts[slot] = dict([*others, (key, draft)][-_QUESTIONS_KEPT:])
        return draft

    def drop(self, owner: str, kind: type, question: Hashable) -> None:
        self._drafts.get(_slot(owner, kind), {}).pop(_key(question), None)

    def drop_all(self, owner: str) -> None:
        self._drafts = {slot: each for slot, each in self._drafts.items() if not slot.startswith(f"{owner}:")}

    def save(self, saved_game: Path, now: float | None = None) -> None:
        """Writes whatever has changed. Given the time, it does so at most four times a second."""
        if now is not None:
            if 0 <= now - self._saved_at < _SECONDS_BETWEEN_SAVES:
                return
            self._saved_at = now
        record = {
            slot: written
            for slot, by_question in self._drafts.items()
            if (written := {key: plain for key, draft in by_question.items() if (plain := _plain(draft))})
        }
        if (saved_game, record) == self._saved or not self._may_write:
            return
        # The game's own next step reports a failing disk.
        with suppress(OSError):
            if record:
                whole = {"game": fingerprint(saved_game), "drafts": record}
                write_record("unsent", drafts_file(saved_game), whole, private=True, synced=False)
            else:
                drafts_file(saved_game).unlink(missing_ok=True)
            self._saved = (saved_game, record)

    def _read(self, saved_game: Path) -> None:
        try:
            record = read_record("unsent", drafts_file(saved_game))
            if record.get("game") == fingerprint(saved_game):
                shape = TypeAdapter(dict[str, dict[str, Record]])
                self._drafts = shape.validate_python(record.get("drafts"))
                self._saved = (saved_game, record["drafts"])
        except NewerFormat:
            self._may_write = False
        except (OSError, ValueError):
            pass  # With no file, or a damaged one, every draft starts empty.


def _slot(owner: str, kind: type) -> str:
    return f"{owner}: {kind.__name__}"


def _plain(draft: object) -> Record:
    """As JSON, less whatever is at its default. So an untouched draft is empty."""
    if isinstance(draft, dict):
        return draft
    kind: type = type(draft)
    plain: Record = adapter_for(kind).dump_python(draft, mode="json", exclude_defaults=True)
    return plain
