"""The effects of an argument, an amendment or an umpire's ruling, and the form for each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from battlematrix.battle.arguing.cases import MOST_EFFECTS
from battlematrix.battle.arguing.effect_model import Effect
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Unit, middle
from battlematrix.battle.previews.effect_draft import KINDS, DraftState, EffectDraft, FieldOptions
from battlematrix.battle.triggers.words import effect_words
from battlematrix.battle.view import Case, View
from battlematrix.content.base_model import Point
from battlematrix.content.limits import NAME_LETTERS
from battlematrix.content.timing import Timing, When
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.timing_editor import TimingDraft, TimingEditor, draw_when
from battlematrix.interaction.battle.tool import Drag, arrow_keys
from battlematrix.interaction.overlay import Arrow, Caption, Cross, Dot, Outline, Overlay, Path, Ring, Tint
from battlematrix.interaction.panels import (
    Button,
    Command,
    Item,
    Options,
    Panel,
    Row,
    RuleChoice,
    TextField,
    back_button,
)
from battlematrix.remarks import Remark

_KIND_KEYS = "1234567890SRCNABDFGHLOPQTUWXY"
_CHOICE_KEYS = {"what": "W", "weapon": "G", "aim": "T", "type": "Y", "side": "U", "lasts": "L", "drift": "D"}
"""Any other choice is on O."""


@dataclass
class EffectList:
    """Part of a draft."""

    effects: list[Effect] = field(default_factory=list)
    adding: bool = False
    """The kind of a new one is being chosen."""
    form: DraftState | None = None
    """The one that is being filled in."""
    place: int = 0
    """Where that goes in the list."""


class EffectEditor:
    def __init__(
        self,
        session: Session,
        effects: Callable[[], EffectList],
        maker: Callable[[], tuple[str, bool]],
        aim: Callable[[Point], object] = lambda point: None,
        timing: Callable[[], TimingDraft] = TimingDraft,
    ) -> None:
        """`maker` gives the side, and whether it acts in secret. `aim` gets the points that no effect wants."""
        self._session, self._list, self._maker, self._aim = session, effects, maker, aim
        self._cursor: Point | None = None
        self._timing, self.when = timing, TimingEditor(session, timing, lambda: maker()[0])

    def panel(self) -> Panel | None:
        """While an effect is being chosen or filled in, that takes the whole panel."""
        if self.when.is_open:
            return replace(self.when.panel(), keys=self.keys())
        if form := self._form():
            return self._form_panel(form)
        if not self._list().adding:
            return None
        keys, umpiring = iter(_KIND_KEYS), self._maker()[0] == UMPIRE
        kinds = [
            Button(title, partial(self.begin, kind), next(keys, ""))
            for kind, (title, _) in KINDS.items()
            if umpiring or kind_of(kind).may_be_argued
        ]
        advice, back = "Pick the kind of thing that would change.", back_button(self._close)
        return Panel("What changes?", [Row(kinds)], others=[back], tall=True, advice=advice)

    def items(self, *buttons: Button) -> list[Item]:
        effects = self._list().effects
        items: list[Item] = []
        for place, effect in enumerate(effects):
            last = place == len(effects) - 1
            change = Button("Change", partial(self._edit, place, effect), "G" * last)
            remove = Button("Remove", partial(effects.pop, place), "Del" * last)
            try:
                words = Remark(f"• {self._words(effect)}", "plain")
            except Refused:
                words = Remark("• What this fell on has left the table.", "warning")
            items += [words, Row([change, remove])]
        more = Button("Add an effect", self.begin, "E", enabled=len(effects) < MOST_EFFECTS)
        none = Remark("With no effect, nothing on the table changes.")
        return [self.when.remark(), *(items or [none]), Row([more, *buttons])]

    def keys(self) -> dict[str, Command]:
        """For pointing with no mouse: arrows and Tab move a cursor, and K picks what is under it."""
        pick = {"Tab": self._next_piece, "K": lambda: self.point(self._cursor) if self._cursor else None}
        return arrow_keys(self._nudge, 1) | pick

    def begin(self, kind: Effect | str | None = None) -> None:
        """With no kind, it asks for one."""
        if kind:
            self._edit(len(self._list().effects), kind)
        else:
            self._list().adding = True

    def point(self, point: Point) -> None:
        if self.when.is_open:
            self.when.point(point)
        elif self._list().form:
            point = self._session.on_table(point)
            self._change(EffectDraft.point_at, point, self._session.piece_at(point))
        else:
            self._aim(point)

    def grab(self, start: Point) -> Drag | None:
        def stretch(to: Point) -> None:
            self._change(EffectDraft.stretch, *map(self._session.on_table, (start, to)))

        form = self._form()
        return Drag(stretch, stretch) if form and form.drawing else self.when.grab(start)

    def draw(self, overlay: Overlay, effects: bool = True) -> None:
        view, form = self._session.view, self._form()
        listed = _aimed(self._list().effects if effects else (), self._timing().kept.when)
        draw_effects(view, overlay, listed, "plain" if form else "gold")
        if form:
            overlay.takes_drags = form.drawing
            draw_effects(view, overlay, [form.effect] * form.on_the_table)
        self.when.draw(overlay)
        self.draw_cursor(overlay)

    def draw_cursor(self, overlay: Overlay) -> None:
        if self._cursor:
            overlay.add(Cross(self._cursor, "plain"), Caption("K picks this", self._cursor, "plain"))

    def _words(self, effect: Effect) -> str:
        return effect_words(self._session.known, effect, self._timing().kept.when)

    def _form(self) -> EffectDraft | None:
        state = self._list().form
        return EffectDraft(self._session.known, *self._maker(), state) if state else None

    def _form_panel(self, form: EffectDraft) -> Panel:
        view, when = self._session.known, self._timing().kept.when
        try:
            ready: Effect | None = form.finished()
            verdict = Remark(self._words(form.finished()), "gold")
        except Refused as refusal:
            ready, verdict = None, Remark(str(refusal), "warning")
        change, effect = self._change, form.effect
        items: list[Item] = [verdict, *self._options(form, form.details())]
        if form.invitation:
            name, focused = partial(change, EffectDraft.name), form.is_only_words
            items.append(TextField(form.invitation, effect.value, name, NAME_LETTERS, "N", focused=focused))
        if form.picks_rule:
            pick = partial(change, EffectDraft.change_rule)
            items.append(RuleChoice(view.rules, effect.what, effect.value, pick))
        if form.amount:
            less, more = partial(change, EffectDraft.step, -1), partial(change, EffectDraft.step, 1)
            steps = Row([Button("Less", less, "-"), Button("More", more, "+")])
            items += [Remark(form.amount, "plain"), steps]
        others = [back_button(self._close, "Cancel")]
        if form.drawing and (effect.line or effect.target.area):
            others.append(Button("Drop a corner", partial(change, EffectDraft.drop_corner), "Del"))
        return Panel(
            form.title,
            [*items, *self._options(form, form.scope(bool(when and when.has_troops)))],
            Button("Done", partial(self._keep, ready), enabled=ready is not None),
            others,
            keys=self.keys(),
            advice=form.advice(self._session.verb.lower()),
        )

    def _options(self, form: EffectDraft, choices: Sequence[FieldOptions]) -> list[Options]:
        def pick(choice: FieldOptions, value: object) -> None:
            choice.pick(value)
            self._list().form = form.state

        def options(each: FieldOptions) -> Options:
            key, folded = _CHOICE_KEYS.get(each.name, "O"), each.name in ("weapon", "drift")
            return Options(each.caption, each.options, each.now, partial(pick, each), key, folded)

        return [options(each) for each in choices]

    def _change(self, method: Callable[..., object], *arguments: object) -> None:
        if form := self._form():
            method(form, *arguments)
            self._list().form = form.state

    def _edit(self, place: int, begun: Effect | str) -> None:
        effects, when = self._list(), self._timing().kept.when
        form = EffectDraft(self._session.known, *self._maker(), begun)
        if isinstance(begun, str) and when and when.has_troops:
            form.aim_at_whoever_sets_it_off()
        effects.place, effects.form = place, form.state

    def _keep(self, effect: Effect | None) -> None:
        effects = self._list()
        if effect:
            effects.effects[effects.place : effects.place + 1] = [effect]
        self._close()

    def _close(self) -> None:
        effects = self._list()
        effects.form, effects.adding, effects.place = None, False, 0

    def _nudge(self, dx: float, dy: float) -> None:
        table = self._session.view.field.table
        x, y = self._cursor or (table.width / 2, table.depth / 2)
        self._cursor = self._session.on_table((x + dx, y + dy))

    def _next_piece(self) -> None:
        places = sorted(piece.bases[0].centre for piece in self._session.view.pieces)
        further = (place for place in places if place > (self._cursor or (-1, -1)))
        self._cursor = next(further, next(iter(places), None))


def draw_case(view: View, overlay: Overlay, case: Case, look: bool = True) -> None:
    draw_claim(view, overlay, case.effects, case.timing, look=look)


def draw_claim(
    view: View,
    overlay: Overlay,
    effects: Iterable[Effect],
    timing: Timing | None,
    ink: str = "gold",
    look: bool = False,
) -> None:
    when = timing.when if timing else None
    draw_when(view, overlay, when)
    draw_effects(view, overlay, _aimed(effects, when), ink, look)


def _aimed(effects: Iterable[Effect], when: When | None) -> Iterable[Effect]:
    """Leaves out those for whoever sets a trigger off, who are not known yet."""
    if when and when.has_troops:
        return (each for each in effects if not kind_of(each).falls_on_those_who_set_it_off(each))
    return effects


def draw_effects(
    view: View, overlay: Overlay, effects: Iterable[Effect], ink: str = "gold", look: bool = False
) -> None:
    """Where they would fall. With `look`, a small screen turns there."""
    places: list[Point] = []
    for effect in effects:
        old = view.field.feature(effect.feature)
        area, line = (old.area, old.line) if old else (effect.target.area, effect.line)
        outline, troops = (*area, *area[:1]) or line, list(_troops_under(view, effect))
        corners_put_down = () if old or len(area) > 8 else (*area, *line)
        overlay.add(*[Tint(area, ink)] * (len(area) > 2), Path(outline, ink))
        overlay.add(*(Dot(point, ink) for point in corners_put_down))
        overlay.add(*(Outline(bases, ink, 2) for bases in troops))
        centres = [middle([base.centre for base in bases]) for bases in troops]
        places += [*outline, *centres]
        if effect.at:
            overlay.add(Ring(effect.at, 0.75, ink), *(Arrow(centre, effect.at, ink) for centre in centres))
            places.append(effect.at)
    if look:
        overlay.look_at(places, 6)


def _troops_under(view: View, effect: Effect) -> Iterator[list[Base]]:
    """For each piece that an effect would fall on, the bases that it covers."""
    target = effect.target
    for piece in () if 0 < len(target.area) < 3 else view.public().pieces:
        if piece.id in target.pieces or (effect.subject == "troops" and target.covers(piece)):
            stands = piece.stands if isinstance(piece, Unit) else (None,)
            bases = zip(piece.bases, stands, strict=True)
            yield [base for base, stand in bases if not stand or target.stand in (None, stand.number)]
