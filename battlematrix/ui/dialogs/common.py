"""Simple dialogs: a message, a question, a list to pick from, and errors with files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from battlematrix.disk.file_names import dated_path
from battlematrix.drawing import theme
from battlematrix.errors import BadFile, BattleMatrixError
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, notice, paragraph

_LISTED = 9
_PROBLEMS_SHOWN = 40


def then(app: App, command: Command) -> Command:
    """Returns a command that closes the dialog and then runs `command`."""

    def run() -> None:
        app.dismiss()
        command()

    return run


def show_page(app: App, title: str, items: Sequence[Item], width: int = 640, key: str = "Esc") -> None:
    app.ask(lambda: notice(title, items, app.dismiss, key), width)


def saved_note(path: Path | None) -> Text:
    return Text(f"Every step is already saved in this file, which holds everyone's secrets:\n{path}")


def inform(app: App, title: str, *paragraphs: str) -> None:
    show_page(app, title, [paragraph(text) for text in paragraphs])


def name_encodings(app: App, source: str | Path, go_on: Command = lambda: None) -> None:
    """Names any encoding but UTF-8 in a YAML file, or in those that it names, before going on."""
    from battlematrix.content.loading import encoding_notes

    if notes := encoding_notes(source):
        confirm(app, "Check the names", " ".join(notes), "Go on", go_on)
    else:
        go_on()


def confirm(app: App, title: str, text: str, yes: str, command: Command, key: str = "Enter") -> None:
    buttons = [Button(yes, then(app, command), key, primary=True), Button("Cancel", app.dismiss, "Esc")]
    app.ask(lambda: Card(title, [paragraph(text), Row(buttons)]))


def save_elsewhere(
    app: App, error: BattleMatrixError, title: str, save: Callable[[Path], object], retry: Command
) -> None:
    """Reports a disk that will not take the game, and lets play go on in a folder that will."""

    def use(folder: Path) -> None:
        app.dismiss()
        try:
            save(dated_path(folder, title))
        except BattleMatrixError as again:
            save_elsewhere(app, again, title, save, retry)

    browser = FileBrowser(app, "Keep the game in", use)
    buttons = [
        Button("Choose another folder", browser.open, "Enter", True),
        Button("Try again", then(app, retry), "R"),
        Button("Close", app.dismiss, "Esc"),
    ]
    advice = "Nothing played so far is lost. Make room on the disk, or go on in a new file somewhere else."
    card = Card("The game cannot be saved", [Text(str(error), theme.WARNING), Text(advice), Row(buttons)])
    app.ask(lambda: card, 600)


def _way_back(app: App) -> Callable[..., None]:
    """Returns a function that goes back to what is showing now, and then runs any command that it is given."""
    below = app.dialog

    def go_back(command: Command = tuple) -> None:
        app.lay_over(below)
        command()

    return go_back


def ask(app: App, title: str, words: str, *buttons: Button) -> None:
    """Asks a question over whatever is showing. Any answer closes it first, and Esc only closes it."""
    answer = _way_back(app)
    row = [replace(each, press=partial(answer, each.press)) for each in buttons]
    card = Card(title, [paragraph(words), Row([*row, Button("Cancel", answer, "Esc")])])
    app.lay_over(Dialog(lambda: card, 620, over=app.dialog))


def pick_from(
    app: App, title: str, options: Sequence[tuple[str, Command]], extra: Sequence[Button] = (), note: str = ""
) -> None:
    """Shows a list to pick from, over whatever is showing, and then goes back to that."""
    leave, first = _way_back(app), 0

    def turn(pages: int) -> None:
        nonlocal first
        first += pages * _LISTED

    def card() -> Card:
        items: list[Item] = [Text(note)]
        for number, (label, command) in enumerate(options[first : first + _LISTED], 1):
            items.append(Row([Button(label, partial(leave, command), str(number))]))
        last = [Button(each.label, partial(leave, each.press), each.key) for each in extra]
        if len(options) > _LISTED:
            last.append(Button("Back", partial(turn, -1), "←", enabled=first > 0))
            last.append(Button("More", partial(turn, 1), "→", enabled=first + _LISTED < len(options)))
        return Card(title, [*items, Row([*last, Button("Cancel", leave, "Esc")])])

    app.lay_over(Dialog(card, 560, over=app.dialog))


def report_bad_file(app: App, error: BadFile, title: str = "This file cannot be played") -> None:
    problems = [str(problem) for problem in error.problems[:_PROBLEMS_SHOWN]]
    more = len(error.problems) - len(problems)
    inform(app, title, *problems, *([f"There are {more} more."] if more else []))
