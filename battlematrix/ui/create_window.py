"""Opening the window."""

import os
import sys

import pygame

from battlematrix.drawing.pieces.sprites import draw_counter
from battlematrix.errors import NoDisplay

SMALLEST = (1024, 600)

_NO_DISPLAY = (
    "There is no display to open a window on: start Battle Matrix from your desktop, or set DISPLAY."
)


def open_window() -> pygame.Window:
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Or an input method's list of candidates stays hidden.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # Windows then gives true pixels, where it would otherwise enlarge the picture.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    # Or a Mac would move the table window to a Space of its own, which can black out the other display.
    os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")
    if sys.platform == "linux":
        # SDL would hand a drag to whichever window has the keyboard, which may still be the other one.
        os.environ.setdefault("SDL_MOUSE_AUTO_CAPTURE", "0")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not chosen and not named and sys.platform not in ("win32", "darwin"):
        raise NoDisplay(_NO_DISPLAY)
    try:
        # Not pygame.init(): that starts the mixer, which complains where there is no sound card.
        pygame.display.init()
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise NoDisplay(_NO_DISPLAY)
        width, height = pygame.display.get_desktop_sizes()[0]
        size = (max(SMALLEST[0], min(width, max(1280, width * 9 // 10))), max(SMALLEST[1], height * 7 // 8))
        window = pygame.Window("Battle Matrix", size, resizable=True, allow_high_dpi=True)
    except pygame.error:
        raise NoDisplay(_NO_DISPLAY) from None
    window.minimum_size = SMALLEST
    set_icon(window)
    return window


def set_icon(window: pygame.Window) -> None:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    draw_counter(icon, (32, 32), 28, "#e8643c", 0, "?")
    window.set_icon(icon)
