"""Arguments for twins to make, and the ways in which the rules for arguments rightly tell twins apart."""

from collections import Counter as Tally

from battlematrix import Argue, Discard, Effect, Played, Target
from battlematrix.battle.rules.secret_effects import UNSEEN
from battlematrix.engine.seats import side_of

_QUIET = (
    Effect(kind="modify", what="hit", by=1),
    Effect(kind="modify", what="duck", by=-1),
    Effect(kind="modify", what="be-hit", by=-1),
    Effect(kind="modify", what="morale", by=2),
    Effect(kind="modify", what="be-spotted", by=-1),
    Effect(kind="modify", what="move", by=-2),
    Effect(kind="limit", what="move", by=3),
    Effect(kind="limit", what="range", by=6),
    Effect(kind="forbid", what="spot"),
    Effect(kind="grant", what="shoot"),
    Effect(kind="status", what="inspired"),
    Effect(kind="note", value="A spy"),
)
_DEEDS = (
    Effect(kind="strength", what="stands", by=-1),
    Effect(kind="strength", what="hits", by=2),
    Effect(kind="strength", what="all"),
    Effect(kind="strength", what="stands", by=-2),
    Effect(kind="status", what="disordered"),
    Effect(kind="status", what="prone"),
    Effect(kind="displace", by=4),
    Effect(kind="strength", what="hits", by=1),
    Effect(kind="forbid", what="move"),
    Effect(kind="strength", what="all", only_if_disordered=True),
)


def secret_pair(chance, views, player):
    """Two secret arguments that have only the number of their cards in common."""
    count = chance.randint(0, 3)
    return [
        Argue(
            text=f"Plot {chance.randrange(1000)}",
            effects=tuple(_aimed(chance, view, _QUIET, view.pieces) for _ in range(chance.choice((1, 1, 2)))),
            cards=_cards(chance, view, player, count),
            secret=True,
        )
        for view in views
    ]


def public_pair(chance, views, player):
    """The same argument, backed by whatever each hand holds."""
    effect, count = _aimed(chance, views[0], _QUIET, views[0].pieces), chance.randint(1, 3)
    # Only a claim that goes too far waits for an opponent, with its cards still unseen.
    too_far = Effect(kind="displace", by=30, target=Target(pieces=effect.target.pieces))
    effects = (effect, too_far) if chance.random() < 0.7 else (effect,)
    return [Argue(effects=effects, cards=_cards(chance, view, player, count)) for view in views]


def at_a_counter(chance, view, player, keeper):
    counters = [counter for counter in view.counters if counter.side == keeper]
    effect = _aimed(chance, view, _QUIET + _DEEDS * 3, counters)
    return Argue(effects=(effect,), cards=_cards(chance, view, player, 3))


def discards(chance, views, player):
    """The cards in one place in each hand."""
    place = chance.randrange(12)
    return [Discard(cards=view.hands[player][place : place + 1]) for view in views]


def _aimed(chance, view, effects, pieces):
    target = Target(
        pieces=(chance.choice(pieces).id,) if pieces else (),
        type=chance.choice((None, None, None, "infantry")),
    )
    return chance.choice(effects).model_copy(update={"target": target, "lasts": chance.choice((1, 2, None))})


def _cards(chance, view, player, count):
    hand = view.hands.get(player, ()) if view.rules.events == "card" else ()
    return tuple(
        Played(card=card) for card in sorted(chance.sample(hand, min(count, len(hand), view.rules.max_cards)))
    )


def private_effects(view):
    return [each for each in view.effects if each.audience != "table"]


def arguments_tell(before, after, actions, floors, holders):
    """All views are the umpire's. `floors` are the latest arguments, and `holders` hold different cards."""
    secret = floors[0].secret
    hands = [{p: hand for p, hand in view.hands.items() if p not in holders} for view in after]
    if hands[0] != hands[1]:
        return True  # The deal has reached the cards that were changed.
    spent = [
        [Tally(hand) - Tally(new.hands[player]) for player, hand in old.hands.items()]
        for old, new in zip(before, after, strict=True)
    ]
    if spent[0] != spent[1] and not secret and not isinstance(actions[0], Discard):
        return True
    won = [
        floor.effects if any(each.won for each in new.arguments[len(old.arguments) :]) else ()
        for floor, old, new in zip(floors, before, after, strict=True)
    ]
    if secret and won[0] != won[1] and not all(map(_is_quiet, won[0] + won[1])):
        return True
    owners = {side_of(player) for player in holders}
    return _secrets_bit(before, after, owners)


def _is_quiet(effect):
    return (effect.kind, effect.what) != ("grant", "spot") and effect.kind in {each.kind for each in _QUIET}


def _secrets_bit(before, after, owners):
    """Whether a private effect changed, in one game only, something that another side is shown."""
    bites = []
    for old, new in zip(before, after, strict=True):
        hidden = {each.id for each in private_effects(old) if each.side in owners}
        lines = new.log[len(old.log) :]
        exposed = [each for each in new.effects if each.id in hidden and each.audience == "table"]
        # One whose troops then fell is in force no longer.
        exposed += [line.text for line in lines if line.topic == "effect" and " came out. " in line.text]
        balked = [line.side for line in lines if line.text.startswith("Something has")]
        unseen = [n for line in lines for n in line.needs if any(m.name == UNSEEN for m in n.modifiers)]
        bites.append((exposed, balked, unseen))
    return bites[0] != bites[1]
