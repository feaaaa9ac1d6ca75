"""A scenario laid out as a view, to be drawn and measured as a game is, and the problems that it then shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from battlematrix.battle.actions import Placement
from battlematrix.battle.board import Field
from battlematrix.battle.moving.deployment_layout import formed
from battlematrix.battle.moving.standing_room import is_divided
from battlematrix.battle.pieces import Counter, Piece, Secret, Stand, Unit
from battlematrix.battle.view import Banner, View
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Point
from battlematrix.content.editable_outlines import Shape
from battlematrix.content.editable_plan import Address
from battlematrix.content.plan_checks import PlanProblem, cause_of
from battlematrix.content.scenario import Scenario, Side, UnitEntry
from battlematrix.content.setting_titles import capital
from battlematrix.content.word_parsing import quoted
from battlematrix.drawing.typesetting.missing_letters import missing_letters_note
from battlematrix.geometry.bases import overlaps
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.selectable_items import (
    Selectable,
    is_piece,
    item_holding,
    items_in,
    name_of,
    shape_of,
)
from battlematrix.ui.record_forms.known_words import KnownWords, empty_view

_OFF = {"off-table": "off the table", "partly-off-table": "partly off the table"}
_MOST_WEIGHED = 600
"""With more stands than this, overlaps are not looked for, since that would slow every change."""


class ScenarioPreview:
    """One version of the document as a view, secrets included."""

    def __init__(self, document: ScenarioDocument, before: "ScenarioPreview | None") -> None:
        scenario = self.scenario = document.scenario
        # Geometry needs sound outlines.
        unsound = {fault.address[1] for fault in document.faults if fault.address[:1] == ("terrain",)}
        features = tuple(each for number, each in enumerate(scenario.terrain) if number not in unsound)
        field = Field.of(scenario.but(terrain=features))
        self.field: Field = before.field if before and before.field == field else field
        self.shapes: dict[Selectable, Shape] = {}
        self.pieces: dict[Selectable, Piece] = {}
        self._lay_out(before)
        # An objective may belong to a side that has been removed.
        ids = [side.id for side in scenario.sides]
        objectives = tuple(each if each.side in ids else each.but(side=None) for each in scenario.objectives)
        self.ground: View = replace(
            before.ground if before else empty_view(scenario.rules, scenario.table),
            field=self.field,
            name=scenario.name,
            sides=tuple(map(Banner.of, scenario.sides)),
            objectives=tuple(each for each in objectives if not each.secret),
            round=0,
        )
        """The view with no troops, and so with no secrets."""
        posts = [
            self.counter(side, at, "?")
            for side in scenario.sides
            for at in sorted({post.at for each in side.deployments for post in each.posts})
        ]
        self.view: View = replace(
            self.ground,
            objectives=objectives,
            units=tuple(piece for piece in self.pieces.values() if isinstance(piece, Unit)),
            counters=(*(piece for piece in self.pieces.values() if isinstance(piece, Counter)), *posts),
        )
        self.known = KnownWords(scenario.rules, scenario, self.ground)

    def _lay_out(self, before: "ScenarioPreview | None") -> None:
        """Makes the pieces, reusing the unchanged ones of the last version."""
        scenario = self.scenario
        if before and _setting(before.scenario) != _setting(scenario):
            before = None
        for item in items_in(scenario):
            if before and item in before.shapes and item.within(before.scenario) == item.within(scenario):
                self.shapes[item] = before.shapes[item]
                self.pieces |= {item: before.pieces[item]} if item in before.pieces else {}
            elif shape := shape_of(item, scenario):
                self.shapes[item] = shape
                self.pieces |= {item: self.piece(item, shape)} if is_piece(item, scenario) else {}

    def piece(self, item: Selectable, shape: Shape) -> Piece:
        side, name = self.scenario.sides[item.side or 0], str(item.address)
        if item.sort == "dummies":
            return replace(self.counter(side, shape.centre), id=name, secret=Secret(side.id))
        entry: UnitEntry = item.within(self.scenario)
        facing = side.facing if shape.facing is None else shape.facing
        seats = Banner.of(side).seats
        unit = Unit(
            *(name, side.id, seats[((entry.player or 1) - 1) % len(seats)], entry.name, entry.type),
            *(entry.weapon, entry.base, tuple(Stand(n, facing=facing) for n in range(entry.stands))),
            *(entry.stands, entry.leader, entry.formation),
            traits=entry.traits,
        )
        if entry.hidden and self.scenario.rules.counters:
            return replace(self.counter(side, shape.centre), id=name, secret=Secret(unit.player, (unit,)))
        return formed(unit, Placement(piece=name, at=shape.centre))

    def counter(self, side: Side, at: Point, label: str = "") -> Counter:
        return Counter(f"{side.id} {at}", side.id, label, *at, self.scenario.rules.distances.counter)


def _setting(scenario: Scenario) -> object:
    """Everything besides its own entry that a piece depends on."""
    return (scenario.rules, [(side.id, side.facing, side.player_names) for side in scenario.sides])


@dataclass(frozen=True)
class ProblemMessage:
    words: str
    item: Selectable | None = None
    at: Point | None = None
    stops_play: bool = True
    off_the_table: bool = False
    address: Address = ()
    """For a problem in the rules or in a side's own argument, which are not on the table."""

    @property
    def can_be_shown(self) -> bool:
        return bool(self.item or self.address)


def problems_of(preview: ScenarioPreview, document: ScenarioDocument) -> list[ProblemMessage]:
    """The problems that `check` would list, then what is allowed but is probably a mistake."""
    problems = [_worded(fault, preview) for fault in document.faults]
    troubled = {trouble.item for trouble in problems}
    pieces = [(item, piece) for item, piece in preview.pieces.items() if item not in troubled]
    under = _overlapped(pieces)
    for item, piece in pieces:
        name = name_of(item, preview.scenario)
        if kind := _closed_ground(preview, piece):
            words = f"{name} stands on {spaced(kind)}, which it cannot enter."
        elif is_divided(preview.view, piece):
            words = f"{name} is divided by closed ground."
        elif item in under:
            words = f"{name} overlaps {name_of(under[item], preview.scenario)}."
        else:
            continue
        problems.append(ProblemMessage(words, item, piece.centre, stops_play=False))
    for address, text in _texts_beyond_ascii(document.plan):
        if words := missing_letters_note(text):
            problems.append(ProblemMessage(words, item_holding(address), stops_play=False))
    return problems


def _texts_beyond_ascii(part: object, address: Address = ()) -> Iterator[tuple[Address, str]]:
    if isinstance(part, dict):
        inner: Iterable[tuple[Any, object]] = part.items()
    else:
        # An outline has no text, and may be long.
        inner = enumerate(part) if isinstance(part, list) and part and isinstance(part[0], dict | str) else ()
    for key, value in inner:
        if not isinstance(value, str):
            yield from _texts_beyond_ascii(value, (*address, key))
        elif not value.isascii():
            yield (*address, key), value


def _overlapped(pieces: list[tuple[Selectable, Piece]]) -> dict[Selectable, Selectable]:
    """For each item that overlaps an earlier one, that one."""
    owners = [item for item, piece in pieces for _ in piece.bases]
    bases = [base for _, piece in pieces for base in piece.bases]
    if not 0 < len(bases) <= _MOST_WEIGHED:
        return {}
    clashes = zip(*overlaps(bases, bases).nonzero(), strict=True)
    return {owners[one]: owners[other] for one, other in clashes if owners[other] < owners[one]}


def _worded(fault: PlanProblem, preview: ScenarioPreview) -> ProblemMessage:
    problem = fault.problem
    item, words = item_holding(fault.address), cause_of(problem)
    if fault.address[:1] == ("rules",) or fault.address[2:3] == ("ready_made",):
        return ProblemMessage(capital(words), address=fault.address)
    if item is None:
        return ProblemMessage(capital(words))
    name, shape = name_of(item, preview.scenario), shape_of(item, preview.scenario)
    at = problem.at or (shape.centre if shape else None)
    if problem.kind == "crossed-outline":
        return ProblemMessage(f"{name}: the outline crosses itself. Drag a corner to untangle it.", item, at)
    if problem.kind in _OFF:
        return ProblemMessage(f"{name} is {_OFF[problem.kind]}.", item, at, off_the_table=True)
    return ProblemMessage(words if words.startswith(quoted(name)) else f"{name}: {words}", item, at)


def _closed_ground(preview: ScenarioPreview, piece: Piece) -> str | None:
    going = preview.view.going(piece)
    if going.clear(piece.bases).all():
        return None
    return next(filter(None, map(going.closed_by, piece.bases)), None)
