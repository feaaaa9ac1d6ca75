"""What is said under the table."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.engine.seats import side_of
from battlematrix.interaction.battle.controller import Controller
from battlematrix.interaction.battle.proposed_moves import ProposedMoves
from battlematrix.interaction.battle.short_questions import pass_for_all
from battlematrix.ui.console.hint_tool import HintTool
from battlematrix.ui.console.menu import show_effects
from battlematrix.ui.console.status_strip import draw_banner, draw_strip
from battlematrix.ui.console.window_session import WindowSession


def draw_advice(
    canvas: Canvas, strip: pygame.Rect, session: WindowSession, controller: Controller, advice: str
) -> None:
    """The curtain's banner; else why something was refused, the tutorial's hint, or the tool's advice."""
    view, ink = session.view, theme.DIM
    if seat := session.awaited:
        canvas.veil(session.camera.table_rect, 56)
        draw_banner(
            canvas,
            strip,
            f"Over to {view.name_of(seat)}",
            view.side(side_of(seat)).colour,
            session.show_secrets,
        )
        return
    if first := session.next_behind_the_curtain:
        draw_banner(
            canvas,
            strip,
            f"Keep cards; over to {first.name}",
            first.colour,
            partial(_keep_cards_for, session, first.id),
        )
        return
    if session.complaint:
        advice, ink = session.complaint, theme.WARNING
    elif controller.ruler.out:
        advice = "Drag anywhere to measure. M puts the ruler away."
    elif controller.hint and not isinstance(controller.tool, ProposedMoves | HintTool):
        advice, ink = controller.hint.text, theme.GOLD
    draw_strip(canvas, strip, view, advice, ink, partial(show_effects, session))


def _keep_cards_for(session: WindowSession, side: str) -> None:
    """And lifts that side's curtain, if it is the next."""
    pass_for_all(session)
    if session.curtain and session.acting == side:
        session.show_secrets()
