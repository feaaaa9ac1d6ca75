"""Turns a recipe's wishes into an argument about the present table, and into smaller ones."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import battlematrix as bm

from .internals import traits_with_rows
from .recipes import LINGERING, Argument, Wish

_MOST_EFFECTS = 6
_RADIUS = 2.5
_MOST_SKIPPED = 4


def timing(view, argument: Argument) -> dict:
    """Keywords for `Argue` that put off its effects."""
    if not argument.when:
        return {}
    if argument.when.startswith("enemy"):
        place = "richest-objective" if argument.when == "enemy-reaches-objective" else "enemy"
        enemy = next(side.id for side in view.sides if view.seat not in side.seats)
        when = {"enters": _square(view, _places(view, Wish("", place=place))), "side": enemy}
    else:
        when = {"now": {"after": 0}, "next-round": {"after": 1}, "last-round": {"round": view.rounds}}[
            argument.when
        ]
    return {"when": when, "repeat": argument.stays_armed, "chance": argument.chance}


def claim(view, wishes: Sequence[Wish]) -> dict:
    """Keywords for `Argue`, or none if there is nothing to argue about. A ready-made one must come first."""
    if wishes and (wish := wishes[0]).kind == "ready-made":
        about = view.rules["ready_made"][wish.what]["about"]
        if about in ("friend", "enemy"):
            pieces = _pieces(view, replace(wish, whose="own" if about == "friend" else "enemy"))
            return {"ready_made": wish.what, "about": pieces[0].id} if pieces else {}
        places = [_home(view)] if about == "own-zone" else _places(view, wish)
        return {"ready_made": wish.what, "at": None if about == "everyone" else places[0]}
    effects = [effect for wish in wishes for effect in _effects(view, wish)]
    return {"effects": tuple(effects[:_MOST_EFFECTS])} if effects else {}


def ever_smaller(wishes: tuple[Wish, ...], cuts: Sequence[str]) -> Iterator[tuple[Wish, ...]]:
    """The wishes as they are, and then after each kind of cut in turn, until none is left to make."""
    yield wishes
    before = None
    while wishes != before:
        before = wishes
        for cut in cuts:
            smaller = (wishes[:-1] or wishes) if cut == "effects" else tuple(_cut(w, cut) for w in wishes)
            if smaller != wishes:
                yield (wishes := smaller)


def _cut(wish: Wish, cut: str) -> Wish:
    if cut == "amount" and abs(wish.by) > 1:
        # A limit is the milder for being higher.
        by = min(2 * wish.by, 12) if wish.kind == "limit" else math.copysign(abs(wish.by) // 2, wish.by)
        return replace(wish, by=by)
    if cut == "choice" and wish.count == 1 and wish.skip < _MOST_SKIPPED:
        return replace(wish, skip=wish.skip + 1)
    if cut == "duration" and wish.lasts:
        return replace(wish, lasts=max(wish.lasts // 2, 1))
    if cut == "duration" and wish.kind in LINGERING:
        return replace(wish, lasts=2)
    if cut == "targets" and wish.form in ("side", "type", "everyone"):
        return replace(wish, form="list")
    return replace(wish, count=max(min(wish.count - 1, 3), 1)) if cut == "targets" else wish


def _effects(view, wish: Wish) -> list[bm.Effect]:
    def effect(**more) -> bm.Effect:
        given = {key: getattr(wish, key) for key in ("kind", "what", "by", "lasts", "value", "off")}
        return bm.Effect(**given | more)

    side, pieces = view.seat.partition(".")[0], _pieces(view, wish)
    if wish.kind in ("rule", "note"):
        return [effect()]
    if wish.kind == "cancel":
        return [effect(what=each.id) for each in view.effects if each.side != side][: wish.count]
    if wish.kind == "spawn":
        return [effect(at=at, weapon=wish.weapon, hidden=wish.hidden) for at in _places(view, wish)]
    if wish.kind == "terrain":
        return [effect(target=bm.Target(area=_square(view, [at]))) for at in _places(view, wish)]
    if wish.kind == "ready-made" or not pieces:
        return []
    if wish.kind == "displace" and wish.place:
        pairs = zip(pieces, _places(view, wish), strict=False)
        return [effect(by=0, at=at, target=bm.Target(pieces=(piece.id,))) for piece, at in pairs]
    target = _target(view, wish.form, pieces)
    if wish.kind == "trait":
        traits = traits_with_rows(view)
        return [effect(target=target, by=0, what=traits[int(wish.by) % len(traits)])] if traits else []
    if wish.kind == "attack":
        return [effect(target=target, weapon=wish.weapon)]
    return [effect(target=target, what=side) if wish.kind == "control" else effect(target=target)]


def _target(view, form: str, pieces: list) -> bm.Target:
    side, troops = pieces[0].side, _troops(pieces[0])
    if form == "area":
        return bm.Target(side=side, area=_square(view, [piece.centre for piece in pieces]))
    if form == "type":
        return bm.Target(side=side, type=troops[0].type if troops else "infantry")
    if form == "stand" and hasattr(pieces[0], "stands"):
        return bm.Target(pieces=(pieces[0].id,), stand=pieces[0].stands[0].number)
    if form in ("side", "everyone"):
        return bm.Target(side=side if form == "side" else None)
    return bm.Target(pieces=tuple(piece.id for piece in pieces))


def _pieces(view, wish: Wish) -> list:
    own, enemy = _sides(view)
    pieces, others = (own, enemy) if wish.whose == "own" else (enemy, own)
    if wish.pick == "disordered":
        pieces = [piece for piece in pieces if any(unit.disordered for unit in _troops(piece))]
    elif wish.pick in ("counters", "units"):
        pieces = [piece for piece in pieces if hasattr(piece, "stands") == (wish.pick == "units")]

    def rank(piece) -> float:
        if wish.pick == "at-objectives":
            return _gap(piece.centre, [each.at for each in view.objectives])
        if wish.pick == "strongest":
            weapons = [(view.rules["weapons"][unit.weapon], len(unit.stands)) for unit in _troops(piece)]
            return -sum(w["dice"] * w["range"] * (3 if w["heavy"] else 1) * stands for w, stands in weapons)
        if wish.pick == "weakest":
            return sum(len(unit.stands) for unit in _troops(piece)) or math.inf
        if wish.pick == "leaders":
            return -any(unit.leader for unit in _troops(piece))
        return _gap(piece.centre, [each.centre for each in others])

    return sorted(pieces, key=rank)[wish.skip : wish.skip + wish.count]


def _places(view, wish: Wish) -> list[tuple[float, float]]:
    own, enemy = ([piece.centre for piece in pieces] for pieces in _sides(view))
    if wish.place in ("enemy", "own"):
        # Beside the pieces, towards the middle of the table.
        centres = [piece.centre for piece in _pieces(view, replace(wish, whose=wish.place))[:3]]
        return [(x + math.copysign(2, view.table.width / 2 - x), y) for x, y in centres] or [_home(view)]
    reach = view.rules["distances"]["objective"]

    def rank(objective) -> tuple[bool, float]:
        worth = _gap(objective.at, enemy) if wish.place == "emptiest-objective" else objective.points
        return _gap(objective.at, own) <= reach, -worth

    objectives = sorted(view.objectives, key=rank)[: wish.count if wish.place == "every-objective" else 1]
    return [_clear_spot(each.at, own + enemy, reach * 0.7) for each in objectives] or [_home(view)]


def _clear_spot(centre, taken, radius: float) -> tuple[float, float]:
    around = [(centre[0] + radius * math.cos(n), centre[1] + radius * math.sin(n)) for n in range(6)]
    return max([centre, *around], key=lambda spot: min(_gap(spot, taken), 3))


def _sides(view) -> tuple[list, list]:
    """Its own pieces, but for dummies, and the enemy's."""
    side, pieces = view.seat.partition(".")[0], (*view.units, *view.counters)
    return [p for p in pieces if p.side == side and _troops(p)], [p for p in pieces if p.side != side]


def _troops(piece) -> Sequence:
    return [piece] if hasattr(piece, "stands") else piece.units or ()


def _home(view) -> tuple[float, float]:
    zone = next(side.zone for side in view.sides if view.seat in side.seats)
    return sum(x for x, _ in zone) / len(zone), sum(y for _, y in zone) / len(zone)


def _square(view, points) -> tuple[tuple[float, float], ...]:
    xs, ys = zip(*points, strict=True)
    left, right = max(min(xs) - _RADIUS, 0), min(max(xs) + _RADIUS, view.table.width)
    top, bottom = max(min(ys) - _RADIUS, 0), min(max(ys) + _RADIUS, view.table.depth)
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _gap(point, others) -> float:
    return min((math.dist(point, other) for other in others), default=math.inf)
