"""The quick battle dialog: two armies, a landscape and a seed."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.content.editable_plan import Plan
from battlematrix.content.quick_battle_plan import quick_plan
from battlematrix.content.random_tables import LANDSCAPES
from battlematrix.content.scenario import Scenario
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.snapshot import draw_troops
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.errors import BadFile
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.open_editor import new_battle
from battlematrix.ui.editor.scenario_preview import ScenarioPreview
from battlematrix.ui.editor.table_page import SIZES
from battlematrix.ui.record_forms.form_lines import TextFields, add_choice_row
from battlematrix.ui.settings import scenarios_folder
from battlematrix.ui.user_files.army_list import ArmyFile, all_armies, strength_of
from battlematrix.ui.widgets.panel_layout import Card, Picture, Text, draw_card, heading

_USUAL = ("union-1862", "confederate-1862")
_SEEDS = 10_000
_UNEVEN = 1.5


def quick_battle(app: App, army: Path | None = None) -> None:
    app.lay_over(_QuickBattle(app, army))


class _QuickBattle(Dialog):
    def __init__(self, app: App, army: Path | None) -> None:
        super().__init__(self._card, 1160)
        self._app, self._army_files, self._boxes = app, all_armies(), TextFields()
        by_name = {each.path.stem: each for each in self._army_files}
        self._armies = [by_name.get(name, self._army_files[0]) for name in _USUAL]
        self._armies[0] = next((each for each in self._army_files if each.path == army), self._armies[0])
        self._landscape, self._size = next(iter(LANDSCAPES)), (48.0, 36.0)
        self._preview: ScenarioPreview | None = None
        self._plan: Plan = {}
        self._trouble = ""
        self._reseed()

    def _generate(self) -> None:
        try:
            paths = [each.path for each in self._armies]
            self._plan = quick_plan(paths, self._landscape, self._size, self._seed, scenarios_folder())
            document = ScenarioDocument(self._plan)
        except BadFile as error:
            self._preview, self._trouble = None, f"These armies cannot meet: {error.problems[0].message}"
            return
        before, self._preview = self._preview, ScenarioPreview(document, self._preview)
        self._trouble = document.faults[0].problem.message if document.faults else ""
        if not before or before.field is not self._preview.field:
            self._backdrop = GroundCache(self._preview.field)

    def _reseed(self) -> None:
        self._seed = random.randrange(1, _SEEDS)
        self._generate()

    def _type_seed(self, text: str) -> None:
        if text.isdecimal():
            self._seed = int(text[:9])
            self._generate()

    def _set_landscape(self, name: str) -> None:
        self._landscape = name
        self._generate()

    def _set_size(self, size: tuple[float, float]) -> None:
        self._size = size
        self._generate()

    def _set_army(self, side: int, army: ArmyFile) -> None:
        self._armies[side] = army
        self._generate()

    def _card(self) -> Card:
        app, ready = self._app, not self._trouble

        def play(label: str, key: str, start: Callable[[Scenario], object]) -> Button:
            return Button(
                label, lambda: self._preview and start(self._preview.scenario), key, key == "Enter", ready
            )

        buttons = [
            play("Play", "Enter", app.navigator.new_battle),
            play("Solo", "Z", app.navigator.play_solo),
            play("Set up", "Q", app.navigator.set_up),
            Button("Change it in the editor", lambda: new_battle(app, self._plan), "E", enabled=ready),
            Button("Cancel", app.dismiss, "Esc"),
        ]
        return Card("Quick battle", [Picture(530, self._draw_body), Row(buttons)])

    def _draw_body(self, canvas: Canvas, rect: pygame.Rect) -> None:
        column = rect.move_to(width=canvas.px(350)).move_to(right=rect.right + canvas.px(14))
        draw_card(canvas, self._choices(), column.move(0, -canvas.px(12)))
        frame = rect.move_to(width=column.left - rect.left)
        if preview := self._preview:
            table = preview.scenario.table
            outline = pygame.Rect(0, 0, 10 * (table.width + 1.2), 10 * (table.depth + 1.2))
            camera = Camera(table, outline.fit(frame))
            clip = canvas.surface.get_clip()
            canvas.surface.set_clip(camera.frame.clip(clip))
            self._backdrop.draw(canvas, camera)
            draw_troops(canvas, camera, preview.view)
            canvas.surface.set_clip(clip)

    def _choices(self) -> Card:
        card, stands = Card("", [heading("Armies")]), []
        for side, army_file in enumerate(self._armies):
            assert army_file.army
            options = [(str(each), partial(self._set_army, side, each)) for each in self._army_files]
            choose = partial(pick_from, self._app, f"The army at the {('top', 'bottom')[side]}", options)
            card.add_row(Button(army_file.army.name, choose, "AB"[side]))
            card.add(Text(strength_of(army_file.army.units), size=12))
            stands.append(sum(unit.stands for unit in army_file.army.units))
        if max(stands) > _UNEVEN * min(stands):
            card.add(Text("The table is fair, but one army is much the larger.", theme.GOLD, 12))
        buttons = [
            Button(each.name, partial(self._set_landscape, name), str(number), on=name == self._landscape)
            for number, (name, each) in enumerate(LANDSCAPES.items(), 1)
        ]
        card.items += [heading("Landscape"), Row(buttons[:3]), Row(buttons[3:]), heading("Table")]
        add_choice_row(card, "In feet", "F", SIZES, self._size, self._set_size)
        card.items += [
            self._boxes.line("Seed", "S", str(self._seed), self._type_seed),
            Row([Button("Another table", self._reseed, "Space")]),
            Text("A seed always gives the same table. It is the same from either end.", size=12),
            Text(self._trouble, theme.WARNING),
        ]
        return card
