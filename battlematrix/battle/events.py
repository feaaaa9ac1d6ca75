"""Everything that can happen to a battle. Saved games hold these by class and field name."""

from dataclasses import replace

from battlematrix.arguments.cards import JOKER, without
from battlematrix.battle.actions import RollName, RuleOn
from battlematrix.battle.arguing.effect_model import Effect, InForce
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.log import LogLine
from battlematrix.battle.pieces import Counter, Unit
from battlematrix.battle.reserves import Due, Reserve
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import Argued, Result, Stage, Turn
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Event
from battlematrix.engine.seats import TABLE, UMPIRE


class BattleEvent(Event[Battle]):
    pass


class Told(BattleEvent):
    """A line for the log: of everyone (`table`), of one side and the umpire, or of the umpire alone."""

    audience: str
    line: LogLine

    def apply(self, battle: Battle) -> None:
        for seat in battle.logs if self.audience == TABLE else {self.audience, UMPIRE}:
            battle.logs[seat] = battle.logs[seat].plus(self.line)


class UnitAppeared(BattleEvent):
    """In the open, with its side's next public id: deployed, revealed or newly arrived."""

    unit: Unit

    def apply(self, battle: Battle) -> None:
        battle.units[self.unit.id] = battle.appeared[self.unit.id] = self.unit
        battle.shown[self.unit.side] = battle.shown.get(self.unit.side, 0) + 1
        battle.fielded |= {(self.unit.side, self.unit.type, self.unit.weapon)}
        battle.traits_shown |= {(self.unit.side, trait) for trait in self.unit.traits}


class UnitChanged(BattleEvent):
    unit: Unit

    def apply(self, battle: Battle) -> None:
        battle.units[self.unit.id] = self.unit


class CounterChanged(BattleEvent):
    counter: Counter

    def apply(self, battle: Battle) -> None:
        battle.counters[self.counter.id] = self.counter
        if battle.round:
            _note_hidden_troops(battle, self.counter)


class CounterLabelled(BattleEvent):
    counter: Counter

    def apply(self, battle: Battle) -> None:
        battle.counters[self.counter.id] = self.counter
        side = self.counter.side
        battle.labelled[side] = (*battle.labelled.get(side, ()), self.counter.label)
        _note_hidden_troops(battle, self.counter)


def _note_hidden_troops(battle: Battle, counter: Counter) -> None:
    if kinds := {(unit.type, unit.leader, unit.base) for unit in counter.units}:
        kinds.update(battle.hidden_troops.get(counter.side, ()))
        battle.hidden_troops[counter.side] = tuple(sorted(kinds))


class TroopsRenamed(BattleEvent):
    """Troops were revealed or hidden. Whatever was aimed at the old id follows them."""

    old: str
    new: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.renamed[self.old] = self.new
        for force in battle.effects.values():
            if (effect := self._follow(force.effect)) is not force.effect:
                battle.effects[force.id] = replace(force, effect=effect)
        for armed in battle.triggers.values():
            if any(self.old in effect.target.pieces for effect in armed.effects):
                battle.triggers[armed.id] = replace(armed, effects=tuple(map(self._follow, armed.effects)))

    def _follow(self, effect: Effect) -> Effect:
        # A dummy leaves nobody to follow, and a target with no pieces would mean everyone.
        if not self.new or self.old not in effect.target.pieces:
            return effect
        pieces = (*(piece for piece in effect.target.pieces if piece != self.old), *self.new)
        return effect.but(target=effect.target.but(pieces=pieces))


class PieceRemoved(BattleEvent):
    piece: str

    def apply(self, battle: Battle) -> None:
        if battle.units.pop(self.piece, None) is None:
            del battle.counters[self.piece]


class ReserveChanged(BattleEvent):
    reserve: Reserve

    def apply(self, battle: Battle) -> None:
        battle.reserves[self.reserve.side] = self.reserve


class DueChanged(BattleEvent):
    side: str
    due: tuple[Due, ...]

    def apply(self, battle: Battle) -> None:
        battle.due[self.side] = self.due


class StandsFell(BattleEvent):
    """Credits a side with enemy stands destroyed, or marked for the first time."""

    scorer: str
    places: tuple[Point, ...]

    def apply(self, battle: Battle) -> None:
        battle.kills[self.scorer] = battle.kills.get(self.scorer, 0) + len(self.places)


class StandsRose(BattleEvent):
    """The umpire gave back stands that a side had been credited with."""

    scorer: str
    count: int

    def apply(self, battle: Battle) -> None:
        battle.kills[self.scorer] = max(battle.kills.get(self.scorer, 0) - self.count, 0)


class TurnOrderSet(BattleEvent):
    order: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.order, battle.winners = self.order, frozenset()


class RoundBegan(BattleEvent):
    round: int

    def apply(self, battle: Battle) -> None:
        battle.round, battle.reserves = self.round, {}
        battle.argued = battle.waived = frozenset()


class StageReached(BattleEvent):
    stage: Stage

    def apply(self, battle: Battle) -> None:
        battle.stage, battle.turn, battle.spotting_pair = self.stage, None, None
        battle.finished = battle.ended = battle.agreed = battle.asking_leniency = frozenset()


class TurnBegan(BattleEvent):
    """Also clears what the side's pieces did in its last turn."""

    side: str

    def apply(self, battle: Battle) -> None:
        StageReached("turn").apply(battle)
        battle.turn = Turn(self.side)
        for unit in battle.units.values():
            if unit.side == self.side:
                battle.units[unit.id] = _rested(unit)
        for counter in battle.counters.values():
            if counter.side == self.side:
                secret = replace(counter.known, units=tuple(map(_rested, counter.units)), dice=(), spent=0)
                battle.counters[counter.id] = replace(counter, moving=False, die=None, secret=secret)


def _rested(unit: Unit) -> Unit:
    acted = any(stand.dice or stand.spent or stand.halted or stand.fired for stand in unit.stands)
    if not (unit.moving or unit.drilled or acted):
        return unit
    stands = tuple(replace(stand, dice=(), spent=0, halted=False, fired=0) for stand in unit.stands)
    return replace(unit, stands=stands, moving=False, drilled=0)


class TurnChanged(BattleEvent):
    turn: Turn

    def apply(self, battle: Battle) -> None:
        battle.turn = self.turn


class PlayersFinished(BattleEvent):
    players: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.finished |= set(self.players)


class PlayersEndedTurn(BattleEvent):
    players: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.ended |= set(self.players)


class SideAgreed(BattleEvent):
    side: str

    def apply(self, battle: Battle) -> None:
        battle.agreed |= {self.side}


class FightingStopped(BattleEvent):
    """Turns over every counter."""

    score: Result

    def apply(self, battle: Battle) -> None:
        StageReached("closing").apply(battle)
        battle.score = self.score


class BattleEnded(BattleEvent):
    result: Result

    def apply(self, battle: Battle) -> None:
        battle.result = self.result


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
