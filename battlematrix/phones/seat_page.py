"""One seat's page: gestures in, frames out. Every browser that has the seat's link shows the same frame."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from battlematrix.errors import Refused
from battlematrix.phones.messages import Drag, Enter, Frame, Gesture, Press, Tap
from battlematrix.phones.panel_json import Controls, Json
from battlematrix.phones.pictures import Subject, name_of

Line = TypeVar("Line")

STALE = "The game had moved on, so that did nothing."
_PICTURES_KEPT = 200


class PageSession(Protocol):
    complaint: str
    """Why the last thing tried could not be done."""
    steps_taken: int

    def catch_up(self) -> bool:
        """Whether there was anything new."""


class SeatPage:
    seat: PageSession

    def __init__(self) -> None:
        self.pictures: dict[str, Subject] = {}
        """The pictures that this seat has been told of, and so may ask for."""
        self._controls = Controls(self._offer)
        self._frame = Frame(0, {}, ())
        self._changed = True
        self._gestures = 0
        self._told: tuple[Any, ...] = ()

    def frame(self) -> Frame:
        """The latest frame. It is the same object until there is something new that this seat may know."""
        self._changed |= self.seat.catch_up()
        if self._changed:
            self._controls = Controls(self._offer)
            self._frame, self._changed = self._draw(self._frame.serial + 1), False
        return self._frame

    def take(self, gesture: Gesture) -> None:
        self.frame()
        self.seat.complaint, self._changed = "", True
        self._gestures += 1
        try:
            if isinstance(gesture, Enter):
                # Typing takes no action, so it need not be up to date.
                self._controls.entries.get(gesture.id, str)(gesture.text)
            else:
                self._touch(gesture)
        except Refused as refusal:
            self.seat.complaint = str(refusal)

    def carry_on(self, now: float) -> None:
        """Does whatever depends on the time."""

    def start_afresh(self, complaint: str) -> None:
        """After a fault, drops whatever was half done."""
        self.stop_short(complaint)

    def stop_short(self, complaint: str) -> None:
        """After a step that could not be saved, says so and keeps the drafts."""
        self.seat.complaint, self._changed = complaint, True

    def _touch(self, gesture: Press | Tap | Drag) -> None:
        raise NotImplementedError

    def _draw(self, serial: int) -> Frame:
        raise NotImplementedError

    def _state(self, number: int, asked: str, tool: str) -> Json:
        # With the count of gestures, the same complaint made twice is shown twice.
        complaint = {"complaint": self.seat.complaint, "gestures": self._gestures}
        return {"number": number, "asked": asked, "tool": tool, **complaint}

    def _log(self, lines: tuple[Line, ...], as_json: Callable[[Line], str]) -> tuple[str, ...]:
        """The log as JSON. Only new lines are converted."""
        kept = len(self._told) if lines[: len(self._told)] == self._told else 0
        log = (*self._frame.log[:kept], *map(as_json, lines[kept:]))
        self._told = lines
        return log

    def _offer(self, subject: Subject) -> str:
        if (name := name_of(subject)) not in self.pictures:
            # Replaced and not changed, since the server's thread reads it.
            self.pictures = dict([*self.pictures.items(), (name, subject)][-_PICTURES_KEPT:])
        return name
