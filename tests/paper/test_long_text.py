"""Text of any length runs on to the next page, and none of it is lost."""

import pytest

from battlematrix.paper.credit import CREDIT
from battlematrix.paper.pdf_booklet import Booklet
from battlematrix.paper.pdf_text import Grid, Note, Section, set_sections
from battlematrix.paper.playsheet import add_playsheet
from tests.paper.reading import texts_of

TEXTS = {"words": "oak elm " * 1500, "lines": "oak\nelm\n" * 150, "unbroken": "oakelm" * 1500}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
@pytest.mark.parametrize("place", ["note", "wide cell", "narrow cell", "playsheet"])
def test_long_text_runs_on(text, place):
    booklet = Booklet("Trial", "a4")
    row = [text, "-"] if place == "narrow cell" else ["-", text]
    part = Grid(["A", "B"], [["-", "-"], row], (1, 4), words=2) if "cell" in place else Note("", text)
    sections = [Section("Cast", [part])]
    if place == "playsheet":
        add_playsheet(booklet, "RULES", sections * 2)
    else:
        booklet.flow(set_sections(sections * 2, booklet.room[0], 11.5), "Cast")
    pages = texts_of(booklet.finish())
    assert len(pages) > 1
    assert sum(page.count("k") for page in pages) - CREDIT.count("k") * (
        place == "playsheet"
    ) == 2 * text.count("k")
