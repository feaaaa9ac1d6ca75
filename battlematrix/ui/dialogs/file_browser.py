"""A dialog for picking a file or a folder."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from battlematrix.disk.file_names import printable
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text

_PAGE = 9
_ROW = 35


class FileBrowser(Dialog):
    """Picks a file with one of `endings`, or with none given, a folder. It goes back to what was showing."""

    def __init__(
        self, app: App, title: str, choose: Callable[[Path], object], endings: tuple[str, ...] = ()
    ) -> None:
        super().__init__(self._card, 680)
        self._app, self._title, self._choose, self._endings = app, title, choose, endings

    def open(self) -> None:
        last, self._below = self._app.settings.browsed, self._app.dialog
        self._enter(Path(last) if os.access(last, os.R_OK) else Path.home())
        self._app.lay_over(self)

    def take(self, path: Path) -> bool:
        if wanted := path.name.lower().endswith(self._endings):
            self._pick(path)
        return wanted

    def wheel(self, notches: float) -> None:
        self._turn((notches < 0) - (notches > 0))

    def _enter(self, folder: Path) -> None:
        self._folder, self._page, self._trouble = folder, 0, ""
        try:
            with os.scandir(folder) as listing:
                found = [(not each.is_dir(), each.name) for each in listing if not each.name.startswith(".")]
        except OSError as error:
            found, self._trouble = [], f"Cannot look in this folder: {error.strerror}."
        wanted = [(file, name) for file, name in found if not file or name.lower().endswith(self._endings)]
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].lower()))

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._page + pages, (len(self._entries) - 1) // _PAGE))

    def _card(self) -> Card:
        first = self._page * _PAGE
        places = [
            Button("Up a folder", lambda: self._enter(self._folder.parent), "U"),
            Button("Home", lambda: self._enter(Path.home()), "H"),
            Button("Working folder", lambda: self._enter(Path.cwd()), "W"),
            *(Button(str(drive), partial(self._enter, drive)) for drive in _drives()),
        ]
        items: list[Item] = [Text(printable(str(self._folder)), theme.TEXT), Row(places)]
        items.append(Picture(_PAGE * _ROW - 6, self._draw_entries))
        last = [
            Button("Previous page", lambda: self._turn(-1), "←", enabled=self._page > 0),
            Button("Next page", lambda: self._turn(1), "→", enabled=first + _PAGE < len(self._entries)),
            Button("Cancel", self._close, "Esc"),
        ]
        use = Button("Use this folder", partial(self._pick, self._folder), "Enter", primary=True)
        return Card(self._title, [*items, Row(last if self._endings else [use, *last])])

    def _draw_entries(self, canvas: Canvas, rect: pygame.Rect) -> None:
        """Every page is as tall as a full one, so that the buttons stay under the pointer."""
        if not self._entries:
            empty = (
                "No folders here, and no files of that kind." if self._endings else "No folders in this one."
            )
            words, ink = (self._trouble, theme.WARNING) if self._trouble else (empty, theme.DIM)
            canvas.text(words, rect.center, 14, ink, anchor="center", within=rect.width)
        first, step = self._page * _PAGE, (rect.height + canvas.px(6)) // _PAGE
        for place, (is_file, name) in enumerate(self._entries[first : first + _PAGE]):
            press = partial(self._pick if is_file else self._enter, self._folder / name)
            spot = pygame.Rect(rect.left, rect.top + place * step, rect.width, step - canvas.px(6))
            canvas.button(spot, Button(printable(name) + os.sep * (not is_file), press, str(place + 1)))

    def _close(self) -> None:
        self._app.settings.choose("browsed", str(self._folder))
        self._app.lay_over(self._below)

    def _pick(self, path: Path) -> None:
        self._close()
        self._choose(path)


def _drives() -> list[Path]:
    names = ["/Volumes", "/media", "/run/media", "/mnt"]
    if sys.platform == "win32":
        names = [f"{letter}:\\" for letter in "CDEFGHIJ"]
    return [Path(name) for name in names if os.access(name, os.R_OK)]
