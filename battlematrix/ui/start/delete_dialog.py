"""The dialogs that delete a battle, an army or a saved game. The file is moved, so nothing is lost."""

import shutil
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from battlematrix.disk.atomic_write import cause_of
from battlematrix.disk.file_names import numbered, printable
from battlematrix.disk.locks import Lock
from battlematrix.interaction.panels import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import confirm, inform, pick_from
from battlematrix.ui.settings import deleted_folder


def offer_to_delete(app: App, path: Path, words: str, done: Command) -> None:
    words = f"{words} Its file is moved to {deleted_folder()}."
    confirm(app, f"Delete {printable(path.stem)}?", words, "Delete it", partial(_delete, app, path, done))


def _delete(app: App, path: Path, done: Command) -> None:
    from battlematrix.engine.drafts import drafts_file
    from battlematrix.phones.links import file_beside

    try:
        deleted_folder().mkdir(exist_ok=True)
        # Not a game that another copy of the program is playing.
        with closing(Lock(path.resolve())):
            shutil.move(path, moved := numbered(deleted_folder() / path.name))
    except OSError as error:
        inform(app, "It was not deleted", f"{printable(str(path))}: {cause_of(error)}.")
    else:
        for beside in (file_beside, drafts_file):
            with suppress(OSError):
                shutil.move(beside(path), beside(moved))
    done()


def delete_button(app: App, noun: str, paths: Sequence[Path], done: Command) -> Button:
    def choose() -> None:
        offer = partial(offer_to_delete, app, words="Saved games are not affected.", done=done)
        options = [(printable(path.stem), partial(offer, path)) for path in paths]
        pick_from(app, f"Delete which {noun}?", options)

    return Button("Delete", choose, "Del", enabled=bool(paths))
