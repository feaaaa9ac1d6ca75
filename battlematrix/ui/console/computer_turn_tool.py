"""The tool for the computer's go: what it has just done and said, and ways to skip, pause or slow it."""

from dataclasses import replace

from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.words import listed
from battlematrix.interaction.battle.computer_players import ComputerPlayers
from battlematrix.interaction.battle.waiting import Watching
from battlematrix.interaction.overlay import Outline, Overlay
from battlematrix.interaction.panels import Button, Item, Panel, Row
from battlematrix.remarks import Remark
from battlematrix.ui.console.window_session import WindowSession
from battlematrix.ui.dialogs.options import option

_GLIDE = 0.4


class ComputerTurn(Watching):
    session: WindowSession

    def __init__(self, session: WindowSession, computer: ComputerPlayers) -> None:
        super().__init__(session)
        self._computer = computer
        self._before = session.view
        self._moved: list[tuple[Piece, Piece]] = []
        """By the last step: as they were, and as they are."""
        self._since = 0.0

    def panel(self) -> Panel:
        session, computer, waiting = self.session, self._computer, super().panel()
        sides = dict.fromkeys(each.side for each in session.view.asked if each.side in session.bots)
        if not sides:
            return waiting
        # One press too many must not answer what is asked next, or lift someone's curtain.
        buttons = [
            Button("Skip", computer.skip, "Space" if session.solo else "K", enabled=not computer.skipping)
        ]
        advice = "Skip goes on to the next thing that a person must decide." * session.waiting_for_bot
        if computer.waits_for_figures:
            buttons.append(Button("Next", computer.go_on, "→", primary=True))
            advice = "The computer is waiting for you to catch up. Press → when you have."
        else:
            label = "Go on" if computer.paused else "Pause"
            buttons.append(Button(label, self._pause, "P", on=computer.paused))
        items: list[Item] = [
            Remark(f"Level: {listed(dict.fromkeys(map(computer.level_of, sides)))}"),
            Row(buttons),
            option(session.app, "pace"),
            Remark("Playing on… The table will be shown when it has finished." * computer.skipping, "gold"),
            Row(waiting.others),
            *(self.about() or self._speech()),
        ]
        title = f"The computer is playing {listed(map(session.view.name_of, sides))}"
        return Panel(title, items, advice=advice)

    def view_changed(self) -> None:
        before, view, self._before = self._before, self.session.view, self.session.view
        pairs = ((before.find(piece.id), piece) for piece in view.pieces)
        self._moved = [(old, new) for old, new in pairs if old and _has_moved(old, new)]
        self._since = self.session.now
        self.session.wanted_in_view = [piece.centre for _, piece in self._moved[:1]]

    def draw(self, overlay: Overlay) -> None:
        super().draw(overlay)
        progress = (self.session.now - self._since) / _GLIDE
        for old, new in self._moved:
            if progress < 1:
                overlay.animated = True
                overlay.lift(new := _on_the_way(old, new, progress * (2 - progress)))
            overlay.add(Outline(new.bases))

    def _pause(self) -> None:
        self._computer.paused = not self._computer.paused

    def _speech(self) -> list[Remark]:
        """The argument that has just been made, until play moves on."""
        for line in reversed(self.session.view.log):
            if line.is_spoken:
                return [Remark(line.text, "plain")]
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
