"""Saying what happens, in the window and on a phone. These read by words alone, with no model."""

FIELD = """
name: Mill Bridge
rules: {base: battle-matrix-cards}
table: {width: 48, depth: 32}
first: blue
terrain:
  - {kind: water, name: The river, width: 2, line: [[30, 0], [30, 32]]}
  - {kind: bridge, name: The bridge, area: [[28, 14], [32, 14], [32, 18], [28, 18]]}
  - {kind: ford, area: [[28, 26], [32, 26], [32, 29], [28, 29]]}
  - {kind: road, width: 2, line: [[20, 0], [20, 32]]}
  - {kind: building, name: The barn, area: [[36, 24], [39, 24], [39, 27], [36, 27]]}
  - {kind: building, name: The village, area: [[38, 4], [44, 4], [44, 9], [38, 9]]}
sides:
  - id: blue
    name: Blue
    deploy: [[0, 0], [16, 0], [16, 32], [0, 32]]
    units:
      - {name: Rifles, type: infantry, stands: 3, at: [8, 8]}
      - {name: Pioneers, type: infantry, stands: 2, at: [8, 26]}
      - {name: Vickers, type: infantry, weapon: machine-gun, stands: 1, at: [13, 16]}
      - {name: Battery, type: artillery, stands: 1, at: [4, 16]}
  - id: red
    name: Red
    deploy: [[26, 0], [48, 0], [48, 32], [26, 32]]
    units:
      - {name: Tank, type: vehicle, stands: 1, at: [30, 16]}
      - {name: Levies, type: infantry, stands: 3, at: [41, 6.5]}
      - {name: Howitzers, type: artillery, stands: 1, at: [44, 20], hidden: true}
"""
