"""The saved game on disk: JSON Lines, each appended and synced before its step is shown.

Opening runs no rule, so nothing else would notice a line that was changed. Each line therefore ends with a
checksum, of its own values and of the checksum before it.
"""

import codecs
import json
import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from battlematrix.disk.atomic_write import cause_of, sync, with_retries, write_whole
from battlematrix.disk.formats import Record
from battlematrix.disk.locks import Lock
from battlematrix.errors import BadFile, GameInUse, Problem, SaveFailed
from battlematrix.progress import in_progress, report

_CHECK = "check"
_TAIL = 32
"""Bytes at the end of the file that hold the last checksum, and show that nobody else has written to it."""


@dataclass(frozen=True)
class Reading:
    """What a file holds, up to its end or its first unreadable line."""

    header: Record
    header_intact: bool
    """The caller decides what to do about it, since a newer format may compute checksums differently."""
    records: list[tuple[int, Record]]
    """The steps' records, with their line numbers."""
    torn: int | None
    """The number of a last line that was cut short."""
    damaged: int | None
    last_check: str | None
    """The checksum that the next line chains from. None if the file must be rewritten before appending."""


def read_journal(path: Path, header_only: bool = False) -> Reading:
    try:
        # A device or a pipe might never end.
        data = b"" if path.exists() and not path.is_file() else with_retries(path.read_bytes)
    except OSError as error:
        raise BadFile([Problem(str(path), None, f"Cannot read it: {cause_of(error)}.")]) from None
    resaved = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if resaved:
        data = data.decode("utf-16", errors="replace").encode()
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    ends_whole = data.endswith(b"\n")
    records: list[tuple[int, Record]] = []
    torn = damaged = None
    check, intact = "", True
    for number, line in enumerate(in_progress(lines, "Reading the game"), 1):
        if not line.strip():
            continue
        if (record := _parse(line)) is None:
            if number == len(lines) and not ends_whole:
                torn = number
            else:
                damaged = number
            break
        check = _checksum(line, check)
        if record.pop(_CHECK, None) != check:
            if records:
                damaged = number
                break
            intact = False
        records.append((number, record))
        if header_only:
            break
    if not records:
        cause = "This is not a saved game, or its first line is damaged or cut short."
        raise BadFile([Problem(str(path), 1, cause)])
    appendable = ends_whole and not resaved and not damaged
    return Reading(records[0][1], intact, records[1:], torn, damaged, check if appendable else None)


class Journal:
    """A saved game that is open for play. It holds the file's lock until closed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Resolved now, so that a link or a change of working folder cannot dodge the lock.
        self._file = path.resolve()
        self._size = 0
        self._tail = b""
        self._check = ""
        self._unfinished = b""
        """A line whose write failed. Part of it may be left at the end of the file."""
        try:
            self._lock = Lock(self._file)
        except BlockingIOError:
            raise GameInUse(f"{path} is already being played. Close it there first.") from None
        except OSError as error:
            raise self._failure(error) from None

    def is_at(self, path: Path) -> bool:
        # Some file systems ignore case and Unicode normalisation.
        with suppress(OSError):
            return path.samefile(self._file)
        return path.resolve() == self._file

    def write(self, records: Iterable[Record]) -> None:
        """Replaces the whole file, all at once or not at all."""
        lines, check = list[bytes](), ""
        for record in records:
            text = _json(record)
            if not lines:
                report("Saving the game", 0)  # The first holds the whole scenario.
            line, check = _line(text, check)
            lines.append(line)
        data = b"".join(lines)
        try:
            write_whole(self._file, data, overwrite=True, locked=True)
        except OSError as error:
            raise self._failure(error) from None
        self._size, self._tail, self._check = len(data), data[-_TAIL:], check

    def resume(self, last_check: str) -> None:
        """Gets ready to append to the file as it is."""
        try:
            with self._opened() as file:
                self._size = file.seek(0, os.SEEK_END)
                file.seek(max(self._size - _TAIL, 0))
                self._tail, self._check = file.read(), last_check
        except OSError as error:
            raise self._failure(error) from None

    def append(self, record: Record) -> None:
        line, check = _line(_json(record), self._check)
        ours = False
        try:
            # Opened afresh each time, to notice a file that was deleted or a drive that was pulled.
            with self._opened() as file:
                file.seek(self._size - len(self._tail))
                ours = file.read(len(self._tail)) == self._tail and self._unfinished.startswith(file.read())
                if not ours:
                    raise OSError("another program has changed it")
                file.truncate(file.seek(self._size))
                self._unfinished = line
                file.write(line)
                file.flush()
                sync(file.fileno())
        except OSError as error:
            if ours:
                with suppress(OSError):
                    os.truncate(self._file, self._size)
            raise self._failure(error) from None
        self._size += len(line)
        self._tail, self._check, self._unfinished = line[-_TAIL:], check, b""

    def close(self) -> None:
        self._lock.close()

    def _opened(self) -> BinaryIO:
        return with_retries(lambda: self._file.open("r+b"))

    def _failure(self, error: OSError) -> SaveFailed:
        return SaveFailed(f"Cannot save to {self.path}: {cause_of(error)}.")


def _json(record: Record) -> bytes:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()


def _line(text: bytes, previous: str) -> tuple[bytes, str]:
    check = _checksum(text, previous)
    return text[:-1] + f',"{_CHECK}":"{check}"}}\n'.encode(), check


def _checksum(line: bytes, previous: str) -> str:
    """Computed from the values and not their layout, so it survives a tool that reformats the JSON."""
    values = json.loads(line, parse_float=_plain_number)
    values[_CHECK] = previous
    return f"{zlib.crc32(json.dumps(values, sort_keys=True).encode()):08x}"


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _parse(line: bytes) -> Record | None:
    try:
        record = json.loads(line.decode(), parse_constant=_not_a_number)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _not_a_number(word: str) -> None:
    raise ValueError(word)
