# A British flying column in the Sudan. It raises too much dust to hide. The regiments and officers are invented.
format: 1
name: British column, 1885
units:
  - {name: Col Fenwick, type: cavalry, leader: true, hidden: false}
  - {name: Wessex Foot, type: infantry, weapon: rifle, stands: 5, hidden: false}
  - {name: Marines, type: infantry, weapon: rifle, stands: 5, hidden: false}
  - {name: Camel Corps, type: cavalry, weapon: rifle, stands: 3, base: [1.5, 1], hidden: false}
  - {name: Gardner gun, type: artillery, weapon: machine-gun, base: [1.25, 1.25], hidden: false}
  - {name: Screw gun, type: artillery, weapon: rifled-artillery, base: [1.25, 1.25], hidden: false}
  - {name: Baggage, type: civilians, stands: 3, base: [1.5, 1], hidden: false}
