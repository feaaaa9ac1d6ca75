# A column in plain view against an enemy that it cannot see.
# The places and the people are invented. North is at the top.
format: 1
name: The desert column, 1885
rules:
  base: battle-matrix-cards
  terrain:
    wadi: {shape: area, cover: soft, look: trench}
    scrub: {shape: area, cover: soft, look: woods}
table: {width: 54, depth: 36, ground: sand}
rounds: 10
first: british
briefing: >-
  The Sudan, January 1885. A British column has marched two days without water, and the wells of Bir Hamra
  lie just beyond the wadis. The Mahdists mean to stop it there, but most of what its scouts report is only
  dust and thorn. After ten rounds each side scores the objectives that it alone holds, and a point for
  every enemy stand destroyed.

objectives:
  - {name: The wells, at: [43, 17.5], points: 10}
  - {name: The crossing, at: [27.4, 19.4], points: 3}
  - {name: The tomb, at: [35, 7.4], points: 3}

sides:
  - id: british
    name: British
    colour: "#e8643c"
    army: british-column-1885
    stance: attack
    briefing: >-
      The wells are six turns' march away, so you can halt and fight for only four. Spearmen must come within
      three inches to hurt you: keep the column closed up, the baggage inside and open sand all round. You
      have one spotting roll a turn and more counters than that can clear. Send the Camel Corps to look into
      a wadi before the rest walk past it.
    deploy: [[0, 14], [11, 14], [11, 29], [0, 29]]
    facing: 90
  - id: mahdists
    name: Mahdists
    colour: "#009e73"
    army: mahdists-1885
    stance: defend
    briefing: >-
      In the open their rifles and guns will destroy you, so lie prone in the wadis and let them come. Most of
      your counters are dummies: put some well forward to waste their spotting rolls. When the column reaches
      the crossing, rush it with every flag in the same turn. They are thirsty, the sun is in their eyes and
      the Gardner gun jams, and each of those is an argument.
    deploy: [[19, 0], [54, 0], [54, 36], [19, 36], [22, 28], [23, 19], [22, 10]]
    facing: 270
    dummies: 10

terrain:
  # Hills
  - {kind: hill, name: Jebel Aswad, area: [[19.5, 4.6], [19.6, 5.7], [19.5, 7], [18.2, 8.2], [16.7, 9.4], [14.2, 9.6], [12, 9.8], [9.9, 9.8], [8.1, 9.4], [5.5, 9.2], [4, 8.2], [3.4, 6.9], [4.7, 5.4], [6.5, 4.4], [8.1, 3.6], [9.2, 2.6], [10.9, 1.8], [13.1, 0.7], [15.8, 0.3], [18.2, 0.8], [19.2, 2.1], [19.5, 3.4]]}
  - {kind: hill, level: 2, area: [[15.3, 4.6], [14.9, 5.5], [14.4, 6.4], [13.2, 7.6], [11, 7.9], [9.4, 7.5], [8.8, 6.7], [7.9, 6.2], [7.4, 5.3], [8.4, 4.2], [10.3, 3.7], [12.1, 3.2], [14, 3.1], [15.3, 3.6]]}
  - {kind: hill, name: Tomb hill, area: [[42.4, 7], [41.5, 8.3], [40, 9], [38.4, 9.4], [36.8, 9.5], [35.1, 9.5], [33.2, 9], [32.2, 7.7], [31.9, 6.4], [31.8, 5.2], [31.8, 3.8], [32.6, 2.5], [34.4, 1.9], [36.4, 2.3], [37.9, 3.1], [39.3, 3.6], [40.6, 4.4], [42.2, 5.5]]}
  - {kind: hill, name: The Saddle, area: [[51.9, 29.5], [52.7, 30.6], [52.2, 32], [50.5, 33.3], [47.8, 33.7], [45.7, 33.7], [44.2, 33.6], [41.9, 34], [39.9, 33.8], [38.6, 32.8], [39, 31.5], [40.8, 30.2], [42.5, 29.2], [44.3, 28.4], [46.3, 27.6], [48.6, 27.3], [50.2, 27.9], [50.9, 28.8]]}
  - {kind: hill, area: [[18.2, 33.3], [17.1, 34.1], [15.5, 34.5], [13.7, 34.7], [11.6, 34.5], [10.1, 33.7], [9.4, 32.8], [8.6, 32], [8.3, 30.9], [9.9, 30.3], [12.3, 30.7], [14, 31.1], [15.8, 31.5], [17.8, 32.3]]}

  # The wadis give cover along their whole length.
  - {kind: wadi, name: Wadi Hamra, look: wadi, area: [[27, 38], [28.3, 34.7], [29.4, 31.1], [28.9, 27.7], [27.7, 25.4], [28.4, 22.9], [28.8, 19.8], [29.7, 16.9], [30, 13.6], [28.5, 10.4], [26.9, 8.2], [27.3, 6.2], [27.4, 3.4], [26.6, 1], [24.6, -0.1], [23.4, 0.9], [23.8, 2.7], [24.3, 3.8], [23.9, 5.8], [23.8, 9], [25.3, 12.2], [26.5, 14.4], [26.3, 16.3], [25.6, 18.9], [24.7, 22], [23.8, 25.6], [24.9, 28.8], [25.6, 30.9], [24.5, 33.1], [22.9, 35.9]]}
  - {kind: wadi, name: Little wadi, look: wadi, area: [[26.7, 28.5], [29.2, 28.1], [32.1, 27.9], [34.1, 26.2], [35.3, 25.2], [36.9, 25.5], [39.3, 26.1], [41.5, 25.7], [43.1, 24.5], [42.8, 23.5], [41, 23.3], [39.5, 23.6], [37.5, 22.9], [34.8, 22.7], [32.4, 23.8], [30.8, 25.1], [28.9, 25.2], [26.5, 25.5]]}
  - {kind: wadi, look: wadi, area: [[27.6, 14.1], [29.4, 14.7], [31.5, 14.7], [33.3, 14.3], [34.5, 13.7], [35.8, 13.7], [37.5, 13.6], [37.7, 12.8], [36.2, 11.9], [34.3, 11.6], [32.6, 12.2], [31.3, 12.2], [29.9, 12], [28.1, 11.8]]}

  # The caravan track
  - {kind: road, width: 1.4, line: [[0, 22.4], [4.5, 21.6], [9, 21], [13.5, 21.2], [18, 21.4], [22.8, 20.5], [27.4, 19.4], [31.3, 18.9], [35, 18.6], [39.2, 18.2], [43, 18], [45.6, 18.6], [48, 19], [50.9, 18.4], [54, 17.4]]}

  # Bir Hamra
  - {kind: woods, name: Date palms, area: [[50, 13.9], [49.4, 15.1], [47.5, 15.6], [45.6, 15.7], [43.7, 15.5], [41.7, 14.9], [40.9, 13.7], [40.8, 12.6], [41.1, 11.5], [42.2, 10.5], [44.3, 10.3], [46.3, 10.9], [47.6, 11.9], [48.9, 12.7]]}
  - {kind: woods, area: [[46.2, 21], [45.8, 21.7], [45, 22.4], [43.6, 22.6], [42.4, 22.2], [41.6, 21.7], [40.7, 21], [41, 20.1], [42.3, 19.7], [43.6, 19.7], [44.9, 19.7], [46, 20.2]]}
  - {kind: water, name: The wells, area: [[44.9, 15.8], [44.8, 16.3], [44.2, 16.6], [43.5, 16.4], [42.9, 16.2], [42.3, 15.8], [42.2, 15.3], [42.6, 15], [43, 14.7], [43.8, 14.6], [44.4, 14.9], [44.7, 15.4]]}
  - {kind: building, area: [[47.8, 15.4], [50.8, 15], [51, 17], [48, 17.4]]}
  - {kind: building, area: [[51.1, 11.5], [53.1, 11.7], [52.9, 14.5], [50.9, 14.3]]}
  - {kind: building, area: [[47.2, 20.6], [50, 21.1], [49.6, 23], [46.8, 22.5]]}
  - {kind: building, area: [[50.8, 19.8], [52.8, 19.5], [53.2, 22.2], [51.2, 22.5]]}
  - {kind: crops, area: [[45.6, 5.6], [51.6, 5], [52.4, 9.4], [46.2, 9.6]]}
  - {kind: hedge, name: Thorn fence, line: [[40.2, 16.6], [39.7, 15.3], [39.4, 14], [39.5, 12.3], [40, 10.8], [41.4, 10.1], [43, 9.6]]}
  - {kind: hedge, line: [[46, 23.4], [49, 24.4], [52.6, 23.8]]}
  - {kind: building, name: The tomb, area: [[36.1, 4.3], [38.7, 4.3], [38.7, 6.9], [36.1, 6.9]]}

  # Scrub gives cover, but is too low to block sight.
  - {kind: scrub, area: [[24.5, 12.8], [23.9, 14.3], [22.6, 15.4], [21.5, 16.4], [19.8, 17.4], [18.2, 17], [17.6, 16], [17.5, 14.8], [18.1, 13.5], [19.7, 12.8], [21.2, 12.5], [22.9, 12.3]]}
  - {kind: scrub, area: [[24, 28.7], [22.7, 29.4], [21.5, 29.4], [20.2, 29.8], [18.5, 29.4], [18.1, 27.9], [18.8, 26.8], [19.2, 25.7], [20.4, 25.1], [21.8, 25.4], [22.9, 26.2], [23.9, 27.3]]}
  - {kind: scrub, area: [[38.5, 30.6], [37.5, 32], [35.8, 32.8], [34.4, 33.5], [32.5, 33.9], [31.1, 33.1], [30.7, 32], [30.6, 30.8], [31.5, 29.4], [33.6, 29.4], [35.1, 29.6], [36.8, 29.8]]}
  - {kind: scrub, area: [[35.6, 20.9], [34.8, 21.7], [33.8, 22.3], [32.4, 22.9], [31.1, 22.5], [31, 21.8], [31, 21], [32, 20.3], [33.5, 20.2], [34.9, 20.3]]}
  - {kind: scrub, area: [[5.7, 12], [5.5, 13], [3.9, 13.1], [2.4, 12.9], [0.9, 12.2], [1, 11.2], [1.8, 10.6], [2.8, 9.8], [4.6, 10.1], [5.2, 11.2]]}
