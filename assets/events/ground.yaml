# The library's events of ground. Each is a ready-made argument: see docs/file-formats.md.
bogged-down:
  name: Bogged down
  says: Soft ground swallows the feet and wheels of TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  terrain: [marsh, ford, water, crops]
  said_as: [TARGET bog down in the marsh, TARGET get stuck in the mud, TARGET sink into the swamp, TARGET are mired in the bog,
    TARGET get bogged, TARGET flounder in soft ground, TARGET are up to their axles in mud, TARGET sink in the soft sand,
    TARGET are stuck fast, TARGET's wheels sink into the mire, TARGET are stuck in the ford, TARGET blunder into quicksand,
    TARGET get stuck in a ditch, the mud sucks at TARGET's boots, TARGET are up to their knees in the marsh,
    TARGET belly out in the soft field, TARGET get stuck halfway across the river, TARGET slide into a ditch and cannot get out,
    TARGET's horses sink to their bellies, TARGET are stuck in the snow, the ground is too boggy for TARGET, TARGET get stuck,
    TARGET have sunk into the boggy ground, TARGET get bogged down, TARGET are caught in the mire,
    TARGET are floundering in the swamp, TARGET are ditched, TARGET get stuck on a bank, TARGET are wedged in the narrow lane,
    TARGET get hung up on a tree stump, the mud holds TARGET fast, TARGET are stuck in the reeds,
    TARGET get stuck in the carpet, TARGET's wheels spin in the mud]

heavy-going:
  name: Heavy going
  says: The ground is worse than it looked for TARGET.
  about: enemy
  effects: [{kind: modify, what: move, by: -3, lasts: 2}]
  opposite: short-cut
  said_as: [TARGET are slowed by rough ground, the going is hard for TARGET, TARGET struggle through the undergrowth,
    brambles and thorns slow TARGET down, TARGET move at half speed, TARGET pick their way over the rocks,
    the ploughed field slows TARGET, the slope is steeper than TARGET thought, TARGET wade slowly through the stream,
    TARGET get tangled in the hedge, TARGET make slow progress, TARGET slow to a crawl, TARGET can only move 3 inches,
    TARGET lose 2 inches of movement, rabbit holes slow TARGET's horses, TARGET have to climb over fences,
    TARGET toil up the hill, TARGET are slowed down, the woods are thicker than they look and hold TARGET up,
    TARGET get caught on the wire, TARGET are snagged in the thorn bushes, deep sand drags at TARGET,
    TARGET slip and slide on the ice, TARGET are weighed down by their packs, the current is too strong for TARGET,
    TARGET have trouble crossing the stream, TARGET lose half their move, TARGET are hampered by the terrain,
    the ground is broken and TARGET go carefully, TARGET have to cut their way through the jungle,
    TARGET trudge through the mud, the hill is too steep for TARGET, TARGET are encumbered by their wounded,
    TARGET go at a snail's pace, TARGET advance cautiously, TARGET have to be manhandled over the rocks,
    TARGET take ages to get over the wall, TARGET are bogged down in paperwork, the tall corn slows TARGET,
    TARGET must dismount and lead their horses, TARGET slow down to check for mines, TARGET are moving sluggishly]

short-cut:
  name: Short cut
  says: A good track opens before TARGET.
  about: friend
  effects: [{kind: modify, what: move, by: 3, lasts: 1}]
  opposite: heavy-going
  said_as: [TARGET find a short cut, a local guide shows TARGET a hidden path, TARGET find a goat track over the hill,
    the ground is firm and TARGET make good time, TARGET find a gap in the hedge, a shepherd leads TARGET through the marsh,
    TARGET take a back lane, TARGET get an extra 3 inches of movement, TARGET find a quicker way round,
    TARGET move faster along the road, TARGET know the country and travel quickly, it is downhill all the way for TARGET,
    TARGET hitch a lift on some carts, TARGET discover a path through the woods, a farmer shows TARGET the way,
    TARGET get a following wind, TARGET move further this turn, TARGET find an old cart track,
    TARGET make good speed on the hard road, a guide leads TARGET round by a secret way, TARGET know every path in these hills,
    TARGET travel light and go quicker, TARGET slip through a gap in the wall, TARGET get +2 movement,
    TARGET ride on the backs of the lorries, TARGET get fresh horses, TARGET pick up speed going down the slope]

dead-ground:
  name: Dead ground
  says: A fold in the ground shelters TARGET.
  about: friend
  effects: [{kind: modify, what: be-hit, by: -1, lasts: 2}]
  opposite: exposed
  said_as: [TARGET find a fold in the ground, TARGET are in dead ground, TARGET shelter behind the reverse slope,
    TARGET take cover in a ditch, TARGET find good cover, TARGET get behind some rocks, TARGET are harder to hit,
    TARGET go hull down, TARGET use the shell holes for cover, the bank protects TARGET from fire,
    TARGET spread out into open order, TARGET duck behind the wall, TARGET take cover, TARGET shelter in the cellars,
    TARGET are well protected, the trees shield TARGET from the shooting,
    TARGET skirmish in loose order so that shots pass between them, TARGET raise their shields,
    TARGET keep to a sunken lane out of the line of fire, the wall is thick enough to stop the bullets aimed at TARGET,
    TARGET zigzag and dodge, shots at TARGET are at -1, TARGET form square, TARGET form a shield wall,
    TARGET tuck in behind the bank, TARGET make good use of the ground, TARGET are screened by the crest,
    TARGET get into a shallow gully, TARGET hide behind the boulders where bullets can't reach, TARGET take shelter,
    TARGET disperse to make a poor target, TARGET huddle behind their shields, TARGET form a testudo,
    TARGET get behind the wagons, TARGET are shielded by the wreck, the stone wall protects TARGET,
    TARGET keep below the skyline, it is hard to hit TARGET, TARGET use the gravestones as cover,
    TARGET are safe from the shelling, TARGET get into cover, TARGET slip into the drainage ditch]

exposed:
  name: Exposed
  says: The skyline shows up TARGET.
  about: enemy
  effects: [{kind: modify, what: be-hit, by: 1, lasts: 1}]
  opposite: dead-ground
  said_as: [TARGET are caught in the open, TARGET are silhouetted on the skyline, TARGET bunch up and make an easy target,
    TARGET are sitting ducks, TARGET have no cover, TARGET show their flank, TARGET are easier to hit,
    TARGET crowd together on the bridge, TARGET stand up in plain view, TARGET are caught in enfilade,
    TARGET's cover is useless, TARGET are packed in a dense column, the hedge gives TARGET no protection,
    TARGET expose their thin rear armour, TARGET are lit up against the flames, TARGET make a perfect target,
    TARGET are caught in a crossfire, TARGET are outflanked, TARGET break cover, TARGET's bright coats make them easy marks,
    TARGET are taken in the rear, TARGET are caught with their pants down, everyone gets +1 to hit TARGET,
    TARGET are out in the open with nowhere to hide, TARGET present a fat target, TARGET are strung out along the road,
    TARGET stand out against the sky, TARGET turn their side to us, TARGET are wide open,
    TARGET are jammed together shoulder to shoulder, TARGET are caught crossing open ground,
    TARGET's flank is hanging in the air, TARGET are vulnerable, TARGET are caught changing formation,
    a hole opens in TARGET's ranks, TARGET stick their heads up, TARGET's position is overlooked from the hill,
    TARGET are caught limbered on the road, TARGET have left their hatches open, TARGET lose their cover,
    TARGET are caught in column]

flood:
  name: Flood
  says: Water rises over the low ground.
  about: place
  effects: [{kind: terrain, what: water, lasts: 2}]
  radius: 2
  said_as: [the river floods, a flash flood sweeps down the wadi, the dam bursts, the stream bursts its banks,
    the fields are flooded, we open the sluice gates, the dyke is breached and water pours in, the tide comes in,
    the low ground is under water, floodwater covers the road, the meadow is inundated]

ford-floods:
  name: The ford floods
  says: The water rises, and the ford is gone.
  about: place
  effects: [{kind: terrain, lasts: 2}]
  terrain: [ford]
  said_as: [the ford floods, the river rises and the ford is impassable, the ford is too deep to cross, the ford is washed out,
    rain upstream closes the ford, the crossing is under deep water, the river is in spate and nobody can ford it,
    the ford can't be used]

hidden-ford:
  name: A hidden ford
  says: The water turns out to be shallow here.
  about: place
  effects: [{kind: terrain, what: ford}]
  terrain: [water]
  radius: 2
  said_as: [there is a ford across the river, OTHER find a ford, the stream is shallow enough to wade,
    a local shows us a crossing place, the river is fordable here, OTHER discover stepping stones,
    the river has frozen hard enough to cross, the water is only knee deep, the river has dried up,
    OTHER find a place to cross the stream, there's a hidden ford by the mill]

soft-ground:
  name: Soft ground
  says: What looked like a meadow is a marsh.
  about: place
  effects: [{kind: terrain, what: marsh}]
  said_as: [the field turns out to be a marsh, the meadow is really a bog, there is a swamp here that isn't on the map,
    that ground is boggy, the road turns to mud, the low ground becomes a morass, there is quicksand there,
    the field is waterlogged, a spring has made the ground marshy]

landslide:
  name: Landslide
  says: Rocks and earth come down across the way.
  about: place
  effects: [{kind: terrain, what: rubble}]
  radius: 2
  said_as: [a landslide blocks the road, rocks fall across the pass, an avalanche comes down, the cliff gives way,
    boulders tumble onto the track, a mudslide covers the path, the bank caves in, an earthquake opens the ground]

thicket:
  name: Thicket
  says: There is more growing here than the map shows.
  about: place
  effects: [{kind: terrain, what: woods}]
  radius: 2
  said_as: [there is a copse here that the map missed, thick scrub grows there, a clump of trees blocks the view,
    the bushes are dense enough to hide in, there's a small wood there, the corn is tall enough to hide a man,
    an orchard stands there]
