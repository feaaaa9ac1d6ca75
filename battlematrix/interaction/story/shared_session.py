"""A story's session for a screen that everyone shares: who is speaking, and whose secrets are showing."""

from battlematrix.battle.words import listed
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Panel, back_button
from battlematrix.interaction.story.session import StorySession
from battlematrix.remarks import Remark
from battlematrix.story.actions import Action, Pass, Rate
from battlematrix.story.descriptions import in_order
from battlematrix.story.forms.form import Form
from battlematrix.story.game import StoryGame
from battlematrix.story.view import StoryView


class SharedSession(StorySession):
    """Its `seat` is the speaker. Its view is the table's, unless the speaker has asked to see their secrets."""

    def __init__(self, game: StoryGame) -> None:
        self.view = game.view(TABLE)
        super().__init__(game, self.view.seats[0])
        self.solo = self.view.rules.solo or game.by_post
        self.chosen = 0
        """An argument on the floor."""
        self.writing: set[str] = set()
        """Seats that are filling in a form on their phones."""
        self._forms: dict[str, list[Form]] = {}
        busy = (each for each in self.speakers if self.drafts_of(each).open or self.drafts_of(each).dice)
        self.seat = next(busy, next(iter(self.view.asked), self.seat))
        self.refresh()

    @property
    def speakers(self) -> tuple[str, ...]:
        return (*self.view.seats, *[UMPIRE] * (self.view.rules.referee == "fixed"))

    @property
    def own_view(self) -> StoryView:
        return self.game.view(self.seat)

    def forms(self, seat: str = "") -> list[Form]:
        """The speaker's, or another seat's."""
        seat = seat or self.seat
        if seat not in self._forms:
            self._forms[seat] = self.game.forms(seat)
        return [f for f in self._forms[seat] if not f.private or seat == self.view.seat or self.game.by_post]

    def refresh(self, keep_speaker: bool = False) -> None:
        self._forms = {}
        self.show_secrets(self.private)
        self._update_drafts()
        stage, asked = self.view.stage, self.view.asked
        # In a conflict the strongest speaks first.
        stays = self.seat in asked and (stage.step, stage.hearing) != ("argue", "conflict")
        busy = keep_speaker or self.open_form or self.drafts.dice
        self.turn_to(self.seat if stays or busy else next(iter(asked), self.view.seats[0]))

    def turn_to(self, seat: str) -> None:
        """Lets another seat speak. The last speaker's form is put aside."""
        if seat != self.seat:
            self.put_aside()
            self.seat = seat
            self.show_secrets(False)
            self._update_drafts()
        floor = [each.number for each in in_order(self.view)]
        wanted = [
            f.argument for f in self.forms() if f.argument and (f.usual or self.view.stage.step == "calls")
        ]
        if self.chosen not in (wanted or floor):
            self.chosen = next((each for each in floor if each in wanted), floor[-1] if floor else 0)

    def show_secrets(self, private: bool) -> None:
        if private != self.private:
            self.private, self.listing = private, None
        self.view = self.game.view(self.seat if private else UMPIRE if self.solo else TABLE)

    def ask_to_show_secrets(self) -> None:
        def show(seat: str = self.seat) -> None:
            self.ask(None)
            # A phone's step may have changed the speaker since the question was asked.
            self.turn_to(seat)
            self.show_secrets(True)

        if self.game.by_post:
            self.show_secrets(True)
            return
        text = Remark("Everyone else should look away from the screen until it is hidden again.", "plain")
        # Not on Enter, so that one press too many gives nothing away.
        yes, cancel = Button("Show my secrets", show, "Space"), back_button(lambda: self.ask(None), "Cancel")
        self.ask(Panel(f"For {self.view.name_of(self.seat)} alone", [text], yes, [cancel]))

    def key_dice(self, faces: tuple[int, ...] | None) -> None:
        self.show_secrets(False)
        super().key_dice(faces)

    def all_pass(self) -> None:
        """Passes for everyone who is asked, except those who are writing on their phones."""
        waiting = self.view.stage.waiting
        passed = all(self.act(Pass(), seat) for seat in waiting if seat not in self.writing)
        if passed and (writers := [self.view.name_of(seat) for seat in waiting if seat in self.writing]):
            self.complaint = (
                f"Still writing: {listed(writers)}. To pass for them, click the name and press P."
            )

    def undo(self) -> None:
        """As whichever player can, or else as the referee."""
        if UMPIRE not in self.speakers and self.game.undo_loses_a_battle():
            self.complaint = "The battle has begun, so only its two sides together can call it off."
        elif able := [seat for seat in (*self.view.seats, UMPIRE) if self.game.view(seat).can_undo]:
            self.undo_as(able[0])
        else:
            self.complaint = "There is nothing to take back."

    def _send(self, action: Action, seat: str) -> None:
        super()._send(action, seat)
        self.private &= isinstance(action, Rate) or seat == UMPIRE

    def _undo(self, seat: str) -> None:
        super()._undo(seat)
        self.private = False
        self.put_aside()
        # Whoever gets their words back speaks next.
        sent = {number: each for each in self.speakers for number in self.drafts_of(each).sent}
        self.seat = sent.get(max(filter(self.game.is_undone, sent), default=-1), self.seat)
