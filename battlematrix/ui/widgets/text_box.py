"""A box to type in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel, Zone
from battlematrix.drawing.fonts import Font, font
from battlematrix.drawing.typesetting import MARKS, printed
from battlematrix.drawing.typesetting.direction import is_right_to_left
from battlematrix.drawing.typesetting.line_breaks import is_joined
from battlematrix.ui.widgets.panel_layout import Picture
from battlematrix.ui.widgets.text_editing import EditedText

_SIZE = 13
_SELECTED = (58, 92, 140)
_MIRRORED = str.maketrans("←→", "→←")


@dataclass(frozen=True)
class _Lines:
    """Text as it was last drawn. Pixels are counted from the corner of its first line."""

    text: str
    spans: list[tuple[int, int]]
    marks: list[str]
    """For each row, the mark that gives it its paragraph's direction, if it needs one."""
    face: Font
    height: int

    @classmethod
    def wrapped(cls, canvas: Canvas, text: str, width: int) -> "_Lines":
        spans, marks, end = list[tuple[int, int]](), [], 0
        for line in canvas.wrap(text, width, _SIZE):
            marks.append(line[:1] if line[:1] in MARKS else "")
            line = line.removeprefix(marks[-1])
            start = text.find(line, end + (bool(spans) and text[end : end + 1].isspace()))
            start = len(text) if start < 0 else start
            spans.append((start, end := start + len(line)))
        return cls(text, spans, marks, font(canvas.px(_SIZE), False), canvas.line_height(_SIZE))

    def row_of(self, place: int) -> int:
        return max(0, sum(start <= place for start, _ in self.spans) - 1)

    def edges(self, row: int) -> list[tuple[float, float]]:
        mark = self.marks[row]
        return self.face.edges(mark + self.text[slice(*self.spans[row])])[len(mark) :]

    def stops(self, row: int) -> list[float]:
        """The x of each place in a row. The caret stands after the character before it."""
        edges = self.edges(row)
        return [edges[0][0], *(end for _, end in edges)] if edges else [0]

    def x_of(self, place: int, row: int) -> int:
        start, end = self.spans[row]
        return round(self.stops(row)[min(max(place, start), end) - start])

    def place_at(self, x: float, row: int) -> int:
        if not 0 <= row < len(self.spans):
            return 0 if row < 0 else len(self.text)
        (start, end), stops = self.spans[row], self.stops(row)
        places = (
            place for place in range(start, end + 1) if place == start or not is_joined(self.text, place)
        )
        return min(places, key=lambda place: abs(stops[place - start] - x))


class TextBox(EditedText):
    """It keeps its text between frames. While it is active, keys type and do nothing else."""

    def __init__(self, text: str = "", done: Callable[[str], object] | None = None, most: int = 200) -> None:
        super().__init__(text, most)
        self.active = False
        self._done, self._before, self._swallow = done, text, ""
        self._composing = ""
        """What an input method has so far."""
        self._lines: _Lines | None = None
        self._corner, self._first_row = (0, 0), 0
        self.replaces = False
        """It opens with its text selected, so that typing replaces it."""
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
        self.caret, self.left_by_tab = len(self.text), False
        self.anchor = 0 if self.replaces else self.caret

    def finish(self) -> None:
        if self.active:
            self.active, self._composing = False, ""
            if self._done:
                self._done(self.text.strip())

    def type(self, text: str) -> None:
        swallow, self._swallow, self._composing = self._swallow, "", ""
        if self.active and text.lower() != swallow and printed(text):
            self.insert(printed(text))

    def compose(self, text: str) -> None:
        self._composing = printed(text)

    def take_key(self, name: str) -> bool:
        """Handles a key. False if the box passes it on."""
        self._swallow = ""
        if self._composing:
            return True  # The input method's own.
        if name in self.leaves or (self.command_line and name in ("Enter", "Esc", "↑", "↓")):
            return False
        if name in ("Enter", "Tab"):
            self.finish()
            self.left_by_tab = name == "Tab"
            if name == "Tab" and self.following:
                self.following.start()
        elif name == "Esc":
            self.text, self.active = self._before, False
        elif name == "Ctrl+Enter" and self.paragraphs:
            self.insert("\n")
        elif name.endswith(("↑", "↓")) and (lines := self._lines):
            row, step = lines.row_of(self.caret), -1 if name.endswith("↑") else 1
            self.move_to(lines.place_at(lines.x_of(self.caret, row), row + step), "Shift" in name)
        elif not self.edit(name.translate(_MIRRORED) if is_right_to_left(self.text) else name):
            return name != "F11" and not (self.command_line and name.startswith("Ctrl+"))
        return True

    def point(self, pixel: Pixel, selecting: bool = False, doubled: bool = False) -> None:
        """A click in the box, or a drag from one."""
        if lines := self._lines:
            x, y = pixel[0] - self._corner[0], pixel[1] - self._corner[1]
            row = min(max(int(y // lines.height), 0), len(lines.spans) - 1)
            self.move_to(lines.place_at(x, row), selecting)
        if doubled:
            self.select_word()

    def item(self, invitation: str, key: str = "", lines: int = 1) -> Picture:
        return Picture(12 + 17 * lines, lambda canvas, rect: self.draw(canvas, rect, invitation, key))

    def draw(self, canvas: Canvas, rect: pygame.Rect, invitation: str, key: str = "") -> None:
        canvas.panel(rect, theme.GOLD if self.active else theme.RAISED, 6)
        canvas.panel(rect.inflate(-canvas.px(2), -canvas.px(2)), theme.INK, 5)
        inner = rect.inflate(-canvas.px(16), -canvas.px(10))
        start, end = self.selection
        typed = self.text[:start] + self._composing + self.text[end:] if self._composing else self.text
        # What a player types is shown as typed, whatever lengths are shown in.
        say, canvas.say = canvas.say, str
        hint = f"{invitation} ({key})" if key and not self.active else invitation
        lines = _Lines.wrapped(canvas, typed or hint, inner.width)
        room = max(1, inner.height // lines.height)
        caret = start + len(self._composing) if self._composing else self.caret
        row = lines.row_of(caret) if self.active else 0
        first = max(min(self._first_row, row, max(0, len(lines.spans) - room)), row - room + 1)
        self._lines, self._first_row = lines, first
        self._corner = (inner.left, inner.top - first * lines.height)
        for n, (left, right) in enumerate(lines.spans[first : first + room], first):
            if self.active:
                self._mark(canvas, lines, n, start, caret if self._composing else end)
            # Of text that does not fit, as much shows as can, and then an ellipsis.
            rest = not self.active and n == first + room - 1
            line = lines.marks[n] + lines.text[left : None if rest else right].replace("\n", " ")
            at = (inner.left, self._corner[1] + n * lines.height)
            canvas.text(line, at, _SIZE, theme.TEXT if typed else theme.FAINT, within=inner.width)
        canvas.say = say
        canvas.zones.append(Zone(rect.clip(canvas.surface.get_clip()), invitation, self.start, self))
        if key:
            canvas.keys[key] = lambda: self.start(key)
        if self.active:
            bar = pygame.Rect(lines.x_of(caret, row), row * lines.height, canvas.px(1), lines.height)
            bar.move_ip(self._corner)
            pygame.draw.rect(canvas.surface, theme.GOLD, bar)
            pygame.key.set_text_input_rect([round(each / canvas.density) for each in bar])
            canvas.typing = self

    def _mark(self, canvas: Canvas, lines: _Lines, row: int, start: int, end: int) -> None:
        """Shades the selection, or underlines what is being composed."""
        # By the character, since in text that runs both ways they need not lie together.
        for place, edges in enumerate(lines.edges(row) if start < end else (), lines.spans[row][0]):
            left, right = sorted(map(round, edges))
            patch = pygame.Rect(left, row * lines.height, right - left, lines.height).move(self._corner)
            if start <= place < end and self._composing:
                pygame.draw.line(canvas.surface, theme.TEXT, patch.bottomleft, patch.bottomright)
            elif start <= place < end:
                pygame.draw.rect(canvas.surface, _SELECTED, patch)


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
