"""New units and counters that an argument brings on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlematrix.battle.actions import DUMMY
from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_checks import one_of
from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.board import Board, bases_of
from battlematrix.battle.effects import Change, EffectKind, Row
from battlematrix.battle.events import CounterLabelled, UnitAppeared
from battlematrix.battle.fighting.club_rows import toughness
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.standing_room import fitted
from battlematrix.battle.pieces import Counter, Piece, Secret, Stand, Unit
from battlematrix.battle.rules.common import tell
from battlematrix.battle.rules.effect_undo import send_away
from battlematrix.battle.rules.new_counters import going_for_anyone, labelled, passes_for
from battlematrix.battle.rules.revealing import public_id
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import count, spaced
from battlematrix.content.base_model import Point
from battlematrix.content.field_annotations import Vocabulary
from battlematrix.content.timing import When
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, gaps, overlaps
from battlematrix.geometry.bounding_boxes import bounds
from battlematrix.geometry.formations import lay_out

_MOST_STANDS = 40
_KILLS_A_DIE = 0.12
"""What a bot expects of new troops, each turn."""


class Spawn(EffectKind):
    title, order, subject = "New troops", 8, "place"
    start, theme = {"what": "infantry", "by": 2}, "numbers"
    text_caption, least, changes_pieces = "Their name", 1, True
    by_within = (1, _MOST_STANDS)
    needs = (("what",), ("side",), ("at", "when.enters", "when.holds", "when.revealed"))

    def vocabulary(self, what: str) -> Vocabulary | None:
        return None if what == DUMMY else "troop type"

    def words(self, effect: Change) -> str:
        return (
            "a dummy"
            if effect.what == DUMMY
            else f"{count(round(effect.by), 'stand')} of {spaced(effect.what)}"
        )

    def words_in(self, view: View, effect: Effect) -> str:
        side = f" for {view.side(effect.target.side).name}" if effect.target.side else ""
        return f"New{side}: {self.words(effect)}{', under a counter' * effect.hidden}"

    def amount(self, effect: Effect) -> str:
        return "" if effect.what == DUMMY else count(round(effect.by), "stand")

    def new(self, view: View, side: str) -> Effect:
        return super().new(view, side).but(target=Target(side=view.sides[0].id if side == UMPIRE else None))

    def form(self, view: View, side: str, effect: Effect) -> list[Row]:
        return [
            *[Row("side", "For", {each.id: each.name for each in view.sides})] * (side == UMPIRE),
            Row("what", "Troops", {each: spaced(each) for each in (*view.rules.troops, DUMMY)}),
            Row("weapon", "Weapon", {"": "usual"} | {each: spaced(each) for each in view.rules.weapons}),
            Row("hidden", "They arrive", {False: "In the open", True: "Under a counter"}),
        ]

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if (side := effect.target.side or side) == UMPIRE:
            raise Refused("Say which side the new troops are for.")
        one_of(effect.what, [DUMMY, *view.rules.troops], "Choose what troops arrive.")
        one_of(effect.weapon, ["", *view.rules.weapons], "There is no such weapon.")
        if effect.what != DUMMY and not 1 <= effect.by <= _MOST_STANDS:
            raise Refused(f"From 1 to {_MOST_STANDS} stands can arrive at once.")
        if effect.at is None:
            raise Refused("Pick the place where they arrive.")
        if not view.terrain.going(frozenset({effect.what} - {DUMMY})).open_at(effect.at):
            raise Refused("Nobody can arrive on closed ground.")
        return effect.but(by=round(effect.by), target=Target(side=side))

    def aimed(self, view: View, effect: Effect, when: When, pieces: Sequence[Piece]) -> list[Effect]:
        """With no place, they appear by the troops who set it off. With no number, there is one stand."""
        return [effect.but(by=effect.by or 1, at=effect.at or (pieces[0].centre if pieces else None))]

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        return not _is_counter(effect)

    def secret_of(self, battle: Battle, effect: Effect) -> str | None:
        return effect.target.side if _is_counter(effect) else None

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        effect, rules = force.effect, battle.rules
        side, at = effect.target.side or force.side, effect.at or (0, 0)
        units: tuple[Unit, ...] = (
            () if effect.what == DUMMY else (_new_unit(battle, effect, _commander(battle, force, side)),)
        )
        if units and not effect.hidden:
            return (yield from _arrive(battle, units[0], at))
        counter = labelled(battle, Counter("", side, "", at[0], at[1], rules.distances.counter))
        placed = fitted(battle.truth, counter, going_for_anyone(battle))
        if not _has_room(battle, placed.bases[0], at, 1):
            yield tell(force.audience, "There was no room for the new counter.", "effect", force.side)
            return []
        units = tuple(replace(unit, id=f"{counter.id}-troops") for unit in units)
        secret = Secret(units[0].player if units else side, units, passes_for(battle, side))
        yield CounterLabelled(replace(counter, x=placed.centre[0], y=placed.centre[1], secret=secret))
        yield tell(
            TABLE, text := f"{counter.name} appeared.", "reveal", side, headline=text, places=(placed.centre,)
        )
        return [UndoRecord(counter.id)]

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        for piece_id in battle.now_called(record.piece):
            yield from send_away(battle, piece_id)

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if (new := _newcomers(forecast, effect)) is None:
            return prices.REVEALED
        rules = forecast.rules
        words = frozenset((new.type, new.weapon, *rules.troops[new.type].traits))
        return new.stands * max(rules.weapons[new.weapon].dice, 1) * toughness(rules, words)

    def on_table(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        new = _newcomers(forecast, effect)
        return forecast.ground_won([new]) if new and new.side == forecast.side else 0

    def stupid_because(self, forecast: Forecast, effect: Effect) -> Iterator[str]:
        view, dummy = forecast.view, effect.what == DUMMY
        # New troops may arrive beside any counter, so a dummy has the reach of the commonest troops.
        usual = effect.but(what=next(iter(view.rules.troops)), weapon="")
        if (new := _newcomers(forecast, usual if dummy else effect)) is None:
            return
        friends, side = [each for each in forecast.forces if each.side == new.side], view.side(new.side)
        # A counter is taken for the commonest troops, so that the answer tells nothing of what it holds.
        shown = {(kind, weapon) for owner, kind, weapon in view.fielded if owner == new.side}
        shown |= {(each.type, each.weapon if isinstance(each.piece, Unit) else "") for each in friends}
        if not dummy and not any(
            kind == new.type and effect.weapon in ("", weapon) for kind, weapon in shown
        ):
            armed = f" armed with {spaced(effect.weapon)}" * bool(effect.weapon)
            yield f"No {spaced(new.type)}{armed} on that side has been seen in this battle."
        march = forecast.march(new)
        from_zone = bounds(side.zone) if side.zone else None
        near = [*bases_of(each.piece for each in friends), *filter(None, [from_zone])]
        if near and gaps([Base(*new.at, 0, 0, 0, round=True)], near).min() > march:
            yield "They would arrive more than a march from their own zone and their own troops."

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        yield from super().milder(forecast, effect)
        own = {each.type for each in forecast.forces if each.side == (effect.target.side or forecast.side)}
        if effect.weapon or effect.what not in (DUMMY, *own):
            yield from (effect.but(what=each, weapon="") for each in sorted(own))

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        if (new := _newcomers(forecast, effect)) is None:
            return forecast.sign(effect.target.side or forecast.side) * prices.REVEALED / 3
        dice = new.stands * max(forecast.rules.weapons[new.weapon].dice, 0.5)
        fighting = _KILLS_A_DIE * dice * forecast.turns(new.side, effect.lasts)
        return forecast.sign(new.side) * fighting + forecast.ground_won([new])

    def matters(self, view: View, effect: Effect) -> bool:
        return view.rules.counters or not _is_counter(effect)


def _newcomers(forecast: Forecast, effect: Effect) -> Force | None:
    """None for a dummy."""
    side, rules = effect.target.side or forecast.side, forecast.rules
    if effect.what not in rules.troops or effect.at is None:
        return None
    weapon = effect.weapon or _usual_weapon(forecast.board, side, effect.what)
    unit = Unit("", side, side, "", effect.what, weapon, rules.stand_base, (), 0)
    return Force(unit, effect.at, effect.what, weapon, effect.by, 1, "none", False, False)


def _is_counter(effect: Effect) -> bool:
    return effect.hidden or effect.what == DUMMY


def _commander(battle: Battle, force: InForce, side: str) -> str:
    """Whoever argued for them, if they are for that player's side."""
    makers = (each.player for each in battle.arguments if each.number == force.argument)
    return next((player for player in makers if side_of(player) == side), battle.players(side)[0])


def _new_unit(battle: Battle, effect: Effect, player: str) -> Unit:
    side = side_of(player)
    stands = tuple(
        Stand(number, facing=battle.side(side).facing) for number in range(1, round(effect.by) + 1)
    )
    name = effect.value or f"New {spaced(effect.what)}"
    weapon = effect.weapon or _usual_weapon(battle.truth, side, effect.what)
    return Unit(
        "",
        side,
        player,
        name,
        effect.what,
        weapon,
        battle.rules.stand_base,
        stands,
        len(stands),
        spawned=True,
    )


def _usual_weapon(board: Board, side: str, troop_type: str) -> str:
    """What most of the side's stands of that type carry, of those that everyone has seen."""
    seen = [u.weapon for u in board.units if (u.side, u.type) == (side, troop_type) for _ in u.stands]
    return max(sorted(seen), key=seen.count, default=board.rules.troops[troop_type].weapon)


def _arrive(battle: Battle, unit: Unit, at: Point) -> Procedure[list[UndoRecord]]:
    board = battle.truth
    friends, enemies = bases_of(board.friends(unit.side)), bases_of(board.enemies(unit.side))
    going = board.going(unit)
    bases, formation = lay_out(
        board.terrain, going, len(unit.stands), unit.base, at, unit.facing, "line", friends, enemies
    )
    room: list[Base] = []
    for base in bases:
        if (
            going.clear([base]).all()
            and _has_room(battle, base, at, len(bases))
            and not overlaps([base], room).any()
        ):
            room.append(base)
    if len(room) < len(bases):
        text = f"There was room for {count(len(room), 'stand')} of {unit.name}, not {len(bases)}."
        yield tell(TABLE, text, "effect", unit.side, headline=text, places=(at,))
    if not room:
        return []
    unit = replace(unit, id=public_id(battle, unit.side), stands=unit.stands[: len(room)], strength=len(room))
    yield UnitAppeared(
        replace(positions.placed(unit, room), formation=formation if room == bases else "loose")
    )
    yield tell(TABLE, f"{unit.name} arrived.", "reveal", unit.side, places=(at,))
    return [UndoRecord(unit.id)]


def _has_room(battle: Battle, base: Base, at: Point, stands: int) -> bool:
    """Near enough to where they were argued to be, allowing for a long line, and on nobody else."""
    near = (
        math.dist(base.centre, at) <= max(battle.rules.distances.short, stands * base.width / 2) + base.width
    )
    return near and not overlaps([base], bases_of(battle.truth.pieces)).any()
