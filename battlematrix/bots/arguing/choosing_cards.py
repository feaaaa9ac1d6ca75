"""Which cards to play, and which to throw away."""

from itertools import combinations
from typing import NamedTuple

from battlematrix.arguments.cards import Played, Role, need_with_cards, points_of, suiting, whole_pack
from battlematrix.arguments.strength_ladder import chance_of
from battlematrix.battle.arguing.cases import themes_of
from battlematrix.battle.view import Case, View

_ROLES: tuple[Role, ...] = ("reason", "reason", "action", "result", "reason")
_CARD_KEPT = 0.3
"""In stands: what a card is likely to be worth in a later round, where it will not be replaced."""


class Play(NamedTuple):
    cards: tuple[Played, ...]
    odds: float
    cost: float
    """In stands: what the cards might have gained later."""


def cards_for(view: View, case: Case, worth: float) -> Play:
    """Those that make the most of a case that has none yet, and that gains `worth` if it succeeds."""
    rules, hand = view.rules, () if case.rated else view.hands.get(case.player, ())
    sizes = range(min(len(hand), rules.max_cards) + 1)
    bonus, themes = sum(step.by for step in case.sums), themes_of(case)
    # The next draw is lost on a full hand, and nothing is worth keeping after the last round.
    scarce = rules.one_card_a_round and view.round < view.rounds
    spare = len(hand) == rules.hand

    def odds(cards: tuple[str, ...]) -> float:
        need = need_with_cards(rules, points_of(rules, cards) + suiting(rules, cards, themes) + bonus)
        return float(chance_of(min(need, case.need or need) if cards else case.need or need))

    def cost(cards: tuple[str, ...]) -> float:
        return _CARD_KEPT * scarce * max(len(cards) - spare, 0)

    best = max(
        (cards for size in sizes for cards in combinations(hand, size)),
        key=lambda cards: (
            (chance := odds(cards)) > 0,
            chance * worth - cost(cards),
            -points_of(rules, cards),
        ),
    )
    # One reason is left for the table. The commonest cards are the vaguest, and suit any action or result.
    spoken_first = sorted(best, key=lambda card: rules.cards[card].copies)
    played = tuple(Played(card=card, role=role) for card, role in zip(spoken_first, _ROLES, strict=False))
    return Play(played, odds(best), cost(best))


def one_card(view: View, player: str) -> tuple[Played, ...]:
    """A closing argument gains no more from several."""
    useful = [card for card in view.hands.get(player, ()) if view.rules.cards[card].points]
    return tuple(Played(card=card) for card in useful[:1])


def to_discard(view: View, player: str) -> tuple[str, ...]:
    """Those below the pack's average, unless the hand is good enough or drawing could cut the battle short."""
    rules, hand = view.rules, view.hands.get(player, ())
    still_wanted = len(view.hand_sizes) * rules.hand * (view.rounds - view.round + 1)
    if rules.joker or (rules.empty_pack == "end" and (view.pack or 0) <= still_wanted):
        return ()
    if rules.one_card_a_round:
        # Only a full hand can change a card for nothing.
        poorest = min(
            hand, key=lambda card: (rules.cards[card].points, len(rules.cards[card].suits)), default=""
        )
        return (poorest,) if len(hand) == rules.hand and rules.cards[poorest].points < 2 else ()
    best = sorted(hand, key=lambda card: -rules.cards[card].points)[: rules.max_cards]
    # With the adviser rating, a point in hand makes up for a weak argument.
    spare = rules.card_rating == "adviser"
    if need_with_cards(rules, points_of(rules, best) - spare) == need_with_cards(rules, rules.card_need):
        return ()
    pack = whole_pack(rules)
    return tuple(card for card in hand if rules.cards[card].points * len(pack) < points_of(rules, pack))
