"""The story's shared session, with what only the window has: dialogs, falling dice and its settings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlematrix.engine.seats import TABLE
from battlematrix.errors import GameInUse, SaveFailed
from battlematrix.interaction.panels import Panel
from battlematrix.interaction.story.shared_session import SharedSession
from battlematrix.story.actions import Action
from battlematrix.story.game import StoryGame
from battlematrix.ui.app import App
from battlematrix.ui.dialogs.common import save_elsewhere
from battlematrix.ui.game_panels.argument_floor import DiceShow
from battlematrix.ui.widgets.panel_painter import PanelPainter


class WindowSession(SharedSession):
    def __init__(self, app: App, game: StoryGame) -> None:
        self.app = app
        self.dice_show: DiceShow | None = None
        """While it lasts, the view stays as it was before the roll."""
        self._public_view = game.view(TABLE)
        self._keyed_in = False
        super().__init__(game)

    @property
    def real_dice(self) -> bool:
        return self.app.settings.dice == "typed"

    @property
    def busy(self) -> bool:
        """Whether the first option's clock must wait for the window."""
        return bool(self.open_form or self.dice_show or self.app.dialog)

    def ask(self, panel: Panel | None) -> None:
        if panel:
            self.app.ask(partial(PanelPainter(dialog=True).card, panel))
        else:
            self.app.dismiss()

    def attempt(self, step: Callable[[], object]) -> bool:
        try:
            return super().attempt(step)
        except (SaveFailed, GameInUse) as error:
            save_elsewhere(self.app, error, self.view.name, self.save_as, partial(self.attempt, step))
            return False

    def refresh(self, keep_speaker: bool = False) -> None:
        """Any dice that have been rolled since the view was made are shown first, unless the speaker is kept."""
        seen, self._keyed_in = self._keyed_in, False
        lines = () if keep_speaker or self.dice_show else self.game.view(TABLE).chronicle
        if contests := [line.contest for line in lines[len(self.view.chronicle) :] if line.contest]:
            self.view, self.private = self._public_view, False
            self.dice_show = DiceShow(contests, self.app.now, seen)
        else:
            self.dice_show, self._public_view = None, self.game.view(TABLE)
            super().refresh(keep_speaker)

    def next_die(self) -> None:
        if show := self.dice_show:
            show.hurry(self.app.now)
            if not show.contests:
                self.refresh()

    def keep_time(self) -> None:
        try:
            if self.game.keep_time(self.app.now, self.view.seats if self.busy else ()):
                self.refresh()
        except SaveFailed as error:
            self.complaint = str(error)

    def save_as(self, path: Path) -> None:
        self.game.save_as(path)
        self.app.settings.remember(path)

    def _send(self, action: Action, seat: str) -> None:
        super()._send(action, seat)
        self._keyed_in = bool(getattr(action, "dice", None))
