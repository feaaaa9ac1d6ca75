"""Random tables with what a club adds: rows, traits, triggers and reserves, under every preset."""

import math
from random import Random

from battlematrix import When
from battlematrix.content.rows import columns_of
from battlematrix.errors import BadFile
from tests.play.random_tables import PRESETS, give_reserves_and_aims, load, point, random_plan
from tests.play.twin_tables import twin_tables
from tests.play.wild import Whim

ALL_PRESETS = (*PRESETS, "pbom-full", "battle-matrix-1944")
TRAITS = ("armoured", "elite", "green", "piercing")
_ARMS_OF_1944 = (
    {"type": "tank"},
    *({"weapon": each} for each in ("bazooka", "anti-tank-gun", "mortar")),
    {},
    {},
)


def club_plan(seed):
    chance, plan = Random(f"club/{seed}"), _under_any_preset(seed)
    for side in plan["sides"]:
        if not side.get("dummies_arrive") and "ready_made" not in side and chance.random() < 0.6:
            give_reserves_and_aims(chance, plan, side, f"{side['id'].capitalize()} reserve", range(1, 3))
    for number, objective in enumerate(each for each in plan["objectives"] if "name" not in each):
        objective["name"] = f"Objective {number + 1}"
    return with_triggers(with_rows(plan, seed), seed)


def club_twin_tables(seed):
    """They differ in hidden troops and their traits, in secret triggers, and for half the seeds in reserves."""
    chance, plan = Random(f"club-twins/{seed}"), _under_any_preset(seed)
    for number, objective in enumerate(each for each in plan["objectives"] if "name" not in each):
        objective["name"] = f"Objective {number + 1}"
    tables = with_secret_triggers(twin_tables(seed, plan), seed)
    one = tables.plans[0]
    # Whatever a public trigger does, it does in both.
    onlookers = [side for side in one["sides"] if side["id"] != tables.keeper]
    public = [random_trigger(chance, one | {"sides": onlookers}, n) | {"known_to": None} for n in range(3)]
    if chance.random() < 0.5:
        keeper = next(side for side in one["sides"] if side["id"] == tables.keeper)
        give_reserves_and_aims(chance, one, keeper, "Late Ash", range(3, 6))
    for each in tables.plans:
        each["triggers"] += public
        with_rows(each, seed)
    return tables


def _under_any_preset(seed):
    plan = random_plan(seed)
    plan["rules"]["base"] = ALL_PRESETS[seed % len(ALL_PRESETS)]
    return plan


def random_row(chance, number):
    row = {"matrix": chance.choice(("spot", "hit", "hit", "duck", "duck", "morale")), "name": f"Row {number}"}
    for party in ("firer", "target"):
        words = chance.sample((*TRAITS, "infantry", "rifle"), chance.choice((0, 1, 1, 2)))
        row[party] = [chance.choice(("", "", "not ")) + word for word in words]
    if chance.random() < 0.5:
        return row | {"by": chance.choice((-3, -1, 1, 2))}
    return row | {each: chance.randint(1, 7) for each in chance.sample(columns_of(row["matrix"]), 3)}


def with_rows(plan, seed):
    """The rules follow from the seed, and a unit's traits from its name, so twins differ only in their secrets."""
    for unit in (unit for side in plan["sides"] for unit in side.get("units", ())):
        own = Random(f"{seed}/{unit['name']}")
        unit["traits"] = own.sample(TRAITS, own.randint(0, 3))
        if plan["rules"]["base"] == "battle-matrix-1944" and not unit.get("leader"):
            unit |= own.choice(_ARMS_OF_1944)
    chance = Random(f"rows/{seed}")
    plan["rules"]["weapons"] = {
        "smoothbore-artillery": {"indirect": True},
        "rifle": {"indirect": seed % 2 == 0},
    }
    plan["rules"].setdefault("morale", True)
    plan["rules"].setdefault("counters", True)
    while True:
        plan["rules"]["rows"] = [random_row(chance, number) for number in range(8)]
        try:
            load(plan)
        except BadFile as error:
            assert "can never" in str(error), error
        else:
            return plan


def outline(chance, plan, most=7):
    (x, y), turn = point(chance, tuple(plan["table"].values()), 1), chance.random()
    corners = [(chance.uniform(1, most), (n + turn) * math.tau / 4) for n in range(4)]
    return [
        [round(x + far * math.cos(angle), 1), round(y + far * math.sin(angle), 1)] for far, angle in corners
    ]


def random_trigger(chance, plan, number):
    sides = [side["id"] for side in plan["sides"]]
    unit = chance.choice([unit["name"] for side in plan["sides"] for unit in side.get("units", ())])
    features = [each["name"] for each in plan["terrain"] if "name" in each]
    whens = [{"round": chance.randint(1, plan["rounds"])}, {"after": chance.randint(0, 1)}, {"lost": unit}]
    whens += [{"revealed": unit}, *[{"enters": outline(chance, plan)}] * 4]
    whens += [{"enters": outline(chance, plan), "side": chance.choice(sides)}]
    whens += [{"enters": name} for name in features[:2]]
    whens += [{"holds": "Objective 1"} for each in plan["objectives"] if not each.get("secret")]
    at, lasts = point(chance, tuple(plan["table"].values())), chance.choice((None, 1, 2))
    effects = [
        {"kind": "attack", "by": chance.randint(1, 3), "area": chance.choice(([], outline(chance, plan)))},
        {"kind": "fire", "unit": unit},
        {"kind": "points", "by": 2, "side": sides[0]},
        {"kind": "displace", "by": chance.choice((-4, 4)), "lasts": lasts},
        {"kind": "spawn", "what": "infantry", "side": chance.choice(sides), "at": at, "lasts": lasts},
        {"kind": "visibility", "what": chance.choice(("hidden", "revealed")), "lasts": lasts},
        {"kind": "strength", "what": "stands", "by": -1, "unit": unit, "lasts": lasts},
        {"kind": "control", "what": chance.choice(sides), "unit": unit, "lasts": lasts},
        {"kind": "modify", "what": "move", "by": -1, "lasts": lasts},
        {"kind": "cancel", "what": "Trap 00", "lasts": lasts},
        {"kind": "terrain", "what": "fire", "area": outline(chance, plan, 2), "by": 1, "lasts": lasts},
        *({"kind": "terrain", "feature": name, "by": -1, "drift": [2, 1]} for name in features[:1]),
    ]
    return {
        "name": f"Trap {number:02}",
        "when": chance.choice(whens),
        "effects": chance.sample(effects, chance.randint(1, 2)),
        "chance": chance.choice((None, None, 4)),
        "repeat": chance.random() < 0.5,
        "known_to": chance.choice((None, None, "umpire", *sides)),
    }


def with_triggers(plan, seed):
    chance = Random(f"triggers/{seed}")
    for side in plan["sides"]:
        side.setdefault("units", []).append({"name": f"{side['id']} guard", "type": "infantry", "stands": 3})
    for number, feature in enumerate(plan["terrain"]):
        feature["name"] = f"Place {number}"
    return plan | {"triggers": [random_trigger(chance, plan, number) for number in range(10)]}


def with_a_when(chance, view, action):
    whim = Whim(chance, view)
    whens = [When(after=0), When(after=1), When(round=view.round + 1), When(enters=whim.outline()), When()]
    whens += [When(enters="Place 0"), When(holds="Objective 1"), When(lost="red guard", side="red")]
    return action.but(when=chance.choice(whens), repeat=chance.random() < 0.4, chance=whim.sometimes(3, 9))


def with_secret_triggers(tables, seed):
    """The keeper and the umpire have different triggers in each, and in different places in the file."""
    open_to_all = {"name": "Flare", "when": {"round": 3}, "chance": 4, "effects": [{"kind": "note"}]}
    for twin, plan in enumerate(tables.plans):
        chance = Random(f"secret-triggers/{seed}/{twin}")
        made = (random_trigger(chance, plan, 10 + number) for number in range(8 + 4 * twin))
        secret = [
            each
            | {
                "known_to": chance.choice((tables.keeper, "umpire")),
                "chance": 6,
                "effects": [{"kind": "note"}],
            }
            for each in made
            if "enters" in each["when"] or each["when"].get("round", 0) > 2
        ]
        plan["triggers"] = [*secret[:twin], open_to_all, *secret[twin:]]
    return tables
