"""Labels cover nothing, and each is plainly nearest to its own piece or is tied to it."""

import math
from itertools import combinations
from random import Random

import pytest
from pygame import Rect

from battlematrix.drawing.table.label_places import LabelSpace

FRAME, SIZE = Rect(0, 0, 500, 300), (60, 14)


def gap(one, other):
    across = max(one.left - other.right, other.left - one.right, 0)
    return math.hypot(across, max(one.top - other.bottom, other.top - one.bottom, 0))


def crowd(seed):
    """Counters, and lines of stands at any slant."""
    chance, pieces = Random(seed), []
    while len(pieces) < 24:
        x, y, slant = chance.randrange(380), chance.randrange(60, 220), chance.choice((-12, 0, 12))
        parts = [Rect(x + 14 * n, y + slant * n, 14, 12) for n in range(chance.choice((1, 1, 5)))]
        if all(part.collidelist(other) < 0 for part in parts for other in pieces):
            pieces.append(parts)
    return pieces


@pytest.mark.parametrize("seed", range(6))
def test_in_a_crowd_no_label_covers_anything_or_seems_to_name_another_piece(seed):
    pieces = crowd(seed)
    things = [part for parts in pieces for part in parts]
    space, placed = LabelSpace(FRAME, things, 2), []
    for parts in pieces:
        if place := space.find(SIZE, parts[0].unionall(parts), parts):
            space.add(place)
            placed.append(place)
            assert FRAME.contains(place.rect) and place.rect.collidelist(things) < 0
            if place.tie:
                assert place.rect.collidepoint(place.tie[0])
                assert any(part.collidepoint(place.tie[1]) for part in parts)
            else:
                own = min(gap(place.rect, part) for part in parts)
                assert own < 5 and all(
                    gap(place.rect, each) >= own + 4 for each in things if each not in parts
                )
    assert len(placed) >= 20
    for one, other in combinations(placed, 2):
        assert not one.rect.colliderect(other.rect)
        assert not (
            (one.tie and other.rect.clipline(one.tie)) or (other.tie and one.rect.clipline(other.tie))
        )


def test_a_lone_piece_has_its_label_underneath_with_no_tie():
    piece = Rect(100, 100, 20, 20)
    assert LabelSpace(FRAME, [piece], 2).find(SIZE, piece) == (Rect(80, 122, 60, 14), None)


def test_a_piece_that_is_surrounded_is_still_named():
    block = [Rect(100 + 14 * x, 100 + 14 * y, 14, 14) for x in range(3) for y in range(3)]
    place = LabelSpace(FRAME, block, 2).find(SIZE, block[4])
    assert block[4].collidepoint(place.tie[1]) and place.rect.collidelist(block) < 0


def test_labels_that_must_be_shown_cover_pieces_and_not_each_other():
    space, piece = LabelSpace(FRAME, [FRAME], 2), Rect(200, 100, 14, 14)
    space.add(first := space.force(SIZE, piece))
    assert not space.force(SIZE, piece).rect.colliderect(first.rect)
