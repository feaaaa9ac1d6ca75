# The tutorial: four short rounds, with everything already deployed.
format: 1
name: First contact
rules: battle-matrix-cards
table: {width: 42, depth: 28}
rounds: 4
first: blue
briefing: >-
  Learn the game in fifteen minutes, with a friend or playing both sides.
  A Blue patrol has been sent to find out who holds Windle Farm, and to take it if it can.
  Most of the counters on the table are dummies. Some are not.

terrain:
  - {kind: hill, area: [[2, 3], [6, 1.5], [11, 2], [13, 5], [11.5, 8.5], [7, 9.5], [3, 8]]}
  - {kind: woods, area: [[29, 2], [34, 1.5], [38, 3.5], [38.5, 7.5], [35, 10], [30.5, 9.5], [28.5, 6]]}
  - {kind: woods, area: [[3, 15], [7, 13.5], [10.5, 15], [11, 19], [8, 21.5], [3.5, 20.5]]}
  - {kind: crops, area: [[24, 19.5], [31, 19], [31.5, 24.5], [24.5, 25]]}
  - {kind: road, width: 1.8, line: [[20, 29], [20.5, 22], [22, 16], [22.5, 10], [24, 4], [24.5, -1]]}
  - {kind: road, width: 1.6, line: [[22, 15], [28, 14.6], [34, 15.5], [43, 15]]}
  - {kind: water, width: 1.6, line: [[43, 8], [39, 11], [36.5, 14.5], [36, 19], [37.5, 24], [37, 29]]}
  - {kind: bridge, area: [[34.4, 14.1], [38.4, 14], [38.4, 16.7], [34.4, 16.8]]}
  - {kind: building, name: Windle Farm, area: [[15.5, 5], [20.3, 5], [20.3, 8], [15.5, 8]]}
  - {kind: building, area: [[25, 6.5], [27.4, 7], [26.8, 10], [24.4, 9.5]]}
  - {kind: wall, line: [[14.5, 8], [14.5, 11.5], [21, 11.5]]}
  - {kind: hedge, line: [[24, 12.8], [28, 12.6], [33, 13]]}
  - {kind: hedge, line: [[12.5, 17.6], [16, 17.3], [20, 17.5]]}

objectives:
  - {name: Windle Farm, at: [18, 9.6], points: 3}
  - {name: The bridge, at: [36.4, 15.4], points: 1}

sides:
  - id: red
    name: Red
    stance: defend
    briefing: >-
      Hold the farm. Only your picket is in the open: let Blue wonder which counters are real,
      and move the dummies as if they were.
    units:
      - {name: Picket, type: infantry, stands: 3, at: [28, 11.9]}
      - {name: Farm guard, type: infantry, stands: 3, at: [17.5, 10.6], hidden: true}
      - {name: Machine gun, type: infantry, weapon: machine-gun, at: [31.5, 8.3], hidden: true}
      - {name: Sergeant, type: infantry, leader: true, at: [27.5, 4.5]}
    dummies: [[8, 7.5], [17.5, 6.8], [35, 8.5]]
  - id: blue
    name: Blue
    stance: attack
    briefing: >-
      Find the enemy, then take the farm. Rifles do little beyond six inches,
      so get close, and keep to cover where you can.
    units:
      - {name: 1st Platoon, type: infantry, stands: 4, at: [16, 23.8]}
      - {name: Lieutenant, type: infantry, leader: true, at: [16, 26.4]}
      - {name: 2nd Platoon, type: infantry, stands: 4, at: [27.5, 22], hidden: true}
      - {name: Machine gun, type: infantry, weapon: machine-gun, at: [9.5, 18], hidden: true}
    dummies: [[6, 24], [22.8, 26], [33.5, 23]]

# The first hint that fits is shown.
hints:
  - when: arrange
    text: These troops have just been revealed. Their owner may drag them up to 2″ and turn them. Then {done}.
  - when: save
    text: >-
      Stands are about to fall, but their owner may argue that they survive. {Argue}, say why, and roll.
      Each card makes it likelier. A side has one argument a round: {no save} to keep it for something else.
  - when: last-call
    text: >-
      Before the round ends, you may use your argument for an unexpected event. Choose to argue, then Common and Smoke,
      {pick} the table, and roll. Cards that you do not play are kept.
  - when: judge
    text: >-
      The other side has its say before the roll. It may refuse only a claim that the adviser finds very weak, or worse.
  - when: cards
    round: 1
    text: >-
      After four rounds, the farm scores 3 points, the bridge 1, and each enemy stand destroyed 1.
      Cards are for arguing that something happens, and come later. For now, just keep them.
  - when: cards
    text: You draw one card a round, and hold up to three. Save them, and you can play several on one argument.
  - when: close
    text: Each side may argue that it really won, and the claims roll off. A lead on points makes yours stronger.
  - when: spot
    round: 1
    side: blue
    at: [16, 17.9]
    text: >-
      {Move} 1st Platoon up to the hedge. The path shows the inches used and the cover it ends in.
      Or first {spot} for your one spotting roll of the turn.
  - when: moved
    round: 1
    side: blue
    text: >-
      Counters move the same way, and only you can read what is under yours. Move the dummies too.
      {Undo} to take a move back, and {finish moving} when you have finished.
  - when: move
    round: 1
    side: blue
    at: [16, 17.9]
    text: Now {move} 1st Platoon up to the hedge. If you drag too far, it simply stops at its 6″.
  - when: spot
    round: 1
    text: >-
      {Spot} to spot. The program finds your best chance against any enemy counter and keeps it secret,
      so "Nothing seen" does not mean that nothing is there.
  - when: move
    round: 1
    text: >-
      You need not move. Select a counter and {go prone}: lying down, it is harder to spot, and the enemy is not told.
      {Briefing} for your briefing, and {finish moving} when you are ready to shoot.
  - when: fired
    round: 1
    text: >-
      Each hit may be ducked, and a unit checks its morale when first shot at. If it fails it is Disordered, and
      the enemy may argue that it surrenders. Fire with others, or {end turn} to end the turn.
  - when: target
    round: 1
    text: >-
      To shoot, {pick} one of your units, then {aim}.
      A counter may fire too, but the enemy then gets a free look at it.
  - when: disordered
    round: 3
    text: >-
      A Disordered unit fights as well as ever, but arguments against it are stronger, and Surrender can remove it.
      Argue for a Rally first, or keep it in cover and within 3″ of a leader.
  - when: argue
    round: 2
    side: blue
    text: >-
      Now argue for an unexpected event. {Argue}, choose Common and Pin down, and {pick} a Red unit.
      A small claim and good cards raise the odds. If it happens, the program plays it from then on.
  - when: argue
    round: 3
    text: >-
      Now make an argument of your own. {Argue}, and type "the sun is in their eyes", or whatever you like. Take the
      reading that you meant, and {pick} whatever it asks for. The more you claim, the worse the odds.
  - when: spot
    round: 2
    text: >-
      You may spot before or after all your movement. Getting closer first gives a better chance.
      Select a piece to shade the ground that it cannot see.
  - when: spot
    round: 3
    text: >-
      A move that comes within 1″ of an enemy counter reveals it, unless the mover is only a dummy.
      {Ruler} to measure.
  - when: spot
    round: 4
    text: >-
      This is the last round. You hold an objective if only your real troops are within 3″ of its flag,
      and each enemy stand destroyed is a point.
  - when: move
    round: 2
    text: &groups To move several pieces together, {pick several}. During a move, {waypoint} to drop a waypoint.
  - when: moved
    round: 2
    text: *groups
  - when: target
    round: 2
    text: To have every unit pick its best target, {fire all} and then confirm.
  - when: target
    text: Within 1″ it is melee, and a hit is ducked only on a 6. {Fire all}, or choose your targets.
  - when: shoot
    text: Nobody has a shot left. {End turn} to end the turn.
