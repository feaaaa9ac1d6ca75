# The library's events of weather. Each is a ready-made argument: see docs/file-formats.md.
fog:
  name: Fog
  says: Fog comes down over the whole field.
  about: everyone
  effects: [{kind: limit, what: sight, by: 12, lasts: 1}]
  opposite: clear-air
  said_as: [fog rolls in, a thick mist comes down, fog blankets the battlefield, morning mist hides everything, a pea-souper descends,
    mist rises off the river, nobody can see more than a few yards, visibility drops, it gets foggy, a haze settles over the valley,
    low cloud covers the field, a sea fret drifts in, the fog thickens, visibility is down to 6 inches,
    you can't see your hand in front of your face, powder smoke hangs over the whole field, the heat haze makes it hard to see anything,
    murk closes in, it turns misty, fog, mist rolls in off the marsh and nobody can see, fog closes in and limits sight to 8 inches,
    a bank of fog drifts over, the whole valley fills with mist, nobody can see past 12 inches, visibility is terrible for everyone,
    a clammy white fog settles on everything, the mist is so thick you can barely see, drizzle and murk shut down visibility,
    gun smoke is so thick that no one can see a hundred paces, no one can see far, haze cuts the view to a few hundred yards,
    the morning mist has not lifted, it clouds over and nobody can see much, a mirage makes it impossible for anyone to judge distance,
    heavy dew and ground mist, nobody can see anything]

nightfall:
  name: Nightfall
  says: The light fails.
  about: everyone
  effects: [{kind: limit, what: sight, by: 9, lasts: 2}]
  opposite: clear-air
  said_as: [night falls, it gets dark, the sun goes down, dusk comes early, the light is failing, darkness covers the field,
    clouds cover the moon, twilight sets in, it is pitch black, the sun sets, evening draws in, we lose the light,
    an eclipse darkens the sky, the lights go out, somebody switches off the light, it is too dark to see, daylight fades,
    night is coming on, darkness falls early, the light is going, it's getting dark and hard to see, the moon goes behind a cloud,
    gloom descends, someone turns off the lamp, the last of the light goes, it is nearly night, the day is ending and shadows lengthen,
    dusk, night, it goes dark]

dust-storm:
  name: Dust storm
  says: A wall of dust sweeps over the field.
  about: everyone
  effects: [{kind: limit, what: sight, by: 6, lasts: 1}]
  opposite: clear-air
  said_as: [a sandstorm blows up, a dust storm sweeps in, the wind whips up the sand, clouds of dust blot out everything,
    a haboob rolls across the desert, blowing sand blinds everyone, dust devils fill the air, the khamsin starts to blow,
    grit and dust hide the whole field, a wall of sand blows in from the desert, dust and glare mean no one can see,
    a storm of red dust engulfs both armies]

snowstorm:
  name: Snowstorm
  says: Driving snow hides the field and clogs every step.
  about: everyone
  effects: [{kind: limit, what: sight, by: 9, lasts: 1}, {kind: modify, what: move, by: -1, lasts: 1}]
  opposite: clear-air
  said_as: [it starts to snow, a blizzard sweeps in, heavy snow falls, a whiteout, snow flurries blow across the field,
    sleet and snow drive into everyone's faces, deep snowdrifts pile up, a hailstorm breaks, winter sets in,
    sleet blows in everybody's faces, hail sweeps the field, snow starts falling thickly]

rain:
  name: Rain
  says: Rain soaks everything, and spoils everyone's aim.
  about: everyone
  effects: [{kind: modify, what: hit, by: -1, lasts: 1}]
  opposite: clear-air
  said_as: [it starts to rain, rain soaks everyone's powder, a downpour wets the cartridges, the heavens open, it is pouring,
    it's chucking it down, a cloudburst drenches both armies, drizzle dampens the priming, wet weather slackens the bowstrings,
    a sudden shower spoils the shooting, it begins raining hard, heavy rain makes it hard to shoot, rain,
    rain pours down and nobody's musket will fire, it is bucketing down, the rain comes down in stair rods, everybody's powder is damp,
    a rainstorm hampers all shooting]

thunderstorm:
  name: Thunderstorm
  says: A storm breaks over both armies.
  about: everyone
  effects: [{kind: limit, what: sight, by: 12, lasts: 1}, {kind: modify, what: move, by: -1, lasts: 1}]
  opposite: clear-air
  said_as: [a thunderstorm breaks, a storm rolls in, thunder and lightning, a violent storm lashes the field, a squall sweeps over,
    the monsoon arrives, torrential rain cuts visibility, sheets of rain hide everything, the weather turns foul, the weather closes in]

mud:
  name: Mud
  says: The ground turns to mud under everyone's feet.
  about: everyone
  effects: [{kind: modify, what: move, by: -2, lasts: 1}]
  opposite: clear-air
  said_as: [the ground turns to mud, rain turns the fields into a quagmire, the roads become a sea of mud,
    the thaw makes everything muddy, mud slows everybody down, the going is heavy for everyone,
    the ground is sodden and all movement is slower, ice makes the roads slippery, the rain has churned up the tracks,
    everyone moves at half speed, the whole field is waterlogged, it rains and the ground goes soft,
    it has rained all night and the ground is a bog, everyone is slowed by the mud, the tracks are knee deep in mud,
    nobody can move quickly in this muck, all movement is halved, rain turns every field to porridge,
    the downpour makes the ground a morass for everyone, the rasputitsa begins, everything is slowed by the wet ground,
    the fields are like glue]

gale:
  name: High wind
  says: A gale throws every shot wide.
  about: everyone
  effects: [{kind: modify, what: hit, by: -1, lasts: 1}]
  opposite: clear-air
  said_as: [the wind gets up, a gale blows, strong crosswinds spoil everyone's aim, gusts carry the arrows off course,
    a high wind throws the shots wide, it is very windy, a howling wind springs up]

heat:
  name: Heat
  says: The heat lies on both armies like a weight.
  about: everyone
  effects: [{kind: modify, what: move, by: -1, lasts: 2}]
  said_as: [it is blazing hot, the midday sun beats down, a heatwave saps everyone, the heat is unbearable, it's a scorcher,
    both armies wilt in the heat, it turns bitterly cold, a hard frost numbs everybody]

clear-air:
  name: Clear air
  says: The air clears, and every movement shows.
  about: everyone
  effects: [{kind: modify, what: spot, by: 1, lasts: 1}]
  opposite: fog
  said_as: [the fog lifts, the mist clears, the sun comes out, the rain stops, the weather clears up, the sun burns off the haze,
    dawn breaks, the moon comes out, the storm passes, the wind blows the smoke away, visibility improves, the dust settles,
    the clouds part, the smoke clears, the ground dries out, the wind drops, it gets light, the fog burns off, the sky clears,
    the sandstorm dies down, it stops raining, the sun rises, a breeze clears the haze, the weather improves, the darkness lifts,
    it stops snowing]

sun-in-eyes:
  name: Sun in their eyes
  says: The low sun is full in the eyes of TARGET.
  about: enemy
  effects: [{kind: modify, what: hit, by: -1, lasts: 1}]
  said_as: [the sun is in TARGET's eyes, TARGET are dazzled by the glare, TARGET are shooting into the setting sun,
    the low sun blinds TARGET's gunners, dust blows into TARGET's faces and spoils their aim, TARGET squint into the sunlight,
    smoke gets in TARGET's eyes so they shoot wide, sweat stings TARGET's eyes, the mirage makes TARGET misjudge the range,
    a searchlight dazzles TARGET, the wind spoils TARGET's aim, glare off the snow puts TARGET off their aim,
    TARGET have the sun in their faces, the glare spoils TARGET's shooting, TARGET can't aim for the smoke,
    the heat shimmer throws off TARGET's aim, rain lashes TARGET's faces so that they cannot aim]

wet-powder:
  name: Wet powder
  says: Damp gets into the powder of TARGET.
  about: enemy
  effects: [{kind: forbid, what: shoot, lasts: 1}]
  troops: [musket, smoothbore-artillery]
  opposite: back-in-action
  said_as: [TARGET's powder is wet, the rain soaks TARGET's cartridges, TARGET's muskets misfire in the damp,
    TARGET got their powder wet crossing the river, damp powder means TARGET cannot fire, TARGET's matches go out in the rain,
    TARGET's bowstrings are soaked, TARGET's flints won't spark, water gets into TARGET's ammunition,
    the priming is damp and TARGET's weapons flash in the pan, TARGET's bowstrings are ruined by the rain,
    the damp has got into TARGET's weapons, TARGET's slow match won't stay lit, TARGET's cartridges are sodden]
