name: Skirmish
table: {width: 24, depth: 24}
first: red
rules:
  base: battle-matrix-cards
  adviser: {in_cover: -2, army: 0, several_units: 0, drastic: -2, drastic_effects: [rule], drastic_modifier: 3, drastic_turns: 4}
sides:
  - id: red
    units: [{name: Foot, type: infantry, stands: 2, at: [12, 6]}]
  - id: blue
    units: [{name: Picket, type: infantry, stands: 2, at: [12, 12]}, {name: Reserve, type: infantry, at: [16, 14]}]
