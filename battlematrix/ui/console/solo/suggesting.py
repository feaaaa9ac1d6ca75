"""A hint for a solo player: what the best bot would do, from that player's own view."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor

from battlematrix.bots.levels import LEVELS
from battlematrix.bots.thinker import Thinker, Thinking, Thought
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.solo.suggestions import Suggestion, suggestion_of
from battlematrix.ui.console.waiting import Looking
from battlematrix.ui.widgets.card_layout import Card, Row, Text


class Mentor:
    """The bot that gives hints. While each is followed, it keeps its train of thought."""

    def __init__(self, desk: Desk, thinker: Thinker) -> None:
        self._desk, self.thinker = desk, thinker
        self._memory: tuple[int, bytes] | None = None
        self.wanted = False
        """A hint is on screen, or has been asked for."""

    @property
    def can_help(self) -> bool:
        sitting = self._desk.sitting
        deciding = sitting.prompt is not None and sitting.prompt.task != "roll" and sitting.floor is None
        return deciding and sitting.solo and sitting.shown is not None and not self._desk.volleys

    def ask(self) -> Thinking:
        view = self._desk.view
        memory = self._memory[1] if self._memory and self._memory[0] == view.number else None
        return self.thinker.ask(list(LEVELS)[-1], view, memory)

    def follow(self, thought: Thought, again: bool) -> None:
        self.wanted = self._desk.act(thought.action) and again
        self._memory = None if self._desk.complaint else (self._desk.view.number, thought.memory)


class Suggesting(Looking):
    shows_matrix = False

    def __init__(self, desk: Desk, mentor: Mentor, leave: Callable[[], object]) -> None:
        super().__init__(desk)
        self._mentor, self._leave = mentor, leave
        self._thinking = mentor.ask()
        self._answer: tuple[Thought, Suggestion] | None = None
        self._failed = False
        self.tick()

    def tick(self) -> None:
        if self._answer or self._failed:
            return
        try:
            if thought := self._mentor.thinker.answer(self._thinking):
                self._answer = (thought, suggestion_of(self._thinking.view, thought.action))
        except BrokenExecutor:
            self._thinking = self._mentor.ask()
        except Exception:
            self._failed = True

    def view_changed(self) -> None:
        self._leave()

    def cancel(self) -> bool:
        self._mentor.wanted = False
        self._leave()
        return True

    def card(self) -> Card:
        close = Button("Close", self.cancel, "Esc")
        if self._answer is None:
            words = "The computer has no idea this time." if self._failed else "Thinking…"
            return Card("Hint", [Text(words, theme.TEXT), Row([close])])
        hint = self._answer[1]
        accept = Button("Do it", lambda: self._accept(False), "Enter", primary=True)
        more = Button("Do it, and hint again", lambda: self._accept(True), "H")
        return Card(
            "Hint", [Text(hint.words, theme.GOLD, 15, True), Row([accept, close]), Row([more]), *hint.items]
        )

    def advice(self) -> str:
        return "This is what the computer would do in your place. It sees only what you see."

    def draw_over(self, sketch: Sketch) -> None:
        super().draw_over(sketch)
        if self._answer:
            self._answer[1].draw(sketch)

    def _accept(self, again: bool) -> None:
        if self._answer and self.desk.view.number == self._thinking.view.number:
            self._mentor.follow(self._answer[0], again)
        if self.desk.view is self._thinking.view:
            self.cancel()
