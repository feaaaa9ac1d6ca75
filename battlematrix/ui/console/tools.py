"""Which tool fits what is being asked."""

from battlematrix.battle.actions import Propose
from battlematrix.battle.previews.proposals import waiting
from battlematrix.battle.view import Occasion
from battlematrix.content.model import Point
from battlematrix.ui.console.arguing.composer import Composer
from battlematrix.ui.console.arguing.judging import Confirming, Judging
from battlematrix.ui.console.arguing.offers import (
    ClosingOffer,
    Discarding,
    Initiative,
    PickingLosses,
    Poll,
    SaveOffer,
)
from battlematrix.ui.console.deploying import Deploying
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.rolling import Rolling
from battlematrix.ui.console.sitting import OWN_TURN, POLLS
from battlematrix.ui.console.tool import Tool
from battlematrix.ui.console.turn.commanding import Commanding
from battlematrix.ui.console.turn.proposed import Proposed
from battlematrix.ui.console.waiting import Borrowing, Curtain, Ending, Watching

_ASKED = {
    "roll": Rolling,
    "save": SaveOffer,
    "losses": PickingLosses,
    "initiative": Initiative,
    "close": ClosingOffer,
}
_OCCASIONS: dict[str, Occasion] = {"save": "save", "close": "closing"}


def situation(desk: Desk) -> tuple[object, ...]:
    """Whatever is half done on screen belongs to one situation, and is dropped when that changes."""
    sitting = desk.sitting
    prompt = sitting.prompt
    lasting = prompt is None or prompt.task in (*OWN_TURN, "arrange", "deploy")
    job = (prompt and prompt.task == "deploy") if lasting else (prompt, sitting.view.number)
    hands = (sitting.view.seat, sitting.awaited, sitting.seat, sitting.floor, sitting.umpiring)
    return (*hands, job, _proposals(desk), sitting.view.over)


def tool_for(desk: Desk) -> Tool:
    sitting, view = desk.sitting, desk.view
    prompt, floor = sitting.prompt, sitting.floor
    if view.result:
        return Ending(desk, view.result)
    if sitting.curtain:
        return Curtain(desk)
    if sitting.looking_on:
        return Borrowing(desk)
    if floor and view.stage == "cards":
        return Discarding(desk, floor)
    if floor:
        return Composer(
            desk, floor, _OCCASIONS.get(prompt.task if prompt else "", "event"), prompt.unit if prompt else ""
        )
    if prompt is None:
        return Watching(desk)
    if prompt.task in POLLS:
        return Poll(desk)
    if view.case and prompt.task in ("judge", "confirm"):
        return (Judging if prompt.task == "judge" else Confirming)(desk, prompt, view.case)
    if prompt.task in _ASKED:
        return _ASKED[prompt.task](desk, prompt)
    if _proposals(desk):
        return Proposed(desk, prompt)
    return Deploying(desk) if prompt.task == "deploy" else Commanding(desk)


def _proposals(desk: Desk) -> tuple[tuple[str, Point], ...]:
    return tuple((each.id, to) for each, to in waiting(desk.view)) if desk.sitting.may(Propose) else ()
