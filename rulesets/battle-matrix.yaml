# The Battle Matrix, by Chris Engle. docs/rules.md says which parts are printed and which are our rulings.
# Lengths are in inches. A need is the lowest face of a d6 that succeeds; 7 cannot be rolled.
format: 1
name: battle-matrix

order: alternate              # alternate | initiative
sequence: phases              # phases | by-unit: each unit may move and then fire, or fire and then move
movement: fixed               # fixed | variable
roll_per: unit                # unit | type | stand, for variable movement
leader_move: own              # own | plus-two | d6-plus-two
limbering: free               # free | half | whole: what artillery pays to move, and again to fire
formation_change: measured    # measured | whole
counters: true                # hidden movement
counter_capacity: 6           # stands under one counter; one larger unit always fits, and so do leaders
to_hit: matrix                # matrix | flat
flat_need: 6
ducking: true
hits: remove                  # remove | mark
firer_picks_stands: true      # false: the owner picks the losses
morale: true
break_point: none             # or the percentage of losses at which a unit is removed
firing_counts_as_moving: true
troops_block_sight: false
see_into: 2                   # how far sight reaches into or out of woods and buildings

saves: none                   # none | rated | card
events: rated                 # none | rated | card
arguments_per: player         # player | side: who has one card argument a round
hand: 3
max_cards: 3
card_need: 5                  # for one die plus the cards' points
natural_one_fails: false
scope_penalty: false
card_rating: none             # none | adviser
size_counts_twice: false      # on the die of a card event that the adviser rates
save_penalty: 0               # off the die for each stand of a card save
one_card_a_round: false       # after the first hand; false: draw back to a full hand
cards_suit: false             # a card that suits the claim adds a further point
packs: 1
empty_pack: end               # end | reshuffle
joker: false
victory: argument             # argument | score
victory_against_computer: score
points_per_stand: 1           # scored for each enemy stand destroyed or marked
stand_base: [1.5, 0.75]

distances:
  melee: 1
  short: 6
  medium: 12
  long: 24                    # also the limit of spotting
  contact: 1                  # a move stops this near a counter
  counter: 1.5                # across
  eye: 0.5                    # a sight line starts and ends this high
  behind_cover: 1             # a hedge or wall covers a target this near it
  wall_gap: 0.1               # a smaller gap between high walls is closed
  shift: 2                    # how far a newly revealed stand may be shifted
  group: 6
  leader: 3
  objective: 3
  leader_bonus: 2             # the "two" of leader_move

troops:
  infantry:  {fixed: 6,  variable: 1d6,   weapon: rifle, symbol: infantry, goes_prone: true}
  cavalry:   {fixed: 8,  variable: 1d6+2, weapon: hand-to-hand, symbol: cavalry}
  artillery: {fixed: 5,  variable: 1d6-1, weapon: smoothbore-artillery, symbol: artillery, limbers: true}
  civilians: {fixed: 5,  variable: 1d6-1, weapon: none, symbol: civilians, goes_prone: true}
  vehicle:   {fixed: 9,  variable: 1d6+3, weapon: machine-gun, symbol: vehicle}
  aircraft:  {fixed: 24, variable: 4d6,   weapon: machine-gun, symbol: aircraft, flies: true}

weapons:                      # a heavy weapon uses the heavy row of the hit matrix
  none:                 {range: 0, dice: 0}
  hand-to-hand:         {range: 1}
  spear:                {range: 3}
  bow:                  {range: 6}
  musket:               {range: 6}
  rifle:                {range: 24}
  machine-gun:          {range: 24, dice: 2, heavy: true}
  smoothbore-artillery: {range: 24, dice: 2, heavy: true}
  rifled-artillery:     {range: 48, dice: 2, heavy: true}

terrain:
  woods:     {shape: area, sight: screen, height: 1, cover: soft}
  building:  {shape: area, sight: screen, height: 1, cover: hard}
  crops:     {shape: area, cover: soft}
  trench:    {shape: area, cover: hard}
  hill:      {shape: area, sight: ground}
  smoke:     {shape: area, sight: blocks}
  water:     {shape: area-or-line, width: 2, impassable: true}
  ford:      {shape: area, opens: [water]}
  bridge:    {shape: area, opens: [water]}
  marsh:     {shape: area-or-line, width: 2}
  road:      {shape: area-or-line, width: 2}
  hedge:     {shape: line, cover: soft}
  wall:      {shape: line, cover: hard}
  high-wall: {shape: line, sight: blocks, height: 1, cover: hard, impassable: true}
  fire:      {shape: area, sight: blocks, impassable: true}
  rubble:    {shape: area, cover: hard, move_cost: 2, opens: [water]}
  wire:      {shape: area-or-line, width: 1, move_cost: 4}
  minefield: {shape: area, move_cost: 2}    # The marked ground. Its mines are a trigger.

matrices:
  spot:
    moving-open:  {short: 2, medium: 3, long: 4}
    still-open:   {short: 3, medium: 4, long: 5}
    prone-open:   {short: 4, medium: 5, long: 6}
    moving-cover: {short: 3, medium: 4, long: 5}
    still-cover:  {short: 4, medium: 5, long: 6}
    prone-cover:  {short: 5, medium: 6, long: 7}
  hit:
    melee:  {short: 4}
    hidden: {short: 6, medium: 6, long: 7}
    heavy:  {short: 3, medium: 4, long: 5}
    cover:  {short: 5, medium: 6, long: 6}
    prone:  {short: 5, medium: 5, long: 6}
    open:   {short: 4, medium: 5, long: 6}
  duck:
    melee: {short: 6}
    hard:  {short: 3, medium: 2, long: 2}
    soft:  {short: 4, medium: 3, long: 2}
    prone: {short: 5, medium: 4, long: 3}
    open:  {short: 6, medium: 5, long: 4}
  morale:                     # by percentage of casualties; 0 is the first time shot at
    0:  {isolated: 4, group: 3, cover: 2, leader: 2}
    20: {isolated: 5, group: 4, cover: 3, leader: 2}
    30: {isolated: 6, group: 5, cover: 4, leader: 3}
    40: {isolated: 7, group: 6, cover: 5, leader: 4}
    50: {isolated: 7, group: 7, cover: 6, leader: 5}
    60: {isolated: 7, group: 7, cover: 7, leader: 6}
    70: {isolated: 7, group: 7, cover: 7, leader: 7}

ladder: {very-strong: 2, strong: 3, average: 4, weak: 5, very-weak: 6, stupid: 7}

adviser:                      # steps up the ladder from average
  disordered: 1               # these five are for an argument against a unit, and reverse for one in its favour
  half_lost: 1
  isolated: 1
  in_cover: -1
  has_leader: -1
  cited: 1
  ahead: 1                    # these four are for a closing argument; far is twice the score
  far_ahead: 2
  behind: -1
  far_behind: -2
  average_size: 1             # in stands: an event of this size is average, and each doubling is a step weaker

cards:
  coward-hero:        {name: Coward/Hero, points: 2, copies: 2, suits: [nerve]}
  fear:               {name: Fear, points: 2, copies: 2, suits: [nerve]}
  hate-love:          {name: Hate/Love, points: 2, copies: 2, suits: [nerve]}
  rally:              {name: Rally, points: 2, copies: 2, suits: [nerve, numbers]}
  retreat-rout:       {name: Retreat/Rout, points: 2, copies: 2, suits: [movement]}
  hunger:             {name: Hunger, points: 1, copies: 1, suits: [nerve]}
  staff-officer:      {name: Staff Officer, points: 1, copies: 1, suits: [movement, numbers]}
  fatigue:            {name: Fatigue, points: 1, copies: 2, suits: [movement, fire]}
  halt:               {name: Halt, points: 1, copies: 2, suits: [movement]}
  march:              {name: March, points: 1, copies: 2, suits: [movement]}
  melee:              {name: Melee, points: 1, copies: 2, suits: [fire]}
  move:               {name: Move, points: 1, copies: 2, suits: [movement]}
  organisation:       {name: Organisation, points: 1, copies: 2, suits: [numbers, ground]}
  reinforce:          {name: Reinforce, points: 1, copies: 2, suits: [numbers]}
  weather:            {name: Weather, points: 1, copies: 2, suits: [sight, ground]}
  equipment:          {name: Equipment, points: 1, copies: 4, suits: [fire, ground]}
  firepower:          {name: Firepower, points: 1, copies: 4, suits: [fire]}
  morale:             {name: Morale, points: 1, copies: 4, suits: [nerve]}
  supplies:           {name: Supplies, points: 1, copies: 4, suits: [fire]}
  training:           {name: Training, points: 1, copies: 4, suits: [fire, shelter]}
  tactical-advantage: {name: Tactical Advantage, points: 1, copies: 6, suits: [sight, movement]}
  terrain:            {name: Terrain, points: 1, copies: 6, suits: [shelter, ground]}
  wild-card:          {name: Wild Card, points: 1, copies: 10}

ready_made:                   # TARGET in `says` stands for the unit's name
  rally:
    name: Rally
    says: The officers of TARGET get their men back in hand.
    about: friend
    only_if_disordered: true
    effects: [{kind: status, what: disordered, off: true}]
  pin-down:
    name: Pin down
    says: Nobody in TARGET dares to lift his head.
    about: enemy
    effects: [{kind: forbid, what: move, lasts: 1}]
  fall-back:
    name: Fall back
    says: The nerve of TARGET gives way, and they give ground.
    about: enemy
    effects: [{kind: displace, by: 6}]
  surrender:
    name: Surrender
    says: A white flag goes up over TARGET.
    about: enemy
    only_if_disordered: true
    effects: [{kind: strength, what: all}]
  low-ammunition:
    name: Low ammunition
    says: The pouches of TARGET are nearly empty.
    about: enemy
    effects: [{kind: modify, what: hit, by: -1, lasts: 2}]
  forced-march:
    name: Forced march
    says: Packs are dropped, and the men of TARGET press on.
    about: friend
    effects: [{kind: grant, what: move, lasts: 1}]
  smoke:
    name: Smoke
    says: Thick smoke rolls across the ground.
    about: place
    radius: 3
    effects: [{kind: terrain, what: smoke, lasts: 1}]
  fog:
    name: Fog
    says: Fog comes down over the whole field.
    about: everyone
    effects: [{kind: limit, what: sight, by: 12, lasts: 1}]
  dig-in:
    name: Dig in
    says: The men of TARGET get out their spades.
    about: friend
    effects: [{kind: terrain, what: trench}]
  reinforcements:
    name: Reinforcements
    says: Fresh troops hurry up to the sound of the guns.
    about: own-zone
    effects: [{kind: spawn, what: infantry, by: 2, value: Reinforcements}]
  overwatch:
    name: Overwatch
    says: Fingers are on triggers in TARGET, and whoever comes near will be fired on.
    about: friend
    radius: 12
    when: {enters: here}
    effects: [{kind: fire}]
  shelling:
    name: Shelling
    says: The guns behind the lines find the range.
    about: place
    radius: 3
    effects: [{kind: attack, by: 2}]
  fire:
    name: Fire
    says: Flames take hold, and spread.
    about: place
    radius: 1.5
    when: {after: 0}
    repeat: true
    effects: [{kind: terrain, what: fire, by: 1, lasts: 2}]
