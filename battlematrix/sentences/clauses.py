"""Splits a sentence into its condition and its clauses, and words each without its names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from battlematrix.battle.view import View
from battlematrix.sentences.amounts import Amounts, find_amounts
from battlematrix.sentences.mentions import Mention, sorts_of
from battlematrix.sentences.ranking import TROOPS
from battlematrix.sentences.tokens import Token, word_set

_SORTS = {
    "artillery": "the guns",
    "vehicle": "the tanks",
    "machine-gun": "the machine guns",
    "cavalry": "the cavalry",
    "aircraft": "the planes",
    "civilians": "the civilians",
}
_LEADER = "the commander"


@dataclass(frozen=True)
class Clause:
    tokens: Sequence[Token]
    """The whole sentence's."""
    span: range
    mentions: tuple[Mention, ...]
    subject: Mention | None = None
    """Of an earlier clause, where this one has none of its own."""

    @property
    def troops(self) -> list[Mention]:
        return [*filter(None, [self.subject]), *(each for each in self.mentions if not each.is_place)]

    @property
    def places(self) -> list[Mention]:
        return [each for each in self.mentions if each.is_place]

    @property
    def words(self) -> list[str]:
        """Those that are in no mention."""
        named = {n for each in self.mentions for n in range(each.start, each.end)}
        return [self.tokens[n].text for n in self.span if n not in named and not self.tokens[n].is_mark]

    @property
    def is_negative(self) -> bool:
        return any(self._denies(n) for n in self.span)

    def _denies(self, n: int) -> bool:
        pair = [each.key for each in self.tokens[n : n + 2]]
        return pair[0] in word_set("negations") or pair in (
            ["no", "longer"],
            ["fail", "to"],
            ["unable", "to"],
        )

    def word_before(self, mention: Mention) -> str:
        return self.tokens[mention.start - 1].text if mention.start > self.span.start else ""

    def leads(self, mention: Mention) -> bool:
        """Whether it is the first of the troops, and no verb's or preposition's object."""
        before = [self.tokens[n].text for n in range(self.span.start, mention.start)]
        is_first = mention == self.troops[0] and self.tokens[mention.start].text not in word_set("them")
        return mention == self.subject or (is_first and (not before or before[-1] in word_set("openers")))

    def within(self, span: range) -> "Clause":
        return Clause(self.tokens, span, tuple(each for each in self.mentions if each.start in span))

    def amounts(self) -> Amounts:
        named = {
            n for each in self.mentions if each.named or each.is_place for n in range(each.start, each.end)
        }
        return find_amounts(self.tokens, named | set(range(len(self.tokens))).difference(self.span))

    def wordings(self, view: View, corrected: Callable[[str], str], affirmed: bool = False) -> list[str]:
        """With its troops as "the troops", and perhaps again by their sort. `affirmed` leaves out any "not"."""
        words = {n: corrected(self.tokens[n].text) + "'s" * self.tokens[n].owns for n in self.span}
        for n in self.amounts().times:
            words[n] = ""
        for n in filter(self._denies, self.span if affirmed else ()):
            words |= dict.fromkeys(range(n, n + 1 + (self.tokens[n].key not in word_set("negations"))), "")
        wordings = []
        for by_sort in (False, True):
            for each in self.mentions:
                if stand_in := self._stand_in(view, each, by_sort):
                    words |= dict.fromkeys(range(each.start, each.end), "") | {each.start: stand_in}
            subject = [self._stand_in(view, self.subject, by_sort) or TROOPS] if self.subject else []
            text = " ".join(filter(None, (*subject, *words.values())))
            wordings.append(text.replace(" ,", ",").strip(" .!,;"))
        return list(dict.fromkeys(wordings))

    def _stand_in(self, view: View, mention: Mention, by_sort: bool) -> str:
        if mention.is_place:
            feature = view.field.feature(mention.features[0]) if mention.features else None
            kind = (view.rules.terrain[feature.kind].look or feature.kind) if feature else "position"
            return "" if mention.sort else f"the {'river' if kind == 'water' else kind.replace('-', ' ')}"
        if (
            mention.is_pronoun
            and not self.leads(mention)
            and not (mention.is_owner and mention == self.troops[0])
        ):
            return ""
        if mention.side == "all":
            return ""
        units = [each.unit for each in mention.named if each.unit]
        sorts = sorts_of(view, units[0]) if units else {mention.sort}
        sort = next((name for key, name in _SORTS.items() if by_sort and key in sorts), TROOPS)
        name = _LEADER if "leader" in sorts and (not by_sort or not units) else sort
        if by_sort and not units and mention.sort in ("leader", "infantry") and not mention.others:
            name = f"the {self.tokens[mention.end - 1].text}"
        return name + ("'" if name.endswith("s") else "'s") * (mention.is_owner and mention != self.subject)


def split_condition(whole: Clause) -> tuple[Clause | None, Clause]:
    """What follows an "if" or a "when", and the rest."""
    tokens, end = whole.tokens, whole.span.stop
    free = [n for n in whole.span if not any(each.start <= n < each.end for each in whole.mentions)]
    start = next((n for n in free if _begins_condition(tokens, n)), None)
    if start is None:
        return None, whole
    stop = next((n for n in free if n > start + 1 and tokens[n].text in (",", ";", ":", "then")), None)
    if len(whole.within(range(start)).words) > (2 if not whole.within(range(start)).troops else 0) and not (
        stop and start < 4
    ):
        first = start - (tokens[start].text in ("soon", "moment"))
        return whole.within(range(start, stop or end)), whole.within(range(first))
    if stop is None:
        stop = _start_of_result(whole.within(range(start + 1, end)))
    rest = stop + (stop < end and tokens[stop].text in (",", ";", ":", "then"))
    rest += rest < end and tokens[rest].text == "then"
    return (whole.within(range(start, stop)), whole.within(range(rest, end))) if rest < end else (None, whole)


def _begins_condition(tokens: Sequence[Token], n: int) -> bool:
    before, word = tokens[n - 1].text if n else "", tokens[n].text
    needs = {"soon": before == "as", "moment": before == "the", "should": not before}
    return word in word_set("conditions") and needs.get(word, before not in ("as", "at", "even"))


def _start_of_result(rest: Clause) -> int:
    """With no comma: the first troops or thing that the condition's own verb cannot be about."""
    tokens, first = (
        rest.tokens,
        rest.span.start + (rest.tokens[rest.span.start].text == "as" if rest.span else 0),
    )
    place = next((each for each in rest.places if each.start > first), None)
    for each in rest.troops:
        is_object = rest.word_before(each) in word_set("prepositions") or tokens[each.start].text in word_set(
            "them"
        )
        if (
            each.start > first + 1
            and each.end < rest.span.stop
            and not is_object
            and not (place and each.start > place.end)
        ):
            return each.start
    if place:
        return place.end
    return next(
        (n for n in rest.span if n > first + 2 and tokens[n].text in word_set("articles")), rest.span.stop
    )


def split_clauses(whole: Clause) -> list[Clause]:
    """At "and", commas and the like. A clause with no subject takes the last one's."""
    tokens = whole.tokens
    inside = {n for each in whole.mentions for n in range(each.start, each.end)}
    joints = [
        n
        for n in whole.span
        if n not in inside and (tokens[n].text in word_set("joints") or tokens[n].text in ",;.:!")
    ]
    clauses: list[Clause] = []
    subject = None
    for start, stop in zip(
        (whole.span.start, *(n + 1 for n in joints)), (*joints, whole.span.stop), strict=True
    ):
        clause = whole.within(range(start, stop))
        first = clause.troops[0] if clause.troops else None
        if (
            subject
            and first
            and first.is_pronoun
            and not first.is_owner
            and clause.leads(first)
            and tokens[first.start].text not in word_set("we")
        ):
            clause = replace(clause.within(range(first.end, stop)), subject=subject)
        elif (
            subject
            and clause.span
            and tokens[start].text not in word_set("articles")
            and not any(each.start == start for each in clause.mentions)
        ):
            clause = replace(clause, subject=subject)
        subject = next((each for each in clause.troops if not each.is_pronoun), subject or first)
        if set(clause.words) - word_set("openers") - word_set("articles") - word_set("prepositions"):
            clauses.append(clause)
    return clauses
