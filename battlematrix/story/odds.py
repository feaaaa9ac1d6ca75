"""What an argument needs, whom it rolls against, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from battlematrix.arguments.contests import Odds, Resolver, contest_odds
from battlematrix.arguments.strength_ladder import FACES, chance_of
from battlematrix.content.story_rules import CARDS_EACH, StoryRules
from battlematrix.errors import Refused
from battlematrix.story.matrix import Argument, Matrix

LONG_SHOT = 6
"""How many dice in a row overturn a certain or an impossible argument."""

ALL_RIVALS = ("final", "speed-up", "victory", "defeat", "conflict")
"""The hearings in which only one argument can come true."""

_REASONS = 3
_MANNERS = {"yes-and": 1, "no-actually": -1}


@dataclass(frozen=True)
class WinningFaces:
    """The faces of the die on which an argument succeeds, and the modifiers that made them so."""

    faces: tuple[int, ...]
    """Those that win."""
    why: tuple[str, ...] = ()
    long_shot: int = 0
    """The face that overturns it by coming up six times running."""

    @property
    def chance(self) -> Fraction:
        plain, upset = chance_of(FACES + 1 - len(self.faces)), Fraction(1, FACES**LONG_SHOT)
        return abs(plain - upset) if self.long_shot else plain

    def __str__(self) -> str:
        if self.long_shot:
            return "not six 1s" if self.faces else "six 6s"
        return "–".join(dict.fromkeys(map(str, (*self.faces[:1], *self.faces[-1:])))) or "no face"


class DieWanted(Refused):
    """The real dice given so far do not settle it."""

    def __init__(self, argument: Argument, weight: WinningFaces) -> None:
        super().__init__("Another die is needed.")
        self.argument, self.weight = argument, weight


def usual_rating(matrix: Matrix, argument: Argument) -> str:
    """The rating that an argument has unless its referee gives another."""
    rules = matrix.rules
    usual = rules.usual if rules.always_usual else rules.usual_for.get(argument.said.kind, rules.usual)
    return usual if usual in ratings_for(matrix, argument) else rules.disliked


def ratings_for(matrix: Matrix, argument: Argument) -> list[str]:
    """The ratings that an argument may be given."""
    rules = matrix.rules
    best = rules.ladder[rules.disliked] if argument.concerns and argument.called("object") else 1
    return [rating for rating, need in rules.ladder.items() if need >= best]


def winning_faces(matrix: Matrix, argument: Argument) -> WinningFaces:
    rules = matrix.rules
    if rules.rating == "ladder":
        return faces_for_rating(rules, argument.rating or usual_rating(matrix, argument))
    if rules.rating == "votes":
        votes = 1 + len(argument.called("vote"))
        return WinningFaces(tuple(range(1, min(votes, FACES) + 1)), (f"{votes} vote{'s' * (votes > 1)}",))
    steps = _modifiers(rules, argument)
    faces = min(max(rules.faces + sum(steps.values()), 0), FACES)
    why = tuple(f"{step:+} {name}".replace("-", "−", 1) for name, step in steps.items() if step)
    return WinningFaces(tuple(range(1, faces + 1)), why)


def faces_for_rating(rules: StoryRules, rating: str) -> WinningFaces:
    need = rules.ladder[rating]
    long_shot = {1: 1, FACES + 1: FACES}.get(need, 0) if rules.long_shots else 0
    return WinningFaces(tuple(range(need, FACES + 1)), long_shot=long_shot)


def _modifiers(rules: StoryRules, argument: Argument) -> dict[str, int]:
    said = argument.said
    reasons = _REASONS if len(said.cards) == CARDS_EACH else len(said.reasons) + len(said.cites)
    return {
        said.manner.replace("-", ", "): _MANNERS.get(said.manner, 0) * rules.manner_modifiers,
        "short of reasons": min(reasons - _REASONS, 0) * rules.count_reasons,
        "weak": -bool(argument.called("weak")),
        "strong": int(bool(argument.called("strong")) and not argument.called("object")),
    }


def contests_of(matrix: Matrix) -> list[tuple[Resolver, list[Argument]]]:
    """The floor in groups of rivals, in the order of rolling. An argument with no rival is a group of one."""
    stage = matrix.stage
    groups: dict[int, list[Argument]] = {}
    for argument in matrix.floor:
        if not argument.thrown_out:
            groups.setdefault(argument.group, []).append(argument)
    if stage.hearing == "conflict":
        return [("conflict", sorted(g, key=lambda each: stage.order.index(each.by))) for g in groups.values()]
    return [(_resolver(matrix, group), group) for group in groups.values()]


def _resolver(matrix: Matrix, group: list[Argument]) -> Resolver:
    if matrix.stage.hearing in ALL_RIVALS or group[0].said.claim:
        return "restart"
    if len(group) == 1:
        return "lapse"
    return matrix.rules.rivals if matrix.stage.ending is None else "restart"


def odds_of(matrix: Matrix, resolver: Resolver, group: list[Argument]) -> Odds:
    """Each rival's chance of winning. For a conflict, it supposes that nobody changes their argument."""
    chances = tuple(winning_faces(matrix, argument).chance for argument in group)
    return _odds(chances, resolver, with_tokens(matrix, group))


def with_tokens(matrix: Matrix, group: list[Argument]) -> tuple[int, ...]:
    """The places in the group of those whose makers hold a failure token."""
    return tuple(place for place, argument in enumerate(group) if argument.by in matrix.tokens)


_odds = lru_cache(maxsize=512)(contest_odds)


def chance_words(chance: Fraction) -> str:
    """The percentage, and the fraction where it is short enough to read."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    rounded = round(100 * float(chance))
    percent = {0: "under 1%", 100: "over 99%"}.get(rounded, f"{rounded}%")
    return f"{percent} ({chance})" if chance.denominator < 1000 else percent
