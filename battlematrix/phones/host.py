"""The game's side of the server. One thread owns the game, and calls `attend` to do what phones have asked."""

import logging
import queue
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.errors import BadPhoto, SaveFailed
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.story.phone_session import PhoneGroup
from battlematrix.phones.battle.battle_page import BattlePage
from battlematrix.phones.links import Links
from battlematrix.phones.messages import Frame, Gesture
from battlematrix.phones.pictures import Subject
from battlematrix.phones.seat_page import SeatPage
from battlematrix.phones.story.page import StoryPage
from battlematrix.photo.heights import Reading
from battlematrix.story.game import StoryGame
from battlematrix.story.view import StoryView

Answer = TypeVar("Answer")

_BUDGET = 0.008
"""Seconds of requests at one go, so that the window gets its frames."""
_UNSAVED = "The computer cannot save the game, so that was not done. Its screen says what to do."
_FAULT = "Something went wrong. Nothing that was played is lost."


class Host:
    def __init__(
        self,
        game: Game | StoryGame,
        links: Links,
        wake: Callable[[], object],
        centimetres: bool = False,
        parts: Mapping[str, str] | None = None,
    ) -> None:
        """`wake` is called, from any thread, when there is something to attend to."""
        self.links = links
        self.parts = parts or {seat: seat for seat in links.tokens}
        """The seat that each link has in this game. They differ while a story's phones are in its battle."""
        self.story_phones = PhoneGroup(game) if isinstance(game, StoryGame) else None
        self.publish: Callable[[str, Frame], object] = lambda seat, frame: None
        self.on_phones: set[str] = set()
        """The seats that are played from a phone, even if it is asleep just now."""
        self.unsaved: SaveFailed | None = None
        """Set when the disk refuses a phone's step, for the owner to report and clear."""
        self._game, self._wake, self._centimetres = game, wake, centimetres
        self._pages: dict[str, SeatPage] = {}
        self._published: dict[str, Frame] = {}
        self._requests: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._broken: dict[str, int] = {}

    def attend(self, now: float) -> None:
        deadline = time.monotonic() + _BUDGET
        while not self._requests.empty() and time.monotonic() < deadline:
            work, answer = self._requests.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(work())
                except Exception as error:
                    answer.set_exception(error)
        try:
            if self.story_phones:
                self.story_phones.keep_time(now)
        except SaveFailed as error:
            self.unsaved = error
        for seat in self.on_phones.intersection(self._pages):
            self._safely(seat, partial(self._pages[seat].carry_on, now))
        # Only now, since one seat's volley is news to the others.
        for seat in self._pages:
            self._show(seat)
        self.links.follow_the_game()
        self._game.save_drafts(now)
        if not self._requests.empty():
            self._wake()

    @property
    def someone_is_arguing(self) -> bool:
        """Whether a player has broken into a battle to write an argument."""
        return any(session.floor for session in self.battle_sessions)

    @property
    def battle_sessions(self) -> list[Session]:
        return [page.seat for page in self._pages.values() if isinstance(page, BattlePage)]

    def take_back(self, seat: str) -> None:
        """Lets the window play the seat, until the phone next takes a step."""
        self.on_phones.discard(seat)

    def join(self, seat: str) -> Future[None]:
        return self._ask(lambda: self._join(seat))

    def take(self, seat: str, gesture: Gesture) -> Future[int]:
        """Gives the serial of the frame that shows what came of it."""
        return self._ask(lambda: self._take(seat, gesture))

    def send_photo(self, seat: str, photo: bytes) -> Future[Future[Reading]]:
        """Begins to read it, in another process. It fails with BadPhoto if there is no use for one."""
        return self._ask(lambda: self._battle_page(seat).send_photo(photo))

    def receive_photo(self, seat: str, reading: Future[Reading]) -> Future[str]:
        """Gives the complaint, if there is one."""

        def receive() -> str:
            self._safely(seat, partial(self._battle_page(seat).receive_photo, reading))
            return self._pages[seat].seat.complaint

        return self._ask(receive)

    def view(self, seat: str) -> Future[View | StoryView]:
        return self._ask(lambda: self._game.view(self.parts[seat]))

    def picture(self, seat: str, name: str) -> Subject | None:
        return self._pages[seat].pictures.get(name) if seat in self._pages else None

    def _ask(self, work: Callable[[], Answer]) -> Future[Answer]:
        answer: Future[Answer] = Future()
        self._requests.put((work, answer))
        self._wake()
        return answer

    def _join(self, seat: str) -> None:
        if seat not in self._pages:
            self._pages[seat] = self._page_for(self.parts[seat])
            self.on_phones.add(seat)
        self._show(seat)

    def _battle_page(self, seat: str) -> BattlePage:
        self._join(seat)
        if not isinstance(page := self._pages[seat], BattlePage):
            raise BadPhoto("A story has no table to read.")
        return page

    def _page_for(self, seat: str) -> SeatPage:
        if self.story_phones:
            return StoryPage(self.story_phones, seat)
        assert isinstance(self._game, Game)
        page = BattlePage(self._game, seat)
        page.seat.centimetres = self._centimetres
        return page

    def _take(self, seat: str, gesture: Gesture) -> int:
        self._join(seat)
        page = self._pages[seat]
        steps = page.seat.steps_taken
        self._safely(seat, lambda: page.take(gesture))
        if page.seat.steps_taken != steps:
            self.on_phones.add(seat)
        self._show(seat)
        return self._published[seat].serial if seat in self._published else 0

    def _show(self, seat: str) -> None:
        def show() -> None:
            if (frame := self._pages[seat].frame()) is not self._published.get(seat):
                self._published[seat] = frame
                self.publish(seat, frame)

        # A view that cannot be drawn even afresh is left until the game moves on.
        number = self._game.number(self.parts[seat])
        if self._broken.get(seat) != number and not (self._safely(seat, show) or self._safely(seat, show)):
            self._broken[seat] = number

    def _safely(self, seat: str, work: Callable[[], object]) -> bool:
        """Whether the work was done. A fault on one phone must not end everyone's game."""
        try:
            work()
        except SaveFailed as error:
            self.unsaved = error
            self._pages[seat].stop_short(_UNSAVED)
        except Exception:
            logging.getLogger(__name__).exception("A phone's page failed, and starts afresh.")
            self._pages[seat].start_afresh(_FAULT)
        else:
            return True
        return False
