"""What can happen to cards, arguments and effects. Saved games hold these by class and field name."""

from dataclasses import replace

from battlematrix.arguments.cards import JOKER, without
from battlematrix.battle.arguing.effects import InForce
from battlematrix.battle.events import BattleEvent
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import Argued
from battlematrix.engine.seats import TABLE


class PackShuffled(BattleEvent):
    """Top card first. It takes in the discards."""

    cards: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.pack, battle.discards = self.cards, ()


class CardDrawn(BattleEvent):
    player: str

    def apply(self, battle: Battle) -> None:
        card, *rest = battle.pack or ()
        battle.pack = tuple(rest)
        if card != JOKER:
            battle.hands[self.player] = (*battle.hands.get(self.player, ()), card)


class CardsDiscarded(BattleEvent):
    player: str
    cards: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.hands[self.player] = without(battle.hands[self.player], self.cards)
        battle.discards += self.cards


class LastRoundCalled(BattleEvent):
    def apply(self, battle: Battle) -> None:
        battle.last_round = battle.round


class ArgumentUsed(BattleEvent):
    players: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.argued |= set(self.players)


class SavesWaived(BattleEvent):
    player: str

    def apply(self, battle: Battle) -> None:
        battle.waived |= {self.player}


class ArgumentWon(BattleEvent):
    player: str

    def apply(self, battle: Battle) -> None:
        battle.winners |= {self.player}


class ArgumentRecorded(BattleEvent):
    argument: Argued

    def apply(self, battle: Battle) -> None:
        battle.arguments += (self.argument,)


class EffectBegan(BattleEvent):
    force: InForce

    def apply(self, battle: Battle) -> None:
        battle.effects[self.force.id] = self.force
        if self.force.audience != TABLE:
            battle.concealed |= {self.force.id}


class EffectExposed(BattleEvent):
    effect: str

    def apply(self, battle: Battle) -> None:
        battle.effects[self.effect] = replace(battle.effects[self.effect], audience=TABLE)
        battle.concealed -= {self.effect}


class EffectEnded(BattleEvent):
    effect: str

    def apply(self, battle: Battle) -> None:
        del battle.effects[self.effect]


class DeedDone(BattleEvent):
    """An effect that will end has changed pieces, and these records will undo it."""

    effect: str
    debts: tuple[UndoRecord, ...]

    def apply(self, battle: Battle) -> None:
        battle.undo_records[self.effect] = self.debts


class DeedUndone(BattleEvent):
    effect: str

    def apply(self, battle: Battle) -> None:
        del battle.undo_records[self.effect]
