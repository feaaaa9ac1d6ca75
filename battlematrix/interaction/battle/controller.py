"""All that a front end talks to: it picks the tool for what is being asked, and gives its panel and overlay."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from battlematrix.battle.words import ruling_words, some_of
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.battle import short_questions, waiting
from battlematrix.interaction.battle.argument_composer import Composer
from battlematrix.interaction.battle.briefing_and_notes import unread_notes
from battlematrix.interaction.battle.deploying import Deploying
from battlematrix.interaction.battle.dice_entry import Rolling
from battlematrix.interaction.battle.fire_all import SECONDS_A_VOLLEY, FiringAll, fire_the_next, is_firing
from battlematrix.interaction.battle.game_options import leniency_request, offer_to_end
from battlematrix.interaction.battle.hint_wording import hint_now
from battlematrix.interaction.battle.judging import Judging, LastWord
from battlematrix.interaction.battle.photos.deployment import PhotoDeployment
from battlematrix.interaction.battle.photos.moves import PhotoMoves
from battlematrix.interaction.battle.photos.requests import AwaitingPhoto, photo_draft, stage_of
from battlematrix.interaction.battle.proposed_moves import ProposedMoves, proposals_for
from battlematrix.interaction.battle.ruler import Ruler
from battlematrix.interaction.battle.session import POLLS, Session
from battlematrix.interaction.battle.shared_session import SharedSession
from battlematrix.interaction.battle.spotting_pair import Pairing, SpottingPairs, spotting_is_due
from battlematrix.interaction.battle.tool import Drag, Tool
from battlematrix.interaction.battle.turn_tool import Commanding
from battlematrix.interaction.battle.umpire_dialogs import UmpiresPhone
from battlematrix.interaction.battle.umpire_overrides import Overriding
from battlematrix.interaction.battle.umpire_triggers import TriggerList
from battlematrix.interaction.overlay import Caption, Overlay, Ring
from battlematrix.interaction.panels import Button, Item, Panel, Row
from battlematrix.remarks import Remark

MakeTool = Callable[[Session], Tool]

_BY_TASK: dict[str, type[Tool]] = {
    "deploy": Deploying,
    "roll": Rolling,
    "save": short_questions.SaveOffer,
    "losses": short_questions.PickingLosses,
    "initiative": short_questions.Initiative,
    "close": short_questions.ClosingOffer,
    **dict.fromkeys(POLLS, short_questions.Poll),
}
_BY_ERRAND: dict[str, type[Tool]] = {"override": Overriding, "pairing": Pairing, "triggers": TriggerList}


def tool_for(session: Session) -> type[Tool]:
    view, prompt = session.view, session.prompt
    if view.result:
        return waiting.Ending
    if session.curtain:
        return waiting.Curtain
    if session.errand:
        return _BY_ERRAND[session.errand]
    if isinstance(session, SharedSession) and session.looking_on:
        return waiting.BorrowedView
    if prompt and prompt.task == "cards" and (session.floor or session.handheld):
        return short_questions.Discarding
    if session.floor:
        return Composer
    if stage_of(session):
        return AwaitingPhoto
    if photo_draft(session).sightings is not None:
        return PhotoMoves if view.round else PhotoDeployment
    if prompt is None:
        return UmpiresPhone if session.handheld and session.acting == UMPIRE else waiting.Watching
    if view.case and prompt.task in ("judge", "confirm"):
        return Judging if prompt.task == "judge" else LastWord
    if prompt.task in _BY_TASK:
        return _BY_TASK[prompt.task]
    if is_firing(session):
        return FiringAll
    return ProposedMoves if proposals_for(session) and not session.public else Commanding


class Controller:
    def __init__(self, session: Session, choose: Callable[[Session], MakeTool] = tool_for) -> None:
        self.session, self._choose = session, choose
        self.ruler = Ruler(session)
        self._next_volley = 0.0
        self._situation: object = None
        self._view, self.hint = session.view, hint_now(session)
        self.follow()

    @property
    def tool(self) -> Tool:
        self.follow()
        return self._tool

    def follow(self) -> None:
        """Catches up with the session. A tool lasts for one situation."""
        session = self.session
        view, before = session.view, self._view
        if view.seat != UMPIRE or (session.errand == "pairing" and not spotting_is_due(view)):
            session.errand = ""
        make = self._choose(session)
        situation = (make, view.seat, session.acting, session.floor, session.turn)
        if view is not before:
            self._view, self.hint = view, hint_now(session)
        if situation != self._situation:
            self._situation, self._tool = situation, make(session)
        elif view is not before:
            self._tool.view_changed()

    def tick(self) -> bool:
        """Fires confirmed volleys, at a pace that the table can follow. True if there is anything new to show."""
        session = self.session
        changed = self.tool.tick()
        if due := is_firing(session) and session.now >= self._next_volley:
            self._next_volley = session.now + SECONDS_A_VOLLEY
            fire_the_next(session)
        return due or changed

    def grab(self, point: Point) -> Drag | None:
        return self.ruler.grab(point) if self.ruler.out else self.tool.grab(point)

    def point(self, point: Point) -> None:
        if not self.ruler.out:
            self.tool.point(point)

    def panel(self) -> Panel:
        """The tool's, with whatever else waits for this seat's attention."""
        session, panel = self.session, self.tool.panel()
        if session.floor or session.errand:
            return panel
        notices = [*unread_notes(session), *offer_to_end(session), *leniency_request(session)]
        return replace(panel, items=[*notices, *panel.items, *self._for_the_umpire()])

    def overlay(self) -> Overlay:
        overlay, tool = Overlay(), self.tool
        if self.hint and self.hint.at:
            overlay.add(Ring(self.hint.at, 0.6, "plain"), Caption("to here", self.hint.at, "plain"))
        if pairs := self._spotting_pairs:
            pairs.draw(overlay)
        tool.draw(overlay)
        self.ruler.draw(overlay)
        return overlay

    @property
    def _spotting_pairs(self) -> SpottingPairs | None:
        session = self.session
        due = spotting_is_due(session.view) and not session.errand
        return session.cached("pairs", partial(SpottingPairs, session.view)) if due else None

    def _for_the_umpire(self) -> list[Item]:
        items: list[Item] = [Remark(f"{ruling_words(each)}.", "secret") for each in self.session.view.rulings]
        view = self.session.view
        due = [each.name for each in view.triggers if each.due == view.round + 1]
        if due and view.seat == UMPIRE and not view.score:
            items.append(Remark(f"Due as round {view.round + 1} begins: {some_of(due)}.", "secret"))
        if pairs := self._spotting_pairs:
            choose = partial(setattr, self.session, "errand", "pairing")
            items += [Remark(pairs.words, "secret"), Row([Button("Choose another pair", choose, "Ctrl+P")])]
        return items
