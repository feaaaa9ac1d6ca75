# A close, open fight with card arguments, for one or two players a side.
# The places and the people are invented. North is at the top.
format: 1
name: The sunken road, 1862
rules: pbom-cards
table: {width: 36, depth: 24}
rounds: 8
briefing: >-
  Maryland, September 1862. Two Confederate brigades hold a farm lane worn deep by wagons, and a Union
  division is coming through the corn to take it. Only a six hits, and banks and walls stop nothing unless
  you argue that they do, so keep a card for the volley that matters. After eight rounds each side scores the
  objectives that it alone holds, and a point for every enemy stand destroyed.

objectives:
  - {name: The sunken road, at: [17, 13.9], points: 5}
  - {name: Yoder's farm, at: [29.5, 10.6], points: 2}
  - {name: Meeting house, at: [7.4, 17], points: 5}

sides:
  - id: blue
    name: Union
    army: union-1862
    stance: attack
    briefing: >-
      You have the better guns, but the enemy has the ground that counts. Rifles reach twelve inches and
      muskets only six, so thin his Alabama men from a distance before you close. A regiment walks three or four
      inches a turn: start the Erin Legion forward at once. To take the road you must clear it, and an
      argument can send a regiment running sooner than bullets will.
    deploy: [[3, 0], [33, 0], [33, 4.5], [3, 4.5]]
    facing: 180
  - id: red
    name: Confederates
    army: confederate-1862
    stance: defend
    briefing: >-
      You need only hold on, and one stand within three inches of an objective denies it to the enemy. Put
      your rifles in the road, and keep the Alabama muskets back until he comes within six inches. The banks
      are your best reason in any saving argument. The Rangers can reach Yoder's farm first, if you can
      spare them.
    deploy: [[3, 13], [11, 12.2], [19, 12.4], [26, 14.6], [33, 15.4], [33, 21.5], [3, 21.5]]
    facing: 0

terrain:
  # The high ground
  - {kind: hill, name: Signal knoll, area: [[28, 2.5], [27.5, 3.5], [26.8, 4.4], [25.5, 5.4], [23.3, 5.4], [21.3, 4.8], [20, 3.9], [19.2, 2.9], [18.4, 1.8], [18.9, 0.7], [20.1, -0.1], [21.9, -0.4], [23.7, -0.6], [25.8, -0.5], [27.5, 0.2], [28.2, 1.4]]}
  - {kind: hill, name: Cedar ridge, area: [[27.3, 21], [26.4, 22], [25, 22.7], [23, 23], [20.9, 23.4], [18.5, 23.3], [16.2, 22.7], [14.6, 21.8], [14.4, 20.8], [14.3, 19.9], [13.8, 18.9], [14.4, 17.8], [16.4, 17.2], [19, 17.1], [21.4, 17.7], [23.2, 18.4], [24.8, 19.1], [26.6, 20]]}

  # Roads
  - {kind: road, name: The turnpike, width: 1.8, line: [[5.6, 0], [5.3, 2.3], [5.1, 4.7], [4.8, 7], [4.5, 9.2], [4.3, 11.4], [4, 14], [3.7, 17.1], [3.3, 20.6], [3, 24]]}
  - {kind: road, name: Yoder's lane, width: 1.2, line: [[31.5, 0], [30.8, 2.5], [30.2, 5], [29.8, 7.8], [29.5, 10.6], [29, 13.4], [28.4, 16.2]]}
  - {kind: road, name: The sunken road, width: 2.4, cover: hard, line: [[4.6, 14.4], [6.3, 14.1], [8.1, 13.8], [10, 13.6], [12.3, 13.6], [14.8, 13.6], [17, 13.8], [18.8, 14.1], [20.4, 14.5], [22, 15], [23.7, 15.5], [25.4, 16], [27, 16.4], [28.5, 16.6], [29.9, 16.7], [31.5, 17], [33.3, 17.6], [35.1, 18.3], [37, 19]]}

  # Yoder's farm
  - {kind: building, name: The farmhouse, area: [[25.3, 8.3], [28.2, 8.7], [27.9, 10.9], [25, 10.5]]}
  - {kind: building, name: The barn, area: [[31.7, 7.5], [34, 7.8], [33.5, 11.3], [31.2, 11]]}
  - {kind: woods, name: Yoder's orchard, look: orchard, area: [[30.6, 12.4], [35.8, 12.9], [35.8, 16.2], [30.2, 14.9]]}
  - {kind: water, name: The duck pond, area: [[35.2, 6], [35, 6.3], [34.6, 6.6], [33.9, 6.4], [33.5, 6], [33.2, 5.6], [33, 5.2], [33.3, 4.8], [33.9, 4.8], [34.5, 4.9], [35, 5.1], [35.3, 5.6]]}
  - {kind: wall, line: [[29, 7.2], [24.4, 6.8], [23.9, 11.6], [28.2, 12.3]]}

  # The meeting house
  - {kind: building, name: Meeting house, area: [[5.7, 18], [8.9, 18.2], [8.7, 20.4], [5.5, 20.2]]}
  - {kind: wall, line: [[9, 16.2], [10.6, 16.3], [10.2, 21.6], [4.8, 21.2]]}

  # Fields and woods
  - {kind: crops, name: The cornfield, area: [[6.8, 5], [15, 4.8], [15.4, 10.4], [10, 10.6], [6.2, 11.2]]}
  - {kind: crops, area: [[16.8, 6.4], [22.6, 6.8], [22.2, 10.8], [17, 10]]}
  - {kind: crops, area: [[28.4, 19], [32, 19.4], [35.6, 21], [35.6, 23.6], [28, 23.6]]}
  - {kind: hedge, line: [[6.6, 4.3], [11, 4.1], [15.8, 4.2], [16.1, 8]]}
  - {kind: woods, name: North woods, area: [[0, 0], [3.9, 0], [3.9, 2.6], [3.2, 5.4], [3, 8], [1.8, 9.8], [0, 10.4]]}
  - {kind: woods, area: [[0, 15.4], [1.6, 15.8], [2.3, 18], [1.9, 21], [1.5, 24], [0, 24]]}
  - {kind: woods, area: [[6, 24], [7, 22.6], [10, 22.5], [12.4, 22], [14.2, 23], [14.6, 24]]}
  - {kind: woods, area: [[33, 0], [36, 0], [36, 3.6], [34.4, 3.4], [33.1, 2]]}
