"""One seat's page of a battle: its gestures go to the seat's controller, and what that shows becomes a frame."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import Any

from battlematrix.battle.board import Field
from battlematrix.battle.game import Game
from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.battle.previews.piece_descriptions import names_in
from battlematrix.battle.previews.sight_and_range import measured
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle import tool
from battlematrix.interaction.battle.briefing_and_notes import briefing_items, cards_panel, effects_in_force
from battlematrix.interaction.battle.controller import Controller
from battlematrix.interaction.battle.fire_all import volley_queue
from battlematrix.interaction.battle.game_options import ending_button, play_options
from battlematrix.interaction.battle.phone_session import PhoneSession
from battlematrix.interaction.battle.photos.requests import photo_button, receive_photo, send_photo
from battlematrix.interaction.battle.session import Pointer
from battlematrix.interaction.battle.umpire_dialogs import ask_how_far_back
from battlematrix.interaction.panels import Button, Heading, Item, Panel, Row
from battlematrix.phones.battle.rules_tab import rules_panel
from battlematrix.phones.battle.view_json import OverlayWriter, Scene, heading, log_line, scenery
from battlematrix.phones.messages import Drag, Frame, Press, Tap, as_text
from battlematrix.phones.panel_json import Json
from battlematrix.phones.pictures import Ground
from battlematrix.phones.seat_page import STALE, SeatPage
from battlematrix.photo.heights import Reading
from battlematrix.progress import report
from battlematrix.remarks import Remark

_GROUND_PIXELS = (900, 2700)
"""A picture that comes quickly, and then a sharp one."""

_DRAWING = "Drawing a phone's page"


class BattlePage(SeatPage):
    seat: PhoneSession

    def __init__(self, game: Game, seat: str) -> None:
        super().__init__()
        self.seat = PhoneSession(game, seat)
        self._controller = Controller(self.seat)
        self._drag: tuple[Point, tool.Tool, tool.Drag] | None = None
        self._scene, self._overlays = Scene(), OverlayWriter()
        self._ground: tuple[Field, Json] | None = None
        self._rules: tuple[Ruleset, Json] | None = None
        self._say: Callable[[str], str] = str
        self._names_spared: frozenset[str] | None = None

    def carry_on(self, now: float) -> None:
        self.seat.now = now
        self._changed |= self.seat.catch_up()
        self._changed |= self._controller.tick()

    def send_photo(self, photo: bytes) -> Future[Reading]:
        """Raises BadPhoto."""
        self.frame()
        self._changed = True
        return send_photo(self.seat, photo)

    def receive_photo(self, reading: Future[Reading]) -> None:
        self.frame()
        self._changed = True
        receive_photo(self.seat, reading)

    def start_afresh(self, complaint: str) -> None:
        self.seat.drop_everything()
        self._controller, self._drag = Controller(self.seat), None
        self.stop_short(complaint)

    def stop_short(self, complaint: str) -> None:
        volley_queue(self.seat).clear()
        super().stop_short(complaint)

    def _touch(self, gesture: Press | Tap | Drag) -> None:
        session, controller, held, self._drag = self.seat, self._controller, self._drag, None
        if gesture.number != session.view.number:
            session.complaint = "" if isinstance(gesture, Drag) and not gesture.done else STALE
            self._drag = held
        elif isinstance(gesture, Press):
            if press := self._controls.presses.get(gesture.id):
                press()
        elif session.dialog is None:
            session.pointer = Pointer(gesture.slack)
            if isinstance(gesture, Tap):
                controller.point(gesture.at)
                return
            if held is None or held[:2] != (gesture.at, controller.tool):
                held = (gesture.at, controller.tool, controller.grab(gesture.at) or tool.Drag())
            held[2].move(gesture.to)
            if gesture.done:
                held[2].drop(gesture.to)
            else:
                self._drag = held

    def _draw(self, serial: int) -> Frame:
        session, view, controls, controller = self.seat, self.seat.view, self._controls, self._controller
        report(_DRAWING, 0)
        panel, cards, playing = self._play_panel(), cards_panel(view), session.seat != TABLE
        report(_DRAWING, 0.3)
        showing = panel.title if session.dialog or controller.ruler.out else type(controller.tool).__name__
        effects = effects_in_force(view)
        briefing = [*briefing_items(view), *[Heading("Effects in force")] * bool(effects), *effects]
        parts = {
            "state": self._state(view.number, session.prompt.text if session.prompt else "", showing),
            "heading": heading(view),
            "ground": self._ground_of(view.field),
            "scene": scenery(view),
            "marks": self._overlays.as_json(view, controller.overlay()),
            "play": controls.as_json(panel),
            "bar": controls.buttons(self._bar() if playing else []),
            "cards": cards and controls.as_json(cards),
            "briefing": controls.as_json(Panel(view.name, briefing, tall=True)),
            "rules": self._rules_of(view.rules),
            "options": controls.as_json(self._options_panel()) if playing else None,
        }
        report(_DRAWING, 0.7)
        self._choose_units()
        texts = {name: as_text(self._said(part)) for name, part in parts.items()}
        log = self._log(view.log, lambda line: as_text(self._said(log_line(view, line))))
        return Frame(serial, texts, log, self._scene.pieces(view, self._say))

    def _play_panel(self) -> Panel:
        controller, ruler = self._controller, self._controller.ruler
        if dialog := self.seat.dialog:
            return dialog.panel()
        if ruler.out:
            reading = Remark(measured(self.seat.view, *ruler.ends)[0] if ruler.ends else "", "gold", big=True)
            advice = "Drag to measure. Two fingers move the map."
            return Panel("Ruler", [reading], Button("Put it away", ruler.toggle), advice=advice)
        panel = controller.panel()
        if controller.hint:
            return replace(panel, items=[*panel.items, Remark(controller.hint.text, "gold")])
        return panel

    def _options_panel(self) -> Panel:
        session = self.seat
        shows = [
            tool.switch("Centimetres", session, "centimetres"),
            tool.switch("Dead ground", session, "shading"),
        ]
        items: list[Item] = [Row(shows, "Show")]
        if not session.view.over:
            ending = ending_button(session)
            items += [*play_options(session), Row([ending] * ending.enabled, "The end")]
        return Panel("Options", items, tall=True)

    def _bar(self) -> list[Button]:
        session, ruler = self.seat, self._controller.ruler
        own = not session.umpiring or (session.known is not session.view and session.known.can_undo)
        undo = Button("Undo", session.undo if own else partial(ask_how_far_back, session))
        back = Button("Back to umpiring", partial(session.stand_in_for, None), on=True)
        return [
            *[undo] * session.can_undo,
            *photo_button(session),
            Button("Ruler", ruler.toggle, on=ruler.out),
            *[back] * bool(session.standing_in_for),
        ]

    def _choose_units(self) -> None:
        """A name with inches in it stays as it is."""
        names = names_in(self.seat.view) if self.seat.centimetres else None
        spared = None if names is None else frozenset(name for name in names if "″" in name)
        if spared != self._names_spared:
            self._say = str if spared is None else in_centimetres(spared)
            self._names_spared, self._told = spared, ()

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
            self._rules = (rules, self._controls.as_json(rules_panel(rules)))
        return self._rules[1]
