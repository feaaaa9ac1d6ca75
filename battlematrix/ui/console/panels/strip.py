"""Under the table: the effects in force, and a line of advice; or the curtain's banner."""

import pygame

from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Command
from battlematrix.drawing.theme import Colour

_EFFECTS = 20


def strip_height(kit: Canvas, view: View) -> int:
    """The same all through a game, so that the table never jumps."""
    return kit.px((44 if view.hints else 26) + _EFFECTS)


def draw_strip(
    kit: Canvas, strip: pygame.Rect, view: View, text: str, colour: Colour, list_effects: Command
) -> None:
    if view.effects:
        row = pygame.Rect(strip.left + kit.px(12), strip.top, strip.width - kit.px(24), kit.px(_EFFECTS))
        label = kit.text("In force (J)", row.midleft, 12, theme.GOLD, bold=True, anchor="midleft")
        words = "  ·  ".join(line.removesuffix(".") for line, _ in in_force_list(view))
        at = (label.right + kit.px(10), row.centery)
        kit.text(words, at, 12, theme.TEXT, anchor="midleft", within=row.right - at[0])
        kit.zone(row, "In force", list_effects)
        strip = pygame.Rect(strip.left, row.bottom, strip.width, strip.bottom - row.bottom)
    if colour != theme.DIM:
        kit.panel(strip)
    for size in (14, 13, 12, 11, 10):
        lines = kit.wrap(text, strip.width - kit.px(24), size)
        if len(lines) * kit.line_height(size) <= strip.height:
            break
    kit.surface.set_clip(strip)
    top = max(strip.top, strip.centery - len(lines) * kit.line_height(size) / 2)
    kit.lines(lines, (strip.left + kit.px(12), top), size, colour)
    kit.surface.set_clip(None)


def draw_banner(kit: Canvas, strip: pygame.Rect, title: str, colour: Colour, lift: Command) -> None:
    """Below the table, to leave all of that for both players to study."""
    kit.panel(strip, colour, 10)
    kit.panel(strip.inflate(-kit.px(6), -kit.px(6)), theme.INK, 8)
    words = "When nobody else is looking, press Space or click here."
    right = kit.text(words, (strip.right - kit.px(16), strip.centery), 13, theme.DIM, anchor="midright")
    at = (strip.left + kit.px(16), strip.centery)
    kit.text(title, at, 21, bold=True, anchor="midleft", within=right.left - at[0] - kit.px(12))
    kit.zone(strip, "Lift the curtain", lift, "Space")
