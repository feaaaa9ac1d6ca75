"""A session for the projected table, which the whole room sees and anyone may brush against."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from battlematrix.battle.actions import Action, PieceOrder, Propose, Roll
from battlematrix.battle.game import Game
from battlematrix.battle.view import Prompt, View
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.errors import Refused
from battlematrix.interaction.battle.session import OWN_TURN, POLLS, Session
from battlematrix.interaction.battle.shared_session import is_secret_roll

Guard = Callable[[Callable[[], object]], object]
"""Takes a step, and deals with a disk that refuses it."""

_PUBLIC = (*OWN_TURN, *POLLS, "arrange", "roll", "save", "losses", "initiative", "close")
_NOT_HERE = "That cannot be done on the table. Try it on a private screen."
_CARDS = "Cards are secret, so that is done on a private screen."


def is_public(view: View, prompt: Prompt) -> bool:
    """Whether it can be answered from what everyone knows. `view` is the table's."""
    if prompt.task in ("judge", "confirm"):
        return view.case is not None
    return prompt.task in _PUBLIC and not is_secret_roll(prompt)


class TableSession(Session):
    """It has only the table's view, and acts for whichever side is asked, but never for the umpire or a bot."""

    touch = public = True

    def __init__(self, game: Game, guard: Guard, bots: Mapping[str, str]) -> None:
        super().__init__(game)
        self._guard, self.bots, self.shading = guard, bots, False
        self.sure = False
        """The input in hand follows another that asked for it, so it may do what cannot be taken back."""
        self.held_back = False
        """An action was not taken, because it must be asked for twice."""
        self._own_steps = 0
        """How many of the latest public steps were taken here."""
        self.view = game.view(TABLE)
        self.refresh()

    @property
    def acting(self) -> str | None:
        return self.floor or (self.prompt.side if self.prompt else None)

    @property
    def asked(self) -> list[Prompt]:
        """One side at a time, since the controls face one edge."""
        return [each for each in self._answerable if self.prompt and each.side == self.prompt.side]

    @property
    def arguers(self) -> list[str]:
        return list(filter(self.is_here, self.view.may_argue))

    @property
    def owner(self) -> str:
        return f"the table for {self.actor}"

    @property
    def faced(self) -> str:
        """The side whose players the controls are for."""
        seats = [self.actor, *(each.side for each in self.view.asked), *self.sides_here]
        return side_of(next(filter(self.is_here, seats), self.view.sides[0].id))

    def is_here(self, seat: str) -> bool:
        return seat not in (TABLE, UMPIRE) and side_of(seat) not in self.bots

    def step_up(self, player: str, with_cards: bool) -> None:
        if with_cards and self.view.hand_sizes.get(player):
            self.complaint = _CARDS
        else:
            self.floor = player
            self.refresh()

    def step_down(self) -> None:
        self.floor = None
        self.refresh()

    def refresh(self) -> None:
        # A secret step changes nothing here, not even which object the view is.
        if self.game.number(TABLE) != self.view.number:
            self.view, self._own_steps, self.complaint = self.game.view(TABLE), 0, ""
        asked = self._answerable
        if self.floor not in (*self.arguers, *(e.player for e in asked if e.task in ("save", "close"))):
            self.floor = None
        self.prompt = next((each for each in asked if self.floor in (None, each.player)), None)
        mine = self._own_steps and self.acting and not self.floor
        self.can_undo = bool(mine and self.game.can_undo_in_public(self.side))

    def act(self, action: Action, seat: str | None = None) -> bool:
        keyed = isinstance(action, Roll) and bool(action.faces or action.successes)
        # These can be undone, or have had a touch of their own already: on a target, or on a die.
        if self.sure or keyed or isinstance(action, PieceOrder | Propose):
            return super().act(action.but(in_public=True) if isinstance(action, PieceOrder) else action, seat)
        self.held_back = True
        return False

    def undo(self) -> bool:
        """Only a step taken here. Secret ones that were taken since then stand."""
        return self.can_undo and self._take(partial(self.game.undo_in_public, self.side), -1)

    def attempt(self, step: Callable[[], object]) -> bool:
        return self._take(step, 1)

    @property
    def _answerable(self) -> list[Prompt]:
        view = self.view
        # The computer answers a poll first, so that it does not break in while a person is deciding.
        if any(each.task in POLLS and each.side in self.bots for each in view.asked):
            return []
        asked = (each for each in view.asked if self.is_here(each.player) and is_public(view, each))
        return sorted(asked, key=lambda each: each.task == "argued")

    def _take(self, step: Callable[[], object], steps: int) -> bool:
        def quietly() -> None:
            # The reason may be the side's own secret, and the console may be showing another seat.
            with suppress(Refused):
                step()

        self._guard(quietly)
        if self.game.number(TABLE) == self.view.number:
            self.complaint = _NOT_HERE
            return False
        self.view, self.complaint, self.floor = self.game.view(TABLE), "", None
        self._own_steps += steps
        self.refresh()
        return True
