"""Saying which characters of a text no font on this computer has."""

from battlematrix.content.word_parsing import listing, quoted
from battlematrix.drawing.typesetting import is_plain

_NAMED = 3


def missing_letters_note(text: str) -> str:
    """Blank if all of it can be drawn."""
    if is_plain(text):
        return ""
    from battlematrix.drawing.typesetting.installed_fonts import font_for, needs_glyph

    missing = [each for each in dict.fromkeys(text) if needs_glyph(each) and not font_for(each)]
    if not missing:
        return ""
    names = [f"{letter} (U+{ord(letter):04X})" for letter in missing[:_NAMED]]
    names += [f"{len(missing) - _NAMED} more"] * (len(missing) > _NAMED)
    return (
        f"{quoted(text)} will show boxes, since no font on this computer has {listing(names, 'or')}. "
        "Install a font for that script, such as one of the Noto fonts, and start again."
    )
