"""Arguments that add or take away stands and hit markers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as numbers_from
from typing import Any

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.forces import Force
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.effects import Change, EffectKind
from battlematrix.battle.events import StandsFell, StandsRose, Told, TroopsRenamed, UnitAppeared
from battlematrix.battle.moving.standing_room import with_newcomers_fitted
from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, troops_of
from battlematrix.battle.rules.common import audience_of, changed, tell
from battlematrix.battle.rules.effect_undo import fresh, rewritten, units_under
from battlematrix.battle.rules.losses import leave_with, places_of, scorer_against
from battlematrix.battle.rules.revealing import public_id
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import count
from battlematrix.content.argument_rules import Theme
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused

_UNDER = "-troops"


class Strength(EffectKind):
    title, order = "Losses or stragglers", 7
    whats, start = ("stands", "hits", "all"), {"what": "stands", "by": -1}
    changes_pieces = True

    def words(self, effect: Change) -> str:
        things = count(abs(round(effect.by)), "stand" if effect.what == "stands" else "hit marker")
        return "removed" if effect.what == "all" else f"{things} {'more' if effect.by > 0 else 'fewer'}"

    def named_target(self, effect: Effect) -> Target:
        """Which stand is lost goes without saying."""
        return effect.target.but(stand=None) if effect.what == "stands" else effect.target

    def choices(self, view: View) -> dict[str, str]:
        return {"stands": "stands", "hits": "hit markers", "all": "the whole unit"}

    def follows_from(self, view: View, effect: Effect, field: str) -> dict[str, Any]:
        return {"by": 1 if effect.what == "hits" else -1} if field == "what" else {}

    def amount(self, effect: Effect) -> str:
        return "" if effect.what == "all" else self.words(effect)

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if effect.what != "all" and not round(effect.by):
            raise Refused("Say how many.")
        return effect.but(by=0 if effect.what == "all" else round(effect.by))

    def shows_at_once(self, battle: Battle, side: str, effect: Effect) -> bool:
        return effect.target.reaches_beyond_counters_of(side, battle.truth.pieces)

    def takes_stands(self, effect: Effect) -> bool:
        return effect.what != "hits"

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        records = []
        for piece_id, unit in units_under(battle, force.effect):
            records += yield from _change(battle, force, piece_id, unit)
        return records

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        if (was := record.unit) is None or not record.by:
            return
        taken, undone = _taken(effect, record), 0
        if found := _whereabouts(battle, was):
            piece, unit = found
            returning = [_in_its_rank(unit, was, stand) for stand in taken]
            after = _changed_by(battle, piece, unit, effect, -record.by, returning)
            undone = _strength(effect, after) - _strength(effect, unit)
            yield from leave_with(piece, after)
            if undone:
                yield _log_line(piece, unit, after, effect, undone > 0)
        elif taken:
            yield from _bring_back(battle, record, fresh(replace(was, stands=taken)))
            undone = len(taken)
        yield from _settle_with_others(battle, effect, was, record.by + undone)

    def at_its_worst(self, effect: Effect) -> Effect:
        """There may be losses to make good by then, so a gain costs as much as a loss."""
        return (
            super().at_its_worst(effect).but(by=abs(effect.by) if effect.what == "hits" else -abs(effect.by))
        )

    def on_one(self, effect: Effect, force: Force) -> Effect:
        one = effect.target.stand is not None and (effect.what == "hits" or effect.by <= 0)
        if effect.what == "all":
            effect = effect.but(what="stands", by=-math.inf)
        return effect.but(by=math.copysign(1, effect.by) if one else effect.by, target=Target())

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        """A marked stand is scored as a lost one is."""
        share = min(prices.AWAY * effect.lasts, 1) if effect.lasts else 1
        return share * sum(min(abs(effect.by), _room(forecast, effect, force)) for force in forces)

    def takes_whole(self, effect: Effect, force: Force) -> bool:
        return effect.what == "stands" and -effect.by >= force.stands

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        most = max((force.stands for force in forecast.falls_on(effect)), default=1)
        whole = effect.what == "all" or (effect.what == "stands" and -effect.by > most)
        return super().milder(forecast, effect.but(what="stands", by=-most) if whole else effect)

    def theme_of(self, effect: Effect) -> Theme:
        return "numbers" if effect.what == "stands" and effect.by > 0 else "nerve"

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        total, gone = 0.0, []
        for force in forces:
            room = force.piece.casualties if isinstance(force.piece, Unit) else 0
            change = {"all": -force.stands, "stands": effect.by, "hits": -effect.by}[effect.what]
            change = min(max(change, -(1 if effect.target.stand else force.stands)), room)
            # Stands that come back are no points to anyone, and nor are those that are only away for a while.
            each = forecast.stand_worth(force) - (0.7 if change > 0 or effect.lasts else 0)
            total += forecast.sign(force.side) * change * force.real * each
            to_the_end = effect.lasts is None or effect.lasts >= forecast.turns_left(force.side)
            if change == -force.stands and to_the_end and effect.what != "hits":
                gone.append(force._replace(real=0))
        return total + forecast.ground_won(gone)

    def matters_to(self, view: View, piece: Piece, effect: Effect) -> bool:
        if not isinstance(piece, Unit):
            return effect.by <= 0
        room = len(piece.stands) < piece.strength if effect.by > 0 else len(piece.stands) > 1
        return room or effect.what != "stands"


def _room(forecast: Forecast, effect: Effect, force: Force) -> float:
    """The most stands that it could change."""
    restores = (effect.by > 0) == (effect.what == "stands")
    return (
        force.piece.casualties if restores and isinstance(force.piece, Unit) else forecast.most_stands(force)
    )


def _change(battle: Battle, force: InForce, piece_id: str, unit: Unit) -> Procedure[list[UndoRecord]]:
    effect, piece = force.effect, battle.truth.piece(piece_id)
    by = -len(_aimed_at(unit, effect.target.stand)) if effect.what == "all" else round(effect.by)
    after = _changed_by(battle, piece, unit, effect, by)
    done = _strength(effect, after) - _strength(effect, unit)
    unharmed = {stand.number for stand in after.stands if not stand.hits}
    fallen = [stand for stand in unit.stands if not stand.hits and stand.number not in unharmed]
    yield from leave_with(piece, after)
    # The umpire is putting a result right, so the score follows it both ways.
    scorer = scorer_against(battle, unit.side, UMPIRE) if force.side == UMPIRE else force.side
    if effect.lasts is None and scorer != unit.side:
        if fallen:
            yield StandsFell(scorer, places_of(piece, fallen))
        elif force.side == UMPIRE and (risen := _unmarked(after) - _unmarked(unit)):
            yield StandsRose(scorer, risen)
    short = "" if done == by else ", which is all that it could"
    yield _log_line(piece, unit, after, effect, by > 0, f" ({force.name}){short}", fallen)
    return [UndoRecord(piece.id, unit=_for_undo(piece, unit, after), by=done)]


def _settle_with_others(battle: Battle, effect: Effect, was: Unit, left_over: int) -> Procedure[None]:
    """What could not be undone, because another effect got there first, is settled with that one."""
    for force, record in _records_of(battle, was):
        if record.by * left_over < 0 and (force.effect.what == "hits") == (effect.what == "hits"):
            share = left_over if abs(left_over) < abs(record.by) else -record.by
            yield rewritten(battle, force, record, replace(record, by=record.by + share))
            left_over -= share
    # Markers also come off stands that are away.
    for force, record in _records_of(battle, was) if effect.what == "hits" else ():
        if left_over and record.unit and (taken := _taken(force.effect, record)):
            away = replace(record.unit, stands=taken)
            after = _with_markers(away, -left_over, effect.target.stand)
            left_over += _strength(effect, after) - _strength(effect, away)
            unit = replace(away, stands=(*record.unit.stands[: record.by], *after.stands))
            yield rewritten(battle, force, record, replace(record, unit=unit))


def _records_of(battle: Battle, unit: Unit) -> list[tuple[InForce, UndoRecord]]:
    """Of one unit, where a counter may hold several."""
    return [
        (force, record)
        for force in battle.in_force
        if force.effect.kind == "strength"
        for record in battle.undo_records.get(force.id, ())
        if record.unit and _names(battle, unit) & _names(battle, record.unit)
    ]


def _taken(effect: Effect, record: UndoRecord) -> tuple[Stand, ...]:
    return record.unit.stands[record.by :] if record.unit and effect.what != "hits" and record.by < 0 else ()


def _names(battle: Battle, unit: Unit) -> set[str]:
    """What a unit is now called. One that went under a counter goes by the counter's id."""
    return {each.removesuffix(_UNDER) for each in battle.now_called(unit.id)}


def _whereabouts(battle: Battle, was: Unit) -> tuple[Piece, Unit] | None:
    ids = battle.now_called(was.id)
    found = ((p, unit) for p in battle.truth.pieces for unit in troops_of(p) if unit.id in ids or p.id in ids)
    return next(found, None)


def _for_undo(piece: Piece, unit: Unit, after: Unit) -> Unit:
    """As it was, with the stands that it lost last, and if hidden, at the place of its counter."""
    kept = {stand.number for stand in after.stands}
    stands = sorted(unit.stands, key=lambda stand: stand.number not in kept)
    if isinstance(piece, Counter):
        stands = [replace(stand, x=piece.x, y=piece.y) for stand in stands]
    return replace(unit, stands=tuple(stands))


def _bring_back(battle: Battle, record: UndoRecord, unit: Unit) -> Procedure[None]:
    """A unit that has gone altogether returns to its counter if that is there, or else to where it was."""
    board, ids = battle.truth, battle.now_called(unit.id)
    homes = (board.find(each) for each in battle.now_called(record.piece))
    if counter := next((home for home in homes if isinstance(home, Counter) and _awaits(home, record)), None):
        player = counter.units[0].player if counter.units else battle.players(counter.side)[0]
        unit = replace(
            unit,
            id=counter.id + _UNDER if counter.id in ids else next(iter(ids), unit.id),
            side=counter.side,
            player=unit.player if unit.side == counter.side else player,
            stands=tuple(replace(stand, x=0, y=0) for stand in unit.stands),
        )
        units = (*counter.units, unit)
        yield changed(replace(counter, secret=replace(counter.known, units=units, player=units[0].player)))
        yield _came_back(counter.side, unit, counter.centre)
        return
    back = with_newcomers_fitted(battle.truth, replace(unit, id=public_id(battle, unit.side)), 0)
    yield UnitAppeared(back)
    yield TroopsRenamed(next(iter(ids), unit.id), (back.id,))
    yield _came_back(TABLE, unit, back.centre)


def _came_back(audience: str, unit: Unit, place: Point) -> Told:
    text = f"{unit.name} came back."
    return tell(audience, text, side=unit.side, places=(place,), unit=unit.name, lost=-_unmarked(unit))


def _awaits(counter: Counter, record: UndoRecord) -> bool:
    """The counter that it left, or an empty one. Not one that its old companions have since gone under."""
    return counter.id == record.piece or not counter.units


def _changed_by(
    battle: Battle, piece: Piece, unit: Unit, effect: Effect, by: int, returning: Sequence[Stand] = ()
) -> Unit:
    if effect.what == "hits":
        return _with_markers(unit, by, effect.target.stand)
    if by <= 0:
        # Stands go from the end of the ranks.
        going = _aimed_at(unit, effect.target.stand if effect.by <= 0 else None)[::-1][:-by]
        return replace(unit, stands=tuple(stand for stand in unit.stands if stand not in going))
    # Stragglers return, but a unit never grows beyond what it started with.
    after = _joined(unit, min(by, unit.strength - len(unit.stands)), returning)
    if isinstance(piece, Unit):
        after = with_newcomers_fitted(battle.truth, after, len(unit.stands))
    else:
        after = replace(after, stands=tuple(replace(stand, x=0, y=0) for stand in after.stands))
    return replace(after, stands=tuple(sorted(after.stands, key=lambda stand: stand.number)))


def _joined(unit: Unit, by: int, returning: Sequence[Stand]) -> Unit:
    """They have moved and fired as the rest have, and come last so that they are the ones to find room."""
    last, present = unit.stands[-1], {stand.number for stand in unit.stands}
    known = [stand for stand in returning if stand.number not in present][:by]
    free = (n for n in numbers_from(1) if n not in present | {stand.number for stand in known})
    joining = [replace(last, number=s.number, hits=s.hits, x=s.x, y=s.y) for s in known]
    dx, dy = _next_place(unit)
    joining += [
        replace(last, number=next(free), hits=0, x=round(last.x + n * dx, 3), y=round(last.y + n * dy, 3))
        for n in range(1, by - len(known) + 1)
    ]
    return replace(unit, stands=(*unit.stands, *joining))


def _next_place(unit: Unit) -> Point:
    """From the last stand to where one more would go: on along the ranks."""
    *others, last = unit.stands
    if others:
        return (last.x - others[-1].x, last.y - others[-1].y)
    (width, depth), facing = unit.base, math.radians(last.facing)
    if unit.formation == "column":
        return (-depth * math.sin(facing), depth * math.cos(facing))
    return (width * math.cos(facing), width * math.sin(facing))


def _with_markers(unit: Unit, by: int, number: int | None) -> Unit:
    """Markers go on the stands with fewest, and come off those with most, the last to be marked first."""
    hits = {stand.number: stand.hits for stand in _aimed_at(unit, number)}
    for _ in range(abs(by) if hits else 0):
        chosen = min(hits, key=hits.__getitem__) if by > 0 else max(reversed(hits), key=hits.__getitem__)
        hits[chosen] = max(hits[chosen] + (1 if by > 0 else -1), 0)
    return replace(unit, stands=tuple(replace(s, hits=hits.get(s.number, s.hits)) for s in unit.stands))


def _in_its_rank(unit: Unit, was: Unit, stand: Stand) -> Stand:
    """Where it would be had it kept its place by a comrade. With none left, by the unit if that has gone far."""
    before = {each.number: each for each in was.stands}
    comrade = next((each for each in unit.stands if each.number in before), None)
    if comrade is None:
        last = unit.stands[-1]
        near = math.dist(last.centre, stand.centre) <= unit.strength * unit.base[0]
        return stand if near else replace(stand, x=last.x, y=last.y)
    then = before[comrade.number]
    turn, dx, dy = math.radians(comrade.facing - then.facing), stand.x - then.x, stand.y - then.y
    x = comrade.x + dx * math.cos(turn) - dy * math.sin(turn)
    y = comrade.y + dx * math.sin(turn) + dy * math.cos(turn)
    return replace(stand, x=round(x, 3), y=round(y, 3))


def _aimed_at(unit: Unit, number: int | None) -> list[Stand]:
    return [stand for stand in unit.stands if number in (None, stand.number)]


def _strength(effect: Effect, unit: Unit) -> int:
    """What the effect counts in."""
    return sum(stand.hits for stand in unit.stands) if effect.what == "hits" else len(unit.stands)


def _unmarked(unit: Unit) -> int:
    return sum(not stand.hits for stand in unit.stands)


def _log_line(
    piece: Piece,
    unit: Unit,
    after: Unit,
    effect: Effect,
    gain: bool,
    why: str = "",
    fallen: Sequence[Stand] = (),
) -> Told:
    number = abs(_strength(effect, after) - _strength(effect, unit))
    things = count(number, "hit marker" if effect.what == "hits" else "stand")
    text = f"{unit.name} {'gained' if gain else 'lost'} {things}{why}."
    places, lost = places_of(piece, list(fallen)), _unmarked(unit) - _unmarked(after)
    return tell(
        audience_of(piece),
        text,
        "loss" if fallen else "note",
        unit.side,
        places=places,
        unit=unit.name,
        lost=lost,
    )
