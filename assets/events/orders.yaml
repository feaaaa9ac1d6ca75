# The library's events of orders. Each is a ready-made argument: see docs/file-formats.md.
lost-orders:
  name: Lost orders
  says: The order to advance never reaches TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  opposite: forced-march
  said_as: [TARGET's orders never arrive, the messenger to TARGET is killed, TARGET wait for orders,
    the courier gets lost on the way to TARGET, TARGET get contradictory orders, TARGET misunderstand their orders and stay put,
    TARGET's commander dithers, TARGET's officers argue about what to do, TARGET do not get the order to advance,
    the dispatch for TARGET is intercepted, TARGET sit idle with no instructions, the commander can't make up his mind,
    nobody told TARGET to move, TARGET's orders are garbled, TARGET's colonel is asleep, the commander is drunk and gives no orders,
    the aide delivers TARGET's order to the wrong unit, TARGET can't hear the bugle, a forged order halts TARGET, TARGET are late,
    TARGET are delayed, the commanders quarrel, the runner never gets through to TARGET, TARGET haven't been told what to do,
    the order for TARGET goes astray, TARGET's commander won't move without written orders, TARGET's officer is indecisive,
    the galloper carrying TARGET's orders falls off his horse, TARGET stop to check the map, TARGET are confused about their orders,
    TARGET halt to await instructions, there is a mix-up at headquarters and TARGET stand still, the commander hesitates,
    the commander is at lunch, the commander is brand new and has no clue, the commander is on the phone to his mistress,
    the commander loses the plot and issues no orders, the commander has fallen asleep, the commander can't read the handwriting,
    the commander is sulking in his tent, the commander freezes, the commander won't take orders from his rival,
    TARGET were never given the signal, TARGET miss the signal to attack, TARGET's orders are countermanded, TARGET's orders blow away,
    a staff blunder leaves TARGET standing, TARGET are told to wait in reserve, TARGET's messenger is captured,
    TARGET don't speak the language of their officers, the commander never got the message, the commander is too drunk to sit his horse,
    TARGET's orders go missing, TARGET's dispatch rider is shot, TARGET get no orders this turn, TARGET await orders that never come,
    the message to TARGET is lost, TARGET have been forgotten by headquarters, TARGET's officers are squabbling,
    TARGET can't understand the order]

radio-failure:
  name: Radio failure
  says: Nothing but static reaches TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  needs: [vehicle, aircraft]
  said_as: [TARGET's radio breaks down, we jam TARGET's radios, TARGET lose contact with headquarters,
    the telephone line to TARGET is cut, TARGET's wireless is dead, TARGET's comms are down, TARGET get nothing but static,
    TARGET are on the wrong frequency, TARGET's signals fail, the commander's walkie talkie is on the blink,
    a shell cuts TARGET's field telephone, TARGET can't raise anyone on the radio, TARGET's aerial is shot away,
    TARGET's radio batteries are flat]

wrong-turning:
  name: Wrong turning
  says: A bad map leads TARGET astray.
  about: enemy
  effects: [{kind: displace, by: 4}]
  said_as: [TARGET get lost, TARGET take a wrong turning, TARGET march the wrong way, TARGET's map is wrong,
    TARGET lose their way in the woods, a false guide leads TARGET astray,
    someone has turned the signposts round and TARGET go off course, TARGET wander off in the wrong direction,
    TARGET are holding the map upside down, TARGET go round in circles, TARGET lose their bearings in the fog,
    a false order sends TARGET to the rear, TARGET misread the map, TARGET head off the wrong way, TARGET go astray in the dark,
    TARGET are sent in the wrong direction, TARGET's guide has no idea where he is, TARGET mistake the order and march away,
    TARGET take the wrong road, TARGET lose their way, TARGET are lost, TARGET stray off the path, TARGET end up in the wrong place,
    TARGET follow the wrong track]

forced-march:
  name: Forced march
  says: Packs are dropped, and the men of TARGET press on.
  about: friend
  effects: [{kind: grant, what: move, lasts: 1}]
  opposite: pin-down
  said_as: [TARGET make a forced march, TARGET move at the double, TARGET drop their packs and hurry, TARGET move twice,
    TARGET get an extra move, TARGET press on, TARGET double-time up the road, TARGET put their foot down, TARGET race ahead,
    TARGET sprint, TARGET spur their horses to a gallop, TARGET steal a march, the commander urges TARGET to hurry, TARGET go flat out,
    TARGET march through the night, TARGET get a move on, TARGET quicken their pace, TARGET move again, TARGET floor it,
    TARGET seize the initiative, urgent orders speed TARGET on, TARGET speed up, TARGET step on the gas, TARGET run as fast as they can,
    TARGET go full speed ahead, TARGET hurry, TARGET march at the double quick, TARGET go hell for leather, TARGET gun their engines,
    TARGET break into a run, TARGET hustle, TARGET pelt down the road, TARGET cover twice the distance, TARGET put on a burst of speed,
    TARGET go at full gallop, TARGET move really fast, TARGET get a second move, TARGET rush up the road, TARGET make a dash for it,
    TARGET get their second wind, TARGET whip up their teams, TARGET hurry to the sound of the guns, TARGET race round the flank,
    TARGET go at top speed, TARGET put the pedal to the metal, TARGET go at a canter, TARGET trot off smartly towards the hill,
    TARGET run like the wind, TARGET ride hard round the left, TARGET go really fast, a message tells TARGET to push on with all speed,
    TARGET double move, TARGET leg it up the road to the bridge, TARGET hurry across the ford, TARGET make a dash for the village,
    TARGET zoom along, TARGET pick up the pace, TARGET jog forward, TARGET barrel down the road, TARGET tear across the field,
    TARGET step out briskly, TARGET lose no time, TARGET get there first, TARGET open the throttle, TARGET hotfoot it,
    the commander drives TARGET on, TARGET are quick off the mark, TARGET outpace everyone, TARGET jog up the lane,
    TARGET gallop into action, TARGET get going, TARGET shift, TARGET speed along the road, TARGET run to the woods,
    TARGET race for the bridge, TARGET move quickly, TARGET move faster, TARGET go twice as far, TARGET march hard,
    TARGET get a burst of speed, TARGET make haste, TARGET rush to help, TARGET scramble forward at speed,
    TARGET charge down the road at full tilt, TARGET are in a hurry, TARGET get a bonus move, TARGET gallop round the flank,
    TARGET accelerate, TARGET get their skates on, TARGET go like the clappers, TARGET go like a bat out of hell, TARGET burn rubber,
    TARGET eat up the ground, TARGET double across the road, TARGET crack on, TARGET haul ass, TARGET stretch their legs,
    TARGET fly down the lane, TARGET put their best foot forward]

hold-fire:
  name: Hold fire
  says: Word reaches TARGET that those are friends in front.
  about: enemy
  effects: [{kind: forbid, what: shoot, lasts: 1}]
  opposite: rapid-fire
  said_as: [TARGET are ordered to hold their fire, TARGET mistake us for friends and do not shoot,
    TARGET daren't fire for fear of hitting their own men, TARGET cease fire, civilians are in TARGET's line of fire, TARGET won't shoot,
    TARGET refuse to fire on the church, TARGET's line of fire is blocked, TARGET stop firing, TARGET are silenced, OTHER silence TARGET,
    TARGET don't fire this turn, TARGET are told to save their fire, TARGET cannot bring their weapons to bear,
    TARGET are facing the wrong way and can't shoot, TARGET's crew abandon their weapons and hide, TARGET are masked by their own troops,
    TARGET have no target and can't shoot, TARGET aren't allowed to fire, TARGET hold fire, TARGET's gunners have run for cover,
    TARGET haven't unlimbered and cannot fire, TARGET can't depress their barrels enough, TARGET are distracted and forget to shoot,
    TARGET are stuck facing the wrong direction, TARGET are not allowed to shoot, TARGET can't fire through their own men,
    TARGET think we are their own side, TARGET's gunners are asleep, TARGET won't fire on their own countrymen,
    TARGET are still setting up, TARGET haven't loaded, TARGET's fire is masked by the hill,
    TARGET have been told not to give away their position by firing, TARGET forget to fire, TARGET see our white flag and stop shooting]

short-range:
  name: Wait for it
  says: Word reaches TARGET to wait for a sure shot.
  about: enemy
  effects: [{kind: limit, what: range, by: 6, lasts: 1}]
  said_as: [TARGET can only fire at short range, TARGET must wait until they see the whites of their eyes, TARGET's shots fall short,
    TARGET's range is halved, poor powder cuts TARGET's range, TARGET can't shoot further than 6 inches, TARGET's sights are set too low,
    TARGET cannot reach that far]

reinforcements:
  name: Reinforcements
  says: Fresh troops hurry up to the sound of the guns.
  about: own-zone
  effects: [{kind: spawn, what: infantry, by: 2, value: Reinforcements}]
  said_as: [reinforcements arrive, fresh troops come up the road, the reserves turn up, another company joins us, help arrives,
    a relief column appears, two stands of infantry come on, more men arrive from the rear, our allies march onto the table,
    a fresh battalion marches to the sound of the guns, OTHER arrive as reinforcements, more OTHER turn up, a lost patrol comes in,
    we call up the reserve, a flank march arrives, paratroops land behind the hill, extra troops come on at the table edge,
    backup shows up, a squadron of OTHER arrives on the flank, a new unit appears in the woods, OTHER come to the rescue,
    boats land more men, we get reinforced, a second wave comes on, a fresh platoon comes up, the Prussians arrive,
    more of our men appear, another battalion comes up from the rear, reserves are sent forward, a second column marches in,
    some OTHER show up to help, three stands of OTHER come on behind the wood, a new squad is dropped off, extra OTHER come up the road,
    more warriors pour in from the hills, headquarters sends us another company, friends ride in from the north,
    the rest of the regiment catches up, we bring on another unit, a detachment joins us from the town, new troops enter the table,
    OTHER appear on the flank, support arrives, more toys come out of the box, a tank rumbles onto the table, some OTHER link up with us,
    a lorry load of our chaps pulls up, another division comes up just in time, the old guard arrives, an army comes to help us,
    some OTHER turn up in their rear, more OTHER come up from the beach, a fresh brigade comes down the road,
    some OTHER ride in from the north, the relief force is here, some OTHER come to our aid, gliders land with more men,
    our reserve company is released, a train pulls in full of soldiers, some OTHER emerge from the woods behind them, I get more troops,
    I bring on two stands of OTHER, the missing battalion finally shows up, some OTHER are sent to support us,
    new men march in along the road, the garrison of the next town sends help, we are joined by some OTHER, some OTHER arrive,
    headquarters sends two stands of OTHER, the allies finally put in an appearance, our friendlies arrive on camels,
    3 more stands come on at my baseline, the cavalry arrives, the rearguard catches up with us, a battery of guns comes up from the rear,
    a neighbouring unit sends a platoon over, we receive reinforcements, the flanking force enters behind them,
    two more companies are on their way, the navy lands a party of sailors, a company of stragglers forms up and joins us,
    our second line comes up, the reserve is committed, auxiliaries come up from the fort, helicopters drop off another squad,
    a relieving army appears on the horizon, the ships land more warriors, our vassals finally bring their men,
    the quick reaction force rolls in, skeletons rise from the ground to join us, a section of ours turns up at the farm,
    here come our reserves, the rest of the gang shows up, we get some help at last, our friends come over the hill]

local-rising:
  name: The locals rise
  says: The people of the district take up arms.
  about: own-zone
  effects: [{kind: spawn, what: infantry, by: 1, value: Locals}]
  said_as: [the villagers take up arms, partisans come out of the woods, the local militia turns out, the resistance joins the fight,
    armed peasants rise against them, farmers with shotguns join us, the townsfolk grab pitchforks, guerrillas appear,
    friendly tribesmen come to help, volunteers flock to our flag, another tribe answers the call, the peasants turn out with scythes,
    the maquis show up, the neighbouring clans come in on our side, the home guard musters]

traffic-jam:
  name: Traffic jam
  says: Carts and fugitives block the way of TARGET.
  about: enemy
  effects: [{kind: limit, what: move, by: 2, lasts: 1}]
  said_as: [refugees clog the road in front of TARGET, TARGET are stuck in a traffic jam, a herd of cattle blocks TARGET's way,
    an overturned cart holds TARGET up, TARGET get mixed up with the baggage train, a flock of sheep gets in TARGET's way,
    TARGET queue to cross the bridge, TARGET are held up by a bottleneck, a wreck blocks the lane ahead of TARGET,
    crowds of civilians slow TARGET, cows have wandered into the lane and TARGET can't get past,
    the road is choked with wagons so TARGET crawl, TARGET are stuck behind a broken-down lorry, a funeral procession holds TARGET up,
    TARGET get in each other's way at the bridge, fleeing villagers block TARGET, a fallen tree stops TARGET]

officer-down:
  name: Officer down
  says: The officer who held TARGET together is hit.
  about: enemy
  effects: [{kind: status, what: disordered}]
  said_as: [TARGET's officer is killed, a sniper picks off TARGET's captain, TARGET lose their leader, TARGET's sergeant is shot,
    TARGET are leaderless, TARGET's colonel falls from his horse, OTHER shoot TARGET's officers, TARGET's standard bearer is cut down,
    TARGET's commander is wounded, TARGET's chief is slain and they falter, TARGET's lieutenant is hit and they lose direction,
    TARGET's leader goes down, with their officer dead TARGET are in confusion, TARGET's commander is hit and they waver,
    TARGET's captain is killed and nobody takes over, TARGET's sergeant is dead and they don't know what to do,
    TARGET are headless without their officer, TARGET's old man goes down and they go to pieces]

leader-falls:
  name: A leader falls
  says: A stray shot finds TARGET.
  about: enemy
  effects: [{kind: strength, what: stands, by: -1}]
  troops: [leader]
  said_as: [the commander is killed, a sniper shoots the commander, the commander is hit by a stray bullet,
    the commander is thrown from his horse, the commander has a heart attack, a cannonball takes the commander's head off,
    the commander is badly wounded, the commander is assassinated, the commander falls, OTHER pick off the commander,
    the commander is captured, the commander takes an arrow in the eye, the commander drops dead, the commander's horse is shot under him,
    the commander catches a bullet, the commander is cut down, the commander is shot dead, the commander is run through,
    a shell splinter kills the commander, the commander is carried from the field, a marksman drops the commander,
    the commander breaks his neck, the commander cops it, the commander is bowled over by a bullet,
    the commander takes a ball through the lung, the commander's horse throws him, the commander is unhorsed, the commander is speared,
    the commander steps on a mine, the commander is blown to bits, the commander is mortally wounded, the commander gets shot,
    a stray round finds the commander, the commander buys it, the commander faints, the commander is wounded,
    the commander is hit in the arm, a sniper gets the commander, the commander dies, the commander is struck down,
    the commander is pierced by a javelin, the commander is slain, the commander is dragged from his horse,
    the commander is killed in single combat, the commander is poisoned]

tight-rein:
  name: Limbers astray
  says: The teams have been sent too far to the rear, on both sides.
  about: everyone
  effects: [{kind: rule, what: limbering, value: half, lasts: 2}]
  needs: [artillery]
  said_as: [limbering takes half a move, the gun teams are slow to hitch up on both sides, all artillery takes longer to unlimber,
    the limbers are too far back, it takes ages to limber up]

on-record:
  name: Good news
  says: A letter from home is read out.
  about: everyone
  effects: [{kind: note, value: Good news from home}]
  said_as: [a letter from home is read out, it is the king's birthday, a war correspondent is watching, today is a feast day,
    the newspapers will hear of this]
