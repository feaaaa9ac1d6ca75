"""Saving the work, with a question first wherever that would lose something."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml

from battlematrix.content.plans import comments_in
from battlematrix.content.text import Unreadable
from battlematrix.disk.names import unused_path
from battlematrix.drawing.canvas import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import ask
from battlematrix.ui.dialogs.file_browser import Browser
from battlematrix.ui.editor.document import stamp_of
from battlematrix.ui.editor.editor_state import Bench
from battlematrix.ui.settings import scenarios_folder


def what_would_be_lost(path: Path | None, stamp: str) -> tuple[str, str]:
    """By writing over a file that was once `stamp`, in words; and the comment at its head, which is kept."""
    if path is None or not os.path.lexists(path):
        return "", ""
    try:
        heading, others = comments_in(path)
    except (Unreadable, yaml.YAMLError):
        heading, others = "", False
    if stamp_of(path) != stamp:
        return f"{path.name} has been changed by something else since it was opened here.", heading
    return (
        f"{path.name} has comments that were typed by hand, and saving over it drops them." * others,
        heading,
    )


def save_over(app: App, path: Path, stamp: str, write: Callable[[Path, str], object]) -> None:
    """`write` gets the file, or a copy beside it, and the comment to head it with."""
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


def save(bench: Bench, after: Command = tuple) -> None:
    work = bench.work
    if work.path is None:
        save_in(bench, scenarios_folder(), after)
    elif work.unsaved or not os.path.lexists(work.path):
        save_over(bench.app, work.path, work.stamp, partial(_write, bench, after))
    else:
        bench.notice = f"Saved as {work.path}"
        after()


def save_in(bench: Bench, folder: Path, after: Command = tuple) -> None:
    """As a new file, which is the one being edited from then on."""
    _write(bench, after, unused_path(folder, bench.scenario.name), "")


def save_elsewhere(bench: Bench, after: Command = tuple) -> None:
    Browser(bench.app, "Save the battle in", lambda folder: save_in(bench, folder, after)).open()


def before_leaving(bench: Bench, leave: Command) -> None:
    def discard() -> None:
        bench.work.drop_draft()
        leave()

    if bench.work.unsaved:
        buttons = (
            Button("Save", partial(save, bench, leave), "Enter", True),
            Button("Discard them", discard, "D"),
        )
        ask(
            bench.app,
            "Save your changes?",
            f"{bench.scenario.name} has changes that are not saved.",
            *buttons,
        )
    else:
        leave()


def _write(bench: Bench, after: Command, path: Path, heading: str) -> None:
    try:
        bench.work.save(path, heading)
    except OSError as error:
        words = f"{path} cannot be written: {error.strerror or error}. Your work is still here."
        other = Button("Choose another folder", partial(save_elsewhere, bench, after), "Enter", primary=True)
        ask(bench.app, "It was not saved", words, other)
    else:
        bench.notice, bench.refusal = f"Saved as {path}", ""
        after()
