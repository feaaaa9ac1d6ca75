"""Saving the scenario, with a question first wherever that would lose something."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml

from battlematrix.content.editable_plan import comments_in
from battlematrix.content.text_files import Unreadable
from battlematrix.disk.file_names import unused_path
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import ask
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.editor.document import stamp_of
from battlematrix.ui.editor.editor_state import EditorState
from battlematrix.ui.settings import scenarios_folder


def what_would_be_lost(path: Path | None, stamp: str) -> tuple[str, str]:
    """A warning of what overwriting a file would lose, if anything, and its head comment, which is kept."""
    if path is None or not os.path.lexists(path):
        return "", ""
    try:
        heading, others = comments_in(path)
    except (Unreadable, yaml.YAMLError):
        heading, others = "", False
    if stamp_of(path) != stamp:
        return f"{path.name} has been changed by something else since it was opened here.", heading
    dropped = f"{path.name} has comments that were typed by hand, and saving over it drops them."
    return dropped if others else "", heading


def save_over(app: App, path: Path, stamp: str, write: Callable[[Path, str], object]) -> None:
    """Saves over a file, or offers a copy if that would lose something. `write` gets the path and head comment."""
    loss, heading = what_would_be_lost(path, stamp)
    if not loss:
        write(path, heading)
        return
    copy = unused_path(path.parent, path.stem)
    buttons = (
        Button("Save a copy", partial(write, copy, heading), "Enter", primary=True),
        Button("Save over it", partial(write, path, heading), "O"),
    )
    ask(app, "Keep the old file?", f"{loss} A copy would be called {copy.name}.", *buttons)


def save(state: EditorState, after: Command = tuple) -> None:
    document = state.document
    if document.path is None:
        save_in(state, scenarios_folder(), after)
    elif document.unsaved or not os.path.lexists(document.path):
        save_over(state.app, document.path, document.stamp, partial(_write, state, after))
    else:
        state.notice = f"Saved as {document.path}"
        after()


def save_in(state: EditorState, folder: Path, after: Command = tuple) -> None:
    """Saves as a new file in a folder, which is the file being edited from then on."""
    _write(state, after, unused_path(folder, state.scenario.name), "")


def save_elsewhere(state: EditorState, after: Command = tuple) -> None:
    FileBrowser(state.app, "Save the battle in", lambda folder: save_in(state, folder, after)).open()


def before_leaving(state: EditorState, leave: Command, save_and_leave: Command | None = None) -> None:
    def discard() -> None:
        state.document.drop_draft()
        leave()

    if state.document.unsaved:
        keep = Button("Save", save_and_leave or partial(save, state, leave), "Enter", True)
        words = f"{state.scenario.name} has changes that are not saved."
        ask(state.app, "Save your changes?", words, keep, Button("Discard them", discard, "D"))
    else:
        leave()


def _write(state: EditorState, after: Command, path: Path, heading: str) -> None:
    try:
        state.document.save(path, heading)
    except OSError as error:
        words = f"{path} cannot be written: {error.strerror or error}. Your work is still here."
        other = Button("Choose another folder", partial(save_elsewhere, state, after), "Enter", primary=True)
        ask(state.app, "It was not saved", words, other)
    else:
        state.notice, state.refusal = f"Saved as {path}", ""
        after()
