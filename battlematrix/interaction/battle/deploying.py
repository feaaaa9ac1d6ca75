"""Deployment: a tray of troops and dummies, put down with a click or a tap each."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

from battlematrix.battle.actions import DUMMY, Deploy, FinishDeploying, Placement, Recall
from battlematrix.battle.board import commands
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.pieces import Counter, Piece, Unit, is_fixed
from battlematrix.battle.previews.move_draft import NUDGE
from battlematrix.battle.previews.piece_descriptions import about_piece, describe_unit, shelter_words
from battlematrix.battle.words import contents, count
from battlematrix.bots.fighting.starting_places import placements_for_a_person
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.interaction.battle.tool import (
    Drag,
    Tool,
    arrow_keys,
    formation_buttons,
    switch,
    tab_keys,
    wheel_buttons,
    with_whereabouts,
)
from battlematrix.interaction.overlay import (
    Caption,
    Cross,
    DeadGround,
    DeploymentZone,
    Ghost,
    Outline,
    Overlay,
)
from battlematrix.interaction.panels import Button, Item, Panel, Row
from battlematrix.remarks import Remark


@dataclass
class DeploymentDraft:
    chosen: str | None = ""
    """From the tray. If it is not there, the first is in hand. With None, nothing is."""
    in_the_open: bool = False
    selected: str = ""
    """On the table."""


class Deploying(Tool):
    _dragged: Placement | None = None
    _no_room = False

    @property
    def _draft(self) -> DeploymentDraft:
        session = self.session
        return session.draft(DeploymentDraft, *[session.known.number] * bool(session.view.round))

    @property
    def _layout(self) -> Layout:
        return layout_in(self.session.known)

    @property
    def _tray(self) -> dict[str, str]:
        layout = self._layout
        tray = {unit.id: f"{unit.name} · {len(unit.stands)}" for unit in layout.waiting}
        return tray | ({DUMMY: f"Dummy ×{layout.reserve.dummies}"} if layout.reserve.dummies else {})

    @property
    def _in_hand(self) -> str | None:
        chosen, tray = self._draft.chosen, self._tray
        put_down = chosen is None and not self.session.view.round
        return chosen if put_down or chosen in tray else next(iter(tray), None)

    @property
    def _selected(self) -> Piece | None:
        return self.session.view.find(self._draft.selected)

    def panel(self) -> Panel:
        session, layout, piece = self.session, self._layout, self._selected
        if piece and session.handheld:
            leave = Button("Leave it there", partial(self._take, ""))
            return Panel(piece.name, self._about(piece), leave, advice="Drag it, or tap another place.")
        main, others = session.button("Finish deploying", FinishDeploying()), []
        if self._tray and not self._no_room:
            main = Button(f"Place {'them' if layout.arriving else 'the rest'} for me", self._place_the_rest)
            if not (layout.waiting or layout.arriving):
                others = [session.button("Finish without them", FinishDeploying(), "X")]
        keys = tab_keys(self._cycle) | (arrow_keys(partial(self._nudge, piece), NUDGE) if piece else {})
        keys |= {"A": self._place_one} if self._tray else {}
        items = [*(self._about(piece) if piece else ()), *self._tray_items()]
        title = f"{layout.banner.name}: {self.prompt.job}"
        return Panel(title, items, main, others, keys=keys, advice=self._advice())

    def point(self, point: Point) -> None:
        draft, piece, in_hand = self._draft, self._own_at(point), self._in_hand
        joining = isinstance(piece, Counter) and in_hand != DUMMY and not draft.in_the_open
        if self.session.handheld and (selected := self._selected) and piece in (None, selected):
            self._take("") if piece else self._place(_moved(selected, point))
        elif in_hand and (piece is None or joining):
            draft.selected, at = "", piece.centre if piece else point
            self._place(Placement(piece=in_hand, at=at, hidden=not draft.in_the_open))
        elif piece:
            draft.selected, draft.chosen = piece.id, None
        else:
            draft.selected = ""

    def release(self, point: Point) -> None:
        if self._in_hand:
            self.point(point)

    def grab(self, point: Point) -> Drag | None:
        if (piece := self._selected if self.session.handheld else self._own_at(point)) is None:
            return None
        self._draft.selected, (x, y) = piece.id, piece.centre

        def move(to: Point) -> None:
            there = (x + to[0] - point[0], y + to[1] - point[1])
            self._dragged = None if to == point else _moved(piece, there)

        def drop(to: Point) -> None:
            dragged, self._dragged = self._dragged, None
            if dragged:
                self._place(dragged)

        return Drag(move, drop)

    def cancel(self) -> bool:
        busy = bool(self._dragged or self._selected or self._in_hand) and not self.session.view.round
        self._dragged, self._draft.selected, self._draft.chosen = None, "", None
        return busy

    def draw(self, overlay: Overlay) -> None:
        session, layout, piece, placement = self.session, self._layout, self._selected, self._dragged
        overlay.look_at(layout.zone, 1)
        overlay.handles = piece.bases if piece and not is_fixed(piece) else ()
        if placement:
            overlay.lifted.add(placement.piece)
        elif piece:
            overlay.under += [DeadGround(piece)] * session.shading
            overlay.add(Outline(piece.bases))
        overlay.under.append(DeploymentZone(layout.banner.id, alone=True, area=layout.zone))
        if placement is None and (in_hand := self._in_hand) and (hover := session.pointer.hover):
            placement = Placement(piece=in_hand, at=hover, hidden=not self._draft.in_the_open)
        if placement is None:
            return
        try:
            after = layout.place(placement).board
        except Refused as refusal:
            overlay.add(Cross(placement.at), Caption(str(refusal), placement.at, "warning"))
            return
        for moved in (each for each in after.pieces if each != session.known.find(each.id)):
            name = contents(moved) if isinstance(moved, Counter) else moved.name
            words = f"{name} · {shelter_words(session.view, moved, moved.bases)}"
            overlay.add(Ghost(moved, faint=True))
            overlay.add(Caption(with_whereabouts(session, words, moved.centre), moved))

    def _tray_items(self) -> list[Item]:
        in_hand, draft = self._in_hand, self._draft
        chips = [
            Button(label, partial(self._take, each), on=each == in_hand) for each, label in self._tray.items()
        ]
        if not chips:
            return [Remark("Everything is placed.")]
        items: list[Item] = [Remark("Still to place, with their stands:"), Row(chips)]
        if unit := next((unit for unit in self._layout.waiting if unit.id == in_hand), None):
            items.append(Remark(describe_unit(self.session.view, unit), "plain"))
            items += [Row([switch("Place without a counter", draft, "in_the_open", "O")])] * unit.hideable
        return items

    def _advice(self) -> str:
        verb, counters = self.session.verb, self.session.view.has_spotting
        if self._layout.arriving:
            return f"{verb} in the lit area to bring them on."
        if self._in_hand:
            sharing = f" {verb} one of your counters to put troops under it too." * counters
            return f"{verb} in your zone to place what is lit.{sharing}"
        if self.session.handheld:
            return "Tap a piece to shift it, or to see what it can see."
        joining = ", or onto a counter to join it" * counters
        return f"Drag a piece to move it{joining}. Click one to see what it can see."

    def _about(self, piece: Piece) -> list[Item]:
        session = self.session
        buttons = [Button("Back to the tray", partial(self._act, Recall(piece=piece.id)), "Del")]
        if isinstance(piece, Unit):
            here = partial(Placement, piece=piece.id, at=piece.centre, hidden=False)
            buttons += wheel_buttons(lambda by: self._place(here(facing=(piece.facing + by) % 360)))
            if len(piece.stands) > 1:
                buttons += formation_buttons(lambda formation: self._place(here(formation=formation)))
        elif len(piece.units) > 1:
            buttons += [
                session.button(f"Take out {unit.name}", Recall(piece=unit.id)) for unit in piece.units
            ]
        shelter = Remark(f"{shelter_words(session.view, piece, piece.bases).capitalize()}.")
        return [*about_piece(session.view, piece), shelter, Row(buttons)]

    def _take(self, piece: str) -> None:
        self._draft.chosen, self._draft.selected = piece, ""

    def _cycle(self, step: int) -> None:
        """Through the tray, then through what is on the table."""
        tray, draft = self._tray, self._draft
        things = [*tray, *(piece.id for piece in self._movable)]
        held = self._in_hand or draft.selected
        if things:
            thing = things[(things.index(held) + step) % len(things) if held in things else 0]
            draft.chosen, draft.selected = (thing, "") if thing in tray else (None, thing)

    def _nudge(self, piece: Piece, dx: float, dy: float) -> None:
        self._place(_moved(piece, (piece.centre[0] + dx, piece.centre[1] + dy)))

    def _place(self, placement: Placement) -> None:
        self._act(Deploy(placements=(placement,)))

    def _act(self, action: Deploy | Recall) -> None:
        self.session.act(action)
        # A counter that has joined another, or gone back to the tray, leaves its id to the next one placed.
        if self._draft.selected and self._selected is None:
            self._take("")

    def _place_one(self) -> None:
        """Puts down what is in hand anywhere, selected, for a player with no mouse to nudge."""
        layout, in_hand = self._layout, self._in_hand
        units = tuple(unit for unit in layout.waiting if unit.id == in_hand)
        one = replace(layout, reserve=replace(layout.reserve, units=units, dummies=int(in_hand == DUMMY)))
        for placement in one.scatter(Random())[1]:
            self._place(placement)
            if not layout.arriving and (piece := self._own_at(placement.at)):
                self._draft.chosen, self._draft.selected = None, piece.id

    def _place_the_rest(self) -> None:
        layout, placements = self._layout, placements_for_a_person(self.session.known, Random())
        if placements:
            self.session.act(Deploy(placements=tuple(placements)))
        if left := len(layout.waiting) + layout.reserve.dummies - len(placements):
            self._no_room = True
            self.session.complaint = (
                f"No room was found for {count(left, 'piece')}. Finishing squeezes troops in."
            )

    @property
    def _movable(self) -> list[Piece]:
        view = self.session.known
        return [] if view.round else [piece for piece in view.pieces if commands(view.seat, piece)]

    def _own_at(self, point: Point) -> Piece | None:
        found = self.session.piece_at(point)
        return found[0] if found and any(each.id == found[0].id for each in self._movable) else None


def _moved(piece: Piece, to: Point) -> Placement:
    return Placement(piece=piece.id, at=to, hidden=isinstance(piece, Counter))
