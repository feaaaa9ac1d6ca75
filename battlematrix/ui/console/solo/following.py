"""The tool for the computer's go: what it has just done and said, and ways to skip, pause or slow it."""

from collections.abc import Collection
from dataclasses import replace

from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.words import listed
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button
from battlematrix.drawing.table.scene import mark
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.solo.opponents import Opponents
from battlematrix.ui.console.waiting import Watching
from battlematrix.ui.dialogs.options import add_option
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text

_GLIDE = 0.4


class Following(Watching):
    def __init__(self, desk: Desk, opponents: Opponents) -> None:
        super().__init__(desk)
        self._opponents = opponents
        self._before = desk.view
        self._moved: list[tuple[Piece, Piece]] = []
        """By the last step: as they were, and as they are."""
        self._since = 0.0

    def card(self) -> Card:
        desk, opponents, waiting = self.desk, self._opponents, super().card()
        sides = dict.fromkeys(each.side for each in desk.view.asked if each.side in desk.sitting.bots)
        if not sides:
            return waiting
        # One press too many must not answer what is asked next, or lift someone's curtain.
        key = "Space" if desk.sitting.solo else "K"
        buttons = [Button("Skip", opponents.skip, key, enabled=not opponents.skipping)]
        if opponents.awaits_a_nod:
            buttons.append(Button("Next", opponents.go_on, "→", primary=True))
        else:
            buttons.append(
                Button("Go on" if opponents.paused else "Pause", self._pause, "P", on=opponents.paused)
            )
        names, levels = (
            listed(map(desk.view.name_of, sides)),
            listed(dict.fromkeys(map(opponents.level_of, sides))),
        )
        card = Card(f"The computer is playing {names}", [Text(f"Level: {levels}"), Row(buttons)])
        add_option(desk.app, card, "pace")
        if opponents.skipping:
            card.items.append(Text("Playing on… The table will be shown when it has finished.", theme.GOLD))
        card.items += [*waiting.items, *self._speech()]
        return card

    def advice(self) -> str:
        if self._opponents.awaits_a_nod:
            return "The computer is waiting for you to catch up. Press → when you have."
        waiting = self.desk.sitting.waiting_for_bot
        return "Skip goes on to the next thing that a person must decide." if waiting else ""

    def view_changed(self) -> None:
        before, view, self._before = self._before, self.desk.view, self.desk.view
        pairs = ((before.find(piece.id), piece) for piece in view.pieces)
        self._moved = [(old, new) for old, new in pairs if old and _has_moved(old, new)]
        self._since = self.desk.app.now
        for _, piece in self._moved[:1]:
            self.desk.camera.bring_into_view(piece.centre)

    def lifted(self) -> Collection[str]:
        return [piece.id for _, piece in self._moved] if self._progress < 1 else ()

    def draw_under(self, sketch: Sketch) -> None:
        """The arrows of the whole turn stay, so that nothing is missed by looking away."""
        super().draw_under(sketch)
        for line in reversed(sketch.view.log):
            if line.topic == "turn":
                break
            if line.topic == "move":
                mark(sketch, line)

    def draw_over(self, sketch: Sketch) -> None:
        super().draw_over(sketch)
        for old, new in self._moved:
            if self._progress < 1:
                sketch.canvas.moving = True
                sketch.piece(new := _on_the_way(old, new, self._progress * (2 - self._progress)))
            sketch.outline(new.bases)

    @property
    def _progress(self) -> float:
        return (self.desk.app.now - self._since) / _GLIDE

    def _pause(self) -> None:
        self._opponents.paused = not self._opponents.paused

    def _speech(self) -> list[Item]:
        """The argument that has just been made, until play moves on."""
        for line in reversed(self.desk.view.log):
            if line.topic == "argument" and "“" in line.text:
                return [Text(line.text, theme.TEXT)]
            if line.topic in ("move", "spot", "fire") or (line.topic == "turn" and line.side):
                break
        return []


def _has_moved(old: Piece, new: Piece) -> bool:
    return len(old.bases) == len(new.bases) and old.bases != new.bases


def _on_the_way(old: Piece, new: Piece, share: float) -> Piece:
    """In a straight line, since a counter's route is a secret."""

    def between(start: float, end: float) -> float:
        return start + (end - start) * share

    if isinstance(new, Counter):
        return replace(new, x=between(old.centre[0], new.x), y=between(old.centre[1], new.y))
    assert isinstance(old, Unit)
    stands = (
        replace(stand, x=between(was.x, stand.x), y=between(was.y, stand.y))
        for was, stand in zip(old.stands, new.stands, strict=True)
    )
    return replace(new, stands=tuple(stands))
