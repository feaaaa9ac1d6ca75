"""What can happen to triggers. Saved games hold these by class and field name."""

from battlematrix.battle.events import BattleEvent
from battlematrix.battle.state import Battle
from battlematrix.battle.triggers.armed import Armed
from battlematrix.engine.seats import TABLE


class TriggerSet(BattleEvent):
    """It is armed, or has changed."""

    trigger: Armed

    def apply(self, battle: Battle) -> None:
        battle.triggers[self.trigger.id] = self.trigger
        if self.trigger.audience != TABLE:
            battle.concealed |= {self.trigger.id}


class TriggerTried(BattleEvent):
    """Replaces the record of those for whom it will not be tried again."""

    trigger: str
    met: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.met[self.trigger] = frozenset(self.met)


class TriggerHalted(BattleEvent):
    """A piece on the move has set it off. It fires when the move is over."""

    trigger: str
    piece: str

    def apply(self, battle: Battle) -> None:
        battle.set_off += ((self.trigger, self.piece),)


class TriggerFired(BattleEvent):
    """From now on it is no secret."""

    trigger: str

    def apply(self, battle: Battle) -> None:
        battle.concealed -= {self.trigger}
        battle.set_off = tuple(each for each in battle.set_off if each[0] != self.trigger)


class TriggerDisarmed(BattleEvent):
    trigger: str

    def apply(self, battle: Battle) -> None:
        del battle.triggers[self.trigger]
        battle.met.pop(self.trigger, None)
        battle.set_off = tuple(each for each in battle.set_off if each[0] != self.trigger)


class PointsAwarded(BattleEvent):
    side: str
    points: int

    def apply(self, battle: Battle) -> None:
        battle.awarded[self.side] = battle.awarded.get(self.side, 0) + self.points
