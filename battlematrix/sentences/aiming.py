"""Decides whom and where an event falls on, and what sets it off, from the mentions in a clause."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.library import is_of_sort
from battlematrix.battle.arguing.ready_made import Aim, circle, features_of, nearest_feature
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import Counter, middle
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.content.timing import When
from battlematrix.engine.seats import UMPIRE
from battlematrix.sentences.clauses import Clause
from battlematrix.sentences.mentions import Known, Mention, known_troops, sorts_of
from battlematrix.sentences.places import Place, place_of
from battlematrix.sentences.readings import Part, aimed, needs_feature
from battlematrix.sentences.tokens import word_set

_BESIDE = 3
"""Troops this many inches from a place are at it."""
_WRONG_SIDE, _WRONG_SORT, _ALL, _NOBODY = 0.08, 0.04, 0.04, 0.02
_NO_LEADER, _NOT_EVERYONE, _NO_FEATURE = 0.15, 0.08, 0.08


class Whom(NamedTuple):
    target: Target
    known: Sequence[Known] = ()
    sure: bool = True
    """Otherwise the player is asked to point."""

    @property
    def at(self) -> Point | None:
        centres = [each.piece.centre for each in self.known if each.piece]
        return centres[0] if len(set(centres)) == 1 else None


@dataclass(frozen=True)
class Aimer:
    view: View
    side: str
    sentence: Clause
    """The whole of it, for what a clause leaves unsaid."""

    def part(self, key: str, event: ReadyMade, clause: Clause, target_leads: bool) -> tuple[Part, float]:
        """The event as aimed, and how far the sentence's troops and places tell against it, from 0 up."""
        event = (
            self.sentence.amounts().applied_to(event)
            if clause.span == self.sentence.span
            else clause.amounts().applied_to(event)
        )
        mention = self._target(event, clause, target_leads)
        places = clause.places or self.sentence.places
        whom = self.whom(mention, event, places) if mention else None
        near = (whom and whom.at) or self._somewhere_mentioned()
        place = self._place(event, places, near)
        part = Part(key, event.but(said_as=()), Aim())
        if event.about == "everyone":
            part = aimed(part, Aim())
        elif event.about in ("friend", "enemy"):
            others = (
                self.whom(each, None, ()) for each in clause.troops if each != mention and not each.is_pronoun
            )
            goal = next(
                (each.at for each in others if each.at), place.at if place and clause.places else None
            )
            part = replace(self._on_troops(part, whom, place), goal=goal)
        else:
            part = self._on_ground(part, whom, place, clause)
        return part, self._doubt(event, clause, mention, whom, place)

    def _on_troops(self, part: Part, whom: Whom | None, place: Place | None) -> Part:
        event = part.event
        if place and not (whom and whom.sure):
            side = whom.target.side if whom else None
            here = self._at(place, [Known(None, each) for each in self.view.pieces], _BESIDE)
            here = [each for each in here if each.shown.side in self._sides(side or "", event)]
            if here and not (whom and whom.target.type):
                whom = Whom(_pieces(here), here)
            elif not whom or not whom.target.type:
                return aimed(
                    part,
                    Aim(
                        Target(area=place.area, side=side),
                        place.at,
                        feature=self._feature(event, place, place.at),
                    ),
                )
        if whom is None:
            whom = self.whom(Mention(0, 0, sort="anyone", is_pronoun=True), event, ())
        at = whom.at or (place.at if place else None)
        feature = self._feature(event, place, at or self._somewhere_mentioned())
        return aimed(part, Aim(whom.target, at, feature=feature), whom.sure)

    def _on_ground(self, part: Part, whom: Whom | None, place: Place | None, clause: Clause) -> Part:
        event = part.event
        subjects = {Effect(**vars(each)).subject for each in event.effects}
        if "place" in subjects:
            part = replace(part, event=self._with_troop_type(event, clause))
        if subjects == {"troops"} and whom and (whom.sure or not place):
            return aimed(part, Aim(whom.target), whom.sure)
        if place is None:
            only = list(features_of(self.view, event.terrain)) if needs_feature(event) else []
            at = whom.at if whom and "place" not in subjects else None
            feature = (
                nearest_feature(self.view, event, at) if at and only else only[0] if len(only) == 1 else ""
            )
            return aimed(part, Aim(at=at, feature=feature))
        area = place.area if subjects == {"troops"} else ()
        return aimed(part, Aim(None, place.at, area, self._feature(event, place, place.at, _BESIDE)))

    def _with_troop_type(self, event: ReadyMade, clause: Clause) -> ReadyMade:
        """New troops are of the sort that is named."""
        sorts = [each.sort or next((k.unit.type for k in each.named if k.unit), "") for each in clause.troops]
        sort = next((each for each in sorts if each in self.view.rules.troops), None)
        troops = self.view.rules.troops
        return event.but(
            effects=tuple(
                each.but(what=sort) if sort and each.what in troops else each for each in event.effects
            )
        )

    def _feature(
        self, event: ReadyMade, place: Place | None, at: Point | None, within: float = math.inf
    ) -> str:
        if place and place.feature in features_of(self.view, event.terrain):
            return place.feature
        return nearest_feature(self.view, event, at, within) if at else ""

    def _place(self, event: ReadyMade, places: Sequence[Mention], near: Point) -> Place | None:
        """The first that is of the event's kind of terrain, or else the last."""
        suited = features_of(self.view, event.terrain).keys()
        backwards = places[::-1]
        ordered = sorted(
            backwards,
            key=lambda each: suited.isdisjoint(each.features) and each.sort not in event.terrain,
        )
        for mention in ordered:
            others = (
                place_of(self.view, each, near)
                for each in places
                if each != mention and len(each.features) < 2
            )
            if place := place_of(self.view, mention, next((each.at for each in others if each), near)):
                return place
        return None

    def _somewhere_mentioned(self) -> Point:
        """Where the sentence's troops are, or else the middle of the table."""
        whoms = (self.whom(each, None, ()) for each in self.sentence.troops if not each.is_pronoun)
        centres = [each.piece.centre for whom in whoms for each in whom.known if each.piece]
        table = self.view.field.table
        return middle(centres or [(table.width / 2, table.depth / 2)])

    def _target(self, event: ReadyMade, clause: Clause, target_leads: bool) -> Mention | None:
        """The troops that it falls on, as against those that do it or are merely there."""

        def likelihood(mention: Mention) -> float:
            sides = self._sides_of(self.whom(mention, event, ()))
            leads = clause.leads(mention)
            is_object = not leads and clause.word_before(mention) not in ("by", "from", "than")
            has_leader = any(map(clause.leads, clause.troops))
            role = target_leads if leads else is_object and not (target_leads and has_leader)
            wrong_side = sides.isdisjoint(self._sides("", event)) and event.about in ("friend", "enemy")
            if event.about not in ("friend", "enemy"):
                return (
                    (
                        role
                        or (
                            leads
                            and self.side not in sides
                            and self.side != UMPIRE
                            and len(clause.troops) == 1
                            and "by" in clause.words
                        )
                    )
                    - 0.1
                    - 0.5 * mention.is_pronoun
                )
            if mention.is_pronoun and wrong_side and not (role and leads):
                return 0
            is_own_unit = len(clause.troops) == 1 and not (
                leads and not target_leads and clause.places and wrong_side
            )
            return (
                0.4 * is_own_unit
                + role
                + 1.2 * (not wrong_side)
                + 1.1 * (not mention.is_pronoun and len(clause.troops) > 1)
                - (leads and not role and wrong_side) * 0.5
            )

        ranked = sorted(
            ((likelihood(each), -each.start, each) for each in clause.troops),
            key=lambda each: each[:2],
            reverse=True,
        )
        best = ranked[0][2] if ranked and ranked[0][0] > 0 else None
        if (
            (best is None or best.is_pronoun)
            and clause != self.sentence
            and event.about in ("friend", "enemy")
        ):
            wider = self._target(event, self.sentence, target_leads)
            return wider if wider and (best is None or not wider.is_pronoun) else best
        return best

    def _sides(self, said: str, event: ReadyMade | None) -> list[str]:
        """Those that a mention's `side` may mean. With none, those that the event is usually about."""
        ids = [each.id for each in self.view.sides]
        said = said or {"friend": "own", "enemy": "enemy"}.get(event.about if event else "", "")
        if event and not said and event.about == "place":
            said = "enemy"
        if said in ids:
            return [said]
        if self.side == UMPIRE or said not in ("own", "enemy"):
            return ids
        return [each for each in ids if (each == self.side) == (said == "own")]

    def _sides_of(self, whom: Whom) -> set[str]:
        return {each.shown.side for each in whom.known} or set(self._sides(whom.target.side or "all", None))

    def whom(self, mention: Mention, event: ReadyMade | None, places: Sequence[Mention]) -> Whom:
        if mention.others:
            whoms = [
                self.whom(each, event, places) for each in (replace(mention, others=()), *mention.others)
            ]
            known = [each for whom in whoms for each in whom.known]
            return Whom(_pieces(known), known) if known else whoms[0]
        view = self.view
        is_they = mention.is_pronoun and mention.side == "enemy" and not mention.is_owner
        said = "" if is_they else mention.side
        sides = self._sides(said, event)
        side = sides[0] if len(sides) == 1 else None
        if mention.sort == "army" and not mention.named:
            return Whom(Target(side=side), sure=bool(side) or said == "all")
        known = [each for each in mention.named if each.shown.side in sides]
        of_sort = [
            each for each in known_troops(view) if each.unit and mention.sort in sorts_of(view, each.unit)
        ]
        if not known and not (said and mention.sort):
            known = (
                list(mention.named)
                if not any(each.shown.side in sides for each in of_sort)
                or mention.sort in ("infantry", "leader")
                else []
            )
        known = known or [each for each in of_sort if each.shown.side in sides]
        troop_type = next(
            (name for name, each in view.rules.troops.items() if mention.sort in (name, each.symbol)), None
        )
        may_be_hidden = any(each.side in sides and each.secret is None for each in view.counters) or (
            not view.round
            and side not in (None, self.side)
            and not any(isinstance(each.piece, Counter) is False and each.piece for each in of_sort)
        )
        if (
            event
            and troop_type
            and _reveals(view, event)
            and not any(isinstance(each.piece, Counter) for each in known)
        ):
            return Whom(Target(type=troop_type, side=side))
        if not known and not said and not may_be_hidden:
            known = of_sort
        if not known and mention.sort == "anyone":
            known = [
                each
                for each in known_troops(view)
                if each.shown.side in sides and each.unit and not each.unit.leader
            ]
            suited = [
                each
                for each in known
                if event and each.unit and is_of_sort(view.rules, each.unit, event.troops)
            ]
            if may_be_hidden or len(known := suited or known) != 1:
                return Whom(Target(side=side), sure=False)
        if not known:
            return Whom(Target(type=troop_type, side=side), sure=bool(troop_type))
        known = self._narrowed(known, mention, event, places)
        return Whom(_pieces(known), known)

    def _narrowed(
        self, known: list[Known], mention: Mention, event: ReadyMade | None, places: Sequence[Mention]
    ) -> list[Known]:
        """To those at the place that is named; and to the likeliest one, if the sentence or the event is about one."""
        view = self.view
        known = [each for each in known if each.piece] or known
        centre = middle([each.shown.centre for each in known])
        place = next(filter(None, (place_of(view, each, centre) for each in places)), None)
        if place and len(known) > 1:
            known = self._at(place, known, _BESIDE) or known
        draws = event and any(Effect(**vars(each)).subject == "ground" for each in event.effects)
        if len(known) > 1 and (draws or not mention.plural):
            foes = [each.centre for each in view.enemies(known[0].shown.side)]
            goals = [place.at] if place else foes or [centre]
            known = [min(known, key=lambda each: min(math.dist(each.shown.centre, goal) for goal in goals))]
        return known

    def _at(self, place: Place, known: Sequence[Known], within: float) -> list[Known]:
        return [each for each in known if each.piece and place.gap(self.view, each.piece.centre) <= within]

    def _doubt(
        self,
        event: ReadyMade,
        clause: Clause,
        mention: Mention | None,
        whom: Whom | None,
        place: Place | None,
    ) -> float:
        view, doubt = self.view, 0.0
        named = [each for each in clause.troops if not each.is_pronoun and each.side != "all"]
        if event.about in ("friend", "enemy"):
            if whom and mention:
                doubt += _WRONG_SIDE * self._sides_of(whom).isdisjoint(self._sides("", event))
                units = [each.unit for each in whom.known if each.unit]
                if event.troops and units:
                    doubt += _WRONG_SORT * (
                        not any(is_of_sort(view.rules, each, event.troops) for each in units)
                    )
                doubt += _ALL * (mention.side == "all")
            else:
                doubt += _NOBODY
            doubt += _NO_LEADER * (
                event.troops == ("leader",)
                and not any(
                    each.sort == "leader" or any(k.unit and k.unit.leader for k in each.named)
                    for each in named
                )
            )
        elif event.about == "everyone":
            doubt += _NOT_EVERYONE * bool(named)
        if needs_feature(event):
            suited = features_of(view, event.terrain)
            doubt += _NO_FEATURE * (not suited) + _NO_FEATURE * (
                not any(
                    each.sort in event.terrain or suited.keys() & each.features
                    for each in self.sentence.places
                )
            )
        return doubt

    def trigger(self, condition: Clause, result: Clause) -> tuple[When | None, bool]:
        """What a condition waits for, and whether the player must point at its place."""
        view, words = self.view, set(condition.words)
        mention = next(iter(condition.troops), None)
        whom = (
            self.whom(replace(mention, side=mention.side or "enemy" * (not mention.named)), None, ())
            if mention
            else None
        )
        sides = self._sides_of(whom) if whom else set(self._sides("enemy", None))
        side = min(sides) if len(sides) == 1 else None
        units = [each.unit for each in whom.known if each.unit] if whom else []
        goal = next((each.objective for each in condition.places if each.objective), None)
        if goal and words & word_set("holds"):
            return When(holds=goal, side=side), False
        if units and not condition.places:
            if words & word_set("lost"):
                return When(lost=units[0].name), False
            if words & word_set("revealed"):
                return When(revealed=units[0].name), False
        types: set[str | None] = {each.type for each in units} or {whom.target.type if whom else None}
        when = When(side=side, type=types.pop() if len(types) == 1 else None)
        actor = next(
            (
                whom.at
                for each in result.troops
                if (whom := self.whom(replace(each, side=each.side or "own"), None, ())).at
            ),
            None,
        )
        for each in condition.places or (result.places if words & {"it", "there"} else ()):
            if place := place_of(view, each, actor or self._somewhere_mentioned()):
                return when.but(enters=place.feature or place.area), False
        if actor and words & word_set("near"):
            reach = condition.amounts().given.get("inches") or view.rules.distances.short
            return when.but(enters=circle(actor, reach)), False
        is_plain_if = not words.isdisjoint({"if", "should", "whenever", "soon"}) or bool(condition.places)
        return (when, True) if is_plain_if else (None, False)


def _pieces(known: Sequence[Known]) -> Target:
    return Target(pieces=tuple(dict.fromkeys(each.shown.id for each in known)))


def _reveals(view: View, event: ReadyMade) -> bool:
    """Whether it is a search, which finds troops of a type among counters."""
    effects = [Effect(**vars(each), target=Target(type="any")) for each in event.effects]
    return any(each.subject == "troops" and not kind_of(each).is_priced_by_piece(each) for each in effects)
