from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from battlematrix.content.loading import load_scenario
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.drawing import story_background
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.drawing.theme import BACKDROP

BOCAGE = load_scenario("bocage-1944")
KINDS = {
    **BOCAGE.rules.terrain,
    "jungle": TerrainKind(look="woods"),
    "scree": TerrainKind(cover="hard", impassable=True, sight="screen"),
    "wadi": TerrainKind(look="trench"),
    "fence": TerrainKind(shape="line"),
}
TABLE = Table(width=24, depth=20)
GROUNDS = ("grass", "sand", "floor")
SQUARE = ((8, 6), (16, 6), (16, 14), (8, 14))
AREAS = [name for name, kind in KINDS.items() if kind.shape != "line"]
LINES = [name for name, kind in KINDS.items() if kind.shape != "area"]


def picture(features, table=TABLE, size=(240, 200), origin=(0, 0), scale=10):
    return pixels(GroundPainter(table, features, KINDS).paint(size, origin, scale))


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def changed_by(feature, ground):
    table = Table(width=24, depth=20, ground=ground)
    return np.abs(picture([feature], table) - picture([], table)).max(axis=2) > 8


def test_the_picture_does_not_depend_on_file_order_or_on_earlier_pictures():
    used = GroundPainter(BOCAGE.table, BOCAGE.terrain, KINDS)
    used.paint((100, 100), (-900, -700), 40)
    fresh = picture(BOCAGE.terrain[::-1], BOCAGE.table, (720, 480))
    assert np.array_equal(pixels(used.paint((720, 480), (0, 0), 10)), fresh)


@pytest.mark.parametrize(("scale", "x", "y"), [(9.7, 5, 3), (21.3, 46, 5), (64, 42, 21)])
@pytest.mark.parametrize("ground", GROUNDS)
def test_a_pan_shifts_the_picture_without_changing_it(ground, scale, x, y):
    painter = GroundPainter(Table(width=72, depth=48, ground=ground), BOCAGE.terrain, KINDS)
    before = pixels(painter.paint((500, 400), (-x * scale, -y * scale), scale))
    after = pixels(painter.paint((500, 400), (-x * scale - 137, -y * scale - 59), scale))
    # pygame rounds the odd pixel of an edge differently where it runs off the picture.
    assert (np.abs(before[137:, 59:] - after[:-137, :-59]).max(axis=2) > 6).mean() < 0.002


@pytest.mark.parametrize("kind", AREAS)
@pytest.mark.parametrize("ground", GROUNDS)
def test_an_area_covers_its_outline_and_little_more(ground, kind):
    changed = changed_by(Feature(kind=kind, area=SQUARE), ground)
    assert changed[81:159, 61:139].mean() > 0.9
    changed[70:170, 50:150] = False
    assert not changed.any()


@pytest.mark.parametrize("kind", LINES)
@pytest.mark.parametrize("ground", GROUNDS)
def test_a_line_lies_along_its_points(ground, kind):
    changed = changed_by(Feature(kind=kind, line=((4, 10), (20, 10))), ground)
    assert changed[40:200, 99:101].mean() > 0.9
    assert not changed[:, :82].any() and not changed[:, 118:].any()


def test_terrain_stops_at_the_wooden_edge():
    flood = Feature(kind="water", area=((-9, -9), (40, -9), (40, 40), (-9, 40)))
    painted = picture([flood], size=(300, 260), origin=(30, 30))
    assert tuple(painted[10, 130]) == tuple(painted[290, 130]) == BACKDROP
    for water, wood in ((30, 28), (269, 271)):
        assert painted[water, 130].argmax() == 2
        assert painted[wood, 130].argmax() == 0


def test_the_bundled_desert_and_playroom_are_not_green():
    def greenness(name):
        scenario = load_scenario(name)
        painter = GroundPainter(scenario.table, scenario.terrain, scenario.rules.terrain)
        red, green, _ = pixels(painter.paint((300, 200), (0, 0), 10)).mean(axis=(0, 1))
        return green - red

    assert greenness("sunken-road-1862") > 0 > max(greenness("desert-column-1885"), greenness("toy-soldiers"))


def test_a_road_with_cover_lies_in_the_shadow_of_its_bank():
    level, sunken = (
        picture([Feature(kind="road", line=((4, 10), (20, 10)), cover=cover)])[60:180]
        for cover in (None, "soft")
    )
    assert sunken[:, 91:94].mean() < 0.7 * level[:, 91:94].mean()
    assert sunken[:, 100:103].mean() > 0.9 * level[:, 100:103].mean()


def test_a_stated_look_is_drawn_whatever_the_name():
    def wood(**keys):
        return picture([Feature(kind="woods", area=SQUARE, **keys)]).tobytes()

    assert wood(name="Verger", look="orchard") == wood(name="Old orchard") != wood()
    assert wood(name="Orchard Hill", look="usual") == wood()


def test_in_a_file_that_states_no_look_a_name_picks_a_wadi_or_a_treasure():
    for ground, kind, names in (
        ("sand", "trench", ["Dry wadi"]),
        ("floor", "crops", ["Biscuit", "Marble", "A sock"]),
    ):
        table = Table(width=24, depth=20, ground=ground)
        looks = {
            picture([Feature(kind=kind, name=name, area=SQUARE)], table).tobytes() for name in ("", *names)
        }
        assert len(looks) == 1 + len(names)


def test_a_new_kind_is_drawn_as_its_look():
    jungle, woods = (picture([Feature(kind=kind, area=SQUARE)]) for kind in ("jungle", "woods"))
    assert np.array_equal(jungle, woods)


def test_trees_stay_put_when_another_wood_is_added():
    wood = Feature(kind="woods", area=SQUARE)
    other = Feature(kind="woods", area=((0, 0), (5, 0), (5, 18), (0, 18)))
    assert np.abs(picture([wood]) - picture([other, wood]))[75:].max() <= 2


def test_trees_stay_put_when_zooming():
    painter = GroundPainter(TABLE, [Feature(kind="woods", area=SQUARE)], KINDS)
    far, near = (painter.paint((8 * s, 8 * s), (-8 * s, -6 * s), s) for s in (20, 60))
    greens = [pixels(pygame.transform.smoothscale(view, (40, 40)))[..., 1].ravel() for view in (far, near)]
    assert np.corrcoef(greens)[0, 1] > 0.85


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [0.2, 3, 16, 150])
@pytest.mark.parametrize(
    "outline",
    [
        {"area": ((600, 600),) * 3},
        {"area": ((599, 600), (600, 600), (603, 600))},
        {"area": ((590, 600), (610, 600), (610, 600.02))},
        {"area": ((0, 0), (1200, 0), (1200, 1200))},
        {"line": ((600, 600), (600, 600))},
        {"line": ((0, 0), (1200, 1200), (0, 0)), "width": 0.5},
        {"line": ((0, 600), (1200, 600)), "width": 300},
    ],
)
@pytest.mark.parametrize("ground", GROUNDS)
def test_every_kind_paints_awkward_shapes_at_any_scale(ground, outline, scale):
    table = Table(width=1200, depth=1200, ground=ground)
    view = (90, 70), (45 - 600 * scale, 35 - 600 * scale), scale
    painted = picture([Feature(kind=kind, **outline) for kind in KINDS], table, *view)
    assert not np.array_equal(painted, picture([], table, *view))
    assert not (painted == (255, 0, 255)).all(axis=2).any()


def test_a_view_that_misses_the_table_is_all_backdrop():
    assert (picture([Feature(kind="woods", area=SQUARE)], origin=(-5000, 900)) == BACKDROP).all()


def test_an_island_has_sea_at_its_corners_and_land_in_the_middle():
    areas = [SimpleNamespace(id=str(at), at=at, look="", next_to=()) for at in ((30, 40), (70, 40), (50, 60))]
    story = SimpleNamespace(name="Skerry", map="island", picture="", river=(), areas=areas)
    ground = story_background.paint(story, (104, 60))
    assert all(ground.get_at((x, y)).b > ground.get_at((x, y)).r for x in (2, 101) for y in (2, 57))
    assert ground.get_at((52, 28)).g > ground.get_at((52, 28)).b + 20
