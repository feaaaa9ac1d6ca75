"""The `when` of an argument or a ruling, and the form for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from battlematrix.battle.fighting.traits import traits_of
from battlematrix.battle.pieces import troops_of
from battlematrix.battle.previews.effect_draft import box_between, feature_at, rounded
from battlematrix.battle.triggers.causes import ground_of
from battlematrix.battle.triggers.checks import checked_timing, unit_names
from battlematrix.battle.triggers.words import timing_words
from battlematrix.battle.view import View
from battlematrix.battle.words import plus, spaced
from battlematrix.content.base_model import Point
from battlematrix.content.timing import NARROWED_BY, Timing, When
from battlematrix.engine.seats import UMPIRE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Drag
from battlematrix.interaction.overlay import Dot, Overlay, Path, Ring, Tint
from battlematrix.interaction.panels import Button, Item, Options, Panel, Row, back_button
from battlematrix.remarks import Remark

_WAYS = {
    "now": "At once",
    "after": "After some rounds",
    "round": "In a set round",
    "area": "Troops enter an area",
    "feature": "Troops enter a feature",
    "holds": "An objective is taken",
    "lost": "A unit is lost",
    "revealed": "A unit is revealed",
}
_ADVICE = {
    "area": "Drag the area out on the table, or {} its corners one by one.",
    "feature": "{} the piece of terrain.",
    "lost": "{} the unit.",
    "revealed": "{} the unit.",
}


@dataclass
class TimingDraft:
    """Part of a draft."""

    kept: Timing = field(default_factory=Timing)
    form: Timing | None = None
    """As it is being filled in."""


class TimingEditor:
    def __init__(self, session: Session, draft: Callable[[], TimingDraft], side: Callable[[], str]) -> None:
        self._session, self._draft, self._side = session, draft, side

    @property
    def is_open(self) -> bool:
        return self._draft().form is not None

    def open(self, way: str = "after", start: Timing | None = None) -> None:
        """`way` is the one that it starts with, if it has none."""
        self._draft().form = kept = start or self._draft().kept
        if kept.when is None:
            self._choose_way(way)

    def button(self, start: Timing | None = None) -> Button:
        return Button(
            "When…", partial(self.open, start=start), "N", on=bool(start or self._draft().kept.when)
        )

    def remark(self) -> Remark:
        kept = self._draft().kept
        return Remark(f"{timing_words(self._session.known, kept)}:" if kept.when else "", "gold")

    def panel(self) -> Panel:
        view, form = self._session.known, self._form
        way = _way_of(form.when)
        try:
            checked_timing(view, form)
            verdict = Remark(timing_words(view, form), "gold")
        except Refused as refusal:
            verdict = Remark(str(refusal), "warning")
        ways = {key: label for key, label in _WAYS.items() if key != "holds" or view.objectives}
        items: list[Item] = [verdict, Options("It happens", ways, way, self._choose_way, "W")]
        others = [back_button(self._close, "Cancel")]
        if when := form.when:
            items += [*self._details(view, when), *self._narrowing(view, when), *self._frequency(when)]
            if isinstance(area := when.enters, tuple) and area:
                others.append(Button("Drop a corner", partial(self._set, enters=area[:-1]), "Del"))
        advice = _ADVICE.get(way, "").format(self._session.verb.lower())
        done = Button("Done", self._keep, enabled=verdict.tone != "warning")
        return Panel("When?", items, done, others, advice=advice[:1].upper() + advice[1:])

    def point(self, point: Point) -> None:
        session, when = self._session, self._form.when or When()
        way, point = _way_of(when), session.on_table(point)
        if isinstance(when.enters, tuple):
            self._set(enters=(*when.enters, rounded(point)))
        elif way == "feature":
            self._set(enters=feature_at(session.known.field, point))
        elif way in ("lost", "revealed") and (found := session.piece_at(point)):
            for unit in troops_of(session.known.piece(found[0].id))[:1]:
                self._set(**{way: unit.name})

    def grab(self, start: Point) -> Drag | None:
        def stretch(to: Point) -> None:
            if self._is_drawing:
                self._set(enters=box_between(*map(self._session.on_table, (start, to))))

        return Drag(stretch, stretch) if self._is_drawing else None

    def draw(self, overlay: Overlay) -> None:
        draft = self._draft()
        overlay.takes_drags |= self._is_drawing
        draw_when(self._session.view, overlay, (draft.form or draft.kept).when)

    @property
    def _form(self) -> Timing:
        return self._draft().form or Timing()

    @property
    def _is_drawing(self) -> bool:
        return _way_of(self._form.when) == "area"

    def _details(self, view: View, when: When) -> list[Item]:
        (cause,) = when.causes
        now = getattr(when, cause)
        if when.is_timed:
            first, last = (0, view.rounds - view.round) if cause == "after" else (view.round + 1, view.rounds)
            sooner = Button("Sooner", partial(self._set, **{cause: now - 1}), "-", enabled=now > first)
            later = Button("Later", partial(self._set, **{cause: now + 1}), "+", enabled=now < last)
            return [Row([sooner, later])]
        if cause == "enters":
            return []
        names = [each.name for each in view.objectives] if cause == "holds" else unit_names(view)
        return [self._options(cause, "Which", dict(zip(names, names, strict=True)), now, "O")] * bool(names)

    def _narrowing(self, view: View, when: When) -> list[Item]:
        if "type" not in NARROWED_BY[when.causes[0]]:
            return []
        known = (traits_of(view, unit, each, firing=True) for each in view.pieces for unit in troops_of(each))
        traits = {(trait,): spaced(trait) for each in known for trait in each}
        sides = {side.id: side.name for side in view.sides}
        types = {each: spaced(each) for each in view.rules.troops}
        return [
            self._options("side", "Whose troops", {None: "any side", **sides}, when.side, "U"),
            self._options("type", "Type", {None: "any", **types}, when.type, "Y"),
            *[self._options("trait", "Trait", {(): "any", **traits}, when.trait, "T")] * bool(traits),
        ]

    def _frequency(self, when: When) -> list[Item]:
        form, again = self._form, "Again and again" if when.is_timed else "Each time"
        chances = {None: "certain"} | {need: plus(need) for need in range(2, 7)}
        return [
            Options(
                "How often", {False: "Once", True: again}, form.repeat, partial(self._time, "repeat"), "R"
            ),
            Options("Chance", chances, form.chance, partial(self._time, "chance"), "C", folded=True),
        ]

    def _options(self, name: str, caption: str, labels: dict[Any, str], now: object, key: str) -> Options:
        now = now if now in labels else next(iter(labels))
        return Options(caption, labels, now, lambda value: self._set(**{name: value}), key, folded=True)

    def _choose_way(self, way: str) -> None:
        view, own = self._session.known, self._side()
        enemy = None if own == UMPIRE else next(side.id for side in view.sides if side.id != own)
        unit = next(iter(unit_names(view)), "")
        starts = {
            "after": When(after=min(1, view.rounds - view.round)),
            "round": When(round=view.round + 1),
            "area": When(enters=(), side=enemy),
            "feature": When(enters="", side=enemy),
            "holds": When(holds=next((each.name for each in view.objectives), ""), side=enemy),
            "lost": When(lost=unit),
            "revealed": When(revealed=unit),
        }
        self._draft().form = self._form.but(when=starts[way]) if way in starts else Timing()

    def _set(self, **changes: object) -> None:
        self._time("when", (self._form.when or When()).but(**changes))

    def _time(self, name: str, value: object) -> None:
        self._draft().form = self._form.but(**{name: value})

    def _keep(self) -> None:
        self._draft().kept = self._form
        self._close()

    def _close(self) -> None:
        self._draft().form = None


def _way_of(when: When | None) -> str:
    if when is None or not when.causes:
        return "now"
    return when.causes[0] if when.enters is None else "feature" if isinstance(when.enters, str) else "area"


def draw_when(view: View, overlay: Overlay, when: When | None) -> None:
    """The ground or the objective that would set it off."""
    for ground in ground_of(view.field, when) if when else ():
        area = ground.area
        overlay.add(
            *[Tint(area, "warning")] * (len(area) > 2), Path((*area, *area[:1]) or ground.line, "warning")
        )
        overlay.add(*(Dot(point, "warning") for point in area if not ground.kind and len(area) <= 8))
    goals = (each for each in view.objectives if when and each.name == when.holds)
    overlay.add(*(Ring(goal.at, view.rules.distances.objective, "warning") for goal in goals))
