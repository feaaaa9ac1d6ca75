"""The table window itself: where it is, what it shows, and the input that arrives at it."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

import pygame

from battlematrix.battle.previews.centimetres import in_centimetres
from battlematrix.content.base_model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.progress import importing
from battlematrix.ui.create_window import set_icon
from battlematrix.ui.projector import displays
from battlematrix.ui.projector.calibration_marks import CalibrationMarks, draw_cloth
from battlematrix.ui.projector.game_feeds import Feed, Poster, PosterWarper
from battlematrix.ui.projector.table_framing import Framing, frame, frame_unmeasured, size_key
from battlematrix.ui.projector_calibration import Calibration, TableFit
from battlematrix.ui.settings import MOVABLE, Settings

if TYPE_CHECKING:
    from battlematrix.ui.projector.battle_projection import BattleProjection

_TITLE = "Battle Matrix: the table"
_MOUSE = {pygame.MOUSEBUTTONDOWN: "press", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "release"}
_FINGERS = {pygame.FINGERDOWN: "press", pygame.FINGERMOTION: "move", pygame.FINGERUP: "release"}


class TableWindow:
    """It draws from a `Feed` or a `Poster` and the settings, and has no way to reach anything else."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.window: pygame.Window | None = None
        self.projection: BattleProjection | None = None
        self.poster: Poster | None = None
        self.measuring: CalibrationMarks | None = None
        self.dark = False
        self.moving = False
        self.frames = 0
        """How many have been drawn."""
        self._feed: Feed | None = None
        self._framing: tuple[object, Framing] | None = None
        self._poster_warper: PosterWarper | None = None
        self._drawn: object = None
        self._touched = False
        """A touch has changed something since the last frame."""
        self._filled = False
        self._has_fingers = False

    @property
    def size(self) -> tuple[int, int]:
        return self.window.get_surface().size if self.window else (1, 1)

    @property
    def points(self) -> tuple[int, int]:
        """Its size as the system counts it. `size` is in pixels, and on a Retina display is twice this."""
        return self.window.size if self.window else (1, 1)

    @property
    def remembered(self) -> Calibration | None:
        """The stored calibration, which may have been made at another resolution."""
        return self.settings.calibrations.get(self.settings.table_display)

    @property
    def calibration(self) -> Calibration | None:
        remembered = self.remembered
        return remembered.resized(self.size) if remembered and remembered.size == self.points else None

    @property
    def choice(self) -> TableFit | None:
        calibration, game = self.calibration, self.projection
        return calibration.choices.get(size_key(game.view.field.table)) if calibration and game else None

    @property
    def framing(self) -> Framing | None:
        if self.projection is None or self.window is None:
            return None
        calibration, table = self.calibration, self.projection.view.field.table
        wanted = (calibration, table, self.size)
        if self._framing is None or self._framing[0] != wanted:
            choice, size = self.choice, self.size
            made = frame(calibration, table, choice) if calibration else frame_unmeasured(size, table)
            self._framing = (wanted, made)
        return self._framing[1]

    @property
    def _photo_light(self) -> int:
        return self._feed.photo_light() if self._feed else 0

    def open(self, display: str) -> None:
        """Opens it on a display by its number, counted from 1, or in a window that can be moved."""
        self.close()
        if display == MOVABLE:
            known = self.settings.calibrations.get(MOVABLE)
            size = known.size if known else (960, 640)
            self.window = pygame.Window(_TITLE, size, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = (320, 200)
        else:
            self.window = displays.window_filling(int(display) - 1, _TITLE)
        set_icon(self.window)
        self.settings.table_display, self.dark, self._filled = display, False, False

    def close(self) -> None:
        if self.window:
            self.window.destroy()
        if self.projection:
            self.projection.touches.clear()
        self.window = self.measuring = self._drawn = None

    def fill_the_screen(self) -> None:
        """Makes the movable window fill the display that it has been dragged to."""
        if self.window and self.settings.table_display == MOVABLE:
            self._filled = not self._filled
            displays.set_full_screen(self.window, self._filled)

    def show(self, feed: Feed | Poster | None) -> None:
        self._feed, self.poster = (None, feed) if isinstance(feed, Poster) else (feed, None)
        self.projection = self._drawn = None

    def keep(self, calibration: Calibration, now: float) -> None:
        """Stores a calibration. If the picture has shifted, every figure's place is marked again."""
        before = self.framing
        self.settings.calibrations[self.settings.table_display] = calibration.resized(self.points)
        self.settings.save()
        if self.projection and (framing := self.framing) and framing is not before:
            self.projection.touches.clear()
            self.projection.figures.light_all(self.projection.view, now)
            self.projection.announcements.clear()
            self.projection.announcements.say(f"{framing.words}.", now)

    def choose(self, choice: TableFit, now: float) -> None:
        if (calibration := self.calibration) and self.projection:
            choices = {**calibration.choices, size_key(self.projection.view.field.table): choice}
            self.keep(calibration.model_copy(update={"choices": choices}), now)

    def clear(self) -> None:
        if self.projection:
            self.projection.clear()
        self._drawn = None

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type in _FINGERS:
            # SDL also passes the first finger off as the mouse, and does so first.
            if not self._has_fingers and self.projection:
                self.projection.touches.forget("mouse")
            self._has_fingers = True
            width, height = self.size
            pixel = (event.x * width - 0.5, event.y * height - 0.5)
            self._point(_FINGERS[event.type], (event.touch_id, event.finger_id), pixel, now)
        elif event.type in _MOUSE:
            doubled = self._has_fingers and getattr(event, "touch", False)
            if not doubled and getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
                self._point(_MOUSE[event.type], "mouse", event.pos, now)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self._drawn = None

    def prepare(self, now: float) -> None:
        """Takes up a game that it has been given, which is slow the first time."""
        if self.window and self._feed and self.projection is None:
            # Not at launch, since it brings in most of the game.
            with importing("Getting ready"):
                from battlematrix.ui.projector.battle_projection import BattleProjection

            self.projection = BattleProjection(self._feed, self.settings, now)

    def turn(self, now: float, budget: FrameBudget) -> None:
        """Draws a frame if it would differ from the last."""
        self.moving = False
        if self.window is None:
            return
        self.moving = bool((game := self.projection or self.poster) and game.catch_up(now))
        settings, measuring = self.settings, self.measuring
        if measuring and measuring.size != self.size:
            measuring.resize(self.size)
        looks = (settings.table_look, settings.table_names_turned, settings.table_takes_orders)
        marks = measuring and dict(vars(measuring))
        wanted = (
            looks,
            settings.centimetres,
            self.dark,
            self.size,
            self.calibration,
            marks,
            self._photo_light,
        )
        if self.moving or self._touched or wanted != self._drawn:
            self._touched = False
            self._draw(self.window.get_surface(), now, budget, intact=wanted == self._drawn)
            self.window.flip()
            self._drawn, self.frames = None if budget.ran_out else wanted, self.frames + 1
            self.moving |= budget.ran_out

    def _draw(self, surface: pygame.Surface, now: float, budget: FrameBudget, intact: bool) -> None:
        say: Callable[[str], str] = in_centimetres(()) if self.settings.centimetres else str
        if self.dark:
            surface.fill("black")
        elif self.measuring:
            self.measuring.draw(surface, say)
        elif self.poster and (calibration := self.calibration):
            if self._poster_warper is None or self._poster_warper.calibration != calibration:
                self._poster_warper = PosterWarper(calibration)
            self._poster_warper.draw(self.poster, surface, now)
        elif self.poster:
            self.poster.draw(surface, now)
        elif self.projection and (framing := self.framing) and self._photo_light:
            from battlematrix.ui.projector.photo_light import draw_light

            draw_light(surface, framing, self.projection.view, self._photo_light)
        elif self.projection and (framing := self.framing):
            self.projection.draw(surface, framing, now, budget, intact)
        elif calibration := self.calibration:
            surface.fill("black")
            warped = draw_cloth(surface, calibration, say)
            warped.pill("Battle Matrix", warped.frame.center, 28, theme.DIM)
        else:
            surface.fill("black")
            pygame.draw.rect(surface, theme.FAINT, surface.get_rect(), 3)
            Canvas(surface).pill("Battle Matrix", surface.get_rect().center, 36, theme.DIM)

    def _point(self, gesture: str, finger: Hashable, pixel: Point, now: float) -> None:
        if measuring := self.measuring:
            if gesture == "press":
                measuring.press(pixel)
            elif measuring.move(pixel) and gesture == "release":
                measuring.release()
        elif self.projection and (framing := self.framing) and not self.dark and not self._photo_light:
            point = framing.homography.point(pixel)
            self._touched |= self.projection.point(gesture, finger, point, framing.scale, now)
