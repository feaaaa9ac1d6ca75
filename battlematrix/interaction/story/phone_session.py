"""A story's session for a phone, which belongs to one seat, and what all the phones of one story share."""

from collections.abc import Collection

from battlematrix.battle.view import View
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Panel
from battlematrix.interaction.story.session import StorySession
from battlematrix.story.area_map import armies_in, commanders
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.form import Form
from battlematrix.story.game import StoryGame
from battlematrix.story.matrix import Matrix

_SECONDS_IDLE = 60
"""After its last touch, an open form counts as writing for so long. A dead phone never closes one."""


class PhoneGroup:
    """All the phones of one story. It runs the first option's clock, since it knows who is writing."""

    def __init__(self, game: StoryGame) -> None:
        self.game = game
        self.sessions: dict[str, PhoneSession] = {}
        self.window_busy = False
        """The clock waits for the window too."""
        self.starts_battles = False
        """With no window, a phone must."""
        self.battle_wanted = False
        self._seats = game.view(TABLE).seats
        self._last_tick: float | None = None
        self._idle_for: dict[str, float] = {}

    @property
    def writing(self) -> set[str]:
        """A first option does not run out on these seats, and they are not passed with the rest."""
        awake = (each for seat, each in self.sessions.items() if self._idle_for.get(seat, 0) < _SECONDS_IDLE)
        return {each.seat for each in awake if each.open_form}

    def touched(self, seat: str) -> None:
        self._idle_for[seat] = 0

    def keep_time(self, now: float) -> None:
        passed, self._last_tick = 0 if self._last_tick is None else now - self._last_tick, now
        self._idle_for = {seat: self._idle_for.get(seat, 0) + passed for seat in self.sessions}
        self.game.keep_time(now, self._seats if self.window_busy else self.writing)


class PhoneSession(StorySession):
    handheld = True

    def __init__(self, group: PhoneGroup, seat: str) -> None:
        super().__init__(group.game, seat)
        self.group, group.sessions[seat] = group, self
        self.area = ""
        """The one that was tapped on the map."""
        self.question: Panel | None = None
        self.refresh()

    def forms(self) -> list[Form]:
        return self._forms

    def ask(self, panel: Panel | None) -> None:
        self.question = panel

    def catch_up(self) -> bool:
        """Whether there was anything new."""
        if self.view.number == self.game.number(self.seat):
            return False
        area = self.area
        self.refresh()
        self.area = area
        return True

    def refresh(self) -> None:
        self.view = self.game.view(self.seat)
        self._forms, self.complaint, self.area, self.question = forms_for(self.view), "", "", None
        self._update_drafts()


def battle_seats(story: Matrix, battle: View, bots: Collection[str] = ()) -> dict[str, str]:
    """Each story seat's seat in its battle: the side that has its forces, or else the table."""
    seats = dict.fromkeys((*story.seats, UMPIRE, TABLE), TABLE)
    armies = armies_in(story, story.stage.battlefield)
    for side in battle.sides:
        for force in () if side.id in bots else armies.get(side.name, ()):
            if seats.get(force.controller) == TABLE:
                seats[force.controller] = side.id
    return seats


def has_two_commanders(story: Matrix) -> bool:
    """Whether the battle can be fought on phones alone."""
    first, second = commanders(story)
    return bool(first and second - first)
