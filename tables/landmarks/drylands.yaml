landmarks:
  - name: the Mirror of Heaven
    tone: wondrous
    where: [salt-flat]
    text: An inch of brine lies over the flat, and doubles the sky exactly. By night a walker goes among stars, above and below, with no horizon at all.
    do: Cross at midnight without looking down, with <check wis>, and arrive a day's march further on than the distance allows.
  - name: the Sailing Stones
    tone: wry
    where: [salt-flat]
    never: [islet]
    text: Boulders sit at the ends of long, curving tracks in the crust. Caravan guards paint numbers on them and lay very slow bets.
    do: The stones slide a few yards a year. The guards' stakes, <coins 30>, are buried under number four. They think that pushing a stone is worse than murder.
  - name: the White Inn
    tone: plain
    where: [salt-flat]
    text: Walls, beds and table are all cut from blocks of salt in an empty rest house. It is cool at noon, but hooks for waterskins hang from the roof.
    do: The salt floor draws water through leather. A skin left on it is empty by morning.
  - name: the Pickled Caravan
    tone: grim
    where: [salt-flat]
    never: [islet]
    text: Thirty camels and their drivers stand crusted white where the brine took them. They mark the edge of the soft ground better than any post.
    do: Their loads are whole, and worth <coins 100>. Each trip out takes <check dex>, or the crust gives way to the waist.
  - name: the Cactus Island
    tone: wry
    where: [salt-flat]
    never: [islet]
    text: A hump of old coral rises from the white, bristling with tall cacti. It looks ten minutes away for most of a day.
  - name: the Flamingo Pots
    tone: plain
    where: [salt-flat]
    text: Thousands of mud nests, each with one white egg, surround a crimson pool.
    do: The eggs are good food. The mud round the nests is caustic, and deals <damage 1> to anyone who wades it without greased boots.
  - name: the White Gibbet
    tone: grim
    where: [salt-flat]
    cast: {deep: dungeon}
    text: A gibbet stands in a brine spring, and its tenant has grown into a block of crystal. He flashes at sunrise, and is seen for ten miles.
    do: Chipped free, he has a map tattooed on his back, showing a way into <deep>.
  - name: the Broken Crust
    tone: plain
    where: [salt-flat]
    text: The crust has heaved into jagged plates, knee high, that ping in the heat. One lane has been hammered flat through them.
  - name: the Slab Quarry
    tone: plain
    where: [salt-flat]
    never: [islet]
    text: Tablets of salt, cut to a camel's load, stand in rows like a graveyard. Broken ones are free, and their pits make windless beds.
  - name: the Sweet Eye
    tone: plain
    where: [salt-flat]
    text: A spring of fresh water rises through the salt in a cone of its own making. The ring of rushes round it shows for six miles.
  - name: the Sown City
    id: the-sown-city
    tone: grim
    where: [salt-flat]
    never: [islet]
    cast: {old: age}
    text: Low white ridges mark the streets of a town of <old>, sown with salt by its enemies. Only the doorsteps stand clear of the crust. On each one, every morning, is a small wet footprint.
    do: The prints are those of a child's ghost, who still carries water from door to door. Followed at dawn, they lead to a sweet well under a foot of crust.
  - name: the Tall Walkers
    tone: wondrous
    where: [salt-flat]
    never: [islet]
    text: The air over one stretch draws everything out to ten times its height. A fox goes by as tall as a tower, and a caravan wades along the sky.
    do: Anyone seen from afar while standing here looks a giant. Pursuers must check morale to come on.
  - name: the Yellow Pools
    tone: plain
    where: [salt-flat]
    text: Terraces of acid green and yolk yellow steam in the middle of the white. A dipped blade comes out clean of rust, and a dipped finger without its skin.
    do: A glass flask of it eats through a lock in a turn, or deals <damage 1d6> if thrown. Filling one takes <check dex>.
  - name: the Brine Mother
    tone: grim
    where: [salt-flat]
    text: Spray from a spring has crusted over a kneeling woman and the child she was shading. The hollow of her cloak is still the only shadow for miles, and holds one person.
    do: Water left in her lap vanishes, drunk by the child's ghost. For that one night, the mother's voice wakes the giver before any danger comes.
  - name: the Soot Post
    tone: plain
    where: [salt-flat]
    never: [islet]
    text: A black obelisk stands at the edge of the salt, with a pot of lampblack in a niche. Travellers smear it under their eyes against the glare.
    do: Anyone who crosses by day without it must <save con> or be half blind until morning.
  - name: the Comb of Shares
    tone: plain
    where: [oasis]
    needs: [settled]
    never: [islet]
    text: The spring runs through a stone comb into nineteen channels, one for each family. The twentieth tooth, no wider than a straw, is the stranger's.
  - name: the Holy Carp
    tone: wry
    where: [oasis]
    never: [islet]
    cast: {thing: valuable}
    text: A marble tank boils with fat grey fish that it is bad manners to catch. They are better fed than the pilgrims, and take dates from the hand.
    do: The oldest carp has swallowed <thing>. It can be tickled into giving it up, with <check dex>, while the priests are at prayer.
  - name: the Lying-Down Palm
    tone: plain
    where: [oasis]
    text: A date palm has grown in a loop across the pool and back. Its fruit can be picked by a swimmer.
  - name: the Crescent Pool
    tone: wondrous
    where: [oasis]
    text: A sliver of blue water lies under a dune three hundred feet high. The sand slides towards it all day, and climbs back at night.
    do: A cup of its water, poured on any dune, holds the sand still for a day and makes it as firm as a road.
  - name: the Sunken Gardens
    tone: plain
    where: [oasis]
    never: [islet]
    text: Palms grow at the bottoms of a hundred hand-dug craters, with only their crowns showing. Each visitor carries out one basket of sand.
  - name: the Queen's Bath
    tone: wondrous
    where: [oasis]
    cast: {old: age}
    text: A round stone pool built by <old> fizzes with warm bubbles, and each one, bursting, lets out a syllable of some long song.
    do: A first bath heals <number 1d4> <term hp>. Any bath leaves the bather able to read the writing of <old> until they next sleep.
  - name: the First Cup
    tone: plain
    where: [oasis]
    cast: {deep: dungeon}
    text: Steps run down to the water between rows of stone cups, each larger than the last. People who arrive dying of thirst are made to start with the smallest, and so live.
    do: A keeper sits here always, and hears the ravings of all who come in. The last was the sole survivor of a raid on <deep>, and described the way in.
  - name: the Dove Towers
    tone: plain
    where: [oasis]
    never: [islet]
    text: Six mud towers, pierced like pepper pots, stand over the melon beds. Their birds fly out ten miles, and lead the lost home at dusk.
  - name: the Strangers' Row
    tone: grim
    where: [oasis]
    never: [islet]
    cast: {town: settlement}
    text: Fifty graves lie within a bowshot of the water, each where its traveller was found. A palm is planted at every head.
    do: The newest grave has no palm yet. Its tenant's satchel hangs on a stick, with a letter that nobody here can read. It warns <town> that a caravan bound there carries plague.
  - name: the Truce Palms
    tone: plain
    where: [oasis]
    never: [islet]
    cast: {band: faction}
    text: A ring of whitewashed palms surrounds the water, hung with swords. All weapons wait here, and some have waited long enough to be grown over.
    do: Weapons left here are safe. One unclaimed sword may be had by whoever will take on its owner's quarrel with <band>.
  - name: the Ice Dome
    tone: plain
    where: [grassland, farmland]
    climates: [arid]
    needs: [settled]
    never: [islet]
    text: A mud cone sixty feet high stands behind a tall shading wall. Ice made on winter nights lasts all summer in the pit beneath.
  - name: the Wall of Mills
    tone: wry
    where: [grassland, farmland, hills]
    climates: [arid]
    never: [islet]
    text: Twenty upright reed sails spin in slots along a clay wall. They have ground nothing for years, but make a wonderful draught to sleep in.
  - name: the Apricot Roofs
    tone: plain
    where: [farmland]
    climates: [arid]
    text: Every flat rock on a slope is orange with drying fruit, or stained by it. A passer-by may eat what can be reached without leaving the path.
  - name: the Cedars of the Oath
    tone: wry
    where: [woods, hills, mountains]
    climates: [arid]
    never: [islet]
    cast: {old: age}
    text: Twelve vast cedars are all that <old> left of a forest. A wall surrounds them, and goats stand along it, hoping.
  - name: the Snow Pits
    tone: wry
    where: [mountains]
    climates: [arid]
    never: [islet]
    text: Stone-lined shafts near the summit are packed with snow under straw. The mule track down from them is called the Dribble.
  - name: the Rose Facade
    tone: wondrous
    where: [mountains, hills, badlands]
    climates: [arid]
    cast: {deep: dungeon}
    text: A palace front a hundred feet high is carved in a pink cliff. Its door is ten times the height of a rider, and the sill is worn.
    do: There is one bare room inside. At dawn, light falls on its back wall and shows a plan of <deep> in the grain of the stone.
  - name: the Juniper Torch
    tone: wondrous
    where: [mountains, hills]
    climates: [arid]
    text: On a crag stands a juniper that burns with a small clear flame and is not consumed. A lamp lit from it cannot be blown out until its oil is gone.
    do: A lamp lit here also burns under water, and flares white when a lie is told over it.
  - name: the Buffalo Islands
    tone: plain
    where: [marsh]
    climates: [arid]
    never: [islet]
    text: Platforms of trodden reed and dung stand in the shallows, each with a woven hut. The one with a kettle on a pole is for guests.
  - name: the Green Ribbon
    tone: wry
    where: [dry]
    climates: [arid]
    needs: [river]
    text: Oleanders line <river> in a band of pink exactly one bush wide. A picture of a dead donkey warns against grazing them.
  - name: the Fog Barrel
    tone: plain
    where: [desert, scrub]
    climates: [arid]
    needs: [coast]
    text: Dunes run straight into the surf, among the ribs of ships and whales. A barrel on a mast collects fog, and holds a day's water for ten.
  - name: the Counted Cups
    tone: grim
    where: [oasis]
    text: A single bronze cup is chained beside the spring, under a wall of tally marks. In the dry years each household had one cupful a day. The households are listed, and struck through one by one.
  - name: the Dying Palms
    tone: grim
    where: [oasis]
    text: Half the grove stands headless, with sand to its shoulders. A fence of fronds has been built against the dune, and behind it the tops of six earlier fences show.
    do: A day's labour on the fence earns water and a guide. The guide knows that the spring is failing too, and has told nobody.
  - name: the Stopped Well
    tone: grim
    where: [oasis]
    text: One of two wells is capped with a millstone and sealed with pitch. A hand's breadth of rope sticks out from under the stone. The other well is only twenty paces away.
    do: Lifting the stone takes <term force>. The villagers drowned three tax gatherers here, with their <coins 70>. The bodies are fouling the other well and sickening the children, and nobody dares to bring them up.
  - name: the Outer Wall
    tone: grim
    where: [oasis]
    text: A mud wall rings the water, with one gate and a price painted over it. Along its foot, on the outside, the sand is full of bones and empty purses, left by those who could not pay.
    do: Three guards hold the gate. A drain under the north wall is wide enough for a thin person, and the guards flog anyone caught in it.
  - name: the Slavers' Shade
    tone: grim
    where: [oasis]
    cast: {kin: resident}
    text: Iron rings are stapled to every palm round the pool, low down. The chains that hang from them stop a yard short of the water.
    do: Names and home villages are scratched in the bark. One is kin to <kin> of <kin.home>, who would give anything for the news. The cuts are this year's, and say which way the slavers went.
  - name: the Spring of Fishes
    tone: wondrous
    where: [oasis]
    cast: {mark: landmark}
    text: Blind white fish rise in the pool each dawn from some river far below. With them come petals, pine needles and, now and then, a lump of ice.
    do: A swimmer who makes <check con> reaches an air-filled channel. It runs cool and level, and comes out near <mark>.
  - name: the First Palm
    tone: wondrous
    where: [oasis]
    text: One palm stands three times the height of the rest, with its crown in a wind that is not felt below. Every date tree in the country leans a little towards it.
    do: The climb takes <thief climb>. It bears 1d4 dates a year. Each is a week's food, and its stone, laid on the ground, rolls towards the nearest water.
  - name: the Night Drinkers
    tone: wondrous
    where: [oasis]
    text: The mud round this pool is printed each morning by hippopotamus, crane and great horned cattle. None has lived here since the land was green.
    do: They are ghosts. Whoever watches without a fire sees them come, with the old grass springing round their feet. An armful cut before dawn stays real, and feeds a mount for a day.
  - name: the Kneeling Cloud
    tone: wondrous
    where: [oasis]
    text: One small cloud stands over the palms, so low that the tallest touch it. At dusk it comes down to the pool and drinks.
    do: While it drinks it can be roped, with <check dex>. It shades a party for three days before it wastes away; the gardeners here never forgive the theft.
  - name: the Water Harp
    tone: wondrous
    where: [oasis]
    text: The spring falls through a hundred stone pipes, each cut to a note. The tune takes a year to play, and the gardeners sow and pick by it.
  - name: the Water Clock
    tone: plain
    where: [oasis]
    text: A pierced copper bowl floats in a jar beside the sluice. Each time it sinks, the spring is turned into another garden. A child is always watching it.
  - name: the Caravan Yard
    tone: plain
    where: [oasis]
    cast: {town: settlement}
    text: Four mud walls enclose a trough, a fig tree and stalls for sixty camels, with a gate that is shut at dusk.
    do: A caravan is in on 3 in 6, bound for <town>. It feeds anyone who will stand a night watch.
  - name: the Three Shades
    tone: plain
    where: [oasis]
    text: Palms shade apricots, and apricots shade beans, in gardens so close and green that the air is wet. The sand begins at the last bean.
  - name: the Roofed Village
    id: the-old-kasbah
    tone: plain
    where: [oasis]
    text: A village of red mud, five storeys high, stands empty above the palms. Its lanes are all roofed. Its people have moved down to the water.
    do: The lanes are dark and cool, and a maze to strangers. A child will show the way to the old granary, which two could hold against a hundred.
  - name: the Reed Pool
    tone: plain
    where: [oasis]
    text: A brown pool lies in a collar of reeds, with doves coming and going all day, and a separate trough for beasts.
  - name: the Ox Ramp
    tone: plain
    where: [oasis]
    text: An ox walks down a ramp, and a leather bucket rises from the well. It walks back, and the bucket sinks. The creak carries for two miles.
  - name: the Date Floors
    tone: plain
    where: [oasis]
    cast: {den: lair}
    text: Squares of beaten clay are spread with drying dates, from yellow through to black, inside a fence of thorn.
    do: A day's help with the turning earns a week's dates, and the pickers' account of <den>, who raid them by night.
  - name: the Message Palm
    tone: plain
    where: [oasis]
    cast: {mark: landmark}
    text: A dead palm by the water is stuck all over with potsherds, each scratched with a name and a direction.
    do: The newest says that the next well is foul, and gives another, near <mark>. It is right.
  - name: the Sweet and the Bitter
    tone: plain
    where: [oasis]
    text: Two springs rise ten paces apart. One is ringed with mint, and the other with white crust. Both are walled, and the walls are different heights so that they can be told apart by night.
    do: The bitter spring has the higher wall. Whoever drinks from it must <save con> or lose a day to cramps, but it purges any swallowed poison.
  - name: the Tomb in the Palms
    tone: plain
    where: [oasis]
    text: A small white dome stands over the first finder of the spring, with a jar by the door that is never let run dry.
  - name: the Frond Fence
    tone: plain
    where: [oasis]
    text: Lines of woven palm frond run along the dune crests in a great chequer, holding the sand off the gardens.
  - name: the Tar Marks
    tone: plain
    where: [salt-flat]
    text: Posts dipped in pitch cross the white, each just in sight of the last. At noon they float above their own feet.
  - name: the Cutters' Camp
    tone: plain
    where: [salt-flat]
    cast: {mark: landmark}
    text: Low huts of grey block stand round a stack of levering poles, with a cistern under a locked lid.
    do: The cutters sell water at <price 2> a skin, or give it for a day's work. They know the firm way to <mark>.
  - name: the Black Knoll
    tone: plain
    where: [salt-flat]
    text: One hump of black rock stands out of the flat, with old beaches ringing it like stairs and a fire-blackened cave at the top.
  - name: the Brine Wells
    tone: plain
    where: [salt-flat]
    text: Round holes, a yard across, are cut through the crust in a row. The water in them is green and very cold. Each has a wooden scoop, furred with crystals.
  - name: the Camel Road
    tone: plain
    where: [salt-flat]
    text: Centuries of soft feet have polished one strip of the crust until it shines like a wet street, from horizon to horizon.
  - name: the Sea's Ghost
    tone: wondrous
    where: [salt-flat]
    text: At dawn a long swell passes through the solid crust, lifting travellers a foot and setting them down. A second follows. There are always nine.
    do: The swell is the memory of the sea that dried here. It cracks the thin crust and leaves the thick whole, so for an hour after dawn the safe way can be seen.
  - name: the Potters' Bank
    tone: plain
    where: [oasis]
    text: Blue clay has been dug from beside the spring, and water jars stand drying in rows, each as tall as a child.
  - name: the Look-Out Palm
    tone: plain
    where: [oasis]
    text: Steps are notched up the tallest palm to a seat among the fronds. A horn hangs there. One blast is for a caravan, and two for raiders.
    do: A blast brings twenty villagers within a turn, with wares or with spears. Whoever gives a false alarm is refused water.
  - name: the Tamarisk Ring
    tone: plain
    where: [oasis]
    text: Grey tamarisks stand round a seep, with the sand banked up behind them and a floor of soft needles within.
  - name: the Poisoned Pool
    tone: grim
    where: [oasis]
    text: The water is clear and the palms are green, but a camel's skull hangs over the pool on a cord. A retreating army poisoned it. The village is still here, and carries its water nine miles.
    do: Six leaking jars of poison lie on the bottom. Raising each takes <check con>; a month after the last, the water is sweet.
  - name: the Dust Line
    tone: plain
    where: [salt-flat]
    text: A brown stripe crosses the white from edge to edge, where the last flood dropped its sticks and drowned locusts. It is the only fuel on the flat.
  - name: the Lone Trough
    tone: plain
    where: [salt-flat]
    text: A stone trough stands on the crust under a plank lid, filled by each caravan for the one behind.
  - name: the Blind Walkers
    tone: grim
    where: [salt-flat]
    text: Six dried bodies lie in file on the white, each with a hand on the shoulder of the one in front. All have rags tied over their eyes. The leader was walking in a curve.
    do: The glare blinded them, and they walked in circles until they died. Their packs hold <coins 20> and empty skins. Anyone who crosses at noon with bare eyes must <save con> or be blind for a day.
