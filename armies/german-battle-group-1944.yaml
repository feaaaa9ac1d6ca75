# A scratch German battle group in Normandy, with armour and an anti-tank gun. The officers are invented.
format: 1
name: German battle group, 1944
rules: battle-matrix-1944
units:
  - {name: Hptm Reinholt, type: infantry, leader: true}
  - {name: Fw Aschau, type: infantry, leader: true}
  - {name: 1. Zug, type: infantry, stands: 4, traits: [elite]}
  - {name: 2. Zug, type: infantry, stands: 4, traits: [elite]}
  - {name: 3. Zug, type: infantry, stands: 4}
  - {name: Panzerfausts, type: infantry, weapon: bazooka}
  - {name: MG Anton, type: infantry, weapon: machine-gun, stands: 2}
  - {name: MG Berta, type: infantry, weapon: machine-gun, stands: 2}
  - {name: Werfer, type: infantry, weapon: mortar}
  - {name: Pak 40, type: artillery, weapon: anti-tank-gun, stands: 2, base: [1.5, 1.25]}
  - {name: StuG, type: tank, base: [1.25, 1.75]}
