"""The editor's page for the sides, their troops, and where those start."""

from functools import partial

import pygame

from battlematrix.content import limits
from battlematrix.content.editable_outlines import Shape
from battlematrix.content.scenario import Arrival, Side, UnitEntry
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.editor import army_edits
from battlematrix.ui.editor.army_form import ArmyForm, draw_badge
from battlematrix.ui.editor.arrival_lines import add_arrival_lines, first_round, hold_back
from battlematrix.ui.editor.editor_state import Pen
from battlematrix.ui.editor.form_fields import EditorPage, side_row
from battlematrix.ui.editor.import_actions import army_sources
from battlematrix.ui.editor.own_arguments import list_own_arguments
from battlematrix.ui.editor.selectable_items import Selectable, name_of
from battlematrix.ui.record_forms.form_lines import add_choice_row, stepper
from battlematrix.ui.user_files.army_list import strength_of
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Picture, Text, heading
from battlematrix.ui.widgets.text_box import captioned

_COLOURS = ("#e8643c", "#3d9be9", "#009e73", "#f0e442", "#cc79a7", "#c9b37e", "#8c96a3")
_ROW = 22
_LISTED = 40
_TAKEN = "SAOIHFKJQEDCY"


class ArmiesPage(EditorPage):
    advice = "Drag a unit from the list to fix its place. Players deploy the rest themselves, in secret."

    def card(self) -> Card:
        state = self.state
        side, picked = state.shown_side, state.picked
        card = Card("Armies", [side_row(state)])
        if picked and picked.sort == "units":
            self._add_unit_form(card, picked)
        elif picked:
            card.add(heading(name_of(picked, state.scenario)))
            if picked.sort == "dummies_arrive":
                add_arrival_lines(state, state.fields(self.form(card, _TAKEN), Arrival, picked.address))
            card.add(self.last_row())
        else:
            self._add_side_form(card, side)
        if (shape := state.shape) and shape.figure == "area":
            card.add(self.corner_row())
        card.add(heading(strength_of(side.units)))
        label = "Change the army" if side.units else "Build the army"
        build = Button(label, ArmyForm(state).open, "A", primary=not side.units)
        card.add_row(build, *army_sources(state))
        chosen = int(picked.address[3]) if picked and picked.sort == "units" else 0
        first = chosen // _LISTED * _LISTED
        listed = range(first, min(first + _LISTED, len(side.units)))
        if listed:
            card.add(Picture(_ROW * len(listed), partial(self._draw_list, listed)))
        for number in range(len(side.dummies_arrive)):
            dummy = Selectable(("sides", state.side, "dummies_arrive", number))
            card.add_row(
                Button(name_of(dummy, state.scenario), partial(state.pick, dummy), on=dummy == picked)
            )
        if len(side.units) > len(listed):
            card.add(Text(f"Tab reaches all {len(side.units)} units.", size=12))
        return card

    def _add_side_form(self, card: Card, side: Side) -> None:
        state, scenario = self.state, self.state.scenario

        def rename(text: str) -> None:
            state.set_with_ids(("sides", state.side, "name"), text or None)

        def add() -> None:
            if state.edit(army_edits.with_side_added):
                state.side = len(state.scenario.sides) - 1

        remove = partial(state.edit, army_edits.without_side, state.side)

        card.items += [self.boxes.line("Name", "N", side.name, rename), Picture(22, self._draw_colours)]
        if scenario.rules.counters:
            placed, fixed = {False: "By the player", True: "By you"}, isinstance(side.dummies, tuple)
            card.add(stepper("Dummies", str(_dummies(side)), self._count_dummies))
            add_choice_row(card, "Placed", "F", placed, fixed, self._fix_dummies)
            late = partial(state.add, ("sides", state.side, "dummies_arrive"), {"round": first_round(state)})
            card.add_row(Button("Add a dummy that arrives later", late, "L"))
        card.add_row(
            Button(f"Its own arguments: {len(side.ready_made)}", partial(list_own_arguments, state), "R")
        )
        buttons = [
            Button("Add a side", add, "J", enabled=len(scenario.sides) < limits.MOST_SIDES),
            Button("Remove this side", remove, "X", enabled=len(scenario.sides) > limits.FEWEST_SIDES),
        ]
        card.add(Row(buttons))

    def _add_unit_form(self, card: Card, item: Selectable) -> None:
        state = self.state
        unit: UnitEntry = item.within(state.scenario)
        card.add(heading(unit.name))
        posting = bool(state.pen and state.pen.item is None)
        post = Button("Add a secret place", partial(self._post, item), "J", on=posting)
        if army_edits.posts_of(state.scenario, state.side, unit.name):
            words = (
                "It starts hidden at a ringed place, which each game draws in secret. Dummies fill the rest."
            )
            clear = partial(state.edit, army_edits.without_posts, state.side, unit.name)
            card.add(Text(words), Row([post, Button("Let the player deploy it", clear, "K")]))
            return
        fields = state.fields(self.form(card, _TAKEN), UnitEntry, item.address)
        fields.form.choice(
            "Arrives", {False: "At once", True: "Later"}, bool(unit.arrives), partial(hold_back, state, item)
        )
        if unit.arrives:
            add_arrival_lines(state, fields.part("arrives", Arrival))
        if state.scenario.rules.counters:
            # A unit with no place is the player's to hide, unless the scenario forbids it.
            settled = unit.at or unit.arrives
            starts = (
                {True: "Hidden", None: "In the open"} if settled else {None: "Either", False: "In the open"}
            )
            now = unit.hidden if unit.hidden in starts else None
            add_choice_row(card, "Starts", "H", starts, now, state.setter(*item.address, "hidden"))
        formations = {"line": "Line", "column": "Column"}
        set_formation = state.setter(*item.address, "formation", usual="line")
        add_choice_row(card, "In", "F", formations, unit.formation, set_formation)
        if unit.arrives and not unit.at:
            card.add(self.last_row())
            return
        place = [Button("Place it", partial(self._take, item), "K", on=bool(state.pen) and not posting)]
        place += [post] * (state.scenario.rules.counters and unit.hidden is not False)
        if unit.at:
            card.add(Row(self.turning()))
            place = [Button("Let the player deploy it", partial(state.set, (*item.address, "at"), None), "K")]
        card.items += [Row(place), self.last_row()]

    def _take(self, item: Selectable) -> None:
        self.state.take_pen(Pen(name_of(item, self.state.scenario), "spot", self.state.reshape, item=item))

    def _post(self, item: Selectable) -> None:
        state, name = self.state, name_of(item, self.state.scenario)

        def put(spot: Shape) -> None:
            state.edit(army_edits.with_post, state.side, name, spot.listed[0])

        state.take_pen(Pen(f"{name}, in secret", "spot", put), item)

    def _carry(self, item: Selectable) -> None:
        state = self.state
        unit: UnitEntry = item.within(state.scenario)
        if unit.arrives or army_edits.posts_of(state.scenario, state.side, unit.name):
            state.put_pen_down()
            state.pick(item)
        else:
            self._take(item)
            state.carrying = True

    def _draw_list(self, listed: range, canvas: Canvas, rect: pygame.Rect) -> None:
        state, side = self.state, self.state.shown_side
        posted = {post.unit for each in side.deployments for post in each.posts}
        for place, number in enumerate(listed):
            unit, item = side.units[number], Selectable(("sides", state.side, "units", number))
            row = pygame.Rect(
                rect.left, rect.top + place * rect.height // len(listed), rect.width, canvas.px(_ROW - 1)
            )
            if item == state.picked or row.collidepoint(canvas.mouse):
                canvas.panel(row, theme.HOVERED if item == state.picked else theme.RAISED, 5)
            draw_badge(canvas, (row.left + canvas.px(16), row.centery), state, unit)
            if unit.at:
                words, ink = ("hidden", theme.SECRET) if unit.hidden else ("placed", theme.GOLD)
            elif unit.arrives:
                words, ink = f"round {unit.arrives.round}", theme.GOLD
            elif unit.name in posted:
                words, ink = "secret places", theme.SECRET
            else:
                words, ink = "to deploy", theme.FAINT
            status = canvas.text(words, (row.right - canvas.px(6), row.centery), 11, ink, anchor="midright")
            name = f"{unit.name} × {unit.stands}" if unit.stands > 1 else unit.name
            left = row.left + canvas.px(36)
            canvas.text(
                name, (left, row.centery), 13, anchor="midleft", within=status.left - left - canvas.px(6)
            )
            canvas.zone(row, unit.name, partial(self._carry, item))

    def _draw_colours(self, canvas: Canvas, rect: pygame.Rect) -> None:
        state = self.state
        room, now = captioned(canvas, rect, "Colour", "C"), state.shown_side.colour
        paint = partial(state.set, ("sides", state.side, "colour"))
        for number, colour in enumerate(_COLOURS):
            width = room.width // len(_COLOURS)
            spot = pygame.Rect(room.left + number * width, room.top, width - canvas.px(4), room.height)
            if colour == now:
                canvas.panel(spot.inflate(canvas.px(4), canvas.px(4)), theme.TEXT, 7)
            canvas.panel(spot, colour, 5)
            canvas.zone(spot, colour, partial(paint, colour))
        canvas.keys["C"] = partial(paint, next_of(_COLOURS, now))

    def _count_dummies(self, step: int) -> None:
        state = self.state
        address, dummies = ("sides", state.side, "dummies"), state.shown_side.dummies
        if isinstance(dummies, int):
            state.set(address, max(0, dummies + step) or None)
        elif step > 0:
            state.take_pen(Pen("Dummy", "spot", self._put_dummy))
        elif dummies:
            state.set((*address, len(dummies) - 1), None)

    def _put_dummy(self, shape: Shape) -> None:
        self.state.add(("sides", self.state.side, "dummies"), shape.listed[0])
        self.state.pick(None)

    def _fix_dummies(self, fixed: bool) -> None:
        """Gives the dummies fixed places along the side's zone, or takes those places away."""
        state = self.state
        side, address = state.shown_side, ("sides", state.side, "dummies")
        if not fixed:
            state.set(address, _dummies(side) or None)
        elif isinstance(side.dummies, int):
            left, top, right, bottom = Shape("area", side.deploy).box
            shares = [(number + 1) / (side.dummies + 1) for number in range(side.dummies)]
            spread = [(share, 0.5) if right - left >= bottom - top else (0.5, share) for share in shares]
            places = tuple((left + (right - left) * x, top + (bottom - top) * y) for x, y in spread)
            state.set(address, Shape("line", places).listed)


def _dummies(side: Side) -> int:
    return side.dummies if isinstance(side.dummies, int) else len(side.dummies)
