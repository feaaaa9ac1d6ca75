"""Words of a sentence that might name troops or places which a seat knows, misspelt or not."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, Protocol

from rapidfuzz import fuzz

from battlematrix.battle.arguing.library import troop_words
from battlematrix.battle.arguing.ready_made import features_of
from battlematrix.battle.pieces import Piece, Unit, troops_of
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.troop_words import Vocabulary
from battlematrix.progress import in_progress
from battlematrix.sentences.tokens import Token, tokens_of, word_set, word_table

_LONGEST_PHRASE = 3
_LIKE_A_NAME, _LIKE_A_NOUN, _LIKE_ANOTHER_WORD = 76, 84, 90
_PLAIN_NOUN, _PART_OF_A_NAME, _NOUN, _RARE_NOUN = 0.6, 0.5, 0.3, 0.2
"""How well each fits. A whole name, rightly spelt, is 1."""
READING = "Reading the sentence"


class Dictionary(Protocol):
    def is_common(self, word: str) -> bool:
        """Whether it is too common in arguments to stand alone for a name."""

    def is_english(self, word: str) -> bool:
        """Whether it is a word, and so no misspelling."""

    def corrected(self, word: str) -> str:
        """The common word that it is a misspelling of, or else itself."""


@dataclass(frozen=True, eq=False)
class Known:
    """Troops that the seat knows of, or a counter."""

    unit: Unit | None
    piece: Piece
    """What stands for them: the unit itself, or its counter."""
    on_table: bool = True

    def sorts(self, view: View) -> set[str]:
        """A leader on a horse is not "the cavalry"."""
        if (unit := self.unit) is None:
            return set()
        return {"leader"} if unit.leader else {*troop_words(view.rules, unit.type, unit.weapon), *unit.traits}


@dataclass(frozen=True, eq=False)
class Mention:
    start: int = 0
    end: int = 0
    """The index of its first word, and of the word after its last."""
    is_place: bool = False
    sort: str = ""
    """A meaning from the tables of `troops` or `places` in `assets/sentence-words.yaml`."""
    named: tuple[Known, ...] = ()
    features: tuple[str, ...] = ()
    objective: str = ""
    at: Point | None = None
    """The objective's place."""
    side: str = ""
    """An id, `own`, `enemy` or `all`."""
    article: str = ""
    """`the` or `a`, or a word like it."""
    adjectives: range = range(0)
    plural: bool = False
    is_pronoun: bool = False
    is_owner: bool = False
    """Of the next word, as in "their powder"."""
    others: tuple["Mention", ...] = ()
    """Troops that are joined to these by "and"."""


class Candidate(NamedTuple):
    fit: float
    mention: Mention


def known_troops(view: View) -> list[Known]:
    known = [Known(unit, piece) for piece in view.pieces for unit in troops_of(piece)]
    return known + [Known(unit, unit, False) for reserve in view.reserves for unit in reserve.units]


def _things(view: View) -> Iterator[tuple[str, Mention]]:
    yield from ((each.unit.name, Mention(named=(each,))) for each in known_troops(view) if each.unit)
    yield from ((each.name, Mention(named=(Known(None, each),))) for each in view.counters)
    for side in view.sides:
        yield from ((name, Mention(sort="army", side=side.id)) for name in (side.name, side.id))
    for key, feature in zip(view.field.feature_ids, view.field.features, strict=True):
        if feature.name and key not in view.field.changed_by.keys() - _scenario_ids(view):
            yield feature.name, Mention(is_place=True, features=(key,))
    yield from (
        (each.name, Mention(is_place=True, objective=each.name, at=each.at)) for each in view.objectives
    )


def _scenario_ids(view: View) -> set[str]:
    """Terrain that an argument drew is named after its sentence, which is no name."""
    return set(view.field.feature_ids) - {each.id for each in view.effects}


def proper_names(view: View, tokens: Sequence[Token], dictionary: Dictionary) -> Iterator[Candidate]:
    meant = [
        tokens_of(dictionary.corrected(each.text))[0] if each.text.isalpha() else each for each in tokens
    ]
    keys = [(new if new.ordinal else old).key for old, new in zip(tokens, meant, strict=True)]
    run_together = {
        "".join(keys[n:m]): (n, m) for n in range(len(keys)) for m in range(n + 1, len(keys) + 1)[:2]
    }
    sound = [each.number is not None or dictionary.is_english(each.text) for each in tokens]

    @cache
    def positions_of(word: str) -> dict[int, float]:
        """Where a word of a name is in the sentence, and how nearly."""
        return {n: like for n, key in enumerate(keys) if (like := _likeness(word, key, sound[n]))}

    for name, mention in in_progress(list(_things(view)), READING):
        words = [each.key for each in tokens_of(name) if not each.is_mark]
        words = [word for word in words if word not in word_set("fillers")] or words
        for start in sorted({n for word in words for n in positions_of(word)}):
            end, fit, is_whole = _run(words, start, tokens, positions_of)
            found = replace(mention, start=start, end=end)
            if is_whole or _stands_for_name(found, tokens, dictionary):
                yield Candidate(fit, found)
        # "Pompom" for "Pom-pom", and "farm house" for "Farmhouse".
        if span := run_together.get("".join(words)):
            yield Candidate(1, replace(mention, start=span[0], end=span[1]))


def _likeness(word: str, typed: str, is_sound: bool) -> float:
    if word == typed:
        return 1
    alike = word_table("name_words")
    if alike.get((word,), word) == alike.get((typed,), typed):
        return 0.95
    if len(word) > 3 and typed.removeprefix(word[:-1]) in word_set("peoples") and typed.startswith(word[:-1]):
        return 0.9
    if min(len(word), len(typed)) < 4:
        return 0
    if is_sound:
        return 0.9 * (fuzz.ratio(word, typed) >= _LIKE_ANOTHER_WORD)
    is_jumbled = word[0] == typed[0] and sorted(word) == sorted(typed)
    return min(fuzz.ratio(word, typed, score_cutoff=_LIKE_A_NAME) / 100 or 0.8 * is_jumbled, 0.9)


def _run(
    words: list[str], start: int, tokens: Sequence[Token], positions_of: Callable[[str], dict[int, float]]
) -> tuple[int, float, bool]:
    """Where the words of a name stop, how well they fit it, and whether they are all there."""
    left, likes, end, swaps = list(words), [], start, 0
    for n in range(start, len(tokens)):
        if word := next((each for each in left if n in positions_of(each)), None):
            likes.append(positions_of(word)[n])
            swaps += word != left[0]
            left.remove(word)
            end = n + 1
        elif tokens[n].text not in word_set("fillers") or n > end + 1:
            break
    # Parts of names fit equally, so that "the cuirassiers" is all of them.
    return end, min(likes) * (_PART_OF_A_NAME if left else 1 - 0.01 * swaps), not left


def _stands_for_name(mention: Mention, tokens: Sequence[Token], dictionary: Dictionary) -> bool:
    """Whether these words, which are only a part of a name, can be taken for it."""
    first, *rest = words = [
        each for each in tokens[mention.start : mention.end] if each.text not in word_set("fillers")
    ] or [tokens[mention.start]]
    before = tokens[mention.start - 1].text if mention.start else ""
    after = tokens[mention.end].key if mention.end < len(tokens) else ""
    is_noun = before in word_set("own") | word_set("enemy") or before == "the"
    meaning = word_table("places" if mention.is_place else "troops").get(tuple(each.key for each in words))
    if mention.named and mention.named[0].unit is None:
        return False
    if rest:
        return any(each.number is None or each.ordinal for each in words)
    if first.number is not None:
        return first.ordinal and is_noun and after not in word_set("times")
    if meaning:
        return first.key not in word_set("whole_arms")
    if dictionary.is_common(first.text):
        unit = mention.named[0].unit if mention.named else None
        is_title = unit is not None and (
            unit.leader or _keys(unit.name)[-1] == first.key or first.key != first.text
        )
        return is_noun and is_title and first.key not in word_set("gear")
    return len(first.text) > 2


def common_nouns(view: View, tokens: Sequence[Token], dictionary: Dictionary) -> Iterator[Candidate]:
    """Troop words and kinds of terrain, with those that the rules add."""
    rules = view.rules
    troops = {_keys(name): name for name in rules.troops} | word_table("troops")
    own_kinds = {_keys(name): name for name, kind in rules.terrain.items() if kind.look}
    places = word_table("places") | own_kinds
    for start, token in enumerate(tokens):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
            phrase = tuple(each.key for each in tokens[start:end])
            if (sort := troops.get(phrase)) and token.text != "horses":
                yield Candidate(_NOUN, Mention(start, end, sort=sort))
            elif kind := places.get(phrase):
                yield _terrain(
                    view, "village" if token.text in word_set("villages") else kind, phrase, start, end
                )
        if len(token.text) > 3 and not dictionary.is_common(token.text):
            is_odd = not dictionary.is_english(token.text)
            if sort := _army_list_sort(token.text) or (_misspelt(token.key, troops) if is_odd else ""):
                yield Candidate(_RARE_NOUN, Mention(start, start + 1, sort=sort))
            elif is_odd and (kind := _misspelt(token.key, places)):
                yield _terrain(view, kind, (), start, start + 1)._replace(fit=_RARE_NOUN)
            elif start == 1 and tokens[0].text == "the" and token.text.endswith(("s", "ish")):
                yield Candidate(_RARE_NOUN / 2, Mention(start, start + 1, sort="anyone"))


def _terrain(view: View, kind: str, phrase: tuple[str, ...], start: int, end: int) -> Candidate:
    """ "The bridge" is any bridge, whatever its name, but "the barn" is a building with that in its name if any is."""
    kinds = {"village": ("building",), "wall": ("wall", "high-wall")}.get(kind, (kind,))
    found, is_plain = features_of(view, kinds), phrase in (_keys(kind), ("river",))
    # A yard may be of the kind `road`, and a tomb a `building`, but neither is "the road" or "the barn".
    nouns = {keys[-1] for keys, meaning in word_table("places").items() if meaning == kind and is_plain}
    typical = [key for key, each in found.items() if not each.name or not nouns.isdisjoint(_keys(each.name))]
    features = tuple(typical if typical and kind in ("road", "building") else found)
    return Candidate(
        _PLAIN_NOUN if is_plain and features else _NOUN, Mention(start, end, True, kind, features=features)
    )


def _keys(name: str) -> tuple[str, ...]:
    return tuple(each.key for each in tokens_of(name))


def _misspelt(key: str, table: Mapping[tuple[str, ...], str]) -> str:
    like, meaning = max((fuzz.ratio(key, "".join(phrase)), meaning) for phrase, meaning in table.items())
    return meaning if like >= _LIKE_A_NOUN else ""


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary()


def _army_list_sort(word: str) -> str:
    """What an army list would mean by it, unless it is only a weapon."""
    for term in _vocabulary().read(word).terms:
        if term.weapon == "machine-gun":
            return term.weapon
        if (
            term.type
            and term.rank > 2
            and not term.doubt
            and (not term.weapon or word.endswith(("men", "ers")))
        ):
            return "foot" if term.type == "infantry" else term.type
    return ""
