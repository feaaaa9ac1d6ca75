"""The editor's menu, and its page of keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.dialogs.help import show_keys
from battlematrix.ui.dialogs.options import show_options
from battlematrix.ui.editor import saving
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.settings import scenarios_folder
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, heading

_ADVICE = "Work along the tabs, and press Play now. Only troops are needed: all else has a default."
_MAKING = {
    "Terrain": {
        "Drop a ready-made piece": "drag it, or its letter and Enter",
        "Draw one": "click its corners, or drag",
        "Draw with no mouse": "arrows, Space, then Enter",
        "The next kind in the palette": "full stop",
    },
    "Changing things": {
        "Pick": "click, or Tab",
        "Move": "drag, or arrows",
        "Move finely": "Shift+arrows",
        "Turn": "Q and E",
        "Make smaller or larger": "[ and ]",
        "Pick a corner": "C",
        "Add a corner": "Y",
        "Copy": "D",
        "Delete": "Del",
        "Put down what is in hand": "Esc",
    },
}
_LOOKING = {
    "Looking": {
        "Turn to a tab": "1 to 7",
        "See what can be seen": "M, then click or Space",
        "Go to a problem": "F2",
        "Bring a thing back on the table": "F3",
        "Zoom": "wheel, or + and -",
        "Pan": "drag bare ground, or arrows",
        "Fit the table": "Z",
    },
    "In a box": {"Select it all": "Ctrl+A", "Start a new line": "Ctrl+Enter"},
    "The projector": {"Set it up": "F5", "Black it out": "F6", "Change its look": "F8"},
}


def show_help(app: App) -> None:
    show_keys(app, "The editor", _ADVICE, _MAKING, _LOOKING)


def show_menu(state: EditorState, edit: Callable[[App, Path], object]) -> None:
    app = state.app

    def button(label: str, command: Command, key: str) -> Button:
        return Button(label, then(app, command), key)

    browser = FileBrowser(app, "Edit a scenario file", partial(edit, app), (".yaml", ".yml"))
    copies = [
        button("Among your battles", partial(saving.save_in, state, scenarios_folder()), "C"),
        button("In another folder", partial(saving.save_elsewhere, state), "F"),
    ]
    others = [
        button("Edit another file", partial(saving.before_leaving, state, browser.open), "E"),
        button("Options", partial(show_options, app), "O"),
    ]
    leave = button("Leave for the start screen", partial(saving.before_leaving, state, app.go_home), "S")
    items: list[Item] = [
        Row([Button("Back to the table", app.dismiss, "Enter", primary=True)]),
        Row(others),
        heading("Save a copy"),
        Row(copies),
        heading("Stopping"),
        Row([leave, Button("Quit", app.quit, "Ctrl+Q")]),
        Text("If you quit, changes that are not saved are kept in a draft."),
    ]
    app.ask(lambda: Card(state.scenario.name, items, {"Esc": app.dismiss}), 560)
