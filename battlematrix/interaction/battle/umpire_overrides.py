"""The umpire's overrides: any piece can be put anywhere, and anything changed, with no roll."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from battlematrix.battle.actions import NAME_LETTERS, Decree, Order, Put, Remove
from battlematrix.battle.arguing.cases import MOST_EFFECTS
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.effects_in_force import is_disordered, is_prone
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.standing_room import put_down
from battlematrix.battle.pieces import Counter, Piece, Unit, troops_of
from battlematrix.battle.previews.move_draft import NUDGE
from battlematrix.battle.previews.piece_descriptions import shelter_words
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.timing import Timing
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.effect_editor import EffectEditor, EffectList
from battlematrix.interaction.battle.sentence_box import SentenceBox, SentenceDraft
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.timing_editor import TimingDraft
from battlematrix.interaction.battle.tool import (
    Drag,
    Tool,
    arrow_keys,
    describe_piece,
    formation_buttons,
    tab_keys,
    wheel_buttons,
    with_whereabouts,
)
from battlematrix.interaction.overlay import Caption, Cross, Dot, Outline, Overlay
from battlematrix.interaction.panels import Button, Command, Item, Options, Panel, Row, TextField, back_button
from battlematrix.remarks import Remark

_ADDITIONS = (("Add troops", "A", "spawn"), ("Terrain and cover", "T", "terrain"))
"""Labels, keys and the kinds of effect that they begin."""


@dataclass
class OverrideDraft(SentenceDraft):
    saying: bool = False
    """The box is open."""
    selected: str = ""
    stand: int | None = None
    dragged: Order | None = None
    effects: EffectList = field(default_factory=EffectList)
    name: str = ""
    secret_to: str | None = None
    timing: TimingDraft = field(default_factory=TimingDraft)
    known_to: str | None = UMPIRE
    """Who knows of a trigger, if not everyone."""


def override_draft(session: Session) -> OverrideDraft:
    return session.drafts.get(UMPIRE, OverrideDraft, None)


class _RulingBox(SentenceBox):
    @property
    def draft(self) -> OverrideDraft:
        return override_draft(self.session)

    def fill_in(self, effects: Sequence[Effect], timing: Timing) -> None:
        self.draft.effects, self.draft.timing = EffectList(list(effects)), TimingDraft(timing)


class Overriding(Tool):
    shows_matrix = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._draft = draft = override_draft(session)
        self._box = _RulingBox(session)
        self._editor = EffectEditor(
            session, lambda: draft.effects, lambda: (UMPIRE, True), self._aim, lambda: draft.timing
        )

    @property
    def _in_the_box(self) -> bool:
        draft = self._draft
        return draft.saying and draft.effects == EffectList() and draft.timing == TimingDraft()

    @property
    def reads_sentences(self) -> bool:
        return self._in_the_box and not (self._box.is_pointing or self._draft.group)

    def tick(self) -> bool:
        return self.reads_sentences and self._box.tick()

    def panel(self) -> Panel:
        session, draft, begin = self.session, self._draft, self._editor.begin
        timed = draft.timing.kept.when is not None
        if form := self._editor.panel():
            if draft.effects.form is None or form.main is None or self._editor.when.is_open:
                return form
            # Done brings it about at once. It can wait for others instead, to go under one name.
            finish = form.main.press
            more = replace(form.main, label="And another effect", press=partial(self._add, finish), key="A")
            done = replace(form.main, press=partial(self._decree_the_list, finish))
            if timed:
                # A trigger is looked over as a whole, with who knows of it, before it is set.
                return form
            return replace(form, items=[*form.items, *self._naming(), Row([more])], main=done)
        if draft.effects.effects or timed:
            items = [
                *self._editor.items(self._editor.when.button()),
                *self._naming(),
                *self._audience(),
            ]
            label, ready = "Set it" if timed else "It happens", bool(draft.effects.effects)
            go, cancel = (
                Button(label, self._decree_the_list, enabled=ready),
                back_button(self._clear, "Cancel"),
            )
            return Panel("A trigger" if timed else "A ruling", items, go, [cancel], tall=True)
        if draft.saying:
            by_hand = Button("Fill in a form", begin, "Ctrl+F")
            box = self._box.panel("A ruling: what happens?", [by_hand], back_button(self.cancel))
            return replace(box, keys=self._editor.keys()) if self._box.is_pointing else box
        keys, main, others = tab_keys(self._cycle), Button("Back to the game", self._leave), []
        items = [Remark(f"{session.verb} a piece to change it, or to drag it anywhere.")]
        if piece := session.view.find(draft.selected):
            items = [*describe_piece(session, piece), Row(self._changes(piece))]
            keys |= arrow_keys(partial(self._nudge, piece), NUDGE)
        if draft.dragged and session.handheld:
            fits = not isinstance(self._outcome(draft.dragged), str)
            main, others = Button("Put it there", self._put_dragged, enabled=fits), [back_button(self.cancel)]
        adding = [Button("Say what happens", partial(setattr, draft, "saying", True), "Y")]
        adding += [Button(label, partial(begin, kind), key) for label, key, kind in _ADDITIONS]
        adding.append(Button("Set a trigger", self.begin_a_trigger, "S"))
        advice = (
            "" if session.handheld else "Drag any piece; Ctrl+drag one stand. Ctrl+Z takes an override back."
        )
        items += [Row(adding), *self._audience()]
        return Panel("Override", items, main, others, keys=keys, advice=advice)

    def begin_a_trigger(self) -> None:
        self._editor.when.open("area")

    def point(self, point: Point) -> None:
        self._editor.point(point)

    def grab(self, point: Point) -> Drag | None:
        session, draft = self.session, self._draft
        if self._editor.panel() or draft.saying:
            return self._editor.grab(point)
        if not session.handheld:
            self._select(point)
        if (piece := session.view.find(draft.selected)) is None:
            return None
        order = Order(piece=piece.id, stand=draft.stand if session.pointer.one_stand else None)
        x, y = positions.centre_of(positions.movers(piece, order))

        def move(to: Point) -> None:
            there = (round(x + to[0] - point[0], 2), round(y + to[1] - point[1], 2))
            draft.dragged = order.model_copy(update={"to": there})

        return Drag(move) if session.handheld else Drag(move, lambda _: self._put_dragged())

    def cancel(self) -> bool:
        draft = self._draft
        if draft.saying:
            draft.saying = self._box.cancel()
        elif draft.dragged or draft.selected:
            draft.dragged, draft.selected = None, ""
        else:
            self._leave()
        return True

    def draw(self, overlay: Overlay) -> None:
        session, draft = self.session, self._draft
        self._editor.draw(overlay)
        if self._in_the_box:
            self._box.draw(overlay)
        if (piece := session.view.find(draft.selected)) is None:
            return
        overlay.handles = piece.bases
        overlay.look_at([piece.centre], 10)
        if draft.dragged is None or draft.dragged.to is None:
            overlay.add(Outline(piece.bases))
            stands = piece.stands if isinstance(piece, Unit) and len(piece.stands) > 1 else ()
            overlay.add(*(Dot(stand.centre) for stand in stands if stand.number == draft.stand))
        elif isinstance(after := self._outcome(draft.dragged), str):
            overlay.add(Cross(draft.dragged.to), Caption(after, draft.dragged.to, "warning"))
        else:
            overlay.lift(after)
            shelter = shelter_words(session.view, after, after.bases)
            overlay.add(Caption(with_whereabouts(session, shelter, after.centre), after))

    def _naming(self) -> list[Item]:
        draft = self._draft
        name = partial(setattr, draft, "name")
        return [TextField("Name the ruling", draft.name, name, NAME_LETTERS, "I", self._usual_name)]

    @property
    def _usual_name(self) -> str:
        """Not the sentence, which may speak of what only the umpire knows."""
        return self._draft.reading.name[:NAME_LETTERS] if self._draft.reading else ""

    def _audience(self) -> list[Item]:
        draft = self._draft
        if draft.timing.kept.when:
            sides = {side.id: side.name for side in self.session.view.sides}
            knowing = {None: "everyone"} | sides | {UMPIRE: "the umpire alone"}
            return [Options("Known to", knowing, draft.known_to, partial(setattr, draft, "known_to"), "W")]
        told = {None: "all who may know"} | {side.id: f"only {side.name}" for side in self.session.view.sides}
        warning = "Whatever shows on the table, such as terrain or a reveal, is still told to all."
        tell = Options("Tell", told, draft.secret_to, partial(setattr, draft, "secret_to"), "W", folded=True)
        return [tell, Remark(warning if draft.secret_to else "", "warning")]

    def _changes(self, piece: Piece) -> list[Button]:
        buttons = [
            Button(label, partial(self._decree, effect), key)
            for label, key, effect in _quick_changes(self.session.view, piece, self._draft.stand)
        ]
        buttons.insert(1, Button("Remove", partial(self._remove, piece), "Del"))
        if troops_of(piece):
            volley = Effect(kind="fire", target=Target(pieces=(piece.id,)))
            buttons.append(Button("Fire a volley", partial(self._editor.begin, volley), "V"))
        if isinstance(piece, Unit):
            order = partial(Order, piece=piece.id)
            buttons += wheel_buttons(lambda by: self._put(order(facing=(piece.facing + by) % 360)))
            buttons += formation_buttons(lambda formation: self._put(order(formation=formation)))
        return buttons

    def _outcome(self, order: Order) -> Piece | str:
        try:
            return put_down(self.session.view, order)
        except Refused as refusal:
            return str(refusal)

    def _aim(self, point: Point) -> None:
        if not self._draft.saying:
            self._select(point)
        elif self._box.is_pointing:
            self._box.point(point)

    def _select(self, point: Point) -> None:
        draft, (piece, stand) = self._draft, self.session.piece_at(point) or (None, None)
        if piece is None and self.session.handheld and self.session.view.find(draft.selected):
            draft.dragged = Order(piece=draft.selected, to=point)
        else:
            draft.selected, draft.stand, draft.dragged = piece.id if piece else "", stand, None

    def _cycle(self, step: int) -> None:
        draft = self._draft
        if ids := [piece.id for piece in sorted(self.session.view.pieces, key=lambda piece: piece.centre)]:
            place = ids.index(draft.selected) + step if draft.selected in ids else 0
            draft.selected, draft.stand = ids[place % len(ids)], None

    def _nudge(self, piece: Piece, dx: float, dy: float) -> None:
        self._put(Order(piece=piece.id, to=(piece.centre[0] + dx, piece.centre[1] + dy)))

    def _put_dragged(self) -> None:
        dragged, self._draft.dragged = self._draft.dragged, None
        if dragged:
            self._put(dragged)

    def _put(self, order: Order) -> None:
        self.session.act(Put(order=order), UMPIRE)

    def _remove(self, piece: Piece) -> None:
        remove = partial(self.session.act, Remove(piece=piece.id), UMPIRE)
        if self.session.handheld:
            self.session.confirm(f"Take {piece.name} off?", "Nobody scores for it.", "Take it off", remove)
        else:
            remove()

    def _decree(self, *effects: Effect, name: str = "") -> bool:
        draft, timing = self._draft, self._draft.timing.kept
        told = draft.known_to if timing.when else draft.secret_to
        return self.session.act(Decree(effects=effects, name=name, secret_to=told, **vars(timing)), UMPIRE)

    def _add(self, finish_the_form: Command) -> None:
        finish_the_form()
        self._draft.effects.adding = len(self._draft.effects.effects) < MOST_EFFECTS

    def _decree_the_list(self, finish_the_form: Command = lambda: None) -> None:
        finish_the_form()
        draft = self._draft
        if self._decree(*draft.effects.effects, name=draft.name or self._usual_name):
            self._clear()
            draft.saying, draft.words = False, {}

    def _clear(self) -> None:
        self._draft.effects, self._draft.name, self._draft.timing = EffectList(), "", TimingDraft()
        self._draft.reading = None

    def _leave(self) -> None:
        self.session.errand, self._draft.selected, self._draft.dragged = "", "", None


def _quick_changes(view: View, piece: Piece, stand: int | None) -> list[tuple[str, str, Effect]]:
    """The usual changes to a piece, with their labels and keys."""

    def effect(stand: int | None = None, **fields: Any) -> Effect:
        return Effect(target=Target(pieces=(piece.id,), stand=stand), **fields)

    hidden, prone, units = isinstance(piece, Counter), is_prone(view, piece), troops_of(piece)
    shaken = any(is_disordered(view, unit, piece) for unit in units)
    turned_over = effect(kind="visibility", what="revealed" if hidden else "hidden")
    changes = [
        ("Reveal" if hidden else "Hide", "R", turned_over),
        ("Stand up" if prone else "Go prone", "P", effect(kind="status", what="prone", off=prone)),
    ]
    of_troops = [
        ("Rally" if shaken else "Disorder", "D", effect(kind="status", what="disordered", off=shaken)),
        ("Lose a stand", "K", effect(stand, kind="strength", what="stands", by=-1)),
        ("Regain one", "G", effect(kind="strength", what="stands", by=1)),
    ]
    return changes + of_troops * bool(units)
