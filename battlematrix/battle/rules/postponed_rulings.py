"""Rulings made during deployment or in the middle of an action, which are kept until that is over."""

from collections.abc import Callable, Sequence

from battlematrix.battle.actions import Decree, FireTrigger
from battlematrix.battle.events import BattleEvent
from battlematrix.battle.state import Battle
from battlematrix.engine.procedure import Procedure


class RulingsPostponed(BattleEvent):
    """Replaces the list."""

    rulings: tuple[Decree | FireTrigger, ...]

    def apply(self, battle: Battle) -> None:
        battle.postponed = self.rulings


def rename_in_rulings(battle: Battle, now_called: Callable[[str], Sequence[str]]) -> Procedure[None]:
    """Gives them the ids that their troops now have. A piece that has gone keeps its own, and is not found."""

    def renamed(ids: Sequence[str]) -> tuple[str, ...]:
        return tuple(new for old in ids for new in now_called(old) or [old])

    def updated(ruling: Decree | FireTrigger) -> Decree | FireTrigger:
        if isinstance(ruling, FireTrigger):
            return ruling.model_copy(update={"pieces": renamed(ruling.pieces)})
        effects = (
            each.but(target=each.target.but(pieces=renamed(each.target.pieces))) for each in ruling.effects
        )
        return ruling.model_copy(update={"effects": tuple(effects)})

    if (rulings := tuple(map(updated, battle.postponed))) != battle.postponed:
        yield RulingsPostponed(rulings)
