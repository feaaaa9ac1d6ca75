"""Lines and paragraphs in any script, for PDF pages.

ReportLab cannot join letters or embed most systems' fonts. So what is not plain text is drawn as outlines,
over invisible text that can be searched and copied.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from battlematrix.drawing.typesetting import MARKS, is_plain
from battlematrix.drawing.typesetting.direction import is_right_to_left
from battlematrix.drawing.typesetting.line_breaks import wrapped
from battlematrix.paper.pdf_fonts import BOLD, SANS

if TYPE_CHECKING:
    from battlematrix.drawing.typesetting.shaping import Run

_NON_ZERO = 1
"""The rule by which fonts' outlines are filled."""
_FORMS: WeakKeyDictionary[Canvas, dict[tuple[object, int], str]] = WeakKeyDictionary()
"""For each PDF, the name under which it stores each font's glyphs."""


def width_of(text: str, font: str, size: float) -> float:
    if is_plain(text):
        return pdfmetrics.stringWidth(text, font, size)
    return sum(_width(text, run, font, size) for run in _runs(text, font))


def draw_line(
    canvas: Canvas, x: float, y: float, text: str, font: str, size: float, align: float = 0
) -> None:
    """`align` is the share of it that lies left of `x`."""
    x -= align * width_of(text, font, size)
    canvas.setFont(font, size)
    if is_plain(text):
        canvas.drawString(x, y, text)
        return
    for run in _runs(text, font):
        if run.font:
            _draw_run(canvas, x, y, text, run, size)
        else:
            canvas.drawString(x, y, text[run.start : run.end])
        x += _width(text, run, font, size)


class Line(NamedTuple):
    lead: str
    """In bold."""
    text: str
    align: float


class ShapedParagraph(Flowable):
    """It is set as ReportLab's `Paragraph` would be, but to the right if it runs from the right."""

    def __init__(self, text: str, lead: str, style: ParagraphStyle, lines: Sequence[Line] = ()) -> None:
        super().__init__()
        self.style, self._text, self._lead = style, text, lead
        self._lines, self._is_part = lines, bool(lines)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if not self._is_part:
            self._lines = self._set_in(width)
        self.width, self.height = width, len(self._lines) * self.style.leading
        return self.width, self.height

    def split(self, width: float, height: float) -> list[Flowable]:
        self.wrap(width, height)
        fit = int(height / self.style.leading)
        parts = filter(None, (self._lines[:fit], self._lines[fit:])) if fit > 0 else ()
        return [ShapedParagraph("", "", self.style, lines) for lines in parts]

    def draw(self) -> None:
        font, size = self.style.fontName, self.style.fontSize
        self.canv.setFillColor(self.style.textColor)
        for row, (lead, text, align) in enumerate(self._lines):
            indent, y = self._indent(lead), self.height - size - row * self.style.leading
            x = align * (self.width - indent - width_of(text, font, size))
            draw_line(self.canv, x, y, lead, BOLD, size)
            draw_line(self.canv, x + indent, y, text, font, size)

    def _set_in(self, width: float) -> list[Line]:
        measure = partial(width_of, font=self.style.fontName, size=self.style.fontSize)
        centred = 0.5 * bool(self.style.alignment)
        # The lead runs as its paragraph does, which decides where its full stop goes.
        mark = "" if is_plain(self._lead) else MARKS[is_right_to_left(self._text)]
        *leads, lead = wrapped(mark + self._lead, width, partial(measure, font=BOLD))
        lines = [Line(each, "", centred) for each in leads]
        for paragraph in self._text.split("\n"):
            texts = wrapped(paragraph, width, measure, self._indent(lead))
            align = centred or (len(texts) > 1 and is_right_to_left(paragraph))
            lines += [
                Line(lead * (n == 0), text, align * (n > 0 or not lead)) for n, text in enumerate(texts)
            ]
            lead = ""
        return lines

    def _indent(self, lead: str) -> float:
        return sum(width_of(each, BOLD, self.style.fontSize) for each in (lead, " ")) if lead else 0


def _runs(text: str, font: str) -> "tuple[Run, ...]":
    from battlematrix.drawing.typesetting.shaping import runs_of

    return runs_of(text, font != SANS)


def _width(text: str, run: "Run", font: str, size: float) -> float:
    return run.width * size if run.font else pdfmetrics.stringWidth(text[run.start : run.end], font, size)


def _draw_run(canvas: Canvas, x: float, y: float, text: str, run: "Run", size: float) -> None:
    assert run.font
    scale = size / run.font.face.upem
    for glyph in run.glyphs:
        name = _form(canvas, run.font, glyph.number)
        canvas.saveState()
        canvas.transform(scale, 0, 0, scale, x + glyph.x * size, y + glyph.y * size)
        canvas.doForm(name)
        canvas.restoreState()
    if not run.width:
        return
    # A PDF holds text from left to right, and only the first 65,536 characters can be named by ReportLab.
    letters = "".join(
        each for each in text[run.start : run.end] if ord(each) <= 0xFFFF and each.isprintable()
    )
    sans: Any = pdfmetrics.getFont(SANS)
    for letter in letters:
        # Since it is not seen, any glyph will do.
        sans.face.charToGlyph.setdefault(ord(letter), sans.face.charToGlyph[ord("?")])
    unseen = canvas.beginText(x, y)
    unseen.setFont(SANS, size)
    unseen.setTextRenderMode(3)
    unseen.setHorizScale(100 * run.width * size / (pdfmetrics.stringWidth(letters, SANS, size) or size))
    unseen.textOut(letters[::-1] if run.backwards else letters)
    canvas.saveState()
    canvas.drawText(unseen)
    canvas.restoreState()


def _form(canvas: Canvas, font: Any, glyph: int) -> str:
    """Stores a glyph's outline, once for each PDF."""
    from battlematrix.drawing.typesetting.installed_fonts import Outline

    names = _FORMS.setdefault(canvas, {})
    if (font, glyph) not in names:
        name = names[font, glyph] = f"glyph{len(names)}"
        path, far = canvas.beginPath(), 12 * font.face.upem
        contours = Outline(font, glyph).contours
        for first, *steps in contours:
            path.moveTo(*first)
            for step in steps:
                (path.lineTo if len(step) == 2 else path.curveTo)(*step)
            path.close()
        canvas.beginForm(name, -far, -far, far, far)
        if contours:
            canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO)
        canvas.endForm()
    return names[font, glyph]
