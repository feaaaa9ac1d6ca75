"""An umpire for miniatures battles under the Battle Matrix rules.

The names in `__all__` are the public interface. Every module below this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from battlematrix.errors import (
    BadFile,
    BattleMatrixError,
    DamagedGame,
    GameInUse,
    Refused,
    SaveFailed,
    StaleAction,
    UnknownSeat,
)

if TYPE_CHECKING:
    from battlematrix.arguments.cards import Played
    from battlematrix.battle.actions import (
        Action,
        AgreeToEnd,
        Argue,
        Decline,
        Decree,
        Deploy,
        Disarm,
        Discard,
        EndTurn,
        FinishArranging,
        FinishDeploying,
        FinishMoving,
        Fire,
        FireTrigger,
        GoProne,
        Judge,
        LastRound,
        Limber,
        Move,
        Note,
        Order,
        PickLosses,
        PickPair,
        Placement,
        PlayWith,
        Proceed,
        Propose,
        Put,
        Recall,
        Remove,
        Reveal,
        Roll,
        RollMovement,
        RuleOn,
        Skip,
        Spot,
        TakeInitiative,
        Withdraw,
    )
    from battlematrix.battle.arguing.effect_model import Effect, Target
    from battlematrix.content.timing import When
    from battlematrix.public.battle_view import View
    from battlematrix.public.bot import Bot
    from battlematrix.public.game import Game
    from battlematrix.public.story_view import StoryView

__all__ = [
    "Action",
    "AgreeToEnd",
    "Argue",
    "BadFile",
    "BattleMatrixError",
    "Bot",
    "DamagedGame",
    "Decline",
    "Decree",
    "Deploy",
    "Disarm",
    "Discard",
    "Effect",
    "EndTurn",
    "FinishArranging",
    "FinishDeploying",
    "FinishMoving",
    "Fire",
    "FireTrigger",
    "Game",
    "GameInUse",
    "GoProne",
    "Judge",
    "LastRound",
    "Limber",
    "Move",
    "Note",
    "Order",
    "PickLosses",
    "PickPair",
    "Placement",
    "PlayWith",
    "Played",
    "Proceed",
    "Propose",
    "Put",
    "Recall",
    "Refused",
    "Remove",
    "Reveal",
    "Roll",
    "RollMovement",
    "RuleOn",
    "SaveFailed",
    "Skip",
    "Spot",
    "StaleAction",
    "StoryView",
    "TakeInitiative",
    "Target",
    "UnknownSeat",
    "View",
    "When",
    "Withdraw",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that a command which needs no geometry starts quickly.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    homes = ("content.timing", "battle.arguing.effect_model", "battle.actions", "public.game", "public.bot")
    modules = (import_module(f"battlematrix.{each}") for each in homes)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
