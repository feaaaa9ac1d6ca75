"""What the table window tells of the fingers on it. Each finger has a name, and the mouse is one more."""

from collections.abc import Hashable
from dataclasses import dataclass

from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Panel

FINGER = 0.45
"""Inches of cloth by which a touch may miss."""


@dataclass(frozen=True)
class Controls:
    panel: Panel | None
    """None while it would be in the way."""
    side: str
    """Whose edge it is for."""
    armed: str | None = None
    """The label of a button that waits for its second tap."""


class Touches:
    scale = 1.0
    """Inches of cloth to an inch of the table."""
    gives_orders = True
    """False if fingers may only measure."""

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

    def tick(self, now: float) -> bool:
        """Called often. True if there is something new to draw."""
        return False

    def controls(self) -> Controls | None:
        """None unless a game is being played."""
        return None

    def push(self, button: Button, since: float) -> None:
        """One of the controls has been tapped, by a finger that came down at that time."""
        raise NotImplementedError

    def overlay(self) -> Overlay:
        return Overlay()
