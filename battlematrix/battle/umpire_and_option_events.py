"""Events for the umpire's rulings, and for changes of dice mode and leniency. Saved games hold these by name."""

from battlematrix.battle.actions import DiceMode
from battlematrix.battle.events import BattleEvent
from battlematrix.battle.state import Battle
from battlematrix.battle.umpire_actions import RollName, RuleOn


class RulingMade(BattleEvent):
    ruling: RuleOn

    def apply(self, battle: Battle) -> None:
        battle.rulings[self.ruling.roll] = self.ruling


class RulingLapsed(BattleEvent):
    roll: RollName

    def apply(self, battle: Battle) -> None:
        battle.rulings.pop(self.roll, None)


class PairPicked(BattleEvent):
    pair: tuple[str, str] | None

    def apply(self, battle: Battle) -> None:
        battle.spotting_pair = self.pair


class DiceChosen(BattleEvent):
    side: str
    dice: DiceMode

    def apply(self, battle: Battle) -> None:
        battle.dice[self.side] = self.dice


class LeniencyChosen(BattleEvent):
    lenient: bool

    def apply(self, battle: Battle) -> None:
        battle.lenient, battle.asking_leniency = self.lenient, frozenset()


class LeniencyAsked(BattleEvent):
    side: str

    def apply(self, battle: Battle) -> None:
        battle.asking_leniency |= {self.side}
