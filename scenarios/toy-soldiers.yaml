# A short battle for children. The two armies are evenly matched, and the biscuit is halfway between them.
format: 1
name: Toy soldiers
rules: pbom
table: {width: 30, depth: 20, ground: floor}
rounds: 6
briefing: >-
  Everyone has gone to bed, and someone has left the last biscuit on the playroom floor! Roll a die to see
  how far your toys march, and roll a six to knock one of the other toys over. If yours is hit, say why it
  does not fall down, and on each turn make up one surprise, as silly as you like. After six rounds, count
  your treasures and tell everyone why you won.

objectives:
  - {name: The last biscuit, at: [15, 10], points: 5}
  - {name: The big marble, at: [15, 2.6], points: 2}
  - {name: The lost sock, at: [15, 17.4], points: 2}

sides:
  - id: red
    name: Tin Guards
    army: tin-guards
    briefing: >-
      You are shiny and brave, and that biscuit is yours. March up close to a treasure and chase the other
      toys away from it. Are you hit? Perhaps it bounced off your tin hat! Could the cat sit on the pirates?
      Could the tank need winding up? Give a good reason, and it may come true.
    deploy: [[0, 3], [5.5, 3], [5.5, 17], [0, 17]]
  - id: blue
    name: Toy Box Gang
    army: toy-box-gang
    briefing: >-
      You have been in the box all week, and you are hungry. March up close to a treasure and chase the other
      toys away from it. Are you hit? Perhaps you are too fluffy to feel it! Could a dinosaur sneeze the
      soldiers over? Could someone eat all their peas? Give a good reason, and it may come true.
    deploy: [[24.5, 3], [30, 3], [30, 17], [24.5, 17]]

terrain:
  - {kind: crops, name: The rug, area: [[19.6, 10], [19.5, 10.8], [19.1, 11.5], [18.6, 12.1], [17.9, 12.7], [17, 13.1], [16, 13.3], [15, 13.4], [14, 13.3], [13, 13.1], [12.1, 12.7], [11.4, 12.1], [10.9, 11.5], [10.5, 10.8], [10.4, 10], [10.5, 9.2], [10.9, 8.5], [11.4, 7.9], [12.1, 7.3], [13, 6.9], [14, 6.7], [15, 6.6], [16, 6.7], [17, 6.9], [17.9, 7.3], [18.6, 7.9], [19.1, 8.5], [19.5, 9.2]]}
  - {kind: hill, name: Book Mountain, area: [[11.6, 0.9], [18, 0.3], [18.4, 4.7], [12, 5.3]]}
  - {kind: road, name: The railway, width: 1.3, line: [[-1, 18.8], [1.4, 18.8], [3.8, 18.8], [6, 18.6], [7.9, 17.9], [9.5, 16.8], [11, 16], [12.4, 15.5], [13.7, 15.1], [15, 15], [16.3, 15.1], [17.6, 15.5], [19, 16], [20.5, 16.8], [22.1, 17.9], [24, 18.6], [26.2, 18.8], [28.6, 18.8], [31, 18.8]]}

  # The treasures. On a floor, crops with one of these names are drawn as the thing itself.
  - {kind: crops, name: The biscuit, look: biscuit, area: [[16.5, 10], [16.4, 10.5], [16.2, 10.9], [15.9, 11.2], [15.5, 11.4], [15, 11.5], [14.5, 11.4], [14.1, 11.2], [13.8, 10.9], [13.6, 10.5], [13.5, 10], [13.6, 9.5], [13.8, 9.1], [14.1, 8.8], [14.5, 8.6], [15, 8.5], [15.3, 9.1], [15.5, 9.3], [15.8, 9.4], [16.4, 9.5]]}
  - {kind: crops, name: The marble, look: marble, area: [[16.0, 2.6], [15.95, 2.91], [15.81, 3.19], [15.59, 3.41], [15.31, 3.55], [15.0, 3.6], [14.69, 3.55], [14.41, 3.41], [14.19, 3.19], [14.05, 2.91], [14.0, 2.6], [14.05, 2.29], [14.19, 2.01], [14.41, 1.79], [14.69, 1.65], [15.0, 1.6], [15.31, 1.65], [15.59, 1.79], [15.81, 2.01], [15.95, 2.29]]}
  - {kind: crops, name: The sock, look: sock, area: [[12.8, 17.1], [15.5, 17.1], [16.1, 16.4], [16.5, 16.2], [16.9, 16.3], [17.1, 16.7], [17, 17.1], [16.3, 18], [16, 18.3], [15.5, 18.4], [12.8, 18.3]]}

  # Scarf River cuts off one corner. The ruler is the way over.
  - {kind: water, name: Scarf River, width: 1.6, line: [[20.4, -1], [20.7, -0.1], [21.1, 0.8], [21.6, 1.4], [22.5, 1.7], [23.5, 1.7], [24.6, 1.7], [25.6, 1.5], [26.6, 1.3], [27.6, 1.1], [28.7, 1.2], [29.9, 1.4], [31, 1.6]]}
  - {kind: bridge, name: Ruler Bridge, area: [[24.8, 0], [26.3, 0.2], [26, 3.2], [24.5, 3]]}

  - {kind: building, name: Block Castle, area: [[7.6, 5.1], [9.8, 5.5], [9.4, 7.7], [7.2, 7.3]]}
  - {kind: building, area: [[8.2, 2.9], [10.3, 2.6], [10.6, 4.7], [8.5, 5]]}
  - {kind: building, name: Block Tower, area: [[20.3, 12.6], [22.5, 12.4], [22.7, 14.6], [20.5, 14.8]]}
  - {kind: building, area: [[22.4, 14.9], [24.1, 15.4], [23.6, 17.1], [21.9, 16.6]]}
  - {kind: woods, name: Little Forest, area: [[10.3, 13.4], [10.3, 14.1], [10.1, 14.9], [9.5, 15.5], [8.5, 15.9], [7.5, 15.9], [6.7, 15.6], [6.1, 15.2], [5.5, 14.7], [5.5, 13.9], [5.9, 13.1], [6.6, 12.6], [7.5, 12.2], [8.5, 12.1], [9.4, 12.2], [10, 12.7]]}
  - {kind: woods, name: Dark Forest, area: [[24.4, 5.4], [24.5, 6.1], [24.2, 6.9], [23.4, 7.5], [22.5, 7.8], [21.6, 7.8], [20.7, 7.7], [19.9, 7.3], [19.5, 6.7], [19.5, 5.9], [20, 5.2], [20.6, 4.6], [21.5, 4.2], [22.5, 4], [23.3, 4.3], [24, 4.7]]}
  - {kind: wall, name: The dominoes, line: [[7.6, 8.7], [7.9, 11.4]]}
  - {kind: wall, line: [[22.1, 8.6], [22.4, 11.3]]}
  - {kind: hedge, name: The pencils, line: [[1, 1.7], [5.4, 0.9]]}
  - {kind: hedge, line: [[7.3, 1.6], [3, 2.3]]}
  - {kind: high-wall, name: Brick Wall, line: [[11.4, 19.3], [18.6, 19.3]]}
