"""The console's menu, and the pages that it opens."""

from collections.abc import Callable
from functools import partial

from battlematrix.drawing import theme
from battlematrix.interaction import panels
from battlematrix.interaction.battle.briefing_and_notes import briefing_items, effects_in_force
from battlematrix.interaction.battle.game_options import ending_button, play_options
from battlematrix.interaction.panels import Button, Row
from battlematrix.remarks import Remark
from battlematrix.ui.console.positions_dialog import show_placements
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.dialogs.options import add_option
from battlematrix.ui.printing.paper_kit_dialog import KitDialog
from battlematrix.ui.printing.report_export import make_report
from battlematrix.ui.widgets.card_layout import Card, Text, heading, notice
from battlematrix.ui.widgets.panel_painter import PanelPainter


def show_menu(session: WindowSession) -> None:
    app = session.app

    def card() -> Card:
        view, game = session.view, session.game
        menu = Card(view.name, keys={"Esc": app.dismiss, "V": partial(toggle_shading, session)})
        reading = [
            Button("The rules in force", then(app, partial(show_rules_in_force, session)), "F2"),
            Button("Where everything stands", partial(show_placements, session), "F3"),
            Button("Paper kit", lambda: KitDialog(app, game, app.dismiss, view.seat).open(), "K"),
            Button("Report on the battle so far", partial(make_report, app, game, view.seat), "A"),
        ]
        playing = [
            Button("Invite phones", session.invite_phones, "F4"),
            Button("Real dice, cards and figures", partial(show_play_options, session), "D"),
        ]
        shading = [
            Button(label, partial(setattr, session, "shading", on), on=session.shading == on)
            for label, on in (("Shaded", True), ("Not shaded", False))
        ]
        leaving = [Button(f"Leave for {app.home_name}", app.go_home, "S"), Button("Quit", app.quit, "Ctrl+Q")]
        menu.items += [Row([Button("Back to the game", app.dismiss, "Enter", primary=True)])]
        menu.items += [heading("Reading and printing"), Row(reading[:2]), Row(reading[2:])]
        menu.items += [heading("Playing"), Row(playing), Row(shading, "Dead ground (V)")]
        add_option(app, menu, "centimetres")
        menu.items += [heading("Stopping"), Row(leaving), Row([ending_button(session)])]
        menu.items.append(
            Text(f"Every step is already saved in this file, which holds everyone's secrets:\n{game.path}")
        )
        return menu

    app.ask(card, 560)


def toggle_shading(session: WindowSession) -> None:
    session.shading = not session.shading


def show_play_options(session: WindowSession) -> None:
    app, painter = session.app, PanelPainter(dialog=True)

    def card() -> Card:
        card = Card("Real dice, cards and figures", keys={"Esc": app.dismiss})
        card.items += painter.items(play_options(session), card.keys)
        add_option(app, card, "beside_table")
        card.items += [
            Text(session.complaint, theme.WARNING),
            Row([Button("Done", app.dismiss, "Enter", True)]),
        ]
        return card

    app.ask(card, 680)


def show_briefing(session: WindowSession) -> None:
    _show(session, session.view.name, lambda: briefing_items(session.view), "B")


def show_effects(session: WindowSession) -> None:
    _show(
        session,
        "Effects in force",
        lambda: effects_in_force(session.view) or [Remark("There are none.")],
        "J",
    )


def show_rules_in_force(session: WindowSession) -> None:
    session.app.navigator.show_rules(session.view.rules, session.view.field.rules_changed_by)


def _show(session: WindowSession, title: str, items: Callable[[], list[panels.Item]], key: str) -> None:
    """Made afresh in each frame, since a phone may pass the turn, and so take the secrets off the screen."""
    app, painter = session.app, PanelPainter(dialog=True)
    app.ask(lambda: notice(title, painter.items(items(), {}), app.dismiss, key), 640)
