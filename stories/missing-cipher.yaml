# A mystery with no solution written down: the players invent the clues. Its people and places are invented.
format: 1
name: The missing cipher
rules: classic
turns: 12
opener: >-
  Saltmarsh Point, October 1911. At dawn the fleet sails under a new cipher, and at ten tonight the only copy
  was gone from the signal station's safe. The tide has covered the causeway, so the thief is still on the island.
  Nobody knows who it was, not even the referee: argue clues into being, and when you have means, motive and
  opportunity against one suspect, make your arrest. Each turn is half an hour.
players:
  - {id: yard, name: The Yard, briefing: "You want an arrest that will stand up in court, whoever it embarrasses."}
  - {id: navy, name: The Navy, briefing: "You want the book back, and no officer's name in the newspapers."}
  - {id: house, name: The Manor, briefing: "Keep the family's debts quiet. Better a thief from the village than a guest."}
  - {id: village, name: The Village, briefing: "There is brandy under the boathouse. Steer the search elsewhere."}
  - {id: press, name: The Press, colour: "#4cc9c0", briefing: "Any culprit will do, so long as you name them first."}
map: island
areas:
  - {id: station, name: Signal station, at: [80, 22], look: fort, next_to: [manor, dunes], places: [Guardroom, Code room, Mast]}
  - {id: manor, name: Gannet House, at: [48, 20], look: house, next_to: [inn, chapel], places: [Drawing room, Study, Attics]}
  - {id: chapel, name: Ruined chapel, at: [15, 24], look: woods, next_to: [inn], places: [Nave, Crypt]}
  - {id: inn, name: The Drowned Bell, at: [22, 60], look: town, next_to: [boathouse], places: [Taproom, Upstairs]}
  - {id: boathouse, name: Boathouse, at: [52, 66], look: marsh, next_to: [dunes], places: [Slipway, Cellar]}
  - {id: dunes, name: The dunes, at: [83, 62], look: hill}
cast:
  - {id: marlowe, name: Inspector Quill, controller: yard, area: station, place: Guardroom, office: police,
     description: "Came for the fishing. Notices boots.", advantages: [A warrant card]}
  - {id: dunn, name: Constable Dunn, controller: yard, area: inn, office: police,
     description: Related to half the island., relationships: [{to: tansy, how: her nephew}]}
  - {id: harcourt, name: Commander Vane, controller: navy, area: station, place: Code room, office: officer, suspect: true,
     description: "Holds one key to the safe, and has been passed over twice.", treasures: [The first key],
     secret: He left his post for twenty minutes to meet Lady Orme.}
  - {id: pell, name: Signalman Pell, controller: navy, area: station, office: officer, suspect: true,
     description: Raised the alarm. His sleeves were wet., problems: [Cannot account for an hour]}
  - {id: orme, name: Lady Orme, controller: house, area: manor, place: Drawing room, office: family, suspect: true,
     description: Gave a dinner tonight that she cannot pay for., relationships: [{to: harcourt, how: once engaged}],
     secret: A foreign bank holds the mortgage on Gannet House.}
  - {id: brandt, name: Dr Lindqvist, controller: house, area: manor, office: family, suspect: true,
     description: A guest who photographs seabirds at night., treasures: [A plate camera]}
  - {id: tansy, name: Tansy Roke, controller: village, area: inn, place: Taproom, office: smuggler, suspect: true,
     description: Keeps the inn and the only fast boat., treasures: [The boat],
     secret: A stranger has paid her to sail at four with no lamp.}
  - {id: fenn, name: Ida Fenn, controller: press, area: inn, place: Upstairs, suspect: true,
     description: A reporter who arrived the day before the story did.}
  - {id: stranger, name: The man in the ulster, area: chapel, suspect: true, description: "Seen twice, never from the front."}
barriers:
  - {name: The station wire, between: [station, dunes], layers: 2}
  - {name: The flooded lane, between: [inn, boathouse], passes: [smuggler]}
  - {name: The code room door, kind: defence, around: Code room, layers: 2, passes: [officer]}
  - {name: The locked study, kind: defence, around: Study, passes: [family]}
  - {name: The hidden trapdoor, kind: defence, around: Cellar, layers: 2, passes: [smuggler]}
  - {name: Nobody has seen his face, kind: anonymity, around: stranger, layers: 2}
facts:
  - The safe was opened with a key. There are two, and the second is missing from its hook.
  - A lamp was seen flashing from the dunes at half past nine.
  - The causeway clears at four in the morning.
