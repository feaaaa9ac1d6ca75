"""A quick battle: two armies meet on a generated table."""

from collections.abc import Sequence
from pathlib import Path

from battlematrix.content.bundled_files import DEFAULT_RULES
from battlematrix.content.editable_plan import Plan, for_another_folder, read_plan, units_without_places
from battlematrix.content.random_tables import LANDSCAPES, random_table
from battlematrix.content.reader.file_lookup import ARMY

_ROUNDS = 8
_DUMMIES = 4
_BRIEFING = (
    "Two forces meet, and both want the same ground. The table is the same from either end. After {rounds} rounds "
    "each side scores the objectives that it alone holds, and a point for every enemy stand destroyed."
)


def quick_plan(
    armies: Sequence[str | Path], landscape: str, size: tuple[float, float], seed: int, folder: Path
) -> Plan:
    """A scenario to be saved in `folder`, with the armies copied into it. Raises BadFile."""
    sides, rules = [], []
    for side, source in zip(("red", "blue"), armies, strict=True):
        army, path = read_plan(source, ARMY)
        troops = {"base": army["base"]} if "base" in army else {}
        troops |= {"units": units_without_places(army), "dummies": _DUMMIES}
        sides.append({"id": side, "name": army.get("name", path.stem), **troops})
        rules += [for_another_folder(army, path.parent, folder)["rules"]] if "rules" in army else []
    if sides[0]["name"] == sides[1]["name"]:
        sides = [{**side, "name": side["id"].capitalize()} for side in sides]
    # Further to march takes longer.
    rounds = _ROUNDS + 2 * (size[1] > 36)
    return {
        "format": 1,
        "name": f"{LANDSCAPES[landscape].name} {seed}",
        "rules": rules[0] if rules else DEFAULT_RULES,
        "rounds": rounds,
        "briefing": _BRIEFING.format(rounds=rounds),
        **random_table(landscape, *size, seed),
        "sides": sides,
    }
