"""A small table from a few lines, and short ways to play on it.

The table is 60″ by 80″. Red starts at the top and goes first, and public dice are typed in.
Pieces are called by their troops' names, hidden or not, and a dummy by its place.
"""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from battlematrix import (
    Deploy,
    EndTurn,
    FinishArranging,
    FinishDeploying,
    FinishMoving,
    Fire,
    GoProne,
    Move,
    Order,
    Placement,
    Refused,
    Reveal,
    Roll,
    RollMovement,
    Spot,
)
from battlematrix.battle.fighting.volley_planning import plan_volley
from tests.doors import Game

SIDES = ("red", "blue", "green", "yellow")
# From a piece's centre to its front edge: a base is 0.75″ deep, and a counter 1.5″ across.
STAND, RIM = 0.375, 0.75
BANDS = {"short": 4, "medium": 9, "long": 18}
HOME = (20, 10)
NEAR = (20, 15)


def unit(name, at=None, type="infantry", **keys):
    return {"name": name, "type": type, **({"at": at} if at else {}), **keys}


def hidden(name, at, type="infantry", **keys):
    return unit(name, at, type, hidden=True, **keys)


# Out of everyone's reach, so that a loss does not end the battle.
RESERVE = unit("Reserve", (55, 75))


def dummy(at):
    return {"dummy": at}


def south(gap, edges=STAND + STAND):
    """The place that leaves this gap in front of a piece at `HOME`."""
    return (HOME[0], round(HOME[1] + edges + gap, 4))


def area(kind, left, top, right, bottom, **keys):
    return {"kind": kind, "area": [(left, top), (right, top), (right, bottom), (left, bottom)], **keys}


def around(kind, point, half=1, **keys):
    return area(kind, point[0] - half, point[1] - half, point[0] + half, point[1] + half, **keys)


def line(kind, *points, **keys):
    return {"kind": kind, "line": points, **keys}


def scenario(*forces, rules=None, **keys):
    """As it would be typed. A side's force is a list of units and dummies, or all its keys."""
    sides = [{"id": side, **_side(force)} for side, force in zip(SIDES, forces, strict=False)]
    rules = {"base": "battle-matrix", **rules} if rules else "battle-matrix"
    typed = {"name": "Test", "table": {"width": 60, "depth": 80}, "first": "red", **keys}
    return {key: value for key, value in typed.items() if value} | {"rules": rules, "sides": sides}


def _side(force):
    if isinstance(force, dict):
        return force
    dummies = [each["dummy"] for each in force if "dummy" in each]
    return {"units": [each for each in force if "dummy" not in each], "dummies": dummies or 0}


def write(path, typed):
    path.write_text(json.dumps(typed), encoding="utf-8")
    return path


class Table:
    def __init__(
        self, *forces, dice="typed", seed=1, umpired=False, bots=None, lenient=False, real_cards=False, **keys
    ):
        with TemporaryDirectory() as folder:
            path = write(Path(folder, "test.yaml"), scenario(*forces, **keys))
            self.game = Game.new(
                path, dice=dice, seed=seed, umpired=umpired, bots=bots, lenient=lenient, real_cards=real_cards
            )

    def view(self, seat="umpire"):
        return self.game.view(seat)

    @property
    def prompt(self):
        return self.view().asked[0]

    @property
    def needs(self):
        """Those of the dice that are being asked for."""
        return [need.value for need in self.prompt.needs]

    def find(self, name):
        """The piece at a place, or the unit of a name, or the counter that hides it."""
        for piece in self.view().pieces:
            if name == piece.centre or name in [each.name for each in getattr(piece, "units", [piece])]:
                return piece
        return None

    def __getitem__(self, name):
        piece = self.find(name)
        assert piece, f"{name} is not on the table"
        return piece

    def troops(self, name):
        return next(each for each in getattr(self[name], "units", [self[name]]) if each.name == name)

    def revealed(self):
        return sorted(each.name for each in self.view("table").units)

    def log(self, seat="table", topic=None):
        return [each for each in self.view(seat).log if topic in (None, each.topic)]

    def told(self, seat="table"):
        return "\n".join(each.text for each in self.log(seat))

    def act(self, seat, action):
        self.game.act(seat, action, self.view(seat).number)

    def roll(self, *faces):
        """Types in the dice that are asked for."""
        self.act(self.prompt.side, Roll(faces=faces))

    def deploy(self, side, piece, at, **keys):
        waiting = {each.name: each.id for each in self.view().reserve(side).units}
        piece = piece if piece == "dummy" else waiting.get(piece) or self.troops(piece).id
        self.act(side, Deploy(placements=[Placement(piece=piece, at=at, **keys)]))

    def finish_deploying(self):
        for prompt in self.view().asked:
            self.act(prompt.side, FinishDeploying())

    def order(self, name, to=None, **keys):
        return Order(piece=self[name].id, to=to, **keys)

    def move(self, name, to=None, anyway=False, **keys):
        self.act(self[name].side, Move(orders=[self.order(name, to, **keys)], anyway=anyway))

    def roll_to_move(self, name, *faces):
        self.act(self[name].side, RollMovement(pieces=[self[name].id]))
        if faces:
            self.roll(*faces)

    def go_prone(self, name, prone=True):
        self.act(self[name].side, GoProne(pieces=[self[name].id], prone=prone))

    def reveal(self, name):
        self.act(self[name].side, Reveal(counter=self[name].id))

    def spot(self, face):
        self.act(self.prompt.side, Spot())
        self.roll(face)

    def preview(self, name, target, **keys):
        """The volley as the firer's own screen shows it."""
        side = self[name].side
        return plan_volley(
            self.view(side), side, Fire(unit=self.troops(name).id, target=self[target].id, **keys)
        )

    def fire(self, name, target, aim=(), **keys):
        """Any spotting roll that is still to come is taken first, and missed."""
        if self.prompt.task in ("spot", "move"):
            self.act(self.prompt.side, FinishMoving())
            self.settle()
        self.act(self[name].side, Fire(unit=self.troops(name).id, target=self[target].id, aim=aim, **keys))

    def settle(self, face=1):
        """Answers every call for dice with this face, and leaves revealed troops as they stand."""
        while (asked := self.view().asked) and asked[0].task in ("roll", "arrange"):
            dice = Roll(faces=[face] * asked[0].dice)
            self.act(asked[0].side, dice if asked[0].task == "roll" else FinishArranging())

    def end_turn(self, times=1):
        for _ in range(times):
            self.act(self.prompt.side, EndTurn())
            self.settle()

    @contextmanager
    def refused(self, words):
        """The last action inside is refused in these words, and nobody's view has changed."""
        seats = ["table", "umpire", *(side.id for side in self.view().sides)]
        before = [self.view(seat) for seat in seats]
        with pytest.raises(Refused, match=words):
            yield
        assert [self.view(seat) for seat in seats] == before


def seeded(story, wanted):
    """The first telling of a story in which the secret dice fall as wanted."""
    return next(table for table in map(story, range(200)) if wanted(table))


def places(piece):
    return sorted((round(stand.x, 2), round(stand.y, 2)) for stand in piece.stands)
