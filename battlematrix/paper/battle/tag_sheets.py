"""The tags that let a photograph enter moves: labels for bases, and the markers for the table's corners."""

from collections.abc import Callable

from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas

from battlematrix.paper.pdf_booklet import MARGIN, Booklet
from battlematrix.paper.pdf_fonts import BOLD, SANS
from battlematrix.paper.pdf_text import GREY, INK, RULE
from battlematrix.photo.tags import (
    BASE_TAGS,
    CELLS,
    CORNER_INCHES,
    CORNER_INSET,
    CORNERS,
    TAG_INCHES,
    patterns,
)

WITH_MARGIN = 1.0 * inch
"""A small tag with the white that it needs around it."""
_LEAST_LABELS = 42
_TAB = 3.5 * mm
_HEAD = 30 * mm


def draw_tag(canvas: Canvas, tag: int, x: float, y: float, size: float = TAG_INCHES * inch) -> None:
    """Upright, about its centre. It is one path, so that no hairline shows between its cells."""
    cell, path = size / CELLS, canvas.beginPath()
    canvas.setFillGray(1)
    around = size * WITH_MARGIN / (TAG_INCHES * inch)
    canvas.rect(x - around / 2, y - around / 2, around, around, stroke=0, fill=1)
    for row, cells in enumerate(patterns()[tag].tolist()):
        for column in (n for n, white in enumerate(cells) if not white):
            path.rect(x - size / 2 + column * cell, y + size / 2 - (row + 1) * cell, cell, cell)
    canvas.setFillGray(0)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=1)


def add_tags(booklet: Booklet, wanted: int, heading: Callable[[str, str, str], None]) -> None:
    """At least `wanted` labels, while they last. `heading` draws a sheet's three lines, with the ruler."""
    booklet.part("Corner markers")
    heading(
        "Corner markers",
        "For reading the table from a photograph",
        "Cut out each, and lay its thick corner exactly in the table's.",
    )
    _corner_markers(booklet)
    booklet.turn("Corner markers")
    columns, rows = (
        int(booklet.room[0] // WITH_MARGIN),
        int((booklet.room[1] - _HEAD) // (WITH_MARGIN + _TAB)),
    )
    for first in range(0, min(max(wanted, _LEAST_LABELS), len(BASE_TAGS)), columns * rows):
        booklet.part("Labels for bases")
        heading(
            "Labels for bases",
            "Any label will do for any unit",
            "Centre one on its middle base, with the arrow to the front.",
        )
        for n, tag in enumerate(BASE_TAGS[first : first + columns * rows]):
            x = booklet.width / 2 + (n % columns - (columns - 1) / 2) * WITH_MARGIN
            y = booklet.height - MARGIN - _HEAD - n // columns * (WITH_MARGIN + _TAB) - _TAB - WITH_MARGIN / 2
            _label(booklet.canvas, tag, x, y)
        booklet.turn("Labels. Keep the white margin")


def _label(canvas: Canvas, tag: int, x: float, y: float) -> None:
    draw_tag(canvas, tag, x, y)
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.3)
    canvas.rect(x - WITH_MARGIN / 2, y - WITH_MARGIN / 2, WITH_MARGIN, WITH_MARGIN + _TAB)
    canvas.setFillColor(GREY)
    canvas.setFont(SANS, 7)
    canvas.drawCentredString(x, y + WITH_MARGIN / 2 + 1, f"↑ {tag}")


def _corner_markers(booklet: Booklet) -> None:
    """Laid out as on the table. The outer cuts are as far from each centre as the table's edges must be."""
    canvas, outer, inner = booklet.canvas, CORNER_INSET * inch, 1.45 * inch
    middle = (booklet.width / 2, booklet.height - MARGIN - _HEAD - outer - inner - 5 * mm)
    for tag, (right, up) in enumerate([(-1, 1), (1, 1), (1, -1), (-1, -1)]):
        x, y = middle[0] + right * (inner + 1 * mm), middle[1] + up * (inner + 1 * mm)
        draw_tag(canvas, tag, x, y, CORNER_INCHES * inch)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.4)
        canvas.rect(x - right * inner, y - up * inner, right * (inner + outer), up * (inner + outer))
        canvas.setFillColor(INK)
        canvas.setFont(BOLD, 11)
        canvas.drawCentredString(x, y + up * 1.65 * inch - 4, f"{tag}: {CORNERS[tag]} of the map")
        canvas.setLineWidth(3)
        corner, arm = (x + right * outer, y + up * outer), 12 * mm
        canvas.lines(
            [(*corner, corner[0] - right * arm, corner[1]), (*corner, corner[0], corner[1] - up * arm)]
        )
