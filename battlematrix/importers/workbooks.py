"""An XLSX, XLS or ODS workbook as sheets.

python-calamine builds each sheet whole in memory, and ends the process if it runs out. A file of a few hundred bytes
can ask for gigabytes, so it is read in a child process, with limits on memory and time.
"""

import io
import os
import time
import zipfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from multiprocessing import get_context
from typing import Any
from xml.etree.ElementTree import iterparse

import psutil

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable
from battlematrix.importers.sheets import TOO_FULL, WANTED, Row, RowCollector, Sheet

_Merge = tuple[int, int, int]
"""A merged cell's first and last row numbers, and its column."""

_DAMAGED = "The workbook is damaged or cut short, or has a password. Save it as XLSX, without one."
_TOO_BIG = f"{TOO_FULL} Delete any cells far below or to the right of the list, or save its sheet as CSV."
_TOO_SLOW = (
    f"The workbook is over the limit of {limits.WORKBOOK_SECONDS} seconds to read. Save its sheet as CSV."
)
_DAMAGED_OR_TOO_BIG = (
    "The workbook is damaged, has a password, or has a cell far below or to the right of the list. "
    "Save its sheet as CSV."
)
_TAGS_A_CELL = 6
_MOST_SPANNED_CELLS = 20 * limits.CELLS
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets, with hidden ones last. Raises Unreadable."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_serve, args=(theirs,), daemon=True)
    child.start()
    theirs.close()
    try:
        ours.send_bytes(data)
        process, deadline = psutil.Process(child.pid), time.monotonic() + limits.WORKBOOK_SECONDS
        while not ours.poll(0.01):
            if process.memory_info().rss > limits.WORKBOOK_MEMORY:
                raise Unreadable(_TOO_BIG)
            if time.monotonic() > deadline:
                raise Unreadable(_TOO_SLOW)
        result: list[Sheet] | str = ours.recv()
    except (EOFError, OSError, psutil.Error):
        raise Unreadable(_TOO_BIG) from None
    finally:
        child.kill()
        child.join()
        ours.close()
    if isinstance(result, str):
        raise Unreadable(result)
    return result


def _serve(connection: Any) -> None:
    """The child process: receives a file's bytes, and sends its sheets or the reason for refusing it."""
    data = connection.recv_bytes()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # The library prints its own crashes.
    try:
        connection.send(_sheets(data))
    except Unreadable as error:
        connection.send(str(error))
    except BaseException as error:  # A panic in the library is not an Exception.
        connection.send(_TOO_BIG if isinstance(error, MemoryError) else _DAMAGED)


def _sheets(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    ods_merges = None
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_archive(archive)
        ods_merges = _ods_merges(archive) if "content.xml" in archive.namelist() else None
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        # An ODS file is read whole on opening, and the library does not say why it failed.
        raise Unreadable(_DAMAGED if ods_merges is None else _DAMAGED_OR_TOO_BIG) from None
    sheets, cells = [], 0
    for about in sorted(book.sheets_metadata, key=lambda each: each.visible != SheetVisibleEnum.Visible):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        try:
            page = book.get_sheet_by_name(about.name, load_merged_cells=ods_merges is None)
        except CalamineError:
            # The library has one kind of error for a damaged sheet and for one past its limits.
            raise Unreadable(_DAMAGED_OR_TOO_BIG) from None
        if page.start is None:
            continue
        if page.height * page.width > _MOST_SPANNED_CELLS:
            raise Unreadable(_TOO_BIG)
        rows, indent = RowCollector(), [""] * page.start[1]
        lines: Any = page.iter_rows(preserve_errors=True)
        for number, values in enumerate(lines, 1):
            if values.count("") < len(values):
                rows.add(number, [*indent, *(getattr(value, "value", value) for value in values)])
        if (cells := cells + rows.cells) > limits.CELLS:
            raise Unreadable(TOO_FULL)
        if ods_merges is None:
            merges = [(top + 1, bottom + 1, left) for (top, left), (bottom, _) in page.merged_cell_ranges]
        else:
            merges = ods_merges[about.name]
        sheets.append(Sheet(about.name, _filled_down(rows.kept, merges), f"the sheet '{about.name}'"))
    return sheets


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.IMPORTED_BYTES:
        raise Unreadable(f"Unpacked, the workbook is over the limit of {limits.IMPORTED_BYTES // 10**6} MB.")
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise Unreadable(f"This is a ZIP archive, but not a workbook. {WANTED}")
    if sum(archive.read(part).count(b"<") for part in parts) > _TAGS_A_CELL * limits.CELLS:
        raise Unreadable(TOO_FULL)


def _ods_merges(archive: zipfile.ZipFile) -> dict[str, list[_Merge]]:
    """The merged cells of each sheet of an ODS file, which the library does not report."""
    merges: dict[str, list[_Merge]] = defaultdict(list)
    content = archive.read("content.xml")
    name, row, next_row, column = "", 0, 1, 0
    for _, element in iterparse(io.BytesIO(content), ["start"]) if b"rows-spanned" in content else ():
        if element.tag == f"{_ODS}table":
            name, next_row = element.get(f"{_ODS}name", ""), 1
        elif element.tag == f"{_ODS}table-row":
            row, column = next_row, 0
            next_row += int(element.get(f"{_ODS}number-rows-repeated", 1))
        elif element.tag in (f"{_ODS}table-cell", f"{_ODS}covered-table-cell"):
            if (rows := int(element.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                merges[name].append((row, row + rows - 1, column))
            column += int(element.get(f"{_ODS}number-columns-repeated", 1))
    return merges


def _filled_down(rows: list[Row], merges: Iterable[_Merge]) -> tuple[Row, ...]:
    """A side or a type that is merged down the page is copied to every row beside it. A number is not."""
    cells = {row.number: list(row.cells) for row in rows}
    numbers = list(cells)
    for top, bottom, column in merges:
        text = Row(top, tuple(cells.get(top, ()))).cell(column)
        if text and not text.isdigit():
            for number in numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)]:
                cells[number] += [""] * (column + 1 - len(cells[number]))
                cells[number][column] = text
    return tuple(Row(number, tuple(row)) for number, row in cells.items())
