"""Pairs of scenarios that differ only in one side's secrets."""

import math
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from battlematrix.geometry.bases import Base, inside, overlaps
from tests.doors import Game
from tests.play.random_tables import TROOPS, give_reserves_and_aims, load, point, random_plan, troops

_ROOM = 2.0
"""Across a place that will take a counter or a single stand."""


@dataclass(frozen=True)
class TwinTables:
    keeper: str
    plans: tuple
    places: tuple
    """For each twin, what the keeper is to deploy and where: a unit's name, or None for a dummy."""


def twin_tables(seed, plan=None):
    chance = Random(f"twin-tables/{seed}")
    plan = plan or random_plan(seed)
    plan["rules"]["counters"] = True
    plan["rounds"] = 5
    if chance.random() < 0.6:
        plan["rules"] |= {"events": "card", "card_need": chance.choice((3, 5))}
    if chance.random() < 0.7:
        # Poor eyes keep the secrets for longer.
        rows = [
            f"{posture}-{place}" for posture in ("moving", "still", "prone") for place in ("open", "cover")
        ]
        needs = {row: {"short": 5 + n // 2, "medium": 7 - (n < 3), "long": 7} for n, row in enumerate(rows)}
        plan["rules"]["matrices"] = {"spot": needs}
    index = chance.randrange(len(plan["sides"]))
    keeper = plan["sides"][index]
    keeper.pop("deploy", None)
    # Those in the open are no secret, but their order in the file is.
    keeper["units"] = [unit for unit in keeper.get("units", ()) if "at" in unit and not unit.get("hidden")]
    keeper["dummies"] = 0
    for unit in keeper["units"]:
        # Otherwise the order of the file would choose who commands them, which is public.
        unit.setdefault("player", 1)
    other = plan["sides"][index - 1]
    size = tuple(plan["table"].values())
    other.setdefault("units", []).append(
        {"name": "Gunners", "type": "artillery", "stands": 3, "at": point(chance, size, 4)}
    )
    deploys = chance.random() < 0.5
    spots = _free_spots(chance, plan, keeper["id"], deploys)
    shared = [troops(chance, "Known"), None, {"name": "Picket", "type": "infantry", "hidden": False}]
    alike = {
        at: unit and unit | {"player": 2}
        for at, unit in zip(spots[3:], shared, strict=False)
        if chance.random() < 0.7
    }
    plans, places = [], []
    for twin in ("Ash", "Birch"):
        plans.append(deepcopy(plan))
        places.append(_hide(chance, plans[-1]["sides"][index], twin, spots, alike, deploys))
        plans[-1]["hints"] = [{"when": "spot", "side": keeper["id"], "text": f"Look after {twin}."}]
    return TwinTables(keeper["id"], tuple(plans), tuple(places))


def tables_with_reserves(seed):
    """As `twin_tables`, but only one has reserves, due in the last rounds, and a secret objective."""
    tables = twin_tables(seed)
    plan = tables.plans[0]
    side = next(side for side in plan["sides"] if side["id"] == tables.keeper)
    give_reserves_and_aims(Random(f"twin-reserves/{seed}"), plan, side, "Late Ash", range(3, 6))
    return tables


def tables_for_one_hand(seed):
    """The same table twice. Its keeper is one player, who has team-mates."""
    plan = random_plan(seed)
    plan["rules"] |= {"events": "card", "saves": "card"}
    side = plan["sides"][0]
    side["players"] = 2 + seed % 2
    side.setdefault("units", []).append({"name": "Picket", "type": "infantry", "stands": 2})
    return TwinTables(f"{side['id']}.{1 + seed // 2 % 2}", (plan, plan), ((), ()))


def _hide(chance, side, twin, spots, alike, deploys):
    """Gives the side its secrets, and says what is left to deploy."""
    side["briefing"] = f"The password is {twin}."
    contents = []
    for number, at in enumerate(spots):
        if at in alike:
            contents.append((deepcopy(alike[at]), at))
            continue
        unit = troops(chance, f"{twin} {number}") if chance.random() < 0.6 else None
        commander = {"player": chance.randint(1, 3)}
        contents.append((unit and unit | commander, at))
        if unit and deploys and chance.random() < 0.3:
            contents.append(
                ({"name": f"Major {twin} {number}", "type": "infantry", "leader": True} | commander, at)
            )
    chance.shuffle(contents)
    units = [{"hidden": True} | unit | ({} if deploys else {"at": at}) for unit, at in contents if unit]
    dummies = [at for unit, at in contents if unit is None]
    side["units"] += units
    chance.shuffle(side["units"])
    # Spare dummies are left in the box, so even their number differs.
    side["dummies"] = len(dummies) + chance.randint(1, 3) if deploys else dummies
    return [(unit and unit["name"], at) for unit, at in contents] if deploys else []


def _free_spots(chance, plan, keeper, in_zone):
    """Up to six places where any troops at all could stand."""
    view = Game.new(load(plan), seed=0).view(keeper)
    going = view.terrain.going(frozenset(TROOPS))
    taken = [base for piece in view.pieces for base in piece.bases]
    spots = []
    for _ in range(300):
        at = tuple(point(chance, tuple(plan["table"].values()), 1.1))
        room = [Base(*at, 0, _ROOM, _ROOM, round=True)]
        if in_zone and not inside(view.side(keeper).zone, room).all():
            continue
        if all(math.dist(at, spot) > _ROOM for spot in spots) and going.clear(room).all():
            spots += [] if overlaps(room, taken).any() else [at]
        if len(spots) == 6:
            break
    return spots
