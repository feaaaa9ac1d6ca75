"""One seat's page of a story: its gestures go to the seat's session, whose panels become a frame."""

from battlematrix.interaction.story import reference_panels
from battlematrix.interaction.story.phone_session import PhoneGroup, PhoneSession
from battlematrix.interaction.story.play_panel import phone_panel, undo_buttons
from battlematrix.phones.messages import Drag, Frame, Gesture, Press, Tap, as_text
from battlematrix.phones.panel_json import Controls
from battlematrix.phones.pictures import StoryGround
from battlematrix.phones.seat_page import STALE, SeatPage
from battlematrix.phones.story import view_json
from battlematrix.story.words import asking

_GROUND_WIDTHS = (720, 1800)


class StoryPage(SeatPage):
    seat: PhoneSession

    def __init__(self, group: PhoneGroup, seat: str) -> None:
        super().__init__()
        self.seat = PhoneSession(group, seat)
        matrix = view_json.fixed_parts(self.seat.view)
        for width in _GROUND_WIDTHS:
            self._offer(StoryGround(matrix, (width, width * view_json.DEPTH // view_json.WIDTH)))
        self._parts_of_view: tuple[int, dict[str, str]] = (-1, {})
        """As of a view's number."""
        self._countdown = group.game.seconds_left

    def take(self, gesture: Gesture) -> None:
        self.seat.group.touched(self.seat.seat)
        super().take(gesture)

    def carry_on(self, now: float) -> None:
        before, self._countdown = self._countdown, self.seat.game.seconds_left
        self._changed |= before != self._countdown

    def start_afresh(self, complaint: str) -> None:
        self.seat.game.drafts.drop_all(self.seat.seat)
        self.stop_short(complaint)

    def _touch(self, gesture: Press | Tap | Drag) -> None:
        """Every step changes every seat's number, so a press goes by whether its button still stands."""
        seat = self.seat
        if isinstance(gesture, Tap):
            area = view_json.area_at(seat.view, gesture.at)
            seat.area = "" if area == seat.area else area
        elif isinstance(gesture, Press) and (press := self._controls.presses.get(gesture.id)):
            press()
        elif gesture.number != seat.view.number:
            stage = seat.view.stage
            beaten = stage.step == "initiative" and stage.active != seat.seat
            seat.complaint = f"{seat.view.name_of(stage.active)} got there first." if beaten else STALE

    def _draw(self, serial: int) -> Frame:
        seat, view, controls = self.seat, self.seat.view, self._controls
        if self._parts_of_view[0] != view.number:
            self._parts_of_view = (view.number, self._view_parts())
        state = self._state(view.number, asking(view) if seat.seat in view.asked else "", seat.area)
        parts = {
            "state": state | {"pointed": bool(seat.area)},
            "play": controls.as_json(phone_panel(seat)),
            "bar": controls.buttons(undo_buttons(seat)),
        }
        log = self._log(view.chronicle, lambda line: as_text(view_json.log_line(view, line)))
        texts = {name: as_text(part) for name, part in parts.items()}
        return Frame(serial, self._parts_of_view[1] | texts, log)

    def _view_parts(self) -> dict[str, str]:
        view, as_json = self.seat.view, Controls(self._offer).as_json
        parts = {
            "heading": view_json.heading(view),
            "ground": {"width": view_json.WIDTH, "depth": view_json.DEPTH, "pictures": list(self.pictures)},
            "chart": view_json.chart(view),
            "marks": {"handles": []},
            "cast": as_json(reference_panels.cast_panel(view)),
            "matrix": as_json(reference_panels.matrix_panel(view)),
            "briefing": as_json(reference_panels.briefing_panel(view)),
        }
        return {name: as_text(part) for name, part in parts.items()}
