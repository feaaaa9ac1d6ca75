"""The console's menu, and the pages that it opens."""

from collections.abc import Callable
from functools import partial

from battlematrix.battle.pieces import Unit
from battlematrix.battle.previews.place_descriptions import describe_feature, whereabouts
from battlematrix.battle.previews.place_descriptions import heading as facing_words
from battlematrix.drawing import theme
from battlematrix.interaction import panels
from battlematrix.interaction.battle.briefing_and_notes import briefing_items, effects_in_force
from battlematrix.interaction.battle.game_options import ending_button, play_options
from battlematrix.interaction.panels import Button, Row
from battlematrix.progress import in_progress
from battlematrix.remarks import Remark
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.common import saved_note, then
from battlematrix.ui.dialogs.options import add_option
from battlematrix.ui.printing.export_job import make_report
from battlematrix.ui.printing.paper_kit_dialog import KitDialog
from battlematrix.ui.widgets.panel_layout import Card, Fact, Item, Text, heading, notice
from battlematrix.ui.widgets.panel_painter import PanelPainter

_LISTING = "Making the list"


def show_menu(session: WindowSession) -> None:
    app = session.app

    def card() -> Card:
        view, game = session.view, session.game
        menu = Card(view.name, keys={"Esc": app.dismiss, "V": partial(toggle_shading, session)})
        report = "After-action report" if view.score and not view.asked else "Report on the battle so far"
        reading = [
            Button("The rules in force", then(app, partial(show_rules_in_force, session)), "F2"),
            Button("Where everything stands", partial(show_placements, session), "F3"),
            Button("Paper kit", lambda: KitDialog(app, game, app.dismiss, view.seat).open(), "K"),
            Button(report, partial(make_report, app, game, view.seat), "A"),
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
        menu.add_row(Button("Back to the game", app.dismiss, "Enter", primary=True))
        menu.items += [heading("Reading and printing"), Row(reading[:2]), Row(reading[2:])]
        menu.items += [heading("Playing"), Row(playing), Row(shading, "Dead ground (V)")]
        add_option(app, menu, "centimetres")
        menu.items += [heading("Stopping"), Row(leaving), Row([ending_button(session)])]
        menu.add(saved_note(game.path))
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
        card.add(Text(session.complaint, theme.WARNING))
        card.add_row(Button("Done", app.dismiss, "Enter", True))
        return card

    app.ask(card, 680)


def show_briefing(session: WindowSession) -> None:
    _show(session, session.view.name, lambda: briefing_items(session.view), "B")


def show_effects(session: WindowSession) -> None:
    none: list[panels.Item] = [Remark("There are none.")]
    _show(session, "Effects in force", lambda: effects_in_force(session.view) or none, "J")


def show_rules_in_force(session: WindowSession) -> None:
    session.app.navigator.show_rules(session.view.rules, session.view.field.rules_changed_by)


def _show(session: WindowSession, title: str, items: Callable[[], list[panels.Item]], key: str) -> None:
    """Made afresh in each frame, since a phone may pass the turn, and so take the secrets off the screen."""
    app, painter = session.app, PanelPainter(dialog=True)
    app.ask(lambda: notice(title, painter.items(items(), {}), app.dismiss, key), 640)


def show_placements(session: WindowSession) -> None:
    """Where everything stands, in words: for laying out a real table, or setting it up again."""
    app = session.app

    def listed() -> Card:
        view = session.view
        items: list[Item] = [
            Row([Button("Close", app.dismiss, "Enter", primary=True)]),
            Text("Each place is that of a centre."),
        ]
        for side in view.sides:
            pieces = sorted(view.friends(side.id), key=lambda piece: (len(piece.name), piece.name))
            items += [heading(side.name, theme.lighter(side.colour))] if pieces else []
            for piece in in_progress(pieces, _LISTING):
                facing = f", {facing_words(view, piece.facing)}" if isinstance(piece, Unit) else ""
                items.append(Fact(piece.name + facing, whereabouts(view, piece.centre)))
        items += [heading("Objectives")] if view.objectives else []
        items += [Fact(each.name, whereabouts(view, each.at)) for each in view.objectives]
        items += [heading("Terrain, across × deep")] if view.field.features else []
        items += [Fact(*describe_feature(view, each)) for each in in_progress(view.field.features, _LISTING)]
        return Card("Where everything stands", items, {"Esc": app.dismiss, "F3": app.dismiss})

    card = partial(session.cached, "where everything stands", listed)
    card()  # Now, while progress can be shown.
    app.ask(card, 800)
