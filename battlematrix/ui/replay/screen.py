"""The replay of a battle or a story: stepping through it, changing seats, and playing on from any step."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, Generic, Protocol, TypeVar

import pygame

from battlematrix.battle.game import Game
from battlematrix.battle.view import View
from battlematrix.drawing import theme
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.story.game import StoryGame
from battlematrix.story.view import StoryView
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.common import inform, show_page
from battlematrix.ui.printing.export_job import make_report
from battlematrix.ui.replay.timeline import Timeline
from battlematrix.ui.widgets.panel_layout import Card, Fact, Item, Text, paragraph

V_co = TypeVar("V_co", View, StoryView, covariant=True)
V = TypeVar("V", View, StoryView)

COMMON_KEYS = {
    "Go to the start": "A or Home",
    "Go to the end": "E or End",
    "Play or pause": "Space",
    "Look through other eyes": "1, 2, 3…",
}


class History(Protocol[V_co]):
    """A game's past. A seat's moments are the steps that it may know of, and each view has its moment as its number."""

    def view(self, seat: str, moment: int) -> V_co: ...
    def same_moment(self, seat: str, moment: int, other: str) -> int: ...


class Replay(Screen, Generic[V]):
    """A subclass draws one kind of game."""

    noun: ClassVar[str]
    seconds_per_step: ClassVar[float]
    help_keys: ClassVar[Mapping[str, str]]

    def __init__(
        self, app: App, game: Game | StoryGame, history: History[V], path: Path | None, leave: Command
    ) -> None:
        self.app, self._game, self._path, self._leave = app, game, path, leave
        self._history: History[V] = history
        self._over: bool = game.view(TABLE).over
        self._chosen_moment = (seat := UMPIRE if self._over else TABLE, 0)
        """A look through a seat that knew less does not lose it."""
        self.view: V = history.view(seat, 0)
        self._timeline = self._timeline_for(seat)
        self._next_step: float | None = None
        self._dragging_time = False

    def _timeline_for(self, seat: str) -> Timeline:
        raise NotImplementedError

    def _nothing_happened_since(self, before: V) -> bool:
        """Whether stepping should pass over the step on screen."""
        return False

    def tick(self) -> bool:
        if self._next_step is None or self.app.now < self._next_step:
            return False
        self._step(1)
        if self.view.number < self._timeline.last:
            self._next_step = self.app.now + self.seconds_per_step
        return True

    def pointer(self, event: pygame.Event) -> None:
        over_timeline = self._timeline.rect.collidepoint(self.app.mouse)
        if event.type == pygame.MOUSEWHEEL and over_timeline:
            self._step(-1 if event.y > 0 else 1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging_time = over_timeline
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragging_time = False
        if self._dragging_time:
            self._go(self._timeline.moment_at(self.app.mouse[0]))

    def let_go(self) -> None:
        vars(self).clear()

    def _bar_buttons(self) -> list[Button]:
        keys = [Fact(*each) for each in self.help_keys.items()]
        return [
            Button("Play on from here", self._offer_branch, "B", enabled=not self.view.over),
            Button("Report", partial(make_report, self.app, self._game, self.view.seat, self._path), "R"),
            Button("Help", partial(show_page, self.app, "Replay", keys, 600, "?"), "?"),
            Button("Close", self._leave, "Esc"),
        ]

    def _card(self, seats: Iterable[Row], items: Iterable[Item], keys: Mapping[str, Command]) -> Card:
        """The buttons that step and change seats, above a subclass's own items."""
        at, last = self.view.number, self._timeline.last
        stepping = [
            Button("Back", partial(self._step, -1), "←", enabled=at > 0),
            Button("Play" if self._next_step is None else "Pause", self._play, "Space", primary=True),
            Button("Step", partial(self._step, 1), "→", enabled=at < last),
        ]
        warning = "Secrets are showing. 1 hides them." * (self.view.seat != TABLE and not self._over)
        jumps: dict[str, Command] = {
            "↑": partial(self._skip, -1, self._timeline.round_starts),
            "↓": partial(self._skip, 1, self._timeline.round_starts),
            **dict.fromkeys(("A", "Home"), partial(self._go, 0)),
            **dict.fromkeys(("E", "End"), partial(self._go, last)),
        }
        rows = [Row(stepping), *seats, Text(warning, theme.WARNING), *items]
        return Card(f"Step {at + 1} of {last + 1}", rows, {**jumps, **keys})

    def _seat_button(self, seat: str, key: str, following: str = "") -> Button:
        """A press looks through `following`, if that is given."""
        name = {TABLE: "The table", UMPIRE: "The truth"}.get(seat) or self.view.name_of(seat)
        return Button(name, partial(self._ask_to_look, following or seat), key, on=seat == self.view.seat)

    def _go(self, moment: int) -> None:
        self._next_step = None
        if (moment := min(max(moment, 0), self._timeline.last)) != self.view.number:
            self._chosen_moment = (self.view.seat, moment)
            self.view = self._history.view(*self._chosen_moment)

    def _step(self, by: int) -> None:
        before = self.view
        self._go(before.number + by)
        while 0 <= self.view.number + by <= self._timeline.last and self._nothing_happened_since(before):
            self._go(self.view.number + by)

    def _skip(self, by: int, starts: Sequence[int]) -> None:
        """To the next of these moments, or back to the last."""
        if by > 0:
            self._go(min((n for n in starts if n > self.view.number), default=self._timeline.last))
        else:
            self._go(max((n for n in starts if n < self.view.number), default=0))

    def _play(self) -> None:
        starting = self._next_step is None
        if starting and self.view.number == self._timeline.last:
            self._go(0)
        self._next_step = self.app.now if starting else None

    def _look_through(self, seat: str) -> None:
        self.view = self._history.view(seat, self._history.same_moment(*self._chosen_moment, seat))
        self._timeline = self._timeline_for(seat)

    def _ask_to_look(self, seat: str) -> None:
        """Secrets of an unfinished game are shown only after a warning, and once its log has recorded the look."""

        def look() -> None:
            self.app.dismiss()
            try:
                self._game.record_look(seat)
            except Refused as refusal:
                inform(self.app, "The secrets stay hidden", str(refusal))
            else:
                self._look_through(seat)

        if self._over or seat in (TABLE, self.view.seat):
            self._look_through(seat)
            return
        self._hide_secrets()
        whose = "everyone's secrets" if seat == UMPIRE else f"the secrets of {self.view.name_of(seat)}"
        warning = f"This will show {whose}. The {self.noun}'s log will tell every player that you looked."
        # Not on Enter, nor on the key that asked.
        buttons = [Button("Show the secrets", look, "Y"), Button("Cancel", self.app.dismiss, "Esc", True)]
        card = Card(f"This {self.noun} is not over", [paragraph(warning, theme.WARNING), Row(buttons)])
        self.app.ask(lambda: card)

    def _hide_secrets(self) -> None:
        self._look_through(TABLE)

    def _offer_branch(self) -> None:
        self._next_step = None
        warning = f"This shows secrets of a {self.noun} that is not over, so its log will tell every player."
        same: list[Button] = [Button("With the same dice", partial(self._branch, False), "D")] * self._over
        items: list[Item] = [
            paragraph("A new game starts at this step, in a file of its own."),
            Text("With the same dice, the same actions have the same results." * self._over),
            Text("" if self._over else warning, theme.WARNING),
            Row([Button("With fresh dice", partial(self._branch, True), "Enter", primary=True)]),
            Row([*same, Button("Cancel", self.app.dismiss, "Esc")]),
        ]
        self.app.ask(lambda: Card("Play on from here", items), 520)

    def _branch(self, fresh_dice: bool) -> None:
        self.app.dismiss()
        try:
            new = self._game.branch(self.view.seat, self.view.number, fresh_dice)
        except Refused as refusal:
            inform(self.app, "It cannot be played on from", str(refusal))
        else:
            self.app.navigator.play(new)
