format: 1
name: Moulin d'Été
rules: ruleset.yaml
table: {width: 2ft, depth: 16, picture: table.png, credit: The club}
rounds: 3
briefing: Hold the mill.
terrain:
  - {kind: woods, name: The copse, area: [[1, 6], [5, 6], [5, 10]]}
  - {kind: hill, level: 2, area: [[18, 6], [22, 6], [22, 9]]}
  - {kind: hedge, line: [[8, 8], [12, 8]]}
objectives:
  - {name: The mill, at: [12, 7], points: 3}
  - {name: The well, at: [3, 13], side: red, secret: true}
triggers:
  - {name: Relief, when: {round: 2}, effects: [{kind: points, by: 2, side: red}]}
  - name: Caltrops
    when: {enters: [[0, 4.5], [24, 4.5], [24, 11], [0, 11]]}
    chance: 3
    repeat: true
    known_to: red
    effects: [{kind: attack, by: 1}]
sides:
  - id: red
    name: The garrison
    briefing: Help is not coming.
    deploy: [[0, 0], [24, 0], [24, 4], [0, 4]]
    units:
      - {name: "1914", type: infantry, stands: 3, at: [8, 3], hidden: true, traits: [elite]}
      - {name: Militia, type: infantry, stands: 2, arrives: {round: 2, at: [4, 1]}}
      - {name: Major Ames, type: cavalry, leader: true, at: [16, 3]}
    dummies: [[20, 2]]
    dummies_arrive: [{round: 2}]
  - {id: blue, army: army.yaml, dummies: 1, players: [Zoë, Ian]}
