"""The pack, and what cards do for an argument."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import Literal

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.content.base_model import Model
from battlematrix.content.ruleset import Ruleset
from battlematrix.errors import Refused

JOKER = "*"
"""No ruleset can give a card this key."""

Role = Literal["action", "result", "reason"]

_ROLES: dict[Role, int] = {"action": 1, "result": 1, "reason": 3}


class Played(Model):
    card: str
    role: Role = "reason"


def whole_pack(rules: Ruleset) -> list[str]:
    return [card for card, kind in rules.cards.items() for _ in range(kind.copies * rules.packs)]


def shuffled(cards: Sequence[str], lots: Sequence[int]) -> list[str]:
    """Top card first, in the order of one lot for each."""
    return [card for _, card in sorted(zip(lots, cards, strict=True))]


def with_joker(pack: Sequence[str], lot: int) -> list[str]:
    """The pack with the Joker put somewhere in its lower half."""
    half = (len(pack) + 1) // 2
    place = half + lot % (len(pack) - half + 1)
    return [*pack[:place], JOKER, *pack[place:]]


def points_of(rules: Ruleset, cards: Iterable[str]) -> int:
    return sum(rules.cards[card].points for card in cards)


def suiting(rules: Ruleset, cards: Iterable[str], themes: Collection[str | None]) -> int:
    """How many of the cards suit a claim of these kinds, and so add a further point."""
    return sum(set(themes) <= set(rules.cards[card].suits) for card in cards) if rules.cards_suit else 0


def most_points(rules: Ruleset) -> int:
    """The most points that the cards of one argument can be worth."""
    kinds = (rules.cards[card] for card in whole_pack(rules))
    best = sorted((kind.points + (rules.cards_suit and bool(kind.suits)) for kind in kinds), reverse=True)
    return sum(best[: min(rules.max_cards, rules.hand)]) if rules.uses_cards else 0


def need_with_cards(rules: Ruleset, bonus: int) -> int:
    """What one die needs, given the cards' points and any other modifiers."""
    return min(max(rules.card_need - bonus, 2 if rules.natural_one_fails else 1), FACES + 1)


def a_six_is_enough(rules: Ruleset) -> bool:
    """For a save, or an event that is weak or better: the steeper penalties leave them a chance with no cards."""
    return (rules.size_counts_twice or rules.save_penalty > 0) and rules.card_need < FACES


def without(hand: Sequence[str], cards: Iterable[str]) -> tuple[str, ...]:
    left = list(hand)
    for card in cards:
        if card not in left:
            raise Refused("You do not hold that card.")
        left.remove(card)
    return tuple(left)


def check_play(rules: Ruleset, hand: Sequence[str], played: Sequence[Played]) -> None:
    without(hand, (each.card for each in played))
    if len(played) > rules.max_cards:
        raise Refused(f"An argument may use at most {rules.max_cards} of your cards.")
    if any(used > _ROLES[role] for role, used in Counter(each.role for each in played).items()):
        raise Refused("An argument has one action, one result and up to three reasons.")


def free_role(taken: Iterable[Role]) -> Role:
    used = Counter(taken)
    return next((role for role, most in _ROLES.items() if used[role] < most), "reason")


def shortest_life(rules: Ruleset, players: int) -> int:
    """The round in which the pack runs out, if every player changes every card every round."""
    size, each_round = len(whole_pack(rules)), players * rules.hand
    later = players if rules.one_card_a_round else each_round
    return next(number for number in count(1) if each_round + later * number >= size)
