"""Finds the troops and places that a sentence speaks of, with the words that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlematrix.battle.view import View
from battlematrix.sentences.names import Candidate, Dictionary, Mention, common_nouns, proper_names
from battlematrix.sentences.tokens import Token, word_set

_MOST_ADJECTIVES = 2


def find_mentions(view: View, tokens: Sequence[Token], dictionary: Dictionary) -> list[Mention]:
    """In order. Where candidates overlap, the longest wins, and then the best fit."""
    rivals: dict[tuple[int, int], list[Candidate]] = {}
    for each in (*proper_names(view, tokens, dictionary), *common_nouns(view, tokens, dictionary)):
        rivals.setdefault((each.mention.start, each.mention.end), []).append(each)
    taken: list[Mention] = []
    for start, end in sorted(rivals, key=lambda span: (span[0] - span[1], -max(c.fit for c in rivals[span]))):
        if all(end <= other.start or other.end <= start for other in taken):
            taken.append(_merged(rivals[start, end], tokens[end - 1]))
    taken = _joined(_with_determiners(sorted(taken, key=_start), tokens), tokens)
    return _listed(sorted((*taken, *_pronouns(tokens, taken)), key=_start), tokens)


def _start(mention: Mention) -> int:
    return mention.start


def _merged(rivals: list[Candidate], last: Token) -> Mention:
    """The best readings of the same words, as one mention of several things."""
    top, first = max(rivals, key=lambda each: each.fit)
    best = [each for fit, each in rivals if fit == top and each.is_place == first.is_place]
    sorts = (each.sort for _, each in rivals if each.is_place == first.is_place and each.sort != "army")
    goal = next((each for each in best if each.objective), first)
    return replace(
        first,
        sort=first.sort or next(filter(None, sorts), ""),
        named=tuple(dict.fromkeys(known for each in best for known in each.named)),
        features=tuple(dict.fromkeys(key for each in best for key in each.features)),
        objective=goal.objective,
        at=goal.at,
        plural=last.number is None and (last.key != last.text or last.text in word_set("plurals")),
        is_owner=last.owns,
    )


def _with_determiners(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """Takes in "the", "my" or "another" before each, even across an adjective or two."""
    stops = word_set("prepositions") | word_set("joints") | word_set("auxiliaries")
    found: list[Mention] = []
    for each in mentions:
        floor = max(found[-1].end if found else 0, each.start - _MOST_ADJECTIVES - 1)
        if [token.key for token in tokens[max(each.start - 2, 0) : each.start]] == [
            "stand",
            "of",
        ] and not each.named:
            each = replace(each, article="a")
        for n in reversed(range(floor, each.start)):
            word = tokens[n].text
            side = next((name for name in ("own", "enemy") if word in word_set(name)), "")
            is_new = word in word_set("indefinites")
            if side or is_new or word in word_set("definites"):
                before = tokens[n - 1].text if n > floor else ""
                is_all = (
                    each.sort == "anyone"
                    and not each.named
                    and not {word, before}.isdisjoint(("all", "every"))
                )
                each = replace(
                    each,
                    start=n - (before in ("the", "all")),
                    adjectives=range(n + 1, each.start),
                    side="all" if word == "both" and each.sort == "army" else each.side or side,
                    sort="army" if is_all else each.sort,
                    article="a" if is_new else "the",
                )
                break
            if word in stops or tokens[n].is_mark or tokens[n].key != word or word in word_set("they"):
                break
        found.append(each)
    return found


def _joined(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """Makes one mention of "German tanks", "Sherman crews", or "the men of the 3rd"."""
    joined: list[Mention] = []
    for each in mentions:
        last = joined[-1] if joined else None
        between = [token.text for token in tokens[last.end : each.start]] if last else []
        if last is None or last.is_place != each.is_place or between not in ([], ["of"], ["in"], ["from"]):
            joined.append(each)
        elif each.is_place:
            joined[-1:] = [last, each] if between or each.article else [replace(last, end=each.end)]
        elif last.sort == "army" and not between and not each.article:
            joined[-1] = replace(each, start=last.start, side=last.side, article="the")
        elif not last.named and (
            last.sort != "leader" if between else not each.article and not last.is_owner
        ):
            whose = last.side or each.side
            joined[-1] = replace(last if each.sort == "anyone" and not each.named else each, start=last.start)
            joined[-1] = replace(joined[-1], end=each.end, side=whose, article=last.article or each.article)
        elif not between and not each.article and each.sort == "leader" and last.named and not each.named:
            joined[-1] = replace(last, is_owner=True)
        elif not between and not each.article and each.sort and (not each.named or each.sort == "anyone"):
            joined[-1] = last if last.is_owner else replace(last, end=each.end, is_owner=each.is_owner)
        else:
            joined.append(each)
    # With no article, a later troop word only describes: "they are raw conscripts".
    return [
        each
        for n, each in enumerate(joined)
        if (each.side if each.sort == "army" else not _describes(each, joined[:n], tokens))
    ]


def _describes(mention: Mention, earlier: list[Mention], tokens: Sequence[Token]) -> bool:
    if mention.is_place or mention.article == "the" or (mention.named and not mention.sort):
        return False
    before = {token.text for token in tokens[max(mention.start - 3, 0) : mention.start]}
    return any(not each.is_place for each in earlier) and not before.isdisjoint(
        ("are", "is", "like", "have", "has")
    )


def _pronouns(tokens: Sequence[Token], mentions: list[Mention]) -> Iterator[Mention]:
    covered = {n for each in mentions for n in range(each.start, each.end)}
    for n, token in enumerate(tokens):
        word, before = token.text, tokens[n - 1].text if n else ""
        pronoun = Mention(n, n + 1, sort="anyone", is_pronoun=True)
        if n in covered:
            continue
        if token.key in word_set("foes"):
            start = n - (before in ("the", "my", "our") and n - 1 not in covered)
            yield Mention(start, n + 1, sort="army", side="enemy", is_owner=token.owns)
        elif word in word_set("everyone"):
            yield replace(pronoun, sort="army", side="all")
        elif word in word_set("own") | word_set("enemy"):
            if n + 1 < len(tokens) and tokens[n + 1].key not in word_set("foes"):
                yield replace(pronoun, side="own" if word in word_set("own") else "enemy", is_owner=True)
        elif word in word_set("we") or word == "us":
            yield replace(pronoun, side="own")
        elif word in word_set("they") | word_set("them") and word != "it":
            yield pronoun


def _listed(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """Makes one mention of "the Marines and the Camel Corps", at the head of a sentence or at its end."""
    listed: list[Mention] = []
    for each in mentions:
        last = listed[-1] if listed else None
        if (
            last
            and not (last.is_place or last.is_pronoun or each.is_place or each.is_pronoun or each.is_owner)
            and [token.text for token in tokens[last.end : each.start]] in (["and"], [","])
            and (last.start < 2 or each.end >= len(tokens) - tokens[-1].is_mark)
        ):
            listed[-1] = replace(last, end=each.end, others=(*last.others, each))
        else:
            listed.append(each)
    return listed
