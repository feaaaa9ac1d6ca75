"""The tool for a side's turn, and for arranging troops that have been revealed."""

import math
from functools import partial

from battlematrix.battle import actions
from battlematrix.battle.actions import Move
from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.moving.pace import inches_left, must_roll, pace_causes
from battlematrix.battle.pieces import Piece, Unit, player_of, troops_of
from battlematrix.battle.previews.volley_descriptions import about_volley
from battlematrix.battle.words import because, count, inches, inches_down
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.argue_buttons import arguments_about
from battlematrix.interaction.battle.briefing_and_notes import still_to_come
from battlematrix.interaction.battle.fire_all import fires_at_will
from battlematrix.interaction.battle.firing import Gunner
from battlematrix.interaction.battle.moving import Mover
from battlematrix.interaction.battle.proposed_moves import Proposer, about_proposals
from battlematrix.interaction.battle.selection import Selection
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.short_questions import hands_held
from battlematrix.interaction.battle.tool import Drag, Tool, describe_piece, switch, tab_keys
from battlematrix.interaction.battle.turn_buttons import order_items, step_buttons
from battlematrix.interaction.overlay import Caption, DeadGround, Dot, Outline, Overlay, Path, RangeRings
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button
from battlematrix.remarks import Remark, fact

_SHOW_FIRST = "Press Space to show your secrets before you give a counter orders."
_PRIVATE = "Counters' orders need a private screen."
_SPENT = 0.05


class Commanding(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._selection = Selection(session)
        self._mover = Mover(session, self._selection)
        self._gunner = Gunner(session, self._selection)
        self._proposer = Proposer(session)
        self.boxing = False
        """On a small screen: the next drag is a box round pieces."""
        self._box: list[Point] = []
        self._last_place: Point = (-1, -1)
        self.view_changed()

    def view_changed(self) -> None:
        selection = self._selection
        if selection.arranging and not selection.ours:
            selection.pick(next(filter(selection.obeys, self.session.view.units), None))

    def prepare(self) -> None:
        if self._mover.preview:
            self._mover.work_out()
        elif fires_at_will(self.session):
            _ = self._gunner.best

    def needs(self) -> tuple[Need, ...]:
        volley = None if self._mover.preview else self._gunner.volley
        return tuple(shot.hit for shot in volley.shots) if volley else ()

    def panel(self) -> Panel:
        session, selection, gunner, mover = self.session, self._selection, self._gunner, self._mover
        if preview := mover.preview:
            return mover.panel(preview)
        if gunner.offering_all:
            return gunner.fire_all_panel()
        if (volley := gunner.volley) and gunner.draft.target:
            return gunner.target_panel(volley)
        main, steps, keys = step_buttons(session, selection, gunner)
        keys |= tab_keys(selection.cycle)
        keys |= {"T": gunner.next_target, "F": gunner.offer_all} if session.may(actions.Fire) else {}
        keys |= mover.keys() if selection.ours and session.may(Move) else {}
        orders = order_items(session, selection, mover, gunner)
        if volley:
            buttons = (button for item in orders if isinstance(item, Row) for button in item.buttons)
            keys |= {button.key: button.press for button in buttons} | gunner.tape_keys(volley)
            heading = Remark(f"{volley.unit.name} at {volley.target.name}", "plain")
            about: list[Item] = [heading, *about_volley(volley)]
        else:
            about = [*self._about_selection(), *orders] if selection.pieces else self._at_rest()
        if session.public:
            about = [about_proposals(session.view), *about, Row(self._group_buttons())]
        if session.handheld and selection.pieces:
            return self._small_panel(main, [*about, Row([*self._group_buttons(), *steps])])
        others = self._next_button() if session.handheld else []
        return Panel(self._title(), [Row(steps), *about], main, others, keys=keys, advice=self._advice())

    def point(self, point: Point) -> None:
        session, selection, mover = self.session, self._selection, self._mover
        (piece, stand), preview, self.boxing = session.piece_at(point) or (None, None), mover.preview, False
        # For a move begun with keys or buttons, one click shows where it would end and a second makes it.
        on_the_move = preview and (piece in preview.pieces or math.dist(point, preview.draft.to) < 0.5)
        if on_the_move and not session.touch:
            mover.commit()
        elif preview or (session.handheld and piece is None and self._mobile):
            self._gunner.reset()
            mover.aim_at(point)
        elif piece and piece.side != session.side and self._armed:
            self._gunner.point_at(piece)
        elif piece and (session.pointer.adding or selection.draft.several) and selection.obeys(piece):
            self._gunner.reset()
            selection.toggle(piece)
        else:
            self._pick(piece, stand)

    def grab(self, point: Point) -> Drag | None:
        session, selection, mover = self.session, self._selection, self._mover
        if self.boxing:
            return Drag(partial(self._stretch_box, point), partial(self.box, point))
        if session.handheld and mover.preview:
            return mover.grab(point, None)
        if knob := mover.grab_knob(point):
            return knob
        piece, stand = session.piece_at(point) or (None, None)
        if session.handheld and (piece is None or piece.id not in selection.draft.ids):
            # A finger is blunt, and the page starts a drag only beside what is selected.
            piece, stand = next(iter(selection.ours), piece), selection.draft.stand
        if piece is None:
            return None
        if session.public and not selection.obeys(piece):
            return self._proposer.grab(point, piece)
        if not selection.obeys(piece):
            session.complaint = self._why_not(piece)
            return Drag()
        ids = selection.draft.ids
        if piece.id not in ids or (len(ids) > 1 and not session.may(Move)):
            self._pick(piece)
        selection.draft.stand = stand
        if session.may(Move):
            self._gunner.reset()
            return mover.grab(point, piece)
        first_stand = next((unit.stands[0].number for unit in selection.firers), 0)
        return self._gunner.grab(point, stand or first_stand)

    def box(self, one: Point, other: Point) -> None:
        self._drop_orders()
        self._selection.take_box(one, other, adding=self.boxing or self.session.pointer.adding)
        self.boxing, self._box = False, []

    def right_click(self) -> None:
        if self._mover.preview:
            self._mover.add_waypoint()

    def cancel(self) -> bool:
        self._proposer.cancel()
        if self._drop_orders():
            return True
        selected = bool(self._selection.pieces)
        self._pick(None)
        return selected

    def draw(self, overlay: Overlay) -> None:
        session, selection, view = self.session, self._selection, self.session.view
        pieces, preview = selection.pieces, self._mover.preview
        self._proposer.draw(overlay)
        if not pieces and session.handheld:
            overlay.look_at((piece.centre for piece in selection.all_ours), 6)
        elif len(pieces) == 1 and not selection.draft.several:
            overlay.look_at([pieces[0].centre], 5 if selection.arranging else 10)
        if len(pieces) == 1 and not self._gunner.offering_all and not (preview and session.handheld):
            piece = preview.shown.courses[0].after if preview and preview.shown.courses else pieces[0]
            overlay.under += [*[DeadGround(piece, preview is not None)] * session.shading, RangeRings(piece)]
        if preview:
            self._mover.draw(overlay)
            return
        for piece in pieces:
            overlay.add(Outline(piece.bases))
            stands = piece.stands if selection.draft.by_stand and isinstance(piece, Unit) else ()
            overlay.add(*(Dot(stand.centre) for stand in stands if stand.number == selection.draft.stand))
        if session.may(Move) and not selection.arranging and view.rules.movement == "variable":
            for piece in selection.all_ours:
                if not must_roll(view.rules, piece) and (left := inches_left(view, piece)) > _SPENT:
                    overlay.add(Caption(inches_down(left), piece, minor=True))
        self._mover.draw(overlay)
        self._gunner.draw(overlay, shooting=fires_at_will(session))
        if session.handheld:
            mobile, aiming = self._mobile, session.may(actions.Fire) and view.rules.firer_picks_stands
            handled = (piece for piece in selection.ours if mobile or (aiming and isinstance(piece, Unit)))
            overlay.handles = [base for piece in handled for base in piece.bases]
            overlay.names_are_pieces, overlay.takes_drags = not mobile, self.boxing
        if self.boxing:
            overlay.add(Path(self._box, dashed=True))

    @property
    def _armed(self) -> bool:
        """Whether pointing at an enemy aims at it."""
        selection, ours = self._selection, self._selection.ours
        able = len(ours) == 1 and bool(troops_of(ours[0])) and self.session.may(actions.Fire)
        return able and (selection.firer is not None or self.prompt.task == "shoot")

    @property
    def _mobile(self) -> bool:
        """Whether anything selected could still go somewhere."""
        return self.session.may(Move) and any(map(self._has_move_left, self._selection.ours))

    def _has_move_left(self, piece: Piece) -> bool:
        view = self.session.view
        if self._selection.arranging or view.lenient or must_roll(view.rules, piece):
            return True
        stands = [stand.number for stand in piece.stands] if isinstance(piece, Unit) else [None]
        return any(inches_left(view, piece, stand) > _SPENT for stand in stands)

    def _pick(self, piece: Piece | None, stand: int | None = None) -> None:
        self._drop_orders()
        self._selection.pick(piece, stand)
        self.boxing, self._last_place = False, piece.centre if piece else self._last_place

    def _drop_orders(self) -> bool:
        gunner = self._gunner
        busy = bool(self._mover.preview or gunner.offering_all or (gunner.draft.target and gunner.volley))
        self._mover.drop_draft()
        gunner.reset()
        return busy

    def _stretch_box(self, one: Point, other: Point) -> None:
        self._box = [one, (other[0], one[1]), other, (one[0], other[1]), one]

    def _title(self) -> str:
        """The players of a side who are all asked the same thing share the mouse."""
        prompt, view = self.prompt, self.session.view
        alike = [each for each in self.session.asked if (each.side, each.task) == (prompt.side, prompt.task)]
        return f"{view.name_of(prompt.side)}: {prompt.job}" if len(alike) > 1 else prompt.text

    def _advice(self) -> str:
        session, task = self.session, self.prompt.task
        if task == "arrange":
            shift = inches(session.view.rules.distances.shift)
            return f"Their owner may turn them, change their formation and drag each stand up to {shift}."
        if task == "argued":
            return "This turn's argument has been made."
        if session.touch and task == "shoot":
            nobody = "Nobody in the open" if session.counters_unseen else "Nobody"
            return "Tap a unit, then its target." if self._gunner.best else f"{nobody} has a shot to take."
        if session.public:
            return "Drag troops to move, or ground to measure." * (not self._selection.pieces)
        if task != "shoot" and fires_at_will(session):
            return f"Units may move and fire in either order. To fire, {session.verb.lower()} one and then an enemy."
        if session.handheld:
            return "Tap a piece, then drag it or tap where it is to go."
        if task == "shoot":
            return "Click a unit, point at an enemy for the odds, and click to fire. F lets everyone fire."
        if self._selection.draft.by_stand:
            return "Loose order: each drag moves one stand. Press O again to move whole units."
        return "Drag a piece to move it. Shift+drag on open ground to select several."

    def _at_rest(self) -> list[Item]:
        """With nothing selected: the player's hand, and in their first turn their briefing."""
        session, view = self.session, self.session.view
        if session.handheld:
            return []  # They have tabs of their own.
        opening = view.round == 1 and view.turn and not view.turn.moved and view.turn.step != "shoot"
        briefing = view.briefings.get(session.side, "") if opening and not session.umpiring else ""
        items: list[Item] = [Remark(briefing, "secret"), *hands_held(session), *still_to_come(view)]
        items += [] if view.pack is None else [fact("Cards left in the pack", str(view.pack), "dim")]
        unseen = session.counters_unseen and self.prompt.task != "argued"
        return (
            [*items, Remark(_PRIVATE) if session.public else Remark(_SHOW_FIRST, "warning")]
            if unseen
            else items
        )

    def _about_selection(self) -> list[Item]:
        session, selection, view = self.session, self._selection, self.session.view
        pieces, ours = selection.pieces, selection.ours
        items: list[Item] = [Remark(f"{len(pieces)} pieces are selected.", "plain")]
        if len(pieces) == 1:
            items = [*describe_piece(session, pieces[0])]
            items += [Remark(self._why_not(pieces[0]))] if pieces[0].side == session.side and not ours else []
            if pieces[0].side != session.side:
                items.append(Row(arguments_about(session, pieces[0]), "Argue"))
        if ours and session.may(Move) and not selection.arranging:
            if not any(must_roll(view.rules, piece) for piece in ours):
                lefts = [inches_left(view, piece) for piece in ours]
                left = min((each for each in lefts if each > _SPENT), default=0)
                items += [fact("May still move", inches_down(left)) if left else Remark("No move is left.")]
                items.append(Remark(because(pace_causes(view, ours[0])).strip(), "gold"))
        elif len(ours) == 1 and self.prompt.task == "shoot" and troops_of(ours[0]):
            targets = count(len(self._gunner.choices), "target").capitalize()
            words = f"{targets} in range and sight." if selection.firer else "Nothing left to fire."
            items.append(Remark(words))
        return items

    def _small_panel(self, main: Button, items: list[Item]) -> Panel:
        """The step that ends movement or the turn is kept from under a thumb that has just confirmed an order."""
        pieces, several = self._selection.pieces, self._selection.draft.several
        title = pieces[0].name if len(pieces) == 1 else f"{len(pieces)} pieces"
        advice = f"{'Tap others to add them. ' * several}Drag, or tap where to go." * self._mobile
        advice = "Drag a box round others." if self.boxing else advice
        if self._selection.arranging:
            return Panel(f"Arrange {title}", items, main, self._next_button(), advice=advice)
        spent = self.prompt.task == "shoot" and not self._gunner.best
        back = back_button(partial(self._pick, None))
        return Panel(title, items, others=[*([main] if spent else self._next_button()), back], advice=advice)

    def _group_buttons(self) -> list[Button]:
        """What Shift and a mouse's box do."""
        draft = self._selection.draft
        if not self._selection.ours or not self.session.may(actions.RollMovement):
            return []
        buttons = [switch("Several", draft, "several"), switch("Box", self, "boxing")]
        return buttons + [Button("All", self._pick_all)] * (draft.several or self.boxing)

    def _pick_all(self) -> None:
        if able := [each.id for each in self._selection.all_ours if self._has_move_left(each)]:
            self._selection.draft.ids = able

    def _next_button(self) -> list[Button]:
        """From left to right. It passes over those that have nothing left to do, while there are others."""
        ours = self._selection.all_ours
        if self.prompt.task == "shoot":
            sources = {volley.source.id for volley in self._gunner.best}
            due = [piece for piece in ours if piece.id in sources]
        else:
            due = [piece for piece in ours if not piece.moving]
        others = [piece for piece in due or ours if [piece.id] != self._selection.draft.ids]
        following = min(others, key=lambda piece: piece.centre <= self._last_place, default=None)
        return [Button("Next piece", partial(self._pick, following))] if following else []

    def _why_not(self, piece: Piece) -> str:
        view = self.session.view
        if piece.side != self.session.side:
            return f"{piece.name} belongs to {view.side(piece.side).name}."
        if self._selection.arranging:
            return "Only troops that have just been revealed can be arranged."
        if player := player_of(piece):
            return f"{view.name_of(player)} commands {piece.name}."
        return _PRIVATE if self.session.public else _SHOW_FIRST
