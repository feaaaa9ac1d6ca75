"""Running the table window from the console: opening it, watching the displays, and warning."""

import pygame

from battlematrix.drawing.frame_budget import FrameBudget
from battlematrix.interaction.panels import Command
from battlematrix.ui.projector import displays
from battlematrix.ui.projector.table_window import TableWindow
from battlematrix.ui.settings import MOVABLE, Settings

_GONE = (
    "The table's display has gone, or is now mirroring this one, so the table window was closed. "
    "The game is unharmed. Check what the projector shows before going on."
)
_DAMAGED = "This display's calibration in settings.json is damaged, so it has to be made again."


class Projector:
    def __init__(self, console: pygame.Window, settings: Settings) -> None:
        self.table = TableWindow(settings)
        self.settings = settings
        self.page_open = False
        """The Projector page is up, and hides everything else at the console."""
        self.news = ""
        """What happened to the table window, if its user did not do it."""
        self.restart_wanted = False
        self.displays: list[pygame.Rect] = []
        self.now = 0.0
        self._console = console
        self._sizes: list[tuple[int, int]] = []
        self._was_open = False
        self._asked: object = None
        self._said = ""
        if settings.projecting:
            self._was_open = True
            self.call_up()
        elif len(displays.display_sizes()) > 1:
            self._look()
            self.page_open = bool(self.warning)
        if settings.table_display in settings.unreadable:
            self.news, self.page_open = _DAMAGED, self.page_open or settings.projecting

    @property
    def console_display(self) -> str:
        return str(displays.display_of(self._console, self.displays) + 1)

    @property
    def warning(self) -> str:
        """Why secrets at the console might be seen on the table."""
        if mirrored := displays.mirror_warning(self.displays):
            return mirrored
        if self.table.window and self.settings.table_display == self.console_display:
            return "This window is on the table's display. Move it back to the laptop before going on."
        return ""

    @property
    def free_displays(self) -> list[str]:
        """The displays that the table could fill without covering the console."""
        if not self.displays:
            return []
        taken = self.displays[int(self.console_display) - 1].inflate(-8, -8)
        return [str(number) for number, place in enumerate(self.displays, 1) if not taken.colliderect(place)]

    @property
    def keys(self) -> dict[str, Command]:
        """The projector's keys, which work on every screen, in dialogs and while typing."""
        return {"F5": self.call_up, "F6": self.toggle_dark, "F7": self.table.clear, "F8": self.toggle_look}

    def call_up(self) -> None:
        """Brings back a table window that has gone, if that is safe. Otherwise shows the page."""
        self._look()
        display = self.settings.table_display
        if self._was_open and not self.table.window and display in (*self.free_displays, MOVABLE):
            self.open(display)
            self.page_open = self.page_open or bool(self.warning or self.news)
        else:
            self.page_open = True

    def open(self, display: str) -> None:
        self.news = ""
        try:
            self.table.open(display)
        except (pygame.error, IndexError) as error:
            self.news = f"The table window would not open there: {error}."
            return
        self._was_open, self._said = True, self.warning
        self.settings.choose("projecting", True)

    def switch_off(self) -> None:
        self.table.close()
        self.news = ""
        self.settings.choose("projecting", False)

    def restart(self) -> None:
        """Has the program start again, to list the displays afresh."""
        self.restart_wanted = True

    def leave_page(self) -> None:
        self.page_open, self.table.measuring, self.news = False, None, ""
        self._asked, self._said = self._question(), self.warning
        if not self.table.window:
            self.settings.choose("projecting", False)

    def toggle_dark(self) -> None:
        self.table.dark = bool(self.table.window) and not self.table.dark

    def toggle_look(self) -> None:
        self.settings.choose("table_look", "overlay" if self.settings.table_look == "map" else "map")

    def handle(self, event: pygame.Event, now: float) -> bool:
        """Handles one of the table window's own events. True if the console needs a new frame."""
        if event.type == pygame.WINDOWCLOSE:
            self.switch_off()
            return True
        self.table.handle(event, now)
        return self.page_open

    def watch(self, now: float) -> bool:
        """Checks the displays before the console is drawn. True if it needs a new frame."""
        self.now = now
        if not (self._was_open or self.page_open):
            return False
        before = len(self.displays)
        if changed := displays.display_sizes() != self._sizes:
            self._look()
        if self._has_strayed(fewer=len(self.displays) < before):
            self.table.close()
            self.news, self.page_open, changed = _GONE, True, True
        if (changed or self.table.window) and (warning := self.warning) != self._said:
            self._said, self.page_open, changed = warning, self.page_open or bool(warning), True
        return changed

    def turn(self, now: float, budget: FrameBudget) -> bool:
        """Draws the table. True if that has raised a question for the console."""
        self.table.turn(now, budget)
        if self.page_open or (question := self._question()) in (None, self._asked):
            return False
        self._asked, self.page_open = question, True
        return True

    def _question(self) -> object:
        """Whether the player must be asked: the calibration or the table does not fit, and no choice is made."""
        table = self.table
        if not table.window or table.poster or not table.remembered:
            return None
        if not table.calibration:
            return table.size
        framing = table.framing
        return framing if framing and framing.kind == "reduced" and not table.choice else None

    def _has_strayed(self, fewer: bool) -> bool:
        """Whether the system has moved the window, as it does when a display is lost or mirrored."""
        window, display = self.table.window, self.settings.table_display
        if window is None or display == MOVABLE:
            return False
        if fewer or int(display) > len(self.displays):
            return True
        place = pygame.Rect(window.position, window.size)
        return not self.displays[int(display) - 1].collidepoint(place.center)

    def _look(self) -> None:
        self._sizes, self.displays = displays.display_sizes(), displays.find_displays()
