"""The part of a turn's tool that aims and fires."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from battlematrix.battle.actions import Fire
from battlematrix.battle.fighting.volley_planning import Volley, best_volleys, plan_volley, volleys_open_to
from battlematrix.battle.pieces import Counter, Piece, troops_of
from battlematrix.battle.previews.volley_descriptions import about_volley, in_firing_order, ranges_of
from battlematrix.battle.words import count, inches_up, listed, percent, spaced
from battlematrix.bots.fighting.regular_and_veteran import not_worth_firing
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover
from battlematrix.errors import Refused
from battlematrix.interaction.battle.fire_all import fires_at_will, volley_queue
from battlematrix.interaction.battle.selection import Selection
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Drag
from battlematrix.interaction.overlay import Caption, Cross, Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Command, Item, Panel, Row, TextField, back_button
from battlematrix.remarks import Remark, fact

_TAPE_LETTERS = 5


@dataclass
class VolleyDraft:
    target: str = ""
    """Picked, and waiting to be confirmed."""
    aim: dict[int, int] = field(default_factory=dict)
    """Target stands, by firing stand."""
    tape: str | None = None
    """The range as typed, once the player has begun to give their own measure."""
    cover: Cover | None = None
    held: set[str] | None = None
    """While everyone's best shots are on offer, the units that are to hold their fire."""


class Gunner:
    def __init__(self, session: Session, selection: Selection) -> None:
        self._session, self._selection = session, selection
        self._aiming_line: tuple[Point, Point] | None = None

    @property
    def draft(self) -> VolleyDraft:
        return self._session.draft(VolleyDraft, self._session.turn)

    @property
    def offering_all(self) -> bool:
        return self.draft.held is not None and self._session.may(Fire) and bool(self.best)

    @property
    def best(self) -> list[Volley]:
        """Each unit's best shot."""
        session = self._session
        return session.cached("best shots", lambda: best_volleys(session.known, session.actor))

    @property
    def choices(self) -> list[Volley]:
        """Those open to the firer, the most promising first."""
        session, selection = self._session, self._selection
        if (unit := selection.firer) is None:
            return []
        return session.cached(
            ("shots", unit.id), lambda: volleys_open_to(session.view, unit, selection.ours[0])
        )

    @property
    def volley(self) -> Volley | None:
        """At the picked target, or else at whatever enemy is under the pointer."""
        found = self._session.piece_at(self._session.pointer.hover)
        order = self._order(self.draft.target or (found[0].id if found and self._selection.firer else ""))
        # A range that is refused is still shown as typed. Firing then says why.
        return (self._plan(order) or self._plan(order.model_copy(update={"range": None}))) if order else None

    def reset(self) -> None:
        self._aiming_line = None
        self._session.drop_draft(VolleyDraft, self._session.turn)

    def point_at(self, enemy: Piece) -> None:
        """It waits to be confirmed where a tape may have a say, and where the shot would end all movement."""
        session = self._session
        if enemy.id != self.draft.target or session.touch:
            self._pick(enemy.id)
            doubtful = session.view.lenient and (volley := self.volley) and not volley.shots
            careful = session.touch or session.beside_table or session.pointer.adding
            if careful or doubtful or not fires_at_will(session):
                return
            self.reset()
        self._fire(self._order(enemy.id))

    def grab(self, point: Point, stand: int) -> Drag:
        """Names a target stand for one firing stand."""
        session = self._session

        def move(to: Point) -> None:
            self._aiming_line = None if to == point else (point, to)

        def drop(to: Point) -> None:
            self._aiming_line, (enemy, number) = None, session.piece_at(to) or (None, None)
            if enemy is None or enemy.side == session.side:
                session.complaint = "Movement is over for this turn."
            elif order := self._order(enemy.id):
                aim = dict(self.draft.aim) if enemy.id == self.draft.target else {}
                aim |= {stand: number} if number else {}
                if refusal := self._refusal(order.model_copy(update={"aim": tuple(aim.items())})):
                    session.complaint = refusal
                    return
                if enemy.id != self.draft.target:
                    self._pick(enemy.id)
                self.draft.aim = aim

        return Drag(move, drop)

    def next_target(self) -> None:
        targets, now = [volley.target.id for volley in self.choices], self.draft.target
        if targets:
            self._pick(targets[(targets.index(now) + 1) % len(targets) if now in targets else 0])
        else:
            self._session.complaint = "Select a unit that has an enemy in range and in sight."

    def offer_all(self) -> None:
        self.reset()
        if self.best:
            self.draft.held = {volley.unit.id for volley in self._feeble}
        elif self._session.counters_unseen:
            self._session.complaint = f"Nobody in the open has a shot. {self._look}"
        else:
            self._session.complaint = "Nobody has a shot."

    def target_buttons(self) -> list[Button]:
        return [
            Button(f"{each.target.name} · {percent(each.chance)}", partial(self._pick, each.target.id))
            for each in self.choices
        ]

    def tape_keys(self, volley: Volley) -> dict[str, Command]:
        """A range can be typed for an enemy that is only under the pointer."""

        def type_one(letter: str) -> None:
            if not self.draft.target:
                self._pick(volley.target.id)
            typed = self.draft.tape or ""
            if len(typed) < _TAPE_LETTERS and not (letter == "." and "." in typed):
                self.draft.tape = typed + letter

        letters = "0123456789.," if self.draft.target else "0123456789"
        return {letter: partial(type_one, letter.replace(",", ".")) for letter in letters}

    def target_panel(self, volley: Volley) -> Panel:
        session, draft = self._session, self.draft
        order = self._order(volley.target.id)
        items: list[Item] = [*about_volley(volley), Remark(volley.doubt, "warning")]
        items.append(Remark(self._objection(order), "warning"))
        lenient = session.view.lenient and volley.failed_lines
        if lenient and (anyway := self._plan(volley.order.model_copy(update={"anyway": True}))):
            label = f"Fire {'all stands ' * bool(volley.shots)}anyway: {percent(anyway.chance)}"
            items.append(Row([Button(label, partial(self._fire, anyway.order), "Y")]))
        covers: list[Cover | None] = [None, *get_args(Cover)]
        keys: dict[str, Command] = self.tape_keys(volley) | {
            "Del": lambda: setattr(draft, "tape", (draft.tape or "")[:-1]),
            "C": partial(setattr, draft, "cover", covers[(covers.index(draft.cover) + 1) % len(covers)]),
        }
        advice = "Measured it with a tape? Type the range. C changes the cover."
        if session.touch:
            hidden = isinstance(volley.source, Counter)
            aiming = session.view.rules.firer_picks_stands and volley.shots and not hidden
            advice = "To aim one stand, drag from it to its target." if aiming else ""
        label = "Fire" if fires_at_will(session) else "Finish moving and fire"
        return Panel(
            f"{volley.unit.name} at {volley.target.name}",
            [*items, *self._tape_items(), Row([Button("Next target", self.next_target, "T")])],
            Button(label, partial(self._fire, order), enabled=bool(volley.shots)),
            [back_button(self.reset, "Cancel")],
            keys=keys,
            advice=advice,
        )

    def fire_all_panel(self) -> Panel:
        held, chosen = self.draft.held, self._chosen
        assert held is not None
        unseen = self._session.counters_unseen
        items: list[Item] = [Remark(f"These are in the open. {self._look}", "warning")] if unseen else []
        if any(isinstance(volley.source, Counter) for volley in chosen):
            items.append(Remark("Each counter that fires gives the enemy a free look.", "warning"))
        if feeble := [volley.unit.name for volley in self._feeble if volley.unit.id in held]:
            items.append(Remark(f"Held, as too feeble to risk a counter for: {listed(feeble)}."))
        items.append(Remark(f"{self._session.verb} one to hold its fire, or to let it fire."))
        for number, volley in enumerate(self.best, 1):
            label = f"{percent(volley.chance)}  {volley.unit.name} → {volley.target.name}"
            toggle = partial(held.symmetric_difference_update, {volley.unit.id})
            key = str(number) * (number < 10)
            items.append(Row([Button(label, toggle, key, on=volley.unit.id not in held)]))
        return Panel(
            "Everyone fires at their best target",
            items,
            Button(f"Fire {count(len(chosen), 'volley')}", self._fire_all, enabled=bool(chosen)),
            [back_button(self.reset, "Cancel")],
            advice="Each line gives the chance of a kill. They fire one after another.",
        )

    def draw(self, overlay: Overlay, shooting: bool) -> None:
        if self.offering_all:
            for each in self._chosen:
                draw_volley(overlay, each, labelled=False)
            overlay.look_at((piece.centre for each in self.best for piece in (each.source, each.target)), 3)
        elif volley := self.volley:
            draw_volley(overlay, volley)
            overlay.look_at((volley.source.centre, volley.target.centre), 4)
        elif shooting and (ours := self._selection.ours):
            overlay.add(*(Caption(percent(each.chance), each.target, minor=True) for each in self.choices))
            targets = [each.target.centre for each in self.choices if each.chance]
            overlay.look_at((ours[0].centre, *targets), 5)
        elif shooting:
            overlay.add(*(Outline(each.source.bases, "plain", 1) for each in self.best))
        if self._aiming_line:
            overlay.add(Path(self._aiming_line, width=1.5, dashed=True))

    @property
    def _look(self) -> str:
        if self._session.public:
            return "Counters fire from a private screen."
        return "Press Space to see whether your counters can fire."

    @property
    def _feeble(self) -> list[Volley]:
        """Of the best shots, those that are not worth giving a counter away for."""
        return self._session.cached("feeble shots", lambda: not_worth_firing(self._session.known, self.best))

    @property
    def _chosen(self) -> list[Volley]:
        held = self.draft.held or ()
        return [volley for volley in self.best if volley.unit.id not in held]

    @property
    def _taped_inches(self) -> float | None:
        try:
            length = float((self.draft.tape or "").replace(",", "."))
        except ValueError:
            return None
        return length / (2.54 if self._session.centimetres else 1) if math.isfinite(length) else None

    def _objection(self, order: Fire | None) -> str:
        """What is wrong with the range that has been typed, if anything."""
        if self._taped_inches is None:
            return "Give the range as a number." * bool((self.draft.tape or "").strip(" .,"))
        return self._refusal(order) if order else ""

    def _refusal(self, order: Fire) -> str:
        try:
            plan_volley(self._session.view, self._session.actor, order)
        except Refused as refusal:
            return str(refusal)
        return ""

    def _tape_items(self) -> list[Item]:
        session, draft = self._session, self.draft
        if session.public:
            return []  # The projected table is its own tape.
        covers = [
            Button(each.capitalize(), partial(setattr, draft, "cover", None if on else each), on=on)
            for each in get_args(Cover)
            for on in [each == draft.cover]
        ]
        if not session.handheld:
            unit = "\u00a0cm" if session.centimetres else "″"
            typed = f"{draft.tape}{unit}" if draft.tape else "type it"
            return [fact("Range by tape", typed, "gold" if draft.tape else "faint"), Row(covers, "Cover (C)")]
        items: list[Item] = [Row([Button("By tape and eye", self._toggle_tape, on=draft.tape is not None)])]
        if draft.tape is not None:
            label = f"Range in {'centimetres' if session.centimetres else 'inches'}"
            tape = TextField(label, draft.tape, partial(setattr, draft, "tape"), 7, numeric=True)
            items += [tape, Row(covers, "Cover")]
        return items

    def _toggle_tape(self) -> None:
        draft = self.draft
        draft.tape, draft.cover = "" if draft.tape is None else None, None

    def _order(self, target: str) -> Fire | None:
        if not target or not self._session.may(Fire):
            return None
        ours, draft = self._selection.ours, self.draft
        # A unit with nothing left to fire still gets an order, so that its refusal can say why.
        unit = self._selection.firer or (next(iter(troops_of(ours[0])), None) if len(ours) == 1 else None)
        if unit is None:
            return None
        aim = tuple(draft.aim.items())
        return Fire(unit=unit.id, target=target, aim=aim, range=self._taped_inches, cover=draft.cover)

    def _pick(self, target: str) -> None:
        self.reset()
        self.draft.target = target

    def _plan(self, order: Fire) -> Volley | None:
        try:
            return plan_volley(self._session.view, self._session.actor, order)
        except Refused:
            return None

    def _fire(self, order: Fire | None) -> None:
        # The screen may have passed to someone else by the time that the volley has gone.
        draft = self.draft
        if order and self._session.act(order):
            vars(draft).update(vars(VolleyDraft()))

    def _fire_all(self) -> None:
        volley_queue(self._session)[:] = in_firing_order(self._chosen)
        self._session.steps_taken += 1
        self._selection.pick(None)
        self.reset()


def draw_volley(overlay: Overlay, volley: Volley, labelled: bool = True) -> None:
    for line in volley.failed_lines:
        if line.blocked_at:
            overlay.add(Path([line.start, line.blocked_at], "warning", 1), Cross(line.blocked_at))
        overlay.add(Path([line.blocked_at or line.start, line.end], "dim", 1, dashed=True))
    lines = dict.fromkeys((shot.line.start, shot.line.end) for shot in volley.shots)
    overlay.add(*(Path(ends, width=1.5) for ends in lines))
    overlay.add(Outline(volley.target.bases, "gold" if volley.shots else "warning"))
    if not labelled:
        return
    if volley.shots:
        overlay.add(Caption(f"{ranges_of(volley)} · {percent(volley.chance)}", volley.target))
    elif blocked := next((line for line in volley.failed_lines if line.blocked_at), None):
        words = f"blocked by {spaced(blocked.blocked_by or '')}"
        overlay.add(Caption(words, blocked.blocked_at or blocked.end, "warning"))
    elif volley.failed_lines:
        nearest = inches_up(min(line.range for line in volley.failed_lines))
        overlay.add(Caption(f"{nearest} · out of range", volley.target, "warning"))
