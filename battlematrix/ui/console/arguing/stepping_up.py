"""The buttons with which a player takes the floor to argue."""

from collections.abc import Callable
from functools import partial

from battlematrix.drawing.canvas import Button
from battlematrix.engine.seats import TABLE, same_hands
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.widgets.card_layout import Card, Row


def argue_buttons(desk: Desk, about: Callable[[], str | None] = lambda: None) -> list[Button]:
    """For whoever is at the computer, and for anyone who wants to break in."""
    sitting, view = desk.sitting, desk.view

    def step_up(player: str) -> None:
        desk.app.dismiss()
        desk.about = about() if same_hands(player, sitting.seat or TABLE) else None
        sitting.take_floor(player, view.rules.events == "card")

    def ask_who(players: list[str]) -> None:
        if len(players) == 1:
            step_up(players[0])
            return
        names = [
            Button(view.name_of(each), partial(step_up, each), str(n) * (n < 10))
            for n, each in enumerate(players, 1)
        ]
        desk.app.ask(
            lambda: Card("Who argues?", [Row(names), Row([Button("Cancel", desk.app.dismiss, "Esc")])])
        )

    ours = [each for each in sitting.arguers if sitting.seat is None or same_hands(each, sitting.seat)]
    others = [each for each in sitting.arguers if each not in ours]
    breaks_in = f"{view.name_of(others[0])} to argue" if len(others) == 1 else "Another to argue"
    return [
        Button(label, partial(ask_who, players), key)
        for label, players, key in (("Argue", ours, "A"), (breaks_in, others, "I"))
        if players
    ]
