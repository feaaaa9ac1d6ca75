# The library's events of supply. Each is a ready-made argument: see docs/file-formats.md.
low-ammunition:
  name: Low ammunition
  says: The pouches of TARGET are nearly empty.
  about: enemy
  effects: [{kind: modify, what: hit, by: -1, lasts: 2}]
  opposite: resupply
  said_as: [TARGET are running low on ammunition, TARGET are short of ammo, TARGET have to count every round,
    TARGET are down to their last few cartridges, TARGET must conserve their shells, TARGET's pouches are nearly empty,
    TARGET are low on arrows, TARGET's ammunition is running short, TARGET ration their bullets, TARGET's fire slackens,
    TARGET have hardly any shot left, TARGET have been wasting ammo, TARGET's ammunition wagon has not come up,
    TARGET's supply line is cut, TARGET are nearly out of powder, the supplies never reach TARGET, TARGET have only a few rounds left,
    TARGET's ammo is getting low, TARGET are down to three rounds a man, TARGET have nearly shot themselves dry,
    TARGET are scraping the bottom of their cartridge boxes, TARGET are short of shells, TARGET are running out of bullets,
    TARGET are almost out of javelins, TARGET are down to their last two shells, TARGET are short of rounds,
    TARGET are down to five rounds apiece, TARGET are getting through their ammunition too fast, TARGET have little powder left,
    TARGET's supplies are running out, TARGET are low on ammo, TARGET are running out of shot]

no-ammunition:
  name: Out of ammunition
  says: The wrong ammunition is sent to TARGET.
  about: enemy
  effects: [{kind: forbid, what: shoot, lasts: 1}]
  opposite: resupply
  said_as: [TARGET run out of ammunition, TARGET are out of ammo, TARGET have no bullets left, TARGET have fired their last round,
    TARGET were sent the wrong calibre, TARGET have no shells, TARGET's quivers are empty, TARGET can't open the ammunition boxes,
    TARGET have used up all their arrows, TARGET have nothing left to shoot with, TARGET's limbers are empty,
    TARGET have shot off all their powder, TARGET's ammo is all gone, TARGET cannot shoot, TARGET can't fire this turn,
    TARGET must stop to reload, TARGET have run dry of rounds, TARGET don't have any ammunition,
    the quartermaster refuses to issue cartridges to TARGET, TARGET's shells are duds, TARGET's ammunition mule has bolted,
    TARGET's ammo truck never showed up, TARGET have expended all their rounds, TARGET are clean out of shot,
    TARGET's cartridges are the wrong size, TARGET have no more shells to fire, TARGET's magazines are empty,
    TARGET left their ammunition behind, TARGET are reloading and miss their shot, TARGET are unable to fire,
    TARGET may not shoot next turn, TARGET have fired off every belt they had, TARGET have no peas left,
    TARGET's shells have got damp and won't go off, TARGET have outrun their ammunition, TARGET's supply of shot is exhausted,
    TARGET are carrying the wrong ammo, TARGET have thrown all their spears, TARGET open the boxes and find biscuits, TARGET are dry,
    TARGET's ammunition has been left at the depot, TARGET out of ammo, TARGET have run out of grenades and bullets,
    TARGET's ammunition runs out, TARGET have fired their last shell, TARGET are out of cartridges, TARGET are out of arrows,
    TARGET have no powder, TARGET's ammunition is exhausted, TARGET have used up their stones, TARGET have shot all their arrows,
    TARGET have thrown all their javelins, TARGET have no bolts left, TARGET's batteries are drained and their weapons are dead,
    TARGET have fired their last rocket, TARGET have burned through their magazines, TARGET are Winchester,
    TARGET's cupboard is bare and they have nothing to fire, TARGET's limber has gone missing with the shells]

resupply:
  name: Fresh ammunition
  says: Spare ammunition reaches TARGET.
  about: friend
  effects: [{kind: grant, what: shoot, lasts: 1}]
  opposite: no-ammunition
  said_as: [fresh ammunition reaches TARGET, TARGET are resupplied, the ammunition wagon comes up to TARGET, TARGET get more ammo,
    a mule brings cartridges to TARGET, TARGET find a cache of shells, TARGET have plenty of ammunition, TARGET refill their pouches,
    a supply drop lands beside TARGET, runners bring up more arrows for TARGET, TARGET take bullets from the dead,
    a truck delivers rounds to TARGET, TARGET restock, supplies arrive for TARGET, TARGET capture an ammunition dump,
    TARGET get a fresh load of shells, boxes of cartridges are handed out to TARGET, the caissons come up and TARGET replenish,
    TARGET scrounge ammunition, someone brings TARGET a crate of grenades, TARGET are topped up with ammo, TARGET gather up spent arrows,
    TARGET's supply wagon finally catches up, TARGET have lugged up extra boxes, TARGET are given forty more rounds each,
    TARGET find a crate of grenades, a farmer's wife brings TARGET more cartridges, the drummer boys run ammunition up to TARGET,
    TARGET get a whole new bag of shot, TARGET have ammunition to burn, TARGET pick up the enemy's abandoned ammo,
    the quartermaster comes through for TARGET, a jeep brings up more belts for TARGET, TARGET get a fresh limber chest,
    a carrying party reaches TARGET with ammunition, TARGET's pouches are refilled, more shells are rushed up to TARGET,
    TARGET are rearmed, a cart of powder gets through to TARGET, TARGET get extra magazines, a boy runs up with cartridges for TARGET,
    planes drop ammunition to TARGET, TARGET have belts to spare, TARGET have ammunition coming out of their ears,
    TARGET are well stocked with shells, TARGET needn't count their rounds, TARGET have stockpiled ammunition]

no-fuel:
  name: Out of fuel
  says: The fuel meant for TARGET never comes.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 2}]
  troops: [vehicle, aircraft]
  opposite: under-way
  said_as: [TARGET run out of petrol, TARGET are out of fuel, TARGET have no gas left, TARGET's fuel tanks are dry,
    TARGET run out of diesel, the fuel truck never reaches TARGET, TARGET are running on fumes,
    TARGET splutter to a halt with empty tanks, TARGET need to refuel, somebody put sugar in TARGET's petrol,
    TARGET's fuel is contaminated, TARGET are low on gasoline, TARGET have no juice, TARGET's batteries go flat,
    TARGET's clockwork runs down, the tanks run out of petrol, the tanks are out of gas, the tanks have no fuel, TARGET's petrol is gone,
    TARGET are short of fuel, TARGET's fuel gauge reads empty]

hunger:
  name: Hunger
  says: Nobody in TARGET has eaten for two days.
  about: enemy
  effects: [{kind: modify, what: morale, by: -1, lasts: 2}]
  opposite: hot-meal
  said_as: [TARGET are starving, TARGET have not eaten for days, TARGET's rations never came, TARGET are hungry, TARGET have no food,
    TARGET's bread is mouldy, TARGET are on half rations, TARGET's stomachs are empty, the field kitchen got lost and TARGET grumble,
    TARGET haven't been paid for months, TARGET are cold and wet and miserable, TARGET missed breakfast,
    TARGET are weak from lack of food, TARGET haven't had a decent meal in days, TARGET are famished,
    TARGET's supplies have run out and they are miserable, TARGET are living on biscuit, TARGET's pay is in arrears,
    TARGET are out of rice, TARGET have eaten the last of their grain, TARGET's foragers come back empty-handed]

thirst:
  name: Thirst
  says: The water bottles of TARGET are dry.
  about: enemy
  effects: [{kind: modify, what: move, by: -2, lasts: 2}, {kind: modify, what: morale, by: -1, lasts: 2}]
  opposite: hot-meal
  said_as: [TARGET run out of water, TARGET are parched with thirst, TARGET's canteens are empty, TARGET are dying of thirst,
    the wells are dry and TARGET have nothing to drink, TARGET are dehydrated, TARGET suffer from heatstroke, TARGET wilt in the heat,
    the sun beats down on TARGET, TARGET are frozen to the bone, TARGET have frostbite, TARGET have had nothing to drink all day,
    TARGET's water has run out, TARGET are fainting in the sun, TARGET are roasting in their wool coats, the heat gets to TARGET,
    TARGET are numb with cold, TARGET are suffering badly from the sun, TARGET have drunk the last of their water,
    TARGET's tongues are swollen with thirst, the commander has sunstroke, TARGET are overcome by the heat,
    TARGET are shivering in the cold]

hot-meal:
  name: A hot meal
  says: Something hot is brought up to TARGET.
  about: friend
  effects: [{kind: modify, what: morale, by: 1, lasts: 2}]
  opposite: hunger
  said_as: [TARGET get a hot meal, the rum ration is issued to TARGET, TARGET brew up some tea, TARGET have a good breakfast,
    rations reach TARGET, TARGET fill their canteens at the well, the mail arrives and cheers TARGET up, TARGET are paid at last,
    TARGET are well fed and rested, a tot of brandy warms TARGET, the villagers bring TARGET food and wine,
    TARGET get a good night's sleep, the water ration is handed round to TARGET, brandy is issued to TARGET,
    TARGET get coffee and hot soup, the cooks reach TARGET, TARGET have just had their dinner, cigarettes are passed round TARGET,
    TARGET drink their fill at the river, TARGET find a ham and cheer up]

looting:
  name: Looting
  says: Something worth stealing catches the eye of TARGET.
  about: enemy
  effects: [{kind: forbid, what: move, lasts: 1}, {kind: status, what: disordered}]
  said_as: [TARGET stop to loot, TARGET find a wine cellar and get drunk, TARGET plunder the baggage, TARGET go off foraging,
    TARGET are drunk, TARGET break ranks to pillage the village, TARGET chase chickens round the farm, TARGET stop to rob the dead,
    TARGET get into the brandy, TARGET ransack the houses, TARGET are too busy looting to advance, TARGET are hung over,
    TARGET have been at the cider, TARGET stop for tea, TARGET stop to drink at the stream, TARGET sit down to cook their lunch,
    TARGET are plastered, TARGET are pissed as newts, TARGET find a barrel of rum, TARGET help themselves to the contents of the inn,
    TARGET fall on the enemy camp and start looting, TARGET squabble over the booty, TARGET stop to pick apples,
    TARGET are distracted by plunder, TARGET have been on the wine all night, TARGET stop for a smoke,
    TARGET have found the calvados and are hammered, TARGET have been at the whiskey, TARGET are fighting over treasure,
    TARGET are too busy eating to move, TARGET stop to chat up the village girls, TARGET stop to hand out sweets,
    TARGET are sitting round the stove with their boots off, TARGET stop to collect souvenirs, TARGET ride off to steal horses,
    TARGET are roaring drunk, TARGET stop to brew up, TARGET have discovered the pub, TARGET scatter to steal pigs,
    TARGET are sozzled on looted wine, TARGET have been drinking mead all night, TARGET are stoned,
    TARGET stop to strip the dead of their armour, TARGET sack the camp, TARGET are having breakfast, TARGET are playing cards,
    TARGET are in the middle of lunch, TARGET are bathing in the river, TARGET are busy milking the cows,
    TARGET have settled down for a nap, TARGET are celebrating too early]

sickness:
  name: Sickness
  says: Fever thins the ranks of TARGET.
  about: enemy
  effects: [{kind: strength, what: stands, by: -1}]
  said_as: [dysentery strikes TARGET, TARGET go down with fever, cholera breaks out among TARGET, TARGET drank bad water and fall sick,
    disease thins TARGET's ranks, TARGET have food poisoning, TARGET are ill, plague spreads through TARGET, malaria lays TARGET low,
    men of TARGET collapse from sunstroke, TARGET have the runs, the well was poisoned and TARGET are dying, typhus is rife in TARGET,
    half of TARGET are on the sick list, TARGET have caught the flu, TARGET ate something bad, TARGET are laid up with dysentery,
    men of TARGET drop from heat exhaustion]

exhaustion:
  name: Exhaustion
  says: The long march tells on TARGET.
  about: enemy
  effects: [{kind: modify, what: move, by: -2, lasts: 2}]
  opposite: forced-march
  said_as: [TARGET are exhausted, TARGET are tired out, TARGET are worn out after marching all night, TARGET are footsore,
    TARGET are knackered, TARGET need a rest, TARGET are out of breath, TARGET's boots are falling apart, TARGET are too weary to go on,
    fatigue sets in among TARGET, TARGET are dead on their feet, TARGET have blisters, TARGET lag behind, TARGET have had no sleep,
    TARGET stop to catch their breath, TARGET are shattered, TARGET can barely put one foot in front of the other,
    TARGET are spent after the climb, TARGET are winded, TARGET have marched thirty miles and are done in, TARGET collapse from fatigue,
    TARGET are flagging, TARGET are too tired to run, TARGET have not slept for three nights, TARGET are dead tired,
    TARGET are worn out from the night march, TARGET are puffed, TARGET's legs are like lead, TARGET are bone weary,
    TARGET have been fighting all day and are spent, TARGET are fagged out, TARGET are all in, TARGET are cream crackered,
    TARGET are done for after that run, TARGET are running on empty, TARGET are out on their feet, TARGET are pooped,
    TARGET are dog tired, TARGET haven't the legs for it, TARGET are blowing hard]

blown-horses:
  name: Blown horses
  says: The mounts of TARGET are blown.
  about: enemy
  effects: [{kind: limit, what: move, by: 3, lasts: 2}]
  troops: [cavalry, artillery]
  said_as: [TARGET's horses are blown, TARGET's mounts are exhausted, TARGET's horses go lame, TARGET's horses have no fodder,
    TARGET's camels refuse to budge, TARGET's horses cast their shoes, TARGET's mules sit down and will not move,
    the horses are winded and TARGET can only walk, TARGET's ponies are spent, TARGET's draught horses are shot,
    TARGET's oxen are worn out, TARGET have to water their horses, TARGET's horses haven't been fed,
    TARGET's horses have been requisitioned, TARGET are blown after that charge, TARGET's horses are completely spent,
    TARGET's nags are on their last legs, TARGET's beasts are dying of thirst, the horses are tired,
    TARGET's pack animals tangle their ropes, TARGET have their horses shot down, TARGET's ponies have been driven off,
    TARGET's horses are lame, TARGET's horses are worn out, TARGET's camels are exhausted]

special-rounds:
  name: Special rounds
  says: A few rounds that will go through armour reach TARGET.
  about: friend
  effects: [{kind: trait, what: piercing, lasts: 2}]
  said_as: [TARGET are issued with anti-tank rounds, TARGET get hold of some panzerfausts, TARGET can now pierce armour,
    TARGET are given sticky bombs, TARGET find a bazooka, TARGET count as armour piercing]

under-way:
  name: Under way again
  says: Willing hands get TARGET moving.
  about: friend
  effects: [{kind: modify, what: move, by: 2, lasts: 1}]
  opposite: bogged-down
  said_as: [TARGET are refuelled, a fuel truck reaches TARGET, TARGET find some petrol, TARGET are towed out of the mud,
    TARGET get unstuck, TARGET fix their track and drive on, TARGET get their engine going again, TARGET are dragged free,
    TARGET can move again, TARGET siphon fuel from a wreck, TARGET dig themselves out, TARGET are no longer pinned,
    TARGET get moving again, TARGET mend the wheel]

back-in-action:
  name: Back in action
  says: The weapons of TARGET are stripped, cleaned and working sweetly.
  about: friend
  effects: [{kind: modify, what: hit, by: 1, lasts: 1}]
  opposite: jam
  said_as: [TARGET clear the jam, TARGET fix the stoppage, TARGET get their gun working again, TARGET change the barrel and are ready,
    the armourer repairs TARGET's weapons, TARGET dry their powder, TARGET can fire again, TARGET clean their rifles,
    TARGET unjam their weapon]
