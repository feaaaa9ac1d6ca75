"""Making battles in the editor, by mouse and keys."""

import math
from random import Random
from typing import get_args

import pytest

from battlematrix.content.editable_plan import changed
from battlematrix.content.loading import load_army, load_scenario
from battlematrix.content.plan_checks import check_plan
from battlematrix.content.scenario import Moment
from battlematrix.ui.editor import briefings_page
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.screen import edit_scenario
from battlematrix.ui.settings import armies_folder
from tests.window.author import YARD, saved
from tests.window.editing import _unpainted, author, start  # noqa: F401

# ruff: noqa: F811


A_PIXEL = 0.1


def near(points):
    return [pytest.approx(point, abs=A_PIXEL) for point in points]


def test_a_battle_is_built_and_started_by_mouse_and_keys_alone(start):
    author = start()
    author.press("Make a battle")
    author.fill_in("n", "Мост: 1914")
    author.fill_in("w", "4ft")
    author.fill_in("d", "36")
    author.press("Next: Terrain")
    author.carry("Building", (24, 18))
    author.press("Woods")
    for corner in ((4, 12), (12, 12), (12, 20), (4, 12)):
        author.click(corner)
    author.press("Zones")
    author.press("Add an objective")
    author.click((24, 22))
    author.key("]")
    author.press("Armies")
    author.press("Build the army")
    author.key("A", "+")
    author.fill_in("n", "Guards")
    author.fill_in("b", "40x20")
    author.key("A", "T")
    author.press("Cavalry")
    author.key("Enter", "]", "F")
    author.carry("Guards", (24, 5))
    author.carry("Cavalry", (8, 5))
    author.key("H", "S", "O")
    author.press("The Tin Guards")
    author.press("Briefings")
    author.fill_in("o", "Take the house.")
    author.press("Rules")
    author.key("S", "[", "G")
    author.press("Play now")

    made = saved("Мост- 1914")
    assert (made.name, made.table.width, made.table.depth, made.rounds) == ("Мост: 1914", 48, 36, 9)
    assert (made.rules.name, made.first, made.sides[1].briefing) == (
        "battle-matrix",
        "red",
        "Take the house.",
    )
    house, wood = made.terrain
    assert list(house.area) == near([(22, 16.5), (26, 16.5), (26, 19.5), (22, 19.5)])
    assert (wood.kind, list(wood.area)) == ("woods", near([(4, 12), (12, 12), (12, 20)]))
    assert (made.objectives[0].points, [made.objectives[0].at]) == (2, near([(24, 22)]))
    guards, horse = made.sides[0].units
    assert (guards.stands, guards.base) == (5, pytest.approx((40 / 25.4, 20 / 25.4)))
    assert (horse.weapon, horse.hidden, made.sides[0].dummies) == ("hand-to-hand", True, ((24, 4.5),))
    assert made.sides[1].units == load_army("tin-guards").units

    for _ in range(6):
        if author.view.round == 0:
            author.key("Space" if author.view.seat == "table" else "Enter")
    assert author.view.round == 1
    author.key("Space")
    author.drag((24, 5), (24, 9))
    assert author.piece("Guards").centre == pytest.approx((24, 9), abs=0.2)


def test_terrain_is_moved_reshaped_turned_copied_and_deleted_and_all_of_it_undone(author):
    def house(number=0):
        return list(author.scenario.terrain[number].area)

    author.drag((12, 12), (14, 13))
    assert house() == near([(12, 11), (18, 11), (18, 15), (12, 15)])
    author.key(*"EEEEEE")
    assert house() == near([(17, 10), (17, 16), (13, 16), (13, 10)])
    author.drag((17, 16), (20, 18))
    author.drag((13, 13), (11, 13))
    assert house() == near([(17, 10), (20, 18), (13, 16), (11, 13), (13, 10)])
    author.key("C", "Del", "D", "Right")
    assert house(1) == near([(23, 20), (16, 18), (14, 15), (16, 12)])
    last = author.scenario
    author.key("Del")
    assert len(author.scenario.terrain) == 1
    author.key(*["Ctrl+Z"] * 13)
    assert author.scenario == load_scenario(author.path)
    assert author.reads("The yard · saved")
    author.key(*["Ctrl+Y"] * 12)
    assert author.scenario == last


def test_a_drag_draws_a_box_a_loop_or_a_line_and_keys_draw_too(author):
    author.key("2", "B")
    author.drag((2, 2), (6, 5))
    author.key("W")
    author.trace(*((26 + 4 * math.cos(n / 5), 16 + 4 * math.sin(n / 5)) for n in range(35)))
    author.key("G")
    author.trace((2, 20), (5, 20), (8, 20), (8, 22))
    author.key("L", "Space", "Up", "Up", "Space", "Enter")
    box, loop, hedge, wall = author.scenario.terrain[1:]
    assert list(box.area) == near([(2, 2), (6, 2), (6, 5), (2, 5)])
    assert 8 <= len(loop.area) < 30
    assert all(abs(math.dist(corner, (26, 16)) - 4) < A_PIXEL for corner in loop.area)
    assert list(hedge.line) == near([(2, 20), (8, 20), (8, 22)])
    assert list(wall.line) == near([(8, 22), (8, 20)])


def test_the_probe_says_what_blocks_a_line(author):
    author.key("M")
    author.click((4, 12))
    author.point_at((24, 12))
    assert author.reads("blocked by building")
    author.point_at((4, 20))
    assert author.reads("medium · in sight")


def test_a_problem_points_to_its_place_and_stops_play_until_it_is_put_right(author):
    author.fill_in("w", "wide")
    assert author.reads("'wide' is not a length")
    author.fill_in("w", "24")
    assert author.reads("Guard is off the table.")
    author.key("P")
    assert (author.state.page, author.state.shape.centre) == ("Armies", (30, 4))
    author.press("Bring it back")
    assert [author.scenario.sides[0].units[0].at] == near([(22.5, 4)])
    author.click((12, 12))
    author.drag((16, 10), (12, 16))
    assert author.reads("Building: the outline crosses itself.")
    author.key("Ctrl+Z", "P")
    assert author.view.name == "The yard"


def test_a_battle_is_stretched_to_a_table_whose_edges_are_not_round_numbers(author):
    author.fill_in("w", "180cm")
    author.press("Stretch everything")
    across = 180 / 2.54 / 36
    assert list(author.scenario.terrain[0].area)[:2] == near([(10 * across, 10), (16 * across, 10)])
    assert [author.scenario.sides[0].units[0].at] == near([(30 * across, 4)])
    assert "Stretch everything to the new size" not in author.buttons
    author.key("3", "G", "G", "G", "O")
    author.click((71.2, 12))
    assert author.scenario.sides[0].facing == 270
    assert author.scenario.objectives
    assert not author.state.problems


def test_troops_on_closed_ground_are_pointed_out(author):
    author.key("2", "A")
    author.drag((24, 4), (35, 4))
    assert author.reads("Guard stands on water")


def test_secret_posts_follow_a_unit_that_is_renamed_or_removed(start, tmp_path):
    posts = "stands: 3}, {name: Scouts, type: cavalry}], deployments: "
    posts += "[{posts: [{unit: Raiders, at: [5, 20]}, {unit: Scouts, at: [9, 20]}]}]"
    author = start().edit(tmp_path, YARD.replace("stands: 3}]", posts))
    author.key("4", "S", "A")
    author.fill_in("n", "Reivers")
    author.key("Down", "Del")
    assert [post.unit for post in author.scenario.sides[1].deployments[0].posts] == ["Reivers"]
    assert not author.state.problems


def test_the_caret_moves_within_a_briefing(author):
    author.key("5")
    author.type("bHold mill")
    author.key("Left", "Left", "Left", "Left", "Backspace")
    author.type(" the")
    author.key("Ctrl+Enter", "Enter")
    assert author.scenario.briefing == "Hold the\nmill"


def test_an_army_is_saved_for_reuse_and_listed_with_the_battle_on_the_start_screen(author, start):
    author.key("4", "A", "Ctrl+S")
    author.fill_in("", "Household")
    author.key("Enter", "Esc", "C")
    assert [(unit.name, unit.at) for unit in load_army(armies_folder() / "Household.yaml").units] == [
        ("Guard", None)
    ]
    again = start()
    again.press("Your battles")
    assert again.reads("The yard")
    again.press("Your armies")
    again.key("1", "+", "Enter", "Enter")
    assert again.reads("Household · 1 unit, 3 stands")


def test_a_quick_battle_follows_from_its_armies_landscape_and_seed(start):
    fields = []
    for seed in ("7", "7", "8"):
        player = start()
        player.key("K", "3", "A")
        player.press("Mahdists")
        player.fill_in("s", seed)
        player.key("Enter")
        assert [side.name for side in player.view.sides] == ["Mahdists, 1885", "Confederate division, 1862"]
        fields.append(player.view.field)
    assert fields[0] == fields[1] != fields[2]
    assert {"water", "bridge", "ford"} <= {feature.kind for feature in fields[0].features}


def test_model_terrain_is_traced_on_the_projected_table_which_shows_no_troops(room, tmp_path):
    host, pictures = room.projecting(table_look="overlay"), []
    for at in ("[30, 4]", "[6, 20]"):
        (path := tmp_path / "yard.yaml").write_text(YARD.replace("[30, 4]", f"{at}, hidden: true"))
        edit_scenario(host.app, path)
        host.key("4", "Tab")
        pictures.append(host.picture())
    assert (pictures[0] == pictures[1]).all()
    host.key("2", "W")
    corners = [(20, 14), (28, 14), (28, 20), (20, 20)]
    for corner in (*corners, corners[0]):
        host.finger("down", corner)
        host.finger("up", corner)
    host.send()
    assert list(host.app.screen.state.scenario.terrain[1].area) == near(corners)
    x, y = map(round, host.on_table((24, 20)))
    assert not pictures[0][x, y].any()
    assert host.picture()[x, y].any()


def test_secret_places_are_added_one_click_each_and_every_deployment_has_every_unit(author):
    def ways():
        return [
            {post.unit: tuple(map(round, post.at)) for post in way.posts}
            for way in author.scenario.sides[1].deployments
        ]

    author.key("4", "S", "A", "D", "Enter", "Tab")
    for place in (5, 20), (15, 20):
        author.key("J")
        author.click(place)
    author.key("Tab")
    for place in (25, 20), (30, 20):
        author.key("J")
        author.click(place)
    assert ways() == [
        {"Raiders": (5, 20), "Raiders 2": (25, 20)},
        {"Raiders": (15, 20), "Raiders 2": (30, 20)},
    ]
    author.key("K", "Ctrl+S")
    assert ways() == [{"Raiders": (5, 20)}, {"Raiders": (15, 20)}]
    assert load_scenario(author.path).sides[1].deployments == author.scenario.sides[1].deployments
    author.key("Tab", "K")
    assert ways() == []


def test_a_hint_is_written_for_one_side_and_one_moment(author):
    author.key("5", "H", "A", "B", "Ctrl+A")
    author.type("Hide")
    author.key("Enter", "W", "1", "]", "T", "Ctrl+S")
    (hint,) = load_scenario(author.path).hints
    assert (hint.text, hint.when, hint.round, hint.side) == ("Hide", "deploy", 1, "red")
    author.key("Esc", "H", "1", "Del")
    assert author.scenario.hints == () and set(briefings_page._MOMENTS) == set(get_args(Moment))


def test_checking_only_the_terrain_that_changed_finds_what_a_whole_check_does():
    work, chance, faulty = ScenarioDocument.open("ambush"), Random(1), 0
    for _ in range(24):
        x, place = chance.choice((5, 9, 20, 900)), ("terrain", chance.randrange(len(work.plan["terrain"])))
        feature = {"kind": "woods", "area": [[x, 1], [x + 2, 1], [x + 2, 3]]}
        ways = (
            (place, None),
            (place, feature),
            (("terrain",), [feature, *work.plan["terrain"]]),
            (("rounds",), x),
        )
        work.change(changed(work.plan, *chance.choice(ways)))
        assert (work.scenario, work.faults) == check_plan(work.plan, work.folder / "plan.yaml")
        if work.faults:
            faulty += 1
            work.undo()
    assert faulty
