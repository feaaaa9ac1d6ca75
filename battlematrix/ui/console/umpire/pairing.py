"""Who will look at which counter in the next spotting roll, and the umpire's choice of another pair."""

from dataclasses import replace
from functools import partial

from battlematrix.battle.fighting.looking import Look, look_between, looks_round
from battlematrix.battle.fighting.needs import as_ruled
from battlematrix.battle.overrides import PickPair
from battlematrix.battle.view import View
from battlematrix.battle.words import inches_up, listed, plus
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import UMPIRE
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text

_LISTED = 9


class Lookout:
    """The pairs on the umpire's view, the best first."""

    def __init__(self, view: View, side: str) -> None:
        self.view, self.side = view, side
        self._ruling = view.ruling_on("spot")
        looks = looks_round(view, side)
        picked = look_between(view, side, view.spotting_pair) if view.spotting_pair else None
        self.looks = [self._ruled(look) for look in looks]
        self.picked = picked and self._ruled(picked)
        # The pair is chosen by the rules' own needs, and only then is a ruling applied.
        self._best = [self._ruled(look) for look in looks if look.rank == looks[0].rank]

    def _ruled(self, look: Look) -> Look:
        return replace(look, need=as_ruled(look.need, self._ruling))

    def odds_of(self, look: Look) -> str:
        if self._ruling and self._ruling.successes is not None:
            return "succeeds" if self._ruling.successes else "fails"
        return plus(look.need.value)

    @property
    def candidates(self) -> list[Look]:
        """More than one where a lot will choose between counters."""
        if self.picked:
            return [self.picked]
        return list({look.pair[1]: look for look in self._best}.values())

    @property
    def words(self) -> str:
        if self.picked:
            return f"Your pair for spotting: {self.picked.words}."
        if not self.looks:
            return (
                f"No counter is in sight of {self.view.name_of(self.side)}. The die is rolled all the same."
            )
        first, *tied = self.candidates
        lot = (
            f" A lot decides between that and {listed(look.line.target.name for look in tied)}."
            if tied
            else ""
        )
        among = (
            f"the lowest need of {len(self.looks)} pairs{' by the rules' * bool(self._ruling)}, and then the nearest"
            if self.looks[1:]
            else "the only pair"
        )
        return f"Spotting: {first.words}. It is {among}.{lot}"

    def draw(self, sketch: Sketch) -> None:
        for look in self.candidates:
            sketch.dashes([look.line.start, look.line.end], theme.SECRET)
            sketch.outline(look.line.target.bases, theme.SECRET)


class Pairing(Tool):
    shows_matrix = False

    def __init__(self, desk: Desk, lookout: Lookout, done: Command) -> None:
        super().__init__(desk)
        self._lookout, self._done = lookout, done
        self._viewer = ""

    def card(self) -> Card:
        lookout = self._lookout
        leave = partial(self._pick, None) if lookout.picked else self._done
        items: list[Item] = [
            Row([Button("Leave it to the program", leave, "Enter", True), Button("Back", self._done, "Esc")])
        ]
        for number, look in enumerate(lookout.looks[:_LISTED], 1):
            line = look.line
            label = (
                f"{lookout.odds_of(look)}  {line.viewer.name} → {line.target.name}, {inches_up(line.range)}"
            )
            items.append(
                Row(
                    [
                        Button(
                            label, partial(self._pick, look.pair), str(number), on=look in lookout.candidates
                        )
                    ]
                )
            )
        items.append(Text("Or click any of its troops, then any enemy counter, in sight or not."))
        return Card("Who looks at what?", items)

    def advice(self) -> str:
        return "Now click the counter that they look at." if self._viewer else "Click the troops who look."

    def click(self, point: Point) -> None:
        piece, _ = self.desk.piece_at(point) or (None, None)
        if piece and piece.side == self._lookout.side:
            self._viewer = piece.id
        elif piece and self._viewer:
            self._pick((self._viewer, piece.id))

    def draw_over(self, sketch: Sketch) -> None:
        for look in self._lookout.looks[:_LISTED]:
            sketch.dashes([look.line.start, look.line.end], theme.DIM, 1)
        self._lookout.draw(sketch)
        if piece := sketch.view.find(self._viewer):
            sketch.outline(piece.bases)

    def _pick(self, pair: tuple[str, str] | None) -> None:
        if self.desk.act(PickPair(pair=pair), UMPIRE):
            self._done()
