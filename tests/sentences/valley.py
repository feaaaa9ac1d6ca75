"""A small battle with everything that the tests' sentences speak of."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from battlematrix.battle.actions import FinishDeploying
from battlematrix.battle.game import Game

VALLEY = """
name: The valley
table: {width: 48, depth: 36}
rules:
  ready_made:
    curse:
      name: Curse
      says: A curse falls on TARGET.
      about: enemy
      effects: [{kind: modify, what: duck, by: -1}]
      said_as: [the witch hexes TARGET, TARGET are bewitched, a wizard puts the evil eye on TARGET]
terrain:
  - {kind: water, line: [[0, 18], [48, 18]]}
  - {kind: bridge, name: Pont Égaré, area: [[22, 16], [26, 16], [26, 20], [22, 20]]}
  - {kind: road, line: [[0, 23], [48, 23]]}
  - {kind: marsh, area: [[38, 26], [46, 26], [46, 32], [38, 32]]}
  - {kind: building, name: The barn, area: [[40, 4], [43, 4], [43, 7], [40, 7]]}
  - {kind: building, area: [[3, 26], [5, 26], [5, 28], [3, 28]]}
  - {kind: building, area: [[6, 26], [8, 26], [8, 28], [6, 28]]}
objectives: [{name: Zwolle cross, at: [14, 12]}]
sides:
  - id: red
    name: Ruritanians
    ready_made:
      monitor:
        {name: River monitor, says: The navy sends over a salvo., about: place, effects: [{kind: attack, by: 3}]}
    units:
      - {name: 1st Foot, type: infantry, stands: 3, at: [10, 4]}
      - {name: 2nd Foot, type: infantry, stands: 3, at: [18, 4]}
      - {name: Maxim, type: infantry, weapon: machine-gun, at: [28, 12]}
      - {name: Col Tarlenheim, type: infantry, leader: true, at: [14, 2]}
  - id: blue
    name: Bordurians
    units:
      - {name: 4th Cuirassiers, type: cavalry, stands: 3, at: [42, 29]}
      - {name: Town Levies, type: infantry, stands: 4, at: [14, 32]}
      - {name: Mark IV, type: vehicle, at: [24, 22]}
      - {name: SECRET, at: [32, 33], hidden: true}
"""
GUNS = "Long Tom, type: artillery"


def text_of(secret=GUNS):
    return VALLEY.replace("SECRET", secret)


def new_game(secret=GUNS, deployed=True):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "valley.yaml").write_text(text_of(secret), encoding="utf-8")
        game = Game.new(path, seed=1, umpired=True)
    while deployed and not (view := game.view("umpire")).round:
        game.act(player := view.asked[0].player, FinishDeploying(), game.view(player).number)
    return game


@cache
def view_of(seat, secret=GUNS, deployed=True):
    return new_game(secret, deployed).view(seat)
