"""Tools for when the table itself is not being played on: the curtain, someone else's go, the end."""

from collections.abc import Sequence
from functools import partial

from battlematrix.battle.previews.cases import about_score
from battlematrix.battle.view import Result, View
from battlematrix.battle.words import count, listed
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.scene import draw_zone
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.engine.seats import TABLE, UMPIRE, same_hands, side_of
from battlematrix.ui.console.arguing.hand import hand_picture
from battlematrix.ui.console.arguing.stepping_up import argue_buttons
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.placements import describe_piece, placements_button
from battlematrix.ui.console.sitting import OWN_TURN
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.printing.battle_papers import make_report
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.remark_rows import items_of


class Looking(Tool):
    """Pieces can be clicked to read about them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._looked_at = ""

    def click(self, point: Point) -> None:
        found = self.desk.piece_at(point)
        self._looked_at = found[0].id if found else ""

    def about(self) -> Sequence[Item]:
        piece = self.desk.view.find(self._looked_at)
        return describe_piece(self.desk, piece) if piece else ()

    def draw_under(self, sketch: Sketch) -> None:
        for side in sketch.view.sides if sketch.view.round == 0 else ():
            draw_zone(sketch, side.id)

    def draw_over(self, sketch: Sketch) -> None:
        if piece := sketch.view.find(self._looked_at):
            sketch.outline(piece.bases)


class Curtain(Looking):
    """Only what everyone may know is on screen, so both players can study it before one looks away."""

    def card(self) -> Card:
        view, sitting = self.desk.view, self.desk.sitting
        seat = sitting.awaited or TABLE
        name = view.name_of(seat)
        people = [each for side in view.sides if side.id not in sitting.bots for each in side.seats]
        others = dict.fromkeys(
            view.name_of(each if side_of(each) == side_of(seat) else side_of(each))
            for each in people
            if not same_hands(seat, each)
        )
        who = listed(others) if len(others) <= 2 else "Everyone else"
        lift = "Show every secret" if seat == UMPIRE else "Show my secrets"
        # Not on Enter, and not where the last button was: ending a turn twice must not lift the curtain.
        items: list[Item] = [
            Text(
                f"{who}: look away now." if others else "Ready when you are.",
                theme.WARNING,
                15,
                True,
            ),
            Text("Everything on screen so far is public. Go on when nobody else can see it."),
            Row([Button(lift, sitting.show_secrets, "Space", primary=True)]),
        ]
        if seat != sitting.seat:
            items.append(Row([Button("The players share this computer", sitting.hide_secrets, "H")]))
        elif sitting.floor:
            items.append(Row([Button("Cancel", sitting.leave_floor, "Esc")]))
        elif sitting.prompt and sitting.prompt.task in OWN_TURN:
            items.append(Row([Button("Play on with them hidden", sitting.hide_secrets, "H")]))
            items.append(Row([button for button in argue_buttons(self.desk) if button.key == "I"]))
        return Card(f"Over to {name}", [*items, Row(placements_button(self.desk)), *self.about()])


class Borrowing(Looking):
    """The umpire is looking through the eyes of a seat that has nothing to do."""

    def card(self) -> Card:
        sitting = self.desk.sitting
        name = "the table" if sitting.eyes == TABLE else self.desk.view.name_of(sitting.eyes)
        # Not on Enter: someone else may be watching, or have the keyboard.
        back = Button("Back to your own eyes", partial(sitting.look_through, UMPIRE), "Ctrl+U")
        view = self.desk.view
        hands = [hand_picture(view.rules, hand, widest=64) for hand in view.hands.values() if hand]
        return Card(f"As seen by {name}", [Row([back]), *hands, *self.about()])


class Firing(Looking):
    """Volleys that have been confirmed are going off, one after another."""

    def card(self) -> Card:
        # The console takes any press at such a time as a wish to hurry.
        hurry = Button("Fire the rest at once", lambda: None, "Space")
        return Card(
            "Firing…",
            [Text(f"{count(len(self.desk.volleys), 'volley').capitalize()} to come."), Row([hurry])],
            {"Enter": hurry.press},
        )


class Watching(Looking):
    def card(self) -> Card:
        view = self.desk.view
        names = listed(dict.fromkeys(view.name_of(prompt.side) for prompt in view.asked))
        retry = Button("Try again", partial(setattr, self.desk, "stuck", False), "Enter", True)
        return Card(
            f"Waiting for {names}",
            [Row([retry] if self.desk.stuck else []), Row(argue_buttons(self.desk)), *self.about()],
        )


class Ending(Looking):
    def __init__(self, desk: Desk, result: Result) -> None:
        super().__init__(desk)
        self._result = result

    def card(self) -> Card:
        view, result = self.desk.view, self._result
        app, game = self.desk.app, self.desk.sitting.game
        how = "The closing arguments decided it." if result.by_argument else ""
        items: list[Item] = [Text(f"{result.why} {how}"), *score_items(view)]
        items += [
            Row([Button("After-action report", partial(make_report, app, game, TABLE), "A")]),
            Row([Button("Replay the battle", partial(app.navigator.replay, game), "R")]),
            Row([Button(f"Back to {self.desk.app.home_name}", app.go_home, "S", True)]),
            *self.about(),
        ]
        return Card(f"Victory to {view.side(result.winner).name}" if result.winner else "A draw", items)

    def advice(self) -> str:
        return "Every counter is turned over. Click a piece to see what it was, or a line of the log to see where."


def score_items(view: View) -> list[Item]:
    return items_of(about_score(view))
