"""Asking for a photograph, having it read in another process, and keeping what it shows."""

from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from battlematrix.battle.actions import Deploy, Move
from battlematrix.battle.board import commands
from battlematrix.battle.pieces import Piece, Unit, player_of
from battlematrix.battle.previews.tag_owners import Owner, Owners, learn
from battlematrix.bots.workers import Workers
from battlematrix.content.base_model import Point
from battlematrix.errors import BadPhoto
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Tool
from battlematrix.interaction.panels import Button, Panel, back_button
from battlematrix.photo import jobs
from battlematrix.photo.heights import Reading, Sighting, place_tags
from battlematrix.remarks import Remark

_LATE = "The game has moved on since that picture was taken."
_FAILED = "The picture could not be read, through a fault of the program's. Try it again."
_NOT_NOW = "There is nothing to read from the table just now."


@dataclass
class PhotoDraft:
    """What a picture showed, and what its player has said about it. The picture itself is not kept."""

    sightings: list[Sighting] | None = None
    overruled: list[str] = field(default_factory=list)
    """Sure moves that are left out, and doubtful ones that are taken."""
    further: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    contents: dict[int, tuple[str, bool]] = field(default_factory=dict)
    """In a deployment, by tag: what stands there, and whether it is under a counter."""


@dataclass
class KnownTags:
    """Every seat shares these, as anyone at the table can see which piece has which tag."""

    owners: dict[int, Owner] = field(default_factory=dict)


@dataclass
class DeployedTags:
    """Where one side's tags were laid. Its pieces get their lasting ids only when the battle begins."""

    places: dict[int, Point] = field(default_factory=dict)


def known_tags(session: Session) -> Owners:
    return session.drafts.get("the real table", KnownTags, ()).owners


def deployed_tags(session: Session, side: str) -> dict[int, Point]:
    return session.drafts.get(f"{side} on the real table", DeployedTags, ()).places


def occasion(session: Session) -> tuple[Hashable, ...]:
    """What a picture is kept for: the turn, the seat and the task. A contact or a roll does not end the moves."""
    prompt = session.prompt
    moving = prompt and prompt.task != "arrange" and Move.__name__ in prompt.actions
    return (session.turn, session.owner, "move" if moving else prompt and prompt.task)


def photo_draft(session: Session) -> PhotoDraft:
    return session.draft(PhotoDraft, *occasion(session))


def drop_photo(session: Session) -> None:
    session.drop_draft(PhotoDraft, *occasion(session))


def moving_side(session: Session) -> list[Piece]:
    """The acting side's pieces, if it may move now. What is learnt of tags must not depend on who commands each."""
    asked = session.prompt is not None and Move.__name__ in session.prompt.actions
    return session.known.friends(session.side) if asked else []


def may_move(session: Session, piece: Piece) -> bool:
    """For one of `moving_side`. With secrets hidden it is not known who commands a counter."""
    if (
        session.prompt
        and session.prompt.task == "arrange"
        and not (isinstance(piece, Unit) and piece.arranging)
    ):
        return False
    return commands(session.actor, piece) or player_of(piece) is None


def photo_button(session: Session) -> list[Button]:
    """The button that begins it, if that would be of use."""
    able = session.may(Move if session.view.round else Deploy) and not (session.errand or stage_of(session))
    return [_ask_button(session, "Read the table")] * able


def stage_of(session: Session) -> str:
    return session.photo.stage if session.photo.stage and session.photo.occasion == occasion(session) else ""


def send_photo(session: Session, photo: bytes | Path) -> Future[Reading]:
    """Begins to read it. The front end then gives the finished future to `receive_photo`. Raises BadPhoto."""
    jobs.check_installed()
    if session.view.over or (session.view.round == 0 and not session.prompt):
        raise BadPhoto(_NOT_NOW)
    table = session.view.field.table
    session.photo.stage, session.photo.occasion, session.complaint = "reading", occasion(session), ""
    return read_in_worker(photo, (table.width, table.depth))


def read_in_worker(photo: bytes | Path, table: Point) -> Future[Reading]:
    """In a process that ends with the job, and takes the picture with it."""
    workers = Workers(1)
    reading = workers.submit(jobs.read, photo, table)
    reading.add_done_callback(lambda _: workers.shutdown(wait=False))
    return reading


def receive_photo(session: Session, reading: Future[Reading]) -> None:
    """A picture that cannot be read changes nothing but the complaint."""
    wanted, late = session.photo.stage == "reading", not stage_of(session)
    session.photo.stage = ""
    if not wanted:
        return
    if late or (error := reading.exception()):
        session.complaint = _LATE if late else str(error) if isinstance(error, BadPhoto) else _FAILED
        return
    view, owners = session.known, known_tags(session)
    sightings = place_tags(reading.result(), view.terrain.level_at)
    drop_photo(session)
    photo_draft(session).sightings = sightings
    if view.round:
        for side in view.sides:
            places = deployed_tags(session, side.id)
            owners |= learn(
                view, [Sighting(tag, at, 0) for tag, at in places.items() if view.round == 1], owners
            )
            places.clear()
        owners |= learn(view, sightings, owners, {piece.id for piece in moving_side(session)})


class AwaitingPhoto(Tool):
    shows_matrix = False

    def panel(self) -> Panel:
        session, cancel = self.session, [back_button(self.cancel, "Cancel")]
        if session.photo.stage == "reading":
            return Panel("Reading the picture…", [], None, cancel)
        advice = Remark(
            "Hold the camera high, and take in all four corner markers. "
            "Under a projector, any part of the table will do.",
            "plain",
        )
        if session.handheld:
            return Panel("Photograph the table", [advice], _ask_button(session, "Open the camera"), cancel)
        items = [advice, Remark("Then drop the picture on this window.")]
        return Panel("Photograph the table", items, Button("Choose a picture", session.photo.choose), cancel)

    def cancel(self) -> bool:
        self.session.photo.stage = ""
        return True


def _ask_button(session: Session, label: str) -> Button:
    return Button(label, partial(_ask, session), "K", camera=jobs.is_installed())


def _ask(session: Session) -> None:
    if not jobs.is_installed():
        session.complaint = jobs.NOT_INSTALLED
        return
    session.photo.stage, session.photo.occasion = "taking", occasion(session)
    session.photo.times_asked += 1
