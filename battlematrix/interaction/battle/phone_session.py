"""A session for a screen that belongs to one seat, so that nothing on it need be hidden."""

from battlematrix.battle.actions import Action, Argue
from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap
from battlematrix.interaction.battle.session import OWN_TURN, Floor, Session

_ARGUED_THROUGH = (*OWN_TURN, "last-call", "save", "close")
"""Any other question comes before an argument that is being written."""


class PhoneSession(Session):
    handheld = touch = solo = True

    def __init__(self, game: Game, seat: str) -> None:
        super().__init__(game)
        self.seat = seat
        """Whose link it is."""
        self.umpiring = seat == UMPIRE
        self.standing_in_for: str | None = None
        """The player that the umpire acts for, whenever the umpire is not being asked."""
        self.refresh()

    @property
    def acting(self) -> str | None:
        return None if self.seat == TABLE else self._known.seat

    @property
    def known(self) -> View:
        return self._known

    @property
    def arguers(self) -> list[str]:
        return [player for player in self.view.may_argue if seats_overlap(self._known.seat, player)]

    def is_here(self, seat: str) -> bool:
        return self.umpiring or seats_overlap(self.seat, seat)

    def stand_in_for(self, player: str | None) -> None:
        assert self.umpiring, "only the umpire acts for others"
        self.standing_in_for, self.errand = player, ""
        self.refresh()

    def step_up(self, player: str, with_cards: bool) -> None:
        self._floor().player = player
        self.refresh()

    def step_down(self) -> None:
        self._floor().player = ""
        self.refresh()

    def catch_up(self) -> bool:
        """Whether there was anything new."""
        if self.view.number == self.game.number(self.seat):
            return False
        self.complaint = ""
        self.refresh()
        return True

    def refresh(self) -> None:
        self.view = self._known = view = self.game.view(self.seat)
        if self.standing_in_for and view.prompt is None:
            self._known = self.game.view(self.standing_in_for)
        self.prompt, self.can_undo = self._known.prompt, view.can_undo
        free = self.prompt is None or self.prompt.task in _ARGUED_THROUGH
        self.floor = (self._floor().player or None) if free else None

    def _floor(self) -> Floor:
        prompt = self.prompt
        question = (prompt.task, prompt.unit) if prompt and prompt.task in ("save", "close") else None
        return self.draft(Floor, self.view.round, question)

    def _send(self, action: Action, seat: str) -> None:
        assert self.is_here(seat), "a phone acts only for its own seat"
        floor = self._floor()
        super()._send(action, seat)
        if isinstance(action, Argue):
            floor.player = ""
