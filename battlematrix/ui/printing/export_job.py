"""Exporting a report or a kit: a dialog while it is made, then where it went and a button to open it."""

import os
import webbrowser
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path

import platformdirs

from battlematrix.battle.game import Game
from battlematrix.bots.workers import Workers
from battlematrix.disk.atomic_write import write_whole
from battlematrix.disk.file_names import dated_path
from battlematrix.disk.home_folder import home
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.progress import importing
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.file_browser import FileBrowser
from battlematrix.ui.wake_event import wake
from battlematrix.ui.widgets.panel_layout import Card, Item, Text


def papers_folder() -> Path:
    """The folder for exports. It is among the user's documents, where a sandboxed browser may read them."""
    if os.environ.get("BATTLEMATRIX_HOME"):
        return home() / "papers"
    return platformdirs.user_documents_path() / "Battle Matrix"


class ExportJob:
    """The job runs in another process, so that the window and any phones go on answering."""

    def __init__(
        self,
        app: App,
        job: Callable[[], bytes],
        noun: str,
        name: str,
        suffix: str,
        advice: str,
        back: Command,
    ) -> None:
        self._app, self._noun, self._name, self._suffix = app, noun, name, suffix
        self._advice, self._back = advice, back
        self._outcome: Card | None = None
        self._workers = Workers(1)
        self._made = self._workers.submit(job)
        self._made.add_done_callback(lambda made: wake())
        app.ask(self._card, 620)

    def _card(self) -> Card:
        if self._outcome is None and self._made.done():
            self._workers.stop()
            self._outcome = self._keep_in(papers_folder())
        waiting: list[Item] = [Text("It takes a few seconds."), Row([Button("Cancel", self._cancel, "Esc")])]
        return self._outcome or Card(f"Making the {self._noun}…", waiting)

    def _cancel(self) -> None:
        self._workers.stop()
        self._back()

    def _keep_in(self, folder: Path) -> Card:
        path, noun = dated_path(folder, self._name, self._suffix), self._noun
        close = Button("Close", self._back, "Esc")
        elsewhere = FileBrowser(self._app, f"Keep the {noun} in", self._copy_to).open
        try:
            write_whole(path, self._made.result())
        except (BrokenExecutor, MemoryError):
            trouble = Text("The computer ran out of memory, or stopped the work.", theme.WARNING)
            return Card(f"The {noun} could not be made", [trouble, Row([close])])
        except OSError as error:
            trouble = Text(f"Cannot write {path}: {error.strerror}.", theme.WARNING)
            buttons = [Button("Choose another folder", elsewhere, "Enter", True), close]
            return Card(f"The {noun} cannot be saved", [trouble, Row(buttons)])
        show = Button("Open it", lambda: self._open(path), "Enter", True)
        buttons = [show, Button("Put a copy in another folder", elsewhere, "F"), close]
        return Card(f"The {noun} is ready", [Text(str(path), theme.TEXT), Text(self._advice), Row(buttons)])

    def _copy_to(self, folder: Path) -> None:
        self._outcome = self._keep_in(folder)
        self._app.ask(self._card, 620)

    def _open(self, path: Path) -> None:
        if webbrowser.open(path.resolve().as_uri()):
            self._back()
        elif self._outcome:
            trouble = "No browser was found. Open the file from its folder."
            self._outcome.items[1] = Text(trouble, theme.WARNING)


def make_report(app: App, game: Game | StoryGame, seat: str, path: Path | None = None) -> None:
    """Until the game is over it is for `seat`, the one on screen. A story's battles are found beside `path`."""
    with importing("Getting ready"):
        from battlematrix.paper.battle.report import ReportViews, after_action_report
        from battlematrix.paper.story.report import ReportContents, story_report

    view = game.view(seat)
    if isinstance(game, StoryGame):
        names = {TABLE: "everyone", UMPIRE: "the referee"}
        job = partial(story_report, ReportContents.of(game, seat, path))
    else:
        names = {TABLE: "the table", UMPIRE: "the umpire"}
        job = partial(after_action_report, ReportViews.of(game, UMPIRE if view.over else seat))
    advice = "It is one file that needs nothing else, so it can be mailed or put on a club's site."
    if not view.over:
        advice = f"The game is not over, so it holds only what is known to {names.get(seat) or view.name_of(seat)}."
    name = f"{'' if view.over else seat} report {view.name}"
    ExportJob(app, job, "report", name, ".html", advice, app.dismiss)
