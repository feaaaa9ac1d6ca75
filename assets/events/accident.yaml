# The library's events of accident. Each is a ready-made argument: see docs/file-formats.md.
jam:
  name: Jammed
  says: Something sticks fast in the weapons of TARGET.
  about: enemy
  effects: [{kind: forbid, what: shoot, lasts: 1}]
  troops: [machine-gun, artillery, vehicle, rifle]
  opposite: back-in-action
  said_as: [TARGET jam, TARGET's weapon jams, TARGET overheat, TARGET have a stoppage, sand clogs TARGET's rifles,
    TARGET's barrel is too hot to fire, TARGET's breech is stuck, TARGET misfire, TARGET's turret jams, the firing pin breaks on TARGET,
    TARGET need to change barrels, TARGET's muskets are fouled, a cartridge sticks in TARGET, TARGET are spiked, OTHER spike TARGET,
    TARGET's ammunition belt twists, TARGET malfunction, TARGET's bowstrings snap, TARGET's rammer breaks,
    TARGET seize up and stop firing, TARGET's cooling water boils away, saboteurs disable TARGET's weapons, TARGET have jammed,
    TARGET's barrel has warped from the heat, dirt gets into TARGET's mechanism, TARGET's gun is stuck, TARGET have a misfeed,
    TARGET's weapons are clogged with mud, TARGET's breech block fails, a round is stuck in TARGET's barrel, TARGET's gun breaks,
    TARGET's recoil mechanism leaks, TARGET are out of action with a blockage, TARGET have boiled dry, TARGET's trigger is broken,
    TARGET's guns are too hot to load, TARGET won't fire, TARGET's muskets are so fouled they can't ram a ball home,
    TARGET's cartridges stick in the breech, the machine guns jam, the machine guns seize up, TARGET's gun has a runaway and breaks,
    TARGET's feed mechanism fails, TARGET's touch holes are blocked, TARGET's traverse gear is stuck, the guns are overheating,
    TARGET's barrels are red hot, TARGET's weapons freeze solid, TARGET's spring breaks, TARGET's gun won't traverse,
    TARGET's water jacket is holed, TARGET have a belt jam, TARGET's mechanism is full of grit, TARGET's gun has a dud round stuck in it,
    TARGET's elevating gear breaks, TARGET's barrel bursts, TARGET's locks are broken, TARGET stop working,
    TARGET are out of action until they are cleared, the guns misfire, TARGET's magazine falls off, TARGET jam at the worst moment,
    TARGET have a hang fire, TARGET's torsion ropes go slack, TARGET's throwing arm cracks, TARGET's fire control computer crashes,
    TARGET's rifles jam in the dust, TARGET pack up in the middle of a burst, TARGET go click, TARGET's gun cooks off and has to cool,
    TARGET's rifles are too hot to hold, TARGET's weapons are gummed up, TARGET's gun is kaput]

breakdown:
  name: Breakdown
  says: Something gives way in the works of TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 2}]
  troops: [vehicle, artillery]
  opposite: under-way
  said_as: [TARGET break down, TARGET throw a track, TARGET's engine stalls, TARGET lose a wheel, TARGET's axle snaps,
    TARGET's gearbox fails, TARGET have a puncture, TARGET won't start, TARGET's engine overheats, TARGET are immobilised,
    TARGET have mechanical trouble, TARGET's transmission gives out, TARGET conk out, TARGET's carriage breaks, TARGET overturn,
    TARGET's engine dies, TARGET shed a tread, TARGET's spring winds down, TARGET's traces break, TARGET get a flat tyre,
    TARGET slip a track, TARGET's engine packs up, TARGET's motor cuts out, a wheel comes off TARGET, TARGET's radiator boils over,
    TARGET's clutch burns out, TARGET grind to a halt with engine trouble, TARGET's tracks are blown off, TARGET are broken down,
    TARGET's limber is smashed, TARGET's team is killed so they can't be moved, TARGET tip over in the ditch, TARGET wind down,
    TARGET's steering fails, TARGET's driver floods the engine, the tanks break down, TARGET's fan belt snaps, TARGET blow a gasket,
    TARGET's suspension collapses, TARGET have thrown a track on the rocks, TARGET's final drive goes, TARGET are stalled,
    the guns lose a wheel, TARGET's engine catches and dies, TARGET's axle breaks crossing the ditch, TARGET have engine trouble,
    TARGET lose a track, TARGET's engine blows, TARGET won't go, TARGET's wheel breaks, TARGET have broken an axle,
    the tanks throw a track, the tanks stall, TARGET give up the ghost, TARGET go kaput, TARGET cough and die, TARGET are on the blink,
    TARGET clip a wall and shed a track, TARGET's big end goes, TARGET are dead in the road]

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
  said_as: [TARGET's ammunition explodes, a caisson blows up beside TARGET, TARGET's barrel bursts, TARGET's powder wagon goes up,
    a shell explodes in TARGET's breech, TARGET blow up, a spark sets off TARGET's magazine, TARGET catch fire, TARGET brew up,
    an ammo dump explodes next to TARGET, TARGET's fuel ignites, TARGET burst into flames, TARGET's limber explodes,
    TARGET's ready ammunition cooks off, TARGET's gun bursts, a lucky hit blows up TARGET's ammunition]

booby-trap:
  name: A trap
  says: The ground has been prepared for TARGET.
  about: enemy
  effects: [{kind: attack, by: 2}]
  said_as: [TARGET hit a mine, TARGET walk into a minefield, TARGET set off a booby trap, TARGET drive over a mine, TARGET tread on mines,
    a roadside bomb goes off beside TARGET, TARGET fall into a pit of stakes, TARGET trip a wire and a charge explodes,
    TARGET blunder into a trap, a mine goes off under TARGET, the mines go off, TARGET get blown up, TARGET wander into our minefield,
    TARGET ride onto hidden stakes, TARGET trigger a tripwire, TARGET find the house booby-trapped, TARGET run onto the mines]

friendly-fire:
  name: Friendly fire
  says: Their own side mistakes TARGET for the enemy.
  about: enemy
  effects: [{kind: attack, by: 1}]
  said_as: [TARGET are hit by friendly fire, TARGET are shot at by their own side, their own shells fall short on TARGET,
    OTHER fire on TARGET by mistake, TARGET are mistaken for the enemy and fired on, their own planes bomb TARGET,
    TARGET shoot each other in the confusion, blue on blue hits TARGET, their own air force mistakes TARGET for us,
    TARGET get shelled by their own guns, TARGET are fired into from behind by their friends]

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
    TARGET fall off the cliff, OTHER run over TARGET, TARGET take a hit, men of TARGET are killed, a crocodile eats one of TARGET,
    the cat knocks TARGET over, TARGET's crew are killed, TARGET are burnt in the fire, TARGET's crew bail out, TARGET lose some men,
    OTHER knock out one of TARGET, TARGET are mauled, several of TARGET are killed, TARGET take heavy casualties,
    OTHER destroy one of TARGET, TARGET get cut down, TARGET are crushed, a stand of TARGET is lost, TARGET lose 2 stands,
    OTHER inflict losses on TARGET, TARGET are trampled, TARGET are hurt, a tree falls on TARGET, somebody treads on TARGET,
    OTHER slaughter TARGET, TARGET are hit hard, the hoover sucks up one of TARGET, a marble rolls into TARGET and knocks some over,
    TARGET's crew are speared at their gun, TARGET are scythed down, OTHER wipe out a stand of TARGET, a boat full of TARGET capsizes,
    TARGET are gored by a bull, some of TARGET are buried by a rockfall, TARGET lose a man or two, TARGET are badly shot up,
    TARGET leave a trail of dead, a snake bites one of TARGET, TARGET are cut up badly crossing the field, OTHER stomp on TARGET,
    OTHER cut TARGET down, OTHER butcher TARGET, TARGET lose a quarter of their men, TARGET are shot to pieces,
    one of TARGET is destroyed, TARGET all fall over, TARGET get squashed, TARGET are blown apart, a stand of TARGET dies,
    TARGET's ranks are thinned, OTHER take out one of TARGET, OTHER pick off one of TARGET, TARGET are mown down, TARGET take a beating,
    OTHER maul TARGET, a building collapses on TARGET, TARGET lose a gun, one of TARGET overturns and is wrecked,
    TARGET are caught in the blaze, the dog steals one of TARGET, TARGET get a bloody nose, TARGET cop it, TARGET get chewed up,
    TARGET take a pasting, TARGET come off worst, TARGET are given a hiding, TARGET drop like flies, TARGET get clobbered,
    TARGET lose a couple of men crossing the stream, OTHER cut up TARGET]

wiped-out:
  name: Wiped out
  says: That is the end of TARGET.
  about: enemy
  effects: [{kind: strength, what: all}]
  said_as: [TARGET are wiped out, TARGET are destroyed, OTHER annihilate TARGET, TARGET are killed to the last man,
    remove TARGET from the table, TARGET are massacred, OTHER overrun TARGET, TARGET are eliminated, TARGET all die, TARGET are shot down,
    the dog runs off with TARGET, TARGET are put out of action for good]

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
    TARGET's pack animals stampede, TARGET go mad and trample their own side, TARGET's elephants panic,
    TARGET's horses won't go near the camels, burning pigs terrify TARGET's beasts, TARGET's chariot teams bolt,
    TARGET's mounts are maddened by arrows]

hornets:
  name: Hornets
  says: Somebody in TARGET treads on a nest of hornets.
  about: enemy
  effects: [{kind: status, what: disordered}]
  said_as: [TARGET disturb a hornets' nest, bees swarm over TARGET, an angry bull charges through TARGET, wasps attack TARGET,
    a herd of cows stampedes through TARGET, TARGET are plagued by flies, wild dogs set on TARGET, TARGET trip over each other,
    TARGET stumble and fall in a heap, geese chase TARGET, TARGET collide with their own friends,
    a beehive gets knocked over among TARGET, TARGET fall over a tree root, TARGET walk into a swarm of mosquitoes,
    TARGET are attacked by a goat]

tough:
  name: Proof against shot
  says: Shot glances harmlessly off TARGET.
  about: friend
  effects: [{kind: modify, what: duck, by: 1, lasts: 2}]
  opposite: exposed
  said_as: [bullets bounce off TARGET, TARGET's armour is too thick to penetrate, TARGET's breastplates turn the shots,
    TARGET have piled sandbags on their hulls, TARGET's shields stop the arrows, shells glance off TARGET's sloped plates,
    TARGET are tough and hard to kill, TARGET wear charms against bullets, TARGET's gun shield protects the crew,
    TARGET have welded on extra plates, TARGET wear body armour, TARGET's thick coats soak up the blows,
    TARGET are lucky and the shots all miss, TARGET get a better save, TARGET shrug off the fire]

broken-weapons:
  name: Broken weapons
  says: The weapons of TARGET are falling to pieces.
  about: enemy
  effects: [{kind: modify, what: hit, by: -1, lasts: 2}]
  opposite: find-the-range
  said_as: [TARGET's weapons are rusty and useless, TARGET's bayonets bend, TARGET drop their weapons in the river,
    TARGET have lost their tripod, TARGET's swords are blunt, TARGET's fuses are faulty, TARGET's muskets are ancient rubbish,
    TARGET's spears snap, TARGET's equipment is shoddy, TARGET's gun comes apart, TARGET have lost their sights,
    the contractor sold TARGET bad cartridges, TARGET's rangefinder is smashed, TARGET were issued with the wrong rifles,
    TARGET's bombs fail to go off, TARGET's bows have warped, TARGET's kit is defective, TARGET have mislaid their baseplate,
    TARGET's sights are smashed by shrapnel, a splinter damages TARGET's gun]
