situations:
  - name: Geyser
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A cone of white crust stands in a ring of steaming puddles. Coins and small bones are scattered round it, all very clean.
    twists:
      - truth: It blows every twelve minutes, for <damage 3d6> within twenty feet. A casket is wedged ten feet down its throat, with <coins 250>, and takes 2d6 minutes to free. Lye or ashes thrown in set it off at once, and buy a clear half hour.
        says: The hot spout <here.way> mints money, down in the fires.
        fact: The coins come from a casket wedged in its throat.
      - tone: wry
        cast: {mark: landmark, local: resident}
        truth: It throws up whatever is dropped into a certain sinkhole beside <mark>, a day later and boiled. <local> of <local.home> hid a stolen cash box there, and has told nobody of the loss. It lies here burst, with <coins 120> and the thief's own knife.
        promises: {mark: "Beside it is a sinkhole, which swallows whatever is dropped in."}
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: A giantess lies below, with the whole plain on her breast, and the spout is her breath. Between blasts she begs for news of her son, who went to <dungeon>. Any word of him, true or kind, earns a stone that stays hot for a year. Mockery brings the next blast early, for <damage 2d6>.
        secret: She knows that he is dead. She only wants to hear someone else say his name, which is Orm.
        promises: {dungeon: "The skeleton of a young giant is wedged here, on its hands and knees."}
  - name: Hanging boulder
    tone: plain
    where: [high]
    needs: [settled]
    never: [islet]
    seen: A boulder as big as a barn is balanced on a point, above a steep slope. It rocks when a bird lands on it.
    twists:
      - cast: {lair: lair raider, town: settlement, who: person}
        truth: Three people with poles could send it down. It would block, for good, the track by which <lair> come to raid <town>. It would also bury the hut of <who>, and the three small graves that <who.he> will not leave.
        says: Ten oxen couldn't shift the big stone <here.way>, by <here.landmark>.
        fact: False. Three people could, and it would close a raiders' track.
      - tone: grim
        truth: Offerings have been pushed under it for centuries, and <coins 210> can be seen when it tips. Each grab takes a fifth, and <check dex>; a failure costs <damage 2d6> and pins the arm. The coins are what it is balanced on.
        secret: It rocks further after each handful. There are finger bones among the coins. At the fifth handful it falls, and the taker must <save dex> or take <damage 6d6>.
  - name: Fog hollow
    tone: plain
    never: [dry, glacier]
    seen: A bank of fog sits in one place, with edges as sheer as a wall. A rope, tied to a stake, leads into it.
    twists:
      - tone: wondrous
        cast: {who: person, local: person, home: settlement}
        truth: Inside, an hour passes for each year outside. At the rope's end is <who>, who went in after a sheep two years ago and is just about to give up. <local> of <home> has inherited the farm, and comes <due> to cut the rope. Deeper in, others are still walking, in the dress of every age, and none thinks it more than a few weeks.
        says: That fog <here.way> has been there since my grandad's day. Folk go in and don't come out.
        fact: True. Time runs slowly in it.
        deadline: {days: 3, now: 'A cut rope lies at the edge of the fog, in which an hour passes for each year outside. <who> is groping about just inside, and <local> has sold the sheep.'}
        outcomes:
          - {when: The rope is hauled in, now: '<who> is out, with the sheep, and shares a roof coldly with <local>. They lend the rope to anyone who needs to be missing for a year.'}
      - tone: grim
        cast: {prize: valuable, lair: lair}
        truth: The fog can be cut with a spade and carried in a sack. A sackful fills thirty feet for ten minutes. Digging out more than six uncovers <prize> and the thing that it was put here to hide, a face in the ground whose screams fetch <lair> by nightfall.
        secret: The rope is knotted at six places, and beyond the last knot it is chewed.
      - tone: wry
        cast: {mark: landmark}
        truth: Whoever walks through comes out of a morning mist beside <mark>, and must <save wis> or leave behind one thing carried. The middle is heaped with such things. A person on the rope can grope for them, and finds <coins 2d6*10> and sixty left gloves.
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
      - tone: grim
        cast: {town: settlement}
        truth: The fire is creeping along the seam towards <town>, where the floors are already warm, and will reach it in a year. A trench across the seam, a week's work, would stop it, with a blast of flame for <damage 2d6> to the diggers unless they run at once. Two families there have already died in their sleep, in the lowest houses, and a neighbour is to be burned for it.
        secret: The fire has smelted a vein on its way. Once cool, the widest crack is lined with silver worth <coins 260>.
  - name: Echo cliff
    tone: plain
    where: [high]
    seen: A curved cliff returns every word three times. The third time is in someone else's voice.
    twists:
      - tone: grim
        cast: {mark: landmark, local: resident}
        truth: It repeats talk from a year ago. One hears two thieves agree to bury <coins 220> fifteen paces north of <mark>, then a blow, then one thief whistling. <local> of <local.home> whistles that tune.
        says: The cliff <here.way> is haunted. I heard a murder done there, and not a soul in sight.
        fact: Half true. It repeats what was said a year ago.
      - tone: wondrous
        truth: "The third voice is the cliff's own, and it has heard everything that will ever be said here. Sometimes it answers a minute before the shout. A flake of the cliff keeps the gift for a week, screaming a round before its bearer is surprised. Chipping one off brings down rocks: <save dex> or <damage 1d6>."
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
      - tone: grim
        cast: {who: person, dungeon: dungeon}
        truth: The smoke is from <who>, the last of a party that climbed down for the fruit, which makes the eater too heavy to climb. A week's fasting cures it, or a windlass. The others lie where they sank, up to the ribs in the turf, and <who.first> is in to the knees and still eating. <who.he> has their purse, <coins 150>, and their map to <dungeon>.
        secret: The windfalls have sunk deep into the ground, and the branches are propped with stones.
  - name: Crystal cleft
    tone: plain
    where: [high]
    seen: A crack in the rock, just wide enough to enter sideways, is lined with violet crystals as long as knives. All point inward.
    twists:
      - tone: grim
        cast: {lair: lair}
        truth: Going in is easy; coming out costs <damage 2d6>, or half in metal armour. At the back is one perfect stone worth <coins 320>, and a skeleton in ribbons of clothing, who tried four times. Breaking the points first takes a day, and that night the ringing fetches <lair>.
        says: There's a fortune at the back of the crack <here.way>. It's built like an eel trap.
        fact: True. Getting out is the trouble.
      - tone: wondrous
        cast: {town: settlement}
        truth: The crystals store daylight. One broken off shines like a lantern for 1d6 days, with no flame to blow out, and there are twenty. They are also the sun and stars of a pale people living behind the crack, who have named each one, and will come to <town> to get them back.
        secret: Tiny ladders lean against the lowest crystals. A gift of candles buys five.
      - tone: grim
        cast: {lair: lair}
        truth: The crystals grow an inch an hour towards any warmth, which is how the cleft feeds. Each hour's mining yields <coins 70>; after the third, leaving takes <check dex> or <damage 2d6>. One planted by night at <lair.place> would wall up the way in by morning.
        secret: A burnt-out lantern near the mouth is wholly cased in them. A fire would draw them off.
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
      - tone: grim
        cast: {lair: lair}
        truth: It hunts. It creeps over sleepers, who must <save con> or drown without waking, and the duck is a lure. Past meals have left <coins 170> on the bottom. It recoils from quicklime, and could be driven towards <lair.place>.
        secret: The duck has no legs, and never blinks. It is the one part that can be wounded.
  - name: Magnetic tor
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A black crag is stuck all over with nails, horseshoes and arrowheads. Twelve feet up hangs a complete suit of armour.
    twists:
      - tone: wry
        cast: {who: person}
        truth: Anyone in iron within thirty feet must <save str> or join it. The armour is occupied by <who>, stuck for three days, who cannot reach the buckles and claims to be admiring the view. A chip of the rock, on a thread, always points back here.
        says: There's an invisible giant <here.way> who hates horses. Had the shoes off mine, with the horse.
        fact: It is a great lodestone.
      - tone: wondrous
        cast: {item: item, town: settlement}
        truth: It is a piece of the star that all needles point to, and it lets go for one minute at noon. Everything falls, for <damage 2d6> to those beneath. Among the scrap is <item>. An enemy in armour could be lured here and left hanging; the people of <town> once caught a robber knight that way.
        secret: The ground at the foot is deeply dented, although nothing is lying there.
  - name: Poppy meadow
    tone: plain
    where: [open, high]
    never: [tundra, mountains, badlands]
    seen: A field of grey poppies stretches for half a mile. Hares, birds and a few people lie among them, breathing slowly.
    twists:
      - cast: {faction: faction, lair: lair}
        truth: Each turn inside, one must <save con> or sleep until dragged out. The furthest sleeper, three turns in, is a courier of <faction> with <coins 140> and orders two years stale. A sack of the heads, burnt upwind, would put <lair> to sleep.
        says: Hold your breath past the grey flowers <here.way>. My cousin's been there since haymaking.
        fact: True. The scent brings sleep.
      - tone: wondrous
        cast: {local: resident}
        truth: The sleepers share one dream, of a white city that they have been building for centuries. Anyone who lies down may walk in it. A nephew of <local> of <local.home> is raising its great dome, and begs not to be woken before it is closed. He will starve <due>.
        secret: A dreamer can bring one small thing back, clenched in a fist. The key of the city is worth <coins 200>, and opens any door once.
        deadline: {days: 30, now: 'The nephew of <local> lies dead among the sleepers. Whoever lies down dreams of their white city, where rain falls through a gap in the great dome.'}
        outcomes:
          - {when: The nephew is woken, now: 'One hollow among the sleepers is empty. The nephew of <local> sits beside it, drawing domes in the dirt. He can spot the weak stone in any vault.'}
          - {when: He is fed until the dome is closed, now: 'The sleepers are all smiling. Whoever lies down among them is led under the finished dome of their white city, and may put one question to its builders.'}
      - tone: grim
        cast: {town: settlement}
        truth: The roots are feeding on them. The oldest are skeletons, still breathing, with <coins 3d6*10> among them. A wet cloth over the face gives ten safe minutes. The seed is blowing towards the pastures of <town>, and fire would end it, along with four living sleepers.
  - name: Ice window
    tone: plain
    climates: [temperate, cold]
    where: [mountains, glacier, tundra]
    never: [islet]
    seen: A wall of clear old ice fills the back of a cave. Deep inside it stands a laden sledge, with its driver and dogs.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: Reaching it takes two days with picks, or six hours with fire, which drops the roof on a 2 in 6 for <damage 3d6>. The load is furs and <coins 300> in amber, bound for <age>. The dogs wake, shake off a thousand years, and will pull for whoever feeds them. They still know a road across the ice.
        says: You can see a man in the ice <here.way>, with all his goods, as plain as through a window.
        fact: True. His sledge is worth digging for.
      - tone: grim
        cast: {town: settlement}
        truth: The driver is looking over his shoulder. Ten feet behind him, dim in the ice, is what he was fleeing, and any tunnel to the sledge (<coins 350>) thaws it a week later. It is a killing frost on legs, and walks to <town>, where ten die each night until it is ringed with fires.
        secret: Packing the tunnel with snow afterwards keeps it in. The driver's whip points at it.
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: The driver is awake, and his eyes follow the party. He stole <item> from the winter, which shut him in. Two days' digging frees him, and he holds it out with both hands. Whoever keeps it finds all water freezing round their ankles, until it is left at <mark>.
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
      - cast: {lair: lair, town: settlement}
        truth: A jam of timber at the top holds back a great pool, and one trunk is the key. Cutting it sends the lot down the gully and across the country, to flood out <lair>. Left alone, it bursts <due> on the other side, and ruins the fields of <town>.
        deadline: {days: 30, now: 'The pool above the gully has burst out on its far side. The fields of <town> lie under gravel and tree trunks, and its people come up to cut what timber is left.', news: A flood has buried the fields of <town>., effects: {dear: <town>}}
        outcomes:
          - {when: The key trunk is cut, now: 'The gully is scoured to the rock, and a trail of smashed timber leads to <lair.place>, where silt fills every hole.', effects: {clear: <lair>}}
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
      - tone: grim
        cast: {town: settlement, lair: lair}
        truth: They once marked the safe way to <town>, and the later ones have been turned to lead to <lair.place>. The carriers have lost two trains that way, and setting the stones right takes a day, under the eyes of those who turned them. The turned stones have their weathered sides down.
      - tone: grim
        cast: {prize: valuable, local: resident}
        truth: They were laid by someone lost, and go in a great circle. At the last sits a skeleton with a stone in its hand, in sight of the first. It has <prize>, and a letter to <local> of <local.home>, begging pardon for a quarrel. The last line says that the writer thinks the path is very close now.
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
      - tone: grim
        cast: {mark: landmark}
        truth: Each grew from a buried head, and a slice gives that soldier's last hour. One in the middle was a paymaster, who had just hidden <coins 230> under a stone eight paces east of <mark>. Reaching him takes <check dex>, or a brown one bursts, for <damage 1d6>.
        secret: They grow in ranks, and some have kept the shape of the face.
        promises: {mark: "Under a stone eight paces east is a paymaster's <coins 230>."}
  - name: Tar seep
    tone: plain
    where: [open, wet, dry, wooded]
    never: [tundra]
    seen: A black pool lies under a skin of dust. Horns, ribs and the corner of an iron-bound chest stand out of it.
    twists:
      - cast: {lair: lair man-eater}
        truth: The chest is twenty feet from the edge and holds <coins 280>. Anyone who steps in must <save str> or sink a foot a round. In the cold before dawn the surface bears a plank. <lair> come at dusk to see what has stuck.
        says: There's a chest in the black pond <here.way>, and no way on earth to reach it.
        fact: The tar is firm just before dawn.
      - tone: grim
        cast: {band: group skeleton}
        truth: Those who sank are <band>, tarred and tireless, who have been walking along the bottom for years. They climb any rope thrown to the chest (<coins 150>). They burn fiercely, and try to embrace whoever lit them.
        secret: Slow ripples cross the pool in single file. They pass the chest only once in ten minutes.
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
      - tone: wondrous
        cast: {mark: landmark, lair: lair}
        truth: It bears weight, and its other end is at <mark>, half an hour's walk over the top. It fades when the sun goes in, a 1 in 6 chance each crossing, but slowly enough to slide. From the crown one sees the whole country, <lair.place> included, and the tops of the clouds, with tracks on them.
  - name: Hollow oak stair
    tone: plain
    where: [wooded]
    never: [tropical]
    seen: A dead tree twelve feet thick has a crack at its foot. Warm air and a green light come down the inside.
    twists:
      - tone: wondrous
        cast: {spell: spell, lair: lair}
        truth: Shelf fungus makes a stair to a chamber at the top, where a dead hermit sits among glowing moss with <spell> cut on a stick. The shelves bear one unarmoured climber; others must <save dex> or fall for <damage 3d6>. Smoke or birds mark <lair.place> in the view.
        says: There's a light in the top of the big dead tree <here.way>, and has been since the hermit stopped coming for bread.
        fact: True. His spell is still up there.
      - tone: wry
        cast: {town: settlement}
        truth: "Generations of jackdaws have filled it with sticks and everything else they could lift. Pulling out the plug of moss at the foot releases four tons: <save dex> or be buried for <damage 1d6>. Sifting finds <coins 110>, and the seal ring for which a maid was hanged at <town>."
  - name: Mirror pool
    tone: plain
    seen: A small pool lies perfectly still, even in wind. It reflects a night sky at noon, and a different shore.
    twists:
      - tone: wondrous
        cast: {dungeon: dungeon, local: resident}
        truth: "It shows any place whose earth is dropped in, for a minute, as it is now. Someone has left labelled bags: one is from the threshold of <dungeon>, and one from under the bed of <local> of <local.home>. Touching the water ends it for a month."
        says: The pool <here.way> shows the future. I saw my own kitchen, empty.
        fact: It shows the present, wherever the earth dropped in it came from.
      - tone: wondrous
        cast: {prize: valuable}
        truth: It is a hole into the sky on the other side of the world. Things dropped in fall away for ever. On the far rim, an arm's length under, lies <prize>; reaching it takes <check dex>, and someone to hold the ankles.
        secret: A hand sometimes comes up from the other side, feeling for whatever has been left on this rim.
      - tone: grim
        truth: Whoever looks in leaves their reflection behind, and it climbs out at dusk and follows them, left-handed and silent, learning. It will walk first into any danger, once. If it survives three days it tries to kill the original, whom it matches in every way.
        secret: Wet footprints lead away from the pool in pairs, and some way on there is a grave.
  - name: Thorn wall
    tone: plain
    never: [glacier, tundra, salt-flat]
    seen: A thicket of thorn, each spine as long as a finger, covers ten acres. Scraps of cloth mark how far various people got.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Cutting to the middle takes three hours, at <damage 1d4> each to the cutter, and the way closes behind. There is only a bush with one white rose, which has been opening for three hundred years, and wakes any sleeper or ends any charm. A girl in <town> has slept since last spring. Once it is picked, the whole thicket dies.
        secret: The thorns draw back from anyone who is bleeding already and carries no blade.
        says: There's a princess asleep in the middle of the thorns <here.way>.
        fact: False. There is a rose that breaks enchantments.
      - cast: {terror: great-lair man-eater}
        truth: A hare's run, at a crawl, leads to a clearing with a spring that nothing larger than a person can reach. The last tenant hid here from <terror> for a year, and left <coins 70>, a dry hut and a wall scratched with the hours when it passes, which are dawn and dusk.
      - tone: wry
        cast: {lair: lair}
        truth: It grew from a comb, thrown down by someone fleeing <lair>. The comb lies at the near edge, an hour's cutting in, for <damage 1d4>. Picked up, it takes the whole thicket with it, and can be thrown once more. Whatever was stuck inside is let go too.
        secret: That is fifty years of wild beasts' bones, <coins 110>, and one very old, very angry goat.
  - name: Fossil giant
    tone: wondrous
    where: [high, dry]
    never: [salt-flat]
    seen: The stone bones of something ninety feet long stand out of a cliff. Inside its ribs is a smaller skeleton, with a shield.
    twists:
      - cast: {item: item}
        truth: The swallowed hero still holds <item>, driven up into the spine. The two of them have been stone since this cliff was the floor of a sea. Chipping it out takes a day on a rope, fifty feet up. When it comes free the stone jaws snap, once, and anyone who anchored the rope to a tooth falls for <damage 4d6>.
        says: There's a dragon asleep in the cliff <here.way>, with a baby inside her.
        fact: It is long dead, and the small one is the hero who killed it.
      - cast: {lair: lair}
        truth: Its teeth, sown in soil, come up overnight as stone soldiers who fight whatever they first see and crumble at noon. Five remain. Each takes <check str> to draw. They could be sown by night outside <lair.place>.
      - cast: {mark: landmark}
        truth: It is still thinking, slowly. A sleeper in the skull dreams of the land as it was, and wakes knowing of a cave of agates worth <coins 230>, under a slab twenty paces from <mark>. The sleeper must <save wis> or crave raw meat for a month.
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
      - tone: wondrous
        cast: {mark: landmark}
        truth: They light a firm path for any funeral, and go out under anyone else. Carrying a corpse, or a convincing one, a party can reach <mark> in an hour. The drowned stand bareheaded along the way. If the corpse stirs or speaks, the lights go out, a mile from firm ground.
  - name: Wind harp
    tone: plain
    where: [high, open]
    seen: Wind blows through a row of holes in a long rock, and sounds a steady chord. One hole has been stopped with a fleece.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater, who: person}
        truth: With the fleece out, the full chord sends any hearer to sleep unless they <save wis>. Birds settle, and even the clouds slow. Carried on the wind, it used to keep <terror> asleep from noon to dusk, and would again. A shepherd, <who>, stopped it, after sleeping while a child wandered off.
        says: The singing rock <here.way> has gone out of tune, and it's that noise that maddens the monster.
        fact: Half true. The right chord used to keep it asleep. A shepherd has stopped one hole.
      - tone: grim
        cast: {local: person, home: settlement}
        truth: Stopping different holes calls different weather, within the hour, for six miles round. Scratched signs mark fog, rain and calm. The fleece has kept rain from <home> since sowing, and they have begun to eat the seed. It belongs to <local>, who has corn to sell.
        secret: The unmarked hole at the end brings hail like fists, for <damage 1d6> a turn. Dead birds lie below it.
  - name: Miser's tree
    tone: plain
    where: [wooded, open]
    never: [tundra]
    seen: Thousands of coins have been hammered edgeways into a fallen trunk, until it is scaled like a fish.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Each was an illness, knocked in by the sufferer. An hour's prising yields <coins 40>, for up to six hours, and each hour the worker must <save con> or catch a cough that costs 1 <term hp> for a month. Boiling the coins in vinegar makes them safe to spend; otherwise <town> will have it all back.
        says: There's a log <here.way>, by <here.landmark>, stuck full of money that belongs to nobody.
        fact: Half true. Each coin carries somebody's illness.
      - tone: wondrous
        cast: {dungeon: dungeon}
        truth: Each coin was left by someone bound for <dungeon>, to be drawn on the way home. A coin turns black when its owner dies, and most are black. Whoever leaves one always knows the way back here. An hour's prising yields <coins 40>, for up to four hours, and brings the owners to stand round the thief's bed for as many nights.
        secret: One coin is old and still bright. Its owner has been alive somewhere for two hundred years, and it is a charm against one death by disease.
  - name: Landslip
    tone: plain
    where: [high]
    seen: Half a hillside has slid away, leaving a raw cliff. The cut end of a brick passage shows in it, thirty feet up.
    twists:
      - cast: {age: age, prize: valuable}
        truth: Ten feet of a tomb of <age> remain, with a coffin sticking out over the drop. It holds <prize> and <coins 90>. The weight of a second person tips it out, with both, for <damage 3d6>. The next rain will take it anyway.
        says: The hill came down <here.way> and opened a tomb. There's miles of it, they say.
        fact: Only ten feet are left, with one rich coffin, barely balanced.
      - tone: grim
        cast: {who: person, town: settlement}
        truth: It is the cellar of a house that now lies under the slip. <who> has been in it for nine days with a broken hip, and has heard the family stop knocking, all but one. Reaching that one is six hours' digging, with a 1 in 6 chance each hour of a fall, for <damage 2d6>. The nearest other spades are in <town>.
      - tone: wry
        cast: {band: group kobold, town: settlement}
        truth: It is a mine gallery, and <band> stand in the opening, blinking. They undercut the hill by mistake, and will be blamed. They pay <coins 100> in ore for a witness to tell <town.ruler> of <town> that it was an earthquake.
  - name: Truce spring
    tone: wondrous
    never: [glacier, islet, salt-flat, wet]
    seen: A spring fills a rock basin. The mud round it holds the tracks of everything in the district, and no blood at all.
    twists:
      - cast: {terror: great-lair}
        truth: Nothing that drinks here can do harm for four hours. <terror> comes at dawn, and lies down among the hares, and may be touched. A skin of the water keeps its virtue for a day, if an enemy can be got to drink it.
        says: I've stood at the water <here.way> with a wolf on one side and a lamb on the other. Leave before they get thirsty.
        fact: True. The water makes drinkers harmless for four hours.
      - cast: {lair: lair}
        truth: Drinking from a footprint gives the shape of whatever made it, until the next dawn. There are hare, fox and crow, and a clear print from one of <lair>. The drinker must <save int> or stay so for a month. Three heaps of clothes lie here, with <coins 65>.
        secret: One set of human prints leads away from a heap of fur.
