"""The story screen's menu, and its page of keys."""

from functools import partial

from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Row
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import saved_note
from battlematrix.ui.dialogs.help import show_keys
from battlematrix.ui.printing.export_job import make_report
from battlematrix.ui.printing.paper_kit_dialog import KitDialog
from battlematrix.ui.story.window_session import WindowSession
from battlematrix.ui.widgets.panel_layout import Card, Item, heading

_TURN = (
    "Say aloud what happens next, and type a few words as its record. It is rated, and a die decides. "
    "The yellow button is the usual next thing to do. Every step is saved as you play."
)
_PLAYING = {
    "Speaking": {
        "Let another player speak": "click the name, or Tab",
        "Write in a form": "any letter",
        "Go to its next box": "Tab",
        "Leave the box": "Enter",
        "Pass": "P",
        "Have all the rest pass": "Ctrl+P",
        "Take back": "Ctrl+Z",
    },
    "Rating and rolling": {
        "Pick an argument": "click it, or ↑ and ↓",
        "Rate it": "the rating's digit",
        "Key in real dice": "K",
        "See the next die": "Enter",
        "Skip the dice": "Esc",
    },
    "Sharing": {"Invite phones": "F4", "Set up the projector": "F5", "Letters, by post": "F9"},
}
_READING = {
    "Reading": {
        "The speaker's briefing and secrets": "H",
        "The opener": "B",
        "The matrix, or the chronicle": "F2",
        "Search the matrix": "F3",
        "Scroll the chronicle": "PgUp and PgDn",
        "Scroll the cast": "+ and -",
        "Scroll a long form": "Shift+↑ and Shift+↓",
    },
    "Signs": {
        "Coins": "●",
        "A failure token, good for one more roll": "↻",
        "A character with a problem": "⚠",
        "A force and its stands": "a flag and a number",
        "A layer of a barrier": "✕",
        "A battle that could be fought": "⚔",
    },
}


def show_help(app: App) -> None:
    show_keys(app, "How to play a story", _TURN, _PLAYING, _READING)


def show_menu(session: WindowSession) -> None:
    app, game = session.app, session.game
    items: list[Item] = [
        Row([Button("Back to the story", app.dismiss, "Enter", primary=True)]),
        heading("Reading and printing"),
        Row(paper_buttons(app, game, session.view.seat)),
        heading("Stopping"),
        Row([Button("Leave for the start screen", app.go_home, "S"), Button("Quit", app.quit, "Ctrl+Q")]),
        saved_note(game.path),
    ]
    app.ask(lambda: Card(session.view.name, items, {"Esc": app.dismiss}), 560)


def paper_buttons(app: App, game: StoryGame, seat: str) -> list[Button]:
    """`seat` is the one whose view is on screen."""
    over = game.view(TABLE).over
    report = partial(make_report, app, game, seat, game.path)
    return [
        Button("Paper kit", lambda: KitDialog(app, game, app.dismiss, seat).open(), "K"),
        Button("Report" if over else "Report on the story so far", report, "A"),
        Button("Replay", partial(app.navigator.replay, game), "R"),
    ]
