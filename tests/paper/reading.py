"""Making papers, and reading them back."""

import html
import io
import re
from contextlib import closing

from pypdf import PdfReader
from pypdfium2 import PdfDocument

from battlematrix import AgreeToEnd, Decline
from battlematrix.paper.battle.print_kit import KitViews, paper_kit
from battlematrix.paper.battle.report import ReportViews, after_action_report

MARKUP = '<b>&amp;"x"</b><script>'
CYRILLIC = "Лейб-гвардия"


def kit_of(game, seat=None, **options):
    return paper_kit(KitViews.of(game, seat), **options)


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def texts_of(pdf, first=0, last=None):
    """By PDFium, which is many times quicker at it than pypdf."""
    with closing(PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in list(document)[first:last]]


def report_of(game, seat="umpire"):
    return after_action_report(ReportViews.of(game, seat)).decode()


def words_of(page, section=None):
    if section:
        page = re.search(rf'<section id="{section}">(.*?)</section>', page, re.DOTALL)[1]
    page = re.sub(r"<(style|details).*?</\1>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def finish(table):
    table.act("umpire", AgreeToEnd())
    while not table.view().over:
        table.act(table.prompt.player, Decline())
    return table.game
