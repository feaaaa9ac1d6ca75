"""An argument as the side panel and the table show it."""

from collections.abc import Iterable

from battlematrix.battle.arguing.effects import Effect
from battlematrix.battle.pieces import middle
from battlematrix.battle.previews.cases import about_advice, about_effects, odds_of
from battlematrix.battle.previews.footprints import footprint
from battlematrix.battle.view import Case, View
from battlematrix.drawing import theme
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.drawing.theme import Colour
from battlematrix.ui.widgets.card_layout import Item
from battlematrix.ui.widgets.remark_rows import items_of


def effect_items(view: View, effects: Iterable[Effect]) -> list[Item]:
    return items_of(about_effects(view, effects))


def odds_item(need: int) -> Item:
    return items_of([odds_of(need)])[0]


def advice_items(view: View, case: Case) -> list[Item]:
    return items_of(about_advice(view, case))


def draw_aim(sketch: Sketch, effect: Effect, colour: Colour = theme.GOLD) -> None:
    """Where an effect would fall."""
    mark = footprint(sketch.view, effect)
    if len(mark.area) > 2:
        sketch.wash(mark.area, colour, 50)
    sketch.path(mark.outline, colour)
    for point in mark.corners:
        sketch.knob(point, colour, 3)
    if effect.at:
        sketch.ring(effect.at, 0.75, colour)
    for bases in mark.troops:
        sketch.outline(bases, colour, 2)
        if effect.at:
            sketch.arrow(middle([base.centre for base in bases]), effect.at, colour)
