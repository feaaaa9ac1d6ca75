# The words by which troops, places and conditions are found in a player's sentence. troop-words.yaml adds the names of troops.

# By troop symbol, weapon or `leader`. `foot` is some of the infantry, `anyone` is troops of any sort, and `army` is a side.
troops:
  infantry: infantry, foot soldiers, infantrymen, footsloggers, grunts
  foot: riflemen, levies, militia, conscripts, sappers, engineers, pioneers, skirmishers, spearmen, pikemen, pikes, musketeers,
    redcoats, highlanders, legionaries, grenadiers
  cavalry: cavalry, cav, horsemen, riders, troopers, horse, camels, knights, elephants, chariots, cavalrymen
  artillery: artillery, arty, guns, cannon, battery, gunners, gun crew, gun team, field guns, big guns, howitzers, mortars, at gun,
    anti tank gun, catapults, field piece
  vehicle: tanks, armour, armor, vehicles, panzers, trucks, lorries, half tracks, halftracks, armoured cars, armored cars, jeeps,
    assault gun, tank destroyer, afvs, tank crew, tankers
  aircraft: aircraft, planes, helicopters, choppers
  civilians: civilians, camp followers
  machine-gun: machine guns, machineguns, machine gunners, mg, mg 42, mg 34, hmg, lmg, mmg, mg team, mg nest, machine gun nest,
    machine gun team, spandau, gatling, gatling gun
  bow: archers, bowmen, longbowmen, crossbowmen, slingers
  leader: commander, general, leader, colonel, captain, major, officer, lieutenant, chief, chieftain, marshal, brigadier, co, warlord,
    commanding officer, emir, king, queen, commandant
  anyone: men, troops, soldiers, lads, boys, guys, chaps, blokes, fellows, unit, squad, section, platoon, company, regiment, battalion,
    brigade, squadron, column, warriors, defenders, attackers, garrison, lot, people, fighters, natives, tribesmen, dudes
  army: army, force, whole army, entire army, whole force, whole side, whole line, side

# Words that are taken for each other in a unit's name. Each group goes by its first word.
name_words:
  engineer: sappers, pioneers, pionier, sapeurs
  militia: levies, landwehr, conscripts
  captain: capt, cpt, hptm, hauptmann
  lieutenant: lt, lieut, leutnant
  colonel: col, oberst
  general: gen
  sergeant: sgt, sarge, sargent, fw, feldwebel
  major: maj
  commandant: cmdt
  company: coy
  platoon: plt, zug
  battery: bty
  cavalry: cav
  german: jerry, fritz
  american: yanks, amis, gis
  british: brits, tommy, english
  confederate: rebs, rebels
  union: yankees, federals

# By kind of terrain. `village` is buildings that stand together.
places:
  woods: woods, forest, trees, copse, orchard, grove, thicket, jungle, treeline, tree line, scrub, bush, spinney, palms, woodland
  building: building, house, barn, farm, farmhouse, church, mill, inn, hut, cottage, tower, castle, chateau, shed, fort, chapel, steeple
  village: village, town, hamlet, settlement
  crops: crops, cornfield, corn, wheat, wheatfield, maize, corn field, wheat field, vineyard, hayfield
  trench: trench, redoubt, earthworks, ditch, gully, wadi, ravine, donga
  hill: hill, ridge, heights, high ground, knoll, crest, slope, kopje, mountain, hilltop, summit
  water: river, stream, brook, creek, lake, pond, canal
  ford: ford, crossing
  bridge: bridge
  marsh: marsh, swamp, bog, fen, mire, reeds, morass
  road: road, lane, highway, street, crossroads, path, turnpike
  hedge: hedge, hedgerow, fence, bocage
  wall: wall
  high-wall: high wall, gate
  wire: barbed wire
  minefield: minefield

villages: houses buildings huts cottages

# Troops
own: my our friendly
enemy: their his her your enemy opposing hostile
foes: enemy foe opponent
we: we i we'll we're we've i'll i'm
they: they they'll they're they've he she it
them: them him us em
everyone: everyone everybody
definites: the those these this both all every each
indefinites: a an another more some fresh extra
plurals: infantry cavalry cav artillery arty armour armor horse militia cannon

# Names. One of the `whole_arms` or `gear` does not stand for a name that it is part of.
fillers: the of de du la le les .
whole_arms: gun tank cavalry infantry horse artillery men soldier troop unit
gear: horse rifle flag gun musket spear bow line crew fire
peoples: an ian ans ter er ish ese
times: turn round move volley time shot wave

# Grammar
prepositions: in into inside at on onto by near beside behind under beneath from to towards toward across over through of with
  before around round past along up down against among for between within out off upon
at: in inside behind
passives: is are was were get gets got
auxiliaries: is are was were be been has have had will would can could shall should do does did am get gets got
negations: not never cannot can't won't don't doesn't didn't isn't aren't wasn't weren't hasn't haven't couldn't wouldn't daren't
joints: and so then but because therefore causing forcing leaving while which meaning since cos coz
causes: so because therefore causing forcing leaving which meaning since cos coz
questions: who whose whos what whats where wheres why how which is are does did can could would shall should has am was
openers: that think reckon argue argument say so then now suddenly ok okay right well um er erm uh but and maybe perhaps meanwhile
  luckily unfortunately basically like finally yeah also turn round because as since when if while

# Conditions
conditions: if when whenever once soon moment should
holds: take takes took taken capture captures captured seize seizes hold holds occupy occupies fall falls
lost: dies die died dead killed destroyed lost wiped eliminated knocked falls fall lose
revealed: revealed spotted seen discovered found show shows appear appears reveal reveals
near: close closer near nearer range within approach approaches charge charges attack attacks
moves: cross crosses enter enters reach reaches move moves come comes advance advances step steps

numbers: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth
