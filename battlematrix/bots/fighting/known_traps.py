"""The triggers that a bot knows would harm a piece if it entered their ground, and the ways round them."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import gain_of
from battlematrix.battle.effects import kind_of
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Piece
from battlematrix.battle.triggers.armed import Armed
from battlematrix.battle.triggers.causes import on_the_way, sets_off, shape_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.goals import Goal
from battlematrix.content.base_model import Point
from battlematrix.geometry import touching
from battlematrix.geometry.arrays import Flags, Floats
from battlematrix.geometry.bases import radius
from battlematrix.geometry.table_grid import TableGrid

_WIDEST_BERTH = 4.0
_LONGEST_DETOUR = 36


class KnownTraps:
    """`piece` has troops. A dummy comes in disguise, since walking through mines would give it away."""

    def __init__(self, view: View, grid: TableGrid, piece: Piece) -> None:
        self._view, self._grid, self._piece = view, grid, piece
        self._triggers = _harmful(view, piece)

    def guiding(self, goal: Goal | None, pace: float) -> Goal | None:
        """The goal, measured round the traps. If there is no way round, or no time for it, they are braved."""
        if goal is None or not self._triggers:
            return goal
        reach = self._view.rules.distances.objective
        marches = np.maximum(self.walk(goal.at) - reach, 0)
        walk = self._grid.walk(self._view.mobility(self._piece), self._piece.centre)
        close = np.flatnonzero(walk <= max(pace, _WIDEST_BERTH + self._grid.step))
        close = close[self.miss(self._grid.spots[close], np.zeros((1, 2)))]
        round_about, direct = ((walk + each)[close].min(initial=np.inf) for each in (marches, goal.marches))
        in_all = pace * (self._view.rounds - self._view.round + 1)
        if direct <= in_all and round_about > min(in_all, direct + _LONGEST_DETOUR):
            self._triggers = []
            return goal
        return replace(goal, marches=marches)

    def walk(self, to: Point) -> Floats:
        """From each spot, going round the traps wherever that is not very much further."""
        shunned = b""
        if self._triggers:
            left, top, right, bottom = self._piece.box
            berth = min(max(right - left, bottom - top) / 2, _WIDEST_BERTH)
            shunned = touching.are_within(self._grid.spots, self._ground, berth).tobytes()
        return self._grid.walk(self._view.mobility(self._piece), to, shunned)

    def miss(self, centres: Floats, offsets: Floats) -> Flags:
        """For each place, whether stands at these offsets could go straight there and touch no trap."""
        clear = np.ones(len(centres), dtype=np.bool_)
        for offset in offsets if self._triggers else ():
            start = np.add(self._piece.centre, offset)
            clear &= ~touching.pass_within(start, centres + offset, self._ground, self._berth_of_a_base)
        return clear

    def are_on(self, course: Course) -> bool:
        return bool(on_the_way(self._view, self._triggers, self._piece, course.ends, course.paths))

    @cached_property
    def _ground(self) -> touching.Shape:
        return touching.united([shape_of(self._view.field, each.when) for each in self._triggers])

    @property
    def _berth_of_a_base(self) -> float:
        """No more than it has now, or a piece that is close to a trap could go nowhere."""
        bases = self._piece.bases
        return min(radius(bases[0]), touching.gap_to([base.centre for base in bases], self._ground) - 0.01)


def _harmful(view: View, piece: Piece) -> list[Armed]:
    """Those whose ground it is on already will not be set off again."""
    fitting = [each for each in view.triggers if each.when.enters and sets_off(view, each.when, piece)]
    if not fitting:
        return []
    forecast, harm = Forecast(view, piece.side, minds_ground=False), {}
    for armed in fitting:
        if armed.effects not in harm:
            kinds = ((kind_of(each), each) for each in armed.effects if each.subject == "troops")
            aimed = [new for kind, each in kinds for new in kind.aimed(view, each, armed.when, [piece])]
            harm[armed.effects] = gain_of(forecast, aimed) < 0
    harmful = (each for each in fitting if harm[each.effects])
    return [each for each in harmful if not touching.touches(piece.bases, shape_of(view.field, each.when))]
