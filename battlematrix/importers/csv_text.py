"""A CSV file as a sheet, however a spreadsheet saved it."""

import csv
import io
import re

from battlematrix.content import limits
from battlematrix.content.text_files import ENCODINGS, Unreadable, decode, detect_encoding
from battlematrix.importers.sheets import TOO_FULL, TOO_LONG, WANTED, Row, RowCollector, Sheet

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_SAMPLE = 100_000


def read_csv(data: bytes, encoding: str | None) -> list[Sheet]:
    """One sheet for each separator that the file may use, likeliest first. Raises Unreadable."""
    # Empty rows and cells do not count towards the limits, but they take time too.
    if max(data.count(b"\n"), data.count(b"\r")) > 20 * limits.ROWS:
        raise Unreadable(TOO_LONG)
    if max(data.count(mark.encode()) for mark in _SEPARATORS) > 10 * limits.CELLS:
        raise Unreadable(TOO_FULL)
    encoding = encoding or detect_encoding(data)
    text = decode(data, encoding)
    if re.search(r"[\x00-\x08]", text[:_SAMPLE].rstrip("\x00")):
        raise Unreadable(f"This is not a spreadsheet. {WANTED}")
    return _separated(text, ENCODINGS.get(encoding, encoding.upper()))


def _separated(text: str, encoding: str) -> list[Sheet]:
    text = text.rstrip("\x1a\x00").replace("\r\r\n", "\n")
    marks = [mark for mark in _SEPARATORS if mark in text[:_SAMPLE]] or [","]
    # Excel obeys this first line, and does not show it as a row.
    if said := re.match(r'"?sep=([^\w\r\n"])"?[,;\t]*(\r\n?|\n)', text, re.IGNORECASE):
        text, marks = text[said.end() :], [said[1]]
    sheets: list[Sheet] = []
    for mark in sorted(marks, key=lambda mark: -text[:_SAMPLE].count(mark)):
        try:
            how = f"{encoding} text, with {_SEPARATORS.get(mark, mark)} between the cells"
            sheets.append(Sheet("", _split(text, mark), how, "" if encoding == "UTF-8" else encoding))
        except Unreadable:
            if not sheets:
                raise
    return sheets


def _split(text: str, mark: str) -> tuple[Row, ...]:
    # A last line of our own shows whether a quotation mark was left open, and swallowed the rest.
    lines = io.StringIO(f"{text}\n\x00", newline=None)
    rows = RowCollector()
    widths: list[int] = []
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=mark, skipinitialspace=True), 1):
            if cells and cells != ["\x00"] and cells[-1].endswith("\n\x00"):
                raise Unreadable(
                    f"Row {number} opens a quotation mark that is never closed. Is the file cut short?"
                )
            rows.add(number, cells)
            widths.append(len(cells))
    except csv.Error:
        after = rows.kept[-1].number if rows.kept else 0
        raise Unreadable(f"A cell after row {after} is too long. Is a quotation mark left open?") from None
    # A spreadsheet gives every row all its cells, so a short last one with no line end was cut off.
    *earlier, last = [width for width in widths[:-1] if width][-3:] or [0]
    if len(earlier) == 2 and earlier[0] == earlier[1] > last and not text.endswith(("\n", "\r")):
        raise Unreadable(
            f"The file is cut short in row {len(widths) - 1}. If that row is whole, end it with a line break."
        )
    return tuple(rows.kept)
