"""Scenarios and armies written as YAML."""

import os

import pytest
import yaml

from battlematrix.content.loading import load_army
from battlematrix.content.yaml_writer import save_yaml, yaml_text


def test_a_scenario_is_laid_out_as_a_person_would_type_it():
    scenario = {
        "sides": [
            {"id": "red", "units": [{"type": "infantry", "name": "1914", "hidden": True}]},
            {"id": "blue"},
        ],
        "terrain": [{"line": [(0.0, -0.0), (100.0, 1 / 3)], "kind": "hedge", "name": None}],
        "table": {"width": "6ft", "depth": "48"},
        "briefing": "Hold the lane.\nThen go home.",
        "name": "Лес",
    }
    assert yaml_text(scenario, "From a map.").splitlines() == [
        "# From a map.",
        "name: Лес",
        "table: {width: 6ft, depth: 48}",
        "briefing: |-",
        "  Hold the lane.",
        "  Then go home.",
        "terrain:",
        "  - {kind: hedge, line: [[0, 0], [100, 0.3333]]}",
        "sides:",
        "  - id: red",
        "    units:",
        "      - {name: '1914', type: infantry, hidden: true}",
        "  - id: blue",
    ]


def test_names_stay_as_typed_for_any_reader(tmp_path):
    names = ["No", "007", "1:30", "null", "a: b", "#1", "[x], {y}", "<b>'\"", "*star", "- dash", "=", "<<"]
    save_yaml({"units": [{"name": name, "type": "infantry"} for name in names]}, path := tmp_path / "a.yaml")
    assert [unit.name for unit in load_army(path).units] == names
    assert [unit["name"] for unit in yaml.safe_load(path.read_bytes())["units"]] == names


def test_a_file_is_replaced_only_when_asked_and_never_half_written(tmp_path, monkeypatch):
    save_yaml({"name": "Old"}, path := tmp_path / "new folder" / "a.yaml")
    with pytest.raises(FileExistsError):
        save_yaml({"name": "New"}, path)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_yaml({"name": "New"}, path, overwrite=True)
    assert {file.name: file.read_text() for file in path.parent.iterdir()} == {"a.yaml": "name: Old\n"}
