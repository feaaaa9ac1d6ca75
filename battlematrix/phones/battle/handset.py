"""One seat's page of a battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from battlematrix.battle.actions import Fire
from battlematrix.battle.board import Field
from battlematrix.battle.game import Game
from battlematrix.battle.previews.lengths import in_centimetres
from battlematrix.battle.previews.pieces import names_in, piece_near
from battlematrix.content.ruleset import Ruleset
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.phones.battle.firing import fire_the_next
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.reference import rules_sheet
from battlematrix.phones.battle.scene import Scene, heading, log_line, scenery
from battlematrix.phones.battle.seat import Seat
from battlematrix.phones.battle.surveying import Ruler
from battlematrix.phones.battle.tabs import (
    briefing_sheet,
    cards_sheet,
    offer_to_end,
    options_sheet,
    request_for_leniency,
)
from battlematrix.phones.battle.tools import Tools
from battlematrix.phones.handset.frames import Frame, as_text
from battlematrix.phones.handset.gestures import Drag, Press, Tap
from battlematrix.phones.handset.handset import STALE, Handset
from battlematrix.phones.handset.sheets import Button, Json, Sheet
from battlematrix.phones.pictures import Ground

_GROUND_PIXELS = (900, 2700)
"""A picture that comes quickly, and then a sharp one."""
_VOLLEY_PACE = 1.1


class BattleHandset(Handset):
    seat: Seat

    def __init__(self, game: Game, seat: str) -> None:
        super().__init__()
        self.seat = Seat(game, seat)
        self._tools = Tools(self.seat)
        self._scene = Scene()
        self._ground: tuple[Field, Json] | None = None
        self._rules: tuple[Ruleset, Json] | None = None
        self._say: Callable[[str], str] = str
        self._names_spared: frozenset[str] | None = None
        self._next_volley = 0.0

    def carry_on(self, now: float) -> None:
        """Fires the volleys that have been confirmed, at a pace that the table can follow."""
        if self.seat.volleys and now >= self._next_volley:
            self.frame()
            if self.seat.volleys and self.seat.may(Fire):
                self._next_volley, self._changed = now + _VOLLEY_PACE, True
                fire_the_next(self.seat)

    def start_afresh(self, complaint: str) -> None:
        self.seat.errand, self._tools = None, Tools(self.seat)
        self.stop_short(complaint)

    def stop_short(self, complaint: str) -> None:
        self.seat.volleys = []
        super().stop_short(complaint)

    def _touch(self, gesture: Press | Tap | Drag) -> None:
        seat = self.seat
        if gesture.number != seat.own_view.number:
            seat.complaint = "" if isinstance(gesture, Drag) and not gesture.done else STALE
        elif isinstance(gesture, Press):
            if press := self._controls.presses.get(gesture.id):
                press()
        elif isinstance(gesture, Tap):
            self._tools.current().tap(gesture.at, piece_near(seat.view, gesture.at, gesture.slack))
        else:
            pointed = piece_near(seat.view, gesture.at, gesture.slack)
            self._tools.current().drag(gesture.at, gesture.to, pointed, gesture.done)

    def _draw(self, serial: int) -> Frame:
        seat, view, tool, controls = self.seat, self.seat.own_view, self._tools.current(), self._controls
        sheet, marks = tool.sheet(), Marks(seat.view)
        if seat.errand is None and (offer := [*offer_to_end(seat), *request_for_leniency(seat)]):
            sheet = replace(sheet, items=[*offer, *sheet.items])
        tool.mark(marks)
        cards, playing = cards_sheet(view), seat.name != TABLE
        prompt = seat.view.prompt
        parts = {
            "state": self._state(view.number, prompt.text if prompt else "", type(tool).__name__),
            "heading": heading(view),
            "ground": self._ground_of(view.field),
            "scene": scenery(view),
            "marks": marks.as_json(),
            "play": controls.spell(sheet),
            "bar": controls.spell(Sheet("", others=self._bar()))["others"] if playing else [],
            "cards": cards and controls.spell(cards),
            "briefing": controls.spell(briefing_sheet(view)),
            "rules": self._rules_of(view.rules),
            "options": controls.spell(options_sheet(seat)) if playing else None,
        }
        self._choose_units()
        spelt = {name: as_text(self._said(part)) for name, part in parts.items()}
        log = self._log(view.log, lambda line: as_text(self._said(log_line(view, line))))
        return Frame(serial, spelt, log, self._scene.pieces(view, self._say))

    def _bar(self) -> list[Button]:
        seat = self.seat
        measuring = isinstance(seat.errand, Ruler)
        buttons = [Button("Undo", seat.undo)] if seat.view.can_undo else []
        if seat.errand is None or measuring:
            buttons.append(
                Button("Ruler", partial(seat.begin, None if measuring else Ruler(seat)), on=measuring)
            )
        if seat.acting != seat.name:
            buttons.append(Button("Back to umpiring", partial(seat.act_for, UMPIRE), on=True))
        return buttons

    def _choose_units(self) -> None:
        """A name with inches in it stays as it is."""
        names = names_in(self.seat.own_view) if self.seat.centimetres else None
        spared = None if names is None else frozenset(name for name in names if "″" in name)
        if spared != self._names_spared:
            self._say, self._names_spared, self._told = (
                str if spared is None else in_centimetres(spared),
                spared,
                (),
            )

    def _said(self, part: Any) -> Any:
        """With its lengths in the seat's units. What a box holds, or sends back, is the player's own."""
        if self._names_spared is None:
            return part
        if isinstance(part, dict) and part.get("is") == "entry":
            options = part["options"] and [(value, self._say(label)) for value, label in part["options"]]
            return part | {"label": self._say(part["label"]), "options": options}
        if isinstance(part, dict):
            return {key: self._said(each) for key, each in part.items()}
        if isinstance(part, list | tuple):
            return [*map(self._said, part)]
        return self._say(part) if isinstance(part, str) else part

    def _ground_of(self, field: Field) -> Json:
        if self._ground is None or self._ground[0] is not field:
            table, kinds = field.table, dict(field.rules.terrain)
            pictures = [self._offer(Ground(table, field.features, kinds, size)) for size in _GROUND_PIXELS]
            self._ground = (field, {"width": table.width, "depth": table.depth, "pictures": pictures})
        return self._ground[1]

    def _rules_of(self, rules: Ruleset) -> Json:
        if self._rules is None or self._rules[0] is not rules:
            self._rules = (rules, self._controls.spell(rules_sheet(rules)))
        return self._rules[1]
