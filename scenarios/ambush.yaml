# Made for one player. The Boers start in one of five secret deployments, which all look alike from outside.
# The places and the people are invented. North is at the top.
format: 1
name: Ambush
rules:
  base: battle-matrix-cards
  terrain:
    reeds: {shape: area, cover: soft, look: marsh}
table: {width: 42, depth: 30}
rounds: 7
first: british
briefing: >-
  The Transvaal, 1901. A British column must clear the road over Kraai Nek before its wagons come up. Ten
  places along the way could hide a Boer commando, and no more than half of them do. They are not the same
  in every game. After seven rounds each side scores the objectives that it alone holds, and a point
  for every enemy stand destroyed.

objectives:
  - {name: The drift, at: [17.4, 17], points: 3}
  - {name: The farm, at: [29.5, 21.5], points: 3}
  - {name: Kraai Nek, at: [33.5, 11.5], points: 3}

sides:
  - id: british
    name: British
    colour: "#e8643c"
    army: yeomanry-column-1901
    stance: attack
    briefing: >-
      The nek is four turns' march away, which leaves three for finding the enemy and fighting him. Troops
      lying still in cover are hard to see beyond six inches, and they will not fire until it pays. Let the
      dummies draw their eyes, keep the guns where they can see, and do not cross open ground until you know
      what overlooks it.
    deploy: [[0, 9], [7, 9], [7, 27], [0, 27]]
    facing: 90
    dummies: 6
  - id: boers
    name: Boers
    colour: "#009e73"
    army: boer-commando-1901
    stance: defend
    briefing: >-
      Your men are already in hiding. Every shot gives the enemy a free look at the firer, so lie prone and
      wait until he is close and in the open. One stand near an objective denies it to him. The drift is
      hard to hold: make him pay for it, and keep enough men for the farm and the nek.
    deploy: [[19, 0], [42, 0], [42, 30], [19, 30]]
    facing: 270
    deployments:
      - posts: # the river line
          - {unit: Rietkop men, at: [20.6, 12.4]}
          - {unit: Soetwater men, at: [21.4, 21.4]}
          - {unit: Scouts, at: [35.4, 14.2]}
          - {unit: Pom-pom, at: [26.4, 7.4]}
          - {unit: Cmdt Veldman, at: [20.6, 12.4]}
      - posts: # the farm
          - {unit: Rietkop men, at: [28.2, 19.6]}
          - {unit: Soetwater men, at: [31, 25.4]}
          - {unit: Scouts, at: [32, 8.8]}
          - {unit: Pom-pom, at: [35.4, 14.2]}
          - {unit: Cmdt Veldman, at: [28.2, 19.6]}
      - posts: # the nek
          - {unit: Rietkop men, at: [32, 8.8]}
          - {unit: Soetwater men, at: [26.6, 13.2]}
          - {unit: Scouts, at: [28.2, 19.6]}
          - {unit: Pom-pom, at: [37.4, 18.4]}
          - {unit: Cmdt Veldman, at: [35.4, 14.2]}
      - posts: # the northern flank
          - {unit: Rietkop men, at: [21.6, 4.4]}
          - {unit: Soetwater men, at: [26.4, 7.4]}
          - {unit: Scouts, at: [31, 25.4]}
          - {unit: Pom-pom, at: [26.6, 13.2]}
          - {unit: Cmdt Veldman, at: [32, 8.8]}
      - posts: # both sides of the road
          - {unit: Rietkop men, at: [26.6, 13.2]}
          - {unit: Soetwater men, at: [28.2, 19.6]}
          - {unit: Scouts, at: [21.4, 21.4]}
          - {unit: Pom-pom, at: [32, 8.8]}
          - {unit: Cmdt Veldman, at: [37.4, 18.4]}

terrain:
  # The road climbs to the nek between two hills.
  - {kind: hill, name: Kraaikop, area: [[24.4, 6.4], [25.8, 3.6], [29, 2], [33.4, 1.6], [37.2, 2.8], [38.8, 5.2], [37.6, 8], [34.4, 9.6], [31, 10.2], [27.6, 9.8], [25.2, 8.6]]}
  - {kind: hill, name: Tafelkop, area: [[34, 14.4], [35.6, 12.9], [38.6, 12.4], [41.4, 13.2], [42, 16.8], [41.2, 20.4], [38.6, 21.4], [36, 20], [34.6, 17.4]]}
  - {kind: hill, name: Gun hill, area: [[5.6, 5.4], [7.4, 3.2], [10.6, 2.8], [12.8, 4.6], [12.6, 7.8], [10.4, 10.2], [7.4, 10.4], [5.6, 8.4]]}
  - {kind: wall, name: Sangars, line: [[26, 5.6], [25.5, 7.4], [26.4, 8.8]]}
  - {kind: wall, line: [[30.9, 7.6], [31.2, 9.3], [33, 9.7]]}
  - {kind: wall, line: [[36.2, 13.1], [34.6, 13.7], [34.7, 15.6]]}
  - {kind: wall, line: [[36.4, 17], [36.5, 18.8], [37.8, 19.8]]}
  - {kind: road, width: 1.6, line: [[0, 18.6], [5, 18.2], [10, 18], [14, 17.4], [17.4, 17], [21.4, 16.8], [25.4, 16.4], [28.8, 15.2], [31.4, 13], [33.5, 11.5], [37.4, 10.6], [42, 10.2]]}
  - {kind: road, width: 1.1, line: [[25.4, 16.4], [25.2, 19.4], [26, 21.8], [29.5, 21.9]]}

  # The spruit is nearly dry. It stops nobody, and its reeds give cover.
  - {kind: reeds, name: Kraai Spruit, area: [[16, 0], [15.2, 3.4], [15.8, 7], [16.6, 10.4], [16.2, 13.4], [16, 15.8], [18.8, 15.6], [19, 13.2], [19.2, 10], [18.4, 6.6], [18, 3.6], [18.8, 0]]}
  - {kind: reeds, area: [[16.2, 18.4], [15.6, 21.2], [16.2, 24.4], [17.4, 27.2], [17, 30], [19.8, 30], [20.2, 26.8], [19, 23.8], [18.4, 21.2], [18.9, 18.2]]}
  - {kind: reeds, name: The vlei, area: [[18.6, 25.4], [21.6, 25.8], [24.4, 25], [26.8, 25.4], [26.8, 27], [24.6, 27.2], [21.8, 28.2], [19, 28]]}
  - {kind: woods, name: Willows, area: [[19.4, 10.8], [21, 10], [22.6, 11], [22.8, 13.2], [21.4, 14.6], [19.4, 14.2]]}
  - {kind: woods, area: [[19.8, 20], [21.6, 19.2], [23.2, 20.2], [23.4, 22.4], [22, 23.6], [20, 22.8]]}
  - {kind: woods, name: Thorn bush, area: [[19.8, 2.4], [22, 1.6], [23.6, 3], [23.4, 5.6], [21.6, 6.6], [19.8, 5.4]]}
  - {kind: woods, area: [[7.6, 23], [9.8, 21.4], [12.6, 22], [13.4, 24.6], [11.8, 27], [8.6, 26.4]]}
  - {kind: crops, name: Mealies, area: [[24.4, 11.4], [28.8, 11.2], [29, 13.6], [24.8, 15]]}
  - {kind: crops, area: [[8.6, 12.2], [13.8, 11.6], [14.2, 15.6], [8.8, 16.2]]}

  # Soetwater farm
  - {kind: building, name: The farmhouse, area: [[26.8, 18.4], [30.2, 18.2], [30.3, 20.7], [26.9, 20.9]]}
  - {kind: building, name: The wagon shed, area: [[31.8, 20.2], [34, 20.6], [33.6, 23], [31.4, 22.6]]}
  - {kind: woods, name: Peach orchard, look: orchard, area: [[29, 24], [34, 24.2], [33.8, 28], [28.8, 27.6]]}
  - {kind: wall, name: The kraal, line: [[26.6, 23], [28.4, 23.2]]}
