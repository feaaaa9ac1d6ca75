"""The start screen's tab of stories."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame

from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_story
from battlematrix.content.story import Story
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button
from battlematrix.ui.app import App
from battlematrix.ui.start.scenario_cards import ON_A_PAGE, places_for
from battlematrix.ui.start.tabs import Tab

if TYPE_CHECKING:
    from battlematrix.drawing.story_map import StoryMap
    from battlematrix.story.matrix import Matrix

_EASIEST_FIRST = ("beginner", "intermediate", "encounters", "classic", "campaign")


class StoriesTab(Tab):
    title = "Story games"
    note = "Games of argument alone, for an evening round a table"

    def __init__(self, app: App) -> None:
        self._app, self.count = app, len(bundled("stories"))

    @cached_property
    def _stories(self) -> list[tuple[Story, "Matrix", "StoryMap"]]:
        """Read when the page is first shown, so that launch does not wait for them."""
        from battlematrix.drawing.story_map import StoryMap
        from battlematrix.story.new_game import first_matrix

        stories = sorted(
            map(load_story, bundled("stories").values()),
            key=lambda s: (*_EASIEST_FIRST, s.rules.name).index(s.rules.name),
        )
        return [(story, first_matrix(story), StoryMap()) for story in stories]

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        places = places_for(min(self.count, ON_A_PAGE), room, canvas.px(14))
        for place, ((story, matrix, ground), rect) in enumerate(
            zip(self._stories[self.first :], places, strict=False)
        ):
            set_up, rules = partial(self._app.navigator.set_up, story), story.rules
            picked = self.ring_if_picked(canvas, place, rect)
            canvas.panel(rect, theme.RAISED if rect.collidepoint(canvas.mouse) else theme.PANEL)
            canvas.zone(rect, story.name, set_up, str(place + 1))
            left, width = rect.left + canvas.px(12), rect.width - canvas.px(24)
            most = 9 if rect.height > canvas.px(400) else 2
            words = canvas.wrap(story.opener if most > 2 else rules.summary, width, 12)[:most]
            frame = pygame.Rect(
                rect.topleft,
                (rect.width, max(8, rect.height - canvas.px(89) - most * canvas.line_height(12))),
            )
            whole = ground.ground(matrix, (frame.width, max(frame.height, frame.width // 2)))
            canvas.surface.blit(whole, frame, frame.move_to(center=whole.get_rect().center))
            name = canvas.text(story.name, (left, frame.bottom + canvas.px(6)), 17, bold=True, within=width)
            solo = ", or solo" * ("solo" in rules.switches)
            facts = f"{rules.name.capitalize()} rules · {rules.fewest_players} to {rules.most_players} players{solo}"
            canvas.text(facts, (left, name.bottom + canvas.px(2)), 12, theme.GOLD, within=width)
            canvas.lines(words, (left, frame.bottom + canvas.px(46)), 12, theme.DIM)
            first = default and picked
            button = Button("Set up and play", set_up, "Enter" if first else str(place + 1), first)
            canvas.button(
                pygame.Rect(left, rect.bottom - canvas.px(37), width, canvas.px(28)), button, theme.HOVERED
            )
