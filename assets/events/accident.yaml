# The library's events of accident. Each is a ready-made argument: see docs/file-formats.md.
jam:
  name: Jammed
  says: Something sticks fast in the weapons of TARGET.
  about: enemy
  effects: [{kind: forbid, what: shoot, lasts: 1}]
  troops: [machine-gun, artillery, vehicle, rifle]
  said_as: [TARGET jam, TARGET's weapon jams, TARGET overheat, TARGET have a stoppage, sand clogs TARGET's rifles,
    TARGET's barrel is too hot to fire, TARGET's breech is stuck, TARGET misfire, TARGET's turret jams,
    the firing pin breaks on TARGET, TARGET need to change barrels, TARGET's muskets are fouled, a cartridge sticks in TARGET,
    TARGET are spiked, OTHER spike TARGET, TARGET's ammunition belt twists, TARGET malfunction, TARGET's bowstrings snap,
    TARGET's rammer breaks, TARGET seize up and stop firing, TARGET's cooling water boils away,
    saboteurs disable TARGET's weapons, TARGET have jammed, TARGET's barrel has warped from the heat,
    dirt gets into TARGET's mechanism, TARGET's gun is stuck, TARGET have a misfeed, TARGET's weapons are clogged with mud,
    TARGET's breech block fails, a round is stuck in TARGET's barrel, TARGET's gun breaks, TARGET's recoil mechanism leaks,
    TARGET are out of action with a blockage, TARGET have boiled dry, TARGET's trigger is broken,
    TARGET's guns are too hot to load, TARGET won't fire]

breakdown:
  name: Breakdown
  says: Something gives way in the works of TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 2}]
  troops: [vehicle, artillery]
  said_as: [TARGET break down, TARGET throw a track, TARGET's engine stalls, TARGET lose a wheel, TARGET's axle snaps,
    TARGET's gearbox fails, TARGET have a puncture, TARGET won't start, TARGET's engine overheats, TARGET are immobilised,
    TARGET have mechanical trouble, TARGET's transmission gives out, TARGET conk out, TARGET's carriage breaks, TARGET overturn,
    TARGET's engine dies, TARGET shed a tread, TARGET's spring winds down, TARGET's traces break, TARGET get a flat tyre,
    TARGET slip a track, TARGET's engine packs up, TARGET's motor cuts out, a wheel comes off TARGET,
    TARGET's radiator boils over, TARGET's clutch burns out, TARGET grind to a halt with engine trouble,
    TARGET's tracks are blown off, TARGET are broken down, TARGET's limber is smashed,
    TARGET's team is killed so they can't be moved, TARGET tip over in the ditch, TARGET wind down, TARGET's steering fails]

collapse-under:
  name: It gives way
  says: The bridge gives way under TARGET.
  about: enemy
  effects: [{kind: terrain, what: rubble}, {kind: attack, by: 2}]
  terrain: [bridge]
  said_as: [the bridge collapses under TARGET, the bridge gives way beneath TARGET, TARGET are too heavy for the bridge,
    TARGET fall through the bridge, the bridge can't take TARGET's weight, the bridge breaks as TARGET cross,
    TARGET crash through the rotten planks into the river, the bridge buckles under the weight of TARGET,
    the bridge blows up with TARGET on it]

explosion:
  name: Explosion
  says: A spark gets into the ammunition of TARGET.
  about: enemy
  effects: [{kind: attack, by: 2}]
  needs: [artillery, vehicle]
  said_as: [TARGET's ammunition explodes, a caisson blows up beside TARGET, TARGET's barrel bursts,
    TARGET's powder wagon goes up, a shell explodes in TARGET's breech, TARGET blow up, a spark sets off TARGET's magazine,
    TARGET catch fire, TARGET brew up, an ammo dump explodes next to TARGET, TARGET's fuel ignites, TARGET burst into flames,
    TARGET's limber explodes, TARGET's ready ammunition cooks off, TARGET's gun bursts,
    a lucky hit blows up TARGET's ammunition]

booby-trap:
  name: A trap
  says: The ground has been prepared for TARGET.
  about: enemy
  effects: [{kind: attack, by: 2}]
  said_as: [TARGET hit a mine, TARGET walk into a minefield, TARGET set off a booby trap, TARGET drive over a mine,
    TARGET tread on mines, a roadside bomb goes off beside TARGET, TARGET fall into a pit of stakes,
    TARGET trip a wire and a charge explodes, TARGET blunder into a trap, a mine goes off under TARGET, the mines go off,
    TARGET get blown up]

friendly-fire:
  name: Friendly fire
  says: Their own side mistakes TARGET for the enemy.
  about: enemy
  effects: [{kind: attack, by: 1}]
  said_as: [TARGET are hit by friendly fire, TARGET are shot at by their own side, their own shells fall short on TARGET,
    OTHER fire on TARGET by mistake, TARGET are mistaken for the enemy and fired on, their own planes bomb TARGET,
    TARGET shoot each other in the confusion, blue on blue hits TARGET]

casualties:
  name: Losses
  says: Ill luck costs TARGET some men.
  about: enemy
  effects: [{kind: strength, what: stands, by: -1}]
  opposite: stragglers
  said_as: [TARGET lose a stand, TARGET take casualties, some of TARGET drown in the river, TARGET suffer heavy losses,
    one of TARGET is knocked out, TARGET are cut to pieces, OTHER kill some of TARGET, TARGET lose two bases,
    TARGET are swept away by the current, a falling wall crushes some of TARGET, TARGET fall through the ice,
    TARGET are struck by lightning, the roof falls in on TARGET, OTHER ride down TARGET, TARGET are decimated, TARGET crash,
    TARGET fall off the cliff, OTHER run over TARGET, TARGET take a hit, men of TARGET are killed,
    a crocodile eats one of TARGET, the cat knocks TARGET over, TARGET's crew are killed, TARGET are burnt in the fire,
    TARGET's crew bail out, TARGET lose some men, OTHER knock out one of TARGET, TARGET are mauled,
    several of TARGET are killed, TARGET take heavy casualties, OTHER destroy one of TARGET, TARGET get cut down,
    TARGET are crushed, a stand of TARGET is lost, TARGET lose 2 stands, OTHER inflict losses on TARGET, TARGET are trampled,
    TARGET are hurt, a tree falls on TARGET, somebody treads on TARGET, OTHER slaughter TARGET, TARGET are hit hard]

wiped-out:
  name: Wiped out
  says: That is the end of TARGET.
  about: enemy
  effects: [{kind: strength, what: all}]
  said_as: [TARGET are wiped out, TARGET are destroyed, OTHER annihilate TARGET, TARGET are killed to the last man,
    remove TARGET from the table, TARGET are massacred, OTHER overrun TARGET, TARGET are eliminated, TARGET all die,
    TARGET are shot down, the dog runs off with TARGET, TARGET are put out of action for good]

stampede:
  name: Stampede
  says: The animals of TARGET take fright.
  about: enemy
  effects: [{kind: displace, by: 4}, {kind: status, what: disordered}]
  troops: [cavalry, artillery, civilians]
  said_as: [TARGET's horses bolt, TARGET stampede, TARGET's horses are spooked by the noise, TARGET's camels run wild,
    the elephants run amok through TARGET, TARGET's mules bolt with the baggage, TARGET's horses shy and rear,
    the smell of camels frightens TARGET's horses, a snake startles TARGET's mounts, TARGET's horses throw their riders,
    TARGET's animals panic, TARGET's mounts take fright and scatter, the noise maddens TARGET's horses, TARGET's horses run off,
    TARGET's pack animals stampede]

hornets:
  name: Hornets
  says: Somebody in TARGET treads on a nest of hornets.
  about: enemy
  effects: [{kind: status, what: disordered}]
  said_as: [TARGET disturb a hornets' nest, bees swarm over TARGET, an angry bull charges through TARGET, wasps attack TARGET,
    a herd of cows stampedes through TARGET, TARGET are plagued by flies, wild dogs set on TARGET, TARGET trip over each other,
    TARGET stumble and fall in a heap, geese chase TARGET, TARGET collide with their own friends]
