"""What every importer needs of its file: what kind it is, its JSON, and a refusal that names it."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable
from battlematrix.content.word_parsing import as_name
from battlematrix.errors import BadFile, Problem

MAP_ENDINGS = (
    *(".png", ".jpg", ".jpeg", ".webp"),
    *(".dd2vtt", ".uvtt", ".df2vtt"),
    *(".geojson", ".json", ".osm", ".pbf"),
)
ARMY_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
ROSTER_ENDINGS = (".ros", ".rosz")
_REFUSED_ENDINGS = (".heic", ".avif", ".gif", ".tif", ".tiff", ".bmp", ".gz", ".bz2")
FOREIGN_ENDINGS = (*MAP_ENDINGS, *ARMY_ENDINGS, *_REFUSED_ENDINGS, *ROSTER_ENDINGS)
"""With those that are refused, since an importer has the better advice about them."""

PICTURE_START = rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP"

_SAVE_PICTURE = "Save it as PNG, JPEG or WebP."
# By how each file starts: what it is, and what to do if the right importer has it.
_KNOWN = {
    PICTURE_START: ("a picture", ""),
    rb"....ftyp(hei|mif1|avif)": ("a HEIC or AVIF picture", _SAVE_PICTURE),
    rb"GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00\x00": ("a GIF, TIFF or BMP picture", _SAVE_PICTURE),
    rb"%PDF-": ("a PDF", ""),
    rb"PK\x03\x04": ("a workbook or a ZIP archive", ""),
    rb"\xd0\xcf\x11\xe0": ("an XLS workbook or another Office file", ""),
    rb"\x1f\x8b|BZh\d1AY": ("a compressed file", "Unpack it first."),
    rb".{0,200}<osm\b|.{6}OSMHeader": ("an OpenStreetMap map", ""),
    rb"(\xef\xbb\xbf)?\s*<[?!a-zA-Z]": ("a web page or XML", ""),
    rb'(\xef\xbb\xbf)?\s*\{\s*"': ("JSON", ""),
}


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (*ARMY_ENDINGS, *ROSTER_ENDINGS)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise BadFile([Problem(str(path), error.line, str(error))]) from None


def kind_of(data: bytes) -> tuple[str, str]:
    """What the file is and advice about it. Both are blank for text of no known kind."""
    found = (known for start, known in _KNOWN.items() if re.match(start, data[:400], re.DOTALL))
    return next(found, ("", ""))


def read_json(text: str) -> Any:
    """A map's JSON. Raises Unreadable."""
    if max(text.count(","), text.count("[") + text.count("{")) > limits.JSON_VALUES:
        raise Unreadable(
            f"The map is over the limit of {limits.JSON_VALUES:,} values. Export a smaller part."
        )
    text = text.rstrip("\x1a\x00 \t\r\n")
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if not text.endswith("}"):
            raise Unreadable("The file is cut short. Export or copy it again.", error.lineno) from None
        cause = f"The JSON is damaged or cut short at column {error.colno:,}: {error.msg.lower()}."
        raise Unreadable(cause, error.lineno) from None
    except (RecursionError, ValueError):
        raise Unreadable("The JSON is nested too deeply, or has a number too long, to be a map.") from None


def title_of(path: Path) -> str:
    words = as_name(re.sub(r"[-_\s]+", " ", path.stem.removesuffix(".osm")), 100) or "Imported"
    return words[:1].upper() + words[1:]
