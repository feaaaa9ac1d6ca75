"""Finds the troops and places that a sentence speaks of, among those that a seat knows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from battlematrix.battle.arguing.library import troop_words
from battlematrix.battle.arguing.ready_made import features_of
from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.troop_words import Vocabulary
from battlematrix.sentences.tokens import Token, tokens_of, word_set, word_table

_LONGEST_PHRASE = 3
_LIKENESS, _LIKENESS_OF_WORDS = 76, 84
_FILLERS = ("the", "of", "de", "du", "la", "le", "les", ".")
_TIMES = ("turn", "round", "move", "volley", "time", "shot", "wave")


Test = Callable[[str], bool]


class Known(NamedTuple):
    """Troops that the seat knows of, or a counter. `piece` is what stands for them, unless they are off the table."""

    unit: Unit | None
    piece: Piece | None

    @property
    def shown(self) -> Piece:
        shown = self.piece or self.unit
        assert shown
        return shown


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    """The place of its first word in the sentence, and of the word after its last."""
    is_place: bool = False
    sort: str = ""
    """A meaning from the tables of `troops` or `places`."""
    named: tuple[Known, ...] = ()
    features: tuple[str, ...] = ()
    objective: str = ""
    at: Point | None = None
    """The objective's place."""
    side: str = ""
    """An id, `own`, `enemy` or `all`."""
    plural: bool = False
    is_pronoun: bool = False
    is_owner: bool = False
    """Of the next word, as in "their powder"."""
    others: tuple["Mention", ...] = ()
    """Troops that are joined to these by "and"."""


def known_troops(view: View) -> list[Known]:
    known = [Known(unit, piece) for piece in view.pieces for unit in troops_of(piece)]
    return known + [Known(unit, None) for reserve in view.reserves for unit in reserve.units]


def sorts_of(view: View, unit: Unit) -> set[str]:
    """A leader on a horse is not "the cavalry"."""
    return {"leader"} if unit.leader else {*troop_words(view.rules, unit.type, unit.weapon), *unit.traits}


def find_mentions(view: View, tokens: Sequence[Token], is_word: Test, is_english: Test) -> list[Mention]:
    """A word that `is_word` is too common to stand for a name, and one that `is_english` is no misspelling."""
    found: dict[tuple[int, int], list[tuple[float, Mention]]] = {}
    for fit, mention in (
        *_names(view, tokens, is_word, is_english),
        *_common_nouns(view, tokens, is_word, is_english),
    ):
        found.setdefault((mention.start, mention.end), []).append((fit, mention))
    taken: list[Mention] = []
    for start, end in sorted(
        found, key=lambda span: (span[0] - span[1], -max(fit for fit, _ in found[span]))
    ):
        if all(end <= other.start or other.end <= start for other in taken):
            taken.append(_merged(found[start, end], tokens))
    taken = _with_owners(_joined_up(sorted(taken, key=lambda each: each.start), tokens), tokens)
    return _listed(sorted((*taken, *_pronouns(tokens, taken)), key=lambda each: each.start), tokens)


def _merged(rivals: list[tuple[float, Mention]], tokens: Sequence[Token]) -> Mention:
    """The best readings of the same words, as one mention of several things."""
    top = max(fit for fit, _ in rivals)
    first = next(each for fit, each in rivals if fit == top)
    alike = [(fit, each) for fit, each in rivals if each.is_place == first.is_place]
    best = [each for fit, each in alike if fit == top]
    last = tokens[first.end - 1]
    goal = next((each for each in best if each.objective), first)
    return replace(
        first,
        sort=next((each.sort for _, each in alike if each.sort), ""),
        named=tuple(known for each in best for known in each.named),
        features=tuple(dict.fromkeys(key for each in best for key in each.features)),
        objective=goal.objective,
        at=goal.at,
        plural=last.number is None and (last.key != last.text or last.text in _PLURALS),
    )


_PLURALS = (
    "infantry",
    "cavalry",
    "cav",
    "artillery",
    "arty",
    "armour",
    "armor",
    "horse",
    "militia",
    "cannon",
)


def _names(
    view: View, tokens: Sequence[Token], is_word: Test, is_english: Test
) -> Iterator[tuple[float, Mention]]:
    things = [(each.unit.name, Mention(0, 0, named=(each,))) for each in known_troops(view) if each.unit]
    things += [(each.name, Mention(0, 0, named=(Known(None, each),))) for each in view.counters]
    things += [(each.name, Mention(0, 0, sort="army", side=each.id)) for each in view.sides]
    things += [(each.id, Mention(0, 0, sort="army", side=each.id)) for each in view.sides]
    features = zip(view.field.feature_ids, view.field.features, strict=True)
    things += [(each.name, Mention(0, 0, True, features=(key,))) for key, each in features if each.name]
    things += [(each.name, Mention(0, 0, True, objective=each.name, at=each.at)) for each in view.objectives]
    keys = [_name_key(token) for token in tokens]
    ordinary = [token.number is not None or is_word(token.text) for token in tokens]

    sound = [token.number is not None or is_english(token.text) for token in tokens]

    @cache
    def places_of(word: str) -> dict[int, float]:
        """Where a word of a name is in the sentence, and how nearly."""
        likes = {n: _likeness(word, key, tokens[n].key, sound[n]) for n, key in enumerate(keys)}
        return {n: like for n, like in likes.items() if like}

    for name, mention in things:
        words = [_name_key(each) for each in tokens_of(name) if not each.is_mark]
        words = [word for word in words if word not in _FILLERS] or words
        for start in sorted({n for word in words for n in places_of(word)}):
            end, fit, whole = _run(words, start, tokens, places_of)
            if whole or _is_enough(mention, tokens, range(start, end), ordinary):
                yield fit, replace(mention, start=start, end=end)
        # "Pompom" for "Pom-pom", and "farm house" for "Farmhouse".
        for start, length in (
            (n, length) for n in range(len(keys)) for length in (1, 2) if length != len(words)
        ):
            if "".join(keys[start : start + length]) == "".join(words) and start + length <= len(keys):
                yield 1, replace(mention, start=start, end=start + length)


def _name_key(token: Token) -> str:
    return word_table("name_words").get((token.key,), token.key)


def _likeness(word: str, key: str, typed: str, ordinary: bool) -> float:
    if word == key:
        return 1
    if ordinary or min(len(word), len(typed)) < 4:
        return 0
    like = fuzz.ratio(word, typed, score_cutoff=_LIKENESS) / 100
    return like or 0.8 * (sorted(word) == sorted(typed) and word[0] == typed[0])


def _run(
    words: list[str], start: int, tokens: Sequence[Token], places_of: Callable[[str], dict[int, float]]
) -> tuple[int, float, bool]:
    """Where the words of a name stop, how well they fit it, and whether they are all there."""
    left, fit, end = list(words), 0.0, start
    for n in range(start, len(tokens)):
        if word := next((each for each in left if n in places_of(each)), None):
            fit += places_of(word)[n] - 0.01 * (word != left[0])
            left.remove(word)
            end = n + 1
        elif tokens[n].text not in _FILLERS or n > end + 1:
            break
    # Parts of names fit equally, so that "the cuirassiers" is all of them.
    return end, (0.5 * round(fit / (len(words) - len(left)), 1) if left else fit / len(words)), not left


def _is_enough(mention: Mention, tokens: Sequence[Token], span: range, ordinary: list[bool]) -> bool:
    """Whether a part of a name can be taken for it."""
    words = [tokens[n] for n in span if tokens[n].text not in _FILLERS]
    before = tokens[span.start - 1].text if span.start else ""
    after = tokens[span.stop].key if span.stop < len(tokens) else ""
    meaning = word_table("places" if mention.is_place else "troops").get((words[-1].key,))
    if mention.named and mention.named[0].unit is None:
        return False
    if len(words) > 1:
        return any(each.number is None for each in words) or words[-1].ordinal
    if words[0].number is not None:
        return (
            words[0].ordinal
            and before in {"the", *word_set("own"), *word_set("enemy")}
            and after not in _TIMES
        )
    if meaning:
        return mention.is_place or (meaning != "army" and words[0].key not in _TOO_WIDE)
    is_noun = before in {"the", *word_set("own"), *word_set("enemy")} and words[0].key != words[0].text
    return len(words[0].text) > 2 and (not ordinary[span.start] or (is_noun and not mention.is_place))


_TOO_WIDE = ("gun", "tank", "cavalry", "infantry", "horse", "artillery", "men", "soldier", "troop", "unit")


def _common_nouns(
    view: View, tokens: Sequence[Token], is_word: Test, is_english: Test
) -> Iterator[tuple[float, Mention]]:
    """Troop words and kinds of terrain, with those that the rules add."""
    troops = {_keys(name): name for name in view.rules.troops} | word_table("troops")
    places = {_keys(name): name for name, kind in view.rules.terrain.items() if kind.look} | word_table(
        "places"
    )
    for start, token in enumerate(tokens):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
            phrase = tuple(each.key for each in tokens[start:end])
            if sort := troops.get(phrase):
                yield 0.3, Mention(start, end, sort=sort)
            elif kind := places.get(phrase):
                is_village = kind == "village" and (phrase[0] not in _HOUSES or token.key != token.text)
                kind = kind if is_village or kind != "village" else "building"
                kinds = {"village": ("building",), "wall": ("wall", "high-wall")}.get(kind, (kind,))
                features = tuple(features_of(view, kinds))
                # "The bridge" is any bridge, whatever their names, but "the barn" is not any building.
                is_plain = phrase[0] in (kind, *(view.rules.terrain), "village", "river", "wood")
                yield (
                    0.6 if is_plain and features else 0.3,
                    Mention(start, end, True, kind, features=features),
                )
        if not is_word(token.text) and len(token.text) > 3:
            if sort := _army_list_sort(token.text) or (
                "" if is_english(token.text) else _misspelt(token.key, troops)
            ):
                yield 0.2, Mention(start, start + 1, sort=sort)
            elif not is_english(token.text) and (kind := _misspelt(token.key, places)):
                features = tuple(features_of(view, ("building" if kind == "village" else kind,)))
                yield 0.2, Mention(start, start + 1, True, kind, features=features)


_HOUSES = ("house", "building", "hut", "cottage")


def _keys(name: str) -> tuple[str, ...]:
    return tuple(each.key for each in tokens_of(name))


def _misspelt(key: str, table: dict[tuple[str, ...], str]) -> str:
    likes = {
        meaning: like
        for phrase, meaning in table.items()
        if (like := fuzz.ratio(key, "".join(phrase))) >= _LIKENESS_OF_WORDS
    }
    return max(likes, key=likes.__getitem__, default="")


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary()


def _army_list_sort(word: str) -> str:
    terms = [term for term in _vocabulary().read(word).terms if term.type and not term.doubt]
    troops = [
        term
        for term in terms
        if not term.weapon or term.weapon == "machine-gun" or word.endswith(("men", "ers"))
    ]
    return next(("machine-gun" if term.weapon == "machine-gun" else term.type for term in troops), "")


def _joined_up(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """ "German tanks", "Sherman crews" and "the Maxim gun" are each one mention."""
    joined: list[Mention] = []
    for each in mentions:
        last = joined[-1] if joined and joined[-1].end == each.start else None
        if last and last.is_place and each.is_place and not last.sort:
            joined[-1] = replace(last, end=each.end)
        elif not last or last.is_place or each.is_place:
            joined.append(each)
        elif last.sort == "army":
            joined[-1] = replace(each, start=last.start, side=each.side or last.side)
        elif last.named and each.sort == "leader" and not each.named:
            joined.append(replace(each, is_pronoun=True, sort="anyone"))
        elif each.named and not last.named:
            joined[-1] = replace(each, start=last.start, side=last.side)
        elif each.named and each.sort not in ("anyone", last.sort) and not set(each.named) & set(last.named):
            joined.append(each)
        else:
            joined[-1] = replace(last, end=each.end, plural=last.plural or each.plural)
    return [each for each in joined if not each.is_pronoun]


def _with_owners(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """Takes in the words before each: "the", and "my" or "their", even across an adjective or two."""
    owned: list[Mention] = []
    for each in mentions:
        start, side, floor = each.start, each.side, owned[-1].end if owned else 0
        for n in range(each.start - 1, max(each.start - 4, floor - 1), -1):
            word = tokens[n].text
            if whose := next((name for name in ("own", "enemy") if word in word_set(name)), ""):
                start, side = n, side or whose
            elif word in word_set("articles"):
                start = (
                    n
                    if start == n + 1 or (n == each.start - 2 and not each.is_place and word == "the")
                    else start
                )
            elif (
                start < each.start
                or tokens[n].is_mark
                or word in word_set("prepositions") | word_set("joints")
                or (n < each.start - 1 and tokens[n].key != word)
            ):
                break
        said = {token.text for token in tokens[start : each.end]}
        sort = "army" if each.sort == "anyone" and not each.named and said & {"all", "every"} else each.sort
        side = "all" if "both" in said and sort == "army" else side
        owned.append(replace(each, start=start, side=side, sort=sort, is_owner=tokens[each.end - 1].owns))
    return [each for each in owned if each.sort != "army" or each.side]


def _pronouns(tokens: Sequence[Token], mentions: list[Mention]) -> Iterator[Mention]:
    covered = {n for each in mentions for n in range(each.start, each.end)}
    for n, token in enumerate(tokens):
        word, before = token.text, tokens[n - 1].text if n else ""
        if n in covered:
            continue
        if token.key in ("enemy", "foe", "opponent"):
            yield Mention(n - (before == "the"), n + 1, sort="army", side="enemy", is_owner=token.owns)
        elif word in word_set("everyone"):
            yield Mention(n, n + 1, sort="army", side="all", is_pronoun=True, is_owner=token.owns)
        elif word in word_set("own") | word_set("enemy") and word != "mine":
            side = "own" if word in word_set("own") else "enemy"
            yield Mention(n, n + 1, sort="anyone", side=side, is_pronoun=True, is_owner=True)
        elif word in word_set("we") | word_set("they") | word_set("them") and word != "it":
            side = "own" if word in word_set("we") or word == "us" else "enemy"
            yield Mention(n, n + 1, sort="anyone", side=side, is_pronoun=True)


def _listed(mentions: list[Mention], tokens: Sequence[Token]) -> list[Mention]:
    """ "The Marines and the Camel Corps" at the head of a sentence, or at its end, are one mention."""
    listed: list[Mention] = []
    for each in mentions:
        last = listed[-1] if listed else None
        if (
            last
            and not (last.is_place or last.is_pronoun or each.is_place or each.is_pronoun or each.is_owner)
            and [token.text for token in tokens[last.end : each.start]] in (["and"], [","])
            and ((len(listed) == 1 and last.start < 2) or each.end >= len(tokens) - 1)
        ):
            listed[-1] = replace(last, end=each.end, others=(*last.others, each))
        else:
            listed.append(each)
    return listed
