"""The dialog of options that are remembered from game to game."""

from functools import partial

from battlematrix.battle.dice_modes import DICE_MODES
from battlematrix.interaction.panels import Button, Options, Row
from battlematrix.ui.app import App
from battlematrix.ui.settings import Settings
from battlematrix.ui.widgets.panel_layout import Card, Text
from battlematrix.ui.widgets.panel_painter import PanelPainter

# By setting: its caption, the key that steps through it, and its choices.
_OPTIONS: dict[str, tuple[str, str, dict[object, str]]] = {
    "dice": ("Dice", "D", dict(DICE_MODES.items())),
    "real_cards": ("Cards", "R", {False: "Dealt by the program", True: "Real cards, points keyed in"}),
    "beside_table": (
        "Figures",
        "T",
        {False: "On screen, or projected", True: "On a table beside the laptop"},
    ),
    "lenient": ("Measuring", "E", {False: "Strict", True: "Lenient"}),
    "centimetres": ("Lengths", "L", {False: "Inches", True: "Centimetres"}),
    "pace": ("Pace", "T", {"steady": "Steady", "slow": "Slow", "step": "Wait"}),
}


def show_options(app: App) -> None:
    def card() -> Card:
        options = Card("Options", keys={"Esc": app.dismiss})
        for name in "dice", "real_cards", "beside_table", "lenient", "centimetres":
            add_option(app, options, name)
        options.items += [
            Row([Button("Set up a projector or a television", app.projector.call_up, "F5")], "Projector"),
            Row([Button("Read them by their meaning", partial(_offer_model, app), "M")], "Sentences"),
            Text(
                "Dice, cards and measuring apply to games that you start from now on. Lenient lets a move or a "
                "shot stand after a warning. For rules and players, use a scenario's Set up."
            ),
            Row([Button("Done", app.dismiss, "Enter", primary=True)]),
        ]
        return options

    app.ask(card, 660)


def _offer_model(app: App) -> None:
    from battlematrix.ui.dialogs.model_offer import ask_about_model  # Slow to load.

    ask_about_model(app)


def option(app: App, name: str) -> Options:
    caption, key, choices = _OPTIONS[name]
    return Options(caption, choices, getattr(app.settings, name), partial(app.settings.choose, name), key)


def add_option(app: App, card: Card, name: str) -> None:
    card.items += PanelPainter(dialog=True).items([option(app, name)], card.keys)


def add_real_table(app: App, card: Card, cards: bool) -> None:
    """Adds the options for a real table as one row, for where there is little room."""
    labels = {"beside_table": "Beside the laptop", "lenient": "Lenient", "real_cards": "Real cards" * cards}
    buttons = []
    for name, label in labels.items():
        if label:
            on, key = getattr(app.settings, name), _OPTIONS[name][1]
            buttons.append(Button(label, partial(app.settings.choose, name, not on), key, on=on))
    card.add(Row(buttons, "A real table"))


def options_summary(settings: Settings) -> str:
    """The options that differ from their defaults, in words."""
    usual = Settings()
    return " · ".join(
        f"{caption}: {choices[getattr(settings, name)]}"
        for name, (caption, _, choices) in _OPTIONS.items()
        if getattr(settings, name) != getattr(usual, name)
    )


def level_chosen(app: App) -> str:
    """The computer's level in the last solo game."""
    from battlematrix.bots.levels import LEVELS  # Slow to load, and the start screen does not need it.

    return app.settings.level if app.settings.level in LEVELS else next(iter(LEVELS))
