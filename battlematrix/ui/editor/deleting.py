"""Choosing one of the player's own battles or armies to delete."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from battlematrix.disk.names import printable
from battlematrix.drawing.canvas import Button, Command
from battlematrix.ui.app import App
from battlematrix.ui.editor.forms import pick_from
from battlematrix.ui.start.deleting import offer_to_delete


def delete_button(app: App, noun: str, paths: Sequence[Path], done: Command) -> Button:
    def choose() -> None:
        offer = partial(offer_to_delete, app, words="Saved games are not affected.", done=done)
        pick_from(
            app, f"Delete which {noun}?", [(printable(path.stem), partial(offer, path)) for path in paths]
        )

    return Button("Delete", choose, "Del", enabled=bool(paths))
