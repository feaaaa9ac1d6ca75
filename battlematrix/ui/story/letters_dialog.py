"""A game by post: the letter for each player, to read, to copy into a message or to keep as a file."""

import webbrowser
from functools import partial
from pathlib import Path

import pygame

from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import dated_path
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Row
from battlematrix.paper.story.letters import latest_turn, letter, letter_parts
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.printing.export_job import papers_folder
from battlematrix.ui.widgets.panel_layout import Card, Item, Text, heading


class LettersDialog:
    def __init__(self, app: App, game: StoryGame) -> None:
        self._app, self._table = app, game.view(TABLE)
        self._views = {seat: game.view(seat) for seat in (*self._table.seats, TABLE)}
        self._seat, self._since = self._table.seats[0], latest_turn(self._table)
        self._news = Text("")
        self._folder: Path | None = None

    def open(self) -> None:
        self._app.ask(self._card, 760)

    def _name(self, seat: str) -> str:
        return "Onlookers" if seat == TABLE else self._table.name_of(seat)

    def _letter(self, seat: str) -> str:
        return letter(self._views[seat], self._since)

    def _card(self) -> Card:
        app, since = self._app, self._since
        readers = [
            Button(self._name(seat), partial(setattr, self, "_seat", seat), str(n), on=seat == self._seat)
            for n, seat in enumerate(self._views, 1)
        ]
        go_to = partial(setattr, self, "_since")
        turns = [
            Button("Earlier", partial(go_to, since - 1), "←", enabled=since > 0),
            Button("Later", partial(go_to, since + 1), "→", enabled=since < self._table.round),
        ]
        elsewhere = FileBrowser(app, "Keep the letters in", self._save_in)
        ways = [
            Button("Save them all", partial(self._save_in, papers_folder()), "Enter", True),
            Button("Copy this one", self._copy, "C"),
            Button("Save elsewhere", elsewhere.open, "F"),
            *[Button("Open the folder", self._show, "O")] * bool(self._folder),
            Button("Close", app.dismiss, "Esc"),
        ]
        span = f"News from turn {since} on" if since else "News from the opening on"
        items: list[Item] = [Row(ways), self._news, Row(turns, span), Row(readers)]
        for title, lines in letter_parts(self._views[self._seat], since):
            items += [heading(title), Text("\n".join(lines), theme.TEXT)]
        return Card("The letters", items)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._letter(self._seat))
        except pygame.error:
            self._news = Text("The clipboard would not take it. Save the letters instead.", theme.WARNING)
        else:
            self._news = Text(f"Copied. Paste it into your message to {self._name(self._seat)}.", theme.GOLD)

    def _save_in(self, place: Path) -> None:
        turn = f"turn {self._table.round}"
        folder = dated_path(place, f"letters {self._table.name} {turn}", "")
        try:
            for seat in self._views:
                path = dated_path(folder, f"{self._name(seat)} {turn}", ".txt")
                # With a byte-order mark, without which some mail programs guess the wrong alphabet.
                write_whole(path, self._letter(seat).encode("utf-8-sig"))
        except OSError as error:
            self._news = Text(f"Cannot write in {folder}: {error.strerror}.", theme.WARNING)
        else:
            self._folder, self._news = folder, Text(f"Send each player their own, from {folder}", theme.GOLD)
        self.open()

    def _show(self) -> None:
        if self._folder and not webbrowser.open(self._folder.resolve().as_uri()):
            self._news = Text(f"It would not open. The letters are in {self._folder}", theme.WARNING)
