"""A leak check for any one battle: no view or refusal may hold what the umpire's view shows to be another's secret.

It finds a secret that is there to be read. Only twins can find one that has to be inferred.
"""

import re

from battlematrix.engine.seats import side_of
from tests.play.twins import Leak


class Censor:
    def __init__(self, scenario, views):
        self._untold = {side.briefing: side.id for side in scenario.sides if side.briefing}
        self._untold |= {unit.name: side.id for side in scenario.sides for unit in side.units}
        # The first is named by whatever cancels it.
        self._untold |= {each.name: each.known_to for each in scenario.triggers[1:] if each.known_to}
        """Words that have never been in the open, with the side that has them."""
        self._told = set()
        """Pairs of such words and a side that has come by them fairly."""
        self._views, self._lines = {}, 0
        self.read(views)

    def read(self, views):
        truth, before, self._views = views["umpire"], self._views, views
        self._learn(truth, before.get("umpire", truth))
        if truth.score:
            return
        for seat, view in views.items():
            # That a view with the same number is the same view is checked elsewhere.
            if seat != "umpire" and not (before and before[seat].number == view.number):
                _check_parts(view, truth, views["table"])
                self.hear(seat, _news(view, before.get(seat), views["table"]))

    def hear(self, seat, text):
        for words, side in self._untold.items() if seat != "umpire" else ():
            if words in text and side != side_of(seat) and (words, side_of(seat)) not in self._told:
                raise Leak(f"{seat} can read {words!r}: {re.search(f'.{{0,200}}{words}.{{0,200}}', text)[0]}")

    def _learn(self, truth, before):
        for unit in (*truth.units, *(before.units if truth.round else ())):
            if truth.round or unit.fixed:
                self._untold.pop(unit.name, None)
        self._told.update((unit.name, counter.side) for counter in truth.counters for unit in counter.units)
        lines = truth.log[self._lines :]
        for line in lines if any(line.kind == "trigger-fired" for line in lines) else ():
            # One step may bring troops into the open, and then hide or destroy them.
            if line.kind == "trigger-fired" or (line.topic in ("reveal", "note") and not line.secret):
                self._untold = {words: side for words, side in self._untold.items() if words not in line.text}
        self._lines = len(truth.log)
        # A trigger names its troops to all who know of it.
        for each in truth.triggers:
            for name in (each.when.lost, each.when.revealed, *(effect.unit for effect in each.effects)):
                self._told.add((name, each.audience))
                if each.audience == "table":
                    self._untold.pop(name, None)
        if truth.score:
            self._untold = {}


def _news(view, before, table):
    """As text, all that has changed, less what the table has too, which is read for itself."""
    parts = []
    for name, value in vars(view).items():
        old = getattr(before, name, None)
        if value is not old and value != old and (view is table or value != getattr(table, name)):
            grown = name == "log" and old and value[: len(old)] == old
            parts.append(repr(value[len(old) :] if grown else value))
    return "\n".join(parts)


def _asked(view, side):
    """A side that throws real dice in secret is told more of them."""
    own = view.dice.get(side) == "typed-secret"
    return [each.player if own and (each.side, each.task) == (side, "roll") else each for each in view.asked]


def _check_parts(view, truth, table):
    seat, side = view.seat, side_of(view.seat)
    alone = side != "table" and len(view.side(side).seats) == 1
    case = view.case if view.case and view.case.player not in (seat, f"{side}.1" * alone) else None
    leaks = {
        "a counter's secret": any(each.secret and each.side != side for each in view.counters),
        "a secret deployment": not truth.round
        and any(each.side != side and not getattr(each, "fixed", False) for each in view.pieces),
        "a reserve": any(each.side != side for each in (*view.reserves, *view.due)),
        "a secret objective": any(each.secret and each.side != side for each in view.objectives),
        "a side's own arguments": set(view.own_arguments) - {side},
        "a briefing": {*view.briefings, *view.stances} - {side},
        "a hand": set(view.hands) - {seat, f"{side}.1" * alone},
        "a private effect": any(each.audience not in ("table", side) for each in view.effects),
        "a secret trigger": any(each.audience not in ("table", side) for each in view.triggers),
        "a secret argument": any(each.secret and side_of(each.player) != side for each in view.arguments),
        "an argument on the floor": case
        and (case.cards or case.points or (case.secret and case.side != side)),
        "the umpire's rulings": view.rulings or view.spotting_pair,
        "a secret line": view is table and any(line.secret for line in view.log),
        "a prompt of its own": _asked(view, side) != _asked(table, side) or view.may_argue != table.may_argue,
    }
    if found := [name for name, leaked in leaks.items() if leaked]:
        raise Leak(f"{seat} has {found}")
