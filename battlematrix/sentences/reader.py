"""From a sentence and a seat's view to the likeliest readings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from battlematrix.battle.arguing.cases import MOST_EFFECTS, MOST_LETTERS
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.library import library
from battlematrix.battle.arguing.ready_made import Aim
from battlematrix.battle.view import View
from battlematrix.content.argument_rules import Change, ReadyMade
from battlematrix.content.ruleset import Ruleset
from battlematrix.engine.seats import TABLE, UMPIRE, side_of
from battlematrix.sentences.aiming import Aimer
from battlematrix.sentences.clauses import Clause, split_clauses, split_condition
from battlematrix.sentences.mentions import find_mentions
from battlematrix.sentences.ranking import CHATTER, Index, Match
from battlematrix.sentences.readings import Part, Reading
from battlematrix.sentences.sentence_model import Progress, SentenceModel
from battlematrix.sentences.tokens import tokens_of, word_set

MOST_READINGS = 3
_MOST_CLAUSES, _SHORT_LIST = 4, 10
_LEAST, _LEAST_BY_WORDS, _OVER_CHATTER, _NAMED = 0.25, 0.25, 0.0, 0.1
_CLAUSE, _JOINED, _RUNNER_UP, _DENIAL = 0.95, 0.5, 0.4, 0.0


class _Found(NamedTuple):
    score: float
    part: Part


class Reader:
    """Without a model it goes by words alone. One thread at a time may use it."""

    def __init__(self, model: SentenceModel | None = None) -> None:
        self.model = model
        self._events: Mapping[str, ReadyMade] = {}
        self._index: Index | None = None

    def prepare(self, rules: Ruleset, progress: Progress = lambda share: None) -> Index:
        """Indexes the library for these rules, as `read` otherwise would. With a new model that takes some seconds."""
        events = library(rules)
        if self._index is None or events != self._events:
            self._index, self._events = Index(events, self.model, progress), events
        return self._index

    def read(self, view: View, text: str, side: str | None = None) -> list[Reading]:
        """The best first, and none for chatter. They are arguments of `side`, or else of the view's own seat."""
        index, tokens = self.prepare(view.rules), tokens_of(text[:MOST_LETTERS])
        side = side_of(side or view.seat)
        side = UMPIRE if side == TABLE else side
        whole = Clause(
            tokens, range(len(tokens)), tuple(find_mentions(view, tokens, index.is_word, index.is_english))
        )
        condition, result = split_condition(whole)
        aimer = Aimer(view, side, whole)
        when, must_point = aimer.trigger(condition, result) if condition else (None, False)
        result = result if when else whole
        if not result.words or _is_question(whole, bool(when)):
            return []
        readings = []
        for parts in self._likeliest(index, aimer, result):
            if when and when.is_timed is False and (when.enters or must_point):
                parts = tuple(_on_those_who_enter(each, result) for each in parts)
            effects = Reading(side, parts).effects(view)
            readings.append(
                Reading(side, parts, when or whole.amounts().when(effects, view.round), must_point)
            )
        return _distinct(view, readings)

    def _likeliest(self, index: Index, aimer: Aimer, whole: Clause) -> Iterator[tuple[Part, ...]]:
        """The events of the whole and of each clause, after any that two clauses make together."""
        clauses = split_clauses(whole)
        clauses = (
            sorted(
                sorted(clauses, key=lambda each: -len(each.words))[:_MOST_CLAUSES],
                key=lambda each: each.span.start,
            )
            if len(clauses) > 1
            else []
        )
        found, chatter = self._events_in(index, aimer, whole)
        each_found = [self._events_in(index, aimer, clause) for clause in clauses]
        by_clause = [events for events, talk in each_found if events and events[0].score > talk]
        ranked = [
            *found,
            *(each._replace(score=each.score * _CLAUSE) for events in by_clause for each in events),
        ]
        ranked.sort(key=lambda each: -each.score)
        named = _NAMED * any(
            each.named or each.features or each.sort not in ("anyone", "army") for each in whole.mentions
        )
        self.debug = (ranked[:6], chatter, named)
        least = _LEAST if self.model else _LEAST_BY_WORDS
        if not ranked or ranked[0].score + named < max(least, chatter + _OVER_CHATTER):
            return
        firsts = [events[0] for events in by_clause if events[0].score >= _JOINED]
        parts = {each.part.key: each.part for each in sorted(firsts, key=lambda each: -each.score)[:2]}
        joined = tuple(each.part for each in firsts if each.part.key in parts)
        if len(joined) > 1 and found and found[0].score < max(each.score for each in firsts) + 0.05:
            yield joined
        for each in ranked:
            if each.score >= _RUNNER_UP * ranked[0].score:
                yield from _cancelling(aimer.view, each.part, self._events)
                yield (each.part,)

    def _events_in(self, index: Index, aimer: Aimer, clause: Clause) -> tuple[list[_Found], float]:
        """The best first, and the score of chatter."""
        matches = index.matches(clause.wordings(aimer.view, index.corrected))
        chatter = matches.pop(CHATTER).score
        if clause.is_negative:
            matches = self._denied(
                matches, index.matches(clause.wordings(aimer.view, index.corrected, affirmed=True))
            )
        found = []
        for key in sorted(matches, key=lambda key: -matches[key].score)[:_SHORT_LIST]:
            part, doubt = aimer.part(key, self._events[key], clause, matches[key].target_leads)
            found.append(_Found(matches[key].score - doubt, part))
        return sorted(found, key=lambda each: -each.score), chatter

    def _denied(self, said: dict[str, Match], affirmed: dict[str, Match]) -> dict[str, Match]:
        """An event that fits better without the "not" is being denied, and so its opposite is meant."""
        matches = {key: match for key, match in said.items() if match.score + _DENIAL >= affirmed[key].score}
        for key in said.keys() - matches.keys():
            opposite = self._events[key].opposite
            if opposite in said and affirmed[key].score * 0.9 > matches.get(opposite, Match(0, False)).score:
                matches[opposite] = affirmed[key]._replace(score=affirmed[key].score * 0.9)
        return matches


def _is_question(sentence: Clause, has_condition: bool) -> bool:
    first, last = sentence.tokens[0].text, sentence.tokens[-1].text
    is_name = any(each.start == 0 for each in sentence.mentions)
    return (
        not has_condition
        and not is_name
        and first in word_set("questions")
        and (last == "?" or first not in ("have", "will", "any"))
    )


def _on_those_who_enter(part: Part, result: Clause) -> Part:
    """A trigger's effects fall on the troops that set it off, unless they are aimed elsewhere."""
    is_harm = part.event.about in ("enemy", "place") and all(
        Effect(**vars(each)).subject == "troops" for each in part.event.effects
    )
    return replace(part, aim=Aim(Target()), missing=None) if part.missing and is_harm else part


def _cancelling(view: View, part: Part, events: Mapping[str, ReadyMade]) -> Iterator[tuple[Part, ...]]:
    """ "The fog lifts" ends a fog, if there is one."""
    undone = [each for event in events.values() if event.opposite == part.key for each in event.effects]
    pieces = part.aim.troops.pieces if part.aim.troops else ()
    for force in view.effects:
        effect = force.effect
        same = any(
            (each.kind, each.what, each.by > 0) == (effect.kind, effect.what, effect.by > 0)
            for each in undone
        )
        if same and not part.missing and effect.target.pieces == pieces:
            ending = part.event.but(about="everyone", effects=(Change(kind="cancel", what=force.id),))
            yield (Part(part.key, ending, Aim()),)
            return


def _distinct(view: View, readings: list[Reading]) -> list[Reading]:
    """Leaves out any that does only what better ones do."""
    kept: list[Reading] = []
    done: set[object] = set()
    for reading in readings:
        effects = reading.effects(view)
        does: set[object] = {
            (each.kind, each.what, each.by > 0, each.off, each.target, each.feature) for each in effects
        } or {reading.name}
        if len(kept) < MOST_READINGS and len(effects) <= MOST_EFFECTS and not does <= done:
            kept.append(reading)
            done |= does if len(reading.parts) == 1 else set()
    return kept
