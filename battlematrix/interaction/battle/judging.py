"""Rating, allowing, amending or refusing an argument; and its maker's last word before the roll."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.actions import Judge, Proceed, Withdraw
from battlematrix.battle.arguing.cases import MOST_LETTERS, amended, with_need
from battlematrix.battle.previews.argument_descriptions import about_advice, about_effects, odds_of, prospects
from battlematrix.battle.view import Case
from battlematrix.battle.words import listed, plus, spaced
from battlematrix.content.base_model import Point
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.effect_editor import EffectEditor, EffectList, draw_case
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.timing_editor import TimingDraft
from battlematrix.interaction.battle.tool import Drag, Tool
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Item, Panel, Row, TextField, digit_key
from battlematrix.remarks import Remark


@dataclass
class JudgementDraft:
    reason: str = ""
    amended: EffectList | None = None


class _CaseTool(Tool):
    shows_matrix = False

    @property
    def _case(self) -> Case:
        assert self.session.view.case, "this tool is used only while an argument waits for its roll"
        return self.session.view.case

    def draw(self, overlay: Overlay) -> None:
        draw_case(self.session.view, overlay, self._case)


class Judging(_CaseTool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._editor = EffectEditor(
            session, lambda: self._draft.amended or EffectList(), self._maker, timing=self._timing
        )

    @property
    def _draft(self) -> JudgementDraft:
        session, case = self.session, self._case
        return session.draft(JudgementDraft, session.view.round, case.player, case.text, case.effects)

    def panel(self) -> Panel:
        session, view, case, draft = self.session, self.session.view, self._case, self._draft
        if form := self._editor.panel():
            return form
        items: list[Item] = [Remark(f"“{case.text}”" if case.text else "Listen to the argument.", "plain")]
        if case.secret:
            items.insert(0, Remark(f"Secret: only {view.name_of(case.side)} and you may hear it.", "secret"))
        items += self._editor.items() if draft.amended else about_effects(view, case.effects, case.timing)
        if case.cards:
            played = listed(f"{view.rules.cards[each.card].name} as {each.role}" for each in case.cards)
            items.append(Remark(f"With {played}.", "secret"))
        items += [Row(self._ratings())] if case.rated else []
        odds = [] if case.rated else prospects(view, case, judging=True)
        label = f"Rate it {spaced(self._as_amended().advice.strength)}" if case.rated else "Allow it"
        main, buttons = Button(label, partial(self._judge, None)), []
        if case.refusable:
            refuse = session.button("Refuse", Judge(refuse=True, reason=draft.reason), "N")
            if case.advice.strength == "stupid" and not case.rated and not draft.amended:
                # A stupid argument is rolled for only if its judge says so in as many words.
                allow = replace(main, label="Allow it even so", key="L")
                main, refuse = replace(main, label="No roll", press=refuse.press), allow
            buttons.append(refuse)
            buttons += [] if draft.amended else [Button("Amend", self._amend, "A")]
        if session.is_here(case.player):
            maker = view.name_of(case.player)
            buttons.append(session.button(f"{maker} to withdraw", Withdraw(), "W", case.player))
        write = partial(setattr, draft, "reason")
        why = TextField("Why, if you care to say", draft.reason, write, MOST_LETTERS, "Y")
        return Panel(
            self.prompt.text,
            [*items, Row(buttons), *odds, *about_advice(view, self._as_amended()), *[why] * case.refusable],
            main,
            tall=not case.effects,
            keys=self._editor.keys() if draft.amended else {},
            advice="Judge it on its merits. An argument that is refused or withdrawn costs its maker nothing.",
        )

    def point(self, point: Point) -> None:
        self._editor.point(point)

    def grab(self, point: Point) -> Drag | None:
        return self._editor.grab(point)

    def cancel(self) -> bool:
        dropped, self._draft.amended = self._draft.amended, None
        return dropped is not None

    def draw(self, overlay: Overlay) -> None:
        if self._draft.amended:
            self._editor.draw(overlay)
        else:
            super().draw(overlay)

    def _as_amended(self) -> Case:
        case, draft = self._case, self._draft.amended
        with suppress(Refused):
            return amended(self.session.view, case, draft.effects) if draft else case
        return case

    def _timing(self) -> TimingDraft:
        """An amendment leaves it as it is."""
        return TimingDraft(self._case.timing or Timing())

    def _maker(self) -> tuple[str, bool]:
        return self._case.side, self._case.secret

    def _ratings(self) -> list[Button]:
        """Their keys run from 2, so that on the usual ladder each is its need."""
        buttons = []
        for number, name in enumerate(self.session.view.rules.ladder, 2):
            need = with_need(self.session.view, self._case, name).need or 0
            label = f"{spaced(name).capitalize()} ({plus(need) if need <= FACES else 'no roll'})"
            buttons.append(Button(label, partial(self._judge, name), digit_key(number)))
        return buttons

    def _amend(self) -> None:
        self._draft.amended = EffectList(list(self._case.effects))

    def _judge(self, strength: str | None) -> None:
        draft, case = self._draft, self._case
        effects = tuple(draft.amended.effects) if draft.amended else case.effects
        changed = None if effects == case.effects else effects
        if self.session.act(Judge(strength=strength, effects=changed, reason=draft.reason)):
            draft.reason, draft.amended = "", None


class LastWord(_CaseTool):
    def panel(self) -> Panel:
        session, view, case = self.session, self.session.view, self._case
        items: list[Item] = [odds_of(case.need)] if case.need else []
        hidden = view.seat == TABLE and not session.public
        if case.need is None and hidden and len(view.side(case.side).players) == 1:
            items.append(Row([Button("Others look away: show my odds", session.show_secrets, "O")]))
        ruling = f"It is rated {spaced(case.strength)}." if case.strength else "It has been amended."
        items.append(Remark(ruling))
        roll, withdraw = session.button("Roll", Proceed()), session.button("Withdraw", Withdraw(), "W")
        return Panel(
            self.prompt.text, [*items, *about_effects(view, case.effects, case.timing)], roll, [withdraw]
        )
