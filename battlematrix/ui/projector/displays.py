"""The computer's displays, and whether the console can be kept off the table's."""

import sys
from collections.abc import Sequence
from itertools import combinations

import pygame

LISTED_ONLY_AT_START = sys.platform == "darwin"
"""On macOS, SDL 2 does not notice a display that is plugged in later."""


def display_sizes() -> list[tuple[int, int]]:
    return pygame.display.get_desktop_sizes()


def window_filling(display: int, title: str) -> pygame.Window:
    size, place = display_sizes()[display], _centred_on(display)
    return pygame.Window(title, size, place, fullscreen_desktop=True, allow_high_dpi=True)


def set_full_screen(window: pygame.Window, on: bool) -> None:
    if on:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()


def find_displays() -> list[pygame.Rect]:
    """pygame does not say where a display is, but a hidden window centred on it does."""
    places = []
    for display, size in enumerate(display_sizes()):
        probe = pygame.Window("", (2, 2), _centred_on(display), hidden=True, borderless=True)
        x, y = probe.position
        probe.destroy()
        places.append(pygame.Rect((0, 0), size).move_to(center=(x + 1, y + 1)))
    return places


def display_of(window: pygame.Window, displays: Sequence[pygame.Rect]) -> int:
    """The display that holds most of a window."""
    shares = [pygame.Rect(window.position, window.size).clip(each) for each in displays]
    return max(range(len(shares)), key=lambda index: shares[index].width * shares[index].height, default=0)


def mirror_warning(displays: Sequence[pygame.Rect]) -> str:
    """A warning if displays may be mirrored. Windows and macOS report those as one, and X11 as two in one place."""
    advice = (
        "Set the displays to extend, not mirror, in the computer's display settings. "
        "If this warning stays, start Battle Matrix again."
    )
    if len(displays) < 2 and LISTED_ONLY_AT_START:
        return (
            "Only one display was there when Battle Matrix started, and a Mac tells it of no new one. "
            "A projector may be mirroring this screen, where everyone will see every secret. "
            "Plug it in, set the displays to extend, and restart. Then continue your game and press F5."
        )
    if len(displays) < 2:
        return (
            "The computer reports only one display. If a projector is connected, it is mirroring this screen, "
            f"and everyone will see every secret shown here. {advice}"
        )
    if any(later.inflate(-8, -8).colliderect(earlier) for earlier, later in combinations(displays, 2)):
        return f"The displays are mirrored, so everyone will see every secret shown here. {advice}"
    return ""


def _centred_on(display: int) -> tuple[int, int]:
    return (pygame.WINDOWPOS_CENTERED | display,) * 2
