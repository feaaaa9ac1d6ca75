"""The colours of text, panels and buttons."""

import pygame

Colour = tuple[int, int, int] | str

BACKDROP = (20, 23, 27)
PANEL = (31, 37, 44)
RAISED = (53, 61, 71)
HOVERED = (72, 82, 95)
INK = (14, 16, 19)
TEXT = (243, 240, 230)
DIM = (160, 170, 182)
FAINT = (104, 113, 125)
GOLD = (255, 211, 92)
BRIGHT_GOLD = (255, 226, 140)
WARNING = (255, 138, 118)
SECRET = (203, 178, 255)

INKS: dict[str, Colour] = {
    "plain": TEXT,
    "dim": DIM,
    "faint": FAINT,
    "gold": GOLD,
    "warning": WARNING,
    "secret": SECRET,
}
"""The colour of text, by the tone of its remark."""


def text_on(colour: Colour) -> Colour:
    """Whichever of the dark and the light reads better on a colour."""
    red, green, blue, _ = pygame.Color(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 110 else TEXT


def lighter(colour: Colour) -> Colour:
    """For a thin line in a side's colour, which may be as dark as the grass."""
    red, green, blue, _ = pygame.Color(colour).lerp("white", 0.35)
    return (red, green, blue)
