"""Text for PDF pages: titles, paragraphs and tables. All text goes in as text, never as markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from itertools import zip_longest
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.platypus import Flowable, Paragraph, Spacer, Table

from battlematrix.drawing.colour_mixing import ink_on
from battlematrix.drawing.typesetting import is_plain
from battlematrix.drawing.typesetting.line_breaks import shortened, wrapped
from battlematrix.paper.pdf_fonts import BOLD, SANS, SERIF, load_fonts
from battlematrix.paper.pdf_shaped_text import ShapedParagraph, width_of

NAVY = "#203058"
INK, GREY, RULE, TINT = map(HexColor, ("#1b1d22", "#666b73", "#c9c3b2", "#f5f1e4"))
CRIMSON, BRASS = HexColor("#861a26"), HexColor("#c9a03f")
_LINES_TO_A_ROW = 8


@dataclass(frozen=True)
class Grid:
    """A table. Its first `words` columns are set left, and the others centred."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float] = ()
    """Of the width. By default the first column has 40%."""
    words: int = 1


@dataclass(frozen=True)
class Note:
    """A paragraph that opens with a few bold words."""

    lead: str
    text: str


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[Grid | Note]


def cut_to(text: str, font: str, size: float, width: float) -> str:
    return shortened(text, width, partial(width_of, font=font, size=size))


def lines_of(text: str, font: str, size: float, width: float) -> list[str]:
    measure = partial(width_of, font=font, size=size)
    return [line for each in text.split("\n") if each.strip() for line in wrapped(each, width, measure)]


def words(text: str, size: float = 9, font: str = SANS, lead: str = "", **style: Any) -> Flowable:
    load_fonts()
    serif: Any = pdfmetrics.getFont(SERIF)
    if font == SERIF and not all(ord(letter) in serif.face.charToGlyph for letter in text):
        font = BOLD
    style = {"fontName": font, "fontSize": size, "textColor": INK, "leading": size * 1.32, **style}
    if not is_plain(lead + text):
        return ShapedParagraph(text, lead, ParagraphStyle("", **style))
    markup = (f"<b>{escape(lead)}</b> " if lead else "") + escape(text).replace("\n", "<br/>")
    return Paragraph(markup, ParagraphStyle("", **style))


def prose(text: str) -> list[Note]:
    return [Note("", paragraph) for paragraph in text.split("\n") if paragraph.strip()]


def banner(title: str, kicker: str, width: float, colour: str = NAVY) -> list[Flowable]:
    """The band at the head of a page."""
    ink = HexColor(ink_on(colour))
    lines = [
        words(cut_to(kicker, BOLD, 7.5, 2 * width), 7.5, BOLD, textColor=ink),
        words(cut_to(title, SERIF, 19, 2 * width), 19 if len(title) < 40 else 13, SERIF, textColor=ink),
    ]
    style: list[Any] = [
        ("BACKGROUND", (0, 0), (-1, -1), HexColor(colour)),
        ("LINEBELOW", (0, 0), (-1, -1), 2, BRASS, "butt"),
        ("LEFTPADDING", (0, 0), (-1, -1), 11),
        ("TOPPADDING", (0, 0), (-1, -1), 8),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 6),
    ]
    return [Table([[lines]], [width], style=style), Spacer(0, 6)]


def set_section(section: Section, width: float, size: float) -> list[Flowable]:
    title = words(
        section.title, size * 1.35, SERIF, textColor=CRIMSON, spaceBefore=size * 0.95, spaceAfter=size / 4
    )
    parts = (
        set_grid(part, width, size)
        if isinstance(part, Grid)
        else words(part.text, size, lead=part.lead, spaceAfter=size * 0.3)
        for part in section.parts
    )
    return [title, *parts]


def set_sections(sections: Sequence[Section], width: float, size: float) -> list[Flowable]:
    """Sections as flowables. Empty ones are left out."""
    return [each for section in sections if section.parts for each in set_section(section, width, size)]


def set_grid(grid: Grid, width: float, size: float, padding: float = 0.13) -> Table:
    others = len(grid.head) - 1
    shares = grid.shares or (0.4, *[0.6 / others] * others)

    widths = [width * share / sum(shares) for share in shares]
    everywhere = ((0, 0), (-1, -1))
    style: list[Any] = [
        ("FONTNAME", *everywhere, SANS),
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, INK),
        ("LINEBELOW", (0, -1), (-1, -1), 0.4, RULE),
        ("VALIGN", *everywhere, "MIDDLE"),
        *((edge, *everywhere, size * padding) for edge in ("TOPPADDING", "BOTTOMPADDING")),
        *((edge, *everywhere, size * 0.3) for edge in ("LEFTPADDING", "RIGHTPADDING")),
    ]
    fonts = [BOLD if n >= grid.words else SANS for n in range(len(widths))]
    rows = [[words(text, size * 0.86, BOLD, alignment=n >= grid.words) for n, text in enumerate(grid.head)]]
    for place, row in enumerate(grid.rows):
        # A page can end only between rows, so a long text is spread over several with no gap between them.
        columns = [_pieces(text, fonts[n], size, widths[n] - size * 0.6) for n, text in enumerate(row)]
        first = len(rows)
        for texts in zip_longest(*columns, fillvalue=""):
            rows.append(
                [words(text, size, fonts[n], alignment=n >= grid.words) for n, text in enumerate(texts)]
            )
        last = len(rows) - 1
        if place % 2 == 0:
            style.append(("BACKGROUND", (0, first), (-1, last), TINT))
        if last > first:
            style.append(("VALIGN", (0, first), (-1, last), "TOP"))
            style.append(("TOPPADDING", (0, first + 1), (-1, last), 0))
            style.append(("BOTTOMPADDING", (0, first), (-1, last - 1), 0))
    return Table(rows, widths, style=style, repeatRows=1, spaceAfter=size / 2)


def _pieces(text: str, font: str, size: float, width: float) -> list[str]:
    """A cell's text, in pieces of at most `_LINES_TO_A_ROW` lines."""
    lines = lines_of(text, font, size, width)
    if len(lines) <= _LINES_TO_A_ROW and text.count("\n") < _LINES_TO_A_ROW:
        return [text]
    return ["\n".join(lines[n : n + _LINES_TO_A_ROW]) for n in range(0, len(lines), _LINES_TO_A_ROW)]
