"""Key presses, by the names that the screens show."""

from collections.abc import Iterable
from typing import TypeVar

import pygame

_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Del",
    pygame.K_DELETE: "Del",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "?",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(2, 10)},
    pygame.K_F11: "F11",
}

Value = TypeVar("Value")

ARROWS = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}
REPEATING = {*ARROWS, *(f"Shift+{arrow}" for arrow in ARROWS), "PgUp", "PgDn", "+", "-", "Q", "E"}


def next_of(values: Iterable[Value], now: Value, step: int = 1) -> Value:
    """The value that a key steps to from `now`, going round. It is the first if `now` is not among them."""
    listed = list(values)
    return listed[(listed.index(now) + step) % len(listed) if now in listed else 0]


def wheel_turn(event: pygame.Event) -> float:
    """How far the wheel turned, in notches. It is limited, since a flick of a trackpad gives dozens."""
    # Not `precise_y`: SDL adds fractions up into `y`, and pygame drops the events in between.
    return min(max(float(event.y), -3), 3)


def key_name(event: pygame.Event) -> str:
    """Such as `Enter`, `Ctrl+Z`, `Shift+Tab` or `?`. On a Mac, Command counts as Ctrl."""
    # A Mac keeps F11 for itself, and fills the screen with Control+Command+F.
    if event.key == pygame.K_f and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
        return "F11"
    # Windows may report AltGr as Ctrl and Alt, and AltGr+Q types a German keyboard's @.
    held = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    control = "Ctrl+" if held else ""
    if name := _NAMED.get(event.key):
        shifts = event.mod & pygame.KMOD_SHIFT and (name == "Tab" or name in ARROWS)
        return control + ("Shift+" if shifts else "") + name
    if pygame.K_a <= event.key <= pygame.K_z:
        return control + chr(event.key).upper()
    # A digit goes by its place: a French keyboard needs Shift to type one, and with Ctrl none types one.
    symbol = event.mod & (pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE) and not control
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0 and not symbol:
        return f"{control}{(event.scancode - pygame.KSCAN_1 + 1) % 10}"
    # That takes a French keyboard's minus, so the key after 0 stands for it.
    if event.scancode == pygame.KSCAN_MINUS and event.unicode == ")":
        return f"{control}-"
    # On a Greek or Cyrillic layout, a letter goes by its place on the keyboard.
    if event.unicode.isalpha() and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return control + chr(ord("A") + event.scancode - pygame.KSCAN_A)
    # Shift alone must not go by the blank name that stands for a button with no key.
    return control + {"=": "+", "": "Unnamed"}.get(event.unicode, str(event.unicode))


def typing_key_name(event: pygame.Event) -> str:
    """For a text box, where Backspace is not Del, and a Mac's keys go by the names of their like elsewhere."""
    name = "Backspace" if event.key == pygame.K_BACKSPACE else _NAMED.get(event.key, "")
    if name not in ("Backspace", "Del", "Home", "End", "←", "→"):
        return key_name(event)
    shift = "Shift+" * bool(event.mod & pygame.KMOD_SHIFT)
    if event.mod & pygame.KMOD_GUI and name in ARROWS:
        return shift + ("Home" if name == "←" else "End")
    return "Ctrl+" * bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI)) + shift + name
