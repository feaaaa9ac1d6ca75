"""The game's remarks as the lines of a card."""

from collections.abc import Iterable

from battlematrix.drawing.theme import INKS
from battlematrix.remarks import Remark, Tone
from battlematrix.ui.widgets.card_layout import Fact, Item, Text

_SIZES: dict[Tone, int] = {"gold": 12, "faint": 11}


def items_of(remarks: Iterable[Remark]) -> list[Item]:
    return [_item(remark) for remark in remarks]


def _item(remark: Remark) -> Item:
    ink = remark.colour or INKS[remark.tone]
    if remark.figure:
        return Fact(remark.text, remark.figure, ink, 19 if remark.big else 13)
    return Text(remark.text, ink, 16 if remark.big else _SIZES.get(remark.tone, 13), remark.big)
