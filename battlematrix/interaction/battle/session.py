"""Who is at one screen, what they may see, and the one way in which their tools act."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeVar, cast

from battlematrix.battle.actions import Action
from battlematrix.battle.game import Game
from battlematrix.battle.previews.piece_descriptions import Pointed, piece_near
from battlematrix.battle.view import Occasion, Prompt, View
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.errors import Refused
from battlematrix.interaction.panels import Button, Command, Panel, back_button
from battlematrix.remarks import Remark

Draft = TypeVar("Draft")
Value = TypeVar("Value")

OWN_TURN = ("spot", "move", "shoot", "argued")
POLLS = ("last-call", "cards")
"""Asked of everyone at once."""


@dataclass(frozen=True)
class Pointer:
    """The state of the mouse or finger. A front end sets it before each input."""

    slack: float = 0
    """Inches by which it may miss a base."""
    hover: Point | None = None
    adding: bool = False
    """What is picked joins the selection."""
    one_stand: bool = False
    """A drag moves one stand of a unit."""


@dataclass
class Floor:
    """A draft: who has stepped up to argue, or to change their cards."""

    player: str = ""
    private: bool = False


@dataclass
class PhotoRequest:
    """A photograph of the table that this screen is waiting for."""

    stage: Literal["", "taking", "reading"] = ""
    occasion: Hashable = None
    times_asked: int = 0
    choose: Command = lambda: None
    """Lets the player pick a file, on a screen that has no camera."""


@dataclass(frozen=True)
class PanelDialog:
    """A panel that must be answered before anything else. It closes when its view is replaced."""

    panel: Callable[[], Panel]
    width: int
    seat: str
    number: int | None
    """None if it outlasts further steps."""


def occasion_of(prompt: Prompt | None) -> Occasion:
    """What an argument made now would be for."""
    occasions: dict[str, Occasion] = {"save": "save", "close": "closing"}
    return occasions.get(prompt.task if prompt else "", "event")


class Session:
    handheld = False
    """A small touch screen. A finger hides what it drags, so a move waits for its button."""
    touch = False
    """There are no keys, and no pointing without pressing."""
    public = False
    """The whole room sees it, so it can never show a secret."""
    solo = False
    """Nobody else looks at this screen."""
    umpiring = False
    curtain = False
    """Nothing can be done until someone says that they have the screen."""

    view: View
    """The only thing that may be drawn."""
    prompt: Prompt | None
    """What the person at the screen is being asked."""
    floor: str | None = None
    """A player who has stepped up to argue or to change cards."""
    can_undo = False

    def __init__(self, game: Game) -> None:
        self.game, self.drafts = game, game.drafts
        self.bots: Mapping[str, str] = {}
        """The sides that the computer plays here, with its level."""
        self.pointer = Pointer()
        self.now = 0.0
        self.complaint = ""
        """Why the last thing tried could not be done."""
        self.steps_taken = 0
        self.errand: Literal["", "override", "pairing", "triggers"] = ""
        """The umpire's own tool, in place of the one for what is being asked."""
        self.about: str | None = None
        """The piece that was selected when its player began to argue."""
        self.ready_made: str | None = None
        """The argument that they picked in the same press."""
        self.first_die: int | None = None
        """A face that was keyed in with the order that calls for it."""
        self.wanted_in_view: list[Point] = []
        """Places that a zoomed window should show. It empties the list."""
        self.centimetres = False
        self.shading = True
        self.beside_table = False
        """The screen only follows figures on a real table."""
        self.counts_successes = False
        """Real dice are keyed in as a number of successes, and not face by face."""
        self.photo = PhotoRequest()
        self._dialog: PanelDialog | None = None
        self._cache: tuple[View | None, dict[Hashable, Any]] = (None, {})

    @property
    def acting(self) -> str | None:
        """The seat that orders are given as."""
        raise NotImplementedError

    @property
    def known(self) -> View:
        """What the acting seat knows, so that the umpire's knowledge never makes a choice for it."""
        return self.view

    @property
    def asked(self) -> list[Prompt]:
        """What everyone at this screen is being asked."""
        return [self.prompt] if self.prompt else []

    @property
    def arguers(self) -> list[str]:
        """Those at this screen who could argue now."""
        return []

    def is_here(self, seat: str) -> bool:
        """Whether this screen may act for it."""
        raise NotImplementedError

    def step_up(self, player: str, with_cards: bool) -> None:
        """Gives a player the floor."""
        raise NotImplementedError

    def step_down(self) -> None:
        raise NotImplementedError

    def show_secrets(self) -> None:
        """Shows the acting side's secrets, on a screen that is hiding them."""

    def refresh(self) -> None:
        """Catches up with the game."""
        raise NotImplementedError

    def _undo(self) -> None:
        self.game.undo(self.actor)

    def _send(self, action: Action, seat: str) -> None:
        self.game.act(seat, action, self.known.number if seat == self.known.seat else self.game.number(seat))

    @property
    def actor(self) -> str:
        """The acting seat, or the table if there is none."""
        return self.acting or TABLE

    @property
    def side(self) -> str:
        return side_of(self.actor)

    @property
    def sides_here(self) -> list[str]:
        return [side.id for side in self.view.sides if any(map(self.is_here, side.seats))]

    @property
    def counters_unseen(self) -> bool:
        """The side that is asked has counters, and what is under them is not on screen."""
        prompt, view = self.prompt, self.view
        return view.seat == TABLE and prompt is not None and view.has_counters(prompt.side)

    @property
    def turn(self) -> tuple[int, str | None]:
        """The round, and whose turn it is."""
        return self.view.round_and_side

    @property
    def verb(self) -> str:
        return "Tap" if self.touch else "Click"

    def may(self, action: type[Action]) -> bool:
        asked = self.prompt is not None and action.__name__ in self.prompt.actions
        return asked and not self.curtain and self.floor is None

    def cached(self, name: Hashable, work_out: Callable[[], Value]) -> Value:
        """Works something out once for each view and acting seat."""
        if self._cache[0] is not self.view:
            self._cache = (self.view, {})
        values, key = self._cache[1], (name, self.acting)
        if key not in values:
            values[key] = work_out()
        return cast(Value, values[key])

    def piece_at(self, point: Point | None) -> Pointed | None:
        return None if point is None else piece_near(self.view, point, self.pointer.slack)

    def on_table(self, point: Point) -> Point:
        """The nearest point that is on the table."""
        return self.view.field.table.nearest(point)

    def act(self, action: Action, seat: str | None = None) -> bool:
        """Whether it was done. `seat` is for someone here who answers without taking the screen over."""

        def step() -> None:
            sender = seat or (None if self.curtain else self.acting)
            if sender is None:
                raise Refused("It is not your go.")
            self._send(action, sender)

        return self.attempt(step)

    def undo(self) -> bool:
        return self.attempt(self._undo)

    def rewind(self, whole_turn: bool = False) -> bool:
        """The umpire takes back the last action, or all of them back to the end of the turn before."""
        return self.attempt(partial(self._rewind, whole_turn))

    def _rewind(self, whole_turn: bool) -> None:
        began, view = self.turn, self.game.undo(UMPIRE)
        while whole_turn and view.can_undo and view.round_and_side == began:
            view = self.game.undo(UMPIRE)

    def attempt(self, step: Callable[[], object]) -> bool:
        """Whether the step was taken. If the rules refused it, the complaint says why."""
        self.complaint = ""
        try:
            step()
        except Refused as refusal:
            self.complaint = str(refusal)
            return False
        self.steps_taken += 1
        self.refresh()
        return True

    def button(self, label: str, action: Action, key: str = "", seat: str | None = None) -> Button:
        return Button(label, partial(self.act, action, seat), key)

    def draft(self, kind: type[Draft], *question: Hashable) -> Draft:
        """The acting seat's. One made with secrets on screen is never given to a screen that hides them."""
        drafts, owner = self.drafts, self.owner
        if self.view.seat == TABLE:
            return drafts.get(_in_the_open(owner), kind, question)
        own, begun = drafts.get(owner, kind, question), drafts.find(_in_the_open(owner), kind, question)
        if begun is None or begun == kind() or own != kind():
            return own
        drafts.drop(_in_the_open(owner), kind, question)
        return drafts.put(owner, begun, question)

    def drop_draft(self, kind: type, *question: Hashable) -> None:
        self.drafts.drop(_in_the_open(self.owner), kind, question)
        if self.view.seat != TABLE:
            self.drafts.drop(self.owner, kind, question)

    def drop_everything(self) -> None:
        """Drops the drafts, errand and dialog after a crash, which any of them may have caused."""
        self.drafts.drop_all(self.owner)
        self.errand, self._dialog = "", None
        self.refresh()

    def draft_sharer(self, draft: object, *question: Hashable) -> Command:
        """A command that makes a draft available with secrets hidden, for use once it has been said aloud."""
        return partial(self.drafts.put, _in_the_open(self.owner), draft, question)

    @property
    def owner(self) -> str:
        """Whose drafts these are."""
        seat = self.acting or self.view.seat
        if seat not in (TABLE, UMPIRE) and len(self.view.side(side_of(seat)).seats) == 1:
            seat = side_of(seat)
        return f"umpire for {seat}" if self.umpiring and seat != UMPIRE else seat

    @property
    def dialog(self) -> PanelDialog | None:
        dialog, view = self._dialog, self.view
        if dialog and (dialog.seat != view.seat or dialog.number not in (None, view.number)):
            self._dialog = None
        return self._dialog

    def ask(self, panel: Callable[[], Panel], width: int = 520, lasting: bool = False) -> None:
        self._dialog = PanelDialog(panel, width, self.view.seat, None if lasting else self.view.number)

    def dismiss(self) -> None:
        self._dialog = None

    @property
    def cancel_button(self) -> Button:
        """Closes a dialog, and does nothing else."""
        return back_button(self.dismiss, "Cancel")

    def answer(self, label: str, command: Command, key: str = "") -> Button:
        """A dialog's button, which closes it."""

        def press() -> None:
            self.dismiss()
            command()

        return Button(label, press, key)

    def confirm(self, title: str, text: str, yes: str, command: Command) -> None:
        agree = self.answer(yes, command)
        self.ask(lambda: Panel(title, [Remark(text, "plain")], agree, [self.cancel_button], risky=True))


def _in_the_open(owner: str) -> str:
    return f"{owner} in the open"
