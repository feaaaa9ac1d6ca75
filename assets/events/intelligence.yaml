# The library's events of intelligence. Each is a ready-made argument: see docs/file-formats.md.
informer:
  name: Informer
  says: Somebody who lives here knows all about TARGET.
  about: enemy
  effects: [{kind: visibility, what: revealed}]
  opposite: concealed
  said_as: [the farmer tells us where TARGET are, a local reveals TARGET's position, a spy reports where TARGET are hiding,
    a prisoner tells us where TARGET are, a deserter gives away TARGET's position, a villager points out TARGET,
    we capture a map showing TARGET's positions, a boy shows us where TARGET are hidden, we intercept a message that locates TARGET,
    the priest tips us off about TARGET, we learn where TARGET are, an informer betrays TARGET's hiding place,
    we break their code and find TARGET, a shepherd warns us about the ambush, the resistance tells us what is in the woods,
    an old woman says that TARGET are in the barn, we know exactly where TARGET are, a peasant tells us where TARGET are hiding,
    a captured soldier spills the beans about TARGET, our spies have found out where TARGET are, a traitor sells us TARGET's positions,
    the locals know where TARGET are and tell us, a child runs up and says there are soldiers in the wood,
    we find their plans on a dead officer, a friendly civilian shows us TARGET, radio intercepts pinpoint TARGET,
    a herdboy says TARGET are on the hill, a collaborator tells us where TARGET are, a drunk in the inn lets slip where TARGET are,
    the miller has seen TARGET and tells us, we interrogate a prisoner about TARGET, we read TARGET's signals,
    a note from our agent gives TARGET's position, refugees report seeing TARGET, the schoolmistress draws us a map of TARGET's positions,
    someone tells me where TARGET are, a farm girl cycles over to say she has seen TARGET, a local tells me where TARGET are hiding,
    we are told where TARGET are, a guide points out TARGET's position, our agent reveals TARGET]

given-away:
  name: Given away
  says: Startled birds give away TARGET.
  about: enemy
  effects: [{kind: visibility, what: revealed}]
  opposite: concealed
  said_as: [birds fly up and give TARGET away, sunlight glints on TARGET's bayonets, a dog barks at TARGET,
    TARGET's campfire smoke betrays them, someone in TARGET sneezes, a nervous man in TARGET fires too early and shows where they are,
    TARGET's dust cloud gives them away, we hear TARGET's engines, TARGET are revealed, muzzle flashes show TARGET's position,
    TARGET make too much noise, a lit cigarette shows where TARGET are, TARGET are spotted, tracks lead to TARGET's hiding place,
    a horse neighs and betrays TARGET, TARGET are discovered, TARGET's camouflage slips, turn over TARGET,
    TARGET are flushed out of hiding, TARGET show themselves, TARGET give themselves away, we hear TARGET talking,
    the sun flashes on TARGET's helmets, somebody in TARGET coughs, crows rise from the wood where TARGET are,
    we can smell TARGET's cooking, TARGET's exhaust smoke shows above the hedge, a twig snaps and TARGET are noticed,
    TARGET's position is blown, we notice movement where TARGET are, a careless sentry betrays TARGET,
    we hear the rattle of TARGET's equipment, reveal TARGET, sun flashes off a rifle barrel on the hill,
    we hear the clatter of TARGET setting up, we spot TARGET's dust, TARGET's radio chatter gives them away,
    TARGET leave footprints in the snow, TARGET's sentry lights his pipe, cattle stare at the hedge where TARGET are lying,
    a shot goes off by accident among TARGET, geese cackle and betray TARGET, we see smoke from the chimney of the farm,
    something moves in the woods, there's a glint in the trees, TARGET are not as well hidden as they think,
    TARGET are chatting and smoking so we know right where they are, TARGET are careless and show themselves,
    TARGET's singing carries across the valley, we can hear TARGET digging, TARGET's horses whinny, a helmet pokes above the wall,
    TARGET open fire too soon and reveal themselves, TARGET's cooking fires give away their position,
    a pheasant bursts from the hedge where TARGET are hiding]

reconnaissance:
  name: Reconnaissance
  says: A patrol creeps up for a look at TARGET.
  about: enemy
  effects: [{kind: visibility, what: revealed}]
  opposite: concealed
  said_as: [scouts find TARGET, OTHER spot TARGET, a patrol locates TARGET, a spotter plane sees TARGET, aerial photographs show TARGET,
    a balloon observer reports TARGET, a drone finds TARGET, OTHER scout out the woods and find TARGET,
    our lookout catches sight of TARGET, OTHER reconnoitre the village, we send a patrol to see what is there,
    OTHER see TARGET moving in the trees, OTHER uncover the ambush, OTHER probe the hedge to see who is behind it,
    a flare lights up TARGET, a searchlight picks out TARGET, we find out whether TARGET is a dummy, OTHER identify TARGET,
    OTHER get a good look at TARGET, our patrol stumbles on TARGET, OTHER discover TARGET, we send up a balloon and see TARGET,
    a recce flight spots TARGET, OTHER check what is under that counter, OTHER creep forward and find out what TARGET are, we spot TARGET,
    the commander sees TARGET through his telescope, OTHER search the farm, OTHER find TARGET hidden in the woods,
    our scouts locate TARGET, our aircraft photograph TARGET's positions, the cavalry screen finds TARGET,
    a forward observer picks out TARGET, we get eyes on TARGET, OTHER have a look in the woods, OTHER peer over the hedge and see TARGET,
    I send a scout to look at TARGET, we fire into the bushes to see who is there]

vantage-point:
  name: A good view
  says: Somebody in TARGET finds a place with a view.
  about: friend
  effects: [{kind: modify, what: spot, by: 2, lasts: 2}]
  opposite: blinded
  said_as: [TARGET climb the church tower for a better view, TARGET get out their binoculars, TARGET post a lookout on the hill,
    TARGET have sharp eyes, TARGET can see for miles, TARGET get +1 to spot, TARGET scan the ground with a telescope,
    TARGET are on the alert, a man from TARGET climbs a tree to look, TARGET have an excellent view, TARGET keep a sharp watch,
    TARGET set up an observation post, TARGET use night vision, TARGET see better from up there, TARGET's sentries are wide awake,
    TARGET get up on the roof to look around, TARGET use their field glasses, TARGET have a commanding view,
    TARGET are watching carefully, TARGET spot more easily, TARGET have keen-eyed trackers,
    the commander climbs the hill with his spyglass, TARGET can see over the hedges, TARGET keep their eyes peeled,
    TARGET have a dog that sniffs out the enemy, TARGET send up a flare to see by, TARGET have excellent binoculars,
    TARGET have a man up a tree, the commander gets up the steeple with his glasses, TARGET can see everything from the ridge,
    TARGET have a native tracker, TARGET are listening hard, TARGET have eyes like hawks, nothing gets past TARGET,
    TARGET get a bonus to spotting, TARGET get a better look, TARGET can see further, TARGET keep a good lookout,
    TARGET have a clear view of the valley, TARGET watch from the hilltop, TARGET use binoculars]

scouts-out:
  name: Scouts out
  says: Scouts go out from TARGET.
  about: friend
  effects: [{kind: grant, what: spot, lasts: 1}]
  opposite: blinded
  said_as: [TARGET send out scouts, TARGET get an extra spotting roll, TARGET take another look, TARGET push out patrols,
    TARGET throw out pickets, TARGET search the ground ahead, TARGET have a good look round, TARGET send a man ahead to check]

blinded:
  name: Dozing sentries
  says: The lookouts of TARGET are dozing.
  about: enemy
  effects: [{kind: forbid, what: spot, lasts: 1}]
  opposite: vantage-point
  said_as: [TARGET's sentries are asleep, TARGET can't see anything, TARGET are looking the wrong way, TARGET fail to notice us,
    TARGET's lookouts are distracted, TARGET are buttoned up and half blind, TARGET's binoculars are broken, TARGET are not keeping watch,
    TARGET cannot spot, TARGET are caught napping, TARGET's periscopes are smashed, a diversion draws TARGET's attention,
    TARGET are blinded by the dust, TARGET don't see us coming, TARGET's pickets are playing cards, smoke blinds TARGET,
    TARGET's observer is killed so they are blind, TARGET doze off, TARGET have no idea that we are there, TARGET's view is blocked,
    TARGET can't see a thing, TARGET are blinded, TARGET's sentries are drunk, TARGET aren't paying attention,
    TARGET's vision slits are caked with mud, TARGET can't see through the smoke, TARGET are watching the other flank,
    TARGET have lost their telescope, TARGET can only see 6 inches, sand gets in TARGET's eyes and they can't see,
    TARGET posted no sentries, TARGET are oblivious, TARGET's lookout is asleep, TARGET have patches on both eyes,
    TARGET can't see for their own smoke, TARGET are asleep in their camp, TARGET's optics are fogged up,
    TARGET are staring into the sun and see nothing, TARGET never think to look behind them, TARGET have their hatches shut,
    TARGET's scouts have missed us completely, rain on TARGET's goggles leaves them blind, TARGET are dozing,
    TARGET can't see over the corn, TARGET's night vision is ruined, TARGET have nodded off, TARGET don't notice anything,
    TARGET can hardly keep their eyes open, TARGET's guards are sleeping, TARGET can't see us, TARGET fail to spot us,
    TARGET are not looking, TARGET's vision is obscured, TARGET are blind to the flank, TARGET lose sight of us,
    the sun blinds TARGET's lookouts, TARGET are distracted by a noise, TARGET can't be bothered to post sentries,
    TARGET are away with the fairies, TARGET wouldn't notice an elephant, TARGET are fast asleep, TARGET have their backs turned,
    TARGET haven't a clue where we are]

concealed:
  name: Out of sight
  says: A dip in the ground swallows TARGET.
  about: friend
  effects: [{kind: visibility, what: hidden}]
  opposite: given-away
  said_as: [TARGET hide, TARGET slip out of sight, TARGET melt into the woods, TARGET disappear into the long grass,
    TARGET go back under a counter, TARGET vanish in the smoke, TARGET conceal themselves, the enemy loses track of TARGET,
    TARGET hide in the barn, TARGET lie in ambush, TARGET sneak away unseen, TARGET fade into the bush, TARGET go into hiding,
    TARGET are lost to view, TARGET give them the slip, TARGET duck out of sight behind the hill, TARGET go to ground and disappear,
    TARGET slip into the trees and are gone, TARGET get under cover where no one can see them, TARGET hide themselves in the cellars,
    TARGET creep off into the bushes, TARGET become hidden, TARGET lie low out of sight, TARGET break contact,
    TARGET hide behind the sofa, TARGET are swallowed by the mist, TARGET lie doggo in the ditch, TARGET hide under the rug,
    TARGET reverse into the orchard and are lost from sight, TARGET vanish into the wood, TARGET slip away into the willows,
    TARGET hide in the corn, TARGET go to earth in the village, TARGET drop out of sight in the wadi, TARGET hole up in the farm,
    TARGET are gone when the smoke clears, TARGET hide in the forest, TARGET hide themselves, TARGET get out of sight, TARGET disappear,
    TARGET take cover out of view, TARGET go back into hiding in the woods, TARGET keep their heads down and vanish,
    TARGET lie hidden in the gully, TARGET go to earth, TARGET make themselves invisible, TARGET drop off the map]

camouflage:
  name: Camouflage
  says: Branches and mud break up the outline of TARGET.
  about: friend
  effects: [{kind: modify, what: be-spotted, by: -2, lasts: 2}]
  opposite: given-away
  said_as: [TARGET camouflage themselves, TARGET cover themselves with branches, TARGET are hard to spot, TARGET put up camouflage nets,
    TARGET keep perfectly still and quiet, TARGET blend into the hedgerow, TARGET move stealthily, TARGET muffle their equipment,
    TARGET creep along unnoticed, nobody can see TARGET, TARGET black their faces, TARGET are well hidden, TARGET cannot be seen,
    TARGET are draped in nets and foliage, TARGET are practically invisible, TARGET sneak up quietly,
    TARGET crawl through the grass unseen, TARGET use smokeless powder and are hard to find, TARGET are masters of fieldcraft,
    TARGET stay hidden, TARGET don't make a sound, TARGET are not spotted, TARGET are harder to see,
    TARGET keep absolutely still among the rocks, TARGET can't be seen in the corn, TARGET's khaki blends in with the ground,
    TARGET have stuck grass in their helmets, TARGET wrap their wheels in rags, TARGET tiptoe past,
    TARGET infiltrate unseen along the stream, TARGET are whitewashed against the snow, TARGET are dressed as peasants,
    TARGET wear captured uniforms, TARGET put out their fires, TARGET hold their breath and let them pass,
    TARGET are tucked away so well that nobody would find them, TARGET are invisible in the undergrowth,
    TARGET slip round through the woods without being seen, TARGET are disguised as a haystack, TARGET are well camouflaged,
    TARGET are dug in under turf and cannot be spotted, the shadows hide TARGET, TARGET sneak round the flank unobserved,
    TARGET lie silent and unseen]

decoy:
  name: Decoy
  says: Something stirs where there was nothing before.
  about: own-zone
  effects: [{kind: spawn, what: dummy}]
  said_as: [we set up a decoy, OTHER light extra campfires to fool them, we build dummy guns from logs,
    a false position misleads the enemy, OTHER drag branches to raise dust like a big column, we put helmets on sticks,
    place a dummy counter, inflatable tanks deceive them, we make a feint, fake radio traffic suggests another unit,
    scarecrows in uniform man the wall, they think there are troops in the woods, a phantom force appears on the flank,
    we bluff them with straw men, a ruse makes them see reinforcements that aren't there, add a blind on the hill, we rig up a fake gun,
    we plant quaker guns on the ridge, a dummy position draws their attention, we trick them into thinking there are more of us,
    camp followers with flags pretend to be an army, we put out a false marker, OTHER leave fires burning as a ruse,
    a wooden tank fools them, OTHER make a lot of noise to suggest a large force, we put down another dummy,
    we create a diversion with decoys, we leave a row of hats on the ridge, we make a fake gun out of a drainpipe,
    we march the same men round and round to look like more, buglers sound calls from the empty wood, we prop up dead men on the parapet,
    I put down a fake counter, we spread a rumour of a force behind the hill, we build a mock camp,
    we stick poles under nets to look like guns, we paint logs black to pass for cannon, we make it look as if the wood is full of troops,
    a few men with flags make a show on the hill, we fake a column moving on the left, we leave empty tents standing,
    there seems to be something in the woods but it's a bluff, I add a dummy, we fool them with mannequins]

conspicuous:
  name: Conspicuous
  says: There is no overlooking TARGET.
  about: enemy
  effects: [{kind: modify, what: be-spotted, by: 2, lasts: 1}, {kind: modify, what: be-hit, by: 1, lasts: 1}]
  opposite: camouflage
  said_as: [TARGET stand out a mile, TARGET's bright uniforms show up against the fields, TARGET are kicking up a huge cloud of dust,
    TARGET are easy to see, TARGET are lit up by a flare, TARGET's white helmets gleam in the sun, the moonlight shows TARGET up clearly,
    TARGET are making no effort to hide, TARGET stick out like a sore thumb, TARGET are plain to see against the snow,
    star shells illuminate TARGET, TARGET are flying a great big banner, TARGET have their headlights on,
    the burning house lights TARGET up, TARGET are easier to spot]
