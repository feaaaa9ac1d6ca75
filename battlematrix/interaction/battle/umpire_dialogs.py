"""The umpire's buttons, and their dialogs: a ruling on the next roll, a note, and rewinding."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Note, RollName, RuleOn, Skip
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.fighting.needs import IMPOSSIBLE
from battlematrix.battle.words import plus
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.battle.phone_session import PhoneSession
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.umpire_overrides import override_draft
from battlematrix.interaction.battle.waiting import Watching
from battlematrix.interaction.panels import Button, Item, Panel, Row, TextField
from battlematrix.remarks import Remark

_ROLLS: dict[RollName, tuple[str, str]] = {
    "spot": ("Spotting", "S"),
    "hit": ("To hit", "H"),
    "duck": ("Ducking", "D"),
    "morale": ("Morale", "M"),
    "argument": ("Argument", "A"),
}
_COUNTED = ("hit", "duck")
_RESULT_KEYS = "FYTUIOP"
_LINES_QUOTED = 4


def umpire_buttons(session: Session) -> list[Button]:
    view, errand = session.view, session.errand
    may_rule = not view.over and (view.seat == UMPIRE or session.floor is not None)
    override, triggers = partial(_switch_to, session, "override"), partial(_switch_to, session, "triggers")
    return [
        Button("Override", override, "Ctrl+O", enabled=may_rule, on=errand == "override"),
        Button("Triggers", triggers, "Ctrl+T", enabled=may_rule, on=errand == "triggers"),
        Button(
            "Rule on a roll", partial(_rule_on_a_roll, session), "Ctrl+D", enabled=may_rule and view.round > 0
        ),
        Button("Note", partial(_write_a_note, session), "Ctrl+N", enabled=not view.over),
        Button("Skip", partial(_skip, session), "Ctrl+K", enabled=not view.score),
        Button("Rewind", partial(ask_how_far_back, session), "Ctrl+R", enabled=session.can_undo),
    ]


class UmpiresPhone(Watching):
    """What the umpire's phone shows between questions. The window has a bar of its own for these buttons."""

    session: PhoneSession

    def panel(self) -> Panel:
        session, view, waiting = self.session, self.session.view, super().panel()
        seats = [*(prompt.player for prompt in view.asked), *view.may_argue]
        players = dict.fromkeys(seat for seat in seats if seat != UMPIRE)
        act_for = [Button(view.name_of(each), partial(session.stand_in_for, each)) for each in players]
        return replace(waiting, items=[Row(act_for, "Act for"), Row(umpire_buttons(session)), *waiting.items])

    def point(self, point: Point) -> None:
        super().point(point)
        if self.looked_at and self.session.view.round and not self.session.view.score:
            override_draft(self.session).selected, self.session.errand = self.looked_at, "override"


def ask_how_far_back(session: Session) -> None:
    lines = session.game.lines_to_undo() if session.view.seat == UMPIRE else ()
    going = [Remark(line.text, "secret" if line.secret else "plain") for line in lines[:_LINES_QUOTED]]
    items: list[Item] = [
        *([Remark("This will go:"), *going, Remark("…" * (len(lines) > len(going)))] if going else ()),
        Remark("Everyone is told. The same action will meet the same dice, and nobody can unsee a counter."),
    ]
    last = session.answer("The last action", session.rewind)
    turn = session.answer("To the end of the last turn", partial(session.rewind, True), "T")
    session.ask(
        lambda: Panel("Rewind", [*items, Row([turn])], last, [session.cancel_button], risky=True), 620
    )


def _switch_to(session: Session, errand: Literal["override", "triggers"]) -> None:
    """Or back to the game, if it is there already."""
    wanted = session.errand != errand
    session.step_down()
    session.errand = errand if wanted else ""


def _skip(session: Session) -> None:
    skip = partial(session.act, Skip(), UMPIRE)
    if session.handheld:
        session.confirm("Skip this step?", session.view.asked[0].text, "Skip it", skip)
    else:
        skip()


def _rule_on_a_roll(session: Session) -> None:
    view = session.view
    spotting = any(prompt.task == "spot" for prompt in view.asked)
    likely: RollName = "argument" if view.case else "spot" if spotting else "hit"

    def show(roll: RollName) -> None:
        def rule(label: str, key: str = "", need: int | None = None, successes: int | None = None) -> Button:
            ruling = RuleOn(roll=roll, need=need, successes=successes)
            button = session.answer(label, partial(session.act, ruling, UMPIRE), key)
            return replace(button, on=ruling in view.rulings)

        rolls = [
            Button(label, partial(show, name), key, on=name == roll) for name, (label, key) in _ROLLS.items()
        ]
        needs = [rule(plus(need), need=need) for need in range(1, FACES + 1)]
        names = ["None", *"123456"] if roll in _COUNTED else ["It fails", "It succeeds"]
        results = [rule(name, _RESULT_KEYS[n], successes=n) for n, name in enumerate(names)]
        items: list[Item] = [
            Row(rolls, "The next roll for"),
            Row([*needs, rule("No chance", "0", need=IMPOSSIBLE)], "needs (1–6)"),
            Row(results, "or has successes" if roll in _COUNTED else "or is not rolled"),
            Remark("It holds for one roll in this turn. To change a roll that has been made, rewind first."),
        ]
        others = [rule("Leave it to the rules", "Del"), session.cancel_button]
        keys = {str(need): button.press for need, button in enumerate(needs, 1)}
        session.ask(lambda: Panel("Rule on a roll", items, None, others, True, keys), 780, lasting=True)

    show(next((prompt.roll for prompt in view.asked if prompt.roll), likely))


@dataclass
class NoteDraft:
    text: str = ""


def _write_a_note(session: Session) -> None:
    draft = session.drafts.get(UMPIRE, NoteDraft, None)

    def send(seat: str) -> None:
        # A note that is refused stays on screen, so that its words are not lost.
        if session.act(Note(text=draft.text, to=seat), UMPIRE):
            draft.text = ""
            session.dismiss()

    def panel() -> Panel:
        readers = {side.id: f"To {side.name} alone" for side in session.view.sides} | {TABLE: "To everyone"}
        buttons = [
            Button(label, partial(send, seat), str(number), enabled=bool(draft.text.strip()))
            for number, (seat, label) in enumerate(readers.items(), 1)
        ]
        write = partial(setattr, draft, "text")
        words = TextField("What they learn", draft.text, write, MOST_LETTERS, "Y", focused=True)
        advice = Remark(f"Type it, {'press Enter, ' * (not session.handheld)}then choose who reads it.")
        below = Remark(session.complaint, "warning") if session.complaint else advice
        items: list[Item] = [words, Row(buttons), below]
        return Panel("A note from the umpire", items, others=[session.cancel_button], tall=True)

    session.ask(panel, 600, lasting=True)
