"""The replay's warning, its offer of a new game, and its keys."""

from functools import partial

from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.story.game import StoryGame
from battlematrix.story.view import StoryView
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import inform, show_page
from battlematrix.ui.widgets.card_layout import Card, Fact, Item, Text

_KEYS = {
    "Step": "← and →",
    "Go by turns": "Shift+← and Shift+→",
    "Go by rounds": "↑ and ↓",
    "Go to the start": "A or Home",
    "Go to the end": "E or End",
    "Play or pause": "Space",
    "Look through other eyes": "1, 2, 3…",
    "Those of a side's next player": "its number again",
    "Read about a piece": "click it, or Tab",
    "Zoom": "wheel, or + and -",
    "Pan": "drag, or Ctrl+arrows",
    "Fit the table": "Z",
    "Show where a line of the log happened": "click it, or PgUp and PgDn",
    "A side's loss, on the timeline": "×",
    "An argument won": "◆",
}


def warn_of_secrets(app: App, game: Game | StoryGame, seat: str, show: Command) -> None:
    def look() -> None:
        app.dismiss()
        try:
            game.record_look(seat)
        except Refused as refusal:
            inform(app, "The secrets stay hidden", str(refusal))
        else:
            show()

    view = game.view(TABLE)
    whose = "everyone's secrets" if seat == UMPIRE else f"the secrets of {view.name_of(seat)}"
    warning = f"This will show {whose}. The {_noun(view)}'s log will tell every player that you looked."
    # Not on Enter, nor on the key that asked.
    buttons = [Button("Show the secrets", look, "Y"), Button("Cancel", app.dismiss, "Esc", True)]
    app.ask(lambda: Card(f"This {_noun(view)} is not over", [Text(warning, theme.WARNING, 14), Row(buttons)]))


def offer_branch(app: App, game: Game | StoryGame, seat: str, moment: int) -> None:
    def branch(fresh_dice: bool) -> None:
        app.dismiss()
        try:
            new = game.branch(seat, moment, fresh_dice)
        except Refused as refusal:
            inform(app, "It cannot be played on from", str(refusal))
        else:
            app.navigator.play(new)

    what = "A new game starts at this step, in a file of its own."
    now = game.view(TABLE)
    how = "With the same dice, the same actions have the same results." * now.over
    warning = f"This shows secrets of a {_noun(now)} that is not over, so its log will tell every player."
    same = [Button("With the same dice", partial(branch, False), "D")] * now.over
    items: list[Item] = [
        Text(what, theme.TEXT, 14),
        Text(how),
        Text("" if now.over else warning, theme.WARNING),
        Row([Button("With fresh dice", partial(branch, True), "Enter", primary=True)]),
        Row([*same, Button("Cancel", app.dismiss, "Esc")]),
    ]
    app.ask(lambda: Card("Play on from here", items), 520)


def show_keys(app: App, keys: dict[str, str] = _KEYS) -> None:
    show_page(app, "Replay", [Fact(*each) for each in keys.items()], 600, "?")


def _noun(view: View | StoryView) -> str:
    return "battle" if isinstance(view, View) else "story"
