"""The stored files that are not saved games, written by the program wherever it can write them."""

import json
import os
from unittest.mock import patch

from PIL import Image

from battlematrix.content.loading import load_ruleset
from battlematrix.content.ruleset_writer import save_ruleset
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.projector_calibration import Calibration, TableFit
from battlematrix.ui.settings import Settings

_RULES = """\
base: battle-matrix
name: Règles du club
hits: mark
weapons: {crossbow: {range: 9, dice: 1, traits: [silent]}}
matrices: {hit: {open: {short: 3}}}
rows: [{name: Old hands, matrix: hit, firer: [elite], by: 1}]
ready_made:
  rain:
    name: Rain
    says: A downpour soaks the powder.
    said_as: [it pours]
    about: everyone
    when: {after: 1}
    effects: [{kind: modify, what: hit, by: -1, lasts: 2}]
"""
_ARMY = {
    "name": "Les Bleus",
    "base": ["40mm", "20mm"],
    "units": [
        {"name": "3e Légère", "type": "infantry", "weapon": "musket", "stands": 3},
        {"name": "Батарея", "type": "artillery"},
    ],
}
_SCENARIO = """\
format: 1
name: Moulin d'Été
rules: ruleset.yaml
table: {width: 2ft, depth: 16, picture: table.png, credit: The club}
rounds: 3
briefing: Hold the mill.
terrain:
  - {kind: woods, name: The copse, area: [[1, 6], [5, 6], [5, 10]]}
  - {kind: hill, level: 2, area: [[18, 6], [22, 6], [22, 9]]}
  - {kind: hedge, line: [[8, 8], [12, 8]]}
objectives:
  - {name: The mill, at: [12, 7], points: 3}
  - {name: The well, at: [3, 13], side: red, secret: true}
triggers:
  - {name: Relief, when: {round: 2}, effects: [{kind: points, by: 2, side: red}]}
  - name: Caltrops
    when: {enters: [[0, 4.5], [24, 4.5], [24, 11], [0, 11]]}
    chance: 3
    repeat: true
    known_to: red
    effects: [{kind: attack, by: 1}]
sides:
  - id: red
    name: The garrison
    briefing: Help is not coming.
    deploy: [[0, 0], [24, 0], [24, 4], [0, 4]]
    units:
      - {name: "1914", type: infantry, stands: 3, at: [8, 3], hidden: true, traits: [elite]}
      - {name: Militia, type: infantry, stands: 2, arrives: {round: 2, at: [4, 1]}}
      - {name: Major Ames, type: cavalry, leader: true, at: [16, 3]}
    dummies: [[20, 2]]
    dummies_arrive: [{round: 2}]
  - {id: blue, army: army.yaml, dummies: 1, players: [Zoë, Ian]}
"""
_STORY_RULES = "format: 1\nbase: beginner\nname: Club stories\nmost-players: 4\n"
_STORY = """\
format: 1
name: The lighthouse
rules: story-rules.yaml
opener: The lamp is dark and the supper is still warm.
players: [{name: Keeper}, {name: Pilot, briefing: You saw a boat leave.}]
areas:
  - {name: Tower, at: [30, 40], look: fort, next_to: [jetty]}
  - {name: Jetty, at: [70, 60]}
cast:
  - {name: Old Nan, controller: keeper, area: tower, problems: [Deaf], secret: She hears well.}
questions: ["Who put out the lamp?", "Does the ship come home?"]
"""


def write_samples(folder):
    typed = {"ruleset": _RULES, "scenario": _SCENARIO, "story": _STORY, "story-rules": _STORY_RULES}
    for name, text in typed.items():
        (folder / f"{name}.yaml").write_bytes(text.encode())
    Image.new("RGB", (24, 16), "olive").save(folder / "table.png")
    save_ruleset(load_ruleset(folder / "ruleset.yaml"), folder / "ruleset.yaml", overwrite=True)
    save_yaml(_ARMY, folder / "army.yaml")
    with patch.dict(os.environ, BATTLEMATRIX_HOME=str(folder)):
        _write_settings()
        _write_draft(folder)


def _write_settings():
    calibration = Calibration(
        size=(1920, 1080),
        corners=((210, 90), (1700, 110), (1850, 1010), (80, 990)),
        width=48,
        depth=30,
        choices={"72x48": TableFit(show="part", corner=(12, 9))},
    )
    settings = Settings.load()
    settings.centimetres, settings.dice, settings.paper, settings.level = True, "typed", "letter", "veteran"
    settings.table_display, settings.table_look, settings.calibrations = "2", "overlay", {"2": calibration}
    settings.counts_successes, settings.model_declined = True, True
    settings.save()


def _write_draft(folder):
    work = ScenarioDocument.open(folder / "scenario.yaml")
    work.change({**work.plan, "name": "The mill, unsaved"})
    (file,) = folder.glob("drafts/*.json")
    # A draft names its folder in full. This one is opened from inside that folder.
    draft = json.loads(file.read_bytes()) | {"folder": ".", "path": "scenario.yaml"}
    for each in file.parent.iterdir():
        each.unlink()
    file.with_stem("0" * len(file.stem)).write_bytes(json.dumps(draft).encode())
