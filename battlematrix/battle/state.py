"""The whole truth of a battle. Only events change it, and only rules and `view_builder` read it."""

from copy import copy
from dataclasses import dataclass, field

from battlematrix.arguments.cards import JOKER
from battlematrix.battle.actions import Decree, FireTrigger, RollName, RuleOn
from battlematrix.battle.arguing.effect_model import InForce, unsuspended
from battlematrix.battle.board import Board, Field
from battlematrix.battle.dice_modes import DiceMode
from battlematrix.battle.log import Log
from battlematrix.battle.pieces import Counter, Secret, TroopKind, Unit
from battlematrix.battle.reserves import Due, Reserve
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.view import Argued, Banner, Prompt, Result, Stage, Turn, banner_among
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.scenario import Scenario
from battlematrix.engine.seats import side_of


@dataclass(frozen=True)
class UndoRecord:
    """What is needed to undo an effect on one piece. It may hold a counter's secrets."""

    piece: str
    shift: Point = (0, 0)
    unit: Unit | None = None
    """As it was before it lost or gained."""
    by: int = 0
    was: str = ""
    """Its player, or `hidden` or `revealed`, before any argument changed that."""
    placed: bool = False
    """The umpire put it in a place, so it comes back without walking."""


@dataclass
class Battle:
    scenario: Scenario
    base: Field
    """The ground and the rules before any argument."""
    banners: tuple[Banner, ...]
    dice: dict[str, DiceMode]
    umpired: bool
    lenient: bool
    real_cards: tuple[str, ...]
    logs: dict[str, Log]
    """One each for the table, the umpire and every side."""
    last_round: int
    round: int = 0
    stage: Stage = "deploy"
    order: tuple[str, ...] = ()
    turn: Turn | None = None
    finished: frozenset[str] = frozenset()
    """Players who are done with this stage, or in a turn, with their movement."""
    ended: frozenset[str] = frozenset()
    """Players who have ended their side's turn."""
    agreed: frozenset[str] = frozenset()
    """Sides that are willing to stop."""
    asking_leniency: frozenset[str] = frozenset()
    units: dict[str, Unit] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    reserves: dict[str, Reserve] = field(default_factory=dict)
    due: dict[str, tuple[Due, ...]] = field(default_factory=dict)
    shown: dict[str, int] = field(default_factory=dict)
    """How many units each side has had revealed. Public ids count these, never the hidden ones."""
    fielded: frozenset[tuple[str, str, str]] = frozenset()
    """The side, type and weapon of all troops that have been in the open."""
    traits_shown: frozenset[tuple[str, str]] = frozenset()
    """Their own traits, each with its side."""
    labelled: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By side: every label that a counter has had."""
    hidden_troops: dict[str, tuple[TroopKind, ...]] = field(default_factory=dict)
    """Every kind that each side has had under a counter since deployment ended."""
    renamed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What became of each piece or hidden unit that was revealed or hidden."""
    kills: dict[str, int] = field(default_factory=dict)
    pack: tuple[str, ...] | None = None
    discards: tuple[str, ...] = ()
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    argued: frozenset[str] = frozenset()
    """Players who have used this round's card argument."""
    waived: frozenset[str] = frozenset()
    """Players who want no more saves offered this round."""
    winners: frozenset[str] = frozenset()
    """Players who have won an argument in public since the order of turns was last set."""
    arguments: tuple[Argued, ...] = ()
    effects: dict[str, InForce] = field(default_factory=dict)
    concealed: frozenset[str] = frozenset()
    """Effects and triggers that began in secret and have never come out, whether or not they have ended."""
    undo_records: dict[str, tuple[UndoRecord, ...]] = field(default_factory=dict)
    """By effect: the undo records of each that has changed pieces and will end."""
    triggers: dict[str, Armed] = field(default_factory=dict)
    met: dict[str, frozenset[str]] = field(default_factory=dict)
    """By trigger: the pieces, or for `holds` the side, that it has already been tried for."""
    set_off: tuple[tuple[str, str], ...] = ()
    """Triggers that have halted a piece and have yet to fire, each with that piece."""
    appeared: dict[str, Unit] = field(default_factory=dict)
    """Every unit that has been in the open, as it first was."""
    awarded: dict[str, int] = field(default_factory=dict)
    """By side: points that the scenario or the umpire gave."""
    rulings: dict[RollName, RuleOn] = field(default_factory=dict)
    postponed: tuple[Decree | FireTrigger, ...] = ()
    """The umpire's, until deployment or the action in hand is over."""
    spotting_pair: tuple[str, str] | None = None
    score: Result | None = None
    result: Result | None = None
    asked: tuple[Prompt, ...] | None = None
    """Worked out when first wanted, once the step is over. A copy starts without it."""
    _laid: tuple[tuple[InForce, ...], Field] | None = None

    def copy(self) -> "Battle":
        """Only its dictionaries ever change in place."""
        other = copy(self)
        vars(other).update({name: dict(each) for name, each in vars(self).items() if type(each) is dict})
        other.asked = None
        return other

    @property
    def in_force(self) -> tuple[InForce, ...]:
        return unsuspended(self.effects.values()) if self.effects else ()

    @property
    def ground(self) -> Field:
        if not self.effects:
            return self.base
        laid = tuple(each for each in self.in_force if each.effect.subject in ("ground", "rules"))
        if self._laid is None or self._laid[0] != laid:
            self._laid = (laid, self.base.under(laid) if laid else self.base)
        return self._laid[1]

    @property
    def rules(self) -> Ruleset:
        return self.ground.rules

    @property
    def truth(self) -> Board:
        """The table with every secret. What a player is told or refused must not come from this."""
        return Board(self.ground, tuple(self.units.values()), tuple(self.counters.values()), self.in_force)

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise LookupError("it is nobody's turn")
        return self.turn

    @property
    def everyone(self) -> tuple[str, ...]:
        """The players, in the order of turns."""
        sides = self.order or [side.id for side in self.banners]
        return tuple(player for side in sides for player in self.players(side))

    def side(self, side_id: str) -> Banner:
        return banner_among(self.banners, side_id)

    def players(self, seat: str) -> tuple[str, ...]:
        """Those whom a seat speaks for: one player, or all of a side's."""
        seats = self.side(side := side_of(seat)).seats
        return seats if seat == side else (seat,) if seat in seats else ()

    def name_of(self, seat: str) -> str:
        return self.side(side_of(seat)).name_of(seat)

    def now_called(self, old: str) -> list[str]:
        """The ids that an id has become."""
        if old not in self.renamed:
            return [old]
        return [each for new in self.renamed[old] for each in self.now_called(new)]


def is_sound(battle: Battle) -> bool:
    """Whether a battle that has been read from a file names only what exists.

    It checks only what the rules look up, since a false alarm would lock players out of their game.
    """
    if any(counter.secret is None for counter in battle.counters.values()):
        return False
    rules, sides = battle.base.rules, {side.id for side in battle.banners}
    seats = sides | {seat for side in battle.banners for seat in side.seats}
    counters, reserves = battle.counters.values(), battle.reserves.values()
    holders: list[Secret | Reserve] = [*(counter.known for counter in counters), *reserves]
    units = [*battle.units.values(), *(unit for holder in holders for unit in holder.units)]
    units += [each.unit for due in battle.due.values() for each in due if each.unit]
    types = {unit.type for unit in units}.union(*(holder.passes_for for holder in holders))
    named = {unit.side for unit in units} | {counter.side for counter in counters} | {*battle.order}
    cards = {*(battle.pack or ()), *battle.discards}.union(*battle.hands.values())
    return (
        types <= rules.troops.keys()
        and all(unit.stands and unit.weapon in rules.weapons and unit.player in seats for unit in units)
        and all(counter.known.player in seats for counter in counters)
        and named | ({battle.turn.side} if battle.turn else set()) <= sides
        and cards <= {JOKER, *rules.cards}
        and (battle.stage != "deploy" or bool(battle.round) or battle.reserves.keys() == sides)
    )
