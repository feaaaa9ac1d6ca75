"""The window's session, with what only a window has: a camera, settings and dialogs."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from battlematrix.battle.game import Game
from battlematrix.drawing.table.camera import Camera
from battlematrix.errors import SaveFailed
from battlematrix.interaction.battle.session import PanelDialog, Pointer
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Modal
from battlematrix.ui.dialogs.common import save_elsewhere
from battlematrix.ui.widgets.panel_layout import Card
from battlematrix.ui.widgets.panel_painter import PanelPainter

_SLACK = 5
"""Pixels by which a click may miss a base."""


class WindowSession(SharedSession):
    def __init__(self, app: App, game: Game, bots: Mapping[str, str]) -> None:
        super().__init__(game, bots)
        self.app, self.counts_successes = app, app.settings.counts_successes
        self.camera = Camera(self.view.field.table, app.canvas.surface.get_rect())
        self.invite_phones: Callable[[], object] = lambda: None
        self.stuck = False
        """The disk is refusing steps, so nothing is tried unless a player asks."""
        self.read_the_window()

    def read_the_window(self) -> None:
        """Takes the time, the settings and the state of the mouse and keys."""
        app, camera = self.app, self.camera
        self.now = app.now
        if self.counts_successes != app.settings.counts_successes:
            app.settings.choose("counts_successes", self.counts_successes)
        self.centimetres, self.beside_table = app.settings.centimetres, app.settings.beside_table
        over_table = camera.frame.collidepoint(app.mouse) and not app.dialog
        self.pointer = Pointer(
            slack=app.canvas.px(_SLACK) / camera.scale,
            hover=camera.point(app.mouse) if over_table else None,
            adding=bool(app.mods & pygame.KMOD_SHIFT),
            one_stand=bool(app.mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        )

    def attempt(self, step: Callable[[], object]) -> bool:
        self.stuck = False
        try:
            return super().attempt(step)
        except SaveFailed as error:
            self.stuck = True
            self.offer_another_file(error, lambda: self.attempt(step))
            return False

    def offer_another_file(self, error: SaveFailed, retry: Callable[[], object]) -> None:
        def go_on_in(path: Path) -> None:
            self.game.save_as(path)
            self.app.settings.remember(path)
            retry()

        save_elsewhere(self.app, error, self.view.name, go_on_in, retry)


class SessionDialog:
    """Shows whatever dialog the session has open as the window's dialog."""

    def __init__(self, session: WindowSession) -> None:
        self._session = session
        self._shown: tuple[PanelDialog, Modal | None] | None = None

    def follow(self) -> None:
        session, app = self._session, self._session.app
        if self._shown:
            dialog, overlay = self._shown
            if session.dialog is dialog and app.dialog is overlay:
                return
            # One of them has closed it, or put another in its place.
            self._shown = None
            if session.dialog is dialog:
                session.dismiss()
            elif app.dialog is overlay:
                app.lay_over(None)
        if wanted := session.dialog:
            painter = PanelPainter(dialog=True)

            def card() -> Card:
                card = painter.card(wanted.panel())
                card.keys["Esc"] = session.dismiss
                return card

            app.ask(card, wanted.width)
            self._shown = (wanted, app.dialog)
