name: Les Bleus
base: [40mm, 20mm]
units:
  - {name: 3e Légère, type: infantry, weapon: musket, stands: 3}
  - {name: Батарея, type: artillery}
