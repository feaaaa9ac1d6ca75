"""The tool for a player's turn, and for arranging troops that have been revealed."""

from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.board import commands
from battlematrix.battle.hints import hint_for
from battlematrix.battle.moving.pace import inches_left, limbering_share, must_roll
from battlematrix.battle.pieces import Counter, Piece, Unit, lies_down, troops_of
from battlematrix.battle.previews.pieces import Pointed, about_piece, piece_near
from battlematrix.battle.previews.remarks import Remark, fact
from battlematrix.battle.view import Prompt
from battlematrix.battle.words import count, inches_down
from battlematrix.content.model import Point
from battlematrix.phones.battle.arguing import argue_buttons
from battlematrix.phones.battle.firing import Gunner
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.moving import Mover
from battlematrix.phones.battle.seat import Seat, Tool
from battlematrix.phones.battle.surveying import Survey
from battlematrix.phones.handset.sheets import Button, Item, Row, Sheet

_ADVICE = {
    "spot": "Spot now, or move first and spot afterwards. Tap a piece to give it orders.",
    "move": "Tap a piece, then drag it or tap where it is to go.",
    "shoot": "Tap a unit, then its target.",
    "argued": "This turn's argument has been made.",
    "arrange": "You may turn them, change their formation and shift each stand a little.",
}


class Commanding(Tool):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._ids: list[str] = []
        self._several = False
        self._box: list[Point] | None = None
        """The corners of one being dragged round pieces, once the player has asked to."""
        self._mover = Mover(seat, lambda: self._ours)
        self._gunner = Gunner(seat, self._source)
        self._survey = Survey(seat)
        self._thread: tuple[Point, Point] | None = None
        self._task = ""
        self._turned_to: Point = (-1, -1)

    @property
    def _prompt(self) -> Prompt:
        assert self.seat.view.prompt, "this tool is used only while its seat is being asked"
        return self.seat.view.prompt

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for each in self._ids if (piece := self.seat.view.find(each))]

    @property
    def _ours(self) -> list[Piece]:
        """Those selected that can be given orders now."""
        return list(filter(self._obeys, self._pieces)) if self.seat.view.prompt else []

    @property
    def _mobile(self) -> bool:
        """Whether anything selected could still go somewhere."""
        return self.seat.may(actions.Move) and any(map(self._has_move_left, self._ours))

    def sheet(self) -> Sheet:
        seat, mover, gunner, prompt = self.seat, self._mover, self._gunner, self._prompt
        if prompt.task != self._task and (prompt.task == "arrange" or not seat.may(actions.Move)):
            self._pick(next(filter(self._obeys, seat.view.units), None) if prompt.task == "arrange" else None)
        self._task = prompt.task
        mover.take_up_proposal()
        if draft := mover.draft:
            return mover.sheet(draft)
        if proposed := mover.proposed:
            return mover.proposal_sheet(proposed[0])
        if seat.volleys and seat.may(actions.Fire):
            left = Remark(f"{count(len(seat.volleys), 'volley').capitalize()} to go.")
            return Sheet("Firing", [left], others=[Button("Cease fire", seat.volleys.clear)])
        if gunner.held is not None:
            return gunner.offer_sheet(gunner.held)
        if seat.may(actions.Fire) and (volley := gunner.volley):
            return gunner.target_sheet(volley)
        return self._selection_sheet() if self._pieces else self._turn_sheet()

    def tap(self, point: Point, pointed: Pointed | None) -> None:
        seat, (piece, stand), self._box = self.seat, pointed or (None, None), None
        if self._mover.draft or (piece is None and self._mobile):
            self._gunner.reset()
            self._mover.aim_at(point)
        elif piece and piece.side != seat.side and self._gunner.aim_at(piece):
            return
        elif piece and self._several and self._obeys(piece):
            others = [each for each in self._ids if each != piece.id]
            self._ids = others if piece.id in self._ids else [*others, piece.id]
        else:
            self._pick(piece, stand)

    def drag(self, start: Point, end: Point, pointed: Pointed | None, done: bool) -> None:
        if self._box is not None:
            self._box = [start, (end[0], start[1]), end, (start[0], end[1])]
            if done:
                self._add_those_between(start, end)
            return
        stand = pointed[1] if pointed and pointed[0].id in self._ids else None
        if self.seat.may(actions.Move):
            self._gunner.reset()
            self._mover.stand = stand or self._mover.stand
            self._mover.drag(start, end, done)
            return
        self._thread = None if done or start == end else (start, end)
        if (
            done
            and stand
            and (found := piece_near(self.seat.view, end, 1))
            and found[0].side != self.seat.side
        ):
            self._gunner.pair(stand, found)

    def mark(self, marks: Marks) -> None:
        seat, view, pieces, ours = self.seat, marks.view, self._pieces, self._ours
        moving = self._mobile
        marks.named = not moving and not self._mover.draft
        if not pieces:
            marks.look_at((piece.centre for piece in view.pieces if self._obeys(piece)), 6)
        elif len(pieces) == 1 and not self._several:
            marks.look_at([pieces[0].centre], 5 if self._task == "arrange" else 10)
        if draft := self._mover.draft:
            self._mover.mark(marks, draft)
            return
        if len(pieces) == 1:
            self._survey.mark(marks, pieces[0])
        for piece in pieces:
            marks.outline(piece.bases)
            for stand in piece.stands if isinstance(piece, Unit) and self._mover.by_stand else ():
                if stand.number == (self._mover.stand or 1):
                    marks.dot(stand.centre)
        aiming = seat.may(actions.Fire) and view.rules.firer_picks_stands
        draggable = (piece for piece in ours if moving or (aiming and isinstance(piece, Unit)))
        marks.handles = [base for piece in draggable for base in piece.bases]
        if self._task == "shoot" or self._gunner.order:
            self._gunner.mark(marks)
        if self._box is not None:
            marks.drawing = True
            marks.path([*self._box, *self._box[:1]], dashed=True)
        if self._thread:
            marks.path(self._thread, dashed=True)
        if (hint := hint_for(view, self._prompt)) and hint.at:
            marks.dot(hint.at, "plain")
            marks.tag("to here", hint.at, "plain")

    def _turn_sheet(self) -> Sheet:
        seat, view, prompt = self.seat, self.seat.view, self._prompt
        unspotted = view.turn is not None and not view.turn.spotted and view.has_spotting
        steps = {
            "Spot": seat.button("Spot" if unspotted else "Spot again", actions.Spot()),
            "FinishMoving": seat.button(f"Finish moving{' and spot' * unspotted}", actions.FinishMoving()),
            "FinishArranging": seat.button("Done", actions.FinishArranging()),
            "EndTurn": Button("End turn", self._end_turn),
        }
        main, *rest = [steps[name] for name in prompt.actions if name in steps]
        buttons = argue_buttons(seat, None)
        if prompt.task == "shoot" and (ready := len(self._gunner.best)):
            buttons.insert(0, Button(f"{count(ready, 'unit')} can fire: fire all", self._gunner.offer_all))
        ours = filter(self._obeys, view.pieces) if seat.may(actions.RollMovement) else ()
        if unrolled := tuple(piece.id for piece in ours if must_roll(view.rules, piece)):
            buttons.append(seat.button("Roll to move all", actions.RollMovement(pieces=unrolled)))
        hint, advice = hint_for(view, prompt), _ADVICE[prompt.task]
        if prompt.task == "shoot" and not self._gunner.best:
            advice = "Nobody has a shot to take."
        items: list[Item] = [Row([*buttons, *rest]), Remark(advice)]
        items += [Remark(hint.text, "gold")] if hint else []
        return Sheet(prompt.text, items, main, self._next_button())

    def _selection_sheet(self) -> Sheet:
        seat, view, pieces, ours = self.seat, self.seat.view, self._pieces, self._ours
        items: list[Item] = [*about_piece(seat.own_view, pieces[0])] if len(pieces) == 1 else []
        if self._mobile:
            if self._task != "arrange" and not any(must_roll(view.rules, piece) for piece in ours):
                left = min(inches_left(view, each) for each in filter(self._has_move_left, ours))
                items.append(fact("May still move", inches_down(left), "gold"))
            more = "Tap others to add them. " * self._several
            boxing = self._box is not None
            items.append(Remark("Drag a box round others." if boxing else f"{more}Drag, or tap where to go."))
        elif ours and seat.may(actions.Move):
            items.append(Remark("No move is left."))
        if self._task == "shoot" and self._source():
            items += self._gunner.rows()
            fired = any(stand.fired for unit in troops_of(ours[0]) for stand in unit.stands)
            idle = Remark("It has fired." if fired else "It has nothing to fire at.")
            items += [] if self._gunner.choices else [idle]
        items.append(Row(self._orders(ours)))
        title = pieces[0].name if len(pieces) == 1 else f"{len(pieces)} pieces"
        if self._task == "arrange":
            done = seat.button("Done", actions.FinishArranging())
            return Sheet(f"Arrange {title}", items, done, self._next_button())
        back = Button("Back", partial(self._pick, None))
        if self._task == "shoot" and not self._gunner.best:
            return Sheet(title, items, others=[Button("End turn", self._end_turn), back])
        return Sheet(title, items, others=[*self._next_button(), back])

    def _orders(self, ours: list[Piece]) -> list[Button]:
        seat, rules = self.seat, self.seat.view.rules
        buttons = self._mover.drill_buttons() if seat.may(actions.Move) else []
        if ours and seat.may(actions.RollMovement):
            if unrolled := tuple(piece.id for piece in ours if must_roll(rules, piece)):
                buttons.insert(0, seat.button("Roll to move", actions.RollMovement(pieces=unrolled)))
            buttons.append(
                Button("Several", partial(setattr, self, "_several", not self._several), on=self._several)
            )
            box = Button(
                "Box",
                partial(setattr, self, "_box", [] if self._box is None else None),
                on=self._box is not None,
            )
            buttons += [box, Button("All", self._pick_all)] if self._several or box.on else []
        able = [
            piece
            for piece in ours
            if not piece.moving and all(rules.troops[unit.type].goes_prone for unit in troops_of(piece))
        ]
        if able and seat.may(actions.GoProne):
            order = actions.GoProne(
                pieces=tuple(each.id for each in able), prone=not all(map(lies_down, able))
            )
            buttons.append(seat.button("Go prone" if order.prone else "Stand up", order))
        guns = [unit for piece in ours for unit in troops_of(piece) if limbering_share(rules, unit)]
        if guns and seat.may(actions.Limber):
            limber = actions.Limber(pieces=tuple(piece.id for piece in ours), limbered=not guns[0].limbered)
            buttons.append(seat.button("Limber up" if limber.limbered else "Unlimber", limber))
        if len(ours) == 1 and isinstance(counter := ours[0], Counter) and seat.may(actions.Reveal):
            text = "Its troops go on the table, for all to see." if counter.units else "The dummy is removed."
            reveal = actions.Reveal(counter=counter.id)
            buttons.append(
                Button("Reveal", partial(seat.confirm, f"Reveal {counter.name}?", text, "Reveal", reveal))
            )
        return buttons + argue_buttons(seat, self._ids[0])

    def _next_button(self) -> list[Button]:
        """From left to right. It passes over those that have nothing left to do, while there are others."""
        view = self.seat.view
        ours = sorted(filter(self._obeys, view.pieces), key=lambda piece: piece.centre)
        if self._task == "shoot":
            sources = {volley.source.id for volley in self._gunner.best}
            due = [piece for piece in ours if piece.id in sources]
        else:
            due = [piece for piece in ours if not piece.moving]
        others = [piece for piece in due or ours if [piece.id] != self._ids]
        following = min(others, key=lambda piece: piece.centre <= self._turned_to, default=None)
        return [Button("Next piece", partial(self._pick, following))] if following else []

    def _end_turn(self) -> None:
        seat = self.seat
        if seat.may(actions.Fire) and self._gunner.best and not seat.view.has_fired(seat.side):
            text = f"{count(len(self._gunner.best), 'unit').capitalize()} could fire."
            seat.confirm("Nobody has fired yet", text, "End the turn", actions.EndTurn())
        else:
            seat.act(actions.EndTurn())

    def _pick(self, piece: Piece | None, stand: int | None = None) -> None:
        self._ids, self._several, self._mover.stand = [piece.id] if piece else [], False, stand
        self._turned_to = piece.centre if piece else self._turned_to
        self._box = None
        self._mover.drop()
        self._gunner.reset()

    def _pick_all(self) -> None:
        ours = filter(self._obeys, self.seat.view.pieces)
        self._ids = [piece.id for piece in ours if self._has_move_left(piece)] or self._ids

    def _add_those_between(self, corner: Point, opposite: Point) -> None:
        (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
        for piece in filter(self._obeys, self.seat.view.pieces):
            x, y = piece.centre
            if left <= x <= right and top <= y <= bottom and piece.id not in self._ids:
                self._ids.append(piece.id)
        self._box = None

    def _has_move_left(self, piece: Piece) -> bool:
        view = self.seat.view
        if self._prompt.task == "arrange" or view.lenient or must_roll(view.rules, piece):
            return True
        stands = [stand.number for stand in piece.stands] if isinstance(piece, Unit) else [None]
        return any(inches_left(view, piece, stand) > 0.05 for stand in stands)

    def _obeys(self, piece: Piece) -> bool:
        arranging = isinstance(piece, Unit) and piece.arranging
        return commands(self.seat.acting, piece) and arranging == (self._prompt.task == "arrange")

    def _source(self) -> Piece | None:
        ours = self._ours
        return ours[0] if len(ours) == 1 and self.seat.may(actions.Fire) else None
