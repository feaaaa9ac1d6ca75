"""A one-line description of each setting, and its values in plain words."""

from battlematrix.content.rule_settings import Setting, is_length, leaf_at
from battlematrix.content.ruleset import Ruleset
from battlematrix.content.setting_titles import capital

NEED = "A need is the lowest face of a die that succeeds: 1 cannot fail, and 7 cannot be rolled."
_STEPS = "Steps up the ladder from average."
_AGAINST = f"{_STEPS} This is for an argument against the unit, and reverses for one in its favour."

# By path; by section and last key; or by section.
_LINES = {
    "order": "Sides take turns in a fixed order, or whoever alone won an argument may choose to go first.",
    "sequence": "All move and then all shoot, or each unit does both, in either order.",
    "movement": "Each troop type moves a fixed distance, or as far as its dice say.",
    "roll_per": "With variable movement: what shares one roll.",
    "leader_move": "Leaders move as their troops do, or further by their extra move (see Distances).",
    "limbering": "What guns pay to start moving, and again before they fire.",
    "formation_change": "It costs what the furthest stand walks, or the unit's whole move.",
    "counters": "Troops start concealed among dummies, and have to be spotted.",
    "counter_capacity": "One larger unit always fits, and so do leaders.",
    "to_hit": "By the matrix of range and target, or one need for every shot.",
    "flat_need": "The need for every shot, when the matrix is not used.",
    "ducking": "Each hit may be ducked, with a roll on the ducking matrix.",
    "hits": "It takes a stand off the table, or leaves a marker to argue from.",
    "firer_picks_stands": "Otherwise the owner of the target chooses which stands are lost.",
    "morale": "A unit under fire checks on the morale matrix, and is Disordered if it fails.",
    "break_point": "A unit that has lost this share of its stands is removed.",
    "firing_counts_as_moving": "A counter that shoots is as easy to spot as one that has moved.",
    "troops_block_sight": "Stands block a line of sight. Counters never do.",
    "see_into": "How far troops see into or out of them. Nobody sees through.",
    "saves": "How the owner argues that stands which were hit survive.",
    "events": "How a player argues that something else happens: rated once a turn, or with cards.",
    "arguments_per": "Every player has one, or the players of a side share one.",
    "max_cards": "Each card adds its points to the die.",
    "card_need": "One die plus the points of the cards must reach this.",
    "natural_one_fails": "However many points are played, a 1 on the die fails.",
    "scope_penalty": "−1 for a claim about several units, and −2 for one about an army.",
    "card_rating": "The adviser's steps may raise or lower the need of an unexpected event.",
    "hand": "Each player draws back up to this many at the start of a round.",
    "size_counts_twice": "Where the adviser rates a card event, each step for its size is two points.",
    "save_penalty": "Taken from the die of a card save.",
    "one_card_a_round": "After the first hand. Playing three at once then takes three rounds of saving.",
    "cards_suit": "Each card lists the kinds of claim that it suits. Any card may still be played on anything.",
    "packs": "More packs last longer among many players.",
    "empty_pack": "That round is the last, or the discards are shuffled into a new pack.",
    "joker": "It lies in the lower half, and the round in which it is drawn is the last.",
    "victory": "A contest of closing arguments picks the winner, or the score does.",
    "victory_against_computer": "The same, in a game where the computer plays a side.",
    "points_per_stand": "Scored for each one destroyed or marked, besides the objectives.",
    "distances.melee": "Stands this near fight hand to hand.",
    "distances.short": "Each band includes its limit.",
    "distances.medium": "Between the nearest edges of two bases.",
    "distances.long": "Also the limit of spotting.",
    "distances.contact": "A move stops this near a counter.",
    "distances.counter": "Every counter is the same disc.",
    "distances.eye": "A sight line starts and ends this many levels up.",
    "distances.behind_cover": "It covers a target this near it.",
    "distances.wall_gap": "A smaller gap counts as wall.",
    "distances.shift": "How far each stand may then be shifted.",
    "distances.group": "A friend this near steadies morale.",
    "distances.leader": "A leader this near counts as present.",
    "distances.objective": "Troops this near can hold it.",
    "distances.leader_bonus": "For rules in which leaders are faster.",
    "troops.fixed": "How far it moves in a turn, with fixed movement.",
    "troops.variable": "The inches that it rolls for a turn, with variable movement, such as 1d6+2.",
    "troops.goes_prone": "It may lie down in a turn when it has not moved.",
    "troops.flies": "It ignores terrain, and gets no cover.",
    "troops.limbers": "It pays the cost of limbering to move and to fire.",
    "weapons.range": "It cannot fire at anything further away.",
    "weapons.dice": "Rolled by each stand that fires.",
    "weapons.heavy": "It uses the heavy weapon's row of the matrix to hit.",
    "troops.weapon": "What a unit of this type has, unless its army says otherwise.",
    "troops.traits": "Words that rows can ask for, such as armoured. Every unit of this type has them.",
    "weapons.traits": "Words that rows can ask for, such as piercing. Whoever fires it has them.",
    "terrain.opens": "Closed terrain that can be crossed under it, as water is under a bridge.",
    "weapons.indirect": "It may fire at whatever any friendly troops can see.",
    "terrain.sight": "A screen is seen into but never through. Ground is a hill. A block stops all sight.",
    "terrain.height": "The top of a screen or a block, in levels above the ground. With none, it has no top.",
    "terrain.cover": "What a target in it, or close behind it, has.",
    "terrain.impassable": "Closed to all troops that do not fly, or to the types that are listed.",
    "terrain.move_cost": "Movement spent on each inch crossed: 2 halves a move.",
    "terrain.width": "When it is drawn as a line with no width of its own.",
    "cards.points": "Added to the die when the card is played.",
    "cards.copies": "How many of it one pack has.",
    "matrices": NEED,
    "ladder": NEED,
    "adviser": _STEPS,
    "adviser.average_size": "An event of about this size is average. Each doubling is a step weaker.",
    **{
        f"adviser.{fact}": _AGAINST
        for fact in ("disordered", "half_lost", "isolated", "in_cover", "has_leader")
    },
    **{
        f"adviser.{fact}": f"{_STEPS} This is for a closing argument. Far is twice the score."
        for fact in ("ahead", "far_ahead", "behind", "far_behind")
    },
}
_VALUES = {
    "true": "Yes",
    "false": "No",
    "initiative": "By initiative",
    "type": "Troop type",
    "phases": "In phases",
    "by-unit": "Unit by unit",
    "own": "As troops",
    "plus-two": "Plus extra",
    "d6-plus-two": "1d6 + extra",
    "half": "Half a move",
    "whole": "Whole move",
    "remove": "Removes a stand",
    "mark": "Hit marker",
    "card": "With cards",
    "adviser": "By the adviser",
    "end": "The game ends",
    "argument": "By argument",
    "score": "By score",
}


def line_on(rules: Ruleset, path: str) -> str:
    keys, _, _ = leaf_at(rules, path)
    return _LINES.get(path) or _LINES.get(f"{keys[0]}.{keys[-1]}") or _LINES.get(keys[0], "")


def lines_for(section: str) -> dict[str, str]:
    """What each field of a troop type, a weapon or a kind of terrain means."""
    return {path.split(".")[1]: line for path, line in _LINES.items() if path.startswith(f"{section}.")}


def word_for(value: str) -> str:
    return _VALUES.get(value) or capital(value.strip("[]").replace("-", " ")) or "No"


def value_of(rules: Ruleset, setting: Setting) -> str:
    if setting.choices or setting.text == "none":
        return word_for(setting.text)
    if setting.path == "break_point":
        return f"{setting.text}%"
    if has_unit(rules, setting.path):
        return f"{round(float(setting.text), 2):g}″"
    return setting.text.replace("-", "−")


def has_unit(rules: Ruleset, path: str) -> bool:
    return path != "distances.eye" and is_length(rules, path)
