"""A spreadsheet as rows of text, whichever kind of file it came from."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable

_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|"  # A terminal's colour codes.
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|_x000D_"
)
WANTED = "An army comes from a CSV file, or an XLSX, XLS or ODS workbook."
TOO_LONG = f"The file is over the limit of {limits.ROWS:,} rows."
TOO_FULL = f"The file is over the limit of {limits.CELLS:,} cells."


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    """Blank for a CSV file."""
    rows: tuple[Row, ...]
    """Without the empty ones."""
    how: str
    """How it was read, in words."""
    encoding: str = ""
    """The name of a CSV file's encoding, unless it is UTF-8."""


class RowCollector:
    """Keeps the rows that are not empty. Raises Unreadable at a limit."""

    def __init__(self) -> None:
        self.kept: list[Row] = []
        self.cells = 0

    def add(self, number: int, values: Sequence[object]) -> None:
        cells = [_as_text(value) for value in values[: limits.COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.kept.append(Row(number, tuple(cells)))
            self.cells += len(cells)
        if len(self.kept) > limits.ROWS:
            raise Unreadable(TOO_LONG)
        if self.cells > limits.CELLS:
            raise Unreadable(TOO_FULL)


def _as_text(value: object) -> str:
    if value is None or value == "":
        return ""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.2f}"
    text = " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", str(value))).split())
    # Excel's way of keeping 007 from becoming 7.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
