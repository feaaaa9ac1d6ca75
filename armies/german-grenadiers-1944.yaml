# An under-strength German grenadier company in Normandy, with two guns attached. The officers are invented.
format: 1
name: German grenadiers, 1944
units:
  - {name: Hptm Reinholt, type: infantry, leader: true}
  - {name: Fw Aschau, type: infantry, leader: true}
  - {name: 1. Zug, type: infantry, weapon: rifle, stands: 4}
  - {name: 2. Zug, type: infantry, weapon: rifle, stands: 4}
  - {name: 3. Zug, type: infantry, weapon: rifle, stands: 4}
  - {name: MG Anton, type: infantry, weapon: machine-gun, stands: 2}
  - {name: MG Berta, type: infantry, weapon: machine-gun}
  - {name: Pak 40, type: artillery, weapon: rifled-artillery, base: [1.5, 1.25]}
  - {name: StuG, type: vehicle, weapon: rifled-artillery, base: [1.25, 1.75]}
