# The words by which troops, places and conditions are found in a player's sentence. troop-words.yaml adds the names of troops.

# By troop symbol, weapon or `leader`. `anyone` is troops of no named sort, and `army` is a whole side.
troops:
  infantry: infantry, foot soldiers, infantrymen, footsloggers, grunts, riflemen, levies, militia, conscripts, sappers, engineers,
    pioneers, skirmishers, spearmen, pikemen, pikes, musketeers, redcoats, highlanders, legionaries, grenadiers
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
  sergeant: sgt, sarge, fw, feldwebel
  major: maj
  commandant: cmdt
  company: coy
  platoon: plt, zug
  battery: bty
  cavalry: cav

# By kind of terrain. `village` is buildings that stand together.
places:
  woods: woods, forest, trees, copse, orchard, grove, thicket, jungle, treeline, tree line, scrub, bush, spinney, palms, woodland
  building: building, house, barn, farm, farmhouse, church, mill, inn, hut, cottage, tower, castle, chateau, shed, fort, chapel, steeple
  village: village, town, hamlet, houses, buildings, huts, cottages, settlement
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

own: my our mine ours friendly
enemy: their his her your enemy enemy's opposing hostile opponent foe
we: we i we'll we're we've i'll i'm
they: they they'll they're they've he she it
them: them him us em
everyone: everyone everybody
anyone: anyone anybody anything someone somebody whoever
articles: the a an that those these this some all both every each any another of one
prepositions: in into inside at on onto by near beside behind under beneath from to towards toward across over through of with
  before around round past along up down against among for between within out off upon
negations: not never cannot can't won't don't doesn't didn't isn't aren't wasn't weren't hasn't haven't couldn't wouldn't daren't
joints: and so then but because therefore causing forcing making leaving while which meaning since as cos coz
questions: who whose whos what whats where wheres why how which is are do does did can could would shall should has have am was will any
conditions: if when whenever once soon moment should
holds: take takes took taken capture captures captured seize seizes hold holds occupy occupies fall falls
lost: dies die died dead killed destroyed lost wiped eliminated knocked falls fall lose
revealed: revealed spotted seen discovered found show shows appear appears reveal reveals
near: close closer near nearer range within approach approaches charge charges attack attacks
openers: that think reckon argue say so then now suddenly ok okay right well um er uh but and maybe perhaps meanwhile luckily
  unfortunately basically like is finally yeah also turn round because as since when if while
numbers: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
