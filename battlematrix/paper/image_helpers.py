"""Encoding a picture for a paper, and choosing an ink that shows on a colour."""

import io

from PIL.Image import Image


def jpeg(picture: Image, quality: int = 88) -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=quality, subsampling=0)
    return file.getvalue()


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on "#rrggbb"."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#14161a" if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else "#ffffff"
