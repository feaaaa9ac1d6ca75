"""Small, crowded, seeded scenarios. A plan is a scenario file as plain data, so a test can change it first."""

import json
import math
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from battlematrix.battle.board import Field
from battlematrix.content.loading import load_scenario

PRESETS = ("pbom", "pbom-cards", "battle-matrix", "battle-matrix-cards")
_EITHER = (True, False)
SWITCHES = {
    "order": ("alternate", "initiative"),
    "sequence": ("phases", "by-unit"),
    "movement": ("fixed", "variable"),
    "roll_per": ("unit", "type", "stand"),
    "leader_move": ("own", "plus-two", "d6-plus-two"),
    "limbering": ("free", "half", "whole"),
    "formation_change": ("measured", "whole"),
    "counters": (True, True, True, False),
    "counter_capacity": (6, 2),
    "to_hit": ("matrix", "flat"),
    "flat_need": (6, 4),
    "ducking": _EITHER,
    "hits": ("remove", "mark"),
    "firer_picks_stands": (True, False, False),
    "morale": _EITHER,
    "break_point": ("none", 50),
    "firing_counts_as_moving": _EITHER,
    "troops_block_sight": _EITHER,
    "see_into": (2, 0.5),
    "saves": ("none", "rated", "card"),
    "events": ("none", "rated", "card", "card"),
    "arguments_per": ("player", "side"),
    "hand": (1, 3, 6),
    "one_card_a_round": _EITHER,
    "size_counts_twice": _EITHER,
    "save_penalty": (0, 1),
    "cards_suit": _EITHER,
    "max_cards": (1, 2, 3),
    "card_need": (3, 5, 7),
    "natural_one_fails": _EITHER,
    "scope_penalty": _EITHER,
    "card_rating": ("none", "adviser"),
    "packs": (1, 2),
    "empty_pack": ("end", "reshuffle"),
    "joker": _EITHER,
    "victory": ("argument", "score"),
    "victory_against_computer": ("argument", "score"),
    "points_per_stand": (1, 2),
}

SIDES = ("red", "blue", "green", "yellow")
WITH_RESERVES = 2000
"""The first seed whose sides have reserves and aims of their own."""
DICE_MODES = ("automatic", "click", "typed")
TROOPS = ("infantry", "cavalry", "artillery", "civilians", "vehicle", "aircraft")
WEAPONS = ("none", "hand-to-hand", "spear", "bow", "musket", "rifle", "machine-gun", "rifled-artillery")
AREAS = ("woods", "building", "crops", "trench", "hill", "smoke", "water", "ford", "bridge", "marsh", "road")
_HAZARDS = ("fire", "rubble", "wire", "minefield")
LINES = ("hedge", "wall", "high-wall", "water", "marsh", "road")


def load(plan):
    with TemporaryDirectory() as folder:
        path = Path(folder, "plan.yaml")
        path.write_text(json.dumps(plan, ensure_ascii=False), encoding="utf-8")
        return load_scenario(path)


def dice_mode(seed):
    return DICE_MODES[seed % len(DICE_MODES)]


def is_umpired(seed):
    return seed % 5 in (1, 3)


def random_plan(seed):
    chance = Random(f"table/{seed}")
    switches = {name: values for name, values in SWITCHES.items() if name != "sequence"}
    thrown = {name: chance.choice(values) for name, values in switches.items() if chance.random() < 0.5}
    size = (chance.randint(20, 36), chance.randint(18, 28))
    sides = SIDES[: chance.choice((2, 2, 2, 3, 4))]
    plan = {
        "name": f"Table {seed}",
        "rules": {"base": PRESETS[seed % len(PRESETS)]} | thrown,
        "table": {"width": size[0], "depth": size[1]},
        "rounds": chance.randint(2, 4),
        "terrain": [_feature(chance, size) for _ in range(chance.randint(0, 8))],
        "objectives": [
            {"at": point(chance, size), "points": chance.randint(0, 3)} for _ in range(chance.randint(0, 3))
        ],
        "sides": [_side(chance, size, side) for side in sides],
    }
    if chance.random() < 0.4:
        plan["first"] = chance.choice(sides)
    for feature in plan["terrain"]:
        if feature["kind"] in ("crops", "marsh", "smoke") and "area" in feature and chance.random() < 0.5:
            feature["kind"] = _HAZARDS[seed % 7 % len(_HAZARDS)]
    if seed >= WITH_RESERVES:
        plan["rules"]["sequence"] = chance.choice(SWITCHES["sequence"])
        for side in plan["sides"]:
            give_reserves_and_aims(chance, plan, side, f"{side['id'].capitalize()} reserve", range(1, 3))
    return plan


def give_reserves_and_aims(chance, plan, side, name, rounds):
    """Adds reserves and dummies that are due in these rounds, an objective and an argument of its own."""
    size = tuple(plan["table"].values())
    terrain = Field.of(load(plan)).terrain

    def arrival():
        places = (point(chance, size, 4) for _ in range(100))
        x, y = next(at for at in places if terrain.going(frozenset(TROOPS)).open_at(at))
        place = chance.choice(({"at": [x, y]}, {"area": [[x - 4, y - 4], [x + 4, y - 4], [x, y + 4]]}))
        return {"round": chance.choice(rounds)} | chance.choice(({}, {"chance": 3})) | place

    late = [troops(chance, f"{name} {n + 1}") for n in range(chance.randint(1, 3))]
    late = [unit | {"arrives": arrival(), "hidden": chance.random() < 0.5} for unit in late]
    side["units"] = [*late, *side.get("units", ())]
    side["dummies_arrive"] = [arrival() for _ in range(chance.randint(0, 2))]
    barrage = {"name": "Barrage", "says": "Shells fall.", "about": "enemy", "strength": "strong", "uses": 2}
    side["ready_made"] = {
        "barrage": barrage | {"effects": [{"kind": "strength", "what": "stands", "by": -1}]}
    }
    aim = {
        "name": f"{name} aim",
        "at": point(chance, size),
        "points": chance.randint(1, 5),
        "side": side["id"],
    }
    plan["objectives"].insert(0, aim | {"secret": True})


def point(chance, size, margin=0.0):
    return [round(chance.uniform(margin, length - margin), 1) for length in size]


def troops(chance, name):
    """A unit with no place yet. Tests tell units apart by name, since ids change when they are revealed."""
    unit = {"name": name, "type": chance.choice(("infantry",) * 4 + TROOPS)}
    if chance.random() < 0.15:
        return unit | {"leader": True}
    unit["stands"] = chance.choice((1, 1, 2, 2, 3, 4, 7))
    if chance.random() < 0.3:
        unit["weapon"] = chance.choice(WEAPONS)
    if chance.random() < 0.2:
        unit["base"] = chance.choice(([1, 1], [0.8, 1.6], ["40mm", "20mm"]))
    if chance.random() < 0.3:
        unit["formation"] = "column"
    if chance.random() < 0.3:
        unit["facing"] = chance.randrange(360)
    return unit


def _side(chance, size, side_id):
    side = {"id": side_id, "briefing": f"For {side_id} eyes only.", "players": chance.choice((1, 1, 1, 2, 3))}
    if chance.random() < 0.06:
        return side
    if chance.random() < 0.3:
        span = chance.choice((0.5, 2, 4, 10))
        x, y = point(chance, (size[0] - span, size[1] - span), 0.1)
        side["deploy"] = [[x, y], [x + span, y], [x + span, y + span], [x, y + span]]
    fixed = chance.choice((0, 0.5, 1))
    side["units"] = [
        troops(chance, f"{side_id.capitalize()} band {n + 1}") for n in range(chance.randint(0, 4))
    ]
    for unit in side["units"]:
        if (hidden := chance.choice((True, True, False, None))) is not None:
            unit["hidden"] = hidden
        if chance.random() < 0.3:
            unit["player"] = chance.randint(1, 3)
        if chance.random() < fixed:
            # Anywhere at all, as an author may: in a river, or on top of someone else.
            unit["at"] = point(chance, size, 0.8 * unit.get("stands", 1) + 1)
    dummies = chance.randint(0, 3)
    side["dummies"] = [point(chance, size, 1) for _ in range(dummies)] if chance.random() < fixed else dummies
    return side


def _feature(chance, size):
    x, y = point(chance, size, 1)
    if chance.random() < 0.35:
        line = [[x, y]]
        for _ in range(chance.randint(1, 3)):
            line.append(_towards(line[-1], chance.uniform(0, math.tau), chance.uniform(2, 9)))
        feature = {"kind": chance.choice(LINES), "line": line}
    else:
        # Corners in order round a centre, so the outline never crosses itself.
        count = chance.randint(4, 7)
        turns = [(n + chance.uniform(-0.3, 0.3)) * math.tau / count for n in range(count)]
        area = [_towards((x, y), turn, chance.uniform(1.5, 5)) for turn in turns]
        feature = {"kind": chance.choice(AREAS), "area": area}
    if feature["kind"] == "hill":
        feature["level"] = chance.randint(1, 3)
    elif chance.random() < 0.2:
        feature |= chance.choice(
            ({"impassable": ["vehicle", "artillery"]}, {"move_cost": 2}, {"cover": "hard"}, {"height": 2})
        )
    return feature


def _towards(start, turn, distance):
    return [round(start[0] + distance * math.cos(turn), 1), round(start[1] + distance * math.sin(turn), 1)]
