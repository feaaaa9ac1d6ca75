"""A session for a computer that people share: who is at it, and so which view may be on screen."""

from collections.abc import Mapping

from battlematrix.battle.actions import Action
from battlematrix.battle.allowed_orders import rolls_for_initiative
from battlematrix.battle.game import Game
from battlematrix.battle.view import Banner, Prompt, View
from battlematrix.engine.seats import TABLE, UMPIRE, seats_overlap, side_of
from battlematrix.errors import Refused
from battlematrix.interaction.battle.session import OWN_TURN, POLLS, Floor, Session


def is_secret_roll(prompt: Prompt) -> bool:
    """`prompt` is from the table's view, which is not told how many dice hidden troops roll."""
    return prompt.task == "roll" and not prompt.dice


class SharedSession(Session):
    """A side's secrets show only after it asks for them, and go the moment anyone else is asked anything."""

    def __init__(self, game: Game, bots: Mapping[str, str]) -> None:
        super().__init__(game)
        self.bots = dict(bots)
        self.away: set[str] = set()
        """Players, or the umpire, who have screens of their own. After changing it, call `refresh`."""
        self.view, self.prompt = game.view(TABLE), None
        self.eyes = UMPIRE
        """The seat whose view the umpire is looking at."""
        people = [side for side in self.view.sides if side.id not in self.bots]
        self.solo = len(people) == 1 and not self.view.umpired
        self.shown = people[0].id if self.solo else None
        """The side whose secrets are on screen, or the umpire."""
        self._umpire_called = self.view.umpired
        self._turn_handed: tuple[int, str] | None = None
        self._own: View | None = None
        self._own_undo = False
        self._done_in_public = 0
        left = Floor(**vars(self._floor))
        self.refresh()
        if left.player in (*self.arguers, *(prompt.player for prompt in self.asked)):
            self.step_up(left.player, with_cards=False)
            if left.private and not self.solo:
                self.drop_curtain()

    @property
    def acting(self) -> str | None:
        """The players of a side share the mouse, so they act as the side, unless one is away."""
        if self.floor or self.prompt is None:
            return self.floor
        parted = self.away and any(side_of(player) == self.prompt.side for player in self.away)
        return self.prompt.player if parted else self.prompt.side

    @property
    def known(self) -> View:
        return self._own if self._own and self.umpiring else self.view

    @property
    def awaited(self) -> str | None:
        """For whom the curtain is down."""
        return (UMPIRE if self._umpire_called else self.acting) if self.curtain else None

    @property
    def looking_on(self) -> bool:
        """The umpire is looking through the eyes of someone who is not being asked."""
        return self.umpiring and self.eyes != UMPIRE and self.acting is None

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
    def next_behind_the_curtain(self) -> Banner | None:
        """While cards are being changed, the side whose curtain comes next. One key can then do both."""
        view = self.view
        settled = not rolls_for_initiative(view.rules, view.round)
        polling = self.prompt is not None and self.prompt.task == "cards" and not (self.floor or self.curtain)
        if not polling or not settled or self.shown or self.bots:
            return None
        return view.side(view.order[0]) if view.has_counters(view.order[0]) else None

    def is_here(self, seat: str) -> bool:
        return side_of(seat) not in self.bots and seat not in self.away

    def show_secrets(self) -> None:
        if self._umpire_called:
            self.umpiring, self._umpire_called = True, False
        elif self.acting:
            self.shown, self.curtain = self.side, False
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

    def step_up(self, player: str, with_cards: bool) -> None:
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

    def step_down(self) -> None:
        self.floor, self.curtain = None, False
        self.refresh()

    def notice_changes(self) -> None:
        """Catches up with steps that were taken from anywhere but this session."""
        if self._steps_seen != self.game.number(UMPIRE):
            before = self.view
            self.refresh()
            # A new view cuts short whatever is fading or gliding, which would give a secret step away.
            if (self.view.seat, self.view.number) == (before.seat, before.number):
                self.view = before

    def refresh(self) -> None:
        self._steps_seen = self.game.number(UMPIRE)
        before, table = self.acting, self.game.view(TABLE)
        self.view = table
        asked = [prompt for prompt in self.asked if self.floor in (None, prompt.player)]
        # One player's argument does not end their partners' shooting.
        asked.sort(key=lambda prompt: prompt.task == "argued")
        self.prompt = next((each for each in asked if each.side == self.shown), asked[0] if asked else None)
        seat = self.acting
        polled = self.floor is None and self.prompt is not None and self.prompt.task in POLLS
        if seat != before:
            self._done_in_public = 0
        self._draw_curtain(table, polled)
        own = self._own = self.game.view(seat) if seat else None
        acting = own is not None and not (self.curtain or self.floor or polled or seat == UMPIRE)
        self._own_undo = bool(own and acting and own.can_undo and (self.shown or self._done_in_public))
        if self.shown and not table.over:
            self.view = self.game.view(self.floor or (self.eyes if self.umpiring else seat or self.shown))
        if self.prompt and is_secret_roll(self.prompt):
            self.prompt = self.view.asked[0]
        self.can_undo = self._own_undo or (self.umpiring and self.game.view(UMPIRE).can_undo)
        self._floor.player = self.floor or ""
        self._floor.private = bool(self.floor and (self.shown or self.curtain))

    @property
    def _floor(self) -> Floor:
        return self.drafts.get("the shared screen", Floor, self.view.round)

    def _send(self, action: Action, seat: str) -> None:
        own = self._own
        self.game.act(seat, action, own.number if own and own.seat == seat else self.game.number(seat))
        self._done_in_public += 1
        self.floor = None

    def _undo(self) -> None:
        if self.umpiring and not self._own_undo:
            self._rewind(whole_turn=False)
            return
        if self.acting in (None, UMPIRE) or self.curtain or self.floor:
            raise Refused("There is nothing to take back just now.")
        # The game's own refusal could tell an onlooker that there was a secret step.
        if self.shown is None and not self._done_in_public:
            raise Refused("There is nothing to take back while secrets are hidden.")
        super()._undo()
        self._done_in_public = max(0, self._done_in_public - 1)

    def _rewind(self, whole_turn: bool) -> None:
        self.floor = None
        super()._rewind(whole_turn)

    def _may_act(self, player: str) -> bool:
        """While the umpire shows one seat's view, others may be watching, so only that seat may act."""
        lent = self.umpiring and self.eyes != UMPIRE
        return self.is_here(player) and (not lent or seats_overlap(self.eyes, player))

    def _draw_curtain(self, table: View, polled: bool) -> None:
        if table.over or not self.is_here(UMPIRE):
            self._umpire_called = False
            self.umpiring &= self.is_here(UMPIRE)
        if self.umpiring or self._umpire_called:
            self.shown, self.curtain = (UMPIRE, False) if self.umpiring else (None, True)
            return
        seat = self.acting
        if not self.solo and (seat is None or polled or side_of(seat) != self.shown):
            self.shown = None
        if self.floor is None:
            self.curtain = self._needs_curtain(table) and self.shown is None

    def _needs_curtain(self, table: View) -> bool:
        prompt = self.prompt
        if prompt is None:
            return False
        secret_case = prompt.task in ("judge", "confirm") and table.case is None
        if prompt.task == "deploy" or is_secret_roll(prompt) or secret_case:
            return True
        if prompt.task not in OWN_TURN:
            return False
        if self._turn_handed == (table.round, prompt.side):
            return self.curtain
        # Once a turn, and only for a side that has something on the table to hide.
        self._turn_handed = (table.round, prompt.side)
        return table.has_counters(prompt.side)
