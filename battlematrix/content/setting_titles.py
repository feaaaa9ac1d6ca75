"""What a player calls each setting of a ruleset. One that is not listed here is called after its key."""

from collections.abc import Sequence

from battlematrix.content.ruleset import Ruleset

_SWITCHES = {
    "order": "Order of turns",
    "sequence": "Moving and shooting",
    "movement": "Movement rates",
    "roll_per": "Movement dice are rolled per",
    "leader_move": "A leader's move",
    "limbering": "Cost of limbering artillery",
    "formation_change": "Cost of changing formation",
    "counters": "Hidden counters",
    "counter_capacity": "Stands under one counter",
    "to_hit": "Rolling to hit",
    "flat_need": "Flat need to hit",
    "ducking": "Ducking rolls",
    "hits": "What a hit does",
    "firer_picks_stands": "The firer picks the losses",
    "morale": "Morale checks",
    "break_point": "Break point (% lost)",
    "firing_counts_as_moving": "Firing counts as moving",
    "troops_block_sight": "Troops block sight",
    "see_into": "Sight into woods and buildings",
    "saves": "Saving arguments",
    "events": "Unexpected events",
    "arguments_per": "One card argument a round per",
    "hand": "Cards in a hand",
    "max_cards": "Most cards in one argument",
    "card_need": "Need of a card argument",
    "natural_one_fails": "A 1 always fails a card argument",
    "scope_penalty": "Penalty for wide card arguments",
    "card_rating": "Rating of card arguments",
    "size_counts_twice": "Size counts twice with cards",
    "save_penalty": "Penalty for each stand saved",
    "one_card_a_round": "Draw one card a round",
    "cards_suit": "Cards that suit add a point",
    "packs": "Packs of cards",
    "empty_pack": "When the pack is empty",
    "joker": "A Joker in the pack",
    "victory": "Victory",
    "victory_against_computer": "Victory against the computer",
    "points_per_stand": "Points for an enemy stand",
}
_BANDS = {band: f"{band} range" for band in ("short", "medium", "long")}
_SECTIONS = {
    "matrices.spot": "To spot",
    "matrices.hit": "To hit",
    "matrices.duck": "To duck",
    "matrices.morale": "Morale",
    "distances": "Distance",
    "ladder": "Need of an argument",
    "adviser": "Adviser",
}
# By the section that the key is in, at any depth.
_KEYS = {
    "matrices.spot": {
        **{f"{doing}-open": f"{doing} in the open" for doing in ("moving", "still", "prone")},
        **{f"{doing}-cover": f"{doing} in cover" for doing in ("moving", "still", "prone")},
        **_BANDS,
    },
    "matrices.hit": {
        "hidden": "target hidden",
        "heavy": "with a heavy weapon",
        "cover": "target in cover",
        "prone": "target prone",
        "open": "target in the open",
        **_BANDS,
    },
    "matrices.duck": {
        "hard": "in hard cover",
        "soft": "in soft cover",
        "prone": "prone in the open",
        "open": "upright in the open",
        **_BANDS,
    },
    "matrices.morale": {
        "0": "first time shot at",
        "group": "with a group",
        "cover": "in cover",
        "leader": "with leader",
    },
    "distances": {
        "melee": "melee range",
        **_BANDS,
        "contact": "contact with a counter",
        "counter": "width of a counter",
        "eye": "height of the eye",
        "behind_cover": "behind a hedge or wall",
        "wall_gap": "closed gap in a high wall",
        "shift": "shift when revealed",
        "group": "reach of a group",
        "leader": "reach of a leader",
        "objective": "holding an objective",
        "leader_bonus": "a leader's extra move",
    },
    "adviser": {
        "disordered": "target is disordered",
        "half_lost": "target has lost half",
        "isolated": "target is isolated",
        "in_cover": "target is in cover",
        "has_leader": "target has a leader",
        "cited": "cites an earlier success",
        "ahead": "ahead on score",
        "far_ahead": "far ahead on score",
        "behind": "behind on score",
        "far_behind": "far behind on score",
        "average_size": "stands in an average claim",
    },
}
_FIELDS = {
    "fixed": "fixed move",
    "variable": "variable move",
    "heavy": "heavy weapon",
}


def title_of(rules: Ruleset, keys: Sequence[str]) -> str:
    """Complete by itself: "To hit, target in the open, short range"."""
    first, *others = phrases_of(rules, keys)
    if len(keys) == 3 and keys[0] == "cards" and not first.lower().endswith("card"):
        first += " card"
    if tuple(keys[2:]) == ("melee", "short"):
        others.pop()
    return ", ".join([first, *others])


def phrases_of(rules: Ruleset, keys: Sequence[str]) -> list[str]:
    """The parts of a title, which also head the rows and columns of a grid."""
    if len(keys) == 1:
        return [_SWITCHES.get(keys[0]) or capital(_spaced(keys[0]))]
    if keys[0] in ("troops", "weapons", "terrain", "cards"):
        name = rules.cards[keys[1]].name if keys[0] == "cards" else capital(_spaced(keys[1]))
        if tuple(keys[:2]) == ("weapons", "none"):
            name = "No weapon"
        return [name, *(_FIELDS.get(key, _spaced(key)) for key in keys[2:])]
    depth = 2 if keys[0] == "matrices" else 1
    section = ".".join(keys[:depth])
    known = _KEYS.get(section, {})
    rest = [known.get(key, f"{key}% casualties" if key.isdigit() else _spaced(key)) for key in keys[depth:]]
    return [_SECTIONS.get(section) or capital(_spaced(keys[depth - 1])), *rest]


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _spaced(key: str) -> str:
    return key.replace("_", " ").replace("-", " ")
