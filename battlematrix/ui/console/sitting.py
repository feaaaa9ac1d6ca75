"""Who is at the computer, and so which view may be on screen."""

from collections.abc import Mapping

from battlematrix.battle.actions import Action, AgreeToEnd
from battlematrix.battle.game import Game
from battlematrix.battle.view import Prompt, View
from battlematrix.engine.seats import TABLE, UMPIRE, same_hands, side_of
from battlematrix.errors import Refused

OWN_TURN = ("spot", "move", "shoot", "argued")
POLLS = ("last-call", "cards")
"""Asked of everyone at once, and answered in the open unless someone wants their cards."""


class Sitting:
    """A side's secrets show only after it asks for them, and go the moment anyone else is asked anything."""

    def __init__(self, game: Game, bots: Mapping[str, str]) -> None:
        self.game = game
        self.bots = dict(bots)
        """The sides that the computer plays, with its level."""
        self.away: set[str] = set()
        """Players, or the umpire, who have screens of their own. After changing it, call `refresh`."""
        self.view: View = game.view(TABLE)
        """The only thing that may be drawn."""
        self.prompt: Prompt | None = None
        """What a person is being asked."""
        self.floor: str | None = None
        """A player who has stepped up to argue or to change cards."""
        self.shown: str | None = None
        """The side whose secrets are on screen, or the umpire."""
        self.curtain = False
        """The computer is being handed over, and nothing can be done until someone says they have it."""
        self.umpiring = False
        """The umpire has the computer until they hide it, and acts for whoever is asked."""
        self.eyes = UMPIRE
        """The seat whose view the umpire is looking at."""
        self.can_undo = False
        people = [side for side in self.view.sides if side.id not in self.bots]
        self.solo = len(people) == 1 and not self.view.umpired
        """There is nobody to keep secrets from but the computer, so no curtain."""
        self.shown = people[0].id if self.solo else None
        self._umpire_called = self.view.umpired
        self._turn_handed: tuple[int, str] | None = None
        self._number = 0
        self._own: View | None = None
        self._own_undo = False
        self._done_in_public = 0
        self.refresh()

    @property
    def seat(self) -> str | None:
        """Who is acting. The players of a side share the mouse, so they act as the side, unless one is away."""
        if self.floor or self.prompt is None:
            return self.floor
        parted = any(side_of(player) == self.prompt.side for player in self.away)
        return self.prompt.player if parted else self.prompt.side

    @property
    def awaited(self) -> str | None:
        """For whom the curtain is down."""
        return (UMPIRE if self._umpire_called else self.seat) if self.curtain else None

    @property
    def own_view(self) -> View:
        """What the acting side knows, so that the umpire's knowledge never makes a choice for it."""
        return self._own if self._own and self.umpiring else self.view

    @property
    def looking_on(self) -> bool:
        """The umpire is looking through the eyes of someone who is not being asked."""
        return self.umpiring and self.eyes != UMPIRE and self.seat is None

    @property
    def counters_unseen(self) -> bool:
        """The side that is asked has counters, and what is under them is not on screen."""
        return not self.shown and self.prompt is not None and self.view.has_counters(self.prompt.side)

    @property
    def rolling_to_spot(self) -> bool:
        return self.prompt is not None and self.prompt.task == "roll" and "to spot" in self.prompt.text

    @property
    def waiting_for_bot(self) -> bool:
        return self.floor is None and any(prompt.side in self.bots for prompt in self.view.asked)

    @property
    def asked(self) -> list[Prompt]:
        # The computer answers a poll first, so that it does not break in while a person is deciding.
        if any(prompt.task in POLLS and prompt.side in self.bots for prompt in self.view.asked):
            return []
        return [prompt for prompt in self.view.asked if self._may_act(prompt.player)]

    @property
    def arguers(self) -> list[str]:
        return [player for player in self.view.may_argue if self._may_act(player)]

    @property
    def sides_here(self) -> list[str]:
        return [side.id for side in self.view.sides if any(map(self.is_here, side.seats))]

    def is_here(self, player: str) -> bool:
        return side_of(player) not in self.bots and player not in self.away

    def may(self, action: type[Action]) -> bool:
        asked = self.prompt is not None and action.__name__ in self.prompt.actions
        return asked and not self.curtain and self.floor is None

    def show_secrets(self) -> None:
        if self._umpire_called:
            self.umpiring, self._umpire_called = True, False
        elif self.seat:
            self.shown, self.curtain = side_of(self.seat), False
        self.refresh()

    def hide_secrets(self) -> None:
        if self.umpiring or self._umpire_called:
            self.floor = self._turn_handed = None
        self.umpiring = self._umpire_called = False
        self.shown, self.curtain, self._done_in_public = None, False, 0
        self.refresh()

    def call_umpire(self) -> None:
        self.hide_secrets()
        self.floor, self.eyes, self._umpire_called = None, UMPIRE, self.view.umpired
        self.refresh()

    def look_through(self, seat: str) -> None:
        self.eyes, self.floor = seat, None
        self.refresh()

    def take_floor(self, player: str, with_cards: bool) -> None:
        """A hand is shown only behind the curtain, even from the player's own side."""
        self.floor = player
        self._turn_handed = None if self.curtain else self._turn_handed
        unseen = self.view.hand_sizes.get(player) and player not in self.view.hands
        if with_cards and unseen and not self.umpiring:
            self.shown, self.curtain = None, True
        else:
            self.curtain = False
        self.refresh()

    def drop_curtain(self) -> None:
        """For a player who has the floor in the open, and wants their secrets."""
        self.curtain = self.floor is not None
        self.refresh()

    def leave_floor(self) -> None:
        self.floor, self.curtain = None, False
        self.refresh()

    def act(self, action: Action, seat: str | None = None) -> None:
        """`seat` is for someone who answers from public facts without taking the computer over."""
        if seat is None and (self.seat is None or self.curtain):
            raise Refused("It is not your go.")
        self.game.act(
            seat or self.seat or TABLE, action, self.game.view(seat).number if seat else self._number
        )
        self._done_in_public += 1
        self.floor = None
        self.refresh()

    def undo(self) -> None:
        if self.umpiring and not self._own_undo:
            self.rewind()
            return
        if self.seat in (None, UMPIRE) or self.curtain or self.floor:
            raise Refused("There is nothing to take back just now.")
        # The game's own refusal could tell an onlooker that there was a secret step.
        if self.shown is None and not self._done_in_public:
            raise Refused("There is nothing to take back while secrets are hidden.")
        self.game.undo(self.seat or TABLE)
        self._done_in_public = max(0, self._done_in_public - 1)
        self.refresh()

    def rewind(self, whole_turn: bool = False) -> None:
        """The umpire takes back the last action, or all of them back to the end of the turn before."""

        def turn_of(view: View) -> object:
            return (view.round, view.turn and view.turn.side)

        began = turn_of(self.view)
        try:
            view = self.game.undo(UMPIRE)
            while whole_turn and view.can_undo and turn_of(view) == began:
                view = self.game.undo(UMPIRE)
        finally:
            self.floor = None
            self.refresh()

    def end_by_agreement(self) -> None:
        """One yes speaks for the computer and all who sit at it. A side on phones answers there."""
        for seat in [UMPIRE] if self.umpiring else [*self.sides_here, *self.bots]:
            if seat not in (table := self.game.view(TABLE)).offers_to_end and not table.score:
                self.game.act(seat, AgreeToEnd(), self.game.number(seat))
        self.floor = None
        self.refresh()

    def notice_changes(self) -> None:
        """Those made from anywhere but this sitting."""
        if self._steps_seen != self.game.number(UMPIRE):
            before = self.view
            self.refresh()
            # A new view cuts short whatever is fading or gliding, which would give a secret step away.
            if (self.view.seat, self.view.number) == (before.seat, before.number):
                self.view = before

    def refresh(self) -> None:
        """Catches up with the game."""
        self._steps_seen = self.game.number(UMPIRE)
        before, table = self.seat, self.game.view(TABLE)
        self.view = table
        asked = [prompt for prompt in self.asked if self.floor in (None, prompt.player)]
        # One player's argument does not end their partners' shooting.
        asked.sort(key=lambda prompt: prompt.task == "argued")
        self.prompt = next((each for each in asked if each.side == self.shown), asked[0] if asked else None)
        seat = self.seat
        polled = self.floor is None and self.prompt is not None and self.prompt.task in POLLS
        if seat != before:
            self._done_in_public = 0
        self._draw_curtain(table, polled)
        own = self._own = self.game.view(seat) if seat else None
        self._number = own.number if own else 0
        acting = own is not None and not (self.curtain or self.floor or polled or seat == UMPIRE)
        self._own_undo = bool(own and acting and own.can_undo and (self.shown or self._done_in_public))
        if self.shown and not table.over:
            self.view = self.game.view(self.floor or (self.eyes if self.umpiring else seat or self.shown))
        self.can_undo = self._own_undo or (self.umpiring and self.game.view(UMPIRE).can_undo)

    def _may_act(self, player: str) -> bool:
        """Through borrowed eyes the screen may be on show, so nothing on it leads to another's secrets."""
        lent = self.umpiring and self.eyes != UMPIRE
        return self.is_here(player) and (not lent or same_hands(self.eyes, player))

    def _draw_curtain(self, table: View, polled: bool) -> None:
        if table.over or not self.is_here(UMPIRE):
            self._umpire_called = False
            self.umpiring &= self.is_here(UMPIRE)
        if self.umpiring or self._umpire_called:
            self.shown, self.curtain = (UMPIRE, False) if self.umpiring else (None, True)
            return
        seat = self.seat
        if not self.solo and (seat is None or polled or side_of(seat) != self.shown):
            self.shown = None
        if self.floor is None:
            self.curtain = self._needs_curtain(table) and self.shown is None

    def _needs_curtain(self, table: View) -> bool:
        prompt = self.prompt
        if prompt is None:
            return False
        if prompt.task == "deploy" or (prompt.task in ("judge", "confirm") and table.case is None):
            return True
        if prompt.task not in OWN_TURN:
            return False
        if self._turn_handed == (table.round, prompt.side):
            return self.curtain
        # Once a turn, and only for a side that has something on the table to hide.
        self._turn_handed = (table.round, prompt.side)
        return table.has_counters(prompt.side)
