"""Showing a volley before it is fired, and firing those that have been confirmed."""

from battlematrix.battle.actions import FinishMoving
from battlematrix.battle.fighting.aiming import Volley
from battlematrix.battle.previews.volleys import about_volley, as_things_stand, ranges_of
from battlematrix.battle.words import inches_up, percent, spaced
from battlematrix.drawing import theme
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.widgets.card_layout import Item
from battlematrix.ui.widgets.remark_rows import items_of


def volley_facts(volley: Volley) -> list[Item]:
    return items_of(about_volley(volley))


def draw_volley(sketch: Sketch, volley: Volley, labelled: bool = True) -> None:
    for line in volley.baulked:
        if line.blocked_at:
            sketch.path([line.start, line.blocked_at], theme.WARNING, 1)
            sketch.cross(line.blocked_at)
        sketch.dashes([line.blocked_at or line.start, line.end], theme.DIM, 1)
    for start, end in dict.fromkeys((shot.line.start, shot.line.end) for shot in volley.shots):
        sketch.path([start, end], theme.GOLD, 1.5)
    sketch.outline(volley.target.bases, theme.GOLD if volley.shots else theme.WARNING)
    if not labelled:
        return
    if volley.shots:
        sketch.tag(f"{ranges_of(volley)} · {percent(volley.chance)}", volley.target)
    elif blocked := next((line for line in volley.baulked if line.blocked_at), None):
        sketch.tag(
            f"blocked by {spaced(blocked.blocked_by or '')}", blocked.blocked_at or blocked.end, theme.WARNING
        )
    elif volley.baulked:
        sketch.tag(
            f"{inches_up(min(line.range for line in volley.baulked))} · out of range",
            volley.target,
            theme.WARNING,
        )


def fire_the_next(desk: Desk) -> None:
    sitting = desk.sitting
    if sitting.may(FinishMoving):
        desk.act(FinishMoving())
        return
    unit_id, target = desk.volleys.pop(0)
    # The side's own view, drawn nowhere: its secrets may have been hidden since it confirmed.
    view = sitting.game.view(sitting.prompt.side) if sitting.prompt else desk.view
    if order := as_things_stand(view, unit_id, target):
        desk.act(order)
