situations:
  - name: Buried colossus
    tone: wondrous
    never: [wet, glacier]
    cast: {age: age}
    seen: A stone head of <age>, as big as a house, stands buried to the lower lip. A worn path leads up to one nostril.
    twists:
      - truth: A ladder runs a hundred feet down the throat to the heart, a lump of red gold <term heavy> worth <coins 400>, still faintly warm. Unhooking it makes the colossus draw one breath. Anyone still on the ladder must <save str> or drop into the belly for <damage 2d6>.
        secret: The worn nostril has two old plugs of rag beside it. With both nostrils stopped, it cannot inhale.
        says: That big head <here.way>, by <here.landmark>, was knocked off a statue. The rest is lost.
        fact: The rest is under it, with a heart of gold. Taking that makes it breathe in.
      - cast: {dungeon: dungeon}
        truth: It was a sentry, and the lenses in its eyes still work. From inside the skull one can watch the entrance of <dungeon>, through all that lies between, as if from twenty paces. Prised out, they fetch <coins 90> each and show nothing.
      - cast: {terror: great-lair}
        truth: It is climbing out, a hand's breadth a year, and can already whisper. It was told to stamp on <terror> and then rest. Two days' digging frees its mouth, and it tells how to strike the creature (<attack +2>) if the party will swear to try.
        secret: Oath-breakers hear it whispering from every hole in the ground, and get no rest outdoors.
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
      - cast: {town: settlement}
        truth: The chain holds back the spring that now feeds the wells of <town>. The wheel is worth <coins 250> as metal <term heavy>, but once it is off, those wells fail nine days later and the water comes out here.
        secret: Under the sweat the rim is engraved with a plan of the pipes, and a warning in pictures.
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
      - tone: grim
        cast: {terror: great-lair}
        truth: The floor keeps itself up to date, and new tiles grow in it. A knot of black tiles creeps about wherever <terror> goes, so a watcher can tell when its home is empty. Lifting any of the gilt (<coins 120> in all) kills the map.
        secret: Newly arrived at the centre are some tiny coloured chips, one for each of the party. A chip turns grey on the day that its person will meet the creature.
  - name: Last sentry
    tone: plain
    never: [glacier]
    cast: {age: age, one: creature animated statue}
    seen: A gate of <age> stands with no wall on either side. <one> bars the opening with a spear, and ignores anyone who walks round.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: It has asked for the password since <age.fall>. Whoever passes through, by force or by answer, is a citizen, and no statue or construct will strike them first. The inner face of the arch says so, and lists the places where this holds. One is the site of <dungeon>.
        secret: The password is scratched on the back of its shield, in a child's writing. It is Harvest.
        says: The stone soldier <here.way>, by <here.landmark>, kills anyone he sets eyes on.
        fact: False. He minds only the gateway, and those who pass it are safe from statues.
      - tone: wondrous
        cast: {lair: lair}
        truth: It has kept this gate while the city went to grass behind it, and has never once looked round. It asks to be relieved. Anyone who salutes and takes the spear must stand here until sunrise, and in return it marches to <lair.place> and fights whatever is there. Deserting the post turns it round.
      - tone: wry
        truth: It is a customs officer. It takes a tenth of the money of all who use the gate, and stamps their hands. The strongbox in its chest holds <coins 210>, and opens to anyone with a stamp who asks for a refund. Attackers are fined double.
        secret: The tariff on the gatepost ends with a picture of a stamped hand, held out, and coins falling into it.
  - name: Warm pavement
    tone: wondrous
    never: [glacier]
    cast: {age: age}
    seen: Thirty feet of paving laid by <age> is as warm as a loaf. Small animals sleep on it in rows, hunters beside hunted.
    twists:
      - cast: {town: settlement}
        truth: In a crawlway beneath lies a fist-sized coal that has never gone out. Fetching it costs <damage 1d6> from the heat, and it burns through anything but clay. It would warm all of <town> for ever. Without it, the creatures that have wintered here for a thousand generations will freeze.
        says: There's a dragon asleep under the warm stones <here.way>, near <here.landmark>.
        fact: The heat comes from an everlasting coal, which could be taken.
      - cast: {lair: lair talks}
        truth: This was a treaty floor, and no creature on it can strike a blow or tell a lie. A single slab <term heavy> keeps the power for a week after lifting, within ten feet. That is long enough to carry it to <lair>.
        secret: The animals avoid one cracked slab in the corner. Whoever stands there can do both.
      - cast: {terror: great-lair}
        truth: The slabs cover a clutch of nine stone eggs, each worth <coins 60>, that must not get cold. One taken off the pavement cracks in a day, and wails until it is warm again. The noise fetches <terror> in 1d6 hours.
  - name: Unfinished obelisk
    tone: plain
    where: [high, open]
    never: [farmland]
    cast: {age: age}
    seen: An obelisk ninety feet long lies in its quarry, still joined to the bedrock along one side. The tools of <age> lie where they were dropped.
    twists:
      - tone: grim
        cast: {terror: great-lair}
        truth: The inscription is a curse that lacks only its last word, the victim's name. Carving one takes a day, and the named creature has <term disadvantage> on all saves for a year. So does the carver. A hunter scratched in the name of <terror>, then lost his nerve.
      - tone: wondrous
        truth: "The masons found that they were cutting round something. A ribcage shows in the underside, each rib as thick as a mast, with opal for marrow. At sunrise it lights the whole quarry. Each hour of chipping yields <coins 60>, and on a 1 in 6 the obelisk rolls: <save dex> or take <damage 3d6>."
        secret: The dropped wedges fit six slots along the low side. Driven home, they make it safe.
        says: They left off work at the quarry <here.way> because the stone bled colours.
        fact: Half true. There is opal under the obelisk, and the obelisk is ready to roll.
  - name: Empty theatre
    tone: plain
    never: [glacier, wet]
    cast: {age: age}
    seen: Thirty tiers of stone seats, cut by <age>, face a bare stage. Anyone who steps onto it hears a large crowd fall silent.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: The audience is still here, unseen, five thousand strong, and has waited since <age.fall> for the next speaker. A true tale of danger, told with <check cha>, brings a sound like the sea, and a rain of <coins 2d6*10> in antique money. A lie brings stones, for <damage 1d4>. They long above all to hear what has become of <dungeon>, and will show themselves to the teller.
        says: Sing in the old theatre <here.way>, and money falls out of the air.
        fact: Half true. The unseen audience wants true stories, and stones liars.
      - cast: {town: settlement, faction: faction}
        truth: The seats were shaped to gather sound from far off. In the seat of honour one hears everything said in the taproom of <town.inn> at <town>. The other seats give wind, frogs and the sea.
        secret: One seat in the top row is newly cushioned. It hears the bedchamber of <town.ruler>, and a spy for <faction> sits here on one night in seven.
  - name: Standing door
    tone: plain
    cast: {age: age}
    seen: A bronze door of <age> stands shut in its frame, with no building round it. A draught blows through the keyhole.
    twists:
      - tone: wondrous
        truth: "It opens, to <thief locks>, on the treasury that stood here, on the night of <age.fall>. Each round inside wins <coins 50>. After each, roll a d6: if it shows no more than the rounds spent so far, the roof falls for <damage 3d6> and the door is only a door."
        says: Put your eye to the keyhole <here.way>, by <here.landmark>, and you'll see gold, and people running.
        fact: True. It opens on a treasury in its last minute.
      - cast: {dungeon: dungeon}
        truth: It opens just outside the entrance of <dungeon>, and shuts behind whoever goes through. Wedged, it stays open both ways, and anything there may use it. The frame can be carted elsewhere by two oxen.
      - tone: wondrous
        cast: {prize: valuable, lair: lair}
        truth: It opens on the bottom of the sea. Through the keyhole, lit shapes as long as ships go by. The bolt draws easily; all within twenty feet must <save dex> or take <damage 2d6>, and shutting it takes <term force>. The flood leaves fish and <prize>. Set up facing <lair.place>, it would be a weapon.
        secret: The draught is damp and smells of weed. Whoever stands behind the door as it opens is safe.
  - name: Sunken roofs
    tone: grim
    where: [wet]
    cast: {age: age}
    seen: Chimneys and one gilded weathercock of <age> stand out of the mire. On still days smoke rises from the nearest chimney.
    twists:
      - cast: {band: group zombie}
        truth: The house below is dry, and <band> keep it, laying the table for a family long since dust. A guest who comes down the chimney is served mud and may take the spoons (<coins 180>). Three earlier guests are still at table, tied in with napkins. Refusing a course starts a fight.
        says: Somebody's living in the drowned house <here.way>. There's smoke. You'd get a bed there.
        fact: Dead servants keep it, and do not like guests to leave the table.
      - cast: {who: person, lair: lair man-eater, town: settlement}
        truth: <who> lives in the attic, hiding from <lair>, who took the rest of a digging party. <who.first> got the hatch shut by closing it on a friend's hands, and has <coins 140> in gilt fittings, and dares not set out for <town> alone.
        secret: The weathercock never moves with the wind. It points at the nearest creature that has eaten human flesh.
  - name: Judgement seat
    tone: grim
    never: [glacier]
    cast: {age: age}
    seen: A stone chair of <age> faces a flat slab with a groove round it. Above the slab, a bronze axe hangs on nothing.
    twists:
      - cast: {local: resident}
        truth: Accuse someone who stands on the slab, and the axe falls for <damage 4d6> on the guilty, or on a false accuser. <local> of <local.home> is whispered to be a poisoner, and means to drag the chief whisperer here to say it aloud. <local.he> is innocent of that death, but not of another.
        says: The axe <here.way> only ever falls on the guilty.
        fact: It falls on a mistaken accuser as well.
      - cast: {town: settlement}
        truth: The axe is a sentence that was stayed, and never lifted. Whoever sits and says "mercy" may take it down, worth <coins 150>. Any other word spoken from the chair sends it off at walking pace towards the culprit's last heir, <town.ruler> of <town>.
        secret: The heir's family device is carved on the slab. The axe halts for anyone who gets back into the chair.
  - name: Seed vault
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: A hatch stamped by <age> opens on a cold cellar. It holds three hundred sealed jars, each with a picture of a plant.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Nine jars are still alive. Their wheat takes a week to ripen, and there are families in <town> that will not see spring without it. Land that has borne it bears nothing else for twenty years.
        secret: The pictures on the backs of the jars show the same field afterwards, and a row of thin people.
        says: There's corn in a cellar <here.way>, near <here.landmark>, that ripens a week after sowing. Nobody need ever be hungry again.
        fact: Half true. It ruins the land for twenty years.
      - tone: wondrous
        cast: {lair: lair}
        truth: Four jars hold a thorn that walled the gardens of the first people, and tick faintly with impatience to grow. Smashed on soil, one makes a hedge ten feet high and fifty long in a minute, and anyone on the spot must <save dex> or take <damage 1d6>. Four would wall in <lair>.
      - tone: wry
        cast: {band: group giant rat, town: settlement}
        truth: The jars have been gnawed open, and <band> have eaten seed meant for trees. They have bark (<armour +2>) and are putting out leaves. Behind their nest is one whole jar of a lost spice, worth <coins 280> in <town>.
        secret: They take root if they stand still on soil for a minute. Several saplings by the hatch have tails.
  - name: Water clock
    tone: plain
    never: [glacier, desert, salt-flat]
    cast: {age: age}
    seen: A clock of <age> fills a roofless tower, still dripping from bowl to bowl. The last and largest bowl is nearly full.
    twists:
      - tone: grim
        cast: {terror: great-lair, town: settlement}
        truth: It tips in 2d6 days and sounds a gong that wakes <terror> to a week's fury, starting with <town>. Bailing buys a month. Stopping it for good means climbing to the silver spout (<coins 200>) with <thief climb>.
        secret: A frieze round the last bowl shows the gong, the creature and the burning roofs, three times over.
        says: When the old clock strikes, <here.way>, we're all to be rich. My gran had it from hers.
        fact: False. It is due, and the sound will madden <terror>.
      - tone: wondrous
        truth: It measures out time itself, and the drops hang a long while before they fall. A flask from the last bowl, drunk, gives two rounds of action in one and ages the drinker a year. There are five flasks to be had. Spilling the bowl makes a month go by for everyone in the tower.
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
      - tone: wondrous
        cast: {mark: landmark}
        truth: It was a landing stage. At each full moon an empty boat of silvered wicker ties up for an hour, then sails through the sky to hang over <mark>, and lets down a ladder. It carries six.
        secret: A bowl on the top step is worn by coins, one for each passenger. Those who have left none are put off halfway.
      - tone: grim
        truth: It is a place of execution. Whoever steps off the top falls upward, unless they carry something heavy, and the birds perch on the small belongings of the condemned, which hang just overhead. A weighted climber on a rope can gather <coins 2d6*20> out of the air.
        secret: The bottom step has a row of iron shoes, in which the executioners stood. One pair is a child's.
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
      - cast: {band: group coin beetle, lair: lair talks}
        truth: The hopper is heaped with money, of which <coins 160> is real and the rest is <band>. They lie still until pocketed. Left as a gift for <lair>, a handful would eat the whole hoard within a month.
        secret: The clippings have tiny tooth marks. Dropped in water, the false coins swim.
  - name: Road's end
    tone: plain
    never: [wet, glacier, islet]
    cast: {age: age}
    seen: A hundred yards of road paved by <age> lie perfectly straight and clean. A leaf dropped on it slides away to one end.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: The road remembers where it went, and will not accept that the rest is gone. Anyone who walks its length with eyes shut steps off at <mark> a minute later, footsore and a day hungrier. Anyone who peeps is left halfway there, alone.
        says: There's a scrap of old road <here.way> that will take you anywhere, if you shut your eyes.
        fact: It leads only to <mark>, in a minute.
      - cast: {prize: valuable, dungeon: dungeon}
        truth: "It sweeps itself, and has done since <age.fall>. Everything ever lost on it lies in a drain at the low end, under a grating that takes <term force>: <coins 2d6*10>, <prize> and a true sketch of the way to <dungeon>."
      - tone: wry
        cast: {band: group skeleton, town: settlement, lair: lair}
        truth: Whoever sets foot on it is conscripted by <band>, who rise from the verge with spare shovels. They want it carried on to <town>, straight through the houses. Nobody is discharged until the foreman is satisfied, and he has been dead a long time.
        secret: The foreman's plan is upside down. Turned round, it sends them to <lair.place>.
  - name: Library of clay
    tone: plain
    never: [glacier, swamp, mangrove]
    cast: {age: age}
    seen: Thousands of clay tablets of <age> lie in drifts, where the shelves rotted from under them. Most have been trodden to crumbs.
    twists:
      - tone: wondrous
        cast: {spell: spell, dungeon: dungeon}
        truth: In rain the tablets murmur, each its own text, like a crowd a long way off. A day's sorting and <check int> turns up <spell> on one <term heavy> that serves as a scroll. On a failure the reader has said aloud the librarian's curse, and cannot read anything until a book is left here.
        secret: One drift has been built into a sleeping place. Under it lies a robber's sketch of the way to <dungeon>.
      - cast: {dungeon: dungeon, town: settlement}
        truth: They are builders' pattern books, and one bundle shows every kind of secret door known in <dungeon>. Whoever studies it for a night has <term advantage> on finding hidden doors there. Carters from <town> are taking the drifts away to mend walls.
        says: All the wisdom of the ancients is lying in a heap <here.way>, by <here.landmark>.
        fact: Half true. It is all about building, but useful in <dungeon>.
      - tone: wry
        cast: {one: creature clay porter, dungeon: dungeon}
        truth: The librarian, <one>, has been crushing the tablets underfoot while trying to shelve them. Given shelves, a day's carpentry, it fetches the answer to one question about <dungeon> or <age>. It throws out anyone who speaks above a whisper.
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
        truth: It is still advancing, an inch a day, on a city that stood where <town> is now. Trees have grown up in its track, and owls nest in the ram. A lever on the top deck, reached with <thief climb>, sets it to walking pace; a tiller beside it steers. It has thirty miles left in it, and carries twenty people.
        says: That iron tower <here.way>, by <here.landmark>, hasn't stirred in a thousand years.
        fact: False. It moves an inch a day, and can be made to go faster.
      - tone: grim
        cast: {band: group empty armour, prize: valuable, dungeon: dungeon}
        truth: The storming party is <band>, who were bolted in so that they could not run, and starved waiting for the trumpet. The walls inside are scratched bright. Any horn sends them down the ramp at whatever is in front of it; the drop does them <damage 2d6>. Their captain's locker holds <prize> and a sketch of the way to <dungeon>.
  - name: Rain of statues
    tone: plain
    cast: {age: age}
    seen: Sixty stone people in the dress of <age> stand in a crowd, all looking up. Some shield their eyes. One is pointing.
    twists:
      - tone: grim
        cast: {dungeon: dungeon}
        truth: They were alive. What they saw still crosses the sky here at noon, a speck with one eye; whoever looks up then must <save str> or join them for a year. Their jewellery stayed metal, and comes to <coins 220> after six hours' chipping.
        secret: Three at the edge wear modern boots and hold chisels. One has almost served the year, and can already whisper the way into <dungeon>.
        says: If you go to see the stone crowd <here.way>, keep your eyes on the ground. Three who went last spring are standing there yet.
        fact: True. Looking up at noon petrifies.
      - tone: wondrous
        cast: {town: settlement}
        truth: They had themselves turned to stone to outlast <age.fall>, and are watching it come. They wake if told truthfully that it is over. Colour runs down them from the eyes, and the pointing arm is slowly lowered. All sixty then need feeding, and set out for home, which is under <town>. They know what is buried there.
  - name: Foundation chain
    tone: plain
    cast: {age: age}
    seen: A chain with links as long as a man comes out of the ground, passes through a ring set by <age>, and goes under again. It is taut.
    twists:
      - tone: grim
        cast: {terror: great-lair}
        truth: A blow on it is felt by <terror>, which comes to see, arriving in 1d4 hours and leaving its home unguarded. The hammer that hangs by it has a new handle. Somebody has been using it to call the creature to a stake, where there are cut ropes.
        says: Strike the big chain <here.way> if you're lost, and help will come.
        fact: It fetches <terror>.
      - tone: grim
        cast: {town: settlement}
        truth: It holds shut a fault in the earth that runs under <town>. One link is cracked half through. A smith would take three days to clamp it, for <price 80>, but <town.ruler> has had two people whipped for spreading alarm.
        secret: The crack has file marks, and gold shows in them. Cut through, the link yields a core worth <coins 300>, and half the houses there fall down.
      - tone: wondrous
        cast: {mark: landmark}
        truth: It is the mooring of <mark>, which came here from somewhere else, and without it would go on, at a mile a year. An ear laid to the links hears it straining. The ring is silver under its tarnish, <coins 400> in all. Sawing it through takes a day, and the loose end lashes for <damage 3d6> unless all <save dex>.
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
      - tone: grim
        cast: {lair: lair undead}
        truth: The dead steer for it. Every night it draws on <lair>, who will be among the living <due>. The lamp <term heavy> can be unbolted and set up anywhere, or sold for <coins 200>.
        deadline: {days: 30, now: 'The fallen lamp still burns, and the ground under its beam is trodden bare. The dead have followed it from their old home, and lie up near the living.', news: 'The dead have been seen walking in file, towards a light.', effects: {move: <lair>}}
        outcomes:
          - {when: The lamp is taken away, now: 'Four bolts stand up where the lamp was. Each night a few of the dead come this far, stand about, and follow any lantern that passes.'}
      - cast: {dungeon: dungeon}
        truth: The lens <term heavy> is worth <coins 320>. Whoever crosses the beam within ten feet of it must <save dex> or take <damage 2d6>. The light points straight at <dungeon>, and gives a true bearing by night.
        secret: A line of scorched moths shows the dangerous part. A shutter handle lies under the rubble on the dark side.
  - name: Census pillar
    tone: plain
    never: [glacier]
    cast: {age: age}
    seen: A black pillar of <age> is covered in names as small as seeds. At the bottom, a new one is cutting itself.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: It lists everyone alive within thirty miles, and strikes out the dead. An hour's search settles whether anyone still lives. The name of <local> of <home> was struck out six years ago. The servant who buried the body and took the name has learned of the pillar, and follows anyone seen reading it.
        says: If you want to know whether your man's dead or only gone, ask the pillar <here.way>.
        fact: True. It lists the living for thirty miles.
      - tone: wry
        cast: {mark: landmark}
        truth: It enrols all who touch it as taxpayers. A tenth of their money vanishes at each new moon, and falls into a cist twelve paces east of <mark>, which now holds <coins 340>. Chiselling out a name ends the levy.
        secret: The cist's place is carved on the very top, under the heading Complaints.
        promises: {mark: "Twelve paces east is a buried cist, which holds <coins 340>."}
  - name: Hanging garden
    tone: grim
    where: [wooded, high]
    never: [cold, badlands]
    cast: {age: age}
    seen: Five terraces built by <age> have run wild. The topmost is still neatly clipped, and bears one tree with blue fruit.
    twists:
      - cast: {one: creature animated statue, town: settlement}
        truth: The gardener is <one>, which lops anything taller than four feet that enters the top terrace. What it cuts down is dug in round the tree. Each of the 1d4+1 fruits cures any disease. A child in <town> will die this month without one.
        secret: Every shrub is cut to exactly the same height. People on their knees are left alone.
        says: There's a blue plum <here.way> that would raise the dying. My brother went for one, and must have kept it for himself.
        fact: He is under the tree. A stone gardener beheads tall visitors.
      - cast: {lair: lair man-eater}
        truth: The fruit was bred for hunting parties. Whoever eats it sweats a sweetness for three days, which draws <lair> from home to wherever they stand. It was fed to prisoners. It works as well on a goat. Six are ripe.
  - name: Drowned forum
    tone: plain
    where: [wet]
    cast: {age: age}
    seen: Rows of columns raised by <age> stand knee deep in black water. Their reflections still have roofs, awnings and people.
    twists:
      - tone: wondrous
        cast: {prize: valuable, dungeon: dungeon}
        truth: The market below is open. A thing lowered into the water is taken, and its worth in antique goods is handed up. They crave iron, and give <prize> for a sword. For news of how their age ends, they give a true warning of one danger in <dungeon>.
        says: Dip a nail in the water among the pillars <here.way>, and a hand gives you a fig.
        fact: True. The reflected town trades.
      - tone: wondrous
        cast: {mark: landmark}
        truth: Anyone who ducks right under comes up in the old town, on the eve of <age.fall>, and has an hour to steal <coins 3d6*10>. Leaving late takes <check wis>; failure brings them up a week later beside <mark>.
        secret: One reflected figure in modern dress holds up a board. It says, Leave when the awnings come down.
      - tone: grim
        cast: {band: group zombie}
        truth: The reflected people are beckoning towards a stall heaped with silver, <coins 200>, which is really there, a yard down. So are <band>, the last to be beckoned, who hold ankles. The reflections gain one citizen for each drowning.
        secret: The newest citizens wear modern clothes, and are shaking their heads.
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
      - tone: grim
        cast: {dungeon: dungeon}
        truth: Whoever sits learns the way to <dungeon> and what is prized there, <dungeon.prize>, and must <save wis> or be unable to rise until someone else sits. The crowns are painted tin, put on them by whoever was freed. Breaking the seat, a day's work, also frees the sitter. The skeletons' boots are of six different centuries.
  - name: Bronze ear
    tone: plain
    never: [wet, glacier]
    cast: {age: age}
    seen: A bronze ear ten feet high, cast by <age>, is set flat in the ground. Its canal slopes down into the dark.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: It was for informers. Denounce anyone by name, and that night everyone who knows them dreams of it as a thing that they saw themselves. <local> of <local.home> has been whispered about for a year, and is now spat on by <local.his> own children. A cartload of clay would stop it.
      - tone: wry
        cast: {terror: great-lair}
        truth: Something below still takes reports. For each true piece of news that it has not heard, a coin rolls up; for a first-hand account of <terror>, <coins 150>. A lie brings a blast of hot wax, for <damage 1d6>.
        secret: The canal is wide enough to crawl down. It ends at a clerk's stool, still warm, and a tray of <coins 200>. The clerk is a ghost, and pours the wax on thieves.
        says: Tell your news to the ear <here.way>, by <here.landmark>. It pays better than my wife does.
        fact: True. It buys true news, and scalds liars.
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
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: The people below are alive, and move about an inch a year. One has nearly finished chalking a message on a roof. It gives the place where she buried <item>, under a flat stone ten paces south of <mark>.
        secret: The next word, barely begun, is a warning. Lifting the stone fuses the ground there, and the lifter must <save dex> or be held fast.
        promises: {mark: "Under a flat stone ten paces south is <item>."}
      - cast: {lair: lair}
        truth: Each noon the glass gathers the sun into a spot that wanders over the field, for <damage 3d6>. A disc cut from the centre, an hour's work, lights fires at a hundred paces and is worth <coins 180>. It could be trained on <lair.place> from cover.
        secret: The spot follows the same scorched figure of eight every day.
