"""On a Retina display, SDL gives a window's size and the pointer in points, and its surface in pixels.

The program works in pixels, so pointer events are converted as they arrive.
"""

import pygame


def density_of(window: pygame.Window) -> float:
    """Pixels to a point. It changes when the window is moved to another display."""
    return window.get_surface().width / max(1, window.size[0])


def in_pixels(event: pygame.Event, window: pygame.Window) -> pygame.Event:
    if not hasattr(event, "pos") or (density := density_of(window)) == 1:
        return event
    places = {key: event.dict[key] for key in ("pos", "rel") if key in event.dict}
    scaled = {key: (round(x * density), round(y * density)) for key, (x, y) in places.items()}
    return pygame.Event(event.type, event.dict | scaled)
