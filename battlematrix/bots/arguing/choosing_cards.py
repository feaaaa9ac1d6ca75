"""Which cards to play, and which to throw away."""

from itertools import combinations

from battlematrix.arguments.cards import Played, Role, need_with_cards, points_of, whole_pack
from battlematrix.battle.view import View

_ROLES: tuple[Role, ...] = ("reason", "reason", "action", "result", "reason")


def cards_for(view: View, player: str, bonus: int = 0) -> tuple[Played, ...]:
    """The cheapest that give the best need. `bonus` is what else is added to the die."""
    rules, hand = view.rules, view.hands.get(player, ())
    sizes = range(min(len(hand), rules.max_cards) + 1)

    def cost(cards: tuple[str, ...]) -> tuple[int, int]:
        points = points_of(rules, cards)
        return need_with_cards(rules, points + bonus), points

    best = min((cards for size in sizes for cards in combinations(hand, size)), key=cost)
    # One reason is left for the table. The commonest cards are the vaguest, and suit any action or result.
    spoken_first = sorted(best, key=lambda card: rules.cards[card].copies)
    return tuple(Played(card=card, role=role) for card, role in zip(spoken_first, _ROLES, strict=False))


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
    best = sorted(hand, key=lambda card: -rules.cards[card].points)[: rules.max_cards]
    # With the adviser rating, a point in hand makes up for a weak argument.
    spare = rules.card_rating == "adviser"
    if need_with_cards(rules, points_of(rules, best) - spare) == need_with_cards(rules, rules.card_need):
        return ()
    pack = whole_pack(rules)
    return tuple(card for card in hand if rules.cards[card].points * len(pack) < points_of(rules, pack))
