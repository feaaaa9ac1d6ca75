"""The table window's only access to a battle: the public view, and a way to act."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battlematrix.battle.actions import Action
    from battlematrix.battle.view import View
    from battlematrix.ui.projector.hands import Hands


@dataclass(frozen=True)
class Feed:
    number: Callable[[], int]
    view: Callable[[], "View"]
    act: Callable[[str, "Action"], object]
    """Acts as a side. It reports no refusal, which might depend on that side's secrets."""
    bots: frozenset[str] = frozenset()
    hands: "Hands | None" = None
    """What a finger does, if not what it does in a game."""
