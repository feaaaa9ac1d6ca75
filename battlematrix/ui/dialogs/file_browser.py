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
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.widgets.panel_layout import Card, Item, Picture, Text
from battlematrix.ui.widgets.scroll_bar import draw_scroll_bar
from battlematrix.ui.widgets.text_box import TextBox, captioned_box

_ROWS = 9
_ROW = 35


class FileBrowser(Dialog):
    """Picks a file with one of `endings`, or with none given, a folder. It goes back to what was showing."""

    def __init__(
        self, app: App, title: str, choose: Callable[[Path], object], endings: tuple[str, ...] = ()
    ) -> None:
        super().__init__(self._card, 680)
        self._app, self._title, self._choose, self._endings = app, title, choose, endings
        self._box = TextBox(done=lambda text: self._leave_box(), most=1000)
        self._box.replaces, self._box.leaves = True, ("Enter",)

    def open(self) -> None:
        last, self._below = self._app.settings.browsed, self._app.dialog
        self._enter(Path(last) if os.access(last, os.R_OK) else Path.home())
        self._app.lay_over(self)

    def take(self, path: Path) -> bool:
        if wanted := path.name.lower().endswith(self._endings):
            self._pick(path)
        return wanted

    def wheel(self, notches: float) -> None:
        self._scroll(-round(2 * notches))

    def _enter(self, folder: Path) -> None:
        self._folder, self._first, self._trouble = folder, 0, ""
        self._box.text = printable(str(folder))
        try:
            with os.scandir(folder) as listing:
                found = [(not each.is_dir(), each.name) for each in listing if not each.name.startswith(".")]
        except OSError as error:
            found, self._trouble = [], f"Cannot look in this folder: {error.strerror}."
        wanted = [(file, name) for file, name in found if not file or name.lower().endswith(self._endings)]
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].lower()))

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._entries) - _ROWS))

    def _typed(self) -> Path:
        """Windows copies a path with quotation marks round it."""
        return Path(os.path.normpath(self._folder / os.path.expanduser(self._box.text.strip().strip('"'))))  # noqa: PTH111

    def _leave_box(self) -> None:
        self._enter(self._typed() if os.path.isdir(self._typed()) else self._folder)  # noqa: PTH112

    def _open_typed(self) -> None:
        path = self._typed()
        if os.path.isdir(path):  # noqa: PTH112
            self._box.finish()
        elif not os.path.isfile(path):  # noqa: PTH113
            self._trouble = "There is no such file or folder."
        elif not self.take(path):
            wanted = f"a file that ends in {' or '.join(self._endings)}" if self._endings else "a folder"
            self._trouble = f"Choose {wanted}."

    def _card(self) -> Card:
        places = [
            Button("Up a folder", lambda: self._enter(self._folder.parent), "U"),
            Button("Home", lambda: self._enter(Path.home()), "H"),
            Button("Working folder", lambda: self._enter(Path.cwd()), "W"),
            *(Button(str(drive), partial(self._enter, drive)) for drive in _drives()),
        ]
        items: list[Item] = [captioned_box("Type a path", "T", self._box, lines=2), Row(places)]
        items += [Picture(_ROWS * _ROW - 6, self._draw_entries), Text(self._trouble, theme.WARNING)]
        last = [
            Button("Scroll up", partial(self._scroll, -_ROWS), "←", enabled=self._first > 0),
            Button(
                "Scroll down",
                partial(self._scroll, _ROWS),
                "→",
                enabled=self._first + _ROWS < len(self._entries),
            ),
            Button("Cancel", self._close, "Esc"),
        ]
        keys: dict[str, Command] = {"↑": partial(self._scroll, -1), "↓": partial(self._scroll, 1)}
        if self._box.active:
            keys["Enter"] = self._open_typed
        use = Button(
            "Use this folder",
            lambda: self._pick(self._folder),
            "" if self._box.active else "Enter",
            primary=True,
        )
        return Card(self._title, [*items, Row(last if self._endings else [use, *last])], keys)

    def _draw_entries(self, canvas: Canvas, rect: pygame.Rect) -> None:
        """A short list takes as much room as a long one, so that the buttons stay under the pointer."""
        if not self._entries and not self._trouble:
            empty = (
                "No folders here, and no files of that kind." if self._endings else "No folders in this one."
            )
            canvas.text(empty, rect.center, 14, theme.DIM, anchor="center", within=rect.width)
        step, width = (rect.height + canvas.px(6)) // _ROWS, rect.width
        width -= canvas.px(14) * (len(self._entries) > _ROWS)
        draw_scroll_bar(
            canvas, rect, self._first, _ROWS, len(self._entries), partial(setattr, self, "_first")
        )
        for place, (is_file, name) in enumerate(self._entries[self._first : self._first + _ROWS]):
            press = partial(self._pick if is_file else self._enter, self._folder / name)
            spot = pygame.Rect(rect.left, rect.top + place * step, width, step - canvas.px(6))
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
