"""From a sentence and a seat's view to the likeliest readings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from battlematrix.battle.arguing.cases import MOST_EFFECTS, MOST_LETTERS
from battlematrix.battle.arguing.effect_model import Target
from battlematrix.battle.arguing.library import library
from battlematrix.battle.arguing.ready_made import Aim
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.ruleset import Ruleset
from battlematrix.disk.gc_tuning import fewer_collections
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.sentences.aiming import Aimer
from battlematrix.sentences.choosing import likeliest
from battlematrix.sentences.clauses import Clause
from battlematrix.sentences.conditions import split_condition, trigger_of, with_place_of
from battlematrix.sentences.mentions import find_mentions
from battlematrix.sentences.own_arguments import with_own_arguments
from battlematrix.sentences.ranking import Index, direction_of
from battlematrix.sentences.readings import MOST_READINGS, Part, Reading, subjects_of
from battlematrix.sentences.sentence_model import Progress, SentenceModel
from battlematrix.sentences.tokens import tokens_of, word_set


class Reader:
    """Without a model it goes by words alone. One thread at a time may use it."""

    def __init__(self, model: SentenceModel | None = None) -> None:
        self.model = model
        self._rules: Ruleset | None = None
        self._events: Mapping[str, ReadyMade] = {}
        self._index: Index | None = None

    def prepare(self, rules: Ruleset, progress: Progress = lambda share: None) -> Index:
        """Indexes the library for these rules, as `read` otherwise would. With a new model that takes seconds."""
        events = self._events if rules is self._rules else library(rules)
        if self._index is None or (events is not self._events and events != self._events):
            with fewer_collections():
                self._index = Index(events, self.model, progress)
        self._rules, self._events = rules, events
        return self._index

    def read(self, view: View, text: str, side: str | None = None) -> list[Reading]:
        """The best first, and none for chatter. They are arguments of `side`, or else of the view's own seat."""
        index, tokens = self.prepare(view.rules), tokens_of(text[:MOST_LETTERS])
        side = side_of(side or view.seat)
        side = UMPIRE if side == TABLE else side
        whole = Clause(tokens, range(len(tokens)), tuple(find_mentions(view, tokens, index)))
        condition, result = split_condition(whole)
        when, must_point = None, False
        if condition:
            when, must_point = trigger_of(Aimer(view, side, whole), condition, result)
        result = result if when else whole
        if not result.words or (not when and _is_question(whole)):
            return []
        aimer = Aimer(view, side, with_place_of(condition, result) if condition and when else result)
        readings = []
        for parts in likeliest(index, self._events, aimer):
            if when and (when.enters or must_point):
                parts = tuple(map(_on_those_who_enter, parts))
            changes = [each for part in parts for each in part.event.effects]
            readings += [
                Reading(side, (each,), when, must_point) for each in _cancelling(view, parts, self._events)
            ]
            readings.append(Reading(side, parts, when or whole.amounts.when(changes, view.round), must_point))
        readings = _distinct(view, readings)
        is_later = when or whole.amounts.when((), view.round)
        return readings if is_later else with_own_arguments(aimer, readings)[:MOST_READINGS]


def _is_question(sentence: Clause) -> bool:
    first, is_asked = sentence.tokens[0].text, sentence.tokens[-1].text == "?"
    return 0 in sentence.free and (
        first in word_set("questions") or (is_asked and first in word_set("auxiliaries"))
    )


def _on_those_who_enter(part: Part) -> Part:
    """A trigger's harm falls on the troops that set it off, unless it is aimed elsewhere."""
    is_harm = part.event.about in ("enemy", "place") and subjects_of(part.event) == {"troops"}
    return replace(part, aim=Aim(Target()), missing=None) if part.missing and is_harm else part


def _cancelling(view: View, parts: tuple[Part, ...], events: Mapping[str, ReadyMade]) -> Iterator[Part]:
    """The end of an effect in force that the event is the opposite of: "the fog lifts"."""
    part = parts[0]
    undone = {
        _change_key(each) for event in events.values() if event.opposite == part.key for each in event.effects
    }
    pieces = part.aim.troops.pieces if part.aim.troops else ()
    for force in () if part.missing or parts[1:] else view.effects:
        if _change_key(force.effect) in undone and force.effect.target.pieces == pieces:
            ending = part.event.but(about="everyone", effects=(Change(kind="cancel", what=force.id),))
            yield Part(part.key, ending, Aim())
            return


def _change_key(change: Change) -> tuple[object, ...]:
    return change.kind, change.what, change.by > 0, change.off


def _distinct(view: View, readings: Iterable[Reading]) -> list[Reading]:
    """Leaves out any that does only what better ones do, though either half of a pair may be offered alone.

    Only one may be a milder or harsher form of a better one.
    """
    kept: list[Reading] = []
    done, directions, variants = set[object](), set[object](), 0
    for reading in readings:
        effects = reading.effects(view)
        does: set[object] = {
            (_change_key(e), e.target, e.feature, e.feature and e.lasts) for e in effects
        } or {(reading.name,)}
        pushes: set[object] = {(direction_of(each), each.target, each.feature) for each in effects}
        if does <= done or len(effects) > MOST_EFFECTS or (variants and pushes <= directions):
            continue
        kept.append(reading)
        if len(kept) == MOST_READINGS:
            break
        if len(reading.parts) == 1:
            variants += pushes <= directions
            done, directions = done | does, directions | pushes
    return kept
