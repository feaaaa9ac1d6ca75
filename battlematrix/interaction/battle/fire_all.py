"""Volleys that have been confirmed together, and go off one after another."""

from dataclasses import dataclass, field

from battlematrix.battle.actions import FinishMoving, Fire
from battlematrix.battle.previews.volley_descriptions import updated_fire_order
from battlematrix.battle.words import count
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Looking
from battlematrix.interaction.panels import Button, Panel
from battlematrix.remarks import Remark

SECONDS_A_VOLLEY = 1.1


@dataclass
class FireAllDraft:
    volleys: list[tuple[str, str]] = field(default_factory=list)
    """Units and their targets."""


def volley_queue(session: Session) -> list[tuple[str, str]]:
    """It lasts through the questions that a volley raises, and ends with the turn or an undo."""
    side = session.turn[1] or TABLE
    owner = TABLE if session.public else session.owner if session.handheld else side
    undos = session.game.undos(TABLE if session.public else side)
    return session.drafts.get(owner, FireAllDraft, (session.turn, undos)).volleys


def fires_at_will(session: Session) -> bool:
    """Whether a volley may be fired now, without ending the side's movement."""
    return session.may(Fire) and (session.view.rules.sequence == "by-unit" or not session.may(FinishMoving))


def is_firing(session: Session) -> bool:
    return session.may(Fire) and bool(volley_queue(session))


def fire_the_next(session: Session) -> None:
    if not fires_at_will(session):
        session.act(FinishMoving())
        return
    queue = volley_queue(session)
    # The side's own view, drawn nowhere: its secrets may have been hidden since it confirmed.
    view = session.view if session.public else session.game.view(session.actor)
    if order := updated_fire_order(view, *queue.pop(0)):
        session.act(order)


class FiringAll(Looking):
    def panel(self) -> Panel:
        queue = volley_queue(self.session)
        left = Remark(f"{count(len(queue), 'volley').capitalize()} to come.")
        if self.session.touch:
            return Panel("Firing…", [left], others=[Button("Cease fire", queue.clear)])
        # The window takes any press at such a time as a wish to hurry.
        hurry = Button("Fire the rest at once", lambda: None, "Space")
        return Panel("Firing…", [left], others=[hurry], keys={"Enter": hurry.press})
