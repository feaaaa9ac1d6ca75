"""The window sleeps between events, so work that ends in another thread has to wake it."""

from contextlib import suppress

import pygame

_WOKEN = pygame.event.custom_type()


def wake(redraw: bool = True) -> None:
    # It may have been closed meanwhile. An event that belongs to no window draws no frame.
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(_WOKEN) if redraw else pygame.Event(_WOKEN, window=None))
