import math
import random

import numpy as np
import pytest
import shapely

from battlematrix.geometry.base_arrays import footprints, overlapping_any
from battlematrix.geometry.bases import Base, blocks, corners, crossings, gaps, holds, inside, overlaps
from tests.geometry.tables import core, counter, random_base, stand, true_gap


def test_corners_follow_the_facing():
    assert corners(Base(10, 10, 0, 4, 2)) == ((8, 9), (12, 9), (12, 11), (8, 11))
    assert corners(Base(10, 10, 90, 4, 2)) == ((11, 8), (11, 12), (9, 12), (9, 8))


def test_a_base_holds_points_within_a_margin():
    assert holds(stand(0, 0, 90), (0.3, 0.75))
    assert not holds(stand(0, 0, 90), (0.5, 0))
    assert holds(stand(0, 0, 90), (0.5, 0), margin=0.125)
    assert holds(counter(0, 0), (0.45, 0.6))
    assert not holds(counter(0, 0), (0.6, 0.6))


def test_gaps_are_between_nearest_edges():
    others = [stand(7.5, 0), stand(4.5, 4.75), stand(0, 5, 90), counter(3.75, 4.375), stand(0.2, 0, 90)]
    assert gaps([stand(0, 0)], others).tolist() == [[6, 5, 3.88, 4.25, 0]]
    assert gaps([counter(0, 0)], [counter(3, 4), counter(1, 0)]).tolist() == [[3.5, 0]]


def test_gaps_and_overlaps_agree_with_shapely():
    dice = random.Random(1)
    bases = [random_base(dice, 8) for _ in range(50)]
    true = np.array([[true_gap(a, b) for b in bases] for a in bases])
    assert gaps(bases, bases) == pytest.approx(np.maximum(true, 0), abs=0.00501)
    assert (gaps(bases, bases) == gaps(bases, bases).T).all()
    shapes = [core(base).buffer(base.round * base.width / 2) for base in bases]
    shared = np.array([[a.intersection(b).area for b in shapes] for a in shapes])
    assert overlaps(bases, bases)[shared > 0.02].all()
    assert not overlaps(bases, bases)[true > 0].any()


def test_touching_is_not_overlapping():
    others = [
        stand(1.5, 0),
        stand(1.497, 0),
        stand(1.49, 0),
        counter(0, 1.125),
        counter(0, 1.11),
        stand(0, 0),
    ]
    assert overlaps([stand(0, 0)], others).tolist() == [[False, False, True, False, True, True]]


def test_inside_means_wholly_inside():
    ell = [(0, 0), (10, 0), (10, 5), (5, 5), (5, 10), (0, 10)]
    fits = [stand(0.75, 0.375), stand(0.747, 2), counter(0.75, 0.75), counter(4.45, 4.45)]
    sticks_out = [stand(0.73, 2), stand(4.8, 4.8, 135), counter(4.5, 4.5), counter(8, 8)]
    assert inside(ell, fits + sticks_out).tolist() == [True] * 4 + [False] * 4


def test_a_segment_crosses_only_an_interior():
    starts, ends = (
        [(-5, 0), (-5, 0.375), (-5, 0.75), (-5, 0), (0, 0)],
        [(5, 0), (5, 0.375), (5, 0.75), (-1, 0), (0, 0)],
    )
    assert crossings(starts, ends, [stand(0, 0), counter(0, 0)]).tolist() == [
        [True, True],
        [False, True],
        [False, False],
        [False, False],
        [True, True],
    ]


def test_crossings_agree_with_shapely():
    dice = random.Random(2)
    bases = [random_base(dice, 8) for _ in range(20)]
    segments = np.random.default_rng(2).uniform(0, 8, (60, 2, 2))
    expected = [
        [core(base).distance(shapely.LineString(segment)) <= base.round * base.width / 2 for base in bases]
        for segment in segments
    ]
    assert crossings(segments[:, 0], segments[:, 1], bases).tolist() == expected


def test_nothing_to_measure():
    one = [stand(math.pi, 1)]
    assert gaps([], one).shape == overlaps([], one).shape == crossings([], [], one).shape == (0, 1)
    assert gaps(one, []).shape == overlaps(one, []).shape == crossings([(0, 0)], [(1, 1)], []).shape == (1, 0)
    assert inside([(0, 0), (1, 0), (0, 1)], []).shape == (0,)


def test_overlaps_in_a_crowd_are_those_of_each_base_by_itself():
    dice = random.Random(4)
    ours, theirs = ([random_base(dice, 40) for _ in range(150)] for _ in range(2))
    singly = np.array([overlaps([base], theirs)[0] for base in ours])
    assert 0 < singly.any(axis=1).sum() < len(ours)
    assert (overlaps(ours, theirs) == singly).all()
    assert (overlapping_any(footprints(ours), footprints(theirs)) == singly.any(axis=1)).all()


def test_a_few_bases_overlap_just_as_they_do_among_many():
    chance = np.random.default_rng(3)
    bases = [
        Base(*chance.uniform((0, 0, 0, 0.4, 0.4), (5, 5, 360, 2, 1)).tolist(), round=n % 4 == 0)
        for n in range(100)
    ]
    bases = [base._replace(depth=base.width) if base.round else base for base in bases]
    assert (np.array([overlaps([base], bases)[0] for base in bases]) == overlaps(bases, bases)).all()


def test_blocks_go_round_each_run_of_stands():
    facing_east = [Base(5, y, 90, 1.5, 0.75) for y in (2, 3.5, 5)]
    one, other = blocks([*facing_east, Base(20, 20, 0, 1.5, 0.75)])
    assert one == pytest.approx(Base(5, 3.5, 90, 4.5, 0.75))
    assert other == pytest.approx(Base(20, 20, 0, 1.5, 0.75))
