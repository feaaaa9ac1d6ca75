"""The bundled fonts, as ReportLab knows them."""

from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from battlematrix.content import bundled_files

SANS, BOLD, SERIF = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif-Bold"


@cache
def load_fonts() -> None:
    for name in SANS, BOLD, SERIF:
        pdfmetrics.registerFont(TTFont(name, str(bundled_files.DATA / "assets" / "fonts" / f"{name}.ttf")))
    pdfmetrics.registerFontFamily(SANS, SANS, BOLD, SANS, BOLD)
