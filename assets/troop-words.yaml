# The words of army lists, and what `import army` takes them for.
#
# Words are separated by commas. Letter case, accents, spaces and hyphens do not matter, plurals are found from
# the singular, and German compounds from their parts. The longest phrase wins: `anti tank gun` before `tank`.
#
#   type      The troop type. Where a cell has several, the highest `rank` wins: `horse artillery` is artillery.
#   firm      Two firm words of different types in one cell get a note.
#   weapon    The weapon that the words name.
#   usual     The weapon that such troops usually have, unless the cell names another.
#   as_gun    The weapon when the unit is artillery.
#   vague     Such a weapon may be smoothbore or rifled, so there is a note unless the row says which.
#   period    What the words show of the whole list: ancient (before firearms), firearms, musket or modern.
#   doubt     The words always get a note.
#   role      leader, total, heading, skip (no troops), formation (a body of several units), with, yes or no.
#   alone     The words count only when they are the whole cell.

# Infantry, unless any other word says otherwise
- type: infantry
  rank: 1
  words: >-
    light, lt, line, guard, garde, gardes, gd, gds, militia, levy, levies, regular, irregular, volunteer,
    conscript, provincial, territorial, garrison, warrior, native, tribesman, tribal, partisan, guerrilla, guerilla,
    insurgent, resistance, rebel, freedom, mujahideen, soldier, colonial, national guard, home guard, bodyguard, mercenary,
    leger, legere, ligne, milice, volontaire, tirailleur, guerrier, soldat, maquis, franc tireur,
    leicht, linie, miliz, landwehr, landsturm, volkssturm, freiwillige, freikorps, krieger, soldner
- {type: infantry, rank: 1, doubt: true, words: "scout, recon, recce, reconnaissance, eclaireur, aufklarung, aufklarer, heavy weapon, support weapon, weapon team, weapon platoon, weapon company, observer, forward observer, foo, artillery observer, sergeant, yeoman, bashi bazouk, signal, medic, labour, labor, ground crew, air force ground crew, forward air controller, air controller, fac, bombing party, raiding party"}
- {type: infantry, rank: 1, doubt: true, period: modern, words: "in apc, in ifv, in bmp, in truck, in lorry, in half track, in carrier"}

# Weak words for other types: `armoured spearmen` are infantry
- {type: vehicle, rank: 2, as_gun: rifled-artillery, words: "armoured, armored, armd, blinde, blindee, gepanzert"}
- {type: vehicle, rank: 2, usual: rifled-artillery, words: "armour, armor"}
- {type: vehicle, rank: 2, usual: rifled-artillery, period: modern, words: "panzer, pz"}
- {type: aircraft, rank: 2, words: "air, luft, aerien, aerienne"}
- {type: aircraft, doubt: true, words: fighter}

# Foot soldiers, who are cavalry if the cell also says that they ride
- type: infantry
  rank: 3
  words: >-
    marine, engineer, sapper, pioneer, skirmisher, highlander, ranger, sapeur, genie, pionier, pionnier, infanterist,
    sailor, matelot, marin, matrose, legionnaire, police
- type: infantry
  rank: 3
  period: firearms
  words: >-
    grenadier, gren, fusilier, fusileer, fuselier, zouave, sepoy, askari, gurkha, sikh, turco, chasseur, naval brigade,
    bluejacket, foreign legion, legion etrangere, german legion, loyal legion, british legion, vistula legion, bersaglieri, cyclist, cycliste, radfahrer, ski, skier
- type: infantry
  rank: 3
  usual: rifle
  as_gun: rifled-artillery
  period: firearms
  words: "rifleman, gunman, sharpshooter, marksman, sniper, jager, jaeger, yager, schutze, schuetze, scharfschutze, cacador, cazador"
- type: infantry
  rank: 3
  usual: rifle
  as_gun: rifled-artillery
  period: modern
  words: >-
    paratroop, paratrooper, para, parachute, parachutist, parachutiste, airborne, air landing, air assault, air mobile,
    glider, special forces, stormtrooper, storm troop, stosstrupp, stosstruppe, panzergrenadier, pzgren, pzgr,
    volksgrenadier, fallschirmjager, fallschirm, luftlande, aeroporte, chasseur alpin, alpini, fire team, poilu,
    tireur d elite, spetsnaz, motor rifle, tank rider, motorcycle infantry, kradschutze, truck mounted infantry,
    half track infantry, panzerpionier, armoured engineer, armored engineer, tank crew, resistance fighter
- {type: infantry, rank: 3, usual: rifle, period: firearms, words: commando}
- type: infantry
  rank: 3
  usual: musket
  period: musket
  words: "voltigeur, grenzer, grenz, pandour, minuteman, redcoat, continental, janissary, streltsy"
- type: infantry
  rank: 3
  usual: hand-to-hand
  period: ancient
  words: >-
    legionary, legionar, cohort, cohorte, kohorte, praetorian, pretorien, hastati, hastatus, principes, warband,
    fanatic, berserker, huscarl, housecarl, viking, gallowglass, galloglaich, man at arms, men at arms, homme d armes,
    retinue, samurai, gladiator, phalangite, pezhetairoi, landsknecht, lansquenet, doppelsoldner,
    rodelero, thegn, hirdman
- {type: infantry, rank: 3, usual: hand-to-hand, words: "legion, horde, mob, rabble, clansman, dervish, ansar"}
- type: infantry
  rank: 3
  usual: spear
  period: ancient
  words: >-
    hoplite, phalanx, phalange, triarii, triarius, velite, peltast, peltaste, psiloi, auxilia, auxiliary infantry,
    hypaspist, thureophoroi, thorakitai, scutarii, caetrati, fyrd, ashigaru, kern, schiltron
- {type: infantry, rank: 3, usual: spear, words: "zulu, impi"}
- {type: infantry, rank: 3, usual: bow, period: ancient, words: "sagittarii, toxotai, immortal"}
- {type: infantry, rank: 1, words: "auxiliary, auxiliaire, hilfstruppe"}

# Weapons, and the troops named after them
- type: infantry
  rank: 3
  weapon: hand-to-hand
  words: >-
    hand to hand, melee, hand weapon, close combat, sword, broadsword, greatsword, two handed, blade, axe, ax,
    poleaxe, mace, club, dagger, bayonet, cutlass, scimitar, tulwar, katana, gladius, falx,
    halberd, bill, polearm, glaive, epee, hache, hallebarde, baionnette, arme blanche, corps a corps, schwert, axt,
    hellebarde, bajonett, nahkampf
- type: infantry
  rank: 3
  weapon: hand-to-hand
  period: ancient
  words: "swordsman, axeman, pike, pikeman, sarissa, halberdier, billman, pique, piquier, hallebardier, schwertkampfer, pikenier"
- {weapon: hand-to-hand, words: "sabre, saber, sabel, pallasch, lance, lanze, kontos"}
- type: infantry
  rank: 3
  weapon: spear
  period: ancient
  words: >-
    spear, spearman, javelin, javelinman, pilum, pila, dart, assegai, javelot, javeline, javelinier, sagaie, speer,
    speertrager, speerwerfer, speerkampfer, wurfspeer, spiess
- type: infantry
  rank: 3
  weapon: bow
  period: ancient
  words: >-
    bow, bowman, archer, arrow, longbow, longbowman, shortbow, crossbow, crossbowman, xbow, arbalest, arbalester, sling,
    slinger, staff sling, staff slinger, arc, arbalete, arbaletrier, fronde, frondeur, bogen, bogenschutze, langbogen,
    langbogenschutze, armbrust, armbrustschutze, schleuder, schleuderer
- type: infantry
  rank: 3
  weapon: musket
  period: musket
  words: >-
    musket, musketeer, musketry, smoothbore musket, flintlock, matchlock, firelock, arquebus, harquebus, arquebusier, caliver,
    handgun, handgunner, shot, shotte, jezail, brown bess, charleville, blunderbuss, mousquet, mousquetaire, arquebuse,
    muskete, musketier, arkebuse
- {type: infantry, rank: 3, weapon: musket, doubt: true, period: musket, words: "pike and shot, pike and shotte, tercio"}
- {type: infantry, rank: 3, weapon: musket, doubt: true, words: shotgun}
- {weapon: musket, doubt: true, words: "pistol, revolver, pistolet, pistole"}
- {type: infantry, rank: 3, weapon: rifle, as_gun: rifled-artillery, period: firearms, words: rifle}
- type: infantry
  rank: 3
  weapon: rifle
  period: firearms
  words: >-
    rifled musket, rifle musket, minie, baker, enfield, lee enfield, lee metford, springfield, sharps, spencer, winchester,
    martini, martini henry, snider, mauser, lebel, chassepot, dreyse, needle gun, garand, bolt action, repeater,
    assault rifle, kalashnikov, ak, small arms, fusil, gewehr, buchse, sturmgewehr
- {weapon: rifle, period: firearms, words: "carbine, carabine, karabiner"}
- type: infantry
  rank: 3
  weapon: rifle
  doubt: true
  period: modern
  words: "smg, sub machine gun, sub machine gunner, machine pistol, tommy gun, sten, mitraillette, pistolet mitrailleur, maschinenpistole"
- type: infantry
  rank: 3
  weapon: machine-gun
  period: modern
  words: >-
    machine gun, machine gunner, mg, mgs, lmg, mmg, hmg, gpmg, general purpose machine gun, maxim, maxim gun, vickers,
    vickers gun, lewis, lewis gun, bren, bren gun, spandau, browning, mitrailleuse, mitrailleur, fusil mitrailleur,
    maschinengewehr
- {type: infantry, rank: 3, weapon: rifled-artillery, doubt: true, period: modern, words: "bazooka, piat, rpg, panzerfaust, panzerschreck, atgm, anti tank missile, anti tank rifle, at rifle, recoilless, recoilless rifle, tank hunter, javelin team, grenade launcher, manpads"}
- {type: infantry, rank: 3, weapon: hand-to-hand, doubt: true, words: "flamethrower, lance flamme, flammenwerfer, grenade"}
- {weapon: none, words: "unarmed, none, no weapon, sans arme, unbewaffnet"}
- {weapon: rifle, as_gun: rifled-artillery, words: "rifled, raye, rayee, gezogen, breech loader, breech loading, hinterlader"}
- {weapon: musket, as_gun: smoothbore-artillery, words: "smoothbore, sb, lisse, glattrohr"}

# Cavalry
- {type: cavalry, rank: 4, words: "horse, mounted, mtd, rider, a cheval, monte, montee, beritten, zu pferd, zu pferde, reitend"}
- type: cavalry
  rank: 4
  firm: true
  words: >-
    cavalry, cav, cavalryman, horseman, cavalerie, cavalier, kavallerie, reiter, reiterei, caballeria, cavalleria,
    cavalaria, kawaleria, jazda, кавалерия, lancer, lancier, demi lancer, mameluke, mamluk, mamelouk, sipahi, stradiot,
    camel, camelry, dromedary, chameau, mehariste, kamel
- type: cavalry
  rank: 4
  firm: true
  period: firearms
  words: >-
    hussar, hussard, husar, dragoon, dragon, dragoner, cuirassier, kurassier, kuerassier, uhlan, ulan, ulani, cossack, cosaque,
    kosak, chevau leger, cheveauleger, chevaux legers, spahi, sowar, yeomanry, life guard, garde du corps, chasseur d afrique
- {type: cavalry, rank: 4, firm: true, period: musket, words: "harquebusier, ironside, trotter, pistolier"}
- {type: cavalry, rank: 4, firm: true, period: ancient, words: "hobilar, cataphract, cataphracte, kataphrakt, clibanarii, equites, ala, companion, hetairoi, prodromoi"}
- {type: cavalry, rank: 4, usual: hand-to-hand, period: ancient, words: "knight, chevalier, ritter"}
- {type: cavalry, rank: 4, usual: spear, period: ancient, words: "jinete, genitor, tarantine, numidian horse, numidian cavalry"}
- {type: cavalry, rank: 4, usual: rifle, words: camel corps}
- {type: cavalry, rank: 4, usual: rifle, doubt: true, words: "mounted infantry, infanterie montee, berittene infanterie"}
- {type: cavalry, rank: 4, doubt: true, period: ancient, words: "chariot, char de guerre, streitwagen, elephant, elefant, kriegselefant"}
- {type: cavalry, rank: 2, doubt: true, words: "carabinier, carbineer, karabinier, gendarme"}
- {type: cavalry, rank: 1, words: "escadron, eskadron, schwadron"}

# On foot, whatever else they are called
- {type: infantry, rank: 5, words: "foot, dismounted, a pied, zu fuss, fuss, abgesessen, demonte"}
- {type: infantry, rank: 5, firm: true, words: "infantry, inf, infantryman, infanterie, fantassin, fussvolk, infanteria, fanteria, piechota, пехота"}

# Artillery
- {type: artillery, rank: 6, firm: true, words: "artillery, arty, art, artillerie, artilleria, artiglieria, artyleria, артиллерия, rha, ordnance"}
- {type: artillery, rank: 6, words: "siege train, battery, bty, btry, batterie, gunner, cannoneer, artilleur, canonnier, kanonier"}
- type: artillery
  rank: 6
  vague: true
  words: >-
    gun, infantry gun, cavalry gun, field piece, howitzer, how, pounder, pdr, pr, canon, obusier, piece, geschutz,
    kanone, haubitze, pfunder, pfd
- type: artillery
  rank: 6
  usual: smoothbore-artillery
  words: >-
    cannon, bombard, bombarde, culverin, couleuvrine, saker, falconet, galloper, galloper gun, battalion gun, carronade,
    licorne, organ gun, gun howitzer
- type: artillery
  rank: 6
  weapon: smoothbore-artillery
  words: >-
    mortar, mortier, morser, granatwerfer, minenwerfer, stokes
- type: artillery
  rank: 6
  weapon: smoothbore-artillery
  period: ancient
  words: >-
    ballista, ballistae, baliste, scorpion, scorpio, onager, onagre, catapult, catapulte, katapult, trebuchet, mangonel,
    bolt thrower, bolt shooter, stone thrower, war machine, siege engine
- {type: artillery, rank: 2, usual: smoothbore-artillery, words: napoleon}
- type: artillery
  rank: 6
  usual: rifled-artillery
  period: modern
  words: >-
    anti tank, anti tank gun, atg, atk, pak, panzerabwehr, antichar, anti aircraft, aa, aaa, air defence, air defense,
    ack ack, flak, flugabwehr, fliegerabwehr, dca, anti aerien, anti aerienne, bofors,
    qf, quick firing, mlrs, nebelwerfer, werfer, katyusha, autocannon
- {type: artillery, rank: 6, usual: rifled-artillery, period: firearms, words: "at, parrott, whitworth, armstrong, krupp, screw gun, rml"}
- {type: artillery, rank: 6, usual: rifled-artillery, doubt: true, words: "missile, rocket artillery, rocket launcher, sam, panzerjager"}
- {type: artillery, rank: 6, usual: smoothbore-artillery, doubt: true, words: "rocket, congreve, fusee, rakete"}
- {type: artillery, rank: 6, weapon: machine-gun, period: firearms, words: "gatling, gardner, nordenfelt, pom pom"}
- {type: artillery, as_gun: rifled-artillery, words: "mm, cm"}
- {as_gun: rifled-artillery, period: modern, words: "towed, motor, motorised, motorized, mot, lorried, motorise, motorisee, motorisiert"}
- {type: infantry, rank: 1, as_gun: rifled-artillery, period: modern, words: "mechanised, mechanized, mech, mecanise, mecanisee"}

# Vehicles
- type: vehicle
  rank: 7
  firm: true
  usual: rifled-artillery
  period: modern
  words: >-
    tank, infantry tank, cavalry tank, cruiser tank, flame tank, self propelled artillery, sp artillery, mbt, main battle tank, tank destroyer, assault gun, self propelled, sp,
    spg, ifv, infantry fighting vehicle, bmp, char, char d assaut, char de combat, chasseur de chars, automoteur,
    kampfpanzer, panzerkampfwagen, pzkpfw, jagdpanzer, sturmgeschutz, stug, panzerhaubitze, panzerartillerie,
    t 34, t 55, t 72, sherman, panther, tiger, churchill, cromwell, abrams, leopard, challenger, bradley
- type: vehicle
  rank: 7
  firm: true
  period: modern
  words: >-
    vehicle, veh, afv, fighting vehicle, armoured car, armored car, scout car, car, tankette, gun truck, whippet, half track, apc, carrier,
    personnel carrier, bren carrier, btr, jeep, humvee, technical, motorcycle, vehicule, automitrailleuse, chenillette,
    semi chenille, fahrzeug, panzerwagen, spahwagen, panzerspahwagen, spahpanzer, schutzenpanzer, schutzenpanzerwagen, spw, halbkette, sdkfz,
    mechanised cavalry, mechanized cavalry, mech cavalry, mech cav, motorised cavalry, motorized cavalry, motor cavalry,
    cavalerie mecanisee, cavalerie motorisee, cavalerie blindee, motorisierte kavallerie, panzeraufklarung, panzeraufklarer
- {type: vehicle, rank: 7, firm: true, usual: none, words: "truck, lorry, transport, wagon, ambulance, camion, lkw, lastwagen, tank transporter, artillery train, ammunition column, caisson, limber, cart, tractor"}
- {type: vehicle, usual: none, doubt: true, words: "supply, train, logistics, ammunition, ammo, pontoon, commissariat, quartermaster, service corps, general service corps, ravitaillement, intendance, nachschub, kolonne"}
- {type: vehicle, rank: 7, doubt: true, words: "armoured cavalry, armored cavalry, war wagon"}

# Aircraft
- type: aircraft
  rank: 8
  firm: true
  period: modern
  words: >-
    aircraft, aviation, plane, airplane, aeroplane, biplane, jet, bomber, fighter bomber, jet fighter, night fighter, fighter squadron, air support, ground attack,
    helicopter, helo, gunship, drone, uav, airship, zeppelin, avion, helicoptere, flugzeug, flieger,
    jagdflugzeug, jagdbomber, hubschrauber, stuka
- {type: aircraft, rank: 2, doubt: true, words: bombardier}
- {type: infantry, rank: 5, usual: rifle, doubt: true, words: "air cavalry, air cav"}

- type: civilians
  rank: 3
  words: "civilian, civ, villager, townsfolk, townspeople, refugee, settler, camp follower, non combatant, civil, villageois, refugie, zivilist, fluchtling"
- {type: infantry, rank: 1, usual: hand-to-hand, words: "peasant, paysan, bauer"}

# Leaders, and rows that are not units
- role: leader
  words: >-
    leader, ldr, general, gen, commander, cdr, cmdr, command, cmd, cinc, cic, commander in chief, officer, hq, headquarters,
    staff, brigadier, brig, colonel, col, major, maj, captain, capt, lieutenant, marshal, warlord, chieftain, chief, legate,
    legatus, tribune, centurion, consul, strategos, aide de camp, adc, generaux, chef, commandant, commandement, officier, marechal,
    capitaine, etat major, quartier general, qg, fuhrer, anfuhrer, kommandeur, befehlshaber, feldherr, offizier,
    oberst, hauptmann, leutnant, marschall, stab, hauptquartier
- {role: leader, alone: true, words: "co, king, queen, prince, duke, emperor, lord, emir, hero, roi, empereur, konig, kaiser"}
- {role: total, words: "total, totaux, subtotal, sum of, summe, gesamt, gesamtstarke, insgesamt, zusammen, zwischensumme,
    brigade strength, division strength, divisional strength, corps strength, army strength, combined strength, overall strength"}
- {role: total, alone: true, words: "sum, somme, all, overall, all ranks, all units, all troops, all arms, all forces, whole army, whole force, altogether, strength, toutes unites, alle einheiten"}
- {role: heading, alone: true, words: "heading, header, title, titre, uberschrift"}
- {role: skip, alone: true, words: "baggage, baggage train, bagage, tross, camp, music, band, musique, musik"}
- {role: formation, words: "brigade, bde, division, div, corps, korps, army, armee, wing, aile, flugel"}
- {role: with, words: "with, w, plus, avec, mit"}

# For the Leader and Hidden columns
- {role: "yes", words: "yes, true, oui, vrai, ja, wahr, hidden, concealed, cache, versteckt, verdeckt"}
- {role: "yes", alone: true, words: "y, x, j, o, t, 1, si, on, ✓, ✔, ☑, √, ✅"}
- {role: "no", words: "no, not, false, non, faux, nein, falsch, visible, sichtbar"}
- {role: "no", alone: true, words: "n, f, 0, off, ☐"}

# Abbreviations
- {type: infantry, alone: true, words: "i, li, hi, mi"}
- {type: cavalry, alone: true, words: "c, lc, hc, mc, lh, cv, kn"}
- {type: artillery, alone: true, words: "a, ha, fa"}

# Words that change neither type nor weapon
- words: >-
    heavy, hvy, medium, med, super, elite, veteran, vet, raw, green, trained, seasoned, crack, recruit, reserve, old, young, middle, vieille, jeune, flying, bicycle,
    ii, iii, iv, vi, vii, viii, ix, xi, xii, rank, class,
    royal, imperial, king's, queen's, own, noble, town, shire, city, squire, household, allied, feudal, field, siege, mountain, fortress, coastal,
    trench, assault, attack, shock, combat, battle, war, support, dive, armed, drawn, commanded,
    forward, general service, general purpose, general reserve, general support, staff corps, stand, men, naval, winged, scythed, unarmoured, unarmored, mailed, shield, buckler, pavise, long, short,
    composite, sub, automatic, inch, in, lb, cal, mk, regiment, regt, rgt, battalion, bn, btn, company, coy, squadron, sqn,
    troop, platoon, plt, section, squad, team, crew, detachment, group, unit, grand, man, and, or, of, the,
    roman, greek, persian, macedonian, gallic, celtic, numidian, cretan, balearic, scythian, parthian, saxon, norman, mongol,
    genoese, swiss, english, welsh, scottish, irish, british, french, german, prussian, austrian, russian, polish, spanish,
    portuguese, italian, dutch, american, us, union, confederate, soviet, indian, egyptian, sudanese, boer, highland, don,
    lourd, lourde, moyen, moyenne, campagne, montagne, assaut, bataillon, compagnie,
    peloton, groupe, equipe, imperiale, livre, de, du, des, d, la, le, l, et, en, au,
    schwer, mittel, mittler, feld, gebirg, sturm, kampf, leib, jagd, kompanie, abteilung, zug, gruppe, trupp, truppe,
    abwehr, und, der, zu
