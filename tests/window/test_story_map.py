"""The labels on a story's map."""

from dataclasses import replace

import pygame
import pytest

from battlematrix.content.bundled_files import bundled
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_background import paint, spot_in
from battlematrix.drawing.story_map import StoryMap
from tests.doors import Game
from tests.story.table import story


@pytest.mark.parametrize("name", bundled("stories"))
@pytest.mark.parametrize(("size", "scale"), [((790, 380), 1), ((1440, 900), 2), ((1040, 650), 1.8)])
def test_no_crowd_covers_the_label_of_a_barrier_between_areas(name, size, scale, monkeypatch):
    view, kit = Game.new(story(name), seed=1).view("table"), Canvas(pygame.Surface(size))
    kit.scale = scale
    boxes, pills, pill = [], {}, kit.pill
    monkeypatch.setattr(StoryMap, "ground", lambda *_: pygame.Surface((0, 0)))
    monkeypatch.setattr(kit, "panel", lambda rect, *_: boxes.append(rect))

    def noting(text, *rest):
        boxes.append(pill(text, *rest))
        return pills.setdefault(text.lstrip("✕ "), boxes[-1])

    monkeypatch.setattr(kit, "pill", noting)
    ways = [each for each in view.barriers.values() if each.between]
    for area in {end for way in ways for end in way.between}:
        gathered = {each.id: replace(each, area=area) for each in view.living[:4]}
        boxes.clear()
        pills.clear()
        StoryMap().draw(kit, kit.surface.get_rect(), replace(view, cast=view.cast | gathered), str)
        assert [way.name for way in ways if len(pills[way.name].collidelistall(boxes)) != 1] == [], area


def test_a_room_has_the_same_rug_at_every_size():
    view, rugs = Game.new(story("night-train"), seed=1).view("table"), set()
    for size in ((400, 200), (790, 380), (700, 500)):
        picture = paint(view, size)
        rugs.add(tuple(tuple(picture.get_at(spot_in(picture.get_rect(), area.at))) for area in view.areas))
    assert len(rugs) == 1
