"""What the console's parts share: the sitting, the camera, and one way to act."""

from collections.abc import Callable
from pathlib import Path

import pygame

from battlematrix.battle.actions import Action
from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.cases import ArgumentDraft
from battlematrix.battle.previews.pieces import piece_near
from battlematrix.battle.view import View
from battlematrix.content.model import Point
from battlematrix.drawing.table.camera import Camera
from battlematrix.errors import Refused, SaveFailed
from battlematrix.ui.app import App
from battlematrix.ui.console.sitting import Sitting
from battlematrix.ui.dialogs.common import save_elsewhere

_SLACK = 5
"""Pixels by which a click may miss a base."""


class Desk:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app = app
        self.sitting = sitting
        self.camera = Camera(sitting.view.field.table, app.canvas.surface.get_rect())
        self.complaint = ""
        """Why the last thing tried could not be done."""
        self.shading = True
        self.counts_successes = False
        """Real dice are keyed in as a number of successes, and not face by face."""
        self.volleys: list[tuple[str, str]] = []
        """Units and targets that have been confirmed and have yet to fire."""
        self.about: str | None = None
        """The piece that was selected when its player began to argue."""
        self.invite_phones: Callable[[], object] = lambda: None
        self.unsent: dict[str, tuple[object, ArgumentDraft]] = {}
        """By player: the argument of their own that they last worked on, and when."""
        self.stuck = False
        """The disk is refusing steps, so nothing is tried unless a player asks."""

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def pointer(self) -> Point | None:
        mouse = self.app.mouse
        return (
            self.camera.point(mouse)
            if self.camera.frame.collidepoint(mouse) and not self.app.dialog
            else None
        )

    @property
    def shift(self) -> bool:
        return bool(self.app.mods & pygame.KMOD_SHIFT)

    @property
    def control(self) -> bool:
        return bool(self.app.mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

    def act(self, action: Action, seat: str | None = None) -> bool:
        return self.attempt(lambda: self.sitting.act(action, seat))

    def attempt(self, step: Callable[[], object]) -> bool:
        """Whether it was done. If not, the player is told why, and what they can do about it."""
        self.complaint, self.stuck = "", False
        try:
            step()
        except Refused as refusal:
            self.complaint = str(refusal)
            return False
        except SaveFailed as error:
            self.stuck = True
            self.offer_another_file(error, lambda: self.attempt(step))
            return False
        return True

    def offer_another_file(self, error: SaveFailed, retry: Callable[[], object]) -> None:
        def go_on_in(path: Path) -> None:
            self.sitting.game.save_as(path)
            self.app.settings.remember(path)
            retry()

        save_elsewhere(self.app, error, self.view.name, go_on_in, retry)

    def piece_at(self, point: Point | None) -> tuple[Piece, int | None] | None:
        """The piece under a point, with the number of its stand."""
        slack = self.app.canvas.px(_SLACK) / self.camera.scale
        return None if point is None else piece_near(self.view, point, slack)
