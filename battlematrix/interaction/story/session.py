"""One screen's place in a story: the seat that it acts for, that seat's forms and drafts, and the way to act."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Focus, Panel, back_button
from battlematrix.interaction.story.drafts import DiceDraft, FormDraft, StoryDrafts, question_id
from battlematrix.remarks import Remark
from battlematrix.story.actions import Action, CallEnd, CallOff, Fight, Pass, Reveal, Roll, rolls
from battlematrix.story.forms.form import Form
from battlematrix.story.game import StoryGame
from battlematrix.story.odds import DieWanted
from battlematrix.story.view import StoryView

_CONFIRMED_ON_A_PHONE = (CallEnd, CallOff, Fight, Reveal)


class StorySession:
    handheld = False
    """A small touch screen, with no keys."""
    private = False
    """A shared screen is showing its speaker's secrets."""
    solo = True
    """Nobody else looks at this screen."""

    view: StoryView
    """The only thing that may be drawn."""

    def __init__(self, game: StoryGame, seat: str) -> None:
        self.game, self.seat = game, seat
        self.complaint = ""
        """Why the last thing tried could not be done."""
        self.steps_taken = 0
        self.focus: Focus | None = None
        self.listing: tuple[str, int] | None = None
        """The field of the open form whose choices are listed, and the first of them on show."""

    def forms(self) -> list[Form]:
        """What the seat may do, as far as this screen may show it."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Catches up with the game."""
        raise NotImplementedError

    def ask(self, panel: Panel | None) -> None:
        """Shows a question over everything else. None takes it away."""
        raise NotImplementedError

    @property
    def real_dice(self) -> bool:
        """Whether every roll is keyed in."""
        return False

    @property
    def own_view(self) -> StoryView:
        """The seat's, to check a form against. It may hold more than this screen may show."""
        return self.view

    @property
    def drafts(self) -> StoryDrafts:
        return self.drafts_of(self.seat)

    def drafts_of(self, seat: str) -> StoryDrafts:
        """A shared screen has its own, so it never shows what was written on a phone."""
        owner = seat if self.handheld else f"{seat} at the window"
        return self.game.drafts.get(owner, StoryDrafts, None)

    @property
    def open_form(self) -> Form | None:
        """The form that is being filled in, if it can be sent just now."""
        question = self.drafts.open
        return next((f for f in self.forms() if question and question_id(self.view, f) == question), None)

    def draft_for(self, form: Form) -> FormDraft | None:
        return self.drafts.forms.get(question_id(self.view, form))

    def meaning_of(self, form: Form) -> str:
        """All that a press of the form's button takes for granted. While it holds, others' steps leave it good."""
        view, stage = self.view, self.view.stage
        floor: object = [each.number for each in view.floor if stage.step != "argue" or each.by == self.seat]
        if isinstance(form.action, Roll):
            floor = view.floor
        elif isinstance(form.action, Pass):
            floor = (floor, [each.called("strong") for each in view.floor if each.called("strong")])
        occasion = (stage.turn, stage.step, stage.active, len(view.facts))
        situation = (occasion, stage.stake, stage.option, stage.proposal, floor)
        return repr((question_id(view, form), situation, form.action, form.on))

    def take(self, form: Form, key: str = "") -> None:
        """Opens the form, or acts at once if it asks for nothing. `key` is the letter that was pressed for it."""
        if rolls(form.action) and self.real_dice:
            self.key_dice(())
        elif form.fields or (self.handheld and isinstance(form.action, _CONFIRMED_ON_A_PHONE)):
            self.drafts.open, self.listing, self.complaint = question_id(self.view, form), None, ""
            self.focus_on_first_box(form, key)
        else:
            self.act(form.action)

    def focus_on_first_box(self, form: Form, key: str) -> None:
        first = next((each for each in form.fields if each.least), None)
        self.focus = Focus(first.label, key) if first and first.kind == "text" else None

    def put_aside(self) -> None:
        self.drafts.put_aside()
        self.drafts.dice, self.listing, self.focus = None, None, None

    def drop_draft(self) -> None:
        self.drafts.forms.pop(self.drafts.open, None)
        self.put_aside()

    def send(self, form: Form, draft: FormDraft) -> None:
        def step() -> None:
            number = self.game.number(self.seat)
            self._send(form.checked(draft.action(form)), self.seat)
            self.drafts.mark_sent(number)

        self.attempt(step)

    def key_dice(self, faces: tuple[int, ...] | None) -> None:
        """Tries the roll with these real dice, and takes no step until the last is in. None lets the program roll."""
        roll = next(form.action for form in self.forms() if rolls(form.action))

        def step() -> None:
            try:
                self._send(replace(roll, dice=faces), self.seat)
            except DieWanted as wanted:
                by, words, number = wanted.argument.by, wanted.argument.words, self.game.number(self.seat)
                self.drafts.dice = DiceDraft(number, faces or (), by, words, str(wanted.weight))

        self.attempt(step)

    def act(self, action: Action, seat: str = "") -> bool:
        """Whether it was done. `seat` is for someone at a shared screen who is not its speaker."""
        return self.attempt(partial(self._send, action, seat or self.seat))

    def undo_as(self, seat: str) -> None:
        """The referee can take back another's action or a roll, and so is first told what will go."""
        undo = partial(self.attempt, partial(self._undo, seat))
        if seat != UMPIRE:
            undo()
            return

        def confirm() -> None:
            self.ask(None)
            if self.game.number(seat) == asked_at:
                undo()
            else:
                self.complaint = "The game had moved on, so nothing was undone."

        asked_at = self.game.number(seat)
        items = [
            Remark("This will go:"),
            *(Remark(line, "plain") for line in self.game.lines_to_undo()),
            Remark("The chronicle will say so. The same arguments will meet the same dice."),
        ]
        yes = Button("Undo it", confirm, meaning=f"undo {asked_at}")
        cancel = back_button(partial(self.ask, None), "Cancel")
        self.ask(Panel("Undo the last action?", items, yes, [cancel], tall=True, risky=True))

    def attempt(self, step: Callable[[], object]) -> bool:
        """Whether the step was taken. If the rules refused it, the complaint says why."""
        self.complaint, before = "", self.game.number(self.seat)
        try:
            step()
        except Refused as refusal:
            self.complaint = str(refusal)
            return False
        if self.game.number(self.seat) != before:
            self.steps_taken += 1
            self.refresh()
            # At once, or after a crash a form that was sent would be there to send again.
            self.game.save_drafts()
        return True

    def _send(self, action: Action, seat: str) -> None:
        self.game.act(seat, action, self.view.number if self.handheld else self.game.number(seat))

    def _undo(self, seat: str) -> None:
        self.game.undo(seat)

    def _update_drafts(self) -> None:
        """Gives back what was undone, and closes whatever the game has moved on from."""
        drafts = self.drafts
        for number in [*filter(self.game.is_undone, reversed(drafts.sent))]:
            drafts.give_back(number)
        if drafts.dice and drafts.dice.number != self.view.number:
            drafts.dice = None
        # A proposal hides a form only until it has been answered.
        if drafts.open and not self.open_form and self.view.stage.step != "consent":
            self.put_aside()
