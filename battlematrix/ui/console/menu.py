"""The console's menu and the briefing."""

from functools import partial

from battlematrix.battle.arguing.effect_words import in_force_list
from battlematrix.battle.words import count, inches
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.ui.console.customs import show_customs
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.placements import show_placements
from battlematrix.ui.dialogs.common import confirm, show_page, then
from battlematrix.ui.dialogs.options import add_option
from battlematrix.ui.printing.battle_papers import make_report, offer_kit
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Row, Text, heading, notice


def show_menu(desk: Desk) -> None:
    app, sitting = desk.app, desk.sitting

    def end() -> None:
        text, yes = "The fighting stops, and all counters are turned over.", "End it"
        if not sitting.umpiring:
            text, yes = f"Do this only if every side agrees. {text}", "We all agree"
            text += " A side on phones must agree there." * bool(sitting.away)
        confirm(app, "End the battle now?", text, yes, lambda: desk.attempt(sitting.end_by_agreement))

    def card() -> Card:
        view, game = desk.view, sitting.game
        menu = Card(view.name, keys={"Esc": app.dismiss, "V": partial(toggle_shading, desk)})
        reading = [
            Button("The rules in force", then(app, partial(show_rules_in_force, desk)), "F2"),
            Button("Where everything stands", partial(show_placements, desk), "F3"),
            Button("Paper kit", partial(offer_kit, app, game, app.dismiss, view.seat), "K"),
            Button("Report on the battle so far", partial(make_report, app, game, view.seat), "A"),
        ]
        playing = [
            Button("Invite phones", desk.invite_phones, "F4"),
            Button("Real dice, cards and figures", partial(show_customs, desk), "D"),
        ]
        shading = [
            Button(label, partial(setattr, desk, "shading", on), on=desk.shading == on)
            for label, on in (("Shaded", True), ("Not shaded", False))
        ]
        label = f"End the battle {'as umpire' if sitting.umpiring else 'by agreement'}"
        agree = Button(label, end, "E", enabled=bool(view.round) and not view.score)
        leaving = [Button(f"Leave for {app.home_name}", app.go_home, "S"), Button("Quit", app.quit, "Ctrl+Q")]
        menu.items += [Row([Button("Back to the game", app.dismiss, "Enter", primary=True)])]
        menu.items += [heading("Reading and printing"), Row(reading[:2]), Row(reading[2:])]
        menu.items += [heading("Playing"), Row(playing), Row(shading, "Dead ground (V)")]
        add_option(app, menu, "centimetres")
        menu.items += [heading("Stopping"), Row(leaving), Row([agree])]
        menu.items.append(
            Text(f"Every step is already saved in this file, which holds everyone's secrets:\n{game.path}")
        )
        return menu

    app.ask(card, 560)


def toggle_shading(desk: Desk) -> None:
    desk.shading = not desk.shading


def show_briefing(desk: Desk) -> None:
    app = desk.app

    # Made afresh in each frame, since a phone may pass the turn, and so take the secrets off the screen.
    def card() -> Card:
        view = desk.view
        items: list[Item] = [Text(view.briefing, theme.TEXT, 14)]
        items += [
            Text(f"{view.side(side).name}: {text}", theme.SECRET, 14)
            for side, text in view.briefings.items()
            if text
        ]
        items += [
            heading("Scoring"),
            *(Fact(each.name, count(each.points, "point"), theme.GOLD) for each in view.objectives),
        ]
        items.append(Fact("Each enemy stand", count(view.rules.points_per_stand, "point"), theme.GOLD))
        reach = inches(view.rules.distances.objective)
        if view.objectives:
            items.append(
                Text(
                    f"After round {view.rounds}, you hold an objective if only your troops are within {reach}."
                )
            )
        return notice(view.name, items, app.dismiss, "B")

    app.ask(card, 620)


def show_rules_in_force(desk: Desk) -> None:
    desk.app.navigator.show_rules(desk.view.rules, desk.view.field.rules_changed_by)


def show_effects(desk: Desk) -> None:
    lines = ["(secret) " * secret + text for text, secret in in_force_list(desk.view)]
    items = [Text(line, theme.TEXT, 14) for line in lines or ["There are none."]]
    show_page(desk.app, "Effects in force", items, key="J")
