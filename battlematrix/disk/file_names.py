"""Names for files, made from players' titles, that every kind of disk will take."""

import os
import re
import unicodedata
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

_FORBIDDEN = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f\ud800-\udfff]+')
_WINDOWS_DEVICE = re.compile(r"(?i)^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³])(?= *(\.|$))")
_MOST_BYTES = 120
"""File systems allow 255, but a campaign's battle, its lock and its links each add to the story's name."""


def file_name_for(name: str, noun: str) -> str:
    """A legal file name that is as close to this name as possible."""
    stem = _fitted(_FORBIDDEN.sub("-", name), 60) or noun
    return _WINDOWS_DEVICE.sub(rf"\1-{noun}", stem) + ".yaml"


def unused_path(
    folder: Path, name: str, noun: str = "battle", companion: Callable[[Path], Path] = Path
) -> Path:
    """A free path for the name, with a number added if it or its companion file exists."""
    return numbered(folder / file_name_for(name, noun), companion)


def numbered(first: Path, companion: Callable[[Path], Path] = Path) -> Path:
    paths = (first.with_stem(f"{first.stem} {n}") if n > 1 else first for n in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or os.path.lexists(companion(path))))


def dated_path(folder: Path, title: str, suffix: str = ".battle") -> Path:
    """An unused path with the date and time, such as `the-mill-1944-06-06-0630.battle`."""
    # Marks are kept with the letters: in many alphabets they are the vowels.
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in title.lower()).split()
    stem = f"{_fitted('-'.join(words), 40) or 'battle'}-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def printable(name: str) -> str:
    """Text that is safe to show, since a file's name may not be valid Unicode."""
    return name.encode(errors="replace").decode()


def _fitted(text: str, letters: int) -> str:
    """Cuts text to length. Accents are joined to their letters, since macOS hands them over apart."""
    composed = unicodedata.normalize("NFC", text)[:letters]
    return composed.encode()[:_MOST_BYTES].decode(errors="ignore").strip(" .-")
