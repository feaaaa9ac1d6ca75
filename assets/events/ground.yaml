# The library's events of ground. Each is a ready-made argument: see docs/file-formats.md.
bogged-down:
  name: Bogged down
  says: Soft ground swallows the feet and wheels of TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  terrain: [marsh, ford, water, crops]
  opposite: under-way
  said_as: [TARGET bog down in the marsh, TARGET get stuck in the mud, TARGET sink into the swamp, TARGET are mired in the bog,
    TARGET get bogged, TARGET flounder in soft ground, TARGET are up to their axles in mud, TARGET sink in the soft sand,
    TARGET are stuck fast, TARGET's wheels sink into the mire, TARGET are stuck in the ford, TARGET blunder into quicksand,
    TARGET get stuck in a ditch, the mud sucks at TARGET's boots, TARGET are up to their knees in the marsh,
    TARGET belly out in the soft field, TARGET get stuck halfway across the river, TARGET slide into a ditch and cannot get out,
    TARGET's horses sink to their bellies, TARGET are stuck in the snow, the ground is too boggy for TARGET, TARGET get stuck,
    TARGET have sunk into the boggy ground, TARGET get bogged down, TARGET are caught in the mire, TARGET are floundering in the swamp,
    TARGET are ditched, TARGET get stuck on a bank, TARGET are wedged in the narrow lane, TARGET get hung up on a tree stump,
    the mud holds TARGET fast, TARGET are stuck in the reeds, TARGET get stuck in the carpet, TARGET's wheels spin in the mud,
    TARGET nose into a ditch and can't climb out, TARGET drive into a pond, TARGET have blundered into a bog,
    TARGET are stranded in the shallows, TARGET get stuck in the stream, TARGET sink up to their hubs,
    TARGET's guns are stuck in the ford, TARGET are trapped in the mud by the river, the bank crumbles and TARGET are stuck,
    TARGET get jammed in the gateway, TARGET are caught in a shell crater, TARGET have gone in up to their waists,
    TARGET can't get out of the swamp, TARGET ditch themselves, TARGET founder in the marsh, TARGET get bogged crossing the ford,
    TARGET are stuck in the sand, TARGET are immobile in the mud, TARGET get stuck in the woods, TARGET sink,
    TARGET are caught in the marsh, TARGET are stuck on the bridge]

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
    TARGET lose 2 inches of movement, rabbit holes slow TARGET's horses, TARGET have to climb over fences, TARGET toil up the hill,
    TARGET are slowed down, the woods are thicker than they look and hold TARGET up, TARGET get caught on the wire,
    TARGET are snagged in the thorn bushes, deep sand drags at TARGET, TARGET slip and slide on the ice,
    TARGET are weighed down by their packs, the current is too strong for TARGET, TARGET have trouble crossing the stream,
    TARGET lose half their move, TARGET are hampered by the terrain, the ground is broken and TARGET go carefully,
    TARGET have to cut their way through the jungle, TARGET trudge through the mud, the hill is too steep for TARGET,
    TARGET are encumbered by their wounded, TARGET go at a snail's pace, TARGET advance cautiously,
    TARGET have to be manhandled over the rocks, TARGET take ages to get over the wall, TARGET are bogged down in paperwork,
    the tall corn slows TARGET, TARGET must dismount and lead their horses, TARGET slow down to check for mines,
    TARGET are moving sluggishly, TARGET are lugging too much kit to keep up, TARGET are barefoot and the road is stony,
    TARGET's shoes have worn out, TARGET's horses refuse the fence, TARGET twist their ankles on the stones,
    TARGET blunder into soft sand, TARGET get tangled in the vines, TARGET have to scramble over the bank,
    TARGET are slow crossing the ford, TARGET struggle up the hill, TARGET are held up in the orchard, TARGET find the woods hard going,
    TARGET have gone rusty and stiff, TARGET are dragging their feet, TARGET are carrying heavy ladders,
    TARGET pick a way through the rubble, TARGET are slowed by the river, TARGET have to go round the obstacle,
    TARGET lose time in the village, TARGET can't get through the hedge, TARGET are loaded down with loot, TARGET dawdle,
    TARGET's attack goes in piecemeal, TARGET lose their dressing in the corn, TARGET are caught in a defile,
    TARGET are slow to get going, TARGET take their time, TARGET can only manage a walk, TARGET move 2 inches less,
    TARGET's movement is halved, TARGET are hindered by the crops, TARGET lumber along, TARGET are making heavy weather of the slope,
    TARGET get their feet caught in the roots, TARGET have to squeeze through the gate one at a time, the sand slows TARGET,
    the mud slows TARGET, the snow slows TARGET, TARGET are wading through treacle, TARGET's heavy armour weighs them down,
    TARGET stumble over the bodies, TARGET are slowed by caltrops, TARGET hack through the elephant grass,
    TARGET slog through the paddies, TARGET's chariots can't cope with the rocks]

short-cut:
  name: Short cut
  says: A good track opens before TARGET.
  about: friend
  effects: [{kind: modify, what: move, by: 3, lasts: 1}]
  opposite: heavy-going
  said_as: [TARGET find a short cut, a local guide shows TARGET a hidden path, TARGET find a goat track over the hill,
    the ground is firm and TARGET make good time, TARGET find a gap in the hedge, a shepherd leads TARGET through the marsh,
    TARGET take a back lane, TARGET get an extra 3 inches of movement, TARGET find a quicker way round, TARGET move faster along the road,
    TARGET know the country and travel quickly, it is downhill all the way for TARGET, TARGET hitch a lift on some carts,
    TARGET discover a path through the woods, a farmer shows TARGET the way, TARGET get a following wind, TARGET move further this turn,
    TARGET find an old cart track, TARGET make good speed on the hard road, a guide leads TARGET round by a secret way,
    TARGET know every path in these hills, TARGET travel light and go quicker, TARGET slip through a gap in the wall,
    TARGET get +2 movement, TARGET ride on the backs of the lorries, TARGET get fresh horses, TARGET pick up speed going down the slope,
    TARGET use the sunken lane to get forward quickly, TARGET nip through a gap, TARGET find a way through the woods,
    TARGET are hauled along by fresh oxen, TARGET get a tow, TARGET borrow some bicycles, TARGET commandeer a bus,
    TARGET are given a new team of horses, TARGET have a good road and move briskly, TARGET are light on their feet,
    TARGET are used to the mountains and climb quickly, TARGET cross the stream without slowing, TARGET find the gate open,
    somebody winds TARGET up tight, TARGET have tuned their engines, TARGET cut across the fields,
    the frost has hardened the ground for TARGET]

dead-ground:
  name: Dead ground
  says: A fold in the ground shelters TARGET.
  about: friend
  effects: [{kind: modify, what: be-hit, by: -1, lasts: 2}]
  opposite: exposed
  said_as: [TARGET find a fold in the ground, TARGET are in dead ground, TARGET shelter behind the reverse slope,
    TARGET take cover in a ditch, TARGET find good cover, TARGET get behind some rocks, TARGET are harder to hit, TARGET go hull down,
    TARGET use the shell holes for cover, the bank protects TARGET from fire, TARGET spread out into open order,
    TARGET duck behind the wall, TARGET take cover, TARGET shelter in the cellars, TARGET are well protected,
    the trees shield TARGET from the shooting, TARGET skirmish in loose order so that shots pass between them, TARGET raise their shields,
    TARGET keep to a sunken lane out of the line of fire, the wall is thick enough to stop the bullets aimed at TARGET,
    TARGET zigzag and dodge, shots at TARGET are at -1, TARGET form square, TARGET form a shield wall, TARGET tuck in behind the bank,
    TARGET make good use of the ground, TARGET are screened by the crest, TARGET get into a shallow gully,
    TARGET hide behind the boulders where bullets can't reach, TARGET take shelter, TARGET disperse to make a poor target,
    TARGET huddle behind their shields, TARGET form a testudo, TARGET get behind the wagons, TARGET are shielded by the wreck,
    the stone wall protects TARGET, TARGET keep below the skyline, it is hard to hit TARGET, TARGET use the gravestones as cover,
    TARGET are safe from the shelling, TARGET get into cover, TARGET slip into the drainage ditch, TARGET extend to ten paces between men,
    TARGET open out their files, TARGET advance by short rushes, TARGET tuck themselves behind the barn,
    TARGET find a hollow to shelter in, TARGET keep the hill between them and the guns, TARGET have good cover among the rocks,
    TARGET close up behind a hedge of bayonets, TARGET shelter behind the tanks, TARGET hug the wall,
    TARGET are down in the sunken road where shots pass over, TARGET take cover in the woods, TARGET get behind the dead horses,
    TARGET lock shields, TARGET weave from cover to cover, only TARGET's turret shows over the crest,
    TARGET use the riverbank as a parapet, TARGET shelter in the farm, TARGET set up behind a thick earth bank, TARGET are in good cover,
    TARGET find shelter behind the wall, TARGET are protected by the ridge, TARGET make themselves small, TARGET use the hedge for cover,
    TARGET duck into the building, TARGET are hard to hit in the rocks, TARGET scatter to avoid the shells,
    TARGET keep low behind the crest, TARGET take advantage of the terrain, TARGET get under cover,
    TARGET lock their shields over their heads, TARGET shelter behind their pavises, TARGET get behind the dike,
    TARGET plant stakes and stand behind them, TARGET form a schiltron, TARGET get down in a bomb crater, TARGET pop behind a berm,
    TARGET spread right out, TARGET fan out, TARGET shake out into skirmish line, TARGET keep well apart, TARGET tuck in behind the tanks,
    TARGET put something solid between them and the bullets, TARGET are snug behind the wall, TARGET are out of harm's way in the dip]

exposed:
  name: Exposed
  says: The skyline shows up TARGET.
  about: enemy
  effects: [{kind: modify, what: be-hit, by: 1, lasts: 1}]
  opposite: dead-ground
  said_as: [TARGET are caught in the open, TARGET are silhouetted on the skyline, TARGET bunch up and make an easy target,
    TARGET are sitting ducks, TARGET have no cover, TARGET show their flank, TARGET are easier to hit,
    TARGET crowd together on the bridge, TARGET stand up in plain view, TARGET are caught in enfilade, TARGET's cover is useless,
    TARGET are packed in a dense column, the hedge gives TARGET no protection, TARGET expose their thin rear armour,
    TARGET are lit up against the flames, TARGET make a perfect target, TARGET are caught in a crossfire, TARGET are outflanked,
    TARGET break cover, TARGET's bright coats make them easy marks, TARGET are taken in the rear, TARGET are caught with their pants down,
    everyone gets +1 to hit TARGET, TARGET are out in the open with nowhere to hide, TARGET present a fat target,
    TARGET are strung out along the road, TARGET stand out against the sky, TARGET turn their side to us, TARGET are wide open,
    TARGET are jammed together shoulder to shoulder, TARGET are caught crossing open ground, TARGET's flank is hanging in the air,
    TARGET are vulnerable, TARGET are caught changing formation, a hole opens in TARGET's ranks, TARGET stick their heads up,
    TARGET's position is overlooked from the hill, TARGET are caught limbered on the road, TARGET have left their hatches open,
    TARGET lose their cover, TARGET are caught in column, TARGET walk upright across the field as if on parade,
    TARGET bunch up at the fence, TARGET are a mass of targets that nobody could miss, TARGET are enfiladed,
    TARGET come on shoulder to shoulder, TARGET crest the ridge in full view, TARGET are funnelled into the gap,
    TARGET leave the shelter of the trees, TARGET are caught halfway across the ford, TARGET have their backs to us,
    TARGET show their bellies climbing the bank, the fence is too flimsy to protect TARGET, TARGET forget to take cover,
    TARGET are milling about in the open, TARGET are lined up like skittles, TARGET's trench is too shallow, TARGET are skylined,
    TARGET's armour is paper thin, TARGET are taken in flank, a gap opens in TARGET's square,
    TARGET come over the crest in one dense mass, TARGET are an easy target, TARGET are out of cover, TARGET are caught on the bridge,
    TARGET are caught in the middle of the field, TARGET show their side armour, TARGET are crowded into the lane,
    TARGET have no protection, TARGET are left exposed, TARGET stand tall and proud and easy to shoot, shots at TARGET get +1 to hit,
    TARGET wear no armour at all, TARGET have thrown away their shields, TARGET's shields are weighed down with javelins,
    TARGET turn their unshielded side to us, TARGET are unarmoured and vulnerable, TARGET's formation is full of gaps,
    TARGET have no helmets, TARGET come out into the open like lambs, TARGET are fish in a barrel, TARGET are asking for it out there,
    TARGET are hung out to dry, TARGET haven't a scrap of cover, TARGET are in the killing ground]

flood:
  name: Flood
  says: Water rises over the low ground.
  about: place
  effects: [{kind: terrain, what: water, lasts: 2}]
  radius: 2
  said_as: [the river floods, a flash flood sweeps down the wadi, the dam bursts, the stream bursts its banks, the fields are flooded,
    we open the sluice gates, the dyke is breached and water pours in, the tide comes in, the low ground is under water,
    floodwater covers the road, the meadow is inundated, someone spills water on the road, the stream overflows, a water main bursts,
    the river rises and covers the fields, the trench fills with water]

ford-floods:
  name: The ford floods
  says: The water rises, and the ford is gone.
  about: place
  effects: [{kind: terrain, lasts: 2}]
  terrain: [ford]
  said_as: [the ford floods, the river rises and the ford is impassable, the ford is too deep to cross, the ford is washed out,
    rain upstream closes the ford, the crossing is under deep water, the river is in spate and nobody can ford it, the ford can't be used,
    the river is running high and the ford disappears, the ford is too deep after the storm, snowmelt drowns the ford]

hidden-ford:
  name: A hidden ford
  says: The water turns out to be shallow here.
  about: place
  effects: [{kind: terrain, what: ford}]
  terrain: [water]
  radius: 2
  said_as: [there is a ford across the river, OTHER find a ford, the stream is shallow enough to wade, a local shows us a crossing place,
    the river is fordable here, OTHER discover stepping stones, the river has frozen hard enough to cross, the water is only knee deep,
    the river has dried up, OTHER find a place to cross the stream, there's a hidden ford by the mill,
    the brook is shallower than it looks, there is a sandbar where we can wade over, the river is low this time of year,
    a fisherman shows us where to wade]

soft-ground:
  name: Soft ground
  says: What looked like a meadow is a marsh.
  about: place
  effects: [{kind: terrain, what: marsh}]
  said_as: [the field turns out to be a marsh, the meadow is really a bog, there is a swamp here that isn't on the map,
    that ground is boggy, the road turns to mud, the low ground becomes a morass, there is quicksand there, the field is waterlogged,
    a spring has made the ground marshy]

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
    the bushes are dense enough to hide in, there's a small wood there, the corn is tall enough to hide a man, an orchard stands there]
