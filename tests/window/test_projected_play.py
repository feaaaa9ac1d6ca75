"""Playing on the projected table, and what it shows to the room."""

import math
from textwrap import dedent

import numpy as np
import pygame
import pytest

from battlematrix.battle.actions import Decree
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.log import LogLine
from battlematrix.drawing import theme
from battlematrix.ui.projector import battle_projection
from battlematrix.ui.projector.announcements import Announcements
from battlematrix.ui.projector.warped_canvas import WarpedCanvas
from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUARDS, SCOUTS, DUMMY = (10, 16), (10, 10), (29, 20), (2, 17)


@pytest.fixture
def host(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish(), seed=1, dice="typed"), table_look="overlay")
    host.key("F7")
    return host


def colour_at(host, point):
    x, y = map(round, host.on_table(point))
    return tuple(host.picture()[x, y])


def lit_between(host, far, near):
    """Square inches of white lettering or dice in a band across the table."""
    white = host.picture().min(axis=2) > 180
    xs, ys = host.on_table(np.meshgrid(np.arange(1, 35, 0.05), np.arange(far, near, 0.05)))
    return white[xs.round().astype(int), ys.round().astype(int)].sum() * 0.05**2


def test_one_key_changes_the_look_and_one_blacks_it_out(host):
    assert colour_at(host, (18, 6)) == (0, 0, 0)
    host.key("F8")
    red, green, blue = colour_at(host, (18, 6))
    assert green > max(red, blue, 60)
    host.key("F6")
    host.drag_on_table(RIFLES, (10, 19))
    assert not host.picture().any()
    assert host.piece("Rifles").centre == RIFLES
    host.press("Light the table")
    assert colour_at(host, (18, 6)) == (red, green, blue)


def test_troops_are_moved_on_the_table_and_leave_a_footprint(host):
    host.drag_on_table(RIFLES, (12, 19))
    rifles = host.piece("Rifles")
    assert math.dist(rifles.centre, (12, 19)) < 0.07
    assert all(colour_at(host, stand.centre) == (255, 255, 255) for stand in rifles.stands)
    host.key("F7")
    assert all(colour_at(host, stand.centre) == (0, 0, 0) for stand in rifles.stands)


def test_two_fingers_move_two_units(host):
    host.finger("down", RIFLES, 1)
    host.finger("down", (18, 18), 2)
    host.finger("to", (10, 17), 1)
    host.finger("up", (18, 16), 2)
    host.finger("up", (10, 19), 1)
    host.send()
    assert host.piece("Rifles").centre == pytest.approx((10, 19), abs=0.01)
    assert host.piece("Gunners").centre == pytest.approx((18, 16), abs=0.01)


def test_a_drag_from_troops_whose_turn_it_is_not_only_measures(host):
    number = host.view.number
    host.drag_on_table(GUARDS, (22, 5))
    assert host.view.number == number
    assert math.dist(*host.table.projection.touches.ruler) == pytest.approx(13, abs=0.07)
    assert min(colour_at(host, (16, 7.5))) > 200


def test_a_counter_is_only_proposed_however_far_and_waits_while_others_move(host):
    host.drag_on_table(SCOUTS, (5, 21))
    host.drag_on_table(RIFLES, (10, 18))
    counter, to = host.session.game.view("table").turn.proposed
    assert host.view.piece(counter).centre == SCOUTS
    assert math.dist(to, (5, 21)) < 0.07


def test_a_volley_is_announced_to_both_edges_and_leaves_crosses(host):
    game = host.session.game
    host.key("Space", "N", "1", "Enter")
    host.click(RIFLES)
    host.click(GUARDS)
    standing = {stand.centre for stand in host.piece("Guards").stands}
    while (prompt := game.view("table").asked[0]).task == "roll":
        host.key(*("6" if prompt.side == "blue" else "1") * prompt.dice, "Enter")
    fallen = standing - {stand.centre for unit in host.view.units for stand in unit.stands}
    assert fallen
    far, near = lit_between(host, 0.3, 8), lit_between(host, 12, 23.7)
    host.send(after=8)
    assert lit_between(host, 0.3, 8) < far - 0.5 and lit_between(host, 12, 23.7) < near - 0.5
    assert not host.table.projection.announcements.lines
    assert all(colour_at(host, point) == (255, 226, 64) for point in fallen)


def test_in_a_lenient_game_a_drag_on_the_table_goes_the_whole_way(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish(), seed=1, lenient=True), table_look="overlay")
    host.drag_on_table(RIFLES, (18, 21))
    assert math.dist(host.piece("Rifles").centre, (18, 21)) < 0.07


def test_fog_is_shown_on_the_table_and_nowhere_beside_it(room, tmp_path):
    game = game_from(tmp_path, skirmish(), seed=1, umpired=True)
    host = room.projecting(game, table_look="overlay")
    assert colour_at(host, (20, 7)) == (0, 0, 0)
    fog = Effect(kind="limit", what="sight", by=6, lasts=1)
    game.act("umpire", Decree(effects=(fog,)), game.number("umpire"))
    host.send()
    host.key("F7")
    assert 60 < min(colour_at(host, (20, 7))) < 90
    assert colour_at(host, (-1, 12)) == (0, 0, 0)


@pytest.mark.parametrize(("facing", "edge"), [(0, (18, 24)), (90, (0, 12)), (180, (18, 0)), (270, (36, 12))])
def test_the_buttons_are_at_the_edge_behind_the_side_that_is_asked(room, tmp_path, facing, edge):
    text = f"""
        name: Edges
        rules: battle-matrix
        table: {{width: 36, depth: 24}}
        first: red
        sides:
          - {{id: red, facing: {facing}, units: [{{type: infantry, at: [16, 12]}}]}}
          - {{id: blue, units: [{{type: infantry, at: [20, 12]}}]}}
    """
    host = room.projecting(game_from(tmp_path, dedent(text)), table_look="overlay")
    host.key("F7")
    xs, ys = np.meshgrid(np.arange(0, 36, 0.1), np.arange(0, 24, 0.1))
    pixels = tuple(each.round().astype(int) for each in host.on_table((xs, ys)))
    gold = (host.picture()[pixels] == pygame.Color(theme.GOLD)[:3]).all(axis=2)
    button = (xs[gold].mean(), ys[gold].mean())
    assert abs(button[facing % 180 == 0] - edge[facing % 180 == 0]) < 2
    # A hand at rest is no tap, however often it comes down.
    for _ in range(2):
        host.finger("down", button)
        host.clock += 2
        host.finger("up", button)
    assert host.session.game.view("table").turn.step == "spot"
    host.touch(button)
    host.touch(button)
    assert host.session.game.view("table").turn.step == "move"


def test_the_round_and_the_effects_in_force_stay_at_both_long_edges(room, tmp_path):
    game = game_from(tmp_path, skirmish(), seed=1, umpired=True)
    host = room.projecting(game, table_look="overlay", table_takes_orders=False)
    fog = Effect(kind="limit", what="sight", by=6, lasts=1)
    game.act("umpire", Decree(effects=(fog,), name="Fog"), game.number("umpire"))
    host.send()
    host.send(after=60)
    edges = host.table.projection.edges
    for turn in (0, 180):
        title, effect, *_ = (cell.text for _, cell in edges.notices[turn].strip.cells)
        assert title == "Round 1 of 2 · Blue" and effect.startswith("Fog.")
    host.drag_on_table(RIFLES, (10, 19))
    assert edges.buttons is None and host.piece("Rifles").centre == RIFLES


def test_notices_and_buttons_stand_beside_the_battlefield_if_the_cloth_has_room(room, tmp_path):
    game = game_from(tmp_path, skirmish(), seed=1)
    projection = room.projecting(game, rectangle=(60, 48), table_look="overlay").table.projection
    field = projection._lit[1].on_plan((0, 0, 36, 24))
    shown = [*projection.edges.notices.values(), projection.edges.buttons]
    assert len(shown) == 3 and not any(each.place.rect.colliderect(field) for each in shown)


def test_a_long_announcement_keeps_its_loss():
    news = [LogLine("Fired", "fire"), LogLine("Lost", "loss")] + [LogLine(str(n)) for n in range(5)]
    announcements = Announcements()
    announcements._show(news, 0)
    assert [line.text for line in announcements.lines] == ["Lost", "1", "2", "3", "4"]


def test_a_mirrored_drag_does_not_repaint_the_troops(host, monkeypatch):
    host.key("Space")
    painted = []
    monkeypatch.setattr(battle_projection, "draw_scene", lambda *_, **__: painted.append(True))
    host.pick_up(RIFLES)
    host.point_at((12, 18))
    assert host.table.projection.touches.overlay().lifted and not painted


def test_the_round_does_not_cover_the_note_that_the_picture_is_not_to_scale(room, tmp_path, monkeypatch):
    notes, pill = [], WarpedCanvas.pill

    def noted(self, text, *rest, **keys):
        place = pill(self, text, *rest, **keys)
        notes.extend([place] * ("Not to scale" in text))
        return place

    host = room.projecting(game_from(tmp_path, skirmish(), seed=1), table_look="overlay")
    monkeypatch.setattr(WarpedCanvas, "pill", noted)
    host.table.settings.calibrations.clear()
    host.send()
    shown = [each.place.rect for each in host.table.projection.edges.notices.values()]
    assert len(shown) == 2 and notes[-1].collidelist(shown) == -1
