"""Decides whom and where an event falls on, from the mentions in a clause, and how well they suit it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.library import is_of_sort
from battlematrix.battle.arguing.ready_made import Aim, features_of, nearest_feature
from battlematrix.battle.effects import kind_of
from battlematrix.battle.pieces import middle
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import axes
from battlematrix.progress import in_progress
from battlematrix.sentences.clauses import Clause
from battlematrix.sentences.names import READING, Mention
from battlematrix.sentences.places import Place, place_of
from battlematrix.sentences.readings import Part, aimed, is_about_troops, needs_feature, subjects_of
from battlematrix.sentences.tokens import word_set
from battlematrix.sentences.troops import BESIDE, Troops, Wanted, Whom, exactly

_ANYONE = Mention(sort="anyone", is_pronoun=True)
_IN_FRONT = 1.5
_MOST_COUNTED = 9


class Aimer:
    """For one sentence, said by one side."""

    def __init__(self, view: View, side: str, sentence: Clause) -> None:
        self.view, self.side, self.sentence, self.troops = view, side, sentence, Troops(view, side)
        self._places: dict[object, Place | None] = {}

    @cached_property
    def focus(self) -> Point:
        """Where the sentence's troops are, or else the middle of the table."""
        whoms = (self.troops.whom(each, Wanted()) for each in self.sentence.troops if not each.is_pronoun)
        centres = [each.piece.centre for whom in whoms for each in whom.known if each.on_table]
        return middle(centres or [(self.view.field.table.width / 2, self.view.field.table.depth / 2)])

    def part(self, key: str, event: ReadyMade, clause: Clause, target_leads: bool) -> tuple[Part, set[str]]:
        """The event as aimed, and the doubts about it. `target_leads` is how such a thing is usually put."""
        event = clause.amounts.applied_to(event).but(said_as=(), only_if_disordered=False)
        part, wanted = Part(key, event, Aim(), has_numbers=clause.amounts.has_numbers), _wanted(event)
        mention = self._target(event, wanted, clause, target_leads)
        if is_about_troops(event) and _is_vague(mention) and clause is not self.sentence:
            wider = self._target(event, wanted, self.sentence, target_leads)
            mention = wider if mention is None or not _is_vague(wider) else mention
        places = clause.places or self.sentence.places or self.sentence.elsewhere
        whom = self.troops.whom(mention, wanted, places) if mention else None
        place = self._place(event, places, (whom and whom.at) or self.focus)
        if place and whom and mention and event.about == "place" and not mention.named:
            # In "call down the guns on the inn", the guns are not what it falls on.
            known = in_progress(whom.known, READING)
            is_there = any(place.gap(self.view, each.piece.centre) <= BESIDE for each in known)
            whom = whom if is_there or subjects_of(event) != {"troops"} else None
        others = (each for each in clause.troops if each is not mention and not each.is_pronoun)
        other = next(
            (
                self.troops.whom(each, Wanted("enemy" if event.about == "friend" else "own"))
                for each in others
            ),
            None,
        )
        if is_about_troops(event):
            goal = (other and other.at) or (place.at if place and clause.places else None)
            part = replace(self._on_troops(part, wanted, whom, place), goal=goal)
        elif event.about != "everyone":
            part = self._on_ground(
                replace(part, event=self._with_troop_type(event, clause)), whom, place, other
            )
        return part, set(self._doubts(part, clause, mention, whom))

    def _target(self, event: ReadyMade, wanted: Wanted, clause: Clause, target_leads: bool) -> Mention | None:
        """The troops that it falls on, as against those that do it or are merely there."""
        subject = next(filter(clause.leads, clause.troops), None)
        verb = clause.tokens[subject.end : subject.end + 1] if subject else ()
        target_leads |= "by" in clause.words and any(each.text in word_set("passives") for each in verb)
        several = sum(not each.is_pronoun for each in clause.troops) > 1
        has_object = any(
            each.is_place or clause.tokens[each.start].text in ("them", "us") for each in clause.mentions
        )

        def likelihood(mention: Mention) -> float:
            whom, leads = self.troops.whom(mention, wanted), clause.leads(mention)
            right_side = not self.troops.sides_of(whom).isdisjoint(self.troops.sides(wanted.side))
            lately = [each.text for each in clause.tokens[max(mention.start - 4, 0) : mention.start]]
            is_agent = "by" in lately or clause.word_before(mention) in ("from", "than")
            fits = target_leads if leads else not is_agent and not (target_leads and subject)
            if not is_about_troops(event):
                return (fits and not clause.acts_on_place(mention)) - 0.6 * mention.is_pronoun - 0.1
            could_be_other = mention.is_pronoun or (leads and (several or has_object))
            if could_be_other and not (right_side or fits):
                return 0
            is_leader = "leader" in (whom.known[0].sorts(self.view) if whom.known else {mention.sort})
            # Beside other troops, a leader usually acts on them, and "a mortar" or "the French" is background.
            commands = several and is_leader != ("leader" in event.troops)
            is_background = several and (mention.article == "a" or mention.sort == "army")
            vagueness = 1.1 * mention.is_pronoun + 0.5 * (not mention.named)
            return 2 + 1.3 * fits + 1.2 * right_side - 1.5 * (commands + is_background) - vagueness

        likelihoods = {each: likelihood(each) for each in clause.troops}
        return max(
            (each for each in likelihoods if likelihoods[each] > 0), key=likelihoods.__getitem__, default=None
        )

    def _place(self, event: ReadyMade, mentions: Sequence[Mention], near: Point) -> Place | None:
        """The last that is of the event's kind of terrain, or else the last. "The wall by the farm" uses both."""
        backwards = mentions[::-1]
        for mention in sorted(backwards, key=lambda each: not self._is_of_kind(each, event)):
            landmarks = (
                self._one_place(each, near)
                for each in mentions
                if each is not mention and len(each.features) < 2
            )
            if place := self._one_place(mention, next((each.at for each in landmarks if each), near)):
                return place
        return None

    def _one_place(self, mention: Mention, near: Point) -> Place | None:
        if (mention, near) not in self._places:
            self._places[mention, near] = place_of(self.view, mention, near)
        return self._places[mention, near]

    def _is_of_kind(self, mention: Mention, event: ReadyMade) -> bool:
        kind = "building" if mention.sort == "village" else mention.sort
        return kind in event.terrain or not features_of(self.view, event.terrain).keys().isdisjoint(
            mention.features
        )

    def _feature(
        self, event: ReadyMade, place: Place | None, at: Point | None, within: float = math.inf
    ) -> str:
        if place and place.feature in features_of(self.view, event.terrain):
            return place.feature
        return nearest_feature(self.view, event, at, within) if at else ""

    def _on_troops(self, part: Part, wanted: Wanted, whom: Whom | None, place: Place | None) -> Part:
        """Troops who are only roughly named are those at the place, if there is one."""
        if place and not (whom and whom.sure and (whom.known or not wanted.just_one)):
            side = whom.target.side if whom else None
            here = self.troops.at(place, side or wanted.side)
            is_one_piece = len(here) == 1 or (wanted.just_one and here)
            whom = exactly(here[:1]) if is_one_piece and whom else Whom(Target(area=place.area, side=side))
        whom = whom or self.troops.whom(_ANYONE, wanted)
        at = whom.at or (place.at if place else None)
        feature = (
            self._feature(part.event, place, at or self.focus) if "ground" in subjects_of(part.event) else ""
        )
        return aimed(part, Aim(whom.target, at, feature=feature), whom.sure)

    def _on_ground(self, part: Part, whom: Whom | None, place: Place | None, agent: Whom | None) -> Part:
        event, subjects = part.event, subjects_of(part.event)
        if subjects == {"troops"} and whom and (whom.sure or not place):
            return aimed(part, Aim(whom.target), whom.sure)
        if place:
            area = place.area if subjects == {"troops"} else ()
            return aimed(part, Aim(None, place.at, area, self._feature(event, place, place.at, BESIDE)))
        at = whom.at if whom and "place" not in subjects else None
        if not at and agent and agent.at and event.group == "engineering" and not event.terrain:
            (x, y), (_, (dx, dy)) = agent.at, axes(self.view.side(agent.known[0].piece.side).facing)
            at = self.view.field.table.nearest((round(x - _IN_FRONT * dx, 2), round(y - _IN_FRONT * dy, 2)))
        features = list(features_of(self.view, event.terrain)) if needs_feature(event) else []
        feature = features[0] if len(features) == 1 else self._feature(event, None, at) if features else ""
        return aimed(part, Aim(at=at, feature=feature))

    def _with_troop_type(self, event: ReadyMade, clause: Clause) -> ReadyMade:
        """New troops are of the sort that is named, with a stand for each in "three more tanks"."""
        types = self.view.rules.troops
        sorts = (
            (each, sort)
            for each in clause.troops
            for sort in (each.sort, *(k.unit.type for k in each.named if k.unit))
            if sort in types
        )
        if not (found := next(sorts, None)):
            return event
        mention, sort = found
        before = clause.tokens[max(mention.start - 2, 0) : mention.start]
        count = next((each.number for each in before if each.number and not each.ordinal), 0)
        # Fifty horsemen are not fifty stands.
        stands = count if 1 <= count <= _MOST_COUNTED else 0
        effects = (
            each.but(what=sort, by=stands or each.by) if each.what in types else each
            for each in event.effects
        )
        return event.but(effects=tuple(effects))

    def _doubts(
        self, part: Part, clause: Clause, mention: Mention | None, whom: Whom | None
    ) -> Iterator[str]:
        """The ways in which the sentence's troops and places are not those that such an event usually has."""
        view, event, troops = self.view, part.event, self.troops
        named = [
            each
            for each in self.sentence.troops
            if not each.is_pronoun and each.side != "all" and each.article != "a"
        ]
        if is_about_troops(event):
            units = [each.unit for each in whom.known if each.unit] if whom else []
            is_leader = any(each.leader for each in units) or bool(mention and mention.sort == "leader")
            if whom is None or mention is None:
                yield "troops-left-out" if named else "no-troops"
            elif mention.side == "all":
                yield "no-troops"
            elif troops.sides_of(whom).isdisjoint(troops.sides(_wanted(event).side)):
                yield "wrong-side"
            if event.troops == ("leader",) and not is_leader:
                yield "no-leader"
            elif (
                event.troops
                and units
                and not any(is_of_sort(view.rules, each, event.troops) for each in units)
            ):
                yield "wrong-sort"
        elif named and event.about == "everyone":
            yield "not-everyone"
        elif named and event.about == "own-zone":
            yield (
                "here-already"
                if any(troops.whom(each, Wanted()).known or each.side for each in named)
                else "troops-named"
            )
        elif named and event.about == "place":
            agents = (troops.whom(each, Wanted("own")) for each in named if each is not mention)
            if any(troops.sides_of(each).isdisjoint(troops.sides("own")) for each in agents):
                yield "enemy-agent"
            is_setting = all(
                self.sentence.word_before(each) in word_set("prepositions") for each in self.sentence.places
            )
            yield "no-place" if not self.sentence.places else "only-setting" if is_setting else "troops-named"
        if clause.amounts.disagrees_with(event):
            yield "wrong-sign"
        if clause.amounts.has_inches_unused_by(event):
            yield "inches-unused"
        changes_terrain = event.terrain and "ground" in subjects_of(event)
        if changes_terrain and not any(self._is_of_kind(each, event) for each in self.sentence.places):
            yield "no-feature" if needs_feature(event) else "other-terrain"


def _is_vague(mention: Mention | None) -> bool:
    """Such as "they" or "the regiment", which another clause may have named."""
    return (
        mention is None
        or mention.is_pronoun
        or (mention.sort == "anyone" and not (mention.named or mention.side))
    )


def _wanted(event: ReadyMade) -> Wanted:
    of_a_type = [Effect(**vars(each), target=Target(type="any")) for each in event.effects]
    searches = any(
        each.subject == "troops" and not kind_of(each).is_priced_by_piece(each) for each in of_a_type
    )
    return Wanted(
        "own" if event.about == "friend" else "enemy", event.troops, "ground" in subjects_of(event), searches
    )
