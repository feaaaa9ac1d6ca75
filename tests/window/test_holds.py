"""What keeps a big game from holding up the window."""

import gc
import math
import sys
import weakref

import pygame
import pytest

from battlematrix import progress
from battlematrix.battle.actions import Order
from battlematrix.battle.game import Game
from battlematrix.battle.moving.furthest_move import reach_towards
from battlematrix.content.loading import load_scenario
from battlematrix.content.yaml_writer import yaml_text
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.engine.base_game import BaseGame
from battlematrix.interaction.battle import moving
from battlematrix.ui import main_loop
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.garbage_collection import IdleCollector
from battlematrix.ui.settings import cache_folder
from battlematrix.ui.start.thumbnail import ThumbnailCache
from battlematrix.ui.user_files.saved_game_captions import caption_of
from tests.window.fields import skirmish
from tests.window.player import _button, game_from


@pytest.fixture
def hauling(sit, tmp_path, monkeypatch):
    """Rifles and Gunners count as a host, and Gunners have been picked up."""
    monkeypatch.setattr(moving, "MANY_BASES", 2)
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space")
    player.drag((5, 15.2), (20, 20))
    player.pick_up((18, 18))
    return player


def let_go(player, point):
    player.send(_button(False, player.pixel(point)))


def test_a_host_is_shown_roughly_until_the_drag_pauses(hauling):
    hauling.point_at((18, 20.95))
    assert hauling.reads("about 3″") and not hauling.reads("2″ left")
    hauling.send()
    assert hauling.reads("2″ left") and not hauling.reads("about 3″")


def test_a_host_that_can_go_as_it_was_roughly_shown_moves_at_the_drop(hauling):
    hauling.point_at((18, 21))
    let_go(hauling, (18, 21))
    assert hauling.piece("Rifles").centre == pytest.approx((10, 19), abs=0.08)


def test_one_that_cannot_is_shown_exactly_and_waits(hauling):
    # The left of Rifles would end in the water.
    hauling.point_at((13.6, 16))
    let_go(hauling, (13.6, 16))
    assert hauling.piece("Gunners").centre == (18, 18) and hauling.reads("Uses")
    hauling.key("Enter")
    assert hauling.piece("Gunners").centre == pytest.approx((13.6, 16), abs=0.1)


def test_a_drag_across_the_table_is_measured_as_the_crow_flies(tmp_path):
    view = game_from(tmp_path, skirmish().replace("width: 36", "width: 72"), seed=1).view("blue")
    gunners = next(unit for unit in view.units if unit.name == "Gunners")
    reach = reach_towards(view, "blue", [Order(piece=gunners.id, to=(68, 18))])
    assert reach.short_because == "That is 50″ as the crow flies, and Gunners can only move 5″."
    assert reach.courses[0].after.centre == pytest.approx((23, 18))


def test_a_game_that_was_left_is_captioned_without_being_read(sit, tmp_path, monkeypatch):
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    monkeypatch.delattr(BaseGame, "recover")
    player.app.go_home()
    player.send()
    assert player.reads("Skirmish · Round 1 of 2")


@pytest.mark.parametrize("rubbish", [b"", b"\xff[", b"[1]", b'[[1, 2, 3], "Other", false, false]'])
def test_a_caption_that_is_damaged_or_outdated_is_made_again(tmp_path, rubbish):
    game_from(tmp_path, skirmish(), seed=1, save=(path := tmp_path / "game.battle")).close()
    caption_of(path)
    (note,) = cache_folder().iterdir()
    note.write_bytes(rubbish)
    assert caption_of(path) == ("Skirmish · Round 1 of 2", False, False)
    path.write_bytes(b"gone")
    assert caption_of(path) is None


def test_garbage_is_searched_for_once_and_only_in_a_lull(monkeypatch):
    searches, collector = [], IdleCollector()
    monkeypatch.setattr(gc, "collect", lambda: searches.append(now))
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, 0))
    monkeypatch.setattr(gc, "get_objects", list)
    collector.note_closed(Screen())
    collector.note_use(100)
    for now in range(100, 110):
        collector.rest(now)
    assert searches == [102]


def test_a_heap_too_large_to_search_is_frozen_first(monkeypatch):
    calls, collector = [], IdleCollector()
    monkeypatch.setattr(gc, "collect", lambda generation=2: calls.append(generation))
    monkeypatch.setattr(gc, "freeze", lambda: calls.append("freeze"))
    monkeypatch.setattr(gc, "get_objects", lambda: range(100_000))
    collector.note_closed(Screen())
    collector.rest(math.inf)
    assert calls == [1, "freeze", 2]


def test_a_game_that_was_left_is_dropped_without_a_search(sit, tmp_path, monkeypatch):
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    game = weakref.ref(player.session.game)
    player.app.go_home()
    player.send()
    monkeypatch.setattr(gc, "collect", tuple)
    monkeypatch.setattr(gc, "get_objects", list)
    for _ in range(3):
        player.app.collector.rest(math.inf)
    assert game() is None


def test_a_late_frame_puts_off_all_that_can_wait_unless_it_is_a_still():
    assert not FrameBudget(1e9, spent=True).has_time()
    assert FrameBudget(math.inf, spent=True).has_time()


def test_saving_and_loading_code_say_how_far_they_have_got(monkeypatch):
    told, finders = [], list(sys.meta_path)
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    with progress.watched_by(lambda doing, share: told.append((doing, share))):
        yaml_text({"terrain": [{"kind": "woods"}, {"kind": "hill"}]})
        with progress.importing("Loading"):
            __import__("colorsys")
    assert ("Saving", 0.5) in told and told[-1][0] == "Loading" and sys.meta_path == finders


def test_the_bar_tells_nothing_of_what_is_done_on_a_phone(sit, monkeypatch):
    player, told = sit(Game.new("first-contact", seed=1)), set()
    monkeypatch.setattr(main_loop.ProgressBar, "__call__", lambda bar, *news: told.add(news))
    monkeypatch.setattr(player.app.screen, "attend", lambda: any(progress.in_progress([0] * 7, "Aiming")))
    player.send()
    assert told == {("Answering a phone", 0.5)}


def test_a_kept_picture_is_used_only_whole_and_for_the_same_scenario(tmp_path):
    scenario, picture = load_scenario("first-contact"), pygame.Surface((3, 2))
    picture.fill((10, 20, 30))
    kept = ThumbnailCache(tmp_path, scenario, (3, 2))
    kept.keep(picture)
    assert kept.fetch().get_at((2, 1))[:3] == (10, 20, 30)
    assert ThumbnailCache(tmp_path, scenario, (2, 3)).fetch() is None
    assert ThumbnailCache(tmp_path, scenario.model_copy(update={"terrain": ()}), (3, 2)).fetch() is None
    (file,) = cache_folder().iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert kept.fetch() is None
