"""The umpire's dialogs: a ruling on the next roll, a note, and rewinding."""

from functools import partial

from battlematrix.arguments.ladder import FACES
from battlematrix.battle.arguing.cases import MOST_LETTERS
from battlematrix.battle.fighting.needs import IMPOSSIBLE
from battlematrix.battle.overrides import Note, RollName, RuleOn
from battlematrix.battle.words import plus
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.text_box import TextBox

_ROLLS: dict[RollName, tuple[str, str]] = {
    "spot": ("Spotting", "S"),
    "hit": ("To hit", "H"),
    "duck": ("Ducking", "D"),
    "morale": ("Morale", "M"),
    "argument": ("Argument", "A"),
}
_COUNTED = ("hit", "duck")
_RESULT_KEYS = "FYTUIOP"


class Ruling:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        prompt = desk.sitting.prompt
        self._roll: RollName = "hit"
        if prompt and prompt.needs:
            self._roll = prompt.needs[0].matrix
        elif desk.view.case or (prompt and prompt.task == "spot"):
            self._roll = "argument" if desk.view.case else "spot"
        desk.app.ask(self._card, 780)

    def _card(self) -> Card:
        app, roll = self._desk.app, self._roll
        rolls = [
            Button(label, partial(setattr, self, "_roll", name), key, on=name == roll)
            for name, (label, key) in _ROLLS.items()
        ]
        needs = [self._rule(plus(need), "", need=need) for need in range(1, FACES + 1)]
        needs.append(self._rule("No chance", "0", need=IMPOSSIBLE))
        names = ["None", *"123456"] if roll in _COUNTED else ["It fails", "It succeeds"]
        results = [self._rule(name, _RESULT_KEYS[n], successes=n) for n, name in enumerate(names)]
        items: list[Item] = [
            Row(rolls, "The next roll for"),
            Row(needs, "needs (1–6)"),
            Row(results, "or has successes" if roll in _COUNTED else "or is not rolled"),
            Text("It holds for one roll in this turn. To change a roll that has been made, rewind first."),
            Row([self._rule("Leave it to the rules", "Del"), Button("Cancel", app.dismiss, "Esc")]),
        ]
        return Card(
            "Rule on a roll", items, {str(n): button.press for n, button in enumerate(needs[:FACES], 1)}
        )

    def _rule(self, label: str, key: str, need: int | None = None, successes: int | None = None) -> Button:
        desk, ruling = self._desk, RuleOn(roll=self._roll, need=need, successes=successes)
        return Button(
            label, then(desk.app, partial(desk.act, ruling, UMPIRE)), key, on=ruling in desk.view.rulings
        )


class Noting:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._words = TextBox(most=MOST_LETTERS)
        self._words.start()
        desk.app.ask(self._card, 600)

    def _card(self) -> Card:
        desk = self._desk
        readers = {**{side.id: f"To {side.name} alone" for side in desk.view.sides}, TABLE: "To everyone"}
        send = [
            Button(label, partial(self._send, seat), str(number), enabled=bool(self._words.text.strip()))
            for number, (seat, label) in enumerate(readers.items(), 1)
        ]
        items: list[Item] = [self._words.item("What they learn", "Y", 3), Row(send)]
        items.append(
            Text(desk.complaint, theme.WARNING)
            if desk.complaint
            else Text("Type it, press Enter, then choose who reads it.")
        )
        return Card("A note from the umpire", [*items, Row([Button("Cancel", desk.app.dismiss, "Esc")])])

    def _send(self, seat: str) -> None:
        # A note that is refused stays on screen, so that its words are not lost.
        if self._desk.act(Note(text=self._words.text, to=seat), UMPIRE):
            self._desk.app.dismiss()


def ask_how_far_back(desk: Desk) -> None:
    app = desk.app

    def back(whole_turn: bool) -> None:
        app.dismiss()
        desk.volleys = []
        desk.attempt(partial(desk.sitting.rewind, whole_turn))

    buttons = [
        Button("The last action", partial(back, False), "Enter", primary=True),
        Button("To the end of the last turn", partial(back, True), "T"),
        Button("Cancel", app.dismiss, "Esc"),
    ]
    words = Text(
        "Everyone is told. The same action will meet the same dice, and nobody can unsee a counter.",
        theme.TEXT,
        14,
    )
    app.ask(lambda: Card("Rewind", [words, Row(buttons)]), 620)
