"""Text with a caret and a selection, and the keys that edit it."""

import re
from contextlib import suppress

import pygame

from battlematrix.drawing.typesetting import printed
from battlematrix.drawing.typesetting.line_breaks import is_joined

_WORD = re.compile(r"[\w'’]+")


class EditedText:
    def __init__(self, text: str, most: int) -> None:
        self._text, self._most = text, most
        self.caret = self.anchor = len(text)
        """The selection is whatever lies between them."""
        self._earlier: list[tuple[str, int, int]] = []

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self._text:
            self._text, self._earlier = text, []
            self.move_to(len(text))

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move_to(self, place: int, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self._text))
        self.anchor = self.anchor if selecting else self.caret

    def select_word(self) -> None:
        for word in _WORD.finditer(self._text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def insert(self, text: str) -> None:
        """In place of the selection, and as much of it as there is room for."""
        start, end = self.selection
        head, tail = self._text[:start], self._text[end:]
        # A word is undone at one go.
        if start < end or len(text) != 1 or not (self._earlier and head[-1:].isalnum()):
            self._earlier.append((self._text, self.caret, self.anchor))
        head += text[: max(0, self._most - len(head) - len(tail))]
        self._text = head + tail
        self.move_to(len(head))

    def edit(self, key: str) -> bool:
        """False if the key, which is named by `typing_key_name`, does no editing."""
        plain, (start, end) = key.replace("Shift+", ""), self.selection
        if plain == key and start < end and key in ("←", "→"):
            self.move_to(start if key == "←" else end)
        elif (place := self._place_for(plain)) is not None:
            self.move_to(place, selecting=plain != key)
        elif plain.endswith(("Backspace", "Del")):
            if start == end:
                arrow = plain.replace("Backspace", "←").replace("Del", "→")
                # Backspace takes a vowel sign or an accent off its letter.
                place = start - 1 if plain == "Backspace" else self._place_for(arrow)
                self.move_to(place or 0, selecting=True)
            self.insert("")
        elif key == "Ctrl+A":
            self.anchor, self.caret = 0, len(self._text)
        elif key == "Ctrl+Z":
            if self._earlier:
                self._text, self.caret, self.anchor = self._earlier.pop()
        elif key in ("Ctrl+C", "Ctrl+X", "Ctrl+V"):
            # Not every system has a clipboard.
            with suppress(pygame.error):
                self._use_clipboard(key, self._text[start:end])
        else:
            return False
        return True

    def _use_clipboard(self, key: str, selected: str) -> None:
        if key == "Ctrl+V":
            if pasted := printed(" ".join(pygame.scrap.get_text().split())):
                self.insert(pasted)
        elif selected:
            pygame.scrap.put_text(selected)
            if key == "Ctrl+X":
                self.insert("")

    def _place_for(self, key: str) -> int | None:
        """Where the key moves the caret to."""
        text, caret = self._text, self.caret
        words = [word.span() for word in _WORD.finditer(text)]
        return {
            "←": next((n for n in range(caret - 1, 0, -1) if not is_joined(text, n)), 0),
            "→": next((n for n in range(caret + 1, len(text)) if not is_joined(text, n)), len(text)),
            "Ctrl+←": max((start for start, _ in words if start < caret), default=0),
            "Ctrl+→": min((end for _, end in words if end > caret), default=len(text)),
            "Home": text.rfind("\n", 0, caret) + 1,
            "End": f"{text}\n".find("\n", caret),
            **dict.fromkeys(("Ctrl+Home", "PgUp"), 0),
            **dict.fromkeys(("Ctrl+End", "PgDn"), len(text)),
        }.get(key)
