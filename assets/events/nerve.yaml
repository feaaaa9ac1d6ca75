# The library's events of nerve. Each is a ready-made argument: see docs/file-formats.md.
rally:
  name: Rally
  says: The officers of TARGET get their men back in hand.
  about: friend
  effects: [{kind: status, what: disordered, off: true}]
  only_if_disordered: true
  opposite: panic
  said_as: [TARGET rally, the sergeant steadies TARGET, TARGET pull themselves together, TARGET re-form their ranks,
    the commander rallies TARGET, TARGET recover their nerve, TARGET are no longer disordered, TARGET regroup,
    order is restored in TARGET, TARGET get back in line, TARGET rally round the colours, TARGET calm down,
    the officers get TARGET back in hand, TARGET shake off their panic, TARGET stop running and turn to face the enemy,
    TARGET sort themselves out, TARGET dress their ranks, the bugle sounds and TARGET reform, OTHER rally TARGET, TARGET get a grip,
    TARGET recover from the shock, the commander rides over and restores order among TARGET, TARGET reorganise, TARGET steady,
    TARGET close ranks, TARGET get their act together, TARGET find their nerve again, an old sergeant knocks TARGET back into shape,
    TARGET are rallied by the commander, the commander talks TARGET round, TARGET come back to the colours, TARGET return to good order,
    the commander beats TARGET back into line with the flat of his sword, TARGET compose themselves, TARGET snap out of it,
    TARGET get over their fright, remove the disorder from TARGET, the commander steadies TARGET, TARGET are brought under control,
    TARGET get their breath back and form up again, the commander screams at TARGET until they get back in their places,
    the sergeant bawls TARGET out and they stand fast, the commander walks along the line and steadies TARGET,
    TARGET pick themselves up and re-form, TARGET gather behind the hill and reorganise, the colours are raised and TARGET flock back,
    TARGET fall in again, TARGET stop panicking, the commander shames TARGET into returning, the veterans calm TARGET's youngsters,
    TARGET are back under control, a few sharp words from the commander settle TARGET, TARGET rally in the woods,
    the commander gets a grip on TARGET, TARGET recover, TARGET reform, TARGET pull together, TARGET regain their composure,
    TARGET are steadied, TARGET come to their senses, TARGET get reorganised, TARGET are no longer shaken, TARGET close up and carry on,
    the sergeants kick TARGET back into line, TARGET rally to the flag, TARGET stop their flight, TARGET re-form behind the ridge,
    TARGET regroup behind the hill, TARGET rally behind the wall, the commander pulls TARGET back together,
    TARGET get a hold of themselves, TARGET dust themselves off, TARGET find their feet again, TARGET stop the rot,
    TARGET remember their training and steady]

inspired:
  name: Inspired
  says: A few stirring words put heart into TARGET.
  about: friend
  effects: [{kind: modify, what: morale, by: 1, lasts: 2}]
  opposite: dismay
  said_as: [the commander gives TARGET a rousing speech, TARGET are inspired, TARGET take heart, TARGET's morale soars,
    the band strikes up and TARGET cheer, the piper plays for TARGET, TARGET sing a hymn, the priest blesses TARGET, TARGET are fired up,
    TARGET swear to fight to the last man, TARGET stand firm, TARGET hold their ground, TARGET are fearless,
    TARGET are filled with religious fervour, the commander leads from the front, TARGET are determined to avenge their comrades,
    TARGET get +1 morale, the colours are unfurled before TARGET, good news lifts TARGET's spirits, TARGET will not run,
    TARGET refuse to give an inch, OTHER inspire TARGET, TARGET are defending their homes, the commander waves his hat and the men cheer,
    TARGET are steady veterans who keep their nerve, TARGET's blood is up, the drums beat and TARGET find their courage,
    TARGET are confident of victory, the commander harangues TARGET, TARGET are heartened, TARGET give three cheers,
    the sight of the flag stirs TARGET, TARGET feel invincible, TARGET are eager for the fight, the chaplain prays with TARGET,
    TARGET stiffen their resolve, TARGET would rather die than retreat, TARGET are fanatics, TARGET are in high spirits,
    TARGET are encouraged by the sight of their friends, the commander promises TARGET medals, TARGET chant their war song,
    TARGET hold their nerve, TARGET are not afraid, TARGET are brave, TARGET are proud of their regiment and will stand,
    TARGET are emboldened, the commander's presence puts courage into TARGET, TARGET do not panic,
    the commander shouts encouragement to TARGET, TARGET are full of fight, the commander tells TARGET that victory is just over the hill,
    the commander preaches holy war to TARGET, TARGET are filled with ardour, TARGET are hardened veterans and nothing scares them,
    the commander grabs the flag and TARGET take heart, the commander reads a psalm to TARGET, TARGET believe that God is on their side,
    the commander gives TARGET a big hug so they feel brave, the emperor rides past and TARGET cheer wildly,
    TARGET remember their proud history, TARGET hear that help is on the way, TARGET have never lost a battle,
    the commander cracks a joke and TARGET laugh, TARGET are itching for a fight, TARGET are in the mood to fight, TARGET stand fast,
    TARGET grit their teeth and hold on, TARGET will hold the bridge to the last, TARGET hate the invader,
    the commander shares TARGET's danger, TARGET's spirits rise, TARGET are buoyed by their success, TARGET won't break,
    TARGET roar their defiance, TARGET are fresh and raring to go, the commander shouts a battle cry to TARGET,
    the commander rides along the line and TARGET cheer, TARGET drink some grog and get brave, TARGET will not break,
    TARGET are steadfast, TARGET are elated, TARGET's morale goes up, TARGET are resolute, TARGET find their courage,
    TARGET are stirred by the pipes, TARGET are led by a hero, TARGET fight for their king, TARGET are spoiling for a fight,
    TARGET are keen as mustard, TARGET trust their officers, TARGET won't give up, TARGET are unshakeable, TARGET vow revenge,
    TARGET are cheered by the news, the commander encourages TARGET, the commander joins TARGET, TARGET stand their ground against OTHER,
    the commander addresses TARGET and they bang their shields, the omens are good for TARGET, TARGET beat their spears on their shields,
    the eagle is carried forward and TARGET follow, a holy relic is shown to TARGET, the druids work TARGET into a fervour,
    the commander kills their champion and TARGET exult, TARGET swear an oath to hold, the king fights beside TARGET,
    TARGET see a sign in the sky, the commissar fires TARGET up, TARGET are promised plunder and double pay,
    the prophet himself has blessed TARGET, TARGET have their tails up, TARGET smell victory, TARGET are made of stern stuff,
    TARGET have something to prove, TARGET won't let their mates down, TARGET are up for it, TARGET have fire in their bellies,
    TARGET are cool as cucumbers, TARGET laugh at the danger, TARGET take it on the chin, TARGET know their families are behind them]

panic:
  name: Panic
  says: Panic spreads through TARGET.
  about: enemy
  effects: [{kind: status, what: disordered}]
  opposite: rally
  said_as: [TARGET panic, TARGET are thrown into confusion, TARGET lose their nerve, TARGET become disordered, TARGET break ranks,
    TARGET are shaken, TARGET fall into disorder, TARGET are terrified, panic spreads through TARGET, TARGET lose formation,
    TARGET freak out, TARGET are in chaos, TARGET's line wavers, TARGET bottle it, TARGET go to pieces, TARGET mill about in confusion,
    TARGET panic at the sight of OTHER, OTHER terrify TARGET, OTHER's war cries unnerve TARGET, TARGET are spooked,
    TARGET are scared stiff, TARGET are rattled by the shelling, TARGET get tangled up with each other, TARGET are shell shocked,
    TARGET are green and crack under fire, TARGET are taken by surprise, TARGET are in disarray, OTHER throw TARGET into disorder,
    TARGET lose cohesion in the woods, TARGET are stunned, TARGET's morale breaks, TARGET are scared of OTHER, TARGET get the wind up,
    TARGET lose their heads, TARGET are all over the place, TARGET are unnerved by the noise, TARGET crack,
    TARGET have never been under fire and fall apart, someone in TARGET yells that they are cut off, TARGET's ranks are jumbled,
    TARGET are a disorganised mob, TARGET get the jitters and lose order, TARGET are frightened by OTHER, TARGET are disrupted,
    TARGET are thrown into a panic by the explosion, TARGET flinch, TARGET are brown-trousered,
    TARGET's formation breaks up crossing the stream, TARGET are startled, TARGET falter under our volleys,
    TARGET start crying for their mothers, TARGET are green and jumpy, TARGET are raw conscripts and start to waver,
    TARGET get really scared, TARGET have never seen a tank and are petrified, TARGET's crews bail out in a panic,
    the noise of the guns unmans TARGET, TARGET think they have been flanked, TARGET are shaken by the bombardment,
    TARGET's square is broken, TARGET get in a muddle, TARGET lose all order in the village, TARGET are in a blue funk, TARGET buckle,
    TARGET are reeling, OTHER scare TARGET, the sight of OTHER puts the wind up TARGET, TARGET wobble, TARGET are seized with terror,
    TARGET's discipline collapses, TARGET come apart at the seams, TARGET are bricking it, TARGET are rattled by near misses,
    TARGET get spooked by a noise behind them, TARGET lose it, TARGET are in a flap, TARGET's ranks break, TARGET scatter in confusion,
    TARGET are disordered by the hedge, TARGET are shaken to the core, TARGET are quaking, TARGET are in bits, TARGET's nerve fails,
    TARGET are horrified by the carnage, TARGET get mixed up, TARGET are confused, TARGET are all in a tangle,
    TARGET lose their order crossing the bridge, TARGET panic in the woods, TARGET are overawed, TARGET are intimidated by OTHER,
    TARGET are caught off guard, TARGET start to crumble, TARGET are thrown into disorder by OTHER, TARGET's shield wall breaks,
    TARGET's pikes get tangled, TARGET are disordered by the rough ground, TARGET are panicked by the smell of OTHER,
    TARGET are terrified by the dragon, TARGET's phalanx comes apart, a flashbang stuns TARGET, TARGET are rattled by OTHER,
    TARGET get the heebie-jeebies, TARGET run around like headless chickens, TARGET don't know if they're coming or going,
    TARGET are at sixes and sevens, TARGET are a shambles, TARGET lose the plot, TARGET are scared witless, TARGET go wobbly,
    TARGET are cracking up, TARGET are a rabble, TARGET are in a right state]

dismay:
  name: Dismay
  says: A rumour of defeat reaches TARGET.
  about: enemy
  effects: [{kind: modify, what: morale, by: -1, lasts: 2}]
  opposite: inspired
  said_as: [TARGET lose heart, a rumour of defeat spreads among TARGET, TARGET's morale drops, TARGET are demoralised,
    TARGET hear that their general has fled, TARGET think they are surrounded, TARGET see a bad omen, TARGET are getting nervous,
    TARGET have no stomach for the fight, TARGET are homesick, TARGET lose their standard, TARGET begin to waver, TARGET get -1 morale,
    TARGET are dismayed by their losses, TARGET's spirits sink, TARGET no longer trust their officers,
    propaganda leaflets discourage TARGET, TARGET are jittery, TARGET see their friends run and grow uneasy,
    word goes round TARGET that the war is lost, TARGET grumble and mutter, TARGET get cold feet, TARGET are fed up,
    TARGET are close to breaking, TARGET's confidence ebbs, TARGET are disheartened, TARGET don't want to be here, TARGET are afraid,
    the screams of the wounded unsettle TARGET, TARGET have lost the will to fight, TARGET are raw and unsteady,
    TARGET fear that they have been abandoned, TARGET's morale is shaky, TARGET are superstitious and think the place is haunted,
    TARGET are worried about their flank, TARGET are in low spirits, TARGET are sick of the war, the death of their chief saddens TARGET,
    TARGET have no stomach for cold steel, TARGET are only schoolboys, TARGET are old men who want to go home,
    TARGET's officer is brand new and they don't trust him, TARGET have heard what we do to prisoners,
    TARGET see the heaps of dead and lose heart, TARGET are on edge, TARGET are unwilling conscripts,
    TARGET learn that their capital has fallen, TARGET hate their commander, TARGET's nerves are frayed, TARGET are losing their nerve,
    TARGET are sulking, an owl hoots and TARGET take it for an omen, TARGET are sure they are going to die, TARGET's hearts are not in it,
    TARGET lose heart when their leader falls, TARGET's morale is low, TARGET are depressed, TARGET are frightened,
    TARGET have had a bellyful, TARGET have no faith in their general, TARGET are anxious, TARGET think the battle is lost,
    TARGET are miserable in the rain, TARGET are near mutiny, TARGET are discouraged, TARGET's courage fails them,
    TARGET are unsettled by the drums, TARGET dread the next attack, TARGET are shaky,
    the omens are dreadful and TARGET are afraid to fight, TARGET think the gods have deserted them, TARGET see their banner fall,
    TARGET believe their king is dead, loudspeakers wear down TARGET's will, a curse hangs over TARGET, TARGET see a ghost,
    TARGET's champion is beaten and they lose heart, TARGET resent being used as fodder, TARGET are about ready to quit,
    TARGET have their tails between their legs, TARGET are browned off, TARGET have had the stuffing knocked out of them,
    TARGET are at the end of their tether, TARGET are looking over their shoulders, TARGET don't fancy it,
    TARGET have lost their appetite for the fight, TARGET are windy]

fall-back:
  name: Fall back
  says: The nerve of TARGET gives way, and they give ground.
  about: enemy
  effects: [{kind: displace, by: 6}]
  opposite: inspired
  said_as: [TARGET fall back, TARGET retreat, TARGET withdraw, TARGET give ground, TARGET pull back 6 inches, TARGET are driven back,
    OTHER push TARGET back, TARGET retire to the rear, TARGET abandon their position, TARGET recoil, TARGET back off,
    TARGET are forced out of the village, OTHER drive TARGET off the hill, TARGET reverse out of danger, TARGET get an order to withdraw,
    TARGET pull out of the woods, TARGET fall back before OTHER, TARGET are repulsed, TARGET leave the trench and go back,
    TARGET think better of it and turn round, TARGET limber up and withdraw, TARGET are thrown back, TARGET edge backwards,
    OTHER chase TARGET away, TARGET evacuate the farm, TARGET pull out, TARGET retire in good order, TARGET step back,
    TARGET back away from OTHER, TARGET make a tactical withdrawal, TARGET are pushed off the ridge, TARGET are beaten back,
    TARGET quit the position, TARGET fall back to the next hedge, TARGET are ordered to retreat, TARGET are smoked out of the building,
    TARGET shrink back, TARGET go into reverse, TARGET disengage, TARGET are sent reeling back, the heat of the fire forces TARGET back,
    TARGET ride off to the rear, TARGET back away behind the farm, TARGET pull back to the ridge,
    TARGET decide that discretion is the better part of valour, TARGET have to pull out, TARGET have had enough and clear off,
    a great yell sends TARGET packing, TARGET retire behind the hill, TARGET fall back into the woods, TARGET withdraw across the bridge,
    TARGET abandon the wall, TARGET are forced back from the river, TARGET slink back the way they came, TARGET beat a retreat,
    TARGET sound the recall, TARGET reverse down the lane, TARGET drop back to their start line, TARGET give way,
    our fire drives TARGET back, TARGET are shoved back 3 inches, TARGET scuttle back to the village, TARGET wheel about and ride away,
    TARGET would pull back now they have been flanked, TARGET move back, TARGET go back 4 inches, TARGET retreat to the woods,
    TARGET withdraw to the farm, TARGET are forced to retire, TARGET back up, TARGET get out of there, TARGET leave the hill,
    TARGET fall back from the bridge, TARGET are driven from the building, TARGET are pushed out of the trench,
    TARGET give up the wall and retire, TARGET retreat in disorder, TARGET mount up and ride away, TARGET ride off,
    TARGET melt back into the wood, TARGET give it up as a bad job and go back, TARGET haul off, TARGET draw off, TARGET get the hell out,
    TARGET backpedal, TARGET yield the ground]

rout:
  name: Rout
  says: Somebody in TARGET shouts that all is lost.
  about: enemy
  effects: [{kind: displace, by: 6}, {kind: status, what: disordered}]
  opposite: inspired
  said_as: [TARGET break and run, TARGET rout, TARGET flee in terror, TARGET run away, TARGET leg it, TARGET turn tail,
    TARGET take to their heels, TARGET run for their lives, TARGET bolt for the rear, TARGET scatter, TARGET flee from OTHER,
    OTHER put TARGET to flight, TARGET drop their weapons and run, TARGET scarper, TARGET skedaddle, TARGET head for the hills,
    TARGET stream to the rear in panic, TARGET bug out, TARGET do a runner, TARGET run off, TARGET run like rabbits, TARGET break,
    TARGET lose their bottle and run, TARGET are routed, TARGET make a run for it, TARGET flee the field, TARGET panic and run,
    TARGET run screaming, TARGET hightail it, TARGET cut and run, TARGET turn and flee, TARGET are scattered by OTHER's fire,
    TARGET dissolve into a fleeing mob, TARGET throw away their packs and bolt, TARGET get scared and run away,
    TARGET flee into the woods, TARGET are off like hares, TARGET crumble and run, TARGET break at the first volley,
    TARGET take fright and flee, it's every man for himself in TARGET, TARGET show a clean pair of heels, TARGET are on their toes,
    TARGET make themselves scarce, TARGET vamoose, TARGET peg it, TARGET run for the hills,
    TARGET don't stop running until they reach the coast]

pin-down:
  name: Pin down
  says: Nobody in TARGET dares to lift his head.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  opposite: forced-march
  said_as: [TARGET are pinned down, OTHER pin TARGET down, TARGET dare not move, TARGET freeze, TARGET are pinned by OTHER's fire,
    TARGET refuse to advance, TARGET won't leave cover, TARGET cannot move, TARGET halt, TARGET stay where they are, TARGET hesitate,
    TARGET are stopped in their tracks, heavy fire holds TARGET up, TARGET don't move this turn, TARGET balk at the open ground,
    TARGET will not charge, sniper fire keeps TARGET from moving, TARGET are too frightened to go forward, TARGET stall,
    TARGET are held up, TARGET can't advance, TARGET won't cross the river, TARGET's attack grinds to a halt,
    TARGET are rooted to the spot, TARGET are going nowhere, TARGET are stuck where they are, TARGET won't budge, TARGET refuse to move,
    TARGET are nailed to the ground by fire, TARGET daren't cross the road, TARGET come to a standstill, TARGET stop dead,
    TARGET hang back, TARGET will go no further, TARGET can't get forward, TARGET stay put, TARGET lose their move,
    TARGET sit tight and do nothing, TARGET are not going to move, TARGET refuse to leave the trench, TARGET are paralysed with fear,
    TARGET fall asleep, OTHER keep TARGET pinned, TARGET freeze up when the first shots ring out, TARGET won't get up off the ground,
    TARGET just stand around, TARGET won't charge again, TARGET refuse to go into the woods, TARGET stop at the edge of the field,
    TARGET dare not leave the farm, TARGET are held at the bridge, TARGET can't get past, TARGET are stopped by a wall of fire,
    TARGET's advance peters out, TARGET lose their momentum, TARGET shy at the bayonets and pull up,
    TARGET are waiting for the others to catch up, TARGET are halted by OTHER, TARGET are glued to the spot,
    TARGET are not allowed to move, nothing will induce TARGET to advance, TARGET are stuck for two turns,
    TARGET's charge runs out of steam, the commander holds TARGET back, TARGET's attack stalls, TARGET falter and stop,
    TARGET just rock and don't go anywhere, TARGET won't face the bayonets, TARGET lose their impetus, TARGET are checked,
    TARGET are brought to a halt, TARGET are too scared to move, TARGET are trapped, TARGET can't move a muscle, TARGET are held in place,
    TARGET are tied down, TARGET are pinned behind the wall, TARGET are pinned in the farm, TARGET dither at the crossroads,
    TARGET refuse to budge from the woods, TARGET won't go another yard, TARGET dig their heels in and won't go on,
    TARGET are like rabbits in headlights, TARGET aren't shifting, TARGET are having none of it, TARGET think twice about advancing,
    TARGET sit on their hands, TARGET twiddle their thumbs, TARGET lose the will to go forward, TARGET are kept busy and can't move]

suppressed:
  name: Suppressed
  says: A storm of shot keeps down the heads of TARGET.
  about: enemy
  effects: [{kind: modify, what: hit, by: -1, lasts: 1}, {kind: forbid, what: move, lasts: 1}]
  said_as: [TARGET are suppressed, OTHER suppress TARGET, OTHER keep TARGET's heads down, covering fire makes TARGET cower,
    TARGET are too busy ducking to shoot back, OTHER lay down suppressing fire on TARGET, TARGET cower in their holes,
    TARGET are keeping their heads down under fire, OTHER give covering fire]

surrender:
  name: Surrender
  says: A white flag goes up over TARGET.
  about: enemy
  effects: [{kind: strength, what: all}]
  only_if_disordered: true
  opposite: inspired
  said_as: [TARGET surrender, TARGET raise the white flag, TARGET lay down their arms, TARGET give up,
    TARGET come out with their hands up, TARGET are taken prisoner, TARGET surrender to OTHER, OTHER capture TARGET,
    TARGET throw in the towel, TARGET ask for quarter, TARGET capitulate, TARGET give themselves up, OTHER round TARGET up as prisoners,
    TARGET have had enough and yield, TARGET wave a white flag, TARGET stick their hands in the air, TARGET throw down their weapons,
    TARGET hand themselves over, TARGET shout kamerad, TARGET agree to terms, TARGET are captured, TARGET jack it in,
    TARGET ground their arms and submit, TARGET give in, TARGET wave a bedsheet out of the window, TARGET hoist a white handkerchief,
    TARGET walk over with their hands on their heads, TARGET are cut off and give up, TARGET hand over their swords,
    TARGET strike their colours, TARGET call it a day and surrender, TARGET would rather be prisoners, TARGET beg for mercy,
    TARGET are surrounded and lay down their weapons, TARGET chuck it in, TARGET know the game is up and come out,
    TARGET put their hands in the air]

desertion:
  name: Desertion
  says: Some of TARGET slip away to the rear.
  about: enemy
  effects: [{kind: strength, what: stands, by: -1}]
  opposite: stragglers
  said_as: [TARGET desert, some of TARGET slip away, TARGET melt away in the night, men from TARGET sneak off home, TARGET go AWOL,
    TARGET lose a stand to desertion, half of TARGET go home for the harvest, deserters leave TARGET, TARGET drift away to the rear,
    a few of TARGET slink off, TARGET abandon the cause, TARGET pack up and go home, stragglers drop out of TARGET, TARGET quit the field,
    men fall out of TARGET to carry the wounded back, TARGET desert their posts, some of TARGET decide that it isn't their war,
    TARGET start slipping off in ones and twos, a stand of TARGET deserts, TARGET's men are deserting, some of TARGET run off home,
    a number of TARGET have legged it overnight, TARGET's contract is up and they leave, TARGET walk away from the battle,
    TARGET wander off and don't come back, skulkers leave TARGET's ranks, half of TARGET decide to go back to their villages,
    TARGET's enlistments have run out, TARGET want no part of this and start slipping off, TARGET's drivers run off,
    TARGET are leaking men, TARGET vote with their feet, some of TARGET have sloped off, TARGET's levies vanish overnight,
    men keep dropping out of TARGET to help the wounded, TARGET's allies go home, TARGET have had enough of the war and ride home,
    TARGET slink off into the desert, TARGET's men run away in the night, some of TARGET have gone missing, TARGET lose men to desertion,
    TARGET disband, TARGET go back to their farms, TARGET are melting away, TARGET pack it in and ride for home,
    TARGET do a moonlight flit, TARGET take French leave, TARGET go over the hill]

mutiny:
  name: Mutiny
  says: Nobody in TARGET will take another order.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}, {kind: forbid, what: shoot, lasts: 1}]
  said_as: [TARGET mutiny, TARGET refuse to obey orders, TARGET go on strike, TARGET refuse to fight, TARGET turn on their officers,
    TARGET sit down and do nothing, TARGET will not fight until they are paid, TARGET down tools, TARGET ignore their commander,
    TARGET miss a turn, TARGET agree a truce, TARGET fraternise with the enemy, TARGET stop to pray, TARGET can neither move nor shoot,
    TARGET stop for midday prayers, TARGET tell their officers where to go, TARGET hold a meeting and vote not to attack,
    TARGET demand their back pay before they will fight, TARGET sit this one out, TARGET disobey, TARGET will take no part in the battle]

turncoats:
  name: Turncoats
  says: A bag of gold wins over TARGET.
  about: enemy
  effects: [{kind: control}]
  said_as: [TARGET change sides, TARGET defect, TARGET come over to us, we bribe TARGET to join us, TARGET turn traitor,
    TARGET switch allegiance, TARGET go over to the enemy, TARGET turn their coats, TARGET betray their general and fight for us,
    gold buys TARGET's loyalty, TARGET join our side, OTHER persuade TARGET to swap sides, TARGET desert to our side,
    TARGET throw in their lot with us, OTHER seize TARGET and turn them on their owners, TARGET were secretly on our side all along,
    we take control of TARGET, TARGET decide to fight for us, TARGET are bought off and swap sides,
    TARGET have been paid to turn on their friends, TARGET declare for our cause, TARGET join my army, TARGET are now on my team,
    TARGET go over to the other side, TARGET are traitors, TARGET mutiny and join us, TARGET want to be friends with us now,
    TARGET shoot their sergeant and come across to us, TARGET have been bribed by our agent, TARGET would rather fight for our side,
    TARGET tear off their cockades and join us, TARGET's chief has made a deal with us, we capture TARGET and use them ourselves,
    TARGET turn their muskets on their own allies, TARGET are on our side at heart and change over, TARGET switch sides,
    TARGET come across, TARGET accept our offer and join us, TARGET sell out their masters,
    TARGET rebel against their officers and go over to us, TARGET are won over, TARGET are persuaded to defect,
    loudspeakers talk TARGET into coming over, TARGET have been bought with gold, TARGET's lord betrays his king and leads them to us,
    TARGET are mercenaries and we pay more, a spell makes TARGET fight for us, we hack TARGET and take them over,
    we talk TARGET round to our side]

charge:
  name: Headlong charge
  says: A great cheer carries TARGET forward.
  about: friend
  effects: [{kind: displace, by: -4}]
  said_as: [TARGET charge, TARGET surge forward, TARGET rush the enemy, TARGET fix bayonets and go in, TARGET charge OTHER,
    TARGET storm forward with a cheer, TARGET advance 4 inches, TARGET go over the top, TARGET hurl themselves at OTHER,
    TARGET push forward, TARGET press the attack, TARGET close with the enemy, TARGET storm the hill, TARGET gallop at OTHER,
    TARGET dash across the open ground, TARGET rush to the bridge, TARGET move up to the wall, TARGET advance on the village,
    TARGET sweep down on OTHER, TARGET make a banzai charge, TARGET leap out of the trench and attack, TARGET creep forward,
    TARGET assault the farm, TARGET go in with cold steel, TARGET launch themselves forward, TARGET move forward 6 inches,
    TARGET lunge at the enemy, TARGET counterattack, TARGET storm across the bridge, TARGET press home the charge,
    TARGET come on with a roar, TARGET spur forward, TARGET bound forward, TARGET thunder down the slope, TARGET swarm forward,
    TARGET take the fight to OTHER, TARGET edge closer, TARGET roll forward, TARGET jump ahead, TARGET go for the guns, TARGET follow up,
    TARGET rush the wall, TARGET have had enough of being shot at and just go for it, TARGET rise up out of the gully and rush them,
    TARGET go forward with a yell, TARGET lower their lances and charge, TARGET sweep across the field at OTHER,
    TARGET swarm over the wall, TARGET rush into the village, TARGET burst out of the woods, TARGET advance to the hedge,
    TARGET push on to the farm, TARGET get stuck in, TARGET throw themselves at the enemy line, TARGET charge home,
    TARGET crash into OTHER, TARGET sally out, TARGET ride straight at the guns, TARGET take the ridge at a run, TARGET gain a few yards,
    TARGET worm their way closer, TARGET move into the woods, the whistle blows and TARGET go over,
    TARGET go up the hill with the bayonet, TARGET run forward, TARGET advance, TARGET go forward, TARGET rush on, TARGET move closer,
    TARGET pounce on OTHER, TARGET attack the hill, TARGET charge the guns, TARGET charge across the bridge, TARGET stampede forward,
    TARGET close the distance, TARGET come charging out, TARGET couch their lances and charge, TARGET rush down the hill,
    TARGET smash into OTHER's line, TARGET come howling out of the forest, TARGET assault through the position,
    TARGET wedge into the enemy, TARGET come on like a wave, TARGET pile in, TARGET go at them hammer and tongs,
    TARGET are up and at them, TARGET rise as one man and go forward, TARGET steam in, TARGET bear down on OTHER, TARGET plunge forward,
    TARGET press in close]

rash-advance:
  name: Rash advance
  says: Nothing will hold back TARGET.
  about: enemy
  effects: [{kind: displace, by: -4}, {kind: status, what: disordered}]
  said_as: [TARGET charge without orders, TARGET get carried away and rush forward, TARGET are lured out of position,
    a feigned retreat draws TARGET on, TARGET gallop off in pursuit out of control, TARGET are impetuous and advance too far,
    OTHER taunt TARGET into attacking, TARGET take the bait, TARGET can't be held back, TARGET blunder forward into the open,
    TARGET are goaded into a reckless charge, OTHER lure TARGET forward, TARGET chase after OTHER,
    TARGET get out of hand and gallop off after the fugitives, TARGET can't resist a charge, TARGET's young hotheads rush out,
    TARGET break ranks to pursue, TARGET are drawn into the trap, TARGET overshoot, TARGET are tempted out of their trenches,
    TARGET can't contain themselves and rush down the hill, TARGET are too proud to wait and charge at once,
    TARGET break the shield wall to chase them, TARGET ride off after the baggage, TARGET's blood is up and they charge too soon]

fury:
  name: Fury
  says: A cold fury takes hold of TARGET.
  about: friend
  effects: [{kind: modify, what: hit, by: 1, lasts: 1}, {kind: modify, what: morale, by: 1, lasts: 1}]
  said_as: [TARGET go berserk, TARGET fight like demons, TARGET are in a frenzy, TARGET fight with desperate fury, TARGET want revenge,
    TARGET are mad with rage, TARGET fight like cornered rats, TARGET give no quarter, TARGET fight twice as hard,
    hatred drives TARGET on]

stragglers:
  name: Stragglers
  says: Stragglers rejoin TARGET.
  about: friend
  effects: [{kind: strength, what: stands, by: 1}]
  opposite: desertion
  said_as: [stragglers rejoin TARGET, TARGET's lightly wounded return to the ranks, the medics patch up TARGET, TARGET get a stand back,
    replacements fill TARGET's ranks, the surgeon gets some of TARGET back on their feet, TARGET's missing men turn up,
    TARGET recover their casualties, some of TARGET were only stunned and get up again, deserters come back to TARGET,
    TARGET are brought back up to strength, stretcher bearers treat TARGET's wounded, the mechanics repair one of TARGET,
    TARGET regain a base, a draft of recruits joins TARGET, TARGET's dead were only playing dead, the fitters get TARGET running again,
    a doctor heals TARGET, cooks and clerks make up TARGET's losses, TARGET's wounded are bandaged and rejoin,
    men who ran away come back to TARGET, TARGET get one stand back, the aid post returns some men to TARGET,
    TARGET round up their stragglers, lost men find their way back to TARGET, TARGET are reinforced with a stand of replacements,
    a knocked-out one of TARGET is recovered and repaired, TARGET are glued back together, TARGET get their casualties back,
    TARGET's walking wounded pick up their rifles again, skulkers are herded back into TARGET, one of TARGET's wounded comes round,
    the provosts bring back TARGET's runaways, TARGET's foragers return, the medic gets TARGET's wounded back in the fight,
    TARGET's sick rejoin from hospital, TARGET free their captured comrades, TARGET's losses were lighter than they seemed,
    the crew fix the damage to one of TARGET, spare gunners take over in TARGET, TARGET pick up some lost men,
    TARGET get some of their lads back, TARGET's wounded recover, a few men rejoin TARGET, nurses tend TARGET's injured,
    TARGET are made up to strength, a lost section finds TARGET, TARGET regain a stand, TARGET's casualties return to duty,
    one of TARGET is repaired, medevac returns a stand to TARGET, a healer mends TARGET's wounds, TARGET's fallen get up again,
    TARGET's strays trickle back, a few of TARGET's lost sheep turn up, TARGET's walking wounded limp back into line]

seasoned:
  name: Old hands
  says: There are more old hands in TARGET than anybody knew.
  about: friend
  effects: [{kind: trait, what: elite, lasts: 2}]
  opposite: raw
  said_as: [TARGET count as elite, TARGET are upgraded to elite, TARGET turn out to be picked troops, treat TARGET as an elite unit,
    TARGET are really guardsmen]

raw:
  name: Raw
  says: Nobody in TARGET has been under fire before.
  about: enemy
  effects: [{kind: trait, what: green, lasts: 2}]
  opposite: seasoned
  said_as: [TARGET count as green, TARGET are downgraded to green, treat TARGET as green troops, TARGET are rated green,
    TARGET turn out to be a green unit]
