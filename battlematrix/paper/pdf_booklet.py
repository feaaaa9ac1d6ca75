"""A PDF to print on both sides of the paper. It is built of parts, and no two parts share a leaf."""

import io
import math
from collections.abc import Callable, Sequence
from typing import Literal

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame

from battlematrix.content.picture_encoding import encode
from battlematrix.paper.pdf_fonts import SANS, load_fonts
from battlematrix.paper.pdf_shaped_text import draw_line
from battlematrix.paper.pdf_text import GREY, INK, cut_to

Paper = Literal["a4", "letter"]
_SIZES = {"a4": A4, "letter": LETTER}
MARGIN = 12 * mm
_FOOT = 16 * mm

# Pictures spelt out in ASCII are a quarter larger, and slow to write.
rl_config.useA85 = 0


class Booklet:
    def __init__(self, title: str, paper: Paper) -> None:
        load_fonts()
        self.title = title
        self.width, self.height = _SIZES[paper]
        self.room = (self.width - 2 * MARGIN, self.height - MARGIN - _FOOT)
        self._file = io.BytesIO()
        # With no date or random id in it, so that the same kit is the same bytes.
        self.canvas = Canvas(self._file, _SIZES[paper], pageCompression=1, invariant=1, initialFontName=SANS)  # type: ignore[arg-type]
        self.canvas.setTitle(title)
        self.canvas.setCreator("Battle Matrix")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        self._stamps = 0

    def part(self, name: str) -> None:
        """Starts a new part on the front of a leaf, with a bookmark."""
        if self.canvas.getPageNumber() % 2 == 0:
            self.turn("This side is blank, so that the next part starts a new leaf")
        self.bookmark(name)

    def bookmark(self, name: str) -> None:
        key = f"page-{self.canvas.getPageNumber()}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(name, key)

    def turn(self, note: str) -> None:
        """Ends the page, with its footer."""
        canvas, half = self.canvas, self.room[0] * 0.36
        canvas.setFillColor(GREY)
        draw_line(canvas, MARGIN, 9 * mm, cut_to(self.title, SANS, 7, half), SANS, 7)
        note = cut_to(note, SANS, 7, self.room[0] - half - 15 * mm)
        draw_line(canvas, self.width - MARGIN, 9 * mm, f"{note}  ·  {canvas.getPageNumber()}", SANS, 7, 1)
        canvas.showPage()

    def flow(self, story: Sequence[Flowable], note: str) -> None:
        """Lays out flowables over as many pages as they take."""
        waiting = list(story)
        while waiting:
            frame, placed = Frame(MARGIN, _FOOT, *self.room, 0, 0, 0, 0), False
            while waiting:
                if frame.add(waiting[0], self.canvas):
                    del waiting[0]
                elif len(parts := frame.split(waiting[0], self.canvas)) > 1 and frame.add(
                    parts[0], self.canvas
                ):
                    waiting[:1] = parts[1:]
                else:
                    break
                placed = True
            if not placed:
                raise ValueError("something is too large for a page")
            self.turn(note)

    def stamp(self, picture: Image, width: float, height: float) -> Callable[[float, float], None]:
        """Stores a picture once, and returns a function that draws it by its bottom left corner."""
        self._stamps += 1
        name = f"picture{self._stamps}"
        self.canvas.beginForm(name, 0, 0, width, height)
        self.canvas.drawImage(ImageReader(_jpeg(picture)), 0, 0, width, height)
        self.canvas.endForm()

        def put(x: float, y: float) -> None:
            self.canvas.saveState()
            self.canvas.translate(x, y)
            self.canvas.doForm(name)
            self.canvas.restoreState()

        return put

    def cut_marks(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        """Draws marks in the margins, in line with every cut of a grid."""
        canvas, near, far = self.canvas, 1.2 * mm, 5 * mm
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.4)
        for edge, out in ((min(ys), -1), (max(ys), 1)):
            canvas.lines([(x, edge + out * near, x, edge + out * far) for x in xs])
        for edge, out in ((min(xs), -1), (max(xs), 1)):
            canvas.lines([(edge + out * near, y, edge + out * far, y) for y in ys])

    def finish(self) -> bytes:
        self.canvas.showOutline()
        self.canvas.save()
        return self._file.getvalue()


class FittedPicture(Flowable):
    """A picture at the largest size that fits. It shrinks as far as `least_height` to stay on a page."""

    def __init__(self, picture: Image, width: float, height: float, least_height: float = math.inf) -> None:
        super().__init__()
        self._picture, self._least = picture, least_height
        self._most = min(height, width * picture.height / picture.width)
        self.hAlign = "CENTER"

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.height = height if self._least <= height < self._most else self._most
        self.width = self.height * self._picture.width / self._picture.height
        return self.width, self.height

    def draw(self) -> None:
        self.canv.drawImage(ImageReader(_jpeg(self._picture)), 0, 0, self.width, self.height)


def _jpeg(picture: Image) -> io.BytesIO:
    return io.BytesIO(encode(picture.convert("RGB"), "JPEG", quality=88, subsampling=0))
