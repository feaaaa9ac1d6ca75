"""The sides, their troops, and where any of them start."""

from functools import partial

import pygame

from battlematrix.content import limits
from battlematrix.content.plans import changed
from battlematrix.content.scenario import Side, UnitEntry
from battlematrix.content.shapes import Shape
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.army_form import ArmyForm, draw_badge
from battlematrix.ui.editor.base_page import Page, side_row
from battlematrix.ui.editor.editor_state import Pen
from battlematrix.ui.editor.form_fields import choice, counter
from battlematrix.ui.editor.import_actions import army_sources
from battlematrix.ui.editor.selectable_items import Thing, name_of
from battlematrix.ui.user_files.armies import strength_of
from battlematrix.ui.widgets.card_layout import Card, Picture, Row, Text, heading
from battlematrix.ui.widgets.form_rows import captioned

_COLOURS = ("#e8643c", "#3d9be9", "#009e73", "#f0e442", "#cc79a7", "#c9b37e", "#8c96a3")
_ROW = 22
_LISTED = 40


class ArmiesPage(Page):
    advice = "Drag a unit from the list to fix its place. Players deploy the rest themselves, in secret."

    def card(self) -> Card:
        bench = self.bench
        side, picked = bench.scenario.sides[bench.side], bench.picked
        card = Card("Armies", [side_row(bench)])
        if picked and picked.sort == "units":
            self._add_unit_form(card, picked)
        elif picked:
            card.items += [heading(name_of(picked, bench.scenario)), self.last_row()]
        else:
            self._add_side_form(card, side)
        card.items.append(heading(strength_of(side.units)))
        build = Button(
            "Change the army" if side.units else "Build the army",
            ArmyForm(bench).open,
            "A",
            primary=not side.units,
        )
        card.items.append(Row([build, *army_sources(bench)]))
        chosen = int(picked.address[3]) if picked and picked.sort == "units" else 0
        first = chosen // _LISTED * _LISTED
        listed = range(first, min(first + _LISTED, len(side.units)))
        if listed:
            card.items.append(Picture(_ROW * len(listed), partial(self._draw_list, listed)))
        if len(side.units) > len(listed):
            card.items.append(Text(f"Tab reaches all {len(side.units)} units.", size=12))
        return card

    def _add_side_form(self, card: Card, side: Side) -> None:
        bench, scenario = self.bench, self.bench.scenario
        here = ("sides", bench.side)

        def rename(text: str) -> None:
            bench.change(
                changed(army_edits.with_ids(bench.plan, bench.scenario), (*here, "name"), text or None)
            )

        def add() -> None:
            if bench.change(army_edits.with_side_added(bench.plan, bench.scenario)):
                bench.side = len(bench.scenario.sides) - 1

        def remove() -> None:
            bench.change(army_edits.without_side(bench.plan, bench.scenario, bench.side))

        card.items += [self.boxes.line("Name", "N", side.name, rename), Picture(22, self._draw_colours)]
        if scenario.rules.counters:
            fixed = isinstance(side.dummies, tuple)
            card.items.append(counter("Dummies", str(_dummies(side)), self._count_dummies))
            choice(card, "Placed", "F", {False: "By the player", True: "By you"}, fixed, self._fix_dummies)
        buttons = [
            Button("Add a side", add, "J", enabled=len(scenario.sides) < limits.MOST_SIDES),
            Button("Remove this side", remove, "X", enabled=len(scenario.sides) > limits.FEWEST_SIDES),
        ]
        card.items.append(Row(buttons))

    def _add_unit_form(self, card: Card, thing: Thing) -> None:
        bench = self.bench
        unit: UnitEntry = thing.within(bench.scenario)

        def put(key: str, value: object) -> None:
            bench.set((*thing.address, key), value)

        card.items.append(heading(unit.name))
        posting = bool(bench.pen and bench.pen.thing is None)
        post = Button("Add a secret place", partial(self._post, thing), "J", on=posting)
        if army_edits.posts_of(bench.scenario, bench.side, unit.name):
            words = (
                "It starts hidden at a ringed place, which each game draws in secret. Dummies fill the rest."
            )
            unposted = army_edits.without_posts(bench.plan, bench.scenario, bench.side, unit.name)
            clear = Button("Let the player deploy it", partial(bench.change, unposted), "K")
            card.items += [
                Text(words),
                Row([post, clear]),
            ]
            return
        if bench.scenario.rules.counters:
            # A unit with no place is the player's to hide, unless the scenario forbids it.
            starts = (
                {True: "Hidden", None: "In the open"} if unit.at else {None: "Either", False: "In the open"}
            )
            now = unit.hidden if unit.hidden in starts else None
            choice(card, "Starts", "H", starts, now, partial(put, "hidden"))
        formations = {"line": "Line", "column": "Column"}
        choice(
            card,
            "In",
            "F",
            formations,
            unit.formation,
            lambda word: put("formation", None if word == "line" else word),
        )
        place = [Button("Place it", partial(self._take, thing), "K", on=bool(bench.pen) and not posting)]
        place += [post] * (bench.scenario.rules.counters and unit.hidden is not False)
        if unit.at:
            card.items.append(Row(self.turning()))
            place = [Button("Let the player deploy it", partial(put, "at", None), "K")]
        card.items += [Row(place), self.last_row()]

    def _take(self, thing: Thing) -> None:
        self.bench.take_pen(Pen(name_of(thing, self.bench.scenario), "spot", self.bench.reshape, thing=thing))

    def _post(self, thing: Thing) -> None:
        bench, name = self.bench, name_of(thing, self.bench.scenario)

        def put(spot: Shape) -> None:
            bench.change(army_edits.with_post(bench.plan, bench.scenario, bench.side, name, spot.listed[0]))

        bench.take_pen(Pen(f"{name}, in secret", "spot", put))
        bench.pick(thing)

    def _carry(self, thing: Thing) -> None:
        bench = self.bench
        unit: UnitEntry = thing.within(bench.scenario)
        if army_edits.posts_of(bench.scenario, bench.side, unit.name):
            bench.put_pen_down()
            bench.pick(thing)
        else:
            self._take(thing)
            bench.carrying = True

    def _draw_list(self, listed: range, kit: Canvas, rect: pygame.Rect) -> None:
        bench = self.bench
        side = bench.scenario.sides[bench.side]
        posted = {post.unit for each in side.deployments for post in each.posts}
        for place, number in enumerate(listed):
            unit, thing = side.units[number], Thing(("sides", bench.side, "units", number))
            row = pygame.Rect(
                rect.left, rect.top + place * rect.height // len(listed), rect.width, kit.px(_ROW - 1)
            )
            if thing == bench.picked or row.collidepoint(kit.mouse):
                kit.panel(row, theme.HOVERED if thing == bench.picked else theme.RAISED, 5)
            draw_badge(kit, (row.left + kit.px(16), row.centery), bench, unit)
            words, ink = ("hidden", theme.SECRET) if unit.hidden else ("placed", theme.GOLD)
            if not unit.at:
                words, ink = (
                    ("secret places", theme.SECRET) if unit.name in posted else ("to deploy", theme.FAINT)
                )
            state = kit.text(words, (row.right - kit.px(6), row.centery), 11, ink, anchor="midright")
            name, left = (
                f"{unit.name} × {unit.stands}" if unit.stands > 1 else unit.name,
                row.left + kit.px(36),
            )
            kit.text(name, (left, row.centery), 13, anchor="midleft", within=state.left - left - kit.px(6))
            kit.zone(row, unit.name, partial(self._carry, thing))

    def _draw_colours(self, kit: Canvas, rect: pygame.Rect) -> None:
        bench = self.bench
        room, now = captioned(kit, rect, "Colour", "C"), bench.scenario.sides[bench.side].colour
        paint = partial(bench.set, ("sides", bench.side, "colour"))
        for number, colour in enumerate(_COLOURS):
            width = room.width // len(_COLOURS)
            spot = pygame.Rect(room.left + number * width, room.top, width - kit.px(4), room.height)
            if colour == now:
                kit.panel(spot.inflate(kit.px(4), kit.px(4)), theme.TEXT, 7)
            kit.panel(spot, colour, 5)
            kit.zone(spot, colour, partial(paint, colour))
        following = _COLOURS.index(now) + 1 if now in _COLOURS else 0
        kit.keys["C"] = partial(paint, _COLOURS[following % len(_COLOURS)])

    def _count_dummies(self, step: int) -> None:
        bench = self.bench
        address, dummies = ("sides", bench.side, "dummies"), bench.scenario.sides[bench.side].dummies
        if isinstance(dummies, int):
            bench.set(address, max(0, dummies + step) or None)
        elif step > 0:
            bench.take_pen(Pen("Dummy", "spot", self._put_dummy))
        elif dummies:
            bench.set((*address, len(dummies) - 1), None)

    def _put_dummy(self, shape: Shape) -> None:
        self.bench.add(("sides", self.bench.side, "dummies"), shape.listed[0])
        self.bench.pick(None)

    def _fix_dummies(self, fixed: bool) -> None:
        """They are set out along the side's zone, to be dragged from there."""
        bench = self.bench
        side, address = bench.scenario.sides[bench.side], ("sides", bench.side, "dummies")
        if not fixed:
            bench.set(address, _dummies(side) or None)
        elif isinstance(side.dummies, int):
            left, top, right, bottom = Shape("area", side.deploy).box
            shares = [(number + 1) / (side.dummies + 1) for number in range(side.dummies)]
            spread = [(share, 0.5) if right - left >= bottom - top else (0.5, share) for share in shares]
            places = tuple((left + (right - left) * x, top + (bottom - top) * y) for x, y in spread)
            bench.set(address, Shape("line", places).listed)


def _dummies(side: Side) -> int:
    return side.dummies if isinstance(side.dummies, int) else len(side.dummies)
