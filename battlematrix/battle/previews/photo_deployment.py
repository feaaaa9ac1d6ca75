"""The deployment that a photograph shows. A tag cannot say what it hides, so its owner does, or lots do."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from battlematrix.battle.actions import DUMMY, Placement
from battlematrix.battle.moving.deployment_layout import Layout, formed
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.previews.photo_moves import STILL, shift_of
from battlematrix.battle.previews.tag_owners import middle_stand, nearest
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, is_inside
from battlematrix.photo.heights import Sighting


@dataclass(frozen=True)
class Placing:
    """What becomes of one tag. With nothing but its sighting, it is not yet known what stands there."""

    sighting: Sighting
    piece: Piece | None = None
    """As it will stand."""
    placement: Placement | None = None
    """None if it stands there already."""
    refusal: str = ""


def placings(
    layout: Layout,
    sightings: Sequence[Sighting],
    before: Mapping[int, Point],
    contents: Mapping[int, tuple[str, bool]],
) -> list[Placing]:
    """In the order to place them. `before` is where tags last lay; `contents`, what new ones are and if hidden."""
    own, found = layout.board.friends(layout.banner.id), []
    known_first = sorted(sightings, key=lambda each: each.tag not in before)
    for sighting in known_first:
        near = (nearest(piece, before.get(sighting.tag, sighting.at)) for piece in own)
        far, owner = min(near, default=(math.inf, None))
        if owner and far <= STILL:
            own.remove(piece := layout.board.piece(owner.piece))
            if (shift := shift_of(piece, sighting, owner)) is None:
                found.append(Placing(sighting, piece))
                continue
            facing = piece.facing + shift.turn if isinstance(piece, Unit) else None
            placement = Placement(
                piece=piece.id, at=shift.to, hidden=isinstance(piece, Counter), facing=facing
            )
        elif not is_inside(layout.banner.zone, Base(*sighting.at, 0, 0.1, 0.1)):
            continue
        elif sighting.tag in contents:
            placement = _new(layout, sighting, *contents[sighting.tag])
        else:
            found.append(Placing(sighting))
            continue
        try:
            after = layout.place(placement)
        except Refused as refusal:
            found.append(Placing(sighting, refusal=str(refusal)))
        else:
            placed = (each for each in after.board.pieces if each != layout.board.find(each.id))
            found.append(Placing(sighting, next(placed, None), placement))
            layout = after
    return found


def still_to_place(layout: Layout, contents: Mapping[int, tuple[str, bool]]) -> list[str]:
    """Troops, then dummies, then leaders, who more often share a counter than have their own."""
    chosen = [name for name, _ in contents.values()]
    units = [unit for unit in layout.waiting if unit.id not in chosen]
    dummies = [DUMMY] * (layout.reserve.dummies - chosen.count(DUMMY))
    return [
        *(unit.id for unit in units if not unit.leader),
        *dummies,
        *(unit.id for unit in units if unit.leader),
    ]


def drawn_by_lot(
    layout: Layout, waiting: Sequence[str], tags: Sequence[int], chance: Random
) -> dict[int, str]:
    """What goes under each tag, owing nothing to its number or place. Troops that cannot hide are left out."""
    hideable = {DUMMY, *(unit.id for unit in layout.waiting if unit.hideable)}
    return dict(zip(chance.sample(tags, len(tags)), filter(hideable.__contains__, waiting), strict=False))


def _new(layout: Layout, sighting: Sighting, name: str, hidden: bool) -> Placement:
    unit = next((each for each in layout.waiting if each.id == name), None)
    if unit is None or (hidden and unit.hideable):
        return Placement(piece=name, at=sighting.at, label=layout.free_labels.get(sighting.tag, ""))
    x, y = sighting.at
    placement = Placement(piece=name, at=sighting.at, hidden=False, facing=round(sighting.facing))
    stand = next(each for each in formed(unit, placement).stands if each.number == middle_stand(unit))
    return placement.but(at=(2 * x - stand.x, 2 * y - stand.y))
