# The library's events of fire. Each is a ready-made argument: see docs/file-formats.md.
smoke:
  name: Smoke
  says: Thick smoke rolls across the ground.
  about: place
  effects: [{kind: terrain, what: smoke, lasts: 1}]
  said_as: [OTHER lay a smoke screen, smoke drifts across the field, we pop smoke, OTHER fire smoke shells, OTHER throw smoke grenades,
    smoke covers the bridge, OTHER put down smoke in front of TARGET, thick smoke blocks the line of sight,
    a bank of gun smoke hangs in front of the hill, we screen the advance with smoke, OTHER drop smoke on the village,
    smoke billows over the road, a cloud of dust hides the crossing, burning straw makes a smokescreen, smoke hides TARGET,
    OTHER mask TARGET with smoke, OTHER lay smoke on the hill, we fire smoke to blind them, smoke hangs over the field,
    OTHER put up a smokescreen, smoke from the burning house drifts over the road, we drop smoke in front of the woods,
    OTHER let off smoke pots, OTHER use their smoke dischargers, a pall of smoke hides the village, mist gathers in the hollow,
    fog lies on the marsh, dust from the horses screens our advance, smoke on the bridge, I lay smoke in front of the village,
    burning grass sends smoke across their front, OTHER blind the ridge with smoke]

blaze:
  name: Blaze
  says: Flames take hold.
  about: place
  effects: [{kind: terrain, what: fire}]
  terrain: [building, woods, crops, bridge]
  said_as: [the barn catches fire, the house is on fire, OTHER set fire to the farm, the village burns, OTHER torch the building,
    the thatch goes up in flames, the woods are ablaze, a shell sets the roof alight, OTHER burn the bridge, the crops catch light,
    the church is burning, fire breaks out in the mill, OTHER put the village to the torch, incendiaries ignite the house,
    the haystack bursts into flames, OTHER burn down the barn, lightning sets the tree on fire, OTHER set the cornfield alight,
    the farm is set ablaze, tracer sets the hay on fire, shells start a fire in the village, we set light to the grass,
    the building is burning fiercely, OTHER fire the thatch, flames engulf the mill, the woods catch fire,
    someone knocks over a lamp and the inn burns, the field is alight, OTHER burn the crops, a fire starts, the scrub goes up like tinder,
    roundshot sets the granary on fire, the corn is set alight by wadding, phosphorus starts a blaze in the mill,
    the inn takes a hit and starts burning, we fire the dry grass, I set fire to the woods, the building goes up in flames,
    sparks set the hedge burning, fire arrows ignite the roof, the farm burns, we put the huts to the torch, we burn the village,
    we set the place alight, Greek fire sets the tower burning, a flamethrower sets the bunker ablaze, we torch the woods]

fire:
  name: Spreading fire
  says: Flames take hold, and the wind carries them on.
  about: place
  effects: [{kind: terrain, what: fire, by: 1, lasts: 2}]
  terrain: [building, woods, crops]
  radius: 1.5
  when: {after: 0}
  repeat: true
  said_as: [the barn catches fire and it spreads, the fire spreads, the flames spread to the next house,
    a grass fire sweeps across the field, the wind fans the flames, a wildfire races through the woods, the blaze gets out of control,
    the fire grows, the dry scrub catches and the fire spreads quickly, a forest fire spreads, the fire jumps from roof to roof,
    the veld is set alight and the fire runs with the wind, the house catches fire and the flames spread,
    the fire in the woods is spreading, the blaze creeps towards the village, the corn catches and the fire spreads downwind,
    the fire gets bigger]

shelling:
  name: Shelling
  says: Shells come down on the place.
  about: place
  effects: [{kind: attack, by: 2}]
  needs: [artillery]
  said_as: [OTHER shell the village, OTHER bombard the hill, an artillery barrage falls on the woods, we call in artillery on TARGET,
    OTHER shell TARGET, off-table guns pound the farm, mortar bombs rain down on TARGET, OTHER drop a stonk on the crossroads,
    OTHER lob shells into the town, naval gunfire hits the ridge, a salvo of rockets lands on TARGET, TARGET come under shellfire,
    OTHER plaster the hedge with high explosive, a creeping barrage rolls over the trench, TARGET are shelled, fire mission on the church,
    counter-battery fire hits TARGET, OTHER hammer the building, OTHER mortar TARGET, the catapults hurl rocks at the wall,
    shells land among TARGET, OTHER pound TARGET, we call down a barrage, OTHER drop a few rounds on the farm,
    OTHER open a bombardment on the village, the big guns behind the lines hit the crossroads, OTHER rain shells on the ridge,
    we stonk the woods, OTHER soften up the position, OTHER put a barrage down on TARGET, heavy artillery smashes into TARGET,
    a bombardment hits TARGET, OTHER range in and shell the bridge, OTHER batter the redoubt, roundshot ploughs through TARGET,
    shrapnel bursts over TARGET, TARGET are caught in a barrage, the gunboat shells the town, the artillery hits the farm,
    OTHER fire on the village, our guns bombard TARGET, rockets plaster the orchard, the guns put a salvo into the wood,
    artillery on the farm, a destroyer offshore lobs shells at the hill, the guns search the trees with shrapnel,
    the guns pound the village, I call in artillery on the hill, the guns drop a shell on the building,
    a mortar round lands in the middle of TARGET, the howitzers rain shells on the town, the guns cannonade the ridge,
    the guns drop case shot into the woods, the guns zero in on the crossroads and let fly, a stonk comes down on TARGET,
    the guns bombard TARGET, our mortars hit TARGET, shellfire sweeps the road, divisional artillery flattens the mill,
    the guns walk their rounds onto TARGET, a gunboat shells the hill, shells burst all over the hill,
    a stray shell takes the roof off the farm, the guns fire on the village, the guns hit the woods, OTHER bombard the trench,
    OTHER shell the bridge, the guns lay into the farm, a barrage hits the hedge, mortars hit the crossroads, I shell the town,
    the guns give the ridge a pounding, artillery strike on TARGET, the catapults batter the gate, the trebuchets lob rocks into the town,
    a missile strike hits the building, we call a fire mission on the treeline, a wizard hurls a fireball at the hill,
    bombers carpet the hill, we drop bombs on the bridge, the 105s work over the orchard, the heavies give the farm a pasting,
    the gunners put a concentration on the wood, the 25-pounders clobber the hill, the big stuff starts landing on the village,
    the mortars drop a pattern on TARGET, the guns give TARGET a going over, we bring down fire on the ridge,
    incoming lands all round TARGET, a few rounds of HE go into the building]

air-strike:
  name: Air strike
  says: Aircraft come in low over TARGET.
  about: enemy
  effects: [{kind: attack, by: 2}]
  needs: [vehicle, aircraft]
  said_as: [an air strike hits TARGET, fighter-bombers strafe TARGET, planes bomb TARGET, dive bombers attack TARGET,
    we call in air support on TARGET, Typhoons rocket TARGET, Stukas scream down on TARGET, TARGET are strafed from the air,
    bombers hit the village, a gunship rakes TARGET, napalm is dropped on TARGET, the air force turns up and attacks TARGET,
    a drone strikes TARGET, TARGET are bombed, a pair of fighters shoot up TARGET, Thunderbolts come over and hit TARGET,
    TARGET are caught by ground attack planes, a bomb lands on TARGET, jets hit TARGET, we get an air strike on the hill,
    a bomber drops its load on TARGET, OTHER strafe TARGET, OTHER bomb TARGET, helicopters rocket TARGET,
    a drone drops a grenade on TARGET, a dragon swoops on TARGET, fast jets hit the treeline, we call in napalm on the woods]

sniper:
  name: Sniper
  says: A hidden marksman goes to work on TARGET.
  about: enemy
  effects: [{kind: attack, by: 1}]
  said_as: [a sniper fires at TARGET, a marksman picks off some of TARGET, TARGET are ambushed, sharpshooters harass TARGET,
    someone throws a grenade at TARGET, TARGET take fire from the flank, OTHER lob grenades into TARGET,
    villagers take pot shots at TARGET, a hail of arrows falls on TARGET, we roll boulders down on TARGET, a bazooka hits TARGET,
    OTHER throw petrol bombs at TARGET, OTHER hit TARGET with a flamethrower, TARGET come under fire, a stray shell hits TARGET,
    TARGET are raked with grapeshot, snipers open up on TARGET, a hidden rifleman shoots at TARGET, OTHER ambush TARGET,
    TARGET are sniped at, a grenade lands among TARGET, rocks are hurled down at TARGET, someone fires a panzerfaust at TARGET,
    TARGET walk into an ambush, a volley from the trees hits TARGET, TARGET get shot at, TARGET get hammered,
    somebody throws a brick at TARGET, OTHER attack TARGET, OTHER fire into the backs of TARGET,
    a machine gun opens up on TARGET from nowhere, partisans shoot up TARGET, TARGET are hit by a volley, an unseen gun fires on TARGET,
    arrows rain down on TARGET, a cannonball bounds through TARGET, TARGET get a nasty surprise from a hidden gun, TARGET are attacked,
    a boulder is dropped on TARGET, a sniper in the tower shoots at TARGET, the locals throw stones at TARGET]

volley:
  name: A sudden volley
  says: A sudden volley comes from TARGET.
  about: friend
  effects: [{kind: fire}]
  said_as: [TARGET open fire, TARGET open up, TARGET fire at OTHER, TARGET shoot at OTHER, TARGET let rip, TARGET fire a volley,
    TARGET give OTHER a volley, TARGET open up on OTHER, TARGET shoot first, TARGET get a free shot, TARGET fire out of turn,
    TARGET let them have it, TARGET blaze away at OTHER, TARGET loose their arrows at OTHER, TARGET return fire,
    TARGET spring the ambush and fire, TARGET take a snap shot at OTHER, TARGET rake OTHER with fire, TARGET fire canister into OTHER,
    TARGET shoot, TARGET cut loose, TARGET engage OTHER, TARGET hose down OTHER, TARGET blast OTHER, TARGET mow OTHER down,
    TARGET will fire on them, TARGET let fly, TARGET fire on OTHER, TARGET take a shot at OTHER, TARGET pour fire into OTHER,
    TARGET give them both barrels, TARGET unleash a volley, TARGET open fire on them, TARGET light them up, TARGET shoot them,
    TARGET fire, TARGET get a shot off, TARGET fire at it, TARGET put a round into OTHER, TARGET give them a whiff of grapeshot,
    TARGET fire point blank at OTHER, TARGET spray OTHER with bullets, TARGET shoot straight away, TARGET give them hell,
    TARGET enfilade OTHER, TARGET put down a wall of lead, TARGET snipe at OTHER, TARGET cut them down, TARGET shoot OTHER,
    TARGET pepper OTHER, TARGET open up from the hedge, TARGET fire from the windows, TARGET catch them with a burst,
    TARGET empty their magazines at OTHER, TARGET pop off a few rounds, TARGET fire into their flank, TARGET greet them with a volley,
    TARGET plink away at OTHER, TARGET brass up the hedge, TARGET sweep the hill with fire, TARGET fire at the farm,
    TARGET shoot up the building, TARGET open up on the woods, TARGET fire on the bridge, TARGET get a burst in,
    TARGET shoot at anything that moves, TARGET give fire, TARGET have a go at OTHER with their guns, TARGET send a volley into OTHER,
    I shoot, I open fire, I fire at them, we open fire, we let them have it, we shoot, TARGET throw their spears,
    TARGET hurl their javelins at OTHER, TARGET loose, TARGET shoot bolts into OTHER, TARGET let fly their arrows,
    TARGET sling stones at OTHER, TARGET fire a rocket at OTHER, TARGET light up the treeline, TARGET put rounds on OTHER,
    TARGET launch a missile at OTHER, TARGET give OTHER a broadside, TARGET lob grenades at OTHER, TARGET throw their pila,
    TARGET rattle away at OTHER, TARGET give OTHER a squirt, TARGET let OTHER have it, TARGET pump lead into OTHER,
    TARGET bang away at OTHER, TARGET take a pop at OTHER]

overwatch:
  name: Overwatch
  says: The ground ahead is covered by TARGET.
  about: friend
  effects: [{kind: fire}]
  radius: 12
  when: {enters: here}
  said_as: [TARGET go on overwatch, TARGET cover the road, TARGET watch the bridge ready to fire,
    TARGET hold their fire until the enemy comes close, TARGET wait in ambush for anything that moves, TARGET keep the gap covered,
    TARGET are ready to shoot anyone who crosses, TARGET take opportunity fire, TARGET train their sights on the ford,
    TARGET lie in wait with their weapons loaded]

rapid-fire:
  name: Rapid fire
  says: The order for rapid fire reaches TARGET.
  about: friend
  effects: [{kind: grant, what: shoot, lasts: 1}]
  opposite: hold-fire
  said_as: [TARGET fire twice, TARGET give rapid fire, TARGET get an extra shot, TARGET fire again, TARGET reload in record time,
    TARGET do a mad minute, TARGET double their rate of fire, TARGET get off a second volley, TARGET keep up a furious fire,
    TARGET fire as fast as they can load, TARGET pour on the fire, TARGET shoot one more time, TARGET fire everything they have,
    TARGET shoot twice as fast, TARGET have repeating rifles and fire more often, TARGET fire an extra volley,
    TARGET work their bolts like mad, TARGET get two shots this turn, TARGET step up their fire, TARGET load and fire at top speed]

find-the-range:
  name: Finding the range
  says: The range is found at last by TARGET.
  about: friend
  effects: [{kind: modify, what: hit, by: 1, lasts: 2}]
  opposite: wild-shooting
  said_as: [TARGET find the range, TARGET take careful aim, TARGET are crack shots, TARGET get +1 to hit,
    TARGET have the range marked out, TARGET zero in on OTHER, TARGET shoot more accurately, an observer corrects TARGET's fire,
    TARGET rest their rifles on the wall, TARGET have their eye in, TARGET are expert marksmen, TARGET can't miss at this distance,
    TARGET load double canister, TARGET's training pays off and their shooting is deadly, TARGET steady their aim,
    TARGET have ranged in on the road, TARGET get better ammunition, TARGET aim low and make every shot count,
    TARGET sharpen their swords, TARGET have a clear field of fire, TARGET bracket the target, TARGET shoot better, TARGET have the range,
    TARGET draw a bead on OTHER, TARGET take their time and aim well, TARGET are deadly accurate, TARGET are good shots,
    TARGET have paced out the distances, TARGET switch to canister, TARGET load armour piercing, TARGET have a perfect shot,
    TARGET's fire is devastating, TARGET have telescopic sights, TARGET wait for the perfect moment and fire true,
    TARGET are dead on target, TARGET hit on a better roll, TARGET's gunnery is superb,
    TARGET have the advantage of height for their shooting, TARGET are born hunters who never miss,
    TARGET have been practising their musketry, TARGET have a spotter up a tree so they can't miss, TARGET know exactly how far it is,
    TARGET are perfectly sited for a flank shot, TARGET double shot their pieces, TARGET polish their guns and shoot really straight,
    TARGET have put out range markers, TARGET have a beautiful field of fire, TARGET have the best gunner in the army,
    TARGET walk their fire onto the target, TARGET's second shot is spot on, TARGET hold their fire until it cannot miss,
    TARGET have the sun behind them, TARGET are firing downhill, TARGET's new rifles are far more accurate, TARGET are on form,
    TARGET lay their guns with care, TARGET have pre-registered the target, TARGET get a bonus to their shooting, TARGET hit harder,
    TARGET have special ammunition that hits harder, TARGET fire by ranks as cool as you like,
    TARGET have been lovingly oiled and work perfectly, TARGET rest their weapons on the rails, TARGET's aim is true,
    TARGET pick their targets, TARGET are sharpshooters, TARGET have measured the range beforehand, TARGET concentrate their fire,
    TARGET have a good firing position on the hill, TARGET's marksmanship tells, TARGET are firing at point blank range,
    TARGET's volleys are crisp and accurate, TARGET get a lucky shot, TARGET's gunner is an ace,
    TARGET have just cleaned and zeroed their weapons, TARGET are getting the hang of it and hitting more,
    the commander directs TARGET's fire, TARGET take aim, TARGET have them in their sights, TARGET fire with deadly effect,
    TARGET are old soldiers and know their business, TARGET are professionals who shoot well,
    TARGET have done this a hundred times and don't miss, TARGET could hit a coin at this range, TARGET were poachers before the war,
    TARGET are the best shots in the regiment, TARGET have it dialled in, TARGET are bang on target,
    TARGET are well drilled and their fire tells, TARGET have been zeroed in on that hedge all morning, TARGET make good practice,
    TARGET shoot like champions]

long-shot:
  name: Long shot
  says: A little more reach is coaxed out of the weapons of TARGET.
  about: friend
  effects: [{kind: modify, what: range, by: 6, lasts: 1}]
  opposite: short-range
  said_as: [TARGET can shoot further, TARGET get extra range, the height adds to TARGET's range,
    TARGET elevate their barrels to reach further, the wind carries TARGET's arrows farther, TARGET use a bigger charge for a long shot,
    TARGET's range is increased by 6 inches, TARGET outrange them]

wild-shooting:
  name: Wild shooting
  says: The shots of TARGET go anywhere but home.
  about: enemy
  effects: [{kind: modify, what: hit, by: -1, lasts: 2}]
  opposite: find-the-range
  said_as: [TARGET shoot wildly, TARGET fire too high, TARGET can't hit a barn door, TARGET get -1 to hit, TARGET's aim is off,
    TARGET's hands are shaking, TARGET's sights are knocked out of true, TARGET are poor shots, TARGET have the wrong range,
    TARGET miss everything, TARGET's barrels are worn out, TARGET are raw recruits who can't shoot straight, TARGET fire blind,
    TARGET's shooting is ragged, TARGET's fire is ineffective, TARGET are firing at shadows, TARGET's rounds go wide,
    TARGET's accuracy suffers, TARGET couldn't hit anything, TARGET's shots go over our heads, TARGET forget to adjust their sights,
    TARGET are firing wild, TARGET blaze away and hit nothing, TARGET's powder is poor, TARGET's sights are damaged,
    TARGET are badly trained and miss, TARGET shoot worse, TARGET misjudge the distance, TARGET are too shaken to aim,
    TARGET's gunsight is cracked, TARGET's shots bounce off, TARGET have sawn the sights off their rifles,
    TARGET can't judge the distance, TARGET shut their eyes when they fire, TARGET are firing on the move and miss,
    TARGET have never fired their weapons before, TARGET are short-sighted, TARGET's fingers are too cold to aim,
    TARGET fire into the air, TARGET are hopeless shots, TARGET's gunner is drunk, TARGET overshoot the target,
    TARGET are rushed and snatch their shots, TARGET waste their volley, TARGET can barely load, TARGET are clumsy with their weapons,
    TARGET's home made cartridges fizzle, TARGET are rattled and their aim goes, TARGET's shots fall short and wide,
    TARGET can't shoot for toffee, TARGET's volley is hopeless, TARGET keep missing, TARGET's shooting goes to pot,
    TARGET's fire is wild and high, TARGET are too tired to aim straight, TARGET are at -1 to hit,
    TARGET are firing into the smoke at random, TARGET get -2 to hit, TARGET's rockets go all over the place, TARGET spray and pray,
    TARGET couldn't hit a cow's backside with a banjo, TARGET's shots land nowhere near, TARGET are shooting at the wrong hedge,
    TARGET are all fingers and thumbs, TARGET flinch when they fire, TARGET's grouping is dreadful,
    TARGET are having an off day with their shooting, TARGET's arrows fly wide, TARGET fluff their shot]

take-cover:
  name: Down!
  says: A shout sends TARGET to ground.
  about: friend
  effects: [{kind: status, what: prone}]
  said_as: [TARGET hit the dirt, TARGET go prone, TARGET lie down, TARGET go to ground, TARGET throw themselves flat,
    TARGET hug the earth, TARGET get down, TARGET drop to their bellies, TARGET lie flat in the grass, TARGET dive for cover,
    TARGET hit the deck, TARGET crouch low, TARGET hunker down, TARGET crawl, TARGET flatten themselves, TARGET lie down behind the fence,
    TARGET drop flat, TARGET get their heads down, TARGET dive into the grass, TARGET kiss the dirt, TARGET lie on their stomachs,
    TARGET kneel down low, TARGET duck, TARGET belly crawl along the ditch, TARGET dismount and get down behind their animals,
    TARGET kneel behind the boxes, TARGET lie flat behind the anthills, TARGET hunker down in the lane, TARGET lie down in the corn,
    TARGET are ordered to lie down, TARGET press themselves into the ground, TARGET go flat when the shells come,
    TARGET keep their heads low, TARGET take to the ground]
