"""The dialog that starts a battle against the computer: a level, and a side."""

from functools import partial

import pygame

from battlematrix.bots.levels import LEVELS
from battlematrix.content.scenario import Scenario, Side
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.options import level_chosen
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text

_LEVELS = {
    "random": "Does anything that is legal. Good for learning the keys.",
    "rush": "Makes straight for you and fires at whatever it sees.",
    "regular": "Plays soundly, uses cover and argues.",
    "veteran": "Scouts, bluffs, lies in wait and plays to the clock.",
}


def choose_a_side(app: App, scenario: Scenario) -> None:
    def start(own: Side) -> None:
        bots = {side.id: level_chosen(app) for side in scenario.sides if side is not own}
        app.navigator.new_battle(scenario, bots=bots)

    def card() -> Card:
        level, set_level = level_chosen(app), partial(app.settings.choose, "level")
        buttons = [Button(each.capitalize(), partial(set_level, each), on=each == level) for each in LEVELS]
        items: list[Item] = [
            Text(" ".join(scenario.briefing.split())),
            Row(buttons, "The computer (← →)"),
            Text(f"{_LEVELS.get(level, '')} It never sees what your counters hold.", theme.TEXT),
        ]
        keys: dict[str, Command] = {
            key: partial(set_level, next_of(LEVELS, level, step)) for key, step in (("←", -1), ("→", 1))
        }
        for number, side in enumerate(scenario.sides, 1):
            button = Button(f"Play {side.name}", partial(start, side), str(number))
            items.append(Picture(38, partial(_draw_side, side, button)))
        items.append(Row([Button("Cancel", app.dismiss, "Esc")]))
        return Card(f"{scenario.name}, against the computer", items, keys)

    app.ask(card, 620)


def _draw_side(side: Side, button: Button, canvas: Canvas, rect: pygame.Rect) -> None:
    canvas.panel(rect, side.colour, 8)
    canvas.button(rect.inflate(-canvas.px(5), -canvas.px(5)), button)
