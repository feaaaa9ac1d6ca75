format: 1
name: The bridge at dusk
rules:
  base: battle-matrix-1944
  weapons:
    mines: {range: 1, heavy: true, traits: [piercing]}
  rows:
    - {name: Gun shield, matrix: duck, firer: [rifle], target: [shielded], by: 1}
table: {width: 48, depth: 36}
briefing: France, August 1944. An American column must seize the last bridge over the Lisonne before the light goes, and German paratroops hold the village behind it. The river can be crossed only at the bridge and two fords. Dusk falls in round 6. After eight rounds each side scores the objectives that it alone holds, and a point for every enemy stand destroyed. The places and the people are invented.
rounds: 8
first: red
terrain:
  - {kind: hill, area: [[46.84, 5.09], [46.95, 7.55], [43.51, 9.45], [39, 8.67], [35.93, 7.21], [33.93, 5.09], [35.49, 2.78], [38.87, 1.28], [43.4, 0.91], [46.41, 2.85]]}
  - {kind: water, name: The Lisonne, line: [[-0.85, 12.42], [3.94, 13.45], [8.91, 14.42], [14.96, 13.93], [19.93, 15.15], [23.93, 15.93], [28.9, 16.12], [34.96, 14.96], [40.9, 15.51], [48.71, 17.45]]}
  - {kind: road, line: [[22.11, 36.23], [23.93, 24.9], [23.93, 18.96], [23.93, 12.9], [24.54, 7.94]]}
  - {kind: road, line: [[-0.85, 5.45], [7.94, 6.73], [15.93, 7.33], [24.54, 7.94], [31.93, 10.42], [39.93, 11.45], [48.71, 10.97]]}
  - {kind: bridge, name: The bridge, area: [[22.36, 13.75], [25.51, 13.75], [25.51, 18.12], [22.36, 18.12]]}
  - {kind: ford, name: The west ford, area: [[7.33, 12.36], [10.54, 12.36], [10.54, 16.36], [7.33, 16.36]]}
  - {kind: ford, name: The mill ford, area: [[38.53, 13.33], [41.74, 13.33], [41.74, 17.51], [38.53, 17.51]]}
  - {kind: building, name: The inn, area: [[17.93, 9.51], [22.11, 9.51], [22.11, 12.72], [17.93, 12.72]]}
  - {kind: building, name: The toll house, area: [[26.11, 10.72], [29.93, 10.72], [29.93, 13.81], [26.11, 13.81]]}
  - {kind: building, area: [[18.54, 2.54], [22.54, 2.54], [22.54, 5.76], [18.54, 5.76]]}
  - {kind: building, name: The church, area: [[26.54, 2.54], [31.32, 2.54], [31.32, 6.54], [26.54, 6.54]]}
  - {kind: building, name: The mill, area: [[32.9, 17.33], [36.9, 17.33], [36.9, 20.36], [32.9, 20.36]]}
  - {kind: building, name: The farm, area: [[4.42, 1.15], [8.91, 1.15], [8.91, 4.36], [4.42, 4.36]]}
  - {kind: woods, area: [[16.9, 10.28], [16.37, 11.89], [14.87, 12.9], [13.1, 12.56], [11.58, 11.82], [10.42, 10.28], [11.43, 8.65], [13.14, 8.13], [14.83, 7.76], [16.57, 8.55]]}
  - {kind: woods, area: [[7.94, 20.98], [7.62, 23.39], [5.7, 24.9], [3.55, 24.1], [1.9, 22.99], [0.42, 20.98], [1.39, 18.58], [3.5, 17.7], [5.58, 17.45], [7.42, 18.73]]}
  - {kind: woods, name: The orchard, look: orchard, area: [[19.45, 22.39], [19.25, 24.58], [16.85, 25.45], [14.58, 25.19], [12.54, 24.29], [11.94, 22.39], [12.62, 20.53], [14.34, 18.96], [16.87, 19.29], [18.22, 20.83]]}
  - {kind: woods, area: [[46.95, 25.67], [45.4, 27.88], [43.66, 29.6], [41.02, 29.93], [39.01, 28.15], [37.93, 25.67], [38.75, 22.99], [41.25, 22.11], [43.59, 21.93], [46.36, 22.76]]}
  - {kind: woods, area: [[33.44, 28.37], [33.08, 29.92], [31.52, 30.96], [29.51, 30.84], [27.63, 30.07], [26.96, 28.37], [28.21, 27.02], [29.57, 26.06], [31.65, 25.45], [33.33, 26.69]]}
  - {kind: crops, area: [[8.91, 27.93], [17.93, 27.93], [17.93, 32.9], [8.91, 32.9]]}
  - {kind: crops, area: [[10.97, 0.91], [16.9, 0.91], [16.9, 5.33], [10.97, 5.33]]}
  - {kind: hedge, line: [[26.11, 19.51], [26.11, 23.51], [32.9, 23.33]]}
  - {kind: hedge, line: [[21.51, 27.45], [14.96, 26.72], [8.91, 26.42]]}
  - {kind: wall, line: [[32.9, 12.72], [37.5, 13.15]]}
  - {kind: road, line: [[24.54, 7.94], [24.36, -0.36]]}
objectives:
  - {name: The bridge, at: [23.93, 15.93], points: 5}
  - {name: The crossroads, at: [24.9, 7.51], points: 2}
  - {name: The signals post, at: [6.73, 5.33], points: 3, side: blue, secret: true}
triggers:
  - name: Dusk
    when: {round: 6}
    effects:
      - {kind: limit, what: sight, by: 12, value: night}
  - name: Minefield
    when: {enters: [[20.54, 18.96], [25.93, 18.96], [25.93, 22.96], [20.54, 22.96]], side: blue}
    repeat: true
    known_to: red
    effects:
      - {kind: attack, by: 2, weapon: mines}
  - name: Bridgehead
    when: {holds: The bridge, side: blue}
    effects:
      - {kind: points, by: 3, side: blue}
  - name: Brandt falls
    when: {lost: Leutnant Brandt}
    known_to: red
    effects:
      - {kind: status, what: disordered, unit: Ost company}
  - name: Thunderbolts
    when: {round: 3}
    chance: 5
    known_to: blue
    effects:
      - {kind: attack, by: 2, area: [[17.15, 8.91], [22.96, 8.91], [22.96, 13.33], [17.15, 13.33]]}
      - {kind: terrain, what: rubble, feature: The inn}
sides:
  - id: red
    name: Germans
    deploy: [[0, 0], [47.92, 0], [47.92, 15.33], [36.9, 13.93], [37.5, 20.9], [32.35, 20.9], [31.93, 14.54], [23.93, 14.36], [14.96, 12.54], [0, 10.97]]
    stance: defend
    briefing: Only the PaK and the StuG can stop a Sherman, so keep the gun hidden until it has one in its sights. The road south of the bridge is mined, and the enemy does not know it. The Ost company will not stand if your officer falls. The StuG is promised from round 4. Hold until dark.
    units:
      - {name: Leutnant Brandt, type: infantry, leader: true}
      - {name: Paratroops, type: infantry, stands: 4, traits: [elite]}
      - {name: Ost company, type: infantry, traits: [green], stands: 4}
      - {name: MG 42, type: infantry, stands: 2, weapon: machine-gun}
      - {name: PaK 40, type: artillery, stands: 1, weapon: anti-tank-gun, traits: [shielded], base: [40mm, 40mm]}
      - {name: StuG, type: tank, stands: 1, base: [30mm, 50mm], arrives: {round: 4, chance: 4, at: [24.36, 1.45]}}
    dummies: 4
  - id: blue
    name: Americans
    deploy: [[0, 29.93], [47.92, 29.93], [47.92, 35.93], [0, 35.93]]
    stance: attack
    briefing: 'Rifles cannot hurt tanks, but an anti-tank gun is waiting somewhere, and the road may be mined. Find the gun with infantry, then use the mortar and the field battery, which will answer only twice. The Rangers come in from the west in round 3. The enemy does not know that you want his signals post at the farm. Thunderbolts will bomb the inn, in round 3 or later: keep clear of it.'
    ready_made:
      field_battery:
        name: Field battery
        says: The forward observer calls down the guns.
        about: place
        strength: strong
        uses: 2
        effects:
          - {kind: attack, by: 2}
    units:
      - {name: Captain Doyle, type: infantry, leader: true}
      - {name: Able company, type: infantry, stands: 4}
      - {name: Baker company, type: infantry, stands: 4}
      - {name: Rangers, type: infantry, stands: 3, traits: [elite], arrives: {round: 3, area: [[0, 15.45], [3.45, 15.45], [3.45, 26.96], [0, 26.96]]}, hidden: true}
      - {name: Mortar, type: infantry, stands: 1, weapon: mortar}
      - {name: Shermans, type: tank, stands: 2, base: [30mm, 50mm]}
    dummies: 3
    dummies_arrive:
      - {round: 3, area: [[44.41, 19.45], [47.92, 19.45], [47.92, 28.9], [44.41, 28.9]]}
