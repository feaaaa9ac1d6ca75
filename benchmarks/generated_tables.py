"""Small made-up scenarios, one for each seed."""

import math
from random import Random
from typing import Any

_PRESETS = ("battle-matrix", "battle-matrix-cards") * 3 + ("pbom", "pbom-cards")
_TROOPS = (
    *[{"type": "infantry", "weapon": "rifle", "stands": stands} for stands in (3, 3, 4, 4)],
    {"type": "infantry", "weapon": "musket", "stands": 4},
    {"type": "infantry", "weapon": "machine-gun", "stands": 1},
    {"type": "cavalry", "stands": 3},
    {"type": "artillery", "stands": 1},
    {"type": "vehicle", "stands": 1},
)


def table_plan(seed: int) -> dict[str, Any]:
    """Two like armies meet across uneven ground, under any of the presets."""
    chance = Random(f"table/{seed}")
    width, depth = chance.choice((30, 36, 42)), chance.choice((28, 32, 36))
    rules = {"base": _PRESETS[seed % len(_PRESETS)]}
    if chance.random() < 0.2:
        rules["movement"] = "variable"
    units = [
        {"type": "infantry", "leader": True},
        _TROOPS[2],
        *chance.choices(_TROOPS, k=chance.randint(2, 3)),
    ]
    objectives = [
        {
            "at": [
                round(width * (n + chance.uniform(0.2, 0.8)) / 3, 1),
                round(depth * chance.uniform(0.33, 0.67), 1),
            ]
        }
        | {"points": chance.randint(2, 4)}
        for n in chance.sample(range(3), chance.randint(2, 3))
    ]
    dummies = len(units) + chance.randint(0, 1)
    return {
        "name": f"Table {seed}",
        "rules": rules,
        "table": {"width": width, "depth": depth},
        "rounds": chance.randint(6, 8),
        "terrain": [_feature(chance, width, depth) for _ in range(chance.randint(7, 13))],
        "objectives": objectives,
        "sides": [
            {"id": side, "units": [dict(u) for u in units], "dummies": dummies} for side in ("red", "blue")
        ],
    }


def _feature(chance: Random, width: float, depth: float) -> dict[str, Any]:
    kind = chance.choice(("woods", "building", "hedge", "wall", "crops") * 2 + ("hill", "water", "high-wall"))
    x, y = chance.uniform(2, width - 2), chance.uniform(3, depth - 3)
    size, turn = (
        chance.uniform(1.8, 2.6) if kind in ("building", "water") else chance.uniform(2.5, 5),
        chance.random() * math.pi,
    )
    corners = 2 if kind in ("hedge", "wall", "high-wall") else 4 if kind == "building" else 6
    angles = [turn + math.tau * n / corners for n in range(corners)]
    points = [[round(x + size * math.cos(a), 1), round(y + size * math.sin(a), 1)] for a in angles]
    return {"kind": kind, "line" if corners == 2 else "area": points}
