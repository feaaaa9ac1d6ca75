"""Small tables for the window's tests."""

SKIRMISH = """
name: Skirmish
rules: {%s}
table: {width: 36, depth: 24}
rounds: 2
first: blue
terrain:
  - {kind: woods, area: [[26, 8], [32, 8], [32, 14], [26, 14]]}
  - {kind: water, area: [[0, 13], [4, 13], [4, 15], [0, 15]]}
objectives: [{name: The well, at: [10, 9], points: 2}]
sides:
  - id: red
    briefing: The password is marmalade.
    units:
      - {name: Guards, type: infantry, stands: 3, at: [10, 10]}
      - {name: Pickets, type: infantry, stands: 2, at: [29, 3]}
      - {name: Snipers, type: infantry, at: [29, 5.5], hidden: true}
  - id: blue
    units:
      - {name: Rifles, type: infantry, stands: 4, at: [10, 16]}
      - {name: Gunners, type: artillery, at: [18, 18]}
      - {name: Scouts, type: infantry, stands: 2, at: [29, 20], hidden: true}
    dummies: [[2, 17]]
"""

MUSTER = """
name: Muster
rules: battle-matrix
table: {width: 36, depth: 24}
first: red
sides:
  - id: red
    units:
      - {name: Guards, type: infantry, stands: 4}
      - {name: Major, type: infantry, leader: true}
      - {name: Lancers, type: cavalry, stands: 4}
    dummies: 2
  - id: blue
    units: [{name: Rifles, type: infantry, stands: 4}]
"""


def skirmish(switches="", base="battle-matrix", victory="score"):
    return SKIRMISH % ", ".join(filter(None, (f"base: {base}, victory: {victory}", switches)))


_PACE = """
name: Pace
rules: battle-matrix
table: {width: 36, depth: 24}
first: red
sides:
  - id: red
    units:
      - {name: Foot, type: infantry, stands: 4, at: [%d, 4], hidden: true}
      - {name: Guns, type: artillery, stands: 2, at: [%d, 4], hidden: true}
      - {name: Horse, type: cavalry, at: [32, 4]}
    dummies: [[%d, 4]]
  - {id: blue, units: [{type: infantry, at: [34, 22]}]}
"""
PACE, PACE_TWIN = _PACE % (6, 14, 22), _PACE % (14, 22, 6)

RIVER = """
name: River
rules: battle-matrix
table: {width: 36, depth: 24}
first: red
terrain: [{kind: water, area: [[0, 11], [30, 11], [30, 13], [0, 13]]}]
sides:
  - {id: red, units: [{name: Foot, type: infantry, stands: 1, at: [6, 9]}]}
  - {id: blue, units: [{type: infantry, at: [34, 22]}]}
"""
