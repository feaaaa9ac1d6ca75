"""A part of a sentence, and how it reads without its names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from battlematrix.battle.view import View
from battlematrix.sentences.amounts import Amounts, find_amounts
from battlematrix.sentences.names import Mention
from battlematrix.sentences.ranking import TROOPS
from battlematrix.sentences.tokens import Token, word_set

_TROOP_NOUNS = {
    "leader": "the commander",
    "artillery": "the guns",
    "vehicle": "the tanks",
    "machine-gun": "the machine guns",
    "cavalry": "the cavalry",
    "aircraft": "the planes",
}
_PLACE_NOUNS = {"water": "river", "crops": "field", "high-wall": "wall"}
_DENIALS = (["no", "longer"], ["fail", "to"], ["unable", "to"])


@dataclass(frozen=True, eq=False)
class Clause:
    tokens: Sequence[Token]
    """The whole sentence's."""
    span: range
    mentions: tuple[Mention, ...]
    subject: Mention | None = None
    """Of an earlier clause, where this one has none of its own."""
    elsewhere: tuple[Mention, ...] = ()
    """The places in a condition, where this says only "it" or "there"."""

    @cached_property
    def troops(self) -> list[Mention]:
        return [*filter(None, [self.subject]), *(each for each in self.mentions if not each.is_place)]

    @cached_property
    def places(self) -> list[Mention]:
        return [each for each in self.mentions if each.is_place]

    @cached_property
    def free(self) -> list[int]:
        """The indexes of the tokens that are in no mention."""
        taken = {n for each in self.mentions for n in range(each.start, each.end) if n not in each.adjectives}
        return [n for n in self.span if n not in taken]

    @cached_property
    def words(self) -> list[str]:
        return [self.tokens[n].text for n in self.free if not self.tokens[n].is_mark]

    @property
    def says_something(self) -> bool:
        small = ("openers", "definites", "indefinites", "prepositions", "auxiliaries")
        return bool(set(self.words).difference(*map(word_set, small)))

    @property
    def describes_place(self) -> bool:
        """As in "the mill is haunted"."""
        begins_with_place = bool(self.places) and self.places[0].start == self.span.start
        return begins_with_place and not self.troops and self.words[:1] in (["is"], ["are"], ["was"])

    @cached_property
    def denials(self) -> list[int]:
        """The indexes of the words that say "not"."""
        pairs = [n for n in self.free if [each.key for each in self.tokens[n : n + 2]] in _DENIALS]
        singles = [n for n in self.free if self.tokens[n].text in word_set("negations")]
        helpers = [n - 1 for n in singles if n and self.tokens[n - 1].text in ("do", "does", "did", "will")]
        return [*singles, *helpers, *pairs, *(n + 1 for n in pairs)]

    @cached_property
    def amounts(self) -> Amounts:
        names = {
            n for each in self.mentions if each.named or each.is_place for n in range(each.start, each.end)
        }
        return find_amounts(self.tokens, names | set(range(len(self.tokens))).difference(self.span))

    def word_before(self, mention: Mention) -> str:
        return self.tokens[mention.start - 1].text if mention.start > self.span.start else ""

    def leads(self, mention: Mention) -> bool:
        """Whether it is the first of the troops, and no verb's or preposition's object."""
        if mention is not self.troops[0] or self.tokens[mention.start].text in word_set("them"):
            return False
        before = [
            self.tokens[n].text for n in range(self.span.start, mention.start) if n not in self.amounts.times
        ]
        is_share = before[-1:] == ["of"] and len(before) <= 3
        return not before or is_share or before[-1] in word_set("openers") or not before[-1].isalpha()

    def acts_on_place(self, mention: Mention) -> bool:
        """As in "the guns shell the farm", but not "the guns by the farm" or "the guns are hit in the farm"."""
        return any(
            each.start > mention.end + (self.word_before(each) in word_set("prepositions"))
            and self.word_before(each) not in word_set("at")
            for each in self.places
        )

    def within(self, span: range) -> "Clause":
        return Clause(self.tokens, span, tuple(each for each in self.mentions if each.start in span))

    def wordings(self, view: View, corrected: Callable[[str], str], affirmed: bool = False) -> list[str]:
        """With its troops as "the troops", and perhaps again by their sort. `affirmed` leaves out any "not"."""
        words = {n: corrected(self.tokens[n].text) + "'s" * self.tokens[n].owns for n in self.span}
        words |= dict.fromkeys((*self.amounts.times, *(self.denials if affirmed else ())), "")
        wordings = []
        for by_sort in (False, True):
            said = dict(words)
            for each in self.mentions:
                if (
                    noun := self._place_noun(view, each)
                    if each.is_place
                    else self._troop_noun(view, each, by_sort)
                ):
                    article, _, noun = noun.partition(" ")
                    said |= dict.fromkeys(range(each.start, each.end), "")
                    said[each.start] = " ".join(
                        (article, *(words[n] for n in each.adjectives if n in words), noun)
                    )
            subject = [self._troop_noun(view, self.subject, by_sort) or TROOPS] if self.subject else []
            wordings.append(
                " ".join(filter(None, (*subject, *said.values()))).replace(" ,", ",").strip(" .!,;")
            )
        return list(dict.fromkeys(wordings))

    def _place_noun(self, view: View, mention: Mention) -> str:
        """Nothing, if its own words say what it is."""
        if mention.sort and not mention.is_pronoun:
            return ""
        feature = view.field.feature(mention.features[0]) if mention.features else None
        kind = (
            (view.rules.terrain[feature.kind].look or feature.kind) if feature else mention.sort or "position"
        )
        return f"the {_PLACE_NOUNS.get(kind, kind)}"

    def _troop_noun(self, view: View, mention: Mention, by_sort: bool) -> str:
        if mention.side == "all" or (
            mention.is_pronoun
            and not (self.leads(mention) or (mention.is_owner and mention is self.troops[0]))
        ):
            return ""
        if mention.is_pronoun and (by_sort or self.tokens[mention.start].text.partition("'")[0] == "i"):
            return ""
        sorts = mention.named[0].sorts(view) if mention.named else {mention.sort}
        noun = next(
            (noun for sort, noun in _TROOP_NOUNS.items() if sort in sorts and by_sort != (sort == "leader")),
            TROOPS,
        )
        if (
            by_sort
            and not mention.named
            and mention.sort in ("leader", "infantry", "foot", "civilians", "anyone")
        ):
            noun = f"the {self.tokens[mention.end - 1].text}"
        if mention.article == "a" and "leader" not in sorts:
            is_more = self.tokens[mention.start].text in ("another", "more", "fresh", "extra")
            noun = noun.replace("the", "more" if is_more else "some", 1)
        return noun + ("'" if noun.endswith("s") else "'s") * (
            mention.is_owner and mention is not self.subject
        )


def split_clauses(whole: Clause) -> list[Clause]:
    """At "and", commas and the like. A clause with no subject, or only "they", takes the last one's."""
    tokens, clauses, subject = whole.tokens, [], None
    joints = [n for n in whole.free if tokens[n].text in word_set("joints") or tokens[n].text in ",;.:!"]
    for start, stop in zip(
        (whole.span.start, *(n + 1 for n in joints)), (*joints, whole.span.stop), strict=True
    ):
        clause = whole.within(range(start, stop))
        first, word = next(iter(clause.troops), None), tokens[start].text if start < stop else ""
        has_subject = (
            word in word_set("definites") | word_set("indefinites") | word_set("they")
            or start not in clause.free
        )
        if subject and first and word in word_set("they") and first.start == start:
            clause = replace(clause.within(range(first.end, stop)), subject=subject)
        elif subject and not has_subject:
            clause = replace(clause, subject=subject)
        subject = next((each for each in reversed(clause.troops) if not each.is_pronoun), subject or first)
        if clause.says_something:
            clauses.append(clause)
    return clauses
