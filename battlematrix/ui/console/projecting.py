"""The console's link to the table window, which gets the table's view and nothing else."""

from functools import partial

from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.table_touches import TableTouches
from battlematrix.interaction.panels import Button
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.projector.battle_feed import Feed


def feed_for(session: WindowSession) -> Feed:
    game = session.game
    touches = TableTouches(game, session.attempt, session.bots)
    return Feed(partial(game.number, TABLE), partial(game.view, TABLE), touches)


def projector_button(session: WindowSession) -> Button:
    projector = session.app.projector
    if projector.table.window and projector.table.dark:
        return Button("Light the table", projector.toggle_dark, "F6", on=True)
    return Button("Projector", projector.call_up, "F5")
