"""A table's picture: read from a file, set upright, and made small enough to travel in a saved game.

Pillow is imported inside each function, so that a scenario with no picture does not wait for it.
"""

import base64
import io
import math
import struct
import warnings
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable, read_large

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP")
_ORIENTATION = 0x0112
_ON_ITS_SIDE = ("TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90")
_TURNS = dict(enumerate(("FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", *_ON_ITS_SIDE), start=2))
"""By EXIF orientation. Pillow's own turning also rewrites the other tags, and fails on any that is damaged."""
_UNDER_CLEAR_PARTS = (214, 206, 186)
_STRIP_ROWS = 128
_QUALITIES = (88, 75, 60, 40)
_TOO_LARGE = f"The picture is over the limit of {limits.MEGAPIXELS} megapixels."


@dataclass(frozen=True)
class UprightPicture:
    image: "Image"
    """In RGB, and perhaps reduced."""
    size: tuple[int, int]
    """Before it was reduced, as a picture viewer gives it."""
    as_it_was: bool
    """It was a plain JPEG that needed no change, and holds no note of where it was taken."""


def open_picture(data: bytes, longest: int = limits.PICTURE_PIXELS) -> UprightPicture:
    """Decodes a picture, sets it upright and reduces it. Raises Unreadable."""
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings():
            # Pillow's own limit is lower than ours, and a damaged EXIF note does the picture no harm.
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            width, height = image.size
            if width * height > limits.MEGAPIXELS * 10**6:
                raise Unreadable(_TOO_LARGE)
            if max(width, height) > limits.PIXELS_A_SIDE:
                raise Unreadable(f"The picture is over the limit of {limits.PIXELS_A_SIDE:,} pixels a side.")
            plain = image.format == "JPEG" and image.mode == "RGB" and not {"exif", "xmp"} & set(image.info)
            shrink = max(1, max(width, height) / longest)
            image.draft("RGB", (round(width / shrink) or 1, round(height / shrink) or 1))
            image.load()
            if image.mode == "P" and image.palette is None:
                raise ValueError("its colours are missing")
            turn = _TURNS.get(_orientation(image), "")
            image = _reduced(image, longest)
    except Image.DecompressionBombError:
        raise Unreadable(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise Unreadable("This is not a picture in PNG, JPEG or WebP, or its start is damaged.") from None
    except Unreadable:
        raise
    except MemoryError:
        raise Unreadable("There is not enough memory for so large a picture. Make it smaller.") from None
    except Exception:
        # Damage shows as almost any error of Pillow's.
        raise Unreadable("The picture is damaged or cut short. Save or copy it again.") from None
    image = image.transpose(Image.Transpose[turn]) if turn else image
    size = (height, width) if turn in _ON_ITS_SIDE else (width, height)
    return UprightPicture(image, size, plain and shrink == 1)


def encode(image: "Image", kind: str, **options: int) -> bytes:
    """The bytes of an image file, with Pillow's name for the format and its options."""
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def as_jpeg(image: "Image") -> bytes:
    for quality in _QUALITIES:
        if len(data := encode(image, "JPEG", quality=quality)) <= limits.PICTURE_BYTES:
            return data
    return as_jpeg(image.reduce(2))


def picture_as_base64(path: Path) -> str:
    """The picture as a `Table` holds it. Raises Unreadable."""
    try:
        status = path.stat()
    except FileNotFoundError:
        raise Unreadable("There is no such file.") from None
    except (OSError, ValueError):
        raise Unreadable("The file cannot be opened.") from None
    return _carried(path.resolve(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4)
def _carried(path: Path, _changed: int, _size: int) -> str:
    """Cached, since a scenario that is being edited is read again at every change."""
    data = read_large(path)
    picture = open_picture(data)
    if not picture.as_it_was or len(data) > limits.PICTURE_BYTES:
        data = as_jpeg(picture.image)
    return base64.b64encode(data).decode()


@lru_cache(maxsize=2)
def picture_from_base64(picture: str) -> "Image | None":
    """Decodes a table's picture. None if it is damaged, which is no reason to stop a game."""
    try:
        return open_picture(base64.b64decode(picture)).image
    except (Unreadable, ValueError):
        return None


def _orientation(image: "Image") -> int:
    try:
        return int(image.getexif().get(_ORIENTATION, 1))
    except (SyntaxError, TypeError, ValueError, struct.error):
        return 1


def _reduced(image: "Image", longest: int) -> "Image":
    """In RGB. It goes strip by strip, since each copy of the largest picture would take 600 MB."""
    from PIL import Image

    factor = max(1, max(image.size) // longest)
    small = Image.new("RGB", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for row in range(0, small.height, _STRIP_ROWS):
        box = (0, row * factor, image.width, min((row + _STRIP_ROWS) * factor, image.height))
        small.paste(_in_colour(image.crop(box)).reduce(factor), (0, row))
    small.thumbnail((longest, longest))
    return small


def _in_colour(image: "Image") -> "Image":
    from PIL import Image

    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    if not image.has_transparency_data:
        return image.convert("RGB")
    flat, image = Image.new("RGB", image.size, _UNDER_CLEAR_PARTS), image.convert("RGBA")
    flat.paste(image, mask=image)
    return flat
