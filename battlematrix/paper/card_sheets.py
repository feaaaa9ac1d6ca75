"""A pack of cards, nine to a leaf, with the backs on the other side."""

from collections.abc import Sequence

from reportlab.lib.units import mm

from battlematrix.drawing.paper_pictures import card_back, card_face
from battlematrix.paper.pdf_booklet import Booklet

Face = tuple[str, str, int | None]
"""A card's key, name and any points."""

WIDTH, HEIGHT = 63 * mm, 80 * mm
"""As wide as a poker card, so that it fits the usual sleeves."""
_PIXELS = (744, 945)


def add_cards(booklet: Booklet, pack: Sequence[Face]) -> None:
    if not pack:
        return
    booklet.part("Cards")
    stamps = {face: booklet.stamp(card_face(*face, _PIXELS), WIDTH, HEIGHT) for face in dict.fromkeys(pack)}
    back = booklet.stamp(card_back(_PIXELS), WIDTH, HEIGHT)
    # In the very middle, so that the backs meet the faces.
    xs = [booklet.width / 2 + (n - 1.5) * WIDTH for n in range(4)]
    ys = [booklet.height / 2 + (1.5 - n) * HEIGHT for n in range(4)]
    for first in range(0, len(pack), 9):
        faces = pack[first : first + 9]
        for place, face in enumerate(faces):
            stamps[face](xs[place % 3], ys[1 + place // 3])
        booklet.cut_marks(xs, ys)
        booklet.turn(f"Cards {first + 1}–{first + len(faces)} of {len(pack)}. Cut between the marks")
        for place in range(len(faces)):
            back(xs[2 - place % 3], ys[1 + place // 3])
        booklet.cut_marks(xs, ys)
        booklet.turn("Backs. Print on both sides, turning on the long edge")
