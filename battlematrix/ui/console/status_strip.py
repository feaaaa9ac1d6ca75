"""Under the table: the effects in force, and a line of advice; or the curtain's banner."""

from functools import partial

import pygame

from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.triggers.words import armed_summary
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.theme import Colour
from battlematrix.engine.seats import side_of
from battlematrix.interaction.battle.controller import Controller
from battlematrix.interaction.battle.proposed_moves import ProposedMoves
from battlematrix.interaction.battle.short_questions import pass_for_all
from battlematrix.interaction.panels import Command
from battlematrix.ui.console.menu import show_effects
from battlematrix.ui.console.suggested_move_tool import HintTool
from battlematrix.ui.console.window_session import WindowSession

_EFFECTS = 20


def draw_advice(
    canvas: Canvas, strip: pygame.Rect, session: WindowSession, controller: Controller, advice: str
) -> None:
    """The curtain's banner; else why something was refused, the tutorial's hint, or the tool's advice."""
    view, ink = session.view, theme.DIM
    if seat := session.awaited:
        canvas.veil(session.camera.table_rect, 56)
        colour = view.side(side_of(seat)).colour
        _draw_banner(canvas, strip, f"Over to {view.name_of(seat)}", colour, session.show_secrets)
        return
    if first := session.next_behind_the_curtain:
        lift = partial(_keep_cards_for, session, first.id)
        _draw_banner(canvas, strip, f"Keep cards; over to {first.name}", first.colour, lift)
        return
    if session.complaint:
        advice, ink = session.complaint, theme.WARNING
    elif controller.ruler.out:
        advice = "Drag anywhere to measure. M puts the ruler away."
    elif controller.hint and not isinstance(controller.tool, ProposedMoves | HintTool):
        advice, ink = controller.hint.text, theme.GOLD
    _draw_strip(canvas, strip, view, advice, ink, partial(show_effects, session))


def _keep_cards_for(session: WindowSession, side: str) -> None:
    """And lifts that side's curtain, if it is the next."""
    pass_for_all(session)
    if session.curtain and session.acting == side:
        session.show_secrets()


def strip_height(canvas: Canvas, view: View) -> int:
    """The same all through a game, so that the table never jumps."""
    return canvas.px((44 if view.hints else 26) + _EFFECTS)


def _draw_strip(
    canvas: Canvas, strip: pygame.Rect, view: View, text: str, colour: Colour, list_effects: Command
) -> None:
    if view.effects or view.triggers:
        row = pygame.Rect(
            strip.left + canvas.px(12), strip.top, strip.width - canvas.px(24), canvas.px(_EFFECTS)
        )
        label = canvas.text("In force (J)", row.midleft, 12, theme.GOLD, bold=True, anchor="midleft")
        parts = [*(line.removesuffix(".") for line, _ in in_force_list(view)), armed_summary(view)]
        words = "  ·  ".join(filter(None, parts))
        at = (label.right + canvas.px(10), row.centery)
        canvas.text(words, at, 12, theme.TEXT, anchor="midleft", within=row.right - at[0])
        canvas.zone(row, "In force", list_effects)
        strip = pygame.Rect(strip.left, row.bottom, strip.width, strip.bottom - row.bottom)
    if colour != theme.DIM:
        canvas.panel(strip)
    for size in (14, 13, 12, 11, 10):
        lines = canvas.wrap(text, strip.width - canvas.px(24), size)
        if len(lines) * canvas.line_height(size) <= strip.height:
            break
    canvas.surface.set_clip(strip)
    top = max(strip.top, strip.centery - len(lines) * canvas.line_height(size) / 2)
    canvas.lines(lines, (strip.left + canvas.px(12), top), size, colour)
    canvas.surface.set_clip(None)


def _draw_banner(canvas: Canvas, strip: pygame.Rect, title: str, colour: Colour, lift: Command) -> None:
    """Below the table, to leave all of that for both players to study."""
    canvas.panel(strip, colour, 10)
    canvas.panel(strip.inflate(-canvas.px(6), -canvas.px(6)), theme.INK, 8)
    words = "When nobody else is looking, press Space or click here."
    right = canvas.text(words, (strip.right - canvas.px(16), strip.centery), 13, theme.DIM, anchor="midright")
    at = (strip.left + canvas.px(16), strip.centery)
    canvas.text(title, at, 21, bold=True, anchor="midleft", within=right.left - at[0] - canvas.px(12))
    canvas.zone(strip, "Lift the curtain", lift, "Space")
