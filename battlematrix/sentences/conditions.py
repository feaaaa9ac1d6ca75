"""An "if" or a "when": where it ends, and the trigger that it means."""

from dataclasses import replace

from battlematrix.battle.arguing.ready_made import circle
from battlematrix.content.timing import When
from battlematrix.sentences.aiming import Aimer
from battlematrix.sentences.clauses import Clause
from battlematrix.sentences.places import place_of
from battlematrix.sentences.tokens import word_set
from battlematrix.sentences.troops import Wanted

_ENDS = (",", ";", ":", "then")
_GOES_AFTER = {"soon": "as", "moment": "the", "should": ""}


def split_condition(whole: Clause) -> tuple[Clause | None, Clause]:
    """The condition, if there is one, and the rest."""
    tokens, end = whole.tokens, whole.span.stop
    start = next((n for n in whole.free if _begins_condition(whole, n)), None)
    if start is None:
        return None, whole
    stop = next((n for n in whole.free if n > start + 1 and tokens[n].text in _ENDS), None)
    before = whole.within(range(start - (tokens[start].text in ("soon", "moment"))))
    if before.says_something:
        return whole.within(range(start, stop or end)), before
    stop = stop or _start_of_result(whole.within(range(start + 1 + (tokens[start].text == "soon"), end)))
    rest = next((n for n in range(stop, end) if tokens[n].text not in _ENDS), None)
    return (whole.within(range(start, stop)), whole.within(range(rest, end))) if rest else (None, whole)


def _begins_condition(whole: Clause, n: int) -> bool:
    before, word = whole.tokens[n - 1].text if n else "", whole.tokens[n].text
    if word == "should" and whole.tokens[n + 1 :] and whole.tokens[n + 1].text in word_set("we"):
        return False
    fits = before == _GOES_AFTER[word] if word in _GOES_AFTER else before not in ("as", "at", "even")
    return word in word_set("conditions") and fits


def _start_of_result(rest: Clause) -> int:
    """With no comma: after the condition's place, or at the first troops that its verb cannot be about."""
    first, end = rest.span.start, rest.span.stop
    place = next((each for each in rest.places if each.start > first), None)
    for each in rest.troops:
        is_object = rest.word_before(each) in word_set("prepositions") or rest.tokens[
            each.start
        ].text in word_set("them")
        if first + 1 < each.start < (place.start if place else end) and each.end < end and not is_object:
            return each.start
    if place:
        return place.end
    articles = word_set("definites") | word_set("indefinites") | {"it"}
    return next((n for n in rest.span if n > first + 2 and rest.tokens[n].text in articles), end)


def with_place_of(condition: Clause, result: Clause) -> Clause:
    """A result with no place of its own has the condition's for "it" or "there"."""
    if result.places or not condition.places or not {"it", "there"} & set(result.words):
        return result
    it = next((n for n in result.free if n > result.span.start and result.tokens[n].text == "it"), None)
    if it is None or not all(each.plural or each.is_pronoun for each in condition.troops):
        return replace(result, elsewhere=tuple(condition.places))
    place = replace(condition.places[-1], start=it, end=it + 1, adjectives=range(0), is_pronoun=True)
    return replace(result, mentions=(*result.mentions, place))


def trigger_of(aimer: Aimer, condition: Clause, result: Clause) -> tuple[When | None, bool]:
    """What it waits for, and whether the player must point at its place. A "when" may only give a cause."""
    view, troops, words = aimer.view, aimer.troops, set(condition.words)
    whom = troops.whom(condition.troops[0], Wanted("enemy")) if condition.troops else None
    sides = troops.sides_of(whom) if whom else set(troops.sides("enemy"))
    side = min(sides) if len(sides) == 1 else None
    units = [each.unit for each in whom.known if each.unit] if whom else []
    goal = next((each.objective for each in condition.places if each.objective), None)
    if goal and words & word_set("holds"):
        return When(holds=goal, side=side), False
    if units and not condition.places and words & word_set("lost"):
        return When(lost=units[0].name), False
    if units and not condition.places and words & word_set("revealed"):
        return When(revealed=units[0].name), False
    types: set[str | None] = {each.type for each in units} or {whom.target.type if whom else None}
    when = When(side=side, type=types.pop() if len(types) == 1 else None)
    actor = next(filter(None, (troops.whom(each, Wanted("own")).at for each in result.troops)), None)
    for each in condition.places or (result.places if words & {"it", "there"} else ()):
        if place := place_of(view, each, actor or aimer.focus):
            return when.but(enters=place.feature or place.area), False
    if actor and words & word_set("near"):
        reach = condition.amounts.given.get("inches") or view.rules.distances.short
        return when.but(enters=circle(actor, min(reach, view.rules.distances.long))), False
    is_condition = condition.places or words & word_set("moves") or not words & {"when", "once"}
    return (when, True) if is_condition else (None, False)
