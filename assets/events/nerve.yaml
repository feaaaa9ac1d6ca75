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
    TARGET sort themselves out, TARGET dress their ranks, the bugle sounds and TARGET reform, OTHER rally TARGET,
    TARGET get a grip, TARGET recover from the shock, the commander rides over and restores order among TARGET,
    TARGET reorganise, TARGET steady, TARGET close ranks, TARGET get their act together, TARGET find their nerve again,
    an old sergeant knocks TARGET back into shape, TARGET are rallied by the commander, the commander talks TARGET round,
    TARGET come back to the colours, TARGET return to good order,
    the commander beats TARGET back into line with the flat of his sword, TARGET compose themselves, TARGET snap out of it,
    TARGET get over their fright, remove the disorder from TARGET, the commander steadies TARGET,
    TARGET are brought under control]

inspired:
  name: Inspired
  says: A few stirring words put heart into TARGET.
  about: friend
  effects: [{kind: modify, what: morale, by: 1, lasts: 2}]
  opposite: dismay
  said_as: [the commander gives TARGET a rousing speech, TARGET are inspired, TARGET take heart, TARGET's morale soars,
    the band strikes up and TARGET cheer, the piper plays for TARGET, TARGET sing a hymn, the priest blesses TARGET,
    TARGET are fired up, TARGET swear to fight to the last man, TARGET stand firm, TARGET hold their ground,
    TARGET are fearless, TARGET are filled with religious fervour, the commander leads from the front,
    TARGET are determined to avenge their comrades, TARGET get +1 morale, the colours are unfurled before TARGET,
    good news lifts TARGET's spirits, TARGET will not run, TARGET refuse to give an inch, OTHER inspire TARGET,
    TARGET are defending their homes, the commander waves his hat and the men cheer,
    TARGET are steady veterans who keep their nerve, TARGET's blood is up, the drums beat and TARGET find their courage,
    TARGET are confident of victory, the commander harangues TARGET, TARGET are heartened, TARGET give three cheers,
    the sight of the flag stirs TARGET, TARGET feel invincible, TARGET are eager for the fight, the chaplain prays with TARGET,
    TARGET stiffen their resolve, TARGET would rather die than retreat, TARGET are fanatics, TARGET are in high spirits,
    TARGET are encouraged by the sight of their friends, the commander promises TARGET medals, TARGET chant their war song,
    TARGET hold their nerve, TARGET are not afraid, TARGET are brave, TARGET are proud of their regiment and will stand,
    TARGET are emboldened, the commander's presence puts courage into TARGET, TARGET do not panic,
    the commander shouts encouragement to TARGET, TARGET are full of fight]

panic:
  name: Panic
  says: Panic spreads through TARGET.
  about: enemy
  effects: [{kind: status, what: disordered}]
  opposite: rally
  said_as: [TARGET panic, TARGET are thrown into confusion, TARGET lose their nerve, TARGET become disordered,
    TARGET break ranks, TARGET are shaken, TARGET fall into disorder, TARGET are terrified, panic spreads through TARGET,
    TARGET lose formation, TARGET freak out, TARGET are in chaos, TARGET's line wavers, TARGET bottle it, TARGET go to pieces,
    TARGET mill about in confusion, TARGET panic at the sight of OTHER, OTHER terrify TARGET, OTHER's war cries unnerve TARGET,
    TARGET are spooked, TARGET are scared stiff, TARGET are rattled by the shelling, TARGET get tangled up with each other,
    TARGET are shell shocked, TARGET are green and crack under fire, TARGET are taken by surprise, TARGET are in disarray,
    OTHER throw TARGET into disorder, TARGET lose cohesion in the woods, TARGET are stunned, TARGET's morale breaks,
    TARGET are scared of OTHER, TARGET get the wind up, TARGET lose their heads, TARGET are all over the place,
    TARGET are unnerved by the noise, TARGET crack, TARGET have never been under fire and fall apart,
    someone in TARGET yells that they are cut off, TARGET's ranks are jumbled, TARGET are a disorganised mob,
    TARGET get the jitters and lose order, TARGET are frightened by OTHER, TARGET are disrupted,
    TARGET are thrown into a panic by the explosion, TARGET flinch, TARGET are brown-trousered,
    TARGET's formation breaks up crossing the stream, TARGET are startled]

dismay:
  name: Dismay
  says: A rumour of defeat reaches TARGET.
  about: enemy
  effects: [{kind: modify, what: morale, by: -1, lasts: 2}]
  opposite: inspired
  said_as: [TARGET lose heart, a rumour of defeat spreads among TARGET, TARGET's morale drops, TARGET are demoralised,
    TARGET hear that their general has fled, TARGET think they are surrounded, TARGET see a bad omen,
    TARGET are getting nervous, TARGET have no stomach for the fight, TARGET are homesick, TARGET lose their standard,
    TARGET begin to waver, TARGET get -1 morale, TARGET are dismayed by their losses, TARGET's spirits sink,
    TARGET no longer trust their officers, propaganda leaflets discourage TARGET, TARGET are jittery,
    TARGET see their friends run and grow uneasy, word goes round TARGET that the war is lost, TARGET grumble and mutter,
    TARGET get cold feet, TARGET are fed up, TARGET are close to breaking, TARGET's confidence ebbs, TARGET are disheartened,
    TARGET don't want to be here, TARGET are afraid, the screams of the wounded unsettle TARGET,
    TARGET have lost the will to fight, TARGET are raw and unsteady, TARGET fear that they have been abandoned,
    TARGET's morale is shaky, TARGET are superstitious and think the place is haunted, TARGET are worried about their flank,
    TARGET are in low spirits, TARGET are sick of the war, the death of their chief saddens TARGET]

fall-back:
  name: Fall back
  says: The nerve of TARGET gives way, and they give ground.
  about: enemy
  effects: [{kind: displace, by: 6}]
  opposite: inspired
  said_as: [TARGET fall back, TARGET retreat, TARGET withdraw, TARGET give ground, TARGET pull back 6 inches,
    TARGET are driven back, OTHER push TARGET back, TARGET retire to the rear, TARGET abandon their position, TARGET recoil,
    TARGET back off, TARGET are forced out of the village, OTHER drive TARGET off the hill, TARGET reverse out of danger,
    TARGET get an order to withdraw, TARGET pull out of the woods, TARGET fall back before OTHER, TARGET are repulsed,
    TARGET leave the trench and go back, TARGET think better of it and turn round, TARGET limber up and withdraw,
    TARGET are thrown back, TARGET edge backwards, OTHER chase TARGET away, TARGET evacuate the farm, TARGET pull out,
    TARGET retire in good order, TARGET step back, TARGET back away from OTHER, TARGET make a tactical withdrawal,
    TARGET are pushed off the ridge, TARGET are beaten back, TARGET quit the position, TARGET fall back to the next hedge,
    TARGET are ordered to retreat, TARGET are smoked out of the building, TARGET shrink back, TARGET go into reverse,
    TARGET disengage, TARGET are sent reeling back, the heat of the fire forces TARGET back, TARGET ride off to the rear]

rout:
  name: Rout
  says: Somebody in TARGET shouts that all is lost.
  about: enemy
  effects: [{kind: displace, by: 6}, {kind: status, what: disordered}]
  opposite: inspired
  said_as: [TARGET break and run, TARGET rout, TARGET flee in terror, TARGET run away, TARGET leg it, TARGET turn tail,
    TARGET take to their heels, TARGET run for their lives, TARGET bolt for the rear, TARGET scatter, TARGET flee from OTHER,
    OTHER put TARGET to flight, TARGET drop their weapons and run, TARGET scarper, TARGET skedaddle, TARGET head for the hills,
    TARGET stream to the rear in panic, TARGET bug out, TARGET do a runner, TARGET run off, TARGET run like rabbits,
    TARGET break, TARGET lose their bottle and run, TARGET are routed, TARGET make a run for it, TARGET flee the field,
    TARGET panic and run, TARGET run screaming, TARGET hightail it, TARGET cut and run, TARGET turn and flee]

pin-down:
  name: Pin down
  says: Nobody in TARGET dares to lift his head.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}]
  opposite: forced-march
  said_as: [TARGET are pinned down, OTHER pin TARGET down, TARGET dare not move, TARGET freeze,
    TARGET are pinned by OTHER's fire, TARGET refuse to advance, TARGET won't leave cover, TARGET cannot move, TARGET halt,
    TARGET stay where they are, TARGET hesitate, TARGET are stopped in their tracks, heavy fire holds TARGET up,
    TARGET don't move this turn, TARGET balk at the open ground, TARGET will not charge, sniper fire keeps TARGET from moving,
    TARGET are too frightened to go forward, TARGET stall, TARGET are held up, TARGET can't advance,
    TARGET won't cross the river, TARGET's attack grinds to a halt, TARGET are rooted to the spot, TARGET are going nowhere,
    TARGET are stuck where they are, TARGET won't budge, TARGET refuse to move, TARGET are nailed to the ground by fire,
    TARGET daren't cross the road, TARGET come to a standstill, TARGET stop dead, TARGET hang back, TARGET will go no further,
    TARGET can't get forward, TARGET stay put, TARGET lose their move, TARGET sit tight and do nothing,
    TARGET are not going to move, TARGET refuse to leave the trench, TARGET are paralysed with fear, TARGET fall asleep,
    OTHER keep TARGET pinned]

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
    TARGET throw in the towel, TARGET ask for quarter, TARGET capitulate, TARGET give themselves up,
    OTHER round TARGET up as prisoners, TARGET have had enough and yield, TARGET wave a white flag,
    TARGET stick their hands in the air, TARGET throw down their weapons, TARGET hand themselves over, TARGET shout kamerad,
    TARGET agree to terms, TARGET are captured, TARGET jack it in, TARGET ground their arms and submit, TARGET give in]

desertion:
  name: Desertion
  says: Some of TARGET slip away to the rear.
  about: enemy
  effects: [{kind: strength, what: stands, by: -1}]
  opposite: stragglers
  said_as: [TARGET desert, some of TARGET slip away, TARGET melt away in the night, men from TARGET sneak off home,
    TARGET go AWOL, TARGET lose a stand to desertion, half of TARGET go home for the harvest, deserters leave TARGET,
    TARGET drift away to the rear, a few of TARGET slink off, TARGET abandon the cause, TARGET pack up and go home,
    stragglers drop out of TARGET, TARGET quit the field, men fall out of TARGET to carry the wounded back,
    TARGET desert their posts, some of TARGET decide that it isn't their war, TARGET start slipping off in ones and twos,
    a stand of TARGET deserts, TARGET's men are deserting, some of TARGET run off home,
    a number of TARGET have legged it overnight, TARGET's contract is up and they leave, TARGET walk away from the battle,
    TARGET wander off and don't come back, skulkers leave TARGET's ranks]

mutiny:
  name: Mutiny
  says: Nobody in TARGET will take another order.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}, {kind: forbid, what: shoot, lasts: 1}]
  said_as: [TARGET mutiny, TARGET refuse to obey orders, TARGET go on strike, TARGET refuse to fight,
    TARGET turn on their officers, TARGET sit down and do nothing, TARGET will not fight until they are paid, TARGET down tools,
    TARGET ignore their commander, TARGET miss a turn, TARGET agree a truce, TARGET fraternise with the enemy,
    TARGET stop to pray, TARGET can neither move nor shoot]

turncoats:
  name: Turncoats
  says: A bag of gold wins over TARGET.
  about: enemy
  effects: [{kind: control}]
  said_as: [TARGET change sides, TARGET defect, TARGET come over to us, we bribe TARGET to join us, TARGET turn traitor,
    TARGET switch allegiance, TARGET go over to the enemy, TARGET turn their coats,
    TARGET betray their general and fight for us, gold buys TARGET's loyalty, TARGET join our side,
    OTHER persuade TARGET to swap sides, TARGET desert to our side, TARGET throw in their lot with us,
    OTHER seize TARGET and turn them on their owners, TARGET were secretly on our side all along, we take control of TARGET,
    TARGET decide to fight for us, TARGET are bought off and swap sides, TARGET have been paid to turn on their friends,
    TARGET declare for our cause, TARGET join my army, TARGET are now on my team, TARGET go over to the other side,
    TARGET are traitors, TARGET mutiny and join us]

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
    TARGET take the fight to OTHER, TARGET edge closer, TARGET roll forward, TARGET jump ahead, TARGET go for the guns,
    TARGET follow up, TARGET rush the wall]

rash-advance:
  name: Rash advance
  says: Nothing will hold back TARGET.
  about: enemy
  effects: [{kind: displace, by: -4}, {kind: status, what: disordered}]
  said_as: [TARGET charge without orders, TARGET get carried away and rush forward, TARGET are lured out of position,
    a feigned retreat draws TARGET on, TARGET gallop off in pursuit out of control, TARGET are impetuous and advance too far,
    OTHER taunt TARGET into attacking, TARGET take the bait, TARGET can't be held back, TARGET blunder forward into the open,
    TARGET are goaded into a reckless charge, OTHER lure TARGET forward, TARGET chase after OTHER]

fury:
  name: Fury
  says: A cold fury takes hold of TARGET.
  about: friend
  effects: [{kind: modify, what: hit, by: 1, lasts: 1}, {kind: modify, what: morale, by: 1, lasts: 1}]
  said_as: [TARGET go berserk, TARGET fight like demons, TARGET are in a frenzy, TARGET fight with desperate fury,
    TARGET want revenge, TARGET are mad with rage, TARGET fight like cornered rats, TARGET give no quarter,
    TARGET fight twice as hard, hatred drives TARGET on]

stragglers:
  name: Stragglers
  says: Stragglers rejoin TARGET.
  about: friend
  effects: [{kind: strength, what: stands, by: 1}]
  opposite: desertion
  said_as: [stragglers rejoin TARGET, TARGET's lightly wounded return to the ranks, the medics patch up TARGET,
    TARGET get a stand back, replacements fill TARGET's ranks, the surgeon gets some of TARGET back on their feet,
    TARGET's missing men turn up, TARGET recover their casualties, some of TARGET were only stunned and get up again,
    deserters come back to TARGET, TARGET are brought back up to strength, stretcher bearers treat TARGET's wounded,
    the mechanics repair one of TARGET, TARGET regain a base, a draft of recruits joins TARGET,
    TARGET's dead were only playing dead, the fitters get TARGET running again, a doctor heals TARGET,
    cooks and clerks make up TARGET's losses, TARGET's wounded are bandaged and rejoin, men who ran away come back to TARGET,
    TARGET get one stand back, the aid post returns some men to TARGET, TARGET round up their stragglers,
    lost men find their way back to TARGET, TARGET are reinforced with a stand of replacements,
    a knocked-out one of TARGET is recovered and repaired, TARGET are glued back together, TARGET get their casualties back]
