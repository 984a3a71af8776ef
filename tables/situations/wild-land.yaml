situations:
  - name: Geyser
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A cone of white crust stands in a ring of steaming puddles. Coins and small bones are scattered round it, all very clean.
    twists:
      - truth: This geyser blows every twelve minutes, for <damage 3d6> within twenty feet. A casket is wedged ten feet down its throat, with <coins 250>, and takes 2d6 minutes to free. Turf thrown down the throat sets it off at once, and buy a clear half hour.
        says: The hot spout <here.way> mints money, down in the fires.
        fact: The coins come from a casket wedged in its throat.
        outcomes:
          - {when: The casket is freed, now: 'With its throat clear, the geyser blows twice as high, every twelve minutes, for <damage 3d6> within twenty feet. Anything lured onto the cone at the right moment would be scalded.'}
      - tone: wry
        cast: {mark: landmark, local: resident}
        truth: It throws up whatever is dropped into a certain sinkhole beside <mark>, a day later and boiled. <local> of <local.home> hid a stolen cash box there, and has told nobody of the loss. It lies here burst, with <coins 120> and the thief's own knife.
        promises: {mark: "Beside it is a sinkhole, which swallows whatever is dropped in."}
        outcomes:
          - {when: The thief is exposed, now: 'The geyser still returns, boiled, whatever goes down the sinkhole by <mark>. <local> is paying back the money by the week, and spits when the party passes.'}
          - {when: The knife is quietly given back, now: '<local> of <local.home> will do the party any small favour, sweating. Messages dropped down the sinkhole by <mark> come out of this geyser next day, if written on something that stands boiling.'}
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: A giantess lies below, with the whole land on her breast, and the spout is her breath. Between blasts she begs for news of her son, who went to <dungeon>. Any word of him, true or kind, earns a stone that stays hot for a year. Mockery brings the next blast early, for <damage 2d6>.
        secret: She knows that he is dead. She only wants to hear someone else say his name, which is Orm.
        promises: {dungeon: "The skeleton of a young giant is wedged here, on its hands and knees."}
        outcomes:
          - {when: She is given word of her son, now: 'The giantess under the geyser breathes slowly now, once an hour. She keeps a warm place for the party in any weather, and tells them what has walked over her.'}
          - {when: Her son's bones are brought home, now: 'A long cairn lies beside the white cone, and the spout has sunk to a warm spring. It runs salt. Frostbite and old aches are washed away in it.'}
  - name: Hanging boulder
    tone: plain
    where: [high]
    needs: [settled]
    never: [islet]
    seen: A boulder as big as a barn is balanced on a point, above a steep slope. It rocks when a bird lands on it.
    twists:
      - cast: {lair: lair raider, town: settlement, who: person}
        truth: Three people with poles could send the boulder down. It would block, for good, the track by which <lair> come to raid <town>. It would also bury the hut of <who>, and the three small graves that <who.he> will not leave.
        says: Ten oxen couldn't shift the big stone <here.way>, by <here.landmark>.
        fact: False. Three people could, and it would close a raiders' track.
        outcomes:
          - {when: The boulder is sent down, now: 'The boulder fills the track below the slope, and <lair> can no longer reach <town>. <who> camps beside it, tunnelling towards three small graves with a hand pick.', news: A great rock has shut the raiders' road to <town.name>.}
          - {when: The graves are moved first, now: 'The fallen boulder shuts the track against <lair> for good. <who> tends three new graves in <town>, and will guide the party anywhere in these hills.', news: A great rock has shut the raiders' road to <town.name>.}
      - tone: grim
        truth: Offerings have been pushed under the boulder for centuries, and <coins 210> can be seen when it tips. Each grab takes a fifth, and <check dex>; a failure costs <damage 2d6> and pins the arm. The coins wedge it in place, and it falls when the last are taken.
        secret: It rocks further after each handful. There are finger bones among the coins. At the fifth handful it falls, and the taker must <save dex> or take <damage 6d6>.
        outcomes:
          - {when: The boulder falls, now: 'A furrow runs down the slope to a boulder split in three. Its socket is paved with flattened coins and finger bones. People still come with offerings, and ask who did it.'}
          - {when: 'Some coins are taken, and it is left standing', now: 'The balanced boulder rocks in every breeze, and grinds like teeth. A few coins still show beneath. The next hand to take one brings it down: <save dex> or <damage 6d6>.'}
  - name: Fog hollow
    tone: plain
    never: [dry, glacier]
    seen: A bank of fog sits in one place, with edges as sheer as a wall. A rope, tied to a stake, leads into it.
    twists:
      - tone: wondrous
        cast: {who: person, local: person, home: settlement}
        truth: Inside the fog, an hour passes for each year outside. At the rope's end is <who>, who went in after a sheep two years ago and is just about to give up. <local> of <home> has inherited the farm, and comes <due> to cut the rope. A hard pull would bring <who.him> out. Deeper in wander people of every age, who could be called to the rope.
        says: That fog <here.way> has been there since my grandad's day. Folk go in and don't come out.
        fact: True. Time runs slowly in it.
        deadline: {days: 3, now: 'A stake and a yard of cut rope stand by a sheer wall of fog, where an hour passes for each year outside. <who> is in there, calling. <local> has sold the flock.'}
        outcomes:
          - {when: The shepherd is hauled out, now: '<who> is back in <home> with the sheep, sharing one farm with <local>. The rope still leads into the fog, where an hour is a year, and older wanderers may find its end.', news: 'Someone two years lost has walked into <home.name>, not a day older.'}
          - {when: The lost of every age are led out, now: Thirty people in the dress of ten centuries camp beside a wall of fog. <who> is teaching them the language. Each remembers some ruin when it had a roof., news: People are walking out of a fog and asking after kings long dead.}
      - tone: grim
        cast: {prize: valuable, lair: lair}
        truth: The fog can be cut with a spade and carried in a sack. A sackful fills thirty feet for ten minutes. Digging out more than six uncovers <prize> and the face of a buried giant, whom the fog keeps asleep. It wakes screaming, and that fetches <lair> by nightfall.
        secret: An earlier digger tied six knots in the rope, one for each safe sackful. Beyond the last it is bitten through.
        outcomes:
          - {when: The face is uncovered, now: 'A face as wide as a threshing floor lies in the ground among rags of fog, screaming. <lair> come each dusk to sit round it. Nothing else will stay within a mile.'}
          - {when: The face is left covered, now: 'Spade cuts scar a sheer bank of fog. It has worn so thin in the middle that a nose and lips show, working. One more sackful would wake the buried giant, whose screams would fetch <lair>.'}
      - tone: wry
        cast: {mark: landmark}
        truth: Whoever walks through comes out of a morning mist beside <mark>, and must <save wis> or leave behind one thing carried. The middle is heaped with such things. A person on the rope can grope for them, and finds <coins 2d6*10> and sixty left gloves.
        outcomes:
          - {when: The heap is cleared out, now: 'The fog bank still lets walkers out beside <mark>, and they must <save wis> or leave something behind. The new heap stands at one left glove.'}
  - name: Burning seam
    tone: plain
    where: [high, open]
    needs: [settled]
    never: [tundra, islet]
    seen: Smoke leaks from cracks across a long bank. The ground is hot through boot soles, and the cracks are furred with yellow crystals.
    twists:
      - cast: {town: settlement, lair: lair}
        truth: A coal seam has burned here for a century. The crust bears anyone unarmoured; others must <save dex> or go through for <damage 2d6>. A day's scraping yields brimstone worth <coins 80> in <town>, or enough to smoke out <lair>.
        says: There's a dragon under the ground <here.way>. You can see its smoke.
        fact: It is burning coal. The crust is thin, and the brimstone valuable.
        outcomes:
          - {when: The brimstone is scraped off, now: 'Planks lead over a burning coal seam to cracks scraped bare. Two boys from <town> have followed the party''s tracks and gather what regrows. Off the planks, armoured walkers go through for <damage 2d6>.'}
          - {when: The lair is smoked out, now: 'The smoking bank has been scraped clean of brimstone. <lair> have quit their reeking home for a new one, nearer to other people, and can be heard coughing a long way off.', effects: {move: <lair>}}
      - tone: grim
        cast: {town: settlement}
        truth: A fire is creeping along a buried coal seam towards <town>, where the floors are already warm, and has a year still to go. A trench across the seam, a week's work, would stop it, with a blast of flame for <damage 2d6> to the diggers unless they run at once. Two families there have already died of the fumes in their sleep, and a neighbour is to be burned as a poisoner <due>.
        secret: The fire has smelted a vein on its way. Once cool, the widest crack is lined with silver worth <coins 260>.
        deadline: {days: 12, now: 'Smoke leaks from a coal seam that is burning towards <town>. They have burned a neighbour for the deaths there, and a third family has died since. They are choosing whom to blame next.', news: 'A poisoner has been burned at <town.name>, and still people die in their beds.'}
        outcomes:
          - {when: The trench is dug, now: 'A scorched trench cuts the bank, and the ground beyond it is cold. The neighbour who was to burn in <town> has been let go, and keeps a bed for the party.', news: 'The floors have cooled in <town.name>, and nobody else has died.'}
          - {when: 'The town is warned, but the fire is left', now: 'The coal seam smokes on towards <town>, where the lowest street is boarded up and people sleep with a finch by the bed. The neighbour is freed. Nobody will buy a house there.'}
  - name: Echo cliff
    tone: plain
    where: [high]
    seen: A curved cliff returns every word three times. The third time is in someone else's voice.
    twists:
      - tone: grim
        cast: {mark: landmark, local: resident}
        truth: Between echoes, the cliff repeats whatever was said here about a year ago. One hears two thieves agree to bury <coins 220> fifteen paces north of <mark>, then a blow, then one thief whistling. <local> of <local.home> whistles that tune.
        says: The cliff <here.way> is haunted. I heard a murder done there, and not a soul in sight.
        fact: Half true. It repeats what was said a year ago.
        promises: {mark: 'Fifteen paces north, thieves have buried <coins 220>.'}
        outcomes:
          - {when: The whistler is brought to justice, now: 'The curved cliff repeats talk from a year ago. <local> was made to stand and hear the blow, and has hanged. People now come here to leave last words.', news: 'A murderer has hanged at <local.home>, on the word of an echo.', effects: {kill: <local>}}
          - {when: The money is dug up and nothing said, now: 'The curved cliff repeats talk from a year ago. <local> of <local.home> has found the hole, and sits here daily with a cudgel, waiting for the cliff to say who knew.'}
      - tone: wondrous
        truth: "The third voice is the cliff's own, and it has heard everything that will ever be said here. It sometimes answers a minute before the shout. A flake of the cliff foresees in the same way for a week, and screams a round before its bearer is surprised. Chipping one off brings down rocks: <save dex> or <damage 1d6>."
        outcomes:
          - {when: A flake is chipped off, now: 'The curved cliff has a fresh white scar, and still answers a minute before the shout. It greets the party with a cry of pain, in one of their own voices, much older.'}
  - name: Sinkhole orchard
    tone: plain
    never: [glacier, wet, mountains, tundra, salt-flat, islet]
    seen: The ground drops sheer into a pit a hundred feet across and eighty deep. At the bottom are fruit trees and a thread of smoke.
    twists:
      - tone: wry
        cast: {prize: valuable, town: settlement}
        truth: A whole farm went down in one night, fifty years ago, and the family has thriven. They owe no rent and fear no wolves, and cut any rope. One daughter wants out, and offers <prize> from the caves, to be taken to <town>.
        says: A farm fell down a hole <here.way>, and they were all killed. You can still smell their dinner.
        fact: They are alive, and mostly want to be left there.
        outcomes:
          - {when: The daughter is got out, now: 'The farm at the bottom of the pit has posted a boy with a billhook. The daughter lives in <town>, distrusts horizons, and can draw the caves from memory.'}
          - {when: The family is talked into trade, now: 'One basket goes up and down the pit on market days, with cider from the farm below. For the party, the family will hide anyone, on condition that no landlord hears of it.'}
      - tone: grim
        cast: {who: person, dungeon: dungeon}
        truth: The smoke is from <who>, the last of a party that climbed down for the fruit, which makes the eater too heavy to climb. A week's fasting cures it, or a windlass. The others lie where they sank, up to the ribs in the turf, and <who.first> is in to the knees and still eating, and will be past pulling out <due>. <who.he> has their purse, <coins 150>, and their map to <dungeon>.
        secret: The windfalls have sunk deep into the ground, and the branches are propped with stones.
        deadline: {days: 6, now: 'The fire at the bottom of the orchard pit is out. A hand stands from the turf, holding a core. The fruit makes eaters too heavy to climb, and the purse has gone under.', effects: {kill: <who>}}
        outcomes:
          - {when: The survivor is got out, now: 'A rope hangs into a pit of fruit trees, where the dead stand sunk to the ribs. <who> fasts at the rim, warning people off, and will show the way to <dungeon>.'}
          - {when: The purse is taken and the eater left, now: 'Heads show in the turf of a sunken orchard, where the eaters sank. The freshest is that of <who>. The fruit still makes eaters too heavy to climb.', effects: {kill: <who>}}
  - name: Crystal cleft
    tone: plain
    where: [high]
    seen: A crack in the rock, just wide enough to enter sideways, is lined with violet crystals as long as knives. All point inward.
    twists:
      - tone: grim
        cast: {lair: lair}
        truth: Going in is easy; coming out costs <damage 2d6>, or half in metal armour. At the back is one perfect stone worth <coins 320>, and a skeleton in ribbons of clothing, who bled to death trying to leave. Breaking the points first takes a day, and that night the ringing fetches <lair>.
        says: There's a fortune at the back of the crack <here.way>. It's built like an eel trap.
        fact: True. Getting out is the trouble.
        outcomes:
          - {when: The stone is wriggled out, now: 'The cleft''s inward-pointing crystals are brown at the tips, and hung with threads. Only a skeleton is left at the back. Anything lured in pays <damage 2d6> to leave.'}
          - {when: The points are broken, now: 'Violet splinters carpet an empty cleft, sharp enough to serve as caltrops. <lair> have learned the way here, and come on most nights to look for whoever rang.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: The crystals store daylight. One that is broken off shines like a lantern for 1d6 days, with no flame to blow out, and there are twenty. They are also the sun and stars of a tiny, pale people living behind the crack, who have named each one, and will come to <town> to get them back.
        secret: Tiny ladders lean against the lowest crystals. A gift of candles buys five.
        outcomes:
          - {when: The crystals are carried off, now: 'The cleft is black, and a thin keening comes from the back of it. Pale people a hand high go through <town> by night, taking every candle and asking for their stars by name.', news: Every candle in <town.name> has been stolen.}
          - {when: The pale people are dealt with fairly, now: 'Candles burn among the violet crystals, and the pale people behind the cleft have named a new constellation for the party. They lend one shining crystal at a time, to be brought back.'}
      - tone: grim
        cast: {lair: lair}
        truth: The crystals grow an inch an hour towards any warmth, and drink the blood of whatever they pierce. Each hour's mining yields <coins 70>; after the third, leaving takes <check dex>, and failure costs <damage 2d6>. A crystal planted by night at <lair.place> would wall up the way in by morning.
        secret: A burnt-out lantern near the mouth is wholly cased in them. A fire would draw them off.
        outcomes:
          - {when: A crystal is planted at the lair, now: The cleft's crystals still grow an inch an hour towards warmth. At <lair.place> a violet wall has grown inward until it found everyone. Nothing lives there now., effects: {clear: <lair>}}
          - {when: The cleft is mined and left, now: 'The cleft has grown shut, and its crystals have come out along the ground, following the miners'' footprints. Anyone who sleeps within a bowshot wakes pinned, for <damage 2d6>.'}
  - name: Wandering pond
    tone: plain
    where: [open, wooded]
    never: [islet, tundra, jungle]
    seen: A round pond with lilies and a duck lies on a slope, where no pond should stay. The grass beneath the water is still green.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: It moves a mile each night, and follows anyone who has thrown something in. That means fresh water and fish at every camp, and wet bedding for the careless. It strayed from <town>, where they have put up notices. It will stay only if they stop drowning kittens in it.
        says: Somebody's stolen our pond. It was last seen <here.way>, with the duck.
        fact: It left by itself, and follows anyone who throws something in.
        outcomes:
          - {when: The pond is led home, now: 'A damp track leads from this slope to <town>, where the pond is back on probation. The place is overrun with kittens. The duck remembers the party.', news: 'The pond has come home to <town.name>, with the duck.'}
          - {when: The party keeps the pond, now: 'Only a ring of flattened grass is left. The pond follows the party at a mile a night, hopelessly behind, and a man from <town> follows the pond with a bucket.'}
      - tone: grim
        cast: {lair: lair}
        truth: The pond is a living jelly that hunts, and the duck is a lure growing from it. It creeps over sleepers, who must <save con> or drown without waking. Past meals have left <coins 170> on the bottom. It recoils from quicklime, and could be driven towards <lair.place>.
        secret: The duck has no legs, and never blinks. It is the only part of the creature that can be wounded.
        outcomes:
          - {when: The duck is killed, now: 'A ring of grey jelly is drying on the slope, full of boots and sheep''s ribs. In the last wet hollow a cupful is still alive, and will grow unless it is burnt.'}
          - {when: It is driven to the lair, now: 'A scalded track leads from this slope to <lair.place>. Nothing lives there now but a pond, twice its old size. It drowns sleepers.', effects: {clear: <lair>}}
  - name: Magnetic tor
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A black crag is stuck all over with nails, horseshoes and arrowheads. Twelve feet up hangs a complete suit of armour.
    twists:
      - tone: wry
        cast: {who: person}
        truth: Anyone in iron within thirty feet must <save str> or join it. The armour is occupied by <who>, stuck for three days, who cannot reach the buckles and claims to be admiring the view. Thirst will finish <who.him> <due>. A chip of the rock, on a thread, always points back here.
        says: There's an invisible giant <here.way> who hates horses. Had the shoes off mine, with the horse.
        fact: It is a great lodestone.
        deadline: {days: 3, now: 'A suit of armour hangs twelve feet up a black crag, with <who> dead inside, facing the view. Anyone in iron within thirty feet must <save str> or join it.', effects: {kill: <who>}}
        outcomes:
          - {when: The prisoner is unbuckled, now: 'An empty suit of armour hangs on the lodestone crag. <who> camps below in an undershirt, warning off riders, and will fight for anyone who agrees that it never happened.'}
      - tone: wondrous
        cast: {item: item, town: settlement}
        truth: The crag fell from the star that all needles point to. It seizes any iron within thirty feet, and lets go for one minute at noon. Everything falls, for <damage 2d6> to those beneath. Among the scrap is <item>. An enemy in armour could be lured here and left hanging; the people of <town> once caught a robber knight that way.
        secret: The ground at the foot is deeply dented, although nothing is lying there.
        outcomes:
          - {when: The scrap is picked over at noon, now: 'The black crag is bare but for a few nails. It still seizes any iron that comes near, and lets go for one minute at noon. After dark its summit glimmers like a star.'}
          - {when: An enemy is left hanging, now: 'A mailed figure hangs on the black crag, falls at noon and is snatched up again. People from <town> come to see it, and hold the party in some awe.'}
  - name: Poppy meadow
    tone: plain
    where: [open, high]
    never: [tundra, mountains, badlands]
    seen: A field of grey poppies stretches for half a mile. Hares, birds and a few people lie among them, breathing slowly.
    twists:
      - cast: {faction: faction, lair: lair}
        truth: The scent brings a sleep in which nobody starves. For each turn in the field, one must <save con> or sleep until dragged out. The furthest sleeper, three turns in, is a courier of <faction> with <coins 140> and orders two years stale. A sack of the heads, burnt upwind, would put <lair> to sleep.
        says: Hold your breath past the grey flowers <here.way>. My cousin's been there since haymaking.
        fact: True. The scent brings sleep.
        outcomes:
          - {when: The sleepers are dragged out, now: 'Dragged trails cross a field of grey poppies, whose scent brings sleep. The courier has gone back to <faction>, two years late, and will speak for the party there.'}
          - {when: The heads are burnt upwind of the lair, now: 'A swathe has been reaped from the sleep-poppies, and hares are waking in it. <lair> slept for a day, and now attack anyone who lights a fire near them.'}
      - tone: wondrous
        cast: {local: resident}
        truth: The poppies' scent brings sleep, and all who sleep here share one dream, of a white city centuries in the building. Anyone who lies down may walk in it. A nephew of <local> of <local.home> is raising its great dome, and begs not to be woken before it is closed. He will starve <due>.
        secret: A dreamer can bring one small thing back, clenched in a fist. The key of the city is worth <coins 200>, and opens any door once.
        deadline: {days: 30, now: 'The nephew of <local> lies dead among grey poppies, smiling. Whoever sleeps here walks in a white city, under a finished dome with his name round the eye of it.'}
        outcomes:
          - {when: The nephew is woken, now: 'Sleepers among the grey poppies dream a white city, where rain falls through an open dome. The nephew is home with <local>, draws it on every wall, and has not forgiven the party.'}
          - {when: He is fed until the dome is closed, now: 'At dawn a white dome stands in the air over the poppy field, for as long as the dew lasts. Its builder is awake in <local.home>, and can find the flaw in any wall.', news: A white dome has been seen in the sky at dawn.}
      - tone: grim
        cast: {town: settlement}
        truth: The scent brings sleep, and the roots feed on the sleepers. The oldest are skeletons, still breathing, with <coins 3d6*10> among them. A wet cloth over the face gives ten safe minutes. The seed will ripen <due> and blow to the pastures of <town>. Fire would end it, along with four living sleepers.
        deadline: {days: 14, now: 'The grey poppies have shed their seed, and are feeding on their sleepers still. Seedlings cover the pastures of <town>, where the cattle have lain down, and those who went to fetch them.', news: The herds of <town.name> have lain down and will not wake., effects: {dear: <town>}}
        outcomes:
          - {when: The field is burnt as it stands, now: 'Half a mile of ash lies where the poppies grew. Four of the skeletons in it had begun to crawl. A woman from <town> is sifting for her husband, and asks who lit it.'}
          - {when: The living are dragged clear before the burning, now: 'The poppy field is ash. Four wasted people are being nursed in <town>, with root holes down their backs. They no longer sleep, and will keep watch for the party.'}
  - name: Ice window
    tone: plain
    climates: [temperate, cold]
    where: [mountains, glacier, tundra]
    never: [islet]
    seen: A wall of clear old ice fills the back of a cave. Deep inside it stands a laden sledge, with its driver and dogs.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: Reaching the sledge takes two days with picks, or six hours with fire, which drops the roof on a 2 in 6 for <damage 3d6>. The load is furs and <coins 300> in amber, bound for <age>. The dogs wake, unharmed by their long sleep, and will pull for whoever feeds them. They still know a road across the ice.
        says: You can see a man in the ice <here.way>, with all his goods, as plain as through a window.
        fact: True. His sledge is worth digging for.
        outcomes:
          - {when: The sledge is dug out, now: 'A tunnel in the blue ice ends at the print of a sledge. On still nights the dogs of <age> come back to howl for their driver, and their tracks mark a safe road.'}
          - {when: The roof is brought down, now: 'Broken ice chokes the cave. One dog of <age> got clear, and lies at the mouth. It will follow anyone who digs a day for the rest of its team.'}
      - tone: grim
        cast: {town: settlement}
        truth: The driver is looking over his shoulder. Ten feet behind him, dim in the ice, is what he was fleeing, and any tunnel to the sledge (<coins 350>) thaws it a week later. It is a spirit of frost, twelve feet tall, and once free walks to <town>, where ten die each night until it is ringed with fires.
        secret: Packing the tunnel with snow afterwards keeps it in. The driver's whip points at it.
        outcomes:
          - {when: The tunnel is left open, now: 'Behind the plundered sledge is a hollow in the ice, twelve feet tall, and empty. A strip of dead ground runs to <town>, where they are burning their furniture to keep up a ring of fires.', news: Something is freezing people in their beds at <town.name>., effects: {dear: <town>}}
          - {when: The tunnel is packed with snow, now: 'A plug of snow stops a tunnel in the clear ice. The tall shape behind the frozen driver has moved, and has one hand flat against it. The plug needs renewing each summer.'}
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: The driver is awake, and his eyes follow the party. He stole <item> from the spirit of winter, who froze him here. Two days' digging frees him, and he begs the party to take it. Whoever keeps it finds all water freezing round their ankles, until it is returned to <mark>, where he found it.
        outcomes:
          - {when: The winter's property is left where it belongs, now: 'The ice has run out of the cave and left a sledge among flowers. The driver lives beside it, and can smell a storm three days off. No snow falls on the party''s camps.'}
          - {when: The party keeps it, now: 'The driver and his dogs are gone from the cave. New hollows have opened in the clear ice, one for each of the party, and exactly their size. Winter means to freeze them there, unless <item> is returned to <mark>.'}
  - name: Flash-flood gully
    tone: plain
    where: [high, dry]
    needs: [settled]
    never: [islet, salt-flat]
    seen: A dry gully makes an easy road between steep banks. Whole tree trunks are wedged across it, thirty feet overhead.
    twists:
      - truth: Gold lies in the potholes, <coins 30> for each hour's work, up to eight. Each hour there is a 1 in 6 chance of a flood from far-off rain, with one round's warning. Getting clear takes <thief climb>, and failure costs <damage 3d6>. A rope left ready makes the escape sure.
        says: There's gold in the dry gill <here.way>, and it's safe so long as the sky's clear.
        fact: Half true. It floods from rain that falls far away.
        outcomes:
          - {when: The potholes are worked out, now: 'The gully''s potholes are scraped clean, and it still floods without warning from far-off rain. Each spring''s spate brings down another <coins 30> in gold.'}
      - cast: {lair: lair, town: settlement}
        truth: A jam of timber at the top holds back a great pool, and one trunk is the key. Cutting it sends the lot down the gully and across the country, to flood out <lair>. Left alone, it bursts <due> on the other side, and ruins the fields of <town>.
        deadline: {days: 30, now: 'The timber jam at the head of the gully has burst on the far side. The fields of <town> lie under a yard of gravel, and its people are here, salvaging logs to sell.', news: A flood has buried the fields of <town.name>., effects: {dear: <town>}}
        outcomes:
          - {when: The key trunk is cut, now: 'The gully is scoured to the rock, and the great pool is mud. <lair> were drowned at home, and their belongings are strewn along three miles of driftwood.', effects: {clear: <lair>}}
          - {when: The pool is let down slowly, now: 'A steady stream runs down the gully from a notch in the timber jam. Woodmen from <town> are taking the trunks apart, and will carry or build for the party at no charge.'}
  - name: Marker stones
    tone: plain
    never: [glacier, islet]
    seen: Three stones have been stacked, and a fourth laid pointing. A bowshot further on stands another such pile, and then another.
    twists:
      - tone: wry
        cast: {rivals: party, dungeon: dungeon}
        truth: "They lead in an hour to a cache left by <rivals> for their next try at <dungeon>: rope, oil, two healing draughts (1d6 <term hp>) and <coins 60>. A note says, We know what is in here, and we will ask around."
        says: Somebody's been burying people <here.way>, in a line. Very small people.
        fact: The heaps are markers, and lead to the stores of <rivals>.
        outcomes:
          - {when: The cache is robbed, now: 'The marker stones lead to an empty hole and a new note: We have asked around. <rivals> know the party''s description, and have put off <dungeon> to attend to it.'}
          - {when: Something is added to the cache, now: 'The marker stones lead to a cache that <rivals> now share with the party, on a system of chalked tallies. They leave tips about <dungeon>, and complaints about the biscuit.'}
      - tone: grim
        cast: {town: settlement, lair: lair}
        truth: The piles once marked the safe way to <town>, and the later ones have been turned by wreckers to lead to <lair.place>. Two mule trains have died there, and the wreckers gleaned what was dropped. Setting the stones right takes a day, within sight of <lair.who>. The turned stones have their weathered sides down.
        outcomes:
          - {when: The stones are set right, now: 'The line of cairns leads to <town> again, and the carriers have mortared them. They take the party''s goods free. <lair> are hungry, and have begun to come to the path themselves.', news: The carriers are getting through to <town.name> again.}
          - {when: The stones are thrown down, now: 'Scattered stones lie where the cairns stood. Nobody is led to <lair.place> now, but nobody finds <town> either, and the carriers have stopped trying.', news: No carrier can find the way to <town.name>., effects: {dear: <town>}}
      - tone: grim
        cast: {prize: valuable, local: resident}
        truth: The piles were laid by a lost traveller, and go in a great circle. At the last sits a skeleton with a stone in its hand, only a bowshot from the first. It has <prize>, and a letter to <local> of <local.home>, begging pardon for a quarrel. The last line says that the writer thinks the path is very close now.
        outcomes:
          - {when: The letter is delivered, now: 'A circle of small cairns ends at a grave. <local> has broken the ring, and laid a true line from it to <local.home>, and keeps a lamp and a bed there for the party.'}
          - {when: The body is robbed and left, now: 'The cairns lead in a great circle, past a skeleton with an undelivered letter. A second traveller has followed them since, and sits beside the first.'}
  - name: Giant puffballs
    tone: plain
    where: [wooded, open, wet]
    never: [tundra]
    seen: White puffballs as big as sheep cover an acre. Some have gone brown, and tremble when anyone walks near.
    twists:
      - tone: wry
        cast: {lair: lair}
        truth: A brown one bursts at a touch, and all within twenty feet must <save con> or be blind and coughing for a turn. Three could be carried in padded sacks, and rolled into <lair.place>. The white ones each feed four people for a day.
        says: There's mushrooms <here.way> you could sit on. Don't sit on the brown ones.
        fact: True. They burst in a blinding cloud.
        outcomes:
          - {when: The brown ones are carried off, now: 'Only white puffballs are left in the acre, each a day''s food for four. Small ones are springing up all along the way that the party went, and make it very easy to follow.'}
          - {when: The whole acre is set off, now: 'Everything for a bowshot is snuff-brown, including the birds. Puffballs are coming up as far away as <lair.place>, from which there is a constant sneezing.'}
      - tone: grim
        cast: {mark: landmark}
        truth: Each puffball grew from the head of a buried soldier, and whoever eats a slice relives that soldier's last hour. One in the middle was a paymaster, who had just hidden <coins 230> under a stone eight paces east of <mark>. Reaching him takes <check dex>, or a brown one bursts, for <damage 1d6>.
        secret: They grow in ranks, and some have kept the shape of the face.
        promises: {mark: "Under a stone eight paces east is a paymaster's <coins 230>."}
        outcomes:
          - {when: The paymaster is sliced, now: 'Puffballs stand in ranks, each grown from a soldier''s head, and one in the middle is cut open. The rest have turned to face <mark>. A slice of any gives that soldier''s last hour.'}
          - {when: The dead are dug up and given rites, now: 'A long grave lies in an acre of trampled rind. Among the heads were sixty name tokens, which hang on a stake. Families nearby would give much to see them.'}
  - name: Tar seep
    tone: plain
    where: [open, wet, dry, wooded]
    never: [tundra]
    seen: A black pool lies under a skin of dust. Horns, ribs and the corner of an iron-bound chest stand out of it.
    twists:
      - cast: {lair: lair man-eater}
        truth: The pool is tar. The chest is twenty feet from the edge and holds <coins 280>. Anyone who steps in must <save str> or sink a foot a round. In the cold before dawn the surface bears a plank. <lair> come at dusk to see what has stuck.
        says: There's a chest in the black pond <here.way>, and no way on earth to reach it.
        fact: The tar is firm just before dawn.
        outcomes:
          - {when: The chest is got out, now: 'Planks lead over the tar to a square hole, slowly closing. Whoever steps off must <save str> or sink. <lair> still come at dusk, and have learned to walk the planks.'}
          - {when: The scavengers are lured into the tar, now: '<lair> stand in the black pool at various depths, and the dust has settled on them. Their bodies bear a plank, for anyone who must cross.', effects: {clear: <lair>}}
      - tone: grim
        cast: {band: group skeleton}
        truth: The pool is tar. Those who sank in it are now <band>, and walk round and round on the bottom. They climb any rope thrown to the chest (<coins 150>). They burn fiercely, and try to embrace whoever lit them.
        secret: Slow ripples cross the pool in single file. They pass the chest only once in ten minutes.
        outcomes:
          - {when: The chest is fished out unnoticed, now: 'The tar pool has a dent where a chest was. The skeletons that walk its bottom have stopped their round, and wait beneath the place where the rope went up, with their arms raised.'}
          - {when: The pool is set alight, now: 'The tar pool burns day and night, under a smoke that can be steered by for twenty miles. The fumes cost <damage 1d4> downwind. Black bones work their way to the edge.'}
  - name: Rainbow's foot
    tone: plain
    never: [dry, glacier]
    seen: A rainbow comes down to the ground here and stays put when approached. The ground where it stands is dyed in stripes.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: A yard down is a crock with <coins 300>. The digger is striped in seven colours for a year, and can neither hide nor deny where the money came from. The owner, a small cobbler, drinks at <town.inn> in <town>, and lames the digger's feet with a word unless half is returned.
        says: The rainbow's stuck, <here.way>, by <here.landmark>. You could have the gold and nobody the wiser.
        fact: Half true. There is gold, but the digger is dyed for a year.
        outcomes:
          - {when: Half is returned to the cobbler, now: 'The rainbow has moved on, leaving a hole in some striped grass. The small cobbler at <town.inn> in <town> soles the party''s boots for nothing, and introduces the digger as his advertisement.'}
          - {when: The whole crock is kept, now: 'The rainbow has left its hole, and now comes down wherever the digger sleeps. The small cobbler of <town> walks behind it, telling everyone what is at the end.'}
      - tone: wondrous
        cast: {mark: landmark, lair: lair}
        truth: The rainbow bears weight, and its other end is at <mark>, half an hour's walk over the top. It fades when the sun goes in, a 1 in 6 chance each crossing, but slowly enough to slide. From the crown one sees the whole country, <lair.place> included, and can count whatever is out of doors there.
  - name: Hollow oak stair
    tone: plain
    where: [wooded]
    never: [tropical]
    seen: A dead tree twelve feet thick has a crack at its foot. Warm air and a green light come down the inside.
    twists:
      - tone: wondrous
        cast: {spell: spell, lair: lair}
        truth: Shelf fungus makes a stair to a chamber at the top, where a dead hermit sits among glowing moss with the spell <spell> cut on a stick. The shelves bear one unarmoured climber; others must <save dex> or fall for <damage 3d6>. Smoke or birds mark <lair.place> in the view.
        says: There's a light in the top of the big dead tree <here.way>, and has been since the hermit stopped coming for bread.
        fact: True. His spell is still up there.
        outcomes:
          - {when: The stick is fetched down, now: 'The shelves of fungus in the dead tree are cracked, but a rope would serve. The hermit''s bones keep a dry, moss-lit chamber, with a view of all that leaves <lair.place>.'}
          - {when: The hermit is brought down and buried, now: 'Green light has spread from the hollow tree to a grave at its foot. A handful of that moss shines for a month, and points its stalks towards home.'}
      - tone: grim
        cast: {town: settlement}
        truth: 'Generations of jackdaws have filled the trunk with sticks and stolen trinkets. The rotting heap gives off the warmth and the glow. Pulling out the plug of moss at the foot brings it all down: <save dex> or be buried for <damage 1d6>. Sifting finds <coins 110>, and the seal ring for which a maid was hanged at <town>.'
        outcomes:
          - {when: 'The ring is taken back, and the maid cleared', now: Sticks lie heaped round a hollow tree. The maid has been dug up from the crossroads at <town> and buried properly. Her mother blesses the party; the household that swore against her does not., news: The maid who was hanged at <town.name> never stole the ring.}
          - {when: The ring is kept or sold, now: 'The jackdaws are filling the hollow tree again. Word of the seal ring has reached <town>, where the hanged maid''s brother has been seized on suspicion of selling it.'}
  - name: Mirror pool
    tone: plain
    seen: A small pool lies perfectly still, even in wind. It reflects a night sky at noon, and a different shore.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon, local: resident}
        truth: "The pool shows any place whose earth is dropped in, for a minute, as it is now. A blackmailer who spies with it has left labelled bags: one is from the threshold of <dungeon>, and one from under the bed of <local> of <local.home>. Touching the water ends it for a month."
        says: The pool <here.way> shows the future. I saw my own kitchen, empty.
        fact: It shows the present, wherever the earth dropped in it came from.
        outcomes:
          - {when: The watcher's bags are taken away, now: 'The still pool shows any place whose earth is dropped in. The blackmailer who used it has searched the bank, and left one new bag, with a pinch of earth from the party''s last camp.'}
          - {when: The person spied on is told, now: '<local> of <local.home> has laid a stone floor, and owes the party a good turn. The still pool goes on showing any place whose earth is dropped in, and strange footprints circle it.'}
      - tone: wondrous
        cast: {prize: valuable}
        truth: The pool is a hole into the sky on the other side of the world. Things dropped in fall away for ever. On the far rim, an arm's length under, lies <prize>; reaching it takes <check dex>, and someone to hold the ankles.
        secret: Someone on the far side left it there, hoping to trade. Each night their hand comes up, feeling for a gift on this rim.
        outcomes:
          - {when: The thing on the far rim is taken, now: 'The pool is a hole into the sky on the other side of the world. Each night a hand comes up through it and pats the whole rim, slowly, searching.'}
          - {when: Something is left in exchange, now: 'The pool opens on the far side of the world, where someone now waits. A gift left on the rim is gone by morning, and in its place lies a fruit or tool that has no name here.'}
      - tone: grim
        truth: Whoever looks in leaves their reflection behind, and it climbs out at dusk and follows them, left-handed and silent, learning. It obeys one order, even to walk first into danger. If it survives three days it tries to kill the original, whom it matches in every way.
        secret: Wet footprints lead away from the pool in pairs, and some way on there is a grave, where an earlier double buried its original.
        outcomes:
          - {when: The double is destroyed, now: 'The still pool sends out a murderous double of whoever looks in, and there is another grave beside it. One of the party has no reflection now, in any water or glass.'}
          - {when: The pool is filled in, now: 'A heap of stones covers the pool. In wet weather puddles form between them, and in each is a small face, left behind, watching for someone to bend close.'}
  - name: Thorn wall
    tone: plain
    never: [glacier, tundra, salt-flat]
    seen: A thicket of thorn, each spine as long as a finger, covers ten acres. Scraps of cloth mark how far various people got.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Cutting to the middle takes three hours, and each costs the cutter <damage 1d4>, and the way closes behind. There is only a bush with one white rose, which has been opening for three hundred years, and will wake one enchanted sleeper or end one charm. A girl in <town> has slept since last spring. Once the rose is picked, the whole thicket dies.
        secret: The thorns draw back from anyone who is bleeding already and carries no blade.
        says: There's a princess asleep in the middle of the thorns <here.way>.
        fact: False. There is a rose that breaks enchantments.
        outcomes:
          - {when: The rose wakes the girl, now: 'Ten acres of dead thorn are falling to dust. The girl is awake in <town>, and white petals come from her mouth when anyone under a charm enters the room.', news: The sleeping girl of <town.name> has woken.}
          - {when: The rose is kept for another use, now: 'The thicket is dead, and the girl in <town> sleeps on. Her father lives here now, watering one green shoot. It will flower in three hundred years.'}
      - cast: {terror: great-lair man-eater}
        truth: A crawlway under the thorns leads to a clearing with a spring that nothing larger than a person can reach. The last tenant hid here from <terror> for a year, and left <coins 70>, a dry hut and a wall scratched with the hours when it passes, which are dawn and dusk.
        outcomes:
          - {when: The clearing is made a refuge, now: 'A marked crawlway leads through the thorns to a dry hut and a spring, where nothing larger than a person can follow. Herders leave food there against the coming of <terror>.'}
      - tone: wry
        cast: {lair: lair}
        truth: It grew from a comb, thrown down by someone fleeing <lair>. The comb lies at the near edge, an hour's cutting in, for <damage 1d4>. Picked up, it takes the whole thicket with it, and can be thrown once more. Whatever was stuck inside is let go too.
        secret: That is fifty years of wild beasts' bones, <coins 110>, and one very old, very angry goat.
        outcomes:
          - {when: The comb is picked up, now: 'Ten acres of bare earth lie combed into neat lines, and strewn with bones. A very old goat holds the ground against all comers, including <lair>, who can now get through.'}
  - name: Fossil giant
    tone: wondrous
    where: [high, dry]
    never: [salt-flat]
    seen: The stone bones of something ninety feet long stand out of a cliff. Inside its ribs is a smaller skeleton, with a shield.
    twists:
      - cast: {item: item}
        truth: The small skeleton is a hero who was swallowed, and killed the beast from within. One hand still holds <item>. The two of them have been stone since this cliff was the floor of a sea. Chipping it out takes a day on a rope, fifty feet up. When it comes free the stone jaws snap, once, and anyone who anchored the rope to a tooth falls for <damage 4d6>.
        says: There's a dragon asleep in the cliff <here.way>, with a baby inside her.
        fact: It is long dead, and the small one is the hero who killed it.
        outcomes:
          - {when: The hero's treasure is chipped free, now: 'The stone jaws in the cliff are shut. The small skeleton inside the ribs has lain down with its shield on its breast. Whoever sleeps beneath it has <term advantage> against fear next day.'}
      - cast: {lair: lair}
        truth: The great beast's teeth, sown in soil, come up overnight as stone soldiers who fight whatever they first see and crumble at noon. Five remain. Each takes <check str> to draw. They could be sown by night outside <lair.place>.
        outcomes:
          - {when: The teeth are sown at the lair, now: 'The stone skull in the cliff is toothless. Five heaps of gravel stand in line at <lair.place>, among the dead. Deep in one socket a new tooth has begun, and will take an age.', effects: {clear: <lair>}}
          - {when: The teeth are drawn and kept, now: 'Five sockets gape in the jaw of the stone beast. Its skull turns a little in the cliff each night, so as always to face whoever carries them.'}
      - cast: {mark: landmark}
        truth: The great beast is stone, but still dreams. A sleeper in the skull dreams of the land as it was, and wakes knowing of a cave of agates worth <coins 230>, under a slab twenty paces from <mark>. The sleeper must <save wis> or crave raw meat for a month.
        promises: {mark: 'Twenty paces off, a slab covers a cave of agates worth <coins 230>.'}
        outcomes:
          - {when: Someone sleeps in the skull, now: 'The stone beast in the cliff has taken a dream in exchange. Anyone who sleeps in its skull now sees the last sleeper''s life, secrets included.'}
  - name: Marsh lights
    tone: plain
    where: [wet]
    never: [islet]
    seen: Blue flames stand on the water in a double row, like an avenue. They lean away when approached.
    twists:
      - tone: wry
        truth: "They mark gas from a sunken barge of grain, whose strongbox holds <coins 200> under six feet of mud. Digging frees a great bubble: everyone must <save dex> or take <damage 2d6>, unless all the flames have first been put out."
        says: Where the blue lights burn, <here.way>, there's money under. Everyone knows that, and everyone's got no eyebrows.
        fact: True. The gas must be put out before digging.
        outcomes:
          - {when: The flames are put out and the box raised, now: 'The marsh is dark, and bubbles round a spoil heap. With nothing to burn it off, the gas lies knee deep, and is waiting for the next person with a lantern: <damage 2d6>.'}
          - {when: The bubble goes up, now: 'A perfectly round pond has replaced the blue flames. Toasted barley lies for a mile about, and every duck in the country is here, too fat to take off.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The drowned keep these flames. They light a firm path for any funeral, and go out under anyone else. Carrying a corpse, or a convincing one, a party can reach <mark> in an hour. The drowned stand bareheaded along the way. If the corpse stirs or speaks, the lights go out, a mile from firm ground.
        outcomes:
          - {when: A true funeral is carried through, now: 'The avenue of blue flames now stands upright for the party, corpse or none, and leads to <mark> in an hour. The one whom they carried stands among the drowned, and bows.'}
          - {when: A false corpse is found out, now: 'The blue flames go out whenever the party comes near. They still light other people''s funerals to <mark>. The drowned have set out an empty bier, of the pretender''s length.'}
  - name: Wind harp
    tone: plain
    where: [high, open]
    seen: Wind blows through a row of holes in a long rock, and sounds a steady chord. One hole has been stopped with a fleece.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater, who: person}
        truth: With the fleece out, the full chord sends any hearer to sleep unless they <save wis>. Birds settle, and even the clouds slow. Carried on the wind, it used to keep <terror> asleep from noon to dusk, and would again. A shepherd, <who>, stopped the hole after being lulled to sleep while a child wandered off and died.
        says: The singing rock <here.way> has gone out of tune, and it's that noise that maddens the monster.
        fact: Half true. The right chord used to keep it asleep. A shepherd has stopped one hole.
        outcomes:
          - {when: The fleece is pulled out, now: 'The long rock sounds its whole chord, and hearers must <save wis> or sleep. <terror> lies asleep from noon to dusk. <who> herds with waxed ears, and keeps the children on a cord.'}
          - {when: The shepherd is left in peace, now: 'The singing rock is one note short, and <terror> hunts by day. <who> sits by the fleece, and will draw it for one afternoon, at the party''s word, once every child is indoors.'}
      - tone: grim
        cast: {local: person, home: settlement}
        truth: Stopping different holes calls different weather, within the hour, for six miles round. Scratched signs mark fog, rain and calm. The fleece has kept rain from <home> since sowing, and their crop will be past saving <due>. <local> put it there, having a barn of corn to sell.
        secret: The unmarked hole at the end brings hail like fists, for <damage 1d6> a turn. Dead birds lie below it.
        deadline: {days: 15, now: 'The fleece is gone from the singing rock, and rain falls on dead fields. <local> has bought half of <home> for corn. Stopping the marked holes still calls fog, rain or calm.', news: 'The crop has failed at <home.name>, and land is going for a sack of corn.', effects: {dear: <home>}}
        outcomes:
          - {when: The rain is quietly let back, now: 'The rock sounds its full chord, and the fields of <home> are green. <local> is left with a barn of unsold corn, and is asking who has been up here. Stopped holes still call the weather.', news: It has rained at <home.name> at last.}
          - {when: The corn dealer is exposed, now: '<local> was tied below the singing rock while the people of <home> stopped the last hole, and the hail came. They guard the place now, and will call fog or calm for the party.', news: 'They have broken open a barn at <home.name>, and its owner is dead.', effects: {kill: <local>}}
  - name: Miser's tree
    tone: plain
    where: [wooded, open]
    never: [tundra]
    seen: Thousands of coins have been hammered edgeways into a fallen trunk, until it is scaled like a fish.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Each coin holds an illness, knocked into the wood by the sufferer. An hour's prising yields <coins 40>, for up to six hours, and each hour the worker must <save con> or catch a cough that costs 1 <term hp> for a month. Boiling the coins in vinegar makes them safe to spend; otherwise they spread every one of those illnesses through <town>.
        says: There's a log <here.way>, by <here.landmark>, stuck full of money that belongs to nobody.
        fact: Half true. Each coin carries somebody's illness.
        outcomes:
          - {when: The coins are spent unboiled, now: 'The fallen trunk is full of empty slots. Every cough and fever of a hundred years is loose in <town>, and the sick crawl out here with hammers, to knock the same coins back in.', news: 'Every house in <town.name> has sickness.', effects: {dear: <town>}}
          - {when: The coins are boiled, now: 'The trunk is stripped, but for a few new pennies. Nothing grows where the vinegar was poured out, and a spoonful of that earth gives any of a hundred diseases.'}
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: Each coin was left by someone bound for <dungeon>, to be drawn on the way home. A coin turns black when its owner dies, and most are black. Whoever leaves one always knows the way back here. An hour's prising yields <coins 40>, for up to four hours, and for each hour the dead owners keep the thief awake for a night.
        secret: One coin is old and still bright. Its owner found a way not to die. Whoever carries it survives one deadly disease, and then it blackens.
        outcomes:
          - {when: The coins are prised out, now: 'The trunk is bare. Those who died in <dungeon> have lost their way home, and stand about here at dusk. Each will tell what killed them, in return for a coin hammered in.'}
          - {when: The party leave coins of their own, now: 'New coins shine among the black in the fallen trunk, one for each of the party. They always know the way back here, even from the depths of <dungeon>. Strangers come to see which have darkened.'}
  - name: Landslip
    tone: plain
    where: [high]
    seen: Half a hillside has slid away, leaving a raw cliff. The cut end of a brick passage shows in it, thirty feet up.
    twists:
      - cast: {age: age, prize: valuable}
        truth: Ten feet of a tomb of <age> remain, with a coffin sticking out over the drop. It holds <prize> and <coins 90>. The weight of a second person tips it out, with both, for <damage 3d6>. Rain will bring it down anyway, <due>.
        says: The hill came down <here.way> and opened a tomb. There's miles of it, they say.
        fact: Only ten feet are left, with one rich coffin, barely balanced.
        deadline: {days: 8, now: Rain has brought down the last of a tomb of <age>. Bricks and coffin boards stick out of a fan of mud. Finding <prize> in it takes three days with spades.}
        outcomes:
          - {when: The coffin is emptied in place, now: 'Ten feet of brick tomb open in a raw cliff, thirty feet up. With a rope drawn in after, it is a dry camp for four that no beast can reach.'}
          - {when: The coffin goes over, now: 'The bones of a noble of <age> are scattered down the scree. The fall has shaken the cliff, and the corner of a second brick vault shows, sixty feet up.'}
      - tone: grim
        cast: {who: person, town: settlement}
        truth: The passage is the cellar of a house that now lies under the slip. <who> has been in it for three days with a broken hip, and has heard the family stop knocking, all but one. Reaching that one, a daughter, is six hours' digging, with a 1 in 6 chance each hour of a fall, for <damage 2d6>. The knocking will stop <due>. The nearest other spades are in <town>.
        deadline: {days: 2, now: 'A cellar gapes in the raw cliff, and nothing knocks under the slip. <who> lies dead at the far wall, having dug a yard into it with a spoon.', effects: {kill: <who>}}
        outcomes:
          - {when: The last of the family is dug out, now: 'A propped tunnel goes into the landslip. <who> is in <town> on crutches, with a daughter who will not sleep under a roof. Whatever they have is the party''s.', news: A girl has been dug alive from under a fallen hill.}
          - {when: Only the one in the cellar is saved, now: 'A row of stakes marks the house under the landslip. <who> has been carried to <town>, and raps on the bed frame all night, and listens.'}
      - tone: wry
        cast: {band: group kobold, town: settlement}
        truth: It is a mine gallery, and <band> stand in the opening, blinking. They undercut the hill by mistake, and will be blamed. They pay <coins 100> in ore for a witness to tell <town.ruler> of <town> that it was an earthquake.
        outcomes:
          - {when: The party swears to an earthquake, now: 'The kobolds have put a door on the end of their gallery, and will dig anything for the party. <town.ruler> of <town> has brought in an earthquake tax.', news: It was an earthquake that brought the hill down. Nobody felt it.}
          - {when: The truth is told, now: 'The kobolds are putting the hillside back, by order of <town.ruler>, one basket at a time. They have the party''s names, and have begun a small new gallery towards <town.inn>.'}
  - name: Truce spring
    tone: wondrous
    never: [glacier, islet, salt-flat, wet]
    seen: A spring fills a rock basin. The mud round it holds the tracks of everything in the district, and no blood at all.
    twists:
      - cast: {terror: great-lair}
        truth: Whatever drinks here is unable to do harm for the next four hours. <terror> comes at dawn, and lies down among the hares, and may be touched. A skin of the water keeps its virtue for a day, if an enemy can be got to drink it.
        says: I've stood at the water <here.way> with a wolf on one side and a lamb on the other. Leave before they get thirsty.
        fact: True. The water makes drinkers harmless for four hours.
        outcomes:
          - {when: The truce is kept, now: 'Beasts drink together at the rock basin, and can do no harm for four hours after. <terror> has learned the party''s scent there, and elsewhere will let them speak before it strikes.'}
          - {when: The water is used to make a kill, now: 'There is blood in the mud at the rock basin, and the water is only water. Nothing comes to drink. The hares watch the party from a distance, wherever they camp.'}
      - cast: {lair: lair}
        truth: Whoever drinks the water from a footprint here takes the shape of whatever made it, until the next dawn. There are hare, fox and crow, and a clear print from one of <lair>. The drinker must <save int> or stay so for a month. Three heaps of clothes lie here, with <coins 65>, left by drinkers who are still beasts.
        secret: It works on beasts too. A fox has drunk from a human print, and walked away on two feet.
        outcomes:
          - {when: The owners of the clothes are found and restored, now: 'Drinking from a footprint at this spring lends its maker''s shape until dawn. Three people who were a hare, a fox and a crow live beside it, and know every run and roost near <lair.place>.'}
          - {when: One of the party leaves a footprint, now: 'Drinking from a footprint at this spring lends its maker''s shape until dawn. One of the party''s has been lapped dry, and something with that face has been seen near <lair.place>, learning to walk.'}
