situations:
  - name: Buried colossus
    tone: wondrous
    never: [wet, glacier]
    cast: {age: age}
    seen: A stone head of <age>, as big as a house, stands buried to the lower lip. A worn path leads up to one nostril.
    twists:
      - truth: A ladder runs a hundred feet down the throat to the heart, a lump of red gold <term heavy> worth <coins 400>, still faintly warm. Unhooking it makes the colossus draw one breath. Anyone still on the ladder must <save str> or drop into the belly for <damage 2d6>.
        secret: Two great plugs of rag lie inside the nose. With both nostrils stopped, the colossus cannot inhale.
        says: That big head <here.way>, by <here.landmark>, was knocked off a statue. The rest is lost.
        fact: The rest is under it, with a heart of gold. Taking that makes it breathe in.
        outcomes:
          - {when: The heart is taken, now: 'The stone head has shut its eyes, and frost lies on it at noon. If its gold heart were hung back in place, it would wake for long enough to answer one question about its makers.'}
      - cast: {dungeon: dungeon}
        truth: The colossus was a sentry, and the lenses in its eyes still work. From inside the skull one can watch the entrance of <dungeon>, through all that lies between, as if from twenty paces. Prised out, they fetch <coins 90> each and show nothing.
        outcomes:
          - {when: The lenses are prised out, now: 'The stone head weeps from two empty sockets, and swifts nest in the skull. Blind, it has begun to turn, an inch a day, listening towards <dungeon>.'}
      - cast: {terror: great-lair}
        truth: The head belongs to a buried colossus, built to kill <terror>. It is climbing out, a hand's breadth a year, and can already whisper for help. Two days' digging frees its mouth, and it tells how to strike the creature (<attack +2>) if the party will swear to try.
        secret: Oath-breakers hear it whispering from every hole in the ground, and get no rest outdoors.
        outcomes:
          - {when: 'The party swears, and kills the creature', now: 'The stone head has sunk to the eyebrows, at rest. Its last breath comes up warm through the turf, and those who sleep there wake with their wounds closed.', effects: {clear: <terror>}}
          - {when: 'Its mouth is freed, but the deed is left undone', now: 'The stone head is bare to the chin, and asks every passer-by whether <terror> is dead yet. It tells them who dug it out. One knuckle has broken the ground.'}
  - name: Dry aqueduct
    tone: plain
    never: [wet, glacier, islet]
    cast: {age: age}
    seen: Nine arches built by <age> carry a channel from nowhere to nowhere. A bronze wheel at the high end is chained and sweating.
    twists:
      - tone: wondrous
        cast: {lair: lair}
        truth: The wheel still commands water. Turned with <check str>, it sends a torrent along the vanished arches, through empty air, to fall on <lair> for an hour and drive them into the open. Then the axle shears.
        says: Stand under the old arches <here.way> and you can hear water going over, where there's no channel to hold it.
        fact: True. A wheel there will send it, once, to <lair.place>.
        outcomes:
          - {when: The wheel is turned, now: 'A sheared wheel lies under the old arches. A green stripe crosses the country where the water flew, and ends at <lair.place>, whose tenants have been washed out to a new home.', news: A river was seen crossing the sky., effects: {move: <lair>}}
      - cast: {town: settlement}
        truth: The chained wheel holds a sluice shut, and so turns a spring towards the wells of <town>. The wheel is worth <coins 250> as metal <term heavy>, but once it is off, those wells fail nine days later and the water comes out here.
        secret: Under the sweat the rim is engraved with a plan of the pipes, and a warning in pictures.
        outcomes:
          - {when: The wheel is taken, now: 'A waterfall pours from the end of the old arches. The wells of <town> are dry, and its people come here with barrels, asking who has sold a bronze wheel.', news: The wells have failed at <town.name>., effects: {dear: <town>}}
          - {when: The town is told what the wheel does, now: 'A watchman from <town> lives under the arches, greasing the chain that keeps their wells full. He has copied the plan of the pipes for the party. Some would admit a crawling person.'}
  - name: Mosaic map
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A mosaic floor lies open to the sky. It shows the surrounding country as <age> knew it, with gilt tiles for their towns.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: One gilt tile marks what is now <dungeon>. Whoever stands on it with both feet arrives at that entrance, with whatever they carry. It works once for each person, and there is no tile at the other end.
        says: The picture floor <here.way> swallows people. My uncle walked on it and never came home.
        fact: One tile sends people to <dungeon>.
      - cast: {mark: landmark}
        truth: A gilt tile lies where no town ever was, thirty paces north of <mark>. A yard down at that spot is a sealed jar, with <coins 3d6*20>. The tile is loose, and whoever has it can feel the jar pulling.
        promises: {mark: "Thirty paces north and a yard down is a sealed jar of coins."}
        outcomes:
          - {when: The jar is dug up, now: 'The mosaic of the country lacks one gilt tile, near <mark>. Put back in its socket, the tile turns to plain stone, and another, much further off, works loose.'}
      - tone: grim
        cast: {terror: great-lair}
        truth: The map is alive, and its tiles shift to match the country. A knot of black tiles creeps about wherever <terror> goes, so a watcher can tell when its home is empty. Lifting any of the gilt (<coins 120> in all) kills the map.
        secret: Newly arrived at the centre are some tiny coloured chips, one for each of the party. A chip turns grey on the day that its person will meet the creature.
        outcomes:
          - {when: The gilt is lifted, now: 'The mosaic is dead, and its tiles are coming loose like teeth. The black knot that was <terror> stopped where it stood, with its head turned towards the party''s chips.'}
          - {when: The map is left alive, now: 'Herders come at dawn to see where the black tiles put <terror>, and have lost nobody since. They have their own chips now. One has seen his turn grey, and will not leave the floor.'}
  - name: Last sentry
    tone: plain
    never: [glacier]
    cast: {age: age, one: creature animated statue}
    seen: A gate of <age> stands with no wall on either side. <one> bars the opening with a spear, and ignores anyone who walks round.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: The sentry has asked for the password since <age.fall>. Whoever passes through, by force or by answer, is a citizen, and no statue or construct will strike them first. The inner face of the arch says so, and lists the places where this holds. One is the site of <dungeon>.
        secret: The password is scratched on the back of its shield, in a child's writing. It is Harvest.
        says: The stone soldier <here.way>, by <here.landmark>, kills anyone he sets eyes on.
        fact: False. He minds only the gateway, and those who pass it are safe from statues.
        outcomes:
          - {when: The password is given, now: 'The stone sentry stands aside from its gate, and salutes the party as citizens of <age>. It asks each time when the others are coming home.'}
          - {when: The sentry is broken, now: 'The lone gate stands open over a heap of stone limbs. Anyone may now pass through and be safe from a statue''s first blow, and robbers bound for <dungeon> have begun to.'}
      - tone: wondrous
        cast: {lair: lair}
        truth: The sentry has kept this gate while the city went to grass behind it, and has never once looked round. It asks to be relieved. Anyone who salutes and takes the spear must stand here until sunrise, and in return it marches to <lair.place> and fights whatever is there. If they desert the post, it turns back and hunts them.
        outcomes:
          - {when: The post is kept until sunrise, now: 'A spear leans in the lone gate. The sentry came back from <lair.place> with one arm and its work done, looked round at last, and sat down in the grass.', effects: {clear: <lair>}}
          - {when: The post is deserted, now: 'The lone gate is unguarded. Deep square footprints go halfway to <lair.place>, and turn. The sentry is following the deserter, at a walk, holding out the spear.'}
      - tone: wry
        truth: It is a customs officer. It takes a tenth of the money of all who use the gate, and stamps their hands. The strongbox in its chest holds <coins 210>, and opens to anyone with a stamp who asks for a refund. Attackers are fined double.
        secret: The tariff on the gatepost ends with a picture of a stamped hand, held out, and coins falling into it.
        outcomes:
          - {when: A refund is claimed, now: 'The stone customs officer stands at its gate with its chest open and empty. To make up the shortfall it now takes a fifth, and has started to notice people who walk round.'}
  - name: Warm pavement
    tone: wondrous
    never: [glacier]
    cast: {age: age}
    seen: Thirty feet of paving laid by <age> is as warm as a loaf. Small animals sleep on it in rows, hunters beside hunted.
    twists:
      - cast: {town: settlement}
        truth: In a crawlway beneath lies a fist-sized coal that has never gone out. Fetching it costs <damage 1d6> from the heat, and it burns through anything but clay. It would fire one forge or oven in <town> for ever. Without it, the creatures that have wintered here for a thousand generations will freeze.
        says: There's a dragon asleep under the warm stones <here.way>, near <here.landmark>.
        fact: The heat comes from an everlasting coal, which could be taken.
        outcomes:
          - {when: The coal is taken, now: 'The old paving is cold, and small bones lie on it in rows. One vixen still comes each night, and turns round three times. Wherever the coal is kept, wild things gather outside.'}
          - {when: The coal is left, now: 'Hunters and hunted sleep on the warm paving, and have left a gap of the party''s size. In hard winters the poor of <town> come and lie among them.'}
      - cast: {lair: lair talks}
        truth: This was a treaty floor, and no creature on it can strike a blow or tell a lie. A single slab <term heavy> keeps the power for a week after lifting, within ten feet. That is long enough to carry it to <lair>.
        secret: The animals avoid one cracked slab in the corner. Whoever stands there can both strike and lie.
        outcomes:
          - {when: A slab is carried to a parley, now: 'One slab is missing from the warm floor where none can strike or lie. <lair> have followed its track back, and will meet the party here for any parley.'}
      - cast: {terror: great-lair}
        truth: The slabs cover a clutch of nine stone eggs, each worth <coins 60>, that must not get cold. One taken off the pavement cracks a day later, and wails until it is warm again. The noise fetches <terror> in 1d6 hours.
        outcomes:
          - {when: The eggs are taken, now: 'The warm slabs lie tumbled round an empty hollow, and the animals have gone. <terror> searches the place nightly, and goes after anything that cries, including babies.'}
          - {when: The eggs are covered again, now: 'The stone eggs lie under the warm paving, and the animals sleep on top. One egg has begun to tap. It answers the party''s knock, and nobody else''s.'}
  - name: Unfinished obelisk
    tone: plain
    where: [high, open]
    never: [farmland]
    cast: {age: age}
    seen: An obelisk ninety feet long lies in its quarry, still joined to the bedrock along one side. The tools of <age> lie where they were dropped.
    twists:
      - tone: grim
        cast: {terror: great-lair}
        truth: The obelisk bears a curse that lacks only its last word, the victim's name. Carving one takes a day, and the named creature has <term disadvantage> on all saves for a year. So does the carver. A hunter whose family it killed lightly scratched in the name of <terror>, then lost his nerve.
        outcomes:
          - {when: The creature's name is carved, now: 'The obelisk''s curse is complete, and the letters ooze. <terror> is sickly for a year, as is the carver, and each dreams of where the other is sleeping.'}
          - {when: The inscription is defaced, now: 'The obelisk is hacked blank. The hunter who began it sits in the quarry, cutting the curse afresh from memory. He has left room for more than one name.'}
      - tone: wondrous
        truth: "The masons fled on finding a giant's skeleton in the rock. Its ribcage shows in the underside, each rib as thick as a mast, with opal for marrow. At sunrise it lights the whole quarry. Each hour of chipping yields <coins 60>, and on a 1 in 6 the obelisk rolls: <save dex> or take <damage 3d6>."
        secret: The dropped wedges fit six slots along the low side. Driven home, they make it safe.
        says: They left off work at the quarry <here.way> because the stone bled colours.
        fact: Half true. There is opal under the obelisk, and the obelisk is ready to roll.
        outcomes:
          - {when: The opal is chipped out, now: 'The ribs under the obelisk are hollow, and sunrise is grey in the quarry. The wind sounds in them, so low that herds miles off turn to face it.'}
          - {when: The obelisk rolls, now: 'The obelisk lies in three pieces. In its bed is a skull the size of a barn, whose opal eyes gather the sun. They can be chipped out only at night, when they have cooled.'}
  - name: Empty theatre
    tone: plain
    never: [glacier, wet]
    cast: {age: age}
    seen: Thirty tiers of stone seats, cut by <age>, face a bare stage. Anyone who steps onto it hears a large crowd fall silent.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: The audience is still here, unseen, five thousand strong, and has waited since <age.fall> for the next speaker. A true tale of danger, told with <check cha>, brings applause like the sea and, once for each teller, a rain of <coins 2d6*10> in antique money. A lie brings stones, for <damage 1d4>. They long above all to hear what has become of <dungeon>, and will show themselves to the teller.
        says: Sing in the old theatre <here.way>, and money falls out of the air.
        fact: Half true. The unseen audience wants true stories, and stones liars.
        outcomes:
          - {when: They are told what became of the place, now: 'At dusk five thousand people of <age> can be seen on the stone tiers, pale as breath. They rise when the party enters, and will answer one question for each true tale.'}
          - {when: They are lied to, now: 'Thrown stones cover the stage. The unseen audience has turned its back with a long rustle, and hisses the party from any hillside, until the truth is told here.'}
      - cast: {town: settlement, faction: faction}
        truth: The seats were shaped to gather sound from far off. In the seat of honour one hears everything said in the taproom of <town.inn> at <town>. An evening there would reveal one secret of the place.
        secret: One seat in the top row is newly cushioned. It hears the bedchamber of <town.ruler>, and a spy for <faction> sits here on one night in seven.
        outcomes:
          - {when: The spy is exposed, now: 'The top row of the theatre has been smashed on the orders of <town.ruler>. The seat of honour still hears the taproom of <town.inn>, where agents of <faction> ask about the party.', news: 'A spy has been caught listening to <town.name>, from miles away.'}
          - {when: The seats are shared with the spy, now: 'Two cushions lie in the top row of the theatre, which hears the bedchamber of <town.ruler>. The spy for <faction> trades notes with the party, and reports on them too.'}
  - name: Standing door
    tone: plain
    cast: {age: age}
    seen: A bronze door of <age> stands shut in its frame, with no building round it. A draught blows through the keyhole.
    twists:
      - tone: wondrous
        truth: "Opening the door takes <thief locks>. It leads into the past, to the treasury that stood here, in the last minute before <age.fall> destroyed it. Each round inside wins <coins 50>. After each, roll a d6: if it shows no more than the rounds spent so far, the roof falls for <damage 3d6> and the door is only a door."
        says: Put your eye to the keyhole <here.way>, by <here.landmark>, and you'll see gold, and people running.
        fact: True. It opens on a treasury in its last minute.
        outcomes:
          - {when: The roof falls, now: 'The bronze door swings in the wind, with grass on both sides. Small bare footprints lead from its sill. A child of <age> slipped out as the roof fell, and is hiding nearby.'}
          - {when: The door is shut in time, now: 'The bronze door is locked again on the last minute of <age>. Through the keyhole a woman can be seen, who has noticed the way out, and is running towards it.'}
      - cast: {dungeon: dungeon}
        truth: The door opens just outside the entrance of <dungeon>, and shuts behind whoever goes through. Wedged, it stays open both ways, and anything there may use it. The frame can be carted elsewhere by two oxen.
        outcomes:
          - {when: The door is carted off, now: Two sockets and a pair of wheel ruts show where the bronze door stood. Something that came through from <dungeon> beforehand keeps returning to sniff at the spot.}
          - {when: It is left wedged, now: 'The bronze door stands ajar on the entrance of <dungeon>, a single step away. Tracks come out of it, and the nearest herders have moved their flocks.'}
      - tone: wondrous
        cast: {prize: valuable, lair: lair}
        truth: 'The door opens on the bottom of the sea. Through the keyhole, lit shapes as long as ships go by. The bolt draws easily, and the sea bursts out: all within twenty feet must <save dex> or take <damage 2d6>, and shutting it takes <term force>. The flood leaves fish and <prize>. Set up facing <lair.place>, it would drown everything there.'
        secret: The draught is damp and smells of weed. Whoever stands behind the door as it opens is safe.
        outcomes:
          - {when: The sea is let out at the lair, now: 'The bronze door has gone from its footing. It stands, bolted and dripping, before <lair.place>, which is a salt pool. A glowing eel as long as a ship came through with the water, and is trapped there.', effects: {clear: <lair>}}
          - {when: 'It is opened here, and shut again', now: 'Salt has whitened the ground before the bronze door, and gulls have come. Something as long as a ship has noticed the keyhole, and keeps an eye to it.'}
  - name: Sunken roofs
    tone: grim
    where: [wet]
    cast: {age: age}
    seen: Chimneys and one gilded weathercock of <age> stand out of the mire. On still days smoke rises from the nearest chimney.
    twists:
      - cast: {band: group zombie}
        truth: The house below is dry, and <band> keep it, laying the table for a family long since dust. A guest who comes down the chimney is served courses of mud and may take the spoons (<coins 180>). Three earlier guests are still at table, tied in with napkins. Refusing a course starts a fight.
        says: Somebody's living in the drowned house <here.way>. There's smoke. You'd get a bed there.
        fact: Dead servants keep it, and do not like guests to leave the table.
        outcomes:
          - {when: The servants are destroyed, now: 'No smoke rises from the sunken house, and the mire is coming in. The attic will stay dry for a year. Three dead guests sit at table below, with letters in their pockets.'}
          - {when: The meal is eaten to the end, now: 'The dead keep the sunken house, and take the party for the family. Beds are turned down for them. If they stay away a month, a dead servant comes to drag them back.'}
      - cast: {who: person, lair: lair man-eater, town: settlement}
        truth: <who> lives in the attic, hiding from <lair>, who killed the rest of a digging party. <who.first> lived by shutting the hatch on a friend's hands. <who.he> has <coins 140> in gilt fittings, but dares not set out for <town> alone. The food will run out <due>.
        secret: The weathercock never moves with the wind. It points at the nearest creature that has eaten human flesh.
        deadline: {days: 7, now: 'The chimney in the mire is cold, and the attic hatch open. <who> went out for food, and got sixty yards. The weathercock, which points at man-eaters, swings to and fro.', effects: {kill: <who>}}
        outcomes:
          - {when: The survivor is brought to town, now: 'The attic in the mire is empty, with finger bones on the sill of its hatch. <who> lives in <town>, will do anything for the party, and cannot shut a door.'}
          - {when: The man-eaters are killed, now: '<lair> are dead, and <who> has stayed on in the sunken attic to bury the diggers. The weathercock points at eaters of human flesh. It now points at <who.first>, who lived on the dead when the food ran low.', effects: {clear: <lair>}}
  - name: Judgement seat
    tone: grim
    never: [glacier]
    cast: {age: age}
    seen: A stone chair of <age> faces a flat slab with a groove round it. Above the slab, a bronze axe hangs on nothing.
    twists:
      - cast: {local: resident}
        truth: Accuse someone who stands on the slab, and the axe falls for <damage 4d6> on the guilty, or on a false accuser. <local> of <local.home> is whispered to be a poisoner, and means to drag the chief whisperer here <due> to say it aloud. <local.he> is innocent of that death, so the whisperer will die; but did poison an uncle, whose old servant could say so.
        says: The axe <here.way> only ever falls on the guilty.
        fact: It falls on a mistaken accuser as well.
        deadline: {days: 8, now: 'The groove in the slab is freshly stained. The axe fell on the whisperer, and nobody in <local.home> now dares refuse <local> anything. It still strikes the guilty, or a false accuser.', news: 'The old axe has cleared <local> of poisoning, and killed the accuser.'}
        outcomes:
          - {when: The poisoner is accused of the right death, now: 'The bronze axe hangs wet above its slab, and <local> is buried beside it. People from <local.home> have begun bringing each other here, over smaller and smaller things.', news: The old axe has fallen on a poisoner from <local.home>., effects: {kill: <local>}}
          - {when: The whisperer is got to recant, now: 'The bronze axe hangs clean over its slab. <local> of <local.home> is grateful, wonders how much the party knows, and is thinking of poisoning them.'}
      - cast: {town: settlement}
        truth: The axe was halted in mid-stroke at an execution long ago, and still awaits the judge's word. Whoever sits and says "mercy" may take it down and keep it (<coins 150>). Any other word spoken from the chair sends it off at walking pace to behead the culprit's last heir, <town.ruler> of <town>.
        secret: The heir's family device is carved on the slab. The axe halts for anyone who gets back into the chair.
        outcomes:
          - {when: Mercy is spoken, now: 'Nothing hangs above the slab, and the device carved on it has crumbled. <town.ruler> of <town> is free of a dream of beheading that ran in the family, and would reward whoever explained it.'}
          - {when: The axe is sent on its way, now: 'The axe is gone from above the slab. It drifted to <town>, through three barred doors, and hangs now over an empty chair, where the new ruler will not sit.', news: 'An axe came through the air to <town.name>, and the ruler is no more.', effects: {depose: <town>}}
  - name: Seed vault
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: A hatch stamped by <age> opens on a cold cellar. It holds three hundred sealed jars, each with a picture of a plant.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Nine jars hold live wheat, which ripens a week after sowing. It could save families in <town> whose food will run out <due>. But land that has borne it bears nothing else for twenty years.
        secret: The pictures on the backs of the jars show the same field afterwards, and a row of thin people.
        says: There's corn in a cellar <here.way>, near <here.landmark>, that ripens a week after sowing. Nobody need ever be hungry again.
        fact: Half true. It ruins the land for twenty years.
        deadline: {days: 24, now: 'Live jars of quick wheat still stand in the cold cellar. It takes a week to ripen, and ruins land for twenty years. The poorest lane in <town> is empty now.', news: Whole families have starved at <town.name>.}
        outcomes:
          - {when: The wheat is sown, now: 'The cellar holds only dead seed. Nobody has starved in <town>, but its fields are grey, and bear nothing else. They have begun sowing their neighbours'' land by night.', news: They have reaped a harvest one week after sowing at <town.name>.}
          - {when: The families are fed some other way, now: 'The hatch of the seed cellar is weighted with stones. Thin families in <town> bless the party. One father has learned what is down here, and keeps a crowbar against next winter.'}
      - tone: wondrous
        cast: {lair: lair}
        truth: Four jars hold seed of the thorn that walled the gardens of the first people. Smashed on soil, one makes a hedge ten feet high and fifty long in a minute, and anyone on the spot must <save dex> or take <damage 1d6>. Four would wall in <lair>.
        outcomes:
          - {when: The lair is walled in, now: 'Four clean rings mark a shelf in the seed cellar. A hedge stands round <lair.place>, and nothing has come out. It has flowered, and the scent carries for a mile.', effects: {clear: <lair>}}
          - {when: The jars are carried off, now: 'The cellar''s other jars are dead. One thorn seed, spilt on the step, has walled the hatch round with a garden, where birds come that nobody has seen before.'}
      - tone: wry
        cast: {band: group giant rat, town: settlement}
        truth: The jars have been gnawed open, and <band> have eaten seed meant for trees. They have bark (<armour +2>) and are putting out leaves. Behind their nest is one whole jar of a lost spice, worth <coins 280> in <town>.
        secret: They take root if they stand still on soil for a minute. Several saplings by the hatch have tails.
        outcomes:
          - {when: The rats are got to stand still, now: 'A grove of small, furious trees surrounds the cellar hatch. They squeak in a wind, and bear a nut with whiskers, which cooks in <town> are learning to like.'}
          - {when: The spice is snatched and the rats left, now: 'Leafy rats have spread from the seed cellar, and come into blossom. Any copse hereabouts may bolt when approached, and the bees are exhausted.'}
  - name: Water clock
    tone: plain
    never: [glacier, desert, salt-flat]
    cast: {age: age}
    seen: A clock of <age> fills a roofless tower, still dripping from bowl to bowl. The last and largest bowl is nearly full.
    twists:
      - tone: grim
        cast: {terror: great-lair, town: settlement}
        truth: The bowl tips <due> and sounds a gong that wakes <terror> to a week's fury, starting with <town>. Bailing buys a month. Stopping it for good means climbing to the silver spout (<coins 200>) with <thief climb>.
        secret: A frieze round the last bowl shows the gong, the creature and the burning roofs, three times over.
        says: When the old clock strikes, <here.way>, we're all to be rich. My gran had it from hers.
        fact: False. It is due, and the sound will madden <terror>.
        deadline: {days: 9, now: 'The last bowl of the water clock hangs upside down, and the gong still hums. <terror> has spent its fury on <town>, where they are burying people and sleeping in cellars.', news: 'A gong sounded in the wilds, and a monster fell on <town.name>.', effects: {dear: <town>}}
        outcomes:
          - {when: The spout is taken down, now: 'The water clock is dry, and its gong hangs silent. <terror> keeps its old habits. One blow on the gong would still madden it for a week, and the party are not alone in knowing.'}
          - {when: The bowl is bailed, now: 'An old woman from <town> lives under the water clock with a ladle, keeping the last bowl from tipping and maddening <terror>. She has a cough, and nobody to take over when she dies.'}
      - tone: wondrous
        truth: The water in the clock is time itself, and the drops hang a long while before they fall. A flask from the last bowl, drunk, gives two rounds of action in one and ages the drinker a year. There are five flasks to be had. If the bowl is spilt, everyone in the tower ages ten years in an instant.
        outcomes:
          - {when: The flasks are drawn, now: 'The last bowl of the clock is empty, and one drop hangs above it. Time runs thin in the tower: a night''s sleep there takes an hour of the world outside.'}
          - {when: The bowl is spilt, now: 'The clock''s last bowl lies on its side. The tower is a month ahead of the country round it, and from its top one sees weather, floods and smoke that are still to come.'}
  - name: Giant's stair
    tone: plain
    cast: {age: age}
    seen: A stair built by <age> climbs two hundred steps into the air and stops. Birds perch on nothing, a little way past the top.
    twists:
      - tone: wondrous
        cast: {item: item}
        truth: The rest of the building is there, unseen. Flour or sand shows a gallery sixty feet long, with a gap in the middle. Jumping it takes <check dex>. At the end <item> lies on an invisible table. The fall does <damage 6d6>.
        says: The old steps <here.way> lead nowhere. The rest fell down long ago.
        fact: The rest is standing, but cannot be seen.
        outcomes:
          - {when: The gallery is crossed, now: 'Floury footprints hang in the air beyond the top of the stair. Birds have since marked out a second, higher floor, and something up there casts a shadow at noon.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The stair was a landing stage for sky boats. At each full moon an empty boat of silvered wicker ties up for an hour, then sails through the sky to hang over <mark>, and lets down a ladder. It carries six.
        secret: A bowl on the top step is worn by coins, one for each passenger. Those who have left none are set down halfway, in the wilds.
      - tone: grim
        truth: The stair was a place of execution. Whoever steps off the top falls upward for ever, unless they carry something heavy, in which case they float. The birds perch on coins and rings dropped by the condemned, which hang in the air. A weighted climber on a rope can gather <coins 2d6*20> out of the air.
        secret: The bottom step has a row of iron shoes, in which the executioners stood. They are heavy enough to keep a wearer from rising.
        outcomes:
          - {when: The belongings are gathered, now: 'No birds perch above the stair now. Whoever steps off unweighted still falls upward. On very clear days the condemned can be seen, a mile up, in a flat layer.'}
  - name: Mint floor
    tone: wry
    never: [glacier]
    cast: {age: age}
    seen: Among fallen walls of <age> stands a coin press taller than a horse. The ground glitters with clippings too small to gather.
    twists:
      - cast: {town: settlement, lair: lair talks}
        truth: The dies still turn lead to gold, for seven days. Three people can strike <coins 300> before the screw breaks. The traders of <town> know these coins of old, but <lair> do not.
        says: There's a press <here.way>, by <here.landmark>, that turns lead to gold for good and all.
        fact: Half true. The gold lasts seven days.
        outcomes:
          - {when: The coins are passed to the lair, now: 'The coin press stands with a snapped screw. <lair> have a heap of lead, and come here most days to wait for the party and rehearse what they will say.'}
          - {when: The coins are tried in town, now: 'The press is broken. One of its lead coins is nailed to every counter in <town>, under a fair likeness of the party, whose money is now kept eight days before they are served.', news: Lead money has been passed in <town.name> again.}
      - cast: {band: group coin beetle, lair: lair talks}
        truth: The hopper is heaped with money, of which <coins 160> is real and the rest is <band>. They lie still until pocketed. Left as a gift for <lair>, a handful would eat the whole hoard within a month.
        secret: The clippings have tiny tooth marks. Dropped in water, the false coins swim.
        outcomes:
          - {when: The beetles are left as a gift, now: 'The hopper of the coin press is empty. The hoard of <lair> has never looked bigger, and they are touchingly grateful. It has begun to move about at night.'}
          - {when: The real coins are sorted out, now: 'A bucket stands by the old press. The surviving beetles, with no money left to copy, have gone in for buttons, and any visitor''s coat may leave without them.'}
  - name: Road's end
    tone: plain
    never: [wet, glacier, islet]
    cast: {age: age}
    seen: A hundred yards of road paved by <age> lie perfectly straight and clean. A leaf dropped on it slides away to one end.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: The rest of the road is gone, but this stretch still leads where it used to. Anyone who walks its length with eyes shut steps off at <mark> a minute later, footsore and a day hungrier. Anyone who opens their eyes is left halfway there, alone.
        says: There's a scrap of old road <here.way> that will take you anywhere, if you shut your eyes.
        fact: It leads only to <mark>, in a minute.
      - cast: {prize: valuable, dungeon: dungeon}
        truth: "The road sweeps itself, and has done since <age.fall>. Everything ever lost on it lies in a drain at the low end, under a grating that takes <term force>: <coins 2d6*10>, <prize> and a true sketch of the way to <dungeon>."
        outcomes:
          - {when: The drain is emptied, now: 'The old road still sweeps itself into an open drain. Anything lost within a mile creeps here at last, and the neighbours have learned to come and look.'}
      - tone: wry
        cast: {band: group skeleton, town: settlement, lair: lair}
        truth: Whoever sets foot on it is conscripted by <band>, who rise from the verge with spare shovels. They want it carried on to <town>, straight through the houses. Nobody is discharged until the foreman is satisfied, and he has been dead a long time.
        secret: The foreman's plan is upside down. Turned round, it sends them to <lair.place>.
        outcomes:
          - {when: The plan is turned round, now: 'A hundred yards of perfect road have become several miles, with skeletons singing at the far end. It goes through <lair.place>, whose tenants have been rehoused.', effects: {move: <lair>}}
          - {when: The party deserts, now: 'The skeletons'' road is creeping towards <town>, where chalk crosses have appeared on several houses. The party are marked absent, and anyone who steps on the paving is given their shovels.', news: 'Dead men have been seen outside <town.name>, measuring.'}
  - name: Library of clay
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: Thousands of clay tablets of <age> lie in drifts, where the shelves rotted from under them. Most have been trodden to crumbs.
    twists:
      - tone: wondrous
        cast: {spell: spell, dungeon: dungeon}
        truth: In rain the tablets murmur, each its own text, like a crowd a long way off. A day's sorting and <check int> turns up a tablet <term heavy> that serves as a scroll of <spell>. On a failure the reader has said aloud the librarian's curse, and cannot read anything until a book is left here.
        secret: One drift has been built into a sleeping place. Under it lies a robber's sketch of the way to <dungeon>.
        outcomes:
          - {when: The spell is found, now: 'The clay tablets lie sorted in rows. In rain they now murmur in order, one long history of <age>, and a listener who sits out a storm may learn any one fact of it.'}
          - {when: The curse is read aloud, now: 'The drifts of tablets murmur in the rain, and one has the voice of whoever read the curse. A book left here would buy back that person''s reading, and be clay by morning.'}
      - cast: {dungeon: dungeon, town: settlement}
        truth: The tablets are builders' pattern books, and one bundle shows every kind of secret door known in <dungeon>. Whoever studies it for a night has <term advantage> on finding hidden doors there. Carters from <town> are taking the drifts away to mend walls, and will reach that bundle <due>.
        says: All the wisdom of the ancients is lying in a heap <here.way>, by <here.landmark>.
        fact: Half true. It is all about building, but useful in <dungeon>.
        deadline: {days: 10, now: 'Cart ruts and clay dust are all that is left of the library. The patterns of the secret doors in <dungeon> are built into a field wall at <town>, some of them face outward.'}
        outcomes:
          - {when: The bundle is saved, now: 'The carters have cleared the drifts, but one stack stands under a hide. A night''s study of it gives <term advantage> on finding hidden doors in <dungeon>. A carter''s daughter is learning to read it.'}
      - tone: wry
        cast: {one: creature clay porter, dungeon: dungeon}
        truth: The librarian, <one>, has been crushing the tablets underfoot while trying to shelve them. Given shelves, a day's carpentry, it fetches the answer to one question about <dungeon> or <age>. It throws out anyone who speaks above a whisper.
        outcomes:
          - {when: Shelves are built, now: 'The surviving tablets stand on new shelves, in order of size. The clay librarian answers one whispered question a month about <dungeon> or <age>, and lends nothing.'}
          - {when: The librarian is broken, now: 'The librarian lies in pieces among the tablets, and proves to be written on all over. It was the index. One hand still rises to where its lips were when anyone speaks.'}
  - name: Bath house
    tone: wry
    never: [glacier, islet]
    cast: {age: age}
    seen: Steam leaks from a cracked dome of <age>. Inside are three pools, a row of pegs, and one set of modern clothes.
    twists:
      - cast: {local: resident}
        truth: Taken hot, warm, cold, the pools heal all wounds. In the reverse order they take off thirty years. The owner of the clothes is the baby asleep in the towel basket, and the purse (<coins 45>) holds a letter to a cousin, <local> of <local.home>, who would take it in.
        secret: Footprints in the mosaic show the safe order. Anyone under thirty who goes the other way leaves only wet footprints.
        says: Cousin went to the old baths <here.way> for a bad back, and drowned, we suppose.
        fact: The cousin is there, aged six months.
        outcomes:
          - {when: The baby is taken to its cousin, now: '<local> of <local.home> is bringing up a cousin, and settling some old scores about bedtime. The pools still heal, taken hot to cold. Taken backwards, they remove thirty years.'}
          - {when: Word of the pools gets out, now: 'The pegs in the bath house are all full, and so is the towel basket. A harassed woman from <local.home> asks everyone''s age at the door, and does not believe them.', news: 'Rich old people are going off to some baths, and being carried home in shawls.'}
      - cast: {one: creature clay porter, lair: lair}
        truth: The attendant is <one>, who scrubs all comers for <damage 1> and oils them. They have no scent for three days, and could creep up on <lair>. It burns any clothes that it thinks dirty, which is all of them.
  - name: Siege tower
    tone: plain
    where: [open, wooded]
    never: [islet, jungle]
    cast: {age: age}
    seen: An iron siege tower of <age> leans with its ramp lowered onto empty air. Every few minutes a great ratchet turns inside it.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The tower is still advancing, an inch a day, on a city that stood where <town> is now. Trees have grown up in its track, and owls nest in the ram. A lever on the top deck, reached with <thief climb>, sets it to walking pace; a tiller beside it steers. It can go thirty miles before its spring runs down, and carries twenty people.
        says: That iron tower <here.way>, by <here.landmark>, hasn't stirred in a thousand years.
        fact: False. It moves an inch a day, and can be made to go faster.
        outcomes:
          - {when: The tower is driven away, now: 'An avenue of trees, each younger than the last, ends at two fresh ruts. The owls that lived in the iron tower circle the spot, and will follow whoever smells of its grease.'}
          - {when: It is let go towards the town, now: 'Two deep ruts lead to <town>, where the iron tower has laid its ramp on the highest roof and fallen silent. The people there are using it as a watchtower.', news: 'An iron tower has walked up to <town.name>, and stopped.'}
      - tone: grim
        cast: {band: group empty armour, prize: valuable, dungeon: dungeon}
        truth: Inside is the storming party, now <band>, who were bolted in so that they could not run, and starved waiting for the trumpet. The walls inside are scratched bright. Any horn sends them down the ramp at whatever is in front of it; the drop does them <damage 2d6>. Their captain's locker holds <prize> and a sketch of the way to <dungeon>.
        outcomes:
          - {when: A horn is blown, now: 'The iron tower is empty. Its storming party went down the ramp and straight on, and a line of broken fences shows where. Any horn turns them towards the blower.'}
          - {when: 'The bolts are drawn, and the dead let out', now: 'Suits of armour lie open in a row beneath the iron tower, each by a small grave. The ratchet has stopped. The tower is dry, and can be bolted against anything.'}
  - name: Rain of statues
    tone: plain
    cast: {age: age}
    seen: Sixty stone people in the dress of <age> stand in a crowd, all looking up. Some shield their eyes. One is pointing.
    twists:
      - tone: grim
        cast: {dungeon: dungeon}
        truth: The crowd was petrified by a one-eyed flying thing, which still crosses the sky here each noon. Whoever looks up then must <save str> or turn to stone. Victims thaw after a year, but at noon, still looking up, and so are caught again. Their jewellery stayed metal, and comes to <coins 220> after six hours' chipping.
        secret: Three robbers at the edge wear modern boots and hold chisels. One will thaw <due>. A hood would save him, and he knows the way into <dungeon>.
        says: If you go to see the stone crowd <here.way>, keep your eyes on the ground. Three who went last spring are standing there yet.
        fact: True. Looking up at noon petrifies.
        deadline: {days: 7, now: 'The stone crowd stares at a speck that crosses at noon, and petrifies whoever looks. One with a chisel has changed his pose. He thawed alone, at midday, still looking up.'}
        outcomes:
          - {when: The thawing robber is kept from looking up, now: 'There is a gap in the stone crowd. A man in a deep hood waits there for two friends to thaw, and will show the way into <dungeon>. Looking up at noon still petrifies.'}
          - {when: The jewellery is chipped off, now: 'The stone crowd lacks its fingers and ears. Each thaws for a moment once a year, bleeds, and sees the speck again. Whoever looks up at noon must <save str> or join them.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: These people had themselves turned to stone to outlast <age.fall>, and were watching it come. They wake if told truthfully that it is over. Colour runs down them from the eyes, and the pointing arm is slowly lowered. All sixty then need feeding, and set out for their old homes, which lie buried under <town>. They know where the strongrooms were.
        outcomes:
          - {when: They are told that it is over, now: 'Sixty pairs of footprints lead from here to <town>, where the last of <age> camp in the street above their own roofs. They will show the party where to dig.', news: 'Sixty strangers have come to <town.name>, and say that they live there.'}
          - {when: They are left to sleep, now: 'Sixty stone people still watch the sky, and will wake if truly told that <age.fall> is over. Since the party''s visit, a stone child at the back has lowered her eyes to the path.'}
  - name: Foundation chain
    tone: plain
    cast: {age: age}
    seen: A chain with links as long as a man comes out of the ground, passes through a ring set by <age>, and goes under again. It is taut.
    twists:
      - tone: grim
        cast: {terror: great-lair}
        truth: A blow on the chain is felt by <terror>, which comes to see, arriving in 1d4 hours and leaving its home unguarded. A farmer has been tying strangers to a stake here and calling the creature, so that it will spare his family. He will bring another victim <due>.
        says: Strike the big chain <here.way> if you're lost, and help will come.
        fact: It fetches <terror>.
        deadline: {days: 11, now: 'There are new ropes at the stake by the great chain, and a pedlar''s shoe. A blow on the chain fetches <terror> in 1d4 hours. It has begun coming without being called.', news: Another pedlar has gone missing on the road.}
        outcomes:
          - {when: The one who rings is stopped, now: 'The stake by the great chain is down. It was a farmer, who fed <terror> strangers to keep it from his own. It has been to his farm since. A blow still fetches it.'}
          - {when: The creature is called and killed, now: 'The bones of <terror> lie across the great chain. People hang ribbons on the stake for those who were fed to it. The farmer who tied them there comes too, unsuspected.', effects: {clear: <terror>}}
      - tone: grim
        cast: {town: settlement}
        truth: The chain holds shut a fault in the earth that runs under <town>. One link is cracked half through, and will part <due>. A smith would take three days to clamp it, for <price 80>, but <town.ruler> has had two people whipped for spreading alarm.
        secret: A thief has been filing at the link, and gold shows in the marks. Cut through, the link yields a core worth <coins 300>, and half the houses there fall down.
        deadline: {days: 30, now: 'The great chain lies slack, and its broken ends have gone underground. A chasm runs through <town>. Those who were whipped for warning of it are leading the digging.', news: 'The earth has opened under <town.name>, and half the houses are down.', effects: {depose: <town>, dear: <town>}}
        outcomes:
          - {when: The link is clamped, now: 'An iron clamp binds one link of the great chain. Nothing has happened to <town>, which <town.ruler> cites as proof. The two who were whipped guard it by turns, watching for whoever had the file.'}
          - {when: The link is cut for its gold, now: 'The great chain has run away into the ground. Half of <town> is rubble, and the survivors have found filings here, and kept casts of the boot prints.', news: 'The earth has opened under <town.name>, and half the houses are down.', effects: {dear: <town>}}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The chain runs underground to <mark>, and anchors it. That landmark once wandered the earth, and if freed would move on, at a mile a year. The ring is silver under its tarnish, <coins 400> in all. Sawing it through takes a day, and the loose end lashes for <damage 3d6> unless all <save dex>.
        outcomes:
          - {when: The ring is sawn through, now: 'Two holes show where the great chain ran. <mark> has begun to travel, a few yards a day, with a furrow behind it, and birds fly ahead as if they knew the way.', news: <mark.name> is not quite where it was.}
  - name: Toppled lighthouse
    tone: plain
    never: [coast, shore, river, wet, glacier, oasis, wooded]
    cast: {age: age}
    seen: A lighthouse of <age> lies full length, with no water in sight. Its lamp still burns, throwing a level beam along the ground.
    twists:
      - tone: wondrous
        truth: The beam shows the sea that used to be here. Anyone in it can swim through the air, and must hold their breath. A wreck hangs ninety feet up with <coins 260> in her cabin, and the beam can be levered round to reach her.
        says: I saw a fish go by at head height, <here.way>, in the light from the fallen tower.
        fact: True. The old sea is still there inside the beam.
        outcomes:
          - {when: The wreck is reached, now: 'The fallen lighthouse shines upward on a plundered wreck. Anyone may swim in the beam, holding their breath. Something large from the old sea has found the light, and circles in it.'}
      - tone: grim
        cast: {lair: lair undead}
        truth: The lamp draws the walking dead. Each night <lair> follow its beam a little further, and they will reach the farms <due>. The lamp <term heavy> can be unbolted and set up anywhere, or sold for <coins 200>.
        deadline: {days: 30, now: 'The fallen lighthouse burns on. <lair> have followed its beam out of their old home, and now lie up within sound of farm dogs. The lamp could still be unbolted, and lead them elsewhere.', news: 'The dead have been seen near the farms, all facing one way.', effects: {move: <lair>}}
        outcomes:
          - {when: The lamp is set up to lead them home, now: 'The fallen lighthouse is dark. Its lamp burns at <lair.place>, where the dead stand round it all night with their hands out. They will stay while nobody steals it.'}
          - {when: The lamp is sold, now: 'The fallen lighthouse is dark, and a trampled path goes past it. <lair> are following the lamp to its buyer, who has hung it over the front door.', effects: {move: <lair>}}
      - cast: {dungeon: dungeon}
        truth: The lens <term heavy> is worth <coins 320>. Whoever crosses the beam within ten feet of it must <save dex> or take <damage 2d6>. The light points straight at <dungeon>, and gives a true bearing by night.
        secret: A line of scorched moths shows the dangerous part. A shutter handle lies under the rubble on the dark side.
        outcomes:
          - {when: The lens is removed, now: 'The lamp of the fallen lighthouse gives a soft, harmless glow that lights a camp all night. A line of scorched ground still points at <dungeon>.'}
  - name: Census pillar
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A black pillar of <age> is covered in names as small as seeds. At the bottom, a new one is cutting itself.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The pillar lists everyone alive within thirty miles, and strikes out the dead. An hour's search settles whether anyone still lives. The name of <local> of <home> was struck out six years ago. The person who now goes by it is a servant, who killed the true owner, and who follows anyone seen reading the pillar, meaning to silence them.
        says: If you want to know whether your man's dead or only gone, ask the pillar <here.way>.
        fact: True. It lists the living for thirty miles.
        outcomes:
          - {when: The impostor is exposed, now: 'The black pillar lists the living for thirty miles, and has just struck out a servant. The bones of the true <local> have been taken from under a floor in <home>, and buried.', news: 'A servant has hanged at <home.name>, after six years in a dead person''s bed.', effects: {kill: <local>}}
          - {when: The secret is kept, now: 'One line has been chiselled from the pillar that lists the living. The false <local> of <home> gives the party whatever they ask, and comes here often to see whether they are still alive.'}
      - tone: wry
        cast: {mark: landmark}
        truth: It enrols all who touch it as taxpayers. A tenth of their money vanishes at each new moon, and falls into a cist twelve paces east of <mark>, which now holds <coins 340>. Chiselling out a name ends the levy.
        secret: The cist's place is carved on the very top, under the heading Complaints.
        promises: {mark: "Twelve paces east is a buried cist, which holds <coins 340>."}
        outcomes:
          - {when: The cist is emptied, now: 'The black pillar has noticed a deficit, and now takes a fifth from all who touch it. The money still falls into the cist by <mark>. The party''s names have been underlined.'}
          - {when: The names are chiselled out, now: 'The black pillar is scarred with exemptions. It enrols whoever touches it, for a tenth of their money each month, and is making do with a cow and several crows.'}
  - name: Hanging garden
    tone: grim
    where: [wooded, high]
    never: [cold, badlands]
    cast: {age: age}
    seen: Five terraces built by <age> have run wild. The topmost is still neatly clipped, and bears one tree with blue fruit.
    twists:
      - cast: {one: creature animated statue, town: settlement}
        truth: The gardener is <one>, which lops anything taller than four feet that enters the top terrace, people included. The tree fruits only because it is fed on their bodies. Each of the 1d4+1 fruits cures any disease. A child in <town> will die <due> without one.
        secret: Every shrub is cut to exactly the same height. People on their knees are left alone.
        says: There's a blue plum <here.way> that would raise the dying. My brother went for one, and must have kept it for himself.
        fact: He is under the tree. A stone gardener beheads tall visitors.
        deadline: {days: 14, now: 'A stone gardener lops all over four feet tall on the top terrace, where the blue fruit cures any disease. The child in <town> has died. Her father is under the tree.', news: 'A sick child has died in <town.name>, and her father has not come home.'}
        outcomes:
          - {when: A fruit is brought to the child, now: 'The stone gardener clips round a bare tree, lopping all over four feet tall. The child in <town> is well, and has planted the stone. Her family keeps the party''s places at table.', news: A dying child in <town.name> is up and running about.}
          - {when: The gardener is destroyed, now: 'Nobody feeds the tree on the top terrace, and its fruit has come small and green, curing nothing. Someone from <town> has worked out that it needs corpses, and has begun robbing graves.'}
      - cast: {lair: lair man-eater}
        truth: The fruit was bred for hunting parties. Whoever eats it sweats a sweetness for three days, which draws <lair> from home to wherever they stand. It was fed to prisoners. It works as well on a goat. Six are ripe.
        outcomes:
          - {when: The fruit is used as bait, now: 'The blue tree is stripped, and ripens one more fruit each month. <lair> have followed the sweetness back to the terraces, and wait there for anyone who eats.'}
          - {when: The tree is felled, now: 'A stump bleeds blue on the top terrace, among small manacles. The sap smells as the fruit did, and whoever touches it draws <lair> for three days.'}
  - name: Drowned forum
    tone: plain
    where: [wet]
    cast: {age: age}
    seen: Rows of columns raised by <age> stand knee deep in black water. Their reflections still have roofs, awnings and people.
    twists:
      - tone: wondrous
        cast: {prize: valuable, dungeon: dungeon}
        truth: The reflection is the old town, still living in its own time, and its market is open. A thing lowered into the water is taken, and its worth in antique goods is handed up. They crave iron, and give <prize> for a sword. For news of how their age ends, they give a true warning of one danger in <dungeon>.
        says: Dip a nail in the water among the pillars <here.way>, and a hand gives you a fig.
        fact: True. The reflected town trades.
        outcomes:
          - {when: They are told how their age ends, now: 'The reflected market among the columns is packing up. Carts go by under the water, day and night. One stallholder has stayed to trade with the party, and asks which way is safe.'}
          - {when: They are sold iron, now: 'The reflected town among the columns has new banners, and a gibbet. Hands come up from the water with better goods than before, and will take nothing but swords.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: Anyone who ducks right under comes up in the old town, on the eve of <age.fall>, and has an hour in which to carry off <coins 3d6*10>. Leaving late takes <check wis>; failure brings them up a week later beside <mark>.
        secret: One reflected figure in modern dress holds up a board. It says, Leave when the awnings come down. She is a traveller who stayed too long, and could be pulled back by the hand.
        outcomes:
          - {when: The old town is robbed, now: 'A guard now stands among the reflected columns, with a picture of the party. Ducking under still leads to the eve of <age.fall>, for an hour, but they would need disguises.'}
          - {when: The one with the board is brought back, now: 'The reflected market goes on without its warning. A traveller sixty years lost lives on the bank, who has seen the eve of <age.fall> twenty thousand times and knows every door in it.'}
      - tone: grim
        cast: {band: group zombie}
        truth: The reflected people are beckoning towards a stall heaped with silver, <coins 200>, which is really there, a yard down. So are <band>, earlier victims, who seize waders by the ankles and drown them. The reflections gain one citizen for each drowning.
        secret: The newest citizens wear modern clothes, and are shaking their heads.
        outcomes:
          - {when: The drowned are hauled out, now: 'Fresh graves line the bank by the columns, and the newest faces have gone from the reflection. The old citizens still beckon. With no dead to do their drowning, they now lure those who cannot swim.'}
          - {when: The silver is hooked out from above, now: 'The reflected stall is bare, and the people round it have stopped beckoning. They have sent the drowned to lie under the nearest ford, and wait for the party.'}
  - name: Moot of thrones
    tone: plain
    cast: {age: age}
    seen: Seven stone seats, raised by <age>, stand in a ring. Six hold crowned skeletons. The seventh is empty, and worn smooth.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: They are tied three to three, and cannot rest without a casting vote. The motion is to curse the people of <town> for squatting. Aye earns the sitter a crown worth <coins 250> and sours every well there. No earns three dead enemies, who only glare.
        secret: An amendment is in order. They would as gladly curse anyone else living on their land.
        says: Sit with the dead kings <here.way>, by <here.landmark>, and they give you a crown for nothing.
        fact: Half true. The crown is the price of a vote to curse <town>.
        outcomes:
          - {when: The motion is carried, now: 'Six skeletons have collapsed contentedly in their seats, and one is bareheaded. Every well in <town> tastes of vinegar. The minutes, cut on the seventh seat, record who voted.', news: The wells have turned sour at <town.name>., effects: {dear: <town>}}
          - {when: The motion is lost or amended, now: '<town> has been spared. The six dead kings have moved to the next item, a matter of drains, and are tied three to three. Half of them will not look at the party.'}
      - tone: grim
        cast: {dungeon: dungeon}
        truth: Whoever sits learns the way to <dungeon> and what is prized there, <dungeon.prize>, and must <save wis> or be unable to rise until someone else sits. Breaking the seat, a day's work, also frees the sitter. The skeletons are earlier sitters who starved, as their boots of six different centuries show. The seat's curse moves each aside and crowns it with tin, to tempt the next.
        outcomes:
          - {when: The seat is broken, now: 'Six skeletons in tin crowns face a heap of rubble. Their legs have straightened at last. At dusk they can be seen a little way off, each facing a different home.'}
          - {when: Someone else is got to sit, now: 'The seventh seat holds a stranger in a tin crown, who cannot rise until another sits. The stranger calls sweetly to passers-by, offering the way to <dungeon>, and between times recites the party''s names.'}
  - name: Bronze ear
    tone: plain
    never: [wet, glacier]
    cast: {age: age}
    seen: A bronze ear ten feet high, cast by <age>, is set flat in the ground. Its canal slopes down into the dark.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: Whisper an accusation into the ear, and that night all who know the accused dream it, and wake sure that they saw it happen. <local> of <local.home> has been slandered here for a year by a jealous neighbour, and is now spat on by <local.his> own children. The neighbour will be back <due> to whisper of murder. A cartload of clay would stop the ear.
        deadline: {days: 13, now: '<local> has been hanged at <local.home>, for a murder that everyone remembers seeing. There was no body. Whatever is whispered into this bronze ear is dreamt as truth, and the informer''s path is well worn.', news: They have hanged a murderer at <local.home>. The whole place saw it done., effects: {kill: <local>}}
        outcomes:
          - {when: The ear is stopped with clay, now: 'The bronze ear is packed with clay, in which someone has been scrabbling. In <local.home> the false memories are fading, and the children of <local> cannot look their parent in the face.'}
          - {when: The informer is denounced into it, now: 'The bronze ear lies open, and whatever is whispered there is still dreamt as truth. <local.home> has stoned the informer, taken back <local>, and begun to wonder what the party might say.'}
      - tone: wry
        cast: {terror: great-lair}
        truth: Something below still takes reports. For each true piece of news that it has not heard, a coin rolls up; for a first-hand account of <terror>, <coins 150>. A lie brings a blast of hot wax, for <damage 1d6>.
        secret: The canal is wide enough to crawl down. It ends at a clerk's stool, still warm, and a tray of <coins 200>. The clerk is a ghost, and pours the wax on thieves.
        says: Tell your news to the ear <here.way>, by <here.landmark>. It pays better than my wife does.
        fact: True. It buys true news, and scalds liars.
        outcomes:
          - {when: It is given good reports, now: 'The bronze ear has the party down as correspondents. It pays a coin for each true piece of news, and has started sending up queries, chiefly about the spelling of <terror>.'}
          - {when: The clerk's tray is robbed, now: 'The bronze ear is plugged with wax, in which is written Position Closed. The party find a drip of hot wax on every letter that they send or receive.'}
  - name: Glassed field
    tone: plain
    where: [open, dry]
    cast: {age: age}
    seen: A circle of ground a bowshot wide was melted to green glass in the days of <age>. Streets and roofs show beneath it.
    twists:
      - cast: {lair: lair}
        truth: A strongbox with <coins 350> lies in plain view, six feet down. Each of the three hours' digging throws splinters, for <damage 1d4> to anyone not wrapped in leather. On a 2 in 6 each hour, the ringing draws 1d4 of <lair>.
        says: There's a whole town under the ice <here.way>, that never melts.
        fact: It is glass, six feet thick, with a strongbox in plain view.
        outcomes:
          - {when: The strongbox is dug out, now: 'A shaft goes six feet into the green glass, and ends at an attic window. <lair> have learned the sound of picks here, and come to it. The splinters make good arrowheads.'}
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: The people under the glass are alive, but move only an inch a year. One woman has spent centuries chalking a message on a roof. It gives the place where she buried <item>, under a flat stone ten paces south of <mark>.
        secret: The next word, barely begun, is a warning. Lifting the stone fuses the ground there, and the lifter must <save dex> or be held fast.
        promises: {mark: "Under a flat stone ten paces south is <item>."}
        outcomes:
          - {when: Her message is answered, now: 'A slate lies face down on the green glass, with the party''s reply. The woman on the roof below has begun to lift her eyes to it. She will have read it in thirty years.'}
          - {when: The buried thing is simply taken, now: 'The woman under the green glass is still chalking her warning, an inch a year, too late. Beside <mark> a second circle of glass has formed, and is slowly widening.'}
      - cast: {lair: lair}
        truth: Each noon the glass gathers the sun into a spot that wanders over the field, for <damage 3d6>. A disc cut from the centre, an hour's work, lights fires at a hundred paces and is worth <coins 180>. It could be trained on <lair.place> from cover.
        secret: The spot follows the same scorched figure of eight every day.
        outcomes:
          - {when: The disc is cut out, now: 'The green glass has a round hole at its centre, and the burning spot no longer walks. Rain is getting into the streets below, and a thin person could follow it.'}
