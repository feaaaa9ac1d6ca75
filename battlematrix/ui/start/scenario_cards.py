"""The scenarios on the start screen: a picture of each table, a few words, and its buttons."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from battlematrix.content.loading import load_scenario
from battlematrix.content.scenario import Scenario
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.drawing.pausable_work import PausableWork
from battlematrix.errors import BadFile
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import name_encodings
from battlematrix.ui.widgets.panel_layout import Card, Text, draw_card, draw_row

if TYPE_CHECKING:
    from battlematrix.ui.start.thumbnail import Thumbnail

ON_A_PAGE = 6
_HUGE_BYTES = 30_000


def columns_for(number: int) -> int:
    return max(2, number if number <= 3 else math.ceil(number / 2))


def places_for(number: int, room: pygame.Rect, gap: int) -> list[pygame.Rect]:
    """The cards' rectangles, in two rows if there are more than three. Of five, the first fills both rows."""
    number = min(number, ON_A_PAGE)
    rows, columns = 1 if number <= 3 else 2, columns_for(number)
    width, height = (room.width + gap) // columns, (room.height + gap) // rows
    places = [
        pygame.Rect(room.left + column * width, room.top + row * height, width - gap, height - gap)
        for row in range(rows)
        for column in range(columns)
    ]
    if number == 5:
        places[0].union_ip(places.pop(columns))
    return places[:number]


def _read(path: Path) -> Scenario | BadFile:
    try:
        return load_scenario(path)
    except BadFile as error:
        return error


class ScenarioCard:
    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path = app, path
        self._drawn = False
        self._thumbnail: Thumbnail | None = None
        self._reading = PausableWork(partial(_read, path))

    @cached_property
    def is_huge(self) -> bool:
        with suppress(OSError):
            return self._path.stat().st_size > _HUGE_BYTES
        return False

    @property
    def is_lesson(self) -> bool:
        """Whether it has hints. The file is only searched, since parsing every scenario would delay launch."""
        return b"\nhints:" in self._path.read_bytes()

    def read_now(self) -> None:
        if not self.is_huge:
            self._reading.go_on(FrameBudget())

    def prepare(self) -> None:
        if self._thumbnail:
            self._thumbnail.prepare()

    def draw(self, canvas: Canvas, rect: pygame.Rect, place: int, picked: bool, default: bool) -> None:
        """Draws the card. Its number key plays it, and its other buttons have keys only if it is `picked`."""
        if (read := self._reading.go_on(canvas.budget)) is None:
            canvas.panel(rect)
            return
        navigator = self._app.navigator
        edit = Button("Edit", partial(navigator.edit_scenario, self._path), "E" * picked)
        if isinstance(read, BadFile):
            problems = [Text(problem.message, theme.WARNING) for problem in read.problems[:3]]
            draw_card(canvas, Card(self._path.name, [Row([edit]), *problems]), rect)
            return
        scenario, pad = read, canvas.px(12)
        manned = all(side.units or side.dummies for side in scenario.sides)

        def start(how: Callable[[Scenario], None]) -> None:
            name_encodings(self._app, self._path, partial(how, scenario))

        def play() -> None:
            if manned:
                start(navigator.new_battle)
            else:
                navigator.add_troops(self._path)

        lit = rect.collidepoint(canvas.mouse)
        canvas.panel(rect, theme.RAISED if lit else theme.PANEL)
        canvas.zone(rect, scenario.name, play, str(place + 1))
        left, width = rect.left + pad, rect.width - 2 * pad
        most = 5 if rect.height > canvas.px(400) else 2
        briefing = canvas.wrap(" ".join(scenario.briefing.split()), width, 12, most=most)
        words = canvas.px(89) + most * canvas.line_height(12)
        frame = pygame.Rect(rect.topleft, (rect.width, max(1, rect.height - words)))
        self._draw_picture(canvas, frame, scenario)
        name = canvas.text(scenario.name, (left, frame.bottom + canvas.px(6)), 17, bold=True, within=width)
        canvas.text(self._facts(scenario), (left, name.bottom + canvas.px(2)), 12, theme.GOLD, within=width)
        canvas.lines(briefing, (left, frame.bottom + canvas.px(46)), 12, theme.DIM)
        label = "Learn to play" if scenario.hints else "Play"
        first = default and picked
        buttons = [
            Button(label if manned else "Add troops", play, "Enter" if first else str(place + 1), first),
            Button("Solo", partial(start, navigator.play_solo), "S" * picked, enabled=manned),
            Button("Set up", partial(start, navigator.set_up), "U" * picked),
            edit,
        ]
        row = pygame.Rect(left, rect.bottom - canvas.px(37), width, canvas.px(28))
        draw_row(canvas, Row(buttons), row, theme.HOVERED if lit else theme.RAISED)

    def _facts(self, scenario: Scenario) -> str:
        table = scenario.table
        size = f"{table.width:g}×{table.depth:g}″"
        if self._app.settings.centimetres:
            size = f"{table.width * 2.54:.0f}×{table.depth * 2.54:.0f} cm"
        return f"{' v '.join(side.name for side in scenario.sides)} · {scenario.rounds} rounds · {size}"

    def _draw_picture(self, canvas: Canvas, frame: pygame.Rect, scenario: Scenario) -> None:
        """Draws the thumbnail, but not in the card's first frame, so that words and buttons come first."""
        canvas.panel(frame, theme.RAISED)
        if self._thumbnail is None and (canvas.budget.unlimited or self._drawn) and canvas.budget.has_time():
            from battlematrix.ui.start.thumbnail import Thumbnail

            self._thumbnail = Thumbnail(self._path, scenario)
        if self._thumbnail:
            self._thumbnail.draw(canvas, frame)
        self._drawn = True
        canvas.moving |= self._thumbnail is None
