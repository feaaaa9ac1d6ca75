# Model-written and model-labelled, without sight of the library of events. Never tune on these.
- scenario: bocage-1944
  seat: blue
  revealed: true
  sentences:
  - {say: "the StuG sheds a track on the cobbles", does: [slow], target: [StuG]}
  - {say: "MG Anton's barrel overheats and they have to change it", does: [silence], target: [MG Anton]}
  - {say: "our mortars drop smoke in front of the church", does: [blind, ground smoke], target: [The church]}
  - {say: "the engineers blow a gap in the churchyard wall", does: [ground], target: [Churchyard]}
  - {say: "Thunderbolts come in low and strafe the Pak", does: [attack, lose], target: [Pak 40]}
  - {say: "1st platoon hug the ditch and keep their heads down", does: [protect], target: [1st Platoon]}
  - {say: "a medic patches up the wounded in 2nd platoon", does: [regain], target: [2nd Platoon]}
  - {say: "3. Zug are Ost troops and they've had enough, they give themselves up", does: [lose, join], target: [3. Zug]}
  - {say: "it starts chucking it down and nobody can see a thing", does: [blind], target: [everyone]}
  - {say: "another squad comes up the road from the beach", does: [arrive], target: [ask]}
  - {say: "the shermen floor it", does: [fast], target: [Shermans]}
  - {say: "their assault gun has no shells left", does: [silence], target: [StuG]}
  - {say: "divisional artillery plasters Mont Corbel", does: [attack], target: [Mont Corbel]}
  - {say: "tracer sets the mill alight", does: [ground fire], target: [The mill]}
  - {say: "a sniper picks off Hptm Reinholt", does: [lose, attack], target: [Hptm Reinholt]}
  - {say: "2. Zug lose their nerve and fall back six inches", does: [back], target: [2. Zug]}
  - {say: "if anything comes over Pont Aubrin the Shermans let fly", does: [fire], target: [Shermans], when: enters}
  - {say: "the captain gets 3rd platoon back on their feet", does: [rally], target: [3rd Platoon]}
  - {say: "German radios are jammed so no orders get through", does: [slow, silence], target: [side red]}
  - {say: "my mortars have got the range now", does: [aim], target: [Mortars]}
  - {say: "the inn comes down in a heap of bricks", does: [ground], target: [The inn]}
  - {say: "mg berta is pinned down", does: [slow, silence, shake], target: [MG Berta]}
  - {say: "the enginers throw a bailey bridge over the Vaurette", does: [ground bridge, ground ford], target: [The Vaurette, ask]}
  - {say: "we pile sandbags and spare track on the tanks", does: [protect, trait], target: [Shermans]}
  - {say: "is it my go or yours"}
  - {say: "those hedges look great, what did you use for flock"}
  - {say: "hang on I dropped a dice"}
  - {say: "how far can a Sherman move again?"}
  - {say: "I've got to be off by ten"}
- scenario: bocage-1944
  seat: red
  revealed: true
  sentences:
  - {say: "the Shermans get stuck in the mud at the cattle ford", does: [slow], target: [Shermans]}
  - {say: "we mined Mill lane last night", does: [ground minefield, attack], target: [Mill lane]}
  - {say: "the charges under the bridge go off", does: [ground], target: [Pont Aubrin, The bridge]}
  - {say: "nebelwerfers land on 1st Platoon", does: [attack, lose], target: [1st Platoon]}
  - {say: "the yanks' fuel truck never turned up so their armour can't move", does: [slow], target: [Shermans]}
  - {say: "1. Zug dig foxholes", does: [protect, ground trench], target: [1. Zug]}
  - {say: "the Pak crew cover the gun with branches and netting", does: [hide, protect], target: [Pak 40]}
  - {say: "2nd Platoon are green replacements and they panic", does: [shake, back], target: [2nd Platoon]}
  - {say: "American planes bomb their own mortars by mistake", does: [attack, lose], target: [Mortars]}
  - {say: "string barbed wire across the yard", does: [ground wire], target: [The yard]}
  - {say: "in two turns night falls", does: [blind], target: [everyone], when: after}
  - {say: "3rd platoon take a wrong turning in the lanes and get lost", does: [slow, back], target: [3rd Platoon]}
  - {say: "the mechanics get the stug running again", does: [regain, fast, rally], target: [StuG]}
  - {say: "when the Americans enter the long orchard MG Anton opens fire", does: [fire], target: [MG Anton], when: enters}
  - {say: "the river rises and Mill ford is impassable", does: [ground], target: [Mill ford]}
  - {say: "the MG section jams", does: [silence], target: [MG Section]}
  - {say: "a tiger turns up behind the church", does: [arrive], target: [The church]}
  - {say: "the engineers are caught in the open with no cover at all", does: [expose], target: [Engineers]}
  - {say: "my 2. Zug are veterans of Russia and will not run", does: [rally, trait], target: [2. Zug]}
  - {say: "one of the Shermans brews up and the rest reverse away", does: [lose, attack], target: [Shermans], also: {does: [back], target: [Shermans]}}
  - {say: "who's having the last sausage roll"}
  - {say: "I need a five or a six"}
  - {say: "my grandad was in Normandy you know"}
  - {say: "can you pass me the tape"}
  - {say: "these are the new plastic ones, twenty quid a box"}
- scenario: bocage-1944
  seat: blue
  revealed: false
  sentences:
  - {say: "a French girl on a bicycle shows us where the Germans have put their gun", does: [reveal], target: [type red artillery]}
  - {say: "a spotter plane finds their armour", does: [reveal], target: [type red vehicle]}
  - {say: "a prisoner talks and gives away their infantry positions", does: [reveal], target: [type red infantry]}
  - {say: "Lt Tolliver climbs a tree with his binoculars", does: [see], target: [Lt Tolliver]}
  - {say: "we make engine noises on the left to fool them", does: [dummy], target: [ask]}
  - {say: "morning mist hangs over the fields for three turns", does: [blind], target: [everyone]}
  - {say: "shell the farmhouse", does: [attack], target: [The farmhouse]}
  - {say: "sorry, wasn't listening"}
  - {say: "is the projector a bit wonky"}
- scenario: desert-column-1885
  seat: british
  revealed: true
  sentences:
  - {say: "the Wessex form square", does: [protect, rally], target: [Wessex Foot]}
  - {say: "Green Flag waver when they see the guns", does: [shake], target: [Green Flag]}
  - {say: "their horses are blown after the long ride", does: [slow], target: [Horsemen, Emir Idris]}
  - {say: "a sandstorm blows up out of the south", does: [blind], target: [everyone]}
  - {say: "the marines cut thorn bushes and build a zariba", does: [protect, ground], target: [Marines]}
  - {say: "the riflemen were pressed into service and come over to us", does: [join], target: [Riflemen]}
  - {say: "the gunboat lobs a shell at the tomb", does: [attack], target: [The tomb]}
  - {say: "Red Flag slip away home with their loot", does: [lose, back], target: [Red Flag]}
  - {say: "the camel corps make a forced march", does: [fast], target: [Camel Corps]}
  - {say: "steady lads, aim low, Wessex Foot fire a perfect volley", does: [aim, fire], target: [Wessex Foot]}
  - {say: "the two emirs quarrel and Bashir refuses to advance", does: [slow], target: [Emir Bashir]}
  - {say: "the dervish riflemen have damp powder", does: [silence], target: [Riflemen]}
  - {say: "a relief column of lancers appears", does: [arrive], target: [ask]}
  - {say: "if they come out of Wadi Hamra the gardner opens up", does: [fire], target: [Gardner gun], when: enters}
  - {say: "fresh cartridges are handed out to the Marines", does: [aim], target: [Marines]}
  - {say: "the surgeon returns some of the Wessex to the ranks", does: [regain], target: [Wessex Foot]}
  - {say: "blak flag are thrown into confusion", does: [shake], target: [Black Flag]}
  - {say: "we burn the date palms", does: [ground fire], target: [Date palms]}
  - {say: "Emir Idris is thrown from his horse and breaks his neck", does: [lose], target: [Emir Idris]}
  - {say: "the sun is in the enemy's eyes", does: [silence, blind], target: [side mahdists]}
  - {say: "did anyone watch the match last night"}
  - {say: "that's cocked, roll it again"}
  - {say: "I still need to base half of these"}
  - {say: "what page is that on"}
  - {say: "good game, well played"}
- scenario: desert-column-1885
  seat: mahdists
  revealed: true
  sentences:
  - {say: "sand gets in the Gardner", does: [silence], target: [Gardner gun]}
  - {say: "the baggage camels stampede", does: [back, shake], target: [Baggage]}
  - {say: "the marines are dropping from heatstroke", does: [lose, slow, shake], target: [Marines]}
  - {say: "the British have run out of water", does: [slow, shake, silence], target: [side british]}
  - {say: "Black Flag hurl themselves forward in a frenzy", does: [fast, forward], target: [Black Flag]}
  - {say: "the emir preaches to Green Flag and they fear nothing", does: [rally], target: [Green Flag]}
  - {say: "more tribesmen ride in from Jebel Aswad", does: [arrive], target: [Jebel Aswad]}
  - {say: "the screw gun's wheel comes off", does: [slow, silence], target: [Screw gun]}
  - {say: "my riflemen melt back into the scrub and vanish", does: [hide], target: [Riflemen]}
  - {say: "the guide leads the Camel Corps the wrong way", does: [slow, back], target: [Camel Corps]}
  - {say: "the ammunition boxes are screwed shut and the Wessex cant get them open", does: [silence], target: [Wessex Foot]}
  - {say: "a flash flood fills the little wadi", does: [ground], target: [Little wadi]}
  - {say: "Red Flag crawl on their bellies", does: [protect, hide], target: [Red Flag]}
  - {say: "Colonel Fenwick goes down with fever", does: [lose, slow, shake], target: [Col Fenwick]}
  - {say: "their guns sink to the axles in soft sand", does: [slow], target: [type british artillery]}
  - {say: "the horsemen goad the marines into chasing them", does: [forward], target: [Marines]}
  - {say: "we raise dust with branches to look like another army", does: [dummy], target: [ask]}
  - {say: "the Wessex Foot panic and run", does: [back, shake], target: [Wessex Foot]}
  - {say: "shall I put the kettle on"}
  - {say: "whose turn is it to lock up"}
  - {say: "I always roll ones"}
  - {say: "have you read that book about Gordon"}
- scenario: desert-column-1885
  seat: british
  revealed: false
  sentences:
  - {say: "a goatherd tells the colonel where their cavalry is waiting", does: [reveal], target: [type mahdists cavalry]}
  - {say: "sunlight glints on spear points on Tomb hill", does: [reveal], target: [Tomb hill]}
  - {say: "the camel corps send out scouts", does: [see, reveal], target: [Camel Corps, ask]}
  - {say: "vultures circling give away whoever is in the date palms", does: [reveal], target: [Date palms]}
  - {say: "the screw gun shells the Saddle", does: [attack], target: [The Saddle]}
  - {say: "ok"}
  - {say: "let me think for a minute"}
- scenario: ambush
  seat: boers
  revealed: true
  sentences:
  - {say: "we set fire to the mealies", does: [ground fire], target: [Mealies]}
  - {say: "the yeomanry's horses bolt", does: [back, shake, slow], target: [Yeomanry]}
  - {say: "the Rietkop men are crack shots, been hunting since they could walk", does: [aim, trait], target: [Rietkop men]}
  - {say: "the field gun gets bogged crossing the spruit", does: [slow], target: [Field gun]}
  - {say: "the maxim boils dry and seizes", does: [silence], target: [Maxim]}
  - {say: "A company are pinned flat by our rifle fire", does: [slow, silence, shake], target: [A Company]}
  - {say: "the soetwater men pile up rocks for cover", does: [protect, ground], target: [Soetwater men]}
  - {say: "a neighbouring commando hears the firing and rides to help", does: [arrive], target: [ask]}
  - {say: "B Coy put up the white flag", does: [lose, join], target: [B Company]}
  - {say: "the scouts jump on their ponies and gallop", does: [fast], target: [Scouts]}
  - {say: "as soon as they step into the willows the pom pom fires", does: [fire], target: [Pom-pom], when: enters}
  - {say: "Major Audley dithers and the whole column halts", does: [slow], target: [side british]}
  - {say: "a thunderstorm turns the ground to mud for everybody", does: [slow], target: [everyone]}
  - {say: "the British gun's limber explodes", does: [lose, attack, silence], target: [Field gun]}
  - {say: "the Rietkop men sing a psalm and take heart", does: [rally], target: [Rietkop men]}
  - {say: "the Yeomanry do not get the order to move", does: [slow], target: [Yeomanry]}
  - {say: "A Company run low on ammo and B Company are exhausted", does: [silence], target: [A Company], also: {does: [slow, silence, shake], target: [B Company]}}
  - {say: "mind your sleeve on the trees"}
  - {say: "what's the wifi password"}
  - {say: "are we playing next Thursday"}
  - {say: "nice paint job on the lancers"}
- scenario: ambush
  seat: british
  revealed: true
  sentences:
  - {say: "the field gun knocks down the wagon shed", does: [ground], target: [The wagon shed]}
  - {say: "lyddite bursts all over Kraaikop", does: [attack], target: [Kraaikop]}
  - {say: "the Soetwater burghers decide to go home for the harvest", does: [lose, back], target: [Soetwater men]}
  - {say: "the pompom has a stoppage", does: [silence], target: [Pom-pom]}
  - {say: "A Company lie down", does: [protect], target: [A Company]}
  - {say: "B company double forward", does: [fast, forward], target: [B Company]}
  - {say: "the Rietkop men see the bayonets and leg it", does: [back, shake], target: [Rietkop men]}
  - {say: "stragglers catch up with B Company", does: [regain], target: [B Company]}
  - {say: "next turn the fog comes down", does: [blind], target: [everyone], when: after}
  - {say: "my maxim gets off an extra belt", does: [aim, fire], target: [Maxim]}
  - {say: "the sergeant major restores order in A Company", does: [rally], target: [A Company]}
  - {say: "their scouts are asleep at their post", does: [blind, silence, slow], target: [Scouts]}
  - {say: "the Boers are short of cartridges", does: [silence], target: [side boers]}
  - {say: "we find a place to wade Kraai Spruit", does: [ground], target: [Kraai Spruit]}
  - {say: "the farmhouse thatch catches and the flames spread", does: [ground fire], target: [The farmhouse]}
  - {say: "back in a sec, need the loo"}
  - {say: "I reckon you've won this one"}
  - {say: "is that in range do you think"}
  - {say: "the car park shuts at eleven"}
- scenario: ambush
  seat: british
  revealed: false
  sentences:
  - {say: "a herd boy points out where the Boer gun is dug in", does: [reveal], target: [type boers artillery]}
  - {say: "the observation balloon goes up and looks behind Tafelkop", does: [reveal], target: [Tafelkop]}
  - {say: "somebody lights a pipe in the peach orchard and we see the smoke", does: [reveal], target: [Peach orchard]}
  - {say: "the yeomanry keep a sharp lookout", does: [see], target: [Yeomanry]}
  - {say: "it's getting dark", does: [blind], target: [everyone]}
  - {say: "my phone's nearly flat"}
  - {say: "haha no way"}
- scenario: sunken-road-1862
  seat: blue
  revealed: true
  sentences:
  - {say: "Battery K loads double canister", does: [aim], target: [Battery K]}
  - {say: "the Erin Legion cheer and charge", does: [fast, forward, rally], target: [Erin Legion]}
  - {say: "one of Cole's guns bursts", does: [lose, silence], target: ["Cole's Guns"]}
  - {say: "the Alabama boys have no shoes and are straggling badly", does: [slow, lose], target: [68th Alabama]}
  - {say: "powder smoke hangs over the cornfield", does: [blind, ground smoke], target: [The cornfield]}
  - {say: "the 71st georgia break", does: [shake, back], target: [71st Georgia]}
  - {say: "a sharpshooter wounds General Tarrant", does: [lose, attack], target: [Gen Tarrant]}
  - {say: "the Vermonters stack fence rails into a breastwork", does: [protect, ground], target: [23rd Vermont]}
  - {say: "our reserve brigade marches in along the turnpike", does: [arrive], target: [The turnpike]}
  - {say: "the Pine Rifles' muskets are fouled and won't load", does: [silence], target: [Pine Rifles]}
  - {say: "the general waves his hat and the zouaves rally to the colours", does: [rally], target: [9th Zouaves]}
  - {say: "a shell sets the barn burning", does: [ground fire], target: [The barn]}
  - {say: "the rebel cavalry stop to plunder the wagons", does: [slow], target: [Vale Rangers]}
  - {say: "our heavy guns across the creek bombard the sunken road", does: [attack], target: [The sunken road]}
  - {say: "the 68th are taken in the flank", does: [expose, shake, attack], target: [68th Alabama]}
  - {say: "the 41st maine hold their fire until the rebs reach the turnpike and then shoot", does: [fire], target: [41st Maine], when: enters}
  - {say: "pizza's here"}
  - {say: "these rules are quicker than the ones we used to use"}
  - {say: "can I take that move back"}
  - {say: "what scale are those"}
- scenario: sunken-road-1862
  seat: red
  revealed: true
  sentences:
  - {say: "a round shot upsets the beehives and the 23rd Vermont scatter", does: [shake, back], target: [23rd Vermont]}
  - {say: "Battery K has used up its long range ammunition", does: [silence], target: [Battery K]}
  - {say: "the Zouaves mistake the 41st Maine for us and fire into them", does: [attack, lose, shake], target: [41st Maine]}
  - {say: "the courier carrying orders to Col Doyle is captured", does: [slow, silence], target: [Col Doyle]}
  - {say: "the Georgians give the rebel yell and the Erin Legion are shaken", does: [shake], target: [Erin Legion]}
  - {say: "Hill's division arrives in the nick of time", does: [arrive], target: [ask]}
  - {say: "Lake Cavalry flounder in the duck pond", does: [slow], target: [Lake Cavalry]}
  - {say: "the Pine Rifles entrench for two turns", does: [protect, ground trench], target: [Pine Rifles]}
  - {say: "the 9th zuaves' enlistment is up and half of them walk off", does: [lose], target: [9th Zouaves]}
  - {say: "we fell trees across Yoder's lane", does: [ground], target: ["Yoder's lane"]}
  - {say: "the yankees are worn out from marching all night", does: [slow, silence], target: [side blue]}
  - {say: "Vale Rangers know a short cut", does: [fast, forward], target: [Vale Rangers]}
  - {say: "heavy rain soaks everyone's cartridges", does: [silence], target: [everyone]}
  - {say: "we paint logs black to look like cannon", does: [dummy], target: [ask]}
  - {say: "the 68th Alabama refuse to give an inch", does: [rally, protect], target: [68th Alabama]}
  - {say: "how's the new job going"}
  - {say: "put the dead ones in the box lid"}
  - {say: "one more turn and then pub"}
  - {say: "I forgot to bring my glasses"}
- scenario: toy-soldiers
  seat: red
  revealed: true
  sentences:
  - {say: "the wind-up tank winds down", does: [slow], target: [Wind-up Tank]}
  - {say: "the cat sits on the pirates", does: [attack, lose, slow], target: [Pirates]}
  - {say: "the dinosors are scared and run away", does: [back, shake], target: [Dinosaurs]}
  - {say: "block tower falls over", does: [ground], target: [Block Tower]}
  - {say: "mum turns the lights off", does: [blind], target: [everyone]}
  - {say: "my rocking horses go super fast", does: [fast], target: [Rocking Horses]}
  - {say: "the pirates switch sides for a share of the biscuit", does: [join], target: [Pirates]}
  - {say: "we glue a broken tin soldier back together", does: [regain], target: [Tin Soldiers]}
  - {say: "ruler bridge snaps in half", does: [ground], target: [Ruler Bridge]}
  - {say: "the pea cannon fires twice", does: [aim, fire], target: [Pea Cannon]}
  - {say: "Queen Teddy falls asleep", does: [slow, silence, blind], target: [Queen Teddy]}
  - {say: "can I have some juice"}
  - {say: "that's not fair"}
- scenario: toy-soldiers
  seat: blue
  revealed: true
  sentences:
  - {say: "the pea cannon has run out of peas", does: [silence], target: [Pea Cannon]}
  - {say: "the tin soldiers go rusty and can hardly walk", does: [slow], target: [Tin Soldiers]}
  - {say: "more dinosaurs climb out of the toy box", does: [arrive, regain], target: [ask]}
  - {say: "the pirates hide in the dark forest", does: [hide, protect], target: [Pirates]}
  - {say: "the dinosaurs roar and frighten the rocking horses", does: [shake, back], target: [Rocking Horses]}
  - {say: "a dragon sets Little Forest on fire", does: [ground fire], target: [Little Forest]}
  - {say: "the tank smashes through the brick wall", does: [ground], target: [Brick Wall]}
  - {say: "Captain Button is taken prisoner", does: [lose], target: [Captain Button]}
  - {say: "if they go on the rug my tank shoots them", does: [fire], target: [Wind-up Tank], when: enters}
  - {say: "is it bedtime yet"}
- scenario: bocage-1944
  seat: umpire
  revealed: true
  sentences:
  - {say: "a herd of cows blunders into 1st Platoon and holds them up", does: [slow, shake], target: [1st Platoon]}
  - {say: "the church tower collapses", does: [ground], target: [The church]}
  - {say: "a stray salvo hits the barn", does: [attack, ground], target: [The barn]}
  - {say: "the Germans get a resupply of ammunition", does: [aim], target: [side red]}
  - {say: "snow cuts visibility to 10 inches", does: [blind], target: [everyone]}
  - {say: "the StuG's engine won't start", does: [slow], target: [StuG]}
  - {say: "1. Zug lose a stand to a booby trap", does: [lose, attack], target: [1. Zug]}
  - {say: "Les Noues dries out and can be crossed", does: [ground], target: [Les Noues]}
  - {say: "3rd Platoon find the farmer's calvados and get drunk", does: [shake, silence, slow], target: [3rd Platoon]}
  - {say: "the Americans are ordered to cease fire", does: [silence], target: [side blue]}
  - {say: "at the start of round 5 a barrage falls on the inn", does: [attack], target: [The inn], when: round}
  - {say: "Bois Brule is on fire", does: [ground fire], target: [Bois Brûlé]}
  - {say: "the Pak 40 is not able to shoot this turn", does: [silence], target: [Pak 40]}
  - {say: "the mortars pull back 8 inches", does: [back], target: [Mortars]}
  - {say: "right, everybody ready?"}
  - {say: "subs are due this month by the way"}
  - {say: "could someone open a window"}
- scenario: desert-column-1885
  seat: umpire
  revealed: true
  sentences:
  - {say: "the heat haze makes it hard for anyone to judge distance", does: [silence, blind], target: [everyone]}
  - {say: "dysentery thins out the Camel Corps", does: [lose], target: [Camel Corps]}
  - {say: "a rumour that the Mahdi is dead dismays the Mahdists", does: [shake], target: [side mahdists]}
  - {say: "the Horsemen get carried away and charge without orders", does: [forward, fast], target: [Horsemen]}
  - {say: "the thorn fence is torn down", does: [ground], target: [Thorn fence]}
  - {say: "a rockfall on the Saddle", does: [attack, ground], target: [The Saddle]}
  - {say: "the baggage drivers mutiny and won't go on", does: [slow, shake, lose], target: [Baggage]}
  - {say: "Green Flag stop to pray", does: [slow], target: [Green Flag]}
  - {say: "the Marines clear their rifles and shoot better for two rounds", does: [aim], target: [Marines]}
  - {say: "the Black Flag's shields turn the bullets", does: [protect, trait], target: [Black Flag]}
  - {say: "I'll take a photo for the club page"}
  - {say: "we should do Zulus next time"}
