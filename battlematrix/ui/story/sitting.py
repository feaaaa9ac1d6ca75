"""A story at one computer: who is speaking, whose secrets are showing, and the way to act."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from battlematrix.battle.words import listed
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import GameInUse, Refused, SaveFailed
from battlematrix.story.actions import Buy, Pass, Rate, Roll, rolls
from battlematrix.story.descriptions import in_order
from battlematrix.story.forms.form import Form
from battlematrix.story.game import StoryGame
from battlematrix.story.odds import DieWanted
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import confirm, save_elsewhere
from battlematrix.ui.game_panels.argument_floor import DiceShow
from battlematrix.ui.story.composer import Composer


class Sitting:
    def __init__(self, app: App, game: StoryGame) -> None:
        self.app, self.game = app, game
        self.view = game.view(TABLE)
        """What is drawn. It is the table's unless the speaker has asked to look behind the curtain."""
        self.seat = ""
        self.private = False
        self.chosen = 0
        """An argument on the floor."""
        self.composer: Composer | None = None
        self.show: DiceShow | None = None
        self.keying: tuple[str, Roll | Buy, DieWanted] | None = None
        """A roll of real dice, as far as it has been keyed in."""
        self.trouble = ""
        self.writing: set[str] = set()
        """Seats that are filling in a form on their phones."""
        self._forms: dict[str, list[Form]] = {}
        self.refresh()

    @property
    def speakers(self) -> tuple[str, ...]:
        return (*self.view.seats, *[UMPIRE] * (self.view.rules.referee == "fixed"))

    @property
    def uncurtained(self) -> bool:
        """There is only one person at the screen."""
        return self.view.rules.solo or self.game.by_post

    def forms(self, seat: str) -> list[Form]:
        if seat not in self._forms:
            self._forms[seat] = self.game.forms(seat)
        return [
            form
            for form in self._forms[seat]
            if not form.private or seat == self.view.seat or self.game.by_post
        ]

    def refresh(self) -> None:
        self.show, self._forms = None, {}
        table, self.keying = self.game.view(TABLE), None
        # In a conflict the strongest speaks first.
        stays = self.seat in table.asked and (table.stage.step, table.stage.hearing) != ("argue", "conflict")
        self.turn_to(self.seat if stays else next(iter(table.asked), table.seats[0]))

    def turn_to(self, seat: str) -> None:
        self.private &= seat == self.seat
        self.seat, self.composer = seat, None
        self.look(self.private)
        floor = [each.number for each in in_order(self.view)]
        wanted = [
            f.argument
            for f in self.forms(seat)
            if f.argument and (f.usual or self.view.stage.step == "calls")
        ]
        if self.chosen not in (wanted or floor):
            self.chosen = next((each for each in floor if each in wanted), floor[-1] if floor else 0)

    def look(self, private: bool) -> None:
        self.private = private
        self.view = self.game.view(self.seat if private else UMPIRE if self.uncurtained else TABLE)

    def draw_the_curtain(self) -> None:
        if self.game.by_post:
            self.look(True)
            return
        name = self.view.name_of(self.seat)
        text = "Everyone else should look away from the screen until it is hidden again."
        # Not on Enter, so that one press too many gives nothing away.
        confirm(self.app, f"For {name} alone", text, "Show my secrets", lambda: self.look(True), "Space")

    def take(self, seat: str, form: Form, key: str = "") -> None:
        if rolls(form.action) and self.app.settings.dice == "typed":
            self.key_in(seat, form.action, ())
            return
        if not form.fields:
            self.attempt(lambda: self.act(seat, form.action))
            return
        self.turn_to(seat)
        view = self.game.view(seat)
        self.composer = Composer(view, form, lambda action: self.act(seat, action), self.put_away, key)

    def key_in(self, seat: str, action: Roll | Buy, dice: tuple[int, ...] | None) -> None:
        """None lets the program roll."""
        action, self.keying = replace(action, dice=dice), None
        try:
            self.act(seat, action)
        except DieWanted as wanted:
            self.keying = (seat, action, wanted)
            self.look(False)
        except Refused as error:
            self.trouble = str(error)

    def put_away(self) -> None:
        self.composer = None

    def act(self, seat: str, action: Any) -> None:
        """Raises `Refused`."""
        before = self.game.view(TABLE)
        try:
            after = self.game.act(seat, action, self.game.number(seat))
        except (SaveFailed, GameInUse) as error:
            save_elsewhere(
                self.app,
                error,
                self.view.name,
                self.save_as,
                lambda: self.attempt(lambda: self.act(seat, action)),
            )
            return
        self.trouble, self.composer = "", None
        if contests := [line.contest for line in after.chronicle[len(before.chronicle) :] if line.contest]:
            # The view stays as it was until the dice have been seen.
            self.view, self.private = before, False
            self.show = DiceShow(contests, self.app.now, seen=rolls(action) and bool(action.dice))
            return
        self.private &= isinstance(action, Rate) or seat == UMPIRE
        self.refresh()

    def attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except (Refused, SaveFailed) as error:
            self.trouble = str(error)

    def keep_time(self) -> None:
        busy = self.composer or self.show or self.app.dialog
        if self.game.keep_time(self.app.now, self.view.seats if busy else ()):
            self.refresh()

    def all_pass(self) -> None:
        waiting = self.view.stage.waiting
        for seat in waiting:
            if seat not in self.writing:
                self.act(seat, Pass())
        if writers := [self.view.name_of(seat) for seat in waiting if seat in self.writing]:
            self.trouble = f"Still writing: {listed(writers)}. To pass for them, click the name and press P."

    def undo(self) -> None:
        def take_back(seat: str) -> None:
            self.game.undo(seat)
            self.private, self.trouble = False, ""
            self.refresh()

        if UMPIRE not in self.speakers and self.game.undo_loses_a_battle():
            self.trouble = "The battle has begun, so only its two sides together can call it off."
            return
        able = [seat for seat in self.view.seats if self.game.view(seat).can_undo]
        if able or not self.game.view(UMPIRE).can_undo:
            self.attempt(lambda: take_back(able[0] if able else UMPIRE))
        else:
            text = "The chronicle will say so. The same arguments will meet the same dice."
            confirm(
                self.app,
                "Undo the last action?",
                text,
                "Undo it",
                lambda: self.attempt(lambda: take_back(UMPIRE)),
            )

    def save_as(self, path: Path) -> None:
        self.game.save_as(path)
        self.app.settings.remember(path)
