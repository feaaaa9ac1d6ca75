"""What only the window adds to the foot of a tool's panel."""

from functools import partial

from battlematrix.content.scenario import Hint
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.fire_all import is_firing
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.console.positions_dialog import placements_button
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.printing.report_export import make_report
from battlematrix.ui.widgets.card_layout import Item, Text


def footnotes(session: WindowSession, hint: Hint | None) -> list[Item]:
    app, game = session.app, session.game
    if session.view.over:
        return [
            Row([Button("After-action report", partial(make_report, app, game, TABLE), "A")]),
            Row([Button("Replay the battle", partial(app.navigator.replay, game), "R")]),
            Row([Button(f"Back to {app.home_name}", app.go_home, "S", primary=True)]),
        ]
    if session.curtain:
        return [Row(placements_button(session))]
    # A banner has the hint's usual place.
    items: list[Item] = [Text(hint.text, theme.GOLD)] if hint and session.next_behind_the_curtain else []
    if session.stuck and (session.acting is None or is_firing(session)):
        items.append(
            Row([Button("Try again", partial(setattr, session, "stuck", False), "Enter", primary=True)])
        )
    return items
