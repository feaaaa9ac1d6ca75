"""What a front end needs in order to have a photograph read. Importing it does not load OpenCV."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from battlematrix.content.base_model import Point
from battlematrix.content.text_files import Unreadable, read_large
from battlematrix.errors import BadPhoto
from battlematrix.photo.heights import Reading

ENDINGS = (".jpg", ".jpeg", ".png", ".webp")
NOT_INSTALLED = (
    "Reading a photograph needs the camera extra. Start the program with start.py, which installs it, "
    "or run: pip install opencv-python-headless (with pipx, begin: pipx inject battlematrix)"
)
MOST_BYTES = 30_000_000
TOO_BIG = f"The picture is larger than the limit of {MOST_BYTES // 10**6} MB."


def _bytes_of(path: Path) -> bytes:
    try:
        if os.access(path, os.R_OK) and path.stat().st_size > MOST_BYTES:
            raise BadPhoto(TOO_BIG)
        return read_large(path)
    except Unreadable as error:
        raise BadPhoto(str(error)) from None


@cache
def is_installed() -> bool:
    return find_spec("cv2") is not None


def check_installed() -> None:
    if not is_installed():
        raise BadPhoto(NOT_INSTALLED)


def read(photo: bytes | Path, table: Point) -> Reading:
    """Raises BadPhoto. It takes about a second, so a game calls it in another process."""
    data = _bytes_of(photo) if isinstance(photo, Path) else photo
    from battlematrix.photo.reading import read_photo

    return read_photo(data, table)
