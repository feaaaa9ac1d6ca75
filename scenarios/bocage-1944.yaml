# A full hidden-movement battle. The places and the people are invented. North is at the top.
format: 1
name: Bocage, 1944
rules: battle-matrix-1944
table: {width: 72, depth: 48}
rounds: 10
first: red
briefing: >-
  Normandy, July 1944. An American rifle company must open the road north through Saint-Aubrin before dark,
  and German grenadiers are waiting somewhere among the hedgerows. The Vaurette can be crossed only at the
  bridge and two fords. After ten rounds each side scores the objectives that it alone holds, and a point
  for every enemy stand destroyed.

objectives:
  - {name: The farm, at: [20, 31.5], points: 3}
  - {name: The bridge, at: [36.2, 26], points: 4}
  - {name: The church, at: [44, 11.8], points: 7}
  - {name: Mont Corbel, at: [63, 8], points: 3}

sides:
  - id: red
    name: Germans
    army: german-battle-group-1944
    stance: defend
    briefing: >-
      You have too few men to hold everything, so let your dummies hold some of it. Lay the machine guns on
      the crossings, where the enemy must bunch in the open. The farm is on the wrong side of the stream:
      a garrison there will cost them time, but may not get back. Rifles and machine guns cannot
      harm a Sherman: save the Pak and the StuG for them. Keep a reserve to retake the church.
    deploy: [[0, 0], [72, 0], [72, 26], [56, 24], [46, 22], [38, 24], [28, 24], [28, 34], [12, 34], [12, 18], [0, 17]]
    dummies: 8
  - id: blue
    name: Americans
    army: us-combat-team-1944
    stance: attack
    briefing: >-
      Rifles do little to men in cover beyond six inches, so get close while the machine guns, mortars and
      tanks do the killing. The mortars can fire at whatever any of your troops can see. Only a gun or a
      panzerfaust can harm a tank from a distance. The sunken lanes and the long orchard lead almost to the water. Show dummies at
      one crossing and force another. The church is five turns' march away: be over the stream by round five.
    deploy: [[0, 41], [30, 41], [38, 39], [72, 39], [72, 48], [0, 48]]
    dummies: 8

terrain:
  # The hill
  - {kind: hill, name: Mont Corbel, area: [[53.4, 5.5], [55.1, 2.5], [58.2, 0.9], [62.8, 0.7], [66.6, 1.2], [69.9, 2.4], [71.6, 5.2], [71.4, 9.8], [70.1, 13.4], [67.4, 16.2], [63.8, 17.3], [59.2, 16.7], [56.1, 15.4], [54.4, 13.5], [53.2, 11.1], [52.8, 8.4]]}
  - {kind: hill, level: 2, area: [[59, 5.3], [61, 3.9], [63.6, 3.6], [66.9, 4.2], [68.5, 6.1], [68.4, 9.1], [67.1, 11.4], [64.4, 12.8], [61.8, 13], [59.2, 12], [58, 10], [58, 7.4]]}
  - {kind: trench, area: [[59.3, 9], [62.6, 10.4], [66.2, 9], [66.8, 10.5], [62.6, 12.2], [58.7, 10.5]]}

  # The stream, which can be crossed in three places
  - {kind: water, name: The Vaurette, width: 1.8, line: [[0, 18], [3.8, 20.1], [6.2, 20.7], [8.8, 20.5], [11.5, 20], [14.5, 19.4], [17.8, 19.4], [21.2, 20.2], [24.2, 21.6], [26.8, 23.6], [29.2, 25], [31.8, 25.8], [34.8, 26.2], [38.2, 26], [41.2, 25.4], [43.8, 24.4], [46.2, 24.2], [48.8, 25.2], [51.5, 25.8], [54.5, 26.2], [57.2, 27.3], [59.8, 29.1], [62.5, 30], [65.5, 30.2], [68.2, 29.5], [72, 27.5]]}
  - {kind: bridge, name: Pont Aubrin, area: [[34.6, 23.8], [37.8, 23.8], [37.8, 28.4], [34.6, 28.4]]}
  - {kind: ford, name: Cattle ford, area: [[10.5, 18], [12.3, 17.7], [13.3, 18.5], [13.7, 20.7], [13.1, 21.8], [11.3, 22.1], [10.3, 21.3], [9.9, 19.1]]}
  - {kind: ford, name: Mill ford, area: [[52.5, 23.8], [54.3, 24], [55, 25.1], [54.8, 27.3], [53.9, 28.2], [52.1, 28], [51.4, 26.9], [51.6, 24.7]]}
  - {kind: marsh, area: [[0, 20.4], [3.4, 22.2], [7.4, 22.4], [7.6, 24.4], [6.2, 27.2], [3.6, 28.8], [1.4, 28.6], [0, 27.6]]}
  - {kind: marsh, name: Les Noues, area: [[62.6, 27], [63.6, 24.2], [66.2, 22.6], [69.4, 22.4], [72, 23.2], [72, 26.2], [68.6, 28], [66, 28.8], [63.6, 28.6]]}

  # Roads. The sunken lanes give cover along their whole length.
  - {kind: road, width: 2.4, line: [[32, 48], [32.8, 43.5], [33.8, 40.5], [35.2, 37.5], [36, 34.2], [36.2, 30.8], [36.2, 27.2], [36.2, 23.8], [36.4, 20.6], [36.8, 17.9], [37.4, 14.6], [38, 10.9], [38, 7.8], [37.4, 5.2], [36.4, 3], [34.5, 0]]}
  - {kind: road, width: 2, line: [[0, 7.5], [6, 9.1], [10.2, 9.8], [14.8, 10], [19.2, 11.2], [23.8, 13.4], [28.5, 15], [33.5, 16.2], [38.5, 16.8], [43.5, 16.7], [48, 17.2], [52, 18.5], [56.2, 19.5], [60.8, 20.2], [65.2, 20.2], [72, 19]]}
  - {kind: road, name: Chemin Creux, width: 1.8, cover: soft, line: [[5, 48], [7.2, 43.5], [7.8, 40.5], [7.6, 37.5], [7.8, 34.2], [8.6, 30.8], [9.6, 27.8], [11, 25.2], [11.6, 22.2], [11.8, 18.8], [12.4, 16], [13.4, 14], [14.2, 12.3], [15, 10.1]]}
  - {kind: road, name: Mill lane, width: 1.8, cover: soft, line: [[60, 48], [58.5, 43.9], [57, 41.1], [55, 38.4], [53.8, 35.2], [53.2, 31.8], [53.1, 28.2], [53.2, 24.8], [53.5, 22], [54, 19.2]]}
  - {kind: road, width: 1.5, line: [[8.4, 32.2], [13, 31.6], [20, 31.6], [27, 31.8], [31, 32.8], [36, 33]]}

  # Saint-Aubrin
  - {kind: building, name: The church, area: [[41.6, 7.6], [46, 7.6], [46, 5.8], [48.6, 5.8], [48.6, 7.6], [50.4, 7.6], [50.4, 10.8], [48.6, 10.8], [48.6, 12.6], [46, 12.6], [46, 10.8], [41.6, 10.8]]}
  - {kind: wall, name: Churchyard, line: [[40.4, 7.6], [40, 4.2], [51.4, 4], [51.6, 14.6], [46.6, 14.4]]}
  - {kind: wall, line: [[43.8, 14.3], [39.6, 14.2], [40.1, 10.6]]}
  - {kind: building, name: The inn, area: [[29.3, 10.6], [32.7, 11.3], [33.2, 8.5], [36, 9.1], [34.8, 14.8], [28.8, 13.6]]}
  - {kind: building, area: [[29.7, 17.4], [34.6, 18.5], [33.9, 21.4], [29, 20.3]]}
  - {kind: building, area: [[38.5, 18.5], [43.5, 18.5], [43.5, 21.5], [38.5, 21.5]]}
  - {kind: building, area: [[22.9, 7.7], [27.1, 9.6], [25.9, 12.3], [21.7, 10.4]]}
  - {kind: building, name: The mill, area: [[46.8, 19.3], [51.2, 20.6], [50.4, 23.5], [46, 22.2]]}

  # La Houssière, a walled farm with a gate in the west wall and another in the east
  - {kind: high-wall, line: [[13.6, 29.8], [13.8, 25], [26.2, 25.8], [26.2, 30]]}
  - {kind: high-wall, line: [[26.2, 33.6], [26, 37.6], [13.4, 37.2], [13.5, 33.4]]}
  - {kind: building, name: The farmhouse, area: [[14.9, 25.6], [21.3, 26], [21.1, 29.2], [14.7, 28.8]]}
  - {kind: building, name: The barn, area: [[19.6, 33.8], [25.2, 34], [25.2, 37], [19.6, 36.8]]}
  - {kind: road, name: The yard, area: [[13.8, 25], [26.2, 25.8], [26, 37.6], [13.4, 37.2]]}

  # Woods and orchards
  - {kind: woods, name: Bois du Loup, area: [[0, 0], [14, 0], [15.2, 2], [14.2, 4.8], [11.4, 6.8], [7.6, 7.2], [4, 6], [0, 5]]}
  - {kind: woods, name: Bois Brûlé, area: [[59, 34.4], [62, 32.8], [66.4, 33.2], [69.8, 32], [72, 32.4], [72, 40.4], [68.4, 41.8], [63.6, 41], [60.2, 38.6]]}
  - {kind: woods, area: [[56, 22], [59, 22.4], [61.6, 23.2], [61.4, 25.6], [60, 26.8], [57.6, 25], [55.8, 24.2]]}
  - {kind: woods, area: [[18, 14.6], [20.8, 14], [25, 16.2], [27.4, 19], [26.8, 21], [23.6, 18.8], [19, 17.6], [17.2, 16.4]]}
  - {kind: woods, area: [[0, 32], [2.6, 31.2], [5, 32.6], [5, 36.6], [3.6, 39.4], [0, 40]]}
  - {kind: woods, name: Long orchard, look: orchard, area: [[39.2, 30], [46.6, 28.8], [47.8, 36.2], [39.4, 37.6]]}
  - {kind: woods, name: Farm orchard, look: orchard, area: [[16.6, 39.4], [27.4, 39.8], [26.8, 43.6], [16.4, 43.2]]}
  - {kind: woods, name: Priest's orchard, look: orchard, area: [[25.6, 1.2], [32.6, 1], [34.8, 5.6], [26.6, 6.6]]}

  # Fields
  - {kind: crops, area: [[36.4, 40.2], [47.8, 38.6], [49.4, 46.6], [35, 47]]}
  - {kind: crops, area: [[1, 10.8], [7.6, 12], [11.4, 12.2], [9.4, 17.6], [5, 18.2], [1, 15.8]]}
  - {kind: crops, area: [[27.6, 27.2], [33.4, 29], [33.8, 31.2], [27.6, 30]]}
  - {kind: crops, area: [[16.8, 1], [23.8, 1], [24.4, 5.8], [21, 7.8], [16.4, 7.4]]}
  - {kind: crops, area: [[62.4, 43.2], [68.4, 43.8], [71.2, 42.8], [71.2, 47.2], [63, 47.2]]}

  # Hedges
  - {kind: hedge, line: [[3.7, 47.4], [5.9, 43], [6.5, 40.4], [6.2, 37.5], [6.4, 34], [7.3, 30.4], [8.4, 27.2], [9.6, 24.8]]}
  - {kind: hedge, line: [[6.3, 48], [8.6, 44], [9.2, 40.6], [8.9, 37.5], [9.2, 34.5]]}
  - {kind: hedge, line: [[58.7, 48], [57.2, 44.4], [55.8, 41.9], [53.8, 39.1], [52.4, 35.6], [51.9, 31.9], [51.7, 28.3]]}
  - {kind: hedge, line: [[61.3, 47.5], [59.8, 43.3], [58.2, 40.4], [56.2, 37.7], [55.1, 34.9], [54.6, 31.6], [54.5, 28.2]]}
  - {kind: hedge, line: [[9.2, 40.4], [12.6, 39.2], [15.4, 39.4], [15.2, 44.2], [14.4, 48]]}
  - {kind: hedge, line: [[15.2, 44.2], [21, 44.6], [27.8, 44.6], [28.4, 39.2], [28.2, 34.4], [31, 34.4], [34, 34.8]]}
  - {kind: hedge, line: [[38.2, 29], [38.2, 35.4], [37.4, 38.8], [43, 38.2], [48.6, 37.4], [52.4, 36.2]]}
  - {kind: hedge, line: [[48.6, 37.4], [49.8, 42.6], [50.4, 48]]}
  - {kind: hedge, line: [[38.2, 29], [42.6, 28.4], [47, 27.8], [51.4, 29]]}
  - {kind: hedge, line: [[0, 10], [7.8, 11.2], [12.4, 11.6], [10.2, 16.6], [10, 18.2]]}
  - {kind: hedge, line: [[15.8, 0], [15.8, 4.4], [15.6, 8.2], [20.8, 8.6]]}
  - {kind: hedge, line: [[24.6, 0], [25, 3.6], [25.4, 7.4], [30.2, 7], [36, 6.4]]}
  - {kind: hedge, line: [[28.4, 17.4], [28.4, 21.8], [31.2, 23.2], [34.2, 23.4]]}
  - {kind: hedge, line: [[55.6, 17.8], [59.6, 18.6], [64, 18.9], [68, 18.2], [72, 17.4]]}
  - {kind: hedge, line: [[0, 42], [3, 42.6], [5.6, 42]]}
  - {kind: hedge, line: [[59.4, 41.6], [62.4, 42.2], [68.4, 42.9], [72, 41.6]]}
  - {kind: hedge, line: [[27.8, 44.6], [29.4, 44.2], [30.9, 44.4]]}
  - {kind: hedge, line: [[38.8, 0], [39.6, 2.2], [46, 2.4], [52.4, 1.8], [53, 0]]}
  - {kind: wall, line: [[38.2, 23.4], [41.4, 23.2], [44.4, 21.8]]}
