"""The tool for a side's turn, and for arranging troops that have been revealed."""

import math
from collections.abc import Collection
from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.actions import Move
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.moving.pace import inches_left, must_roll, pace_causes
from battlematrix.battle.pieces import Piece, Unit, player_of, troops_of
from battlematrix.battle.words import because, count, inches, inches_down
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sight_shading import SightShading, draw_ranges
from battlematrix.drawing.table.sketch import Sketch, Tag
from battlematrix.ui.console.arguing.hand import hand_picture
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.panels.news import notes_for
from battlematrix.ui.console.placements import describe_piece
from battlematrix.ui.console.tool import Drag, Tool
from battlematrix.ui.console.turn.firing import volley_facts
from battlematrix.ui.console.turn.gunner import Gunner
from battlematrix.ui.console.turn.mover import Mover
from battlematrix.ui.console.turn.orders import order_buttons
from battlematrix.ui.console.turn.selection import Selection
from battlematrix.ui.console.turn.turn_buttons import step_buttons
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Row, Text

_SHOW_FIRST = "Press Space to show your secrets before you give a counter orders."


class Commanding(Tool):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._selection = Selection(desk)
        self._mover = Mover(desk, self._selection)
        self._gunner = Gunner(desk, self._selection)
        self._shade = SightShading()
        self.view_changed()

    def view_changed(self) -> None:
        self._gunner.reset()
        if self._selection.prompt.task == "arrange" and not self._selection.ours:
            self._selection.pick(next(filter(self._selection.obeys, self.desk.view.units), None))

    def prepare(self) -> None:
        if self._mover.draft:
            self._mover.work_out()
        elif self._selection.prompt.task == "shoot":
            self._gunner.work_out()

    def card(self) -> Card:
        selection, gunner, mover = self._selection, self._gunner, self._mover
        if mover.draft:
            return mover.card(mover.draft)
        if gunner.proposal:
            return gunner.proposal_card(gunner.proposal)
        volley = gunner.volley
        if volley and gunner.target:
            return gunner.target_card(volley)
        keys: dict[str, Command] = {"Tab": partial(self._cycle, 1), "Shift+Tab": partial(self._cycle, -1)}
        items = step_buttons(self.desk, selection, gunner, keys)
        if self.desk.sitting.may(actions.Fire):
            keys |= {"T": gunner.next_target, "F": gunner.propose}
        if selection.ours and self.desk.sitting.may(Move):
            keys |= mover.keys()
        buttons = self._orders()
        if volley:
            keys |= {button.key: button.press for button in buttons} | gunner.tape_keys(volley)
            items += [
                Text(f"{volley.unit.name} at {volley.target.name}", theme.TEXT, bold=True),
                *volley_facts(volley),
            ]
        else:
            items += [*self._about_selection(), Row(buttons)] if selection.pieces else self._at_rest()
        return Card(self._title(), items, keys)

    def advice(self) -> str:
        if self._mover.draft:
            drill = {button.key for button in self._mover.drill_buttons()}
            wheel, form = "Q and E wheel. " * ("Q" in drill), "L and C change formation. " * ("L" in drill)
            return f"W adds a waypoint. {wheel}{form}Esc cancels."
        if self._selection.prompt.task == "arrange":
            shift = inches(self.desk.view.rules.distances.shift)
            return f"Their owner may turn them, change their formation and drag each stand up to {shift}."
        if self._gunner.proposal:
            return "Each line gives the chance of a kill. Enter fires them all, one after another."
        if self._gunner.target:
            return "Measured it with a tape? Type the range. C changes the cover."
        if self._selection.prompt.task == "shoot":
            return "Click a unit, point at an enemy for the odds, and click to fire. F lets everyone fire."
        if self._selection.prompt.task == "argued":
            return "This turn's argument has been made."
        if self._mover.by_stand:
            return "Loose order: each drag moves one stand. Press O again to move whole units."
        boxing = "Shift+drag" if self.desk.camera.zoomed else "Drag"
        return f"Drag a piece to move it. {boxing} on open ground to select several."

    def needs(self) -> tuple[Need, ...]:
        volley = None if self._mover.draft else self._gunner.volley
        return tuple(shot.hit for shot in volley.shots) if volley else ()

    def click(self, point: Point) -> None:
        selection, desk = self._selection, self.desk
        piece, stand = desk.piece_at(point) or (None, None)
        if draft := self._mover.draft:
            # For a move begun with keys or buttons, one click shows where it would end and a second makes it.
            if piece in draft.pieces or math.dist(point, draft.to) < 0.5:
                self._mover.commit()
            else:
                draft.to = point
            return
        enemy = piece is not None and piece.side != selection.prompt.side
        armed = len(selection.ours) == 1 and troops_of(selection.ours[0]) and desk.sitting.may(actions.Fire)
        if piece and enemy and armed and (selection.firer or selection.prompt.task == "shoot"):
            self._gunner.click(piece)
            return
        self._gunner.reset()
        if piece and desk.shift and selection.obeys(piece):
            selection.toggle(piece)
        else:
            selection.pick(piece, stand)

    def grab(self, point: Point) -> Drag | None:
        selection, desk = self._selection, self.desk
        if knob := self._mover.grab_knob(point):
            return knob
        piece, stand = desk.piece_at(point) or (None, None)
        if piece is None:
            return None
        if not selection.obeys(piece):
            desk.complaint = self._why_not(piece)
            return Drag(lambda _: None, lambda _: None)
        if piece.id not in selection.ids or not desk.sitting.may(Move):
            if selection.ids != [piece.id]:
                self._gunner.reset()
            selection.pick(piece)
        selection.stand = stand
        if desk.sitting.may(Move):
            self._gunner.reset()
            return self._mover.grab(point, piece) or Drag(lambda _: None, lambda _: None)
        return self._gunner.grab(point, stand or next((u.stands[0].number for u in selection.firers), 0))

    def box(self, one: Point, other: Point) -> None:
        self.cancel_orders()
        self._selection.take_box(one, other, adding=self.desk.shift and not self.desk.camera.zoomed)

    def right_click(self) -> None:
        if draft := self._mover.draft:
            draft.add_waypoint()

    def cancel_orders(self) -> bool:
        busy = bool(self._mover.draft or self._gunner.target or self._gunner.proposal)
        self._mover.drop_draft()
        self._gunner.reset()
        return busy

    def cancel(self) -> bool:
        if self.cancel_orders():
            return True
        selected = bool(self._selection.pieces)
        self._selection.pick(None)
        return selected

    def lifted(self) -> Collection[str]:
        draft = self._mover.draft
        return [piece.id for piece in draft.pieces] if draft else ()

    def draw_under(self, sketch: Sketch) -> None:
        pieces = self._selection.pieces
        if len(pieces) == 1 and not self._gunner.proposal:
            draft = self._mover.draft
            piece = draft.shown.courses[0].after if draft and draft.shown.courses else pieces[0]
            if self.desk.shading:
                self._shade.draw(sketch, piece, in_motion=draft is not None)
            draw_ranges(sketch, piece)

    def draw_over(self, sketch: Sketch) -> None:
        if haul := self._mover.haul:
            haul.draw(sketch)
            # Until the pause has come.
            sketch.canvas.moving = True
            return
        if draft := self._mover.draft:
            draft.draw(sketch, self.desk.app.settings.beside_table)
            return
        selection = self._selection
        for piece in selection.pieces:
            sketch.outline(piece.bases)
            if self._mover.by_stand and isinstance(piece, Unit):
                for stand in piece.stands:
                    if stand.number == selection.stand:
                        sketch.knob(stand.centre, radius=3)
        view = sketch.view
        if (
            self.desk.sitting.may(Move)
            and selection.prompt.task != "arrange"
            and view.rules.movement == "variable"
        ):
            for piece in filter(selection.obeys, view.pieces):
                if not must_roll(view.rules, piece) and (left := inches_left(view, piece)) > 0.05:
                    sketch.tags.insert(
                        0, Tag(inches_down(left), sketch.around(piece), theme.INK, theme.GOLD, 9)
                    )
        self._mover.draw_knob(sketch)
        self._gunner.draw(sketch)

    def _title(self) -> str:
        """The players of a side who are all asked the same thing share the mouse."""
        prompt, view = self._selection.prompt, self.desk.view
        alike = [
            each for each in self.desk.sitting.asked if (each.side, each.task) == (prompt.side, prompt.task)
        ]
        return prompt.text.replace(view.name_of(prompt.player), view.name_of(prompt.side), len(alike) > 1)

    def _at_rest(self) -> list[Item]:
        """With nothing selected: the player's hand, any notes, and in their first turn their briefing."""
        view, side = self.desk.view, self._selection.prompt.side
        items: list[Item] = []
        opening = view.round == 1 and view.turn and not view.turn.moved and view.turn.step != "shoot"
        if opening and not self.desk.sitting.umpiring:
            items.append(Text(view.briefings.get(side, ""), theme.SECRET, 12))
        items += [Text(note, theme.SECRET, 12) for note in notes_for(view, side)]
        hands = self.desk.sitting.own_view.hands.values()
        items += [hand_picture(view.rules, hand, widest=64) for hand in hands if hand]
        items += [] if view.pack is None else [Fact("Cards left in the pack", str(view.pack), theme.DIM)]
        if self.desk.sitting.counters_unseen and self._selection.prompt.task != "argued":
            items.append(Text(_SHOW_FIRST, theme.WARNING, 12))
        return items

    def _about_selection(self) -> list[Item]:
        view, selection = self.desk.view, self._selection
        pieces = selection.pieces
        if len(pieces) != 1:
            items: list[Item] = [Text(f"{len(pieces)} pieces are selected.", theme.TEXT)] if pieces else []
        else:
            items = describe_piece(self.desk, pieces[0])
            if pieces[0].side == selection.prompt.side and not selection.obeys(pieces[0]):
                items.append(Text(self._why_not(pieces[0])))
        ours = selection.ours
        if ours and self.desk.sitting.may(Move) and selection.prompt.task != "arrange":
            if not any(must_roll(view.rules, piece) for piece in ours):
                items.append(
                    Fact("May still move", inches_down(min(inches_left(view, piece) for piece in ours)))
                )
                items.append(Text(because(pace_causes(view, ours[0])).strip(), theme.GOLD, 12))
        elif len(ours) == 1 and selection.prompt.task == "shoot" and troops_of(ours[0]):
            targets = count(len(selection.volleys), "target").capitalize()
            items.append(
                Text(f"{targets} in range and sight." if selection.firer else "Nothing left to fire.")
            )
        return items

    def _orders(self) -> list[Button]:
        desk, selection = self.desk, self._selection
        buttons = self._mover.drill_buttons() if desk.sitting.may(Move) else []
        buttons += order_buttons(desk, selection)
        if selection.volleys and selection.prompt.task == "shoot":
            buttons.append(Button("Pick a target", self._gunner.next_target, "T"))
        return buttons

    def _cycle(self, step: int) -> None:
        self._selection.cycle(step, self._mover.by_stand)

    def _why_not(self, piece: Piece) -> str:
        prompt = self._selection.prompt
        if piece.side != prompt.side:
            return f"{piece.name} belongs to {self.desk.view.side(piece.side).name}."
        if prompt.task == "arrange":
            return "Only troops that have just been revealed can be arranged."
        if player := player_of(piece):
            return f"{self.desk.view.name_of(player)} commands {piece.name}."
        return _SHOW_FIRST
