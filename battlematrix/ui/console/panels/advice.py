"""What is said under the table."""

from functools import partial

import pygame

from battlematrix.battle.hints import hint_for
from battlematrix.content.scenario import Hint
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import side_of
from battlematrix.ui.console.arguing.offers import Poll
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.menu import (
    show_effects,
)
from battlematrix.ui.console.panels.strip import draw_banner, draw_strip
from battlematrix.ui.console.ruler import Ruler
from battlematrix.ui.console.sitting import Sitting
from battlematrix.ui.console.solo.suggesting import Suggesting
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.turn.proposed import Proposed
from battlematrix.ui.widgets.card_layout import Item, Text


def hint_now(sitting: Sitting) -> Hint | None:
    """The tutorial's, if it has one for what is being asked."""
    prompt = sitting.prompt
    if prompt is None or sitting.curtain:
        return None
    composing = sitting.floor is not None and sitting.view.stage == "turn" and not prompt.unit
    return None if composing else hint_for(sitting.view, prompt)


def displaced_hint(tool: Tool, hint: Hint | None) -> list[Item]:
    """For the side panel, while a banner has the hint's place."""
    banner = isinstance(tool, Poll) and tool.first_behind_the_curtain
    return [Text(hint.text, theme.GOLD)] if hint and banner else []


def draw_advice(
    kit: Canvas, strip: pygame.Rect, desk: Desk, tool: Tool, hint: Hint | None, ruler: Ruler
) -> None:
    """The curtain's banner; else why something was refused, the tutorial's hint, or what the mouse does."""
    sitting, view = desk.sitting, desk.view
    if seat := sitting.awaited:
        kit.veil(desk.camera.table_rect, 56)
        colour = view.side(side_of(seat)).colour
        draw_banner(kit, strip, f"Over to {view.name_of(seat)}", colour, sitting.show_secrets)
    elif isinstance(tool, Poll) and (first := tool.first_behind_the_curtain):
        draw_banner(kit, strip, f"Keep cards; over to {first.name}", first.colour, tool.pass_and_lift)
    else:
        text, ink = tool.advice(), theme.DIM
        if desk.complaint:
            text, ink = desk.complaint, theme.WARNING
        elif ruler.out:
            text = "Drag anywhere to measure. M puts the ruler away."
        elif hint and not isinstance(tool, Proposed | Suggesting):
            text, ink = hint.text, theme.GOLD
        draw_strip(kit, strip, view, text, ink, partial(show_effects, desk))
