"""The table window's only access to a battle: the public view, and a way to act."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battlematrix.battle.view import View
    from battlematrix.drawing.table.sketch import Sketch
    from battlematrix.interaction.touches import Touches


@dataclass(frozen=True)
class Feed:
    number: Callable[[], int]
    view: Callable[[], "View"]
    touches: "Touches"
    draw: Callable[["Sketch"], object] = lambda sketch: None
    """Whatever else goes over the table."""
