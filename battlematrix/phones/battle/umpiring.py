"""The umpire's phone: acting for a player, and the overrides."""

from functools import partial

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.actions import Action, Order
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.fighting.looking import looks_round
from battlematrix.battle.moving.umpire_placement import put_down
from battlematrix.battle.overrides import Decree, Note, PickPair, Put, Remove, RollName, RuleOn, Skip
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.previews.moves import TURN
from battlematrix.battle.previews.pieces import Pointed
from battlematrix.battle.previews.remarks import Remark
from battlematrix.battle.words import ROLLS, plus, ruling_words
from battlematrix.content.model import Point
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.phones.battle.effects import EffectList
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.seat import Seat, Tool
from battlematrix.phones.battle.waiting import Watching, about_waiting
from battlematrix.phones.handset.sheets import Button, Entry, Item, Row, Sheet

_PAIRS_SHOWN = 8


class Umpiring(Watching):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._order: Order | None = None

    def sheet(self) -> Sheet:
        seat, view = self.seat, self.seat.view
        if view.round and (piece := view.find(self.looked_at)):
            return self._piece_sheet(piece)
        title, waiting = about_waiting(view)
        players = dict.fromkeys([*(prompt.player for prompt in view.asked), *view.may_argue])
        act_for = [
            Button(view.name_of(each), partial(seat.act_for, each)) for each in players if each != UMPIRE
        ]
        skip = partial(seat.confirm, "Skip this step?", view.asked[0].text, "Skip it", Skip())
        pair = Button("Spotting pair", lambda: seat.begin(Pairing(seat)), view.turn is not None)
        overrides = [
            Button("Note", lambda: seat.begin(Noting(seat))),
            Button("Decree", lambda: seat.begin(Decreeing(seat)), bool(view.round)),
            Button("Rule on a roll", lambda: seat.begin(Ruling(seat)), bool(view.round)),
            *([pair] if view.has_spotting else []),
            Button("Skip the step", skip),
        ]
        rulings = [Remark(f"{ruling_words(ruling)}.", "secret") for ruling in view.rulings]
        return Sheet(title, [*self.about(), Row(act_for, "Act for"), Row(overrides), *rulings, *waiting])

    def tap(self, point: Point, pointed: Pointed | None) -> None:
        view = self.seat.view
        if pointed is None and view.round and view.find(self.looked_at):
            self._amend(to=point)
        else:
            self._order = None
            super().tap(point, pointed)

    def drag(self, start: Point, end: Point, pointed: Pointed | None, done: bool) -> None:
        if piece := self.seat.view.find(self.looked_at):
            self._amend(to=(piece.centre[0] + end[0] - start[0], piece.centre[1] + end[1] - start[1]))

    def mark(self, marks: Marks) -> None:
        super().mark(marks)
        if marks.view.round and (piece := marks.view.find(self.looked_at)):
            marks.handles = piece.bases
            marks.look_at([piece.centre], 10)
            if not isinstance(after := self._outcome(), str):
                marks.ghost(after)
            elif self._order and self._order.to:
                marks.cross(self._order.to)

    def _piece_sheet(self, piece: Piece) -> Sheet:
        seat, order, after = self.seat, self._order, self._outcome()
        remove = partial(seat.confirm, f"Take {piece.name} off?", "Nobody scores for it.", "Take it off")
        buttons = [Button("Take it off", partial(remove, Remove(piece=piece.id)))]
        if isinstance(piece, Unit):
            facing = piece.facing if order is None or order.facing is None else order.facing
            buttons[:0] = [
                Button("↺ Left", partial(self._amend, facing=(facing - TURN) % 360)),
                Button("↻ Right", partial(self._amend, facing=(facing + TURN) % 360)),
            ]
        advice = Remark(after, "warning" if order else "dim") if isinstance(after, str) else Remark("")
        put = Button("Put it there", self._put, not isinstance(after, str))
        return Sheet(piece.name, [*self.about(), advice, Row(buttons)], put, [Button("Back", self._let_go)])

    def _outcome(self) -> Piece | str:
        try:
            return put_down(self.seat.view, self._order) if self._order else "Drag it, or tap another place."
        except Refused as refusal:
            return str(refusal)

    def _amend(self, **changes: object) -> None:
        self._order = (self._order or Order(piece=self.looked_at)).model_copy(update=changes)

    def _put(self) -> None:
        if self._order and self.seat.act(Put(order=self._order)):
            self._let_go()

    def _let_go(self) -> None:
        self.looked_at, self._order = "", None


class Override(Tool):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.audience = TABLE
        self.words = ""

    def finish(self, action: Action) -> None:
        if self.seat.act(action):
            self.leave()

    def audience_row(self, caption: str) -> Row:
        names = {TABLE: "Everyone"} | {side.id: side.name for side in self.seat.view.sides}
        tell = partial(setattr, self, "audience")
        return Row(
            [Button(name, partial(tell, to), on=to == self.audience) for to, name in names.items()], caption
        )

    def back(self) -> list[Button]:
        return [Button("Back", self.leave)]


class Noting(Override):
    def sheet(self) -> Sheet:
        entry = Entry("The note", self.words, partial(setattr, self, "words"), MOST_LETTERS)
        send = Button("Send", partial(self.finish, Note(text=self.words, to=self.audience)))
        return Sheet("Send a note", [self.audience_row("To"), entry], send, self.back(), tall=True)


class Decreeing(Override):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._list = EffectList(seat, UMPIRE, lambda: True)
        self._list.add()

    def sheet(self) -> Sheet:
        if form := self._list.sheet():
            return form
        effects = self._list.effects
        items: list[Item] = [*self._list.items()]
        items += [
            self.audience_row("Who is told"),
            Entry("Its name", self.words, partial(setattr, self, "words"), 28),
        ]
        secret_to = None if self.audience == TABLE else self.audience
        decree = Decree(effects=tuple(effects), name=self.words, secret_to=secret_to)
        main = Button("It happens", partial(self.finish, decree), bool(effects))
        return Sheet("Decree", items, main, self.back(), tall=True)

    def tap(self, point: Point, pointed: Pointed | None) -> None:
        self._list.tap(point, pointed)

    def drag(self, start: Point, end: Point, pointed: Pointed | None, done: bool) -> None:
        self._list.drag(start, end)

    def mark(self, marks: Marks) -> None:
        self._list.mark(marks)


class Ruling(Override):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        asked = [need.matrix for prompt in seat.view.asked for need in prompt.needs]
        self._roll: RollName = next((roll for roll in ROLLS if roll in asked), "spot")

    def sheet(self) -> Sheet:
        roll = self._roll

        def rule(label: str, **how: int) -> Button:
            return Button(label, partial(self.finish, RuleOn(roll=roll, **how)))

        rolls = [
            Button(each.capitalize(), partial(setattr, self, "_roll", each), on=each == roll)
            for each in ROLLS
        ]
        many = roll in ("hit", "duck")
        results = dict(enumerate(map(str, range(FACES + 1)) if many else ("Fails", "Succeeds")))
        items = [
            Row(rolls, "The next roll to"),
            Row([rule(plus(need), need=need) for need in range(1, FACES + 1)], "Needs"),
            Row(
                [rule(label, successes=n) for n, label in results.items()],
                "Or has successes" if many else "Or",
            ),
            Row([rule("Leave it to the rules")]),
        ]
        return Sheet("Rule on a roll", items, others=self.back(), tall=True)


class Pairing(Override):
    @property
    def lapsed(self) -> bool:
        return self.seat.view.turn is None

    def sheet(self) -> Sheet:
        view = self.seat.view
        looks = looks_round(view, view.turn.side)[:_PAIRS_SHOWN] if view.turn else []
        pairs = {look.words: look.pair for look in looks} | {"Leave it to the program": None}
        items: list[Item] = [
            Row([Button(words, partial(self.finish, PickPair(pair=pair)), on=pair == view.spotting_pair)])
            for words, pair in pairs.items()
        ]
        items += [] if looks else [Remark("No counter is in sight.")]
        return Sheet("Who looks next, and at what?", items, others=self.back(), tall=True)
