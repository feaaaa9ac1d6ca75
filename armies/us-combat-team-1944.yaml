# An American rifle company in Normandy, with tanks and mortars attached. The officers are invented.
format: 1
name: US combat team, 1944
rules: battle-matrix-1944
units:
  - {name: Capt Harlow, type: infantry, leader: true}
  - {name: Lt Tolliver, type: infantry, leader: true}
  - {name: 1st Platoon, type: infantry, stands: 5}
  - {name: 2nd Platoon, type: infantry, stands: 5}
  - {name: 3rd Platoon, type: infantry, stands: 5, traits: [green]}
  - {name: Engineers, type: infantry, stands: 3}
  - {name: Bazookas, type: infantry, weapon: bazooka}
  - {name: MG Section, type: infantry, weapon: machine-gun, stands: 3}
  - {name: Mortars, type: infantry, weapon: mortar, stands: 2}
  - {name: Shermans, type: tank, stands: 3, base: [1.25, 1.75]}
