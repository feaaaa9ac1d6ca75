"""The console's link to the table window, which gets the table's view and nothing else."""

from contextlib import suppress
from functools import partial

from battlematrix.battle.actions import Action
from battlematrix.drawing.canvas import Button
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.projector.battle_feed import Feed


def feed_for(desk: Desk) -> Feed:
    game = desk.sitting.game

    def act(side: str, action: Action) -> None:
        def step() -> None:
            # The reason is the side's own secret, and the console may be showing another seat.
            with suppress(Refused):
                game.act(side, action, game.number(side))

        desk.attempt(step)

    return Feed(partial(game.number, TABLE), partial(game.view, TABLE), act, frozenset(desk.sitting.bots))


def projector_button(desk: Desk) -> Button:
    projector = desk.app.projector
    if projector.table.window and projector.table.dark:
        return Button("Light the table", projector.toggle_dark, "F6", on=True)
    return Button("Projector", projector.call_up, "F5")
