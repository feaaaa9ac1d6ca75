"""Counters at true size, labelled as the program labels them, with room on the back for what they hide."""

import math
from collections.abc import Callable
from itertools import islice

from reportlab.lib.colors import HexColor
from reportlab.lib.units import inch, mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from battlematrix.battle.pieces import labels
from battlematrix.battle.printed_counters import printed_labels
from battlematrix.battle.view import Banner, View
from battlematrix.drawing import paper_pictures
from battlematrix.drawing.colour_mixing import ink_on
from battlematrix.paper.battle.rules_summary import far
from battlematrix.paper.battle.tag_sheets import WITH_MARGIN, draw_tag
from battlematrix.paper.pdf_booklet import MARGIN, Booklet
from battlematrix.paper.pdf_fonts import BOLD, SANS, SERIF
from battlematrix.paper.pdf_shaped_text import draw_line
from battlematrix.paper.pdf_text import GREY, INK, RULE, cut_to, words

_LEAST = 20
"""Printed for every side, so that a sheet says nothing of an army's size."""
_DOTS = 300
"""To the inch."""
_ROOM_FOR_A_TAG = 1.45
"""Inches across."""
_GAP = 4 * mm
_HEAD = 30 * mm


def add_counters(booklet: Booklet, view: View, side: Banner, say: Callable[[str], str]) -> None:
    across, place = view.rules.distances.counter, view.sides.index(side)
    size, width = across * inch, say(far(across))
    columns, rows = (
        int((room + _GAP) // (size + _GAP)) for room in (booklet.room[0], booklet.room[1] - _HEAD)
    )
    booklet.part(f"Counters: {side.name}")
    if not (columns and rows):
        booklet.flow([words(f"Counters {width} across do not fit on this paper.")], "Counters")
        return
    reserve, placed = view.reserve(side.id), [each for each in view.counters if each.side == side.id]
    due = sum(each.hidden for each in view.due if each.side == side.id)
    wanted = max(_LEAST, len(placed) + len(reserve.units) + reserve.dummies + due)
    names = list(islice(labels(place), math.ceil(wanted / columns) * columns))
    names += sorted({each.label for each in placed} - {"", *names})
    tags = {label: tag for tag, label in printed_labels(place).items()}
    disc = booklet.stamp(
        paper_pictures.counter(side.colour, place, max(64, round(min(across, 3) * _DOTS))), size, size
    )
    for first in range(0, len(names), columns * rows):
        sheet = [
            (
                name,
                (n % columns - (columns - 1) / 2) * (size + _GAP),
                booklet.height - MARGIN - _HEAD - n // columns * (size + _GAP) - size / 2,
            )
            for n, name in enumerate(names[first : first + columns * rows])
        ]
        sheet_heading(booklet, "Counters", side.name, f"Each is {width} across.")
        for name, x, y in sheet:
            disc(booklet.width / 2 + x - size / 2, y - size / 2)
            booklet.canvas.setFillColor(HexColor(ink_on(side.colour)))
            if across >= _ROOM_FOR_A_TAG and (tag := tags.get(name)):
                _tagged(booklet, side, name, tag, booklet.width / 2 + x, y, size)
            else:
                _label(booklet, name, booklet.width / 2 + x, y, size)
        booklet.turn("Counters. Cut round the black rim")
        for name, x, y in sheet:
            _back(booklet, name, booklet.width / 2 - x, y, size)
        booklet.turn("Backs. Write in pencil what each hides")


def _label(booklet: Booklet, name: str, x: float, y: float, size: float) -> None:
    # A disc has no right way up.
    text = f"{name}." if name in ("6", "9") else name
    points = min(size * 0.44, size * 0.54 / stringWidth(text, BOLD, 1))
    booklet.canvas.setFont(BOLD, points)
    booklet.canvas.drawCentredString(x, y - points * (0.27 if name.islower() else 0.36), text)


def _tagged(booklet: Booklet, side: Banner, name: str, tag: int, x: float, y: float, size: float) -> None:
    """The tag takes the middle, so the label goes on each side of it, to be read from every edge."""
    canvas, rim = booklet.canvas, (size - WITH_MARGIN) / 2
    canvas.setFillColor(HexColor(side.colour))
    canvas.circle(x, y, size * 0.475, stroke=0, fill=1)
    canvas.setFillColor(HexColor(ink_on(side.colour)))
    for turn in range(0, 360, 90):
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rotate(turn)
        _label(booklet, name, 0, -WITH_MARGIN / 2 - rim * 0.42, rim * 1.7)
        canvas.restoreState()
    draw_tag(canvas, tag, x, y)


def _back(booklet: Booklet, name: str, x: float, y: float, size: float) -> None:
    canvas = booklet.canvas
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.5)
    canvas.circle(x, y, size * 0.46)
    canvas.lines(
        [
            (x - size * half, y + size * up, x + size * half, y + size * up)
            for up, half in ((0.04, 0.38), (-0.11, 0.37), (-0.26, 0.28))
        ]
    )
    canvas.setFillColor(GREY)
    _label(booklet, name, x, y + size * 0.31, size * 0.32)


def sheet_heading(booklet: Booklet, title: str, name: str, note: str) -> None:
    """It has a ruler to check the printer's scale, with inches above the line and centimetres below."""
    canvas, top = booklet.canvas, booklet.height - MARGIN
    left, y = booklet.width - MARGIN - 4 * inch - 2 * mm, top - 9 * mm
    canvas.setFillColor(INK)
    draw_line(canvas, MARGIN, top - 7 * mm, title, SERIF, 15)
    draw_line(canvas, MARGIN, top - 13 * mm, cut_to(name, SANS, 9, left - MARGIN - 5 * mm), SANS, 9)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.5)
    canvas.line(left, y, left + 4 * inch, y)
    canvas.lines([(left + n * inch / 4, y, left + n * inch / 4, y + (4 if n % 4 else 9)) for n in range(17)])
    canvas.lines([(left + n * 5 * mm, y, left + n * 5 * mm, y - (3 if n % 2 else 7)) for n in range(21)])
    canvas.setFont(SANS, 7)
    for n in range(5):
        canvas.drawCentredString(left + n * inch, y + 11, f"{n}″")
    for n in range(11):
        canvas.drawCentredString(left + n * 10 * mm, y - 15, f"{n} cm" if n == 10 else str(n))
    canvas.setFillColor(GREY)
    canvas.drawString(MARGIN, top - 20 * mm, note)
    canvas.drawString(
        left, top - 20 * mm, "Scale check: if a ruler disagrees, print again at 100% (“actual size”)."
    )
