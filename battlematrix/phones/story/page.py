"""One seat's page of a story."""

from battlematrix.phones.messages import Drag, Frame, Gesture, Press, Tap, as_text
from battlematrix.phones.panel_json import Controls
from battlematrix.phones.pictures import StoryGround
from battlematrix.phones.seat_page import STALE, SeatPage
from battlematrix.phones.story import tabs, view_json
from battlematrix.phones.story.asking import play_sheet
from battlematrix.phones.story.circle import Circle
from battlematrix.phones.story.seat import StorySeat
from battlematrix.story.words import asking

_GROUND_WIDTHS = (720, 1800)


class StoryPage(SeatPage):
    seat: StorySeat

    def __init__(self, circle: Circle, seat: str) -> None:
        super().__init__()
        self.seat = StorySeat(circle, seat)
        matrix = view_json.bare(self.seat.view)
        for width in _GROUND_WIDTHS:
            self._offer(StoryGround(matrix, (width, width * view_json.DEPTH // view_json.WIDTH)))
        self._to_read: tuple[int, dict[str, str]] = (-1, {})
        """As of a view's number."""
        self._countdown = circle.countdown

    def take(self, gesture: Gesture) -> None:
        self.seat.circle.touched(self.seat.name)
        super().take(gesture)

    def carry_on(self, now: float) -> None:
        before, self._countdown = self._countdown, self.seat.circle.countdown
        self._changed |= before != self._countdown

    def start_afresh(self, complaint: str) -> None:
        self.seat.start_afresh()
        self.stop_short(complaint)

    def _touch(self, gesture: Press | Tap | Drag) -> None:
        """Every step changes every seat's number, so a press goes by whether its button still stands."""
        seat = self.seat
        if isinstance(gesture, Tap):
            area = view_json.area_at(seat.view, gesture.at)
            seat.looked_at = "" if area == seat.looked_at else area
        elif isinstance(gesture, Press) and (press := self._controls.presses.get(gesture.id)):
            press()
        elif gesture.number != seat.view.number:
            stage = seat.view.stage
            beaten = stage.step == "initiative" and stage.active != seat.name
            seat.complaint = f"{seat.view.name_of(stage.active)} got there first." if beaten else STALE

    def _draw(self, serial: int) -> Frame:
        seat, view, controls = self.seat, self.seat.view, self._controls
        if self._to_read[0] != view.number:
            self._to_read = (view.number, self._reading_matter())
        state = self._state(view.number, asking(view) if seat.name in view.asked else "", seat.looked_at)
        parts = {
            "state": state | {"pointed": bool(seat.looked_at)},
            "play": controls.as_json(play_sheet(seat)),
            "bar": controls.buttons(seat.undo_buttons()),
        }
        log = self._log(view.chronicle, lambda line: as_text(view_json.log_line(view, line)))
        return Frame(serial, self._to_read[1] | {name: as_text(part) for name, part in parts.items()}, log)

    def _reading_matter(self) -> dict[str, str]:
        view, spell = self.seat.view, Controls(self._offer).as_json
        parts = {
            "heading": view_json.heading(view),
            "ground": {"width": view_json.WIDTH, "depth": view_json.DEPTH, "pictures": list(self.pictures)},
            "chart": view_json.chart(view),
            "marks": {"handles": []},
            "cast": spell(tabs.cast_sheet(view)),
            "matrix": spell(tabs.matrix_sheet(view)),
            "briefing": spell(tabs.briefing_sheet(view)),
        }
        return {name: as_text(part) for name, part in parts.items()}
