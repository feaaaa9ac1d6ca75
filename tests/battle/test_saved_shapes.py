"""A saved battle holds actions and events by name, and leaves out their defaults, so none of that may change.

A new class, or a new field with a default, needs its line in `saved_shapes.txt`. Older releases cannot read it, so it
also needs a new format number, unless the present one is unreleased: see "Changing a format" in docs/architecture.md.
"""

from pathlib import Path

from pydantic import TypeAdapter

from battlematrix.battle.actions import Action
from battlematrix.battle.events import BattleEvent
from battlematrix.battle.rules import rulebook  # noqa: F401  It brings in every action and event.


def shapes():
    kinds = [*Action.__subclasses__(), *BattleEvent.__subclasses__()]
    _, schema = TypeAdapter.json_schemas([(kind, "validation", TypeAdapter(kind)) for kind in kinds])
    lines = {kind.__name__ for kind in kinds}
    for shape in schema["$defs"].values():
        for name, field in shape.get("properties", {}).items():
            default = f" = {field['default']!r}" if "default" in field else ""
            lines.add(f"{shape['title']}.{name}{default}")
    return sorted(lines)


def test_what_saved_games_hold_is_as_it_was():
    assert shapes() == Path(__file__).with_name("saved_shapes.txt").read_text(encoding="utf-8").splitlines()
