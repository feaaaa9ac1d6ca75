"""Someone at the editor."""

import pygame

from battlematrix.content.loading import load_scenario
from battlematrix.ui.editor.screen import edit_scenario
from battlematrix.ui.settings import scenarios_folder
from tests.window.player import Player

YARD = """\
name: The yard
table: {width: 36, depth: 24}
terrain:
  - {kind: building, area: [[10, 10], [16, 10], [16, 14], [10, 14]]}
sides:
  - {id: red, units: [{name: Guard, type: infantry, stands: 2, at: [30, 4]}]}
  - {id: blue, units: [{name: Raiders, type: infantry, stands: 3}]}
"""


class Author(Player):
    @property
    def state(self):
        return self.app.screen.state

    @property
    def scenario(self):
        return self.state.scenario

    def pixel(self, point):
        editing = hasattr(self.app.screen, "state")
        return tuple(map(round, self.state.camera.pixel(point))) if editing else super().pixel(point)

    def edit(self, folder, text=YARD):
        self.path = folder / "yard.yaml"
        self.path.write_text(text, encoding="utf-8")
        edit_scenario(self.app, self.path)
        self.send()
        return self

    def carry(self, label, point):
        """From a button to the table."""
        start = next(zone.rect.center for zone in self.app.canvas.zones if zone.label == label)
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        self.put_down(point)

    def trace(self, *points):
        self.pick_up(points[0])
        moves = [pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(each)) for each in points[1:]]
        self.send(*moves)
        self.put_down(points[-1])


def saved(name):
    return load_scenario(scenarios_folder() / f"{name}.yaml")
