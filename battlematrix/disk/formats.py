"""The format numbers of the program's own files, and the upgrading of older records."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from battlematrix.disk.atomic_write import with_retries, write_whole
from battlematrix.disk.upgrade_to_2 import game_to_2

Record = dict[str, Any]
Kind = Literal["game", "links", "settings", "draft", "unsent"]


UPGRADES: dict[Kind, list[Callable[[Record], Record]]] = {
    "game": [game_to_2],
    "links": [],
    "settings": [],
    "draft": [],
    "unsent": [],
}
"""To change a format, add a function that converts a record from the previous one. That raises the format's number.

A game's records are its header and each of its steps.
"""


class NewerFormat(Exception):
    """A later version of the program wrote the file, and this one must leave it as it is."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record


def format_of(kind: Kind) -> int:
    return 1 + len(UPGRADES[kind])


def upgraded(kind: Kind, version: object, record: Record) -> Record:
    """The record in the current format. Raises NewerFormat, or ValueError if `version` is not a format number."""
    if type(version) is not int or version < 1:
        raise ValueError("not a format")
    if version > format_of(kind):
        raise NewerFormat(record)
    for upgrade in UPGRADES[kind][version - 1 :]:
        record = upgrade(record)
    return record


def read_record(kind: Kind, path: Path) -> Record:
    """A small JSON file, in today's format. Raises NewerFormat, OSError, or ValueError if it is damaged."""
    try:
        record = json.loads(with_retries(path.read_bytes))
    except RecursionError:
        record = None
    if not isinstance(record, dict):
        raise ValueError("not a record")
    return upgraded(kind, record.pop("format", 1), record)


def salvage_record(kind: Kind, path: Path, keys: Iterable[str]) -> Record:
    """Reads whichever of the keys still have whole values in a damaged file. Raises NewerFormat or OSError."""
    data, record = with_retries(path.read_bytes), {}
    text = data.decode(json.detect_encoding(data), errors="replace")
    for key in ("format", *keys):
        if found := re.search(rf'"{re.escape(key)}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                record[key] = json.JSONDecoder().raw_decode(text, found.end())[0]
    with suppress(ValueError):
        return upgraded(kind, record.pop("format", 1), record)
    return record


def write_record(kind: Kind, path: Path, record: Record, private: bool = False, synced: bool = True) -> None:
    """Replaces a small JSON file, with its format number. Raises OSError."""
    text = json.dumps({"format": format_of(kind), **record}, indent=2, default=str)
    write_whole(path, f"{text}\n".encode(), overwrite=True, private=private, synced=synced)
