"""Standard output and error, which may be an old console, a closed pipe, a full disk or nothing at all."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PLAINER = dict(zip("″“”′‘’×−–—·", "\"\"\"'''x----", strict=True)) | {"→": "->", "°": " degrees"}

INTERRUPTED = 130
"""The exit status after Ctrl+C."""


def prepare() -> None:
    codecs.register_error("plainer", _plainer)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


@contextmanager
def failure_shown_without_console() -> Iterator[None]:
    """The Start menu runs pythonw.exe, which has no standard error. If that fails, a message box says why."""
    if sys.stderr is not None or Path(sys.executable).name.lower() != "pythonw.exe":
        yield
        return
    sys.stderr = said = io.StringIO()
    try:
        yield
    except SystemExit as ended:
        if ended.code and said.getvalue():
            _message_box(said.getvalue().strip())
        raise


def _message_box(text: str) -> None:
    """Windows' own, since pygame may be what has failed."""
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, "Battle Matrix has stopped", error_icon | in_front)


def flush() -> None:
    """Raises OSError now, where Python would complain of it on its way out."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument. It says the same of a bad file name, but then gives the name."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Replaces letters that the console lacks with the nearest in ASCII, or else a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINER.get(each) or _bare(each) for each in letters), error.end


def _bare(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    return unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
