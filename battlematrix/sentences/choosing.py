"""Chooses the events that a sentence most likely means, by its wording and by how well its troops and places suit."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from battlematrix.battle.view import View
from battlematrix.content.argument_rules import ReadyMade
from battlematrix.sentences.aiming import Aimer
from battlematrix.sentences.clauses import Clause, split_clauses
from battlematrix.sentences.ranking import CHATTER, Index, Match
from battlematrix.sentences.readings import Part, Reading
from battlematrix.sentences.tokens import word_set

_MOST_CLAUSES, _SHORT_LIST = 3, 14

# Scores run from 0 to about 1. These were chosen on sentences that are in no benchmark.
_DOUBTS = {
    "wrong-side": 0.25,
    "wrong-sign": 0.5,
    "inches-unused": 0.2,
    "wrong-sort": 0.1,
    "no-leader": 0.2,
    "no-troops": 0.1,
    "troops-left-out": 0.1,
    "not-everyone": 0.23,
    "here-already": 0.18,
    "troops-named": 0.03,
    "only-setting": 0.1,
    "no-place": 0.14,
    "enemy-agent": 0.08,
    "no-feature": 0.12,
    "other-terrain": 0.05,
}
"""What each of `Aimer`'s doubts takes off a score."""
_LEAST, _NAMED = 0.15, 0.25
"""The least that the best event must score, and its start over chatter if troops or a place are named."""
_LEAST_FOR_DESCRIPTION = 0.3
"""The least for a sentence that only says what a place is, which is more often a plain fact."""
_RUNNER_UP, _RUNNER_UP_ON_WRONG_SIDE = 0.15, 0.5
"""The share of the best score that any other event needs; and one that, unlike the best, works against its maker."""
_BY_CLAUSE = 0.5
"""The share of a score that its best clause gives."""
_JOINED, _JOINED_WITH_SUBJECTS = 0.35, 0.25
"""The least for each half of a pair, and the same where each names troops of its own, other than a leader."""
_SURELY_DENIED, _DENIED = 0.6, 0.9
"""The score, without its "not", of an event that is plainly denied; and the share that passes to its opposite."""


Events = Mapping[str, ReadyMade]
Matches = dict[str, Match]


class _Found(NamedTuple):
    score: float
    part: Part
    is_wrong_side: bool


def likeliest(index: Index, events: Events, aimer: Aimer) -> list[tuple[Part, ...]]:
    """Single events, the best first, after any pair that two clauses make. For chatter, none."""
    sentence, clauses = aimer.sentence, split_clauses(aimer.sentence)
    longest = sorted(clauses, key=lambda each: -len(each.words))[: _MOST_CLAUSES * (len(clauses) > 1)]
    overall = _matches(index, events, aimer.view, sentence)
    by_clause = {each: _matches(index, events, aimer.view, each) for each in clauses if each in longest}
    matches, blended = {sentence: overall} | by_clause, []
    for key in events:
        clause = max(matches, key=lambda each: matches[each][key].score)
        match = matches[clause][key]
        score = (1 - _BY_CLAUSE) * overall[key].score + _BY_CLAUSE * match.score
        blended.append((match._replace(score=score), key, clause))
    blended.sort(key=lambda each: -each[0].score)
    is_named = any(each.named or not (each.is_pronoun or each.sort == "anyone") for each in sentence.mentions)
    least = _LEAST_FOR_DESCRIPTION if sentence.describes_place else _LEAST
    if blended[0][0].score < max(least, overall[CHATTER].score - _NAMED * is_named):
        return []
    found = [_found(aimer, events, *each) for each in blended[:_SHORT_LIST] if each[0].score > 0]
    found.sort(key=lambda each: -each.score)
    found[1:] = [each for each in found[1:] if _is_runner_up(each, found[0])]
    pair = _pair(aimer, events, by_clause, found[0].part)
    return [*([pair] if pair else []), *((each.part,) for each in found)]


def _found(aimer: Aimer, events: Events, match: Match, key: str, clause: Clause) -> _Found:
    part, doubts = aimer.part(key, events[key], clause, match.target_leads)
    return _Found(match.score - sum(_DOUBTS[each] for each in sorted(doubts)), part, "wrong-side" in doubts)


def _is_runner_up(other: _Found, best: _Found) -> bool:
    is_odd = other.is_wrong_side and not best.is_wrong_side
    return other.score >= best.score * (_RUNNER_UP_ON_WRONG_SIDE if is_odd else _RUNNER_UP)


def _pair(aimer: Aimer, events: Events, by_clause: dict[Clause, Matches], best: Part) -> tuple[Part, ...]:
    """Two clauses that each surely mean something, unless one is only the other's cause, or one event has both."""
    halves = []
    subjects = (each.troops[0] if each.troops and not each.subject else None for each in by_clause)
    are_apart = all(each and not each.is_pronoun and each.sort != "leader" for each in subjects)
    least = _JOINED_WITH_SUBJECTS if are_apart else _JOINED
    for clause, matches in by_clause.items():
        keys = sorted(events, key=lambda key: -matches[key].score)[:3]
        found = [_found(aimer, events, matches[key], key, clause) for key in keys]
        if (half := max(found, key=lambda each: each.score)).score >= max(least, matches[CHATTER].score):
            halves.append(half.part)
    if len(halves) < 2 or word_set("causes") & set(aimer.sentence.words):
        return ()
    effects = (Reading(aimer.side, (each,)).effects(aimer.view) for each in (*halves[:2], best))
    first, second, alone = ({(e.kind, e.what, e.target.pieces) for e in each} for each in effects)
    return () if first <= second or second <= first or first | second <= alone else tuple(halves[:2])


def _matches(index: Index, events: Events, view: View, clause: Clause) -> Matches:
    """An event that fits better without the clause's "not" is being denied, and so its opposite is meant."""
    said = index.matches(clause.wordings(view, index.corrected))
    if not clause.denials:
        return said
    affirmed = index.matches(clause.wordings(view, index.corrected, affirmed=True))
    denied = [key for key in events if affirmed[key].score > said[key].score]
    plainest = max(events, key=lambda key: affirmed[key].score)
    is_sure = plainest in denied and affirmed[plainest].score > _SURELY_DENIED
    # What fits no better than the very thing that is denied is not meant either.
    bar = said[plainest].score if is_sure else -math.inf
    matches = {
        key: each._replace(score=-1) if key in events and each.score <= bar else each
        for key, each in said.items()
    }
    for key in denied:
        opposite, score = events[key].opposite, _DENIED * affirmed[key].score - max(said[key].score, 0) / 2
        if opposite in events and score > max(matches[opposite].score, _LEAST):
            matches[opposite] = affirmed[key]._replace(score=score)
    return matches
