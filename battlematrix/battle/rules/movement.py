"""Moving, movement dice, running into counters, and going prone."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from battlematrix.battle.actions import GoProne, Limber, Move, Order, Propose, RollMovement
from battlematrix.battle.allowed_orders import guns_to_limber, why_not_prone
from battlematrix.battle.board import Board
from battlematrix.battle.events import CounterChanged, Told, TurnChanged, UnitChanged
from battlematrix.battle.log import Die
from battlematrix.battle.moving.move_planning import plan_move
from battlematrix.battle.moving.pace import (
    has_time_for,
    inches_left,
    limbering_needed,
    limbering_share,
    must_roll,
    pace_causes,
    rate,
)
from battlematrix.battle.moving.planned_move import Course, Path
from battlematrix.battle.moving.positions import centre_of, movers
from battlematrix.battle.pieces import Counter, Unit, lies_down, troops_of
from battlematrix.battle.rules.common import arranging, audience_of, changed, tell, troops_changed
from battlematrix.battle.rules.dice import roll_in_public, roll_in_secret
from battlematrix.battle.rules.play_options import check_lenient
from battlematrix.battle.rules.private_dice import with_private_dice
from battlematrix.battle.rules.revealing import reveal
from battlematrix.battle.rules.secret_effects import has_secret_effects, reveal_effects
from battlematrix.battle.rules.setting_off import halt_courses
from battlematrix.battle.state import Battle
from battlematrix.battle.view_builder import board_for
from battlematrix.battle.words import A_FEW, because, inches, inches_down, inches_up, listed, some_of
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused

_T = TypeVar("_T")


def move(battle: Battle, player: str, action: Move) -> Procedure[None]:
    board = board_for(battle, player)
    check_lenient(battle, action.anyway)
    courses = plan_move(board, player, action.orders, action.anyway)
    first = courses[0].before
    shifting = isinstance(first, Unit) and first.arranging
    if not shifting:
        if arranging(battle):
            raise Refused(f"{first.name} cannot be arranged, having not just been revealed.")
        if not (yield from _allowed_by_secrets(battle, board, player, action)):
            text = "Something has held up that move. Nothing has moved."
            yield tell(first.side, text, side=first.side, kind="move-stopped")
            return
        # A counter's proposal waits while others move: the table is played on while the console is busy.
        moved = {course.before.id for course in courses}
        turn = battle.current
        turn = turn.with_proposals([each for each in turn.proposals if each[0] not in moved])
        if (turn := replace(turn, step="move", moved=True)) != battle.current:
            yield TurnChanged(turn)
    # In the table's order, which is public, and not the player's, which might follow their secrets.
    courses = tuple(sorted(courses, key=lambda course: (len(course.before.id), course.before.id)))
    if not shifting:
        courses = yield from halt_courses(battle, board, courses)
    public = battle.truth.public()
    for course in courses:
        yield changed(course.after)
    for group in _told_together(courses):
        yield _told_of(public, group, shifting)
    # What is too far for a counter depends on what it holds.
    for audience in (TABLE, first.side) if action.anyway else ():
        for group in _told_together([c for c in courses if c.excess and audience_of(c.before) == audience]):
            excess = f"{'up to ' * (len(group) > 1)}{inches_up(max(course.excess for course in group))}"
            names = some_of([course.before.name for course in group])
            text = f"That was {excess} too far for {names}, and was let stand."
            yield tell(audience, text, side=first.side)
    yield from _make_contact(battle, [course for course in courses if course.met])


def propose(battle: Battle, seat: str, action: Propose) -> Procedure[None]:
    counter, turn = battle.truth.public().piece(action.counter), battle.current
    if not isinstance(counter, Counter) or counter.side != turn.side:
        raise Refused(f"{counter.name} is not a counter of {battle.side(turn.side).name}.")
    others = [each for each in turn.proposals if each[0] != counter.id]
    if action.to is None and len(others) == len(turn.proposals):
        raise Refused(f"No move has been proposed for {counter.name}.")
    battle.ground.check_holds(action.to)
    yield TurnChanged(turn.with_proposals([*others, (counter.id, action.to)] if action.to else others))


def _allowed_by_secrets(battle: Battle, board: Board, player: str, action: Move) -> Procedure[bool]:
    """A secret effect comes out when it decides whether troops in the open can make a move."""
    if not has_secret_effects(battle):
        return True

    def is_legal(board: Board, orders: Sequence[Order] = action.orders) -> bool:
        try:
            return bool(plan_move(board, player, orders, action.anyway))
        except Refused:
            return False

    in_the_open = [order for order in action.orders if order.piece in battle.units]
    yield from reveal_effects(
        battle, board, lambda board: [is_legal(board, [order]) for order in in_the_open]
    )
    return is_legal(replace(board, effects=battle.in_force))


def _told_together(things: Sequence[_T]) -> list[Sequence[_T]]:
    """Groups pieces for the log: a few get a line each, and more share one."""
    return [things] if len(things) > A_FEW else [[each] for each in things]


def _told_of(public: Board, courses: Sequence[Course], shifting: bool) -> Told:
    names = some_of([course.before.name for course in courses])
    causes = (cause for each in courses for cause in pace_causes(public, public.piece(each.before.id)))
    how = "shifted" if shifting else _how_they_moved(courses) + because(dict.fromkeys(causes))
    tracks = tuple(_track(public, each) for each in courses)
    places = tuple(track[-1] for track in tracks)
    return tell(TABLE, f"{names} {how}.", "move", courses[0].before.side, places=places, tracks=tracks)


def _track(public: Board, course: Course) -> Path:
    """The route of a unit's middle stand. A counter's would tell what it holds, so a dummy's is given."""
    start, end = centre_of(movers(course.before, course.order)), centre_of(course.ends)
    if isinstance(course.before, Counter):
        route = public.going(course.before.face_down()).route(start, end) or ()
    else:
        route = min(course.paths, key=lambda path: math.dist(path[0], start))
    return (start, *route[1:-1], end)


def _how_they_moved(courses: Sequence[Course]) -> str:
    first, furthest = courses[0], max(map(_public_length, courses))
    if len(courses) > 1:
        return f"moved together, up to {inches(furthest)}" if furthest else "turned"
    if isinstance(first.before, Counter):
        return f"moved {inches(furthest)} as the crow flies"
    if first.order.formation:
        return f"moved {inches(furthest)} into {first.order.formation}"
    return f"moved {inches(furthest)}" if furthest else "turned"


def _public_length(course: Course) -> float:
    """The length to log. A counter's real route would tell what ground its troops had to go round."""
    if isinstance(course.before, Counter):
        return math.ceil(round(math.dist(course.before.centre, course.after.centre) * 10, 1)) / 10
    return (course.lengths.allowed - course.lengths.left) / 10


def _make_contact(battle: Battle, courses: Sequence[Course]) -> Procedure[None]:
    if not courses:
        return
    # Settled from how things stood before anything is turned over, as the pieces all moved at once.
    real = {piece.id for piece in battle.truth.pieces if troops_of(piece)}
    names = {piece.id: piece.name for piece in battle.truth.pieces}
    for course in courses:
        mover = course.after
        text = f"{mover.name} ran into {listed(names[enemy] for enemy in course.met)}."
        yield tell(TABLE, text, "spot", mover.side, headline=text, places=(mover.centre,))
        halted = not real.isdisjoint(course.met)
        if isinstance(mover, Counter):
            yield from reveal(battle, mover, halted)
        elif halted:
            stands = (
                replace(s, halted=True) if course.order.stand in (None, s.number) else s for s in mover.stands
            )
            yield UnitChanged(replace(mover, stands=tuple(stands)))
        for enemy in course.met if mover.id in real else ():
            if enemy in battle.counters:
                yield from reveal(battle, battle.counters[enemy])


def roll_movement(battle: Battle, player: str, action: RollMovement) -> Procedure[None]:
    board = board_for(battle, player)
    pieces = [board.own(player, piece) for piece in sorted(sorted(set(action.pieces)), key=len)]
    if not (unrolled := [piece for piece in pieces if must_roll(battle.rules, piece)]):
        raise Refused("There are no movement dice to roll.")
    for piece in unrolled:
        if isinstance(piece, Unit):
            yield from _roll_for_unit(battle, piece)
        else:
            yield from _roll_for_counter(battle, piece)


def _roll_for_unit(battle: Battle, unit: Unit) -> Procedure[None]:
    rules = battle.rules
    count = rate(rules, unit.type, unit.leader).dice
    each = len(unit.stands) if rules.roll_per == "stand" else 1
    shared = rules.roll_per == "type" and count == rate(rules, unit.type).dice
    faces = dict(battle.current.dice).get(unit.type) if shared else None
    if faces is None or len(faces) != count:
        who = f"all {unit.type}" if shared else unit.name
        faces = yield from roll_in_public(battle, unit.side, count * each, f"to move {who}")
        if shared:
            yield TurnChanged(replace(battle.current, dice=(*battle.current.dice, (unit.type, faces))))
    stands = tuple(
        replace(stand, dice=faces[index % each * count :][:count]) for index, stand in enumerate(unit.stands)
    )
    yield UnitChanged(unit := replace(unit, stands=stands))
    public = battle.truth.public()
    pace = f"{inches_down(inches_left(public, unit))}{because(pace_causes(public, unit))}"
    text = f"{unit.name} rolled {' '.join(map(str, faces))} and may move {pace}."
    yield tell(TABLE, text, side=unit.side, places=(unit.centre,), dice=tuple(map(Die, faces)))


def _roll_for_counter(battle: Battle, counter: Counter) -> Procedure[None]:
    (face,) = yield from roll_in_public(battle, counter.side, 1, f"to move {counter.name}")
    most = max(rate(battle.rules, troop_type).dice for troop_type in battle.rules.troops)
    rolls, purpose = (
        roll_in_secret(counter.side, max(most - 1, 0)),
        f"for the rest of the move of {counter.name}",
    )
    if most > 1:
        rolls = with_private_dice(battle, counter.side, rolls, most - 1, purpose, purpose)
    further = yield from rolls
    yield CounterChanged(replace(counter, die=face, secret=replace(counter.known, dice=(face, *further))))
    text = f"{counter.name} rolled {face} to move."
    yield tell(TABLE, text, side=counter.side, places=(counter.centre,), dice=(Die(face),))


def go_prone(battle: Battle, player: str, action: GoProne) -> Procedure[None]:
    board = board_for(battle, player)
    pieces = [board.own(player, piece) for piece in sorted(set(action.pieces))]
    pieces = [piece for piece in pieces if lies_down(piece) != action.prone]
    if not pieces:
        raise Refused("They are prone already." if action.prone else "They are not prone.")
    for piece in pieces:
        if action.prone and (objection := why_not_prone(board, piece)):
            raise Refused(objection)
        if isinstance(piece, Unit):
            yield UnitChanged(replace(piece, prone=action.prone))
        else:
            yield CounterChanged(replace(piece, secret=replace(piece.known, prone=action.prone)))
    side = pieces[0].side
    for audience in (TABLE, side):
        for group in _told_together([piece for piece in pieces if audience_of(piece) == audience]):
            text = f"{some_of([each.name for each in group])} {'went prone' if action.prone else 'stood up'}."
            yield tell(audience, text, side=side, places=tuple(each.centre for each in group))


def limber(battle: Battle, player: str, action: Limber) -> Procedure[None]:
    board, done = board_for(battle, player), False
    for piece in [board.own(player, piece) for piece in sorted(set(action.pieces))]:
        for unit in guns_to_limber(board, piece, action.limbered):
            share = limbering_share(battle.rules, unit)
            if action.limbered:
                share = limbering_needed(battle.rules, piece, unit)
            if not has_time_for(board, piece, unit, share):
                raise Refused(f"{unit.name} cannot do that with so little of the move left.")
            after = replace(unit, limbered=action.limbered, drilled=unit.drilled + share)
            yield troops_changed(battle.truth.piece(piece.id), after)
            text = f"{unit.name} {'limbered up' if action.limbered else 'unlimbered'}."
            yield tell(audience_of(piece), text, side=piece.side, places=(piece.centre,))
            done = True
    if not done:
        raise Refused(f"There are no guns there to {'limber' if action.limbered else 'unlimber'}.")
