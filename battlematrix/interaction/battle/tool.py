"""A tool gives the panel and the table their meaning while one kind of thing is being asked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.pieces import Piece
from battlematrix.battle.previews.move_draft import TURN
from battlematrix.battle.previews.piece_descriptions import about_piece
from battlematrix.battle.previews.place_descriptions import whereabouts
from battlematrix.battle.view import Prompt
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.overlay import DeploymentZone, Outline, Overlay
from battlematrix.interaction.panels import Button, Command, Panel
from battlematrix.remarks import Remark

ARROWS = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}


@dataclass(frozen=True)
class Drag:
    """What a tool does as a drag goes on, and when it ends. A drag that is abandoned is never dropped."""

    move: Callable[[Point], object] = lambda to: None
    drop: Callable[[Point], object] = lambda to: None


class Tool:
    """Whatever a player would be sorry to lose goes in a draft, from `session.draft`, and not in the tool."""

    shows_matrix = True

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def prompt(self) -> Prompt:
        assert self.session.prompt, "this tool is used only while someone is being asked"
        return self.session.prompt

    @property
    def reads_sentences(self) -> bool:
        """Whether its panel is the box in which one says what happens."""
        return False

    def panel(self) -> Panel:
        raise NotImplementedError

    def draw(self, overlay: Overlay) -> None:
        pass

    def needs(self) -> tuple[Need, ...]:
        """The cells to light in the matrix."""
        return ()

    def point(self, point: Point) -> None:
        """A click or a tap on the table."""

    def grab(self, point: Point) -> Drag | None:
        """A drag has begun there. None leaves it to the front end, to pan or to draw a box."""
        return None

    def box(self, one: Point, other: Point) -> None:
        """A box has been dragged out between two corners."""

    def release(self, point: Point) -> None:
        """A drag that began on the panel has ended on the table."""

    def right_click(self) -> None:
        pass

    def cancel(self) -> bool:
        """Drops whatever is half done. False if nothing was."""
        return False

    def view_changed(self) -> None:
        pass

    def tick(self) -> bool:
        """Called often. True if there is something new to show in the same view."""
        return False

    def prepare(self) -> None:
        """Works out whatever is slow, before a frame and while progress can still be shown."""


class Looking(Tool):
    """A tool in which pointing at a piece only tells about it."""

    looked_at = ""

    def point(self, point: Point) -> None:
        found = self.session.piece_at(point)
        self.looked_at = found[0].id if found else ""

    def about(self) -> list[Remark]:
        piece = self.session.view.find(self.looked_at)
        return describe_piece(self.session, piece) if piece else []

    def draw(self, overlay: Overlay) -> None:
        view = self.session.view
        overlay.under += [DeploymentZone(side.id) for side in view.sides if view.round == 0]
        overlay.names_are_pieces = not self.looked_at
        if piece := view.find(self.looked_at):
            overlay.add(Outline(piece.bases))


def describe_piece(session: Session, piece: Piece) -> list[Remark]:
    where = whereabouts(session.view, piece.centre) if session.beside_table else ""
    return [*about_piece(session.view, piece), Remark(where, "plain")]


def with_whereabouts(session: Session, words: str, point: Point) -> str:
    return f"{words} · {whereabouts(session.view, point)}" if session.beside_table else words


def arrow_keys(nudge: Callable[[float, float], object], step: float) -> dict[str, Command]:
    return {key: partial(nudge, dx * step, dy * step) for key, (dx, dy) in ARROWS.items()}


def tab_keys(cycle: Callable[[int], object]) -> dict[str, Command]:
    return {"Tab": partial(cycle, 1), "Shift+Tab": partial(cycle, -1)}


def wheel_buttons(wheel: Callable[[float], object]) -> list[Button]:
    return [Button("Left ↺", partial(wheel, -TURN), "Q"), Button("Right ↻", partial(wheel, TURN), "E")]


def formation_buttons(form: Callable[[Literal["line", "column"]], object]) -> list[Button]:
    return [Button("Line", partial(form, "line"), "L"), Button("Column", partial(form, "column"), "C")]


def switch(label: str, holder: object, name: str, key: str = "") -> Button:
    """A button that turns one attribute on and off."""
    on = getattr(holder, name)
    return Button(label, partial(setattr, holder, name, not on), key, on=on)
