"""One seat of a story: its view, its forms, its drafts and its way to act."""

from collections.abc import Callable
from functools import partial

from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.panels import Button, Panel
from battlematrix.phones.story.circle import Circle
from battlematrix.phones.story.drafting import Draft, priced
from battlematrix.phones.story.keying import Keying
from battlematrix.story.actions import Action, CallEnd, CallOff, Fight, Pass, Reveal, Roll, rolls
from battlematrix.story.forms import forms_for
from battlematrix.story.forms.form import Form

_WEIGHTY = (CallEnd, CallOff, Fight, Reveal)
"""These take a second tap."""

_Name = tuple[str, int]


class StorySeat:
    def __init__(self, circle: Circle, name: str) -> None:
        self.circle, self.name = circle, name
        self.view = circle.game.view(name)
        self.forms = forms_for(self.view)
        self.complaint = ""
        self.steps_taken = 0
        self.looked_at = ""
        """An area."""
        self._drafts: dict[_Name, Draft] = {}
        self._open: tuple[_Name, object] | None = None
        self._undoing = False
        self._keying: Keying | None = None

    def catch_up(self) -> bool:
        """Whether there was anything new."""
        if self.view.number == self.circle.game.number(self.name):
            return False
        self.view = self.circle.game.view(self.name)
        self.forms, self.complaint, self._undoing = forms_for(self.view), "", False
        self._keying = None
        if self._open and self._open[1] != self._occasion():
            self._put_aside()
        if self._offered():
            self.circle.with_forms.add(self.name)
        else:
            self.circle.with_forms.discard(self.name)
        return True

    def start_afresh(self) -> None:
        self._put_aside()
        self._drafts.clear()

    def button(self, form: Form, label: str = "") -> Button:
        draft = self._drafts.get(_name(form))
        label = (label or priced(form)) + " ✎" * bool(draft and draft.written)
        return Button(label, partial(self._take, form), on=form.on, meaning=self._meaning(form))

    def real_dice_buttons(self) -> list[Button]:
        return [
            Button("Real dice", partial(self._key_in, form), meaning=f"{self._meaning(form)} real")
            for form in self.forms
            if rolls(form.action)
        ]

    def open_form(self) -> Panel | None:
        """A question that breaks in hides it only until that has been answered."""
        if self._keying:
            return self._keying.sheet(self.view, self._put_aside)
        form = self._offered()
        if form is None:
            return None
        draft = self._drafts[_name(form)]
        action = draft.action(form)
        chosen = [getattr(action, field.name) for field in form.fields if field.kind == "one"]
        label = priced(form) if form.fields else f"Yes{' ●' * form.cost}"
        send = Button(label, partial(self._send, form), meaning=f"{self._meaning(form)} send {chosen}")
        return draft.sheet(self.view, form, send, self._put_aside)

    def undo_buttons(self) -> list[Button]:
        """The referee can take back another's action or a roll, and so is asked twice."""
        label, undo = "Undo", partial(self._step, partial(self.circle.game.undo, self.name))
        if self._undoing:
            label = "Yes, undo the last action"
        elif self.name == UMPIRE:
            undo = partial(setattr, self, "_undoing", True)
        return [Button(label, undo, meaning=f"{label} {self.view.number}")] * self.view.can_undo

    def _offered(self) -> Form | None:
        """The open form, if it can be sent just now."""
        return next((each for each in self.forms if self._open and _name(each) == self._open[0]), None)

    def _occasion(self) -> object:
        stage = self.view.stage
        return (stage.turn, stage.hearing, stage.point, stage.active, len(self.view.facts))

    def _meaning(self, form: Form) -> str:
        """All that a tap takes for granted. While this holds, others' steps do not make it stale."""
        view, stage = self.view, self.view.stage
        floor: object = [each.number for each in view.floor if stage.step != "argue" or each.by == self.name]
        if isinstance(form.action, Roll):
            floor = view.floor
        elif isinstance(form.action, Pass):
            floor = (floor, [each.called("strong") for each in view.floor if each.called("strong")])
        situation = (self._occasion(), stage.step, stage.stake, stage.option, stage.proposal, floor)
        return repr((situation, form.label, form.action, form.on))

    def _take(self, form: Form) -> None:
        if form.fields or isinstance(form.action, _WEIGHTY):
            self._drafts.setdefault(_name(form), Draft())
            self._open = (_name(form), self._occasion())
            self.circle.with_forms.add(self.name)
        else:
            self._act(form.action)

    def _send(self, form: Form) -> None:
        action = form.checked(self._drafts[_name(form)].action(form))
        self._act(action)
        self._drafts.pop(_name(form), None)
        self._put_aside()

    def _put_aside(self) -> None:
        """What has been written comes back when its form is next opened."""
        self._drafts = {name: draft for name, draft in self._drafts.items() if draft.written}
        self._open = self._keying = None
        self.circle.with_forms.discard(self.name)

    def _key_in(self, form: Form) -> None:
        self._keying = Keying(form.action, self._act)

    def _act(self, action: Action) -> None:
        self._step(partial(self.circle.game.act, self.name, action, self.view.number))

    def _step(self, step: Callable[[], object]) -> None:
        step()
        self.steps_taken += 1
        self.looked_at = ""


def _name(form: Form) -> _Name:
    return (form.label, form.argument)
