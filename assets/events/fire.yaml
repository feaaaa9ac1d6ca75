# The library's events of fire. Each is a ready-made argument: see docs/file-formats.md.
smoke:
  name: Smoke
  says: Thick smoke rolls across the ground.
  about: place
  effects: [{kind: terrain, what: smoke, lasts: 1}]
  said_as: [OTHER lay a smoke screen, smoke drifts across the field, we pop smoke, OTHER fire smoke shells,
    OTHER throw smoke grenades, smoke covers the bridge, OTHER put down smoke in front of TARGET,
    thick smoke blocks the line of sight, a bank of gun smoke hangs in front of the hill, we screen the advance with smoke,
    OTHER drop smoke on the village, smoke billows over the road, a cloud of dust hides the crossing,
    burning straw makes a smokescreen, smoke hides TARGET, OTHER mask TARGET with smoke]

blaze:
  name: Blaze
  says: Flames take hold.
  about: place
  effects: [{kind: terrain, what: fire}]
  terrain: [building, woods, crops, bridge]
  said_as: [the barn catches fire, the house is on fire, OTHER set fire to the farm, the village burns,
    OTHER torch the building, the thatch goes up in flames, the woods are ablaze, a shell sets the roof alight,
    OTHER burn the bridge, the crops catch light, the church is burning, fire breaks out in the mill,
    OTHER put the village to the torch, incendiaries ignite the house, the haystack bursts into flames,
    OTHER burn down the barn, lightning sets the tree on fire, OTHER set the cornfield alight]

rapid-fire:
  name: Rapid fire
  says: The order for rapid fire reaches TARGET.
  about: friend
  effects: [{kind: grant, what: shoot, lasts: 1}]
  opposite: hold-fire
  said_as: [TARGET fire twice, TARGET give rapid fire, TARGET get an extra shot, TARGET fire again,
    TARGET reload in record time, TARGET do a mad minute, TARGET double their rate of fire, TARGET get off a second volley,
    TARGET keep up a furious fire, TARGET fire as fast as they can load, TARGET pour on the fire, TARGET shoot one more time,
    TARGET fire everything they have]

find-the-range:
  name: Finding the range
  says: The range is found at last by TARGET.
  about: friend
  effects: [{kind: modify, what: hit, by: 1, lasts: 2}]
  opposite: wild-shooting
  said_as: [TARGET find the range, TARGET take careful aim, TARGET are crack shots, TARGET get +1 to hit,
    TARGET have the range marked out, TARGET zero in on OTHER, TARGET shoot more accurately, an observer corrects TARGET's fire,
    TARGET rest their rifles on the wall, TARGET have their eye in, TARGET are expert marksmen,
    TARGET can't miss at this distance, TARGET load double canister, TARGET's training pays off and their shooting is deadly,
    TARGET steady their aim, TARGET have ranged in on the road, TARGET get better ammunition,
    TARGET aim low and make every shot count, TARGET sharpen their swords, TARGET have a clear field of fire,
    TARGET bracket the target, TARGET shoot better]

long-shot:
  name: Long shot
  says: A little more reach is coaxed out of the weapons of TARGET.
  about: friend
  effects: [{kind: modify, what: range, by: 6, lasts: 1}]
  opposite: short-range
  said_as: [TARGET can shoot further, TARGET get extra range, the height adds to TARGET's range,
    TARGET elevate their barrels to reach further, the wind carries TARGET's arrows farther,
    TARGET use a bigger charge for a long shot, TARGET's range is increased by 6 inches, TARGET outrange them]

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
    TARGET's accuracy suffers]

take-cover:
  name: Down!
  says: A shout sends TARGET to ground.
  about: friend
  effects: [{kind: status, what: prone}]
  said_as: [TARGET hit the dirt, TARGET go prone, TARGET lie down, TARGET go to ground, TARGET throw themselves flat,
    TARGET hug the earth, TARGET get down, TARGET drop to their bellies, TARGET lie flat in the grass, TARGET dive for cover,
    TARGET hit the deck, TARGET crouch low, TARGET hunker down, TARGET crawl]
