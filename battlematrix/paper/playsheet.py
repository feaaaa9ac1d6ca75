"""The playsheet: one page in two columns, in the largest type that lets everything fit. Longer rules run on."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, Table

from battlematrix.paper.credit import CREDIT
from battlematrix.paper.pdf_booklet import Booklet
from battlematrix.paper.pdf_fonts import SANS
from battlematrix.paper.pdf_text import GREY, Section, banner, set_section, set_sections, words

_GUTTER = 7 * mm
_SIZES = (9.5, 9, 8.5, 8, 7.7, 7.4, 7.1, 6.8, 6.5, 6)


def add_playsheet(
    booklet: Booklet, kicker: str, sections: Sequence[Section], larger: Sequence[float] = ()
) -> None:
    """`larger` are sizes of type to try first, for rules that are short."""
    booklet.part("Playsheet")
    width, height = booklet.room
    column = (width - _GUTTER) / 2
    head, foot = banner(booklet.title, kicker, width), words(CREDIT, 6, textColor=GREY)
    height -= _height([*head, foot], width) + 2

    @cache
    def set_in(size: float) -> tuple[float, list[list[Flowable]], int]:
        """The taller column's height, the sections, and how many go on the left."""
        blocks = [set_section(section, column, size) for section in sections]
        tops = [0, *accumulate(_height(block, column) for block in blocks)]
        tallest, cut = min((max(top, tops[-1] - top), place) for place, top in enumerate(tops))
        return tallest, blocks, cut

    sizes = (*larger, *_SIZES)
    tallest, blocks, cut = set_in(
        sizes[bisect_left(sizes[:-1], True, key=lambda size: set_in(size)[0] <= height)]
    )
    if tallest > height:
        booklet.flow([*head, *set_sections(sections, width, 8.5), foot], "Playsheet")
        return
    left, right = (KeepInFrame(column, height, list(chain(*half))) for half in (blocks[:cut], blocks[cut:]))
    everywhere = ((0, 0), (-1, -1))
    style = [
        ("VALIGN", *everywhere, "TOP"),
        ("FONTNAME", *everywhere, SANS),
        *((f"{edge}PADDING", *everywhere, 0) for edge in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    columns = Table([[left, "", right]], [column, _GUTTER, column], [height], style=style)
    booklet.flow([*head, columns, foot], "Playsheet")


def _height(flowables: Sequence[Flowable], width: float) -> float:
    return sum(each.wrap(width, 1e6)[1] + each.getSpaceBefore() + each.getSpaceAfter() for each in flowables)
