"""A box to type a line in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.widgets.panel_layout import Picture

_SIZE = 13
_FAR = 10**6
_STEPS = {"←": -1, "→": 1, "↑": -40, "↓": 40, "PgUp": -_FAR, "PgDn": _FAR, "Home": -_FAR, "End": _FAR}


class TextBox:
    """A text box. It keeps its text between frames. While it is active, keys type and do nothing else."""

    def __init__(self, text: str = "", done: Callable[[str], object] | None = None, most: int = 200) -> None:
        self.text = text
        self.active = False
        self._done, self._most = done, most
        self._before = text
        self._swallow = ""
        self._after = 0
        """Letters to the right of the caret."""
        self._marked = False
        self.replaces = False
        """It opens with its text marked, so that typing replaces it."""
        self.paragraphs = False
        """Ctrl+Enter starts a new line."""
        self.leaves: tuple[str, ...] = ()
        """Keys that the box passes on to its dialog."""
        self.command_line = False
        """It passes on every key that edits nothing, Enter and Esc too."""
        self.left_by_tab = False
        self.following: TextBox | None = None
        """The box that Tab goes on to."""

    def start(self, opened_by: str = "") -> None:
        """Takes the keyboard. The letter of the key that opened the box is not typed into it."""
        self.active, self._before, self._swallow = True, self.text, opened_by.lower()
        self._after, self._marked, self.left_by_tab = 0, self.replaces, False

    def finish(self) -> None:
        if self.active:
            self.active = False
            if self._done:
                self._done(self.text.strip())

    def type(self, text: str) -> None:
        swallow, self._swallow = self._swallow, ""
        if self.active and text.lower() != swallow:
            self._insert("".join(filter(str.isprintable, text)))

    def take_key(self, name: str) -> bool:
        """Handles a key. False if the box passes it on."""
        self._swallow = ""
        passed = name in ("Enter", "Esc", "↑", "↓") or (
            name.startswith("Ctrl+") and name[5:] not in ("A", "V", "Del", "Z")
        )
        if name in self.leaves or (self.command_line and passed):
            return False
        if name in ("Enter", "Tab"):
            self.finish()
            self.left_by_tab = name == "Tab"
            if name == "Tab" and self.following:
                self.following.start()
        elif name == "Esc":
            self.text, self.active = self._before, False
        elif name == "Del":
            head, tail = self._split()
            self.text, self._marked = "" if self._marked else head[:-1] + tail, False
        elif name in _STEPS:
            self._after, self._marked = min(max(self._after - _STEPS[name], 0), len(self.text)), False
        elif name == "Ctrl+Enter" and self.paragraphs:
            self._insert("\n")
        elif name in ("Ctrl+Del", "Ctrl+A"):
            self.text = ""
        elif name == "Ctrl+V":
            with suppress(pygame.error):
                self.type(" ".join(pygame.scrap.get_text().split()))
        return name != "F11"

    def _split(self) -> tuple[str, str]:
        caret = max(0, len(self.text) - self._after)
        return self.text[:caret], self.text[caret:]

    def _insert(self, text: str) -> None:
        head, tail = ("", "") if self._marked else self._split()
        self.text = head + text[: max(0, self._most - len(head) - len(tail))] + tail
        self._after, self._marked = len(tail), False

    def item(self, invitation: str, key: str = "", lines: int = 1) -> Picture:
        return Picture(12 + 17 * lines, lambda canvas, rect: self.draw(canvas, rect, invitation, key))

    def draw(self, canvas: Canvas, rect: pygame.Rect, invitation: str, key: str = "") -> None:
        canvas.panel(rect, theme.GOLD if self.active else theme.RAISED, 6)
        canvas.panel(rect.inflate(-canvas.px(2), -canvas.px(2)), theme.INK, 5)
        inner = rect.inflate(-canvas.px(16), -canvas.px(10))
        head, tail = self._split()
        shown = (
            f"{head}|{tail}" if self.active else self.text or (f"{invitation} ({key})" if key else invitation)
        )
        # What a player types is shown as typed, whatever lengths are shown in.
        say, canvas.say = canvas.say, str
        lines = canvas.wrap(shown, inner.width, _SIZE)
        room = max(1, inner.height // canvas.line_height(_SIZE))
        first = max(0, len(canvas.wrap(f"{head}|", inner.width, _SIZE)) - room) if self.active else 0
        lines, more = lines[first : first + room], lines[first + room :]
        # Of text that does not fit, as much shows as can, and then an ellipsis.
        last = " ".join((lines[-1], *more[: not self.active]))
        if self.active and self._marked and self.text:
            canvas.panel(inner.move_to(width=canvas.width_of(lines[0][:-1], _SIZE)), theme.HOVERED, 2)
        ink = theme.TEXT if self.text or self.active else theme.FAINT
        y = canvas.lines(lines[:-1], inner.topleft, _SIZE, ink)
        canvas.text(last, (inner.left, y), _SIZE, ink, within=inner.width)
        canvas.say = say
        canvas.zone(rect, invitation, self.start)
        if key:
            canvas.keys[key] = lambda: self.start(key)
        if self.active:
            canvas.typing = self


def captioned(canvas: Canvas, rect: pygame.Rect, caption: str, key: str = "", wanted: int = 0) -> pygame.Rect:
    """Draws a caption, and returns the room that is left beside it."""
    taken = max(
        min(rect.width * 3 // 10, rect.width - wanted), canvas.width_of(caption + key, 13) + canvas.px(10)
    )
    middle = rect.top + min(rect.height, canvas.px(28)) // 2
    word = canvas.text(
        caption, (rect.left, middle), 13, theme.DIM, anchor="midleft", within=taken - canvas.px(6)
    )
    canvas.text(key, (word.right + canvas.px(6), middle + canvas.px(1)), 11, theme.FAINT, anchor="midleft")
    return pygame.Rect(rect.left + taken, rect.top, rect.width - taken, rect.height)


def captioned_box(caption: str, key: str, entry: TextBox, blank: str = "", lines: int = 1) -> Picture:
    """A caption and a text box. `blank` is shown while the box is empty."""

    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        box = captioned(canvas, rect, caption, key)
        entry.draw(canvas, box, blank)
        canvas.zone(box, caption, entry.start)
        canvas.keys[key] = partial(entry.start, key)

    return Picture(11 + 17 * lines + (lines > 1) * 2, draw)
