"""Encoding a picture for a paper, and choosing an ink that shows on a colour."""

from PIL.Image import Image

from battlematrix.content.table_picture import encode


def jpeg(picture: Image) -> bytes:
    return encode(picture.convert("RGB"), "JPEG", quality=88, subsampling=0)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on "#rrggbb"."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#14161a" if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else "#ffffff"
