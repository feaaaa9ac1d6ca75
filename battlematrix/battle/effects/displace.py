"""Troops driven back, drawn on or sent to a place by an argument."""

import math
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from battlematrix.battle.arguing import prices
from battlematrix.battle.arguing.effect_model import Effect, InForce, Target
from battlematrix.battle.arguing.forces import Force, Shooting, gap
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.board import bases_of
from battlematrix.battle.effects import Change, EffectKind
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.forced_march import march_end, march_inches
from battlematrix.battle.moving.standing_room import fitted, fitted_from
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.rules.common import changed, tell
from battlematrix.battle.rules.effect_undo import change_absent_unit, pieces_under, rewritten, undo_records
from battlematrix.battle.rules.new_counters import going_for
from battlematrix.battle.rules.setting_off import halt_push
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.battle.view import View
from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, overlaps

_STEP = 0.25
"""Inches between the places tried for troops who are driven."""
_SAME_PLACE = 0.01
_FURTHEST = 1000


class Displace(EffectKind):
    title, order, start = "Move troops", 6, {"by": 6}
    theme, needs = "movement", (("by", "at"),)
    changes_pieces, whole_units, may_name_a_place = True, True, True

    def words(self, effect: Change) -> str:
        if isinstance(effect, Effect) and effect.at:
            return "moved to the place marked"
        return f"{'back' if effect.by > 0 else 'forward'} {inches(abs(effect.by))}"

    def check(self, view: View, side: str, effect: Effect, secret: bool) -> Effect:
        if effect.at is None and not effect.by:
            raise Refused("Say how far, or where to.")
        if effect.at is not None and len(effect.target.pieces) != 1:
            raise Refused("Only one piece can be sent to a place.")
        return effect

    def do(self, battle: Battle, force: InForce) -> Procedure[list[UndoRecord]]:
        effect, pieces, records = force.effect, pieces_under(battle, force.effect), []
        placed = bool(effect.at) and force.side == UMPIRE
        # Those who lead the way go first, to leave room for the rest.
        for piece in sorted(pieces, key=lambda p: -effect.by * math.dist(p.centre, _threat(battle, p))):
            if effect.at:
                wanted = _shifted(piece, _way(piece.centre, effect.at))
                after = _sent(battle, piece, wanted, [effect.at] * len(piece.bases), placed)
                after = after if placed else (yield from halt_push(battle, piece, after))
                how = "was moved" + ("" if _is_at(after, effect.at) else ", as near as it could get")
            else:
                wanted = _shifted(piece, _drive(battle, piece, effect.by))
                after = yield from halt_push(
                    battle, piece, fitted(battle.truth, wanted, going_for(battle, piece))
                )
                gone = math.dist(piece.centre, after.centre)
                how = f"went {'back' if effect.by > 0 else 'forward'} {inches(gone)}"
                how += ", as far as it could" if gone < abs(effect.by) - _SAME_PLACE else ""
            yield from _move(piece, after, f"{how} ({force.name})")
            was = piece if isinstance(piece, Unit) else None
            records.append(
                UndoRecord(piece.id, shift=_way(piece.centre, after.centre), unit=was, placed=placed)
            )
        return records

    def undo(self, battle: Battle, effect: Effect, record: UndoRecord) -> Procedure[None]:
        for piece_id in battle.now_called(record.piece):
            yield from _put_back(battle, piece_id, record, driven=effect.at is None)

    def inches(self, forecast: Forecast, effect: Effect, force: Force) -> float:
        return march_inches(forecast.board, force.piece, effect.at) if effect.at else abs(effect.by)

    def at_its_worst(self, effect: Effect) -> Effect:
        """A place may by then be any distance away."""
        effect = super().at_its_worst(effect)
        return effect.but(at=None, by=_FURTHEST) if effect.at else effect

    def on_one(self, effect: Effect, force: Force) -> Effect:
        """Only the distance is priced: the way that troops are driven depends on the other effects."""
        return effect.but(by=abs(effect.by))

    def plain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        return prices.INCH * sum(self.inches(forecast, effect, force) * force.stands for force in forces)

    def on_table(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        return forecast.ground_won(
            f._replace(carried=forecast.sign(f.side) * self.inches(forecast, effect, f)) for f in forces
        )

    def milder(self, forecast: Forecast, effect: Effect) -> Iterator[Effect]:
        marches = [forecast.march(force) for force in forecast.falls_on(effect)]
        if effect.at is None and marches and abs(effect.by) > min(marches):
            yield effect.but(by=math.copysign(min(marches), effect.by))
        elif effect.at is None:
            yield from super().milder(forecast, effect)

    def openings(self, forecast: Forecast) -> Iterator[tuple[str, Piece, Effect]]:
        """In the last round, a dash for an objective that is just out of reach."""
        view, hold = forecast.view, forecast.rules.distances.objective
        for force in forecast.forces if view.round == view.rounds else ():
            for goal in (
                view.objectives if force.side == forecast.side and isinstance(force.piece, Unit) else ()
            ):
                apart, (dx, dy) = math.dist(force.at, goal.at), _way(force.at, goal.at)
                if 0 < (to_go := apart - hold) < forecast.march(force) - _STEP:
                    at = (
                        round(force.at[0] + dx * to_go / apart, 2),
                        round(force.at[1] + dy * to_go / apart, 2),
                    )
                    yield (
                        "One more effort is asked of TARGET.",
                        force.piece,
                        Effect(kind=self.name, at=at, target=Target(pieces=(force.piece.id,))),
                    )

    def gain(self, forecast: Forecast, effect: Effect, forces: list[Force]) -> float:
        places = [effect.at or _likely_end(forecast, force, effect.by) for force in forces]
        covers = forecast.view.terrain.cover_at(places) if places else []
        moved = {
            force.piece.id: force._replace(at=at, cover=cover)
            for force, at, cover in zip(forces, places, covers, strict=True)
        }

        def after(shot: Shooting) -> float:
            firer = moved.get(shot.firer.piece.id, shot.firer)
            target = moved.get(shot.target.piece.id, shot.target)
            apart = max(shot.range + gap(firer.at, target.at) - gap(shot.firer.at, shot.target.at), 0)
            cover = shot.cover if target is shot.target else target.cover
            return shot._replace(range=apart, cover=cover).kills(forecast.rules)

        shots = (
            shot for shot in forecast.shooting if moved.keys() & {shot.firer.piece.id, shot.target.piece.id}
        )
        # They can walk back, so the change in the shooting is brief.
        return forecast.ground_won(moved.values()) + forecast.fire(1, shots, after) / 2


def _likely_end(forecast: Forecast, force: Force, by: float) -> Point:
    enemy, table = forecast.nearest_enemy(force), forecast.view.field.table
    if enemy is None or not (apart := math.dist(force.at, enemy.at)):
        return force.at
    x, y = (
        own + (own - theirs) * max(by / apart, -1) for own, theirs in zip(force.at, enemy.at, strict=True)
    )
    return min(max(x, 0), table.width), min(max(y, 0), table.depth)


def _put_back(battle: Battle, piece_id: str, record: UndoRecord, driven: bool) -> Procedure[None]:
    """By as much as it was displaced, so that it keeps any ground that it has covered since."""
    back, piece = _way(record.shift, (0, 0)), battle.truth.find(piece_id)
    if piece is None:
        yield from change_absent_unit(
            battle, piece_id, lambda unit: positions.placed(unit, _bases(unit, back))
        )
        return
    wanted = _shifted(piece, back)
    places = [wanted.centre] * len(piece.bases)
    if isinstance(wanted, Unit) and (was := record.unit) and _is_as_it_was(wanted, was):
        wanted = replace(positions.placed(wanted, was.bases), formation=was.formation)
        places = [base.centre for base in was.bases]
    if driven:
        after = fitted_from(
            battle.truth, wanted, going_for(battle, piece), [base.centre for base in piece.bases]
        )
    else:
        after = _sent(battle, piece, wanted, places, record.placed)
    yield from _move(piece, after, "went back to its place")
    # What there was no room for is left to another displacement, which will then bring it all the way.
    if not _is_at(after, wanted.centre) and (others := undo_records(battle, "displace", piece.id)):
        (force, other), (dx, dy) = others[-1], _way(wanted.centre, after.centre)
        yield rewritten(
            battle, force, other, replace(other, shift=(other.shift[0] + dx, other.shift[1] + dy))
        )


def _drive(battle: Battle, piece: Piece, distance: float) -> Point:
    """Straight from the nearest enemy, or towards it, until closed ground, an enemy or the table's edge."""
    board, going, threat = battle.truth, going_for(battle, piece), _threat(battle, piece)
    enemies = bases_of(board.enemies(piece.side))
    friends = bases_of(other for other in board.friends(piece.side) if other.id != piece.id)
    (dx, dy), span = _way(threat, piece.centre), math.dist(threat, piece.centre)
    steps, reached = math.ceil(abs(distance) / _STEP), (0.0, 0.0)
    for step in range(1, steps + 1):
        share = distance * step / steps / span
        bases = _bases(piece, way := (dx * share, dy * share))
        if not going.clear(bases).all() or overlaps(bases, enemies).any():
            break
        # A counter may be narrower than the gap that it needs.
        if not isinstance(piece, Unit) and not going.adjoins(piece.centre, bases[0].centre):
            break
        # Friends may be passed through, but not stood on.
        if not overlaps(bases, friends).any():
            reached = way
    return reached


def _threat(battle: Battle, piece: Piece) -> Point:
    """The nearest enemy, or with none, a place straight ahead of the side."""
    (x, y), facing = piece.centre, math.radians(battle.side(piece.side).facing)
    foes = [base.centre for base in bases_of(battle.truth.enemies(piece.side)) if base.centre != (x, y)]
    ahead = (x + math.sin(facing), y - math.cos(facing))
    return min(foes, key=lambda foe: math.dist(foe, (x, y)), default=ahead)


def _move(piece: Piece, after: Piece, how: str) -> Procedure[None]:
    yield changed(after)
    yield tell(TABLE, f"{piece.name} {how}.", "move", piece.side, tracks=((piece.centre, after.centre),))


def _sent(battle: Battle, piece: Piece, wanted: Piece, places: list[Point], anywhere: bool) -> Piece:
    """The piece as `wanted`, if each stand can walk to its one of `places`. Otherwise it stops short."""
    board = battle.truth
    if anywhere:
        return fitted_from(board, wanted, going_for(battle, wanted), places)
    going, pairs = going_for(battle, piece), list(zip(piece.bases, places, strict=True))
    ends = [march_end(board, piece, going, base.centre, place) for base, place in pairs]
    dx, dy = (
        fmean(end[axis] - place[axis] for end, place in zip(ends, places, strict=True)) for axis in (0, 1)
    )
    return fitted_from(board, _shifted(wanted, (dx, dy)) if dx or dy else wanted, going, ends)


def _shifted(piece: Piece, way: Point) -> Piece:
    bases = _bases(piece, way)
    return (
        positions.placed(piece, bases)
        if isinstance(piece, Unit)
        else replace(piece, x=bases[0].x, y=bases[0].y)
    )


def _bases(piece: Piece, way: Point) -> list[Base]:
    return [base._replace(x=round(base.x + way[0], 3), y=round(base.y + way[1], 3)) for base in piece.bases]


def _way(start: Point, end: Point) -> Point:
    return (end[0] - start[0], end[1] - start[1])


def _is_at(piece: Piece, place: Point) -> bool:
    return math.dist(piece.centre, place) < _SAME_PLACE


def _is_as_it_was(unit: Unit, was: Unit) -> bool:
    """Back in its old place with the same stands, so that it can take up its old ranks."""
    same_stands = [stand.number for stand in unit.stands] == [stand.number for stand in was.stands]
    return same_stands and _is_at(unit, was.centre)
