"""A scenario laid out as a view, so that it is drawn and measured just as a game is."""

from dataclasses import replace

from battlematrix.battle.actions import Placement
from battlematrix.battle.board import Field
from battlematrix.battle.game import Game
from battlematrix.battle.moving.deployment_layout import formed
from battlematrix.battle.pieces import Counter, Piece, Secret, Stand, Unit
from battlematrix.battle.view import Banner, View
from battlematrix.content.base_model import Point
from battlematrix.content.scenario import Scenario, Side, UnitEntry
from battlematrix.content.terrain_shapes import Shape
from battlematrix.engine.seats import TABLE
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.editor.selectable_items import Selectable, items_in, shape_of


class ScenarioPreview:
    """One version of the document as a view, secrets included."""

    def __init__(self, document: ScenarioDocument, before: "ScenarioPreview | None") -> None:
        scenario = self.scenario = document.scenario
        # Geometry needs sound outlines.
        unsound = {fault.address[1] for fault in document.faults if fault.address[:1] == ("terrain",)}
        features = tuple(each for number, each in enumerate(scenario.terrain) if number not in unsound)
        field = Field(scenario.table, features, scenario.rules)
        self.field: Field = before.field if before and before.field == field else field
        self.shapes: dict[Selectable, Shape] = {}
        self.pieces: dict[Selectable, Piece] = {}
        self._lay_out(before)
        self.ground: View = replace(
            before.ground if before else _empty_view(scenario),
            field=self.field,
            name=scenario.name,
            sides=tuple(map(Banner.of, scenario.sides)),
            objectives=scenario.objectives,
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
            units=tuple(piece for piece in self.pieces.values() if isinstance(piece, Unit)),
            counters=(*(piece for piece in self.pieces.values() if isinstance(piece, Counter)), *posts),
        )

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
                self.pieces |= {item: self.piece(item, shape)} if item.sort in ("units", "dummies") else {}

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
        )
        if entry.hidden and self.scenario.rules.counters:
            return replace(self.counter(side, shape.centre), id=name, secret=Secret(unit.player, (unit,)))
        return formed(unit, Placement(piece=name, at=shape.centre))

    def counter(self, side: Side, at: Point, label: str = "") -> Counter:
        return Counter(f"{side.id} {at}", side.id, label, *at, self.scenario.rules.distances.counter)


def _setting(scenario: Scenario) -> object:
    """Everything besides its own entry that a piece depends on."""
    return (scenario.rules, [(side.id, side.facing, side.player_names) for side in scenario.sides])


def _empty_view(scenario: Scenario) -> View:
    sides = tuple(Side(id=word, name=word, colour="#000000", deploy=(), facing=0, dummies=1) for word in "ab")
    bare = Scenario(name=scenario.name, table=scenario.table, rules=scenario.rules, sides=sides)
    return replace(Game.new(bare, seed=0).view(TABLE), log=(), asked=(), reserves=(), turn=None)
