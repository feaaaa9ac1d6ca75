"""Whose each tag in a photograph is. Only places, which everyone can see, are used to tell."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.photo.heights import Sighting
from battlematrix.progress import in_progress

_LAID_WITHIN = 1.0
"""Inches by which a piece that was laid out with a tape may miss its place."""
_CLEARLY = 0.4
"""Inches by which the nearest piece must be nearer than the next."""
_A_MOVE = 24
_MATCHING = "Matching the tags"


class Owner(NamedTuple):
    piece: str
    stand: int = 0
    """0 for a counter, and for a counter's tag that has stayed with its troops and marks only their middle."""


Owners = dict[int, Owner]
"""By tag. An entry outlives its piece, which is how the tag finds that piece's successor."""


class Question(NamedTuple):
    sighting: Sighting
    choices: list[Owner]
    """The likeliest first."""
    guessed: bool
    """The first choice is the first for no other tag."""


def place_of(view: View, owner: Owner | None) -> Point | None:
    """Where a tag should be. None if its piece or its stand has gone."""
    if owner is None or (piece := view.find(owner.piece)) is None:
        return None
    return _spots(piece).get(owner) if owner.stand else piece.centre


def sighted(view: View, sightings: Sequence[Sighting], owners: Owners) -> dict[str, tuple[Sighting, Owner]]:
    """By piece: the sighting that says most of it. Of a tag that is there twice, that is the nearer."""
    known = [(each, at) for each in sightings if (at := place_of(view, owners.get(each.tag)))]
    known.sort(key=lambda k: (bool(owners[k[0].tag].stand), not k[0].doubt, -math.dist(k[0].at, k[1])))
    return {owners[each.tag].piece: (each, owners[each.tag]) for each, _ in known}


def unknown_tags(view: View, sightings: Sequence[Sighting], owners: Owners) -> list[Sighting]:
    return [each for each in sightings if not place_of(view, owners.get(each.tag))]


def learn(view: View, sightings: Sequence[Sighting], owners: Owners, moving: Collection[str] = ()) -> Owners:
    """The new tags that plainly lie on a piece with no tag. `moving` are the pieces whose figures may have moved."""
    untagged, unknown = _untagged(view, owners), unknown_tags(view, sightings, owners)
    found: dict[int, tuple[float, Owner]] = {}
    for each in in_progress(unknown, _MATCHING):
        successors = _successors(view, owners.get(each.tag))
        near = sorted(nearest(piece, each.at, middle=piece in successors) for piece in view.pieces)
        if each.doubt in ("twice", "unclear") or not near or near[0][0] > _LAID_WITHIN:
            continue
        if view.piece(near[0][1].piece) in untagged and all(
            far > near[0][0] + _CLEARLY for far, _ in near[1:2]
        ):
            found[each.tag] = near[0]
    lost = [each.at for each in unknown if each.tag not in found and each.tag not in owners]

    def is_plain(tag: int, far: float, name: str) -> bool:
        rivals = (other for each, (other, owner) in found.items() if each != tag and owner.piece == name)
        if any(other < far + _CLEARLY for other in rivals):
            return False
        # While a tag is unaccounted for, the one near a piece's old place may be another's that has moved there.
        unsettled = any(math.dist(view.piece(name).centre, at) < _A_MOVE for at in lost)
        return not unsettled or (name not in moving and far < _CLEARLY)

    checked = in_progress(list(found.items()), _MATCHING)
    return {tag: owner for tag, (far, owner) in checked if is_plain(tag, far, owner.piece)}


def questions(
    view: View, sightings: Sequence[Sighting], owners: Owners, own: Sequence[Piece]
) -> list[Question]:
    """One for each unknown tag that could be that of one of `own` that was not found."""
    seen = sighted(view, sightings, owners)
    missing = [piece for piece in own if piece.id not in seen]
    unknown = [each for each in unknown_tags(view, sightings, owners) if each.doubt != "twice"]
    untagged = _untagged(view, owners)
    choices, costs = {}, {}
    for each in in_progress(unknown, _MATCHING):
        before = owners.get(each.tag)
        successors = _successors(view, before)
        ranked = sorted((p not in successors, nearest(p, each.at)[0], p.id) for p in missing)
        ranked = [(other, far, name) for other, far, name in ranked if far < _A_MOVE or not other]
        choices[each.tag] = [
            _likeliest_on(view.piece(name), each.at, before, successors) for *_, name in ranked
        ]
        for other, far, name in ranked:
            if view.piece(name) in untagged:
                costs[each.tag, name] = far**2 - (not other) * 1e6
    guesses = _pairing(costs)
    for tag, name in guesses.items():
        choices[tag].sort(key=lambda owner: owner.piece != name)
    asked = [Question(each, choices[each.tag], each.tag in guesses) for each in unknown if choices[each.tag]]
    return sorted(asked, key=lambda question: not question.guessed)


def nearest(piece: Piece, point: Point, middle: bool = False) -> tuple[float, Owner]:
    """The piece's nearest base, and how far off that is. With `middle`, a unit's middle counts as one."""
    spots = _spots(piece) | ({Owner(piece.id): piece.centre} if middle else {})
    # At a tie, a stand, since its tag gives the facing too.
    return min(
        (math.dist(at, point) + 0.1 * (middle and not owner.stand), owner) for owner, at in spots.items()
    )


def middle_stand(unit: Unit) -> int:
    return unit.stands[(len(unit.stands) - 1) // 2].number


def _spots(piece: Piece) -> dict[Owner, Point]:
    if isinstance(piece, Counter):
        return {Owner(piece.id): piece.centre}
    return {Owner(piece.id, stand.number): stand.centre for stand in piece.stands}


def _untagged(view: View, owners: Owners) -> list[Piece]:
    """A unit that has only its old counter's tag may yet be given a label."""
    held = set(owners.values())
    return [piece for piece in view.pieces if held.isdisjoint(_spots(piece))]


def _successors(view: View, owner: Owner | None) -> list[Piece]:
    """What a tag's piece has become, by being revealed or hidden or by losing the stand that bore it."""
    names = (owner.piece, *view.became.get(owner.piece, ())) if owner else ()
    return [piece for name in names if (piece := view.find(name))]


def _likeliest_on(piece: Piece, at: Point, before: Owner | None, successors: Sequence[Piece]) -> Owner:
    """Which base has the tag, if it is this piece's."""
    far, owner = nearest(piece, at)
    if isinstance(piece, Counter) or far < _CLEARLY:
        return owner
    if before is None or piece not in successors:
        return Owner(piece.id, middle_stand(piece))
    numbers = [stand.number for stand in piece.stands] if before.stand else [0]
    return Owner(piece.id, min(numbers, key=lambda number: abs(number - before.stand)))


def _pairing(costs: Mapping[tuple[int, str], float]) -> dict[int, str]:
    """The cheapest first, and then exchanges until none helps. With squared lengths, a column stays in its order."""
    pairs: dict[int, str] = {}
    for tag, name in sorted(costs, key=costs.__getitem__):
        if tag not in pairs and name not in pairs.values():
            pairs[tag] = name
    improving = True
    while improving:
        improving = False
        for one, other in in_progress(list(combinations(pairs, 2)), _MATCHING):
            crossed = costs.get((one, pairs[other]), math.inf) + costs.get((other, pairs[one]), math.inf)
            if crossed < costs[one, pairs[one]] + costs[other, pairs[other]] - 1e-6:
                pairs[one], pairs[other], improving = pairs[other], pairs[one], True
    return pairs
