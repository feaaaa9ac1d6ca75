"""The editor's page for terrain: the palette, and the form of the selected feature."""

import math
from functools import partial
from random import Random

import pygame

from battlematrix.battle.words import spaced
from battlematrix.content.editable_outlines import Figure, Shape, ready_made
from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.terrain.ground_painter import GroundPainter
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.editor.editor_state import EditorState, Pen
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.editor.selectable_items import Selectable, name_of
from battlematrix.ui.record_forms.form_lines import add_choice_row, length_text, length_typed, stepper
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Picture, Text, heading

_KEYS = {
    "woods": "W",
    "building": "B",
    "hill": "H",
    "crops": "F",
    "road": "R",
    "water": "A",
    "marsh": "S",
    "hedge": "G",
    "wall": "L",
    "high-wall": "I",
    "trench": "T",
    "bridge": "J",
    "ford": "O",
    "smoke": "K",
}
_ACROSS = 5
_TILE = 58
_SIGHT = {
    "clear": "",
    "screen": "can be seen into but not through",
    "blocks": "blocks sight",
    "ground": "sees over what is lower",
}


class TerrainPage(EditorPage):
    advice = "Drag a piece from the palette, or click it and draw your own. Click terrain to change it."

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self._tiles: dict[object, pygame.Surface] = {}
        self._kind = ""

    @property
    def _kinds(self) -> list[str]:
        kinds = self.state.scenario.rules.terrain
        return [*(kind for kind in _KEYS if kind in kinds), *(kind for kind in kinds if kind not in _KEYS)]

    def card(self) -> Card:
        state, kinds = self.state, self._kinds
        card = Card("Terrain", [Picture(math.ceil(len(kinds) / _ACROSS) * _TILE - 4, self._draw_palette)])
        card.keys["."] = partial(self._take, next_of(kinds, self._kind))
        if state.pen and self._kind in kinds:
            kind = state.scenario.rules.terrain[self._kind]
            card.items += [heading(state.pen.name), Text(_effects(kind), theme.TEXT)]
            if kind.shape == "area-or-line":
                figures: dict[Figure, str] = {"line": "A line", "area": "An area"}
                take_as = partial(self._take, self._kind)
                add_choice_row(card, "Drawn as", "V", figures, state.pen.figure, take_as)
        elif state.picked and state.picked.sort == "terrain":
            self._add_form(card, state.picked)
        return card

    def _add_form(self, card: Card, item: Selectable) -> None:
        state = self.state
        feature: Feature = item.within(state.scenario)
        kind, setter = state.scenario.rules.terrain[feature.kind], partial(state.setter, *item.address)
        card.add(heading(name_of(item, state.scenario)))
        card.add(self.boxes.line("Name", "N", feature.name, partial(state.rename, item.address), "None"))
        if kind.sight == "ground":
            level, set_level = feature.level, setter("level")
            card.add(stepper("Level", f"{level:g}", lambda step: set_level(max(1, level + step)), "UX"))
        else:
            covers, cover = {"none": "None", "soft": "Soft", "hard": "Hard"}, feature.cover or kind.cover
            add_choice_row(card, "Cover", "V", covers, cover, setter("cover", usual=kind.cover))
            closed = kind.impassable if feature.impassable is None else feature.impassable
            goings: dict[object, str] = {False: "Open", True: "Closed"}
            if isinstance(closed, tuple):
                goings[closed] = "To some"
            add_choice_row(card, "Going", "X", goings, closed, setter("impassable", usual=kind.impassable))
        if feature.line and kind.shape == "area-or-line":
            width, set_width = length_text(state.app, feature.width or kind.width), setter("width", usual="")
            card.add(
                self.boxes.line("Width", "U", width, lambda text: set_width(length_typed(state.app, text)))
            )
        sizing = [
            Button("Smaller", partial(self.grow, -1), "["),
            Button("Larger", partial(self.grow, 1), "]"),
        ]
        card.add(Row(self.turning()), Row(sizing), self.corner_row())
        card.add_row(Button("Kind", partial(self._change_kind, item), ","), *self.last_row().buttons)

    def _change_kind(self, item: Selectable) -> None:
        state = self.state
        figure = "area" if item.within(state.scenario).area else "line"

        def become(name: str) -> None:
            state.update(item.address, kind=name, level=None, width=None)

        kinds = [name for name in self._kinds if figure in state.scenario.rules.terrain[name].shape]
        options = [(spaced(name).capitalize(), partial(become, name)) for name in kinds]
        pick_from(state.app, "Make it", options)

    def _take(self, name: str, figure: Figure | None = None) -> None:
        state, self._kind = self.state, name
        kind = state.scenario.rules.terrain[name]
        figure = figure or _usual_figure(name, kind)

        def put(shape: Shape) -> None:
            state.add(("terrain",), {"kind": name, shape.figure: shape.listed})

        shape = ready_made(kind.look or name, figure, Random(len(state.scenario.terrain)))
        state.take_pen(Pen(spaced(name).capitalize(), figure, put, shape))

    def _carry(self, name: str) -> None:
        self._take(name)
        self.state.carrying = True

    def _draw_palette(self, canvas: Canvas, rect: pygame.Rect) -> None:
        width, gap = (rect.width + canvas.px(4)) // _ACROSS, canvas.px(4)
        for number, name in enumerate(self._kinds):
            row, column = divmod(number, _ACROSS)
            left, top = rect.left + column * width, rect.top + row * canvas.px(_TILE)
            tile = pygame.Rect(left, top, width - gap, canvas.px(_TILE) - gap)
            on, label = bool(self.state.pen) and name == self._kind, spaced(name).capitalize()
            fill = theme.HOVERED if tile.collidepoint(canvas.mouse) else theme.RAISED
            canvas.panel(tile, theme.GOLD if on else fill, 5)
            frame = tile.inflate(-gap, -gap).move_to(height=tile.height - canvas.px(18))
            if picture := self._tile(canvas, name, frame.size):
                canvas.surface.blit(picture, frame)
            at = (tile.centerx, tile.bottom - canvas.px(8))
            canvas.text(label, at, 10, theme.INK if on else theme.TEXT, anchor="center", within=tile.width)
            if key := _KEYS.get(name):
                for shift, ink in ((canvas.px(1), theme.INK), (0, theme.TEXT)):
                    at = (frame.left + canvas.px(2) + shift, frame.top + shift)
                    canvas.text(key, at, 10, ink, bold=True)
                canvas.keys[key] = partial(self._take, name)
            canvas.zone(tile, label, partial(self._carry, name))

    def _tile(self, canvas: Canvas, name: str, size: tuple[int, int]) -> pygame.Surface | None:
        scenario = self.state.scenario
        kind = scenario.rules.terrain[name]
        wanted = (name, size, scenario.table.ground, kind)
        if wanted not in self._tiles and canvas.budget.has_time():
            shape = ready_made(kind.look or name, _usual_figure(name, kind), Random(1))
            left, top, right, bottom = shape.box
            scale = min(size[0] / (right - left + 1.5), size[1] / (bottom - top + 1))
            scale = scale if shape.figure == "area" else size[0] / 7
            table = Table(width=size[0] / scale + 1, depth=size[1] / scale + 1, ground=scenario.table.ground)
            middle = (size[0] / scale / 2, size[1] / scale / 2)
            features = [Feature.model_validate({"kind": name, shape.figure: shape.at(middle).points})]
            if kind.opens:
                features.append(Feature(kind=kind.opens[0], line=((-1, middle[1]), (table.width, middle[1]))))
            painter = GroundPainter(table, features, scenario.rules.terrain)
            self._tiles[wanted] = painter.paint(size, (0, 0), scale)
        return self._tiles.get(wanted)


def _usual_figure(name: str, kind: TerrainKind) -> Figure:
    is_area = kind.shape == "area" or (kind.shape != "line" and (kind.look or name) == "marsh")
    return "area" if is_area else "line"


def _effects(kind: TerrainKind) -> str:
    effects = [
        _SIGHT[kind.sight],
        f"gives {kind.cover} cover" * (kind.cover != "none"),
        "cannot be crossed"
        if kind.impassable is True
        else "is closed to some troops" * bool(kind.impassable),
        f"crosses {' and '.join(kind.opens)}" * bool(kind.opens),
        f"costs ×{kind.move_cost:g} to move through" * (kind.move_cost != 1),
    ]
    return f"It {', and '.join(filter(None, effects)) or 'changes no rule'}."
