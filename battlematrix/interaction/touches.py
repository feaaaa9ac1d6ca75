"""What the table window tells of the fingers on it. Each finger has a name, and the mouse is one more."""

from collections.abc import Hashable

from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.interaction.overlay import Overlay

FINGER = 0.45
"""Inches of cloth by which a touch may miss."""


class Touches:
    scale = 1.0
    """Inches of cloth to an inch of the table."""

    def press(self, finger: Hashable, point: Point) -> None:
        raise NotImplementedError

    def move(self, finger: Hashable, point: Point) -> bool:
        """False if that changed nothing."""
        raise NotImplementedError

    def release(self, finger: Hashable, point: Point) -> None:
        raise NotImplementedError

    def forget(self, finger: Hashable) -> bool:
        """It has gone without being lifted. False if it held nothing."""
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def follow(self, view: View) -> None:
        """The table has changed."""

    def overlay(self) -> Overlay:
        return Overlay()
