"""Labels and descriptions of pieces, and finding the piece under a pointer."""

import math
from collections import Counter as Tally
from collections.abc import Sequence

from battlematrix.battle.arguing.effect_model import InForce
from battlematrix.battle.arguing.effect_words import in_force, short_label
from battlematrix.battle.arguing.effects_in_force import is_disordered, is_prone, named_statuses
from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.pieces import Counter, Piece, Unit, near, troops_of
from battlematrix.battle.view import View
from battlematrix.battle.words import contents, count, spaced
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base, holds
from battlematrix.remarks import Remark

Pointed = tuple[Piece, int | None]
"""A piece, with the number of a unit's stand."""


def piece_near(view: View, point: Point, slack: float) -> Pointed | None:
    """The nearest piece whose base is within `slack` inches."""
    hits = [
        (not holds(base, point), math.dist(base.centre, point), piece, index)
        for piece in near(view.pieces, (*point, *point), slack)
        for index, base in enumerate(piece.bases)
        if holds(base, point, slack)
    ]
    if not hits:
        return None
    _, _, piece, index = min(hits, key=lambda each: each[:2])
    return piece, piece.stands[index].number if isinstance(piece, Unit) else None


def statuses(view: View, piece: Piece) -> list[str]:
    said = ["Disordered"] * _is_disordered(view, piece) + ["prone"] * is_prone(view, piece)
    return said + named_statuses(view, piece)


def _is_disordered(view: View, piece: Piece) -> bool:
    return any(is_disordered(view, unit, piece) for unit in troops_of(piece))


def effects_on(view: View, piece: Piece) -> list[InForce]:
    """The effects that name this piece as their target."""
    named = (each for each in view.effects if piece.id in each.effect.target.pieces)
    return [each for each in named if each.effect.subject != "ground"]


def label_of(view: View, piece: Piece) -> Remark | None:
    """What is written beside it on the table."""
    said = statuses(view, piece)
    said += dict.fromkeys(
        short_label(view, each)
        for each in effects_on(view, piece)
        if not any(one.how == "mark" for one in each.adjustments)
    )
    name = contents(piece) if isinstance(piece, Counter) else piece.name
    name = name if len(name) < 30 else f"{name[:28]}…"
    if (troops := troops_of(piece)) and len(view.side(piece.side).players) > 1:
        name = f"{name} ({view.name_of(troops[0].player)})"
    if not (text := " · ".join(filter(None, [name, *said[:3]]))):
        return None
    if _is_disordered(view, piece):
        return Remark(text, "warning")
    return Remark(text, "plain" if isinstance(piece, Unit) else "secret" if piece.units else "dim")


def shelter_words(view: View, piece: Piece, bases: Sequence[Base]) -> str:
    """The cover that bases would have: "soft cover (woods)"."""
    shelters = Tally(view.terrain.cover_map.best_near(*(base.centre for base in bases)))
    covered = [(shelter, number) for shelter, number in shelters.most_common() if shelter[0] != "none"]
    if not covered or view.flies(piece):
        return "in the open"
    (cover, kind), number = covered[0]
    some = "" if number == len(bases) else f"{number} of {len(bases)} stands in "
    # A hedge or a wall covers only against fire that crosses it.
    all_round = any(cover in view.terrain.cover_at([base.centre]) for base in bases)
    feature = spaced(kind or "")
    return f"{some}{cover} cover ({feature})" if all_round else f"{some}{cover} cover across the {feature}"


def describe_unit(view: View, unit: Unit, piece: Piece | None = None) -> str:
    left = len(unit.stands)
    size = count(left, "stand") if left == unit.strength else f"{left} of {unit.strength} stands"
    words = ["leader" if unit.leader else size, spaced(unit.type)]
    words.append(spaced(unit.weapon) if view.rules.weapons[unit.weapon].dice else "unarmed")
    words += map(spaced, traits_of(view, unit, piece, firing=True))
    hits = sum(stand.hits for stand in unit.stands)
    words += [count(hits, "hit marker")] * bool(hits) + ["limbered"] * unit.limbered
    return f"{unit.name}: {', '.join(words)}"


def about_piece(view: View, piece: Piece) -> list[Remark]:
    if isinstance(piece, Counter) and not piece.units:
        return [Remark(f"{piece.name}: {'a dummy' if piece.secret else 'troops, or a dummy'}", "plain")]
    secret = isinstance(piece, Counter) and not view.score
    units = troops_of(piece)
    commanders = dict.fromkeys(unit.player for unit in units if len(view.side(unit.side).players) > 1)
    return [
        *(Remark(describe_unit(view, unit, piece), "secret" if secret else "plain") for unit in units),
        Remark(", ".join([*statuses(view, piece), *(f"under {view.name_of(each)}" for each in commanders)])),
        *(Remark(f"{each.name}: {in_force(view, each)}", "gold") for each in effects_on(view, piece)),
    ]


def names_in(view: View) -> list[str]:
    """The names that players chose, which must be shown exactly as they were typed."""
    units = [unit for piece in view.pieces for unit in troops_of(piece)]
    units += [unit for reserve in view.reserves for unit in reserve.units]
    units += [each.unit for each in view.due if each.unit]
    return [u.name for u in units] + [o.name for o in view.objectives] + [s.name for s in view.sides]
