# The library's events of engineering. Each is a ready-made argument: see docs/file-formats.md.
dig-in:
  name: Dig in
  says: The men of TARGET get out their spades.
  about: friend
  effects: [{kind: terrain, what: trench}]
  said_as: [TARGET dig in, TARGET dig trenches, TARGET entrench, TARGET dig foxholes, TARGET get out their shovels,
    TARGET throw up earthworks, TARGET scrape out rifle pits, TARGET fill sandbags, TARGET fortify their position, TARGET build a redoubt,
    TARGET dig in on the hill, TARGET prepare defences, TARGET dig slit trenches, TARGET dig a gun pit, TARGET throw up a breastwork,
    TARGET build sangars, TARGET dig themselves in behind the hedge, TARGET improve their position with picks and spades,
    TARGET build a bunker, OTHER dig a trench for TARGET, TARGET start digging, TARGET break out the entrenching tools,
    TARGET dig shell scrapes, TARGET heap up stones for cover, TARGET sandbag their position, TARGET spend the time digging,
    TARGET make themselves a trench, TARGET dig rifle pits along the ridge, TARGET throw up field works,
    TARGET pile up fence rails for a breastwork, TARGET are dug in, TARGET dig holes, TARGET build a fort,
    TARGET have had weeks to prepare proper dugouts, TARGET tear down rails and stack them in front,
    TARGET have dug themselves an emplacement, TARGET are miners and dig fast, TARGET dig in at the edge of the wood,
    TARGET entrench by the bridge, TARGET hack out a trench, TARGET put up gabions, TARGET scoop out hollows in the sand,
    TARGET get digging, TARGET cut thorn bushes for a zareba, TARGET build a stone sangar, TARGET soon have a log breastwork up,
    TARGET scrape themselves some cover, TARGET dig in where they stand, TARGET make foxholes, TARGET are busy with their spades,
    TARGET throw up a parapet, TARGET entrench themselves in the village]

loopholes:
  name: Loopholes
  says: The men of TARGET make a fortress of what is to hand.
  about: friend
  effects: [{kind: modify, what: duck, by: 1, lasts: 3}]
  terrain: [building, wall, high-wall]
  said_as: [TARGET loophole the walls, TARGET fortify the farmhouse, TARGET barricade the doors and windows,
    TARGET turn the house into a strongpoint, TARGET pile furniture against the doors, TARGET board themselves up in the church,
    TARGET add extra armour, TARGET hang spare track links on for protection, TARGET's armour shrugs off the hits, TARGET get +1 to duck,
    TARGET put on their helmets, TARGET knock firing slits in the walls, TARGET prepare the building for defence,
    TARGET stuff mattresses in the windows, TARGET shore up the cellar, TARGET make the farm into a fortress]

barricade:
  name: Barricade
  says: Carts, stones and timber are piled into a barricade.
  about: place
  effects: [{kind: terrain, what: wall}]
  said_as: [OTHER build a barricade, we block the road with carts, OTHER throw up a roadblock, OTHER fell trees across the road,
    OTHER pile stones into a wall, the street is barricaded, OTHER build a zariba of thorn bushes, OTHER put up a palisade,
    we overturn wagons to make a barrier, OTHER stack mealie bags into a wall, a fallen tree blocks the lane,
    OTHER draw the wagons into a laager, OTHER barricade the bridge, OTHER build a wall, OTHER make a barricade out of furniture,
    OTHER block the bridge with wagons, OTHER drag logs across the track, we build a wall of biscuit boxes,
    OTHER put up an obstacle across the street]

wire:
  name: Wire
  says: Wire is strung across the way.
  about: place
  effects: [{kind: terrain, what: wire}]
  needs: [machine-gun, vehicle]
  said_as: [OTHER string barbed wire, we lay wire across the gap, there is barbed wire in front of the trench,
    OTHER put out wire entanglements, coils of concertina wire block the road, OTHER plant sharpened stakes, OTHER scatter caltrops,
    OTHER set up an abatis, OTHER put up tank traps, the field is wired]

minefield:
  name: Mines
  says: The ground here has been mined.
  about: place
  effects: [{kind: terrain, what: minefield}]
  needs: [vehicle]
  radius: 2
  said_as: [OTHER lay mines, the road is mined, there is a minefield in front of the bridge, OTHER plant mines across the lane,
    we have mined the ford, OTHER sow anti-tank mines, the field is full of mines, OTHER booby-trap the house,
    OTHER bury explosives under the track, OTHER lay a minefield, OTHER mine the crossroads, we have mined the bridge,
    OTHER put down mines in the gap, mines are laid in the field, I mine the road, there are mines on the track,
    OTHER set up claymores along the road, OTHER rig tripwires across the trail, OTHER plant a bomb in the culvert,
    OTHER hide booby traps in the village, OTHER dig pits with stakes in them]

demolition:
  name: Demolition
  says: The charges go off, and it will take time to patch the bridge.
  about: place
  effects: [{kind: terrain, lasts: 2}]
  terrain: [bridge]
  said_as: [OTHER blow the bridge, the bridge is blown up, we demolish the bridge, OTHER set off the charges under the bridge,
    the bridge is destroyed, OTHER dynamite the bridge, OTHER drop the bridge into the river, the bridge goes up with a bang,
    OTHER tear up the planks of the bridge, the bridge collapses, the bridge is washed away, partisans sabotage the bridge,
    a bomb takes out the bridge, OTHER cut the ropes of the bridge, the old bridge falls down, the bridge is out,
    OTHER wire the bridge and push the plunger, OTHER bring the bridge down with explosives, the bridge is blown, OTHER wreck the bridge,
    the bridge snaps in two, the flood carries away the bridge, OTHER destroy the bridge, OTHER pull the bridge down,
    the charges on the bridge go off, the bridge is hit and falls into the river, I blow the bridge, we dynamite the bridge,
    blow the bridge]

bridging:
  name: Bridging
  says: A rough bridge is thrown across the water.
  about: place
  effects: [{kind: terrain, what: bridge}]
  terrain: [water]
  radius: 2
  said_as: [OTHER build a bridge, OTHER throw a pontoon bridge across the river, OTHER lay planks over the stream, we bridge the river,
    OTHER lash boats together to cross, OTHER put up a Bailey bridge, OTHER fell a tree to make a footbridge, OTHER repair the bridge,
    OTHER build rafts to get over the water, a bridgelayer spans the gap, OTHER rebuild the crossing, OTHER span the river,
    OTHER get a bridge across the stream, OTHER put a ladder over the brook, OTHER knock together a temporary bridge,
    OTHER drop fascines into the ditch to cross, OTHER fill in the stream with rubble so that we can cross,
    OTHER make a causeway over the brook, OTHER float a bridge across]

breach:
  name: Breach
  says: A way is broken through.
  about: place
  effects: [{kind: terrain}]
  terrain: [wall, hedge, high-wall, wire, minefield]
  said_as: [OTHER blow a hole in the wall, OTHER cut a gap in the hedge, OTHER breach the wall, OTHER smash through the hedgerow,
    OTHER knock down the fence, the wall collapses, OTHER cut the wire, OTHER clear the mines, OTHER bulldoze the hedge,
    OTHER batter down the gate, OTHER tear down the barricade, OTHER hack a way through the thorn fence, OTHER flatten the wall,
    OTHER clear the obstacle, a shell knocks the wall down, OTHER lift the minefield, OTHER crash through the fence, the wall crumbles,
    OTHER blast a gap in the wall, OTHER bash a hole through the hedge, OTHER pull down the fence, OTHER open a lane through the wire,
    OTHER break through the wall, OTHER push the wall over, OTHER blow the gate in, a section of the wall gives way,
    OTHER plough through the bocage, OTHER use bangalores on the hedge, OTHER drive right through the wall, knock a hole in the wall,
    OTHER make a gap in the fence, OTHER take axes to the gate, we fill in the ditch, a ram batters down the wall,
    OTHER undermine the wall, OTHER open the gate, a traitor opens the gate, OTHER pull down the palisade]

clearing:
  name: Clearing
  says: Axes open up a field of fire.
  about: place
  effects: [{kind: terrain}]
  terrain: [woods, crops]
  said_as: [OTHER cut down the trees, OTHER clear a field of fire, the crops are trampled flat, OTHER chop down the orchard,
    the corn has been harvested, OTHER fell the wood, the shelling strips the wood bare, OTHER mow down the standing wheat,
    the wood is not really there]

ruin:
  name: Brought down
  says: The walls come down in a cloud of dust.
  about: place
  effects: [{kind: terrain, what: rubble}]
  terrain: [building, high-wall]
  said_as: [the building collapses, the house is reduced to rubble, OTHER blow up the farmhouse, the church tower comes crashing down,
    the roof caves in, OTHER demolish the mill, the village is flattened, the barn falls down, OTHER level the building,
    the house is in ruins, OTHER knock down the tower, the castle topples over, the building is destroyed, the tower topples,
    the house is blown to bits, the building is knocked to pieces, the walls of the farm cave in, the steeple is shot away,
    the mill falls over, OTHER raze the hut]

bridge-destroyed:
  name: Blown for good
  says: Nothing is left of the bridge but its piers.
  about: place
  effects: [{kind: terrain}]
  terrain: [bridge]
  said_as: [the bridge is destroyed beyond repair, OTHER blow the bridge to smithereens, the bridge is gone for ever,
    OTHER demolish the bridge completely, the bridge is utterly destroyed, OTHER blow up every span of the bridge,
    nothing is left of the bridge]
