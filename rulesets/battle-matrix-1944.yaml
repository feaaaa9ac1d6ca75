# Our own additions to the Battle Matrix, for north-west Europe in 1944: armour, anti-tank guns, mortars and troop quality.
# Give a unit the trait elite or green for its quality.
format: 1
name: battle-matrix-1944
base: battle-matrix

troops:
  tank: {fixed: 9, variable: 1d6+3, weapon: tank-gun, symbol: vehicle, traits: [armoured]}

weapons:
  bazooka:           {range: 6, heavy: true, traits: [piercing]}
  anti-tank-gun:     {range: 36, heavy: true, traits: [piercing]}
  tank-gun:          {range: 36, dice: 2, heavy: true, traits: [piercing]}
  mortar:            {range: 36, dice: 2, heavy: true, indirect: true}
  rifled-artillery:  {traits: [piercing]}

rows:
  - {matrix: duck, name: Armour, target: armoured, firer: not piercing, melee: 3, short: 1, medium: 1, long: 1}
  - {matrix: morale, name: Armour, target: armoured, firer: not piercing, by: 3}
  - {matrix: hit, name: Tank hunting, firer: anti-tank-gun, target: armoured, by: 1}
  - {matrix: hit, name: Solid shot, firer: anti-tank-gun, target: not armoured, by: -2}
  - {matrix: hit, name: Elite, firer: elite, by: 1}
  - {matrix: morale, name: Elite, target: elite, by: 1}
  - {matrix: morale, name: Green, target: green, by: -1}
