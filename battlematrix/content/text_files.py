"""Reading a file as text, in whatever encoding an editor saved it."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from battlematrix.content import bundled_files, limits
from battlematrix.progress import wait_for

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "ascii": "UTF-8",
    **dict.fromkeys(("utf-16", "utf-16-le", "utf-16-be"), "UTF-16"),
    **dict.fromkeys(("utf-32", "utf-32-le", "utf-32-be"), "UTF-32"),
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Chinese)",
    "mac-roman": "Mac Roman",
}
"""The encodings that are detected, and what to call them."""
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_INDENT = re.compile(r"^[ \xa0-]*(?:\w+:\xa0+)?", re.MULTILINE)
_FENCE = re.compile(r"\A(\s*)```\w*$|^```(?=\s*\Z)", re.MULTILINE)
_SAVE_AS = "Save it as plain text, in UTF-8."


class Unreadable(Exception):
    """A file cannot be read. The message is for the user."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def read_text(path: Path, notes: list[str] | None = None) -> str:
    """A YAML file's text. Any encoding but UTF-8 is named in `notes`. Raises Unreadable."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(f"The file is larger than the limit of {limits.FILE_BYTES // 10**6} MB of YAML.")
    # Bundled files are known to be UTF-8, so launch does not wait for the detector to load.
    encoding = "utf-8" if path.parent in bundled_files.FOLDERS else detect_encoding(data)
    text = _tidy(decode(data, encoding))
    if notes is not None and (name := ENCODINGS.get(encoding, encoding)) != "UTF-8":
        notes.append(f"{path.name} is read as {name}. If names look wrong, save it as UTF-8.")
    if stray := _NOT_TEXT.search(text):
        cause = f"This is not plain text: it has the control character U+{ord(stray[0]):04X}."
        raise Unreadable(f"{cause} {_SAVE_AS}", text.count("\n", 0, stray.start()) + 1)
    return text


def read_large(path: Path) -> bytes:
    """The bytes of a picture or a file to import. Raises Unreadable."""
    try:
        if path.is_dir():
            raise Unreadable("This is a folder, not a file.")
        if path.exists() and not path.is_file():
            raise Unreadable("This is not an ordinary file.")
        if path.stat().st_size > limits.IMPORTED_BYTES:
            raise Unreadable(f"The file is larger than the limit of {limits.IMPORTED_BYTES // 10**6} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise Unreadable(f"The file cannot be read: {error.strerror}.") from None
    if not data:
        raise Unreadable("The file is empty.")
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """Bytes as text, in `encoding` or else the one that is detected. Raises Unreadable."""
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except (UnicodeError, LookupError):
        raise Unreadable(f"This is not text in {ENCODINGS.get(encoding, encoding)}. {_SAVE_AS}") from None


def detect_encoding(data: bytes) -> str:
    """One of `ENCODINGS`. Raises Unreadable for bytes that are not text."""
    _load_detector()
    import chardet

    encoding = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if encoding is None:
        raise Unreadable(f"This is not plain text. {_SAVE_AS}")
    return encoding


@cache
def _load_detector() -> None:
    """In a thread, since its first use is slow enough to hold up a window."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        wait_for(pool.submit(lambda: import_module("chardet").detect(b"text")), "Getting ready")


def _tidy(text: str) -> str:
    """Drop what editors add and what comes with text copied from a page. Lines keep their numbers."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    text = re.sub(r"[\ufeff\u200b]", "", re.sub(r"[\u2028\u2029\f]", " ", text))
    if "\xa0" in text:
        text = _INDENT.sub(lambda indent: indent[0].replace("\xa0", " "), text)
    return _FENCE.sub(r"\1", text) if "```" in text else text
