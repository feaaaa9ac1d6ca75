"""A cache of pictures, limited by their total pixels since their sizes vary so much."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Generic, ParamSpec, TypeVar

import pygame

_Thing = TypeVar("_Thing")
_Arguments = ParamSpec("_Arguments")

_LEAST = 400
"""Pixels that even the smallest picture counts for, since its key takes room too."""


class ImageCache(Generic[_Thing]):
    """When it is full, the least recently used picture is dropped."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._things: OrderedDict[Hashable, tuple[_Thing, int]] = OrderedDict()

    def get(self, key: Hashable) -> _Thing | None:
        if (found := self._things.get(key)) is None:
            return None
        self._things.move_to_end(key)
        return found[0]

    def add(self, key: Hashable, thing: _Thing, size: tuple[int, int]) -> None:
        """Stores a picture of `size` pixels."""
        if key in self._things:
            return
        self._things[key] = (thing, pixels := max(size[0] * size[1], _LEAST))
        self._room -= pixels
        while self._room < 0 and len(self._things) > 1:
            self._room += self._things.popitem(last=False)[1][1]


def cache_images(
    pixels: int,
) -> Callable[[Callable[_Arguments, pygame.Surface]], Callable[_Arguments, pygame.Surface]]:
    """A decorator like `lru_cache` for a function that makes pictures, keeping at most `pixels` in all."""

    def decorate(make: Callable[_Arguments, pygame.Surface]) -> Callable[_Arguments, pygame.Surface]:
        cache: ImageCache[pygame.Surface] = ImageCache(pixels)

        @wraps(make)
        def fetch(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> pygame.Surface:
            key = (*arguments, *named.items()) if named else arguments
            if (picture := cache.get(key)) is None:
                picture = make(*arguments, **named)
                cache.add(key, picture, picture.size)
            return picture

        return fetch

    return decorate
