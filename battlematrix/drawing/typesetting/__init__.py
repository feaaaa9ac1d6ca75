"""Text in any script, for both pictures and PDFs. It does not use pygame.

`shaping` turns a line into runs of glyphs, in the order that `direction` gives, from `installed_fonts`.
Their libraries are slow to import, and plain text needs none of them.
"""

import re

MARKS = "\u200e\u200f"
"""Invisible. At the start of a line, they set its direction: left to right, and right to left."""

_PLAIN = re.compile(
    "[\x00-\x7f\xa0-\u02e9\u0300-\u034f\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u0525"
    "\u1e00-\u1efb\u2000-\u200a\u2010-\u2027\u202f-\u205f\u20a0-\u20b5\u210b-\u2149\u2150-\u2185"
    "\u2190-\u2311\u2500-\u269c\u269e-\u26b8\u270c-\u2727]*"
)


def is_plain(text: str) -> bool:
    """Whether it is all in common characters that the bundled font has, and that run left to right."""
    return text.isascii() or bool(_PLAIN.fullmatch(text))


def printed(text: str) -> str:
    """Without control codes. Joiners and wide spaces stay, since Persian and Japanese are spelt with them."""
    return "".join(each for each in text if each.isprintable() or each in "\u200c\u200d\u3000")
