"""Sight on small tables. Every case is tried turned, mirrored, shifted and from both ends."""

import numpy as np
import pytest

from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature
from battlematrix.geometry.table_grid import TableGrid
from tests.geometry.tables import RULES, box, carried, line, rules_with, terrain, turning

MOVES = {
    "as drawn": turning(0),
    "shifted": turning(0, by=(1000.1, 700.7)),
    "mirrored": turning(0, mirrored=True, by=(40, 0)),
    "quarter turn": turning(90, by=(30, 0)),
    "askew": turning(33.3, by=(20, 1)),
    "askew and mirrored": turning(225, mirrored=True, by=(50, 50)),
}


@pytest.fixture(params=MOVES.values(), ids=list(MOVES))
def look(request):
    """Gives the target's cover if it is seen, and otherwise the kind that is in the way."""
    move = request.param

    def answer(features, start, end, rules=RULES):
        table = terrain(*(carried(feature, move) for feature in features), rules=rules)
        seen = table.sight([move(start), move(end)], [move(end), move(start)])
        assert seen.visible[0] == seen.visible[1]
        return seen.cover(0) if seen.visible[0] else seen.blocked_by(0)

    return answer


def test_high_walls_block_at_joints_and_ends(look):
    corner = [line("high-wall", (0, 5), (5, 5)), line("high-wall", (5, 5), (5, 0))]
    assert look(corner, (2, 2), (8, 8)) == "high-wall"
    assert look(corner, (2, 8), (8, 2)) == "high-wall"
    assert look(corner[:1], (5, 2), (5, 8)) == "high-wall"
    assert look(corner[:1], (5.01, 2), (5.01, 8)) == "none"
    assert look(corner[:1], (-3, 5), (9, 5)) == "high-wall"
    assert look(corner[:1], (5.01, 5), (9, 5)) == "none"


@pytest.mark.parametrize(("gap", "answer"), [(0.02, "high-wall"), (0.099, "high-wall"), (0.1, "none")])
def test_a_narrow_gap_between_high_walls_is_closed(look, gap, answer):
    upper, y = line("high-wall", (10, 0), (10, 5)), 5 + gap / 2
    assert look([upper, line("high-wall", (10, 5 + gap), (10, 10))], (5, y), (15, y)) == answer
    assert look([upper, line("high-wall", (8, 5 + gap), (12, 5 + gap))], (5, y), (15, y)) == answer
    ring = line("high-wall", (10, 5), (10, 0), (20, 0), (20, 10), (10, 10), (10, 5 + gap))
    assert look([ring], (5, y), (15, y)) == answer


def test_a_u_shaped_wood(look):
    u = [(10, 0), (13, 0), (13, 10), (17, 10), (17, 0), (20, 0), (20, 13), (10, 13)]
    wood = [Feature(kind="woods", area=u)]
    assert look(wood, (12, 5), (18, 5)) == "soft"
    assert look(wood, (12, 5), (22, 5)) == "woods"
    assert look(wood, (12, 5), (15, 5)) == "none"


@pytest.mark.parametrize("more", [{}, {"height": 2}, {"cover": "hard"}])
def test_woods_that_touch_are_one_wood(look, more):
    woods = [box("woods", 10, 0, 11.5, 10, **more), box("woods", 11.5, 2, 13, 8)]
    assert look(woods, (5, 5), (11.8, 5)) == "soft"
    assert look(woods, (10.2, 5), (12.8, 5)) == "woods"
    assert look(woods, (11.5, -5), (11.5, 15)) == "woods"


def test_troops_see_two_inches_in_and_never_through(look):
    wood = [box("woods", 10, 0, 20, 10)]
    assert look(wood, (5, 5), (12, 5)) == "soft"
    assert look(wood, (5, 5), (12.01, 5)) == "woods"
    assert look(wood, (14, 5), (16, 5)) == "soft"
    assert look([box("building", 10, 0, 10.1, 10)], (9.9, 5), (10.2, 5)) == "building"
    assert look(wood, (5, 5), (13, 5), RULES.model_copy(update={"see_into": 3})) == "soft"


def test_a_house_in_a_wood_is_a_screen_of_its_own(look):
    features = [box("woods", 10, 0, 20, 10), box("building", 10.5, 4, 11.5, 6)]
    assert look(features, (5, 5), (11, 5)) == "hard"
    assert look(features, (5, 5), (11.8, 5)) == "building"


def test_a_clearing_is_open_ground(look):
    sides = [(0, 0, 20, 5), (0, 15, 20, 20), (0, 5, 5, 15), (15, 5, 20, 15)]
    ring = [box("woods", *side) for side in sides]
    assert look(ring, (6, 6), (14, 14)) == "none"
    assert look(ring, (10, 10), (25, 10)) == "woods"


@pytest.mark.parametrize("kind", ["woods", "hill", "smoke"])
def test_grazing_is_clear(look, kind):
    area = [box(kind, 10, 10, 20, 20)]
    assert look(area, (5, 10), (25, 10)) == "none"
    assert look(area, (5, 15), (15, 5)) == "none"
    assert look(area, (5, 10.001), (25, 10.001)) == kind


def test_dead_ground_lies_below_a_crest(look):
    # The line falls from 1.5 to 0.5, so it clears a crest of 1 only in its first half.
    hill = [box("hill", 0, 0, 10, 10)]
    assert look(hill, (6, 5), (13.9, 5)) == "hill"
    assert look(hill, (6, 5), (14, 5)) == "none"
    assert look(hill, (10, 5), (10.1, 5)) == "none"
    assert look(hill, (1, 5), (9, 5)) == "none"


def test_hills_see_over_what_is_lower(look):
    ends = [box("hill", 0, 0, 5, 10), box("hill", 25, 0, 30, 10)]
    for between, answer in [
        (box("woods", 10, 0, 20, 10), "none"),
        (box("woods", 10, 0, 20, 10, height=2), "woods"),
        (box("hill", 10, 0, 20, 10), "none"),
        (box("hill", 10, 0, 20, 10, level=2), "hill"),
        (line("high-wall", (15, 0), (15, 10)), "none"),
        (box("smoke", 10, 0, 20, 10), "smoke"),
    ]:
        assert look([*ends, between], (4, 5), (26, 5)) == answer


def test_a_wood_casts_a_shadow_from_a_hill(look):
    # From 2.5 at x=4, the line is at 1 three quarters of the way: past x=16 once the target is at x=20.
    features = [box("hill", 0, 0, 5, 10, level=2), box("woods", 12, 0, 16, 10)]
    assert look(features, (4, 5), (19.9, 5)) == "woods"
    assert look(features, (4, 5), (20, 5)) == "none"
    # Only the last quarter, 2″ at most, is among the trees.
    deep = [features[0], box("woods", 6, 0, 30, 10)]
    assert look(deep, (4, 5), (12, 5)) == "soft"
    assert look(deep, (4, 5), (12.1, 5)) == "woods"


@pytest.mark.parametrize("thing", [box("woods", 14, 0, 16, 20), line("high-wall", (15, 0), (15, 20))])
def test_height_counts_from_the_ground_underneath(look, thing):
    hills = [box("hill", 0, 0, 5, 20), box("hill", 25, 0, 30, 20), box("hill", 10, 0, 20, 10)]
    assert look([*hills, thing], (4, 5), (26, 5)) == thing.kind
    assert look([*hills, thing], (4, 15), (26, 15)) == "none"


def test_a_wall_is_on_a_hill_from_the_very_edge(look):
    hills = [box("hill", 5, 3, 9, 4, level=3), box("hill", 3, 2, 5, 5)]
    assert look([*hills, line("high-wall", (3, 6), (5, 4))], (5, 3), (4, 5)) == "high-wall"


def test_nobody_sees_into_smoke(look):
    assert look([box("smoke", 10, 0, 20, 10)], (5, 5), (10.1, 5)) == "smoke"


def test_a_height_makes_a_hedge_block_and_crops_screen(look):
    assert look([line("hedge", (10, 0), (10, 10), height=1)], (5, 5), (10.5, 5)) == "hedge"
    assert look([line("hedge", (10, 0), (10, 10), height=0.4)], (5, 5), (10.5, 5)) == "soft"
    maize = [box("crops", 10, 0, 20, 10, height=1)]
    assert look(maize, (5, 5), (11, 5)) == "soft"
    assert look(maize, (5, 5), (13, 5)) == "crops"


def test_kinds_that_a_ruleset_adds(look):
    rules = rules_with(
        bocage=TerrainKind(shape="line", sight="screen", height=1, cover="soft"),
        mist=TerrainKind(sight="blocks", height=1),
        lane=TerrainKind(shape="area-or-line", width=2, cover="hard"),
        rampart=TerrainKind(shape="line", width=1, sight="blocks", height=1),
        woods=TerrainKind(),
    )
    bocage = [line("bocage", (10, 0), (10, 10))]
    assert look(bocage, (5, 5), (10.5, 5), rules) == "soft"
    assert look(bocage, (5, 5), (13, 5), rules) == "bocage"
    mist = box("mist", 10, 0, 20, 10)
    assert look([mist], (5, 5), (10.5, 5), rules) == "mist"
    assert (
        look([mist, box("hill", 0, 0, 6, 10), box("hill", 24, 0, 30, 10)], (5, 5), (25, 5), rules) == "none"
    )
    lane = [line("lane", (10, 0), (10, 10))]
    assert look(lane, (5, 5), (9.1, 5), rules) == "hard"
    assert look(lane, (5, 5), (11.1, 5), rules) == "none"
    assert look([line("rampart", (10, 0), (10, 10))], (5, 5), (9.6, 5), rules) == "rampart"
    assert look([box("woods", 10, 0, 20, 10)], (5, 5), (25, 5), rules) == "none"


def test_a_wall_covers_a_target_close_behind_it(look):
    wall = [line("wall", (10, 0), (10, 10))]
    assert look(wall, (5, 5), (11, 5)) == "hard"
    assert look(wall, (5, 5), (11.01, 5)) == "none"
    assert look(wall, (5, 5), (9.5, 5)) == "none"
    assert look(wall, (10.5, 15), (10.5, 5)) == "none"
    assert look(wall, (9, 0), (10.9, 9)) == "hard"


def test_the_best_cover_counts(look):
    field, hedge = box("crops", 10, 0, 20, 10), line("hedge", (10, 0), (10, 10))
    assert look([field, hedge], (5, 5), (10.5, 5)) == "soft"
    assert look([field, line("wall", (10, 0), (10, 10))], (5, 5), (10.5, 5)) == "hard"
    assert look([box("trench", 10, 0, 12, 10), field, hedge], (5, 5), (10.5, 5)) == "hard"
    assert look([line("hedge", (10, 0), (10, 5)), line("hedge", (10, 5), (10, 9))], (5, 5), (11, 5)) == "soft"


def test_the_nearest_blocker_is_named_and_placed():
    table = terrain(box("woods", 20, 0, 25, 10), line("high-wall", (10, 0), (10, 10)))
    seen = table.sight(
        [(5, 5), (30, 5), (15, 5), (21, 5), (5, 20)], [(30, 5), (5, 5), (24, 5), (30, 5), (9, 20)]
    )
    assert [seen.blocked_by(i) for i in range(5)] == ["high-wall", "woods", "woods", "woods", None]
    assert [seen.blocked_at(i) for i in range(5)] == [
        *(pytest.approx((x, 5)) for x in (10, 25, 22, 23)),
        None,
    ]
    assert seen.cover(2) == "none"


def test_no_lines_no_length_and_no_features():
    table = terrain(box("woods", 0, 0, 10, 10), box("smoke", 0, 0, 10, 10), line("wall", (5, 0), (5, 10)))
    assert table.visible([], []).shape == (0,)
    assert table.cover_at(np.empty((0, 2))) == []
    here = table.sight([(5, 5)], [(5, 5)])
    assert (here.visible[0], here.cover(0)) == (True, "soft")
    assert terrain().sight([(0, 0)], [(9, 9)]).cover(0) == "none"
    with pytest.raises(ValueError, match="paired"):
        table.sight([(0, 0)], [])


def test_level_cover_and_shelter_at_a_point():
    table = terrain(
        box("hill", 2, 2, 4, 4, level=2),
        box("hill", 0, 0, 10, 10),
        box("woods", 8, 0, 20, 10),
        line("wall", (20, 0), (20, 10)),
    )
    points = [(3, 3), (10, 5), (19.5, 5), (21, 5), (21.1, 5)]
    assert table.level_at(points).tolist() == [2, 1, 0, 0, 0]
    assert table.cover_at(points) == ["none", "soft", "soft", "none", "none"]
    assert [table.shelter(point) for point in points] == [
        ("none", None),
        ("soft", "woods"),
        ("hard", "wall"),
        ("hard", "wall"),
        ("none", None),
    ]


@pytest.mark.parametrize("added", [box("trench", 20.2, 10.1, 24.3, 11.2), box("smoke", 20, 8, 26, 14)])
def test_a_grid_sees_the_same_whether_or_not_there_was_an_earlier_one(added):
    features = (box("woods", 8, 8, 16, 16), box("hill", 26, 4, 34, 20))
    earlier, changed = TableGrid(terrain(*features)), terrain(*features, added)
    fresh = TableGrid(changed)
    for at in (12, 25), (22, 10.6), (30, 10), (22, 25):
        eyes = [fresh.spot_at(at)]
        assert (TableGrid(changed, [earlier]).seen_from(eyes) == fresh.seen_from(eyes)).all()
        assert (earlier.seen_from(eyes) != fresh.seen_from(eyes)).any()
