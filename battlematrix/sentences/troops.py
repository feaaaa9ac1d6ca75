"""Turns the mention of troops into a target, from what a seat knows."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from battlematrix.battle.arguing.effect_model import Target
from battlematrix.battle.arguing.library import is_of_sort
from battlematrix.battle.pieces import Counter, middle
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import UMPIRE
from battlematrix.progress import in_progress
from battlematrix.sentences.names import READING, Known, Mention, known_troops
from battlematrix.sentences.places import Place, place_of

BESIDE = 3
"""Troops this many inches from a place are at it."""


class Wanted(NamedTuple):
    """What an event prefers, where the words leave a choice."""

    side: str = ""
    """`own` or `enemy`."""
    sorts: tuple[str, ...] = ()
    just_one: bool = False
    searches: bool = False
    """It looks for a troop type among counters."""


class Whom(NamedTuple):
    target: Target
    known: Sequence[Known] = ()
    sure: bool = True
    """Otherwise the player is asked to point."""

    @property
    def at(self) -> Point | None:
        centres = {each.piece.centre for each in self.known if each.on_table}
        return centres.pop() if len(centres) == 1 else None


def exactly(known: Sequence[Known]) -> Whom:
    return Whom(Target(pieces=tuple(dict.fromkeys(each.piece.id for each in known))), known)


class Troops:
    """For one sentence, said by one side."""

    def __init__(self, view: View, side: str) -> None:
        self._view, self._side, self._known = view, side, known_troops(view)
        self._found: dict[object, Whom] = {}

    def sides(self, said: str) -> list[str]:
        """Those that an id, `own` or `enemy` may mean. Anything else, and either from an umpire, is all of them."""
        ids = [each.id for each in self._view.sides]
        if said in ("own", "enemy") and said not in ids and self._side != UMPIRE:
            return [each for each in ids if (each == self._side) == (said == "own")]
        return [said] if said in ids else ids

    def sides_of(self, whom: Whom) -> set[str]:
        return {each.piece.side for each in whom.known} or set(self.sides(whom.target.side or ""))

    def at(self, place: Place, side: str) -> list[Known]:
        pieces = (each for each in self._view.pieces if each.side in self.sides(side))
        return [
            Known(None, each)
            for each in in_progress(list(pieces), READING)
            if place.gap(self._view, each.centre) <= BESIDE
        ]

    def whom(self, mention: Mention, wanted: Wanted, places: Sequence[Mention] = ()) -> Whom:
        if (key := (mention, wanted, *places)) not in self._found:
            listed = (replace(mention, others=()), *mention.others)
            whoms = [self._one(each, wanted, places) for each in listed]
            known = [each for whom in whoms for each in whom.known]
            self._found[key] = exactly(known) if known else whoms[0]
        return self._found[key]

    def _one(self, mention: Mention, wanted: Wanted, places: Sequence[Mention]) -> Whom:
        view, sides = self._view, self.sides(mention.side or wanted.side)
        side = sides[0] if len(sides) == 1 else None
        if mention.sort == "army" and not mention.named:
            return Whom(Target(side=side), sure=bool(side) or mention.side == "all")
        symbol = "infantry" if mention.sort == "foot" else mention.sort
        types = (name for name, each in view.rules.troops.items() if symbol in (name, each.symbol))
        troop_type, known = next(types, None), self._meant(mention, sides)
        is_found = any(isinstance(each.piece, Counter) or each in mention.named for each in known)
        if wanted.searches and troop_type and not is_found:
            return Whom(Target(type=troop_type, side=side))
        if not known and mention.sort in ("anyone", "foot"):
            known = self._the_only(sides, wanted)
        if not known:
            return Whom(
                Target(type=troop_type, side=side),
                sure=symbol == mention.sort and bool(troop_type) and self._may_be_hidden(sides),
            )
        return exactly(self._narrowed(known, mention.plural and not wanted.just_one, places))

    def _meant(self, mention: Mention, sides: list[str]) -> list[Known]:
        """By name before by sort, and on the likelier side before the other, unless it may have such troops hidden."""
        of_sort = [each for each in self._known if mention.sort in each.sorts(self._view)]
        named, sorted_ = (
            [each for each in some if each.piece.side in sides] for some in (mention.named, of_sort)
        )
        if named or (mention.side and mention.sort not in ("", "anyone")):
            return named or sorted_
        if mention.named:
            return list(mention.named)
        return sorted_ or ([] if self._may_be_hidden(sides, of_sort) else of_sort)

    def _may_be_hidden(self, sides: list[str], rivals: Sequence[Known] = ()) -> bool:
        """Before deployment, only if no such troops of another side are in plain sight."""
        if any(each.side in sides and each.secret is None for each in self._view.counters):
            return True
        is_unseen = not self._view.round and self._side not in (UMPIRE, *sides)
        return is_unseen and not any(each.on_table and each.unit is each.piece for each in rivals)

    def _the_only(self, sides: list[str], wanted: Wanted) -> list[Known]:
        """Troops who are not named need no pointing at if they can be nobody else."""
        units = [(each, each.unit) for each in self._known if each.unit and each.piece.side in sides]
        troops = [each for each, unit in units if not unit.leader]
        suited = [each for each, unit in units if is_of_sort(self._view.rules, unit, wanted.sorts)]
        return only if len(only := suited or troops) == 1 and not self._may_be_hidden(sides, only) else []

    def _narrowed(self, known: list[Known], plural: bool, places: Sequence[Mention]) -> list[Known]:
        """To those at a place that is named; or else, for one unit, to the nearest to it or to the enemy."""
        view, known = self._view, [each for each in known if each.on_table] or known
        if len(known) == 1:
            return known
        centre = middle([each.piece.centre for each in known])
        place = next(filter(None, (place_of(view, each, centre) for each in places)), None)
        if place:
            there = [
                each for each in in_progress(known, READING) if place.gap(view, each.piece.centre) <= BESIDE
            ]
            known, plural = there or known, plural and bool(there)
        if plural:
            return known
        goals = (
            [place.at] if place else [each.centre for each in view.enemies(known[0].piece.side)] or [centre]
        )
        return [min(known, key=lambda each: min(math.dist(each.piece.centre, goal) for goal in goals))]
