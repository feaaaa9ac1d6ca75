"""The half of a turn's tool that aims and fires."""

from functools import partial

from battlematrix.battle.actions import FinishMoving, Fire
from battlematrix.battle.fighting.aiming import Volley, best_volleys, plan_volley
from battlematrix.battle.pieces import Counter, Piece, troops_of
from battlematrix.battle.previews.volleys import in_firing_order
from battlematrix.battle.words import count, percent
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch, Tag
from battlematrix.errors import Refused
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag
from battlematrix.ui.console.turn.firing import draw_volley, volley_facts
from battlematrix.ui.console.turn.selection import Selection
from battlematrix.ui.console.turn.tape import Tape
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text

_LOOK = "Press Space to see whether your counters can fire."


class Gunner:
    def __init__(self, desk: Desk, selection: Selection) -> None:
        self._desk, self._selection = desk, selection
        self.target: str | None = None
        """Picked by a key or a click, and waiting for Enter."""
        self.proposal: dict[str, bool] | None = None
        """Whether each unit that could fire is to."""
        self._aim: dict[int, int] = {}
        self._thread: tuple[Point, Point] | None = None
        self._tape = Tape(desk.app.settings.centimetres)
        self._best: tuple[object, list[Volley]] | None = None

    def reset(self) -> None:
        self.proposal, self._thread = None, None
        self._pick(None)

    @property
    def best(self) -> list[Volley]:
        return self.work_out()

    def work_out(self) -> list[Volley]:
        view = self._desk.sitting.own_view
        if self._best is None or self._best[0] is not view:
            self._best = (view, best_volleys(view, self._desk.sitting.seat or self._selection.prompt.side))
        return self._best[1]

    @property
    def volley(self) -> Volley | None:
        """At the picked target, or else at whatever enemy is being pointed at."""
        found = self._desk.piece_at(self._desk.pointer)
        order = self._order(self.target or (found[0].id if found and self._selection.firer else ""))
        # A range that is too long for any table is shown as typed, and refused when fired.
        return (self._plan(order) or self._plan(order.model_copy(update={"range": None}))) if order else None

    def click(self, enemy: Piece) -> None:
        """It takes a second click where a tape may have a say, and where the shot would end all movement."""
        desk, fresh = self._desk, enemy.id != self.target
        if fresh:
            self._pick(None)
        order = self._order(enemy.id)
        doubtful = desk.view.lenient and order and (volley := self._plan(order)) and not volley.shots
        if fresh and (
            desk.sitting.may(FinishMoving) or desk.app.settings.beside_table or desk.shift or doubtful
        ):
            self._pick(enemy.id)
        else:
            self._fire(enemy.id)

    def tape_keys(self, volley: Volley) -> dict[str, Command]:
        """A range can be typed for an enemy that is only being pointed at."""

        def begin(digit: str) -> None:
            self._pick(volley.target.id)
            self._tape.key(digit)

        return {digit: partial(begin, digit) for digit in "0123456789"}

    def grab(self, point: Point, stand: int) -> Drag:
        """Names a target stand for one firing stand."""

        def move(to: Point) -> None:
            self._thread = (point, to)

        def drop(to: Point) -> None:
            self._thread, found = None, self._desk.piece_at(to)
            if found is None or found[0].side == self._selection.prompt.side:
                self._desk.complaint = "Movement is over for this turn."
                return
            enemy, number = found
            aim = (self._aim if enemy.id == self.target else {}) | ({stand: number} if number else {})
            if order := self._order(enemy.id):
                order = order.model_copy(update={"aim": tuple(aim.items())})
                if self._desk.attempt(
                    lambda: plan_volley(self._desk.view, self._selection.prompt.side, order)
                ):
                    if enemy.id != self.target:
                        self._pick(enemy.id)
                    self._aim = aim

        return Drag(move, drop)

    def next_target(self) -> None:
        targets = [volley.target.id for volley in self._selection.volleys]
        if not targets:
            self._desk.complaint = "Select a unit that has an enemy in range and in sight."
            return
        self._pick(targets[(targets.index(self.target) + 1) % len(targets) if self.target in targets else 0])

    def propose(self) -> None:
        self.proposal = {volley.unit.id: True for volley in self.best} or None
        if not self.proposal:
            unseen = self._desk.sitting.counters_unseen
            self._desk.complaint = (
                f"Nobody in the open has a shot. {_LOOK}" if unseen else "Nobody has a shot."
            )

    def target_card(self, volley: Volley) -> Card:
        label = "Finish moving and fire" if self._desk.sitting.may(FinishMoving) else "Fire"
        fire = Button(label, partial(self._fire, volley.target.id), "Enter", True, bool(volley.shots))
        others = [Button("Next target", self.next_target, "T"), Button("Cancel", self.reset, "Esc")]
        items: list[Item] = [Row([fire]), *volley_facts(volley)]
        lenient = self._desk.view.lenient and volley.baulked
        if lenient and (anyway := self._plan(volley.order.model_copy(update={"anyway": True}))):
            label = f"Fire {'all stands ' * bool(volley.shots)}anyway: {percent(anyway.chance)}"
            items.append(Row([Button(label, partial(self._desk.act, anyway.order), "Y")]))
        items += [*self._tape.items(), Row(others)]
        return Card(f"{volley.unit.name} at {volley.target.name}", items, self._tape.keys())

    def proposal_card(self, proposal: dict[str, bool]) -> Card:
        chosen = sum(proposal.values())
        fire = Button(f"Fire {count(chosen, 'volley')}", self._confirm, "Enter", True, bool(chosen))
        items: list[Item] = [
            Row([fire, Button("Cancel", self.reset, "Esc")]),
            Text("Click one to hold its fire."),
        ]
        for number, volley in enumerate(self.best, 1):
            label = f"{percent(volley.chance)}  {volley.unit.name} → {volley.target.name}"
            toggle = partial(proposal.__setitem__, volley.unit.id, not proposal[volley.unit.id])
            items.append(
                Row([Button(label, toggle, str(number) if number < 10 else "", on=proposal[volley.unit.id])])
            )
        if any(isinstance(volley.source, Counter) and proposal[volley.unit.id] for volley in self.best):
            items.insert(1, Text("Each counter that fires gives the enemy a free look.", theme.WARNING))
        if self._desk.sitting.counters_unseen:
            items.insert(1, Text(f"These are in the open. {_LOOK}", theme.WARNING))
        return Card("Everyone fires at their best target", items)

    def draw(self, sketch: Sketch) -> None:
        if self.proposal:
            for each in self.best:
                if self.proposal[each.unit.id]:
                    draw_volley(sketch, each, labelled=False)
            return
        volley = self.volley
        if volley:
            draw_volley(sketch, volley)
        if self._selection.prompt.task == "shoot":
            for each in () if volley else self._selection.volleys:
                sketch.tags.insert(
                    0, Tag(percent(each.chance), sketch.around(each.target), theme.INK, theme.GOLD)
                )
            for each in self.best if not self._selection.ours else ():
                sketch.outline(each.source.bases, theme.TEXT, 1)
        if self._thread:
            sketch.dashes(self._thread, theme.GOLD)

    def _order(self, target: str) -> Fire | None:
        ours = self._selection.ours
        # A unit with nothing left to fire still gets an order, so that its refusal can say why.
        unit = self._selection.firer or (next(iter(troops_of(ours[0])), None) if len(ours) == 1 else None)
        if unit is None or not target or not self._desk.sitting.may(Fire):
            return None
        aim, tape = tuple(self._aim.items()), self._tape
        return Fire(unit=unit.id, target=target, aim=aim, range=tape.range, cover=tape.cover)

    def _pick(self, target: str | None) -> None:
        self.target, self._aim, self._tape = target, {}, Tape(self._desk.app.settings.centimetres)

    def _plan(self, order: Fire) -> Volley | None:
        try:
            return plan_volley(self._desk.view, self._selection.prompt.side, order)
        except Refused:
            return None

    def _fire(self, target: str) -> None:
        if order := self._order(target):
            self._desk.act(order)

    def _confirm(self) -> None:
        chosen = [volley for volley in self.best if self.proposal and self.proposal[volley.unit.id]]
        self._desk.volleys = in_firing_order(chosen)
        self._selection.pick(None)
        self.reset()
